"""Words that recall a move which was told before: "because Ann had played a skip", "after the skip"."""

from __future__ import annotations

from collections.abc import Sequence

from cardlaw.model.events import NOBODY
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.mentions import Mention, Role
from cardlaw.notation.told.story import Made, Story

RECALLED_MOVES = 12


def only_recalls(clause: Clause, story: Story) -> bool:
    """Whether the clause tells of nothing but a move that has been taken down."""
    own, moves = story.glossary.language, [made for made in story.moves[-RECALLED_MOVES:] if made.seat != NOBODY]
    if not (moves and (clause.verbs or clause.things)) or own.has_any(clause.text, own.again) or clause.has(Role.NOT):
        return False
    first_word = own.words.get(own.tokens(clause.text)[:1])
    is_reason = Role.BECAUSE in (clause.opener, first_word and first_word.role)
    is_past = own.has_any(clause.text, own.pluperfect)
    if not clause.verbs:
        is_bare = is_reason and not (clause.subjects or clause.means("have", "be"))
        return is_bare and any(_names(clause.things, made, story) for made in moves[-len(story.log.players) :])
    if is_past and clause.has(Role.ALREADY):
        candidates = moves
    elif is_reason or (is_past and clause.opener == Role.BUT) or _begins_with_after(clause, story):
        candidates = moves[-1:]
    else:
        return False
    seats = [each.seats for each in clause.subjects if each.role == Role.PLAYER]
    return any(seats == [(made.seat,)] and _has_its_verbs(clause, made, story) for made in candidates)


def drop_recalled_card(clause: Clause, story: Story) -> None:
    """In "after the skip Cleo played a 7", the skip is not hers."""
    if story.latest and clause.subjects and clause.verbs and _begins_with_after(clause, story):
        ahead = [each for each in clause.things if each.start < min(clause.subjects[0].start, clause.verbs[0].start)]
        if len(ahead) == 1 and _names(ahead, story.latest, story):
            clause.mentions.remove(ahead[0])


def _begins_with_after(clause: Clause, story: Story) -> bool:
    own = story.glossary.language
    return own.has_any(" ".join(clause.text.split()[:1]), own.following)


def _has_its_verbs(clause: Clause, made: Made, story: Story) -> bool:
    verbs = made.sense.verbs if made.sense else ()
    return all(verb.means(*verbs) for verb in clause.verbs) and _names(clause.things, made, story)


def _names(things: Sequence[Mention], made: Made, story: Story) -> bool:
    """Whether these are the cards of that move, in full or by a part such as the rank."""
    kinds = story.glossary.declared.deck.kinds

    def is_it(thing: Mention, card: int) -> bool:
        attributes = kinds[card].attributes
        if card in thing.cards or thing.role == Role.CARD:
            return card in thing.cards
        if thing.values:
            return thing.values.items() <= attributes.items()
        return thing.number is not None and thing.number in attributes.values()

    return bool(things) == bool(made.cards) and all(any(is_it(each, card) for card in made.cards) for each in things)
