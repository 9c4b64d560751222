"""Rules on a layout that stands alone: what it is worth, and whether it could exist."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cardlaw.engine.from_layout import assume
from cardlaw.engine.grid.tiling import piece
from cardlaw.engine.position import Position
from cardlaw.language.runtime.flow import Block
from cardlaw.language.runtime.grids import Grid
from cardlaw.language.types import CARD, PLACE
from cardlaw.model.errors import RuleFailure
from cardlaw.model.events import MOVE, NOBODY, SCORES, WINNER, Event, Layout, Said
from cardlaw.model.speech import listing, say
from cardlaw.model.unknown import Unknown, Unseen
from cardlaw.referee import explanations
from cardlaw.referee.laying_out import take_up, with_stand_ins
from cardlaw.referee.left_open import follow_in_each_case
from cardlaw.referee.pictured_cards import settle_picture
from cardlaw.referee.report import Report, Thing
from cardlaw.referee.run import Run
from cardlaw.referee.start_position import new_run
from cardlaw.referee.unseen_cards import settle
from cardlaw.referee.untold_in_layouts import (
    ends_by_own_step,
    has_own_logic,
    possible_holders,
    stand_ins,
    with_unlisted_cards,
)
from cardlaw.ruleset.declaration import Declaration, Move
from cardlaw.ruleset.shipped import is_shipped
from cardlaw.unseen.search import Search

_LAYING = ([CARD, PLACE], [PLACE, CARD])


class Worth(NamedTuple):
    points: int | None = None
    working: str | None = None
    lit: tuple[Thing, ...] = ()
    winners: tuple[int, ...] | None = None  # of a layout that compares the players' cards
    scores: tuple[int, ...] = ()  # of a layout that is scored as a deal
    is_plain: bool = False  # a house rule may make the points others in play


class _Outcome(NamedTuple):
    points: int | None
    broken: frozenset[str]  # the rules


def score_layout(report: Report, search: Search, *, explains: bool = True) -> tuple[Run, Worth]:
    layout = report.log.layout
    assert layout
    if not (explains and layout.marked and report.rules.declared.open_variables):
        return _scored(report, layout, search, explains)
    worths = []

    def follow(case: Report, search: Search) -> Run:
        run, worth = _scored(case, layout, search, explains)
        worths.append(worth)
        return run

    run = follow_in_each_case(report, layout, search, follow)
    return run, Worth() if report.hangs_on_position else worths[-1]


def _scored(report: Report, layout: Layout, search: Search, explains: bool) -> tuple[Run, Worth]:
    run = new_run(report, [], report.log.first, explains)
    rest = {cell: face for cell, face in layout.grid.items() if cell not in layout.marked}
    worth = [Worth()]

    def work() -> None:
        if layout.marked:
            take_up(run, with_stand_ins(run, layout), rest, playing=True)
            worth.append(_marked_card(run, layout))
            return
        take_up(run, replace(layout, values=[*layout.values, *stand_ins(report, layout)]), rest, playing=False)
        assume(run.s, but=report.rules.declared.open_variables)
        worth.append(_as_it_lies(run, layout))

    run.attempt(work)
    _check_claims(run, worth[-1])
    settle(run, search)
    settle_picture(run, rest, layout.line, search)
    if explains and layout.marked and _depends_on_the_mover(run, layout, rest, worth[-1].points):
        run.ask_instead(layout.line, say(report.lang, "worth-needs-mover", file=report.rules.declared.sources[-1].name))
        return run, Worth()
    if explains and layout.marked and not report.log.named and _depends_on_players(report, rest, worth[-1].points):
        report.note(say(report.lang, "players-assumed", count=run.s.count))
    return run, worth[-1]


def _check_claims(run: Run, worth: Worth) -> None:
    """What the cards are said to be worth, or who is said to win with them."""
    report, words = run.report, run.report.words
    for line, seat, said in report.log.events:
        claimed = said.args[0]
        if said.kind == SCORES and worth.is_plain and worth.points != claimed:
            run.tally.unsure = True
            report.doubt(line, say(report.lang, "may-include-house-rule", true=worth.points, claimed=claimed))
        elif said.kind == SCORES and worth.points not in (None, claimed):
            run.slip(line, "claim")
            report.fault(line, seat, "claim", say(report.lang, "wrong-worth", true=worth.points, claimed=claimed))
        elif said.kind == WINNER and worth.winners is not None and {*claimed} != {*worth.winners}:
            run.slip(line, "claim")
            true, named = (listing(map(words.player, seats), report.lang) for seats in (worth.winners, claimed))
            report.fault(line, NOBODY, "claim", say(report.lang, "wrong-best-hand", true=true, claimed=named))


def _depends_on_players(report: Report, rest: Grid, points: int | None) -> bool:
    """Whether the marked card scores otherwise at a table of another size. In no shipped game does it."""
    log, rules = report.log, report.rules
    if points is None or log.layout is None or is_shipped(rules.declared.sources[-1]):
        return False
    for count in (count for count in rules.players if count != len(log.players)):
        seated = replace(log, players=tuple(map(str, range(count))))
        other = _outcome(Report(rules.seating(count), seated, report.lang), log.layout, rest)
        if other and other.points != points and not other.broken:
            return True
    return False


def _depends_on_the_mover(run: Run, layout: Layout, rest: Grid, points: int | None) -> bool:
    """Whether the marked card is ruled on otherwise for another player, where nobody is said to have laid it."""
    report, log = run.report, run.report.log
    if points is None or not log.named or log.names_turn or not has_own_logic(report.rules.declared):
        return False
    own_faults = (fault for fault in report.faults if fault.rule in report.rules.declared.house_rules)
    first = re.compile(rf"(?<!\w){re.escape(report.words.player(log.first))}(?!\w)")
    if any(first.search(fault.message) for fault in own_faults):
        return True  # it would be blamed on whoever is listed first
    outcomes = set()
    for seat in run.s.seats:
        other = report.afresh()
        other.log = replace(log, first=seat)
        outcomes.add(_outcome(other, layout, rest))
    return len(outcomes - {None}) > 1


def _outcome(report: Report, layout: Layout, rest: Grid) -> _Outcome | None:
    with suppress(Unseen, RuleFailure):
        run = new_run(report, [], report.log.first, False)
        take_up(run, with_stand_ins(run, layout), rest, playing=True)
        points = _marked_card(run, layout).points
        broken = frozenset(slip.rule for slip in run.tally.slips)
        return None if "card-unavailable" in broken else _Outcome(points, broken)  # then the card was not this player's
    return None


def laying_move(declared: Declaration, names: tuple[str, ...]) -> Move | None:
    """Among these moves, the one that puts a card on the grid."""
    moves = (declared.moves[name] for name in names)
    return next((move for move in moves if [blank.type for blank in move.blanks] in _LAYING), None)


def _marked_card(run: Run, layout: Layout) -> Worth:
    s, report = run.s, run.report
    line = layout.grid_lines[layout.marked[0][1]]
    run.settle_optional(None)
    move = laying_move(s.rules.declared, s.asked.request.moves) if s.asked else None
    laid = piece(s.rules.declared, layout.grid, layout.marked)
    if not (s.asked and move and laid) or len(s.cards.grid) + len(layout.marked) != len(layout.grid):
        if run.slip(line, "game-over"):
            report.fault(line, NOBODY, "game-over", say(report.lang, "table-is-full"), lit=layout.marked)
        s.cards.grid = layout.grid
        return Worth(0)
    seat = s.asked.seats[0]
    args = tuple(laid[0] if blank.type == CARD else laid[1] for blank in move.blanks)
    before, working = run.running(s.actor(seat)), explanations.working(report, s, seat, move, args)
    lit, actor = explanations.lights(s, seat, move, args), s.actor(seat)
    run.events = [Event(line, seat, Said(MOVE, move.name, args))]
    run.make(line, seat, move, args)
    s.cards.grid = layout.grid  # the move may have ended the game and cleared the table
    points = (run.running(actor) or 0) - (before or 0)
    spoilt = seat != NOBODY and run.books.latest[seat].faulty
    return Worth(points, f"{working} = {points}" if working and not spoilt else None, () if spoilt else tuple(lit))


def _as_it_lies(run: Run, layout: Layout) -> Worth:
    s, report, declared = run.s, run.report, run.s.rules.declared
    spec, seat = declared.layout, report.log.first
    if layout.grid:
        example = f"{report.words.card(next(iter(layout.grid.values())))}*"
        report.note(explanations.sentence(report, s, spec.remark, seat).text)
        report.note(say(report.lang, "how-to-mark", example=example))
    if spec.points is not None and (holders := possible_holders(s, layout, seat)):
        return _counted(run, layout, spec.points, holders)
    if spec.winners is not None and report.log.named and (spec.shows is None or s.evaluate(spec.shows, seat)):
        return _compared(run, s.evaluate(spec.winners, seat))
    if each := _each_alone(run, layout):
        _note_plain_worth(report)
        return Worth(working=each)
    if (spec.points is not None or spec.winners is not None) and layout.zones:
        run.tally.unsure = True
        report.doubt(
            layout.line, explanations.sentence(report, s, spec.remark, seat).text or say(report.lang, "no-points")
        )
    if not report.log.named:
        return Worth()
    try:
        s.flow.over = s.has_ended()
    except Unseen as unseen:
        if unseen.name in declared.open_variables:
            report.note(f"{say(report.lang, 'end-untold')} {report.needs(unseen)}")
            report.end_is_open = True
    if not s.flow.over and ends_by_own_step(declared):
        report.note(say(report.lang, "end-untold"))
        report.end_is_open = True
    if spec.do is not None:
        return _as_a_deal(run, spec.do)
    if declared.document.get("layout", {}).get("do") and layout.zones:
        report.note(say(report.lang, "scoring-asks-a-move"))
    if declared.flow.keeps_totals or spec.points is not None or spec.winners is not None:
        return Worth()
    return Worth(working=_each_working(run, s.scores()))


def _counted(run: Run, layout: Layout, worth: Block, holders: list[int]) -> Worth:
    s, report, declared = run.s.copy(), run.report, run.s.rules.declared
    for seat in run.books.unknown_totals if has_own_logic(declared) else ():
        s.values[seat] = Unknown("total")
    try:
        points, *others = {s.evaluate(worth, seat) for seat in holders}
    except Unseen as unseen:
        if unseen.name != "total" or report.log.named:
            raise
        run.doubt(layout.line, say(report.lang, "worth-needs-totals", file=declared.sources[-1].name))
        return Worth()
    if others:
        run.doubt(layout.line, say(report.lang, "worth-needs-owner", file=declared.sources[-1].name))
        return Worth()
    working = explanations.sentence(report, s, declared.layout.working, holders[0]).text
    _note_plain_worth(report)
    return Worth(points, working or None, is_plain=points is not None and bool(declared.layout.leaves_out))


def _note_plain_worth(report: Report) -> None:
    if parts := report.rules.declared.layout.leaves_out:
        report.note(say(report.lang, "plain-worth", name=report.rules.name, parts=", ".join(parts)))


def _each_alone(run: Run, layout: Layout) -> str | None:
    """Where a layout counts one player's cards, several players' are counted one after the other."""
    report, spec = run.report, run.s.rules.declared.layout
    seats = sorted({line.seat for line in layout.zones} - {NOBODY})
    if spec.points is None or spec.shows is None or len(seats) < 2 or report.log.events:
        return None
    lines = []
    for seat in seats:
        s = run.s.copy()
        for number, zone in enumerate(s.cards.plan):
            if zone.seat not in (NOBODY, seat):
                s.cards.known[number] = ()
        if not explanations.holds(s, spec.shows, seat):
            return None
        working = explanations.sentence(report, s, spec.working, seat).text
        points = f" = {s.evaluate(spec.points, seat)}"
        lines.append(f"{report.words.player(seat)}: {working.removesuffix(points)}{points}")
    return "\n".join(lines)


def _as_a_deal(run: Run, scoring: Block) -> Worth:
    """The game's own scoring runs on a copy, so that a variant's counts here as it does in play."""
    s, report, spec = run.s.copy(), run.report, run.s.rules.declared.layout
    if spec.shows is not None and not explanations.holds(s, spec.shows, report.log.first):
        report.note(explanations.sentence(report, s, spec.remark, report.log.first).text)
        return Worth()
    for seat in s.seats:
        s.trail.set_earlier_total(seat, Unknown("total") if seat in run.books.unknown_totals else s.values[seat])
        s.values[seat] = 0
    try:
        points = _points(s.copy(), scoring, report.log.first)
        others = ((name, _points(each, scoring, report.log.first)) for name, each in with_unlisted_cards(s))
        partial = next((name for name, other in others if other != points), None)
    except Unseen as unseen:
        if unseen.name:
            report.hangs_on_position = not run.books.unknown_totals  # or the totals would pass for the scores
            run.cannot_tell(s.trail.line, unseen)
            return Worth()
        report.note(explanations.sentence(report, run.s, spec.remark, report.log.first).text)
        return Worth()
    if partial:
        report.hangs_on_position = not run.books.unknown_totals
        own = s.rules.declared.sources[-1].name
        run.doubt(s.trail.line, say(report.lang, "scores-need-untold", file=own, name=partial))
        return Worth()
    return Worth(working=_each_working(run, points), scores=points)


def _points(s: Position, scoring: Block, seat: int) -> tuple[int, ...]:
    s.interject(scoring, seat, ())
    if s.trail.unscored:
        raise s.trail.unscored
    return tuple(s.values[: s.count])


def _each_working(run: Run, scores: Sequence[int | None]) -> str:
    s, report = run.s, run.report
    sums = [explanations.sentence(report, s, s.rules.declared.layout.working, seat).text for seat in s.seats]
    return "\n".join(
        f"{name}: {text} = {score}" if text else f"{name}: {score}"
        for name, text, score in zip(report.log.players, sums, scores, strict=True)
    )


def _compared(run: Run, winners: tuple[int, ...]) -> Worth:
    s, report = run.s, run.report
    texts = [explanations.sentence(report, s, s.rules.declared.layout.working, seat).text for seat in s.seats]
    lines = [f"{name}: {text}" for name, text in zip(report.log.players, texts, strict=True) if text]
    return Worth(working="\n".join(lines) or None, winners=winners)
