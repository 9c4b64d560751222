"""Says why a line is refused at a live table, from what lies in the open alone, so that it shows nobody a card."""

from __future__ import annotations

from cardlaw.engine.draws import Draw
from cardlaw.engine.knowledge import blind
from cardlaw.engine.position import Position
from cardlaw.model.errors import IllegalMove
from cardlaw.model.events import MOVE, NOBODY, Log
from cardlaw.model.verdict import Fault
from cardlaw.referee import explanations
from cardlaw.referee.report import Report
from cardlaw.referee.run import Owed, Run
from cardlaw.referee.start_position import new_run
from cardlaw.unseen.ledger import TAKE, Entry

_HIDDEN = "The hidden cards go against this line."


def run_at(s: Position, log: Log) -> Run:
    run = new_run(Report(s.rules, log, "en"), log.events, 0, explains=True)
    run.s, run.books.has_claims = s.copy(), True
    return run


def illegal(fault: Fault, message: str) -> IllegalMove:
    return IllegalMove(f"{fault.text or ''} {message}".strip(), fault.rule, fault.text)


def open_refusal(s: Position, log: Log) -> IllegalMove | None:
    """What anyone at the table could hold against a line, which may have `?` in it."""
    run, _ = _followed_blind(s, log)
    return next((illegal(fault, _message(run, s, fault)) for fault in run.report.faults), None)


def refusal(s: Position, log: Log, fault: Fault) -> IllegalMove:
    """The rule is that of the real `fault`. Its message is not, since the referee has seen every card."""
    if fault.rule is None:
        return illegal(fault, fault.message)
    run, needs = _followed_blind(s, log)
    for seen in run.report.faults:
        if seen.rule == fault.rule:
            return illegal(fault, _message(run, s, seen))
    if fault.rule == "card-unavailable":
        return illegal(fault, _not_there(run, [entry for entry in needs if entry.verb is TAKE]))
    causes = [entry.cause for entry in needs if isinstance(entry.cause, Owed) and entry.cause.rule == fault.rule]
    duties = {run.report.words.text(cause.message) for cause in causes}
    return illegal(fault, f"{duties.pop()} {_HIDDEN}".strip() if len(duties) == 1 else _HIDDEN)


def _followed_blind(s: Position, log: Log) -> tuple[Run, list[Entry]]:
    """With every hidden card unseen; and what the line then asks of those cards."""
    start = blind(s, NOBODY)
    start.cards.draws.noted = [
        Draw(draw.number, draw.zone, (), len(draw.known), draw.line)
        if draw and s.cards.plan[draw.zone].hidden
        else draw
        for draw in s.cards.draws.latest_of_each()
    ]
    start.cards.draws.earlier = [()] * s.count
    run = run_at(start, log)
    run.follow()
    return run, run.s.trail.ledger[len(start.trail.ledger) :]


def _message(run: Run, s: Position, fault: Fault) -> str:
    """How the rest of a log would be read means nothing here."""
    event = run.report.log.events[0]
    is_stray = run.drift.reported and run.drift.reported == s.asked and event.said.kind == MOVE
    if is_stray and not s.expects(event.seat, event.said.name):
        return explanations.unexpected(run.report, s, event)
    return fault.message


def _not_there(run: Run, taken: list[Entry]) -> str:
    if len({entry.zone for entry in taken}) != 1 or not 0 <= taken[0].zone < len(run.s.cards.plan):
        return _HIDDEN
    cards, zone = [card for entry in taken for card in entry.cards], run.report.zone(taken[0].zone)
    if run.s.cards.plan[taken[0].zone].is_pile:
        return f"What comes from {zone} is not {run.report.words.cards(cards)}."
    return f"{zone[:1].upper()}{zone[1:]} does not hold {'all of ' * (len(cards) > 1)}{run.report.words.cards(cards)}."
