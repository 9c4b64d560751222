"""Checks the statements of steps and of `do:` blocks."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardlaw.language.changes import Change
from cardlaw.language.checking import moving, stores
from cardlaw.language.checking.applying import action, apply, packed
from cardlaw.language.checking.checker import Checker
from cardlaw.language.checking.house_requests import as_added
from cardlaw.language.checking.scope import Scope
from cardlaw.language.names import Store, key
from cardlaw.language.operations import Action, Op
from cardlaw.language.runtime.flow import Request
from cardlaw.language.source import Snippet, Wrong
from cardlaw.language.syntax import Line, Node
from cardlaw.language.tree import Ask, Constant, Expr, For, If, Leave, Let, Statement, While
from cardlaw.language.types import (
    GRID_ZONE,
    NOTHING,
    NUMBER,
    PLAYER,
    PLAYERS,
    TRUTH,
    ZONE,
    TypeKind,
    list_of,
    maybe,
)
from cardlaw.model.errors import suggestion
from cardlaw.model.events import NOBODY

StatementCheck = Callable[[Checker, Node, Scope], list[Statement]]


def block(checker: Checker, snippet: Snippet, scope: Scope) -> list[Statement]:
    """The statements of a block. Their mistakes are added to the checker's."""
    checker.blocks_entered.append(snippet)
    try:
        return _lines(checker, checker.parsed_block(snippet), scope)
    finally:
        checker.blocks_entered.pop()


def _lines(checker: Checker, lines: list[Line], scope: Scope) -> list[Statement]:
    body: list[Statement] = []
    otherwise: list[Statement] | None = None  # where an `else` on the next line would go
    for node, under in lines:
        checker.count(node)
        try:
            if node.kind == "block":
                otherwise = _block(checker, node, under, scope, body, otherwise)
                continue
            otherwise = None
            if node.kind == "let":
                name, value_node = node.parts
                value = checker.guarded(partial(_held, checker, value_node, scope))
                body.append(Let(local := checker.local(value.type), value, node))
                scope = scope.bind(name.text, local)
            else:
                body += _STATEMENT_CHECKS[node.kind](checker, node, scope)
        except Wrong as wrong:
            checker.mistakes.append(wrong.mistake)
    return body


def _held(checker: Checker, node: Node, scope: Scope) -> Expr:
    """What `let` holds. In format 1 a zone stays the zone, whose cards may change."""
    value = checker.check(node, scope)
    if value.type == GRID_ZONE and checker.names.is_strict(node.snippet):
        return apply(Op.THE_GRID, node)
    is_zone = value.type.kind is TypeKind.ZONE
    return apply(Op.ZONE_AS_IT_IS, node, value) if is_zone and checker.names.is_strict(node.snippet) else value


def _block(
    checker: Checker,
    node: Node,
    under: list[Line],
    scope: Scope,
    body: list[Statement],
    otherwise: list[Statement] | None,
) -> list[Statement] | None:
    """Adds to `body`, or to `otherwise` for an `else`. Returns the list that the next `else` would fill."""
    head, inline = node.parts
    lines = [Line(inline, [])] if inline else under
    if not lines and not checker.mistakes:
        raise node.wrong("Nothing is indented under this line.")
    if head.kind == "for":
        name, source = head.parts
        items, type = checker.listed(source, scope)
        item = checker.local(type)
        body.append(For(item, items, _lines(checker, lines, replace(scope.bind(name.text, item), in_loop=True)), node))
        return None
    then = _lines(checker, lines, replace(scope, in_loop=True) if head.kind == "while" else scope)
    if head.kind in ("else", "else_if"):
        if otherwise is None:
            raise head.wrong("This 'else' follows no 'if' or 'unless'.")
        if head.kind == "else":
            otherwise += then
            return None
        body = otherwise
    (test,), rest = head.parts, list[Statement]()
    yes, no = (rest, then) if head.kind == "unless" else (then, rest)
    if test.kind == "may":
        try:
            body.append(replace(_request(checker, test, scope), answered=yes, lapsed=no))
        except Wrong as wrong:
            checker.mistakes.append(wrong.mistake)
        return rest
    truth = checker.guarded(lambda: checker.typed(test, scope, TRUTH))
    if head.kind == "while":
        body.append(While(truth, then, node))
        return None
    body.append(If(truth, yes, no, node))
    return rest


def _request(checker: Checker, node: Node, scope: Scope) -> Ask:
    is_of_each = node.kind in ("everyone", "each_of")
    *rest, citation = node.parts
    at_once = rest.pop() if is_of_each else None
    *who, asked = rest
    names = checker.names
    moves: list[str] = []
    for name in asked.parts:
        if key(name.text) not in names.moves:
            raise name.wrong(f"There is no move or tag '{name.text}'.{suggestion(name.text, names.moves)}")
        moves += names.moves[key(name.text)]
    rule = key(citation.text) if citation else scope.rule
    if citation and rule not in names.rules:
        raise citation.wrong(f"There is no rule '{citation.text}'.{suggestion(rule, names.rules)}")
    seats: Expr
    if node.kind == "each_of":
        seats = apply(Op.DISTINCT, node, checker.typed(who[0], scope, PLAYERS))
    elif who:
        seats = checker.check(who[0], scope)
        seats = seats if seats.type == PLAYERS else checker.convert(seats, maybe(PLAYER), who[0])
    else:
        seats = stores.everyone(names, node) if node.kind == "everyone" else Constant((NOBODY,), PLAYERS)
    implied = next((move for move in moves if move in names.implied and node.kind == "must"), None)
    request = Request(tuple(dict.fromkeys(moves)), node.kind == "may", is_of_each, rule, implied, at_once is not None)
    request = as_added(checker, request, scope.rule)
    checker.requests.append(request)
    return Ask(request, seats, [], [], node)


def _ask(checker: Checker, node: Node, scope: Scope) -> list[Statement]:
    return [_request(checker, node, scope)]


def _plainly(kind: Action, checker: Checker, node: Node, scope: Scope) -> list[Statement]:
    """A statement whose parts are just its action's arguments."""
    wanted = kind.value.params
    return action(
        kind, node, *(checker.typed(part, scope, type) for part, type in zip(node.parts, wanted, strict=True))
    )


def _collect(checker: Checker, node: Node, scope: Scope) -> list[Statement]:
    restarts = [each for text in checker.names.restarts for each in block(checker, text, Scope())]
    return [*action(Action.COLLECT, node), *restarts]


def _lay(checker: Checker, node: Node, scope: Scope) -> list[Statement]:
    if not any(zone.type == GRID_ZONE for zone in checker.names.zones.values()):
        raise node.wrong("Cards are laid on a grid, and no zone has 'grid: true'.")
    return _plainly(Action.LAY, checker, node, scope)


def _deal(checker: Checker, node: Node, scope: Scope) -> list[Statement]:
    count, source, name = node.parts
    owned = {zone: store for zone, store in checker.names.zones.items() if store.owned and not store.places}
    if key(name.text) not in owned:
        raise name.wrong(f"'{name.text}' is no zone of which each player has one.{suggestion(name.text, owned)}")
    first = Constant(owned[key(name.text)].first, ZONE)
    return action(Action.DEAL, node, checker.typed(count, scope, NUMBER), checker.typed(source, scope, ZONE), first)


def _variable(checker: Checker, target: Node, scope: Scope) -> tuple[Store, Expr]:
    """The variable that a statement changes, and its address."""
    name = target
    if target.kind == "dot":
        owner, name = target.parts
        scope = scope.looking_at(checker.typed(owner, scope, PLAYER))
    variables = checker.names.variables
    if key(name.text) not in variables:
        raise name.wrong(f"'{name.text}' is not one of the variables.{suggestion(name.text, variables)}")
    return variables[key(name.text)], stores.address(variables[key(name.text)], name, scope)


def _note_change(checker: Checker, target: Node, value: Expr | None, *, adds: bool = False) -> None:
    name = target.parts[1] if target.kind == "dot" else target
    texts = tuple(checker.blocks_entered)
    literal = value.value if isinstance(value, Constant) else None
    checker.changes.append(Change(key(name.text), texts, adds, isinstance(value, Constant), literal))


def _set(checker: Checker, node: Node, scope: Scope) -> list[Statement]:
    target, value_node = node.parts
    if target.kind == "call" and key(target.parts[0].text) == "item" and len(target.parts) == 3:
        return _set_item(checker, node, scope)
    variable, address = _variable(checker, target, scope)
    value = checker.check(value_node, scope, variable.type)
    if value.type == NOTHING and not variable.type.optional and checker.names.is_strict(node.snippet):
        raise value_node.wrong(f"'{target.text}' always has a value. To let it have none, give it 'start: nothing'.")
    value = checker.convert(value, variable.type, value_node)
    _note_change(checker, target, value)
    is_number = value.type.kind is TypeKind.NUMBER
    return action(Action.SET, node, address, apply(Op.BOUNDED, node, value, type=value.type) if is_number else value)


def _set_item(checker: Checker, node: Node, scope: Scope) -> list[Statement]:
    (_, target, place), value_node = node.parts[0].parts, node.parts[1]
    variable, address = _variable(checker, target, scope)
    if variable.type.item is None:
        raise target.wrong(f"'{target.text}' is {variable.type}, which has no items.")
    _note_change(checker, target, None)
    now = apply(Op.VARIABLE, node, address, type=variable.type)
    args = checker.typed(place, scope, NUMBER), checker.typed(value_node, scope, variable.type.item)
    return action(Action.SET, node, address, apply(Op.REPLACED, node, now, *args))


def _leave(checker: Checker, node: Node, scope: Scope) -> list[Statement]:
    if not scope.in_loop:
        raise node.wrong("This stands in no 'for' or 'while' of its own step.")
    return [Leave(node)]


def _increase(checker: Checker, node: Node, scope: Scope) -> list[Statement]:
    value_node, target = node.parts
    variable, address = _variable(checker, target, scope)
    if not (variable.type.item or variable.type.kind is TypeKind.NUMBER):
        raise target.wrong(f"'{target.text}' is {variable.type}. Only a number or a list can be added to.")
    more = checker.typed(value_node, scope, variable.type.item or NUMBER)
    _note_change(checker, target, more, adds=True)
    return _added(checker, node, variable, address, more)


def _scores(checker: Checker, node: Node, scope: Scope) -> list[Statement]:
    who, points = node.parts
    total = checker.names.variables["total"]
    address = stores.address(total, node, scope.looking_at(checker.typed(who, scope, PLAYER)))
    return _added(checker, node, total, address, checker.typed(points, scope, NUMBER))


def _added(checker: Checker, at: Node, variable: Store, address: Expr, more: Expr) -> list[Statement]:
    named = checker.local(NUMBER)
    now = apply(Op.VARIABLE, at, named, type=variable.type)
    if variable.type.item:
        value = apply(Op.JOINED, at, now, packed(list_of(more.type), at, more))
    else:
        value = apply(Op.BOUNDED, at, apply(Op.PLUS, at, now, more))
    return [Let(named, address, at), *action(Action.SET, at, named, value)]


def _step(checker: Checker, node: Node, scope: Scope) -> list[Statement]:
    (form,) = node.parts
    name, *given = form.parts if form.kind in ("name", "call") else (form,)
    if key(name.text) == "inherited":
        body = checker.inherited(form)
        return block(checker, body, checker.within(body, form, scope))
    step = checker.names.steps.get(key(name.text))
    if step is None:
        if key(name.text) in checker.names.moves:
            raise name.wrong(f"'{name.text}' is a move. To ask for it, write 'player must {name.text}'.")
        raise name.wrong(f"There is no step '{name.text}'.{suggestion(name.text, checker.names.steps)}")
    values = [checker.check(part, scope) for part in given if part]
    lets = [Let(checker.local(value.type), value, node) for value in values]
    inside = checker.within(step.body, form, checker.enter(step, [let.local for let in lets], form, scope))
    return [*lets, *block(checker, step.body, replace(inside, items=(), handed_down=0))]


# By the names in grammar.lark.
_STATEMENT_CHECKS: dict[str, StatementCheck] = {
    "move": moving.move,
    "move_all": moving.move_all,
    "look": moving.look,
    "has_drawn": moving.has_drawn,
    "leave": _leave,
    "lay": _lay,
    "shuffle": partial(_plainly, Action.SHUFFLE),
    "collect": _collect,
    "end": partial(_plainly, Action.END_GAME),
    "goes_next": partial(_plainly, Action.GOES_NEXT),
    "scores": _scores,
    "deal": _deal,
    "set": _set,
    "increase": _increase,
    "step": _step,
    **dict.fromkeys(("must", "may", "everyone", "each_of", "expect"), _ask),
}
