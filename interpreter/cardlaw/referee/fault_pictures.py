"""Gives a log's first faults the table as it stood after their line, and a wrong score its working."""

from __future__ import annotations

from dataclasses import replace

from cardlaw.model.events import NOBODY
from cardlaw.model.view import TableView
from cardlaw.referee.lead_up import lead_up_to
from cardlaw.referee.line_by_line import steps_from
from cardlaw.referee.report import Report
from cardlaw.referee.run import Run

PICTURED_FAULTS = 3
LEAD = 4  # lines; stopping well short leaves room for those that are put in order


def picture_faults(faulty: Run) -> None:
    report = faulty.report
    faults = sorted(report.faults, key=lambda fault: fault.line)
    if gaps := [gap for gap in faulty.drift.gaps if gap.is_filled]:
        faults = [fault for fault in faults if fault.line < gaps[0].line]  # a picture must show no supposed card
    if not faults:
        return
    pictured = sorted({fault.line for fault in faults})[:PICTURED_FAULTS]
    wanted = {*pictured, *(fault.line for fault in faults if fault.rule == "claim")}
    last = max(wanted)
    is_as_written = not report.log.unordered and all(line >= pictured[0] for line in faulty.drift.strays)
    first = pictured[0] if is_as_written else pictured[0] - LEAD
    run = lead_up_to(faulty).before(first)
    run.drift.foreknown = faulty.drift.recoveries
    run.follow(sum(1 for event in run.events if event.line < first))
    for step in steps_from(run, wanted):
        here = [fault for fault in faults if fault.line == step.line]
        for fault in here:
            if fault.rule == "claim" and step.working:
                fault.message += f" ({step.working})"
                origins = report.origins(step.lit, run.events[: run.index])
                fault.related = sorted({*fault.related, *origins} - {fault.line})
        if here and step.line in pictured:
            lit = report.lit.get(step.line)
            before = step.table_before(lit)
            here[-1].table = _as_told(report, before or step.table(lit))
            here[-1].table_is_before = True if before else None
        wanted.discard(step.line)
        if step.line > last or not wanted:
            break
    run.handlers = run.handlers._replace(before_move=None)  # it holds the run, which would wait for the collector


def _as_told(report: Report, table: TableView) -> TableView:
    """Without the values that the position left out and that were only supposed."""
    hidden = set()
    for name, seat in report.supposed_values:
        title = report.variable(name)
        hidden.add(title if seat == NOBODY else f"{report.words.player(seat)} {title}")
    return replace(table, values={title: value for title, value in table.values.items() if title not in hidden})
