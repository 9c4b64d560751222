"""Work counted in steps, not seconds, so that a verdict is the same on every machine."""

from __future__ import annotations

from dataclasses import dataclass

from cardlaw.model import limits
from cardlaw.model.errors import OutOfBudget


@dataclass(slots=True)
class Budget:
    left: int = limits.SEARCH_WORK

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise OutOfBudget
