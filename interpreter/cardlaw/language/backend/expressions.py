"""Writes an expression as Python. Loops become statements, which go before the text that is returned."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from cardlaw.language import tree
from cardlaw.language.backend.branches import bare, demands
from cardlaw.language.backend.charging import Charging
from cardlaw.language.backend.code import is_plain
from cardlaw.language.backend.functions import LONG_BRANCH, Functions
from cardlaw.language.operations import Op
from cardlaw.language.optimiser.dependence import Dependences
from cardlaw.language.syntax import Node
from cardlaw.language.terms import is_term, shape
from cardlaw.language.tree import (
    Apply,
    Bind,
    Choice,
    Clause,
    Constant,
    Expr,
    Gather,
    Holds,
    Joint,
    Local,
    Logic,
    Loop,
    Matching,
    Option,
    Settled,
)
from cardlaw.model import limits

# Any other operation is a call of its `run`. `{0}` and `{1}` are arguments, and `{a}` and `{b}` are those again.
SPELLINGS = {
    Op.EMPTY: "(not {0})",
    Op.FIRST: "({a}[0] if {0} else None)",
    Op.LAST: "({a}[-1] if {0} else None)",
    Op.ITEM_AT: "({a}[{b} - 1] if len({0}) >= {1} > 0 else None)",
    Op.POSITION: "({a}.index({b}) + 1 if {1} in {0} else 0)",
    Op.MIN: "(min({a}) if {0} else 0)",
    Op.MAX: "(max({a}) if {0} else 0)",
    Op.LEFT: "(({0} + {1}) % {2})",
    Op.RIGHT: "(({0} - {1}) % {2})",
    Op.OWNER: "cards.owner({0})",
    Op.TOLD: "cards.told.count({0})",
    Op.MAY_HAVE_DRAWN: "cards.may_have_drawn({0}, {1})",
    Op.SEEN: "known[{0}]",
    Op.RESHUFFLED: "s.may_be_reshuffled({0})",
    Op.TOP: "cards.top({0})",
    Op.BOTTOM: "cards.bottom({0})",
    Op.ZONE_OF: "cards.where({0})",
    Op.TRUE_SIZE: "s.true_size({0})",
    Op.DEALT: "s.dealt({0})",
    Op.SUPPOSED: "s.supposed({0}, {1})",
    Op.SCORABLE: "s.scorable({0})",
    Op.ZONE_SCORABLE: "s.zone_scorable({0})",
    Op.ROW: "{0}.get({1}, {2})",
    Op.NEXT: "flow.next",
    Op.ZONE_GUESSED: "cards.guessed({0}, {1})",
    Op.ZONE_AS_IT_IS: "((UNKNOWN,) * unseen[{0}] + known[{a}])",
    Op.ZONES_MADE: "cards.filled({0}, {1})",
    Op.NEW_ZONE: "cards.vacant({0}, {1})",
    Op.HOLDING: "cards.equipment.holding",
    Op.HOLDS_AT_LEAST: "cards.holds_at_least({0}, {1}, {2}, {3})",
    Op.NOT: "(not {0})",
    Op.EQUAL: "({0} == {1})",
    Op.UNEQUAL: "({0} != {1})",
    Op.LESS: "({0} < {1})",
    Op.AT_MOST: "({0} <= {1})",
    Op.MORE: "({0} > {1})",
    Op.AT_LEAST: "({0} >= {1})",
    Op.NEGATIVE: "(-{0})",
    Op.PLUS: "({0} + {1})",
    Op.MINUS: "({0} - {1})",
    Op.TIMES: "({0} * {1})",
    Op.CONTAINS: "({1} in {0})",
    Op.IS_IN: "({1} in {0})",
    Op.PRESENT: "({a} if {0} is not None else absent())",
    Op.LOOK_UP: "{0}[{1}]",
    Op.FACE: "({0} and {a}[2])",
    Op.OR_ELSE: "({a} if {0} is not None else {1})",
    Op.MARKED: "{0}.passed({1})",
    Op.EVERYONE: "s.seats",
    Op.PLAYER_COUNT: "s.count",
    Op.EARLIER_TOTAL: "s.trail.earlier_totals[{0}]",
    Op.TURN: "flow.turn",
    Op.FAULTY: "s.trail.faulty",
    Op.VARIABLE: "values[{0}]",
    Op.THE_GRID: "cards.grid",
    Op.ZONE_SIZE: "(len(known[{0}]) + unseen[{a}])",
    Op.ZONE_FILLED: "(known[{0}] or unseen[{a}])",
    Op.WHOLE_ZONE: "(untold({b}) if unseen[{1}] else {0})",
    Op.ZONE_CARDS: "(untold({a}) if unseen[{0}] else known[{a}])",
    Op.ZONE_HAS: "cards.has({0}, {1})",
    Op.TERMS: "s.terms",
    Op.ZONE_UNSEEN: "unseen[{0}]",
    Op.WENT_ON_IN: "flow.went_on_in",
    Op.WAYS: "Ways(found)",
    Op.WAY: "{0}.settles({1})",
    Op.LAST_WAY: "{0}.close()",
}
_BY_A_CONSTANT = {Op.DIVIDED: "({0} // {1})", Op.MOD: "({0} % {1})"}
_SURELY_BOUNDED = f"({{a}} if {-limits.NUMBER} <= {{0}} <= {limits.NUMBER} else bounded({{a}}))"
_TICKS_TO_KEEP = 2  # an item in a list, which takes more memory than time
_MOST_LEVELS = 4  # for one test, since Python allows only a hundred in all
_STARTS = {Gather.LIST: "[]", Gather.SUM: "0", Gather.ANY: "False"}
_COMPARISONS = (Op.EQUAL, Op.UNEQUAL, Op.LESS, Op.AT_MOST, Op.MORE, Op.AT_LEAST)


class TermUse(NamedTuple):
    shape: Hashable
    is_compared: bool
    is_in_check: bool
    is_in_ending: bool


class Expressions:
    def __init__(self, functions: Functions, charging: Charging, kinds: int, *, of_terms: bool = False) -> None:
        """With `of_terms` it writes the terms themselves, which otherwise are only looked up."""
        self.of_terms = of_terms
        self.is_in_check = self.is_in_ending = False
        self.terms: list[tuple[TermUse, Expr]] = []
        self._term_numbers: dict[TermUse, int] = {}
        self.functions = functions
        self.code = functions.code
        self.charging = charging
        self.kinds = kinds
        self.check: tuple[int, str] = 0, "None"  # the number and the item of the check being written
        self._lazy: dict[Local, Expr] = {}
        self._dependences = Dependences()

    def write(self, expr: Expr, *, is_compared: bool = False) -> str:
        if not self.of_terms and is_term(expr):
            return self._term(expr, TermUse(shape(expr), is_compared, self.is_in_check, self.is_in_ending))
        match expr:
            case Constant():
                return self.code.constant(expr.value)
            case Option():
                return f"s.options[{expr.number}]"
            case Settled():
                return self.write(expr.value)
            case Local():
                return self._first_use(expr) if expr in self._lazy else name(expr)
            case Apply():
                return self._apply(expr)
            case Choice():
                return self._choice(expr)
            case Logic():
                return self._logic(expr)
            case Bind():
                self.charging.sizes.note(expr.local, expr.value)
                if expr.lazy:
                    self._lazy[expr.local] = expr.value
                self.code.add(f"{name(expr.local)} = {'UNSET' if expr.lazy else self.write(expr.value)}")
                return self.write(expr.body)
            case Loop():
                return self._loop(expr)
            case Matching():
                return self._matching(expr)
            case Holds():
                return self._holds(expr) if expr.most is None else self._holds_at_most(expr, expr.most)

    def apart(self, expr: Expr) -> tuple[list[str], str]:
        """The statements that must run first, and the text."""
        with self.code.apart() as lines:
            text = self.write(expr)
        return lines, text

    def _branch(self, expr: Expr) -> tuple[list[str], str]:
        """As `apart`, for what is worked out only at times."""
        lines, text = self.apart(expr)
        if len(lines) <= LONG_BRANCH or self.is_in_check or not self.charging.runs_once:
            return lines, text
        needed = self._dependences[expr].locals
        if not needed.isdisjoint(self._lazy):
            return lines, text
        result = self.code.temporary()
        return [f"{result} = {self.functions.set_apart([*lines, f'return {text}'], sorted(map(name, needed)))}"], result

    @contextmanager
    def only_if(self, test: Expr, truth: bool = True) -> Iterator[None]:
        """What is written meanwhile runs only if `test` has this truth."""
        levels: list[tuple[list[str], list[str]]] = []  # some statements, and the tests that need no more than those
        for each in demands(test, truth):
            if isinstance(each.test, Constant) and bool(each.test.value) == each.truth:
                continue
            lines, text = self.apart(each.test)
            if lines or not levels:
                levels.append((lines, []))
            levels[-1][1].append(text if each.truth else f"not {text}")
        if levels[_MOST_LEVELS:]:
            with self.code.apart() as lines:
                text = self._in_turn(Joint.AND, levels)
            levels = [(lines, [text])]
        with ExitStack() as nested:
            for lines, tests in levels:
                self.code.add(*lines)
                nested.enter_context(self.code.under(f"if {' and '.join(tests)}"))
            yield

    def _term(self, expr: Expr, use: TermUse) -> str:
        if use not in self._term_numbers:
            self._term_numbers[use] = len(self.terms)
            self.terms.append((use, expr))
        return f"s.terms[{self._term_numbers[use]}]"

    def _first_use(self, local: Local) -> str:
        lines, text = self.apart(self._lazy[local])
        if not lines:
            return f"({name(local)} if {name(local)} is not UNSET else ({name(local)} := {text}))"
        self.code.add(f"if {name(local)} is UNSET:")
        self.code.nest([*lines, f"{name(local)} = {text}"])
        return name(local)

    def _apply(self, expr: Apply) -> str:
        signature = expr.op.value
        if expr.op in _COMPARISONS:
            args = [self.write(arg, is_compared=True) for arg in expr.args]
        else:
            args = [self._charged(arg, signature.each, expr.at) for arg in expr.args]
        if expr.op is Op.LIST:
            return f"({', '.join(args)},)"
        if spelling := _spelling(expr):
            again = dict(zip("ab", args, strict=False))
            for at, letter in enumerate(again):
                if f"{{{letter}}}" in spelling and not is_plain(args[at]):
                    again[letter] = self.code.temporary()
                    args[at] = f"({again[letter]} := {args[at]})"
            text = spelling.format(*args, **again)
        else:
            assert signature.run
            text = f"{signature.run.__name__}({', '.join(['meter', *args] if signature.metered else args)})"
        return self.code.blamed(text, expr.at) if signature.can_fail or signature.metered else text

    def _charged(self, arg: Expr, each: int, at: Node) -> str:
        """A list that was made on the spot has been paid for."""
        text = self.write(arg)
        is_new = isinstance(arg, Loop) or (isinstance(arg, Apply) and arg.op is Op.LIST)
        is_short = isinstance(arg, Constant) and isinstance(arg.value, tuple) and len(arg.value) < 16
        if not each or not arg.type.item or is_new or is_short:
            return text
        return self.charging.for_each(arg, text, each, at)

    def _choice(self, expr: Choice) -> str:
        test = self.write(bare(expr.test))
        (then_lines, then), (otherwise_lines, otherwise) = self._branch(expr.then), self._branch(expr.otherwise)
        if not (then_lines or otherwise_lines):
            return f"({then} if {test} else {otherwise})"
        result = self.code.temporary()
        self.code.add(f"if {test}:")
        self.code.nest([*then_lines, f"{result} = {then}"])
        self.code.add("else:")
        self.code.nest([*otherwise_lines, f"{result} = {otherwise}"])
        return result

    def _logic(self, expr: Logic) -> str:
        groups = [(list[str](), [self.write(expr.tests[0])])]
        for lines, text in map(self._branch, expr.tests[1:]):
            if lines:
                groups.append((lines, []))
            groups[-1][1].append(text)
        return self._in_turn(expr.joint, groups)

    def _in_turn(self, joint: Joint, groups: list[tuple[list[str], list[str]]]) -> str:
        """Each group is some statements, and the tests that need no more than those."""
        (opening, first), *later = groups
        word, result = " and " if joint is Joint.AND else " or ", self.code.temporary()
        self.code.add(*opening)
        if not later:
            return f"({word.join(first)})"
        self.code.add(f"{result} = {word.join(first)}")
        for lines, tests in later:
            self.code.add(f"if {result}:" if joint is Joint.AND else f"if not {result}:")
            self.code.nest([*lines, f"{result} = {word.join(tests)}"])
        return result

    def _loop(self, loop: Loop) -> str:
        result = self.code.temporary()
        self.code.add(f"{result} = {_STARTS[loop.gather]}")
        self._clauses(loop, loop.clauses, result, is_nested=False)
        if loop.gather is not Gather.LIST:
            return result
        can_grow = sum(1 for clause in loop.clauses if clause.local and not clause.single) > 1
        return self.code.blamed(f"limited({result})", loop.at) if can_grow else f"tuple({result})"

    def _clauses(self, loop: Loop, clauses: tuple[Clause, ...], result: str, *, is_nested: bool) -> None:
        code = self.code
        if not clauses and loop.gather is Gather.ANY:
            with self.only_if(loop.value):
                code.add(f"{result} = True; break")
            return
        if not clauses:
            value = self.write(loop.value)
            code.add(f"{result} += {value}" if loop.gather is Gather.SUM else f"{result}.append({value})")
            return
        clause, rest = clauses[0], clauses[1:]
        if clause.local is None:
            with self.only_if(clause.value):
                self._clauses(loop, rest, result, is_nested=is_nested)
        elif clause.single:
            self.charging.sizes.note(clause.local, clause.value)
            code.add(f"{name(clause.local)} = {self.write(clause.value)}")
            self._clauses(loop, rest, result, is_nested=is_nested)
        else:
            each = 1 + tree.cost(loop.value) + sum(1 + tree.cost(later.value) for later in rest)
            each += _TICKS_TO_KEEP if loop.gather is Gather.LIST else 0
            items = self.charging.for_each(clause.value, self.write(clause.value), each, loop.at)
            head = f"for {name(clause.local)} in {items}"
            with code.under(head), self.charging.repeated(clause.value, clause.local):
                self._clauses(loop, rest, result, is_nested=True)
            if is_nested and loop.gather is Gather.ANY:
                code.add(f"if {result}: break")

    def _holds(self, duty: Holds) -> str:
        code, (check, item) = self.code, self.check
        zone, result = code.named(self.write(duty.zone)), code.temporary()
        code.add(f"{result} = {not duty.present}")
        with code.under(f"if known[{zone}] or unseen[{zone}]"):
            wanted = code.named(self.write(duty.kinds))
            with code.under(f"if not {wanted}.isdisjoint(known[{zone}])"):
                code.add(f"{result} = {duty.present}")
                if not duty.present:
                    code.add(f"found.append(Held({check}, {zone}, {wanted}.first_among(known[{zone}])))")
            with code.under(f"elif unseen[{zone}]"):
                code.add(f"found.append(Duty({check}, {item}, {zone}, {duty.present}, {wanted}.mask))")
                code.add(f"{result} = True")
        return result

    def _holds_at_most(self, duty: Holds, most: Expr) -> str:
        code, (check, item) = self.code, self.check
        zone = code.named(self.write(duty.zone))
        wanted = code.named(self.write(duty.kinds))
        spare = code.named(f"{self.write(most)} - {wanted}.count_among(known[{zone}])")
        with code.under(f"if 0 <= {spare} < unseen[{zone}]"):
            code.add(f"found.append(Duty({check}, {item}, {zone}, False, {wanted}.mask, {spare}))")
        return f"({spare} >= 0)"

    def _matching(self, matching: Matching) -> str:
        code, card = self.code, name(matching.card)
        zone = code.named(self.write(matching.zone))
        kinds, passing = code.named(f"range({self.kinds}) if unseen[{zone}] else known[{zone}]"), code.named("[]")
        self.charging.charge(f"len({kinds}) * {4 + tree.cost(matching.test)}", matching.at)
        with code.under(f"for {card} in {kinds}"), self.charging.repeated():
            code.add(f"if {self.write(matching.test)}: {passing}.append({card})")
        return f"CardSet({passing})"


def name(local: Local) -> str:
    return f"v{local.number}"


def _spelling(expr: Apply) -> str | None:
    match expr.op, expr.args:
        case ((Op.DIVIDED | Op.MOD), (_, Constant(divisor))) if divisor:
            return _BY_A_CONSTANT[expr.op]
        case Op.BOUNDED, (number,) if not number.type.optional:
            return _SURELY_BOUNDED
        case Op.FACE, (cell,) if not cell.type.optional:
            return "{0}[2]"
    return SPELLINGS.get(expr.op)
