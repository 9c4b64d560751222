"""What a ruleset declares, as the checker needs to know it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from cardlaw.language.source import Snippet, SourceFile
from cardlaw.language.types import Type

# Names that the language itself gives a meaning.
RESERVED = ("player", "players", "others", "anyone", "turn", "total", "score", "faulty", "it", "size", "inherited")
HAND = "hand"  # the zone that `holds` and `draws` speak of
LITERALS: dict[str, bool | None] = {"true": True, "false": False, "nothing": None, "nobody": None}


def key(name: str) -> str:
    """`row_limit`, `row-limit` and `Row-Limit` are one name."""
    return name.replace("_", "-").casefold()


class Store(NamedTuple):
    """A zone or a variable. Seat n's begins at `first + n * max(places, 1)`."""

    first: int
    type: Type
    owned: bool
    places: int = 0
    many: bool = False  # its places are zones that are made during play
    is_pile: bool = False  # face down and in order, so it matters where a card is put


class Attribute(NamedTuple):
    type: Type
    table: dict[int | None, object]


class Setting(NamedTuple):
    """An option. One with no value is worked out from `formula`."""

    number: int
    type: Type
    formula: Snippet | None


class Definition(NamedTuple):
    """A `define` or a step."""

    name: Snippet
    params: tuple[str, ...]
    body: Snippet
    is_of_player: bool = False  # `player` in it is whoever it is asked about, as in `score`
    takes_blanks: bool = False  # it is worked out as a rule on a move would be, with its values as the blanks


class Table(NamedTuple):
    name: Snippet
    rows: tuple[tuple[Snippet, Snippet], ...]  # keys and values, both expressions
    otherwise: Snippet | None


@dataclass(eq=False, repr=False)
class Names:
    """Filled in section by section, as the ruleset is declared."""

    strict_files: frozenset[SourceFile] = frozenset()  # those in format 2
    unwary_files: frozenset[SourceFile] = frozenset()  # a user's own, over a game whose hands may be uncounted
    users_files: frozenset[SourceFile] = frozenset()  # in any format
    own_files: frozenset[SourceFile] = frozenset()  # a user's own, in format 2
    rules_of_variants: dict[SourceFile, tuple[str, ...]] = field(default_factory=dict)  # the new ones of each
    rests: dict[str, int] = field(default_factory=dict)  # by `missing-from`: the zone with the cards that a name lacks
    heaps: set[int] = field(default_factory=set)  # the piles and discards, whose sizes a position may not show
    scoring_texts: tuple[Snippet, ...] = ()
    players: range = range(2, 3)
    kinds: int = 0  # of card
    faces: tuple[tuple[int, ...], ...] = ()  # for each card, and then each half, what it shows on a grid
    options: dict[str, Setting] = field(default_factory=dict)
    zones: dict[str, Store] = field(default_factory=dict)
    variables: dict[str, Store] = field(default_factory=dict)
    restarts: list[Snippet] = field(default_factory=list)  # a statement for each variable that lasts one deal
    attributes: dict[str, Attribute] = field(default_factory=dict)
    cards: dict[str, int] = field(default_factory=dict)
    groups: dict[str, tuple[int, ...]] = field(default_factory=dict)
    values: dict[Type, tuple[str | int, ...]] = field(default_factory=dict)
    defines: dict[str, Definition] = field(default_factory=dict)
    steps: dict[str, Definition] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    moves: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by name and by tag
    implied: set[str] = field(default_factory=set)
    rules: set[str] = field(default_factory=set)

    def is_strict(self, text: Snippet) -> bool:
        return text.file in self.strict_files

    def is_own_logic(self, text: Snippet) -> bool:
        """Such a text is never given a part for the whole, as a total that a position leaves out."""
        return self.is_own(text) and not any(text is each for each in self.scoring_texts)

    def is_by_a_user(self, text: Snippet) -> bool:
        return text.end > 0 and text.file in self.users_files  # a default stands at the file's top

    def is_own(self, text: Snippet) -> bool:
        return self.is_by_a_user(text) and text.file in self.own_files

    def wants_true_sizes(self, text: Snippet, until: int | None = None) -> bool:
        """A few cards stand in for an uncounted hand. Only a text that has spoken of that by then may count them."""
        return text.file in self.unwary_files and "uncounted" not in text[:until]
