"""The ways in which two results of one step differ."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from enum import StrEnum
from typing import NamedTuple

from cardlaw.engine.legal_moves import Choice
from cardlaw.engine.position import Position
from cardlaw.language.types import TypeKind
from cardlaw.workshop.card_flow import Transfer
from cardlaw.workshop.diff.steps import Pause, Refusal, Result, Results, Step
from cardlaw.workshop.diff.twin import Mirror


class Aspect(StrEnum):
    FAILURE = "failure"
    PLAYERS = "players"  # only one ruleset is for this many
    ONLY_ONE = "only-one"  # only one has the move, or something that it names
    LEGAL = "legal"
    CARDS = "cards"
    POINTS = "points"
    VARIABLES = "variables"
    NEXT = "next"
    ENDING = "ending"
    RETURNED = "returned"  # cards come straight back to where they were
    SAME = "same"  # in a corner, nothing differs, though it does elsewhere


class Contrast(NamedTuple):
    """One way of differing. Two steps that have the same one need not both be shown."""

    aspect: Aspect
    detail: Hashable = None


def step_name(step: Step) -> str:
    return step.move.name if isinstance(step, Choice) else step.name


def contrasts(mirror: Mirror, results: Results) -> set[Contrast]:
    old, new = results
    if old is None or new is None:
        return set(_alone(results.either, is_new=old is None))
    if old.refusal or new.refusal:
        return set(_in_legality(old, new))
    found = set(_in_effect(mirror, old, new))
    if found and new.after and old.after and new.flow.returned(new.after) and not old.flow.returned(old.after):
        found.add(Contrast(Aspect.RETURNED))
    return found


def _alone(result: Result, is_new: bool) -> Iterator[Contrast]:
    name = step_name(result.step)
    if result.refusal is Refusal.FAILURE:
        yield Contrast(Aspect.FAILURE, result.failure)
    elif result.after:
        yield Contrast(Aspect.ONLY_ONE, (name, is_new, any(result.gains)))
        if is_new and result.flow.returned(result.after):
            yield Contrast(Aspect.RETURNED, name)


def _in_legality(old: Result, new: Result) -> Iterator[Contrast]:
    if Refusal.FAILURE in (old.refusal, new.refusal) and old.refusal is not new.refusal:
        yield Contrast(Aspect.FAILURE, old.failure or new.failure)
    elif old.after or new.after:
        # A rule may treat each value of an attribute in its own way.
        blanks = zip(new.step.move.blanks, new.step.args, strict=True) if isinstance(new.step, Choice) else ()
        words = tuple(arg for blank, arg in blanks if blank.type.kind is TypeKind.WORD)
        yield Contrast(Aspect.LEGAL, (step_name(new.step), old.rule, new.rule, new.refusal, words))


def _in_effect(mirror: Mirror, old: Result, new: Result) -> Iterator[Contrast]:
    assert old.after and new.after
    name = step_name(new.step)
    if not _lie_alike(mirror, old.after, new.after):
        ours, theirs = _routes(new, mirror.back.table), _routes(old, None)
        yield from (Contrast(Aspect.CARDS, (name, each.route)) for each in ours ^ theirs)
    elif not _piled_alike(mirror, old, new):
        yield Contrast(Aspect.CARDS, name)
    if old.scores != new.scores and old.gains != new.gains:
        actor = new.before.actor(new.step.seat) if isinstance(new.step, Choice) else None
        for seat, (before, after) in enumerate(zip(old.gains, new.gains, strict=True)):
            if before != after:
                yield Contrast(Aspect.POINTS, (name, seat == actor, after > before))
    yield from (Contrast(Aspect.VARIABLES, each) for each in _differing_variables(mirror, old.after, new.after))
    if old.gains != new.gains and (old.after.flow.over, old.winners) != (new.after.flow.over, new.winners):
        yield Contrast(Aspect.ENDING, Aspect.POINTS)  # other points are bound to end games otherwise: one case will do
    elif old.after.flow.over != new.after.flow.over:
        yield Contrast(Aspect.ENDING, new.after.flow.over)
    elif old.winners != new.winners:
        yield Contrast(Aspect.ENDING, len(new.winners))
    elif _due(mirror, old.after) != _due(mirror, new.after):
        yield Contrast(Aspect.NEXT, _new_offers(mirror, new.after) or name)


def _new_offers(mirror: Mirror, s: Position) -> tuple[str, ...]:
    """Optional moves that the old rules lack. That they are offered is one difference, whatever move came before."""
    moves = s.asked.request.moves if s.asked and s.optional else ()
    return moves if mirror.old.declared.moves.keys().isdisjoint(moves) else ()


def _lie_alike(mirror: Mirror, old: Position, new: Position) -> bool:
    table = mirror.back.table
    return all(
        sorted([table[card] for card in new.cards.known[ours]]) == sorted(old.cards.known[theirs])
        for ours, theirs in mirror.zones.items()
    )


def _piled_alike(mirror: Mirror, old: Result, new: Result) -> bool:
    """Whether the same cards will be drawn next. Two shuffles are as good as the same."""
    assert old.after and new.after
    ours, theirs, table = new.after.cards, old.after.cards, mirror.back.table
    shuffled = [cards.chance != new.before.cards.chance for cards in (ours, theirs)]
    if any(shuffled):
        return all(shuffled)
    piles = [(zone, other) for zone, other in mirror.zones.items() if ours.plan[zone].shuffled]
    return all(tuple([table[card] for card in ours.known[zone]]) == theirs.known[other] for zone, other in piles)


class _Route(NamedTuple):
    source: str
    target: str
    distance: int | None


class _Carried(NamedTuple):
    route: _Route
    transfer: Transfer


def _route(transfer: Transfer, count: int) -> _Route:
    distance = transfer.distance
    return _Route(transfer.source.name, transfer.target.name, None if distance is None else distance % count)


def _routes(result: Result, table: list[int] | None) -> set[_Carried]:
    """After a shuffle, only the number of the cards can be compared."""
    found = set()
    for transfer in result.flow.transfers:
        cards = sorted(table[card] if table else card for card in transfer.cards)
        compared = (0,) * len(cards) if result.flow.shuffles else tuple(cards)
        found.add(_Carried(_route(transfer, result.before.count), transfer._replace(cards=compared)))
    return found


def _differing_variables(mirror: Mirror, old: Position, new: Position) -> Iterator[str]:
    for name in mirror.back.variables:
        ours, theirs = (s.rules.declared.variables[name].store for s in (new, old))
        seats = new.seats if ours.owned else [0]
        values = [mirror.back.value(ours.type, new.values[ours.first + seat]) for seat in seats]
        if name != "total" and values != [old.values[theirs.first + seat] for seat in seats]:
            yield name


def _due(mirror: Mirror, s: Position) -> object:
    """A move that only one ruleset has is shown by itself, and makes no other turn of it."""
    if s.asked is None:
        return None
    shared = {*s.asked.request.moves} & mirror.old.declared.moves.keys() & mirror.new.declared.moves.keys()
    return s.asked.seats, s.asked.request.optional, shared


def landmarks(result: Result) -> set[Contrast]:
    """With nothing to compare a game with, its deal, exchanges, first points and end show how it plays."""
    count, name, after = result.before.count, step_name(result.step), result.after
    if after is None:
        return {Contrast(Aspect.FAILURE, result.failure)} if result.failure else set()
    details: list[Hashable] = [
        (name, route) for each in result.flow.transfers if (route := _route(each, count)).distance
    ]
    if result.step is Pause.SET_UP or after.flow.over:
        details.append(after.flow.over)
    if any(result.gains):
        details.append(Aspect.POINTS)
    found = {Contrast(Aspect.PLAYERS, (count, detail)) for detail in details}
    if result.flow.returned(after):
        found |= {Contrast(Aspect.PLAYERS, (count, name)), Contrast(Aspect.RETURNED, (count, name))}
    return found
