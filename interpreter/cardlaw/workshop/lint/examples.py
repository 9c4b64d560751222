"""Runs a ruleset's `examples:`, and finds the rules that none of them breaks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from cardlaw.language.names import key
from cardlaw.language.source import Snippet
from cardlaw.model.errors import Mistake, suggestion
from cardlaw.model.verdict import Verdict
from cardlaw.notation.record import Record
from cardlaw.referee.judge import judge_or_raise
from cardlaw.referee.read_record import Settings
from cardlaw.ruleset.declaration import COMMON_RULES, Declaration
from cardlaw.ruleset.mentions import texts_in
from cardlaw.ruleset.ruleset import Ruleset
from cardlaw.ruleset.sections import entries
from cardlaw.ruleset.sources import document
from cardlaw.ruleset.yaml_reader import Section, key_of, plain
from cardlaw.workshop.sheet_forms import on_the_authors_word

EXAMPLE_WORK = 1_000_000


class ExampleResults(NamedTuple):
    count: int  # type: ignore[assignment]
    mistakes: list[Mistake]
    unbroken: list[Mistake]


def run_examples(rules: Ruleset) -> ExampleResults:
    declared = rules.declared
    examples = entries(declared.document.get("examples"))
    mistakes, broken = list[Mistake](), set[str | None]()
    for name, spec in examples:
        if ("log" in spec) == ("layout" in spec):
            mistakes.append(name.mistake(f"The example '{name}' needs either a 'log' or a 'layout'."))
            continue
        text = spec.get("log") or spec.get("layout") or name.saying("")
        settings = Settings(rules, budget=EXAMPLE_WORK, layouts="layout" in spec, remedies=False, from_disk=False)
        verdict = judge_or_raise(Record(str(text)), settings)
        verdict = verdict if spec.get("verdict") == "undetermined" else on_the_authors_word(verdict)
        mistakes += _disagreements(declared, name, spec, text, verdict)
        broken |= {key(spec.get("breaks", "")), *(fault.rule for fault in verdict.faults)}
    # A rule of the base that is only reworded needs none.
    inherited = {key(name) for file in declared.sources[:-1] for name, _ in entries(document(file)[0].get("rules"))}
    unbroken = [
        name.mistake(f"No example breaks the rule '{name}'.")
        for name, rule in entries(declared.document.get("rules"))
        if name.file == declared.sources[-1] and key(name) in breakable_rules(declared) - broken
        if key(name) not in inherited or any(text.file == name.file for text in texts_in(rule))
        if not (key(name) in declared.layout.asking and rule.keys() <= {"text", "layout"})  # it faults nobody
    ]
    return ExampleResults(len(examples), mistakes, unbroken)


def breakable_rules(declared: Declaration) -> set[str]:
    """The rules that a fault can cite: for a `require`, for a move that is owed, or for one that nothing allows."""
    owed = [each for each in declared.requests if not each.optional]
    cited = {request.rule for request in owed}
    ordinary = {move for request in owed if request.rule == "turn-order" for move in request.moves}
    return {
        name
        for name, rule in declared.rules.items()
        if rule.breakable or name in cited or (name in declared.moves and name not in ordinary)
    }


def _disagreements(
    declared: Declaration, name: Snippet, spec: Section, text: Snippet, verdict: Verdict
) -> Iterator[Mistake]:
    subject, first = f"The example '{name}'", next(iter(verdict.faults), None)
    breaks, known = spec.get("breaks"), [*declared.rules, *COMMON_RULES]
    wanted = spec.get("verdict") or ("illegal" if breaks else "legal")
    cited = {first.rule, *(each.in_place_of for each in declared.requests if each.rule == first.rule)} if first else ()
    if breaks and key(breaks) not in known:
        yield breaks.mistake(f"There is no rule '{breaks}'.{suggestion(breaks, known)}")
    elif verdict.verdict != wanted or (breaks and key(breaks) not in cited):
        should = f"{subject} should " + (f"break '{breaks}'" if breaks else f"be {wanted}")
        if first is None:
            yield (breaks or spec.get("verdict") or name).mistake(f"{should}, but it is {verdict.verdict}.")
        else:
            does = f"this line breaks '{first.rule}'" if first.rule else f"it is {verdict.verdict}"
            # Of several doubts, the first may only follow from another.
            why = first.message if first.rule else " ".join(dict.fromkeys(each.message for each in verdict.faults))
            yield text.mistake(f"{should}, but {does}: {why}", _offset(text, first.line))
        return
    for player, score in entries(spec.get("scores")):
        if player not in verdict.scores:
            yield player.mistake(f"{subject} gives no score to '{player}'.{suggestion(player, verdict.scores)}")
        elif verdict.scores[player] != plain(score):
            yield score.mistake(f"{subject} gives {player} {verdict.scores[player]}, not {score}.")
    if "points" in spec and verdict.points != plain(spec["points"]):
        worth = "shows nothing that scores" if verdict.points is None else f"is worth {verdict.points}"
        working = f" ({verdict.working})" if verdict.working else ""
        yield spec["points"].mistake(f"{subject} {worth}{working}, not {spec['points']}.")
    if "winners" in spec and sorted(verdict.winners) != sorted(spec["winners"]):
        found, stated = (", ".join(names) or "nobody" for names in (verdict.winners, spec["winners"]))
        unfinished = "" if verdict.finished else " The game is not finished."
        yield key_of(spec, "winners").mistake(f"{subject} is won by {found}, not {stated}.{unfinished}")


def _offset(text: str, line: int) -> int:
    lines = text.rstrip().split("\n")
    return sum(len(each) + 1 for each in lines[: max(min(line, len(lines)) - 1, 0)])
