"""Sets a run going, at the deal or at a position that was typed in."""

from __future__ import annotations

from functools import partial

from cardlaw.engine.chance import Chance
from cardlaw.engine.first_deal import dealt_unseen
from cardlaw.engine.guesses import Guesses
from cardlaw.engine.position import Position, new_position
from cardlaw.model.budget import Budget
from cardlaw.model.events import DRAWS, GAP, MOVE, NOBODY, SCORES, TAKES_BACK, TOTAL, Event, Log
from cardlaw.referee.accounts import Books
from cardlaw.referee.asides import aside
from cardlaw.referee.claims import check_points, check_total
from cardlaw.referee.drift import Drift
from cardlaw.referee.implied_moves import supply
from cardlaw.referee.recovery import unexpected
from cardlaw.referee.report import Report, Supposal
from cardlaw.referee.run import Handlers, Run
from cardlaw.referee.taking_back import standing
from cardlaw.referee.tally import Tally
from cardlaw.ruleset.ruleset import Terms
from cardlaw.unseen.search import Search

_HANDLERS = Handlers(aside, unexpected, supply, check_points, check_total)


def new_run(report: Report, events: list[Event], first: int, explains: bool) -> Run:
    log = report.log
    s = new_position(report.rules, len(log.players), first, Chance(top=log.deck))
    s.trail.line = log.layout.line if log.layout else log.first_line
    return _run_from(s, report, events, explains)


def _run_from(s: Position, report: Report, events: list[Event], explains: bool) -> Run:
    return Run(s, events, report, _HANDLERS, explains, Tally(), Books.opened(s.count), Drift())


def start(report: Report, *, explains: bool = True, search: Search | None = None, terms: Terms | None = None) -> Run:
    """A run that waits for the log's first move. `terms` stand in for those of the rules."""
    if report.log.layout and report.rules.declared.flow.supposes and report.supposal is None:
        from cardlaw.referee.supposing import best_supposal

        search = search or Search(Budget())
        report.supposal = best_supposal(partial(_supposing, report, search), search, only_if_legal=not explains)
    if not report.rules.declared.flow.branches:
        return _start(report, explains, None, terms)
    if report.reading is None:
        from cardlaw.referee.branching import best_reading

        report.reading = best_reading(partial(_trial, report), search or Search(Budget()))
    return _start(report, explains, Guesses(report.reading.answers), terms)


def _supposing(report: Report, search: Search, answers: tuple[int, ...]) -> Run:
    scratch = report.afresh()
    scratch.supposal = Supposal(answers)
    run = start(scratch, explains=False, search=search)
    run.tally.stop_at_first_slip()
    return run


def _trial(report: Report, guesses: Guesses) -> Run:
    run = _start(report.afresh(), False, guesses, None)
    run.tally.stop_at_first_slip()
    return run


def _start(report: Report, explains: bool, guesses: Guesses | None, terms: Terms | None) -> Run:
    log = report.log
    kinds = {event.said.kind for event in log.events}
    events = report.filled or (standing(report) if TAKES_BACK in kinds else log.events)
    is_usual = not (log.layout or log.deck or guesses) and terms is None
    dealt = dealt_unseen(report.rules, len(log.players), log.first, log.first_line) if is_usual else None
    run = _run_from(dealt, report, events, explains) if dealt else new_run(report, events, _first_seat(log), explains)
    run.s.terms = run.s.terms if terms is None else terms
    run.books.has_claims = SCORES in kinds or TOTAL in kinds
    run.s.cards.draws.keeps_earlier = DRAWS in kinds
    run.s.trail.guesses = guesses
    if log.layout:
        from cardlaw.referee.laying_out import begin_at  # most logs begin at the deal

        begin_at(run, log.layout)
    elif not dealt:
        run.attempt(run.s.begin)
    return run


def _first_seat(log: Log) -> int:
    movers = (seat for _, seat, said in log.events if said.kind in (MOVE, GAP) and seat != NOBODY)
    return next(movers, log.first) if log.layout and not log.names_starter else log.first
