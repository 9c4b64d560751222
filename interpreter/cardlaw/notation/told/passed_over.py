"""The ruling names what the reader passed over, where that may matter. Under a house rule any word may."""

from __future__ import annotations

from collections.abc import Sequence

from cardlaw.language.types import CARDS
from cardlaw.model.events import ANY_ENTRY, ANY_RULE, Leap
from cardlaw.model.speech import Key, say
from cardlaw.notation.told.clauses import Clause, Line
from cardlaw.notation.told.mentions import OUTCOMES, STRANGE, Link, Role, having
from cardlaw.notation.told.moods import RECENT_MOVES, Mood
from cardlaw.notation.told.questions import (
    LONGEST_QUOTE,
    Question,
    ask_if_faulted,
    ask_if_out_of_turn,
    ask_in_any_case,
    ask_unless_faulted,
)
from cardlaw.notation.told.story import Made, Story

MOST_NOTES = 10


def note_passed_over(story: Story, clause: Clause, mood: Mood) -> None:
    """Call it for a clause of which nothing was taken down. One about the house rule's own state is asked about."""
    if mood == Mood.FACT and _is_an_overdraw(story, clause):
        ask_unless_faulted(story, Question([clause], Key("draw-not-checked")))
    if not (story.glossary.is_a_variant or clause.line.is_note) or _is_beside_the_play(story, clause, mood):
        return
    if not story.glossary.is_a_variant:
        if clause.verbs and clause is clause.sentence.clauses[0]:  # "Ann: calls no bags" is written as a move
            _note_words(story, clause.text)
        return
    is_of_state = any(label.names[0] in story.glossary.own_variables for label in clause.labels)
    if is_of_state and (mood != Mood.DENIAL or clause.means("have")):
        ask_in_any_case(story, Question([clause], Key("may-matter")))
        return
    question = Question([clause], Key("may-matter"))
    if mood != Mood.DENIAL and not _is_an_outcome(clause):
        ask_if_faulted(story, question)
    elif mood == Mood.DENIAL and any(each.is_added for each in story.glossary.player_moves):
        ask_if_out_of_turn(story, question)  # "did not want to lead" may be how the lead is given away
    _note_words(story, clause.text)


def _is_an_overdraw(story: Story, clause: Clause) -> bool:
    """Where the rules fill a hand up, a draw is no news, unless it is of more cards than have just been played."""
    counts = [each.number or 0 for each in having(clause.things, Role.COUNT) if each.link == Link.NONE]
    if not (counts and story.latest and clause.only_means("draw")) or story.glossary.drawing_moves:
        return False
    own = [made for made in story.moves[-RECENT_MOVES:] if made.seat == story.latest.seat and made.sense]
    named = (zip(made.sense.move.blanks, made.said.args, strict=True) for made in own if made.sense)
    played = [len(arg) for pairs in named for blank, arg in pairs if blank.type == CARDS]
    return counts[0] > max(played, default=1)


def note_bystanders(story: Story, clause: Clause, made: Made) -> None:
    """Words such as "next to Ann's card", whose player has no part in the move that they are told with."""
    is_attack = made.sense is not None and "attack" in made.sense.verbs and not made.sense.move.blanks[1:]
    if is_attack and story.glossary.takes_up and len(story.log.players) > 2:  # whom it falls on is the rules' to say
        for each in having(clause.mentions, Role.PLAYER)[:1]:
            _note_words(story, clause.line.text[clause.start : each.end])
    for each in having(clause.mentions, Role.PLAYER) if story.glossary.is_a_variant else ():
        has_a_part = any(seat in (made.seat, made.victim, *made.said.args) for seat in each.seats)
        if each.link in (Link.POSSESSIVE, Link.BESIDE) and not has_a_part:
            _note_words(story, clause.line.text[each.start : clause.end])


def note_telling_words(story: Story, line: Line, clauses: Sequence[Clause]) -> None:
    """Such as "again" and "bonus", which are mere filler within a clause about a shipped game."""
    for word in line.telling:
        if any(label.start <= word.start < label.end for label in line.labels):
            continue
        text, lang = line.text[word.start : word.end], story.words.lang
        if story.glossary.is_a_variant:
            _note(story, say(lang, "word-not-checked", word=text))
        if not any(clause.start <= word.start < clause.end for clause in clauses):  # "…and some more"
            story.log.leaps.append(Leap(ANY_ENTRY, ANY_RULE, line.number, say(lang, "may-matter", words=text)))


def _is_an_outcome(clause: Clause) -> bool:
    """Such as who kept a card, which the rules work out; or "and she played it" of a card that is taken down."""
    is_retold = clause.has(Role.IT) and clause.only_means("play")
    return (is_retold or clause.only_means(*OUTCOMES)) and not clause.has(*STRANGE, Role.ALREADY)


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
    if not clause.mentions:  # but "Ben let" and "two others" say more than a name
        rest = clause.line.text[clause.subjects[-1].end : clause.end] if clause.subjects else ""
        is_more = any(map(str.isalpha, rest)) or bool(having(clause.subjects, Role.OTHERS))
        return not (clause.labels or (is_more and not clause.sentence.has(Role.GAME)))
    if all(each.role in (Role.TURN, Role.GAME) or each.verbs == ("be",) for each in clause.mentions):
        return not clause.labels
    is_personal = bool(having(clause.subjects, Role.PLAYER, Role.PERSON, Role.SHE)) and not clause.only_means("play")
    named = {seat for each in clause.sentence.clauses for one in (*each.subjects, *each.mentions) for seat in one.seats}
    is_roll_call = len(named) == len(story.log.players) and not clause.things
    is_scene = is_roll_call or clause.sentence.has(Role.GAME)
    return is_scene and not (story.moves or is_personal or clause.labels or clause.has(Role.NOT))
