"""Matches the cards of a `draws` to the draws that they can be, where a player has drawn more than once."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise, takewhile

from cardlaw.engine.draws import Draw
from cardlaw.engine.showing import show_draw, show_earlier_draw
from cardlaw.language.runtime.lists import without
from cardlaw.model.events import DRAWS, MOVE, Event
from cardlaw.model.speech import say
from cardlaw.model.unknown import Unknown, named_among
from cardlaw.referee.run import Run

LOOK_AROUND = 40  # events

Told = Sequence[int | Unknown]


def lacking(draws: Sequence[Draw], cards: Told) -> int:
    """How many more cards it would take for these draws to have had those."""
    known, unseen = [card for draw in draws for card in draw.known], sum(draw.unseen for draw in draws)
    return max(len(without(named_among(cards), known)) - unseen, len(cards) - len(known) - unseen, 0)


def recent_draws(run: Run, at: int) -> list[Draw]:
    """Oldest first: those since the turn before the latest draw, of the player who speaks at this index."""
    seat, moves = run.events[at].seat, run.s.rules.declared.moves
    draws = _in_play(run, seat)
    if len(draws) < 2:
        return draws
    made = [each for each in run.events[max(at - LOOK_AROUND, 0) : at] if each.said.kind == MOVE]
    turns_over = [
        own.line
        for own, following in pairwise(made)
        if own.seat == seat != following.seat and own.line < draws[-1].line
        # A variant may have several players draw by turns before any plays on.
        if not (moves[own.said.name].is_a_draw and run.s.rules.declared.has_own_files)
    ]
    since = max(turns_over, default=made[0].line - 1 if made else 0)
    return [*(draw for draw in draws[:-1] if draw.line > since), draws[-1]]


def _in_play(run: Run, seat: int) -> list[Draw]:
    """The latest draw, and before it those that are no part of the deal."""
    draws = run.s.cards.draws
    if (latest := draws.latest(seat)) is None:
        return []
    first = next((line for line, _, said in run.events if said.kind in (MOVE, DRAWS)), 0)
    return [*(draw for draw in draws.before_latest(seat) if draw.line >= first), latest]


def told_before(run: Run, at: int) -> list[int | Unknown]:
    """The cards of the same player's `draws` just before this one."""
    return _told_in(run.events[max(at - LOOK_AROUND, 0) : at][::-1], run.events[at].seat)


def told_after(run: Run, at: int) -> list[int | Unknown]:
    return _told_in(run.events[at + 1 : at + LOOK_AROUND], run.events[at].seat)


def _told_in(events: Sequence[Event], seat: int) -> list[int | Unknown]:
    asides = takewhile(lambda each: each.said.kind != MOVE, events)
    return [card for _, speaker, said in asides if speaker == seat and said.kind == DRAWS for card in said.args[0]]


def tell_draw(run: Run, event: Event) -> None:
    (line, seat, said), cards = event, run.s.cards
    told: Told = said.args[0]
    latest = cards.draws.latest(seat)
    if latest is None or not cards.draws.earlier[seat]:
        show_draw(cards, seat, told)
        return
    at = next(at for at in range(min(run.index, len(run.events) - 1), -1, -1) if run.events[at] is event or not at)
    draws, ahead = recent_draws(run, at), run.events[at + 1 : at + LOOK_AROUND]
    if len(draws) > 1 and not lacking(draws, told):
        _share_out(run, seat, draws, told, ahead)
    elif lacking([latest], told) and _may_be_older(run, at, told):
        run.doubt(line, say(run.report.lang, "which-draw", player=run.report.words.player(seat)))
    else:
        show_draw(cards, seat, told)


def _share_out(run: Run, seat: int, draws: list[Draw], told: Told, ahead: list[Event]) -> None:
    """In the order in which they are told, except that a card which is played next may well be the last one drawn."""
    known, to_come = [card for draw in draws for card in draw.known], _told_in(ahead, seat)
    room = sum(draw.unseen for draw in draws)
    new = [*without(named_among(told), known)]
    later = [*without(named_among(to_come), [*known, *new])][: room - len(new)]
    following = next((said.args for _, mover, said in ahead if said.kind == MOVE and mover == seat), ())
    in_order = sorted([*new, *later], key=lambda card: card in following)
    places = [draw for draw in draws for _ in range(draw.unseen)][room - len(in_order) :]
    for draw, card in zip(places, in_order, strict=True):
        if card in new:
            new.remove(card)
            if draw is not draws[-1]:
                show_earlier_draw(run.s.cards, seat, draw.number, card)
            elif latest := run.s.cards.draws.latest(seat):
                show_draw(run.s.cards, seat, (*latest.known, card))


def _may_be_older(run: Run, at: int, told: Told) -> bool:
    """Under a house rule there is no saying which draws belong together, unless the cards are on a move's own line."""
    line, seat, _ = run.events[at]
    is_with_a_move = at > 0 and run.events[at - 1].line == line
    return run.s.rules.declared.has_own_files and not is_with_a_move and not lacking(_in_play(run, seat), told)
