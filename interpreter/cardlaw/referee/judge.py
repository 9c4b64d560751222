"""From a record to its verdict. What a legal log does not need is imported only when it is needed."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter

from cardlaw.engine.table_view import scores_by_name, view
from cardlaw.model.budget import Budget
from cardlaw.model.collector import SeldomCollecting
from cardlaw.model.errors import OutOfBudget, RuleFailure, RulesetError, SolverFailure, Unreadable, described
from cardlaw.model.speech import say
from cardlaw.model.unknown import Unseen
from cardlaw.model.verdict import Fault, OwnFailure, Verdict
from cardlaw.notation.record import Header, Record
from cardlaw.notation.text.pad_rows import is_pad
from cardlaw.referee import parts, read_record
from cardlaw.referee.logs import follow_log
from cardlaw.referee.read_record import Opened, Settings
from cardlaw.referee.report import Report
from cardlaw.referee.run import Run
from cardlaw.ruleset.declaration import Declaration
from cardlaw.ruleset.sources import standing_in
from cardlaw.unseen.search import Search

MOST_JOINS = 50
_LINE = attrgetter("line")


def judge(record: Record, settings: Settings) -> Verdict:
    """Every record gets a verdict, however damaged, and whatever goes wrong in cardlaw itself."""
    if record.failure:
        return not_checked(record, settings, record.failure)
    try:
        with SeldomCollecting():
            return judge_or_raise(record, settings)
    except Exception as error:
        cause = described(error)
    return not_checked(record, settings, cause)  # out here, the memory that the attempt held is free again


def not_checked(record: Record, settings: Settings, cause: str) -> Verdict:
    header = Header()
    with suppress(Exception):  # reading it may be the very thing that failed
        header = read_record.header_of(record)
    lang, ruleset = settings.lang or header.lang, settings.rules.name if settings.rules else header.game or ""
    fault = OwnFailure(record.file_line(record.first_line), say(lang, "own-failure", cause=cause))
    return Verdict(record.file, record.index, "undetermined", ruleset, faults=[fault], id=record.id, lang=lang)


def judge_or_raise(record: Record, settings: Settings) -> Verdict:
    """For a caller that must not take cardlaw's own failure for a ruling."""
    record = read_record.fitted(record, settings)
    if not record.parts:
        return _judge_one(record, settings)
    settings = replace(settings, remedies=False)  # one would have to mend all the parts at once
    whole = _judge_one(record, settings)
    if whole.verdict != "unreadable":
        parts.include(whole, (judge_or_raise(part, replace(settings, witness=False)) for part in record.parts))
    return whole


def _judge_one(record: Record, settings: Settings) -> Verdict:
    verdict = Verdict(record.file, record.index, "unreadable", id=record.id, lang=settings.lang or "en")
    try:
        header = read_record.header_of(record)
        verdict.lang = settings.lang or header.lang
        if is_pad(record, header) and not read_record.is_rows_of_cards(record, header, settings):
            from cardlaw.referee.pads.checking import check_pad

            check_pad(verdict, record, header, settings)
            return verdict
        rules = read_record.rules_for(record, header, settings)
        verdict.ruleset, verdict.options = rules.name, rules.options
        verdict.lang = settings.lang or header.lang  # an opening sentence may have shown it
        opened = read_record.read(record, header, rules, settings)
        verdict.lang, verdict.options = settings.lang or opened.log.lang, opened.rules.options
        verdict.readings = opened.log.readings or None
        _rule(verdict, opened, record, header, settings)
    except Unreadable as unreadable:
        read_record.refuse(verdict, record, unreadable)
    except RulesetError as error:
        verdict.verdict, verdict.faults = "unreadable", [Fault(record.file_line(record.first_line), str(error))]
    return verdict


@lru_cache(maxsize=64)
def _own_files(declared: Declaration) -> list[str]:
    return [file.name for file in standing_in(declared.sources)]


def _rule(verdict: Verdict, opened: Opened, record: Record, header: Header, settings: Settings) -> None:
    rules, log, is_layout = opened
    report = Report(rules, log, verdict.lang)
    search = Search(Budget(settings.budget), report.answers)
    for remark in record.remarks:
        report.notes.append(say(verdict.lang, remark.key, **remark.values))
    report.notes += log.notes
    for name in _own_files(rules.declared):
        report.notes.append(say(verdict.lang, "own-file", file=name))
    if settings.pad and log.layout:
        log.layout.marked = ()  # the pad speaks of every card
    if is_layout:
        from cardlaw.referee.layouts import score_layout

        run, (verdict.points, verdict.working, lit, winners, scores, _) = score_layout(report, search)
        faulty = {thing for things in report.lit.values() for thing in things}
        verdict.table = view(run.s, report.words, faulty or lit, log.layout.marked if log.layout else ())
    else:
        run, winners, scores = _followed(report, search), None, ()
        report = run.report
    _standing(verdict, run, is_layout)
    verdict.end_unchecked = report.end_is_open or None
    if scores and not verdict.scores:
        verdict.scores = dict(zip(log.players, scores, strict=True))
    if winners is not None:
        verdict.scores, verdict.finished = {}, True
        verdict.winners = [name for seat, name in enumerate(log.players) if seat in winners]
    retrace = None
    if report.faults and not is_layout:
        from cardlaw.referee.adjustment import adjustment
        from cardlaw.referee.fault_pictures import picture_faults
        from cardlaw.referee.retrace import Retrace

        retrace = Retrace(run, Search(Budget(settings.budget), search.answers))
        picture_faults(run)
        verdict.adjusted = adjustment(run, retrace.search)
    _findings(verdict, run)
    if settings.pad and verdict.verdict == "legal":
        from cardlaw.referee.pads.against_table import match_pad

        match_pad(verdict, opened, settings)
    elif verdict.verdict == "illegal" and settings.remedies:
        from cardlaw.referee.retrials import add_remedies

        add_remedies(verdict, report, retrace, record, header, settings, _judge_one)
    elif verdict.verdict == "legal" and settings.witness and not is_layout:
        _bear_out(verdict, run, search)


def _followed(report: Report, search: Search) -> Run:
    """Its report is another, if the log is read with some lines joined or with the totals that it implies."""
    notes = report.notes[:]

    def followed_instead(other: Report) -> Run:
        other.notes = [*dict.fromkeys((*notes, *other.log.notes))]
        return _followed_as_it_is(other, search)

    run = _followed_as_it_is(report, search)
    for _ in range(MOST_JOINS) if report.faults else ():
        from cardlaw.referee.split_draws import with_draw_joined

        if (joined := with_draw_joined(run.report, search)) is None:
            break
        run = followed_instead(joined)
    if run.report.totals_on_trust:
        from cardlaw.referee.implied_totals import with_implied_totals

        if told := with_implied_totals(run, search):
            run = followed_instead(told)
    return run


def _followed_as_it_is(report: Report, search: Search) -> Run:
    log = report.log
    if log.layout:
        from cardlaw.referee import position_allowances

        position_allowances.before_any_run(report, log.layout, search)
    run = follow_log(report, search)
    if report.faults and report.rules.declared.has_own_files:
        from cardlaw.referee.meant_moves import ask_about_meant_moves

        ask_about_meant_moves(run, search)
    if log.leaps or report.leaps or log.supplied:
        from cardlaw.referee.supplied import ask_rather_than_accuse

        ask_rather_than_accuse(run, search)
    if log.layout:
        position_allowances.after_all_runs(run, report.log.layout or log.layout, search)
    return run


def _standing(verdict: Verdict, run: Run, is_layout: bool) -> None:
    report, s = run.report, run.s
    has_scores = report.log.named and not (is_layout and (verdict.points is not None or run.books.unknown_totals))
    if report.reading and report.reading.result_is_open:
        report.note(say(report.lang, "result-is-open"))
        return
    if report.supposal and report.supposal.result_is_open:
        report.note(say(report.lang, "scores-hang"))
        return
    if s.trail.unscored or report.hangs_on_position:
        return
    verdict.scores = scores_by_name(s, report.words) if has_scores else {}
    verdict.finished = s.flow.over and report.log.named
    if verdict.table:
        zones = [zone for zone in verdict.table.zones if zone.cards]
        verdict.table = replace(
            verdict.table,
            zones=zones if report.log.named else [replace(zone, owner=None) for zone in zones],
            scores=verdict.scores,
            values={},
            due=[],
        )
    try:
        if has_scores and not run.books.unknown_totals:
            verdict.winners = [report.log.players[seat] for seat in s.winners()]
            if not verdict.scores and not run.tally.stopped:
                s.scores()  # to learn why they cannot be told
    except (Unseen, RuleFailure) as error:
        report.cannot_tell(s.trail.line, error)


def _findings(verdict: Verdict, run: Run) -> None:
    report, log = run.report, run.report.log
    verdict.verdict = "illegal" if report.faults else "undetermined" if report.doubts else "legal"
    verdict.notes = report.notes
    if report.faults:
        verdict.notes += [report.placed(each.line, each.message) for each in report.doubts]
    for fault in sorted(report.faults or report.doubts, key=_LINE):
        fault.quote = log.quote(fault.line) or None
        fault.entry = fault.line if log.counts_moves and fault.line > 0 else None
        fault.line = log.file_line(fault.line)
        fault.related = sorted({*map(log.file_line, fault.related)} - {fault.line})
        verdict.faults.append(fault)
    if run.tally.checked_to is not None:
        verdict.checked_to = log.file_line(run.tally.checked_to)


def _bear_out(verdict: Verdict, run: Run, search: Search) -> None:
    from cardlaw.referee.witness import witness

    report = run.report
    try:
        shuffle = search.shuffle(run.s.trail.ledger)
    except OutOfBudget:
        verdict.notes.append(say(report.lang, "no-witness"))
        return
    except SolverFailure as failure:
        verdict.notes.append(say(report.lang, "no-witness-from-solver", cause=failure))
        return
    assert shuffle is not None
    verdict.witness = witness(report.afresh(), shuffle)
