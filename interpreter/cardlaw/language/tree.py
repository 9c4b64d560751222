"""The checked tree: every name resolved and every type known.

An operation's `code` is a pattern of Python written in this package, with `_0`, `_1`... for its arguments and `s` for
the position. Text from a ruleset only ever appears as the value of a Constant.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from cardlaw.language.syntax import Node
from cardlaw.language.types import NUMBER, Type


class Constant(NamedTuple):
    value: object
    type: Type
    cost: int = 0


class Local(NamedTuple):
    number: int
    type: Type
    cost: int = 0


class Option(NamedTuple):
    number: int
    type: Type
    cost: int = 0


class Operation(NamedTuple):
    code: str
    args: tuple[Expr, ...]
    type: Type
    cost: int  # the work of one evaluation, apart from what loops inside it charge for themselves
    at: Node | None = None  # set on the body of a definition, so that a failure in it is blamed on it


Expr = Constant | Local | Option | Operation


def op(code: str, type: Type, *args: Expr, cost: int = 1) -> Operation:
    return Operation(code, args, type, cost + sum(arg.cost for arg in args))


def number(value: int) -> Constant:
    return Constant(value, NUMBER)


def slots(count: int, separator: str = ", ") -> str:
    return separator.join(f"_{index}" for index in range(count))


def packed(type: Type, *args: Expr) -> Expr:
    """A tuple of the arguments."""
    if all(isinstance(arg, Constant) for arg in args):
        return Constant(tuple(arg.value for arg in args if isinstance(arg, Constant)), type)
    return op(f"({slots(len(args))},)", type, *args)


class Do(NamedTuple):
    """A statement that runs to its end: `code` is a pattern, as in an Operation."""

    code: str
    args: tuple[Expr, ...]
    at: Node


class Let(NamedTuple):
    local: Local
    value: Expr
    at: Node


class If(NamedTuple):
    test: Expr
    then: list[Statement]
    otherwise: list[Statement]
    at: Node


class While(NamedTuple):
    test: Expr
    body: list[Statement]
    at: Node


class For(NamedTuple):
    local: Local
    items: Expr
    body: list[Statement]
    at: Node


class Attempt(NamedTuple):
    """Run `body`; if it needs an unseen card, hand the Unseen to `found` under `label` and go on."""

    body: list[Statement]
    found: Local
    label: int
    at: Node


@dataclass(frozen=True, slots=True)
class Request:
    """What an Ask asks for. `rule` is cited when the log has something else."""

    moves: tuple[str, ...]
    optional: bool
    everyone: bool
    rule: str
    implied: str | None  # the one of `moves` that a log may leave out


class Ask(NamedTuple):
    """Wait for a move by one of `seats`; then run `answered`, or `lapsed` if it was not made."""

    request: Request
    seats: Expr
    answered: list[Statement]
    lapsed: list[Statement]
    at: Node


Statement = Do | Let | If | While | For | Attempt | Ask


def inner(statement: Statement) -> list[Statement]:
    match statement:
        case If():
            return statement.then + statement.otherwise
        case Ask():
            return statement.answered + statement.lapsed
        case While() | For() | Attempt():
            return statement.body
    return []


def waits(statement: Statement) -> bool:
    return isinstance(statement, Ask) or any(map(waits, inner(statement)))


def cost(body: list[Statement]) -> int:
    own = (part for statement in body for part in (statement.args if isinstance(statement, Do) else statement))
    return sum(part.cost for part in own if isinstance(part, Operation)) + sum(5 + cost(inner(each)) for each in body)
