"""What an account says of whose turn it was, where no later move would show that it was otherwise."""

from __future__ import annotations

from collections.abc import Sequence

from cardlaw.model.events import NOBODY
from cardlaw.model.speech import Key
from cardlaw.notation.text import writing
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.mentions import Role, having
from cardlaw.notation.told.moods import Mood
from cardlaw.notation.told.questions import Question, ask_if_faulted, ask_unless_faulted
from cardlaw.notation.told.story import Made, Story


class Turns:
    """After a position, whoever moves first is taken to have the turn, and to have begun it properly."""

    def __init__(self, story: Story) -> None:
        self.story, self.language = story, story.glossary.language
        self.told: tuple[int, Clause] | None = None  # whose turn it was at the first move
        self.opening: Clause | None = None  # of the first move
        self.last_fact: Clause | None = None  # from the latest move on
        self.silent: tuple[Clause, int] | None = None  # a call that was not made, and the number of moves by then

    def note(self, clauses: Sequence[Clause], mood: Mood, moves: Sequence[Made]) -> None:
        """Call it when the clauses have been read, with the moves that they told."""
        story, clause = self.story, clauses[0]
        if any(made.seat != NOBODY for made in moves):
            self.opening, self.last_fact = self.opening or clause, None
            self._allow_for_a_fine(moves[0])
        if mood == Mood.FACT:
            self.last_fact = clauses[-1]
        named = having((*clause.subjects, *clause.mentions), Role.PLAYER)
        is_of_a_turn = mood == Mood.FACT and clause.has(Role.TURN) and not (clause.verbs or clause.things)
        is_at_the_start = self.opening is None or (self.opening.sentence is clause.sentence and clause.is_despite)
        if is_of_a_turn and is_at_the_start and len(named) == 1 and len(named[0].seats) == 1:
            self.told = named[0].seats[0], clause
        if clause.has(Role.NOT) and self._is_about_a_call(clause):
            self.silent = clause, len(story.moves)
        is_first_turn = self.opening is not None and self.opening.sentence is clause.sentence
        if is_first_turn and clause.opener == Role.WITHOUT and clause.means("draw") and self._skips_the_draw():
            ask_unless_faulted(story, Question([clause], Key("tell-the-move-before")))

    def _is_about_a_call(self, clause: Clause) -> bool:
        glossary = self.story.glossary
        calls = [sense for sense in glossary.player_moves if sense.move.name in glossary.cues("leaves")]
        return any(clause.has(Role.REPORT, Role.SAYING) or clause.means(*call.verbs) for call in calls)

    def _allow_for_a_fine(self, made: Made) -> None:
        """Whoever forgets a call and then picks up was caught, though nobody is named."""
        story = self.story
        if self.silent and len(story.moves) == self.silent[1] + 1 and made.sense in story.glossary.drawing_moves:
            ask_if_faulted(story, Question([self.silent[0]], Key("move-left-out")))

    def _skips_the_draw(self) -> bool:
        story = self.story
        first = next((made for made in story.moves if made.seat != NOBODY), None)
        return bool(story.log.layout and first and first.sense not in story.glossary.drawing_moves)

    def finish(self) -> None:
        self._check_the_first_turn()
        self._check_the_next_turn()

    def _check_the_first_turn(self) -> None:
        story, log, opening = self.story, self.story.log, self.opening
        movers = [made.seat for made in story.moves if made.seat != NOBODY]
        if not (opening and movers and log.layout) or log.names_turn:
            return
        if self.language.has_any(opening.text, self.language.pluperfect):
            return  # "it was Ben's turn, but Ann had played a skip"
        sentence = opening.line.text[opening.sentence.clauses[0].start : opening.sentence.end or None]
        is_blamed = self.language.has_any(sentence, self.language.out_of_turn)
        if self.told is None:
            if is_blamed and len({*movers}) == 1:
                ask_unless_faulted(story, Question([opening], Key("whose-turn-was-it")))
            return
        seat, clause = self.told
        is_against = clause.sentence is opening.sentence and Role.BUT in (clause.opener, opening.opener)
        if seat != movers[0] and (is_against or is_blamed):
            log.first, log.names_turn, log.names_starter = seat, True, True
            story.show(clause.line, clause.text, clause.sentence)
            story.explain(writing.turn(story.words, seat))
        elif seat not in movers:
            ask_unless_faulted(story, Question([opening], Key("whose-turn-was-it")))

    def _check_the_next_turn(self) -> None:
        """ "…and went again", with no move after it."""
        story, latest = self.story, self.story.latest
        if clause := self.last_fact:
            # Words that are all filler make no clause of their own.
            rest = clause.line.text[clause.end if clause.things else clause.start : clause.sentence.end or None]
            is_told = self.language.has_any(rest, self.language.another_turn) and not clause.sentence.has(Role.NOT)
            if is_told and latest and (due := story.due()):
                # Where calls are open to anyone, the turn is with those who may make such a move again.
                in_turn = {seat for seat, move in due.by_seat if move == latest.said.name} or due.seats
                if latest.seat not in in_turn:
                    ask_unless_faulted(story, Question([clause], Key("tell-the-next-move")))
