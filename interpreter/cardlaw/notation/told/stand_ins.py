"""Finds a card for "a seven" or "a heart", where the game says that no more need be known of it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from cardlaw.model import events
from cardlaw.model.events import Said
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.glossary import Glossary
from cardlaw.notation.told.mentions import Link, Mention, Role
from cardlaw.notation.told.sense import Sense
from cardlaw.notation.told.story import Story

ALIKE = "alike"  # under `named-by`: not for cards that may be a run


class NoneLeft(Exception):
    """More cards of a value are told of than the deck has."""


def as_cards(things: Sequence[Mention], glossary: Glossary, name: str) -> list[Mention]:
    """With each bare value as a card that is still to be found, which is a negative number."""
    allowed = glossary.named_by.get(name, ())
    cards: list[Mention] = []
    for thing in things:
        values = glossary.values_of(thing) if thing.role in (Role.NUMBER, Role.VALUE) else ()
        value = next((each for each in values if each[0] in allowed or str(each[1]) in allowed), None)
        is_one = value is not None and (thing.has_article or not thing.is_inflected) and not thing.is_counting
        cards.append(
            replace(thing, role=Role.CARD, cards=(~glossary.values.index(value),), number=None)
            if value and is_one
            else thing
        )
    cards = _without_previews(cards, glossary)
    named = [each.cards[0] for each in cards if each.role == Role.CARD]
    return list(things) if ALIKE in allowed and _may_be_a_run(named, glossary) else cards


def _without_previews(cards: list[Mention], glossary: Glossary) -> list[Mention]:
    """ "Two 8s, the 8 of clubs and the 8 of spades" are two cards."""
    count = sum(each.end == cards[0].end for each in cards)
    if count < 2 or len(cards) != 2 * count or not all(each.role == Role.CARD for each in cards):
        return cards
    first, kinds = cards[0].cards[0], glossary.declared.deck.kinds
    is_spelt_out = is_unfound(first) and all(
        not is_unfound(each.cards[0]) and glossary.values[~first] in kinds[each.cards[0]].attributes.items()
        for each in cards[count:]
    )
    return cards[count:] if is_spelt_out else cards


def _may_be_a_run(cards: Sequence[int], glossary: Glossary) -> bool:
    """Whether their suits could matter, as they do not among cards of one rank, or of ranks with gaps."""
    if all(cards.count(card) > 1 for card in cards if is_unfound(card)) or len(cards) < 2:
        return False
    if not all(map(is_unfound, cards)):
        return True
    ranks = sorted(~card for card in cards)
    steps = [other - one for one, other in pairwise(ranks)]
    round_the_ace = sum(name == glossary.values[ranks[0]][0] for name, _ in glossary.values) - len(cards) + 1
    return len(cards) > 2 and [step for step in steps if step != 1] in ([], [round_the_ace])


class StandIns:
    def __init__(self, story: Story) -> None:
        self.story, self.glossary = story, story.glossary
        self.deck = story.glossary.declared.deck

    def lying(self, cards: Sequence[int]) -> tuple[int, ...]:
        return self._found(cards, self.story.lying)

    def beneath(self, cards: Sequence[int], played: Sequence[Any]) -> tuple[int, ...]:
        """None of those that are played on them, though the story does not have that move yet."""
        return self.lying([*played, *cards])[len(played) :]

    def held(self, cards: Sequence[int], seat: int, suit: object = None) -> tuple[int, ...]:
        return self._found(cards, self.story.held.get(seat, ()), suit)

    def new(self, cards: Sequence[int]) -> tuple[int, ...]:
        return self._found(cards, ())

    def in_move(self, said: Said, sense: Sense, seat: int, suit: object = None) -> Said:
        """A card that nothing is known of is taken from `suit`, if one is left there."""
        if said.name != sense.move.name or said.name not in self.glossary.named_by:
            return said
        args: list[Any] = []
        for index, (blank, arg) in enumerate(zip(sense.move.blanks, said.args, strict=True)):
            if (blank.type.item or blank.type).kind != "card":
                args.append(arg)
                continue
            cards = arg if blank.type.item else (arg,)
            if own := self._own_value(sense, seat):
                cards = tuple(self._with(card, own, self._listed(sense)) for card in cards)
            elif index in sense.from_table:
                cards = self.lying(cards)
            else:
                cards = self.held(cards, seat, suit)
            args.append(cards if blank.type.item else cards[0])
        return replace(said, args=tuple(args))

    def _own_value(self, sense: Sense, seat: int) -> tuple[str, str | int] | None:
        """Where each player has a suit: the one that they have used, or else the first listed that nobody has."""
        if not (listed := self._listed(sense)):
            return None
        attribute = listed[0][0]
        used = {
            made.seat: self.deck.kinds[made.cards[0]].attributes.get(attribute, "")
            for made in self.story.moves
            if made.cards
        }
        free = [each for each in listed if each[1] not in used.values()]
        return (attribute, used[seat]) if seat in used else (free or listed)[0]

    def _listed(self, sense: Sense) -> list[tuple[str, str | int]]:
        names = self.glossary.named_by[sense.move.name]
        return [each for name in names for each in self.glossary.values if each[1] == name]

    def _with(self, card: Any, value: tuple[str, str | int], listed: Sequence[tuple[str, str | int]]) -> Any:
        if not is_unfound(card):
            return card
        if (found := self.glossary.by_values.get(frozenset((self.glossary.values[~card], value)))) is None:
            raise NoneLeft
        if len(listed) > 1 and found not in self.story.named_anywhere:
            self.story.give_own_value(found, listed)
        return found

    def _found(self, cards: Sequence[Any], known: Iterable[int], suit: object = None) -> tuple[Any, ...]:
        """A card that is known to be there if one fits, and else one that the account names nowhere."""
        story, spare = self.story, [card for card in known if card not in cards]
        found: list[Any] = []
        for card in cards:
            if is_unfound(card):
                fitting = sorted(
                    self.with_value(card), key=lambda each: suit not in self.deck.kinds[each].attributes.values()
                )
                fresh = (each for each in fitting if each not in {*story.seen, *story.named_anywhere, *found})
                if (card := next((each for each in spare if each in fitting), None)) is not None:
                    if len({*spare} & {*fitting}) > 1 and self.glossary.cues("matching"):
                        story.stand_ins.add(card)
                    spare.remove(card)
                elif (card := next(fresh, None)) is None:
                    raise NoneLeft
                else:
                    story.stand_in(card, fitting)
            found.append(card)
        return tuple(found)

    def unnamed(self) -> list[int]:
        """The cards that the account names nowhere."""
        taken = {*self.story.seen, *self.story.named_anywhere}
        return [card for card, copies in enumerate(self.story.words.rules.copies) if copies and card not in taken]

    def with_value(self, unfound: int) -> list[int]:
        name, value = self.glossary.values[~unfound]
        copies = self.story.words.rules.copies
        return [
            card for card, kind in enumerate(self.deck.kinds) if kind.attributes.get(name) == value and copies[card]
        ]

    def holds(self, things: Sequence[Mention], seat: int) -> Said | None:
        """ "Bob had a heart"."""
        cards = as_cards(things, self.glossary, events.HOLDS)
        if any(each.role != Role.CARD or len(each.cards) != 1 for each in cards):
            return None
        return Said(events.HOLDS, events.HOLDS, (self.held([each.cards[0] for each in cards], seat),))


def with_known_cards(clause: Clause, story: Story, seat: int) -> Clause | None:
    """With "the queen" as the only one that the player is known to hold, or that lies in the open to be played on."""
    kinds, mentions = story.glossary.declared.deck.kinds, list[Mention]()
    for each in clause.mentions:
        told = story.glossary.values_of(each) if each.role in (Role.NUMBER, Role.VALUE) else ()
        known = [*story.lying, *story.recent_cards(1)] if each.link in (Link.ON, Link.TO) else story.held.get(seat, ())
        cards = {card for card in known if kinds[card].attributes.items() & told}
        is_known = len(cards) == 1 and cards.isdisjoint(story.stand_ins) and not each.is_inflected
        mentions.append(replace(each, role=Role.CARD, cards=(*cards,), number=None) if is_known else each)
    return None if mentions == clause.mentions else replace(clause, mentions=mentions)


def name_by_suit(clause: Clause, story: Story) -> None:
    """Settle which card "the right bower" or "a trump" is, once the suit is known."""
    suits = [dict([value]) for value in story.glossary.values if value[1] == story.suit]
    for at, each in enumerate(clause.mentions):
        if suits and each.means("trump") and clause.means("have") and clause.verbs == [each] and not clause.things:
            clause.mentions[at] = Mention(Role.VALUE, each.start, each.end, values=suits[0], has_article=True)
        if isinstance(story.suit, str) and story.suit in each.suits:
            each.cards, each.suits = (each.cards[each.suits.index(story.suit)],), ()


def is_unfound(card: object) -> bool:
    return isinstance(card, int) and card < 0
