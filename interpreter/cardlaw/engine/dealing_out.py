"""Gives every unseen card a name that fits the ledger, so that a game can be played on with all cards known."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from cardlaw.engine.chance import Chance
from cardlaw.engine.draws import Draw
from cardlaw.engine.history import History, Step
from cardlaw.engine.layers import Layer, buried_size
from cardlaw.engine.legal_moves import Choice
from cardlaw.engine.looks import Look
from cardlaw.engine.position import Position
from cardlaw.engine.sight import source
from cardlaw.language.runtime.findings import Untold, is_broken
from cardlaw.language.runtime.lists import without
from cardlaw.model.budget import Budget
from cardlaw.model.errors import CardlawError
from cardlaw.model.unknown import UNKNOWN
from cardlaw.unseen import ledger
from cardlaw.unseen.ledger import MOVE, Entry, Shuffle, deals
from cardlaw.unseen.mixing import Mixer
from cardlaw.unseen.search import Search

Unseen = defaultdict[int, Counter[int]]

MOST_SHUFFLES = 2_000
MIXING_BETWEEN = 0.2  # of a whole mixing, between one deal and the next


def dealt_out(account: History, random: Random) -> History:
    """Any deal that fits is about as likely as another. Deals that are over get just some cards that fit."""
    entries, shuffle = account.now.trail.ledger, Shuffle()
    unchecked = list(filter(_is_unchecked, account.steps))
    for start, deal in deals(entries):
        end = start + len(deal)
        steps = [step for step in unchecked if start < step.entries <= end]
        tries = _shuffles(account.now, deal, random) if steps or end == len(entries) else [_some_shuffle(deal)]
        shuffle = _first_allowed(_after(shuffle, start, tries), steps, account, random)
    dealer = _Dealer(entries, shuffle, random, account)
    filled = tuple(map(dealer.step, account.steps))
    return account._replace(steps=filled, now=dealer.position(account.now, len(entries)))


def _after(earlier: Shuffle, start: int, tries: Iterable[Shuffle]) -> Iterator[Shuffle]:
    """Each try for the deal that begins at `start`, together with the deals before it."""
    for found in tries:
        yield earlier | {start + index: cards for index, cards in found.items()}


def _first_allowed(shuffles: Iterable[Shuffle], steps: list[Step], account: History, random: Random) -> Shuffle:
    """The first under which none of these steps breaks a rule."""
    for shuffle in shuffles:
        if not steps:
            return shuffle
        dealer = _Dealer(account.now.trail.ledger, shuffle, random, account)
        if not any(_is_forbidden(dealer.step(step)) for step in steps):
            return shuffle
    raise CardlawError("These rules read cards that cannot be seen, and no deal was found that keeps to them.")


def _is_unchecked(step: Step) -> bool:
    """Whether a rule asks more of unseen cards than the ledger can hold, so that each deal must be tried on it."""
    return any(isinstance(each, Untold) for each in (step.before.findings(*step.choice) if step.choice else ()))


def _is_forbidden(step: Step) -> bool:
    return step.choice is not None and is_broken(step.before.findings(*step.choice))


def _shuffles(s: Position, deal: list[Entry], random: Random) -> Iterator[Shuffle]:
    mixing = mixer(s, deal)
    for tried in range(MOST_SHUFFLES):
        yield mixing.mixed(random, MIXING_BETWEEN if tried else 1)


def mixer(s: Position, deal: list[Entry]) -> Mixer:
    chosen_from = {number for number, zone in enumerate(s.cards.plan) if not zone.in_order}
    return Mixer(deal, _some_shuffle(deal), chosen_from)


def imagined(s: Position, mixer: Mixer, random: Random, effort: float) -> Position:
    """The position alone, for a player who needs many of them."""
    dealer = _Dealer(mixer.deal, mixer.mixed(random, effort), random, History((), s))
    return dealer.position(s, len(mixer.deal))


def _some_shuffle(entries: Sequence[Entry]) -> Shuffle:
    shuffle = Search(Budget()).shuffle(entries)
    if shuffle is None:
        raise CardlawError("No deal fits what is known.")
    return shuffle


class _Dealer:
    """Goes through the ledger once, and fills in each position as it gets there."""

    def __init__(self, entries: Sequence[Entry], shuffle: Shuffle, random: Random, account: History) -> None:
        self.entries = entries
        self.shuffle = shuffle
        self.random = random
        self.chance = Chance(random.getrandbits(64))
        self.unseen: Unseen = defaultdict(Counter)
        self.drawn: dict[int, tuple[int, ...]] = {}  # by draw, its cards that have not been told
        self.applied = 0
        self.named: set[int] = set()  # the entries whose cards have been put into a move
        positions = (account.position(index) for index in range(len(account.steps) + 1))
        self.looks = {id(look): look for s in positions for look in s.cards.looks}
        self.open_looks = [look for look in self.looks.values() if look.entries is not None]

    def _go_to(self, end: int) -> None:
        while True:
            for look in self.open_looks:
                if look.entries == self.applied:
                    self.looks[id(look)] = Look(look.seat, look.zone, (*look.cards, *self.unseen[look.zone].elements()))
            if self.applied == end:
                return
            entry, moved = self.entries[self.applied], self.shuffle.get(self.applied, ())
            ledger.apply(entry, moved, self.unseen)
            if entry.draw:
                drawn = self.drawn.get(entry.draw, ())
                self.drawn[entry.draw] = (*drawn, *moved) if entry.verb is MOVE else without(drawn, entry.cards)
            self.applied += 1

    def _told(self, draw: Draw) -> Draw:
        """A rule may ask which cards of a hand were drawn last."""
        drawn = self.drawn.get(draw.number, ())[: draw.unseen]
        return draw._replace(known=draw.known + drawn, unseen=draw.unseen - len(drawn))

    def position(self, partly: Position, entries: int) -> Position:
        self._go_to(entries)
        s, pools = partly.copy(), dict[int, list[int]]()
        cards = s.cards
        for zone in [zone for zone, unseen in enumerate(cards.unseen) if unseen]:
            uppermost = Layer(cards.known[zone], cards.unseen[zone] - buried_size(cards, zone), zone)
            filled: list[int] = []
            for known, unseen, number in (*cards.buried.get(zone, ()), uppermost):
                if unseen and number not in pools:
                    pools[number] = sorted(self.unseen[number].elements())
                    self.random.shuffle(pools[number])
                filled += [*(pools[number].pop() for _ in range(unseen)), *known]
            cards.known[zone], cards.unseen[zone] = tuple(filled), 0
        draws = cards.draws.latest_of_each()
        cards.draws.noted = [self._told(draw) if draw and draw.unseen else draw for draw in draws]
        cards.draws.earlier = [()] * len(draws)
        cards.buried, cards.loose, cards.chance = {}, False, self.chance
        cards.looks = tuple(self.looks[id(look)] for look in cards.looks)
        s.trail.ledger, s.trail.guesses = [], None
        return s

    def step(self, step: Step) -> Step:
        s = self.position(step.before, step.entries)
        if step.choice is None:
            return Step(s, None)
        seat, move, args = step.choice
        for index, blank in enumerate(move.blanks):
            arg = args[index]
            is_group = isinstance(arg, tuple)
            items = arg if is_group else (arg,)
            if blank.from_zone and (count := sum(item is UNKNOWN for item in items)):
                moved = self._moved(s, source(s, seat, move, args, index), count, step)
                named = tuple(moved.pop() if item is UNKNOWN and moved else item for item in items)
                args = (*args[:index], named if is_group else named[0], *args[index + 1 :])
        return Step(s, Choice(seat, move, args))

    def _moved(self, s: Position, zone: int, count: int, step: Step) -> list[int]:
        """The next cards that leave a zone unseen, last first."""
        if count >= s.cards.size(zone) and not s.cards.plan[zone].in_order:
            return list(s.cards.known[zone])
        moved: list[int] = []
        for index in range(step.entries, len(self.entries)):
            entry = self.entries[index]
            if entry.verb is MOVE and entry.zone == zone and index not in self.named and len(moved) < count:
                self.named.add(index)
                moved += sorted(self.shuffle[index])
        return moved[::-1]
