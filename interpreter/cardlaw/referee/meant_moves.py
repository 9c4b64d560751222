"""A house rule's move may look like one of its base, and be written in that one's words. That is asked about."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from cardlaw.engine.position import Position
from cardlaw.model.budget import Budget
from cardlaw.model.errors import Doubt, RuleFailure, Unreadable
from cardlaw.model.events import MOVE, NOBODY, Event, Said
from cardlaw.model.speech import say
from cardlaw.model.unknown import Unseen
from cardlaw.notation.text import writing
from cardlaw.referee.gap_sites import again
from cardlaw.referee.logs import follow_log
from cardlaw.referee.report import Report
from cardlaw.referee.run import Run
from cardlaw.ruleset.cues import is_added
from cardlaw.ruleset.declaration import Declaration
from cardlaw.ruleset.touched import variants_in
from cardlaw.unseen.search import Search

MOVES_BACK = 3  # from the first fault, which may be a move that only the new one calls for


def ask_about_meant_moves(run: Run, search: Search) -> None:
    """Raises Unreadable if a new move, which does the same with the cards, gets the log past its first fault."""
    report, log = run.report, run.report.log
    declared, noticed = report.rules.declared, min(fault.line for fault in report.faults)
    if not variants_in(declared.sources):
        return
    moves = [event for event in log.events if event.line <= noticed and event.said.kind is MOVE]
    search = Search(Budget(search.budget.left), search.answers)
    for event in reversed(moves[-MOVES_BACK:]):
        for meant in _new_moves_like(declared, event):
            with suppress(Unseen, RuleFailure):
                if not (_look_alike(run, event, meant) and _gets_past(report, event, meant, noticed, search)):
                    continue
                written, phrase = (writing.phrase(report.words, said) for said in (event.said, meant))
                question = say(report.lang, "meant-a-new-move", written=written, meant=phrase)
                raise Unreadable(Doubt(log.file_line(event.line), question), readings=log.readings)


def _new_moves_like(declared: Declaration, event: Event) -> Iterator[Said]:
    """Those that name the same things, or nothing."""
    _, name, args = event.said
    if event.seat == NOBODY or is_added(declared, name):
        return
    types = [blank.type for blank in declared.moves[name].blanks]
    for move in [move for move in declared.moves.values() if is_added(declared, move.name) and not move.by_nobody]:
        wanted = [blank.type for blank in move.blanks]
        if wanted in ([], types):
            yield Said(MOVE, move.name, args[: len(wanted)])
        elif [type.item for type in wanted] == types:
            yield Said(MOVE, move.name, tuple((arg,) for arg in args))
        elif [type.item for type in types] == wanted and all(len(arg) == 1 for arg in args):
            yield Said(MOVE, move.name, tuple(arg[0] for arg in args))


def _look_alike(run: Run, event: Event, meant: Said) -> bool:
    """Whether both move some cards, and the same ones to the same places."""
    before = again(run, event.line)
    while before.index < len(before.events) and not before.tally.stopped and before.events[before.index] is not event:
        before.follow(before.index + 1)
    written, other = (_after(before.s, event.seat, said) for said in (event.said, meant))
    return written == other != _cards(before.s)


def _after(s: Position, seat: int, said: Said) -> object:
    s = s.copy()
    s.interject(s.rules.declared.moves[said.name].effect, seat, said.args)
    return _cards(s)


def _cards(s: Position) -> object:
    return [sorted(cards) for cards in s.cards.known], s.cards.unseen, s.cards.grid


def _gets_past(report: Report, event: Event, meant: Said, noticed: int, search: Search) -> bool:
    events = [each._replace(said=meant) if each is event else each for each in report.log.events]
    trial = Report(report.rules, replace(report.log, events=events), report.lang)
    follow_log(trial, search)
    return all(fault.line > noticed for fault in trial.faults)
