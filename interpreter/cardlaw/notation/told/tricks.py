"""Names a card of a trick that is told by half, as players do: "Ben played the king", "Amy led a heart", "Cal trumped".

It goes by the hand and by the custom of speech, never by what would be legal, and asks where more depends on the card.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cardlaw.model.events import MOVE, Said
from cardlaw.model.speech import Key
from cardlaw.notation.told.actors import Actors, Seats
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.fit import PLAIN, Fit
from cardlaw.notation.told.language import listed
from cardlaw.notation.told.mentions import LATER, Link, Mention, Role, having
from cardlaw.notation.told.questions import Question, ask_if_out_of_turn, ask_unless_faulted
from cardlaw.notation.told.stand_ins import NoneLeft, StandIns
from cardlaw.notation.told.story import Story
from cardlaw.notation.told.supplied import note_lead

_OF_TIME = (Role.NUMBER, Role.PAIR, Role.SAYING)
_FOLLOWING = {"play", "follow", "suit", "answer", "win", "take", "beat", "get", "give"}  # these hint at no other suit


class Tricks:
    def __init__(self, story: Story, actors: Actors) -> None:
        self.story, self.actors, self.glossary = story, actors, story.glossary
        cues = story.glossary.cues("tricks")
        self.sense = next((each for each in self.glossary.player_moves if each.move.name == cues.get("move")), None)
        self.attribute = str(cues.get("follow"))
        self.apart = listed(cues.get("apart"))  # ranks that may count as another suit
        self.has_draws = bool(cues.get("draws"))
        self.kinds = self.glossary.declared.deck.kinds
        self.trick: dict[int, int] = {}  # the latest, by seat
        self.unranked: dict[int, Clause] = {}  # its cards of which only the suit was told
        self.left_off_at: Question | None = None  # the account skipped some tricks there
        self.first_told: Clause | None = None  # of the first trick, unless it is said to be the lead
        self.voids: set[tuple[int, object]] = set()
        self.guessed: dict[int, tuple[object, Clause, set[int]]] = {}  # by seat: a suit, and what was known to be held

    def plays(self, clause: Clause, *, has_denial: bool) -> Iterator[tuple[int, Fit]]:
        """Each must be taken down before the next. `has_denial` is whether someone was just said to lack something."""
        sense, things = self.sense, clause.things
        if not sense or len(things) > 1 or having(clause.mentions, Role.PLAYER):
            return
        if not all(verb.means(*sense.verbs) for verb in clause.verbs) or clause.means("have", "be"):
            return
        is_under_way = bool(self._open_trick()) and bool(clause.subjects)
        if not (clause.verbs or is_under_way) or not (things or clause.means("trump") or _only_follows(clause)):
            return
        for seat in self._seats(clause):
            card = self._card(clause, seat, has_denial=has_denial)
            if card is None:
                return
            yield seat, Fit(sense, [Said(MOVE, sense.move.name, (card,))], PLAIN)

    def _seats(self, clause: Clause) -> Seats:
        if not having(clause.subjects, Role.EVERYONE, Role.OTHERS):
            return self.actors.of(clause)
        trick, count = self._open_trick(), len(self.actors.everyone)
        return tuple(([*trick][-1] + step) % count for step in range(1, count - len(trick) + 1)) if trick else ()

    def _open_trick(self) -> dict[int, int]:
        return self.trick if len(self.trick) < len(self.actors.everyone) else {}

    def _suit(self, card: int) -> object:
        """None for a card that may count as another suit."""
        attributes = self.kinds[card].attributes
        return (
            None if any(str(value) in self.apart for value in attributes.values()) else attributes.get(self.attribute)
        )

    def _card(self, clause: Clause, seat: int, *, has_denial: bool) -> int | None:
        thing = clause.things[0] if clause.things else None
        trick = {} if clause.means("lead") or seat in self.trick else self._open_trick()
        if thing and (thing.role not in (Role.NUMBER, Role.VALUE) or thing.link not in (Link.NONE, Link.WITH)):
            return None
        if thing and self.attribute in thing.values:
            is_a_card = thing.has_article or clause.means("lead") or bool(trick)
            return self._any(thing.values[self.attribute], seat, clause) if is_a_card else None
        suit = None
        if clause.means("trump"):
            suit = self.story.suit
        elif trick and not has_denial and all(_FOLLOWING.issuperset(verb.verbs) for verb in clause.verbs):
            led = self._suit(next(iter(trick.values())))
            suit = None if (seat, led) in self.voids else led
        elif not trick and self.story.latest and self.story.latest.seat == seat:
            suit = self.story.suit_shown
        return self._of_rank(thing, suit, seat, clause) if thing else self._any(suit, seat, clause)

    def _of_rank(self, thing: Mention, suit: object, seat: int, clause: Clause) -> int | None:
        """The only one that the hand is known to have, or else the one of the suit that goes without saying."""
        story, told = self.story, self.glossary.values_of(thing)
        cards = [card for card, kind in enumerate(self.kinds) if kind.attributes.items() & told]
        held = [card for card in cards if card in story.held.get(seat, ()) and card not in story.stand_ins]
        if len(held) == 1 and (not clause.means("trump") or self._suit(held[0]) == suit):
            return held[0]
        usual = [
            card for card in held or cards if suit and self._suit(card) == suit and (held or card not in story.seen)
        ]
        if not usual or thing.is_inflected or not story.words.rules.copies[usual[0]]:
            return None
        self.guessed[seat] = suit, clause, {*story.held.get(seat, ())}
        return usual[0]

    def _any(self, suit: object, seat: int, clause: Clause) -> int | None:
        story = self.story
        if suit is None:
            return None
        cards = [card for card, copies in enumerate(story.words.rules.copies) if copies and self._suit(card) == suit]
        held = [card for card in cards if card in story.held.get(seat, ())]
        free = [card for card in held or cards if card not in story.named_anywhere and (held or card not in story.seen)]
        if len(held) == 1:
            return held[0]
        if not free:
            raise NoneLeft
        story.stand_in(free[0], cards)
        self.unranked[free[0]] = clause
        return free[0]

    def played_later(self, clause: Clause) -> Seats | None:
        """Where no card is drawn, one that is played "two tricks later" was held all along. That is all it tells."""
        story, marks = self.story, having(clause.mentions, Role.UNSURE)
        if not (self.sense and self.trick) or [each.meaning for each in marks] != [LATER] or self.has_draws:
            return None
        told = [each for each in clause.things if each.start > marks[0].start or each.role not in _OF_TIME]
        is_played = all(verb.means(*self.sense.verbs) for verb in clause.verbs) and not clause.has(
            Role.NOT, Role.UNKNOWN
        )
        if len(told) != 1 or not is_played or not clause.means("play", "have", "discard") or not clause.subjects:
            return None
        seats = self.actors.of(clause)
        if len(seats) != 1 or not (held := StandIns(story).holds(told, seats[0])):
            return None
        story.holds(seats[0], held.args[0])
        self.left_off_at = Question([clause], Key("told-unsurely"))
        ask_unless_faulted(story, self.left_off_at)
        return seats

    def note(self, said: Said, seat: int, clause: Clause) -> None:
        """Follow each card that is played, however it was told. Raises Question if an untold rank now matters."""
        if not self.sense or said.name != self.sense.move.name or not isinstance(card := said.args[0], int):
            return
        if self.left_off_at:
            raise self.left_off_at
        if clause.means("lead") or seat in self.trick or not self._open_trick():
            self._doubt_the_lead(clause)
            self._close_trick()
        if seat in self.guessed and self.guessed[seat][1] is not clause:
            del self.guessed[seat]
        suit, led = self._suit(card), self._suit(next(iter(self.trick.values()), card))
        if suit != led:
            self.voids.add((seat, led))
        self.trick[seat] = card
        self.story.end_of_trick = None if self._open_trick() else said
        for rival in (each for each in self.trick.values() if each in self.unranked and self._suit(each) == suit):
            # A game may ask for a higher card, so the rest of that suit in the hand matters.
            self.guessed[seat] = suit, self.unranked[rival], {card}

    def _doubt_the_lead(self, clause: Clause) -> None:
        """The first card that is told need not have been led, and a trick that ends short suggests that it was not."""
        story, first = self.story, self.first_told
        if first and self._open_trick():
            ask_if_out_of_turn(story, Question([first], Key("was-it-led")))
        is_first = not self.trick and story.log.layout is not None and story.is_position_told
        self.first_told = clause if is_first and not clause.means("lead", "open") else None

    def finish(self) -> None:
        """A house rule may forbid a lead, and the first card of a short trick need not have been one."""
        story, sense = self.story, self.sense
        if not (sense and self.first_told and self._open_trick() and self.glossary.is_a_variant):
            return
        led = self._suit(next(iter(self.trick.values())))
        cards = [card for card in StandIns(story).unnamed() if self._suit(card) == led]
        for zone in {zone for zone, _ in self.glossary.settings("assumes", sense.move.name)} - story.zones_told:
            note_lead(story, zone, Question([self.first_told], Key("was-it-led")), cards)

    def _close_trick(self) -> None:
        cards, self.trick = [*self.trick.values()], {}
        suits = [self._suit(card) for card in cards]
        best = self.story.suit if self.story.suit in suits else suits[0] if suits else None
        top = max(value for _, value in self.glossary.values if isinstance(value, int))
        is_settled = any(
            suit == best and card not in self.unranked and top in self.kinds[card].attributes.values()
            for card, suit in zip(cards, suits, strict=True)
        ) and not (self.apart and best == self.story.suit)
        for card, suit in zip(cards, suits, strict=True) if not is_settled else ():
            may_win = suit == best or self.story.suit is None
            if card in self.unranked and may_win and (suits.count(suit) > 1 or None in suits):
                raise Question([self.unranked[card]], Key("name-the-cards"))

    def refuse_second_thoughts(self) -> None:
        """In "played the king, though he had a heart", the king was no heart."""
        for seat, (suit, clause, known) in list(self.guessed.items()):
            if any(self._suit(card) == suit for card in {*self.story.held.get(seat, ())} - known):
                del self.guessed[seat]
                raise Question([clause], Key("name-the-cards"))

    def goes_first(self, clauses: Sequence[Clause]) -> bool:
        """Before other readings: in a trick "played the 10" is no bid, and "trumped and led a club" is two cards."""
        if self._open_trick() and clauses[0].has(Role.NUMBER):
            return True
        is_bare = not clauses[0].things and clauses[0].means("trump", "follow")
        return is_bare and len(clauses) > 1 and (clauses[1].means("lead") or bool(clauses[1].subjects))


def _only_follows(clause: Clause) -> bool:
    return bool(clause.verbs) and all(verb.means("suit") for verb in clause.verbs)
