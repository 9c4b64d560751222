"""A total that a log writes down tells one that its position left out. That may have ended the game on the way."""

from __future__ import annotations

from dataclasses import replace

from cardlaw.referee.logs import follow_log
from cardlaw.referee.report import Report
from cardlaw.referee.run import Run
from cardlaw.unseen.search import Search


def with_implied_totals(run: Run, search: Search) -> Report | None:
    """A blank report on the log with those totals in its position, if its game is then over, as it now is not."""
    report, layout = run.report, run.report.log.layout
    if layout is None or run.s.flow.over or report.faults:
        return None
    told = replace(layout, totals=layout.totals | report.totals_on_trust)
    trial = follow_log(report.if_altered(layout=told), search.apart())
    is_as_written = all(fault.rule != "claim" for fault in trial.report.faults)
    return report.if_altered(layout=told) if trial.s.flow.over and is_as_written else None
