"""A move that is told with the hand that it rests on, as in "Lily knocked with 3H 4H 5H"."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cardlaw.model.events import (
    MOVE,
    Leap,
    Said,
)
from cardlaw.model.speech import Key
from cardlaw.notation.told.actors import Actors
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.fit import Fit
from cardlaw.notation.told.fitting import fits
from cardlaw.notation.told.glossary import Glossary
from cardlaw.notation.told.lists import FEWEST
from cardlaw.notation.told.mentions import Mention, Role
from cardlaw.notation.told.questions import Question
from cardlaw.notation.told.stand_ins import StandIns, as_cards
from cardlaw.notation.told.story import Story


class KeptHand:
    def __init__(self, story: Story, stand_ins: StandIns) -> None:
        self.story, self.stand_ins = story, stand_ins
        self.glossary, self.declared = story.glossary, story.glossary.declared
        self.is_typed = story.log.layout is not None
        self.has_chosen_a_card = False  # for the first move

    def with_its_hand(self, clauses: Sequence[Clause], actors: Actors) -> tuple[int, list[Fit]]:
        """ "Lily knocked with 3H 4H 5H…" tells the hand that she kept. Returns also how many clauses that takes.

        The clause beside it may name the card of the move. If not, any other card will do.
        """
        if clauses[1:] and clauses[0].means("discard") and [each.role for each in clauses[0].things] == [Role.CARD]:
            is_with_it = len(clauses[1].things) > 1 and clauses[1].sentence is clauses[0].sentence
            clauses = [replace(clauses[1], subjects=clauses[0].subjects), clauses[0]] if is_with_it else clauses
        parts = _apart_from_discard(clauses[0])
        clauses = parts or clauses
        story, clause = self.story, clauses[0]
        things = _with_sets(clause.things, self.glossary)
        cards = [each.cards[0] for each in things if each.role == Role.CARD and len(each.cards) == 1]
        fewest = 1 if parts or self._left_over(clause, cards) else 2
        if self.is_typed or not self.glossary.rests_on_hand or not fewest <= len(cards) == len(clause.things):
            return 0, []
        rest = [each for each in clause.mentions if each not in clause.things[1:]]
        with_one = replace(clause, mentions=[things[0] if each is clause.things[0] else each for each in rest])
        found = [fit for fit in fits(self.glossary, story, [with_one]) if not fit.rank.is_unnamed]
        if len(found) != 1 or found[0].sense.move.name not in self.glossary.rests_on_hand:
            return 0, []
        seat = actors.of(clause)[0]
        cards = [*self.stand_ins.held(cards, seat)]
        taken = story.held.get(seat, [])
        is_first_turn = all(made.sense and "draw" in made.sense.verbs for made in story.moves if made.seat == seat)
        if not is_first_turn or (story.moves and not story.log.layout) or story.seen.intersection(cards) - {*taken}:
            raise Question([clause], Key("not-a-move"))
        after = clauses[1] if clauses[1:] and clauses[1].means("discard") and len(clauses[1].things) == 1 else None
        named = after.things[0].cards if after and after.things[0].role == Role.CARD else ()
        kept = [card for card in cards if card not in named]
        if not named and len(cards) > int(self.glossary.cues("keeps").get(found[0].sense.move.name, len(cards))):
            raise Question([clause], Key("which-was-thrown"))
        spare = [card for card in self.stand_ins.unnamed() if card not in cards]
        if not (named or spare):
            return 0, []
        card = named[0] if named else spare[-1]
        has_drawn_unseen = any(made.seat == seat for made in story.moves) and not taken
        story.deal(seat, tuple(each for each in (*kept, *([card] if taken else [])) if each not in taken))
        self.has_chosen_a_card = not (named or has_drawn_unseen)
        if not named:
            story.stand_in(card, spare)
        story.untold_card = None if named else card
        made = replace(found[0], said=[replace(found[0].said[0], args=(card,))])
        return 1 + bool(named and not parts), [replace(made, after=[*made.after, *self._left_over(clause, kept)])]

    def _left_over(self, clause: Clause, cards: Sequence[int]) -> list[Said]:
        """ "Knocked with QC and 2D left over" shows them, unless some of them may be a meld."""
        own, kinds = self.glossary.language, self.declared.deck.kinds
        shared = Counter(value for card in cards for value in kinds[card].attributes.items())
        return [
            Said(MOVE, name, (tuple(cards),))
            for name, texts in self.glossary.cues("left-over").items()
            if name in self.declared.moves and max(shared.values(), default=FEWEST) < FEWEST
            if own.has_any(clause.text, self.glossary.spoken(texts))
        ]

    def doubts_of_the_rest(self, clauses: Sequence[Clause], fit: Fit, seat: int) -> list[Leap]:
        """Where what is left over is too few cards, the teller may have passed over the melds."""
        story, moves = self.story, self.declared.moves
        tags = {tag for each in (*fit.said, *fit.after) if each.name in moves for tag in moves[each.name].tags}
        if story.log.layout and story.held.get(seat):
            return []  # the referee sets melds aside among the cards that are known
        doubt = Question(clauses, Key("count-unclear")).doubt(story.words.lang)
        shown = [name for name in self.glossary.cues("left-over") if name in moves and tags & {*moves[name].tags}]
        return [Leap(0, name, doubt.line, doubt.message) for name in shown]


def _apart_from_discard(clause: Clause) -> list[Clause]:
    """ "Knocked discarding KD, with 2C left over" as a clause for the cards that were kept, and one for the discard."""
    for verb, card in pairwise(clause.mentions):
        if verb.verbs[:1] == ("discard",) and card.role == Role.CARD and clause.verbs[1:] and clause.things[1:]:
            rest = [each for each in clause.mentions if each is not verb and each is not card]
            return [replace(clause, mentions=rest), replace(clause, mentions=[verb, card])]
    return []


def _with_sets(things: Sequence[Mention], glossary: Glossary) -> list[Mention]:
    """With "three kings" as cards that are still to be found. The suit of a lone "king" may matter."""
    times = Counter((each.start, each.end) for each in things)
    name = next(iter(glossary.rests_on_hand), "")
    return [as_cards([each], glossary, name)[0] if times[each.start, each.end] >= FEWEST else each for each in things]
