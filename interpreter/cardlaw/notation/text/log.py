"""Reads the body of a log into events."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from cardlaw.language.types import CARD
from cardlaw.model import events, limits
from cardlaw.model.errors import Doubt, Unreadable, nearest
from cardlaw.model.events import NOBODY, Event, Log, Said
from cardlaw.model.speech import say
from cardlaw.model.unknown import UNKNOWN
from cardlaw.notation.record import Header, Record
from cardlaw.notation.text import keywords
from cardlaw.notation.text.grammar import Grammar, grammar
from cardlaw.notation.text.header import (
    classified,
    is_blank,
    is_column_heads,
    labelled,
    name_key,
    seating,
    speakers,
    unknown_player,
)
from cardlaw.notation.text.memory import memory
from cardlaw.notation.text.phrases import Reading
from cardlaw.notation.text.tokens import fold, tokens, uncommented, unnumbered, visible
from cardlaw.ruleset.ruleset import Ruleset

TITLE_LINES = 6


class _Foreign(Exception):
    """A phrase shows that a log with an English header is in another language."""


def read_log(record: Record, header: Header, rules: Ruleset, lang: str | None = None) -> Log:
    """Raises Unreadable with every doubtful line, in `lang` or else the log's own language."""
    try:
        return LogReader(record, header, rules, header.lang, lang).read()
    except _Foreign as foreign:
        return LogReader(record, header, rules, foreign.args[0], lang).read()


def section(lines: Sequence[str], start: int, name: str) -> int | None:
    """The index of a `position:` or `moves:` line. A position must come first."""
    for index in range(start, len(lines)):
        if lines[index] and (kind := classified(lines[index])):
            if (kind.heading, kind.value) == (name, ""):
                return index
            if name == "position":
                break
    return None


class LogReader:
    def __init__(self, record: Record, header: Header, rules: Ruleset, own: str, asked: str | None) -> None:
        self.record = record
        self.header = header
        self.rules = rules
        self.grammar: Grammar = grammar(rules.declared, own)
        self.lang = asked or own
        self.lines = record.lines
        self.players, self.first = seating(header, rules, record.first_line)
        self.seats = {name: seat for seat, name in enumerate(self.players)}
        self.table = "\n".join((*self.players, ""))  # what a phrase that names a player is remembered under
        self.memory = memory(self.grammar)
        self.doubts: list[Doubt] = []
        self.columns: dict[int, str] = {}  # the columns of a sheet that hold bare points or totals

    def read(self) -> Log:
        log, start = self.opened()
        self._moves(log, start)
        if self.doubts:
            raise Unreadable(*self.doubts)
        return log

    def opened(self) -> tuple[Log, int]:
        """The log with its position but no events yet, and the index of the first line after that."""
        record = self.record
        log = Log(
            self.players, [], self.first, None, self._deck(), self.grammar.lang, True, self.lines, record.first_line
        )
        log.file_lines, log.unordered, log.is_gapless = record.file_lines, record.unordered, record.is_gapless
        log.unsigned, log.names_turn = record.unsigned, bool(self.header.turn)
        log.names_starter = record.names_starter or log.names_turn
        if self.header.dealer:
            log.dealer = speakers(self.players, self.rules).get(name_key(self.header.dealer))
        for index in self.header.titles:
            seat, rest = self._speaker(self.lines[index])
            if seat != NOBODY and Reading(self.grammar, rest, self.players).phrases():
                self._doubt(index, say(self.lang, "above-the-header"))
        start = self.header.body
        first = next((line for line in self.lines[start : start + 2] if line), "")
        is_under_way = first.partition(": ")[0] in self.seats and not first.endswith(" ")
        if not is_under_way and (position := section(self.lines, start, "position")) is not None:
            from cardlaw.notation.text.layout import read_picture_and_zones

            start = section(self.lines, position, "moves") or len(self.lines)
            try:
                log.layout = read_picture_and_zones(log, range(position + 1, start), self.grammar, self.lang)
                log.layout.line = record.first_line + position
            except Unreadable as unreadable:
                self.doubts += unreadable.doubts
        return log, start

    def understood(self, line: str) -> tuple[int, tuple[Said, ...]]:
        """Who speaks a line and what it says, if it is made of plain phrases."""
        with suppress(_Foreign):
            return self._read(line, *self._speaker(self.with_claims(line)))[:2]
        return NOBODY, ()

    def is_harmless(self, index: int) -> bool:
        """Whether a line is a sheet's heads, a `moves:` line, or the title of the next game."""
        line = self.lines[index]
        if self._column_heads(line):
            return True
        return self._speaker(line)[0] == NOBODY and self._stray(index, Reading(self.grammar, "")) is None

    def is_nearly_plain(self, number: int) -> bool:
        line = self.lines[number - self.record.first_line]
        seat, rest = self._speaker(line)
        reading = Reading(self.grammar, rest, self.players)
        reading.phrases(by_nobody=seat == NOBODY)
        return len(reading.words) < 2 or (":" in line and reading.began())

    def _doubt(self, index: int, message: str) -> None:
        self.doubts.append(Doubt(self.record.first_line + index, message))
        if len(self.doubts) >= limits.FAULTS_IN_A_GAME:
            last = Doubt(self.doubts[-1].line, say(self.lang, "more-doubts", limit=len(self.doubts)))
            raise Unreadable(*self.doubts, last)

    def _deck(self) -> tuple[int, ...]:
        if not self.record.deck:
            return ()
        declared = self.rules.declared
        piles = [cards for zone, cards in self.rules.starting_cards.items() if declared.zones[zone].shuffled]
        left, order = Counter(piles[0] if piles else ()), []
        cards = {name: Reading(self.grammar, name[:100]).whole(CARD) for name in set(self.record.deck)}
        for name in self.record.deck:
            if cards[name] is UNKNOWN or left[cards[name]] < 1:
                raise Unreadable(Doubt(self.header.lines.get("deck", 1), say(self.lang, "bad-deck", word=name[:40])))
            left[cards[name]] -= 1
            order.append(cards[name])
        return tuple(order)

    def _moves(self, log: Log, start: int) -> None:
        seat_of, remembered, add = self.seats.get, self.memory.phrases.get, log.events.append
        number, new = log.first_line, tuple.__new__
        for number, line in enumerate(self.lines[start:], log.first_line + start):
            speaker, _, rest = line.partition(":")
            seat, said = seat_of(speaker), remembered(rest)
            if seat is None or said is None:
                if not line:
                    continue
                is_short = len(line) <= limits.LINE_CHARACTERS
                if seat is None or not (is_short and (said := self._in_pieces(rest))):
                    seat, said = self._line(number - log.first_line, seat, rest)
                if len(log.events) > 4 * limits.GAME_MOVES:
                    break
            for each in said:
                add(new(Event, (number, seat, each)))  # half the time of Event(), and there are millions
        if len(log.events) > limits.GAME_MOVES:
            moves = [line for line, _, said in log.events if said.kind == events.MOVE]
            if len(moves) > limits.GAME_MOVES or len(log.events) > 4 * limits.GAME_MOVES:
                number = moves[limits.GAME_MOVES] if len(moves) > limits.GAME_MOVES else number
                self._doubt(number - log.first_line, say(self.lang, "long-game", limit=limits.GAME_MOVES))

    def _line(self, index: int, seat: int | None, rest: str) -> tuple[int, tuple[Said, ...]]:
        line = self.lines[index]
        if len(line) > limits.LINE_CHARACTERS:
            self._doubt(index, say(self.lang, "long-line", limit=limits.LINE_CHARACTERS))
            return NOBODY, ()
        if seat is None:
            recall = self.memory.lines.get
            if said := recall(line) or self.memory.by_outline(line, by_nobody=True) or recall(self._by_seats(line)):
                return NOBODY, said
            is_spoken = any(line.startswith(f"{name}:") for name in self.players)  # a program's names may hold anything
            if not is_spoken and (is_blank(line) or self._column_heads(line)):
                return NOBODY, ()
            seat, rest = self._speaker(self.with_claims(line))
        seat, said, reading = self._read(line, seat, rest)
        if said:
            return seat, said
        if seat != NOBODY:
            self._doubt(index, reading.doubt(self.lang) if reading and reading.words else say(self.lang, "ends-early"))
        elif reading and (message := self._stray(index, reading)):
            self._doubt(index, message)
        return NOBODY, ()

    def _read(self, line: str, seat: int, rest: str) -> tuple[int, tuple[Said, ...], Reading | None]:
        """Where nothing is said, the reading can tell why."""
        reading = None
        if seat != NOBODY:
            if said := self._in_pieces(rest):
                return seat, said, None
            if said := self._understood(reading := Reading(self.grammar, self._spoken(rest), self.players), rest):
                return seat, said, None
        at_the_table = Reading(self.grammar, unnumbered(self._spoken(line)), self.players)
        if said := self._understood(at_the_table, line, by_nobody=True):
            return NOBODY, said, None
        return seat, (), reading or at_the_table

    def _spoken(self, text: str) -> str:
        """Without its comment, unless a program has given a player a name with # in it."""
        return visible(text) if "#" in text and any("#" in name for name in self.players) else uncommented(text)

    def _in_pieces(self, rest: str) -> tuple[Said, ...] | None:
        """Whole lines seldom repeat, but the phrases between their commas do."""
        if "#" in rest:
            return None
        if "," not in rest:
            return self._recalled(rest)
        head, comma, tail = rest.partition(", ")
        said = self._piece(head)
        if not (said and comma):
            return said
        more = said[-1].name not in self.grammar.with_lists and (self.memory.tails.get(tail) or self._tail(tail))
        return said + more if more else None

    def _tail(self, text: str) -> tuple[Said, ...] | None:
        """What follows a line's first phrase, such as its points and total."""
        said: tuple[Said, ...] = ()
        pieces = text.split(", ")
        for piece in pieces:
            if (said and said[-1].name in self.grammar.with_lists) or not (part := self._piece(piece)):
                return None
            said += part
        if all(map(self.memory.phrases.__contains__, pieces)):  # so none names a player
            self.memory.keep_tail(text, said)
        return said

    def _piece(self, text: str) -> tuple[Said, ...] | None:
        said = self.memory.phrases.get(text) or self._recalled(text)
        return said or self._understood(Reading(self.grammar, text, self.players), text)

    def _recalled(self, text: str) -> tuple[Said, ...] | None:
        return self.memory.by_outline(text) or self.memory.phrases.get(self.table + text)

    def _understood(self, reading: Reading, text: str, *, by_nobody: bool = False) -> tuple[Said, ...] | None:
        said = reading.phrases(by_nobody)
        if self.grammar.lang == "en" and (foreign := [each.lang for each in reading.used if each.lang != "en"]):
            raise _Foreign(foreign[0])
        if said:
            named = self._by_seats(text) if by_nobody else self.table + text
            self.memory.keep(named if reading.names_players else text, said, by_nobody=by_nobody)
        if said and len(said) == 1 and "#" not in text and (not by_nobody or reading.words == tokens(text)):
            self.memory.keep_outline(text, reading)
        return said

    def _by_seats(self, line: str) -> str:
        """What a line such as "winner: Dana, Eli" is remembered under, so that it serves for other names too."""
        label, _, rest = line.partition(": ")
        seats = [self.seats.get(name) if name.isalnum() else None for name in rest.split(", ")]
        return self.table + line if None in seats else f"{label}\n\n{seats}"

    def _speaker(self, line: str) -> tuple[int, str]:
        """Who speaks a line that is not in the plainest form, and what they say."""
        line = visible(line).strip()
        for name in sorted(self.players, key=len, reverse=True):
            if line.startswith(f"{name}:"):
                return self.seats[name], line[len(name) + 1 :]
        keys = speakers(self.players, self.rules)
        for text in dict.fromkeys((unnumbered(uncommented(line)), uncommented(line))):
            # The name is followed by a colon, a tab or only a space; the longest that fits is meant.
            ends = [match.start() for match in re.finditer(r"[:：,\s]|$", text[:200])]
            for end in reversed(ends):
                if (seat := keys.get(name_key(text[:end].strip(" *_")))) is not None:
                    if text[end:].lstrip(" ")[:1] in ":：\t" or ":" not in text[end:]:
                        return seat, text[end:].lstrip(" \t:：*")
                    break
        return NOBODY, line

    def _column_heads(self, line: str) -> bool:
        if not is_column_heads(line):
            return False
        for column, cell in enumerate(fold(cell).strip() for cell in line.split("\t")):
            if cell in keywords.POINT_COLUMNS or cell in keywords.TOTAL_COLUMNS:
                self.columns[column] = events.SCORES if cell in keywords.POINT_COLUMNS else events.TOTAL
        return True

    def with_claims(self, line: str) -> str:
        if not self.columns:
            return line
        cells = enumerate(line.split("\t"))
        return "\t".join(
            f"{self.columns[at]} {cell}" if at in self.columns and cell[-1:].isdigit() else cell for at, cell in cells
        )

    def _stray(self, index: int, reading: Reading) -> str | None:
        """What is wrong with a line that has no speaker; None if it is harmless."""
        label, rest = labelled(self.lines[index])
        heading = (keywords.heading(label) or [""])[0]
        if heading == "moves" and not rest:
            return None
        if heading:
            return say(self.lang, "late-heading", word=label)
        if reading.began():
            return reading.doubt(self.lang)
        words = tokens(f"{label} {rest}")
        if self._heads_next_game(index, label, words):
            return None
        return unknown_player(label, self.players, self.lang) if rest else say(self.lang, "no-speaker")

    def _heads_next_game(self, index: int, label: str, words: Sequence[str]) -> bool:
        """A title stands just above a `game:` line, and is nothing like a move."""
        following = self.lines[index + 1 : index + 1 + TITLE_LINES]
        if self.record.last or len(following) == TITLE_LINES or any(labelled(line)[1] for line in following):
            return False
        if not words or nearest(label, self.players) or nearest(words[0], self.players):
            return False
        return not any(Reading(self.grammar, " ".join(words[start:]), self.players).phrases() for start in range(4))
