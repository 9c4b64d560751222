"""Asks about a move whose reading would accuse someone only because the teller may have left something out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardlaw.model import events
from cardlaw.model.events import Said
from cardlaw.model.speech import Key, listing
from cardlaw.model.unknown import UNKNOWN
from cardlaw.notation.text.grammar import move_hint
from cardlaw.notation.told.actors import Actors, Seats, Unclear
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.fit import Fit
from cardlaw.notation.told.mentions import Role
from cardlaw.notation.told.questions import Question
from cardlaw.notation.told.stand_ins import is_unfound
from cardlaw.notation.told.story import Story

Choices = Callable[[Clause, Sequence[Fit]], list[str]]  # writes readings down


def refuse_loose_ends(actors: Actors, clauses: Sequence[Clause], fit: Fit, seats: Seats, choices: Choices) -> None:
    clause, story, sense = clauses[0], actors.story, fit.sense
    latest, first = story.latest, sense.with_card
    is_again = latest is not None and (latest.seat,) == seats
    is_near = actors.previous is not None and actors.previous.line is clause.line
    is_one_more = first and latest and is_again and not fit.is_bare and first.card not in latest.cards[:-1]
    if first and fit.lacks_first_card and not is_one_more and not _is_due(story, fit):
        whole = replace(fit, said=[Said(events.MOVE, first.move.name, ()), *fit.said])
        raise Question(clauses, Key("several-readings"), choices(clause, [whole, fit]))
    is_tacked_on = (
        is_again
        and is_near
        and not (clause.subjects or sense.goes_in_turn)
        and (not clause.verbs or clause.means("draw", "make"))
    )
    if fit.is_bare and is_tacked_on and not first and not _is_due(story, fit, seats[0]):
        raise Question(clauses, Key("not-a-move"), choices(clause, [fit]))
    if fit.rank.is_unnamed and sense.is_aimed and not clause.subjects and clause.opener != Role.STOP:
        raise Question(clauses, Key("not-a-move"), choices(clause, [fit]))
    is_repeat = is_again and latest is not None and bool(latest.cards) and repr(fit.said[-1]) == repr(latest.said)
    is_an_age = (
        fit.is_bare
        and not (story.moves or clause.verbs)
        and clause.sentence.has(Role.GAME)
        and all(each.number for each in clause.things)
    )
    before = actors.previous
    is_one_list = is_again and before is not None and clause.opener in (Role.AND, Role.COMMA) and not clause.subjects
    if is_one_list and before and before.mentions and before.mentions[-1].number and clause.mentions[0].number:
        raise Question(clauses, Key("several-readings"))
    if is_repeat or is_an_age:
        raise Question(clauses, Key("asked-not-told"), choices(clause, [fit]))
    is_each_ones_own = bool(fit.said[-1].args) and all(map(is_unfound, fit.said[-1].args))  # "both bid a queen"
    if len(seats) > 1 and not (
        sense.goes_in_turn or is_for_anyone(fit) or names_no_card(fit.said[-1]) or is_each_ones_own
    ):
        raise Unclear(seats)
    if (
        sense.move.by_nobody
        and sense.kind == events.MOVE
        and clause.subjects
        and story.moves
        and not _is_due(story, fit)
    ):
        raise Question(clauses, Key("not-a-move"), choices(clause, [fit]))
    if sense.kind == events.MOVE and not story.moves and not story.has_gaps and not story.glossary.takes_up:
        _refuse_late_start(story, clauses, fit)


def _is_due(story: Story, fit: Fit, seat: int | None = None) -> bool:
    due = story.due()
    if due is None:
        return story.has_gaps
    return fit.said[0].name in due.moves and (seat is None or seat in due.seats)


def _refuse_late_start(story: Story, clauses: Sequence[Clause], fit: Fit) -> None:
    due, moves = story.due(), story.glossary.declared.moves
    if not (due and due.moves) or fit.sense.move.name in story.glossary.cues("begins-at"):
        return
    if fit.said[0].name not in due.moves and not fit.sense.is_answer and not fit.sense.with_card:
        words = story.words
        phrases = [move_hint(moves[name], words.lang) for name in sorted(due.moves)]
        raise Question(clauses, Key("begins-late"), phrases=listing(phrases, words.lang, either=True))


def is_for_anyone(fit: Fit) -> bool:
    """Whether several players may each make just this move: they pass, or pick up so many."""
    is_counted = [blank.type.kind for blank in fit.sense.move.blanks] == ["number"] and "draw" in fit.sense.verbs
    return not fit.said[0].args or (is_counted and len(fit.said) == 1)


def names_no_card(said: Said) -> bool:
    return all(isinstance(arg, tuple) and all(card is UNKNOWN for card in arg) for arg in said.args)
