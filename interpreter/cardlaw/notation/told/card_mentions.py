"""Tells what part the cards that some clauses name have in a move."""

from __future__ import annotations

from collections.abc import Sequence

from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.mentions import THINGS, Link, Mention, Role, having
from cardlaw.notation.told.sense import Sense
from cardlaw.notation.told.story import Story

BENEATH = (Link.ON, Link.OF, Link.AGAINST, Link.TO)  # before the card that another is put on


def _has_it(clause: Clause) -> bool:
    return any(each.role == Role.IT and not each.link for each in clause.mentions)


def played_first(clauses: Sequence[Clause], sense: Sense) -> list[Mention]:
    """The first clause of "played the 7 and took the 3 and the 4", which tells what they were taken with."""
    verbs = [verb for clause in clauses for verb in clause.verbs]
    first = [each for each in clauses[0].mentions if verbs[1:] and each.start < verbs[1].start]
    is_played = len(having(first, *THINGS)) == 1 and verbs[0].verbs[0] == "play"
    is_with = len(sense.move.blanks) == 2 and bool(sense.from_table) and Link.WITH in sense.links.values()
    return first if is_played and is_with else []


def is_spread(named: Sequence[Mention], clauses: Sequence[Clause], sense: Sense) -> bool:
    """Whether the cards are from more than one clause."""
    homes = {id(part) for each in named for part in clauses if any(each is thing for thing in part.things)}
    has_values = any(each.cards[0] < 0 for each in named) and not played_first(clauses, sense)
    has_its_card = sense.takes_it and _has_it(clauses[0]) and not sense.from_table
    is_elsewhere = has_its_card and len(clauses) > 1 and any(each.start >= clauses[0].end for each in named)
    return len(homes) > 1 or is_elsewhere or (has_values and sum(bool(clause.things) for clause in clauses) > 1)


def is_miscount(named: Sequence[Mention], clause: Clause, *, is_bare: bool) -> bool:
    """Numbers that may be no cards: "zwei Sieben" may be a pair, and "at 7 Dana played" is a time."""
    if any(each.number and each.link and each.start < subject.start for each in named for subject in clause.subjects):
        return True
    if named and named[0].number and named[0].link == Link.ON and is_bare:
        return True
    if len(named) != 2 or not named[0].is_spelt or named[0].has_article or named[0].number not in (2, 3, 4):
        return False
    return clause.line.text[named[0].end : named[1].start].isspace()


def is_uncounted(mention: Mention, clauses: Sequence[Clause]) -> bool:
    """ "Played potions" tells of several. Where there is no verb, as in "Ann knights the moon", the card is one."""
    return mention.is_several and any(clause.verbs for clause in clauses)


def is_a_list(named: Sequence[Mention], clause: Clause) -> bool:
    """Whether the cards all have the same part, which they have not in "for the king Jo bid her ace"."""
    is_parted = any(named[0].start < subject.start < named[-1].start for subject in clause.subjects if named)
    return not is_parted and all(each.link in (Link.NONE, named[0].link) for each in named[1:])


def is_another_card(named: Sequence[Mention], clause: Clause, sense: Sense) -> bool:
    """In "swapped it with her third card, a 9", the 9 is not "it"."""
    return bool(named) and len(sense.move.blanks) > 1 and _has_it(clause)


def is_only_beneath(named: Sequence[Mention], clauses: Sequence[Clause]) -> bool:
    """Whether one of them is a card that was played on, as in "put it on the 7"."""
    first = 0 if _has_it(clauses[0]) else 1
    return any(each.link in BENEATH for each in named[first:])


def card_beneath(mention: Mention, story: Story) -> int | None:
    """ "On the 5" is the card that was played last, if that is one."""
    if mention.cards and mention.cards[0] >= 0:
        return mention.cards[0]
    told = [story.glossary.values[~mention.cards[0]]] if mention.cards else story.glossary.values_of(mention)
    kinds = story.glossary.declared.deck.kinds
    return next((card for card in story.lying[:1] if kinds[card].attributes.items() & told), None)


def unnamed_card(story: Story, sense: Sense, blank: int, clauses: Sequence[Clause]) -> list[int]:
    """The card in "threw it back", or the one that is answered in "defended with the 9"."""
    if not sense.takes_it or story.it is None:
        return []
    has_it = any(clause.has(Role.IT) for clause in clauses)
    if blank in sense.from_table and len(sense.move.blanks) > 1 and len(sense.from_table) == 1:
        is_one_of_two = len(story.moves) > 1 and story.moves[-1].seat == story.moves[-2].seat
        return [] if is_one_of_two or story.it not in story.lying else [story.it]
    # What lies on the table cannot be played from a hand, so there "it" is something else.
    is_there = blank in sense.from_table or story.it not in story.lying
    return [story.it] if has_it and is_there else []


def all_that_lies(story: Story, counts: Sequence[Mention], clauses: Sequence[Clause]) -> list[int]:
    """The cards in "took both" and "took them all", while the table is as it was told."""
    is_all = any(clause.has(Role.EVERYONE) for clause in clauses) and not counts
    is_counted = [(each.role, each.number) for each in counts] == [(Role.COUNT, len(story.lying))]
    return list(story.lying) if story.zones_told and (is_all or is_counted) else []
