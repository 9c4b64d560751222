"""What a log says between its moves: which of that applies now, and which waits for the move under way."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from cardlaw.engine.position import Position
from cardlaw.engine.showing import show
from cardlaw.model.events import DRAWS, GAP, HAS, HOLDS, MOVE, SCORES, TOTAL, WINNER, Event
from cardlaw.model.speech import say
from cardlaw.referee import claims, gaps
from cardlaw.referee.implied_moves import supply_before_draw, supply_the_draw
from cardlaw.referee.run import MOST_WAITING, Run
from cardlaw.referee.table_claims import check_cards
from cardlaw.referee.told_draws import lacking, recent_draws, tell_draw

LOOK_AHEAD = 200


def aside(run: Run, event: Event) -> None:
    line, seat, said = event
    s, kind, args = run.s, said.kind, said.args
    if kind is GAP:
        gaps.cross(run, event)
        return
    asked = s.flow.asked
    if asked and asked.request.implied and kind in (HOLDS, DRAWS) and supply_before_draw(run, event):
        return
    if kind is DRAWS and asked and (seat in asked.seats or asked.request.optional) and supply_the_draw(run, event):
        return
    may_wait = kind is DRAWS or (asked and asked.request.optional)
    if may_wait and len(run.waiting) < MOST_WAITING and _must_wait(run, event):
        run.waiting += (event,)
        return
    s.trail.line = line
    if kind is SCORES:
        claims.check_points(run, line, seat, args[0])
    elif kind is TOTAL:
        claims.check_total(run, line, seat, args[0])
    elif kind is HOLDS:
        run.report.telling.add(line)
        _holds(run, line, seat, args[0])
    elif kind is DRAWS:
        run.report.telling.add(line)
        tell_draw(run, event)
    elif kind is HAS:
        check_cards(run, event)
    elif kind is WINNER:
        claims.check_winners(run, line, sorted({*args[0]}))
    else:
        claims.check_declared(run, event)
    if s.trail.missing:
        run.report_missing(line, seat)


def _holds(run: Run, line: int, seat: int, cards: Sequence[int]) -> None:
    places = run.s.cards.equipment.hands[seat]
    if len(places) > 1 and len(cards) < sum(map(run.s.cards.size, places)):
        run.doubt(line, say(run.report.lang, "needs-every-place"))
    else:
        show(run.s.cards, places, cards)


def _must_wait(run: Run, event: Event) -> bool:
    s, (line, seat, said), ahead = run.s, event, run.events[run.index : run.index + LOOK_AHEAD]
    if said.kind is DRAWS and s.optional and _is_just_drawn(run, event):
        return False
    if said.kind is HOLDS and s.optional and _may_draw_next(s, ahead):
        return False
    if s.optional and any(map(gaps.is_open_mark, takewhile(_is_no_move, ahead))):
        return True  # the move that is missing may be the optional one
    if s.optional:
        upcoming = next(_moves(ahead), None)
        run.settle_optional(upcoming)
        if s.optional and upcoming:
            _, mover, _ = upcoming
            hand = sum(map(s.cards.size, s.cards.equipment.hands[max(seat, 0)]))
            too_early = said.kind is DRAWS or (said.kind is HOLDS and len(said.args[0]) > hand)
            if seat != mover or too_early:
                return True
    if said.kind is not DRAWS or not s.flow.stack:
        return False
    # In mid-turn, a player who has moved since they last drew must mean the draw that is still to come.
    draw, recent = s.cards.draws.latest(seat), run.events[max(run.index - LOOK_AHEAD, 0) : run.index]
    moved = next((at for at, speaker, _ in _moves(reversed(recent)) if speaker == seat), None)
    return moved is not None and moved <= line and (draw is None or draw.line < moved)


def _is_just_drawn(run: Run, event: Event) -> bool:
    """Whether the latest move is this player's, and drew cards that these can be."""
    at = run.index - 1
    moved = next(_moves(reversed(run.events[max(at - LOOK_AHEAD, 0) : at])), None)
    if run.events[at] is not event or moved is None or moved.seat != event.seat:
        return False
    draws = recent_draws(run, at)
    return bool(draws) and draws[-1].line == moved.line and not lacking(draws, event.said.args[0])


def _may_draw_next(s: Position, ahead: list[Event]) -> bool:
    """Whether a `draws` before the next move may stand for the move that is on offer."""
    draws = [name for name, move in s.rules.declared.moves.items() if move.is_a_draw]
    drawers = (seat for _, seat, said in takewhile(_is_no_move, ahead) if said.kind is DRAWS)
    return any(s.expects(seat, name) for seat in drawers for name in draws)


def _is_no_move(event: Event) -> bool:
    return event.said.kind is not MOVE


def _moves(log: Iterable[Event]) -> Iterator[Event]:
    return (event for event in log if event.said.kind is MOVE)
