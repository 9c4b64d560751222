"""Works out who a clause is about: by its subject, its pronoun, its speaker, or the clause before."""

from __future__ import annotations

from collections.abc import Sequence

from cardlaw.model.events import NOBODY
from cardlaw.notation.told.clauses import Clause, Sentence
from cardlaw.notation.told.fit import Fit
from cardlaw.notation.told.mentions import Link, Mention, Role, having
from cardlaw.notation.told.questions import typed
from cardlaw.notation.told.story import Story

Seats = tuple[int, ...]


class Unclear(Exception):
    """It could be any of these players."""

    def __init__(self, seats: Sequence[int]) -> None:
        self.seats = seats


class Actors:
    def __init__(self, story: Story, teller: int) -> None:
        self.story = story
        self.teller = teller  # the player who is listed as "me"
        self.everyone = tuple(range(len(story.log.players)))
        self.topic: Seats = ()  # the subject of the clause before
        self.previous: Clause | None = None
        self.last_named: Seats = ()
        self.moves_before = 0  # how many there were before the latest clause that named someone
        self.in_question: dict[int, None] = {}  # the subjects of the latest sentence that had any
        self.naming: Sentence | None = None  # that sentence
        self.pronouns: dict[int, str] = {}
        self.has_topic_moved = False
        self.onlooker: Clause | None = None  # it made the topic of someone who only talked

    def rivals(self, clause: Clause) -> Seats:
        """Who else a clause without a name could be about, since its topic made no move."""
        is_named = any(each.role not in (Role.PERSON, Role.SHE) for each in clause.subjects)
        if is_named or self.has_topic_moved or clause.line.speaker != NOBODY:
            return ()
        latest, is_reported = self.story.latest, self.onlooker and self.onlooker.sentence is clause.sentence
        mover = [latest.seat] if latest and latest.seat != NOBODY and is_reported and clause.means("win") else []
        return tuple(dict.fromkeys((*self.in_question, *mover)))  # "Eli says she won"

    def passed(self, clauses: Sequence[Clause], seats: Seats | None, moves_before: int) -> None:
        """Take note of clauses that have been read. `seats` is who they turned out to be about."""
        named = [each for clause in clauses for each in (*clause.subjects, *clause.mentions) if each.seats]
        self._note_subjects(clauses[0], has_moved=len(self.story.moves) > moves_before)
        if seats is None and _is_tag(clauses[0]):
            self.previous = clauses[-1]
            return
        if named:
            self.last_named = max(named, key=lambda each: each.start).seats
        if seats is None and clauses[0].subjects:
            try:
                seats = self.of(clauses[0])
            except Unclear:
                seats = ()
        others = having(clauses[0].mentions, Role.PLAYER)
        if seats is None and len(others) == 1 and clauses[0].means("be", "have") and not clauses[0].verbs:
            seats = others[0].seats  # "לדנה לא היה"
        if seats is not None:
            self.topic, self.moves_before = seats, moves_before
        elif self.previous and self.previous.line is not clauses[0].line:
            self.topic = () if clauses[0].line.speaker == NOBODY else (clauses[0].line.speaker,)
        self.previous = clauses[-1]

    def _note_subjects(self, clause: Clause, *, has_moved: bool) -> None:
        seats = [seat for each in clause.subjects for seat in each.seats]
        if seats and self.naming is not clause.sentence:
            self.naming, self.in_question = clause.sentence, {}
        self.in_question |= dict.fromkeys(seats)
        if seats or has_moved:
            self.has_topic_moved = has_moved
        if has_moved or (seats and not _is_tag(clause)):
            is_talk = clause.has(Role.TALK, Role.REPORT, Role.JUDGE) and not (has_moved or clause.things)
            self.onlooker = clause if is_talk else None

    def of(self, clause: Clause, fit: Fit | None = None) -> Seats:
        """Raises Unclear."""
        owner = () if fit is None or fit.actor is None else (fit.actor,)
        if clause.has(Role.PASSIVE) and (fit or not clause.has(Role.SCORE)):  # points go to a passive's subject
            agents = [each for each in having(clause.mentions, Role.PLAYER) if each.link in (Link.BY, Link.FROM)]
            return self._one(agents[0].seats if len(agents) == 1 else owner)
        is_named = any(each.role not in (Role.PERSON, Role.SHE) for each in clause.subjects)
        if fit and fit.sense.is_reply and not is_named and clause.line.speaker == NOBODY and (asked := self._asked()):
            self.pronouns.update((asked[0], typed(clause, each).lower()) for each in clause.subjects)
            return asked
        if clause.subjects:
            seats = tuple(dict.fromkeys(seat for each in clause.subjects for seat in self.meant(each, clause, fit)))
            if owner and owner != seats:
                raise Unclear((*seats, *owner))
            return seats
        if owner:
            return owner
        if clause.opener == Role.RELATIVE:
            return self._one(self.last_named)
        return self._inherited(clause, fit)

    def about(self, clause: Clause) -> Seats:
        """The subject, or else the one player whom the clause names in some other way."""
        others = having(clause.mentions, Role.PLAYER, Role.ME)
        if len(others) == 1 and all(each.role != Role.PLAYER for each in clause.subjects):
            return self.meant(others[0], clause)
        if others and clause.subjects:
            raise Unclear([seat for each in (*clause.subjects, *others) for seat in each.seats])
        return self.of(clause)

    def as_before(self, clause: Clause) -> Seats:
        """Who a clause that changes nothing leaves as the topic."""
        try:
            return self.about(clause)
        except Unclear:
            return ()

    def _asked(self) -> Seats:
        """The player whom the latest move named."""
        latest = self.story.latest
        blanks = latest.sense.move.blanks if latest and latest.sense else ()
        args = latest.said.args if latest else ()
        return tuple(arg for blank, arg in zip(blanks, args, strict=False) if blank.type.kind == "player")

    def other_than(self, seat: int) -> int:
        """Who "him" is in "Bob caught him"."""
        others = tuple(each for each in self.everyone if each != seat)
        latest = self.story.latest
        if not latest and len(self.topic) == 1 and self.topic[0] in others:
            return self.topic[0]
        return self._one((latest.seat,) if latest and latest.seat in others and not self._asked() else others)[0]

    def _one(self, seats: Seats) -> Seats:
        if len(seats) != 1:
            raise Unclear(seats or self.everyone)
        return seats

    def _inherited(self, clause: Clause, fit: Fit | None) -> Seats:
        previous, latest, speaker = self.previous, self.story.latest, clause.line.speaker
        is_same_line = previous is not None and previous.line is clause.line
        is_same_sentence = previous is not None and previous.sentence is clause.sentence
        has_moved = len(self.story.moves) > self.moves_before
        # A variant's move may leave its player to go on, as in "Ann called no bags and bid 3".
        goes_on = is_same_sentence and clause.opener != Role.COMMA and latest and latest.sense and latest.sense.is_added
        if (
            fit
            and fit.sense.goes_in_turn
            and not goes_on
            and ((is_same_line and has_moved) or (speaker == NOBODY and not is_same_line))
        ):
            return ((latest.seat + 1) % len(self.everyone) if latest else self.story.log.first,)
        if speaker != NOBODY and not (is_same_sentence and self.topic):
            return (speaker,)
        if not fit and not (is_same_line and self.topic) and latest and latest.seat != NOBODY:
            return (latest.seat,)
        is_loose = fit is not None and not is_same_sentence and not clause.verbs and has_moved
        answers_itself = fit is not None and fit.sense.is_answer and latest is not None and self.topic == (latest.seat,)
        answers_itself = answers_itself and not (self.story.glossary.takes_up or (fit and self._is_a_sequel(fit)))
        is_of_a_list = len(self.topic) > 1 and not is_same_sentence  # the names may have been only a part of it
        if not is_same_line or not self.topic or is_loose or answers_itself or is_of_a_list:
            raise Unclear(self.everyone)
        return self.topic

    def meant(self, subject: Mention, clause: Clause, fit: Fit | None = None) -> Seats:
        match subject.role:
            case Role.PLAYER:
                return self._one(subject.seats)
            case Role.I | Role.ME:
                speaker = self.teller if clause.line.speaker == NOBODY else clause.line.speaker
                return self._one(() if speaker == NOBODY else (speaker,))
            case Role.EVERYONE:
                return self.everyone
            case Role.OTHERS if fit:
                movers = {made.seat for made in self.story.moves if made.said.name == fit.said[0].name}
                return tuple(seat for seat in self.everyone if seat not in movers) or self._one(())
            case Role.PERSON | Role.SHE if len(self.everyone) == 1:
                return self.everyone
            case Role.PERSON | Role.SHE:
                return self._called(typed(clause, subject).lower(), clause, fit)
        raise Unclear(self.everyone)

    def _called(self, word: str, clause: Clause, fit: Fit | None) -> Seats:
        """Someone who has been "he" is not "she"."""
        try:
            seats = self._pronoun(clause, fit)
        except Unclear as unclear:
            seats = tuple(seat for seat in dict.fromkeys(unclear.seats) if self.pronouns.get(seat, word) == word)
            if len(seats) != 1 or not self.story.glossary.takes_up:
                raise
        if fit and len(seats) == 1:
            self.pronouns[seats[0]] = word
        return seats

    def _is_a_sequel(self, fit: Fit) -> bool:
        """Whether a variant offers this move only to the player who has just moved, so that it answers nobody."""
        due = self.story.due() if fit.sense.is_added and self.story.latest else None
        movers = tuple(seat for seat, move in due.by_seat if move == fit.sense.move.name) if due else ()
        return bool(movers) and movers == self.topic == (self.story.moves[-1].seat,)

    def _turned_to(self, fit: Fit, latest: str) -> Seats:
        """The "she" of "Leo caught Mia and she picked up": someone who was just named, and whose move this is."""
        name, due = fit.said[0].name, self.story.due()
        movers = tuple(sorted(seat for seat, move in due.by_seat if move == name)) if due else ()
        if not movers or name == latest or not {*movers}.isdisjoint(self.topic):
            return ()
        named = having(self.previous.mentions, Role.PLAYER) if self.previous else []
        if len(movers) == 1 and movers[0] in (*self._asked(), *(seat for each in named for seat in each.seats)):
            return movers
        raise Unclear((*self.topic, *movers))

    def _pronoun(self, clause: Clause, fit: Fit | None) -> Seats:
        """A name does not tell whether it is a "he" or a "she", so only one player may be in question."""
        latest, has_moved = self.story.latest, len(self.story.moves) > self.moves_before
        if not fit and has_moved and latest and latest.sense and latest.sense.is_aimed and clause.has(Role.CARD):
            raise Unclear(self.everyone)
        is_after_talk = self.onlooker is not None and self.onlooker.sentence is not clause.sentence
        if fit and is_after_talk and latest and latest.seat not in (NOBODY, *self.topic) and not fit.sense.is_answer:
            raise Unclear((latest.seat, *self.topic) if self.topic else self.everyone)  # "Eli groaned. She went on"
        if fit and latest and self.story.glossary.takes_up and (other := self._turned_to(fit, latest.said.name)):
            return other
        if not (fit and has_moved and latest and self.previous):
            return self._one(self.topic)
        others = tuple(seat for seat in self.everyone if seat != latest.seat)
        if fit.sense.is_answer and self._is_a_sequel(fit):
            return self._one(self.topic)
        if fit.sense.is_answer and fit.sense.is_added and latest.victim is None:
            raise Unclear(self.everyone)
        if fit.sense.is_answer:
            return self._one(others if latest.victim is None else (latest.victim,))
        if (latest.sense and latest.sense.is_aimed) or (self.story.glossary.takes_up and self._asked()):
            raise Unclear(self.everyone)
        if self.previous.sentence is not clause.sentence or (fit.lacks_first_card and not clause.has(Role.SELF)):
            # After a whole turn, a pronoun may as well mean the player before.
            due = self.story.due()
            if not self.story.has_gaps and (due is None or latest.seat not in due.seats):
                raise Unclear(self.everyone)
        return self._one(self.topic)


def _is_tag(clause: Clause) -> bool:
    """ "…, whatever Ugo says" and "…, not Cleo" name someone without turning to them."""
    is_inserted = clause.opener == Role.COMMA and any(each.subjects for each in clause.sentence.clauses[:1])
    is_later = is_inserted and clause is not clause.sentence.clauses[0]
    return is_later and clause.has(Role.REPORT, Role.NOT) and not (clause.things or clause.has(Role.VERB))
