"""A position may show a player's latest move as lying on the table, where a house rule would have cleared it away."""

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
        before = _before(report, layout, line)
        with suppress(Unreadable, Unseen, RuleFailure):
            if not _is_cleared_away(report.if_altered(layout=before, events=[event], **_UNNAMED), line, search):
                continue
            trial = report.if_altered(layout=before, events=[event, *report.log.events], **_UNNAMED)
            follow_log(trial, search.apart())
            if _first_fault(trial) != _first_fault(report) or (trial.doubts and not (report.faults or report.doubts)):
                player, phrase = report.words.player(line.seat), writing.phrase(report.words, event.said)
                report.faults, report.doubts, report.hangs_on_position = [], [], True
                run.doubt(line.line, say(report.lang, "would-not-lie-there", player=player, phrase=phrase))


def _latest_plays(report: Report, layout: Layout) -> Iterator[tuple[ZoneLine, Event]]:
    """The cue `assumes` says in which zone a move finds the one that it is made on."""
    declared = report.rules.declared
    owned = [line for line in layout.zones if line.seat != NOBODY and {*map(type, line.cards)} == {int}]
    for name, text in (cues_of(declared).get("assumes") or {}).items() if owned else ():
        move = declared.moves.get(key(name))
        if move and [bool(blank.type.item) for blank in move.blanks] == [True] and has_own_effect(declared, [move]):
            for line in [each for each in owned if text == f"{each.zone}={{under}}"]:
                yield line, Event(line.line, line.seat, Said(MOVE, move.name, (line.cards,)))


def _before(report: Report, layout: Layout, line: ZoneLine) -> Layout:
    """With the cards back in their player's hand."""
    counts = {zone.counted_by for zone in report.rules.declared.zones.values()}
    values = [
        each._replace(value=each.value + len(line.cards))
        if each.variable in counts and each.seat == line.seat and isinstance(each.value, int)
        else each
        for each in layout.values
    ]
    return replace(layout, zones=[each for each in layout.zones if each is not line], values=values)


def _is_cleared_away(trial: Report, line: ZoneLine, search: Search) -> bool:
    run = start(trial, explains=False, search=search.apart())
    run.finish()
    zone = trial.rules.declared.zones[line.zone].store.first + line.seat
    return not (run.tally.slips or run.tally.stopped or run.s.cards.size(zone))


def _first_fault(report: Report) -> int | None:
    return min((fault.line for fault in report.faults), default=None)
