"""The unseen cards as the quick search keeps them.

A lot is a number of cards that are alike in all that is known of them: the shuffle that they came from, and the kinds
that duties still allow. When cards leave a zone of unlike lots, the zone's lots become a pool, as if shuffled, so the
choice of which ones left is put off too.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from random import Random

ANY = -1  # the mask that allows every kind


class Pool:
    """Cards mixed together: either so many `copies` of each kind that is left, or the `members` that were mixed."""

    __slots__ = ("at", "copies", "depth", "left", "lots", "members")

    def __init__(self, at: int, copies: dict[int, int], members: list[Lot]) -> None:
        self.at = at  # the index of the entry that made it
        self.copies = copies
        self.left = sum(copies.values())
        self.members = members
        self.lots: list[Lot] = []
        self.depth: int = 1 + max([member.pool.depth for member in members]) if members else 1


class Lot:
    __slots__ = ("draw", "mask", "pool", "size", "trail")

    def __init__(self, pool: Pool, size: int, mask: int = ANY, trail: tuple[int, ...] = (), draw: int = 0) -> None:
        self.pool = pool
        self.size = size
        self.mask = mask
        self.trail = trail  # the moves that carried it since it left its pool
        self.draw = draw
        pool.lots.append(self)

    def came_before(self, index: int) -> bool:
        return not self.trail or self.trail[-1] < index


def kinds_left(pool: Pool, known: dict[Pool, int]) -> int:
    """The kinds of which `pool` may still hold a copy."""
    if pool not in known:
        mask = sum(1 << card for card in pool.copies)
        for member in pool.members:
            if member.size:
                mask |= member.mask & kinds_left(member.pool, known)
        known[pool] = mask
    return known[pool]


def match_up(needs: list[int], stock: list[tuple[int, int]], random: Random | None) -> list[list[int]] | None:
    """For each (mask, copies) in stock, the needs that it serves; found by augmenting paths."""
    takers: list[list[int]] = [[] for _ in stock]
    order = [index for index, (_, copies) in enumerate(stock) if copies]
    if random:
        random.shuffle(order)

    def serve(need: int, tried: set[int]) -> bool:
        able = [index for index in order if stock[index][0] & needs[need] and index not in tried]
        tried.update(able)
        for index in able:
            if len(takers[index]) < stock[index][1]:
                takers[index].append(need)
                return True
        for index in able:
            for place, other in enumerate(takers[index]):
                if serve(other, tried):
                    takers[index][place] = need
                    return True
        return False

    return takers if all(serve(need, set()) for need in range(len(needs))) else None
