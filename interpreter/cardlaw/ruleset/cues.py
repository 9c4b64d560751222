"""A ruleset's own words for the reader of accounts."""

from __future__ import annotations

import re
from typing import Any

from cardlaw.language.names import key
from cardlaw.ruleset import sources
from cardlaw.ruleset.declaration import Declaration
from cardlaw.ruleset.overlay import overlay
from cardlaw.ruleset.sections import entries
from cardlaw.ruleset.shipped import is_current, is_shipped, shipped_file
from cardlaw.ruleset.yaml_reader import Section


def cues_of(declared: Declaration) -> Any:
    """The `cues` section. A variant that builds on a shipped ruleset of an older format gets today's cues for it."""
    merged: Section = {}
    older = [file for file in declared.sources if is_shipped(file) and not is_current(file)]
    for file in older[-1:]:
        folder, _, name = file.name.removesuffix(".yaml").rpartition("/")
        for part in sources.chain(shipped_file(name, folder), from_disk=False):
            merged = overlay(merged, sources.document(part)[0], [])
    if not merged:
        return declared.document.get("cues") or {}
    return overlay(merged, {name: part for name, part in declared.document.items() if name == "cues"}, []).get(
        "cues", {}
    )


def added_variables(declared: Declaration) -> list[str]:
    """Those that a file of one's own gives a `say`."""
    own = (sources.document(file)[0] for file in declared.own_files)
    specs = (each for document in own for each in entries(document.get("variables")))
    names = (key(name) for name, spec in specs if isinstance(spec, dict) and "say" in spec)
    return [name for name in names if name in declared.variables]


def setters(declared: Declaration, variable: str) -> dict[str, str]:
    """The moves that set a variable, each with the word for whose it is. That is empty for the mover's own."""
    pattern = rf"set (?:([\w-]+)\.)?{re.escape(variable)} to"
    effects = ((key(name), str(spec.get("do", ""))) for name, spec in declared.document.get("moves", {}).items())
    return {move: key(match[1] or "") for move, effect in effects if (match := re.search(pattern, effect))}


def is_added(declared: Declaration, move: str) -> bool:
    """Whether a variant of one's own brought the move."""
    for file in declared.sources:
        own = sources.document(file)[0]
        if any(key(name) == move for name, _ in entries(own.get("moves"))):
            return "extends" in own and not is_shipped(file)
    return False
