"""Writes events and positions in the notation that the readers read."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import groupby
from typing import Any

from cardlaw.language.runtime.grids import Grid
from cardlaw.language.types import CARDS, NUMBER, PLAYERS, Type
from cardlaw.model import events
from cardlaw.model.events import NOBODY, Event, Layout, Said
from cardlaw.notation.text import keywords, quoted_names
from cardlaw.notation.text.grammar import written
from cardlaw.ruleset.declaration import spoken
from cardlaw.ruleset.lexicon import Lexicon, column_name, place_name

_COMMON = {
    events.HOLDS: ("cards", CARDS),
    events.DRAWS: ("cards", CARDS),
    events.SCORES: ("number", NUMBER),
    events.TOTAL: ("number", NUMBER),
    events.WINNER: ("players", PLAYERS),
}


def phrase(words: Lexicon, said: Said) -> str:
    declared = words.rules.declared
    if said.kind == events.HAS:
        return phrase(words, replace(said, kind=events.HOLDS))
    if said.kind in (events.MOVE, events.CLAIM):
        move = (declared.moves if said.kind == events.MOVE else declared.claims)[said.name]
        text, blanks = str(spoken(move.say, words.lang)[0]), [(blank.name, blank.type) for blank in move.blanks]
    else:
        text, blanks = keywords.PHRASES[said.kind][words.lang][0], [_COMMON[said.kind]] if said.args else []
    return written(
        text, {name: blank_text(words, type, arg) for (name, type), arg in zip(blanks, said.args, strict=True)}
    )


def blank_text(words: Lexicon, type: Type, value: Any) -> str:
    if type.item and type != PLAYERS:
        return " ".join(blank_text(words, type.item, item) for item in value)
    if type.kind == "place":
        return place_name(value, words.lang)
    named = words.rules.declared.deck.values.get(type.name, {}).get(value) if type.name else None
    return named.written(words.lang) if named else words.value(type, value)


def line(words: Lexicon, seat: int, said: Iterable[Said]) -> str:
    text = ", ".join(phrase(words, each) for each in said)
    if seat == NOBODY and text.startswith("- "):
        text = f"-{text[2:]}"  # with the space, it would be read back as a bullet
    text = text if seat == NOBODY else f"{words.player(seat)}: {text}"
    return text if text.isprintable() else " ".join(text.split())  # a program may put a line break in a name


def lines(words: Lexicon, log: Iterable[Event]) -> list[str]:
    """Events that have the same line number and speaker share a line."""
    return [
        line(words, seat, [said for *_, said in group]) for (_, seat), group in groupby(log, key=lambda each: each[:2])
    ]


def heading(name: str, lang: str) -> str:
    return keywords.HEADINGS[name][lang][0]


def header(words: Lexicon, first: int = 0, *, names_turn: bool = False) -> list[str]:
    rules, lang = words.rules, words.lang
    top = [
        f"{heading('game', lang)}: {rules.name}",
        f"{heading('players', lang)}: {quoted_names.written(words.players)}",
    ]
    if rules.options:
        top.append(f"{heading('options', lang)}: {options_text(rules.options)}")
    if names_turn:
        top.append(turn(words, first))
    elif first:
        top.append(dealer(words, first))
    return [*top, ""]


def turn(words: Lexicon, seat: int) -> str:
    return f"{heading('turn', words.lang)}: {words.player(seat)}"


def dealer(words: Lexicon, first: int) -> str:
    seat = first if words.rules.declared.dealer_starts else (first - 1) % len(words.players)
    return f"{heading('dealer', words.lang)}: {words.player(seat)}"


def options_text(options: Mapping[str, object]) -> str:
    return ", ".join(f"{name}={str(value).lower()}" for name, value in options.items())


def picture(words: Lexicon, grid: Grid) -> list[str]:
    """With labels, unless its top left cell is a1."""
    if not grid:
        return []
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*grid, strict=True))
    rows = [[words.card(grid[x, y]) if (x, y) in grid else "." for x in xs] for y in ys]
    if (xs[0], ys[0]) != (1, 1):
        heads = [column_name(x) if xs[0] > 0 else str(x) for x in xs]
        rows = [["", *heads], *([str(y), *row] for y, row in zip(ys, rows, strict=True))]
    width = max(len(cell) for row in rows for cell in row) + 2
    return ["".join(cell.ljust(width) for cell in row).rstrip() for row in rows]


def position(words: Lexicon, layout: Layout) -> list[str]:
    """The lines from `position:` to `moves:`."""
    declared, lang = words.rules.declared, words.lang

    def label(say: Mapping[str, tuple[str, ...]], seat: int) -> str:
        return spoken(say, lang)[0] if seat == NOBODY else f"{words.player(seat)} {spoken(say, lang)[0]}"

    text = [f"{heading('position', lang)}:", *picture(words, layout.grid)]
    for _, zone, seat, cards in layout.zones:
        name = words.player(seat) if zone == declared.layout.zone else label(declared.zones[zone].say, seat)
        text.append(f"{name}: {words.value(CARDS, cards)}")
    for _, name, seat, value in layout.values:
        variable = declared.variables[name]
        text.append(f"{label(variable.say, seat)}: {words.value(variable.store.type, value)}")
    if layout.totals:
        totals = ", ".join(f"{words.player(seat)} {total}" for seat, total in layout.totals.items())
        text.append(f"{heading('totals', lang)}: {totals}")
    return [*text, f"{heading('moves', lang)}:"]
