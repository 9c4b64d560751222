"""A position may show that its deal or its game is over. Moves after it are then not passed."""

from __future__ import annotations

from typing import NamedTuple

from cardlaw.engine.open_values import Open
from cardlaw.engine.position import Position
from cardlaw.language.types import NUMBER
from cardlaw.model.events import NOBODY, Layout
from cardlaw.model.speech import say
from cardlaw.model.unknown import UNKNOWN
from cardlaw.referee.explanations import holds
from cardlaw.referee.open_endings import may_score_in_mid_deal
from cardlaw.referee.run import Run


class Over(NamedTuple):
    deal: bool
    game: bool


def over_already(run: Run, layout: Layout) -> Over:
    """Of a run that has not moved yet."""
    spec = run.s.rules.declared.layout
    tallies = _tallies(run.s, layout) if run.s.rules.declared.has_own_files else []
    has_totals = spec.decided is not None and bool(tallies or any(layout.totals.values()))
    if run.tally.stopped or run.s.flow.over or not (has_totals or spec.gone_out is not None):
        return Over(False, False)
    s = _as_told(run.s)
    is_out = spec.gone_out is not None and holds(s, spec.gone_out, s.flow.turn)
    if spec.decided is None or not has_totals or not holds(s, spec.decided, s.flow.turn):
        return Over(is_out, False)
    for at in (*s.seats, *tallies):
        s.values[at] = 0
    # What holds whatever the totals are, as in a last deal, ends the game only once that has been played.
    return Over(is_out, not holds(s, spec.decided, s.flow.turn))


def _tallies(s: Position, layout: Layout) -> list[int]:
    """The addresses of each player's counts that the position gives, such as deals won. A variant may go by them."""
    variables = s.rules.declared.variables
    counts = (each for each in layout.values if each.seat != NOBODY and type(each.value) is int and each.value)
    told = ((variables[each.variable].store, each.seat) for each in counts)
    return [store.first + seat for store, seat in told if store.type == NUMBER]


def _as_told(s: Position) -> Position:
    """With no stand-ins, since reading one has the log followed for each of its values."""
    s = s.copy()
    for at, value in enumerate(s.values):
        if isinstance(value, Open):
            s.values[at] = 0 if at < s.count else UNKNOWN
    return s


def allow_for_ending(run: Run, over: Over) -> None:
    report = run.report
    first = next(iter(report.log.move_lines()), None)
    if first is None:
        return
    if over.game and may_score_in_mid_deal(report.rules.declared):
        report.note(say(report.lang, "perhaps-decided"))
    elif over.game:
        run.doubt(first, say(report.lang, "decided-already"))
    if over.deal:
        # What follows the end of a deal would seem out of turn.
        report.faults = [fault for fault in report.faults if fault.line <= first]
        report.hangs_on_position = True
        if all(doubt.line != first for doubt in report.doubts):
            run.doubt(first, say(report.lang, "gone-out-already"))
