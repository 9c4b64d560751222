"""Cards that are owed together may be written as they were picked up: some on one line, and the rest on the next."""

from __future__ import annotations

from dataclasses import replace
from itertools import dropwhile, takewhile

from cardlaw.language.types import NUMBER
from cardlaw.model.events import MOVE, Event
from cardlaw.model.speech import say
from cardlaw.notation.text import writing
from cardlaw.referee.logs import follow_log
from cardlaw.referee.report import Report
from cardlaw.unseen.search import Search

MOST_PARTS = 12


def with_draw_joined(report: Report, search: Search) -> Report | None:
    """A blank report on the log with such lines as one move, if that gets past the first fault."""
    parts = _parts_at_fault(report)
    for count in range(len(parts), 1, -1):
        first, *rest = parts[:count]
        whole = first._replace(said=replace(first.said, args=(sum(part.said.args[0] for part in parts[:count]),)))
        kept = (each for each in report.log.events if all(each is not part for part in rest))
        events = [whole if each is first else each for each in kept]
        follow_log(trial := report.if_altered(events=events), search.apart())
        if all(fault.line > rest[-1].line for fault in trial.faults):
            where = report.where(*dict.fromkeys(part.line for part in parts[:count]))
            note = say(report.lang, "draw-in-parts", where=where, phrase=writing.phrase(report.words, whole.said))
            return report.if_altered(events=events, notes=[*report.log.notes, note])
    return None


def _parts_at_fault(report: Report) -> list[Event]:
    """The draw that is the first fault, and the like ones that its player makes straight after it."""
    line, declared = report.first_fault.line if report.first_fault else 0, report.rules.declared
    moves = dropwhile(lambda each: each.line < line, (each for each in report.log.events if each.said.kind is MOVE))
    if (first := next(moves, None)) is None or first.line != line:
        return []
    move = declared.moves[first.said.name]
    if not move.is_a_draw or [blank.type for blank in move.blanks] != [NUMBER]:
        return []
    parts = [first, *takewhile(lambda each: (each.seat, each.said.name) == (first.seat, move.name), moves)]
    return parts[:MOST_PARTS] if all(type(part.said.args[0]) is int for part in parts) else []
