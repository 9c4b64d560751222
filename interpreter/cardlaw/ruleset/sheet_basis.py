"""What a game's `sheet` takes for granted: the logic that scores or ends the game, and all that this reads."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import dropwhile

from cardlaw.language.names import key
from cardlaw.ruleset.mentions import bare, named_parts, texts_in
from cardlaw.ruleset.sections import entries, one_or_more
from cardlaw.ruleset.statement_lines import Line, lines_of, words
from cardlaw.ruleset.yaml_reader import Section, Yaml

DECK = "cards"  # under `follows`: the deck may be another, and have further zones
TOTALS = {"total", "score", "own-score"}
_MOVING = ("move", "deal", "lay")
_ASKING = re.compile(r"\b(?:must|may|expect) (.+)")
_DECISIVE = re.compile(r"\bscores\b|^end the game$|^collect the cards$")


def names_of(document: Section, *sections: str) -> set[str]:
    return {bare(name) for section in sections for name, _ in entries(document.get(section))}


def callable_parts(document: Section) -> dict[str, Yaml]:
    score = (document.get("scoring") or {}).get("score")
    return {**named_parts(document), **({"score": score} if score else {})}


def reached(names: Iterable[str], parts: Mapping[str, Yaml], but_not_past: Collection[str] = ()) -> set[str]:
    found, pending = set[str](), [*names]
    for name in pending:
        if name not in found:
            found.add(name)
            pending += () if name in but_not_past else words_in(parts.get(name))
    return found


def words_in(part: Yaml) -> set[str]:
    """To count the players is not to look at them."""
    return {word for text in texts_in(part) for word in words(re.sub(r"size\(players\)|#.*", "", text))}


def scores_too_late(step: str, inherited: Yaml, parts: Mapping[str, Yaml]) -> Line | None:
    """A line that scores after `inherited`, by when the game may be over."""
    after = dropwhile(lambda line: line.verb != "inherited", lines_of(step))
    late = next((line for line in after if line.scores), None)
    behind = [inherited, *map(parts.get, reached(words_in(inherited), parts))] if late else []
    return late if any("end the game" in text for part in behind for text in texts_in(part)) else None


class Basis:
    """Worked out from the words of the logic, and so rather too much than too little."""

    def __init__(self, game: Section, varied: Section) -> None:
        sheet, scoring = game["sheet"] or {}, game.get("scoring") or {}
        self.follows = {key(name) for name in one_or_more(sheet.get("follows"))}
        self.fixed_zones = names_of(game if DECK in self.follows else varied, "zones") - self.follows
        self.moves_freely = not self.follows.isdisjoint(names_of(game, "zones"))
        self.labels: dict[str, set[str]] = {}
        for name, spec in entries(varied.get("moves")):
            for label in (name, *one_or_more(spec.get("tags"))):
                self.labels.setdefault(key(label), set()).add(key(name))
        parts = callable_parts(game)
        sheet = {**sheet, "extras": None}
        asked = words_in({**sheet, "follows": None}) | words_in(scoring.get("ends")) | words_in(scoring.get("winners"))
        self.worked_out = self.follows & reached(asked, parts)  # the sheet runs these, with no card dealt
        self.for_rows = reached(words_in({**sheet, "follows": None, "do": None}), parts)
        setting = words_in(sheet.get("do")) | words_in((sheet.get("outcomes") or {}).get("do"))
        self.unset = names_of(game, "variables") - reached(setting, parts)  # on a sheet, these stay as they start
        self.read = reached({*asked, "score", *TOTALS}, parts, self.follows) - self.follows
        self.steps: set[str] = set()  # those that bear on a row
        self.moves: set[str] = set()
        self.rules = {key(name) for name in one_or_more(sheet.get("rests-on"))}
        while self._grows(game, named_parts(game, ("define", "tables"))):
            pass

    def _grows(self, game: Section, definitions: Mapping[str, Yaml]) -> bool:
        sizes = [len(each) for each in (self.read, self.steps, self.moves, self.rules)]
        for found, name, body in self._bodies(game):
            lines = [line for text in texts_in(body) for line in lines_of(text)]
            if bearing := [line for line in lines if self.bears(line)]:
                found.add(name)
                held = {line.statement.split()[1]: line.statement for line in lines if line.verb == "let"}
                names = {word for line in bearing for word in words(f"{line.under} {line.statement}")}
                for _ in held:
                    names |= {word for local, line in held.items() if key(local) in names for word in words(line)}
                if not (found is self.steps and name in self.worked_out):
                    self.read |= reached(names, definitions, self.follows) - self.follows
        return sizes != [len(each) for each in (self.read, self.steps, self.moves, self.rules)]

    def _bodies(self, game: Section) -> Iterator[tuple[set[str], str, Yaml]]:
        for name, body in entries(game.get("steps")):
            if bare(name) not in ("take-up", *(self.follows - self.worked_out)):
                yield self.steps, bare(name), body
        for name, spec in (*entries(game.get("moves")), *entries(game.get("claims"))):
            if key(name) not in self.follows:
                yield self.moves, key(name), spec.get("do")
        for name, spec in entries(game.get("rules")):
            if key(name) not in self.follows:
                yield self.rules, key(name), effects_of(spec, with_conditions=True)

    def bears(self, line: Line) -> bool:
        if line.verb in _MOVING:
            has_source = " from " in line.statement or DECK in self.follows
            return not (self.moves_freely and has_source and self.fixed_zones.isdisjoint(words(line.statement)))
        return bool(_DECISIVE.search(line.statement)) or line.verb in self.steps or line.sets in self.read

    def asks_for_what_bears(self, line: Line) -> bool:
        return self.any_bears(asked_for(line))

    def any_bears(self, labels: Iterable[str]) -> bool:
        """Of these moves and tags."""
        return any(not self.moves.isdisjoint(self.labels.get(word, ())) for word in labels)


def asked_for(line: Line) -> set[str]:
    return {word for found in _ASKING.findall(f"{line.under}\n{line.statement}") for word in words(found)}


def is_asking(line: Line) -> bool:
    return bool(_ASKING.search(f"{line.under} {line.statement}"))


def effects_of(rule: Yaml, *, with_conditions: bool = False) -> dict[int, Yaml]:
    """Each `do` of a rule."""
    rule = rule or {}
    parts = [
        each for each in (rule, rule.get("penalty"), *(rule.get("checks") or {}).values()) if each and each.get("do")
    ]
    found = [each["do"] for each in parts]
    if with_conditions:
        found += [
            each["do"].saying(f"if {' '.join(str(each[at]).split())}: {line.statement}")
            for each in parts
            for at in ("for", "when")
            if each.get(at)
            for line in lines_of(each["do"])
        ]
    return dict(enumerate(found))
