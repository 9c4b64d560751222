"""Under a house rule any word may matter, so the ruling names what the reader passed over."""

from __future__ import annotations

from cardlaw.model.speech import Key, say
from cardlaw.notation.told.clauses import Clause, Line
from cardlaw.notation.told.mentions import Link, Role, having
from cardlaw.notation.told.moods import Mood
from cardlaw.notation.told.questions import LONGEST_QUOTE, Question, ask_if_faulted, ask_in_any_case
from cardlaw.notation.told.story import Made, Story

MOST_NOTES = 10


def note_passed_over(story: Story, clause: Clause, mood: Mood) -> None:
    """Call it for a clause of which nothing was taken down. One about the house rule's own state is asked about."""
    if not story.glossary.is_a_variant or _is_beside_the_play(story, clause, mood):
        return
    is_of_state = any(label.names[0] in story.glossary.own_variables for label in clause.labels)
    if is_of_state and (mood != Mood.DENIAL or clause.means("have")):
        ask_in_any_case(story, Question([clause], Key("may-matter")))
        return
    if mood != Mood.DENIAL and clause.has(Role.UNKNOWN, Role.GAME_WORD, Role.ALREADY):
        ask_if_faulted(story, Question([clause], Key("may-matter")))
    _note_words(story, clause.text)


def note_bystanders(story: Story, clause: Clause, made: Made) -> None:
    """Words such as "next to Ann's card", whose player has no part in the move that they are told with."""
    for each in having(clause.mentions, Role.PLAYER) if story.glossary.is_a_variant else ():
        has_a_part = any(seat in (made.seat, made.victim, *made.said.args) for seat in each.seats)
        if each.link in (Link.POSSESSIVE, Link.BESIDE) and not has_a_part:
            _note_words(story, clause.line.text[each.start : clause.end])


def note_telling_words(story: Story, line: Line) -> None:
    """Such as "again" and "bonus", which are mere filler in a shipped game."""
    for word in line.telling if story.glossary.is_a_variant else ():
        if not any(label.start <= word.start < label.end for label in line.labels):
            _note(story, say(story.words.lang, "word-not-checked", word=line.text[word.start : word.end]))


def _note_words(story: Story, words: str) -> None:
    _note(story, say(story.words.lang, "words-not-checked", words=words.strip(" ,;:-")[:LONGEST_QUOTE]))


def _note(story: Story, note: str) -> None:
    if note not in story.log.notes and len(story.log.notes) < MOST_NOTES:
        story.log.notes.append(note)


def _is_beside_the_play(story: Story, clause: Clause, mood: Mood) -> bool:
    """Who played what game, a setting that has been taken out, and what people asked, thought or felt."""
    if mood in (Mood.QUESTION, Mood.OPINION, Mood.SUPPOSITION) or (clause.has(Role.TALK) and not clause.things):
        return True
    if any("=" in each.meaning for each in having(clause.mentions, Role.GAME)):
        return True
    if all(each.role in (Role.TURN, Role.GAME) or each.verbs == ("be",) for each in clause.mentions):
        return not clause.labels
    is_personal = bool(having(clause.subjects, Role.PLAYER, Role.PERSON, Role.SHE)) and not clause.only_means("play")
    is_scene = clause.sentence.has(Role.GAME) or len(clause.subjects) == len(story.log.players)
    return is_scene and not (story.moves or is_personal or clause.labels or clause.has(Role.NOT))
