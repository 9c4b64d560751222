"""The quick way to a shuffle: put off naming each card until the log shows it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import islice, repeat
from typing import TYPE_CHECKING, NamedTuple

from cardlaw.unseen.ledger import AT_MOST, DREW, HAS, LACKS, LIMBO, MOVE, PUT, TAKE, Entry, Shuffle
from cardlaw.unseen.lots import ANY, Lot, Pool, kinds_left, match_up

if TYPE_CHECKING:
    from random import Random

DEEPEST = 200
RECENT = 20  # choices
MARKS_APART = 30  # entries


# A card that could have come from more than one pool: the index of its entry, the card, the pool chosen, and another.
Fork = tuple[int, int, Pool, Pool]


class Mark(NamedTuple):
    """All that an attempt has changed by entry `at`, so that it can go back there."""

    at: int
    zones: dict[int, list[Lot]]
    lots: list[tuple[Lot, int, int]]
    pools: list[tuple[Pool, dict[int, int], list[Lot]]]
    forks: int
    named: int
    chose: bool
    restricted: bool


class Stuck(Exception):
    """The attempt failed at entry `at`. That is a proof only if no choice had been made on the way.

    `suspects` are the places in `forks` of the choices that may be the cause, with the likeliest last.
    """

    def __init__(self, proof: bool, at: int = 0, suspects: Sequence[int] = ()) -> None:
        self.proof = proof
        self.at = at
        self.suspects = suspects


class Attempt:
    """One try at a shuffle. Where a card could have come from several shuffles, it takes the likeliest, unless it has
    chosen there before. With `random`, it makes all its choices by chance.
    """

    def __init__(self, ledger: Sequence[Entry], told: set[int], name_all: bool, random: Random | None = None) -> None:
        self.ledger = ledger
        self.told = told
        self.random = random
        self.kept: dict[int, list[int]] = {}  # by entry, the `at` of each pool that is to be chosen again
        self.marks: list[Mark] = []
        self.name_all = name_all
        self.zones: defaultdict[int, list[Lot]] = defaultdict(list)
        self.pools: list[Pool] = []
        self.named: list[tuple[int, int]] = []  # a move, and one of its cards
        self.forks: list[Fork] = []
        self.bounds: dict[tuple[int, int], tuple[int, int]] = {}  # by zone and mask: the latest AT_MOST, and room left
        self.chose = False
        self.restricted = False

    def again(self, fork: int) -> Shuffle:
        """Make one choice otherwise, and the others as before. It goes back only to the last shuffle before that."""
        changed, card, chosen, other = self.forks[fork]
        self.forks[fork] = changed, card, other, chosen
        while self.marks[-1].at > changed:
            self.marks.pop()
        at, zones, lots, pools, forks, named, self.chose, self.restricted = self.marks.pop()
        self.zones = defaultdict(list, zones)
        self.pools = [pool for pool, _, _ in pools]
        self.kept = {}
        for index, _, pool, _ in self.forks[forks:]:
            self.kept.setdefault(index, []).append(pool.at)
        del self.forks[forks:], self.named[named:]
        for pool, copies, own_lots in pools:
            pool.copies, pool.left, pool.lots = copies, sum(copies.values()), own_lots
        for lot, size, mask in lots:
            lot.size, lot.mask = size, mask
        return self.run(at)

    def close(self) -> None:
        """Pools and lots refer to one another, which would leave them all to the garbage collector."""
        for pool in self.pools:
            pool.lots = []

    def mark(self, at: int) -> None:
        for pool in self.pools:
            pool.lots = [lot for lot in pool.lots if lot.size]
        self.pools = [pool for pool in self.pools if pool.lots]  # one that is used up has no part in what follows
        zones = {zone: lots[:] for zone, lots in self.zones.items()}
        lots = [(lot, lot.size, lot.mask) for pool in self.pools for lot in pool.lots]
        pools = [(pool, dict(pool.copies), pool.lots[:]) for pool in self.pools]
        self.marks.append(Mark(at, zones, lots, pools, len(self.forks), len(self.named), self.chose, self.restricted))

    def run(self, start: int = 0) -> Shuffle:
        self.mark(start)
        self.bounds.clear()
        ledger, zones = self.ledger, self.zones
        for index, entry in enumerate(islice(ledger, start, None), start):
            if entry.verb is MOVE:
                self.move(index, entry)
            elif entry.verb is TAKE:
                for card in entry.cards:
                    self.take(index, entry, card)
            elif entry.verb is PUT:
                if index > self.marks[-1].at + MARKS_APART:
                    self.mark(index)
                zones[entry.zone].append(Lot(self.pool(index, dict(Counter(entry.cards)), []), len(entry.cards)))
            elif entry.verb is LACKS:
                self.restricted = True
                for lot in zones[entry.zone]:
                    lot.mask &= ~entry.mask
            elif entry.verb is AT_MOST:
                self.bounds[entry.zone, entry.mask] = index, entry.amount
            elif entry.verb is HAS:
                self.narrow(entry.zone, entry.mask, 0)
            elif entry.verb is DREW:
                for card in entry.cards:
                    self.narrow(entry.zone, 1 << card, entry.draw)
        if self.restricted or self.name_all:
            for pool in reversed(self.pools):
                self.share_out(pool, len(ledger))
        shuffle: Shuffle = defaultdict(list)
        for move, card in self.named:
            shuffle[move].append(card)
        return shuffle

    def pool(self, at: int, copies: dict[int, int], members: list[Lot]) -> Pool:
        pool = Pool(at, copies, members)
        if pool.depth > DEEPEST:
            raise Stuck(proof=False)
        self.pools.append(pool)
        return pool

    def move(self, index: int, entry: Entry) -> None:
        lots, arrived, wanted = self.zones[entry.zone], self.zones[entry.to], entry.amount
        draw = 0
        if self.told:
            draw = entry.draw if entry.draw in self.told else 0
            if entry.to == LIMBO and any(lot.draw for lot in lots):
                self.chose = True  # it may take a card of a draw that is still to be told
        if len(lots) > 1:
            self.mix_if_unlike(index, lots, wanted)
        while wanted:
            if not lots:
                raise Stuck(proof=True)
            lot = lots[0]
            size = wanted if wanted < lot.size else lot.size
            is_apart = draw or self.name_all or arrived is lots or not arrived
            if is_apart or (last := arrived[-1]).pool is not lot.pool or last.mask != lot.mask or last.draw:
                arrived.append(Lot(lot.pool, size, lot.mask, (*lot.trail, index) if self.name_all else (), draw))
            else:
                last.size += size
            lot.size -= size
            if lot.size:
                return
            wanted -= size
            del lots[0]

    def mix_if_unlike(self, index: int, lots: list[Lot], leaving: int) -> None:
        unlike = any(lot.pool is not lots[0].pool or lot.mask != lots[0].mask for lot in lots)
        if unlike and (size := sum(lot.size for lot in lots)) > leaving:
            lots[:] = [Lot(self.pool(index, {}, lots[:]), size)]

    def take(self, index: int, entry: Entry, card: int) -> None:
        lots = self.zones[entry.zone]
        ways: list[list[Lot]] = []  # a route for each pool that can give the card
        for lot in lots:
            pool = lot.pool
            if not (card in pool.copies or pool.members) or not lot.mask >> card & 1:
                continue
            if entry.draw and lot.draw != entry.draw:
                continue
            for way in ways:
                if way[0].pool is pool:
                    way[0] = self.narrower(way[0], lot)
                    break
            else:
                if not pool.members:
                    ways.append([lot])
                elif route := self.route(lot, card, set()):
                    ways.append(route)
                    self.chose = True
        if not ways:
            raise Stuck(not self.chose, index, self.suspects(entry.zone, card))
        route = ways[0] if len(ways) == 1 else self.choose(ways, index, card)
        for lot in route:
            lot.size -= 1
            if lot.trail:
                self.named += zip(lot.trail, repeat(card))
        pool = lot.pool
        pool.left -= 1
        if pool.copies[card] > 1:
            pool.copies[card] -= 1
        else:
            del pool.copies[card]
        if not route[0].size:
            lots.remove(route[0])
        if self.bounds:
            self.keep_within_bounds(entry.zone, card, route[0])

    def keep_within_bounds(self, zone: int, card: int, taken: Lot) -> None:
        """Once a zone has shown as many cards as a duty allowed it, the others that it had then are of other kinds."""
        for (place, mask), (duty, room) in self.bounds.items():
            if place == zone and mask >> card & 1 and taken.came_before(duty):
                self.bounds[zone, mask] = duty, room - 1
                if room <= 1:
                    self.rule_out(mask, [lot for lot in self.zones[zone] if lot.came_before(duty)])

    def rule_out(self, mask: int, lots: list[Lot]) -> None:
        for lot in lots:
            if lot.mask & mask:
                lot.mask &= ~mask
                self.chose = self.restricted = True

    def choose(self, ways: list[list[Lot]], index: int, card: int) -> list[Lot]:
        kept = self.kept[index].pop(0) if self.kept.get(index) else None
        chosen, best_odds = ways[0], 0.0
        for way in ways:
            if way[0].pool.at == kept:
                chosen = way
                break
            source = way[-1].pool
            odds = self.random.random() if self.random else way[0].size * (source.copies[card] / source.left)
            if odds > best_odds:
                chosen, best_odds = way, odds
        self.forks.append((index, card, chosen[0].pool, ways[ways.index(chosen) - 1][0].pool))
        self.chose = True
        return chosen

    def narrower(self, first: Lot, second: Lot) -> Lot:
        """Of two lots from one pool, using up the narrower one can never be the worse choice."""
        shared = first.mask & second.mask
        if shared == first.mask:
            return first
        if shared == second.mask:
            return second
        self.chose = True
        return second if self.random and self.random.random() < 0.5 else first

    def suspects(self, zone: int, card: int) -> Sequence[int]:
        """Choices that used up a copy which this zone could have had, or its last card from a pool that has one."""
        held = [lot.pool for lot in self.zones[zone]]
        hard, easy = list[int](), list[int]()
        for fork in self.recent(10 * RECENT):
            index, taken, pool, other = self.forks[fork]
            if (taken == card and pool in held) or (card in pool.copies and self.ledger[index].zone == zone):
                (easy if taken in other.copies else hard).append(fork)
        return hard + easy or self.recent()

    def recent(self, count: int = RECENT) -> range:
        """The latest choices, for when the cause is further removed."""
        return range(len(self.forks))[-count:]

    def route(self, lot: Lot, card: int, seen: set[Pool]) -> list[Lot] | None:
        """The lots through which a copy of `card` can have come, from `lot` down to a shuffle of known cards."""
        pool = lot.pool
        if not (lot.size and lot.mask >> card & 1) or pool in seen:
            return None
        seen.add(pool)
        if card in pool.copies:
            return [lot]
        # The latest members first: the older ones could have gone to more places.
        for member in self.random.sample(pool.members, len(pool.members)) if self.random else reversed(pool.members):
            if rest := self.route(member, card, seen):
                return [lot, *rest]
        return None

    def narrow(self, zone: int, mask: int, draw: int) -> None:
        """Set one card aside as the one that is of a kind in `mask`."""
        self.restricted = True
        self.chose |= bool(self.told)  # lots that are made unlike get mixed, which forgets the draws that brought them
        lots = self.zones[zone]
        able = [lot for lot in lots if lot.mask & mask & kinds_left(lot.pool, {}) and (not draw or lot.draw == draw)]
        if not able:
            raise Stuck(proof=not self.chose)
        lot = self.random.choice(able) if self.random else min(able, key=lambda lot: bool(lot.mask & ~mask))
        self.chose |= len(able) > 1 and bool(lot.mask & ~mask)
        lot.size -= 1
        lots.insert(lots.index(lot), Lot(lot.pool, 1, lot.mask & mask, lot.trail, 0 if draw else lot.draw))
        if not lot.size:
            lots.remove(lot)

    def share_out(self, pool: Pool, at: int) -> None:
        """Give each card that was never shown something that is left in its pool and that its duties allow."""
        needs = [lot for lot in pool.lots if lot.mask != ANY or lot.trail for _ in range(lot.size)]
        if not needs:
            return
        if pool.members:
            self.chose = True
            known: dict[Pool, int] = {}
            stock = [(member.mask & kinds_left(member.pool, known), member.size) for member in pool.members]
        else:
            stock = [(1 << card, copies) for card, copies in pool.copies.items()]
        shares = match_up([lot.mask for lot in needs], stock, self.random)
        if shares is None:
            raise Stuck(not self.chose, at, range(len(self.forks)))
        for index, takers in enumerate(shares):
            for lot in (needs[taker] for taker in takers):
                if pool.members:
                    member = pool.members[index]
                    member.size -= 1
                    Lot(member.pool, 1, member.mask & lot.mask, member.trail + lot.trail)
                else:
                    for move in lot.trail:
                        self.named.append((move, stock[index][0].bit_length() - 1))
