"""A game at one moment, the place in the turn included. It is plain data, so it can be copied and pickled."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from cardlaw.engine import suppositions, uncounted
from cardlaw.engine.cards import Cards
from cardlaw.engine.chance import UNSEEN_SHUFFLES, Chance
from cardlaw.engine.trail import Trail
from cardlaw.engine.zones import equipment
from cardlaw.language.runtime.findings import Duty, Finding
from cardlaw.language.runtime.flow import (
    ASK_AGAIN,
    MAKE_MOVE,
    RESTORE_FAULTY,
    Asked,
    Block,
    Flow,
    GameEnds,
    Sealed,
)
from cardlaw.language.runtime.meter import TICKS_FOR_A_MOVE, Meter
from cardlaw.model.errors import RuleFailure
from cardlaw.model.events import NOBODY
from cardlaw.model.unknown import Unseen
from cardlaw.ruleset.declaration import Move
from cardlaw.ruleset.ruleset import Ruleset, Terms
from cardlaw.unseen.ledger import AT_MOST, HAS, LACKS, Entry

Blanks = Sequence[object]  # the values of a move's blanks, in order
_TRIAL_DEAL = Chance("to count the cards dealt")


@dataclass(slots=True, eq=False)
class Position:
    """Get one from `new_position`."""

    rules: Ruleset
    terms: Terms
    count: int
    seats: tuple[int, ...]
    cards: Cards
    values: list[Any]  # of the variables, each at its address, with the type that it was declared with
    flow: Flow
    trail: Trail
    meter: Meter

    # For compiled rules.
    supposed, scorable, zone_scorable = suppositions.supposed, suppositions.scorable, suppositions.zone_scorable
    true_size = uncounted.true_size

    def copy(self) -> Position:
        trail, meter = self.trail.copy(), Meter()
        cards = self.cards.copy(trail, meter)
        values, flow = self.values[:], self.flow.copy()
        return Position(self.rules, self.terms, self.count, self.seats, cards, values, flow, trail, meter)

    @property
    def asked(self) -> Asked | None:
        return self.flow.asked

    @property
    def optional(self) -> bool:
        asked = self.flow.asked
        return asked is not None and asked.request.optional

    def expects(self, seat: int, move: str) -> bool:
        asked = self.flow.asked
        return asked is not None and seat in asked.seats and move in asked.request.moves

    def lists(self, seat: int, move: Move) -> bool:
        """Whether a list of this player's moves has this one now, if it is asked for."""
        try:
            return move.listed and (move.listed_when is None or self.evaluate(move.listed_when, self.actor(seat)))
        except Unseen:
            return True

    def actor(self, seat: int) -> int:
        """What `player` means in a move by `seat`."""
        return self.flow.turn if seat == NOBODY else seat

    def evaluate(self, block: Block, *args: object) -> Any:
        self.meter.left = TICKS_FOR_A_MOVE
        return self.rules.blocks[block](self, *args)

    def running(self, seat: int) -> int:
        """What a log's `scores` and `total` are compared with."""
        self.meter.left = TICKS_FOR_A_MOVE
        total: int = self.rules.running(self, seat)
        return total

    def scores(self) -> list[int]:
        return [self.evaluate(self.rules.declared.flow.score, seat) for seat in self.seats]

    def winners(self) -> list[int]:
        """A team wins together."""
        if not self.flow.over:
            return []
        named = {*self.evaluate(self.rules.declared.flow.winners)} - {None}
        teams = [team for team in self.teams() if not named.isdisjoint(team)] if named else []
        return sorted(named.union(*teams))

    def teams(self) -> tuple[tuple[int, ...], ...]:
        block = self.rules.declared.flow.teams
        return () if block is None else self.evaluate(block)

    def dealt(self, zone: int) -> int:
        """How many cards a zone has when a new game first waits for a move."""
        if self.cards.chance.seed == _TRIAL_DEAL.seed:
            raise RuleFailure("it asks for 'dealt' before the first deal is over")
        return _first_deal(self.rules, self.count)[zone]

    def may_be_reshuffled(self, zone: int) -> bool:
        spec = self.rules.declared.zones[self.cards.plan[zone].name]
        return self.cards.loose and (spec.is_told_by_top or any(each.refill == zone for each in self.cards.plan))

    def has_ended(self) -> bool:
        """Whether the game would be over before another turn."""
        return self.flow.over or bool(self.evaluate(self.rules.declared.flow.ends))

    def findings(self, seat: int, move: Move, args: Blanks) -> list[Finding]:
        """What the move's rules have against it, and what they would ask of unseen cards. Nothing changes."""
        self.meter.left = TICKS_FOR_A_MOVE
        before = self.trail.guesses
        found: list[Finding] = self.rules.blocks[move.check](self, self.flow.turn if seat == NOBODY else seat, args)
        if before and (after := self.trail.guesses):
            self.trail.guesses = after._replace(in_checks=after.in_checks + len(after.made) - len(before.made))
        return found

    def owe(self, duty: Duty, cause: object = None) -> None:
        if duty.zone in self.cards.buried:
            raise Unseen(duty.zone)
        verb = HAS if duty.present else AT_MOST if duty.most else LACKS
        entry = Entry(verb, self.trail.line, duty.zone, amount=duty.most, mask=duty.mask, cause=cause)
        self.trail.ledger.append(entry)

    def begin(self) -> None:
        """Set the game up, and go on until a move is needed."""
        self.interject(self.rules.declared.flow.set_up, NOBODY, ())
        self.resume()

    def take_up(self) -> None:
        """Deal what a layout leaves out. The first turn waits for `resume`, so that hands can be told first."""
        self.interject(self.rules.declared.flow.take_up, NOBODY, ())

    def interject(self, block: Block, seat: int, args: Blanks) -> None:
        """Run statements without going on to the next move."""
        try:
            self.evaluate(block, self.actor(seat), args)
        except GameEnds:
            self.flow.end()

    def resume(self) -> None:
        """Go on from a position that was laid out, until a move is needed."""
        if self.flow.asked is None and not self.flow.over:
            self._drop_request()

    def play(self, seat: int, move: Move, args: Blanks, faulty: bool = False) -> None:
        """Answer what is asked with this move, whether or not it is legal, and go on until another is needed."""
        flow = self.flow
        asked = flow.asked
        if asked:
            if asked.request.at_once:
                self._seal(asked, seat, move, args, faulty)
                return
            if asked.request.everyone and len(asked.seats) > 1:
                flow.ask_the_others(seat)
            elif asked.answered:
                flow.stack.append(asked.answered)
        if flow.stack:
            flow.stack.append((RESTORE_FAULTY, (self.trail.faulty,)))
        self.trail.faulty = faulty
        flow.asked = None
        self.meter.left = TICKS_FOR_A_MOVE
        try:
            self.rules.blocks[move.effect](self, flow.turn if seat == NOBODY else seat, args)
        except GameEnds:
            flow.end()
        else:
            self.go_on()

    def _seal(self, asked: Asked, seat: int, move: Move, args: Blanks, faulty: bool) -> None:
        """Keep a move until all are chosen. Its cards are checked now, while it is known whose line this is."""
        was_faulty, self.trail.faulty = self.trail.faulty, faulty
        earlier = len(self.trail.missing)
        self.interject(move.confirm, seat, args)
        sealed = *asked.sealed, Sealed(seat, move.effect, args, self.trail.faulty, (*self.trail.missing[earlier:],))
        others = tuple([other for other in asked.seats if other != seat])
        self.trail.faulty, self.flow.asked = was_faulty, Asked(asked.request, others, sealed=sealed)
        if not others:
            self.lapse()

    def intrude(self, seat: int, move: Move, args: Blanks) -> None:
        """Make a move that nothing asked for. What was asked is then asked again."""
        self.flow.stack.append((ASK_AGAIN, (self.flow.asked,)))
        self.flow.asked = None
        self.play(seat, move, args, faulty=True)

    def lapse(self) -> None:
        """Go on without the move that is asked for."""
        assert self.flow.asked
        if lapsed := self.flow.asked.lapsed:
            self.flow.stack.append(lapsed)
        if sealed := self.flow.asked.sealed:
            self.flow.stack.append((RESTORE_FAULTY, (self.trail.faulty,)))
            self.flow.stack += [(MAKE_MOVE, (move,)) for move in sorted(sealed, key=lambda move: -move.seat)]
        self._drop_request()
        for missed in [each for move in sealed for each in move.missed]:
            if missed in self.trail.missing:  # it is reported at its own line, and this may be another player's
                self.trail.missing.remove(missed)

    def skip_turn(self) -> None:
        self.flow.stack.clear()
        self._drop_request()

    def _drop_request(self) -> None:
        self.flow.asked, self.meter.left = None, TICKS_FOR_A_MOVE
        self.go_on()

    def go_on(self) -> None:
        """Do what remains to be done, and begin new turns, until a move is needed."""
        flow, rules = self.flow, self.rules
        try:
            while flow.asked is None:
                if flow.stack:
                    block, args = flow.stack.pop()
                    rules.blocks[block](self, args)
                else:
                    rules.next_turn(self, ())
                    if flow.asked is None:
                        self.meter.spend(rules.declared.flow.turn_cost * self.cards.equipment.heft)
        except GameEnds:
            flow.end()


def new_position(rules: Ruleset, count: int, first: int = 0, chance: Chance = UNSEEN_SHUFFLES) -> Position:
    """The cards are shuffled, but nothing is dealt until `begin` is called."""
    rules, trail, meter = rules.seating(count), Trail(), Meter()
    cards = Cards.in_the_box(equipment(rules), count, chance, trail, meter)
    cards.collect()
    values = list(starting_values(rules, count))
    flow = Flow(first, first, [])
    return Position(rules, rules.terms(count), count, tuple(range(count)), cards, values, flow, trail, meter)


@lru_cache(maxsize=256)
def starting_values(rules: Ruleset, count: int) -> tuple[object, ...]:
    values: list[object] = []
    for variable in rules.declared.variables.values():
        start = 0 if variable.start is None else rules.fixed(variable.start, players=count)
        values += [start] * (rules.players[-1] if variable.store.owned else 1)
    return tuple(values)


@lru_cache(maxsize=64)
def _first_deal(rules: Ruleset, count: int) -> tuple[int, ...]:
    s = new_position(rules, count, chance=_TRIAL_DEAL)
    s.begin()
    return tuple(map(s.cards.size, range(len(s.cards.plan))))
