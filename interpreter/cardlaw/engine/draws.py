"""Cards that come into a hand from outside it are a draw. Draws are numbered, so that a log can tell them later."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

MOST_EARLIER = 6

Noted = tuple[int, int, tuple[int, ...], int, int]


class Draw(NamedTuple):
    number: int
    zone: int
    known: tuple[int, ...]
    unseen: int
    line: int


@dataclass(slots=True)
class Draws:
    # By seat. Few draws are ever asked about, so a Draw is noted as a plain tuple, which is five times as quick.
    noted: list[Noted | None]
    fresh: list[int]  # for each zone, the number of a draw whose unseen cards are all still there, or 0
    earlier: list[tuple[Noted, ...]]  # by seat: a few before the latest, oldest first
    count: int = 0
    dealt_on: int | None = None  # the line on which the cards were last collected
    keeps_earlier: bool = True  # a log that tells no draw has no use for them

    def keep_latest(self, seat: int) -> None:
        """Among the earlier ones, before another is noted."""
        if (latest := self.latest(seat)) and latest.line != self.dealt_on:
            self.earlier[seat] = (*self.earlier[seat][1 - MOST_EARLIER :], latest)

    def before_latest(self, seat: int) -> list[Draw]:
        return [Draw(*draw) for draw in self.earlier[seat]]

    def latest(self, seat: int) -> Draw | None:
        draw = self.noted[seat]
        if not (draw is None or isinstance(draw, Draw)):
            draw = self.noted[seat] = Draw(*draw)
        return draw

    def latest_of_each(self) -> list[Draw | None]:
        return [*map(self.latest, range(len(self.noted)))]

    def copy(self) -> Draws:
        return Draws(self.noted[:], self.fresh[:], self.earlier[:], self.count, self.dealt_on, self.keeps_earlier)

    def forget(self, line: int) -> None:
        self.earlier, self.dealt_on = [()] * len(self.noted), line
        self.noted, self.fresh = [None] * len(self.noted), [0] * len(self.fresh)
