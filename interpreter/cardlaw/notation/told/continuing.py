"""Finds the clauses that tell of one move together."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.glossary import Glossary
from cardlaw.notation.told.mentions import STRANGE, Role
from cardlaw.notation.told.moods import Mood

MOST_CLAUSES = 4  # that tell of one move

Told = tuple[Clause, Mood]


def continuing(ahead: Sequence[Told], glossary: Glossary) -> Iterator[Clause]:
    """The clauses after the first that may tell more of the same move."""
    first = ahead[0][0]
    seats = [each.seats for each in first.subjects if each.seats] or [(first.line.speaker,)]
    for clause, mood in ahead[1:MOST_CLAUSES]:
        is_same = all(each.seats in seats or each.role in (Role.PERSON, Role.SHE, Role.I) for each in clause.subjects)
        numbers = (Role.SCORE, Role.SAYING, Role.NUMBER) if first.things else (Role.SCORE,)
        has_points = all(each.role in numbers for each in clause.things) and bool(clause.things)
        has_points = has_points and not (glossary.goes_by_numbers and clause.verbs and clause.has(Role.NUMBER))
        if mood not in (Mood.FACT, Mood.REASON) or not is_same or has_points or clause.has(*STRANGE, Role.TURN):
            return
        if clause.means("have", "be") and any(each.names[0] in glossary.own_variables for each in clause.labels):
            return
        if glossary.takes_up and clause.means("have") and all(verb.means("trump") for verb in clause.verbs):
            return  # "and she still had a trump"
        if (
            clause.line.speaker != first.line.speaker
            or clause.opener == Role.RELATIVE
            or (clause.has(Role.PASSIVE) and (clause.subjects or clause.has(Role.PLAYER)))
        ):
            return
        yield clause


def names_its_card(ahead: Sequence[Told]) -> bool:
    """As in "her last card, a 2"."""
    first, following = ahead[0][0], ahead[1][0] if ahead[1:] else None
    return (
        following is not None
        and following.sentence is first.sentence
        and not following.verbs
        and bool(following.things)
    )


def leads_in(clause: Clause, following: Clause) -> bool:
    """Whether a clause that names nothing belongs with the one after it."""
    is_played = clause.has(Role.IT) and all(verb.verbs[0] == "play" for verb in clause.verbs)
    return not clause.things and clause.sentence is following.sentence and (is_played or not following.verbs)


def is_shown_and_played(clauses: Sequence[Clause]) -> bool:
    """As in "had a wand and played it"."""
    first = clauses[0]
    is_shown = first.means("have") and not first.verbs and len(first.things) == 1
    return is_shown and len(clauses) > 1 and bool(clauses[1].verbs) and clauses[1].sentence is first.sentence
