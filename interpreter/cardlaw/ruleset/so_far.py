"""Works a user's variable out from how often, by the base's `so-far`, the step or move that changes it has run."""

from __future__ import annotations

import re
from typing import NamedTuple

from cardlaw.language.changes import Change
from cardlaw.language.checking.scope import Scope
from cardlaw.language.names import key
from cardlaw.language.runtime.flow import Block
from cardlaw.language.source import Snippet
from cardlaw.language.types import PLAYER
from cardlaw.ruleset.builder import Builder
from cardlaw.ruleset.declaration import VariableSpec
from cardlaw.ruleset.mentions import literal, named_parts, names_behind, texts_in
from cardlaw.ruleset.sections import one_or_more
from cardlaw.ruleset.statement_lines import Line, lines_of
from cardlaw.ruleset.yaml_reader import Yaml

_DEAL_ENDS = ("score-deal", "end-deal")
_BETWEEN_DEALS = "is-between-deals"
_FOR_EVERYONE = re.compile(r"(for [\w-]+ in players:\s*)?")


class _Counted(NamedTuple):
    times: Snippet  # in this deal; for a move, by one player
    is_a_move: bool
    texts: list[Snippet]
    every_time: list[Snippet]  # those of them that run whenever it does


def as_shown(builder: Builder, variable: VariableSpec, spec: Yaml, in_play: list[Change]) -> Block | None:
    """Before the first such run it is as at the deal, and after one it is what each run makes it."""
    start, between = literal(spec.get("start")), _between_deals(builder)
    resets = [each for each in in_play if any(_is_among(text, between) for text in each.texts)]
    changes = [each for each in in_play if not any(each is reset for reset in resets)]
    counted = _counted_in(builder, changes)
    if start is None or counted is None or any(each.adds or _written(each) != start for each in resets):
        return _before_a_deal(builder, variable, spec, in_play)
    name, is_owned = changes[0].variable, variable.store.owned
    lines = [line for text in {*(each.texts[-1] for each in changes)} for line in lines_of(text) if line.sets == name]
    is_the_movers = is_owned and counted.is_a_move and all(_is_of_the_mover(line, name) for line in lines)
    is_of_all = counted.is_a_move and not is_the_movers
    times = f"sum([{counted.times} for player in players])" if is_of_all else f"({counted.times})"
    is_reset = any(_always_resets(each, between) for each in resets)
    later = name
    if len(lines) == 1 and (is_the_movers or not is_owned) and _is_sure(changes[0], lines[0], counted):
        if not changes[0].adds:
            later = _written(changes[0])
        elif is_reset:
            later = f"{start} + {times} * {_written(changes[0])}"
    text = counted.times.saying(f"if {times} == 0 then {start if is_reset else name} else {later}")
    player = builder.checker.local(PLAYER)
    return builder.function(text, Scope({"player": player}), [player], variable.store.type)


def _before_a_deal(builder: Builder, variable: VariableSpec, spec: Yaml, in_play: list[Change]) -> Block | None:
    """One that lasts a deal is at its start in a position between two."""
    start = literal(spec.get("start"))
    if start is None or spec.get("lasts") != "deal" or _BETWEEN_DEALS not in builder.names.defines or not in_play:
        return None
    text = spec["lasts"].saying(f"if {_BETWEEN_DEALS} then {start} else {in_play[0].variable}")
    player = builder.checker.local(PLAYER)
    return builder.function(text, Scope({"player": player}), [player], variable.store.type)


def _is_among(text: Snippet, texts: list[Snippet]) -> bool:
    return any(text is each for each in texts)


def _written(change: Change) -> str:
    if not change.is_literal:
        return ""
    return "nothing" if change.literal is None else str(change.literal).lower()


def _between_deals(builder: Builder) -> list[Snippet]:
    steps = named_parts(builder.document, ["steps"])
    names = [*names_behind(steps.get("set-up"), steps), *_DEAL_ENDS]
    return [*builder.names.restarts, *(text for name in names for text in texts_in(steps.get(name)))]


def _counted_in(builder: Builder, changes: list[Change]) -> _Counted | None:
    """The one step or move that makes all these changes. A step is the more exact, since moves lead to it."""
    found = [_counted(builder, key(name), times) for name, times in builder.section("so-far")]
    for counted in sorted(found, key=lambda each: each.is_a_move) if changes else ():
        if all(any(_is_among(text, counted.texts) for text in each.texts) for each in changes):
            return counted
    return None


def _counted(builder: Builder, name: str, times: Snippet) -> _Counted:
    if step := builder.names.steps.get(name):
        return _Counted(times, False, texts_in(step.body), [step.body])
    effect = [spec["do"] for move, spec in builder.section("moves") if key(move) == name and "do" in spec]
    rules = [
        spec
        for _, spec in builder.section("rules")
        if "do" in spec
        and {move for label in one_or_more(spec.get("after")) for move in builder.names.moves.get(key(label), ())}
        == {name}
    ]
    unconditional = [spec["do"] for spec in rules if "when" not in spec and "for" not in spec]
    return _Counted(times, True, [*effect, *(spec["do"] for spec in rules)], effect + unconditional)


def _is_of_the_mover(line: Line, name: str) -> bool:
    return re.match(rf"(set|add \S+ to) (player\.)?{re.escape(name)}( |$)", key(line.statement)) is not None


def _always_resets(change: Change, between: list[Snippet]) -> bool:
    lines = (line for line in lines_of(change.texts[-1]) if line.sets == change.variable)
    return _is_among(change.texts[-1], between) and any(_FOR_EVERYONE.fullmatch(line.under) for line in lines)


def _is_sure(change: Change, line: Line, counted: _Counted) -> bool:
    """A flag may be tested first, which changes nothing about what it is afterwards."""
    name = change.variable
    tests = {"false": [f"if {name}:"], "true": [f"if not {name}:", f"unless {name}:"]}.get(_written(change), [])
    is_named = isinstance(change.literal, int) and change.is_literal
    return is_named and _is_among(change.texts[-1], counted.every_time) and key(line.under.strip()) in ["", *tests]
