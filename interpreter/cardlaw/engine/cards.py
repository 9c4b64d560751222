"""Where the cards are, and how they move.

Each zone has known cards and a count of unseen ones; in a pile, the known ones lie on top. Whatever happens to unseen
cards goes into a ledger, to be settled when the log has been followed.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cardlaw.engine import hidden_facts, layers, piles, showing
from cardlaw.engine.chance import Chance
from cardlaw.engine.draws import Draws
from cardlaw.engine.layers import Layer
from cardlaw.engine.looks import Look
from cardlaw.engine.trail import Missing, Trail, Why
from cardlaw.engine.uncounted import make_room
from cardlaw.engine.zones import Equipment, Zone
from cardlaw.language.runtime.grids import Grid, covered
from cardlaw.language.runtime.lists import without
from cardlaw.language.runtime.meter import Meter
from cardlaw.model.events import NOBODY, Place
from cardlaw.model.unknown import UNKNOWN, Unknown, Unseen, named_among
from cardlaw.unseen.ledger import CLEAR, LIMBO, MOVE, PUT, TAKE, Entry

NO_CARDS: tuple[int, ...] = ()


@dataclass(slots=True)
class Cards:
    """Compiled rules keep hold of `known` and `unseen`, so those lists are only ever changed in place."""

    equipment: Equipment
    plan: tuple[Zone, ...]
    known: list[tuple[int, ...]]
    unseen: list[int]
    grid: Grid
    draws: Draws
    chance: Chance
    trail: Trail
    meter: Meter
    loose: bool = False  # nobody knows when the pile ran out, so it is refilled before every draw
    buried: Mapping[int, tuple[Layer, ...]] = field(default_factory=dict)
    looks: tuple[Look, ...] = ()
    told: tuple[int, ...] = ()  # during `take-up`: the zone of each card that the position is still to tell
    uncounted: Mapping[int, int] = field(default_factory=dict)  # hands of unknown size, each with its pile
    abridged: tuple[int, ...] = ()  # discards of which a position may have told only the top card

    # The rest of what compiled rules call.
    top, bottom, put_under, lift_bottom = piles.top, piles.bottom, piles.put_under, piles.lift_bottom
    filled, vacant, confirm, look = piles.filled, piles.vacant, piles.confirm, piles.look
    may_have_drawn, has_drawn = showing.may_have_drawn, showing.has_drawn
    holds_at_least, guessed = hidden_facts.holds_at_least, hidden_facts.guessed

    @classmethod
    def in_the_box(cls, equipment: Equipment, players: int, chance: Chance, trail: Trail, meter: Meter) -> Cards:
        zones = len(equipment.plan)
        draws = Draws([None] * players, [0] * zones, [()] * players)
        return cls(equipment, equipment.plan, [()] * zones, [0] * zones, {}, draws, chance, trail, meter)

    def copy(self, trail: Trail, meter: Meter) -> Cards:
        known, unseen, draws = self.known[:], self.unseen[:], self.draws.copy()
        rest = self.chance, trail, meter, self.loose, self.buried, self.looks, (), self.uncounted, self.abridged
        return Cards(self.equipment, self.plan, known, unseen, self.grid, draws, *rest)

    def size(self, zone: int) -> int:
        return len(self.known[zone]) + self.unseen[zone]

    def is_refill(self, zone: int) -> bool:
        return any(pile.refill == zone for pile in self.plan)

    def has(self, zone: int, card: int) -> bool:
        self.meter.spend(len(self.known[zone]) // 2)
        if card not in self.known[zone] and self.unseen[zone]:
            raise Unseen(zone)
        return card in self.known[zone]

    def where(self, card: int) -> int | None:
        """The open zone in which a card lies."""
        open_zones, known = self.equipment.open_zones, self.known
        self.meter.spend(2 * len(open_zones) * self.equipment.heft)
        for zone in open_zones:
            if card in known[zone]:
                return zone
        for zone in open_zones:
            if self.unseen[zone] and self.plan[zone].seat != NOBODY:
                raise Unseen(zone)
        return None

    def owner(self, card: int) -> int | None:
        zone = self.where(card)
        return None if zone is None or self.plan[zone].seat == NOBODY else self.plan[zone].seat

    def collect(self) -> None:
        """Every card goes back to where it started, and the piles are shuffled."""
        if self.trail.ledger:
            self.trail.ledger.append(Entry(CLEAR, self.trail.line))
        self.meter.spend(len(self.plan))
        self.known[:], self.unseen[:], self.grid = [()] * len(self.plan), [0] * len(self.plan), {}
        self.draws.forget(self.trail.line)
        self.buried, self.looks, self.uncounted = {}, (), {}
        if self.abridged:
            self.abridged = tuple(heap for heap in self.abridged if self.is_refill(heap))
        for zone, cards in self.equipment.starting_cards:
            self.known[zone] = cards
            if self.plan[zone].shuffled:
                self.shuffle(zone)

    def shuffle(self, zone: int) -> None:
        layers.mix(self, zone)
        self.meter.spend(10 * len(self.known[zone]))
        if self.looks:
            self.looks = tuple(look for look in self.looks if look.zone != zone)
        if top := self.chance.top[::-1]:
            self.known[zone], self.chance = without(self.known[zone], top), self.chance._replace(top=())
        if self.chance.seed is None:
            self._lose_sight_of(zone)
        else:
            self.known[zone], self.chance = self.chance.shuffled(self.known[zone])
        self.known[zone] += top

    def ready(self, zone: int) -> int:
        """Refill a pile if that is due, and say how many cards can now be drawn."""
        size = len(self.known[zone]) + self.unseen[zone]
        if (size and not self.loose) or (refill := self.plan[zone].refill) is None or not self.size(refill):
            return size
        self.move_all(refill, zone)
        self.shuffle(zone)
        return self.size(zone)

    def move_card(self, card: int | Unknown, source: int | None, target: int) -> None:
        self.move_cards((card,), source, target)

    def move_cards(self, cards: Sequence[int | Unknown], source: int | None, target: int) -> None:
        self.meter.spend(20 * len(cards) * self.equipment.heft)
        named = named_among(cards)
        unnamed = len(cards) - len(named)
        if unnamed and source is None:
            raise Unseen
        taken = self._take_all(named, source)
        self.known[target] += taken
        if unnamed or self.plan[target].holder != NOBODY:
            self._draw_the_rest(taken, unnamed, source, target)

    def _draw_the_rest(self, taken: tuple[int, ...], unnamed: int, source: int | None, target: int) -> None:
        draw, unseen = self._next_draw(source, target), 0
        if unnamed and source is not None:
            if self.ready(source) < unnamed and self.plan[source].refill is None:
                self.trail.miss(Missing(Why.TOO_MANY, UNKNOWN, source, size=self.size(source) + len(taken)))
            more, unseen = self._draw(unnamed, source, target, draw, by_choice=True)
            taken += more
        self._note_draw(draw, target, taken, unseen)

    def move_some(self, count: int, source: int, target: int) -> None:
        if count <= 0:
            return
        draw = self._next_draw(source, target)
        is_in_no_order = self.plan[source].shuffled and not (self.known[source] or self.loose or self.buried)
        if is_in_no_order and count <= self.unseen[source]:
            self._shift(count, source, target, draw)
            self._note_draw(draw, target, NO_CARDS, count)
        else:
            self._note_draw(draw, target, *self._draw(count, source, target, draw, False))

    def move_all(self, source: int, target: int) -> None:
        if source == target:
            return
        if self.plan[source].grid:
            self.grid = {}
        if self.unseen[source] and self.plan[target].in_order and self.plan[target].holder == NOBODY:
            layers.stack(self, target, layers.take_all(self, target) + layers.take_all(self, source))
            return
        if self.buried:
            layers.mix(self, source)
        known, self.known[source] = self.known[source], ()
        self.known[target] += known
        if (unseen := self.unseen[source]) or self.plan[target].holder != NOBODY:
            draw = self._next_draw(source, target)
            if unseen:
                self._shift(unseen, source, target, draw)
            self._note_draw(draw, target, known, unseen)

    def deal(self, count: int, source: int, first_hand: int, seats: Sequence[int]) -> None:
        """One card at a time to each of `seats`, while the pile lasts."""
        hands = [first_hand + seat for seat in seats]
        total = max(count, 0) * len(hands)
        if self.plan[source].refill is None:
            total = min(total, self.size(source))
        if not self.known[source]:  # unseen cards are in no order, so a hand may as well get all its own at once
            for step, hand in enumerate(hands):
                self.move_some(len(range(step, total, len(hands))), source, hand)
            return
        draws = [self._next_draw(source, hand) for hand in hands]
        known, unseen = [NO_CARDS] * len(hands), [0] * len(hands)
        if self.plan[source].is_pile and total <= len(self.known[source]) and not (self.loose or self.buried):
            self.meter.spend(20 * total)
            top = self.known[source][: -total - 1 : -1]
            self.known[source], total = self.known[source][: len(self.known[source]) - total], 0
            for step, hand in enumerate(hands):
                known[step] = top[step :: len(hands)]
                self.known[hand] += known[step]
        for dealt in range(total):
            step = dealt % len(hands)
            top, hidden = self._draw(1, source, hands[step], draws[step], False)
            if not (top or hidden):
                break
            known[step] += top
            unseen[step] += hidden
        for each in zip(draws, hands, known, unseen, strict=True):
            self._note_draw(*each)

    def lay(self, card: int, source: int, place: Place) -> None:
        grid = covered(self.meter, self.grid, self.equipment.faces[card], place)
        if self.take(card, source):
            self.known[self.equipment.grid_zone] += (card,)
            self.grid = grid

    def reveal(self, card: int, zone: int) -> bool:
        """Take a named card out of a zone's unseen ones. False if it is not there and the move must do without it."""
        exists = self.equipment.copies[card] is not None
        if self.uncounted:
            make_room(self, zone, (*self.known[zone], card))
        if self.unseen[zone] and exists:
            self.trail.ledger.append(Entry(TAKE, self.trail.line, zone, (card,)))
            self.unseen[zone] -= 1
            self.draws.fresh[zone] = 0
            if self.buried:
                layers.surface(self, zone)
            return True
        self.trail.miss(Missing(Why.NOT_THERE if exists else Why.NO_SUCH_CARD, card, zone, self.known[zone]))
        if not self.plan[zone].hidden:
            return False
        # Some card was played, and there is no telling which.
        if not self.unseen[zone]:
            self._lose_sight_of(zone)
        if self.unseen[zone]:
            self._shift(1, zone, LIMBO, 0)
        return True

    def take(self, card: int, source: int) -> bool:
        """Take a named card out of a zone. The caller puts it somewhere, unless the move must do without it."""
        if self.plan[source].is_pile:
            return self._take_top(card, source)
        if self.buried and card not in self.known[source]:
            layers.mix(self, source)
        if card not in self.known[source]:
            return self.reveal(card, source)
        self._take_known((card,), source)
        return True

    def _take_top(self, card: int, pile: int) -> bool:
        self.ready(pile)
        cards = self.known[pile]
        if not cards:
            return self.reveal(card, pile)
        if cards[-1] != card:
            self.trail.miss(Missing(Why.NOT_ON_TOP, card, pile, cards[-1:]))
        self.known[pile] = without(cards, (card,)) if cards[-1] != card and card in cards else cards[:-1]
        return True

    def _take_all(self, cards: tuple[int, ...], source: int | None) -> tuple[int, ...]:
        """Those that are known to be there go first, so that a wrong card cannot use up their places."""
        taken: list[int] = []
        others: Sequence[int] = cards
        if source is not None and (known := self.known[source]):
            if self.plan[source].is_pile:
                others = _from_the_top(cards, known)
            else:
                taken, others = self._take_known(cards, source)
        for card in others:
            if self._take_from_anywhere(card) if source is None else self.take(card, source):
                taken.append(card)
        return cards if len(taken) == len(cards) else tuple(taken)

    def _take_known(self, cards: tuple[int, ...], source: int) -> tuple[list[int], list[int]]:
        """The cards that were known to be there, and the others."""
        rest, taken, others = [*self.known[source]], [], []
        for card in cards:
            if card in rest:
                rest.remove(card)
                taken.append(card)
            else:
                others.append(card)
        self.known[source] = tuple(rest)
        return taken, others

    def _take_from_anywhere(self, card: int) -> bool:
        if (zone := self.where(card)) is None:
            self.trail.miss(Missing(Why.NOT_THERE, card, None))
        return zone is not None and self.take(card, zone)

    def _draw(self, count: int, source: int, target: int, draw: int, by_choice: bool) -> tuple[tuple[int, ...], int]:
        """Move cards that nobody picks by name: the top ones of a pile, or any from a hand.

        Returns the known ones among them, and how many were unseen.
        """
        zone, known, unseen = self.plan[source], NO_CARDS, 0
        while count and (size := self.ready(source)):
            if self.buried:
                size -= layers.buried_size(self, source)
            moving = count if count < size else size
            count -= moving
            has_no_top = not (zone.shuffled or zone.in_order) and (zone.hidden or by_choice or self.unseen[source])
            if has_no_top and moving < size:
                self.shuffle(source)
            if cards := self.known[source]:
                top = cards[: -moving - 1 : -1]
                self.meter.spend(20 + len(cards) // 4)
                self.known[source] = cards[: len(cards) - len(top)]
                self.known[target] += top
                known += top
                moving -= len(top)
            if moving:
                self._shift(moving, source, target, draw)
                unseen += moving
            if count:
                self.meter.spend(200)  # the pile must be refilled, which can go on without end
        return known, unseen

    def _shift(self, count: int, source: int, target: int, draw: int) -> None:
        if self.plan[target].in_order and target not in (source, LIMBO):
            layers.bury(self, target)
        self.trail.ledger.append(Entry(MOVE, self.trail.line, source, (), target, count, draw))
        self.unseen[source] -= count
        self.draws.fresh[source] = 0
        if target != LIMBO:
            self.unseen[target] += count
        if self.buried:
            layers.surface(self, source)

    def _lose_sight_of(self, zone: int) -> None:
        if cards := self.known[zone]:
            self.trail.ledger.append(Entry(PUT, self.trail.line, zone, cards))
            self.known[zone] = ()
            self.unseen[zone] += len(cards)

    def _next_draw(self, source: int | None, target: int) -> int:
        """0 if cards that go this way are no draw."""
        holder = self.plan[target].holder
        if holder == NOBODY or (source is not None and self.plan[source].holder == holder):
            return 0
        self.draws.count += 1
        return self.draws.count

    def _note_draw(self, number: int, zone: int, known: tuple[int, ...], unseen: int) -> None:
        if number and (known or unseen):
            draws, seat = self.draws, self.plan[zone].holder
            if draws.keeps_earlier:
                draws.keep_latest(seat)
            draws.noted[seat], draws.fresh[zone] = (number, zone, known, unseen, self.trail.line), number


def _from_the_top(named: Sequence[int], pile: tuple[int, ...]) -> list[int]:
    """Cards that are turned up together may be named in any order."""
    uppermost = pile[: -len(named) - 1 : -1] if named else ()
    there = without(uppermost, without(uppermost, named))
    return [*there, *without(named, there)]
