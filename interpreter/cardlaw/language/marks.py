"""A pass over the typed tree that makes rules record which of their parts run. Only the workshop compiles with it."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass, field, fields, replace
from enum import Enum, auto
from typing import Any

from cardlaw.language.operations import Action, Op
from cardlaw.language.source import Snippet, SourceFile
from cardlaw.language.syntax import Node, whole
from cardlaw.language.tree import (
    Apply,
    Ask,
    Choice,
    Constant,
    Do,
    Expr,
    For,
    If,
    Logic,
    Require,
    Statement,
    While,
    with_parts,
)
from cardlaw.language.types import INNER, TRUTH


class Way(Enum):
    """How play comes to a site."""

    MOVE = auto()  # a move is made
    TEXT = auto()  # a step, a definition or any other whole text is begun
    TRUE = auto()
    FALSE = auto()
    LOOP = auto()
    ANSWERED = auto()
    DECLINED = auto()
    LEVEL = auto()  # two numbers that are compared are equal
    EXCEPTION = auto()  # an `unless` holds, or only the last part of a condition lets a player off


_FOR_POSITIONS = re.compile(r"\b(?:given|scorable|supposed|faulty|uncounted)\b")
_ORDERINGS = (Op.LESS, Op.AT_MOST, Op.MORE, Op.AT_LEAST)
_BRANCHES: dict[type, dict[str, Way]] = {
    If: {"then": Way.TRUE, "otherwise": Way.FALSE},
    Ask: {"answered": Way.ANSWERED, "lapsed": Way.DECLINED},
    For: {"body": Way.LOOP},
    While: {"body": Way.LOOP},
}


@dataclass(eq=False)
class Site:
    """One place in a ruleset's text, however many times it is written out in the tree."""

    way: Way
    at: Node
    hits: set[Site] = field(repr=False)
    within: set[Site | None] = field(default_factory=set, repr=False)  # those that lead to it; None if no site does

    def passed(self, value: object = None) -> object:
        self.hits.add(self)
        return value


class _Scale:
    """Stands for both sides of a comparison in turn, and notes when they are equal."""

    def __init__(self, level: Site) -> None:
        self.level = level
        self.left: object = None

    def weighed(self, is_left: bool, value: object) -> object:
        if is_left:
            self.left = value
        elif type(value) is int and type(self.left) is int and value == self.left:
            self.level.passed()
        return value


@dataclass(eq=False)
class _Side:
    scale: _Scale
    is_left: bool

    def passed(self, value: object) -> object:
        return self.scale.weighed(self.is_left, value)


@dataclass(eq=False)
class _Exception:
    site: Site
    when: bool

    def passed(self, value: object) -> object:
        if value is self.when:
            self.site.passed()
        return value


class Marker:
    """Marks what stands in `files`. Running the marked rules adds to `hits`.

    With `levels`, so do a comparison of two equal numbers and an exception that applies. Those are none of `sites`.
    In the `doubted` files, a condition is also marked where it fails and nothing happens.
    """

    def __init__(
        self, files: Collection[SourceFile], *, levels: bool = False, doubted: Collection[SourceFile] = ()
    ) -> None:
        self.files, self.levels, self.doubted = files, levels, doubted
        self.sites: dict[tuple[Way, str, int, int], Site] = {}
        self.hits: set[Site] = set()
        # Expressions do not know their place, so the checker says where these came from.
        self.texts: dict[Expr, list[Snippet]] = {}
        self.choices: dict[Expr, Node] = {}
        self.joints: dict[Expr, Node] = {}

    def site(self, way: Way, at: Node, within: Site | None) -> Site | None:
        if at.snippet.file not in self.files:
            return None
        site = self.sites.setdefault((way, at.snippet.file.name, at.snippet.start, at.start), Site(way, at, self.hits))
        if within is not site:
            site.within.add(within)
        return site

    def expression(self, expr: Expr, within: Site | None = None, *, is_required: bool = False) -> Expr:
        entered: list[Site | None] = []
        for text in reversed(self.texts.get(expr, ())):
            entered.append(site := self.site(Way.TEXT, whole(text), within))
            within = site or within
        if isinstance(expr, Choice) and (at := self.choices.get(expr)):
            yes, no = self.site(Way.TRUE, at, within), self.site(Way.FALSE, at, within)
            then, otherwise = self.expression(expr.then, yes or within), self.expression(expr.otherwise, no or within)
            expr = Choice(self.expression(expr.test, within), _passing(yes, then), _passing(no, otherwise), expr.type)
        else:
            joint = self.joints.get(expr)
            expr = with_parts(expr, lambda part: self.expression(part, within))
            if joint and isinstance(expr, Logic) and ((joint.kind == "or") == is_required):
                expr = self._with_exception(expr, joint)
            expr = self._weighing(expr) if self.levels else expr
        for site in entered:
            expr = _passing(site, expr)
        return expr

    def _with_exception(self, logic: Logic, at: Node) -> Logic:
        """In `a and b` or in a required `a or b`, a sentence's "unless" is what comes last."""
        *first, last = logic.tests
        return replace(logic, tests=(*first, self._excepting(last, at, when=at.kind == "or"))) if first else logic

    def _excepting(self, test: Expr, at: Node, *, when: bool) -> Expr:
        if not self.levels or at.snippet.file not in self.files or test.type != TRUTH:
            return test
        mark = Constant(_Exception(Site(Way.EXCEPTION, at, self.hits), when), INNER)
        return Apply(Op.MARKED, (mark, test), TRUTH, at)

    def _weighing(self, expr: Expr) -> Expr:
        if not (isinstance(expr, Apply) and expr.op in _ORDERINGS and expr.at.snippet.file in self.files):
            return expr
        if any(isinstance(side, Constant) for side in expr.args):
            return expr
        scale = _Scale(Site(Way.LEVEL, expr.at, self.hits))
        marks = (Constant(_Side(scale, is_left), INNER) for is_left in (True, False))
        sides = (
            Apply(Op.MARKED, (mark, side), side.type, expr.at) for mark, side in zip(marks, expr.args, strict=True)
        )
        return replace(expr, args=tuple(sides))

    def block(self, body: list[Statement], within: Site | None = None, text: Snippet | None = None) -> list[Statement]:
        """`text` is the one that was being run when the block began."""
        marked: list[Statement] = []
        begun = {id(text): within}  # a step is written out where it is used, so a text can be left and come back to
        outermost = within if text else None
        for statement in body:
            if isinstance(statement, Do) and statement.action is Action.MARK:
                site = self.site(Way.MOVE, statement.at, within)
                marked += _marking(site)
                within = site or within
                continue
            text = statement.at.snippet
            is_implicit = isinstance(statement, Do) and statement.action is Action.CONFIRM  # nobody wrote it
            if id(text) not in begun and statement.at.kind != "token" and not is_implicit:
                marked += _marking(site := self.site(Way.TEXT, whole(text), outermost or within))
                begun[id(text)], outermost = site or within, outermost or site
            marked.append(self._statement(statement, begun.get(id(text), within)))
        return marked

    def _statement(self, statement: Statement, within: Site | None) -> Statement:
        changed: dict[str, Any] = {}
        at = statement.at
        if isinstance(statement, If) and at.kind == "token":  # no line of a step, but a `when` or `ends`
            at = whole(self.texts.get(statement.test, [Snippet()])[-1])
        for name in (each.name for each in fields(statement) if each.name not in ("at", "local")):
            value = getattr(statement, name)
            if isinstance(value, list) and value:
                way = _BRANCHES.get(type(statement), {}).get(name)
                site = self.site(way, at, within) if way else None
                changed[name] = [*_marking(site), *self.block(value, site or within, at.snippet)]
            elif name == "otherwise" and isinstance(statement, If) and self._should_fail_sometimes(at):
                changed[name] = _marking(self.site(Way.FALSE, at, within))
            elif isinstance(value, Expr):
                changed[name] = self.expression(value, within, is_required=isinstance(statement, Require))
                if isinstance(statement, If) and at.text.startswith("unless "):
                    changed[name] = self._excepting(changed[name], at, when=True)
            elif name == "args":
                changed[name] = tuple(self.expression(arg, within) for arg in value)
        return replace(statement, **changed)

    def _should_fail_sometimes(self, at: Node) -> bool:
        """A condition with no `else` that always holds is no condition. One for positions, or copied, may well."""
        opening = at.text.partition(":")[0]
        is_copied = opening in (at.snippet.replaced or "")
        return at.snippet.file in self.doubted and not is_copied and not _FOR_POSITIONS.search(opening)


def _passing(site: Site | None, value: Expr) -> Expr:
    return Apply(Op.MARKED, (Constant(site, INNER), value), value.type, site.at) if site else value


def _marking(site: Site | None) -> list[Statement]:
    return [Do(Action.MARK, (Constant(site, INNER),), site.at)] if site else []
