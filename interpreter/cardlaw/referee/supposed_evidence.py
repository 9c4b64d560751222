"""Weighs what a log shows for one way of filling in its position, against another."""

from __future__ import annotations

import sys
from collections import Counter
from typing import NamedTuple

from cardlaw.engine.suppositions import Supposition
from cardlaw.model.events import HOLDS, MOVE, WINNER
from cardlaw.referee.run import Run
from cardlaw.referee.tally import Slip
from cardlaw.unseen.ledger import CLEAR, DUTIES, LACKS, TAKE

OF_THE_COUNT = ("card-unavailable", "claim")  # rules that a wrong count of cards or points breaks
LONGEST_LINE = 20  # events

Answers = tuple[int, ...]


class Reach(NamedTuple):
    """The greater, the better: at one line, a move that was due and broke a rule says more than one that was not."""

    line: int
    moves_made: int  # of that line, before the fault
    was_due: bool
    had_the_cards: bool


NO_FAULT = Reach(sys.maxsize, 0, True, True)


class Way(NamedTuple):
    run: Run
    fault: Slip | None  # the first
    belied: int | None  # the line that shows a card which was plainly denied: no count of cards mends that

    @property
    def made(self) -> tuple[Supposition, ...]:
        return self.run.s.trail.suppositions.made

    @property
    def answers(self) -> Answers:
        return tuple(each.answer for each in self.made)

    @property
    def reach(self) -> Reach:
        line = self.fault.line if self.fault else 0
        is_of_play = self.fault is not None and self.fault.rule not in OF_THE_COUNT
        run, was_due = self.run, line not in self.run.drift.strays
        if not is_of_play or run.s.flow.over:
            return Reach(line, 0, was_due, is_of_play)
        done = min(run.index, len(run.events))
        made = sum(at == line and said.kind == MOVE for at, _, said in run.events[max(done - LONGEST_LINE, 0) : done])
        return Reach(line, max(made - was_due, 0), was_due, is_of_play)

    @property
    def has_ended_a_deal(self) -> bool:
        s = self.run.s
        return s.flow.over or any(entry.verb is CLEAR for entry in s.trail.ledger)

    @property
    def has_dealt_again(self) -> bool:
        """Whether the log has a move after the end of a deal."""
        end = next((entry.line for entry in self.run.s.trail.ledger if entry.verb is CLEAR), None)
        return end is not None and any(line > end and said.kind == MOVE for line, _, said in self.run.events)


def hangs_on(way: Way, failed: list[Way]) -> tuple[int, Supposition] | None:
    """A line that is right only under an answer of this way, where nothing else in the log bears that answer out."""
    for other in failed:
        changed = [each for each, old in zip(way.made, other.made, strict=False) if each.answer != old.answer]
        if other.fault and (unshown := _only_the_winner_shows(way, changed, other.fault.line)):
            return other.fault.line, unshown
        if changed and other.fault and not _is_borne_out(way, changed[0], other):
            return other.fault.line, changed[0]
    return None


def is_belied_all_the_same(way: Way, plain: Way) -> bool:
    """Whether a smaller hand only hides a card that was denied, among those with which the rules then top it up."""
    if plain.belied is None or way.has_ended_a_deal or (way.fault and way.fault.line <= plain.belied):
        return False
    counts = {zone.counted_by for zone in way.run.s.rules.declared.zones.values()}
    is_by_counts = all(each.name in counts for each in way.made if each.answer)
    return is_by_counts and _denials(plain, plain.belied) <= _denials(way, plain.belied)


def _denials(way: Way, until: int) -> set[tuple[int, int, int]]:
    ledger = way.run.s.trail.ledger
    return {(each.line, each.zone, each.mask) for each in ledger if each.verb is LACKS and each.line < until}


def shown_twice(run: Run) -> int:
    """How many cards are shown more often than the pack has them."""
    shown = Counter(card for entry in run.s.trail.ledger if entry.verb is TAKE for card in entry.cards)
    return sum(times > (run.s.rules.copies[card] or 0) for card, times in shown.items())


def names_another_winner(way: Way, furthest: Way) -> bool:
    """Where no way has the winner that is named, one in which the game is over explains that best."""
    is_first_to_end = way.run.s.flow.over and not furthest.run.s.flow.over
    return is_first_to_end and way.reach == furthest.reach and is_a_winner_line(way.run, way.reach.line)


def is_a_winner_line(run: Run, line: int) -> bool:
    return any(at == line and said.kind == WINNER for at, _, said in run.events)


def _only_the_winner_shows(way: Way, changed: list[Supposition], line: int) -> Supposition | None:
    """A claim to have won is no proof that the game ended, unless a hand that was listed is played out."""
    if not is_a_winner_line(way.run, line):
        return None
    listed = listed_hands(way.run)
    return next((each for each in changed if (each.name, each.seat) not in listed), None)


def listed_hands(run: Run) -> set[tuple[str, int]]:
    """Each by the variable that would give its size."""
    layout, zones = run.report.log.layout, run.s.rules.declared.zones
    return {(zones[each.zone].counted_by, each.seat) for each in layout.zones} if layout else set()


def _is_borne_out(way: Way, answer: Supposition, failed: Way) -> bool:
    (line, _, was_due, had_the_cards), run = failed.reach, way.run
    if puts_a_foul_off(way, failed) or _puts_a_stray_off(way, failed):
        return False
    if not had_the_cards:
        return True
    zones = run.s.rules.declared.zones
    if was_due and any(zone.counted_by == answer.name for zone in zones.values()):
        return False
    if was_due:  # unless its rule was asked of the unseen cards here too, and only their number was wrong
        is_kept = any(entry.line == line and entry.verb in DUTIES for entry in run.s.trail.ledger)
        return is_kept or (way.has_ended_a_deal and answer.seat is None)
    moves = [at for at, _, said in run.events if said.kind == MOVE]
    goes_on = sum(at > line for at in moves) >= run.s.count
    return way.has_ended_a_deal or goes_on or line == moves[0] or (answer.name, answer.seat) in listed_hands(run)


def puts_a_foul_off(way: Way, failed: Way) -> bool:
    """Whether a card that was denied is only fair as one of a next deal, of which the log shows no other sign."""
    run = way.run
    end = next((entry.line for entry in run.s.trail.ledger if entry.verb is CLEAR), None)
    if end is None or failed.belied is None or failed.has_ended_a_deal:
        return False
    if any(slip.line <= failed.belied for slip in failed.run.tally.slips):
        return False
    last = [said.name for line, _, said in run.events if line <= end and said.kind == MOVE][-1:]
    later = [said for line, _, said in run.events if line > end]
    return failed.belied >= end and all(said.kind == HOLDS or said.name in last for said in later)


def _puts_a_stray_off(way: Way, failed: Way) -> bool:
    """Whether a move is in turn only as the first of a next deal, of which the log shows no other sign."""
    run, (line, _, was_due, _) = way.run, failed.reach
    ends = [entry.line for entry in run.s.trail.ledger if entry.verb is CLEAR]
    if was_due or not ends or failed.has_ended_a_deal or line <= ends[0]:
        return False
    last = [said.name for at, _, said in run.events if at <= ends[0] and said.kind == MOVE][-1:]
    return all(said.kind == HOLDS or said.name in last for at, _, said in run.events if at >= ends[0])
