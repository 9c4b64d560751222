"""The types of the rule language, and what stands for each at run time."""

from __future__ import annotations

from typing import NamedTuple


class Type(NamedTuple):
    kind: str
    name: str = ""  # the attribute or option whose values these are
    item: Type | None = None
    hidden: bool = False  # a zone whose cards may be unseen

    def __str__(self) -> str:
        if self.item:
            return "an empty list" if self.item == NOTHING else f"a list of {self.item.plural()}"
        return _NAMES.get(self.kind) or (f"a value of {self.name}" if self.kind == "word" else f"a {self.kind}")

    def plural(self) -> str:
        return {"truth": "truth values", "word": f"values of {self.name}"}.get(self.kind, f"{self.kind}s")

    @property
    def depth(self) -> int:
        return 1 + self.item.depth if self.item else 0


_NAMES = {"truth": "true or false", "duty": "true or false", "nothing": "nothing"}

NOTHING = Type("nothing")  # None
NUMBER = Type("number")  # int
TRUTH = Type("truth")  # bool
DUTY = Type("duty")  # a truth value that may rest on unseen cards
TEXT = Type("text")  # a tuple of str and (Type, value), put into words only when it is shown
PLAYER = Type("player")  # a seat, from 0
CARD = Type("card")  # a kind's number in the deck
CELL = Type("cell")  # (x, y, the face that lies there)
PLACE = Type("place")  # a tuple of (x, y)
ZONE = Type("zone")  # a zone's number in the position
GRID_ZONE = Type("zone", "grid")
GRID = Type("grid")  # a dict from (x, y) to a face


def word(name: str) -> Type:  # str
    return Type("word", name)


def list_of(item: Type) -> Type:  # tuple
    return Type("list", item=item)


CARDS = list_of(CARD)
CELLS = list_of(CELL)
NUMBERS = list_of(NUMBER)
PLAYERS = list_of(PLAYER)


def common(first: Type, second: Type) -> Type | None:
    """The type that values of both can share, if there is one."""
    if first == second or second == NOTHING:
        return first
    if first == NOTHING:
        return second
    if {first, second} == {TRUTH, DUTY}:
        return DUTY
    if first.kind != second.kind or first.kind == "word":
        return None
    if first.item and second.item:
        item = common(first.item, second.item)
        return item and list_of(item)
    return Type(first.kind, hidden=first.hidden or second.hidden)
