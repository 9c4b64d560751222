"""Takes a move down once its readings are found: settles on one and on its player, and notes what is in doubt."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardlaw.model import events
from cardlaw.model.events import NOBODY, Leap
from cardlaw.model.speech import Key, listing
from cardlaw.notation.told.actors import Seats, Unclear
from cardlaw.notation.told.aims import take_aim
from cardlaw.notation.told.choosing import Chooser
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.facts import Facts
from cardlaw.notation.told.fit import Fit
from cardlaw.notation.told.loose_ends import is_for_anyone, names_no_card, refuse_loose_ends
from cardlaw.notation.told.mentions import Role, having
from cardlaw.notation.told.mid_deal import suppose_tricks
from cardlaw.notation.told.passed_over import note_bystanders
from cardlaw.notation.told.questions import Question, ask_if_faulted
from cardlaw.notation.told.stand_ins import NoneLeft
from cardlaw.notation.told.statements import Statements
from cardlaw.notation.told.story import Story
from cardlaw.notation.told.supplied import note_guessed_moves, note_order, note_retold_card, note_second_half
from cardlaw.notation.told.taking_up import TakingUp
from cardlaw.notation.told.tricks import Tricks


class MoveWriter:
    def __init__(
        self,
        chooser: Chooser,
        facts: Facts,
        taking_up: TakingUp,
        tricks: Tricks,
        statements: Statements,
        *,
        is_order_loose: bool,
    ) -> None:
        self.story, self.glossary, self.actors = chooser.story, chooser.glossary, chooser.actors
        self.chooser, self.matching, self.facts, self.counts = chooser, chooser.matching, facts, facts.counts
        self.taking_up, self.tricks, self.statements = taking_up, tricks, statements
        self.is_order_loose = is_order_loose  # the players were listed in passing, so the first need not start
        self.intended: Clause | None = None  # a move that someone wanted to make, until an answer shows that they did

    def refuse_intention(self) -> None:
        if self.intended:
            clause, self.intended = self.intended, None
            raise Question([clause], Key("asked-not-told"))

    def make(self, clauses: Sequence[Clause], found: Sequence[Fit]) -> Seats:
        clause, story = clauses[0], self.story
        text = " ".join(each.text.strip() for each in clauses)
        if clauses[-1].line is clause.line:
            text = clause.line.text[clause.start : clauses[-1].end]
        story.show(clause.line, text, clause.sentence)
        story.is_weighed = True
        if self.chooser.is_retold(clause, found):
            story.explain()
            return self.actors.topic
        fit = self.chooser.the_one(clauses, found)
        try:
            seats = (NOBODY,) if fit.sense.move.by_nobody else self.actors.of(clause, fit)
        except Unclear as unclear:
            names = listing(map(story.words.player, dict.fromkeys(unclear.seats)), story.words.lang, either=True)
            raise Question(clauses, Key("who-is-meant"), self.chooser.choices(clause, [fit]), players=names) from None
        if self.glossary.takes_up and having(clause.subjects, Role.EVERYONE, Role.OTHERS) and is_for_anyone(fit):
            return self._all_in_turn(clauses, fit)
        suppose_tricks(story, clauses, fit.said[0])
        refuse_loose_ends(self.actors, clauses, fit, seats, self.chooser.choices)
        if self.intended and not fit.sense.is_answer:
            self.refuse_intention()
        self.intended = next((each for each in clauses if each.has(Role.INTEND)), None)
        if self.glossary.takes_up and fit.rank.is_repeated:
            # "Attacked with the 9C and the 9H" is an attack, and then a card thrown in.
            for at, said in enumerate(fit.said):
                sense = self.taking_up.going_on(fit.sense, seats[0]) if at else fit.sense
                self.take_down(clauses, replace(fit, sense=sense, said=[replace(said, name=sense.move.name)]), seats[0])
            if not fit.sense.goes_in_turn:
                note_order(story, clauses, [made.said for made in story.moves[-len(fit.said) :]])
            return seats
        for seat in seats:
            self.take_down(clauses, fit, seat)
        named = tuple(seat for each in clause.subjects for seat in each.seats)
        return named if seats == (NOBODY,) else seats

    def _all_in_turn(self, clauses: Sequence[Clause], fit: Fit) -> Seats:
        """ "Everyone passed" means those who are still to move, from whoever is next."""
        story, seats = self.story, list[int]()
        done = {made.seat for made in story.moves[-1:]}
        while due := story.due():
            next_up = {seat for seat, move in due.by_seat if move == fit.said[0].name}
            is_clear = len(next_up) == 1 or (bool(next_up) and "draw" in fit.sense.verbs)  # they may draw at once
            if not is_clear or not next_up.isdisjoint((*done, *seats)):
                break
            seats.append(min(next_up))
            self.take_down(clauses, fit, seats[-1])
        if not seats:
            raise Unclear(self.actors.everyone)
        return tuple(seats)

    def take_down(self, clauses: Sequence[Clause], fit: Fit, seat: int) -> None:
        story, leaps = self.story, list[Leap]()
        told, fit = fit, replace(fit, said=[self.chooser.made_definite(each, fit, seat) for each in fit.said])
        is_indefinite = told.said != fit.said and any(each.has_article for each in clauses[0].things)
        if (
            is_indefinite
            and story.latest
            and story.latest[:2] == (seat, replace(story.latest.said, args=fit.said[0].args))
        ):
            raise NoneLeft  # "took it and discarded a 7" may be that 7 or another
        if self.glossary.takes_up and fit.sense.kind == events.MOVE:
            self.counts.heed_calls(fit.said[0], seat)
            if self.counts.is_idle(fit.said[0], seat):
                story.explain()
                return
            if self.taking_up.is_position(fit, seat) or self.facts.is_bygone(fit.said[0], seat):
                return
            self.taking_up.begin_before(clauses[0], fit, seat)
            leaps = self.taking_up.before(clauses, fit, seat) + self.matching.doubts(clauses, fit)
            self.tricks.note(fit.said[-1], seat, clauses[0])
        elif fit.sense.kind == events.MOVE and self.taking_up.begins_late(clauses, fit, seat):
            return
        is_first = fit.sense.kind == events.MOVE and all(
            made.seat == NOBODY or names_no_card(made.said) for made in story.moves
        )
        if is_first and seat != NOBODY and self.is_order_loose and not self.statements.is_dealer_known:
            due = story.due()
            if (
                due
                and len(due.seats) == 1
                and seat not in due.seats
                and fit.said[0].name in due.moves
                and not story.log.layout
            ):
                story.set_first(story.log.first + seat - min(due.seats))
        if fit.victim is not None:
            aimed_at = (arg for at, arg in enumerate(fit.said[-1].args) if at in fit.sense.aimed_blanks)
            cards = tuple(arg for arg in aimed_at if arg in self.glossary.grammar.on_table)
            if story.moves and not story.seen.issuperset(cards) and not story.has_gaps:
                raise Question(
                    clauses, Key("never-got-it"), player=story.words.player(fit.victim), card=story.words.cards(cards)
                )
            story.has(fit.victim, cards)
        for said in (*fit.beside, *fit.said, *fit.after):
            story.add(seat, said, victim=fit.victim)
        if fit.rank.is_miscounted and _names_just_one(story, clauses[0]):
            ask_if_faulted(story, Question(clauses, Key("name-the-cards")))
        note_guessed_moves(story, clauses, fit)
        note_retold_card(story, clauses, fit)
        note_second_half(story, clauses, fit)
        if fit.sense.kind == events.MOVE:
            note_bystanders(story, clauses[-1], story.moves[-1])
        leaps += self.taking_up.kept_hand.doubts_of_the_rest(clauses, fit, seat)
        story.log.leaps += [leap._replace(entry=story.log.events[-1].line) for leap in leaps]
        take_aim(story, clauses)
        if fit.points and seat == NOBODY:
            seat = self.actors.of(clauses[0])[0]
        self.statements.claim(clauses[0], seat, fit.points)


def _names_just_one(story: Story, clause: Clause) -> bool:
    """ "Passed the queen of spades" may name only the card that matters."""
    own = story.glossary.language
    return [each.role for each in clause.things] == [Role.CARD] and not own.has_any(clause.text, own.only)
