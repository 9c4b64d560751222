"""What an account has told so far, written down as a log."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any, NamedTuple

from cardlaw.engine.zones import HAND
from cardlaw.model import events, limits
from cardlaw.model.budget import Budget
from cardlaw.model.events import NOBODY, Cell, Event, Layout, LineReading, Log, Said, ValueLine, ZoneLine
from cardlaw.model.speech import say
from cardlaw.notation.text import writing
from cardlaw.notation.told.clauses import Line
from cardlaw.notation.told.glossary import Glossary
from cardlaw.notation.told.language import listed
from cardlaw.notation.told.sense import Sense
from cardlaw.notation.told.work import EVENT_WORK, LOOKOUT_WORK
from cardlaw.ruleset.lexicon import Lexicon, mentions, place_name


class Due(NamedTuple):
    """The kinds of move that the game waits for, and from whom. It says nothing of what would be legal."""

    moves: frozenset[str]
    seats: frozenset[int]
    by_seat: frozenset[tuple[int, str]]
    hand_sizes: tuple[int, ...]
    truths: frozenset[str]  # the table's variables that are true
    table_sizes: frozenset[tuple[str, int, int]]  # zone, seat and size, before and after any optional answer


WhatIsDue = Callable[[Log, bool], Due | None]  # None if that cannot be told


class Made(NamedTuple):
    seat: int
    said: Said
    sense: Sense | None
    cards: tuple[int, ...]  # all that it names
    victim: int | None


class Story:
    """Each player's part of a sentence is an entry of its own, as if it had a line to itself."""

    def __init__(self, glossary: Glossary, log: Log, words: Lexicon, what_is_due: WhatIsDue) -> None:
        self.glossary = glossary
        self.log = log
        self.words = words
        self.what_is_due = what_is_due
        self.budget = Budget(limits.ACCOUNT_WORK)
        self.text = list(log.text)
        self.file_lines = list(range(log.first_line, log.first_line + len(self.text)))
        log.text, log.file_lines = self.text, self.file_lines
        self.moves: list[Made] = []
        self.holders: dict[int, set[int]] = {}  # who may have each card on the table
        self.named: list[int] = []  # the table cards that were named last
        self.seen: set[int] = set()
        self.table: dict[Cell, int] = dict(log.layout.grid) if log.layout else {}
        self.has_points = False  # the latest move's points have been told
        self.has_gaps = False  # something could not be read, so what is due is not known
        self.named_anywhere: dict[int, None] = {}  # in order, also further on in the account
        self.stand_ins: set[int] = set()  # cards that were chosen for "a seven"
        self.might_be: dict[int, Sequence[int]] = {}  # for each of those, all the cards that fit the words
        self.by_own_value: dict[int, Sequence[tuple[str, str | int]]] = {}  # where each player has one of these
        self.chosen_in: dict[int, tuple[int, str]] = {}  # and the line and the words
        self.all_told: set[int] = set()  # the players of whom it was said what they have on the table
        self.is_position_told = log.layout is None  # and not typed
        self.held: dict[int, list[int]] = {}
        self.lying: list[int] = []  # in the open, the latest first
        self.it: int | None = None  # the card that was told of last
        self.suit: object = glossary.cues("tricks").get("trump")  # that was named or turned up last
        self.suit_shown: object = None  # that the latest move named as the one to be led, and not as trumps
        self.end_of_trick: Said | None = None  # what is said to be held just after this move was held before it
        self.untold_card: int | None = None  # a move needs it, and the account does not speak of it at all
        self.has_cents = False
        self.has_named_a_suit = False  # by a move
        self.speaks_of_turns = False  # so a move out of turn is what the account is about
        self.zones_told: set[str] = set()
        self.unowned: tuple[str, tuple[int, ...]] | None = None  # cards in a zone whose owner the first move shows
        self.if_taken_up: dict[str, int] = {}  # what "the first trick" says of a position, should there be one
        self.lines_written = 0  # of plain notation, as readings
        self.is_weighed = False  # the clause in hand counts, even if it adds no line
        self._entry: tuple[object, int] | None = None
        for zone in log.layout.zones if log.layout else ():
            self._hold(zone.seat, zone.cards)
            self.lying += [card for card in zone.cards if isinstance(card, int) and zone.seat == NOBODY]

    @property
    def latest(self) -> Made | None:
        return self.moves[-1] if self.moves else None

    @property
    def has_played(self) -> bool:
        """Whether a move has named a card, and so changed the table."""
        return any(made.cards for made in self.moves)

    @property
    def first_line_told(self) -> int:
        """Of the file."""
        return self.log.readings[0].line if self.log.readings else self.log.first_line

    def recent_cards(self, moves: int) -> set[int]:
        return {card for made in self.moves[-moves:] for card in made.cards}

    def due(self, *, before: Made | None = None, supposing: ValueLine | None = None) -> Due | None:
        if self.has_gaps:
            return None
        self.budget.spend(LOOKOUT_WORK + EVENT_WORK * len(self.log.events))
        log = self.log
        if before:
            log = replace(log, events=[*takewhile(lambda event: event.said is not before.said, log.events)])
        if supposing and log.layout:
            log = replace(log, layout=replace(log.layout, values=[*log.layout.values, supposing]))
        return self.what_is_due(log, self.glossary.takes_up)

    def value(self, name: str, seat: int = NOBODY) -> Any:
        """What the position has for a variable, or None."""
        values = self.log.layout.values if self.log.layout else ()
        return next((each.value for each in values if (each.variable, each.seat) == (name, seat)), None)

    def show(self, line: Line, text: str, part: object) -> None:
        """Begin to take down some words. `part` is the same for words that belong in one entry."""
        self._line, self._text, self._part = line, text.strip(" ,;:-"), part

    def _number(self, seat: int) -> int:
        if self._entry != (self._part, seat):
            self._entry = self._part, seat
            self.text.append(self._text)
            self.file_lines.append(self._line.number)
        elif not self.text[-1].endswith(self._text):
            self.text[-1] += f" {self._text}"
        return self.log.first_line + len(self.text) - 1

    def explain(self, *plain: str) -> None:
        """Record what the words in hand were taken to mean; with no `plain`, that they were passed over."""
        readings, line = self.log.readings, self._line.number
        self.lines_written += len(plain)
        is_same_line = bool(readings) and readings[-1].line == line
        if is_same_line and readings[-1].text.endswith(self._text):
            readings[-1].read_as += plain
        elif is_same_line and not plain and not readings[-1].read_as:
            readings[-1].text += f" {self._text}"
        elif self._text:
            readings.append(LineReading(line, self._text, list(plain)))

    def add(self, seat: int, said: Said, *, victim: int | None = None, is_plain: bool = False) -> None:
        self.log.events.append(Event(self._number(seat), seat, said))
        if not is_plain:
            self.explain(writing.line(self.words, seat, [said]) + self._remark(said.args))
        if said.kind == events.MOVE:
            self._move(seat, said, victim)
        elif said.kind == events.TAKES_BACK:
            self.moves, self._entry = self.moves[:-1], None
        elif said.kind == events.SCORES:
            self.has_points = True
        elif said.kind in (events.HAS, events.HOLDS, events.DRAWS):
            self._hold(seat, said.args[0])
            held = self.held.setdefault(seat, [])
            held += [card for card in said.args[0] if isinstance(card, int) and card not in held]
            self.it = held[-1] if len(said.args[0]) == 1 and held[-1:] == [*said.args[0]] else None

    def stand_in(self, card: int, fitting: Sequence[int]) -> None:
        self.stand_ins.add(card)
        self.might_be[card] = fitting
        self.chosen_in.setdefault(card, (self._line.number, self._text))

    def give_own_value(self, card: int, values: Sequence[tuple[str, str | int]]) -> None:
        self.by_own_value[card] = values
        self.chosen_in.setdefault(card, (self._line.number, self._text))

    def _remark(self, args: Sequence[Any]) -> str:
        """Says so where cards were chosen for the teller."""
        if self.has_cents and args and all(isinstance(arg, int) for arg in args):
            return f"  # {say(self.words.lang, 'in-hundredths')}"
        if self.untold_card is not None and self.untold_card in self._newly_chosen(args):
            return f"  # {say(self.words.lang, 'card-not-told')}"
        is_chosen = bool(self._newly_chosen(args))
        return f"  # {say(self.words.lang, 'stands-in')}" if is_chosen else ""

    def _newly_chosen(self, args: Sequence[Any]) -> set[int]:
        named = {card for arg in args for card in (arg if isinstance(arg, tuple) else (arg,)) if isinstance(card, int)}
        return named & self.stand_ins - self.seen

    def _move(self, seat: int, said: Said, victim: int | None) -> None:
        declared = self.glossary.declared
        sense = next((each for each in self.glossary.senses if each.move is declared.moves[said.name]), None)
        cards = list(self._named("card", said)) + ([sense.card] if sense and sense.card is not None else [])
        halves = [half for card in cards for half in declared.deck.kinds[card].halves]
        self.table |= zip(self._named("cell", said), halves or cards, strict=False)
        before = {holder for card in cards for holder in self.holders.get(card, ())} - {seat}
        victim = before.pop() if victim is None and len(before) == 1 else victim
        self.moves.append(Made(seat, said, sense, (*cards, *halves), victim))
        self.has_points = False
        self._hold(seat, (*cards, *halves))
        is_shown = said.name in listed(self.glossary.cues("tricks").get("led-after"))
        self.suit_shown = said.args[-1] if is_shown else None
        if sense:
            self._follow_cards(seat, said, sense)

    def _follow_cards(self, seat: int, said: Said, sense: Sense) -> None:
        """Keep track of what "it", "the seven" and "the right bower" would mean."""
        held, deck = self.held.setdefault(seat, []), self.glossary.declared.deck
        named: list[int] = []
        for index, (blank, arg) in enumerate(zip(sense.move.blanks, said.args, strict=True)):
            cards = [thing for what, thing in mentions(blank.type, arg) if what == "card" and isinstance(thing, int)]
            source, goal = (
                (self.lying, held if "draw" in sense.verbs else []) if index in sense.from_table else (held, self.lying)
            )
            source[:] = [card for card in source if card not in cards]
            goal[:0] = cards
            named += cards
            if blank.type.name == self.glossary.suit_name and self.suit_shown is None:
                self.suit, self.has_named_a_suit = arg, True
        if seat == NOBODY and len(named) == 1:
            self.suit = deck.kinds[named[0]].attributes.get(self.glossary.suit_name or "")
        self.it = named[0] if len(named) == 1 else None

    def _named(self, kind: str, said: Said) -> Iterator[Any]:
        for blank, arg in zip(self.glossary.declared.moves[said.name].blanks, said.args, strict=True):
            yield from (thing for what, thing in mentions(blank.type, arg) if what == kind)

    def _hold(self, seat: int, cards: tuple[Any, ...]) -> None:
        known = [card for card in cards if isinstance(card, int)]
        self.seen.update(known)
        on_table = [card for card in known if card in self.glossary.grammar.on_table]
        for card in on_table:
            self.holders.setdefault(card, set()).add(seat)
        is_same_turn = (
            len(self.moves) > 1 and self.moves[-2][:1] == (seat,) and self.moves[-2].sense is self.moves[-1].sense
        )
        if on_table:
            self.named = [*self.named, *on_table] if is_same_turn else on_table

    def position(self) -> Layout:
        if self.log.layout is None:
            self.log.layout = Layout(self._number(NOBODY))
            for name, value in self.if_taken_up.items():
                self.set_value(name, value)
        return self.log.layout

    def lay(self, zone: str, seat: int, cards: tuple[int, ...]) -> None:
        """Put cards into the position, on top of any that are there."""
        zones = self.position().zones
        before = next((each for each in zones if (each.zone, each.seat) == (zone, seat)), None)
        before = None if self.glossary.declared.zones[zone].is_in_rows else before
        line = ZoneLine(self._number(NOBODY), zone, seat, (*(before.cards if before else ()), *cards))
        zones[:] = [*(each for each in zones if each is not before), line]
        self._explain_position(Layout(0, zones=[line]), self._remark(cards))
        known = [card for card in cards if isinstance(card, int)]
        self.seen.update(known)
        self.lying[:0] = known
        self.it = known[0] if len(known) == 1 else None

    def holds(self, seat: int, cards: tuple[int, ...], *, is_throughout: bool = False) -> None:
        """What is in a hand now, or was in it when the position began."""
        own = [made for made in self.moves if made.seat == seat]
        is_first = bool(own) and own[-1] is self.latest and not any(made.cards for made in own[:-1])
        is_judged_by = is_first and own[-1].said.name in self.glossary.rests_on_hand
        if self.moves and self.log.layout and (is_throughout or is_judged_by) and self.seen.isdisjoint(cards):
            self.deal(seat, cards)
        elif self.latest and self.latest.said is self.end_of_trick and self.seen.isdisjoint(cards):
            # After the trick, it might be taken for a card of the next deal, or for one that was drawn.
            self.add_before(self.latest, seat, Said(events.HOLDS, events.HOLDS, (cards,)))
            self._hold(seat, cards)
            self.held.setdefault(seat, []).extend(cards)
        else:
            self.add(seat, Said(events.HOLDS, events.HOLDS, (cards,)))

    def add_before(self, made: Made, seat: int, said: Said) -> None:
        """Take down how things stood just before a move that has been told."""
        self._insert(made, seat, said, offset=0)

    def add_after(self, made: Made, said: Said) -> None:
        """Take down what its player claims of a move, ahead of any points for it."""
        self._insert(made, made.seat, said, offset=1)

    def _insert(self, made: Made, seat: int, said: Said, offset: int) -> None:
        log = self.log
        at = next(at for at, each in enumerate(log.events) if each.said is made.said)
        log.events.insert(at + offset, Event(log.events[at].line, seat, said))
        plain, places = writing.line(self.words, seat, [said]), self._where_shown(made)
        for reading, at in places:
            reading.read_as.insert(at + offset, plain)
            reading.text += "" if offset else f" {self._text}"
        if not places:
            self.explain(plain)

    def forget(self, made: Made) -> None:
        self.log.events[:] = [each for each in self.log.events if each.said is not made.said]
        self.moves.remove(made)
        for reading, at in self._where_shown(made):
            del reading.read_as[at]

    def _where_shown(self, made: Made) -> list[tuple[LineReading, int]]:
        """Nowhere, if it was a plain line."""
        move, readings = writing.line(self.words, made.seat, [made.said]), self.log.readings
        return [(each, at) for each in readings for at, text in enumerate(each.read_as) if text.startswith(move)][-1:]

    def deal(self, seat: int, cards: tuple[int, ...]) -> None:
        """Put cards into a hand of the position."""
        layout = self.position()
        layout.zones.append(ZoneLine(layout.line, HAND, seat, cards))
        self._explain_position(Layout(0, zones=layout.zones[-1:]), self._remark(cards))
        self.seen.update(cards)
        self.held.setdefault(seat, []).extend(cards)

    def has(self, seat: int, cards: tuple[int, ...]) -> None:
        """Before the first move this sets the table up, and after it this is a claim."""
        zone = self.glossary.grammar.on_table[cards[0]]
        if self.moves or self.seen.issuperset(cards):
            self.add(seat, Said(events.HAS, zone, (cards,)))
            return
        zones, known = self.position().zones, [card for card in cards if seat not in self.holders.get(card, ())]
        zones.append(ZoneLine(self._number(seat), zone, seat, tuple(known)))
        self._explain_position(Layout(0, zones=zones[-1:]))
        self._hold(seat, cards)

    def set_value(self, name: str, value: Any, seat: int = NOBODY, *, is_chosen: bool = False) -> None:
        values = self.position().values
        values[:] = [each for each in values if (each.variable, each.seat) != (name, seat)]
        values.append(ValueLine(self._number(NOBODY), name, seat, value))
        is_trump = (
            isinstance(value, str) and (self.glossary.cues("tricks").get("follow"), value) in self.glossary.values
        )
        if is_trump or self.glossary.declared.variables[name].store.type.name == self.glossary.suit_name:
            self.suit = value
        remark = f"  # {say(self.words.lang, 'number-not-told')}" if is_chosen else ""
        self._explain_position(Layout(0, values=values[-1:]), remark)

    def set_grid(self, grid: dict[Cell, int]) -> None:
        layout, entry = self.position(), self._number(NOBODY)
        layout.grid |= grid
        layout.grid_lines |= {row: entry for _, row in grid}
        self.table |= grid
        self.seen.update(grid.values())
        halves = (f"{self.words.card(half)} {place_name((cell,), self.words.lang)}" for cell, half in grid.items())
        self.explain(f"{writing.heading('position', self.words.lang)}: {', '.join(halves)}")

    def begin_with_table(self, *, but_one: bool = False) -> None:
        """What was read as a start card is a position after all, if players are said to have moved or scored."""
        before = self.moves[:-1] if but_one else self.moves
        if self.table and not self.log.layout and [made.seat for made in before] == [NOBODY]:
            self.forget(self.moves[0])
            self.set_grid(dict(self.table))

    def set_total(self, seat: int, total: int) -> None:
        layout = self.position()
        layout.totals[seat], layout.totals_line = total, self._number(seat)
        self._explain_position(Layout(0, totals={seat: total}))

    def _explain_position(self, part: Layout, remark: str = "") -> None:
        self.explain(" ".join(writing.position(self.words, part)[:-1]) + remark)

    def set_option(self, name: str, value: str) -> None:
        self.log.options[name] = value
        self.explain(f"{writing.heading('options', self.words.lang)}: {name}={value}")

    def set_first(self, seat: int) -> None:
        self.log.first = seat % len(self.log.players)
        self.explain(writing.dealer(self.words, self.log.first))
