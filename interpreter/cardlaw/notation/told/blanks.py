"""Fills a move's blanks with the things that some clauses name."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from cardlaw.model import events
from cardlaw.model.unknown import UNKNOWN
from cardlaw.notation.told.card_mentions import (
    BENEATH,
    all_that_lies,
    is_a_list,
    is_another_card,
    is_miscount,
    is_only_beneath,
    is_spread,
    is_uncounted,
    played_first,
    unnamed_card,
)
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.lists import parted
from cardlaw.notation.told.mentions import HELPING, Link, Mention, Role, having
from cardlaw.notation.told.places import MOST_PARTS, placements
from cardlaw.notation.told.sense import Sense
from cardlaw.notation.told.story import Story
from cardlaw.notation.told.work import PLACING_WORK
from cardlaw.ruleset.declaration import Blank

MOST_UNNAMED = 20
OTHER = -2  # in a blank for a player: "him", or the only other one
ONESELF = -3  # the same, for "on herself"
_STAND_INS = (Role.IT, Role.HER)


@dataclass
class Filling:
    """It takes from `players` those who fill a blank, and adds to `points` a number that fills none."""

    story: Story
    clauses: Sequence[Clause]
    sense: Sense
    verbs: Sequence[Mention]
    things: Sequence[Mention]
    players: list[Mention]
    points: list[Mention]
    victims: set[int] = field(default_factory=set)  # the owners of the cards that are aimed at
    is_miscounted: bool = False
    is_repeated: bool = False

    def __post_init__(self) -> None:
        self.glossary = self.story.glossary
        self.mentions = [mention for clause in self.clauses for mention in clause.mentions]

    def ways(self, is_cued: bool) -> Iterator[list[tuple[Any, ...]]]:
        """Each way to fill the blanks, as the arguments of one move or of several."""
        blanks, things = self.sense.move.blanks, self.things
        kinds = [(blank.type.item or blank.type).kind for blank in blanks]
        if things and "number" not in kinds and self._is_points(things[-1]):
            self.points.append(things[-1])
            things = things[:-1]
        if "place" in kinds:
            parts = [each for each in things if each.role != Role.COUNT]
            self.story.budget.spend(PLACING_WORK * 2 ** min(len(parts), MOST_PARTS))
            for laid in placements(self.glossary, parts, self.story.table) if len(blanks) == 2 else ():
                yield [tuple(laid.place if kind == "place" else laid.card for kind in kinds)]
            return
        if "card" not in kinds:
            things = [part for thing in things for part in thing.parts or (thing,)]
        chosen: list[list[Any] | None] = []
        for index, (blank, kind) in enumerate(zip(blanks, kinds, strict=True)):
            if kind == "card":
                used = self._for_cards(index, things, kinds)
                chosen.append(self._cards(blank, used, is_cued))
            elif kind == "player":
                used, seats = [], self.players.pop(0).seats if self.players else self._unnamed_player(is_cued)
                chosen.append(list(seats) if len(seats) == 1 else None)
            else:
                used = [thing for thing in things if _value(blank, thing) is not None][: None if blank.type.item else 1]
                values = [_value(blank, thing) for thing in used]
                if self.glossary.takes_up and self.sense.links.get(index) == Link.TO and used and not used[0].link:
                    return  # "raised 6" may be to 6 or by 6
                chosen.append(([tuple(values)] if blank.type.item else values) or None)
            things = [thing for thing in things if not any(thing is each for each in used)]
        if not things and None not in chosen:
            yield list(product(*filter(None, chosen)))

    def _unnamed_player(self, is_cued: bool) -> tuple[int, ...]:
        if is_on_oneself(self.mentions) and self.sense.kind == events.MOVE:
            return (ONESELF,)
        is_meant = having(self.mentions, Role.HIM, Role.HER) or (is_cued and len(self.story.log.players) == 2)
        return (OTHER,) if is_meant and self.glossary.takes_up and self.sense.kind == events.MOVE else ()

    def _is_points(self, thing: Mention) -> bool:
        """A number after a whole move."""
        if self.glossary.takes_up:
            return False  # it may as well be a rank or a bet
        is_after = len(self.things) > 1 or not self.sense.move.blanks or self.sense.card is not None
        is_number = thing.role == Role.NUMBER or (thing.number is not None and thing.link == Link.FOR)
        if thing.is_spelt and thing.number == 1 and (thing.role == Role.CARD or thing.link != Link.FOR):
            return False  # "as her extra one"
        may_be_bare = self.glossary.takes_bare_points and self.glossary.shows_working
        return is_after and is_number and (thing.link == Link.FOR or may_be_bare)

    def _for_cards(self, index: int, things: Sequence[Mention], kinds: Sequence[str]) -> list[Mention]:
        counts = (Role.COUNT,) if "number" in kinds else (Role.COUNT, Role.NUMBER)
        cards = having(things, Role.CARD, Role.SOME_CARD, *counts)
        if kinds.count("card") == 1:
            return cards
        is_on_table = index in self.sense.from_table
        if played := played_first(self.clauses, self.sense):
            return [card for card in cards if (card.start < played[-1].end) != is_on_table]
        if (
            self.sense.takes_it
            and len(self.sense.from_table) == 1
            and not any(blank.type.item for blank in self.sense.move.blanks)
            and not any(card.link == Link.WITH for card in cards)
        ):
            is_one = len(cards) == 1 or any(card.link in BENEATH for card in cards)
            return [card for card in cards if (card.link in BENEATH) == is_on_table and is_one]
        # "Beats 7C with 9C": a preposition holds for the cards that follow it, up to the next one.
        link, linked, marking = Link.NONE, [], {self.sense.links.get(at) for at in range(len(kinds))}
        for card in cards:
            link = card.link if card.link in marking else link
            if link == self.sense.links.get(index, Link.NONE):
                linked.append(card)
        return linked

    def _cards(self, blank: Blank, used: Sequence[Mention], is_cued: bool) -> list[Any] | None:
        """What a blank holds in each of the moves that are made."""
        sense, named, counts = self.sense, having(used, Role.CARD), having(used, Role.COUNT, Role.NUMBER)
        vague = having(used, Role.SOME_CARD)
        if any(len(each.cards) > 1 or len(each.seats) > 1 for each in named) or len(counts) > 1:
            return None
        if is_spread(named, self.clauses, sense) or any(is_uncounted(each, self.clauses) for each in named):
            return None
        if self.glossary.takes_up and self.sense.card_blanks == 1 and is_only_beneath(named, self.clauses):
            return None
        if (
            self.glossary.takes_up
            and sense.marks
            and any(each.link == Link.WITH for each in named[1:])
            and "play" not in sense.verbs
        ):
            return None  # a hand, "with the 5 as deadwood"
        if sense.takes_it and sense.card_blanks == 1 and is_another_card(named, self.clauses[0], sense):
            return None
        cards: list[Any] = [each.cards[0] for each in named]
        if not used:
            cards = unnamed_card(self.story, sense, sense.move.blanks.index(blank), self.clauses)
        if not named and blank.type.item and sense.move.blanks.index(blank) in sense.from_table:
            cards = all_that_lies(self.story, counts, self.clauses) or cards
        cards = cards or self._meant(blank, vague, counts, is_cued)
        if not cards or (named and counts and (counts[0].role, counts[0].number) != (Role.COUNT, len(cards))):
            return None
        if is_miscount(named, self.clauses[0], is_bare=not self.verbs and sense.card is None):
            return None
        if cards[0] is UNKNOWN:
            self.is_miscounted = blank.size not in (None, len(cards))
            return (
                None
                if sense.takes_table_cards or sense.card is not None
                else [tuple(cards)]
                if blank.type.item
                else cards
            )
        on_table = self.glossary.grammar.on_table
        if any((card in on_table) != sense.takes_table_cards for card in cards):
            return None
        if any(card not in each.cards for each in vague for card in cards):
            return None
        if sense.card is None and not all(map(self._may_be_plain, cards)):
            return None
        if blank.pick == "exactly" and any(each.parts and each.parts[-1].is_inflected for each in named):
            return None  # "passed two clubs"
        owners = {seat for each in (*named, *vague) for seat in each.seats}
        if owners and sense.takes_table_cards and not sense.is_aimed:
            return None
        if sense.is_aimed and sense.move.blanks.index(blank) in sense.aimed_blanks:
            self.victims |= owners
        elif sense.is_aimed and not owners <= {seat for each in self.clauses[0].subjects for seat in each.seats}:
            return None  # "swapped Ben's queen for her own" has them the other way round
        if sense.comes_in_parts and named:
            parts = parted(named, self.clauses[0].line.text, self.glossary) if len(named) > 1 else None
            return [tuple(each.cards[0] for each in part) for part in parts] if parts else None
        if blank.type.item:
            self.is_miscounted = blank.size not in (None, len(cards))
            return [tuple(cards)]
        self.is_repeated = len(cards) > 1
        if self.is_repeated and self.glossary.takes_up and not is_a_list(named, self.clauses[0]):
            return None
        is_only_once = sense.card is not None or (sense.is_added and sense.card_blanks > 1)
        return None if self.is_repeated and is_only_once else cards

    def _may_be_plain(self, card: Any) -> bool:
        """A card that has a move of its own goes into another only on a verb that says so."""
        own = self.glossary.own_cards.get(card)
        return own is None or any(verb.verbs[0] in self.sense.verbs - own.verbs - HELPING for verb in self.verbs)

    def _meant(self, blank: Blank, vague: Sequence[Mention], counts: Sequence[Mention], is_cued: bool) -> list[Any]:
        """The cards of a blank for which none is named."""
        count = counts[0].number or 0 if counts else 0
        is_bare = self.glossary.takes_up and not self.verbs
        if blank.pick == "exactly" and (count or is_cued) and not is_bare and count <= MOST_UNNAMED:
            return [UNKNOWN] * (count or blank.size or 0)
        if count == 1 and counts[0].role == Role.COUNT and any(verb.verbs == ("discard",) for verb in self.verbs):
            return [UNKNOWN]
        if not self.sense.takes_table_cards or counts or (vague and not self.sense.is_aimed):
            return []
        owners = {seat for each in (*vague, *self.players) for seat in each.seats}
        stand_ins = [each for each in having(self.mentions, *_STAND_INS) if each.link != Link.WITH]
        if stand_ins and not vague and (self.sense.is_aimed or any(verb.means("wake") for verb in self.verbs)):
            cards = self.story.named
        elif len(owners) == 1 and vague:
            cards = [card for card, seats in self.story.holders.items() if seats & owners]
        else:
            cards = list(self.story.holders) if vague else []
        return cards if len(cards) == 1 else []


def is_on_oneself(mentions: Sequence[Mention]) -> bool:
    return any(each.link in (Link.ON, Link.AGAINST) for each in having(mentions, Role.SELF))


def _value(blank: Blank, thing: Mention) -> Any:
    type = blank.type.item or blank.type
    if type.name in thing.values:
        return thing.values[type.name]
    is_number = type.kind == "number" and thing.role in (Role.NUMBER, Role.PLURAL, Role.CARD, Role.COUNT)
    return thing.number if is_number and (not blank.values or thing.number in blank.values) else None
