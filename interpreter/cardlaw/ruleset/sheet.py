"""Compiles the `sheet` section: what a deal's row on a score sheet can be."""

from __future__ import annotations

import re

from cardlaw.language.checking import statements
from cardlaw.language.checking.scope import STATIC, Scope
from cardlaw.language.names import Definition, key
from cardlaw.language.runtime.flow import Block
from cardlaw.language.source import Snippet, Wrong
from cardlaw.language.tree import Local, Statement
from cardlaw.language.types import CARDS, NUMBER, NUMBERS, PLAYER, TRUTH, list_of
from cardlaw.model.errors import suggestion
from cardlaw.ruleset.after_rows import AfterRow, after_rows
from cardlaw.ruleset.builder import Builder
from cardlaw.ruleset.declaration import Extra, Outcomes, SheetSpec
from cardlaw.ruleset.endings import shows_the_end
from cardlaw.ruleset.extra_points import Addition
from cardlaw.ruleset.mentions import texts_in
from cardlaw.ruleset.overlay import as_text
from cardlaw.ruleset.scoring_changes import (
    added_points,
    before_additions,
    beyond_a_sheet,
    rests_on_a_variant,
    scores_otherwise,
    sure_additions,
)
from cardlaw.ruleset.sections import entries, one_or_more
from cardlaw.ruleset.sheet_basis import DECK, callable_parts, names_of, reached, words_in
from cardlaw.ruleset.sources import Chain, document
from cardlaw.ruleset.teams import count_a_row_once, has_fixed_teams
from cardlaw.ruleset.yaml_reader import Yaml, key_of


def declare_sheet(builder: Builder, sources: Chain) -> SheetSpec | None:
    if "sheet" not in builder.document or scores_otherwise(builder.document, sources):
        return None
    spec, at = builder.document["sheet"], key_of(builder.document, "sheet")
    checker, names = builder.checker, builder.names
    seen = {"row": NUMBERS, "row-number": NUMBER, "every-card": CARDS, "outcomes": list_of(NUMBERS)}
    player, points, params = checker.local(PLAYER), checker.local(NUMBER), [*map(checker.local, seen.values())]
    scope = Scope(dict(zip(seen, params, strict=True)))
    defines, steps, builder.is_for_play = dict(names.defines), dict(names.steps), False
    added = added_points(builder.document, sources)
    plainly = before_additions(added, sources) | beyond_a_sheet(builder.document, sources)
    for name, plain in plainly.items():
        for table in (each for each in (names.defines, names.steps) if name in each):
            table[name] = table[name]._replace(body=plain)
    if "sides" in spec:
        count_a_row_once(builder)
    for heading, body in entries(spec.get("define")):
        name, *takes = re.findall(r"[^\s(),]+", heading)
        names.defines[key(name)] = Definition(heading.saying(name), tuple(map(key, takes)), builder.text(body, heading))
    _check_names(builder, spec, sources)
    adjusting = [line for each in after_rows(builder.document, sources) for line in _split_off(builder, each, scope)]
    do = statements.block(checker, text, scope) if (text := as_text(spec.get("do"))) else []
    is_the_one = checker.local(TRUTH)
    for_a_cell = Scope({"points": points, "row-number": params[1], "is-the-one": is_the_one})
    is_unproven = rests_on_a_variant(sources)
    sure = sure_additions(builder.document, sources) if is_unproven else None
    sheet = SheetSpec(
        text=builder.wording(_if_still_true(spec, "text", sources, added)),
        sides=builder.function(builder.text(spec.get("sides"), at, "0"), STATIC, (), NUMBER),
        sized_by=_sized_by(builder, spec.get("sized-by")),
        open_ended=builder.function(builder.text(spec.get("open-ended"), at, "false"), Scope(), (), TRUTH),
        require=builder.optional(spec.get("require"), scope, params, TRUTH),
        message=builder.wording(_if_still_true(spec, "else", sources, added), scope, params),
        do=builder.routine([player], params, adjusting + do),
        remark=builder.wording(_if_still_true(spec, "remark", sources, added), scope, params),
        outcomes=_outcomes(builder, spec["outcomes"], player) if "outcomes" in spec else None,
        becomes=builder.optional(spec.get("becomes"), for_a_cell, [points, params[1], is_the_one], NUMBERS),
        extras=tuple(_extra(builder, each) for _, each in added),
        meant=builder.optional(spec.get("meant"), scope, params, NUMBERS),
        partners_alike="sides" in spec and has_fixed_teams(builder),
        shows_end=shows_the_end(builder.document, sources, "sheet"),
        is_unproven=is_unproven,
        sure_extras=None if sure is None else tuple(_extra(builder, each) for each in sure),
    )
    # The section's own definitions take no name away from a variant.
    names.defines.clear()
    names.defines.update(defines)
    names.steps.update(steps)
    builder.is_for_play = True
    return sheet


def _extra(builder: Builder, added: Addition) -> Extra:
    pairs = ", ".join(f"[{way.factor}, {way.amount}]" for way in added.ways)
    ways = builder.function(added.at.saying(f"[{pairs}]"), STATIC, (), list_of(NUMBERS))
    return Extra(added.at, added.gainers, ways)


def _sized_by(builder: Builder, name: Snippet | None) -> str | None:
    if not name:
        return None
    option = builder.names.options.get(key(name))
    if option and option.type == NUMBER:
        return key(name)
    builder.fault(name, f"'sized-by' needs an option that is a number, and '{name}' is none.")
    return None


def _check_names(builder: Builder, spec: Yaml, sources: Chain) -> None:
    """A variant may have removed what its base names."""
    sections = ("define", "tables", "steps", "zones", "variables", "moves", "rules")
    known = {DECK}.union(*(names_of(document(file)[0], *sections) for file in sources))
    lists = [spec.get("follows"), spec.get("rests-on"), *(names for _, names in entries(spec.get("extras")))]
    for name in (name for names in lists for name in one_or_more(names)):
        if key(name) not in known:
            builder.fault(name, f"Nothing in this game is called '{name}'.{suggestion(name, known)}")


def _split_off(builder: Builder, after_row: AfterRow, scope: Scope) -> list[Statement]:
    """The variant's own statements. In the sheet, the step is then what it was without them."""
    step, text = after_row
    builder.names.steps[step] = builder.names.steps[step]._replace(body=text.replaced or text)
    own = text.saying(re.sub(r"^inherited\b.*$", "", text, flags=re.MULTILINE))
    return statements.block(builder.checker, own, scope)


def _if_still_true(spec: Yaml, sentence: str, sources: Chain, added: list[tuple[str, Addition]]) -> Yaml:
    """A sentence of the base would misstate a check that a later file has changed."""
    words = [sources.index(text.file) for text in texts_in(spec.get(sentence)) if text.file in sources]
    logic = [
        text for name in ("require", "becomes") for text in texts_in(spec.get(name)) if text.strip() != "inherited"
    ]
    logic += [each.at for _, each in added]
    is_outdated = words and any(sources.index(text.file) > max(words) for text in logic if text.file in sources)
    return None if is_outdated else spec.get(sentence)


def _outcomes(builder: Builder, spec: Yaml, player: Local) -> Outcomes | None:
    checker, scope = builder.checker, Scope({"every-card": (pack := builder.checker.local(CARDS))})
    choices: list[Block] = []
    blanks = [pack]
    for name, source in entries(spec.get("for")):
        text = builder.text(source, name)
        try:
            items, type = checker.listed(checker.parsed(text), scope)
        except Wrong as wrong:
            checker.mistakes.append(wrong.mistake)
            return None
        choices.append(builder.compiled(blanks, items, text))
        blanks = [*blanks, checker.local(type)]
        scope = scope.bind(name, blanks[-1])
    do = statements.block(checker, spec["do"], scope) if "do" in spec else []
    gives = builder.text(
        spec.get("gives"),
        builder.top,
        "[sum(seat.team.total) for seat in players]" if "teams" in builder.document else "players.total",
    )
    reads = frozenset(reached(words_in(spec), callable_parts(builder.document)))
    return Outcomes(
        tuple(choices), builder.routine([player], blanks, do), builder.function(gives, scope, blanks, NUMBERS), reads
    )
