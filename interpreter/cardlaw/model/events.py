"""What a log, a layout or a pad says, once it has been read."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

Cell = tuple[int, int]
Place = tuple[Cell, ...]


class Kind(StrEnum):
    """What a phrase can say."""

    MOVE = "move"
    HOLDS = "holds"
    DRAWS = "draws"
    HAS = "has"  # cards that lie before a player, in the zone that the phrase is named for
    SCORES = "scores"
    TOTAL = "total"
    WINNER = "winner"
    CLAIM = "claim"  # one that the ruleset declares
    TAKES_BACK = "takes back"
    GAP = "gap"  # a move was made here that nobody noted


MOVE, HOLDS, DRAWS, HAS, SCORES, TOTAL, WINNER, CLAIM, TAKES_BACK, GAP = Kind

NOBODY = -1  # the seat of a line that no player speaks


@dataclass(slots=True, unsafe_hash=True)
class Said:
    """One phrase. Cards and seats in `args` are numbers; lists are tuples. It is never changed, since logs share it."""

    kind: Kind
    name: str
    args: tuple[Any, ...]


class Event(NamedTuple):
    """One phrase of a line, and who speaks it."""

    line: int
    seat: int
    said: Said


class ZoneLine(NamedTuple):
    line: int
    zone: str
    seat: int
    cards: tuple[Any, ...]


class ValueLine(NamedTuple):
    line: int
    variable: str
    seat: int
    value: Any


@dataclass(slots=True)
class Layout:
    """A position typed in by hand."""

    line: int
    zones: list[ZoneLine] = field(default_factory=list)
    values: list[ValueLine] = field(default_factory=list)
    grid: dict[Cell, int] = field(default_factory=dict)
    grid_lines: dict[int, int] = field(default_factory=dict)  # the file's line for each row of the picture
    marked: Place = ()
    totals: dict[int, int] = field(default_factory=dict)
    totals_line: int = 0
    keeps_discards: bool = False  # they refill the pile only once that is surely empty
    told_in_full: frozenset[int] | None = None  # in an account: the players whose face-up cards are all named


@dataclass(slots=True)
class LineReading:
    """Some words that were no plain phrase, and what they were taken to mean."""

    line: int  # of the file
    text: str
    read_as: list[str]  # lines of the plain notation; none if the words were passed over


ANY_RULE = "*"
ANY_ENTRY = -1
NO_FAULT = ""  # in a leap: the step may have hidden a fault, so the log is not passed


class Leap(NamedTuple):
    """A step in reading an account that is too unsure to accuse anyone on."""

    entry: int
    rule: str  # the fault that a wrong step would cause there, ANY_RULE or NO_FAULT
    line: int  # of the file
    question: str


class Supplied(NamedTuple):
    """Something that the reader added to an account. No fault may rest on it."""

    line: int  # of the file
    question: str
    others: Callable[[Log], Iterable[Log]]  # the log as it would be with something else in its place, or nothing
    may_change_scores: bool = False
    # If given, it may hide a fault as well, but a reading that first breaks one of these rules was not meant.
    unlikely_if: frozenset[str] | None = None
    ruled_out_by: frozenset[str] = frozenset()  # rules which show that another reading is not what happened
    doubts_count: bool = False  # so does a reading under which a line that is told cannot be judged


@dataclass(slots=True)
class Log:
    """One game: who played, where it began and what was said."""

    players: tuple[str, ...]
    events: list[Event] = field(default_factory=list)
    first: int = 0  # the seat that starts
    layout: Layout | None = None
    deck: tuple[int, ...] = ()  # the top of the first shuffle, where a program recorded it
    lang: str = "en"
    named: bool = True  # false when a layout names no players and stand-ins were made up
    # The text of each line, from `first_line` on.
    text: Sequence[str] = ()
    first_line: int = 1
    # In a format other than text, events count entries, not lines, and this holds the file's line for each.
    file_lines: Sequence[int] | None = None
    # For each entry that a format gives in seat order, the range of its group. Whoever's turn it is comes first.
    unordered: Mapping[int, range] = field(default_factory=dict)
    unsigned: Collection[int] = ()  # entries whose format names no player: they are made by whoever's turn it is
    is_gapless: bool = False  # its format has a place for every move, so none is left out unawares
    names_starter: bool = False  # `first` holds even at a position, where otherwise the first to move has the turn
    names_turn: bool = (
        False  # that is said by a `whose turn:` line, and the first move still shows how far play has got
    )
    dealer: int | None = None  # as a `dealer:` line has it
    readings: list[LineReading] = field(default_factory=list)
    leaps: list[Leap] = field(default_factory=list)
    supplied: list[Supplied] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # on what the reader passed over
    options: dict[str, str] = field(default_factory=dict)  # those that an account gives in words

    @property
    def counts_moves(self) -> bool:
        """The whole game is on one line of the file, so only a move's number can point at it."""
        return bool(self.file_lines and not self.readings and self.file_lines[0] == self.file_lines[-1])

    def move_lines(self) -> list[int]:
        return [line for line, _, said in self.events if said.kind == MOVE]

    def quote(self, line: int) -> str:
        index = line - self.first_line
        text = self.text[index] if 0 <= index < len(self.text) else ""
        return " ".join((text.partition(":")[2] if line in self.unsigned else text).split())

    def file_line(self, line: int) -> int:
        return file_line(self.file_lines, self.first_line, line)


def file_line(file_lines: Sequence[int] | None, first_line: int, line: int) -> int:
    return file_lines[min(max(line - first_line, 0), len(file_lines) - 1)] if file_lines else line
