"""Tables that play seldom comes to, made from those that it did by changing a score, a number or a few cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardlaw.engine.legal_moves import Choice
from cardlaw.engine.position import Position
from cardlaw.engine.zones import HAND, zone_numbers
from cardlaw.language.types import TypeKind
from cardlaw.model.errors import RuleFailure
from cardlaw.model.events import NOBODY
from cardlaw.model.unknown import Unseen
from cardlaw.ruleset.lexicon import mentions
from cardlaw.ruleset.ruleset import Ruleset
from cardlaw.workshop.diff.corners import Corner, cards_named, hand_of
from cardlaw.workshop.diff.steps import Result, Step


class SetUp(NamedTuple):
    s: Position
    step: Step
    corner: Corner | None = None


def is_possible(s: Position) -> bool:
    """As far as the ruleset's `always` can tell."""
    try:
        return all(s.evaluate(each.holds) for each in s.rules.declared.invariants)
    except (RuleFailure, Unseen):
        return False


def under(rules: Ruleset, s: Position) -> Position | None:
    """The same table by other options. None if they have another deck."""
    changed = s.copy()
    changed.rules = rules.seating(s.count)
    changed.terms = changed.rules.terms(s.count)
    return changed if changed.rules.copies == s.rules.copies and is_possible(changed) else None


def landing_on(result: Result, numbers: Iterable[int]) -> Iterator[SetUp]:
    """With totals from which the step brings a player to just such a number: alone, with all, or with the rest tied."""
    s, gains = result.before, result.gains
    sides = [team[0] for team in s.teams()] or [*s.seats]
    scorers = {gains[seat]: seat for seat in reversed(sides) if gains[seat]}.values()
    for number in numbers:
        alone = [{seat: number} for seat in scorers]
        tied = [{**dict.fromkeys(sides, max(gains)), **each} for each in alone[:1]]
        for scores in (*alone, dict.fromkeys(sides, number), *tied):
            if number < 0 or all(gains[seat] <= score for seat, score in scores.items()):
                changed = s.copy()
                for seat, score in scores.items():
                    _shift_total(changed, seat, score - result.scores[seat])
                yield SetUp(changed, result.step)


def landing_alone(result: Result, seat: int, gain: int, number: int, corner: Corner) -> SetUp:
    """With a total from which this gain brings one player to the number."""
    changed = result.before.copy()
    _shift_total(changed, seat, number - gain - result.scores_before[seat])
    return SetUp(changed, result.step, corner)


def _shift_total(s: Position, seat: int, amount: int) -> None:
    """A team's points go to one of them, so that no partner is left below nothing."""
    partners = next((team[1:] for team in s.teams() if seat in team and s.rules.declared.flow.is_pooled), ())
    for partner in partners:
        amount, s.values[partner] = amount + s.values[partner], 0
    s.values[seat] += amount


def with_numbers(result: Result, names: Iterable[str], numbers: list[int]) -> Iterator[SetUp]:
    """With one of these variables at such a number, or one short of it."""
    s = result.before
    for store in (s.rules.declared.variables[name].store for name in names):
        for number in sorted({each - less for each in numbers for less in (0, 1)}):
            for seat in (s.seats if store.owned else [0]) if store.type.kind is TypeKind.NUMBER else ():
                changed = s.copy()
                changed.values[store.first + seat] = number
                yield SetUp(changed, result.step)


def with_other_truths(result: Result, names: Iterable[str]) -> Iterator[SetUp]:
    """With one of these variables true in place of false, or the other way round."""
    s = result.before
    for store in (s.rules.declared.variables[name].store for name in names):
        for seat in (s.seats if store.owned else [0]) if store.type.kind is TypeKind.TRUTH else ():
            changed = s.copy()
            changed.values[store.first + seat] = not s.values[store.first + seat]
            yield SetUp(changed, result.step)


def all_to_one(result: Result) -> Iterator[SetUp]:
    """Where players gather cards face up, with all of them gathered by one."""
    s = result.before
    for name, spec in s.rules.declared.zones.items():
        if not spec.store.owned or spec.store.places or spec.store.type.hidden:
            continue
        if any(each.source.name == HAND and each.target.name == name for each in result.flow.transfers):
            continue  # hands that are shown, not cards that are won
        zones = [spec.store.first + seat for seat in s.seats]
        heaps = [s.cards.known[zone] for zone in zones]
        takers = {each.target.seat for each in result.flow.transfers if each.target.name == name}
        for seat in s.seats if max(map(len, heaps)) - min(map(len, heaps)) > 1 else ():
            changed = s.copy()
            for zone in zones:
                changed.cards.known[zone] = sum(heaps, ()) if zone == zones[seat] else ()
            yield SetUp(changed, result.step, Corner.ONE_TAKES_ALL if takers <= {seat} else None)


def naming(result: Result, cards: Iterable[int]) -> Iterator[SetUp]:
    """The same move with each of these cards in place of the one that it names."""
    s, step = result.before, result.step
    if isinstance(step, Choice) and len(named := cards_named(step)) == 1:
        own = [zone for zone, each in enumerate(s.cards.plan) if each.seat == step.seat]
        zone = next((zone for zone in (*own, *range(len(s.cards.plan))) if named[0] in s.cards.known[zone]), None)
        for card in cards if zone is not None else ():
            blanks = zip(step.move.blanks, step.args, strict=True)
            args = tuple(card if blank.type.kind is TypeKind.CARD else arg for blank, arg in blanks)
            if zone is not None and (changed := exchanged(s, zone, named[0], card)):
                yield SetUp(changed, step._replace(args=args))


def on_top(result: Result, cards: list[int]) -> Iterator[SetUp]:
    """With each of these cards on top of a shared zone, or among the mover's own."""
    s, step = result.before, result.step
    seats = (NOBODY, step.seat) if isinstance(step, Choice) else (NOBODY,)
    zones = [zone for zone, each in enumerate(s.cards.plan) if each.seat in seats and not each.grid]
    for zone in sorted(zones, key=lambda zone: len(s.cards.known[zone])):
        spare = [card for card in s.cards.known[zone] if card not in cards_named(step)]
        for card in cards if spare else ():
            if changed := exchanged(s, zone, spare[-1], card):
                yield SetUp(changed, step)


def exchanged(s: Position, zone: int, old: int, new: int) -> Position | None:
    """Not if a variable speaks of either card, since it would then be wrong."""
    plan, known = s.cards.plan, s.cards.known
    homes = [other for other, cards in enumerate(known) if new in cards and not plan[other].grid]
    kinds = s.rules.declared.deck.kinds
    is_elsewhere = {s.rules.declared.deck.groups[kinds[card].group].zone for card in (old, new)}
    if old == new or not homes or len(is_elsewhere) > 1 or not remembered(s).isdisjoint((old, new)):
        return None
    other = min(homes, key=lambda other: (not plan[other].shuffled, not plan[other].hidden))
    changed = s.copy()
    here, there = _last_index(known[zone], old), _last_index(known[other], new)
    for at, index, card in ((zone, here, new), (other, there, old)):
        cards = changed.cards.known[at]
        changed.cards.known[at] = (*cards[:index], card, *cards[index + 1 :])
    return changed


def _last_index(cards: tuple[int, ...], card: int) -> int:
    return len(cards) - 1 - cards[::-1].index(card)


def remembered(s: Position) -> set[object]:
    stores = [each.store for each in s.rules.declared.variables.values()]
    return {
        thing
        for store in stores
        if (store.type.item or store.type).kind is TypeKind.CARD
        for seat in (s.seats if store.owned else [0])
        for _, thing in mentions(store.type, s.values[store.first + seat])
    }


def as_last_card(result: Result) -> Iterator[SetUp]:
    """With the rest of the mover's hand under the pile."""
    s, step = result.before, result.step
    pile = next((zone for zone, each in enumerate(s.cards.plan) if each.shuffled), None)
    if isinstance(step, Choice) and pile is not None and (named := cards_named(step)):
        hand, zones = Counter(hand_of(s, step.seat)), zone_numbers(s.rules.declared, HAND, step.seat)
        if len(zones) == 1 and Counter(named) <= hand:
            rest = (hand - Counter(named)).elements()
            changed = s.copy()
            changed.cards.known[zones[0]], changed.cards.known[pile] = (*named,), (*rest, *s.cards.known[pile])
            yield SetUp(changed, step, Corner.LAST_CARD)


def with_hand_of(s: Position, seat: int, size: int) -> Position | None:
    """With the rest of the hand under the pile. Cards that a variable speaks of stay, and come last."""
    pile = next((zone for zone, each in enumerate(s.cards.plan) if each.shuffled), None)
    zones, spoken_of = zone_numbers(s.rules.declared, HAND, seat), remembered(s)
    cards = sorted(hand_of(s, seat), key=lambda card: card in spoken_of)
    if pile is None or len(zones) != 1 or not spoken_of.isdisjoint(cards[:-size]):
        return None
    changed = s.copy()
    changed.cards.known[zones[0]], changed.cards.known[pile] = (*cards[-size:],), (*cards[:-size], *s.cards.known[pile])
    return changed


def with_empty_pile(result: Result) -> Iterator[SetUp]:
    """The cards of each pile that the step draws from go to where it is refilled from, or else out of the game."""
    s, drawn_from = result.before, {each.source.name for each in result.flow.transfers[: result.flow.collected]}
    for zone, each in enumerate(s.cards.plan):
        if each.shuffled and each.name in drawn_from and not {*cards_named(result.step)} & {*s.cards.known[zone][-1:]}:
            changed = s.copy()
            if each.refill is not None:
                changed.cards.known[each.refill] = s.cards.known[zone] + s.cards.known[each.refill]
            changed.cards.known[zone] = ()
            yield SetUp(changed, result.step, Corner.EMPTY_PILE)
