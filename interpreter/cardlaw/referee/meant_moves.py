"""A house rule's move may be written in the words of its base, wholly or in part. That is asked about."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from cardlaw.engine.position import Position
from cardlaw.model.errors import Doubt, RuleFailure, Unreadable
from cardlaw.model.events import MOVE, NOBODY, Event, Said
from cardlaw.model.speech import Key, say
from cardlaw.model.unknown import Unseen
from cardlaw.notation.text import writing
from cardlaw.referee.gap_sites import just_before
from cardlaw.referee.logs import follow_log
from cardlaw.referee.report import Report
from cardlaw.referee.run import Run
from cardlaw.ruleset.cues import is_added
from cardlaw.ruleset.declaration import Declaration
from cardlaw.ruleset.touched import variants_in
from cardlaw.unseen.search import Search

MOVES_BACK = 3  # from the first fault, which may be a move that only the new one calls for


class _Rereading(NamedTuple):
    said: Said | None  # in place of a move; None if that is left out
    question: str


def ask_about_meant_moves(run: Run, search: Search) -> None:
    """Raises Unreadable if the log gets past its first fault with a line taken for a new move, or part of one."""
    report, log = run.report, run.report.log
    noticed = min(fault.line for fault in report.faults)
    if not variants_in(report.rules.declared.sources):
        return
    moves = [event for event in log.events if event.said.kind is MOVE and event.seat != NOBODY]
    end = sum(event.line <= noticed for event in moves)
    search = search.apart()
    for at in reversed(range(end)[-MOVES_BACK:]):
        event, beside = moves[at], moves[max(at - 1, 0) : at + 2]
        with suppress(Unseen, RuleFailure):
            for said, question in _rereadings(run, event, beside):
                if _gets_past(report, event, said, noticed, search):
                    raise Unreadable(Doubt(log.file_line(event.line), question), readings=log.readings)


def _rereadings(run: Run, event: Event, beside: list[Event]) -> Iterator[_Rereading]:
    report, declared = run.report, run.report.rules.declared
    _, name, args = event.said

    def asked(key: Key, meant: Said) -> str:
        written, phrase = (writing.phrase(report.words, said) for said in (event.said, meant))
        return say(report.lang, key, written=written, meant=phrase)

    if is_added(declared, name):
        types = [blank.type for blank in declared.moves[name].blanks]
        if report.log.readings and len(types) == 2 and types[0] == types[1]:  # a sentence may name either first
            turned = event.said._replace(args=args[::-1])
            yield _Rereading(turned, asked(Key("meant-the-other-way"), turned))
        return
    if not any(is_added(declared, move) for move in declared.moves):
        return
    s = just_before(run, event).s
    if not (moved := _arrivals(s, event.seat, event.said)):
        return
    for other in beside:
        is_new = other.seat == event.seat and is_added(declared, other.said.name)
        if is_new and moved <= _arrivals(s, event.seat, other.said):
            yield _Rereading(None, asked(Key("meant-as-part"), other.said))
    for meant in _new_moves_like(declared, event.said):
        if moved == _arrivals(s, event.seat, meant):
            yield _Rereading(meant, asked(Key("meant-a-new-move"), meant))


def _new_moves_like(declared: Declaration, said: Said) -> Iterator[Said]:
    """Those that name the same things, or nothing."""
    _, name, args = said
    types = [blank.type for blank in declared.moves[name].blanks]
    for move in [move for move in declared.moves.values() if is_added(declared, move.name) and not move.by_nobody]:
        wanted = [blank.type for blank in move.blanks]
        if wanted in ([], types):
            yield Said(MOVE, move.name, args[: len(wanted)])
        elif [type.item for type in wanted] == types:
            yield Said(MOVE, move.name, tuple((arg,) for arg in args))
        elif [type.item for type in types] == wanted and all(len(arg) == 1 for arg in args):
            yield Said(MOVE, move.name, tuple(arg[0] for arg in args))


def _arrivals(s: Position, seat: int, said: Said) -> Counter[tuple[int, int | None]]:
    """The cards that a move puts into each zone. An unseen one is None."""
    after = s.copy()
    after.interject(s.rules.declared.moves[said.name].effect, seat, said.args)
    return _lying(after) - _lying(s)


def _lying(s: Position) -> Counter[tuple[int, int | None]]:
    zones = enumerate(zip(s.cards.known, s.cards.unseen, strict=True))
    return Counter((zone, card) for zone, (known, unseen) in zones for card in (*known, *[None] * unseen))


def _gets_past(report: Report, event: Event, meant: Said | None, noticed: int, search: Search) -> bool:
    reread = [event._replace(said=meant)] if meant else []
    events = [new for each in report.log.events for new in (reread if each is event else [each])]
    trial = report.if_altered(events=events)
    follow_log(trial, search)
    return all(fault.line > noticed for fault in trial.faults)
