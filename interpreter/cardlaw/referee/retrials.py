"""Tries an illegal log or layout under other rules, for its verdict's `legal_under`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from cardlaw.language.names import key
from cardlaw.model.budget import Budget
from cardlaw.model.speech import say
from cardlaw.model.verdict import OptionValue, Verdict
from cardlaw.notation.record import Header, Record
from cardlaw.notation.text.writing import options_text
from cardlaw.referee import read_record
from cardlaw.referee.legal_under import UNREADABLE, remedies
from cardlaw.referee.logs import follow_log
from cardlaw.referee.read_record import Settings
from cardlaw.referee.report import Report
from cardlaw.referee.retrace import MOST_EVENTS_RETRIED, Retrace, first_fault_of
from cardlaw.ruleset.ruleset import Ruleset, named
from cardlaw.unseen.search import Search


def add_remedies(
    verdict: Verdict,
    report: Report,
    retrace: Retrace | None,
    record: Record,
    header: Header,
    settings: Settings,
    judge: Callable[[Record, Settings], Verdict],
) -> None:
    """A layout has no `retrace`."""
    search = retrace.search if retrace else Search(Budget(settings.budget))
    effort = retrace.effort if retrace else Budget(MOST_EVENTS_RETRIED)

    def first_fault(rules: Ruleset) -> tuple[int, str] | None:
        if rules.declared is not report.rules.declared:
            if report.log.named and len(report.log.players) not in rules.players:
                return UNREADABLE
            _, log, is_layout = read_record.read(record, header, rules, settings)
        elif retrace:
            return retrace.first_fault(rules)
        else:
            log, is_layout = report.log, True
        trial = Report(rules, log, report.lang)
        effort.spend(len(log.layout.grid) if log.layout else 1)
        if is_layout:
            from cardlaw.referee.layouts import score_layout

            run = score_layout(trial, search, explains=False)[0]
        else:
            run = follow_log(trial, search, explains=False)
        effort.spend(run.index)
        wrong_claims = ((each.line, "claim") for each in trial.faults if is_layout and each.rule == "claim")
        return first_fault_of(run) or next(wrong_claims, None)

    def variant(rules: Ruleset) -> Ruleset:
        return read_record.rules_for(record, header, replace(settings, rules=rules))

    if retrace:
        found = [
            *remedies(report.words, first_fault, variant, may_differ=retrace.may_differ, idle=retrace.idle_options)
        ]
    else:
        found = [*remedies(report.words, first_fault, variant)]
    if report.log.layout or report.log.readings:  # a trial sees neither what these leave open, nor how they are read
        found = [each for each in found if judge(record, _under(each[0], report, settings)).verdict == "legal"]
    stated = {*map(key, (*header.options, *settings.options))}
    found = [each for each in found if stated.isdisjoint(map(key, each[0]))] + [
        (change, _against_stated(change, report)) for change, _ in found if not stated.isdisjoint(map(key, change))
    ]
    if min(effort.left, search.budget.left) < 0:
        verdict.notes.append(say(report.lang, "remedies-cut-short"))
    verdict.legal_under, verdict.remedies = [change for change, _ in found], [sentence for _, sentence in found]


def _under(change: dict[str, OptionValue], report: Report, settings: Settings) -> Settings:
    plain = replace(settings, remedies=False, witness=False, pad=None)
    if change.keys() <= report.rules.values.keys():
        return replace(plain, options={**settings.options, **change})
    return replace(plain, rules=named(str(change["ruleset"]), None))


def _against_stated(change: dict[str, OptionValue], report: Report) -> str:
    """The table has said what it plays, so this is no likely way out."""
    stated = {name: value for name in change if (value := report.rules.values[name]) is not None}
    return say(report.lang, "legal-against-stated", stated=options_text(stated), setting=options_text(change))
