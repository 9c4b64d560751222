"""The questions for a clause that has no reading."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardlaw.model import events
from cardlaw.model.speech import Key, say
from cardlaw.notation.text.grammar import move_hint
from cardlaw.notation.told.choosing import Chooser
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.fitting import fits
from cardlaw.notation.told.mentions import STRANGE, Role, having
from cardlaw.notation.told.questions import Question, misspelling, typed
from cardlaw.notation.told.sense import Sense
from cardlaw.notation.told.story import Story


def refuse_strange_words(clause: Clause, chooser: Chooser) -> None:
    story = chooser.story
    strange = having(clause.mentions, *STRANGE)
    if not story.moves:  # "in the third round" would mean that earlier moves are left out
        strange += [each for each in having(clause.mentions, Role.ORDINAL) if each.number != 1 and clause.things]
    if not strange:
        return
    word = typed(clause, strange[0])
    meant = misspelling(word, story)
    known = replace(clause, mentions=[each for each in clause.mentions if each.role not in STRANGE])
    choices = [] if meant else chooser.choices(known, fits(story.glossary, story, [known]))
    question = Question([clause], Key("word-not-known"), choices, word=word)
    question.hint = (
        say(story.words.lang, "did-you-mean", word=meant) if meant else "" if choices else how_to_write([], story)
    )
    raise question


def no_move(clause: Clause, story: Story) -> Question:
    cards = {card for each in clause.things for card in each.cards}
    near = [
        sense
        for sense in story.glossary.senses
        if sense.kind == events.MOVE and (sense.card in cards or clause.means(*sense.verbs))
    ]
    near = [sense for sense in near if sense.card in cards] or near
    is_half_named = story.glossary.takes_up and bool(clause.verbs) and clause.has(Role.VALUE, Role.PLURAL)
    question = Question([clause], Key("name-the-cards") if is_half_named and not cards else Key("not-a-move"))
    question.hint = how_to_write(near, story)
    return question


def how_to_write(near: Sequence[Sense], story: Story) -> str:
    lang = story.words.lang
    phrases = dict.fromkeys(move_hint(sense.move, lang) for sense in near or story.glossary.player_moves)
    return say(lang, "phrases-that-fit", phrases="; ".join(phrases))
