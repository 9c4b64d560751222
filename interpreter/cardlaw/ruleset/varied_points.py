"""By how much a user's files may make a score differ from the shipped game's. It goes by the words of their logic."""

from __future__ import annotations

from cardlaw.ruleset.extra_points import in_definition, in_step
from cardlaw.ruleset.mentions import named_parts, texts_in
from cardlaw.ruleset.overlay import as_text, overlay
from cardlaw.ruleset.sheet_basis import TOTALS, names_of, reached, words_in
from cardlaw.ruleset.shipped import is_shipped
from cardlaw.ruleset.sources import Chain, document
from cardlaw.ruleset.statement_lines import Line, lines_of
from cardlaw.ruleset.yaml_reader import Section, Yaml


def varied_points(merged: Section, sources: Chain) -> list[str] | None:
    """Each amount that they may add, as an expression. None if they may change scores in another way."""
    base: Section = {}
    for file in filter(is_shipped, sources):
        base = overlay(base, document(file)[0], [])
    scoring = {name: body for name, body in named_parts(base, ["steps"]).items() if any(map(_scores, _lines(body)))}
    read = reached({*TOTALS, *words_in(scoring)}, named_parts(base, ["define", "tables"]))
    read &= names_of(base, "define", "tables", "variables") | TOTALS
    amounts: list[str] = []
    for own in (document(file)[0] for file in sources if not is_shipped(file)):
        if _changes_otherwise(own, read):
            return None
        steps = named_parts(own, ["steps"])
        for name, body in named_parts(own, ["define", "steps"]).items():
            text, lines = as_text(body), _lines(body)
            if name in scoring and [line for line in lines if line.verb == "inherited"] != [Line("inherited", "")]:
                return None
            if name in steps and text and any(map(_scores, lines)):
                found = (in_step(text, merged, always_runs=True) or [None])[0]
            elif name not in steps and name in read:
                found = in_definition(text, merged, is_whole=False) if text else None
            else:
                continue
            if found is None:
                return None
            amounts += [way.amount for each in found for way in each.ways]
    return amounts


def _changes_otherwise(file: Section, read: set[str]) -> bool:
    in_moves = _lines({name: file.get(name) for name in ("moves", "claims", "rules")})
    return (
        not read.isdisjoint(names_of(file, "tables", "variables"))
        or not {"score", "running", "pooled"}.isdisjoint(file.get("scoring") or ())
        or "teams" in file
        or any(map(_scores, in_moves))
        or any(line.sets in read for line in (*in_moves, *_lines(file.get("steps"))))
    )


def _lines(part: Yaml) -> list[Line]:
    return [line for text in texts_in(part) for line in lines_of(text)]


def _scores(line: Line) -> bool:
    return line.scores
