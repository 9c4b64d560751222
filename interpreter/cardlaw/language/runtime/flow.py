"""Whose turn it is, what is asked of whom, and what remains to be done once it is answered."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardlaw.model import limits
from cardlaw.model.errors import RuleFailure
from cardlaw.model.events import NOBODY

Block = int  # the number of a compiled function

# The rest of something that is waiting for a move: a block, and its arguments.
Frame = tuple[Block, tuple[object, ...]]

# Every program begins with these blocks.
ASK_AGAIN: Block = 0  # a frame, with what to ask
RESTORE_FAULTY: Block = 1  # a frame, with whether the move that it goes back to was faulty
DO_NOTHING: Block = 2
MAKE_MOVE: Block = 3  # a frame, with a Sealed move


class GameEnds(Exception):
    """Raised by `end the game`, from however deep in a turn."""


@dataclass(frozen=True, slots=True)
class Request:
    """What a statement asks for. `rule` is cited when the log has something else."""

    moves: tuple[str, ...]
    optional: bool
    everyone: bool
    rule: str
    implied: str | None  # the one of `moves` that a log may leave out
    at_once: bool = False  # no move takes effect before all have been chosen
    added: bool = False  # by a variant, to what the base asks for
    prepared: frozenset[str] = frozenset()  # then: the variables that its effect changes first
    in_place_of: str = ""  # the base's rule, where `rule` is the house rule that called for its step


class Sealed(NamedTuple):
    """A move that has been chosen, and waits for those chosen at the same time."""

    seat: int
    effect: Block
    blanks: Sequence[object]
    faulty: bool
    missed: tuple[object, ...] = ()  # the cards that it named, and that were not there


@dataclass(slots=True)
class Asked:
    """A request put to some players, and what runs once the move is made or is not. It is never changed."""

    request: Request
    seats: tuple[int, ...]
    answered: Frame | None = None
    lapsed: Frame | None = None
    sealed: tuple[Sealed, ...] = ()
    # The request's moves, if a player must write each answer, which takes effect at once with nothing to follow it.
    plain_moves: tuple[str, ...] = ()


@dataclass(slots=True)
class Flow:
    turn: int
    next: int | None  # None: whoever the ruleset's `next-player` is when the turn is over
    stack: list[Frame]
    asked: Asked | None = None
    over: bool = False
    went_on_in: object = field(default=None, compare=False)  # all that a test for the end read when it last failed

    def copy(self) -> Flow:
        return Flow(self.turn, self.next, self.stack[:], self.asked, self.over)

    def ask_the_others(self, seat: int) -> None:
        """If everyone is asked and others have yet to answer, that comes after this player's move."""
        if (asked := self.asked) and asked.request.everyone and len(asked.seats) > 1:
            others = tuple([other for other in asked.seats if other != seat])
            self.stack.append((ASK_AGAIN, (Asked(asked.request, others, asked.answered, None, (), asked.plain_moves),)))

    def end(self) -> None:
        self.over, self.asked = True, None
        self.stack.clear()


def asked_of_each(request: Request) -> tuple[Asked, ...]:
    """By seat, for a request with nothing to run afterwards."""
    return tuple(asked_of(request, (seat,), None, None) for seat in range(limits.PLAYERS))


def asked_of(request: Request, seats: tuple[Any, ...] | None, answered: Frame | None, lapsed: Frame | None) -> Asked:
    """An optional move may be offered to nobody, and then lapses."""
    for seat in seats or (None,):
        if seat is None:
            if not request.optional:
                raise RuleFailure(f"'{request.moves[0]}' is owed, but by nobody")
            return Asked(request, (), answered, lapsed)
    assert seats
    is_for_players = NOBODY not in seats and (len(seats) == 1 or request.everyone)
    is_plain = is_for_players and not (answered or request.implied or request.at_once)
    return Asked(request, seats, answered, lapsed, (), request.moves if is_plain else ())
