"""Checks an expression: resolves its names, and writes out the definitions that it uses."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from cardlaw.language import tree, types
from cardlaw.language.changes import Change
from cardlaw.language.checking import stores
from cardlaw.language.checking.applying import NOTHING_THERE, apply, fitted, packed, present
from cardlaw.language.checking.scope import Scope
from cardlaw.language.names import LITERALS, RESERVED, Definition, Names, key
from cardlaw.language.operations import Op
from cardlaw.language.runtime.flow import Request
from cardlaw.language.source import Snippet, Wrong
from cardlaw.language.syntax import Line, Node, parse, parse_block, parse_sentence
from cardlaw.language.tree import Apply, Bind, Clause, Constant, Expr, Gather, Local, Loop, Option
from cardlaw.language.types import (
    CARD,
    CARDS,
    CELL,
    GRID,
    GRID_ZONE,
    INNER,
    NUMBER,
    PLAYER,
    TEXT,
    TRUTH,
    Type,
    TypeKind,
)
from cardlaw.model import limits
from cardlaw.model.errors import Mistake, suggestion

# Checks one kind of node. It gets the type that its place calls for, as a hint.
NodeCheck = Callable[["Checker", Node, Scope, Type | None], Expr]


class TooLarge(Exception):
    """The ruleset is past a limit, so checking more of it would only take time."""

    def __init__(self, mistake: Mistake) -> None:
        self.mistake = mistake


class Checker:
    def __init__(self, names: Names, node_checks: dict[str, NodeCheck]) -> None:
        self.names = names
        self.node_checks = node_checks
        self.mistakes: list[Mistake] = []
        self.used: set[str] = set()
        self.requests: list[Request] = []
        self.changes: list[Change] = []
        self.blocks_entered: list[Snippet] = []  # outermost first
        self.hidden_reads: dict[Expr, Node] = {}
        self.supposes = False  # `supposed` is used
        self.reads_true_totals = False
        self._asked_by_own = 0  # how many of the definitions being expanded were named in a user's own text
        self.variables_read: set[str] = set()
        self.read_by_own: list[str] = []  # the variables that a user's text reads, also by way of definitions
        self.zones_read_by_own: list[str] = []
        self._asked_in_part = 0  # how many of the definitions being expanded are `missing-from` and named by a user
        self.parts = 0
        self.parts_tried = 0  # on definitions that nothing uses
        self._locals = 0
        self._parsed: dict[int, Node] = {}
        self._blocks: dict[int, tuple[list[Line], list[Mistake]]] = {}

    def local(self, type: Type) -> Local:
        self._locals += 1
        return Local(self._locals, type)

    def parsed(self, snippet: Snippet) -> Node:
        if id(snippet) not in self._parsed:
            self._parsed[id(snippet)] = parse(snippet)
        return self._parsed[id(snippet)]

    def parsed_block(self, snippet: Snippet) -> list[Line]:
        if id(snippet) not in self._blocks:
            found: list[Mistake] = []
            self._blocks[id(snippet)] = parse_block(snippet, found), found
        lines, found = self._blocks[id(snippet)]
        self.mistakes += found
        return lines

    def count(self, node: Node) -> None:
        self.parts += 1
        if self.parts > limits.COMPILED_PARTS:
            message = f"Written out in full, the rules pass {limits.COMPILED_PARTS:,} parts."
            raise TooLarge(node.snippet.mistake(message))

    def guarded(self, work: Callable[[], Expr]) -> Expr:
        """The result of `work`, or a stand-in once its mistake has been noted."""
        try:
            return work()
        except Wrong as wrong:
            self.mistakes.append(wrong.mistake)
            return NOTHING_THERE

    def check(self, node: Node, scope: Scope, hint: Type | None = None) -> Expr:
        """Only a `hint` of DUTY lets a condition rest on unseen cards."""
        self.count(node)
        if node.kind == "name":
            expr = self.name(node, scope, hint)
        else:
            expr = self.node_checks[node.kind](self, node, scope, hint)
        if expr.type.depth > limits.LIST_DEPTH:
            raise node.wrong(f"Lists can be nested {limits.LIST_DEPTH} deep at most.")
        return expr

    def typed(self, node: Node, scope: Scope, wanted: Type) -> Expr:
        return self.convert(self.check(node, scope, wanted), wanted, node)

    def convert(self, expr: Expr, wanted: Type, node: Node) -> Expr:
        if wanted == GRID and expr.type == GRID_ZONE:
            return apply(Op.THE_GRID, node)
        if wanted.item:
            expr = self.cards_of(expr, node)
        if types.common(expr.type, wanted) is None:
            raise node.wrong(f"'{node.text}' is {expr.type}, but {wanted} is needed here.")
        return fitted(expr, wanted, node)

    def cards_of(self, expr: Expr, node: Node) -> Expr:
        """The cards of a zone; any other value as it is."""
        if expr.type.kind is not TypeKind.ZONE:
            return expr
        cards = apply(Op.ZONE_CARDS, node, expr)
        if expr.type.hidden:
            self.hidden_reads[cards] = node
        return cards

    def branching_rule(self, node: Node, scope: Scope) -> str | None:
        """The rule to cite for a hidden fact, if flow may branch on it here."""
        return scope.rule if scope.may_branch and self.names.is_strict(node.snippet) else None

    def listed(self, node: Node, scope: Scope, hint: Type | None = None) -> tuple[Expr, Type]:
        """A list, and the type of its items."""
        items = self.cards_of(self.check(node, scope, hint), node)
        if items.type.item is None:
            raise node.wrong(f"'{node.text}' is {items.type}, but a list or a zone is needed here.")
        return present(items, node), items.type.item

    def mapped(self, items: Expr, node: Node, value_of: Callable[[Local], Expr]) -> Expr:
        """The list of what each item gives."""
        assert items.type.item
        item = self.local(items.type.item)
        value = value_of(item)
        return Loop(Gather.LIST, (Clause(item, present(items, node)),), value, types.list_of(value.type), node)

    def sentence(self, snippet: Snippet, scope: Scope, start: int = 0, end: int | None = None) -> Expr:
        pieces = parse_sentence(snippet, start, end)
        at = Node("token", (), snippet, start, len(snippet) if end is None else end)

        def part(piece: str | Node) -> Expr:
            if isinstance(piece, str):
                return Constant(str(piece), TEXT)
            if end is None and key(piece.text) == "inherited":  # what a whole sentence replaces is a sentence too
                earlier = self.inherited(piece)
                return self._shown(piece, self.sentence(earlier, self.within(earlier, piece, scope)))
            return self.shown(piece, scope)

        parts = [*map(part, pieces)]
        text = packed(TEXT, at, *parts)
        return (
            apply(Op.TEXT_OF, at, text) if any(part.type.is_compound and part.type != TEXT for part in parts) else text
        )

    def shown(self, node: Node, scope: Scope) -> Expr:
        return self._shown(node, self.check(node, scope))

    def _shown(self, node: Node, value: Expr) -> Expr:
        """A piece of a text. Its type is a list if the value is compound, and so has to be measured."""
        value = self.cards_of(value, node)
        if value.type == GRID:
            raise node.wrong("A whole grid cannot be put into a sentence.")
        return packed(types.ITEMS if value.type.is_compound else INNER, node, Constant(value.type, INNER), value)

    def name(self, node: Node, scope: Scope, hint: Type | None) -> Expr:
        name = key(node.text)
        wanted = (hint.item or hint) if hint else types.NOTHING
        if name not in scope.locals and name not in scope.context and (word := self.word(name, wanted)):
            return word
        if found := self.lookup(name, node, scope, hint):
            return found
        words = [word for type in self.names.values if (word := self.word(name, type))]
        if len(words) > 1 and not any(word.type == wanted for word in words):
            owners = " and of ".join(word.type.name for word in words)
            raise node.wrong(f"'{node.text}' is a value of {owners}. Compare it with one of those to say which.")
        if words:
            return words[0]
        if wanted.kind is TypeKind.WORD:
            values = map(str, self.names.values[wanted])
            raise node.wrong(f"{wanted.name} has no value '{node.text}'.{suggestion(name, values)}")
        if name in self.names.attributes:
            raise node.wrong(f"Say whose {name} is meant, as in 'card.{name}'.")
        if name == "player":
            raise node.wrong("Nobody is moving here, so there is no 'player'. In a definition, write 'it' instead.")
        known = self.known(scope)
        if "-" in name and all(part in known for part in name.split("-")):
            raise node.wrong(f"'{node.text}' is read as one name. To subtract, put spaces round the '-'.")
        raise node.wrong(f"'{node.text}' is not defined here.{suggestion(name, known)}")

    def word(self, name: str, type: Type) -> Constant | None:
        values = self.names.values.get(type, ()) if type.kind is TypeKind.WORD else ()
        return next((Constant(value, types.surely(type)) for value in values if key(str(value)) == name), None)

    def known(self, scope: Scope) -> set[str]:
        names = self.names
        tables = (names.options, names.zones, names.variables, names.attributes, names.groups, names.defines)
        words = {value for values in names.values.values() for value in values if isinstance(value, str)}
        return words.union(*tables, names.cards, scope.locals, scope.context, RESERVED, LITERALS) - {"inherited"}

    def lookup(self, name: str, node: Node, scope: Scope, hint: Type | None) -> Expr | None:
        names = self.names
        if name in scope.locals:
            return scope.locals[name]
        if name == "it" and self.names.is_strict(node.snippet):
            return self.it(node, scope)
        for item in reversed(scope.items):
            if found := item if name == "it" else self.property(item, name, node):
                return found
        if name in scope.context:
            return scope.context[name]
        if name in LITERALS:
            return NOTHING_THERE if LITERALS[name] is None else Constant(LITERALS[name], TRUTH)
        if name == "inherited":
            return self.expand(self.inherited(node), node, scope, hint)
        if name in names.defines:
            return self.define(names.defines[name], [], node, scope, hint)
        if name in names.options:
            return self.option(name, node, scope)
        if name in names.groups:
            return Constant(names.groups[name], CARDS)
        if name in names.cards:
            return Constant(names.cards[name], CARD)
        return self.state(name, node, scope)

    def it(self, node: Node, scope: Scope) -> Expr | None:
        """The item that is being looked at; in a definition that is used on its own, the player."""
        own = scope.items[scope.handed_down :]
        if len(own) > 1 and own[-1].type in [item.type for item in own[:-1]]:
            raise node.wrong(
                "'it' could be the item of either 'where'. Name the outer one, as in '[a for a in hand if ...]'."
            )
        return scope.items[-1] if scope.items else scope.context.get("player")

    def option(self, name: str, node: Node, scope: Scope) -> Expr:
        number, type, formula = self.names.options[name]
        self.used.add(name)
        if formula is None:
            return Option(number, type)
        default = self.convert(self.expand(formula, node, Scope(within=scope.within), NUMBER), NUMBER, node)
        return apply(Op.OR_ELSE, node, Option(number, types.maybe(type)), default, type=NUMBER)

    def state(self, name: str, node: Node, scope: Scope) -> Expr | None:
        found = stores.read(self.names, name, node, scope)
        if found and scope.static and name != "players":
            raise changes_during_a_game(node)
        if found:
            self.used.add(name)
            self.variables_read |= {name} & self.names.variables.keys()
            if name in self.names.variables and (self._asked_by_own or self.names.is_own(node.snippet)):
                self.read_by_own.append(name)
            if name in self.names.zones and (self._asked_by_own or self.names.is_own(node.snippet)):
                self.zones_read_by_own.append(name)
        if (
            name == "total"
            and isinstance(found, Apply)
            and (self._asked_by_own or self.names.is_own_logic(node.snippet))
        ):
            self.reads_true_totals = True
            return apply(Op.PLUS, node, apply(Op.EARLIER_TOTAL, node, found.args[0]), found)
        is_partial = found and found.type.kind is TypeKind.ZONE and name in self.names.rests
        if found and is_partial and (self._asked_in_part or self.names.is_by_a_user(node.snippet)):
            return apply(Op.WHOLE_ZONE, node, found, Constant(self.names.rests[name], found.type), type=found.type)
        return found

    def zone_size(self, zone: Expr, node: Node, *, only_if_empty: bool = False) -> Expr:
        if isinstance(zone, Constant) and zone.value in self.names.heaps:
            return apply(Op.TRUE_SIZE if self.counts_a_heap(zone, node) else Op.ZONE_SIZE, node, zone)
        until = None if only_if_empty else node.start  # as in `empty(hand) and not uncounted`
        return apply(Op.TRUE_SIZE if self.names.wants_true_sizes(node.snippet, until) else Op.ZONE_SIZE, node, zone)

    def counts_a_heap(self, zone: Expr, node: Node) -> bool:
        """Whether a user's condition goes by a pile or the discards. Their steps move the cards that are there."""
        is_a_heap = isinstance(zone, Constant) and zone.value in self.names.heaps
        return is_a_heap and self.names.is_own_logic(node.snippet) and not self.blocks_entered

    def property(self, item: Expr, name: str, node: Node) -> Expr | None:
        if name == "size" and item.type.item:
            return apply(Op.SIZE, node, item)
        if name == "size" and item.type.kind is TypeKind.ZONE:
            return self.zone_size(item, node)
        if (attribute := self.names.attributes.get(name)) and item.type in (CARD, CELL):
            card = item if item.type == CARD else apply(Op.FACE, node, item, type=replace(item.type, kind=CARD.kind))
            may_lack = attribute.type.kind is TypeKind.WORD
            type = types.maybe(attribute.type) if may_lack else attribute.type
            return apply(Op.LOOK_UP, node, Constant(attribute.table, INNER), card, type=type)
        return None

    def member(self, owner: Expr, field: Node, scope: Scope, hint: Type | None) -> Expr:
        """`owner.field`. On a list, the field of each item."""
        name = key(field.text)
        if found := self.property(owner, name, field):
            return found
        owner = self.cards_of(owner, field)
        if owner.type.item:
            return self.mapped(owner, field, lambda item: self.member(item, field, scope, None))
        declared = {**self.names.zones, **self.names.variables} if owner.type == PLAYER else {}
        owned = [name for name, store in declared.items() if store.owned]
        if name in owned and (found := self.state(name, field, scope.looking_at(owner))):
            return found
        if name in self.names.defines:
            return self.asked_of(owner, self.names.defines[name], field, scope, hint)
        known = [*owned, *self.names.defines, *(self.names.attributes if owner.type in (CARD, CELL) else ())]
        if self.mistakes and owner.type == NOTHING_THERE.type:  # it stands in for what was wrong already
            return NOTHING_THERE
        has = sorted(self.names.attributes if owner.type in (CARD, CELL) else owned)
        advice = suggestion(name, known) or (f" It has: {', '.join(has)}." if has else "")
        raise field.wrong(f"{str(owner.type).capitalize()} has no '{field.text}'.{advice}")

    def asked_of(self, owner: Expr, define: Definition, field: Node, scope: Scope, hint: Type | None) -> Expr:
        """`owner.definition`"""
        item = self.local(owner.type)
        body = self.define(define, [], field, scope.looking_at(item), hint)
        player = scope.context.get("player")
        if self.names.is_strict(define.body) and owner.type == PLAYER and owner is not player:
            mentioned = {*tree.walk(body)}
            if item not in mentioned and player in mentioned:
                raise field.wrong(
                    f"'{field.text}' speaks of 'player', who is whoever is moving, so it is the same for everyone. "
                    "In its definition, write 'it' for the one that it is asked of."
                )
        return Bind(item, owner, body)

    def given(self, args: list[Expr], body: Callable[[list[Expr]], Expr]) -> Expr:
        """`body` of the arguments, with each worked out only once."""
        names = [arg if tree.cost(arg) <= 1 else self.local(arg.type) for arg in args]
        result = body(names)
        for name, arg in zip(names, args, strict=True):
            if isinstance(name, Local) and name is not arg:
                result = Bind(name, arg, result)
        return result

    def define(self, define: Definition, args: list[Expr], node: Node, scope: Scope, hint: Type | None) -> Expr:
        is_in_part = key(define.name) in self.names.rests and self.names.is_by_a_user(node.snippet)
        self._asked_in_part += is_in_part
        try:
            return self.given(
                args, lambda named: self.expand(define.body, node, self.enter(define, named, node, scope), hint)
            )
        finally:
            self._asked_in_part -= is_in_part

    def enter(self, definition: Definition, args: list[Expr], node: Node, scope: Scope) -> Scope:
        """The scope inside a definition or a step."""
        if len(args) != len(definition.params):
            form = f"{definition.name}({', '.join(definition.params)})" if definition.params else definition.name
            raise node.wrong(f"'{definition.name}' takes {len(definition.params)} in brackets: write '{form}'.")
        self.used.add(key(definition.name))
        inside = replace(scope, locals=dict(zip(definition.params, args, strict=True)), in_loop=False)
        if definition.takes_blanks:
            return replace(inside, context={**scope.context, **inside.locals}, locals={}, items=(), handed_down=0)
        is_strict = self.names.is_strict(definition.body)
        if scope.subject and (definition.is_of_player or not is_strict):
            inside = replace(inside, context={**scope.context, "player": scope.subject})
        if is_strict and scope.items:
            # It sees the item that it is asked about, and whose zones are meant, and no more of where it is used.
            items = [item for item in scope.items[:-1] if item is scope.subject]
            inside = replace(inside, items=(*items, scope.items[-1]))
        return replace(inside, handed_down=len(inside.items))

    def within(self, body: Snippet, node: Node, scope: Scope) -> Scope:
        if any(body is outer for outer in scope.within):
            raise node.wrong(f"'{node.text}' is defined by way of itself. Use 'inherited' for its earlier meaning.")
        if len(scope.within) >= limits.NESTING:
            raise node.wrong(f"Definitions are nested too deeply: the limit is {limits.NESTING} levels.")
        return replace(scope, within=(*scope.within, body))

    def expand(self, body: Snippet, node: Node, scope: Scope, hint: Type | None) -> Expr:
        is_own = self.names.is_own_logic(node.snippet) and body is not node.snippet.replaced
        self._asked_by_own += is_own
        try:
            return self.check(self.parsed(body), self.within(body, node, scope), hint)
        finally:
            self._asked_by_own -= is_own

    def inherited(self, node: Node) -> Snippet:
        if node.snippet.replaced is None:
            raise node.wrong("'inherited' means the text that this replaces, and it replaces none.")
        return node.snippet.replaced


def changes_during_a_game(node: Node) -> Wrong:
    return node.wrong(f"'{node.text}' changes during a game, so it cannot be used here. Options can.")
