"""A position shows the cards of the latest move, but not all that a house rule made of that move."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from cardlaw.language.names import key
from cardlaw.model.errors import RuleFailure, Unreadable
from cardlaw.model.events import MOVE, NOBODY, Event, Layout, Said, ZoneLine
from cardlaw.model.speech import say
from cardlaw.model.unknown import Unseen
from cardlaw.notation.text import writing
from cardlaw.referee.logs import follow_log
from cardlaw.referee.report import Report
from cardlaw.referee.run import Run
from cardlaw.referee.start_position import start
from cardlaw.ruleset.causes import has_own_effect
from cardlaw.ruleset.cues import cues_of
from cardlaw.unseen.search import Search

_UNNAMED = {"names_turn": False, "names_starter": False}  # whose turn it was is told of the time after the move


def allow_for_latest_play(run: Run, layout: Layout, search: Search) -> None:
    """Ask, if the log fares otherwise with that move made."""
    report = run.report
    for line, event in _latest_plays(report, layout):
        before = _before(report, layout, line, event.seat)
        trial = report.if_altered(layout=before, events=[event, *report.log.events], **_UNNAMED)
        with suppress(Unreadable, Unseen, RuleFailure):
            if line.seat == NOBODY:
                differs = _may_be_left_over(report, layout) and _gets_further(trial, report, search)
            else:
                alone = report.if_altered(layout=before, events=[event], **_UNNAMED)
                differs = _is_cleared_away(alone, line, search) and _fares_otherwise(trial, report, search)
            if differs:
                player, phrase = report.words.player(event.seat), writing.phrase(report.words, event.said)
                run.ask_instead(line.line, say(report.lang, "would-not-lie-there", player=player, phrase=phrase))
                return


def _latest_plays(report: Report, layout: Layout) -> Iterator[tuple[ZoneLine, Event]]:
    """The cue `assumes` says in which zone a move finds the one that it is made on. A top card may be anyone's."""
    declared = report.rules.declared
    told = [line for line in layout.zones if {*map(type, line.cards)} == {int}]
    for name, text in (cues_of(declared).get("assumes") or {}).items():
        move, lines = declared.moves.get(key(name)), [each for each in told if text == f"{each.zone}={{under}}"]
        if not (move and len(move.blanks) == len(lines) == 1):
            continue
        [line], is_a_list = lines, bool(move.blanks[0].type.item)
        is_on_top = declared.zones[line.zone].is_never_empty and not is_a_list and bool(report.faults)
        if (is_on_top or (line.seat != NOBODY and is_a_list)) and has_own_effect(declared, [move]):
            said = Said(MOVE, move.name, (line.cards,) if is_a_list else line.cards[-1:])
            for seat in range(len(report.log.players)) if line.seat == NOBODY else [line.seat]:
                yield line, Event(line.line, seat, said)


def _before(report: Report, layout: Layout, line: ZoneLine, seat: int) -> Layout:
    """With the cards back in their player's hand."""
    counts = {zone.counted_by for zone in report.rules.declared.zones.values()}
    values = [
        each._replace(value=each.value + len(line.cards))
        if each.variable in counts and each.seat == seat and isinstance(each.value, int)
        else each
        for each in layout.values
    ]
    return replace(layout, zones=[each for each in layout.zones if each is not line], values=values)


def _may_be_left_over(report: Report, layout: Layout) -> bool:
    """Whether the rule that is broken first reads variables, none of which the position tells."""
    rule = report.first_fault and report.first_fault.rule
    read = {name for check in report.rules.declared.checks if check.rule == rule for name in check.variables}
    return bool(read) and not report.log.names_turn and read.isdisjoint(each.variable for each in layout.values)


def _gets_further(trial: Report, report: Report, search: Search) -> bool:
    follow_log(trial, search.apart())
    first = _first_fault(report) or 0
    return all(each.line > first for each in (*trial.faults, *trial.doubts))


def _fares_otherwise(trial: Report, report: Report, search: Search) -> bool:
    follow_log(trial, search.apart())
    return _first_fault(trial) != _first_fault(report) or bool(trial.doubts and not (report.faults or report.doubts))


def _is_cleared_away(trial: Report, line: ZoneLine, search: Search) -> bool:
    run = start(trial, explains=False, search=search.apart())
    run.finish()
    zone = trial.rules.declared.zones[line.zone].store.first + line.seat
    return not (run.tally.slips or run.tally.stopped or run.s.cards.size(zone))


def _first_fault(report: Report) -> int | None:
    return min((fault.line for fault in report.faults), default=None)
