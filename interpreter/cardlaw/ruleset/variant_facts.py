"""What a base may ask about its variants, so that it allows for just what they do."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import partial

from cardlaw.language.names import Definition, key
from cardlaw.ruleset.builder import Builder
from cardlaw.ruleset.mentions import named_parts, texts_in
from cardlaw.ruleset.scoring_changes import added_points, scores_otherwise
from cardlaw.ruleset.scoring_places import bodies
from cardlaw.ruleset.sheet_basis import asked_for
from cardlaw.ruleset.sources import Chain
from cardlaw.ruleset.statement_lines import Line, new_lines
from cardlaw.ruleset.varied_points import varied_points

_USES = re.compile(r"\bvariant-uses-(\w+(?:-\w+)*)")
_CLEARS = re.compile(r"set .+ to (?:0|nothing)")


def declare_variant_facts(builder: Builder, sources: Chain) -> None:
    """Each is a definition, and is worked out only if a file speaks of it."""
    facts: dict[str, Callable[[], object]] = {
        "varied-by": lambda: _varied_by(builder, sources),
        "play-is-varied": lambda: _has_a_part_in_play(builder),
    }
    if "sheet" in builder.document:
        facts["is-varied"] = lambda: _gives_other_rows(builder, sources)
    for used in (found for file in sources for found in _USES.finditer(file.text)):
        facts[used[0]] = partial(_uses, builder, key(used[1]))
    for fact, answer in facts.items():
        if any(fact in file.text for file in sources):
            name, value = builder.top.saying(fact), answer()
            text = value if isinstance(value, str) else str(value).lower()
            builder.names.defines.setdefault(key(name), Definition(name, (), name.saying(text)))


def _varied_by(builder: Builder, sources: Chain) -> str:
    amounts = varied_points(builder.document, sources)
    return f"[{', '.join(['1'] if amounts is None else ['0', *amounts])}]"


def _gives_other_rows(builder: Builder, sources: Chain) -> bool:
    merged = builder.document
    return bool(merged["sheet"].get("becomes") or added_points(merged, sources) or scores_otherwise(merged, sources))


def _has_a_part_in_play(builder: Builder) -> bool:
    """A user's file has a move or a statement of its own."""
    parts = [builder.document.get("moves"), *(body for _, body in bodies(builder.document))]
    return any(text.file in builder.names.own_files for part in parts for text in texts_in(part))


def _uses(builder: Builder, name: str) -> bool:
    """A user's file defines it, or adds a statement that runs it, asks for it or gives it a value."""
    defined = texts_in(named_parts(builder.document, ["define"]).get(name))
    return any(text.file in builder.names.own_files for text in defined) or any(
        name in (line.verb, *asked_for(line)) or (line.sets == name and not _CLEARS.fullmatch(line.statement))
        for line in _added_lines(builder)
    )


def _added_lines(builder: Builder) -> Iterator[Line]:
    own = builder.names.own_files
    for _, body in bodies(builder.document) if own else ():
        for text in (text for text in texts_in(body) if text.file in own):
            yield from new_lines(text, also_new_in=own)
