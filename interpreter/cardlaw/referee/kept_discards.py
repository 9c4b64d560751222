"""After a position, any draw may follow a reshuffle of the discards. But a house rule may need to read them."""

from __future__ import annotations

from dataclasses import replace

from cardlaw.model.events import Layout
from cardlaw.model.speech import say
from cardlaw.referee.logs import follow_log
from cardlaw.referee.report import Report
from cardlaw.unseen.search import Search


def keep_discards(report: Report, layout: Layout, search: Search) -> None:
    """Unless the log shows that they were shuffled back, which the ruling then says."""
    declared = report.rules.declared
    heaps = {name if zone.is_told_by_top else zone.refill for name, zone in declared.zones.items()}
    if heaps.isdisjoint(declared.zones_read_by_own):
        return
    faults = _faults_of_the_base(report, replace(layout, keeps_discards=True), search)
    if faults and not faults <= _faults_of_the_base(report, layout, search):
        report.note(say(report.lang, "discards-reshuffled"))
    else:
        layout.keeps_discards = True


def _faults_of_the_base(report: Report, layout: Layout, search: Search) -> set[tuple[int, str | None]]:
    trial = report.if_altered(layout=layout)
    follow_log(trial, search.apart())
    return {(each.line, each.rule) for each in trial.faults if each.rule not in report.rules.declared.house_rules}
