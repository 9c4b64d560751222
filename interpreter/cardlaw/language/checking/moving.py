"""Checks the statements that move cards or look at them."""

from __future__ import annotations

from collections.abc import Callable

from cardlaw.language.checking import stores
from cardlaw.language.checking.applying import NOTHING_THERE, action, apply
from cardlaw.language.checking.checker import Checker
from cardlaw.language.checking.scope import Scope
from cardlaw.language.names import key
from cardlaw.language.operations import Action, Op
from cardlaw.language.syntax import Node
from cardlaw.language.tree import Apply, Expr, Let, Statement, number
from cardlaw.language.types import CARD, CARDS, EMPTY_LIST, GRID_ZONE, NUMBER, PLAYER, ZONE, TypeKind
from cardlaw.model.errors import suggestion

_NOT_ON_A_GRID = "Cards reach a grid by 'lay', and leave it by 'move all from'."


def move(checker: Checker, node: Node, scope: Scope) -> list[Statement]:
    what_node, origin, destination = node.parts
    end, source_node = origin.parts if origin else (None, None)
    source = _zone(checker, source_node, scope) if source_node else NOTHING_THERE
    what = checker.check(what_node, scope)
    is_count = what.type.kind is TypeKind.NUMBER and origin is not None
    if source.type == GRID_ZONE:
        raise node.wrong(_NOT_ON_A_GRID)
    if end and not is_count:
        raise end.wrong(
            "Only a number of cards is taken from the top or the bottom, as in 'move 1 from bottom of pile'."
        )

    def moved(target: Expr) -> list[Statement]:
        if target.type == GRID_ZONE:
            raise node.wrong(_NOT_ON_A_GRID)
        if _is_bottom(end):
            holding, count = apply(Op.HOLDING, node), checker.local(NUMBER)
            lifted = action(Action.LIFT_BOTTOM, node, count, source, holding)
            return [
                Let(count, checker.convert(what, NUMBER, node), node),
                *lifted,
                *_some(node, count, holding, target),
            ]
        if is_count:
            return _some(node, what, source, target)
        if what.type == CARD:
            return action(Action.MOVE_CARD, node, what, source, target)
        if what.type.kind is TypeKind.ZONE or what.type in (CARDS, EMPTY_LIST):
            return action(Action.MOVE_CARDS, node, checker.cards_of(what, what_node), source, target)
        raise what_node.wrong(
            f"'{what_node.text}' is {what.type}. Move a card, some cards, or a number of them 'from' a zone."
        )

    _check_place_in_pile(checker, destination)
    return _arriving(checker, destination, scope, moved)


def move_all(checker: Checker, node: Node, scope: Scope) -> list[Statement]:
    source_node, destination = node.parts
    source = _zone(checker, source_node, scope, is_read=True)
    return _arriving(checker, destination, scope, lambda target: action(Action.MOVE_ALL, node, source, target))


def look(checker: Checker, node: Node, scope: Scope) -> list[Statement]:
    who, what, source = node.parts
    count = checker.typed(what, scope, NUMBER) if source else NOTHING_THERE
    return action(
        Action.LOOK, node, checker.typed(who, scope, PLAYER), checker.typed(source or what, scope, ZONE), count
    )


def has_drawn(checker: Checker, node: Node, scope: Scope) -> list[Statement]:
    who, card = node.parts
    return action(Action.HAS_DRAWN, node, checker.typed(who, scope, PLAYER), checker.typed(card, scope, CARD))


def _zone(checker: Checker, node: Node, scope: Scope, *, is_read: bool = False) -> Expr:
    """Cards can be moved to or from a zone of which a position told only a part."""
    read = checker.zones_read_by_own[:]
    zone = checker.typed(node, scope, ZONE)
    if not is_read:
        checker.zones_read_by_own = read
    return zone.args[0] if isinstance(zone, Apply) and zone.op is Op.WHOLE_ZONE else zone


def _some(at: Node, count: Expr, source: Expr, target: Expr) -> list[Statement]:
    return action(Action.MOVE_SOME, at, count, source, target)


def _is_bottom(end: Node | None) -> bool:
    return end is not None and "bottom" in end.text


def _arriving(checker: Checker, node: Node, scope: Scope, moved: Callable[[Expr], list[Statement]]) -> list[Statement]:
    """`moved` takes the cards to the zone that it is given."""
    if node.kind == "new":
        return moved(_new_zone(checker, node.parts[0], scope))
    target = _zone(checker, node.parts[-1], scope)
    if node.kind == "into":
        pile = checker.local(target.type)
        return [Let(pile, target, node), *moved(pile), *action(Action.SHUFFLE, node, pile)]
    if _is_bottom(node.parts[0]):
        pile, holding = checker.local(target.type), apply(Op.HOLDING, node)
        return [Let(pile, target, node), *moved(holding), *action(Action.PUT_UNDER, node, holding, pile)]
    return moved(target)


def _new_zone(checker: Checker, node: Node, scope: Scope) -> Expr:
    name = node
    if node.kind == "dot":
        owner, name = node.parts
        scope = scope.looking_at(checker.typed(owner, scope, PLAYER))
    made = {each: store for each, store in checker.names.zones.items() if store.many}
    if (store := made.get(key(name.text))) is None:
        raise name.wrong(f"'{name.text}' is no zone with 'many: true'.{suggestion(name.text, made)}")
    checker.used.add(key(name.text))
    return apply(Op.NEW_ZONE, node, stores.address(store, name, scope), number(store.places), type=store.type)


def _check_place_in_pile(checker: Checker, destination: Node) -> None:
    """A card that is put on a shuffled pile is the next to be drawn, which is seldom what is meant."""
    if destination.kind != "onto" or destination.parts[0] or not checker.names.is_strict(destination.snippet):
        return
    target = destination.parts[-1]
    if (store := checker.names.zones.get(key(target.text))) and store.is_pile:
        name = target.text
        raise target.wrong(f"Say where they go: 'to top of {name}', 'to bottom of {name}', or shuffled 'into {name}'.")
