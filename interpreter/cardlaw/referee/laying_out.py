"""Puts a run at a position that was typed in, and says what is wrong with that."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from cardlaw.engine.from_layout import Opening, lay_out, pooled_with
from cardlaw.engine.suppositions import Suppositions
from cardlaw.language.runtime.findings import Broken, Held, Untold
from cardlaw.language.runtime.grids import Grid
from cardlaw.model.errors import Doubt, Unreadable
from cardlaw.model.events import MOVE, NOBODY, Layout, ValueLine
from cardlaw.model.speech import say
from cardlaw.model.unknown import Unseen
from cardlaw.referee import explanations
from cardlaw.referee.accounts import Latest
from cardlaw.referee.claims import check_total
from cardlaw.referee.mid_deal import find_place
from cardlaw.referee.report import Report
from cardlaw.referee.run import Run

MOST_BREACHES = 10


def begin_at(run: Run, told: Layout) -> None:
    layout, supposal = with_stand_ins(run, told), run.report.supposal
    run.s.trail.suppositions = Suppositions(supposal.answers if supposal else ())
    run.attempt(lambda: take_up(run, layout, layout.grid, playing=True))
    if not run.tally.stopped:
        find_place(run, layout)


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
        for seat in s.seats if run.books.has_claims else ():  # what lies there already is no gain of the next line
            run.books.latest[seat] = Latest(0, run.running(seat), claimed=0)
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
            label, place = report.variable(name), report.words.value(variable.store.type, value)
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
