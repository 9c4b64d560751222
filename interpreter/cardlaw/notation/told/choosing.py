"""Picks one of a clause's readings, or writes them all down for a question. Legality plays no part."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from cardlaw.model import events
from cardlaw.model.events import NOBODY, Said
from cardlaw.model.speech import Key
from cardlaw.notation.text import writing
from cardlaw.notation.told.actors import Actors, Seats, Unclear
from cardlaw.notation.told.blanks import ONESELF, OTHER
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.fit import Fit, by_own_verb, has_an_added_verb
from cardlaw.notation.told.matching import Matching
from cardlaw.notation.told.mentions import Link, Role, having
from cardlaw.notation.told.questions import Question
from cardlaw.notation.told.stand_ins import NoneLeft, StandIns
from cardlaw.notation.told.story import Made, Story


class Chooser:
    def __init__(self, story: Story, actors: Actors, stand_ins: StandIns, matching: Matching) -> None:
        self.story, self.actors, self.glossary = story, actors, story.glossary
        self.stand_ins, self.matching = stand_ins, matching

    def the_one(self, clauses: Sequence[Clause], found: Sequence[Fit]) -> Fit:
        found = by_own_verb(clauses, found)
        if len({fit.sense.move.name for fit in found}) > 1:
            named = [fit for fit in found if not fit.rank.is_unnamed] or found
            due = self.story.due() if len({fit.sense.move.name for fit in named}) > 1 else None
            answers = {fit.sense.move.name for fit in self._answers(found)}
            if answers and len(named) > 1 and (due is None or not due.moves.isdisjoint(self.glossary.declared.answers)):
                raise Question(clauses, Key("several-readings"), self.choices(clauses[0], named))
            if not self.story.moves:  # where an account begins, its words count for more than what is due
                named = [fit for fit in named if self._may_begin(fit)] or named
            found = [fit for fit in named if due and fit.said[0].name in due.moves] or named
            if not (due and self.story.moves):
                found = [fit for fit in found if fit.sense.move.name in self.glossary.cues("assumes")] or found
            if due and self.glossary.takes_up:
                seats = [seat for each in clauses[0].subjects for seat in each.seats]
                found = [
                    fit for fit in found if any((seat, fit.said[0].name) in due.by_seat for seat in seats)
                ] or found
        if any(each.link for each in having(clauses[0].mentions, Role.HIM, Role.HER)):
            found = [fit for fit in found if OTHER in fit.said[0].args] or found
        best = [fit for fit in found if fit.rank == min(each.rank for each in found)]
        if len({repr(fit.said) for fit in best}) > 1:
            raise Question(clauses, Key("several-readings"), self.choices(clauses[0], best))
        if not best[0].sense.is_added and has_an_added_verb(clauses, best[0].sense, self.glossary.player_moves):
            raise Question(clauses, Key("not-a-move"), self.choices(clauses[0], best))
        if answers_too := self._answers_with_its_card(best[0]):
            raise Question(clauses, Key("several-readings"), self.choices(clauses[0], [*answers_too, best[0]]))
        if self._may_be_a_card_won(clauses[0], best[0]):
            raise Question(clauses, Key("now-or-earlier"))
        return best[0]

    def _answers_with_its_card(self, fit: Fit) -> list[Fit]:
        """Where a variant lets a king stop a knight, "played a king" just after one may be that."""
        others = (each for each in self.glossary.player_moves if each.is_answer and each is not fit.sense)
        rivals = [each for each in others if each.spent == (fit.sense.card,)]
        due = self.story.due() if rivals else None
        open_now = (each for each in rivals if due and each.move.name in due.moves)
        return [Fit(each, [Said(events.MOVE, each.move.name, ())], fit.rank) for each in open_now]

    def _may_be_a_card_won(self, clause: Clause, fit: Fit) -> bool:
        """ "Ann had taken the queen" tells of a trick that she won, and not of a card that she played."""
        is_played = fit.sense.move.name in (
            self.glossary.cues("tricks").get("move"),
            *self.glossary.cues("counts-tricks"),
        )
        is_taken = clause.means("have") and [verb.verbs for verb in clause.verbs] == [("take",)]
        return is_played and is_taken and all(each.link == Link.NONE for each in clause.things)

    def _may_begin(self, fit: Fit) -> bool:
        return fit.sense.move.name in self.glossary.cues("begins-at") and not any(fit.rank)

    def _answers(self, found: Sequence[Fit]) -> Iterator[Fit]:
        return (fit for fit in found if fit.sense.is_answer)

    def is_retold(self, clause: Clause, found: Sequence[Fit]) -> bool:
        """ "So Eli took the moon queen", after the knight that went for her; or a sum that is spelt out again."""
        latest = self.story.latest
        if latest is None:
            return False
        seats = {seat for each in clause.subjects for seat in each.seats}
        is_reported = seats == {latest.seat} and clause.line.speaker not in (NOBODY, latest.seat)
        if seats - {latest.seat} or (clause.line.speaker not in (NOBODY, latest.seat) and not seats):
            return False
        is_near = self.actors.previous is not None and self.actors.previous.sentence is clause.sentence
        for fit in found:
            if fit.sense.is_reply and is_near and fit.said[-1] == latest.said:
                return True  # "said no, go fish"
            if fit.said == [latest.said] and seats and self._is_one_of_everyone(clause, latest):
                return True
            is_same = repr(fit.said[-1].args) == repr(latest.said.args) and not fit.points
            if is_same and latest.sense and latest.sense.is_aimed and (fit.rank.is_unnamed or fit.is_bare):
                return True
            if is_same and is_reported and latest.cards and fit.said[-1].name == latest.said.name:
                return True
            if is_same and is_near and not clause.verbs and len(latest.cards) > 2:
                return True
        return False

    def _is_one_of_everyone(self, clause: Clause, latest: Made) -> bool:
        """As in "everyone passed, and Di turned it down", where Di passed last."""
        previous = self.actors.previous
        if clause.sentence.telling or not (previous and having(previous.subjects, Role.EVERYONE)):
            return False
        due = self.story.due()
        return not latest.said.args and due is not None and (latest.seat, latest.said.name) not in due.by_seat

    def made_definite(self, said: Said, fit: Fit, seat: int) -> Said:
        """With a card for each "a seven", and a player for "him"."""
        said = self.stand_ins.in_move(said, fit.sense, seat, self.matching.quiet_suit(fit))
        if said.name != fit.sense.move.name:
            return said
        args = (
            self._player(arg, seat) if blank.type.kind == "player" else arg
            for blank, arg in zip(fit.sense.move.blanks, said.args, strict=True)
        )
        return replace(said, args=tuple(args))

    def _player(self, told: int, mover: int) -> int:
        return self.actors.other_than(mover) if told == OTHER else mover if told == ONESELF else told

    def choices(self, clause: Clause, found: Sequence[Fit]) -> list[str]:
        choices = []
        for fit in found:
            try:
                seats = (NOBODY,) if fit.sense.move.by_nobody else self.actors.of(clause, fit)
                ways: Sequence[Seats] = [seats]
            except Unclear as unclear:
                ways = [(seat,) for seat in dict.fromkeys(unclear.seats)]
            said = [*fit.said, *(Said(events.SCORES, events.SCORES, (each.number,)) for each in fit.points[:1])]
            with suppress(Unclear, NoneLeft):
                choices += ["\n".join(self._written(said, fit, seat) for seat in way) for way in ways]
        return choices

    def _written(self, said: Sequence[Said], fit: Fit, seat: int) -> str:
        return writing.line(self.story.words, seat, [self.made_definite(each, fit, seat) for each in said])
