"""The places where a game gives points, and which of them a user's files change. It goes by the words of the logic."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from cardlaw.language.source import SourceFile
from cardlaw.ruleset.mentions import bare, keeps_inherited, named_parts, texts_in
from cardlaw.ruleset.sections import entries
from cardlaw.ruleset.sheet_basis import callable_parts, effects_of, reached, words_in
from cardlaw.ruleset.shipped import is_shipped
from cardlaw.ruleset.sources import Chain
from cardlaw.ruleset.statement_lines import lines_of, words
from cardlaw.ruleset.yaml_reader import Section, Yaml


class Place(NamedTuple):
    part: str  # the step, move or rule
    statement: str
    file: SourceFile
    reads: set[str]  # with all that the definitions among them read
    is_replaced: bool  # by a later file, and so it no longer runs


def left_out_of_layouts(merged: Section, sources: Chain) -> tuple[str, ...]:
    """The user's changes to the scoring that the `points` of a layout do not go through."""
    points = (merged.get("layout") or {}).get("points")
    if not points or is_shipped(sources[-1]) or points.file not in sources:
        return ()
    own = tuple(file for file in sources[sources.index(points.file) + 1 :] if not is_shipped(file))
    places, counted = [*_places(merged)], reached(words_in(points), callable_parts(merged))
    # Where play scores with the layout's own definition, what other places read has no bearing on it.
    heads = words_in(points) & named_parts(merged, ("define",)).keys()
    alike = [each for each in places if heads & words(each.statement)] or places
    read = {"score"}.union(*(each.reads for each in alike))
    found = [each.part for each in places if (each.file in own) != each.is_replaced and _is_own(merged, each, own)]
    return tuple(dict.fromkeys([*found, *sorted(_redefined(merged, own) & read - counted)]))


def left_as_they_were(merged: Section, own: Chain) -> list[Place]:
    """Where these files change several of the places that score one by one, the others."""
    places = [each for each in _places(merged) if each.file not in own]
    changed = _redefined(merged, own) | {each.part for each in places if _is_own(merged, each, own)}
    funnels = _funnels(merged)
    places = [each for each in places if each.part not in funnels]
    causes = [changed & {each.part, *each.reads} for each in places]
    if len({frozenset(each) for each in causes if each}) < 2 or changed & funnels:
        return []
    return [each for each, cause in zip(places, causes, strict=True) if not cause]


def bodies(merged: Section, *, with_conditions: bool = False) -> Iterator[tuple[str, Yaml]]:
    """All the statements of play, by the step, move or rule that has them."""
    yield from named_parts(merged, ("steps",)).items()
    for name, spec in (*entries(merged.get("moves")), *entries(merged.get("claims"))):
        yield bare(name), spec.get("do")
    for name, spec in entries(merged.get("rules")):
        yield from ((bare(name), body) for body in effects_of(spec, with_conditions=with_conditions).values())


def _funnels(merged: Section) -> set[str]:
    """The steps that are handed the points to score."""
    return {
        bare(heading)
        for heading, body in entries(merged.get("steps"))
        for text in texts_in(body)
        for line in lines_of(text)
        if line.scores and words(heading.partition("(")[2]) & words(line.statement.partition(" scores ")[2])
    }


def _places(merged: Section) -> Iterator[Place]:
    funnels, definitions = _funnels(merged), named_parts(merged, ("define", "tables"))
    for name, body in bodies(merged):
        text, is_replaced = next(iter(texts_in(body)), None), False
        while text is not None:
            lines = lines_of(text)
            held = {word for line in lines if line.verb == "let" for word in words(line.statement)}
            for line in lines:
                if line.scores or line.verb in funnels or (line.verb == "inherited" and name in funnels):
                    reads = reached(words(" ".join(line)) | held, definitions)
                    yield Place(name, line.statement, text.file, reads, is_replaced)
            is_replaced |= not keeps_inherited(text)
            text = text.replaced


def _is_own(merged: Section, place: Place, own: Chain) -> bool:
    return any(text.file in own for name, body in bodies(merged) if name == place.part for text in texts_in(body))


def _redefined(merged: Section, own: Chain) -> set[str]:
    parts = callable_parts(merged).items()
    steps = named_parts(merged, ("steps",)).keys() - _funnels(merged)
    return {name for name, part in parts if name not in steps and any(text.file in own for text in texts_in(part))}
