"""Each zone of a position by its number, and the cards that go in them, worked out once for a ruleset."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from cardlaw.language.names import HAND as HAND
from cardlaw.model import limits
from cardlaw.model.events import NOBODY
from cardlaw.ruleset.declaration import Declaration
from cardlaw.ruleset.ruleset import Ruleset


@dataclass(frozen=True, slots=True)
class Zone:
    name: str
    seat: int
    place: int  # from 1 in a zone that has places, and otherwise 0
    hidden: bool
    shuffled: bool  # when the cards are collected
    in_order: bool  # it keeps its order even where known and unseen cards lie over one another
    is_pile: bool  # only its top card can be taken
    grid: bool
    refill: int | None
    holder: int  # the seat whose hand this is, or NOBODY
    counted_by: str = ""  # the variable by which a position gives its size


# The last of every plan: it holds cards on their way to or from the bottom of a pile, and is empty between statements.
_HOLDING = Zone("", NOBODY, 0, True, False, True, True, False, None, NOBODY)


@lru_cache(maxsize=64)
def zone_plan(declared: Declaration) -> tuple[Zone, ...]:
    zones = tuple(
        Zone(
            name,
            seat,
            place,
            spec.store.type.hidden,
            spec.shuffled,
            spec.in_order,
            spec.store.is_pile,
            spec.grid,
            declared.zones[spec.refill].store.first if spec.refill else None,
            seat if name == HAND else NOBODY,
            spec.counted_by,
        )
        for name, spec in declared.zones.items()
        for seat in (range(declared.players[-1]) if spec.store.owned else [NOBODY])
        for place in range(1, spec.store.places + 1) or [0]
    )
    return *zones, _HOLDING


@dataclass(frozen=True, slots=True)
class Equipment:
    plan: tuple[Zone, ...]
    open_zones: tuple[int, ...]
    grid_zone: int
    hands: tuple[range, ...]  # the zones of each seat's hand
    faces: tuple[tuple[int, ...], ...]
    copies: tuple[int | None, ...]
    impossible: frozenset[int]  # the cards that cannot exist
    starting_cards: tuple[tuple[int, tuple[int, ...]], ...]  # zones, each with its cards
    heft: int  # how many times as long as in a usual deck it takes to go through a zone

    @property
    def holding(self) -> int:
        return len(self.plan) - 1


@lru_cache(maxsize=256)
def equipment(rules: Ruleset) -> Equipment:
    declared, plan = rules.declared, zone_plan(rules.declared)
    return Equipment(
        plan,
        tuple(number for number, zone in enumerate(plan) if not zone.hidden),
        declared.grid_zone,
        tuple(zone_numbers(declared, HAND, seat) for seat in range(declared.players[-1])),
        declared.deck.faces,
        rules.copies,
        frozenset(card for card, copies in enumerate(rules.copies) if copies is None),
        tuple((declared.zones[name].store.first, cards) for name, cards in rules.starting_cards.items()),
        1 + sum(map(len, rules.starting_cards.values())) // limits.USUAL_DECK,
    )


def zone_numbers(declared: Declaration, name: str, seat: int) -> range:
    """A zone's number, or one for each of its places. Empty if the game has no such zone."""
    if name not in declared.zones:
        return range(0)
    store = declared.zones[name].store
    size = max(store.places, 1)
    first = store.first + (seat * size if store.owned else 0)
    return range(first, first + size)
