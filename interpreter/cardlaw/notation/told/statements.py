"""Reads the clauses that are no move: who has what, who dealt, points, the winner, and what came of a move."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardlaw.engine.zones import HAND
from cardlaw.model import events
from cardlaw.model.events import NOBODY, Said
from cardlaw.model.speech import Key, listing
from cardlaw.notation.text.phrases import Reading
from cardlaw.notation.told.actors import Actors, Seats, Unclear
from cardlaw.notation.told.clauses import Clause, Sentence
from cardlaw.notation.told.fitting import WITH_POINTS
from cardlaw.notation.told.holdings import Holdings
from cardlaw.notation.told.mentions import EXTRA, Link, Mention, Role, having
from cardlaw.notation.told.questions import Question, ask_if_miscounted
from cardlaw.notation.told.sayings import APART
from cardlaw.notation.told.stand_ins import StandIns
from cardlaw.notation.told.story import Story
from cardlaw.notation.told.supplied import note_claim, note_kept_card, note_worth
from cardlaw.notation.told.table import take_table
from cardlaw.notation.told.trick_takers import claims_in


class Statements:
    """Each method gives who a clause was about if it is of that kind, and otherwise None."""

    def __init__(self, story: Story, actors: Actors, stand_ins: StandIns, *, is_dealer_known: bool) -> None:
        self.holdings = Holdings(story, actors, stand_ins, self.claim)
        self.story = story
        self.actors = actors
        self.glossary = story.glossary
        self.is_dealer_known = is_dealer_known
        self.has_tricks = any("win" in sense.verbs for sense in self.glossary.senses)
        is_won_at_once = self.glossary.takes_up and not self.glossary.cues("tricks")  # as a prize is
        self.has_trick_points = self.has_tricks and not is_won_at_once
        self.passes_cards = any({"give", "pass"} <= sense.verbs for sense in self.glossary.senses)
        self.latest_total: Sentence | None = None  # "Dana has 10 points and Eli 5"
        self.latest_part: Mention | None = None

    def read(self, clause: Clause) -> Seats | None:
        if take_table(clause, self.story):
            return ()
        kinds = (
            self._saying,
            self._start,
            self._no_news,
            self.holdings.drawn_unseen,
            self.holdings.some_card,
            self.holdings.cards,
            self._points,
            self._winner,
        )
        return next(
            (seats for kind in (*kinds, self._taken_back, self._outcome) if (seats := kind(clause)) is not None), None
        )

    def _saying(self, clause: Clause) -> Seats | None:
        if [each.role for each in clause.things] != [Role.SAYING] or clause.means("score", "get", "show"):
            return None
        story, latest = self.story, self.story.latest
        if self.glossary.takes_up and clause.subjects and not self.glossary.claim_in(clause.things[0]):
            return None  # a move's saying has been tried
        reading = Reading(self.glossary.grammar, clause.things[0].meaning, story.log.players)
        if said := reading.phrases():
            is_in_turn = any(each.goes_in_turn for each in self.glossary.senses) and said[0].kind == events.MOVE
            following = (latest.seat + 1) % len(story.log.players) if latest else story.log.first
            seats = (following,) if is_in_turn and not clause.subjects else self.actors.of(clause)
        else:
            said, seats = Reading(self.glossary.grammar, clause.things[0].meaning).phrases(by_nobody=True), (NOBODY,)
        for each in said or ():
            story.add(seats[0], each)
        return (() if seats == (NOBODY,) else seats) if said else None

    def _start(self, clause: Clause) -> Seats | None:
        story, is_named = self.story, bool(clause.subjects or clause.has(Role.PLAYER))
        if clause.things or not is_named or having(clause.subjects, Role.EVERYONE):
            return None
        deals = (
            clause.only_means("deal")
            and not clause.has(Role.TALK)
            and not any(made.seat == NOBODY for made in story.moves)
        )
        begins = not clause.verbs and (clause.means("begin") or clause.has(Role.TURN)) and not story.moves
        if not (deals or begins):
            return None
        seats = self.actors.of(clause) if deals and clause.subjects else self.actors.about(clause)  # "dealt to Ivy"
        if deals or not self.is_dealer_known:
            story.set_first(seats[0] + (1 if deals and not self.glossary.declared.dealer_starts else 0))
        for name, _ in self.glossary.settings("stands-for", "deal") if deals else ():
            if story.log.layout:
                story.set_value(name, seats[0])
            else:
                story.if_taken_up[name] = seats[0]
        self.is_dealer_known = True
        return seats

    def _no_news(self, clause: Clause) -> Seats | None:
        """ "It was Eli's turn", or the first words of a clause that goes on after a break."""
        if clause.things or clause.verbs or clause.has(Role.ALSO, Role.UNKNOWN):
            return None
        is_last = clause is clause.sentence.clauses[-1]
        has_name = bool(having(clause.subjects, Role.PLAYER)) and len(clause.subjects) < len(self.actors.everyone)
        if clause.line.is_note and clause.subjects and not clause.mentions and is_last:
            return None
        if is_last and has_name and self.story.moves and not clause.has(Role.TURN, Role.GAME, Role.VERB):
            return None  # "Then Eli."
        return self.actors.as_before(clause)

    def _points(self, clause: Clause) -> Seats | None:
        story, glossary, latest = self.story, self.glossary, self.story.latest
        numbers = [each for each in clause.things if each.role != Role.SOME_CARD]
        is_total = clause.has(Role.TOTAL) or (self.latest_total is clause.sentence and not clause.has(Role.VERB))
        is_scored = clause.means("score") or is_total

        def is_points(each: Mention) -> bool:
            if each.role == Role.CARD:
                return each.number is not None and (is_scored or each.link == Link.FOR)
            is_told = (bool(clause.verbs) and not clause.means("make", "count")) or each.link == Link.FOR
            return each.role == Role.SCORE or (each.role == Role.NUMBER and (is_told or glossary.takes_bare_points))

        if (
            not numbers
            or not all(map(is_points, numbers))
            or not all(each.means(*WITH_POINTS) for each in clause.verbs)
        ):
            return None
        if glossary.takes_up and not is_scored and not clause.has(Role.SCORE):
            return None  # the number may be a rank, a bet or a place
        if self.passes_cards and clause.means("give") and not clause.has(Role.SCORE):
            return None  # the number counts cards
        is_standing = glossary.has_only_totals and not story.moves and not clause.verbs
        if self.has_trick_points and (not (clause.has(Role.GAME) or is_standing) or self._is_of(clause, "tricks")):
            raise Question([clause], Key("not-a-move"))  # a trick's points are not yet a score
        bare = [each for each in having(numbers, Role.NUMBER) if each.link != Link.FOR and not is_scored]
        if bare and glossary.drawing_moves and clause.means("take"):
            return None  # the number counts cards
        may_be_a_rank = glossary.has_suits and clause.means("play", "reveal", "take", "give")
        if bare and (may_be_a_rank or not glossary.shows_working):
            raise Question([clause], Key("not-a-move"))
        seats = self.actors.about(clause) if clause.subjects or clause.has(Role.PLAYER, Role.ME) else ()
        if not seats:
            seats = (latest.seat,) if latest and latest.seat != NOBODY and clause.line.speaker == NOBODY else ()
        if len(seats := seats or self.actors.of(clause)) != 1:
            raise Unclear(seats)
        if is_total or (clause.means("have") and not clause.verbs) or numbers[0].meaning == events.TOTAL:
            self.latest_total = clause.sentence if clause.subjects else None
            numbers = [replace(each, meaning=events.TOTAL) for each in numbers]
        elif latest and latest.seat not in (NOBODY, *seats) and latest.said.args and not numbers[0].is_counting:
            if not ((story.has_points and clause.means("get")) or self._went_out(seats[0]) or self._was_shown()):
                return self._for_either(clause, latest.seat, seats[0], numbers)
        elif (
            clause.has(Role.VERB)
            and not is_scored
            and sum(seats[0] in holders for holders in story.holders.values()) > 1
        ):
            raise Question([clause], Key("points-or-total"))
        self.claim(clause, seats[0], numbers)
        return seats

    def _for_either(self, clause: Clause, mover: int, named: int, points: Sequence[Mention]) -> Seats:
        """Someone may have been keeping the score for the mover. Who "scored" has the points, unless they are wrong."""
        story, own = self.story, self.glossary.language
        if not own.has_any(clause.text, own.earned):
            raise Unclear((mover, named))
        self.claim(clause, named, points)
        names = listing(map(story.words.player, (mover, named)), story.words.lang, either=True)
        ask_if_miscounted(story, Question([clause], Key("who-is-meant"), players=names))
        return (named,)

    def _was_shown(self) -> bool:
        """What a player is left with, and so "has" or "shows", may well count for another."""
        latest = self.story.latest
        return bool(latest and latest.sense and {"show", "have"} <= latest.sense.verbs)

    def _went_out(self, seat: int) -> bool:
        """Whoever has played the last of their cards may well score by what the others then show."""
        story, hand = self.story, self.glossary.declared.zones.get(HAND)
        if not (hand and hand.counted_by and story.value(hand.counted_by, seat)):
            return False
        due = story.due(before=story.latest)
        return due is not None and not due.hand_sizes[seat]

    def claim(self, clause: Clause, seat: int, points: Sequence[Mention]) -> None:
        """Take down points and totals. A part such as "fifteen two" gives way to the sum that follows it."""
        story = self.story
        for each in points:
            number, log = each.number or 0, story.log.events
            if each.meaning == events.TOTAL and number:
                story.begin_with_table()
            if each.meaning == events.TOTAL and not story.moves:
                story.set_total(seat, number)
                continue
            kind = events.TOTAL if each.meaning == events.TOTAL else events.SCORES
            said = Said(kind, kind, (number,))
            is_again = kind == events.SCORES and bool(log) and log[-1].seat == seat and log[-1].said.kind == kind
            is_again = is_again and not clause.has(Role.ALSO) and each.meaning != APART
            is_sum = self.latest_part is not None and not each.is_counting and is_again
            if is_again and not is_sum and (log[-1][2] != said or each.is_counting):
                raise Question([clause], Key("points-twice"))
            if is_sum:
                log.pop()
                story.log.readings[-1].read_as[-1:] = []
            if is_sum or not is_again:
                story.add(seat, said)
                if self.glossary.is_a_variant and _may_be_a_part(clause):
                    ask_if_miscounted(story, Question([clause], Key("points-in-part")))
                if kind == events.SCORES:
                    note_worth(story, clause, said)
                if each.is_implied:
                    note_claim(story, clause, Key("how-many-points"), [said])
            self.latest_part = each if each.is_counting else None

    def _winner(self, clause: Clause) -> Seats | None:
        is_showdown = not self.story.moves and self.glossary.declared.layout.winners is not None
        is_with = is_showdown and [each.link for each in clause.things[:1]] == [Link.WITH]  # "won with three kings"
        is_duel = is_showdown and len(self.actors.everyone) == 2 and clause.only_means("beat") and bool(clause.subjects)
        if not (is_duel or (clause.means("win") and clause.only_means("win", "make"))):
            return None
        if not is_with and any(each.role != Role.SCORE for each in clause.things):
            return None
        is_of_a_part = self._is_of(clause, "tricks") or self._is_of(clause, "rounds")
        is_of_the_game = clause.has(Role.GAME) and not is_of_a_part
        if self.has_tricks and (not clause.has(Role.GAME) or self._is_of(clause, "tricks")):
            return None  # it may be only a trick
        if self.glossary.takes_up and self.story.log.layout and not (is_showdown or clause.has(Role.GAME)):
            raise Question([clause], Key("won-what"))
        seats, told = self.actors.of(clause) if is_duel else self.actors.about(clause), len(self.story.log.events)
        self.claim(
            clause, seats[0], [replace(each, meaning=events.TOTAL) for each in having(clause.things, Role.SCORE)]
        )
        self.story.add(NOBODY, Said(events.WINNER, events.WINNER, (seats,)))
        if is_of_a_part or (self.glossary.takes_up and not is_of_the_game):
            note_claim(self.story, clause, Key("won-what"), [each.said for each in self.story.log.events[told:]])
        return seats

    def _is_of(self, clause: Clause, part: str) -> bool:
        return self.glossary.language.speaks_of(clause.text, part)

    def _taken_back(self, clause: Clause) -> Seats | None:
        latest = self.story.latest
        if not (latest and clause.has(Role.BACK) and clause.only_means("take")):
            return None
        if self.actors.of(clause) != (latest.seat,):
            return None
        cards = {each.cards[0] for each in having(clause.things, Role.CARD)}
        if not cards.issubset(latest.cards) or not cards.isdisjoint(self.glossary.grammar.on_table):
            raise Question([clause], Key("not-a-move"))
        self.story.add(latest.seat, Said(events.TAKES_BACK, events.TAKES_BACK, ()))
        return (latest.seat,)

    def _outcome(self, clause: Clause) -> Seats | None:
        """What the rules make of a move is theirs to say: where a count ended, who kept a card or took a trick."""
        story = self.story
        cards = [each.cards[0] for each in having(clause.things, Role.CARD)]
        is_known = story.recent_cards(4).issuperset(cards) and not clause.has(Role.SCORE, Role.CELL, Role.HALF)
        if not (story.moves and is_known):
            return None
        named = having(clause.mentions, Role.PLAYER)
        if clause.only_means("land", "count") or (
            clause.means("land", "count") and clause.means("give", "take", "keep")
        ):
            return named[-1].seats if named else self.actors.as_before(clause)
        if len(cards) < len(having(clause.things, Role.CARD, Role.NUMBER, Role.COUNT, Role.SAYING, Role.VALUE)):
            return None
        is_trick = self.has_tricks and clause.only_means("win", "take", "get", "trick")
        is_trick = is_trick or (not clause.things and len(clause.verbs) == 2 and bool(claims_in(clause, self.glossary)))
        is_put_back = clause.has(Role.BACK) and clause.only_means("play", "keep", "sleep") and bool(story.named)
        is_kept = clause.means("keep") and clause.only_means("keep", "sleep")
        latest = story.moves[-1]
        if latest.sense and latest.sense.is_aimed and self.actors.as_before(clause) != (latest.seat,):
            if clause.means("save"):
                return None  # it may have been kept with a card that is not named
            is_kept = is_kept or (
                clause.only_means("give", "discard")
                and clause.has(Role.IT, Role.HER, Role.CARD)
                and {*cards} <= {*story.named}
            )
        is_plain = is_kept and clause.only_means("save") and not clause.has(Role.BACK, Role.NOT)
        kept = [card for card in cards or story.named if card in self.glossary.grammar.on_table]
        if is_plain and len(kept) == 1 and len(keepers := having(clause.subjects, Role.PLAYER)) == 1:
            note_kept_card(story, clause, keepers[0].seats[0], kept[0])
        if is_put_back and not is_kept and self.actors.as_before(clause) != (story.moves[-1].seat,):
            return None
        if is_put_back and not self.glossary.grammar.on_table.keys() >= {*cards}:
            return None
        return self.actors.as_before(clause) if is_trick or is_kept or is_put_back else None


def _may_be_a_part(clause: Clause) -> bool:
    """A house rule may add to what a row "made", and a bonus is not the whole score."""
    is_a_sum = clause.means("make", "count") and not clause.means("score")
    return is_a_sum or any(each.meaning == EXTRA for each in clause.sentence.telling)
