"""Puts a ruleset's values into words: cards, places, players, and sentences that hold them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from cardlaw.language.types import TEXT, Type, TypeKind
from cardlaw.model.events import Cell, Place
from cardlaw.model.speech import Key, listing, say
from cardlaw.model.unknown import Unknown
from cardlaw.ruleset.declaration import Rule, Wording, card_name, spoken
from cardlaw.ruleset.ruleset import Ruleset

DIRECTIONS = {
    (1, 0): Key("direction.right"),
    (0, 1): Key("direction.down"),
    (-1, 0): Key("direction.left"),
    (0, -1): Key("direction.up"),
}
MOST_PIECES = 2_000


def column_name(x: int) -> str:
    return (column_name((x - 1) // 26) if x > 26 else "") + chr(ord("a") + (x - 1) % 26)


def cell_name(cell: Cell) -> str:
    x, y = cell
    return f"{column_name(x)}{y}" if 0 < x <= 26 * 27 and y > 0 else f"({x},{y})"


def place_name(place: Place, lang: str) -> str:
    if len(place) == 2 and (way := DIRECTIONS.get((place[1][0] - place[0][0], place[1][1] - place[0][1]))):
        return f"{cell_name(place[0])} {say(lang, way)}"
    return " ".join(map(cell_name, place))


@dataclass(slots=True, unsafe_hash=True)
class Lexicon:
    """It is never changed."""

    rules: Ruleset
    lang: str = "en"
    players: Sequence[str] = ()

    def card(self, card: int | Unknown) -> str:
        return "?" if isinstance(card, Unknown) else card_name(self.rules.declared.deck, card, self.lang)

    def cards(self, cards: Sequence[int | Unknown]) -> str:
        return " ".join(map(self.card, cards))

    def player(self, seat: int | None) -> str:
        if seat is None or seat < 0:
            return say(self.lang, "nobody")
        return self.players[seat] if seat < len(self.players) else str(seat + 1)

    def value(self, type: Type, value: Any) -> str:
        pieces = self._pieces(type, value)
        text = "".join(piece for _, piece in zip(range(MOST_PIECES), pieces, strict=False))
        return text + ("…" if next(pieces, None) else "")

    def what_to_write(self, type: Type, *, is_named: bool = True) -> str:
        """A sentence on the values of a type. `is_named` says whether the players have names."""
        deck, item = self.rules.declared.deck, type.item or type
        values: list[object]
        if item.kind is TypeKind.NUMBER and not item.name:
            return say(self.lang, "write-a-number")
        if item.kind is TypeKind.CARD:
            cards = [card for card in range(deck.size) if self.rules.copies[card] != 0]
            named = say(self.lang, "write-cards", example=self.cards([*dict.fromkeys(cards[:1] + cards[-1:])]))
            may_be_none = (type.optional or type.item) and self.rules.declared.has_own_files
            return f"{named} {say(self.lang, 'or-write', example=self.value(item, None))}" if may_be_none else named
        if item.kind is TypeKind.PLACE:
            example = ((3, 1), (4, 1))[: self.rules.declared.card_length]
            return say(self.lang, "write-a-place", example=place_name(example, self.lang))
        if item.kind is TypeKind.PLAYER and is_named:
            values = [*range(len(self.players)), *[None] * bool(type.optional or type.item)]
        elif item.kind is TypeKind.TRUTH:
            values = [True, False, *[None] * (type.optional and self.rules.declared.has_own_files)]
        else:
            values = [*deck.values.get(item.name, ())]
            values += [None] * bool(values and type.optional and self.rules.declared.has_own_files)
        choices = listing([self.value(item, each) for each in values], self.lang, either=True)
        return say(self.lang, "write-one-of", choices=choices) if values else ""

    def text(self, text: Any) -> str:
        return " ".join(self.value(TEXT, text).split())

    def fixed(self, wording: Wording) -> str:
        """A sentence that depends on the options alone."""
        return self.text(self.rules.fixed(spoken(wording, self.lang), players=len(self.players))) if wording else ""

    def law(self, rule: Rule) -> str:
        """A rule's sentence, with a warning where a variant may have made it untrue."""
        text = self.fixed(rule.text)
        return text if rule.yields_to is None else f"{text} {self.yielding(rule.yields_to)}".strip()

    def yielding(self, house_rules: Sequence[str]) -> str:
        if not house_rules:
            return say(self.lang, "yields-to-variant", name=self.rules.name)
        return say(self.lang, "yields-to", count=len(house_rules), names=", ".join(house_rules))

    def setting(self, name: str) -> str:
        """What an option's present value means."""
        option, value = self.rules.declared.options[name], self.rules.values[name]
        if value is not None and value in option.choice_texts:
            return self.fixed(option.choice_texts[value])
        return self.fixed(option.text) if value is not False else ""

    def _pieces(self, type: Type, value: Any) -> Iterator[str]:
        yield ""  # so that even a text of empty texts comes to the bound
        if isinstance(value, Unknown):
            yield "?"
        elif type.kind == "option":
            # An option's own sentence may mention the option, which must not be explained again.
            yield (
                ""
                if isinstance(self, _Explaining)
                else _Explaining(self.rules, self.lang, self.players).setting(type.name)
            )
        elif value is None:
            yield say(self.lang, "nobody" if type.kind == "player" else "nothing")
        elif type == TEXT:
            for part in value:
                yield from [part] if isinstance(part, str) else self._pieces(*part)
        elif type.item:
            for index, item in enumerate(value):
                if index:
                    yield " " if type.item.kind in ("card", "cell") else ", "
                yield from self._pieces(type.item, item)
            yield "" if value else say(self.lang, "nothing")
        else:
            yield self._single(type, value)

    def _single(self, type: Type, value: Any) -> str:
        match type.kind:
            case "card":
                return self.card(value)
            case "cell":
                return self.card(value[2])
            case "player":
                return self.player(value)
            case "place":
                return "–".join(map(cell_name, sorted(value))) if len(value) == 2 else place_name(value, self.lang)
            case "truth":
                return say(self.lang, "yes" if value else "no")
        named = self.rules.declared.deck.values.get(type.name, {}).get(value)
        return spoken(named.say, self.lang)[0] if named else str(value)


class _Explaining(Lexicon):
    __slots__ = ()


def mentions(type: Type, value: Any) -> Iterator[tuple[str, Any]]:
    """The cards and cells in a sentence, for finding the lines that put them there."""
    pending = [(type, value)]
    for type, value in islice(pending, MOST_PIECES):
        if value is None or isinstance(value, Unknown):
            continue
        if type.kind == "card":
            yield "card", value
        elif type.kind == "cell":
            yield "cell", value[:2]
        elif type.kind == "place":
            yield from (("cell", cell) for cell in value)
        elif type.item:
            pending += [(type.item, item) for item in value[:MOST_PIECES]]
        elif type == TEXT:
            pending += [part for part in value[:MOST_PIECES] if not isinstance(part, str)]
