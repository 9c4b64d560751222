"""Reads the phrases of one line by looking its words up, and says what is wrong when they do not fit."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cardlaw.language.types import Type
from cardlaw.model.events import Cell, Said
from cardlaw.model.speech import listing, say
from cardlaw.model.unknown import UNKNOWN
from cardlaw.notation.text import keywords
from cardlaw.notation.text.grammar import Grammar, Pattern, Slot, hint
from cardlaw.notation.text.header import meant
from cardlaw.notation.text.tokens import Tokens, Vocabulary, tokens
from cardlaw.ruleset.declaration import card_name

MOST_PHRASES = 60
MOST_DIGITS = 15
_BETWEEN = frozenset((",", ":", "=", ".", "-", "(", ")", *keywords.AND, *keywords.THEN))
_AT_THE_END = frozenset((",", ".", "!", ")"))
_IN_A_CARD = frozenset(("-", "/", "|", "+"))

Way = tuple[int, Any]  # where a value ends, and the value
_WANTED = ("card", "number", "player", "place", "direction")  # the blanks that a message can name


class Turned(NamedTuple):
    """A card whose halves were written in the other order."""

    card: int


class Reading:
    """One line being read. It keeps the furthest point at which something did not fit, to explain a failure."""

    def __init__(self, grammar: Grammar, text: str, players: Sequence[str] = ()) -> None:
        self.grammar = grammar
        self.words = tokens(text)
        self.players = players
        self.used: list[Pattern] = []
        self.spans: dict[int, tuple[int, int]] = {}  # the words in each blank of the latest phrase
        self.names_players = False
        self._end = len(self.words)
        while self._end and self.words[self._end - 1] in _AT_THE_END:
            self._end -= 1
        self._dead: set[int] = set()
        self._furthest = -1
        self._wanted: list[tuple[Pattern | None, str, Sequence[str]]] = []
        self._trying: Pattern | None = None
        self._ambiguous: tuple[int, str, list[Any]] | None = None

    def phrases(self, by_nobody: bool = False, start: int = 0) -> tuple[Said, ...] | None:
        """All that the line says from `start` on, or None."""
        if start >= self._end:
            return ()
        if start in self._dead or len(self.used) >= MOST_PHRASES:
            return None
        for begin in self._starts(start):
            word = self.words[begin] if begin < len(self.words) else ""
            for pattern in (*self.grammar.beginning.get(word, ()), *self.grammar.beginning.get("", ())):
                if pattern.by_nobody != by_nobody:
                    continue
                self.used.append(pattern)
                for end, args in self._fill(pattern, 0, begin, [None] * pattern.blanks):
                    if not pattern.takes_commas and "," in self.words[begin:end]:
                        continue
                    barred = self.grammar.barred(pattern)
                    if barred and any(isinstance(card, int) and card in barred for card in args[0]):
                        continue
                    said = Said(pattern.kind, pattern.name, upright(pattern, args))
                    if end > begin and (rest := self.phrases(by_nobody, end)) is not None:
                        return (said, *rest)
                self.used.pop()
            self._trying = None
            self._miss(begin, "phrase")
        self._dead.add(start)
        return None

    def whole(self, type: Type, *, as_written: bool = False) -> Any:
        """The one value that the whole text is, or None. `as_written` keeps a card that is Turned so."""
        for end, value in self._value(type, 0):
            if end >= self._end:
                return value if as_written else _plain(value)
            self._miss(end, "end")
        return None

    def _starts(self, start: int) -> range:
        end = start
        while end < self._end and self.words[end] in _BETWEEN:
            end += 1
        return range(start, end + 1) if end - start < 8 else range(end, end + 1)

    def _fill(self, pattern: Pattern, part: int, start: int, args: list[Any]) -> Iterator[tuple[int, list[Any]]]:
        if part == len(pattern.parts):
            yield start, args
            return
        wanted = pattern.parts[part]
        for begin in self._starts(start) if part else (start,):
            self._trying = pattern
            if isinstance(wanted, Slot):
                for end, value in self._value(wanted.type, begin):
                    args[wanted.blank], self.spans[wanted.blank] = value, (begin, end)
                    yield from self._fill(pattern, part + 1, end, args)
                if self.words[begin : begin + 1] == ("-",) and wanted.type.kind == "number":
                    break  # a minus sign is not punctuation
                continue
            for way in wanted:
                if self.words[begin : begin + len(way)] == way and (way or begin == start):
                    yield from self._fill(pattern, part + 1, begin + len(way), args)
                elif way:
                    self._trying = pattern
                    self._miss(begin, "word", [" ".join(way)])

    def _value(self, type: Type, start: int) -> list[Way]:
        if type.item:
            return self._list(type.item, start)
        match type.kind:
            case "card":
                return self._card(start)
            case "place":
                return self._place(start)
            case "player":
                self.names_players = True
                names = Vocabulary()
                for seat, name in enumerate(self.players):
                    names.add(name, seat)
                    names.add(name.rstrip("."), seat, 1)
                    for prefix in keywords.ATTACHED_AND:
                        names.add(prefix + name, seat, 1)
                return self._look_up(names, start, "player")
            case "number" if not type.name:
                return self._number(start) or self._miss(start, "number")
        return self._look_up(self.grammar.values(type), start, "word")

    def _look_up(self, vocabulary: Vocabulary, start: int, what: str) -> list[Way]:
        ways = []
        for end, meanings in vocabulary.matches(self.words, start):
            if len(meanings) == 1:
                ways.append((end, meanings[0]))
            elif what == "card":
                self._ambiguous = self._ambiguous or (start, "".join(self.words[start:end]), meanings)
        return ways or self._miss(start, what, vocabulary.spellings)

    def _list(self, type: Type, start: int) -> list[Way]:
        """The longest list first; but in a list with no commas so far, a comma ends it if it can."""
        items: list[Any] = []
        ways: list[Way] = []
        before_comma: list[Way] = []
        commas = False
        joiners = {",", *keywords.LIST_JOINERS, *(keywords.SIGNS_OF_AN_EQUATION if "=" in self.words else ())}
        while found := self._value(type, start):
            start = found[0][0]
            items.append(_plain(found[0][1]))
            ways.append((start, len(items)))
            gap = start
            while gap < self._end and self.words[gap] in joiners:
                gap += 1
            if "," in self.words[start:gap]:
                if len(items) > 1 and not commas:
                    before_comma += ways[-1:]
                commas = True
            if gap >= self._end:
                break
            start = gap
        return [(end, tuple(items[:count])) for end, count in before_comma + ways[: -MOST_PHRASES - 1 : -1]]

    def _number(self, start: int) -> list[Way]:
        sign = self.words[start] if self.words[start : start + 1] in (("-",), ("+",)) else ""
        end = start + bool(sign) + 1
        digits = "".join(self.words[end - 1 : end])
        return (
            [(end, int(sign + digits))] if digits.isascii() and digits.isdigit() and len(digits) <= MOST_DIGITS else []
        )

    def _card(self, start: int) -> list[Way]:
        if self.words[start : start + 1] == ("?",):
            return [(start + 1, UNKNOWN)]
        ways: list[Way] = []
        for middle, first in self._look_up(self.grammar.faces, start, "card"):
            if first < self.grammar.declared.deck.size:
                ways.append((middle, first))
                continue
            middle += "".join(self.words[middle : middle + 1]) in _IN_A_CARD
            for end, second in self._look_up(self.grammar.faces, middle, "card"):
                if (first, second) in self.grammar.by_halves:
                    ways.append((end, self.grammar.by_halves[first, second]))
                elif (second, first) in self.grammar.by_halves:
                    ways.append((end, Turned(self.grammar.by_halves[second, first])))
        return ways

    def _place(self, start: int) -> list[Way]:
        ways: list[Way] = []
        for middle, (x, y) in self._cell(start) or self._miss(start, "place"):
            if self.grammar.declared.card_length == 1:
                return [(middle, ((x, y),))]
            for end, (dx, dy) in self._look_up(self.grammar.directions, self._starts(middle)[-1], "direction"):
                ways.append((end, ((x, y), (x + dx, y + dy))))
            if not self.used:  # as a ruling prints it, which does not show how a card is turned and so is no move
                others = self._cell(middle + ("".join(self.words[middle : middle + 1]) in _IN_A_CARD))
                ways += [(end, ((x, y), cell)) for end, cell in others if abs(cell[0] - x) + abs(cell[1] - y) == 1]
        return ways

    def _cell(self, start: int) -> list[tuple[int, Cell]]:
        word = "".join(self.words[start : start + 1])
        if word == "(":
            for middle, x in self._number(start + 1):
                for end, y in (
                    self._number(middle + 1) if self.words[middle : middle + 1] in ((",",), ("/",), ("|",)) else []
                ):
                    if self.words[end : end + 1] == (")",):
                        return [(end + 1, (x, y))]
        elif (x := column_number(word)) and "".join(self.words[start + 1 : start + 2]).isdigit():
            return [(end, (x, y)) for end, y in self._number(start + 1)]
        return []

    def _miss(self, at: int, what: str, spellings: Sequence[str] = ()) -> list[Way]:
        if self._trying and isinstance(self._trying.parts[0], Slot):
            return []  # such a phrase is tried on every word, so its failing says nothing
        if at > self._furthest:
            self._furthest, self._wanted = at, []
        if at == self._furthest:
            self._wanted.append((self._trying, what, spellings))
        return []

    def began(self) -> bool:
        """Whether the first words were those of some phrase."""
        return self._furthest > 0

    def doubt(self, lang: str) -> str:
        """Why the line could not be read."""
        if self._ambiguous and self._ambiguous[0] >= self._furthest - 1:
            _, word, cards = self._ambiguous
            names = [card_name(self.grammar.declared.deck, card, self.grammar.lang) for card in cards]
            return say(lang, "ambiguous", word=word.capitalize(), meanings=listing(names, lang, either=True))
        kinds = dict.fromkeys(what for _, what, _ in self._wanted)
        own = [
            pattern for pattern in self.grammar.patterns if pattern.lang == self.grammar.lang
        ] or self.grammar.patterns
        usual = (self.grammar.lang, "en")
        begun = [each for each, *_ in self._wanted if each and "phrase" not in kinds and each.lang in usual]
        if self._furthest >= self._end:
            parts = [say(lang, "ends-early")]
        else:
            known = [
                each
                for pattern, _, spellings in self._wanted
                if not pattern or pattern.lang in usual
                for each in spellings
            ]
            beginning = self.grammar.beginning.items() if "phrase" in kinds else ()
            known += [word for word, patterns in beginning if patterns[0].lang in usual]
            word = _word_at(self.words, self._furthest)
            parts = [say(lang, "unknown-word", word=word), meant(word, known, lang).strip()]
        if parts[-1] and len(parts) > 1:
            return " ".join(parts)
        if wanted := [say(lang, f"wanted.{kind}") for kind in kinds if kind in _WANTED and self._furthest > 0]:
            parts.append(say(lang, "expected", what=listing(wanted, lang, either=True)))
        if "end" not in kinds and (begun or "phrase" in kinds):
            forms = {pattern.name: hint(pattern, lang) for pattern in reversed(begun or own)}
            parts.append(say(lang, "phrases-that-fit", phrases="; ".join(reversed(forms.values()))))
        return " ".join(filter(None, parts))


def _word_at(words: Tokens, start: int) -> str:
    """A token, with the number or letter that was probably typed as one word with it."""
    word, after = words[start], "".join(words[start + 1 : start + 2])
    joined = (word.isalpha() and len(word) < 3 and after.isdigit()) or (
        word.isdigit() and after.isalpha() and len(after) < 2
    )
    return (word + after * joined)[:40]


def column_number(letters: str) -> int:
    """1 for a, 27 for aa; 0 for anything that is no column's name."""
    if not (0 < len(letters) <= 2 and letters.isascii() and letters.isalpha()):
        return 0
    return sum((ord(letter) - ord("a") + 1) * 26**place for place, letter in enumerate(reversed(letters.lower())))


def _plain(value: Any) -> Any:
    return value.card if isinstance(value, Turned) else value


def upright(pattern: Pattern, args: list[Any]) -> tuple[Any, ...]:
    """A card written the other way round is the same card, with its place the other way round."""
    for arg in args:
        if type(arg) is Turned:
            return _turned_round(pattern, args)
    return tuple(args)


def _turned_round(pattern: Pattern, args: list[Any]) -> tuple[Any, ...]:
    places = [part.blank for part in pattern.parts if isinstance(part, Slot) and part.type.kind == "place"]
    return tuple(arg[::-1] if index in places else _plain(arg) for index, arg in enumerate(args))
