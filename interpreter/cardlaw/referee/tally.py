"""How a log stands so far: its faults, and whether it could all be checked."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from cardlaw.model import limits


class Slip(NamedTuple):
    """A fault, without its explanation."""

    line: int
    rule: str


@dataclass(slots=True)
class Tally:
    slips: list[Slip] = field(default_factory=list)
    most_slips: int = limits.FAULTS_IN_A_GAME
    unsure: bool = False  # something could not be told
    stopped: bool = False
    checked_to: int | None = None
    may_pause: bool = False  # once a move seems to be missing, so that it is looked for first
    is_paused: bool = False  # before a move that is one more fault
    unchecked: tuple[Slip, ...] = ()  # the lines and rules that needed something untold

    def copy(self) -> Tally:
        rest = self.stopped, self.checked_to, self.may_pause, self.is_paused, self.unchecked
        return Tally(self.slips[:], self.most_slips, self.unsure, *rest)

    def stop_at_first_slip(self) -> None:
        self.most_slips, self.stopped = 1, self.stopped or bool(self.slips)

    def pause(self) -> None:
        self.stopped = self.is_paused = True

    def resume(self) -> None:
        self.stopped = self.is_paused = self.may_pause = False

    @property
    def is_full(self) -> bool:
        return len(self.slips) >= self.most_slips
