"""What a ruleset declares, as the checker needs to know it, and what is in scope at one spot."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cardlaw.language.source import Snippet
from cardlaw.language.tree import Expr, Option
from cardlaw.language.types import PLAYER, Type

# Names that the language itself gives a meaning.
RESERVED = ("player", "players", "others", "anyone", "turn", "total", "score", "faulty", "it", "size", "inherited")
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


class Attribute(NamedTuple):
    type: Type
    table: dict[int | None, object]


class Setting(NamedTuple):
    """An option. One with no value is worked out from `formula`."""

    option: Option
    formula: Snippet | None


class Definition(NamedTuple):
    """A `define` or a step."""

    name: Snippet
    params: tuple[str, ...]
    body: Snippet


@dataclass
class Names:
    options: dict[str, Setting] = field(default_factory=dict)
    zones: dict[str, Store] = field(default_factory=dict)
    variables: dict[str, Store] = field(default_factory=dict)
    attributes: dict[str, Attribute] = field(default_factory=dict)
    cards: dict[str, int] = field(default_factory=dict)
    groups: dict[str, tuple[int, ...]] = field(default_factory=dict)
    values: dict[Type, tuple[str | int, ...]] = field(default_factory=dict)
    defines: dict[str, Definition] = field(default_factory=dict)
    steps: dict[str, Definition] = field(default_factory=dict)
    moves: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by name and by tag
    implied: set[str] = field(default_factory=set)
    rules: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Scope:
    context: Mapping[str, Expr] = field(default_factory=dict)  # `player` and the move's blanks: definitions see them
    locals: Mapping[str, Expr] = field(default_factory=dict)
    items: tuple[Expr, ...] = ()  # what `where` and `by` are looking at, innermost last
    within: tuple[Snippet, ...] = ()  # the definitions being expanded, innermost last
    rule: str = "turn-order"
    lang: str = "en"
    duty: tuple[Expr, Expr] | None = None  # in a `require`: the list of findings, and this check's label
    static: bool = False  # before any game, so that only options can be read

    def bind(self, name: str, value: Expr) -> Scope:
        return replace(self, locals={**self.locals, key(name): value})

    def looking_at(self, item: Expr) -> Scope:
        return replace(self, items=(*self.items, item))

    @property
    def subject(self) -> Expr | None:
        """The player whose `hand` is meant by `hand`."""
        return next((item for item in reversed(self.items) if item.type == PLAYER), self.context.get("player"))
