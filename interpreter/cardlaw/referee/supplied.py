"""Asks rather than rules where a fault or a score may come from how an account was read, and not from what it says."""

from __future__ import annotations

from itertools import islice
from typing import NamedTuple

from cardlaw.model.errors import Doubt, RuleFailure, RulesetError, Unreadable
from cardlaw.model.events import ANY_ENTRY, ANY_RULE, NO_FAULT, Log, Supplied
from cardlaw.model.unknown import Unseen
from cardlaw.referee.logs import follow_log
from cardlaw.referee.report import Report
from cardlaw.referee.run import Run
from cardlaw.referee.supposing import EVENTS_FOR_A_START
from cardlaw.unseen.search import Search

MOST_EVENTS = 8_000  # in all the other readings


class _Outcome(NamedTuple):
    first_fault: int | None  # its entry
    scores: list[int] | None
    broken: frozenset[str | None]  # the rules
    faulted: frozenset[int]  # all the entries
    doubted: frozenset[int]


def ask_rather_than_accuse(run: Run, search: Search) -> None:
    """Raises Unreadable with the question."""
    report, log = run.report, run.report.log
    first = report.first_fault
    for leap in log.leaps if report.hangs_on_position else log.leaps + report.leaps:
        is_behind_it = first and leap.entry in (first.line, ANY_ENTRY) and leap.rule in (first.rule, ANY_RULE)
        if is_behind_it or (not first and leap.rule == NO_FAULT):
            raise Unreadable(Doubt(leap.line, leap.question), readings=log.readings)
    weighed = [each for each in log.supplied if first or each.may_change_scores]
    if not weighed:
        return
    ruled, search = _outcome(run), search.apart()
    share = max(MOST_EVENTS // (len(log.events) + EVENTS_FOR_A_START) // len(weighed), 1)
    for supplied in weighed:
        if any(_differs(ruled, report, other, supplied, search) for other in islice(supplied.others(log), share)):
            raise Unreadable(Doubt(supplied.line, supplied.question), readings=log.readings)


def _differs(ruled: _Outcome, report: Report, log: Log, supplied: Supplied, search: Search) -> bool:
    """Whether this reading gets past the first fault; or, if there is none, has one that counts or scores otherwise."""
    try:
        changed = {name: value for name, value in log.options.items() if name not in report.log.options}
        other = _outcome(follow_log(Report(report.rules.with_options(changed), log, report.lang), search))
    except (Unreadable, RulesetError, Unseen, RuleFailure):
        return False
    if other.broken and other.broken <= supplied.ruled_out_by:
        return False
    if ruled.first_fault is not None:
        if other.first_fault is None or other.first_fault > ruled.first_fault:
            return True
        return any(event.line == other.first_fault for event in log.events) and _bears_out(ruled, other, supplied)
    if supplied.doubts_count and (ruled.doubted or not other.broken):
        return not ruled.doubted and any(event.line in other.doubted for event in report.log.events)
    if other.broken and supplied.unlikely_if is not None:
        return other.broken.isdisjoint(supplied.unlikely_if)
    return other.first_fault is None and None not in (ruled.scores, other.scores) and other.scores != ruled.scores


def _bears_out(ruled: _Outcome, other: _Outcome, supplied: Supplied) -> bool:
    """Whether a claim is true under this reading, though a move before it is then at fault."""
    is_likely = supplied.unlikely_if is not None and other.broken.isdisjoint(supplied.unlikely_if | ruled.broken)
    return is_likely and ruled.broken == {"claim"} and ruled.first_fault not in other.faulted


def _outcome(run: Run) -> _Outcome:
    first = min((fault.line for fault in run.report.faults), default=None)
    broken = frozenset(fault.rule for fault in run.report.faults if fault.line == first)
    faulted = frozenset(fault.line for fault in run.report.faults)
    try:
        scores = None if run.s.trail.unscored or run.report.doubts else run.s.scores()
    except (Unseen, RuleFailure):
        scores = None
    return _Outcome(first, scores, broken, faulted, frozenset(doubt.line for doubt in run.report.doubts))
