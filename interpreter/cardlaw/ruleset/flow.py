"""Compiles a ruleset's main steps and its scoring."""

from __future__ import annotations

from cardlaw.language import tree
from cardlaw.language.checking import statements, stores
from cardlaw.language.checking.applying import NOTHING_THERE, apply
from cardlaw.language.checking.scope import Scope
from cardlaw.language.influences import ORDER, POINTS
from cardlaw.language.operations import Action, Op
from cardlaw.language.runtime.flow import Block
from cardlaw.language.source import Snippet
from cardlaw.language.syntax import Node, whole
from cardlaw.language.tree import Choice, Do, Expr, If, Let, Local, Statement, number
from cardlaw.language.types import NUMBER, PLAYER, TRUTH, list_of, maybe
from cardlaw.ruleset.builder import Builder
from cardlaw.ruleset.declaration import FlowSpec
from cardlaw.ruleset.overlay import as_text
from cardlaw.ruleset.sure_moves import may_miss, needs
from cardlaw.ruleset.teams import is_pooled, teams_block

MAIN_STEPS = ("set-up", "take-up", "turn")
# These stand under `scoring`, but change no score.
BESIDE_THE_SCORES = ("prospects", "one-deal", "pending", "may-claim", "may-total", "needs-totals")


def declare_flow(builder: Builder) -> FlowSpec:
    checker, steps, top = builder.checker, builder.names.steps, whole(builder.top)
    player = checker.local(PLAYER)
    scope = Scope({"player": player})

    def step(name: str) -> list[Statement]:
        if name not in steps:
            return []
        inside = Scope(scope.context, within=(steps[name].body,), may_branch=True)
        return builder.branching(statements.block(checker, steps[name].body, inside))

    def scoring(name: str, default: str) -> Snippet:
        return builder.text(builder.document.get("scoring", {}).get(name), builder.top, default)

    def points(text: Snippet) -> Block:
        """Adding to 0 finds out a value or a count that a position left open."""
        value = builder.expression(text, scope, NUMBER)
        builder.tracer.depend([POINTS], builder.tracer.reads(value))
        total = apply(Op.PLUS, whole(text), number(0), value)
        return builder.compiled([player], apply(Op.BOUNDED, whole(text), total), text)

    if "turn" not in steps:
        builder.fault(builder.top, "A ruleset needs a 'turn' under 'steps', or must extend one that has it.")
    running = points(scoring("running", "score"))
    keeps_totals = "total" in checker.used
    setting_up = step("set-up")
    set_up = builder.routine([player], [], setting_up)
    ends = builder.expression(scoring("ends", "false"), Scope(), TRUTH)
    next_turn: list[Statement] = [
        If(ends, [Do(Action.END_GAME, (), top)], [], top),
        *_begin_turn(builder, player, top),
        *step("turn"),
    ]
    builder.tracer.block(setting_up, ORDER)
    builder.tracer.turn(next_turn, player)
    builder.may_miss_later |= may_miss(builder.names, next_turn) or needs(builder.names, [], setting_up).may_miss_later
    take_up = builder.routine([player], [], step("take-up")) if "take-up" in steps else set_up
    next_block = builder.routine([], [], next_turn)
    turn_cost = 20 + tree.body_cost(next_turn) + builder.compiler.charging.waived
    return FlowSpec(
        set_up=set_up,
        take_up=take_up,
        next_turn=next_block,
        turn_cost=turn_cost,
        ends=builder.compiled([], ends, scoring("ends", "false")),
        score=points(builder.top.saying("score")),
        running=running,
        prospects=builder.optional(builder.document.get("scoring", {}).get("prospects"), scope, [player], NUMBER),
        winners=builder.function(
            scoring("winners", "highest(players, by = score)"), Scope(), (), list_of(maybe(PLAYER))
        ),
        teams=teams_block(builder),
        is_pooled=is_pooled(builder),
        branches=False,
        keeps_totals=keeps_totals,
        is_one_deal=builder.optional(builder.document.get("scoring", {}).get("one-deal"), Scope(), [], TRUTH),
        is_pending=builder.optional(builder.document.get("scoring", {}).get("pending"), scope, [player], TRUTH),
        may_total=_test_of_a_claim(builder, "may-total"),
        may_claim=_test_of_a_claim(builder, "may-claim"),
        needs_totals=_test_of_a_claim(builder, "needs-totals"),
    )


def _test_of_a_claim(builder: Builder, name: str) -> Block | None:
    params = [builder.checker.local(type) for type in (PLAYER, NUMBER, NUMBER)]
    scope = Scope(dict(zip(("player", "claimed", "due"), params, strict=True)))
    return builder.optional(builder.document.get("scoring", {}).get(name), scope, params, TRUTH)


def _begin_turn(builder: Builder, player: Local, at: Node) -> list[Statement]:
    """A `next-player` is worked out once the turn before is over, since that turn may have changed who it is."""
    text = as_text(builder.document.get("next-player"))
    named: Expr = apply(Op.NEXT, at, type=PLAYER)
    if text is None:
        following: Expr = apply(Op.LEFT, at, player, number(1), stores.player_count(builder.names, at))
    else:
        usual = builder.expression(text, Scope({"player": apply(Op.TURN, at)}), PLAYER)
        named, following = Choice(apply(Op.EQUAL, at, named, NOTHING_THERE), usual, named, PLAYER), NOTHING_THERE
    return [Let(player, named, at), Do(Action.BEGIN_TURN, (player, following), at)]
