"""The referee's answer. schemas/verdict.json describes its JSON form."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from cardlaw.model.errors import Choice
from cardlaw.model.events import LineReading
from cardlaw.model.view import TableView

Outcome = Literal["legal", "illegal", "unreadable", "undetermined"]
OptionValue = bool | int | str

# The first outcome present decides a run's exit code.
EXIT_CODES: dict[str, int] = {"unreadable": 2, "illegal": 1, "undetermined": 3, "legal": 0}


@dataclass(slots=True)
class Fault:
    """A broken rule, a line that cannot be read, or the point at which the referee could not tell."""

    line: int
    message: str
    player: str | None = None
    rule: str | None = None
    text: str | None = None
    related: list[int] = field(default_factory=list)
    source: str | None = None  # the ruleset file that the rule came from
    quote: str | None = None
    file: str | None = None  # only when the fault is in another file, such as a pad
    entry: int | None = None  # only when one line of the file holds many moves
    table: TableView | None = None
    choices: list[Choice] | None = None  # what a doubtful line may mean
    excused: bool | None = None  # true if it may come from another's move that was not written down
    table_is_before: bool | None = None  # true if `table` is the one before the line, and not after it

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if value is not None}


class OwnFailure(Fault):
    """The game was not checked, because cardlaw itself failed."""


class UnlistedRow(Fault):
    """A doubt: only a variant's own check speaks against a row of a score sheet."""


@dataclass(slots=True)
class Adjusted:
    """An illegal game as the rules put it right."""

    scores: dict[str, int]
    winners: list[str]
    finished: bool
    text: str  # how


@dataclass(slots=True)
class Verdict:
    """The ruling on one game, layout or pad."""

    file: str
    index: int
    verdict: Outcome
    ruleset: str | None = None
    options: dict[str, OptionValue] = field(default_factory=dict)
    finished: bool = False
    scores: dict[str, int] = field(default_factory=dict)
    winners: list[str] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    lang: str = "en"
    legal_under: list[dict[str, OptionValue]] | None = None
    remedies: list[str] | None = None  # each of `legal_under` as a sentence
    as_written: bool | None = None  # the scores are those of a pad or a sheet, and no play was seen
    end_unchecked: bool | None = None  # such points, or a layout, do not show whether the game is over
    points: int | None = None
    working: str | None = None
    checked_to: int | None = None
    id: str | int | None = None
    table: TableView | None = None
    witness: str | None = None  # a log that bears the verdict out and can be checked in its turn
    readings: list[LineReading] | None = None  # how each part that was no plain phrase was read
    adjusted: Adjusted | None = None

    def to_json(self) -> dict[str, Any]:
        """The verdict as `--json` prints it."""
        data = {key: value for key in self.__slots__ if (value := getattr(self, key)) is not None}
        data["faults"] = [fault.to_json() for fault in self.faults]
        if self.readings:
            data["readings"] = [asdict(reading) for reading in self.readings]
        if self.adjusted:
            data["adjusted"] = asdict(self.adjusted)
        if self.table:
            data["table"] = asdict(self.table)
        return data


def exit_code(outcomes: Iterable[str]) -> int:
    present = set(outcomes)
    return next((code for outcome, code in EXIT_CODES.items() if outcome in present), 0)
