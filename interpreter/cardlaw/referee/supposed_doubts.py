"""Puts into a ruling what was supposed of its position."""

from __future__ import annotations

from cardlaw.engine.suppositions import Supposition
from cardlaw.model.speech import listing, say
from cardlaw.referee.report import Report
from cardlaw.referee.run import Run
from cardlaw.referee.supposed_evidence import OF_THE_COUNT


def allow_for_suppositions(run: Run) -> None:
    """Say what was supposed, and accuse nobody where that may be the cause."""
    report, made = run.report, run.s.trail.suppositions.made
    if not (made and (supposal := report.supposal)):
        return
    if supposal.hangs_on:
        line, needed = supposal.hangs_on
        report.hangs_on_position = True
        run.doubt(line, say(report.lang, "hangs-on", line=_line_for(report, needed)))
    elif shown := dict.fromkeys(each.name for each in made if each.answer):
        names = [f"'{report.variable(name)}'" for name in shown]
        report.note(say(report.lang, "supposed", names=listing(names, report.lang)))
    if supposal.disputed and any(fault.line == supposal.disputed[0] for fault in report.faults):
        line, needed = supposal.disputed
        run.ask_instead(line, say(report.lang, "blame-hangs-on", line=_line_for(report, needed)), since=line)
    # The search stops at the first fault, so a later one that says a move was not due may come from a supposition.
    first = min((fault.line for fault in report.faults), default=0)
    later = [fault for fault in report.faults if fault.line > first]
    shaky = [fault.line for fault in later if fault.rule in OF_THE_COUNT or fault.line in run.drift.strays]
    if shaky or not supposal.is_complete:
        since = min(shaky) if supposal.is_complete else first
        doubted = [fault for fault in report.faults if fault.line >= since]
        report.faults = [fault for fault in report.faults if fault.line < since]
        for fault in doubted[:1]:
            asked = say(report.lang, "hangs-on", line=_line_for(report, made[-1]))
            run.doubt(fault.line, f"{fault.message} {asked}")


def _line_for(report: Report, needed: Supposition) -> str:
    owner = "" if needed.seat is None else f"{report.words.player(needed.seat)} "
    return f"{owner}{report.variable(needed.name)}: ..."
