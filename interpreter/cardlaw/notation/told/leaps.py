"""Notes where a reading rests on more than was said, so that a fault there becomes a question."""

from __future__ import annotations

from collections.abc import Sequence

from cardlaw.model import events
from cardlaw.model.events import Event, Leap
from cardlaw.model.speech import Key, listing
from cardlaw.notation.told.actors import Actors, Seats
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.mentions import OUTCOMES, Role, having
from cardlaw.notation.told.questions import Question, ask_if_faulted, ask_if_out_of_turn, ask_unless_faulted
from cardlaw.notation.told.story import Story
from cardlaw.notation.told.wording import is_by_a_player


class Leaps:
    def __init__(self, story: Story, actors: Actors) -> None:
        self.story = story
        self.actors = actors
        self.skipped: dict[Seats, Clause] = {}  # since the latest move, by whom it was about
        self.passed_over: Clause | None = None  # the latest in which a player did something
        self.moves_in_doubt = 0  # a move that is left out may show only when the turn has gone round
        self.events_seen = 0

    def after_plain_line(self) -> None:
        self._note(None)

    def after(self, clause: Clause, *, is_fact: bool) -> None:
        """Call it before the actors take note of the clause."""
        if new := self.story.log.events[self.events_seen :]:
            self._note(self._doubt_of(clause) or _may_be_a_hand(clause, new))
            if self._may_be_of_an_earlier_turn(clause, new) or _is_a_bare_reason(clause, new):
                ask_if_faulted(self.story, Question([clause], Key("now-or-earlier")))
            elif self._may_set_the_scene(clause):
                ask_if_out_of_turn(self.story, Question([clause], Key("now-or-earlier")))
            # "I have a potion" may be how someone says that they play it.
            own_cards, last = self.story.glossary.own_cards, new[-1]
            if last.said.kind == events.HOLDS and len(last.said.args[0]) == 1 and last.said.args[0][0] in own_cards:
                self.skipped[last.seat,] = clause
        elif self._may_tell_how_things_stood(clause):
            ask_unless_faulted(self.story, Question([clause], Key("may-matter")))
        elif self._may_hide_a_move(clause):
            named = tuple(seat for each in clause.subjects for seat in each.seats)
            is_unsigned = not named and clause.line.speaker != events.NOBODY
            self.skipped[(clause.line.speaker,) if is_unsigned else named or self.actors.topic] = clause
        elif is_fact and self._tells_of_a_deed(clause):
            self.passed_over, self.moves_in_doubt = clause, len(self.story.log.players)

    def _may_be_of_an_earlier_turn(self, clause: Clause, new: Sequence[Event]) -> bool:
        """ "Had played a knight on her last turn" need not be the move just before the next one."""
        glossary = self.story.glossary
        is_move = glossary.is_a_variant and any(event.said.kind == events.MOVE for event in new)
        return (
            is_move and clause.has(Role.TURN) and glossary.language.has_any(clause.text, glossary.language.pluperfect)
        )

    def _may_set_the_scene(self, clause: Clause) -> bool:
        """ "Had already led" may be from any time before. So may "had closed the talon", if it is told first."""
        story, own = self.story, self.story.glossary.language
        is_first = story.glossary.takes_up and len(story.moves) == 1 and not story.has_played
        is_long_ago = is_first or clause.has(Role.ALREADY)
        return is_long_ago and bool(clause.verbs and story.moves) and own.has_any(clause.text, own.pluperfect)

    def _may_tell_how_things_stood(self, clause: Clause) -> bool:
        """What a position leaves out is taken in a player's favour, so "nobody had played a spade" must not be lost."""
        story = self.story
        if story.moves or not story.glossary.takes_up or (story.log.readings and story.log.readings[-1].read_as):
            return False
        is_chat = clause.sentence.is_question or clause.has(Role.GAME, Role.TALK, Role.JUDGE, Role.REPORT)
        return not is_chat and (clause.has(Role.ALREADY) or (clause.has(Role.NOT) and bool(clause.things)))

    def _tells_of_a_deed(self, clause: Clause) -> bool:
        readings = self.story.log.readings
        if not is_by_a_player(clause) or (readings and readings[-1].read_as) or clause.has(Role.GAME):
            return False
        named = {seat for each in clause.subjects for seat in each.seats}
        if len(named) > 1 and clause.only_means("play") and not (clause.things or self.story.moves):
            return False  # "Ann and Ben were playing"
        refills = () if self.story.glossary.drawing_moves else ("draw", "take")
        return any(not verb.means(*OUTCOMES, *refills) for verb in clause.verbs)

    def _doubt_of(self, clause: Clause) -> Question | None:
        words = self.story.words
        if len(rivals := self.actors.rivals(clause)) > 1:
            names = listing(map(words.player, rivals), words.lang, either=True)
            return Question([clause], Key("who-is-meant"), players=names)
        is_hedged = any(clause.start <= start < clause.end for start in clause.line.hedges)
        return Question([clause], Key("asked-not-told")) if is_hedged and clause.line.speaker == events.NOBODY else None

    def _may_hide_a_move(self, clause: Clause) -> bool:
        """ "Ben couldn't follow" tells of a card that he played. An answer that was not given is no move."""
        own_cards = self.story.glossary.own_cards
        senses = [own_cards.get(each.cards[0]) for each in having(clause.things, Role.CARD)]
        if any(sense and sense.is_answer for sense in senses) or clause.means("block"):
            return False
        is_strange = clause.has(Role.UNKNOWN) and not clause.has(Role.TALK, Role.JUDGE, Role.REPORT, Role.GAME)
        is_denied = clause.has(Role.NOT) and bool(clause.things or clause.means("follow", "tell", "ask"))
        return is_strange or (is_denied and not clause.has(Role.JUDGE, Role.REPORT))

    def _note(self, own: Question | None) -> None:
        log = self.story.log
        for entry, seat, said in log.events[self.events_seen :]:
            is_move = said.kind == events.MOVE
            question = own
            others = [clause for seats, clause in self.skipped.items() if seats != (seat,)]
            if not question and others and said.kind in (events.MOVE, events.HAS):
                question = Question(others[-1:], Key("move-left-out"))
            if question:
                doubt = question.doubt(self.story.words.lang)
                log.leaps.append(Leap(entry, "turn-order" if is_move else "claim", doubt.line, doubt.message))
            if is_move and self.passed_over and self.moves_in_doubt:
                doubt = Question([self.passed_over], Key("move-left-out")).doubt(self.story.words.lang)
                log.leaps += [Leap(entry, rule, doubt.line, doubt.message) for rule in self._rules_of_order(said.name)]
                self.moves_in_doubt -= 1
            if is_move:
                self.skipped.clear()
        self.events_seen = len(log.events)

    def _rules_of_order(self, move: str) -> list[str]:
        """Those that a ruling may cite when a move is out of turn, or when nothing allows it."""
        declared = self.story.glossary.declared
        rules = {"turn-order", move, declared.moves[move].under, *(request.rule for request in declared.requests)}
        return sorted(rule for rule in rules if rule)


def _may_be_a_hand(clause: Clause, read_as: Sequence[Event]) -> Question | None:
    """Several cards after a name, with no verb, may be what that player holds."""
    movers = [seat for _, seat, said in read_as if said.kind == events.MOVE]
    is_one_players = len(movers) > 1 and {*movers} == {clause.line.speaker}
    return Question([clause], Key("played-or-held")) if is_one_players and not clause.verbs else None


def _is_a_bare_reason(clause: Clause, read_as: Sequence[Event]) -> bool:
    """ "Because of the skip" is seldom a move of its own."""
    is_move = any(said.kind == events.MOVE for _, _, said in read_as)
    return is_move and clause.opener == Role.BECAUSE and not clause.verbs
