"""Checks a call of a definition or a built-in. The built-ins themselves are in `language/operations.py`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from cardlaw.language.checking import duties, facts, stores, tables
from cardlaw.language.checking.applying import NOTHING_THERE, apply, packed, weighed
from cardlaw.language.checking.checker import Checker, changes_during_a_game
from cardlaw.language.checking.scope import Scope
from cardlaw.language.names import key
from cardlaw.language.operations import BUILT_INS, Form, Op, Reads
from cardlaw.language.runtime.grids import LINES
from cardlaw.language.syntax import Node
from cardlaw.language.tree import Apply, Constant, Expr, Joint, Logic, Option
from cardlaw.language.types import (
    CELL,
    CELLS,
    DUTY,
    INNER,
    ITEM,
    ITEMS,
    NUMBER,
    NUMBERS,
    TEXT,
    TRUTH,
    Type,
    TypeKind,
    common,
    list_of,
    loosened,
    maybe,
    surely,
)
from cardlaw.model.errors import suggestion

_SUPPLIED = (Form.PLAYER_COUNT, Form.ITEM_TYPE)


@dataclass
class Call:
    checker: Checker
    node: Node
    scope: Scope
    hint: Type | None
    op: Op
    args: dict[str, Node]

    def items(self) -> tuple[Expr, Type]:
        return self.checker.listed(self.args["list"], self.scope)


def call(checker: Checker, node: Node, scope: Scope, hint: Type | None) -> Expr:
    name, given = key(node.parts[0].text), [part for part in node.parts[1:] if part]
    if define := checker.names.defines.get(name):
        return checker.define(define, [checker.check(part, scope) for part in given], node, scope, hint)
    if table := checker.names.tables.get(name):
        if len(given) != 1:
            raise node.wrong(f"A table takes the key to look up: write '{table.name}(key)'.")
        return tables.look_up(checker, table, checker.check(given[0], scope), node, scope, hint)
    if name not in BUILT_INS:
        known = [
            *BUILT_INS,
            *checker.names.tables,
            *(name for name, define in checker.names.defines.items() if define.params),
        ]
        raise node.wrong(f"There is no function '{node.parts[0].text}'.{suggestion(name, known)}")
    args = _by_parameter(name, node, given)
    op = next(op for op in BUILT_INS[name] if args.keys() <= op.value.params.keys())
    if scope.static and op.value.reads is not Reads.NOTHING:
        raise changes_during_a_game(node)
    return _OWN_CHECKS.get(op, _by_signature)(Call(checker, node, scope, hint, op, args))


def _written(op: Op) -> list[str]:
    return [name for name, wanted in op.value.params.items() if wanted not in _SUPPLIED]


def _by_parameter(name: str, node: Node, given: list[Node]) -> dict[str, Node]:
    shortest, longest = BUILT_INS[name][0], BUILT_INS[name][-1]
    params = _written(longest)
    required = [param for param in _written(shortest) if param not in shortest.value.defaults]
    usage = f"Write {name}({', '.join(param if param in required else f'{param} = ...' for param in params)})."
    if len(given) > len(params):
        raise given[len(params)].wrong(f"This is one value too many. {usage}")
    args: dict[str, Node] = {}
    for in_order, part in zip(params, given, strict=False):
        param, value = (key(part.parts[0].text), part.parts[1]) if part.kind == "named" else (in_order, part)
        if param not in params or param in args:
            raise part.wrong(f"'{param} =' does not fit here. {usage} To compare two values, write '=='.")
        args[param] = value
    if missing := [param for param in required if param not in args]:
        raise node.wrong(f"'{name}' needs its {missing[0]}. {usage}")
    return args


def _by_signature(call: Call) -> Expr:
    args: list[Expr] = []
    for name, wanted in call.op.value.params.items():
        args.append(_argument(call, name, wanted, args[0].type.item if args else None))
    return apply(call.op, call.node, *args)


def _argument(call: Call, name: str, wanted: Type | Form, item: Type | None) -> Expr:
    checker, node = call.checker, call.args.get(name)
    if wanted is Form.PLAYER_COUNT:
        return stores.player_count(checker.names, call.node)
    if wanted is Form.ITEM_TYPE:
        return Constant(item, INNER)
    if wanted is Form.LINES:
        if node and key(node.text) not in LINES:
            raise node.wrong(f"Runs cannot go '{node.text}'.{suggestion(node.text, LINES)}")
        return Constant(LINES[key(node.text) if node else "straight"], INNER)
    if node is None:
        default = call.op.value.defaults[name]
        return NOTHING_THERE if default is None else Constant(default, NUMBER)
    if wanted is Form.ATTRIBUTE:
        if key(node.text) not in checker.names.attributes:
            raise node.wrong(f"Cards have no '{node.text}'.{suggestion(node.text, checker.names.attributes)}")
        return Constant(checker.names.attributes[key(node.text)].table, INNER)
    if isinstance(wanted, Form):
        return checker.check(node, call.scope)
    if wanted == ITEMS:
        return checker.listed(node, call.scope)[0]
    return checker.typed(node, call.scope, maybe(item) if wanted == ITEM and item else wanted)


def _size(call: Call) -> Expr:
    """Also of a zone, whose cards it does not read."""
    node = call.args["list"]
    value = call.checker.check(node, call.scope)
    if _means_the_cards_of_a_hand(call, value):
        sizes = call.checker.mapped(value, node, lambda place: apply(Op.ZONE_SIZE, node, place))
        count = apply(Op.SUM, call.node, sizes)
        return count if call.op is Op.SIZE else _is_nought(count, call.node)
    if value.type.item:
        return apply(call.op, call.node, value)
    if value.type.kind is not TypeKind.ZONE:
        hint = (
            f" To count its filled cells, write 'size(cells({node.text}))'." if value.type.kind is TypeKind.GRID else ""
        )
        raise node.wrong(f"'{node.text}' is {value.type}, which has no size.{hint}")
    if call.op is Op.SIZE:
        return call.checker.zone_size(value, call.node)
    if value.type.hidden and call.checker.counts_a_heap(value, call.node):
        return _is_nought(call.checker.zone_size(value, call.node, only_if_empty=True), call.node)
    filled: Expr = apply(Op.ZONE_FILLED, call.node, value)
    if isinstance(value, Apply) and value.op is Op.WHOLE_ZONE:  # one card that is told settles it
        filled = Logic(Joint.OR, (apply(Op.ZONE_FILLED, call.node, value.args[0]), filled), TRUTH)
    return apply(Op.NOT, call.node, filled)


def _is_nought(count: Expr, node: Node) -> Expr:
    return apply(Op.AT_MOST, node, count, Constant(0, NUMBER))


def _means_the_cards_of_a_hand(call: Call, value: Expr) -> bool:
    """A hand with places is a list of zones. Only `1..size(hand)` asks how many of those there are."""
    node, item = call.node, value.type.item
    is_a_hand = key(call.args["list"].text).rpartition(".")[2] == "hand"
    ends_a_range = node.snippet[: node.start].rstrip().endswith("..")
    has_places = item is not None and item.kind is TypeKind.ZONE
    return is_a_hand and has_places and not ends_a_range and call.checker.names.is_strict(node.snippet)


def _any(call: Call) -> Expr:
    """Of a list that is not of truths, whether there is an item."""
    items, type = call.items()
    if call.hint == DUTY and (duty := duties.about_zone(call.checker, items, call.op is Op.ANY, call.node)):
        return duty
    if fact := facts.some(call.checker, items, call.node, call.scope):
        return fact if call.op is Op.ANY else apply(Op.NOT, call.node, fact)
    if type == TRUTH:
        return apply(call.op, call.node, items)
    is_empty = apply(Op.EMPTY, call.node, items)
    return apply(Op.NOT, call.node, is_empty) if call.op is Op.ANY else is_empty


def _one_item(call: Call) -> Expr:
    """In place of a list that is not there, the empty one."""
    item = _by_signature(call)
    if call.op is Op.FIRST and isinstance(item, Apply) and call.checker.branching_rule(call.node, call.scope):
        call.checker.hidden_reads.pop(item.args[0], None)  # this is how a hand of one card is read
    if item.type.item is None:
        return item
    return apply(Op.OR_ELSE, call.node, item, Constant((), item.type), type=surely(item.type))


def _extreme(call: Call) -> Expr:
    """It keeps the name of its numbers, so that a rank is still shown as one."""
    numbers = call.checker.typed(call.args["list"], call.scope, list_of(NUMBER))
    item = numbers.type.item
    return apply(call.op, call.node, numbers, type=item if item and item.kind is TypeKind.NUMBER else NUMBER)


def _ranked(call: Call) -> Expr:
    """Each item has a number or a list of them; to make groups by, any value."""
    checker, node = call.checker, call.args.get("by") or call.args["list"]

    def rank(item: Expr) -> Expr:
        if "by" in call.args:
            value = checker.check(node, call.scope.looking_at(item), NUMBER)
        else:
            value = Constant(1, NUMBER) if call.op is Op.BEST_SPLIT else item
        if call.op.value.params["by"] is Form.KEYS:
            return weighed(checker.cards_of(value, node), node)
        if value.type.item and call.op is not Op.BEST_SPLIT:
            return weighed(checker.convert(value, NUMBERS, node), node)
        return checker.convert(value, NUMBER, node)

    def with_ranks(named: list[Expr]) -> Expr:
        (items,) = named
        into = [checker.typed(call.args["into"], call.scope, list_of(items.type))] if "into" in call.args else []
        return apply(call.op, call.node, items, *into, checker.mapped(items, call.node, rank))

    return checker.given([call.items()[0]], with_ranks)


def _replaced(call: Call) -> Expr:
    """The new item may be `nothing` where the others are not."""
    items, type = call.items()
    at, item = call.checker.typed(call.args["number"], call.scope, NUMBER), call.args["item"]
    value = call.checker.typed(item, call.scope, loosened(type))
    return apply(Op.REPLACED, call.node, items, at, value, type=list_of(common(type, value.type) or type))


def _flatten(call: Call) -> Expr:
    """Also of a list of zones."""
    (items, type), node = call.items(), call.args["list"]
    if type.kind is TypeKind.ZONE:
        items = call.checker.mapped(items, node, lambda zone: call.checker.cards_of(zone, node))
    elif type.item is None:
        raise node.wrong(f"'{node.text}' is {items.type}, but a list of lists is needed.")
    return apply(Op.FLATTEN, call.node, items)


def _place(call: Call) -> Expr:
    """Also of one cell."""
    node = call.args["cells"]
    cells = call.checker.check(node, call.scope)
    if cells.type == CELL:
        cells = packed(list_of(cells.type), node, cells)
    return apply(Op.PLACE_OF, call.node, call.checker.convert(cells, CELLS, node))


def _supposed(call: Call) -> Expr:
    value = call.checker.check(call.args["variable"], call.scope)
    among = call.checker.typed(call.args["list"], call.scope, list_of(value.type))
    call.checker.supposes = True
    return apply(call.op, call.node, value, among, type=value.type)


def _scorable(call: Call) -> Expr:
    value = call.checker.check(call.args["variable"], call.scope)
    return apply(Op.ZONE_SCORABLE if value.type.kind is TypeKind.ZONE else call.op, call.node, value)


def _values(call: Call) -> Expr:
    node, values = call.args["attribute"], call.checker.names.values
    types = {key(type.name): type for type in values}
    if key(node.text) not in types:
        raise node.wrong(f"'{node.text}' has no list of values.{suggestion(node.text, types)}")
    return Constant(values[types[key(node.text)]], list_of(types[key(node.text)]))


def _explain(call: Call) -> Expr:
    node, options = call.args["option"], call.checker.names.options
    name = key(node.text)
    if name not in options:
        raise node.wrong(f"There is no option '{node.text}'.{suggestion(node.text, options)}")
    value = Option(options[name].number, options[name].type)
    return packed(TEXT, node, packed(INNER, node, Constant(Type(TypeKind.OPTION, name), INNER), value))


# The built-ins that take more than their row can say, or are known before any game is played.
_OWN_CHECKS: dict[Op, Callable[[Call], Expr]] = {
    **dict.fromkeys((Op.SIZE, Op.EMPTY), _size),
    **dict.fromkeys((Op.ANY, Op.NONE), _any),
    **dict.fromkeys((Op.FIRST, Op.LAST, Op.ITEM_AT), _one_item),
    **dict.fromkeys((Op.MIN, Op.MAX), _extreme),
    **dict.fromkeys((Op.HIGHEST, Op.LOWEST, Op.SORTED, Op.GROUPS, Op.BEST_SPLIT), _ranked),
    Op.REPLACED: _replaced,
    Op.FLATTEN: _flatten,
    Op.PLACE_OF: _place,
    Op.SUPPOSED: _supposed,
    Op.SCORABLE: _scorable,
    Op.VALUES: _values,
    Op.EXPLAIN: _explain,
}
