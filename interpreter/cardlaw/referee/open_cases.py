"""The values that a variable may have had, where a position leaves it open."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from itertools import combinations

from cardlaw.engine.open_values import Need, Slot, Span
from cardlaw.engine.position import new_position
from cardlaw.language.types import CARD, PLAYER, TRUTH, Type, TypeKind
from cardlaw.model import limits
from cardlaw.model.errors import RuleFailure
from cardlaw.model.events import NOBODY, Layout
from cardlaw.model.unknown import Unseen
from cardlaw.referee.report import Report

FARTHEST = limits.NUMBER // 4  # so that adding to it passes no limit
NEAR = 13  # of the numbers that the rules reckon with, so many on each side of the plainest are tried
FAR = (20, 50, 100, 1000)
TOTALS = (0, 7, 1000)  # fewer, since every player has one
LONGEST = 13  # of the lists that are tried
FEW_ITEMS = 5  # with no more to choose from, every set of them is tried


def untold_slots(report: Report, layout: Layout, names: Iterable[str]) -> list[Slot]:
    """Those of these variables, and of each player's, that the layout has no line for."""
    variables, given = report.rules.declared.variables, {(each.variable, each.seat) for each in layout.values}
    seats = range(len(report.log.players))
    slots = ((name, seat) for name in names for seat in (seats if variables[name].store.owned else [NOBODY]))
    return [slot for slot in slots if slot not in given]


def plainest(report: Report, slot: Slot) -> object:
    """Its `if-untold`, or else its start."""
    (name, seat), s = slot, new_position(report.rules, len(report.log.players))
    variable = s.rules.declared.variables[name]
    with suppress(Unseen, RuleFailure):
        if variable.if_untold is not None:
            return s.evaluate(variable.if_untold, max(seat, 0))
    return s.values[variable.store.first + max(seat, 0)]


def whole(report: Report, slot: Slot, plain: object) -> Span | None:
    """All that a count can be. None for a variable whose values are listed instead."""
    declared = report.rules.declared
    leeway = declared.open_variables[slot[0]]
    kind = declared.variables[slot[0]].store.type
    if leeway.literals or not isinstance(plain, int) or kind.optional or not _is_a_count(kind):
        return None
    return Span(-FARTHEST if leeway.may_fall else min(plain, 0), FARTHEST)


def split(report: Report, need: Need, so_far: object, plain: object) -> list[object]:
    """Cases that tell the rules more than `so_far` did, the plainest first. Empty if there is no listing them."""
    span = so_far if isinstance(so_far, Span) else whole(report, need.slot, plain)
    if span is None:
        return _listed(report, need.slot, plain)
    usual = min(max(plain if type(plain) is int else 0, span.least), span.most)
    if (pivot := need.pivot) is not None:
        parts = Span(span.least, pivot - 1), Span(pivot, pivot), Span(pivot + 1, span.most)
        spans = [each for each in parts if each.least <= each.most]
        return [*sorted(spans, key=lambda each: max(each.least - usual, usual - each.most, 0))]
    if need.slot[0] == "total":
        return [*dict.fromkeys(min(usual + step, span.most) for step in TOTALS)]
    steps = [sign * step for step in (*range(NEAR), *FAR) for sign in (1, -1)]
    return [*dict.fromkeys(usual + step for step in steps if span.least <= usual + step <= span.most)]


def _is_a_count(type: Type) -> bool:
    return type.kind is TypeKind.NUMBER and not type.name


def _listed(report: Report, slot: Slot, plain: object) -> list[object]:
    declared = report.rules.declared
    variable, literals = declared.variables[slot[0]], declared.open_variables[slot[0]].literals
    type, start = variable.store.type, report.rules.fixed(variable.start or 0, players=len(report.log.players))
    values = [*literals] or ([Span(-FARTHEST, FARTHEST)] if _is_a_count(type) else _of_type(report, type))
    if values and not literals:
        values += [None] * type.optional
    return [*dict.fromkeys([plain, start, *values])] if values else []


def _of_type(report: Report, type: Type) -> list[object]:
    deck = report.rules.declared.deck
    if type.item:
        items = _of_type(report, type.item)
        if 0 < len(items) <= FEW_ITEMS:
            sets = (each for size in range(len(items) + 1) for each in combinations(items, size))
            return [*dict.fromkeys((*sets, *_repeated(items)))]
        return [(), *((each,) for each in items), *_repeated(items), tuple(items)] if items else []
    if type == TRUTH:
        return [False, True]
    if type == PLAYER:
        return [*range(len(report.log.players))]
    if type == CARD:
        return [card for card in range(deck.size) if report.rules.copies[card]]
    if _is_a_count(type):
        return [*range(NEAR), *FAR]
    return [*deck.values.get(type.name, ())]


def _repeated(items: list[object]) -> list[tuple[object, ...]]:
    return [tuple((items * LONGEST)[:size]) for size in range(2, LONGEST + 1)]


def is_a_sample(report: Report, slot: Slot) -> bool:
    """Whether it is a list with too many ways to try them all."""
    item = report.rules.declared.variables[slot[0]].store.type.item
    return item is not None and len(_of_type(report, item)) > FEW_ITEMS
