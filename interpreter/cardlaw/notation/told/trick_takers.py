"""Takes "Raj took the trick" as a claim about the trick that has just been told, or says that it is not checked."""

from __future__ import annotations

from cardlaw.model.events import CLAIM, Said
from cardlaw.model.speech import Key, listing, say
from cardlaw.notation.told.actors import Actors
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.glossary import Glossary
from cardlaw.notation.told.mentions import Role, having
from cardlaw.notation.told.questions import Question, ask_if_miscounted
from cardlaw.notation.told.story import Story

_NOT_PLAINLY = (Role.NOT, Role.MODAL, Role.SUPPOSE, Role.ORDINAL, Role.GAME, Role.UNKNOWN, Role.UNSURE, Role.ALREADY)


def claims_in(clause: Clause, glossary: Glossary) -> list[str]:
    """Those that the game has for taking a trick, if the clause says that someone did."""
    if clause.has(*_NOT_PLAINLY) or not clause.means("win", "take", "get", "make"):
        return []
    return [
        name
        for name, texts in glossary.cues("taken").items()
        if name in glossary.declared.claims and glossary.language.has_any(clause.text, glossary.spoken(texts))
    ]


def claim_trick(clause: Clause, actors: Actors) -> None:
    """Call it for a clause that told of no move, before the actors take note of it."""
    story = actors.story
    for name in claims_in(clause, story.glossary):
        if clause.has(Role.INTEND) or any(clause.start <= start < clause.end for start in clause.line.hedges):
            continue
        seats = actors.as_before(clause)
        if len(seats) != 1 or _may_be_later(clause) or not _ends_with_a_full_trick(story):
            story.log.notes.append(say(story.words.lang, "words-not-checked", words=clause.text.strip(" ,;:-")))
        elif (due := story.due()) and due.seats == {*seats}:  # whoever is to lead has taken it
            story.is_weighed = True
        else:
            story.add(seats[0], Said(CLAIM, name, ()))
            if not having(clause.subjects, Role.PLAYER, Role.I):
                names = listing(story.log.players, story.words.lang, either=True)
                ask_if_miscounted(story, Question([clause], Key("who-is-meant"), players=names))


def _may_be_later(clause: Clause) -> bool:
    """As in "the trick after that", whose last words open no clause."""
    return clause is clause.sentence.clauses[-1] and clause.line.text[clause.end :][:1].isalpha()


def _ends_with_a_full_trick(story: Story) -> bool:
    """Whether the latest moves are whole tricks, of cards that were all named."""
    count, latest, plays = len(story.log.players), story.latest, []
    for made in reversed(story.moves):
        if not (latest and made.said.name == latest.said.name and made.sense and "trick" in made.sense.verbs):
            break
        plays.append(made)
    last = plays[:count]
    if not plays or len(plays) % count or not all(made.cards and made.cards[0] not in story.stand_ins for made in last):
        return False
    return len({made.seat for made in last}) == count
