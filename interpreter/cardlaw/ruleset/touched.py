"""Which of a base's rules and options rest on logic that a variant has changed. It goes by the words of the logic."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardlaw.language.names import key
from cardlaw.language.source import Snippet, SourceFile
from cardlaw.ruleset.mentions import keeps_inherited, named_parts, names_in, texts_in
from cardlaw.ruleset.migration import LATEST_FORMAT, format_of
from cardlaw.ruleset.scoring_places import bodies
from cardlaw.ruleset.sections import by_language, entries, one_or_more
from cardlaw.ruleset.sheet_basis import TOTALS, names_of, reached, words_in
from cardlaw.ruleset.shipped import is_shipped
from cardlaw.ruleset.sources import Chain, document
from cardlaw.ruleset.statement_lines import Line, lines_of, words
from cardlaw.ruleset.yaml_reader import Section, Yaml

ON_SCORING = ("score", "scores", "scoring", "points")  # what games call the rule that tells of it
ON_THE_END = "win"
_CITED = re.compile(r"\bunder ([\w-]+)")
_UNSET = re.compile(r"[\w.-]+ == 0")  # a check for that case is not about what sets the variable
_EMPTY = re.compile(r"\bempty\([\w.-]+\)")  # this asks for no card in particular
_HEEDING = ("define", "tables", "steps", "moves", "rules", "scoring", "examples")

Causes = set[Snippet]  # the variants' texts


class _Statement(NamedTuple):
    line: Line
    reads: set[str]  # with what its `let`s stand for
    changed_by: Snippet | None  # the text that brings it, or that drops it
    bypassed_by: Snippet | None = None  # a text that inherits it only under a condition


def variants_in(sources: Chain) -> Chain:
    own = [(file, document(file)[0]) for file in sources if not is_shipped(file)]
    return tuple(file for file, said in own if "extends" in said and format_of(said) == LATEST_FORMAT)


def overruled(merged: Section, sources: Chain) -> dict[str, tuple[str, ...]]:
    """For each rule whose sentence may no longer be the whole truth, the house rules that come before it."""
    variants = variants_in(sources)
    if not variants:
        return {}
    touched = Touched(merged, variants)
    rules = [
        (key(name), rule)
        for name, rule in entries(merged.get("rules"))
        if not _is_worded_in(rule.get("text"), variants)
    ]
    return dict.fromkeys([name for name, rule in rules if touched.rule(name, rule)], house_rules(merged, sources))


def house_rules(merged: Section, sources: Chain) -> tuple[str, ...]:
    """The variants' new rules that have a sentence, or else those that they reword."""
    variants = variants_in(sources)
    old = {name for file in sources if file not in variants for name in names_of(document(file)[0], "rules")}
    told = [key(name) for name, rule in entries(merged.get("rules")) if _is_worded_in(rule.get("text"), variants)]
    return tuple([name for name in told if name not in old] or told)


def new_rules(merged: Section, sources: Chain) -> dict[SourceFile, tuple[str, ...]]:
    """By variant, the rules that it is the first to have."""
    found, kept = {}, {key(name) for name, _ in entries(merged.get("rules"))}
    for file in variants_in(sources):
        old = {name for each in sources[: sources.index(file)] for name in names_of(document(each)[0], "rules")}
        found[file] = tuple(sorted(kept.intersection(names_of(document(file)[0], "rules")) - old))
    return found


def _is_worded_in(sentence: Yaml, files: Chain) -> bool:
    return any(text.file in files for text in by_language(sentence).get("en", ()))


class Touched:
    def __init__(self, merged: Section, variants: Chain) -> None:
        self.merged, self.variants = merged, variants
        self.definitions = named_parts(merged, ("define", "tables"))
        self.statements = [each for name, body in bodies(merged) if name != "take-up" for each in self._read(body)]
        self.changed = {name: own for name, part in self.definitions.items() if (own := self._own(part))}
        self.variables: dict[str, Causes] = {}  # those that now get other values
        for each in self.statements:
            if each.line.sets and each.line.sets not in TOTALS:
                causes = {each.changed_by} if each.changed_by else self._behind(words(each.line.statement))
                self.variables.setdefault(each.line.sets, set()).update(causes)

    def rule(self, name: str, spec: Section) -> Causes:
        """What its sentence reads in a blank, it follows by itself."""
        blanks = {word for word, _ in names_in({"text": spec.get("text")}, with_sentences=True)}
        logic = {at: part for at, part in spec.items() if at != "layout"}
        required = [each.get("require") for each in (spec, *spec.get("checks", {}).values())]
        move: Section = next((move for at, move in entries(self.merged.get("moves")) if key(at) == name), {})
        steps = named_parts(self.merged, ["steps"])
        effect = [move.get("do"), move.get("choose"), *map(steps.get, words_in(move.get("do")))]
        scoring = self.merged.get("scoring") or {}
        results = ("score",) if name in ON_SCORING else ("ends", "winners") if name == ON_THE_END else ()
        parts = [logic, *effect, *map(scoring.get, results)]
        found = {text for part in parts for text in self._own(part) | self._behind(words_in(part))}
        found |= self._through_variables(word for part in required for word in words_in(part))
        for each in self.statements:
            if _is_told_by(name, each.line):
                cause = each.changed_by or each.bypassed_by
                found |= {cause} if cause else self._behind(each.reads)
        found |= self._points_of_its_moves(name, spec)
        return found - self._behind(blanks)

    def _points_of_its_moves(self, name: str, spec: Section) -> Causes:
        """Where no one rule tells of scoring, each that speaks of points tells what its own moves score."""
        told = {word for text in by_language(spec.get("text")).get("en", ()) for word in words(text)}
        if told.isdisjoint(ON_SCORING) or not names_of(self.merged, "rules").isdisjoint(ON_SCORING):
            return set()
        moves = {name, *map(key, one_or_more(spec.get("move")))}
        effects = [move.get("do") for at, move in entries(self.merged.get("moves")) if key(at) in moves]
        steps = named_parts(self.merged, ["steps"])
        parts = [*effects, *(steps.get(word) for effect in effects for word in words_in(effect))]
        return {text for part in parts for text in self._own(part) | self._behind(words_in(part))}

    def options(self) -> dict[str, Causes]:
        """The base's choices that decide what becomes of a change, unless its logic or an example names them."""
        heeded = {word for each in self._own({at: self.merged.get(at) for at in _HEEDING}) for word in words(each)}
        options = {
            key(name)
            for name, spec in entries(self.merged.get("options"))
            if "values" in spec and name.file not in self.variants and key(name) not in heeded
        }
        found: dict[str, Causes] = {}
        for deciding, causes in self._decisions():
            for name in options & deciding if causes else ():
                found.setdefault(name, set()).update(causes)
        return {name: found[name] for name in sorted(found)}

    def _decisions(self) -> Iterator[tuple[set[str], Causes]]:
        """What each condition of the base reads, and the changes that it has a say over."""
        for each in self.statements:
            if each.line.under and not (each.changed_by or _is_told_by(ON_THE_END, each.line)):
                deciding = reached(words(each.line.under), self.definitions, self.changed)
                yield deciding, self._behind(each.reads) | self._through_variables(words(" ".join(each.line)))
                if self.changed.keys().isdisjoint(timing := reached(each.reads, self.definitions)):
                    yield timing & each.reads, self._scoring_by_cards(each.line.verb)
        for _, rule in entries(self.merged.get("rules")):
            for check in (rule, *rule.get("checks", {}).values()):
                when = words(_UNSET.sub("", " ".join(texts_in(check.get("when")))))
                yield when, {text for name in when for text in self.changed.get(name, ())}
                required = reached(words_in(check.get("require")), self.definitions, self.changed)
                yield required, {text for name in when for text in self.variables.get(name, ())}

    def _scoring_by_cards(self, step: str) -> Causes:
        """An option that runs the step sooner may do so before those cards have fallen."""
        zones = names_of(self.merged, "zones")
        own = self._own(named_parts(self.merged, ["steps"]).get(step))
        scoring = [text for text in own if any(line.scores for line in lines_of(text))]
        return {text for text in scoring if zones & words(_EMPTY.sub("", text))}

    def _read(self, body: Yaml) -> Iterator[_Statement]:
        text, dropped_by = next(iter(texts_in(body)), None), None
        kept: set[Line] = set()
        bypassed_by = None
        while text is not None:
            lines = lines_of(text)
            copied = lines_of(text.replaced) if text.replaced else []
            lets = {key(line.statement.split()[1]): words(line.statement) for line in lines if line.verb == "let"}
            for line in lines:
                reads = words(" ".join(line))
                for _ in lets:
                    reads = reads.union(*(lets[name] for name in reads & lets.keys()))
                if not dropped_by:
                    kept.add(line)
                    is_new = text.file in self.variants and line not in copied
                    yield _Statement(line, reads, text if is_new else None, bypassed_by)
                elif line not in kept:
                    yield _Statement(line, reads, dropped_by)
            if text.file in self.variants and any(line.verb == "inherited" and line.under for line in lines):
                bypassed_by = text
            if not dropped_by and not keeps_inherited(text):
                if text.file not in self.variants:
                    return
                dropped_by = text
            elif dropped_by and not keeps_inherited(text):
                return
            text = text.replaced

    def _own(self, part: Yaml) -> Causes:
        return {text for text in texts_in(part) if text.file in self.variants}

    def _behind(self, names: Iterable[str]) -> Causes:
        return {text for name in reached(names, self.definitions) for text in self.changed.get(name, ())}

    def _through_variables(self, names: Iterable[str]) -> Causes:
        return {text for name in reached(names, self.definitions) for text in self.variables.get(name, ())}


def _is_told_by(rule: str, line: Line) -> bool:
    if rule in ON_SCORING:
        return line.scores
    if rule == ON_THE_END:
        return line.statement == "end the game"
    return rule in map(key, _CITED.findall(" ".join(line)))
