"""A position from a layout. Whatever the layout leaves out is unknown."""

from __future__ import annotations

from collections.abc import Container, Iterator
from contextlib import suppress
from typing import NamedTuple

from cardlaw.engine.position import Position
from cardlaw.engine.showing import show
from cardlaw.engine.trail import Missing, Why
from cardlaw.engine.uncounted import PILE_LEFT
from cardlaw.engine.zones import zone_numbers
from cardlaw.language.names import Store
from cardlaw.language.runtime.flow import Block
from cardlaw.language.runtime.grids import Grid
from cardlaw.model.errors import RuleFailure
from cardlaw.model.events import NOBODY, Layout, ZoneLine
from cardlaw.model.unknown import UNKNOWN, Unknown, Unseen
from cardlaw.ruleset.declaration import Declaration, Move, Seen
from cardlaw.ruleset.migration import LATEST_FORMAT, format_of


class Opening(NamedTuple):
    """The first move after a position."""

    seat: int
    move: Move


def lay_out(
    s: Position, layout: Layout, grid: Grid, *, playing: bool, opening: Opening | None = None
) -> Iterator[tuple[ZoneLine | None, Missing]]:
    """Put a layout on a fresh position, and yield each card that cannot be where it says.

    When `playing`, the hands are dealt too, and the position is ready to `resume`. Otherwise only the layout is there.
    """
    declared = s.rules.declared
    s.cards.loose = not layout.keeps_discards
    homes = {group.zone for group in declared.deck.groups.values()}
    # What a line says of a hand or a pile is only some of it, so those are told once they have been dealt.
    told = [
        line
        for line in layout.zones
        if line.zone in homes or (playing and declared.zones[line.zone].seen is not Seen.ALL)
    ]
    for line in [line for line in layout.zones if not any(line is other for other in told)]:
        s.trail.line = line.line
        _place(s, line)
        yield from _found(s, line)
    s.trail.line = layout.line
    _cover(s, grid)
    yield from _found(s, None)
    if playing:
        for name, variable in list(declared.variables.items())[1:]:
            for seat in s.seats if variable.store.owned else [0]:
                s.values[variable.store.first + seat] = Unknown(name, seat if variable.store.owned else None)
    set_values(s, layout)
    if declared.layout.fill_in is not None:
        with suppress(Unseen):
            s.interject(declared.layout.fill_in, NOBODY, ())
        yield from _found(s, None)
    if playing:
        if opening and opening.move.take_up is not None:
            s.interject(opening.move.take_up, opening.seat, ())
            s.flow.turn = s.flow.turn if s.flow.next is None else s.flow.next
        s.cards.told = tuple(zone_numbers(declared, line.zone, line.seat)[0] for line in told for _ in line.cards)
        assume(s)
        s.take_up()
        s.cards.told = ()
        set_values(s, layout)
        s.cards.uncounted, s.cards.abridged = _uncounted(s), _abridged(s, layout)
        _settle_open_values(s)
    for line in told:
        s.trail.line = line.line
        zones = zone_numbers(declared, line.zone, line.seat)
        if playing and line.cards and not any(map(s.cards.size, zones)):
            s.resume()  # this game deals in its turn
        if playing and len(zones) == 1:
            _make_room(s, line, told)
        show(s.cards, zones, line.cards)
        yield from _found(s, line)


def _uncounted(s: Position) -> dict[int, int]:
    declared = s.rules.declared
    return {
        zone.store.first + seat: _home(declared, UNKNOWN)
        for zone in declared.zones.values()
        for seat in (s.seats if zone.counted_by else ())
        if isinstance(s.values[declared.variables[zone.counted_by].store.first + seat], Unknown)
    }


def _abridged(s: Position, layout: Layout) -> tuple[int, ...]:
    """Two cards or more are taken for the whole heap, unless it refills a pile: nobody knows when it does that."""
    is_made_up = any(line.variable == PILE_LEFT for line in layout.values)  # by the rules, from the size of the pile
    heaps = (zone.store.first for zone in s.rules.declared.zones.values() if zone.is_told_by_top)
    return tuple(heap for heap in heaps if s.cards.is_refill(heap) or (s.cards.size(heap) < 2 and not is_made_up))


def _make_room(s: Position, line: ZoneLine, told: list[ZoneLine]) -> None:
    """With no `take-up` to say how large hands are by now, one that was told may have grown since the deal."""
    declared = s.rules.declared

    def spare(seat: int) -> int:
        named = sum(len(each.cards) for each in told if (each.zone, each.seat) == (line.zone, seat))
        return s.cards.size(zone_numbers(declared, line.zone, seat)[0]) - named

    if line.seat == NOBODY or spare(line.seat) >= 0:
        return
    if format_of(declared.document) < LATEST_FORMAT or "take-up" in declared.document["steps"]:
        return
    pile, [hand] = _home(declared, UNKNOWN), zone_numbers(declared, line.zone, line.seat)
    for _ in range(-spare(line.seat)):
        fullest = max(s.seats, key=spare)
        if s.cards.size(pile):
            s.cards.move_some(1, pile, hand)
        elif spare(fullest) > 0:
            s.cards.move_some(1, zone_numbers(declared, line.zone, fullest)[0], hand)


def _found(s: Position, line: ZoneLine | None) -> list[tuple[ZoneLine | None, Missing]]:
    s.trail.faulty = False
    return [(line, missing) for missing in s.trail.take_missing()]


def _home(declared: Declaration, card: int | Unknown) -> int:
    """The zone that a card starts in. A card that nobody noted comes from the pile."""
    if isinstance(card, Unknown):
        homes = [declared.zones[group.zone] for group in declared.deck.groups.values()]
        return max(homes, key=lambda zone: zone.shuffled).store.first
    return declared.zones[declared.deck.groups[declared.deck.kinds[card].group].zone].store.first


def _place(s: Position, line: ZoneLine) -> None:
    declared = s.rules.declared
    zones, allowed = zone_numbers(declared, line.zone, line.seat), declared.zones[line.zone].holds
    was_loose, s.cards.loose = s.cards.loose, False
    if declared.zones[line.zone].is_in_rows:  # each line is the next of them
        zones = zones[next((at for at, zone in enumerate(zones) if not s.cards.size(zone)), len(zones) - 1) :][:1]
    for index, card in enumerate(line.cards):
        target = zones[min(index, len(zones) - 1)]
        if card is not UNKNOWN and allowed and declared.deck.kinds[card].group not in allowed:
            s.trail.missing.append(Missing(Why.NOT_THERE, card, target))
        else:
            s.cards.move_card(card, _home(declared, card), target)
    s.cards.loose = was_loose


def _cover(s: Position, grid: Grid) -> None:
    """A picture of halves does not show which cards they are, so those count as unseen."""
    declared = s.rules.declared
    if grid and declared.card_length == 1:
        for cell, card in grid.items():
            s.cards.lay(card, _home(declared, card), (cell,))
    elif grid:
        s.cards.move_some(
            len(grid) // declared.card_length, _home(declared, next(iter(grid.values()))), declared.grid_zone
        )
    s.cards.grid = dict(grid)


def set_values(s: Position, layout: Layout) -> None:
    for _, name, seat, value in layout.values:
        store = s.rules.declared.variables[name].store
        is_unfit = value is None and not store.type.optional
        s.values[store.first + (seat if store.owned else 0)] = Unknown(name) if is_unfit else value
    if s.rules.declared.flow.keeps_totals:
        for seat, total in layout.totals.items():
            pooled = pooled_with(s, seat)
            s.values[seat] = total if seat == min(layout.totals.keys() & pooled) else 0


def pooled_with(s: Position, seat: int) -> tuple[int, ...]:
    """The players whose totals make up this one's score."""
    teams = s.teams() if s.rules.declared.flow.is_pooled else ()
    return next((team for team in teams if seat in team), (seat,))


def assume(s: Position, but: Container[str] = ()) -> None:
    """Give each variable that was left out its `if-untold`, where that can be worked out."""
    for name, variable in s.rules.declared.variables.items():
        if name not in but:
            _work_out(s, variable.store, variable.if_untold)


def _settle_open_values(s: Position) -> None:
    declared = s.rules.declared
    for name, leeway in declared.open_variables.items():
        _work_out(s, declared.variables[name].store, leeway.as_shown)


def _work_out(s: Position, store: Store, formula: Block | None) -> None:
    for seat in s.seats if store.owned else [s.flow.turn]:
        address = store.first + (seat if store.owned else 0)
        if formula is not None and isinstance(s.values[address], Unknown):
            with suppress(Unseen, RuleFailure):
                s.values[address] = s.evaluate(formula, seat)
