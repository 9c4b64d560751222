"""Works out from a log what its position left out, such as the size of a hand or who dealt.

The rules offer values with `supposed`, the plainest first. Others are tried only if the log has a fault under those.
"""

from __future__ import annotations

import heapq
from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain

from cardlaw.engine.suppositions import Supposition
from cardlaw.model import limits
from cardlaw.model.budget import Budget
from cardlaw.model.errors import OutOfBudget, RuleFailure, SolverFailure
from cardlaw.model.events import MOVE
from cardlaw.model.unknown import Unseen
from cardlaw.referee.report import Supposal
from cardlaw.referee.run import Run
from cardlaw.referee.supposed_evidence import (
    NO_FAULT,
    OF_THE_COUNT,
    Answers,
    Reach,
    Way,
    hangs_on,
    is_a_winner_line,
    is_belied_all_the_same,
    listed_hands,
    names_another_winner,
    puts_a_foul_off,
    shown_twice,
)
from cardlaw.referee.tally import Slip
from cardlaw.unseen.ledger import DUTIES, Entry, shows_what_it_lacked
from cardlaw.unseen.search import Search

MOST_EVENTS = 40_000  # in all the ways that are tried
EVENTS_FOR_A_START = 30
MOST_WAYS_IN_A_TRIAL = 30  # under other options, of which many are tried


def best_supposal(begin: Callable[[Answers], Run], search: Search, *, only_if_legal: bool) -> Supposal:
    """`begin` starts a run that stops at its first fault. With `only_if_legal`, a doubt is as bad as a fault."""
    ways = _Ways(begin, search)
    try:
        return ways.best(only_if_legal)
    except (OutOfBudget, SolverFailure):
        return Supposal(ways.furthest, is_complete=False)


class _Ways:
    def __init__(self, begin: Callable[[Answers], Run], search: Search) -> None:
        self.begin, self.search = begin, search
        self.events_left = MOST_EVENTS
        self.reserve = search.budget.left * 3 // 4  # for the ways that have no plain fault, and for the ruling
        self.furthest: Answers = ()
        self.rivals: dict[Answers, Way] = {}

    def best(self, only_if_legal: bool) -> Supposal:
        plain = furthest = self._followed(())
        if plain.fault is None:
            return Supposal(plain.answers, self._barred_otherwise(plain), self._has_rival(plain))
        doubtful, failed = None, [plain]
        is_firm = plain.reach.was_due and plain.reach.had_the_cards
        # Single changes come first, and then those from the way that held longest; each from the latest on.
        untried = [(False, 0, -len(answers), answers) for answers in _changes(plain, 0)]
        if only_if_legal and is_a_winner_line(plain.run, plain.fault.line):
            untried = [each for each in untried if plain.made[len(each[-1]) - 1][:2] in listed_hands(plain.run)]
        heapq.heapify(untried)
        ways_left = Budget(MOST_WAYS_IN_A_TRIAL if only_if_legal else MOST_EVENTS)
        while untried:
            ways_left.spend(1)
            is_second, _, _, answers = heapq.heappop(untried)
            is_belied = plain.belied == furthest.belied == furthest.reach.line
            if is_second and (is_belied or (is_firm and furthest is plain)):
                break  # no one thing has a bearing on this fault
            way = self._followed(answers, furthest.reach)
            if is_belied_all_the_same(way, plain):
                way = way._replace(fault=plain.fault, belied=plain.belied)
            if way.fault is None and not way.run.tally.unsure:
                needed = hangs_on(way, failed) or self._excuses_one_card(way, plain) or self._barred_otherwise(way)
                return Supposal(way.answers, needed, self._has_rival(way))
            if way.fault is None:
                doubtful = doubtful or way
                continue
            is_further = way.reach > furthest.reach or names_another_winner(way, furthest)
            if is_further and not puts_a_foul_off(way, plain):
                furthest, self.furthest = way, answers
                failed.append(way)
            for changed in _changes(way, len(answers)):
                heapq.heappush(untried, (True, -way.fault.line, -len(changed), changed))
        if doubtful:
            return Supposal(doubtful.answers, result_is_open=not only_if_legal and self._has_rival(doubtful))
        return Supposal(self.furthest, disputed=self._blamed_otherwise(furthest))

    def _followed(self, answers: Answers, to_beat: Reach | None = None) -> Way:
        """The unseen cards are not gone into for a way that plainly gets no further than `to_beat`."""
        run = self.begin(answers)
        run.finish()
        self.events_left -= EVENTS_FOR_A_START + run.index
        if self.events_left < 0:
            raise OutOfBudget
        ledger = run.s.trail.ledger
        belying = _first_belying(ledger)
        way = Way(run, _first_fault(run, belying), None if belying is None else ledger[belying].line)
        before = ledger[:belying]
        if way.fault and to_beat and (way.reach <= to_beat or self.search.budget.left < self.reserve):
            return way
        if self.search.possible(before):
            return way
        last = bisect_left(range(len(before)), True, key=lambda at: not self.search.possible(before[: at + 1]))
        return way._replace(fault=_first_fault(run, last))

    def _to_the_end(self, answers: Answers) -> Run:
        run = self.begin(answers)
        run.tally.most_slips = limits.FAULTS_IN_A_GAME
        run.finish()
        self.events_left -= EVENTS_FOR_A_START + run.index
        return run

    def _rivals(self, way: Way, *, shared_only: bool = False) -> Iterator[tuple[Supposition, Way]]:
        """Each way that differs from this one in a single answer."""
        answers = way.answers
        for at, each in enumerate(way.made):
            ways = 0 if shared_only and each.seat is not None else each.ways
            for answer in (other for other in range(ways) if other != each.answer):
                changed = (*answers[:at], answer, *answers[at + 1 :])
                if changed not in self.rivals:
                    self.rivals[changed] = self._followed(changed, NO_FAULT)
                yield each, self.rivals[changed]

    def _has_rival(self, way: Way) -> bool:
        """Whether one answer could be another, and the scores be others."""
        s = way.run.s
        if s.trail.unscored:
            return False
        with suppress(OutOfBudget, SolverFailure):
            if not way.has_ended_a_deal and self._may_hold_a_deals_end(way):
                return True
            if not (way.has_ended_a_deal or s.rules.declared.has_own_files):
                return False
            rivals = (other for _, rival in self._rivals(way) for other in self._realigned(way, rival))
            sound = (other for other in rivals if other.fault is None)
            return any(
                way.has_ended_a_deal if other.run.s.trail.unscored else _scores(other) != _scores(way)
                for other in sound
            )
        return True

    def _realigned(self, way: Way, rival: Way) -> Iterator[Way]:
        """One answer may raise other questions after it. The later answers are then tried anew."""
        yield rival
        pairs = enumerate(zip(way.made, rival.made, strict=False))
        at = next((at for at, (old, new) in pairs if (old.name, old.seat) != (new.name, new.seat)), None)
        if rival.fault and way.has_dealt_again and at is not None and any(way.answers[at:]):
            yield (plain := self._followed(rival.answers[:at], NO_FAULT))
            yield from (self._followed(answers, NO_FAULT) for answers in _changes(plain, at))

    def _may_hold_a_deals_end(self, way: Way) -> bool:
        """Whether the log fits as well if a deal ends in it, with points that the scores would lack.

        Where no totals are told and no move is of the next deal, nobody is asking about those.
        """
        layout = way.run.report.log.layout
        has_totals = bool(layout and layout.totals)
        for _, rival in self._rivals(way, shared_only=True):
            # What is supposed of the next deal, such as who leads, may have to be otherwise too.
            is_mendable = rival.fault and rival.has_dealt_again
            further = _changes(rival, len(way.made)) if is_mendable else []
            for other in chain([rival], (self._followed(answers, NO_FAULT) for answers in further)):
                is_sound = other.fault is None and (other.has_ended_a_deal if has_totals else other.has_dealt_again)
                if is_sound and (other.run.s.trail.unscored or _scores(other) != _scores(way)):
                    return True
        return False

    def _excuses_one_card(self, way: Way, plain: Way) -> tuple[int, Supposition] | None:
        """A card that comes up twice is fair in a new deal. But a new deal needs more signs than that one card."""
        is_twice = plain.fault is not None and plain.fault.rule == "card-unavailable" and plain.belied is None
        if not (plain.fault and is_twice and way.has_dealt_again and not plain.has_ended_a_deal):
            return None
        to_the_end = self._to_the_end(plain.answers)
        if len(to_the_end.tally.slips) > 1 or shown_twice(to_the_end) > 1:
            return None
        return plain.fault.line, next(each for each in way.made if each.answer)

    def _barred_otherwise(self, way: Way) -> tuple[int, Supposition] | None:
        """A line that a house rule may forbid under another answer, which nothing else in the log speaks against."""
        house_rules = way.run.s.rules.declared.house_rules
        with suppress(OutOfBudget, SolverFailure):
            for changed, other in self._rivals(way) if house_rules else ():
                # A duty that is broken may show only as a card that cannot be there.
                is_barred = other.fault and (other.fault.rule in house_rules or not other.run.tally.slips)
                if other.fault and is_barred and self._breaks_only(other, house_rules):
                    return other.fault.line, changed
                for unchecked in other.run.tally.unchecked if not other.fault else ():
                    if unchecked.rule in house_rules and unchecked not in way.run.tally.unchecked:
                        return unchecked.line, changed
            return None
        return way.run.s.trail.line, way.made[-1]

    def _breaks_only(self, way: Way, rules: frozenset[str]) -> bool:
        run = self._to_the_end(way.answers)
        rest = [each for each in run.s.trail.ledger if getattr(each.cause, "rule", "") not in rules]
        return all(slip.rule in rules for slip in run.tally.slips) and self.search.possible(rest)

    def _blamed_otherwise(self, way: Way) -> tuple[int, Supposition] | None:
        """A move out of turn, where another order of play fits the log as well and has someone else at fault."""
        if way.fault is None or way.reach.was_due:
            return None
        line, movers = way.fault.line, {at: seat for at, seat, said in way.run.events if said.kind == MOVE}
        strays = len(self._to_the_end(way.answers).drift.strays)
        for changed, other in self._rivals(way, shared_only=True):
            if other.fault and not other.reach.was_due and movers.get(other.reach.line) != movers.get(line):
                run = self._to_the_end(other.answers)
                is_cleared = line not in run.drift.strays and all(slip.line != line for slip in run.tally.slips)
                if is_cleared and len(run.drift.strays) <= strays and not run.tally.stopped:
                    return line, changed
        return None


def _scores(way: Way) -> list[int] | None:
    with suppress(Unseen, RuleFailure):
        return way.run.s.scores()
    return None


def _first_fault(run: Run, impossible: int | None) -> Slip | None:
    """`impossible` is an entry of the ledger that no shuffle gets past."""
    faults = run.tally.slips[:]
    if impossible is not None:
        entry = run.s.trail.ledger[impossible]
        faults.append(
            Slip(entry.line, getattr(entry.cause, "rule", "") if entry.verb in DUTIES else "card-unavailable")
        )
    return min(faults, key=lambda each: (each.line, each.rule not in OF_THE_COUNT), default=None)


def _first_belying(ledger: list[Entry]) -> int | None:
    if not shows_what_it_lacked(ledger):
        return None
    return bisect_left(range(len(ledger)), True, key=lambda at: shows_what_it_lacked(ledger[: at + 1]))


def _changes(way: Way, fixed: int) -> list[Answers]:
    """Each way that parts from this one after its first so many answers."""
    answers, later = way.answers, list(enumerate(way.made))[fixed:]
    return [(*answers[:at], other) for at, each in later for other in range(1, each.ways)]
