"""Under a house rule, asks about words that were passed over, if what they may tell would change the ruling."""

from __future__ import annotations

from collections.abc import Sequence

from cardlaw.language.names import key
from cardlaw.model.events import NOBODY
from cardlaw.model.speech import Key
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.hand_counts import HandCounts
from cardlaw.notation.told.mentions import Role, having
from cardlaw.notation.told.questions import Question, ask_if_faulted, ask_if_out_of_turn, ask_unless_faulted
from cardlaw.notation.told.story import Made, Story
from cardlaw.notation.told.supplied import note_value


def note_hints(story: Story, counts: HandCounts, clauses: Sequence[Clause], moves: Sequence[Made]) -> None:
    """Call it when the clauses have been read, with the moves that they told."""
    glossary, own = story.glossary, story.glossary.language
    if not glossary.is_a_variant:
        return
    text = " ".join(clause.text for clause in clauses)
    for setting, texts in glossary.cues("hints").items():
        name, _, value = setting.partition("=")
        variable = glossary.declared.variables.get(name := key(name))
        if not (variable and own.has_any(text, glossary.spoken(texts))):
            continue
        if setting == counts.emptied:
            counts.may_be_empty(clauses[0])
        elif not variable.store.owned:
            note_value(story, Question(clauses, Key("may-matter")), name, NOBODY, glossary.value_of(name, value))
    if own.has_any(text, own.used) and any(_is_first_told(story, each) and not each.cards for each in moves):
        ask_if_out_of_turn(story, Question(clauses, Key("now-or-earlier")))  # "used her pass"
    if own.has_any(text, own.pluperfect) and any(_is_first_told(story, each) and not each.cards for each in moves):
        ask_if_faulted(story, Question(clauses, Key("now-or-earlier")))
    is_counted = any((each.number or 0) > 1 for clause in clauses for each in having(clause.mentions, Role.ORDINAL))
    is_again = is_counted or (story.log.layout is not None and own.has_any(text, own.again))
    if is_again and any(_is_first_told(story, each) for each in moves):
        ask_unless_faulted(story, Question(clauses, Key("done-before")))


def _is_first_told(story: Story, made: Made) -> bool:
    """A move that a variant brings, or keeps a note of, may be allowed only once."""
    glossary = story.glossary
    is_noted = any(made.said.name in glossary.setters[name] for name in glossary.own_variables)
    times = sum(each.seat == made.seat and each.sense is made.sense for each in story.moves)
    return made.sense is not None and (made.sense.is_added or is_noted) and times == 1
