"""What a position leaves open: the variables that a user's rules change, and what they read though it is assumed."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cardlaw.language.changes import Change, callers
from cardlaw.language.names import key
from cardlaw.language.source import Snippet
from cardlaw.language.types import NUMBER, PLAYER, TRUTH
from cardlaw.ruleset.builder import Builder
from cardlaw.ruleset.declaration import Deck, Leeway, Seen, VariableSpec, ZoneSpec
from cardlaw.ruleset.mentions import named_parts, names_behind, names_used, texts_in
from cardlaw.ruleset.overlay import as_text
from cardlaw.ruleset.sheet_basis import reached
from cardlaw.ruleset.so_far import as_shown
from cardlaw.ruleset.statement_lines import Line, lines_of, words
from cardlaw.ruleset.yaml_reader import Yaml

_ASSUMED_IN_A_STEP = re.compile(r"not given\(([\w-]+)\): set \1 to \d+$", re.MULTILINE)
_OF_A_CARD = re.compile(r"\b(?:first|top|last)\([\w-]+\)\.")
_ASKED_ABOUT = re.compile(r"\b(?:given|supposed|scorable)\(\s*(?:[\w-]+\.)?([\w-]+)")


def open_variables(builder: Builder, variables: dict[str, VariableSpec]) -> dict[str, Leeway]:
    own = builder.names.own_files
    if not own:
        return {}
    texts = {text for _, text in names_used(builder.document)}
    handled = {key(name) for text in texts for name in _ASKED_ABOUT.findall(text)}
    handled |= {key(zone["counted-by"]) for _, zone in builder.section("zones") if "counted-by" in zone}
    found = {"total": Leeway(False, (), may_fall=True)} if builder.checker.reads_true_totals else {}
    assumed = _merely_assumed(builder, variables).intersection(builder.checker.read_by_own)
    for heading, given in builder.section("variables"):
        name, spec = key(heading), given if isinstance(given, dict) else {"start": given}
        variable, changes = variables[name], _changes(builder, name)
        if heading.file not in own and _is_shortcut_unsafe(builder, name, spec, changes):
            found[name] = Leeway(False, (), may_fall=False)
            continue
        if name in handled and name not in assumed:
            continue
        if heading.file in own:
            leeway = _of_own(builder, variable, spec, changes)
        elif name in assumed:
            # A position may also tell a value that play never sets.
            leeway = _leeway(variable, changes, is_assumed=True)._replace(literals=(), is_asked_for=True)
        else:
            is_varied = _is_varied(builder, variable, spec, changes)
            leeway = _leeway(variable, changes, is_assumed=True) if is_varied else None
        if leeway:
            found[name] = leeway
    return found


def open_zones(builder: Builder, zones: dict[str, ZoneSpec], deck: Deck) -> tuple[str, ...]:
    """The face-up zones that a user's rules read. One that cards start in stands for those that they go to."""
    read, homes = builder.checker.zones_read_by_own, {name: group.zone for name, group in deck.groups.items()}
    return tuple(
        name
        for name, zone in zones.items()
        if zone.seen is Seen.ALL and not (zone.grid or zone.may_be_partial or name in homes.values())
        if name in read or any(homes[group] in read for group in zone.holds)
    )


def set_by_own(builder: Builder) -> frozenset[str]:
    """The variables that a user's rules set, or that a move sets which they ask for."""
    asked = {name for each in builder.checker.requests if each.added for name in each.moves}
    effects = [spec.get("do") for name, spec in builder.section("moves") if key(name) in asked]
    return frozenset(
        each.variable
        for each in (builder.checker.changes if builder.names.own_files else ())
        if builder.names.own_files & callers(each.texts) or any(each.texts[0] is text for text in effects)
    )


def _changes(builder: Builder, name: str) -> list[Change]:
    return [each for each in builder.checker.changes if each.variable == name]


def _in_play(builder: Builder, changes: list[Change]) -> list[Change]:
    beginnings = [*_step_texts(builder, "set-up"), *_take_ups(builder)]
    return [each for each in changes if not any(each.texts[0] is text for text in beginnings)]


def _merely_assumed(builder: Builder, variables: dict[str, VariableSpec]) -> set[str]:
    """Not those from which the position is built, such as stakes: like a zone, they are empty if left out."""
    built_from = _built_from(builder)
    in_take_up = {key(name) for text in _step_texts(builder, "take-up") for name in _ASSUMED_IN_A_STEP.findall(text)}
    found = set()
    for name, variable in variables.items():
        changes = _in_play(builder, _changes(builder, name))
        if _is_for_penalties(builder, variable, changes):
            continue
        counts = [each.adds for each in changes if variable.shown]  # as the number of the deal does
        if variable.assumed is None:
            is_assumed = name in in_take_up and any(counts)
        else:
            is_assumed = all(counts or [False]) or (name not in built_from and bool(changes or variable.shown))
        found |= {name} if is_assumed else set()
    return found


def _is_for_penalties(builder: Builder, variable: VariableSpec, changes: list[Change]) -> bool:
    """Whether only a penalty adds to it. That play came fairly to a position is taken on trust."""
    penalties = [
        rule["penalty"] for _, rule in builder.section("rules") if isinstance(rule, dict) and "penalty" in rule
    ]
    deeds = [text for each in penalties for text in texts_in(each)]
    adding = [each for each in changes if each.adds]
    return bool(adding) and not variable.shown and all(any(each.texts[0] is text for text in deeds) for each in adding)


def _built_from(builder: Builder) -> set[str]:
    defines, specs = named_parts(builder.document, ["define", "tables"]), builder.section("variables")
    texts = [*_take_ups(builder), *(spec.get("if-untold") for _, spec in specs if isinstance(spec, dict))]
    return {"uncounted", *(name for text in texts for name in names_behind(text, defines))}


def _of_own(builder: Builder, variable: VariableSpec, spec: Yaml, changes: list[Change]) -> Leeway | None:
    is_worked_out = as_text(spec.get("if-untold")) is not None and variable.assumed is None
    told = [each for each in changes if any(each.texts[-1] is text for text in _take_ups(builder))]
    in_play = _in_play(builder, changes)
    # Who began is not who moves first in a position.
    may_differ = in_play or (changes and variable.store.type == PLAYER)
    if is_worked_out or not all(each.is_literal for each in told) or not may_differ:
        return None
    is_passing = _is_only_set_meanwhile(builder, spec, in_play)
    # One that has a say in the points is left open, since a position may begin in between.
    if is_passing and not _bears_on_points(builder, in_play[0].variable):
        return Leeway(False, (in_play[-1].literal,), may_fall=False, is_passing=True)
    if "if-untold" in spec or told:
        return _leeway(variable, changes, is_assumed=True)._replace(is_passing=is_passing)
    shown = as_shown(builder, variable, spec, in_play)
    return _leeway(variable, changes, is_assumed=False)._replace(is_passing=is_passing, as_shown=shown)


def _is_only_set_meanwhile(builder: Builder, spec: Yaml, changes: list[Change]) -> bool:
    """Whether each text that changes it surely puts it back, so that every turn begins with it as at the start."""
    changes = [each for each in changes if not any(each.texts[-1] is text for text in builder.names.restarts)]
    if not changes or not changes[-1].is_literal:
        return False
    name, start = changes[0].variable, str(as_text(spec.get("start")))
    for text in {each.texts[-1] for each in changes}:
        *earlier, last = [line for line in lines_of(text) if line.sets == name] or [Line("", "")]
        target = last.statement.removesuffix(f" to {start}")
        is_put_back = target != last.statement and "leave the loop" not in text
        if not (is_put_back and all(_is_undone(line, last, target) for line in earlier)):
            return False
    return True


def _bears_on_points(builder: Builder, name: str) -> bool:
    scoring = [line for _, text in names_used(builder.document) for line in lines_of(text) if line.scores]
    defines = named_parts(builder.document, ["define", "tables"])
    return name in reached({word for line in scoring for word in words(" ".join(line))}, defines)


def _is_undone(line: Line, last: Line, target: str) -> bool:
    return line.statement.startswith(f"{target} to ") and line.under.startswith(last.under)


def _is_varied(builder: Builder, variable: VariableSpec, spec: Yaml, changes: list[Change]) -> bool:
    """Whether a user's rules change one of the base in a way that its `if-untold` does not allow for."""
    start, store = str(as_text(spec.get("start"))), variable.store
    in_play = _in_play(builder, changes)
    real = [each for each in in_play if each.adds or not each.is_literal or str(each.literal).lower() != start]
    by_own = [each for each in real if builder.names.own_files & callers(each.texts)]
    is_new = len(by_own) == len(real) or (store.type == TRUTH and not store.owned)
    return bool(by_own and is_new and "if-untold" in spec)


def _is_shortcut_unsafe(builder: Builder, name: str, spec: Yaml, changes: list[Change]) -> bool:
    """Whether a user's rules set what a move of the table sets, and a position reads off that move's card."""
    in_play, own = _in_play(builder, changes), builder.names.own_files
    setting = {text for each in in_play for text in each.texts}
    is_the_tables = any(
        move.get("by") == "nobody" and move.get("do") in setting for _, move in builder.section("moves")
    )
    if not (is_the_tables and any(each.texts[-1].file in own for each in in_play)):
        return False
    take_ups = [text for text in _take_ups(builder) if isinstance(text, Snippet)]
    formulas = [line.statement for text in take_ups for line in lines_of(text) if line.sets == name]
    formulas.append(str(spec.get("if-untold")))
    is_mended = any(each.texts[-1].file in own and each not in in_play for each in changes)
    in_rules = (text for _, text in names_used(builder.document) if text not in take_ups)
    is_seen_to = any(name in map(key, _ASKED_ABOUT.findall(text)) for text in in_rules)
    return not (is_mended or is_seen_to) and any(map(_OF_A_CARD.search, formulas))


def _leeway(variable: VariableSpec, changes: list[Change], *, is_assumed: bool) -> Leeway:
    literals = tuple(dict.fromkeys(each.literal for each in changes))
    is_listed = all(each.is_literal and not each.adds for each in changes)
    may_fall = variable.store.type == NUMBER and not all(map(_never_lowers, changes))
    return Leeway(is_assumed, literals if is_listed else (), may_fall)


def _never_lowers(change: Change) -> bool:
    """Below nought, that is. A minus sign anywhere in the statement's text may."""
    if change.is_literal:
        return not isinstance(change.literal, int) or change.literal >= 0
    lines = [line for line in change.texts[-1].splitlines() if change.variable in key(line)]
    return not any(re.search(r"(?<!\w)-", line) for line in lines)


def _step_texts(builder: Builder, name: str) -> Iterator[Snippet]:
    step = builder.names.steps.get(name)
    yield from texts_in(step.body) if step else ()


def _take_ups(builder: Builder) -> Iterator[object]:
    yield from _step_texts(builder, "take-up")
    yield from (move["take-up"] for _, move in builder.section("moves") if "take-up" in move)
