"""Slips in what a variant remembers and scores, which look right in any one case that `diff` shows."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cardlaw.language.names import key
from cardlaw.model.errors import Mistake
from cardlaw.ruleset.declaration import Declaration
from cardlaw.ruleset.mentions import bare, texts_in
from cardlaw.ruleset.sections import entries
from cardlaw.ruleset.sheet_basis import TOTALS, callable_parts, reached, scores_too_late, words_in
from cardlaw.ruleset.statement_lines import Line, lines_of, words
from cardlaw.workshop.own_changes import own_texts

_FOR_EVERYONE = re.compile(r"for ([\w-]+) in players(?::| where)")


def scoring_traps(declared: Declaration) -> Iterator[Mistake]:
    yield from _kept_over_deals(declared)
    yield from _scored_for_both_partners(declared)
    yield from _scored_in_vain(declared)
    yield from _scored_too_late(declared)
    yield from _scored_past_the_base(declared)
    yield from _unexplained_in_layouts(declared)


def _kept_over_deals(declared: Declaration) -> Iterator[Mistake]:
    if not any("collect the cards" in text for text in texts_in(declared.document.get("steps"))):
        return
    # A rule may set a variable back as part of its own logic, as a count of bids in a row does. Only a step resets one.
    lines = [(each.section, line) for each in own_texts(declared) for line in lines_of(each.text)]
    for name, spec in entries(declared.document.get("variables")):
        spec = spec if isinstance(spec, dict) else {"start": spec}
        setting = [(section, line.statement) for section, line in lines if line.sets == key(name)]
        starts = tuple(
            f" to {each}"
            for each in ([spec["start"]] if spec.get("start") else ["nothing", "nobody", "0", "false", "[]"])
        )
        is_reset = any(section == "steps" and statement.endswith(starts) for section, statement in setting)
        is_new = not any(
            re.search(rf"^ +{re.escape(name)}:", file.text, re.MULTILINE) for file in declared.sources[:-1]
        )
        if name.file == declared.sources[-1] and is_new and setting and not is_reset and "lasts" not in spec:
            yield name.mistake(
                f"'{name}' keeps its value from one deal to the next. Give it 'lasts: deal' if it should start afresh "
                "with each deal, or else 'lasts: game'."
            )


def _scored_for_both_partners(declared: Declaration) -> Iterator[Mistake]:
    for each in own_texts(declared) if declared.flow.is_pooled and "teams" in declared.document else ():
        for line in lines_of(each.text):
            loop = _FOR_EVERYONE.search(line.under)
            is_for_each = loop and line.statement.startswith(f"{loop[1]} scores ")
            if is_for_each and not words(" ".join(line)).isdisjoint(("team", "opponents", "score")):
                yield each.text.mistake(
                    "Partners pool their points, so a side gets this once for each of them. For once a side, write "
                    "'for side in teams:' and 'first(side) scores ...'.",
                    max(each.text.find(line.statement), 0),
                )


def _scored_in_vain(declared: Declaration) -> Iterator[Mistake]:
    """A game may work its score out from the table alone."""
    parts = callable_parts(declared.document)
    if "score" not in parts or "total" in reached(["score"], parts):
        return
    for each in own_texts(declared):
        if line := next((line for line in lines_of(each.text) if line.scores), None):
            yield each.text.mistake(
                "These points go to 'total', which this game's score does not read, so they count for nothing. "
                "Add them with 'scoring: {score: inherited + total}'.",
                max(each.text.find(line.statement), 0),
            )


def _scored_too_late(declared: Declaration) -> Iterator[Mistake]:
    parts = callable_parts(declared.document)
    for each in own_texts(declared):
        if each.section == "steps" and (line := scores_too_late(each.text, each.text.replaced, parts)):
            yield each.text.mistake(
                f"By now 'inherited' may have ended the deal, or the game without these points, and the next deal may "
                f"have begun. Score before 'inherited', or in a step that runs earlier than the end of '{each.name}'.",
                max(each.text.find(line.statement), 0),
            )


def _scored_past_the_base(declared: Declaration) -> Iterator[Mistake]:
    """Lines that go by the totals are resets, and are meant to come afterwards."""
    gate = _step_for_all_points(declared)
    for each in own_texts(declared) if gate else ():
        adding = (line for line in lines_of(each.text) if line.scores and not _reads_totals(line))
        if each.name != gate and (line := next(adding, None)):
            yield each.text.mistake(
                f"The base's points all go through '{gate}', which acts on the total that they make. These do not, so "
                "it acts as if they were not there. Unless you mean that, add them where 'adaptable' in the base's "
                "source says.",
                max(each.text.find(line.statement), 0),
            )


def _step_for_all_points(declared: Declaration) -> str | None:
    """The base's step that is given points to score, and looks at a total as it does so."""
    scoring = [
        (name, line)
        for name, body in entries(declared.document.get("steps"))
        for text in texts_in(body)
        for line in lines_of(text)
        if line.scores and text.file != declared.sources[-1] and "(" in name
    ]
    gates = {bare(name) for name, line in scoring if _reads_totals(line)}
    return gates.pop() if len(gates) == 1 else None


def _reads_totals(line: Line) -> bool:
    return not TOTALS.isdisjoint(words(" ".join(line)))


def _unexplained_in_layouts(declared: Declaration) -> Iterator[Mistake]:
    """Where a layout's working is a sum, it must have a term for all that is scored."""
    layout, parts = declared.document.get("layout") or {}, callable_parts(declared.document)
    working = layout.get("working")
    working = working.get("en") if isinstance(working, dict) else working
    if not working or working.file == declared.sources[-1] or "do" in layout or "winners" in layout:
        return
    explained = reached(words(working), parts)
    scored = reached(words_in(layout["points"]) if "points" in layout else ["score"], parts)
    for each in own_texts(declared):
        is_replaced = each.section in ("define", "scoring") and each.text.replaced is not None
        if is_replaced and each.name in scored - explained:
            yield each.text.mistake(
                f"This changes what a layout is worth, but its working does not read '{each.name}', and so will not "
                f"add up. Add your part to it: 'layout: {{working: \"{{inherited}} + ...\"}}'."
            )
            return
