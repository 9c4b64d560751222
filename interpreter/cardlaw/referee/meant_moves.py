"""A house rule's move may be written in the words of its base, or share words with it. That is asked about."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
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

MOVES_BACK = 4  # from the first fault, which may be a move that only the new one calls for
MOST_JOINED = 4  # moves of the base that may be one new move together

Arrivals = Counter[tuple[int, int | None]]  # the cards that come into each zone; an unseen one is None


class _Rereading(NamedTuple):
    written: Sequence[Event]
    meant: Sequence[Said]  # in their place
    question: str


def ask_about_meant_moves(run: Run, search: Search) -> None:
    """Raises Unreadable if the log gets past its first fault with some moves taken for another, or part of one."""
    report, log, declared = run.report, run.report.log, run.report.rules.declared
    noticed = min(fault.line for fault in report.faults)
    if not (variants_in(declared.sources) and any(is_added(declared, move) for move in declared.moves)):
        return
    moves = [event for event in log.events if event.said.kind is MOVE and event.seat != NOBODY]
    end = sum(event.line <= noticed for event in moves)
    search = search.apart()
    for at in reversed(range(end)[-MOVES_BACK:]):
        is_new = is_added(declared, moves[at].said.name)
        with suppress(Unseen, RuleFailure):
            for each in _of_a_new_move(report, moves[at]) if is_new else _of_old_moves(run, moves, at):
                if _gets_past(report, each, noticed, search):
                    raise Unreadable(Doubt(log.file_line(moves[at].line), each.question), readings=log.readings)


def _question(report: Report, key: Key, written: Sequence[Event], *meant: Said) -> str:
    def listed(phrases: Iterable[Said]) -> str:
        return ", ".join(writing.phrase(report.words, said) for said in phrases)

    return say(report.lang, key, written=listed(event.said for event in written), meant=listed(meant))


def _of_a_new_move(report: Report, event: Event) -> Iterator[_Rereading]:
    declared, name, args = report.rules.declared, event.said.name, event.said.args
    types = [blank.type for blank in declared.moves[name].blanks]
    others = []
    if report.log.readings and len(types) == 2 and types[0] == types[1]:  # a sentence may name either first
        others.append(replace(event.said, args=args[::-1]))
    # People add what a bare move is aimed at, and the new phrase may read just like that.
    words = set(writing.phrase(report.words, event.said).split())
    bare = (Said(MOVE, old, ()) for old, move in declared.moves.items() if not (move.blanks or is_added(declared, old)))
    others += [said for said in bare if words.issuperset(writing.phrase(report.words, said).split())]
    for other in others:
        yield _Rereading([event], [other], _question(report, Key("meant-the-other-way"), [event], other))


def _of_old_moves(run: Run, moves: list[Event], at: int) -> Iterator[_Rereading]:
    report, declared, event = run.report, run.report.rules.declared, moves[at]
    s = just_before(run, event).s
    moved = _arrivals(s, event.seat, [event.said])
    for other in moves[max(at - 1, 0) : at + 2] if moved else ():
        is_new = other.seat == event.seat and is_added(declared, other.said.name)
        if is_new and moved <= _arrivals(s, event.seat, [other.said]):
            yield _Rereading([event], [], _question(report, Key("meant-as-part"), [event], other.said))
    own = [*takewhile(lambda each: each.seat == event.seat, moves[at : at + MOST_JOINED])]
    old = [*takewhile(lambda each: not is_added(declared, each.said.name), own)]
    is_a_draw = bool(moved) and not any(card in report.things(event) for _, card in moved)
    if is_a_draw and len(own) > len(old):  # the cards that a new move calls for may be told before it
        written, turned = own[: len(old) + 1], (own[len(old)].said, event.said)
        yield _Rereading(written, turned, _question(report, Key("meant-the-other-way"), written, *turned))
    for written in (old[:count] for count in range(1, len(old) + 1) if moved):
        phrases = [each.said for each in written]
        together = _arrivals(s, event.seat, phrases)
        for meant in _new_moves_like(declared, phrases):
            if _is_alike(together, _arrivals(s, event.seat, [meant])):
                yield _Rereading(written, [meant], _question(report, Key("meant-a-new-move"), written, meant))


def _new_moves_like(declared: Declaration, phrases: Sequence[Said]) -> Iterator[Said]:
    """Those that name the same things, the first or last of them, or nothing."""
    args = tuple(arg for said in phrases for arg in said.args)
    types = [blank.type for said in phrases for blank in declared.moves[said.name].blanks]
    is_by_chance = any(declared.moves[said.name].turns_up for said in phrases)
    for move in [move for move in declared.moves.values() if is_added(declared, move.name) and not move.by_nobody]:
        if move.turns_up and not is_by_chance:  # a card from the hand is not one from the pile
            continue
        wanted = [blank.type for blank in move.blanks]
        if wanted == types[: len(wanted)]:
            yield Said(MOVE, move.name, args[: len(wanted)])
        if len(types) > len(wanted) and wanted == types[-len(wanted) :]:
            yield Said(MOVE, move.name, args[-len(wanted) :])
        if len(wanted) == 1 and {wanted[0].item} == {*types}:
            yield Said(MOVE, move.name, (args,))
        if len(types) == 1 and {types[0].item} == {*wanted} and len(args[0]) == len(wanted):
            yield Said(MOVE, move.name, args[0])


def _is_alike(written: Arrivals, meant: Arrivals) -> bool:
    """Whether the same cards go to the same places. Where any are named, those that are drawn unseen may differ."""
    named, also_named = ({each: n for each, n in way.items() if each[1] is not None} for way in (written, meant))
    return named == also_named if named else written == meant


def _arrivals(s: Position, seat: int, phrases: Sequence[Said]) -> Arrivals:
    after = s.copy()
    for said in phrases:
        after.interject(s.rules.declared.moves[said.name].effect, seat, said.args)
    return _lying(after) - _lying(s)


def _lying(s: Position) -> Arrivals:
    zones = enumerate(zip(s.cards.known, s.cards.unseen, strict=True))
    return Counter((zone, card) for zone, (known, unseen) in zones for card in (*known, *[None] * unseen))


def _gets_past(report: Report, rereading: _Rereading, noticed: int, search: Search) -> bool:
    first, *others = rereading.written
    reread = [first._replace(said=said) for said in rereading.meant]
    kept = (each for each in report.log.events if all(each is not other for other in others))
    trial = report.if_altered(events=[new for each in kept for new in (reread if each is first else [each])])
    follow_log(trial, search)
    return all(fault.line > noticed for fault in trial.faults)
