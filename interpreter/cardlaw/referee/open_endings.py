"""After a position, whether the game is over and who won may depend on what that leaves out."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from cardlaw.model.events import MOVE
from cardlaw.model.speech import say
from cardlaw.model.unknown import Unknown, Unseen
from cardlaw.referee import explanations
from cardlaw.referee.run import Run
from cardlaw.ruleset.declaration import Declaration, Seen
from cardlaw.ruleset.mentions import named_parts, names_behind, texts_in
from cardlaw.ruleset.scoring_changes import scores_otherwise
from cardlaw.ruleset.shipped import is_shipped
from cardlaw.ruleset.varied_points import varied_points
from cardlaw.unseen.ledger import CLEAR

_ENDING = re.compile(r"^(.*): end the game", re.MULTILINE)


def count_from_nought(run: Run) -> None:
    """At the end of a game of one deal, the totals are known."""
    if run.s.flow.over and _began_at_nought(run):
        run.books.unknown_totals = ()


def _began_at_nought(run: Run) -> bool:
    s, declared = run.s, run.s.rules.declared
    if declared.flow.is_one_deal is None or len(run.books.unknown_totals) < s.count:
        return False
    return bool(s.evaluate(declared.flow.is_one_deal)) and not may_score_in_mid_deal(declared)


@lru_cache(maxsize=32)
def may_score_in_mid_deal(declared: Declaration) -> bool:
    """Or play a further deal, which a change to the end of the game may bring about."""
    if not declared.has_own_files:
        return False
    document, sources = declared.document, declared.sources
    is_shipped_game = "sheet" in document and is_shipped(sources[0])
    return not is_shipped_game or varied_points(document, sources) != [] or bool(scores_otherwise(document, sources))


def needed_for_winner(run: Run, *, may_skip_moves: bool) -> str | None:
    """What must be added to the log before a winner can be checked, if anything."""
    s, report, declared = run.s, run.report, run.s.rules.declared
    count_from_nought(run)
    if s.trail.unscored:
        return report.needs(s.trail.unscored)
    if run.books.unknown_totals and not _began_at_nought(run) and (s.flow.over or len(declared.variables) > 1):
        return report.needs(Unseen(name="total"))
    if s.flow.over or len(declared.variables) == 1 or _end_is_in_sight(declared):
        return None
    # Such a game ends only with a deal. Where the rules suppose, each way in which that may have ended is followed.
    is_by_deals = declared.flow.keeps_totals and "ends" not in declared.document.get("scoring", {})
    has_dealt = any(entry.verb is CLEAR for entry in s.trail.ledger)
    if is_by_deals and declared.flow.supposes and not has_dealt:
        # While ways are tried, a game that is not over counts as a fault, so that one is found in which it ends.
        is_open = may_skip_moves or (run.explains and awaits_a_formality(run))
        return say(report.lang, "needs-the-end") if is_open else None
    if name := next(_untold_behind_the_end(run), None):
        return report.needs(Unseen(name=name))
    return None if is_by_deals and has_dealt else say(report.lang, "needs-the-end")


def _end_is_in_sight(declared: Declaration) -> bool:
    """Whether `scoring.ends` reads nothing but cards that lie face up."""
    names = _behind_the_end(declared)
    zones = [declared.zones[name] for name in names if name in declared.zones]
    is_read = declared.flow.keeps_totals or any(name in declared.variables for name in names)
    return bool(zones) and not is_read and all(zone.seen is Seen.ALL for zone in zones)


def awaits_a_formality(run: Run) -> bool:
    """Whether just one kind of move is due, and it is no more of the same: hands may be left to show."""
    asked = run.s.flow.asked
    made = [said.name for _, _, said in run.events[: run.index] if said.kind == MOVE]
    if asked is None or not made:
        return True
    return len(asked.request.moves) == 1 and (asked.request.everyone or made[-1] not in asked.request.moves)


def _untold_behind_the_end(run: Run) -> Iterator[str]:
    """The variables that decide when the game ends, and that are unknown or were just given some value."""
    s, declared, layout = run.s, run.s.rules.declared, run.report.log.layout
    told = {each.variable for each in layout.values} if layout else set()
    for name in _behind_the_end(declared):
        variable = declared.variables.get(name)
        if variable is None or name in told or not variable.shown:
            continue
        is_untold = isinstance(s.values[variable.store.first], Unknown) or (variable.assumed or "").isdigit()
        if is_untold and (variable.shown_when is None or explanations.holds(s, variable.shown_when, 0)):
            yield name


@lru_cache(maxsize=32)
def _behind_the_end(declared: Declaration) -> list[str]:
    """The names that the conditions for ending the game read."""
    document = declared.document
    steps = texts_in({name: document.get(name) for name in ("steps", "moves", "rules")})
    found = [text.saying(condition) for text in steps for condition in _ENDING.findall(text)]
    found += texts_in(document.get("scoring", {}).get("ends"))
    return names_behind(dict(enumerate(found)), named_parts(document, ["define"]))
