"""Goes through an account's clauses in order, and takes each down if it has exactly one reading."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from cardlaw.model import events
from cardlaw.model.events import NOBODY, Leap
from cardlaw.model.speech import Key, listing, say
from cardlaw.notation.text.grammar import move_hint
from cardlaw.notation.told.actors import Actors, Seats, Unclear
from cardlaw.notation.told.aims import take_aim
from cardlaw.notation.told.choosing import Chooser
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.closing import Closing
from cardlaw.notation.told.facts import Facts
from cardlaw.notation.told.fit import Fit
from cardlaw.notation.told.fitting import fits
from cardlaw.notation.told.glossary import Glossary
from cardlaw.notation.told.hand_counts import HandCounts
from cardlaw.notation.told.hints import note_hints
from cardlaw.notation.told.implied_claims import take_implied_claims
from cardlaw.notation.told.language import Order
from cardlaw.notation.told.leaps import Leaps
from cardlaw.notation.told.loose_ends import is_for_anyone, names_no_card, refuse_loose_ends
from cardlaw.notation.told.matching import Matching
from cardlaw.notation.told.mentions import Mention, Role, having
from cardlaw.notation.told.mid_deal import suppose_tricks
from cardlaw.notation.told.moods import Mood, is_aside, is_blamed, is_colour
from cardlaw.notation.told.passed_over import note_bystanders, note_passed_over
from cardlaw.notation.told.questions import Question, about_points, misspelling, typed
from cardlaw.notation.told.replies import denial
from cardlaw.notation.told.sense import Sense
from cardlaw.notation.told.stand_ins import NoneLeft, StandIns, name_by_suit, with_known_cards
from cardlaw.notation.told.statements import Statements
from cardlaw.notation.told.story import Story
from cardlaw.notation.told.supplied import note_cards, note_guessed_moves
from cardlaw.notation.told.table_counts import TableCounts
from cardlaw.notation.told.taking_up import TakingUp
from cardlaw.notation.told.trick_takers import claim_trick
from cardlaw.notation.told.tricks import Tricks
from cardlaw.notation.told.wording import as_said, draws_by_phrase, has_a_moves_verb, has_a_moves_word
from cardlaw.notation.told.work import CLAUSE_WORK, NEIGHBOUR_WORK

MOST_CLAUSES = 4  # that tell of one move
MOST_CUTS = 40
_STRANGE = (Role.UNKNOWN, Role.GAME_WORD)

Told = tuple[Clause, Mood]


class Narration:
    def __init__(self, story: Story, teller: int, *, is_dealer_known: bool, is_order_loose: bool) -> None:
        self.story = story
        self.glossary = story.glossary
        self.actors = Actors(story, teller)
        self.stand_ins = StandIns(story)
        self.counts = HandCounts(story, self.actors)
        self.table_counts = TableCounts(story, self.actors)
        self.facts = Facts(story, self.actors, self.stand_ins, self.counts)
        self.taking_up = TakingUp(story, self.stand_ins)
        self.tricks, self.matching = Tricks(story, self.actors), Matching(story)
        self.chooser = Chooser(story, self.actors, self.stand_ins, self.matching)
        self.statements = Statements(story, self.actors, self.stand_ins, is_dealer_known=is_dealer_known)
        self.leaps, self.closing = Leaps(story, self.actors), Closing(story)
        self.is_order_loose = is_order_loose  # the players were listed in passing, so the first need not start
        self.is_weighed = False  # the clause in hand counts, even if it adds no line
        self.intended: Clause | None = None  # a move that someone wanted to make, until an answer shows that they did

    def read(self, ahead: Sequence[Told]) -> int:
        """Take down the first clause, with those that complete it. Returns how many that is, or raises Question."""
        (clause, mood), told = ahead[0], len(self.story.log.events)
        try:
            return self._read(ahead)
        except Question as question:
            if len(self.story.log.events) == told and self.closing.passes_over(clause, mood, question):
                return 1
            raise about_points(question, self.story) from None

    def _read(self, ahead: Sequence[Told]) -> int:
        (clause, mood), story = ahead[0], self.story
        mood = Mood.FACT if self.glossary.takes_up and is_blamed(clause, mood) else mood
        moves_before, events_before = len(story.moves), len(story.log.events)
        lines_before, self.is_weighed = story.lines_written, False
        story.budget.spend(CLAUSE_WORK + NEIGHBOUR_WORK * len(clause.sentence.clauses))
        story.show(clause.line, clause.text, clause.sentence)
        try:
            seats: Seats | None = None
            name_by_suit(clause, story)
            emptied = self.counts.take_out(clause) if mood in (Mood.FACT, Mood.REASON) else []
            if emptied and not (clause.things or clause.verbs or _names_its_card(ahead)):
                seats = self.actors.as_before(clause) if clause.subjects else ()
            elif mood in (Mood.FACT, Mood.REASON):
                self.table_counts.refuse_unusable(clause)
                self.facts.take_settings(clause)
                seats = self.facts.read(clause)
                self.is_weighed = seats is not None
            elif mood == Mood.UNSURE:
                seats = self.tricks.played_later(clause)
            elif mood == Mood.DENIAL and (denied := denial(clause, story)):
                seats = (denied[0].seat,)
                story.add_before(denied[0], *seats, denied[1])
            elif mood == Mood.DENIAL:
                seats = self.facts.read(clause, is_denied=True)
                self.is_weighed = seats is not None
            is_a_move = mood == Mood.FACT and has_a_moves_verb(clause, self.glossary)
            if seats is not None:
                used = 1
            elif not is_a_move and is_aside(clause, mood, story):
                if mood == Mood.FACT and has_a_moves_word(clause, self.glossary):
                    raise self._no_move(clause)
                story.explain()
                self.closing.note_hearsay(clause, mood)
                used, seats = 1, None
            else:
                used, seats = self._fact([clause, *_continuing(ahead, self.glossary)])
            self.table_counts.note(ahead[:used], seats, had_moved=moves_before > 0)
            if emptied:
                self.counts.empty(clause, emptied, seats or (), has_moved=len(story.moves) > moves_before)
        except Unclear as unclear:
            names = listing(map(story.words.player, dict.fromkeys(unclear.seats)), story.words.lang, either=True)
            raise Question([clause], Key("who-is-meant"), players=names) from None
        except NoneLeft:
            raise Question([clause], Key("name-the-cards")) from None
        if mood in (Mood.FACT, Mood.OPINION) and story.moves and len(story.log.events) == events_before:
            claim_trick(clause, self.actors)
        for each, _ in ahead[:used] if mood == Mood.FACT else ():
            take_implied_claims(story, each)
        self.tricks.refuse_second_thoughts()
        if mood not in (Mood.DENIAL, Mood.SUPPOSITION) or clause.has(Role.MODAL) or clause.sentence.has(Role.REPORT):
            note_hints(story, self.counts, [each for each, _ in ahead[:used]], story.moves[moves_before:])
        self.counts.note_calls(ahead[used - 1][0], story.log.events[events_before:])
        self.facts.note_unread(clause, has_moved=len(story.moves) > moves_before)
        if (story.lines_written, len(story.log.events)) == (lines_before, events_before) and not (
            emptied or self.is_weighed
        ):
            note_passed_over(story, clause, mood)
        self.leaps.after(clause, is_fact=mood == Mood.FACT)
        self.actors.passed([clause for clause, _ in ahead[:used]], seats, moves_before)
        return used

    def finish(self) -> None:
        self._refuse_intention()
        self.closing.finish()
        self.counts.finish()
        self.table_counts.finish()
        self.facts.finish()
        self.tricks.finish()
        self.taking_up.finish()
        note_cards(self.story, self.stand_ins)

    def _refuse_intention(self) -> None:
        if self.intended:
            clause, self.intended = self.intended, None
            raise Question([clause], Key("asked-not-told"))

    def _fact(self, clauses: Sequence[Clause]) -> tuple[int, Seats | None]:
        clause, story = clauses[0], self.story
        if clause.has(*_STRANGE) and is_colour(clause, story):
            story.explain()
            return 1, None
        self._refuse_strange_words(clause)
        for count in range(len(clauses), 1, -1) if _is_shown_and_played(clauses) else ():
            cards = [each.cards[0] for part in clauses[:count] for each in having(part.things, Role.CARD)]
            in_hand = [card for card in cards if card not in self.glossary.grammar.on_table]
            if in_hand == cards[:1] and (found := fits(self.glossary, story, clauses[:count])):
                return count, self._make(clauses[:count], found)
        if found := self._shown_hand(clause) or as_said(clause, story):
            return 1, self._make([clause], found)
        count, found = self.taking_up.kept_hand.with_its_hand(clauses, self.actors)
        if found:
            return count, self._make(clauses[:count], found)
        if self.tricks.goes_first(clauses) and (played := self._half_named(clause)):
            return 1, played
        counted = self.table_counts.read(clause)
        if (seats := counted or self.statements.read(clause)) is not None:
            self.is_weighed = bool(counted)
            story.explain()
            return 1, seats
        # As much of the sentence as makes one move; and only if none of it does, the sentences after it too.
        own = sum(each.sentence is clause.sentence for each in clauses)
        for count in (*range(own, 0, -1), *range(own + 1, len(clauses) + 1)):
            is_lead_in = 1 < count < len(clauses) and _leads_in(clauses[count - 1], clauses[count])
            if not is_lead_in and (found := fits(self.glossary, story, clauses[:count])):
                return count, self._make(clauses[:count], found)
        if played := self._half_named(clause):
            return 1, played
        if (
            self.glossary.takes_up
            and clause.things
            and len(clause.subjects) < 2
            and (found := self._by_known_cards(clause))
        ):
            return 1, self._make([clause], found)
        if found := draws_by_phrase(clause, self.glossary):
            return 1, self._make([clause], found)
        if (seats := self._repeated(clause) or self._run_together(clause)) is not None:
            return 1, seats
        if is_colour(clause, story):
            story.explain()
            return 1, None
        raise self._no_move(clause)

    def _half_named(self, clause: Clause) -> Seats:
        seats: list[int] = []
        for seat, fit in self.tricks.plays(
            clause, has_denial=bool(self.leaps.skipped) or clause.sentence.has(Role.NOT)
        ):
            self._take_down([clause], fit, seat)
            seats.append(seat)
        is_nameless = seats and having(clause.subjects, Role.EVERYONE, Role.OTHERS)
        return self.actors.topic if is_nameless and self.actors.topic else tuple(seats)

    def _by_known_cards(self, clause: Clause) -> list[Fit]:
        with suppress(Unclear):
            if whole := with_known_cards(clause, self.story, self.actors.of(clause)[0]):
                return fits(self.glossary, self.story, [whole])
        return []

    def _shown_hand(self, clause: Clause) -> list[Fit]:
        """ "…but she had a 5 and a 4" is the showing of her hand, if that is due and the move has the cue "have"."""
        shows = [each for each in self.glossary.player_moves if self.glossary.is_cued_as(each.move.name, "have")]
        if not (shows and self.story.moves and clause.means("have") and not clause.verbs and (due := self.story.due())):
            return []
        shown = replace(clause, mentions=[Mention(Role.VERB, verbs=("show",)), *clause.things])
        found = fits(self.glossary, self.story, [shown])
        return [fit for fit in found if fit.sense in shows and fit.sense.move.name in due.moves]

    def _refuse_strange_words(self, clause: Clause) -> None:
        strange = having(clause.mentions, *_STRANGE)
        if not self.story.moves:  # "in the third round" would mean that earlier moves are left out
            strange += [each for each in having(clause.mentions, Role.ORDINAL) if each.number != 1 and clause.things]
        if not strange:
            return
        word, story = typed(clause, strange[0]), self.story
        meant = misspelling(word, story)
        known = replace(clause, mentions=[each for each in clause.mentions if each.role not in _STRANGE])
        choices = [] if meant else self.chooser.choices(known, fits(self.glossary, story, [known]))
        question = Question([clause], Key("word-not-known"), choices, word=word)
        question.hint = (
            say(story.words.lang, "did-you-mean", word=meant) if meant else "" if choices else self.how_to_write([])
        )
        raise question

    def _no_move(self, clause: Clause) -> Question:
        cards = {card for each in clause.things for card in each.cards}
        near = [
            sense
            for sense in self.glossary.senses
            if sense.kind == events.MOVE and (sense.card in cards or clause.means(*sense.verbs))
        ]
        near = [sense for sense in near if sense.card in cards] or near
        is_half_named = self.glossary.takes_up and bool(clause.verbs) and clause.has(Role.VALUE, Role.PLURAL)
        question = Question([clause], Key("name-the-cards") if is_half_named and not cards else Key("not-a-move"))
        question.hint = self.how_to_write(near)
        return question

    def how_to_write(self, near: Sequence[Sense]) -> str:
        lang = self.story.words.lang
        phrases = dict.fromkeys(move_hint(sense.move, lang) for sense in near or self.glossary.player_moves)
        return say(lang, "phrases-that-fit", phrases="; ".join(phrases))

    def _make(self, clauses: Sequence[Clause], found: Sequence[Fit]) -> Seats:
        clause, story = clauses[0], self.story
        text = " ".join(each.text.strip() for each in clauses)
        if clauses[-1].line is clause.line:
            text = clause.line.text[clause.start : clauses[-1].end]
        story.show(clause.line, text, clause.sentence)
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
            self._refuse_intention()
        self.intended = next((each for each in clauses if each.has(Role.INTEND)), None)
        if self.glossary.takes_up and fit.rank.is_repeated:
            # "Attacked with the 9C and the 9H" is an attack, and then a card thrown in.
            for at, said in enumerate(fit.said):
                sense = self.taking_up.going_on(fit.sense, seats[0]) if at else fit.sense
                self._take_down(
                    clauses, replace(fit, sense=sense, said=[said._replace(name=sense.move.name)]), seats[0]
                )
            return seats
        for seat in seats:
            self._take_down(clauses, fit, seat)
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
            self._take_down(clauses, fit, seats[-1])
        if not seats:
            raise Unclear(self.actors.everyone)
        return tuple(seats)

    def _take_down(self, clauses: Sequence[Clause], fit: Fit, seat: int) -> None:
        story, leaps = self.story, list[Leap]()
        told, fit = fit, replace(fit, said=[self.chooser.made_definite(each, fit, seat) for each in fit.said])
        is_indefinite = told.said != fit.said and any(each.has_article for each in clauses[0].things)
        if (
            is_indefinite
            and story.latest
            and story.latest[:2] == (seat, story.latest.said._replace(args=fit.said[0].args))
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
        note_guessed_moves(story, clauses, fit)
        if fit.sense.kind == events.MOVE:
            note_bystanders(story, clauses[-1], story.moves[-1])
        leaps += self.taking_up.kept_hand.doubts_of_the_rest(clauses, fit, seat)
        story.log.leaps += [leap._replace(entry=story.log.events[-1].line) for leap in leaps]
        take_aim(story, clauses)
        if fit.points and seat == NOBODY:
            seat = self.actors.of(clauses[0])[0]
        self.statements.claim(clauses[0], seat, fit.points)

    def _repeated(self, clause: Clause) -> Seats | None:
        """ "So did Eli", after a move that names no card."""
        latest = self.story.latest
        if not (latest and clause.has(Role.ALSO) and not clause.things and names_no_card(latest.said)):
            return None
        if any(not verb.means("play", "make") for verb in clause.verbs):
            return None
        is_own = clause.has(Role.ME) and not clause.subjects
        seats = self.actors.meant(having(clause.mentions, Role.ME)[0], clause) if is_own else self.actors.of(clause)
        for seat in seats:
            self.story.add(seat, latest.said)
        return seats

    def _run_together(self, clause: Clause) -> Seats | None:
        """Dictation may run two moves together, and an auction needs nothing between its calls."""
        mentions, is_verb_last = clause.mentions, self.glossary.language.order == Order.VERB_SECOND
        for cut in range(len(mentions) - 1 if len(mentions) < MOST_CUTS else 0, 0, -1):
            head = replace(clause, mentions=mentions[:cut], end=mentions[cut].start)
            tail = replace(clause, mentions=mentions[cut:], subjects=[], start=mentions[cut].start, opener=Role.COMMA)
            at_a_verb = bool(mentions[cut].verbs) or (is_verb_last and bool(mentions[cut - 1].verbs and tail.verbs))
            found = fits(self.glossary, self.story, [head])
            is_whole = at_a_verb and bool(head.things and tail.things)
            if found and (is_whole or all(fit.sense.goes_in_turn for fit in found) or tail.has(Role.SAYING)):
                moves_before = len(self.story.moves)
                self.actors.passed([head], self._make([head], found), moves_before)
                self.story.show(tail.line, tail.text, tail.sentence)
                return self._fact([tail])[1]
        return None


def _continuing(ahead: Sequence[Told], glossary: Glossary) -> Iterator[Clause]:
    """The clauses after the first that may tell more of the same move."""
    first = ahead[0][0]
    seats = [each.seats for each in first.subjects if each.seats] or [(first.line.speaker,)]
    for clause, mood in ahead[1:MOST_CLAUSES]:
        is_same = all(each.seats in seats or each.role in (Role.PERSON, Role.SHE, Role.I) for each in clause.subjects)
        numbers = (Role.SCORE, Role.SAYING, Role.NUMBER) if first.things else (Role.SCORE,)
        has_points = all(each.role in numbers for each in clause.things) and bool(clause.things)
        has_points = has_points and not (glossary.goes_by_numbers and clause.verbs and clause.has(Role.NUMBER))
        if mood not in (Mood.FACT, Mood.REASON) or not is_same or has_points or clause.has(*_STRANGE, Role.TURN):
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


def _names_its_card(ahead: Sequence[Told]) -> bool:
    """As in "her last card, a 2"."""
    first, following = ahead[0][0], ahead[1][0] if ahead[1:] else None
    return (
        following is not None
        and following.sentence is first.sentence
        and not following.verbs
        and bool(following.things)
    )


def _leads_in(clause: Clause, following: Clause) -> bool:
    """Whether a clause that names nothing belongs with the one after it."""
    is_played = clause.has(Role.IT) and all(verb.verbs[0] == "play" for verb in clause.verbs)
    return not clause.things and clause.sentence is following.sentence and (is_played or not following.verbs)


def _is_shown_and_played(clauses: Sequence[Clause]) -> bool:
    """As in "had a wand and played it"."""
    first = clauses[0]
    is_shown = first.means("have") and not first.verbs and len(first.things) == 1
    return is_shown and len(clauses) > 1 and bool(clauses[1].verbs) and clauses[1].sentence is first.sentence
