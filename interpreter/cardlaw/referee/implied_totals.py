"""A total that a log writes down tells one that its position left out. The rules may have needed that on the way."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from cardlaw.model.events import TOTAL
from cardlaw.referee.logs import follow_log
from cardlaw.referee.report import Report
from cardlaw.referee.run import Run
from cardlaw.unseen.search import Search


def with_implied_totals(run: Run, search: Search) -> Report | None:
    """A blank report on the log with those totals in its position, if that ends its game or mends a claim."""
    report, layout = run.report, run.report.log.layout
    if layout is None or any(fault.rule != "claim" for fault in report.faults):
        return None
    if run.s.flow.over and not report.faults:
        return None
    wrong = _wrong_claims(report)
    for totals in _implied(report, search):
        told = replace(layout, totals=layout.totals | totals)
        trial = follow_log(report.if_altered(layout=told), search.apart())
        still_wrong, has_ended = _wrong_claims(trial.report), trial.s.flow.over and not run.s.flow.over
        if still_wrong < wrong or (still_wrong == wrong and has_ended):
            return report.if_altered(layout=told)
    return None


def _implied(report: Report, search: Search) -> Iterator[dict[int, int]]:
    """By each player's first total. Then by the next one, since the first may include points that were to come."""
    yield report.totals_on_trust
    for fault in report.faults[:1]:
        events = report.log.events
        totals = (each for each in events if each.said.kind == TOTAL)
        first = next((each for each in totals if report.log.players[each.seat] == fault.player), None)
        if first and first.line < fault.line:
            others = [each for each in events if each is not first]
            yield follow_log(report.if_altered(events=others), search.apart()).report.totals_on_trust


def _wrong_claims(report: Report) -> set[int]:
    return {fault.line for fault in report.faults if fault.rule == "claim"}
