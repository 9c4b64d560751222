"""The quick way to a shuffle: put off naming each card until the log shows it.

A lot is a number of cards that are alike in all that is known of them: the shuffle that they came from, and the kinds
that duties still allow. When cards leave a zone of unlike lots, the zone's lots become a pool, as if shuffled, so the
choice of which ones left is put off too.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

from cardlaw.unseen.ledger import DREW, HAS, LACKS, LIMBO, MOVE, PUT, TAKE, Entry, Shuffle

ANY = -1  # the mask that allows every kind
DEEPEST = 200


class Pool:
    """Cards mixed together: either so many `copies` of each kind, or the `members` that were mixed."""

    __slots__ = ("copies", "depth", "lots", "members")

    def __init__(self, copies: dict[int, int], members: list[Lot]) -> None:
        self.copies = copies
        self.members = members
        self.lots: list[Lot] = []
        self.depth: int = 1 + max((member.pool.depth for member in members), default=0)


class Lot:
    __slots__ = ("draw", "mask", "pool", "size", "trail")

    def __init__(self, pool: Pool, size: int, mask: int = ANY, trail: tuple[int, ...] = (), draw: int = 0) -> None:
        self.pool = pool
        self.size = size
        self.mask = mask
        self.trail = trail  # the moves that carried it since it left its pool
        self.draw = draw
        pool.lots.append(self)


class Stuck(Exception):
    """The attempt failed. It is a proof only if no choice had been made on the way."""

    def __init__(self, proof: bool) -> None:
        self.proof = proof


class Attempt:
    """One try at a shuffle. With `random` it makes its choices by chance, and otherwise takes the oldest cards."""

    def __init__(self, random: Random | None, name_all: bool) -> None:
        self.random = random
        self.name_all = name_all
        self.zones: defaultdict[int, list[Lot]] = defaultdict(list)
        self.pools: list[Pool] = []
        self.shuffle: Shuffle = defaultdict(list)
        self.chose = False
        self.restricted = False

    def run(self, ledger: Sequence[Entry]) -> Shuffle:
        for index, entry in enumerate(ledger):
            verb = entry.verb
            if verb == TAKE:
                for card in entry.cards:
                    self.take(entry.zone, card, entry.draw)
            elif verb == MOVE:
                self.move(entry, (index,) if self.name_all else ())
            elif verb == PUT:
                self.zones[entry.zone].append(Lot(self.pool(dict(Counter(entry.cards)), []), len(entry.cards)))
            elif verb == LACKS:
                self.restricted = True
                for lot in self.zones[entry.zone]:
                    lot.mask &= ~entry.mask
            elif verb == HAS:
                self.narrow(entry.zone, entry.mask, 0)
            elif verb == DREW:
                for card in entry.cards:
                    self.narrow(entry.zone, 1 << card, entry.draw)
        if self.restricted or self.name_all:
            for pool in reversed(self.pools):
                self.share_out(pool)
        return self.shuffle

    def pool(self, copies: dict[int, int], members: list[Lot]) -> Pool:
        pool = Pool(copies, members)
        if pool.depth > DEEPEST:
            raise Stuck(proof=False)
        self.pools.append(pool)
        return pool

    def move(self, entry: Entry, step: tuple[int, ...]) -> None:
        lots, wanted = self.zones[entry.zone], entry.amount
        self.chose |= entry.to == LIMBO  # it may take a card of a draw that is still to be told
        if len(lots) > 1:
            unlike = any(lot.pool is not lots[0].pool or lot.mask != lots[0].mask for lot in lots)
            if unlike and (size := sum(lot.size for lot in lots)) > wanted:
                lots = self.zones[entry.zone] = [Lot(self.pool({}, lots), size)]
        arrived = []
        while wanted:
            if not lots:
                raise Stuck(proof=True)
            lot = lots[0]
            size = min(wanted, lot.size)
            arrived.append(Lot(lot.pool, size, lot.mask, lot.trail + step, entry.draw))
            wanted -= size
            lot.size -= size
            if not lot.size:
                del lots[0]
        self.zones[entry.to] += arrived

    def take(self, zone: int, card: int, draw: int) -> None:
        lots = self.zones[zone]
        best: list[Lot] | None = None
        for lot in self.random.sample(lots, len(lots)) if self.random else lots:
            if not lot.mask >> card & 1 or (draw and lot.draw != draw):
                continue
            if best and lot.pool is best[0].pool:
                # Of two lots from one pool, using up the narrower one can never be the worse choice.
                if lot.mask & best[0].mask == best[0].mask:
                    continue
                self.chose |= lot.mask & best[0].mask != lot.mask
                if (~lot.mask).bit_count() > (~best[0].mask).bit_count():
                    best[0] = lot
            elif route := self.route(lot, card, set()) if lot.pool.members else lot.pool.copies.get(card) and [lot]:
                self.chose |= best is not None or len(route) > 1
                best = best or route
        if best is None:
            raise Stuck(proof=not self.chose)
        best[-1].pool.copies[card] -= 1
        for lot in best:
            lot.size -= 1
            for move in lot.trail:
                self.shuffle[move].append(card)
        if not best[0].size:
            lots.remove(best[0])

    def route(self, lot: Lot, card: int, seen: set[Pool]) -> list[Lot] | None:
        """The lots through which a copy of `card` can have come, from `lot` down to a shuffle of known cards."""
        pool = lot.pool
        if not (lot.size and lot.mask >> card & 1) or pool in seen:
            return None
        seen.add(pool)
        if pool.copies.get(card):
            return [lot]
        # The latest members first: the older ones could have gone to more places.
        for member in self.random.sample(pool.members, len(pool.members)) if self.random else reversed(pool.members):
            if rest := self.route(member, card, seen):
                return [lot, *rest]
        return None

    def narrow(self, zone: int, mask: int, draw: int) -> None:
        """Set one card aside as the one that is of a kind in `mask`."""
        self.chose = self.restricted = True
        lots = self.zones[zone]
        able = [lot for lot in lots if lot.mask & mask & _kinds(lot.pool, {}) and (not draw or lot.draw == draw)]
        if not able:
            raise Stuck(proof=False)
        lot = self.random.choice(able) if self.random else min(able, key=lambda lot: bool(lot.mask & ~mask))
        lot.size -= 1
        lots.insert(lots.index(lot), Lot(lot.pool, 1, lot.mask & mask, lot.trail, 0 if draw else lot.draw))
        if not lot.size:
            lots.remove(lot)

    def share_out(self, pool: Pool) -> None:
        """Give each card that was never shown something that is left in its pool and that its duties allow."""
        needs = [lot for lot in pool.lots if lot.mask != ANY or lot.trail for _ in range(lot.size)]
        if not needs:
            return
        if pool.members:
            self.chose = True
            known: dict[Pool, int] = {}
            stock = [(member.mask & _kinds(member.pool, known), member.size) for member in pool.members]
        else:
            stock = [(1 << card, copies) for card, copies in pool.copies.items()]
        shares = _match([lot.mask for lot in needs], stock, self.random)
        if shares is None:
            raise Stuck(proof=not self.chose)
        for index, takers in enumerate(shares):
            for lot in (needs[taker] for taker in takers):
                if pool.members:
                    member = pool.members[index]
                    member.size -= 1
                    Lot(member.pool, 1, member.mask & lot.mask, member.trail + lot.trail)
                else:
                    for move in lot.trail:
                        self.shuffle[move].append(stock[index][0].bit_length() - 1)


def _kinds(pool: Pool, known: dict[Pool, int]) -> int:
    """The kinds of which `pool` may still hold a copy."""
    if pool not in known:
        mask = sum(1 << card for card, copies in pool.copies.items() if copies)
        for member in pool.members:
            if member.size:
                mask |= member.mask & _kinds(member.pool, known)
        known[pool] = mask
    return known[pool]


def _match(needs: list[int], stock: list[tuple[int, int]], random: Random | None) -> list[list[int]] | None:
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
