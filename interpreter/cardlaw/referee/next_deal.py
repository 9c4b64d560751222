"""What only the next deal needs is not asked of a position whose log ends before that deal's first move."""

from __future__ import annotations

from cardlaw.model.events import MOVE, SCORES, TOTAL, WINNER
from cardlaw.model.unknown import Unknown, Unseen
from cardlaw.referee.run import Run
from cardlaw.unseen.ledger import CLEAR


def leave_next_deal_open(run: Run) -> None:
    """Take the question back, and go on with the claims that end the log."""
    report, s, tally, error = run.report, run.s, run.tally, run.report.stopped_by
    if not (tally.stopped and isinstance(error, Unseen) and error.name in s.rules.declared.variables):
        return
    if tally.slips or s.trail.missing or len(report.doubts) != 1 or run.index >= len(run.events):
        return
    (line, _, last), *rest = run.events[run.index :]
    is_checked = last.kind == MOVE and line == s.trail.line and not any(isinstance(arg, Unknown) for arg in last.args)
    if is_checked and all(said.kind in (SCORES, TOTAL, WINNER) for _, _, said in rest) and _has_dealt_again(run):
        report.doubts, tally.stopped, tally.unsure, tally.checked_to = [], False, False, None
        run.index += 1
        run.finish()


def _has_dealt_again(run: Run) -> bool:
    s = run.s
    is_collected = any(entry.verb is CLEAR and entry.line == s.trail.line for entry in s.trail.ledger)
    return is_collected and all(any(map(s.cards.size, s.cards.equipment.hands[seat])) for seat in s.seats)
