"""Follows the table's own arithmetic, so that a slip which is carried forward is one fault."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from cardlaw.engine.position import Blanks, Position
from cardlaw.ruleset.declaration import Move


@dataclass(frozen=True, slots=True)
class Account:
    """How one player's written total may differ from the true one without being a new slip."""

    carried: int = 0
    accepted: frozenset[int] = field(default=frozenset({0}))
    adrift: bool = False  # after a faulty move there is no telling what the table wrote down

    def after_points(self, error: int) -> Account:
        """Wrong points may be added to the total, or the right ones may."""
        return Account(self.carried + error, self.accepted | {self.carried + error}, self.adrift)

    def allows(self, error: int) -> bool:
        return self.adrift or error in self.accepted

    def after_total(self, error: int) -> Account:
        """After a new slip, the next total may carry it on or leave it behind."""
        return Account(error, frozenset({0, error} if self.allows(error) else {0, error, self.carried}))

    def after_faulty_move(self) -> Account:
        return self if self.adrift else Account(self.carried, self.accepted, adrift=True)


@dataclass(slots=True)
class Latest:
    """A player's latest move, for the claims that follow it. It is never changed."""

    line: int
    running: int | None  # their total before it
    faulty: bool = False
    claimed: int | None = None  # another total that points may be counted from
    unclaimed: int | None = None  # the same for a claim on the move's own line, which repeats no earlier claim
    is_claimed: bool = False
    after: int | None = None  # their total when another player moved, if they had claimed nothing by then

    def followed(self, line: int, running: int | None) -> Latest:
        """By another line of the same turn, whose points may be claimed together with this one's."""
        return Latest(line, running, False, self.running, self.claimed if self.is_claimed else self.running)

    def left_at(self, running: int | None) -> Latest:
        return Latest(self.line, self.running, self.faulty, self.claimed, self.unclaimed, self.is_claimed, running)

    def spoiled(self) -> Latest:
        return Latest(self.line, self.running, True, self.claimed, self.unclaimed, self.is_claimed, self.after)


class Made(NamedTuple):
    """A move, and the position in which it was made."""

    before: Position
    seat: int
    move: Move
    args: Blanks
    faulty: bool


@dataclass(slots=True)
class Books:
    """All that is kept for checking the scores that a log claims. Lists are by seat."""

    latest: list[Latest]
    accounts: list[Account]
    has_claims: bool = False
    unknown_totals: tuple[int, ...] = ()  # the players whose totals a position left out
    doubtful_claims: tuple[int, ...] = ()  # lines whose fault goes if unseen cards prove an earlier one
    made: Made | None = None  # the latest move, where rules act on the points that are claimed

    @classmethod
    def opened(cls, players: int) -> Books:
        return cls([_NO_MOVE] * players, [_CLEAN] * players)

    def copy(self) -> Books:
        latest, accounts = self.latest[:], self.accounts[:]
        return Books(latest, accounts, self.has_claims, self.unknown_totals, self.doubtful_claims, self.made)

    def lose_track_of(self, seat: int) -> None:
        self.accounts[seat] = self.accounts[seat].after_faulty_move()

    def spoil_latest_move(self, seat: int) -> None:
        self.latest[seat] = self.latest[seat].spoiled()
        self.lose_track_of(seat)


_NO_MOVE, _CLEAN = Latest(0, None), Account()
