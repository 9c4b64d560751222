"""Goes through an account's clauses in order, and takes each down if it has exactly one reading."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from cardlaw.model.speech import Key, listing
from cardlaw.notation.told.actors import Actors, Seats, Unclear
from cardlaw.notation.told.choosing import Chooser
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.closing import Closing
from cardlaw.notation.told.continuing import Told, continuing, is_shown_and_played, leads_in, names_its_card
from cardlaw.notation.told.facts import Facts
from cardlaw.notation.told.fit import Fit
from cardlaw.notation.told.fitting import fits
from cardlaw.notation.told.hand_counts import HandCounts
from cardlaw.notation.told.hints import note_hints
from cardlaw.notation.told.implied_claims import take_implied_claims
from cardlaw.notation.told.language import Order
from cardlaw.notation.told.leaps import Leaps
from cardlaw.notation.told.looking_back import drop_recalled_card, only_recalls
from cardlaw.notation.told.loose_ends import names_no_card
from cardlaw.notation.told.matching import Matching
from cardlaw.notation.told.mentions import STRANGE, Mention, Role, having
from cardlaw.notation.told.moods import Mood, is_aside, is_blamed, is_colour
from cardlaw.notation.told.move_writer import MoveWriter
from cardlaw.notation.told.passed_over import note_passed_over
from cardlaw.notation.told.questions import Question, about_points
from cardlaw.notation.told.refusals import no_move, refuse_strange_words
from cardlaw.notation.told.replies import denial
from cardlaw.notation.told.stand_ins import NoneLeft, StandIns, name_by_suit, with_known_cards
from cardlaw.notation.told.statements import Statements
from cardlaw.notation.told.story import Story
from cardlaw.notation.told.supplied import note_cards, note_guessed_dealer
from cardlaw.notation.told.table_counts import TableCounts
from cardlaw.notation.told.taking_up import TakingUp
from cardlaw.notation.told.trick_takers import claim_trick
from cardlaw.notation.told.tricks import Tricks
from cardlaw.notation.told.turns import Turns
from cardlaw.notation.told.wording import as_said, draws_by_phrase, has_a_moves_verb, has_a_moves_word, in_own_phrase
from cardlaw.notation.told.work import CLAUSE_WORK, NEIGHBOUR_WORK

MOST_CUTS = 40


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
        self.turns = Turns(story)
        self.moves = MoveWriter(
            self.chooser, self.facts, self.taking_up, self.tricks, self.statements, is_order_loose=is_order_loose
        )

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
        lines_before, story.is_weighed = story.lines_written, False
        story.budget.spend(CLAUSE_WORK + NEIGHBOUR_WORK * len(clause.sentence.clauses))
        story.show(clause.line, clause.text, clause.sentence)
        if mood in (Mood.FACT, Mood.REASON) and only_recalls(clause, story):
            story.explain()
            self.actors.passed([clause], clause.subjects[0].seats if clause.subjects else None, moves_before)
            return 1
        drop_recalled_card(clause, story)
        try:
            seats: Seats | None = None
            name_by_suit(clause, story)
            emptied = self.counts.take_out(clause) if mood in (Mood.FACT, Mood.REASON) else []
            if emptied and not (clause.things or clause.verbs or names_its_card(ahead)):
                seats = self.actors.as_before(clause) if clause.subjects else ()
            elif mood == Mood.FACT and not clause.things and (own_move := in_own_phrase(clause, story)):
                seats = self.moves.make([clause], own_move)
            elif mood in (Mood.FACT, Mood.REASON):
                self.table_counts.refuse_unusable(clause)
                self.facts.take_settings(clause)
                seats = self.facts.read(clause)
                story.is_weighed = seats is not None
            elif mood == Mood.UNSURE:
                seats = self.tricks.played_later(clause)
            elif mood == Mood.DENIAL and (denied := denial(clause, story)):
                seats = (denied[0].seat,)
                story.add_before(denied[0], *seats, denied[1])
            elif mood == Mood.DENIAL:
                seats = self.facts.read(clause, is_denied=True)
                story.is_weighed = seats is not None
            is_a_move = mood == Mood.FACT and has_a_moves_verb(clause, self.glossary)
            if seats is not None:
                used = 1
            elif not is_a_move and is_aside(clause, mood, story):
                if mood == Mood.FACT and has_a_moves_word(clause, self.glossary):
                    raise no_move(clause, story)
                story.explain()
                self.closing.note_hearsay(clause, mood)
                used, seats = 1, None
            else:
                used, seats = self._fact([clause, *continuing(ahead, self.glossary)])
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
            emptied or story.is_weighed
        ):
            note_passed_over(story, clause, mood)
        for each, its_mood in ahead[1:used]:
            if each.means("have", "be") and not (each.things or each.verbs):  # "although she had other cards"
                note_passed_over(story, each, its_mood)
        self.turns.note([each for each, _ in ahead[:used]], mood, story.moves[moves_before:])
        self.leaps.after(clause, is_fact=mood == Mood.FACT)
        self.actors.passed([clause for clause, _ in ahead[:used]], seats, moves_before)
        return used

    def finish(self) -> None:
        self.moves.refuse_intention()
        self.closing.finish()
        self.counts.finish()
        self.table_counts.finish()
        self.facts.finish()
        self.tricks.finish()
        self.taking_up.finish()
        self.turns.finish()
        note_cards(self.story, self.stand_ins)
        if self.moves.is_order_loose and not self.statements.is_dealer_known:
            note_guessed_dealer(self.story)

    def _fact(self, clauses: Sequence[Clause]) -> tuple[int, Seats | None]:
        clause, story = clauses[0], self.story
        if clause.has(*STRANGE) and is_colour(clause, story):
            story.explain()
            return 1, None
        refuse_strange_words(clause, self.chooser)
        for count in range(len(clauses), 1, -1) if is_shown_and_played(clauses) else ():
            cards = [each.cards[0] for part in clauses[:count] for each in having(part.things, Role.CARD)]
            in_hand = [card for card in cards if card not in self.glossary.grammar.on_table]
            if in_hand == cards[:1] and (found := fits(self.glossary, story, clauses[:count])):
                return count, self.moves.make(clauses[:count], found)
        if found := self._shown_hand(clause) or as_said(clause, story):
            return 1, self.moves.make([clause], found)
        count, found = self.taking_up.kept_hand.with_its_hand(clauses, self.actors)
        if found:
            return count, self.moves.make(clauses[:count], found)
        if self.tricks.goes_first(clauses) and (played := self._half_named(clause)):
            return 1, played
        counted = self.table_counts.read(clause)
        if (seats := counted or self.statements.read(clause)) is not None:
            story.is_weighed = bool(counted)
            story.explain()
            return 1, seats
        # As much of the sentence as makes one move; and only if none of it does, the sentences after it too.
        own = sum(each.sentence is clause.sentence for each in clauses)
        for count in (*range(own, 0, -1), *range(own + 1, len(clauses) + 1)):
            is_lead_in = 1 < count < len(clauses) and leads_in(clauses[count - 1], clauses[count])
            if not is_lead_in and (found := fits(self.glossary, story, clauses[:count])):
                if count == 1 and all(fit.rank.is_repeated for fit in found):  # "adds a 3 and a 4" is no two plays
                    found = in_own_phrase(clause, story) or found
                return count, self.moves.make(clauses[:count], found)
        if found := in_own_phrase(clause, story):
            return 1, self.moves.make([clause], found)
        if played := self._half_named(clause):
            return 1, played
        if (
            self.glossary.takes_up
            and clause.things
            and len(clause.subjects) < 2
            and (found := self._by_known_cards(clause))
        ):
            return 1, self.moves.make([clause], found)
        if found := draws_by_phrase(clause, self.glossary):
            return 1, self.moves.make([clause], found)
        if (seats := self._repeated(clause) or self._run_together(clause)) is not None:
            return 1, seats
        if is_colour(clause, story):
            story.explain()
            return 1, None
        raise no_move(clause, story)

    def _half_named(self, clause: Clause) -> Seats:
        seats: list[int] = []
        for seat, fit in self.tricks.plays(
            clause, has_denial=bool(self.leaps.skipped) or clause.sentence.has(Role.NOT)
        ):
            self.moves.take_down([clause], fit, seat)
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
                self.actors.passed([head], self.moves.make([head], found), moves_before)
                self.story.show(tail.line, tail.text, tail.sentence)
                return self._fact([tail])[1]
        return None
