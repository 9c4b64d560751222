"""What changes from one ruleset to another, and which games they rule on differently."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import tee
from typing import TYPE_CHECKING, Literal

from cardlaw.model.speech import say
from cardlaw.model.verdict import OptionValue, OwnFailure, Verdict
from cardlaw.notation.record import Record
from cardlaw.referee import batch
from cardlaw.referee.read_record import Settings
from cardlaw.ruleset import sources
from cardlaw.ruleset.marking import PartName
from cardlaw.ruleset.ruleset import Ruleset, from_chain
from cardlaw.ruleset.scoring_places import left_as_they_were
from cardlaw.ruleset.sections import entries
from cardlaw.ruleset.shipped import in_format_1, is_current, is_shipped
from cardlaw.workshop.diff.evidence import Trials, trials
from cardlaw.workshop.ruleset_parts import Part, contents

if TYPE_CHECKING:
    from concurrent.futures import Executor

ChangeKind = Literal["added", "removed", "changed"]
_SENTENCE = "text of "


@dataclass(frozen=True)
class Detail:
    """One key of a part's logic, or one card of a group. None where it is absent."""

    key: str
    before: str | None
    after: str | None


@dataclass(frozen=True)
class Change:
    """`before` and `after` are the part in the rulebook's words. They are empty for a part that has only logic."""

    section: str
    name: str
    kind: ChangeKind
    before: str | None
    after: str | None
    details: list[Detail]


@dataclass(frozen=True)
class Breach:
    line: int
    rule: str | None
    message: str


@dataclass(frozen=True)
class Ruling:
    """As much of a verdict as is compared."""

    verdict: str
    finished: bool
    scores: dict[str, int]
    points: int | None
    winners: list[str]
    faults: list[Breach]
    adjusted: dict[str, int] | None = None  # the scores


class NoRuling(Ruling):
    """cardlaw itself failed, so there is nothing to compare."""


@dataclass(frozen=True)
class GameChange:
    file: str
    index: int
    differs: list[str]  # which of verdict, faults, scores, points, winners and adjusted
    before: Ruling
    after: Ruling


@dataclass(frozen=True)
class Side:
    ruleset: str
    options: dict[str, OptionValue]


@dataclass
class Difference:
    old: Side
    new: Side
    changes: list[Change]
    compared: int = 0
    games: list[GameChange] = field(default_factory=list)  # those that are ruled on differently
    unreadable: list[GameChange] = field(default_factory=list)  # not compared: unreadable under both, or NoRuling
    trials: Trials | None = None  # only if no game was given, and the two are versions of one game
    examples: list[GameChange] = field(default_factory=list)  # then too: the new file's own, where they differ


def diff(
    old: Ruleset, new: Ruleset, records: Iterable[Record] = (), lang: str = "en", executor: Executor | None = None
) -> Difference:
    """Each record is judged by both rulesets, whatever its `game:` line says."""
    found = Difference(Side(old.name, old.options), Side(new.name, new.options), changes(old, new, lang))
    verdicts = [
        batch.results(copy, Settings(rules, rules.options, lang, remedies=False, from_disk=False), _ruling, executor)
        for rules, copy in zip((old, new), tee(records), strict=True)
    ]
    for (file, index, before), (_, _, after) in zip(*verdicts, strict=True):
        game = GameChange(file, index, _differing(before, after), before, after)
        if before.verdict == after.verdict == "unreadable" or NoRuling in (type(before), type(after)):
            found.unreadable.append(game)
        else:
            found.compared += 1
            if game.differs:
                found.games.append(game)
    return found


def tried(old: Ruleset, new: Ruleset, lang: str = "en") -> Difference:
    """With no games to judge, it plays its own."""
    old, new = _as_built_on(old, new), _as_built_on(new, old)
    found = diff(old, new, (), lang)
    if found.changes:
        logic = [
            each
            for each in found.changes
            if any(not detail.key.startswith(("say", _SENTENCE)) for detail in each.details)
        ]
        found.trials = trials(old, new, [PartName(each.section, each.name) for each in logic], lang)
        found.examples = diff(old, new, _examples(new, old), lang).games
        if found.trials:
            found.trials.notes.extend(_scoring_left_alone(old, new, lang))
    return found


def _examples(rules: Ruleset, other: Ruleset) -> Iterator[Record]:
    """Those of a variant of the other, since they reach what trial games may not."""
    if other.declared.sources[-1] in rules.declared.sources[:-1]:
        for name, spec in entries(rules.declared.document.get("examples")):
            if spec.get("log"):
                yield Record(str(spec["log"]), file=str(name))


def _scoring_left_alone(old: Ruleset, new: Ruleset, lang: str) -> Iterator[str]:
    own = tuple(file for file in new.declared.sources if file not in old.declared.sources)
    if places := left_as_they_were(new.declared.document, own):
        listed = "; ".join(dict.fromkeys(f"{each.part} ({each.statement})" for each in places))
        yield say(lang, "trial-scoring-left", places=listed)


def _as_built_on(rules: Ruleset, other: Ruleset) -> Ruleset:
    """A variant in format 1 lies over the shipped game of its time, so a shipped game is compared with it as it was."""
    top = rules.declared.sources[-1]
    has_old_base = any(is_shipped(file) and not is_current(file) for file in other.declared.sources)
    if not (has_old_base and is_shipped(top)):
        return rules
    released = from_chain(sources.chain(in_format_1(top), from_disk=False))
    return released.with_options(rules.options) if rules.options.keys() <= released.declared.options.keys() else rules


def changes(old: Ruleset, new: Ruleset, lang: str = "en") -> list[Change]:
    before, after = contents(_as_built_on(old, new), lang), contents(_as_built_on(new, old), lang)
    return [
        change
        for section in after
        for name in {**after[section], **before[section]}
        for change in _changed(section, name, before[section].get(name), after[section].get(name))
    ]


def _changed(section: str, name: str, before: Part | None, after: Part | None) -> Iterator[Change]:
    old, new = (part.logic if part else {} for part in (before, after))
    details = [Detail(key, old.get(key), new.get(key)) for key in {**new, **old} if old.get(key) != new.get(key)]
    details += _reworded_choices(before, after) if before and after else ()
    if not (before and after) or details or before.text != after.text:
        kind: ChangeKind = "added" if not before else "removed" if not after else "changed"
        yield Change(section, name, kind, before.text if before else None, after.text if after else None, details)


def _reworded_choices(before: Part, after: Part) -> Iterator[Detail]:
    """The sentence of the choice in force is the part's own."""
    for choice, text in after.choices.items():
        was = before.choices.get(choice)
        if was != text and (was, text) != (before.text, after.text):
            yield Detail(f"{_SENTENCE}{choice}", was, text)


def _ruling(verdict: Verdict) -> tuple[str, int, Ruling]:
    faults = [Breach(fault.line, fault.rule, fault.message) for fault in verdict.faults]
    kind = NoRuling if any(isinstance(fault, OwnFailure) for fault in verdict.faults) else Ruling
    adjusted = verdict.adjusted.scores if verdict.adjusted else None
    ruling = kind(verdict.verdict, verdict.finished, verdict.scores, verdict.points, verdict.winners, faults, adjusted)
    return verdict.file, verdict.index, ruling


def _differing(before: Ruling, after: Ruling) -> list[str]:
    if "unreadable" in (before.verdict, after.verdict):
        return ["verdict"] if before.verdict != after.verdict else []
    old, new = ([(fault.line, fault.rule) for fault in ruling.faults] for ruling in (before, after))
    # For other faults it goes without saying that the game is put right in another way.
    penalties = ["adjusted"] if old == new else []
    return [
        name
        for name in ("verdict", "faults", "scores", "points", "winners", *penalties)
        if (old != new if name == "faults" else getattr(before, name) != getattr(after, name))
    ]
