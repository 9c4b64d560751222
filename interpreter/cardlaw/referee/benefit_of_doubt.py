"""Says where a log is legal only by what its position leaves unsaid.

A listed hand may be only part of it, and what allows a move may have happened before the position.
"""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from cardlaw.model.errors import OutOfBudget, SolverFailure
from cardlaw.model.events import NOBODY, Layout, ValueLine
from cardlaw.model.speech import say
from cardlaw.referee.report import Report
from cardlaw.referee.start_position import start
from cardlaw.unseen.search import Search


def note_larger_hands(report: Report, layout: Layout, search: Search) -> None:
    declared, listed = report.rules.declared, Counter[tuple[str, int]]()
    for line in layout.zones:
        listed[declared.zones[line.zone].counted_by, line.seat] += len(line.cards)
    told = {(each.variable, each.seat) for each in layout.values}
    for (name, seat), size in listed.items():
        if not name or (name, seat) in told:
            continue
        counted = replace(layout, values=[*layout.values, ValueLine(layout.line, name, seat, size)])
        if (at := _first_fault(report, counted, search)) is not None:
            player, label = report.words.player(seat), report.variable(name)
            asked = f"{player} {label}: {size}"
            report.note(say(report.lang, "hand-taken-as-larger", where=report.where(at), player=player, line=asked))


def note_what_came_before(report: Report, layout: Layout, search: Search) -> None:
    """For each thing that the rules take to have happened unless a position denies it."""
    told = {each.variable for each in layout.values}
    for name, variable in report.rules.declared.variables.items():
        if variable.assumed != "true" or variable.store.owned or not variable.shown or name in told:
            continue
        denied = replace(layout, values=[*layout.values, ValueLine(layout.line, name, NOBODY, False)])
        if (at := _first_fault(report, denied, search)) is not None:
            report.note(say(report.lang, "taken-to-have-happened", where=report.where(at), name=report.variable(name)))


def _first_fault(report: Report, layout: Layout, search: Search) -> int | None:
    """Its line. None too if the log itself shows a card that was not listed."""
    with suppress(OutOfBudget, SolverFailure):
        run = start(report.if_altered(layout=layout), explains=False, search=search)
        run.finish()
        if run.tally.slips and all(slip.rule != "card-unavailable" for slip in run.tally.slips):
            return run.tally.slips[0].line
    return None
