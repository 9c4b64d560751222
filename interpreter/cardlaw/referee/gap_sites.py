"""The places in a log where a move may be missing."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardlaw.language.runtime.flow import Request
from cardlaw.model.events import MOVE, Event
from cardlaw.referee.causes import has_unsaid_moves
from cardlaw.referee.lead_up import lead_up_to
from cardlaw.referee.run import Run
from cardlaw.referee.start_position import start

NEAR = 12  # moves for which a gap in the order of play may go unnoticed
FAR = 300  # the same, for one that leaves the order intact
STRETCH = 6  # lines that are followed at a time at least, going backwards

# Whether a player's move, which this run's position asks for, is worth a trial. Once false, it must stay so.
MayBeMissing = Callable[[Run, Request, int, str], bool]


class Site(NamedTuple):
    run: Run  # just before the event that the move would precede
    line: int  # of that event


def again(run: Run, line: int) -> Run:
    """Another run through the same events, which has not come to this line."""
    if run.report.filled is None:
        other = lead_up_to(run).before(line)
    else:
        report = run.report.afresh()
        report.reading = run.report.reading
        other = start(report, explains=False)
    other.drift.foreknown = run.drift.recoveries
    return other


def just_before(run: Run, event: Event) -> Run:
    """Another run through the same events, whose next one is this, unless it stops sooner."""
    other = again(run, event.line)
    while other.index < len(other.events) and not other.tally.stopped and other.events[other.index] is not event:
        other.follow(other.index + 1)
    return other


def moves_back(run: Run, line: int, count: int) -> int:
    """The line of the move that is so many before this line, or 0 if there are fewer."""
    lines = [event.line for event in run.events if event.line < line and event.said.kind == MOVE]
    return lines[-count] if len(lines) > count else 0


def sites(run: Run, first: int, last: int, may_be: MayBeMissing) -> Iterator[Site]:
    """From the line `last` back to the line `first`. The log is followed only as far back as they are asked for."""
    stretch = 0  # what is found at the last line often rules most of the others out
    while last >= first:
        # Where the log must be followed from its start, once is enough.
        other = again(run, max(first, last - stretch))
        passed = other.events[other.index - 1].line if other.index else first - 1
        yield from reversed(list(_onward(other, first, last, may_be)))
        last, stretch = min(passed, last - 1), STRETCH


def _onward(run: Run, first: int, last: int, may_be: MayBeMissing) -> Iterator[Site]:
    previous = run.events[run.index - 1].line if run.index else None
    while run.index < len(run.events) and not run.tally.stopped:
        line, _, said = run.events[run.index]
        if line > last or last in run.drift.strays:
            return
        if line >= first and (said.kind == MOVE or line != previous) and _has_room(run, may_be):
            yield Site(run.fork(), line)
        previous, events, end = line, run.events, run.index + 1
        while end < len(events) and events[end].line == line and events[end].said.kind != MOVE:
            end += 1
        is_final = line == last and (end == len(events) or events[end].line > last)
        if is_final and not (run.report.log.unordered or has_unsaid_moves(run)):  # these may bring in more places
            return
        run.follow(end)


def _has_room(run: Run, may_be: MayBeMissing) -> bool:
    if (asked := run.s.flow.asked) is None:
        return False
    request = asked.request
    return request.optional or any(may_be(run, request, seat, name) for seat in asked.seats for name in request.moves)
