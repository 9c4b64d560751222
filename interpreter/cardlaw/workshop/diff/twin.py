"""Keeps a position under the old rules beside one under the new, with the same cards in the same places."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import Any

from cardlaw.engine.legal_moves import Choice
from cardlaw.engine.position import Position, new_position
from cardlaw.language.types import Type, TypeKind
from cardlaw.model.errors import RuleFailure
from cardlaw.ruleset.declaration import card_name
from cardlaw.ruleset.ruleset import Ruleset
from cardlaw.workshop.card_flow import spots
from cardlaw.workshop.diff.steps import Pause, Result, Step, take
from cardlaw.workshop.turn_start import before_next_turn


class _NoCounterpart(Exception):
    pass


class Translation:
    """From the cards, values and moves of one ruleset to those of the same names in another."""

    def __init__(self, source: Ruleset, target: Ruleset) -> None:
        self.source, self.target = source.declared, target.declared
        ours, theirs = self.source.deck, self.target.deck
        numbers = {card_name(theirs, card, "en"): card for card in range(len(theirs.kinds))}
        found = {card: numbers.get(card_name(ours, card, "en")) for card in range(len(ours.kinds))}
        self.cards = {card: other for card, other in found.items() if other is not None}
        # A card that the target lacks must still take up its place there.
        self.stand_ins = {card: self._most_like(card) for card in found if card not in self.cards}
        self.table = [self.cards[card] if card in self.cards else self.stand_ins[card] for card in found]
        self.variables = [
            name
            for name, variable in self.source.variables.items()
            if (other := self.target.variables.get(name))
            and (other.store.type, other.store.owned) == (variable.store.type, variable.store.owned)
        ]

    def _most_like(self, card: int) -> int:
        ours, theirs = self.source.deck, self.target.deck
        kind = ours.kinds[card]
        halves = {self.cards.get(half) for half in kind.halves}

        def likeness(other: int) -> tuple[bool, int]:
            like = theirs.kinds[other]
            shared = len(kind.attributes.items() & like.attributes.items()) + len(halves.intersection(like.halves))
            return like.group == kind.group, shared

        others = range(theirs.size) if card < ours.size else range(theirs.size, len(theirs.kinds))
        return max(reversed(others), key=likeness, default=0)

    def value(self, type: Type, value: Any, *, exact: bool = False) -> Any:
        if value is None:
            return None
        if type.item:
            return tuple(self.value(type.item, item, exact=exact) for item in value)
        if type.kind is TypeKind.CARD:
            if exact and value in self.stand_ins:
                raise _NoCounterpart
            return self.table[value]
        if exact and type.kind is TypeKind.WORD and value not in self.target.deck.values.get(type.name, (value,)):
            raise _NoCounterpart
        return value

    def step(self, step: Step, *, exact: bool = True) -> Step | None:
        """None if the target has no such move or, where it must be `exact`, lacks something that the move names."""
        if isinstance(step, Pause):
            return step
        move = self.target.moves.get(step.move.name)
        if move is None or [blank.type for blank in move.blanks] != [blank.type for blank in step.move.blanks]:
            return None
        with suppress(_NoCounterpart):
            args = zip(move.blanks, step.args, strict=True)
            return Choice(step.seat, move, tuple(self.value(blank.type, arg, exact=exact) for blank, arg in args))
        return None


class Mirror:
    """Makes twins, under the `old` rules, of positions under the `new`."""

    def __init__(self, old: Ruleset, new: Ruleset, focus: str = "") -> None:
        """`focus` names a choice of an option that is worth a case of its own."""
        self.old, self.new, self.focus = old, new, focus
        self.back, self.forth = Translation(new, old), Translation(old, new)
        ours, theirs = (spots(new_position(rules, rules.players[0])) for rules in (new, old))
        self.zones = {number: theirs.index(spot) for number, spot in enumerate(ours) if spot in theirs}

    def first(self, s: Position) -> Position:
        """For a game that is not set up yet."""
        twin = new_position(self.old, s.count, chance=s.cards.chance)
        self._copy_cards(s, twin)
        return twin

    def following(self, new: Result, twin: Position | None, latest: Position) -> Position | None:
        """The twin of the position that a step led to. `twin` is where the old rules went, if they allowed the step.

        Where they went another way, they join in again at the start of a turn, with their own variables as in `latest`.
        """
        assert new.after
        if not _ask_alike(new.after, twin):
            twin = self._from_the_turn(new, latest)
        return self.mirrored(new.after, twin.copy()) if twin and _ask_alike(new.after, twin) else None

    def _from_the_turn(self, new: Result, latest: Position) -> Position | None:
        if s := before_next_turn(new.before, partial(take, new.step)):
            twin = self.mirrored(s, latest.copy())
            twin.flow.end()
            twin.flow.over = False
            if s.flow.next is None and new.after:
                twin.flow.next = new.after.flow.turn
            with suppress(RuleFailure):
                twin.resume()
                return twin
        return None

    def mirrored(self, s: Position, twin: Position) -> Position:
        self._copy_cards(s, twin)
        twin.flow.turn, twin.flow.next = s.flow.turn, self._next(s)
        for name in self.back.variables:
            ours, theirs = (rules.declared.variables[name].store for rules in (self.new, self.old))
            for seat in s.seats if ours.owned else [0]:
                twin.values[theirs.first + seat] = self.back.value(ours.type, s.values[ours.first + seat])
        return twin

    def _next(self, s: Position) -> int | None:
        """Under a `next-player`, nobody is next until a step says who is. Otherwise it is the player on the left."""
        left = (s.flow.turn + 1) % s.count
        usual_new, usual_old = (
            None if "next-player" in rules.declared.document else left for rules in (self.new, self.old)
        )
        return usual_old if s.flow.next == usual_new else s.flow.next

    def _copy_cards(self, s: Position, twin: Position) -> None:
        table = self.back.table
        for ours, theirs in self.zones.items():
            twin.cards.known[theirs] = tuple([table[card] for card in s.cards.known[ours]])
        twin.cards.grid = {cell: table[face] for cell, face in s.cards.grid.items()}
        twin.cards.chance = s.cards.chance
        for seat, draw in enumerate(s.cards.draws.latest_of_each()):  # a rule may ask which card was just drawn
            if draw and draw.zone in self.zones:
                cards = tuple([table[card] for card in draw.known])
                twin.cards.draws.noted[seat] = draw._replace(zone=self.zones[draw.zone], known=cards)


def _ask_alike(s: Position, twin: Position | None) -> bool:
    if not (twin and s.asked and twin.asked):
        return False
    return s.asked.seats == twin.asked.seats and not {*s.asked.request.moves}.isdisjoint(twin.asked.request.moves)
