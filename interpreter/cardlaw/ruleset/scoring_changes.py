"""Whether a variant may score in a way that its base's `sheet` does not follow, and so would call honest rows wrong."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from cardlaw.language.names import key
from cardlaw.language.source import Snippet
from cardlaw.ruleset.after_rows import after_rows
from cardlaw.ruleset.endings import shows_the_end, variants_after
from cardlaw.ruleset.extra_points import Addition, in_definition, in_step
from cardlaw.ruleset.flow import BESIDE_THE_SCORES
from cardlaw.ruleset.mentions import bare, named_parts, texts_in
from cardlaw.ruleset.overlay import as_text, overlay
from cardlaw.ruleset.sections import entries, one_or_more
from cardlaw.ruleset.sheet_basis import (
    DECK,
    TOTALS,
    Basis,
    asked_for,
    callable_parts,
    effects_of,
    is_asking,
    names_of,
    reached,
    scores_too_late,
    words_in,
)
from cardlaw.ruleset.sources import Chain, document
from cardlaw.ruleset.statement_lines import Line, lines_of, words
from cardlaw.ruleset.yaml_reader import Section, Yaml

WORDING = {"say", "text", "else", "sensible", "listed", "ways", "working", "lights", "under", "note"}
_SEATS = {"player", "players", "others", "turn", "left", "right", "around", "owner", "zone", "partner", "opponents"}
_OPENING = re.compile(r"^(if|else if) [^:]*:$")
_BESIDE_THE_CHECK = {"becomes", "text", "else", "remark", "do", "open-ended"}

_Change = tuple[Snippet, list[Addition] | None]  # its key, and the points that it adds if it does no more


def scores_otherwise(merged: Section, sources: Chain) -> Snippet | None:
    """The key of the first change that the sheet may not follow."""
    return next((name for name, additions in _changes(merged, sources, _speaks_for_rows) if additions is None), None)


def added_points(merged: Section, sources: Chain) -> list[tuple[str, Addition]]:
    """Each with the step or definition that adds it."""
    return _in_order(merged, _changes(merged, sources, _speaks_for_rows))


def before_additions(added: list[tuple[str, Addition]], sources: Chain) -> dict[str, Snippet]:
    """The base's texts for those steps and definitions, since a sheet that runs them would add the points twice."""
    old = callable_parts(_split(sources, _speaks_for_rows)[0])
    return {name: text for name, _ in added if (text := as_text(old.get(name)))}


def rests_on_a_variant(sources: Chain) -> bool:
    """Whether a variant has a say in the check of rows. Its author may have forgotten one that trial games miss too."""
    return any(_speaks_for_rows(document(file)[0]) for file in variants_after("sheet", sources))


def sure_additions(merged: Section, sources: Chain) -> list[Addition] | None:
    """The points with which the base's check holds, whatever the variants say of rows. None if it may not hold."""
    own = [document(file)[0] for file in variants_after("sheet", sources)]
    said = {key(name) for file in own for name, value in entries(file.get("sheet")) if value != "inherited"}
    changes = [*_changes(merged, sources, lambda file: file not in own)]
    found = _in_order(merged, changes)
    is_followed = all(additions is not None for _, additions in changes) and said <= _BESIDE_THE_CHECK
    # Only a `becomes` makes the game's logic allow for other rows, and `outcomes` would count the points twice.
    is_allowed_for = not found or ("becomes" in said and "outcomes" not in merged["sheet"])
    return [each for _, each in found] if is_followed and is_allowed_for else None


def _in_order(merged: Section, changes: Iterable[_Change]) -> list[tuple[str, Addition]]:
    """Definitions come first, since only they may multiply."""
    found = [(bare(name), each) for name, additions in changes for each in additions or ()]
    return sorted(found, key=lambda each: each[0] in names_of(merged, "steps"))


def _changes(merged: Section, sources: Chain, is_last: Callable[[Section], bool]) -> Iterator[_Change]:
    game, later = _split(sources, is_last)
    if later and "sheet" in game:
        judge = _Judge(game, merged, {each.step for each in after_rows(merged, sources)})
        judge.checks_the_end = shows_the_end(merged, sources, "sheet")
        yield from ((name, judge.additions(file, name)) for file in later for name in judge.changes(file))


def _speaks_for_rows(file: Section) -> bool:
    """Other words for the same check do not."""
    return "sheet" in file and not (file["sheet"] and file["sheet"].keys() <= {"text", "else", "remark"})


def beyond_a_sheet(merged: Section, sources: Chain) -> dict[str, Snippet]:
    """The base's texts for the steps and definitions that a sheet runs, where the variant's need more of the table."""
    game, later = _split(sources, lambda file: "follows" in (file.get("sheet") or {}))
    if not later or "sheet" not in game:
        return {}
    judge = _Judge(game, merged, {each.step for each in after_rows(merged, sources)})
    run = reached(judge.basis.worked_out, judge.old)
    changed = {bare(name) for file in later for name in judge.changes(file)} & run
    texts = {name: as_text(judge.old.get(name)) for name in changed if not judge.is_for_a_sheet(name)}
    return {name: text for name, text in texts.items() if text}


def _split(sources: Chain, is_last: Callable[[Section], bool]) -> tuple[Section, list[Section]]:
    """The game up to the last such file, and the files that come after it, if there are any."""
    files = [document(file)[0] for file in sources]
    count = max((index for index, file in enumerate(files, 1) if is_last(file)), default=len(files))
    game: Section = {}
    for file in files[:count] if files[count:] else ():
        game = overlay(game, file, [])
    return game, files[count:]


def _is_in_its_else(line: Line, opening: str) -> bool:
    return bool(opening) and line.under.removeprefix(opening).strip().startswith("else")


def _on_every_branch(lines: list[Line]) -> bool:
    """Whether just one of them runs: it stands alone, or there is one on each branch of an `if` that has an `else`."""
    openings = [line.under.strip() for line in lines]
    added = [later.removeprefix(earlier).strip() for earlier, later in pairwise(["", *openings])]
    shape = [_OPENING.sub(r"\1", each) for each in added]
    return shape == [""] or shape == ["if", *["else if"] * (len(shape) - 2), "else:"]


class _Judge:
    def __init__(self, game: Section, varied: Section, after_row: set[str]) -> None:
        self.game, self.varied, self.after_row = game, varied, after_row
        self.basis = Basis(game, varied)
        self.checks_the_end = True  # if not, what only decides the end or the winners takes nothing from a row
        self.old, self.new = callable_parts(game), callable_parts(varied)

    def changes(self, file: Section) -> Iterator[Snippet]:
        basis = self.basis
        fixed = {"teams", "seats", *(() if DECK in basis.follows else ("cards", "values"))}
        yield from (name for name, _ in entries(file) if name in fixed)
        yield from (name for name, spec in entries(file.get("options")) if spec is None)
        for name, _ in entries(file.get("zones")):
            if key(name) in basis.fixed_zones & names_of(self.game, "zones"):
                yield name
        for name, _ in (each for at in ("variables", "define", "tables") for each in entries(file.get(at))):
            if (bare(name) in basis.read and self._is_old(name)) or not self._can_be_worked_out(bare(name)):
                yield name
        yield from (name for name, _ in entries(file.get("scoring")) if not self._keeps_scoring(name))
        yield from (name for name, body in entries(file.get("steps")) if not self._keeps_step(bare(name), body))
        for name, spec in (*entries(file.get("moves")), *entries(file.get("claims"))):
            bears, spec = key(name) in basis.moves, {"choose": None} if spec is None else spec
            if (bears and spec.keys() - WORDING - {"do"}) or ("do" in spec and not self._is_aside(spec["do"], bears)):
                yield name
        for name, spec in entries(file.get("rules")):
            is_reworded = spec is not None and spec.keys() <= WORDING
            if (key(name) in basis.rules and not (is_reworded or self._only_moves_a_fault(name, spec))) or not all(
                self._is_aside(body, False) for body in effects_of(spec).values()
            ):
                yield name

    def additions(self, file: Section, change: Snippet) -> list[Addition] | None:
        """None unless the change only adds points, in a place where the base's sheet allows for that."""
        name, places = bare(change), (self.game["sheet"] or {}).get("extras") or {}
        kind = next((kind for kind, names in entries(places) if name in map(key, one_or_more(names))), None)
        text = as_text(named_parts(file, ("define", "steps")).get(name))
        if kind is None or text is None or self.after_row:
            return None
        if name not in names_of(self.game, "steps"):
            return in_definition(text, self.varied, is_whole=kind == "whole")
        found = in_step(text, self.varied, always_runs=kind == "always")
        if found is None or not self._is_aside(found[1], True) or scores_too_late(text, self.old.get(name), self.old):
            return None
        return found[0]

    def _only_moves_a_fault(self, name: str, spec: Yaml) -> bool:
        """The rule bears on a row by its penalty alone, and that stays as it is."""
        old = next(rule for each, rule in entries(self.game.get("rules")) if key(each) == key(name))
        is_relied_on = key(name) in map(key, one_or_more(self.game["sheet"].get("rests-on")))
        return not (is_relied_on or effects_of({**old, "penalty": None}) or "penalty" in (spec or {}))

    def _is_old(self, name: str) -> bool:
        return bare(name) in names_of(self.game, "variables", "define", "tables") | TOTALS

    def _keeps_scoring(self, name: str) -> bool:
        if name == "winners" and not self.checks_the_end:
            return True
        if name in ("ends", "winners"):
            old, new = ((each.get("scoring") or {}).get(name) for each in (self.game, self.varied))
            return self._reads_nothing_new(new, words_in(old) | TOTALS | {"players"})
        return name in BESIDE_THE_SCORES

    def _keeps_step(self, name: str, body: Yaml) -> bool:
        if name == "take-up" or name in self.after_row:
            return True
        if name in self.basis.worked_out:
            return bool(body) and self.is_for_a_sheet(name)
        old = [line for text in texts_in(self.old.get(name)) for line in lines_of(text)]
        asks = name not in self.basis.follows and any(map(self.basis.asks_for_what_bears, old))
        lines = lines_of(body) if asks and isinstance(body, str) else []
        if _on_every_branch(again := [each for each in lines if self._asks_as(each, old)]):
            return self._are_aside(each for each in lines if each not in again)
        return self._is_aside(body, asks or name in self.basis.steps)

    def _asks_as(self, line: Line, old: list[Line]) -> bool:
        """As the base does in a branch that only asks, perhaps with further moves that do not bear on a row."""
        first, *further = line.statement.split(" or ")
        openings = {each.under.strip() for each in old if self.basis.bears(each)}
        bearing = [each for each in openings if not any(each.startswith(f"{outer} if ") for outer in openings)]
        is_old = first == "inherited" or any(
            is_asking(each) and first == each.statement and all(_is_in_its_else(each, under) for under in bearing)
            for each in old
        )
        return is_old and not self.basis.any_bears(words(" ".join(further)) | asked_for(Line("", line.under)))

    def is_for_a_sheet(self, name: str) -> bool:
        """A step that a sheet runs may only score."""
        body = self.new.get(name) if name in names_of(self.varied, "steps") else None
        acts = {"end", "collect", "move", "deal", "set", "add", "expect", *self.old}
        lines = self._lines(body) if body else []
        return all(line.verb not in acts and not is_asking(line) for line in lines) and self._can_be_worked_out(name)

    def _is_aside(self, body: Yaml, replaces: bool) -> bool:
        """Nothing in it bears on a row, and if what it replaces does, that is still done just once."""
        lines = lines_of(body) if isinstance(body, str) else []
        if replaces and [line for line in lines if line.verb == "inherited"] != [Line("inherited", "")]:
            return False
        return self._are_aside(lines)

    def _are_aside(self, lines: Iterable[Line]) -> bool:
        return not any(self.basis.bears(line) or self.basis.asks_for_what_bears(line) for line in lines)

    def _lines(self, body: str) -> list[Line]:
        """With those of the new steps that it runs."""
        new_steps = reached(words(body), self.new, self.old) & (names_of(self.varied, "steps") - self.old.keys())
        return [line for text in (body, *(self.new[name] for name in new_steps)) for line in lines_of(text)]

    def _can_be_worked_out(self, changed: str) -> bool:
        """On a sheet no card is dealt, so what it runs may read no more of the table than it did."""
        for name in self.basis.worked_out:
            if not (self.checks_the_end or name in self.basis.for_rows or name in names_of(self.game, "steps")):
                continue
            known = reached([name], self.old) - self.basis.unset
            known |= set() if name in self.basis.for_rows else {"players", *TOTALS}
            if changed in known and not self._reads_nothing_new(self.new.get(changed), known):
                return False
        return True

    def _reads_nothing_new(self, part: Yaml, known: set[str]) -> bool:
        own = {word for text in texts_in(part)[:1] for word in words_in(text.saying(text))}
        own |= words_in(part) if isinstance(part, dict) else set()
        known = (known | TOTALS if known & TOTALS else known) - names_of(self.varied, "zones")
        table = names_of(self.varied, "zones", "variables") | _SEATS | TOTALS
        return (table - known).isdisjoint(reached(own, self.new, known))
