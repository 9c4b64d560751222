"""A ruleset's phrases and names, arranged for reading logs in one language."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from cardlaw.engine.zones import HAND
from cardlaw.language.names import key
from cardlaw.language.types import CARDS, NUMBER, PLAYERS, Type
from cardlaw.model import events
from cardlaw.model.speech import in_every_language, say
from cardlaw.notation.text import keywords
from cardlaw.notation.text.tokens import Tokens, Vocabulary, tokens
from cardlaw.ruleset.declaration import Declaration, Move, spoken
from cardlaw.ruleset.lexicon import DIRECTIONS
from cardlaw.ruleset.migration import LATEST_FORMAT, format_of

PARTS = re.compile(r"\{\s*([^{}]*?)\s*\}|\[([^\[\]]*)\]|([^\s{}\[\]]+)")
_BLANKS = ("card", "cards", "number", "player", "place")
_COMMON_BLANKS = {"cards": CARDS, "number": NUMBER, "players": PLAYERS}


class Slot(NamedTuple):
    blank: int
    type: Type


Wording = tuple[Tokens, ...]  # the ways to write one part of a phrase; an empty one leaves it out


class Pattern(NamedTuple):
    kind: events.Kind
    name: str
    lang: str
    text: str
    parts: tuple[Wording | Slot, ...]
    blanks: int
    by_nobody: bool
    takes_commas: bool = True


def _pattern(
    kind: events.Kind, name: str, lang: str, text: str, blanks: Mapping[str, Type], by_nobody: bool
) -> Pattern:
    parts: list[Wording | Slot] = []
    for blank, optional, word in PARTS.findall(text):
        if blank:
            parts.append(Slot(list(blanks).index(key(blank)), blanks[key(blank)]))
        else:
            ways = [tuple(token for token in tokens(way) if token not in ":,") for way in (optional or word).split("|")]
            parts.append((*ways, ()) if optional else tuple(ways))
    return Pattern(kind, name, lang, text, tuple(parts), len(blanks), by_nobody)


def _declared(kind: events.Kind, moves: Mapping[str, Move]) -> Iterator[Pattern]:
    for move in moves.values():
        blanks = {blank.name: blank.type for blank in move.blanks}
        for lang, texts in move.say.items():
            yield from (_pattern(kind, move.name, lang, text, blanks, move.by_nobody) for text in texts)


def _common() -> Iterator[Pattern]:
    for kind, languages in keywords.PHRASES.items():
        for lang, texts in languages.items():
            for text in texts:
                blanks = {name: type for name, type in _COMMON_BLANKS.items() if f"{{{name}}}" in text}
                yield _pattern(events.Kind(kind), kind, lang, text, blanks, kind == events.WINNER)


def _first_tokens(parts: Sequence[Wording | Slot]) -> Iterator[str]:
    """The tokens that a phrase can begin with; an empty one if it can begin with a blank."""
    for part in parts:
        if isinstance(part, Slot):
            break
        yield from (way[0] for way in part if way)
        if () not in part:
            return
    yield ""


def _new_phrases(declared: Declaration, patterns: list[Pattern]) -> list[Pattern]:
    """A variant's phrase may string together two of its base's. Written with no comma, it is taken for the new move."""
    if not declared.has_own_files or format_of(declared.document) < LATEST_FORMAT:
        return []
    from cardlaw.ruleset.cues import is_added

    strung = (each for each in patterns if each.kind == events.MOVE and len(each.parts) > 1)
    return [each._replace(takes_commas=False) for each in strung if is_added(declared, each.name)]


class Grammar:
    def __init__(self, declared: Declaration, lang: str) -> None:
        self.declared = declared
        self.lang = lang
        patterns = [*_declared(events.MOVE, declared.moves), *_declared(events.CLAIM, declared.claims)]
        # A game with no hands may give `holds` a meaning of its own.
        patterns += [each for each in _common() if HAND in declared.zones or each.kind not in declared.claims]
        # English comes first, so that a phrase which two languages share does not make a log foreign.
        self.patterns = sorted(patterns, key=lambda pattern: pattern.lang not in ("en", lang))
        self.beginning: dict[str, list[Pattern]] = {}
        for pattern in (*_new_phrases(declared, self.patterns), *self.patterns):
            for token in dict.fromkeys(_first_tokens(pattern.parts)):
                self.beginning.setdefault(token, []).append(pattern)
        self.with_lists = {
            each.name for each in patterns if any(isinstance(p, Slot) and p.type.item for p in each.parts)
        }
        self._values: dict[Type, Vocabulary] = {}

    def _rank(self, lang: str) -> int:
        return 0 if lang == self.lang else 1 if lang == "en" else 2

    @cached_property
    def faces(self) -> Vocabulary:
        """Every card that has a name of its own, and every half."""
        vocabulary = Vocabulary()
        for card, kind in enumerate(self.declared.deck.kinds):
            for lang, spellings in kind.words.items():
                for spelling in spellings:
                    vocabulary.add(spelling, card, self._rank(lang))
        return vocabulary

    @cached_property
    def on_table(self) -> dict[int, str]:
        """The cards that never come into a hand, each with the zone in which players keep them."""
        deck, zones = self.declared.deck, self.declared.zones
        return {
            card: name
            for name, zone in zones.items()
            if zone.store.owned and zone.seen == "all"
            for group in zone.holds
            if not zones[deck.groups[group].zone].shuffled
            for card in deck.groups[group].cards
        }

    def barred(self, pattern: Pattern) -> frozenset[int]:
        """The cards that a phrase about a hand cannot mean."""
        return frozenset(self.on_table if pattern.kind in (events.HOLDS, events.DRAWS) else ())

    @cached_property
    def by_halves(self) -> dict[tuple[int, ...], int]:
        return {kind.halves: card for card, kind in enumerate(self.declared.deck.kinds) if kind.halves}

    @cached_property
    def directions(self) -> Vocabulary:
        vocabulary = Vocabulary()
        for step, way in DIRECTIONS.items():
            names = in_every_language(way)
            for name in (*names, *keywords.anywhere("directions", way.removeprefix("direction."))):
                vocabulary.add(name, step)
        return vocabulary

    def values(self, type: Type) -> Vocabulary:
        """The values of an attribute or an option."""
        if type not in self._values:
            vocabulary = self._values[type] = Vocabulary()
            option = self.declared.options.get(type.name)
            for choice in option.choices if option else ():
                vocabulary.add(str(choice), choice)
            for value, words in self.declared.deck.values.get(type.name, {}).items():
                for lang, spellings in (*words.say.items(), *words.short.items()):
                    for spelling in spellings:
                        vocabulary.add(spelling, value, self._rank(lang))
        return self._values[type]


def hint(pattern: Pattern, lang: str) -> str:
    """A phrase with a word for each blank, such as "knight takes ‹card›"."""
    names = [key(blank) for blank, _, _ in PARTS.findall(pattern.text) if blank]
    types = [part.type for part in pattern.parts if isinstance(part, Slot)]
    kinds = ["cards" if type == CARDS else (type.item or type).kind for type in types]
    blanks = {
        name: say(lang, f"blank.{kind if kind in _BLANKS else 'word'}") for name, kind in zip(names, kinds, strict=True)
    }
    return written(pattern.text.replace("}{", "} {"), blanks)


def move_hint(move: Move, lang: str) -> str:
    blanks = {blank.name: blank.type for blank in move.blanks}
    return hint(_pattern(events.MOVE, move.name, lang, spoken(move.say, lang)[0], blanks, move.by_nobody), lang)


@lru_cache(maxsize=32)
def grammar(declared: Declaration, lang: str) -> Grammar:
    return Grammar(declared, lang)


def written(text: str, blanks: Mapping[str, str]) -> str:
    """A phrase in its first wording, with its blanks filled in."""

    def part(match: re.Match[str]) -> str:
        if match[1]:
            return blanks.get(key(match[1]), key(match[1]).upper())
        word = match[3] or ""
        return word.split("|")[0] + (":" if word.endswith(":") and "|" in word else "")

    return " ".join(PARTS.sub(part, text if blanks else text.replace("}{", "} {")).split())
