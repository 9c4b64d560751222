"""Remembers what the reader made of each phrase, so that a plain log is read by look-up.

It knows no grammar. Whole phrases seldom repeat where they hold many cards or a place, so it also keeps their outlines:
the words that the reader found around the blanks, and what it made of each word in a blank.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from operator import call
from typing import Any, NamedTuple

from cardlaw.language.types import CARD, CARDS, PLACE, Type
from cardlaw.model import events
from cardlaw.model.events import Said
from cardlaw.notation.text.grammar import Grammar, Pattern, Slot
from cardlaw.notation.text.phrases import Reading, Turned, upright
from cardlaw.notation.text.tokens import tokens

MOST_PHRASES = 100_000
MOST_TAILS = 10_000
MOST_WORDS = 50_000
MOST_OUTLINES = 8  # that begin with one word
LONGEST_PHRASE = 120
LONGEST_WORD = 40
SHORT_BLANK = 8


class _Words(dict[str, Any]):
    """What the reader makes of each text in a blank of one type. KeyError if that may depend on the words around."""

    def __init__(self, grammar: Grammar, type: Type, barred: frozenset[int]) -> None:
        self.grammar = grammar
        self.type = type
        self.barred = barred
        self.openers: dict[str, Any] = {}  # words that may begin a longer name, as "AS" does in German

    def __missing__(self, text: str) -> Any:
        is_word = len(text) < LONGEST_WORD and (text[-1:].isalnum() or text == "?")
        if not is_word or text in self.openers:
            raise KeyError(text)
        value = Reading(self.grammar, text).whole(self.type, as_written=True)
        if value is None or (isinstance(value, int) and value in self.barred):
            raise KeyError(text)
        if not self.grammar.faces.stands_alone(text):
            self.openers[text] = value
            raise KeyError(text)
        if len(self) < MOST_WORDS:
            self[text] = value
        return value

    def each(self, text: str) -> tuple[Any, ...]:
        """For a list that ends its phrase."""
        words = text.split(" ")
        if self.openers.keys().isdisjoint(words):
            return (*map(self.__getitem__, words),)
        return (*[self._opener(words, at) if word in self.openers else self[word] for at, word in enumerate(words)],)

    def _opener(self, words: list[str], at: int) -> Any:
        if at + 1 < len(words) and self.grammar.faces.runs_on(words[at], words[at + 1]):
            raise KeyError(words[at])
        return self.openers[words[at]]

    def each_upright(self, text: str) -> tuple[Any, ...]:
        return (*[card.card if isinstance(card, Turned) else card for card in self.each(text)],)


class _Outline(NamedTuple):
    pattern: Pattern
    shape: re.Pattern[str]  # with a group for each blank, in the order of the move's own
    blanks: tuple[Callable[[str], Any], ...]
    is_simple: bool  # it has one blank, and no card that can be turned round


class Memory:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.phrases: dict[str, tuple[Said, ...]] = {}  # what follows a speaker's colon
        self.lines: dict[str, tuple[Said, ...]] = {}  # whole lines that nobody speaks
        self.tails: dict[str, tuple[Said, ...]] = {}  # the phrases after a line's first comma
        self._outlines: dict[str, list[_Outline]] = {}
        self._words: dict[tuple[Type, frozenset[int]], _Words] = {}

    def by_outline(self, text: str, by_nobody: bool = False) -> tuple[Said] | None:
        """A phrase with little in its blank is then remembered whole. The others are too many to be worth it."""
        if "," in text:
            return None
        phrase = text.lstrip(" ")
        for pattern, shape, blanks, is_simple in self._outlines.get(phrase.partition(" ")[0], ()):
            if pattern.by_nobody != by_nobody or not (match := shape.fullmatch(phrase)):
                continue
            try:
                if is_simple:
                    args: tuple[Any, ...] = (blanks[0](match[1]),)
                else:
                    args = upright(pattern, [*map(call, blanks, match.groups())])
            except KeyError:
                return None
            said = (Said(pattern.kind, pattern.name, args),)
            if is_simple and len(match[1]) < SHORT_BLANK:
                self.keep(text, said, by_nobody=by_nobody)
            return said
        return None

    def keep(self, text: str, said: tuple[Said, ...], *, by_nobody: bool = False) -> None:
        store = self.lines if by_nobody else self.phrases
        if len(text) <= LONGEST_PHRASE and said[0].kind != events.HOLDS:
            if len(store) >= MOST_PHRASES:
                store.clear()
            store[text] = said

    def keep_tail(self, text: str, said: tuple[Said, ...]) -> None:
        if len(text) <= LONGEST_PHRASE and len(self.tails) < MOST_TAILS:
            self.tails[text] = said

    def keep_outline(self, text: str, reading: Reading) -> None:
        """Learn from a text that was read as one phrase, if other cards and places would leave it the same phrase."""
        words, pattern = text.split(), reading.used[0]
        slots = [part for part in pattern.parts if isinstance(part, Slot)]
        is_tried_first = self.grammar.beginning.get(reading.words[0], [None])[0] is pattern
        if not is_tried_first or len(text) > LONGEST_PHRASE or not slots or slots != sorted(slots):
            return
        if any(slot.type not in (CARD, CARDS, PLACE) for slot in slots):
            return
        ends = list(accumulate((len(tokens(word)) for word in words), initial=0))
        parts = [re.escape(word) for word in words]
        for slot in reversed(slots):
            start, end = reading.spans[slot.blank]
            if start not in ends[1:] or end not in ends:
                return
            if slot.type == CARDS and slot is not pattern.parts[-1]:
                return
            first, last = ends.index(start), ends.index(end)
            parts[first:last] = ["(.+)" if slot.type == CARDS else "({})".format(" ".join([r"\S+"] * (last - first)))]
        known, shape = self._outlines.setdefault(words[0], []), " ".join(parts)
        if len(known) < MOST_OUTLINES and all(each.shape.pattern != shape for each in known):
            blanks = tuple(self._look_up(pattern, slot) for slot in slots)
            is_simple = len(slots) == 1 and self.grammar.declared.card_length == 1
            known.append(_Outline(pattern, re.compile(shape), blanks, is_simple))

    def _look_up(self, pattern: Pattern, slot: Slot) -> Callable[[str], Any]:
        kind = slot.type.item or slot.type, self.grammar.barred(pattern)
        words = self._words.setdefault(kind, _Words(self.grammar, *kind))
        if not slot.type.item:
            return words.__getitem__
        return words.each if self.grammar.declared.card_length == 1 else words.each_upright


@lru_cache(maxsize=32)
def memory(grammar: Grammar) -> Memory:
    return Memory(grammar)
