"""From a chain of files to one checked and compiled Declaration."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import PurePath

from cardlaw.language.checking import statements, unused
from cardlaw.language.checking.checker import TooLarge
from cardlaw.language.checking.scope import Scope
from cardlaw.language.names import Definition, Table, key
from cardlaw.language.runtime.flow import Block
from cardlaw.language.source import Snippet, Wrong
from cardlaw.language.tree import Expr, Local
from cardlaw.language.types import NUMBER, PLAYER, PLAYERS, TRUTH, maybe
from cardlaw.model import limits
from cardlaw.model.errors import Mistake, RulesetError, nearest, suggestion
from cardlaw.ruleset import deck as decks
from cardlaw.ruleset.builder import Builder
from cardlaw.ruleset.declaration import (
    COMMON_RULES,
    Declaration,
    Invariant,
    LayoutSpec,
    Penalty,
    Remark,
    Rule,
    Seen,
    Wording,
    ZoneSpec,
)
from cardlaw.ruleset.flow import MAIN_STEPS, declare_flow
from cardlaw.ruleset.house_bans import declare_bans
from cardlaw.ruleset.mentions import texts_in
from cardlaw.ruleset.migration import strict_files
from cardlaw.ruleset.moves import MoveBuilder, declare_moves
from cardlaw.ruleset.open_variables import open_variables, open_zones, set_by_own
from cardlaw.ruleset.options import declare_options, describe_options
from cardlaw.ruleset.overlay import as_text, overlay
from cardlaw.ruleset.pad import declare_pad
from cardlaw.ruleset.penalties import declare_penalty
from cardlaw.ruleset.rule_order import rule_order
from cardlaw.ruleset.scoring_places import left_out_of_layouts
from cardlaw.ruleset.sections import by_language, entries, one_or_more
from cardlaw.ruleset.sheet import declare_sheet
from cardlaw.ruleset.shipped import is_shipped
from cardlaw.ruleset.sources import Chain, document
from cardlaw.ruleset.teams import declare_teams
from cardlaw.ruleset.touched import new_rules, overruled
from cardlaw.ruleset.variant_facts import declare_variant_facts
from cardlaw.ruleset.yaml_reader import Section, Yaml, key_of, plain
from cardlaw.ruleset.zones_and_variables import assume_variables, declare_variables, declare_zones


def declare(sources: Chain) -> Declaration:
    """Raises RulesetError with every mistake that can be found."""
    declaration, mistakes = draft(sources)
    if mistakes or declaration is None:
        raise RulesetError(mistakes)
    return declaration


def draft(
    sources: Chain, new_builder: Callable[[Section, Snippet], Builder] = Builder
) -> tuple[Declaration | None, list[Mistake]]:
    """As much of a ruleset as can be made out, and its mistakes. One that has any must not be played."""
    mistakes: list[Mistake] = []
    merged: Section = {}
    for file in sources:
        own, own_mistakes = document(file)
        mistakes += own_mistakes
        merged = overlay(merged, own, mistakes)
    builder = new_builder(merged, Snippet.at("", sources[-1], 0, 0))
    builder.checker.mistakes = mistakes
    builder.names.strict_files = strict_files((file, document(file)[0]) for file in sources)
    builder.names.users_files = frozenset(file for file in sources if not is_shipped(file))
    builder.names.own_files = builder.names.users_files & builder.names.strict_files
    builder.names.rules_of_variants = new_rules(merged, sources)
    builder.names.scoring_texts = tuple(texts_in(merged.get("scoring")))
    if any("counted-by" in zone for _, zone in builder.section("zones") if isinstance(zone, dict)):
        builder.names.unwary_files = builder.names.users_files
    try:
        return _build(builder, sources), mistakes
    except TooLarge as error:
        mistakes.append(error.mistake)
    except (RecursionError, SyntaxError, MemoryError):
        # Python's own compiler has bounds on nesting, and reports them in these ways.
        builder.fault(builder.top, "Written out in full, the rules are nested too deeply.")
    return None, mistakes


def _build(builder: Builder, sources: Chain) -> Declaration:
    name = str(builder.document.get("name") or PurePath(sources[-1].name).stem)
    players = builder.names.players = _players(builder)
    options = declare_options(builder)
    deck = decks.declare_deck(builder)
    zones = declare_zones(builder, players[-1])
    _declare_definitions(builder)
    declare_bans(builder, sources)
    declare_variant_facts(builder, sources)
    _declare_tables(builder)
    variables = declare_variables(builder, players[-1])
    declare_teams(builder)
    declare_moves(builder)
    builder.names.rules = {*COMMON_RULES, *(key(rule) for rule, _ in builder.section("rules"))}

    decks.count_deck(builder, deck, {name: zone.shuffled for name, zone in zones.items() if not zone.store.owned})
    moves = MoveBuilder(builder, zones)
    flow = declare_flow(builder)
    declared_moves = {key(move): moves.move(move, spec) for move, spec in builder.section("moves")}
    declared_moves = {name: builder.fused(move, flow) for name, move in declared_moves.items()}
    claims = {key(claim): moves.move(claim, spec, claim=True) for claim, spec in builder.section("claims")}
    assume_variables(builder, variables)
    left_open = open_variables(builder, variables)  # by play, so before a layout's or a sheet's scoring is compiled
    unlisted = open_zones(builder, zones, deck)
    layout, pad = _layout(builder, zones, moves.layout_check(), sources), declare_pad(builder, sources)
    sheet = declare_sheet(builder, sources)
    remarks = [_remark(builder, remark, spec) for remark, spec in builder.section("remarks")]
    points_rules, invariants = moves.points_rules(), _invariants(builder)
    adaptable = _adaptable(builder)
    penalties = {key(rule): declare_penalty(builder, spec) for rule, spec in builder.section("rules")}
    never_used = _unused(builder, {group.zone for group in deck.groups.values()})
    rules = {key(rule): _rule(builder, rule, spec, penalties[key(rule)]) for rule, spec in builder.section("rules")}
    rules |= {
        rule: rules[rule]._replace(yields_to=house) for rule, house in overruled(builder.document, sources).items()
    }
    options, about = describe_options(builder, options), builder.wording(builder.document.get("about"))
    reads = {node.snippet.mistake(node.text, node.start) for node in builder.checker.hidden_reads.values()}
    return Declaration(
        sources=sources,
        document=builder.document,
        name=name,
        titles=by_language(builder.document.get("title")) or {"en": (name,)},
        players=players,
        usual_players=_usual_players(builder, players),
        seats=tuple(tuple(map(str, one_or_more(seat))) for seat in builder.document.get("seats", ())),
        requests=tuple(dict.fromkeys(builder.checker.requests)),
        dealer_starts=plain(builder.document.get("dealer-starts", False)),
        deck=deck,
        zones=zones,
        variables=variables,
        checks=moves.checks,
        program=builder.compiler.program(),
        influences=builder.tracer.influences((name, zone.refill) for name, zone in zones.items() if zone.refill),
        unused=never_used + _wrong_though_unused(builder, moves.contexts),
        hidden_reads=sorted(reads),
        open_variables=left_open,
        zones_read_by_own=unlisted,
        about=about,
        options=options,
        flow=replace(flow, branches=builder.branches, supposes=builder.checker.supposes),
        points_rules=points_rules,
        invariants=invariants,
        adaptable=adaptable,
        claims=claims,
        rules={rule: rules[rule] for rule in rule_order(sources) if rule in rules},
        remarks=remarks,
        layout=layout,
        pad=pad,
        sheet=sheet,
        moves=moves.sifter.finished(declared_moves),
    )


def _players(builder: Builder) -> range:
    text = builder.document.get("players") or builder.top
    match = re.fullmatch(r"([0-9]{1,2})(?: *\.\. *([0-9]{1,2}))?", text)
    if match and 1 <= int(match[1]) <= int(match[2] or match[1]) <= limits.PLAYERS:
        return range(int(match[1]), int(match[2] or match[1]) + 1)
    builder.fault(text, f"Say how many can play, from 1 to {limits.PLAYERS}, as in 'players: 2..4'.")
    return range(2, 3)


def _usual_players(builder: Builder, players: range) -> int | None:
    """A variant for other numbers of players may have left it out of range."""
    text = builder.document.get("usual-players")
    return next((count for count in players if str(count) == text), None)


def _declare_definitions(builder: Builder) -> None:
    scoring = builder.document.get("scoring", {})
    builder.names.defines["score"] = Definition(
        builder.top.saying("score"), (), builder.text(scoring.get("score"), builder.top, "total"), is_of_player=True
    )
    for section, table in (("define", builder.names.defines), ("steps", builder.names.steps)):
        for heading, body in builder.section(section):
            first, *params = re.findall(r"[^\s(),]+", heading)
            name, text = heading.saying(first), builder.text(body, heading)
            if key(name) in table and key(name) != "score":
                builder.fault(
                    heading, f"'{name}' is already defined as '{name}({', '.join(table[key(name)].params)})'."
                )
            table[builder.claim(name, "a definition") if section == "define" else key(name)] = Definition(
                name, tuple(map(key, params)), text, is_of_player=key(name) == "score"
            )
            # Its types are checked where it is used.
            try:
                builder.checker.parsed(text) if section == "define" else builder.checker.parsed_block(text)
            except Wrong as wrong:
                builder.checker.mistakes.append(wrong.mistake)


def _declare_tables(builder: Builder) -> None:
    for name, spec in builder.section("tables"):
        rows = {row: builder.text(value, row) for row, value in entries(spec)}
        otherwise = next((rows.pop(row) for row in list(rows) if row == "else"), None)
        if not rows:
            builder.fault(name, f"The table '{name}' has no rows.")
        builder.names.tables[builder.claim(name, "a table")] = Table(name, tuple(rows.items()), otherwise)


def _invariants(builder: Builder) -> list[Invariant]:
    """Only trial games check them, and there every card is known."""
    reads = dict(builder.checker.hidden_reads)
    invariants = [
        Invariant(builder.function(builder.text(text, name), Scope(), (), TRUTH), name.mistake(str(name)))
        for name, text in builder.section("always")
    ]
    builder.checker.hidden_reads = reads
    return invariants


def _adaptable(builder: Builder) -> dict[str, Wording]:
    """A mark whose name a variant has removed goes with it."""
    names = builder.names
    known = {*names.defines, *names.steps, *names.tables}
    for name, _ in builder.section("adaptable"):
        if key(name) not in known and name.file is builder.top.file:
            builder.fault(name, f"There is no definition, step or table '{name}'.{suggestion(name, known)}")
    return {key(name): builder.wording(text) for name, text in builder.section("adaptable") if key(name) in known}


def _rule(builder: Builder, name: Snippet, spec: Section, penalty: Penalty | None) -> Rule:
    if "text" not in spec:
        meant = nearest(name, builder.names.rules - {key(name)}) if len(spec) < 3 else None
        hint = f" Did you mean '{meant}'?" if meant else ""
        builder.fault(name, f"The rule '{name}' needs a 'text': its sentence in the rulebook.{hint}")
    for part, partner in (
        ("require", "move"),
        ("move", "require"),
        ("do", "after"),
        ("after", "do"),
        ("else", "require"),
    ):
        for section in (spec, *spec.get("checks", {}).values()):
            if part in section and partner not in section:
                builder.fault(key_of(section, part), f"'{part}' does nothing without '{partner}'.")
    for heading in [heading for heading, _ in entries(spec) if heading.startswith("on ")]:
        builder.fault(heading, "Another check of this rule has the same name. Add one, as in 'on play (second):'.")
    breakable = any(part in spec for part in ("require", "checks", "layout"))
    return Rule(builder.wording(spec.get("text")), name.file.name, breakable, penalty)


def _remark(builder: Builder, name: Snippet, spec: Section) -> Remark:
    when = builder.function(builder.text(spec.get("when"), name, "true"), Scope(), (), TRUTH)
    return Remark(when, builder.wording(spec.get("text") or name, Scope()), bool(spec.get("asks")))


def _layout(builder: Builder, zones: dict[str, ZoneSpec], check: Block, sources: Chain) -> LayoutSpec:
    spec = builder.document.get("layout", {})
    owned = sorted(
        (name for name in zones if zones[name].store.owned), key=lambda name: zones[name].seen is not Seen.ALL
    )
    if "zone" in spec and key(spec["zone"]) not in owned:
        builder.fault(
            spec["zone"], f"'{spec['zone']}' is no zone that each player has.{suggestion(spec['zone'], owned)}"
        )
    player = builder.checker.local(PLAYER)
    scope = Scope({"player": player})
    reads = dict(builder.checker.hidden_reads)
    layout = LayoutSpec(
        key(spec["zone"]) if "zone" in spec else next(iter(owned), None),
        check,
        builder.optional(spec.get("when"), scope, [player], TRUTH),
        builder.optional(spec.get("points"), scope, [player], maybe(NUMBER)),
        builder.wording(spec.get("working"), scope, [player]),
        builder.wording(spec.get("remark"), scope, [player]),
        builder.optional(spec.get("winners"), scope, [player], PLAYERS),
        _deal_scoring(builder, as_text(spec.get("do")), player),
        builder.wording(spec.get("caption"), scope, [player]),
        _deal_scoring(builder, as_text(spec.get("fill-in")), player),
        frozenset(key(name) for name, rule in builder.section("rules") if plain(rule.get("layout", {}).get("asks"))),
        left_out_of_layouts(builder.document, sources),
        _outside_a_move(builder, spec.get("decided"), player),
        _outside_a_move(builder, spec.get("gone-out"), player),
        set_by_own(builder),
    )
    builder.checker.hidden_reads = reads  # a layout shows its cards
    return layout


def _outside_a_move(builder: Builder, value: Yaml, player: Local) -> Block | None:
    """None if a later file has made the condition one that cannot be asked there, as by reading a move's card."""
    text, mistakes = as_text(value), builder.checker.mistakes
    before = len(mistakes)
    block = builder.optional(value, Scope({"player": player}), [player], TRUTH)
    if text is None or text.file is builder.top.file or len(mistakes) == before:
        return block
    del mistakes[before:]
    return None


def _deal_scoring(builder: Builder, text: Snippet | None, player: Local) -> Block | None:
    """None if it asks for a move, as a variant's step may: a layout has no moves, so its points cannot be told."""
    requests = builder.checker.requests
    asked, builder.is_for_play = len(requests), False
    body = statements.block(builder.checker, text, Scope({"player": player})) if text else []
    scoring = builder.routine([player], [], body) if text and len(requests) == asked else None
    builder.is_for_play = True
    return scoring


def _unused(builder: Builder, dealt_from: set[str]) -> list[Mistake]:
    used = builder.checker.used | dealt_from | {*MAIN_STEPS}
    found = [
        name.mistake(f"No step ever asks for the move '{name}'.")
        for name, _ in builder.section("moves")
        if not any(key(name) in request.moves for request in builder.checker.requests)
    ]
    for section, what in (
        ("define", "definition"),
        ("steps", "step"),
        ("tables", "table"),
        ("variables", "variable"),
        ("options", "option"),
    ):
        for heading, _ in builder.section(section):
            if key(name := heading.partition("(")[0].strip()) not in used:
                found.append(heading.mistake(f"The {what} '{name}' is never used."))
    return found


def _wrong_though_unused(builder: Builder, contexts: list[Mapping[str, Expr]]) -> list[Mistake]:
    """The file's own definitions and steps that nothing has checked. Their mistakes do not keep it from loading."""
    checker, names = builder.checker, builder.names
    blanks = {tuple((name, value.type) for name, value in each.items()): each for each in contexts}
    scopes = list(blanks.values()) or [{"player": checker.local(PLAYER)}]
    return [
        mistake
        for is_step, table in ((False, names.defines), (True, names.steps))
        for name, definition in table.items()
        if name not in (*checker.used, *MAIN_STEPS) and definition.body.file is builder.top.file
        for mistake in unused.mistakes(checker, definition, scopes, is_step=is_step)
    ]
