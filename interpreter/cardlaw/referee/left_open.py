"""Rules on a log under each value that its position leaves open, and keeps only what comes out the same.

Those are a user's own variables, and totals or assumed values that their rules read.
One is split into cases only once it is needed.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cardlaw.engine.from_layout import pooled_with
from cardlaw.engine.open_values import Need, Open, Slot, Span
from cardlaw.engine.position import Position, new_position
from cardlaw.model.budget import Budget
from cardlaw.model.errors import RuleFailure
from cardlaw.model.events import NOBODY, SCORES, TOTAL, Layout, Log, ValueLine
from cardlaw.model.speech import listing, say
from cardlaw.model.unknown import Unknown, Unseen
from cardlaw.referee import open_cases
from cardlaw.referee.report import Report
from cardlaw.referee.run import Run
from cardlaw.referee.start_position import start
from cardlaw.ruleset.declaration import spoken
from cardlaw.unseen.search import Search

MOST_CASES = 300
MOST_EVENTS = 20_000  # in all the cases

Case = Mapping[Slot, object]  # a value or a Span, for those that have been needed
Follow = Callable[[Report, Search], Run]


class _Ruling(NamedTuple):
    case: Case
    faults: frozenset[tuple[int, str | None]]
    doubts: frozenset[int]
    result: object
    has_scored: bool
    messages: frozenset[str]
    opens_otherwise: bool  # the turn begins with another move than the log's first, and not with a house rule's

    def agrees_with(self, other: _Ruling) -> bool:
        return (self.faults, self.doubts, self.result) == (other.faults, other.doubts, other.result)


def follow_in_each_case(report: Report, layout: Layout, search: Search, follow: Follow) -> Run:
    cases = _Cases(report, layout, search, follow)
    if not cases.slots:
        return follow(report, search)
    rulings = cases.rulings()
    if settled := _with_written_totals(cases, layout):
        report.log = replace(report.log, layout=settled)
        return follow_in_each_case(report, settled, search, follow)
    plain = rulings[0]
    rival = next((each for each in rulings if each.faults != plain.faults and not cases.is_belied(each, plain)), None)
    others = [each for each in rulings if not each.agrees_with(plain)]
    rival = rival or min(
        others, key=lambda each: (cases.is_belied(each, plain), each.faults == plain.faults), default=None
    )
    shown = min(rulings, key=lambda each: len(each.faults))
    report.left_open = cases.lines(shown.case, [], assuming=True)
    run = follow(report, search)
    firm = _common_faults(rulings) if cases.is_complete else _common_faults(rulings) & cases.regardless
    is_sure = rival is None and cases.is_complete
    report.faults = [fault for fault in report.faults if is_sure or (fault.line, fault.rule) in firm]
    _own_up(report, cases, rulings, shown.case)
    if is_sure:
        return run
    slots = [slot for slot in plain.case if rival is None or rival.case.get(slot, cases) != plain.case[slot]]
    slots = slots or [*cases.needed_on]
    slots.sort(key=lambda slot: report.rules.declared.open_variables[slot[0]].is_assumed)
    if (
        (cases.is_assumed or cases.is_complete)
        and not plain.faults
        and all(cases.is_belied(each, plain) or each.agrees_with(plain) for each in rulings)
    ):
        lines = [cases.as_written(slot, cases.slots[slot]) for slot in slots]
        report.note(say(report.lang, "assumed-values", lines=listing(lines, report.lang)))
        if run.s.flow.over and any(each.result != plain.result for each in rulings):
            report.hangs_on_position = True
            report.note(say(report.lang, "scores-hang"))
        return run
    disputed = [line for each in rulings for line, _ in each.faults - firm]
    if not disputed or {*disputed} - {line for line, _ in firm}:
        seats = [seat for name, seat in cases.needed_on if name == slots[0][0]]
        run.doubt(min(disputed, default=cases.needed_on[slots[0]]), report.needs(Unseen(name=slots[0][0]), seats))
    report.hangs_on_position = True
    return run


def _common_faults(rulings: list[_Ruling]) -> frozenset[tuple[int, str | None]]:
    """That the game may have been over already is no excuse for a move."""
    return frozenset(
        (line, rule)
        for line, rule in frozenset().union(*(each.faults for each in rulings))
        if all((line, rule) in each.faults or _is_over_by(line, each) for each in rulings)
    )


def _is_over_by(line: int, ruling: _Ruling) -> bool:
    return any(rule == "game-over" and at <= line for at, rule in ruling.faults)


def _with_written_totals(cases: _Cases, layout: Layout) -> Layout | None:
    """The position with the totals that the rules need, if the log's own points and totals tell them."""
    report, log = cases.report, cases.report.log
    seats = [seat for name, seat in cases.needed_on if name == "total"]
    written = {seat: found for seat in seats if (found := _total_before(log, seat))}
    if not written:
        return None
    settled = replace(layout, totals={**layout.totals, **{seat: total for seat, (_, total) in written.items()}})
    first = next(iter(log.move_lines()), None)
    if all(line == first for line, _ in written.values()):
        return settled
    # Later on, some points may not have been written down. Then the sums do not fit, and nobody is blamed by them.
    trial = report.if_altered(layout=settled)
    follow_in_each_case(trial, settled, cases.search.apart(), cases.follow)
    return None if trial.faults or trial.doubts else settled


def _total_before(log: Log, seat: int) -> tuple[int, int] | None:
    """The line of a player's first total, and that total less the points that they claimed up to it."""
    points: list[int] = []
    for line, speaker, said in log.events:
        if speaker == seat and said.kind == SCORES:
            points.append(said.args[0])
        elif speaker == seat and said.kind == TOTAL:
            return (line, said.args[0] - sum(points)) if points else None
    return None


def _own_up(report: Report, cases: _Cases, rulings: list[_Ruling], shown: Case) -> None:
    """A fault that stands in every case may still be worded by the one that is shown."""
    values = {slot: _nearest_nought(each) if isinstance(each, Span) else each for slot, each in shown.items()}
    lines = [cases.as_written(slot, value) for slot, value in values.items() if slot[0] != "total"]
    report.supposed_values = [slot for slot in shown if slot[0] != "total"]
    for fault in report.faults if lines else ():
        if any(fault.message not in each.messages for each in rulings):
            caveat = say(report.lang, "fault-either-way", lines=listing(lines, report.lang))
            report.note(report.placed(fault.line, caveat))


def _allows(case: object, value: object) -> bool:
    return case.least <= value <= case.most if isinstance(case, Span) and isinstance(value, int) else case == value


def _nearest_nought(span: Span) -> int:
    return min(max(0, span.least), span.most)


class _Cases:
    def __init__(self, report: Report, layout: Layout, search: Search, follow: Follow) -> None:
        self.report, self.search, self.follow = report, search, follow
        self.slots = _open_slots(report, layout, search)
        self.budget = Budget(search.budget.left)
        self.needed_on: dict[Slot, int] = {}  # the line
        self.regardless: frozenset[tuple[int, str | None]] = frozenset()  # the faults that needed no open value
        self.is_complete = True

    @property
    def is_assumed(self) -> bool:
        return all(self.report.rules.declared.open_variables[name].is_assumed for name, _ in self.needed_on)

    def is_belied(self, ruling: _Ruling, plain: _Ruling) -> bool:
        """Whether a legal log speaks against this case and for what is assumed. A house rule is no such witness."""
        declared = self.report.rules.declared
        varied = [name for (name, seat), value in ruling.case.items() if plain.case.get((name, seat), self) != value]
        is_asked_for = any(declared.open_variables[name].is_asked_for for name in varied)
        telling = [rule for _, rule in ruling.faults if not (is_asked_for and rule in declared.house_rules)]
        is_assumed = all(declared.open_variables[name].is_assumed for name in varied)
        may_be_faulty = is_assumed and not is_asked_for and ruling.doubts - plain.doubts
        return (is_assumed or self._departs(ruling.case)) and not plain.faults and bool(telling or may_be_faulty)

    def _departs(self, case: Case) -> bool:
        """From something that is assumed. Then another case has that as assumed, and all else as here."""
        leeways = self.report.rules.declared.open_variables
        return any(leeways[slot[0]].is_assumed and not _allows(each, self.slots[slot]) for slot, each in case.items())

    def rulings(self) -> list[_Ruling]:
        """That of the plainest case comes first. It stops once they have nothing left in common."""
        untried: deque[Case] = deque([{}])
        found: list[_Ruling] = []
        cases_left = min(MOST_CASES, max(MOST_EVENTS // (len(self.report.log.events) + 1), 8))
        while untried:
            if found and (cases_left <= 0 or self.budget.left < 0):
                self.is_complete = False
                break
            cases_left -= 1
            ruling, need = self._ruled(case := untried.popleft())
            self.regardless = self.regardless if case else ruling.faults
            if need:
                first, *others = ({**case, need.slot: each} for each in self._split(case, need))
                untried.appendleft(first)
                untried.extend(others)
                continue
            if found and _is_ruled_out(ruling, found[0], self.report.log):
                continue
            if found and self._is_not_as_it_opens(ruling, found[0]):
                continue
            found.append(ruling)
            if self._rests_on_a_sample(ruling):
                self.is_complete = False
                break
            differs = not ruling.agrees_with(found[0]) and not self.is_belied(ruling, found[0])
            if differs and not _common_faults(found):
                break
        return found

    def _rests_on_a_sample(self, ruling: _Ruling) -> bool:
        """A few totals show neither what may become of the points nor a fault, and a few lists no false claim."""
        case, own_faults = ruling.case, ruling.faults - self.regardless
        has_a_total = any(name == "total" and type(each) is int for (name, _), each in case.items())
        if has_a_total and (ruling.has_scored or own_faults):
            return True
        has_false_claim = any(rule == "claim" for _, rule in own_faults)
        return has_false_claim and any(open_cases.is_a_sample(self.report, slot) for slot in case)

    def _ruled(self, case: Case) -> tuple[_Ruling, Need | None]:
        needs: list[Need] = []
        report, result = Report(self.report.rules, self.report.log, self.report.lang), None
        report.left_open = self.lines(case, needs, assuming=False)
        search = self.search.apart()
        has_scored = True
        with suppress(Unseen, RuleFailure):
            run = self.follow(report, search)
            has_scored = any(run.s.values[seat] for name, seat in self.slots if name == "total")
            has_scored = has_scored or any(fault.rule == "claim" for fault in report.faults)
            result = _result(run)
        self.budget.left -= self.search.budget.left - search.budget.left
        doubts = frozenset(doubt.line for doubt in report.doubts)
        need = next((each for each in needs if len(self._split(case, each))), None)
        if need:
            self.needed_on.setdefault(need.slot, min(doubts, default=self._last_line()))
        faults = frozenset((each.line, each.rule) for each in report.faults)
        messages = frozenset(each.message for each in report.faults)
        return _Ruling(case, faults, doubts, result, has_scored, messages, _opens_otherwise(report)), need

    def _is_not_as_it_opens(self, ruling: _Ruling, plain: _Ruling) -> bool:
        """A first move that is due by what the base assumes shows that it was so."""
        leeways = self.report.rules.declared.open_variables
        varied = [slot[0] for slot, value in ruling.case.items() if plain.case.get(slot, value) != value]
        is_of_the_base = any(leeways[name].is_asked_for for name in varied)
        return is_of_the_base and ruling.opens_otherwise and not plain.opens_otherwise

    def _last_line(self) -> int:
        log = self.report.log
        return log.events[-1].line if log.events else log.first_line

    def _split(self, case: Case, need: Need) -> list[object]:
        return open_cases.split(self.report, need, case.get(need.slot), self.slots[need.slot])

    def lines(self, case: Case, needs: list[Need], *, assuming: bool) -> list[ValueLine]:
        """With `assuming`, totals count from nought, and what the rules assume holds unless the case speaks of it."""
        lines = []
        for slot in self.slots:
            is_assumed = self.report.rules.declared.open_variables[slot[0]].is_assumed and slot not in case
            if assuming and (is_assumed or slot[0] == "total"):
                continue
            value = case[slot] if slot in case else open_cases.whole(self.report, slot, self.slots[slot])
            if isinstance(value, Span):
                value = value.least if value.least == value.most else Open(slot, needs, value)
            elif slot not in case:
                value = Open(slot, needs)
            lines.append(ValueLine(0, *slot, value))
        return lines

    def as_written(self, slot: Slot, value: object) -> str:
        (name, seat), words = slot, self.report.words
        variable = self.report.rules.declared.variables[name]
        owner = "" if seat == NOBODY else f"{words.player(seat)} "
        return f"'{owner}{spoken(variable.say, words.lang)[0]}: {words.value(variable.store.type, value)}'"


def _opens_otherwise(report: Report) -> bool:
    added = {name for each in report.rules.declared.requests if each.added for name in each.moves}
    return bool(report.first_asked) and added.isdisjoint(report.first_asked)


def _is_ruled_out(ruling: _Ruling, plain: _Ruling, log: Log) -> bool:
    """That play went on shows that no total had yet ended the game, and nothing had before the first move."""
    ended = [line for line, rule in ruling.faults - plain.faults if rule == "game-over"]
    if any(name == "total" for name, _ in ruling.case):
        return bool(ended)
    moves = log.move_lines()
    return bool(ended) and (not moves or (min(ended) == moves[0] and moves.count(moves[0]) == 1))


def _open_slots(report: Report, layout: Layout, search: Search) -> dict[Slot, object]:
    """Each with its plainest value. What the rules suppose by themselves is left to that search."""
    declared = report.rules.declared
    s = new_position(report.rules, len(report.log.players))
    slots = [
        (name, seat)
        for name, seat in open_cases.untold_slots(report, layout, declared.open_variables)
        if name != "total" or (seat == min(pooled := pooled_with(s, seat)) and layout.totals.keys().isdisjoint(pooled))
    ]
    plainest = {slot: open_cases.plainest(report, slot) for slot in slots}
    if declared.flow.supposes and any(declared.open_variables[name].is_assumed for name, _ in slots):
        s = start(report.afresh(), explains=False, search=search).s
        return {slot: value for slot, value in plainest.items() if not _is_seen_to(s, slot, value)}
    return plainest


def _is_seen_to(s: Position, slot: Slot, plainest: object) -> bool:
    """Whether the rules suppose it in this position, or the base's `take-up` assumed nothing of it here."""
    (name, seat), declared = slot, s.rules.declared
    variable = declared.variables[name]
    if any(each.name == name for each in s.trail.suppositions.made):
        return True
    value = s.values[variable.store.first + max(seat, 0)]
    is_by_take_up = declared.open_variables[name].is_asked_for and variable.if_untold is None
    return is_by_take_up and (isinstance(value, Unknown) or value != plainest)


def _result(run: Run) -> object:
    """Of a layout with a marked card only the points are asked, and not whether it ends the game."""
    s, layout = run.s, run.report.log.layout
    if s.trail.unscored or run.tally.stopped:
        return None
    if run.books.unknown_totals or (layout and layout.marked):
        return s.scores()
    return s.scores(), s.flow.over, s.winners()
