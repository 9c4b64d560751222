"""Sets a run going, at the deal or at a position that was typed in."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from operator import attrgetter

from cardlaw.engine.chance import Chance
from cardlaw.engine.first_deal import dealt_unseen
from cardlaw.engine.from_layout import Opening, lay_out, pooled_with
from cardlaw.engine.guesses import Guesses
from cardlaw.engine.position import Position, new_position
from cardlaw.engine.suppositions import Suppositions
from cardlaw.language.runtime.findings import Broken, Held, Untold
from cardlaw.language.runtime.grids import Grid
from cardlaw.model.budget import Budget
from cardlaw.model.errors import Doubt, Unreadable
from cardlaw.model.events import DRAWS, GAP, MOVE, NOBODY, SCORES, TAKES_BACK, TOTAL, Event, Layout, Log, ValueLine
from cardlaw.model.speech import say
from cardlaw.model.unknown import Unseen
from cardlaw.referee import explanations
from cardlaw.referee.accounts import Books, Latest
from cardlaw.referee.asides import aside
from cardlaw.referee.claims import check_points, check_total
from cardlaw.referee.drift import Drift
from cardlaw.referee.implied_moves import supply
from cardlaw.referee.mid_deal import find_place
from cardlaw.referee.recovery import unexpected
from cardlaw.referee.report import Report, Supposal
from cardlaw.referee.run import Handlers, Run
from cardlaw.referee.taking_back import standing
from cardlaw.referee.tally import Tally
from cardlaw.ruleset.declaration import spoken
from cardlaw.ruleset.ruleset import Terms
from cardlaw.unseen.search import Search

MOST_BREACHES = 10
_KIND = attrgetter("said.kind")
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
    kinds = {*map(_KIND, log.events)}
    events = report.filled or (standing(report) if TAKES_BACK in kinds else log.events)
    is_usual = not (log.layout or log.deck or guesses) and terms is None
    dealt = dealt_unseen(report.rules, len(log.players), log.first, log.first_line) if is_usual else None
    run = _run_from(dealt, report, events, explains) if dealt else new_run(report, events, _first_seat(log), explains)
    run.s.terms = run.s.terms if terms is None else terms
    run.books.has_claims = SCORES in kinds or TOTAL in kinds
    run.s.cards.draws.keeps_earlier = DRAWS in kinds
    run.s.trail.guesses = guesses
    if log.layout:
        layout = with_stand_ins(run, log.layout)
        run.s.trail.suppositions = Suppositions(report.supposal.answers if report.supposal else ())
        run.attempt(lambda: take_up(run, layout, layout.grid, playing=True))
        if not run.tally.stopped:
            find_place(run, layout)
    elif not dealt:
        run.attempt(run.s.begin)
    return run


def _first_seat(log: Log) -> int:
    movers = (seat for _, seat, said in log.events if said.kind in (MOVE, GAP) and seat != NOBODY)
    return next(movers, log.first) if log.layout and not log.names_starter else log.first


def with_stand_ins(run: Run, layout: Layout) -> Layout:
    values = [*layout.values, *_empty_hands(run, layout)]
    for line in run.report.left_open:
        if line.variable == "total":
            run.s.trail.set_earlier_total(line.seat, line.value)
        else:
            values.append(line)
    return replace(layout, values=values)


def _empty_hands(run: Run, layout: Layout) -> Iterator[ValueLine]:
    """A hand that is listed may be part of a larger one, but 'none' is a count. Not so if its player then moves."""
    zones, given = run.s.rules.declared.zones, {(each.variable, each.seat) for each in layout.values}
    hands = [line for line in layout.zones if zones[line.zone].counted_by] if layout.told_in_full is None else []
    has_cards = {line.seat for line in hands if line.cards} | {event.seat for event in run.events}
    for line, zone, seat, _ in hands:
        if seat not in has_cards and (zones[zone].counted_by, seat) not in given:
            yield ValueLine(line, zones[zone].counted_by, seat, 0)


def _opening(run: Run) -> Opening | None:
    """A log that says whose turn it is gets held to that, whatever its first move."""
    moves = run.s.rules.declared.moves
    made = (Opening(seat, moves[said.name]) for _, seat, said in run.events if said.kind == MOVE)
    log, opening = run.report.log, next(made, None)
    if opening and log.names_turn:
        return opening if opening.seat == NOBODY else Opening(log.first, opening.move)
    return None if log.names_starter else opening


def take_up(run: Run, layout: Layout, grid: Grid, *, playing: bool) -> None:
    """Lay a position out, and report whatever makes it one that could not exist."""
    s, report, declared = run.s, run.report, run.s.rules.declared
    for zone_line, missing in lay_out(s, layout, grid, playing=playing, opening=_opening(run)):
        line, seat = (zone_line.line, zone_line.seat) if zone_line else (layout.line, NOBODY)
        if run.slip(line, "card-unavailable"):
            explanations.missing(report, s, line, seat, [], missing)
    s.trail.line = layout.line
    found = [each for each in s.evaluate(declared.layout.check, ()) if not isinstance(each, Held)]
    mistyped = [each for each in found if declared.checks[each.check].rule in declared.layout.asking]
    for breach in [each for each in mistyped if isinstance(each, Broken)]:
        if not run.tally.stopped:
            _ask_about(run, layout, breach)
    for finding in [each for each in found if each not in mistyped][:MOST_BREACHES]:
        if not isinstance(finding, Broken):
            run.cannot_tell(layout.line, finding.cause if isinstance(finding, Untold) else Unseen(finding.zone))
        elif not run.tally.stopped and run.slip(layout.line, declared.checks[finding.check].rule):
            explanations.layout_breach(report, s, layout.line, finding)
    if declared.flow.keeps_totals:
        _refuse_differing_totals(run, layout)
        run.books.unknown_totals = tuple(
            seat for seat in s.seats if layout.totals.keys().isdisjoint(pooled_with(s, seat))
        )
        for seat, total in layout.totals.items():
            for each in pooled_with(s, seat):
                run.books.latest[each] = Latest(0, total)  # points may come to a player who has yet to move
    else:
        for seat, total in layout.totals.items():
            check_total(run, layout.totals_line, seat, total)
    if run.explains:
        _note_empty_places(report, layout, grid)
    run.drift.derailed = bool(run.tally.slips)
    if playing:
        s.resume()


def _note_empty_places(report: Report, layout: Layout, grid: Grid) -> None:
    """A variable may mean a free place, but more often its cells were miscounted."""
    for line, name, _, value in layout.values:
        variable = report.rules.declared.variables[name]
        if variable.store.type.kind == "place" and isinstance(value, tuple) and not grid.keys() >= {*value}:
            label, place = spoken(variable.say, report.lang)[0], report.words.value(variable.store.type, value)
            report.note(report.placed(line, say(report.lang, "place-is-empty", name=label, place=place)))


def _ask_about(run: Run, layout: Layout, breach: Broken) -> None:
    """No play gives such a position, so it was meant otherwise, and no move is held against it."""
    report, declared = run.report, run.s.rules.declared
    check = declared.checks[breach.check]
    message, things = explanations.sentence(report, run.s, check.message, breach.item)
    if check.variables & declared.layout.set_by_own:
        report.note(f"{message} {say(report.lang, 'by-a-house-rule')}")
        return
    line = min(report.origins(things, []), default=layout.line)
    run.doubt(line, f"{say(report.lang, 'impossible-position')} {message}")
    report.hangs_on_position = True
    run.stop(layout.line)


def _refuse_differing_totals(run: Run, layout: Layout) -> None:
    """A total is the team's, so two of them cannot both be meant."""
    for seat in layout.totals:
        given = sorted(layout.totals.keys() & pooled_with(run.s, seat))
        if len({layout.totals[each] for each in given}) > 1:
            question = say(run.report.lang, "totals-differ", players=run.report.players(given))
            raise Unreadable(Doubt(layout.totals_line, question))
