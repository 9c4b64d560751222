"""Compiles each move together with the rules that bear on it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace

from cardlaw.language.checking import statements
from cardlaw.language.checking.applying import NOTHING_THERE, action, packed
from cardlaw.language.checking.scope import Scope
from cardlaw.language.influences import TURNS, sequel
from cardlaw.language.names import key
from cardlaw.language.operations import Action, Op
from cardlaw.language.runtime.flow import DO_NOTHING, Block
from cardlaw.language.source import Snippet, Wrong
from cardlaw.language.syntax import Node, parse, whole
from cardlaw.language.tree import (
    Apply,
    Attempt,
    Constant,
    Do,
    Expr,
    For,
    If,
    Joint,
    Let,
    Local,
    Logic,
    Require,
    Statement,
    waits,
)
from cardlaw.language.types import (
    CARDS,
    CELLS,
    DUTY,
    NOTHING,
    NUMBER,
    PLAYER,
    TRUTH,
    list_of,
)
from cardlaw.model.errors import suggestion
from cardlaw.ruleset.blanks import Choosing, choosing
from cardlaw.ruleset.builder import Builder
from cardlaw.ruleset.declaration import POINTS_CLAIM, Blank, Charge, Check, Move, Pick, PointsRules, Remark, ZoneSpec
from cardlaw.ruleset.failed_part import failed_part
from cardlaw.ruleset.penalties import charge
from cardlaw.ruleset.sections import by_language, entries, one_or_more
from cardlaw.ruleset.sifter import Sifter
from cardlaw.ruleset.spellings import meanings, reached
from cardlaw.ruleset.yaml_reader import Yaml, plain

_CLAIMED = "the points claimed"  # no move can have this name
_TAKING = (Action.MOVE_CARD, Action.MOVE_CARDS, Action.LAY)
_FALSE = Constant(False, TRUTH)


def declare_moves(builder: Builder) -> None:
    """The names and tags by which steps ask for moves."""
    tagged: dict[str, list[str]] = {}
    for name, spec in builder.section("moves"):
        for label in (name, *one_or_more(spec.get("tags"))):
            tagged.setdefault(key(label), []).append(key(name))
        if "implied" in spec:
            builder.names.implied.add(key(name))
            if spec.get("choose") or "by" in spec:
                builder.fault(spec["implied"], "Only a player's move with no blanks can be left out of a log.")
    for _, spec in builder.section("moves"):
        if (same := spec.get("same-as")) and key(same) not in tagged:
            builder.fault(same, f"There is no move '{same}'.{suggestion(same, tagged)}")
    builder.names.moves = {label: tuple(moves) for label, moves in tagged.items()}


class MoveBuilder:
    def __init__(self, builder: Builder, zones: Mapping[str, ZoneSpec]) -> None:
        self.builder = builder
        self.sifter = Sifter(builder, zones)
        self.checks: list[Check] = []
        self.contexts: list[Mapping[str, Expr]] = []  # what definitions see in each move
        self.rules = [
            (name, part, self._moves(part, "move"), self._moves(part, "after"))
            for name, spec in builder.section("rules")
            for part in (spec, *spec.get("checks", {}).values())
        ]

    def _moves(self, spec: Yaml, section: str) -> set[str]:
        known = {POINTS_CLAIM: (_CLAIMED,), **self.builder.names.moves}
        for name in one_or_more(spec.get(section)):
            if key(name) not in known:
                self.builder.fault(name, f"There is no move or tag '{name}'.{suggestion(name, known)}")
        named = one_or_more(spec.get(section))
        twins = {twin for name in named for twin in reached(self.builder.document, name, spec)}
        return twins | {move for name in named for move in known.get(key(name), ())}

    def move(self, name: Snippet, spec: Yaml, *, claim: bool = False) -> Move:
        builder, checker = self.builder, self.builder.checker
        params = [checker.local(PLAYER)]
        scope = Scope({"player": params[0]}, rule=key(name) if key(name) in builder.names.rules else "turn-order")
        mover = scope
        choices: list[Choosing] = []
        for blank_name, source in entries(spec.get("choose")):
            choices.append(choosing(builder, blank_name, source, scope, params))
            params.append(choices[-1].value)
            scope = replace(scope, context={**scope.context, key(blank_name): params[-1]})
        scope, held = meanings(builder, spec, scope)
        self.contexts.append(scope.context)

        effect = statements.block(checker, spec["do"], replace(scope, may_branch=True)) if "do" in spec else []
        if claim and any(map(waits, effect)):
            builder.fault(spec["do"], "A claim cannot ask for a move.")
        when_chosen = statements.block(checker, spec["when-chosen"], scope) if "when-chosen" in spec else []
        if any(map(waits, when_chosen)):
            builder.fault(spec["when-chosen"], "No move can be asked for while another is being chosen.")
        listed = plain(spec.get("listed", True))
        under = self._under(spec)
        cited = under or "claim"
        tests = self._choice_checks(choices, cited if claim else None)
        own = self.requirement(cited, spec, replace(scope, may_branch=True), params) if claim else []
        if not claim:
            kept = {meant: each.local for meant, each in held.items()}
            afterwards = replace(scope, context={**scope.context, **kept})
            own, reactions = self._rules_on(key(name), scope, params, afterwards)
            if reactions:
                effect = [*(each.statement for each in held.values()), *effect, *reactions]
        if tests:
            own = [replace(each, may_fail=True) if isinstance(each, Attempt) else each for each in own]
        done = _confirming([each for each in choices if not _is_moved_at_once(each, effect)]) + effect
        builder.tracer.block(
            tests + own + done + _confirming(choices) + when_chosen, TURNS if claim else sequel(key(name))
        )
        entering = [] if claim else builder.entering(name)
        blanks = [each.blank for each in choices]
        return Move(
            key(name),
            tuple(blanks),
            self._phrases(name, spec, blanks),
            tuple(map(key, one_or_more(spec.get("tags")))),
            "by" in spec,
            listed is not False,
            builder.checks(params[:1], params[1:], builder.branching(tests + own)),
            builder.routine(params[:1], params[1:], builder.branching(entering + done)),
            builder.routine(params[:1], params[1:], _confirming(choices) + when_chosen),
            builder.wording(spec.get("working"), scope, params),
            builder.optional(spec.get("lights"), scope, params, CELLS),
            builder.optional(spec.get("implied"), scope, params, TRUTH),
            () if claim else self._notes(name, scope, params),
            under=under,
            ways=self._ways(spec, blanks),
            has_some_ways="ways" in spec and [blank.pick for blank in blanks] == [Pick.NUMBER],
            listed_when=None
            if isinstance(listed, bool)
            else builder.optional(spec["listed"], mover, params[:1], TRUTH),
            sifting=None if claim else self.sifter.sifting(key(name), params, choices, spec, tests, own, done),
            sensible=builder.optional(spec.get("sensible"), scope, params, TRUTH),
            is_a_draw=bool(plain(spec.get("is-a-draw", False))),
            take_up=self._take_up(spec, params[0]),
            charges={} if claim else self._charges(key(name), scope, params),
        )

    def _under(self, spec: Yaml) -> str | None:
        rule, known = spec.get("under"), self.builder.names.rules
        if rule and key(rule) not in known:
            self.builder.fault(rule, f"There is no rule '{rule}'.{suggestion(rule, known)}")
        return key(rule) if rule else None

    def _ways(self, spec: Yaml, blanks: list[Blank]) -> Block | None:
        if len(blanks) != 1:
            if "ways" in spec:
                self.builder.fault(spec["ways"], "'ways' is for a move with one blank.")
            return None
        player = self.builder.checker.local(PLAYER)
        return self.builder.optional(spec.get("ways"), Scope({"player": player}), [player], list_of(blanks[0].type))

    def _take_up(self, spec: Yaml, player: Local) -> Block | None:
        if "take-up" not in spec:
            return None
        body = statements.block(self.builder.checker, spec["take-up"], Scope({"player": player}))
        if any(map(waits, body)):
            self.builder.fault(spec["take-up"], "A move's 'take-up' cannot ask for a move.")
        return self.builder.routine([player], [], body)

    def _charges(self, move: str, scope: Scope, params: list[Local]) -> dict[str, Charge]:
        checked = {key(rule) for rule, _, before, _ in self.rules if move in before}
        labels = self.builder.names.moves
        kinds = {key(f"is-{label}"): Constant(move in moves, TRUTH) for label, moves in labels.items()}
        own = {name: value for name, value in kinds.items() if name not in self.builder.taken}
        scope = replace(scope, context={**own, **scope.context})
        return {
            key(rule): charge(self.builder, spec["penalty"], scope, params)
            for rule, spec, _, _ in self.rules
            if "penalty" in spec
            and (move in self._moves(spec["penalty"], "move") if "move" in spec["penalty"] else key(rule) in checked)
        }

    def _rules_on(
        self, move: str, scope: Scope, params: list[Local], afterwards: Scope | None = None
    ) -> tuple[list[Statement], list[Statement]]:
        """The checks before a move, and what follows it."""
        tests: list[Statement] = []
        reactions: list[Statement] = []
        for rule, spec, before, after in self.rules:
            inside = replace(scope, rule=key(rule), may_branch=True)
            if move in before:
                tests += self.requirement(key(rule), spec, inside, params)
            if move in after and "do" in spec:
                reactions += self._reaction(spec, replace(inside, context=(afterwards or scope).context))
        return tests, reactions

    def _notes(self, move: Snippet, scope: Scope, params: list[Local]) -> tuple[Remark, ...]:
        builder = self.builder
        return tuple(
            Remark(
                builder.function(builder.text(note.get("when"), move, "true"), scope, params, TRUTH),
                builder.wording(note.get("text") or move, scope, params),
            )
            for _, spec, _, after in self.rules
            if key(move) in after and (note := spec.get("note"))
        )

    def _choice_checks(self, choices: list[Choosing], rule: str | None) -> list[Statement]:
        tests: list[Statement] = []
        for index, each in enumerate(choices):
            if each.test and each.at:
                number = len(self.checks)
                self.checks.append(Check(rule or each.rule, {}, each.variables, index))
                tests.append(Attempt(number, [Require(number, NOTHING_THERE, each.test, each.at)], each.at, index > 0))
        return tests

    def points_rules(self) -> PointsRules | None:
        """Rules see a `scores` claim as they would a move of that name."""
        builder = self.builder
        seeing = [(spec, before) for _, spec, before, after in self.rules if _CLAIMED in before | after]
        if not seeing:
            return None
        params = [builder.checker.local(type) for type in (PLAYER, NUMBER, NUMBER)]
        scope = Scope(dict(zip(("player", "claimed", "due"), params, strict=True)))
        tests, reactions = self._rules_on(_CLAIMED, scope, params)
        if any(map(waits, reactions)):
            builder.fault(next(spec["do"] for spec, _ in seeing if "do" in spec), "A claim cannot ask for a move.")
        whens = [builder.text(spec.get("when"), builder.top, "true") for spec, before in seeing if _CLAIMED in before]
        judges = Logic(Joint.OR, (*(builder.expression(each, scope, TRUTH) for each in whens), _FALSE), TRUTH)
        check = builder.checks(params[:1], params[1:], builder.branching(tests))
        effect = builder.routine(params[:1], params[1:], builder.branching(reactions))
        move = Move(POINTS_CLAIM, (), {}, (), False, False, check, effect, DO_NOTHING, {}, None, None)
        move = replace(move, charges=self._charges(_CLAIMED, scope, params))
        return PointsRules(move, builder.compiled(params, judges, builder.top))

    def _phrases(self, name: Snippet, spec: Yaml, blanks: list[Blank]) -> dict[str, tuple[Snippet, ...]]:
        wanted = [blank.name for blank in blanks]
        phrases = by_language(spec.get("say")) or {
            "en": (name.saying(" ".join([name, *(f"{{{each}}}" for each in wanted)])),)
        }
        for phrase in (phrase for texts in phrases.values() for phrase in texts):
            given = list(re.finditer(r"\{\s*([^{}]*?)\s*\}", phrase))
            unknown = [match for match in given if key(match[1]) not in wanted]
            for match in unknown:
                message = f"'{match[1]}' is not under this move's 'choose'.{suggestion(match[1], wanted)}"
                self.builder.checker.mistakes.append(phrase.mistake(message, match.start(1)))
            if not unknown and sorted(key(match[1]) for match in given) != sorted(wanted):
                self.builder.fault(phrase, f"This phrase must hold each of these once: {{{'}, {'.join(wanted)}}}.")
            elif not given and not re.search(r"\w", re.sub(r"\[.*?\]", "", phrase)):
                self.builder.fault(phrase, "A phrase needs at least one word that cannot be left out.")
        return phrases

    def _loop(self, spec: Yaml, scope: Scope) -> tuple[Scope, Local, Expr | None]:
        """The scope inside a rule's `for`, its item and its list."""
        checker = self.builder.checker
        if "for" not in spec:
            return scope, checker.local(NOTHING), None
        node = parse(spec["for"], "loop")
        items, type = checker.listed(node.parts[1], scope)
        item = checker.local(type)
        return scope.bind(node.parts[0].text, item), item, items

    def _within(
        self, spec: Yaml, scope: Scope, item: Local, items: Expr | None, body: list[Statement], at: Node
    ) -> list[Statement]:
        if "when" in spec:
            body = [If(self.builder.expression(spec["when"], scope, TRUTH), body, [], at)]
        return body if items is None else [For(item, items, body, at)]

    def _reaction(self, spec: Yaml, scope: Scope) -> list[Statement]:
        try:
            scope, item, items = self._loop(spec, scope)
        except Wrong as wrong:
            self.builder.checker.mistakes.append(wrong.mistake)
            return []
        body = statements.block(self.builder.checker, spec["do"], scope)
        return self._within(spec, scope, item, items, body, whole(spec["do"]))

    def requirement(self, rule: str, spec: Yaml, scope: Scope, params: list[Local]) -> list[Statement]:
        """Statements that find whatever is wrong or owed under one `require`."""
        if "require" not in spec:
            return []
        self.builder.checker.variables_read = read = set[str]()
        own_reads = self._own_reads()
        try:
            scope, item, items = self._loop(spec, scope)
        except Wrong as wrong:
            self.builder.checker.mistakes.append(wrong.mistake)
            return []
        number, at = len(self.checks), whole(spec["require"])
        test = self.builder.expression(spec["require"], scope, DUTY)
        required = Require(number, NOTHING_THERE if items is None else item, test, at)
        body = self._within(spec, scope, item, items, [required], at)
        variables, scope = frozenset(read), replace(scope, may_branch=False)
        is_written = any(self.builder.names.is_own(spec[part]) for part in ("require", "when") if part in spec)
        is_own = is_written or self._own_reads() > own_reads
        message = self.builder.wording(spec.get("else"), scope, [*params, item])
        message = message or failed_part(self.builder, spec["require"], scope, [*params, item])
        self.checks.append(Check(rule, message, variables, is_own=is_own))
        return [Attempt(number, body, at)]

    def _own_reads(self) -> int:
        return len(self.builder.checker.read_by_own) + len(self.builder.checker.zones_read_by_own)

    def layout_check(self) -> Block:
        tests = [
            statement
            for name, spec in self.builder.section("rules")
            for statement in self.requirement(key(name), spec.get("layout", {}), Scope(), [])
        ]
        return self.builder.checks([], [], tests)


def _confirming(choices: list[Choosing]) -> list[Statement]:
    return [
        statement
        for each in choices
        if each.zone and each.at
        for statement in action(
            Action.CONFIRM,
            each.at,
            each.value if each.value.type.item else packed(CARDS, each.at, each.value),
            each.zone,
        )
    ]


def _is_moved_at_once(choice: Choosing, effect: list[Statement]) -> bool:
    """Whether the move surely takes these cards from a zone that it names, which finds out any that is not there."""
    for statement in effect:
        if isinstance(statement, Do) and statement.action in _TAKING:
            cards = statement.args[0]
            if cards is choice.value or (
                isinstance(cards, Apply) and cards.op is Op.LIST and choice.value in cards.args
            ):
                return statement.args[1] is not NOTHING_THERE
        elif isinstance(statement, If):
            return _is_moved_at_once(choice, statement.then) and _is_moved_at_once(choice, statement.otherwise)
        elif not isinstance(statement, Do | Let):
            break
    return False
