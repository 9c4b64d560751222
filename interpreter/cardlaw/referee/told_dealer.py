"""A `dealer:` line above a position. It may be left over from the first deal, so no fault rests on it."""

from __future__ import annotations

from dataclasses import replace

from cardlaw.model.events import NOBODY, Layout, ValueLine
from cardlaw.model.speech import say
from cardlaw.referee.logs import follow_log
from cardlaw.referee.report import Report
from cardlaw.unseen.search import Search


def take_dealer(report: Report, layout: Layout, dealer: int, search: Search) -> None:
    """The position gets that dealer, unless it names one itself or the log then has a fault."""
    if (name := _untold_variable(report, layout)) is None:
        return
    with_dealer = replace(layout, values=[*layout.values, ValueLine(layout.line, name, NOBODY, dealer)])
    trial = report.if_altered(layout=with_dealer)
    follow_log(trial, search.apart())
    report.against_dealer = trial.first_fault
    if not trial.faults:
        report.log = replace(report.log, layout=with_dealer)
        report.note(say(report.lang, "dealer-of-this-deal", player=report.words.player(dealer)))


def ask_about_dealer(report: Report, layout: Layout, dealer: int) -> None:
    """Call it when the log has been followed without that dealer."""
    fault, name = report.against_dealer, _untold_variable(report, layout)
    if fault and name and all(each.line > fault.line for each in (*report.faults, *report.doubts)):
        player = report.words.player(dealer)
        question = say(report.lang, "if-this-dealer", player=player, name=report.variable(name))
        report.doubt(fault.line, f"{question} {fault.message}")


def _untold_variable(report: Report, layout: Layout) -> str | None:
    names = [name for name, variable in report.rules.declared.variables.items() if variable.is_dealer]
    return names[0] if names and all(line.variable != names[0] for line in layout.values) else None
