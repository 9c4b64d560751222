"""Once a log has been followed: can the cards that nobody saw have lain so that all of it is legal?"""

from __future__ import annotations

from cardlaw.model.errors import OutOfBudget, SolverFailure
from cardlaw.model.speech import Key, say
from cardlaw.referee.run import Run
from cardlaw.referee.tally import Slip
from cardlaw.unseen.search import Search


def settle(run: Run, search: Search, entries: int | None = None) -> None:
    """With `entries`, only so much of the ledger."""
    ledger, report = run.s.trail.ledger[:entries], run.report
    message = Key("out-of-budget")
    try:
        if search.possible(ledger):
            return
        if not run.explains:
            run.tally.slips.append(Slip(ledger[-1].line + 1, "card-unavailable"))
            return
        from cardlaw.referee.conflict_faults import report_conflict  # a legal log needs neither
        from cardlaw.unseen.blame import conflicts

        message = Key("no-shuffle-fits")
        for conflict in conflicts(ledger, search):
            report_conflict(run, conflict)
            message = Key("out-of-budget")
            if run.tally.is_full:
                break
    except OutOfBudget:
        run.tally.unsure = True
        report.doubt(run.s.trail.line, say(report.lang, message))
    except SolverFailure as failure:
        run.tally.unsure = True
        report.doubt(run.s.trail.line, say(report.lang, "solver-failed", cause=failure))
