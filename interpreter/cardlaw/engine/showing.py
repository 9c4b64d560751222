"""Turns unseen cards face up where they lie, as when a log tells a hand or a draw."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from typing import TYPE_CHECKING

from cardlaw.engine import layers
from cardlaw.engine.draws import Draw
from cardlaw.engine.trail import Missing, Why
from cardlaw.engine.uncounted import make_room
from cardlaw.language.runtime.lists import without
from cardlaw.model.unknown import UNKNOWN, Unknown, named_among
from cardlaw.unseen.ledger import DREW, MOVE, TAKE, Entry

if TYPE_CHECKING:
    from cardlaw.engine.cards import Cards

_NO_DRAW = Draw(0, 0, (), 0, 0)


def show(cards: Cards, zones: range, shown: Sequence[int | Unknown]) -> None:
    """A zone holds at least these cards. In a zone with places, they are given place by place."""
    if cards.uncounted and zones:
        make_room(cards, zones[0], shown)
    size = sum(map(cards.size, zones))
    if len(shown) > size:
        cards.trail.missing.append(Missing(Why.TOO_MANY, UNKNOWN, zones[0] if zones else None, size=size))
    elif len(zones) == 1:
        show_in(cards, zones[0], shown)
    else:
        for zone, card in zip([zone for zone in zones if cards.size(zone)], shown, strict=False):
            show_in(cards, zone, [card])


def show_in(cards: Cards, zone: int, shown: Sequence[int | Unknown]) -> None:
    layers.mix(cards, zone)
    new = named_among(shown)
    if cards.known[zone]:
        new = without(new, cards.known[zone])
    if new and len(new) <= cards.unseen[zone] and cards.equipment.impossible.isdisjoint(new):
        _turn_up(cards, Entry(TAKE, cards.trail.line, zone, new))
        return
    faulty = cards.trail.faulty  # a hand that is told wrongly is no fault of the move under way
    there = [card for card in new if cards.reveal(card, zone)]
    cards.known[zone] += tuple(there)
    cards.trail.faulty = faulty


def show_draw(cards: Cards, seat: int, shown: Sequence[int | Unknown]) -> None:
    """These cards were among a player's latest draw."""
    draw, line = cards.draws.latest(seat) or _NO_DRAW, cards.trail.line
    new, size = without(named_among(shown), draw.known), len(draw.known) + draw.unseen
    if len(shown) > size or len(new) > draw.unseen:
        cards.trail.missing.append(Missing(Why.NOT_DRAWN, UNKNOWN, None, draw.known, size))
    elif new:
        cards.draws.noted[seat] = Draw(draw.number, draw.zone, draw.known + new, draw.unseen - len(new), draw.line)
        if cards.draws.fresh[draw.zone] == draw.number:
            _turn_up(cards, Entry(TAKE, line, draw.zone, new, draw=draw.number))
        else:
            cards.trail.ledger.append(Entry(DREW, line, draw.zone, new, draw=draw.number))


def show_earlier_draw(cards: Cards, seat: int, number: int, card: int) -> None:
    """This card was an unseen one of a draw before the latest. It is turned up if none has left the hand since."""
    draws, ledger = cards.draws.before_latest(seat), cards.trail.ledger
    at, draw = next(each for each in enumerate(draws) if each[1].number == number)
    draws[at] = draw._replace(known=(*draw.known, card), unseen=draw.unseen - 1)
    cards.draws.earlier[seat] = tuple(draws)
    since = takewhile(lambda entry: not (entry.verb is MOVE and entry.draw == number), reversed(ledger))
    if any(
        entry.zone == draw.zone and (entry.verb is MOVE or (entry.verb is TAKE and not entry.draw)) for entry in since
    ):
        ledger.append(Entry(DREW, cards.trail.line, draw.zone, (card,), draw=number))
    else:
        fresh = cards.draws.fresh[draw.zone]
        _turn_up(cards, Entry(TAKE, cards.trail.line, draw.zone, (card,), draw=number))
        cards.draws.fresh[draw.zone] = fresh


def may_have_drawn(cards: Cards, seat: int, card: int) -> bool:
    """False only if what is in sight rules it out of a player's latest draw."""
    draw = cards.draws.latest(seat) or _NO_DRAW
    if card in draw.known or not draw.unseen:
        return card in draw.known
    if cards.draws.fresh[draw.zone] != draw.number:
        if _may_have_surfaced(cards, draw, card):
            return True
        if not cards.unseen[draw.zone]:
            return False
    return sum(zone.count(card) for zone in cards.known) != cards.equipment.copies[card]


def _may_have_surfaced(cards: Cards, draw: Draw, card: int) -> bool:
    """Whether the card may be one of those that have left the hand's unseen ones since the draw."""
    for entry in reversed(cards.trail.ledger):
        cards.meter.spend(1)
        if entry.verb is MOVE and entry.draw == draw.number:
            return False
        if entry.zone == draw.zone and (entry.verb is MOVE or card in entry.cards):
            return True
    return True


def has_drawn(cards: Cards, seat: int, card: int) -> None:
    show_draw(cards, seat, (card,))


def _turn_up(cards: Cards, entry: Entry) -> None:
    cards.trail.ledger.append(entry)
    cards.unseen[entry.zone] -= len(entry.cards)
    cards.known[entry.zone] += entry.cards
    cards.draws.fresh[entry.zone] = entry.draw
