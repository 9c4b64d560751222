"""Rules on a log."""

from __future__ import annotations

from contextlib import suppress

from cardlaw.model.errors import OutOfBudget, SolverFailure
from cardlaw.model.events import NO_FAULT, NOBODY, Leap
from cardlaw.model.speech import say
from cardlaw.referee import explanations
from cardlaw.referee.gaps import doubt_what_follows, is_followed_exactly
from cardlaw.referee.missing_start import allow_for_missing_start
from cardlaw.referee.report import Report
from cardlaw.referee.run import Run
from cardlaw.referee.start_position import start
from cardlaw.referee.unseen_cards import settle
from cardlaw.unseen.ledger import DUTIES, MOVE, TAKE
from cardlaw.unseen.search import Search


def follow_log(report: Report, search: Search, *, explains: bool = True) -> Run:
    """Without `explains`, it stops at the first fault."""
    if explains and report.log.layout and report.rules.declared.open_variables:
        from cardlaw.referee.left_open import follow_in_each_case

        return follow_in_each_case(report, report.log.layout, search, _follow)
    return _follow(report, search, explains=explains)


def _follow(report: Report, search: Search, *, explains: bool = True) -> Run:
    log = report.log
    run = start(report, explains=explains, search=search)
    if not explains:
        return follow_to_first_fault(run, search)
    if log.layout:
        from cardlaw.referee import position_allowances

        over = position_allowances.at_the_start(run, log.layout)
    notes = report.notes[:]
    run.tally.may_pause = True
    run.finish()
    if log.layout:
        position_allowances.at_the_end(run)
    if (strays := run.drift.strays) or run.tally.stopped:
        from cardlaw.referee.gap_filling import with_gaps_filled

        run = with_gaps_filled(run, notes, search)
    followed = run.tally.slips[:]
    _conclude(run, search)
    if report.faults:
        from cardlaw.referee.excuses import excused

        if other := excused(run, followed, notes, search):
            _conclude(run := other, search)
    if log.layout:
        position_allowances.after_each_run(run, log.layout, over, strays, search)
    _remark(run)
    allow_for_missing_start(run)
    return run


def _conclude(run: Run, search: Search) -> None:
    followed = run.report.faults[:]
    _settle(run, search)
    doubt_what_follows(run, followed)


def follow_to_first_fault(run: Run, search: Search) -> Run:
    run.tally.stop_at_first_slip()
    run.finish()
    if not run.tally.slips:
        _settle(run, search)
    return run


def _settle(run: Run, search: Search) -> None:
    if run.report.reading and not run.report.reading.is_complete:
        run.doubt(run.s.trail.line, say(run.report.lang, "branches-out-of-budget"))
    if is_followed_exactly(run):
        settle(run, search)
    else:
        _settle_up_to_the_gap(run, search)
    if layout := run.report.log.layout:
        from cardlaw.referee.pictured_cards import settle_picture

        settle_picture(run, layout.grid, layout.line, search)


def _settle_up_to_the_gap(run: Run, search: Search) -> None:
    gap, ledger = run.drift.gaps[0], run.s.trail.ledger
    settle(run, search, gap.entries)
    if len(ledger) == gap.entries:
        return
    unsettled = say(run.report.lang, "unsettled-after-a-gap", where=run.report.where(gap.line))
    if run.tally.slips:
        run.report.note(unsettled)
        return
    with suppress(OutOfBudget, SolverFailure):
        if search.possible(ledger):
            return
    run.doubt(gap.line, unsettled)


def _remark(run: Run) -> None:
    report, s = run.report, run.s
    if s.trail.unscored:
        report.note(f"{say(report.lang, 'unscored')} {report.needs(s.trail.unscored)}")
    elif run.books.unknown_totals:
        report.note(say(report.lang, "totals-unknown", players=report.players(run.books.unknown_totals)))
    if not (run.tally.slips or run.tally.unsure) and _rests_on_unseen(run):
        report.note(say(report.lang, "rests-on-unseen"))
    for remark in s.rules.declared.remarks if not run.tally.stopped else ():
        if explanations.holds(s, remark.when):
            report.note(text := explanations.sentence(report, s, remark.text).text)
            if remark.asks and report.log.readings:
                report.leaps.append(Leap(0, NO_FAULT, report.log.readings[-1].line, text))


def _rests_on_unseen(run: Run) -> bool:
    """Whether a move was made with, or said something of, a hand that was not fully told."""
    plan = run.s.cards.plan
    for entry in run.s.trail.ledger:
        if entry.verb in DUTIES:
            return True
        is_untold = entry.verb is MOVE or (entry.verb is TAKE and entry.line not in run.report.telling)
        if is_untold and entry.zone < len(plan) and plan[entry.zone].seat != NOBODY:  # a pile's layers have no plan
            if plan[entry.zone].holder == NOBODY and plan[entry.zone].in_order:
                continue  # cards that lie face down before a player are like a pile: nobody could have told them
            return True
    return False
