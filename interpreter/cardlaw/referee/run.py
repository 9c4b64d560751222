"""Follows a log through the engine, move by move, and goes on after a fault as the table did."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import NamedTuple

from cardlaw.engine.position import Blanks, Position
from cardlaw.language.runtime.findings import Broken, Duty, Finding, Untold
from cardlaw.language.runtime.flow import GameEnds
from cardlaw.language.runtime.meter import TICKS_FOR_A_MOVE
from cardlaw.language.runtime.texts import Text
from cardlaw.model import limits
from cardlaw.model.errors import RuleFailure
from cardlaw.model.events import DRAWS, HOLDS, MOVE, NOBODY, SCORES, TOTAL, Event
from cardlaw.model.speech import Key, say
from cardlaw.model.unknown import Unseen
from cardlaw.referee import explanations
from cardlaw.referee.accounts import Books, Latest, Made
from cardlaw.referee.drift import Drift, Gap
from cardlaw.referee.hand_sizes import whatever_the_size
from cardlaw.referee.report import Report
from cardlaw.referee.tally import Slip, Tally
from cardlaw.referee.unnamed_cards import Ban, as_ban, record
from cardlaw.ruleset.declaration import Move

MOST_WAITING = 50


@dataclass(slots=True)
class Owed:
    """Why a duty was recorded."""

    seat: int
    rule: str
    message: Text
    uncounted: Collection[int] = ()  # the hands whose size was made up then, unless the rules allow for that


class Handlers(NamedTuple):
    """What is done with all that is not an expected move."""

    aside: Callable[[Run, Event], None]
    unexpected: Callable[[Run], None]
    unsaid: Callable[[Run, Event], bool]
    points: Callable[[Run, int, int, int], None]  # these two take a line, a seat and the number that is claimed
    total: Callable[[Run, int, int, int], None]
    before_move: Callable[[Run, int, Move, Blanks], None] | None = None
    before_lapse: Callable[[Run], None] | None = None
    before_points: Callable[[Run, int, Move, Blanks], None] | None = None


@dataclass(slots=True, eq=False)
class Run:
    """With `explains` off, faults are only counted: that is for trying out a reading of the log."""

    s: Position
    events: list[Event]  # replaced, and never changed, where the log is read in another way
    report: Report
    handlers: Handlers
    explains: bool
    tally: Tally
    books: Books
    drift: Drift
    index: int = 0
    waiting: tuple[Event, ...] = ()  # asides that apply once the move under way is settled, or the deal is scored

    def fork(self) -> Run:
        tally, books, drift = self.tally.copy(), self.books.copy(), self.drift.copy()
        handlers = self.handlers
        if handlers.before_move or handlers.before_points or handlers.before_lapse:
            handlers = handlers._replace(before_move=None, before_points=None, before_lapse=None)
        return Run(
            self.s.copy(), self.events, self.report, handlers, False, tally, books, drift, self.index, self.waiting
        )

    def slip(self, line: int, rule: str) -> bool:
        """Count a fault. True if it is to be explained as well."""
        self.tally.slips.append(Slip(line, rule))
        if self.tally.is_full and not self.tally.stopped:
            self.stop(line, Key("lost-track"))
        return self.explains

    def stop(self, line: int, note: Key | None = None) -> None:
        """`note` is a message about `line`."""
        self.tally.stopped, self.tally.checked_to = True, line
        if note:
            self.note_about(line, note)

    def note_about(self, line: int, key: Key) -> None:
        if self.explains:
            self.report.note(say(self.report.lang, key, where=self.report.where(line)))

    def doubt(self, line: int, message: str) -> None:
        self.tally.unsure = True
        if self.explains:
            self.report.doubt(line, message)

    def ask_instead(self, line: int, question: str, *, since: int | None = None) -> None:
        """What was found may come from what a position leaves out. So it is taken back, and no result is given.

        With `since`, that is only the faults from that line on.
        """
        report = self.report
        if since is None:
            report.faults, report.doubts = [], []
        else:
            report.faults = [fault for fault in report.faults if fault.line < since]
        report.hangs_on_position = True
        self.doubt(line, question)

    def cannot_tell(self, line: int, error: Unseen | RuleFailure) -> None:
        self.tally.unsure = True
        if self.explains:
            self.report.cannot_tell(line, error)

    def gap_at(self, line: int) -> Gap:
        return Gap(line, len(self.s.trail.ledger), len(self.report.faults))

    def attempt(self, work: Callable[[], object]) -> None:
        """Do something that the rules may be unable to work out, and stop there if so."""
        try:
            work()
        except (Unseen, RuleFailure) as error:
            self._give_up(error)

    def _give_up(self, error: Unseen | RuleFailure) -> None:
        at = self.s.trail.line
        self.cannot_tell(at, error)
        if self.explains:
            self.report.stopped_by = error
        done = [line for line, _, _ in self.events[: self.index] if line < at]
        self.stop(max(done, default=self.report.log.first_line))

    def follow(self, until: int | None = None) -> None:
        """Go on up to the event with this index, or to the end."""
        # The events may grow on the way, by moves that go without saying.
        while self.index < (end := len(self.events) if until is None else until) and not self.tally.stopped:
            try:
                self._follow(end)
            except (Unseen, RuleFailure) as error:
                self._give_up(error)

    def _follow(self, until: int) -> None:
        moves, tally = self.s.rules.declared.moves, self.tally
        while self.index < until and not tally.stopped:
            event = line, seat, said = self.events[self.index]
            asked, name = self.s.flow.asked, said.name
            if said.kind is not MOVE:
                self.index += 1
                self.handlers.aside(self, event)
            elif asked and asked.request.implied and self.handlers.unsaid(self, event):
                continue
            elif asked and seat in asked.seats and name in asked.request.moves:
                if asked.plain_moves and self._is_quiet():
                    self._make_plain_moves(until)
                else:
                    self.make(line, seat, moves[name], said.args)
            else:
                self.settle_optional(event)
                if not self.s.expects(seat, name) and not self.handlers.unsaid(self, event):
                    self.s.trail.line = line
                    self.handlers.unexpected(self)

    def _is_quiet(self) -> bool:
        """Whether a move that the rules find nothing against needs no more than to be made."""
        s, drift = self.s, self.drift
        if self.handlers.before_move or self.waiting or drift.supposed or drift.passed_over or s.trail.guesses:
            return False
        return not (self.books.has_claims and s.rules.declared.points_rules)

    def _make_plain_moves(self, until: int) -> None:
        """Make the expected move at `index`, and those after it with their points, until one needs the referee."""
        s, events, has_claims = self.s, self.events, self.books.has_claims
        flow, trail, fused_moves = s.flow, s.trail, s.rules.declared.fused_moves
        for index in range(self.index, until):
            line, seat, said = events[index]
            if (asked := flow.asked) is None:
                return
            if said.kind is MOVE and said.name in asked.plain_moves and seat in asked.seats:
                trail.line = line
                if has_claims:
                    self._note_total(line, seat)
                try:
                    if fused_moves[said.name](s, seat, said.args):
                        self.make(line, seat, s.rules.declared.moves[said.name], said.args)
                        return
                    if flow.asked is None:
                        s.go_on()
                except GameEnds:
                    flow.end()
                if trail.missing:
                    self._after_fault(line, seat, faulty=False)
                    self.index += 1
                    return  # it may have been one too many
                self.index = index + 1
            elif (said.kind is SCORES or said.kind is TOTAL) and not asked.request.optional:
                trail.line, self.index = line, index + 1
                (self.handlers.points if said.kind is SCORES else self.handlers.total)(self, line, seat, said.args[0])
                if self.tally.stopped or self.waiting or self.events is not events:
                    return
            else:
                return

    def finish(self) -> None:
        """Follow the log to its end, where whatever is optional lapses."""
        self.follow()
        if not self.tally.stopped:
            self.attempt(self._close)

    def _close(self) -> None:
        self.settle_optional(None)
        self._flush()
        for line, _, said in self.waiting:
            if said.kind in (DRAWS, HOLDS):
                self.note_about(line, Key("draw-unchecked"))
            elif said.kind in (SCORES, TOTAL):
                self.doubt(line, say(self.report.lang, "points-before-scoring"))

    def _flush(self) -> None:
        waiting, self.waiting = self.waiting, ()
        for event in waiting:
            self.handlers.aside(self, event)

    def settle_optional(self, upcoming: Event | None) -> None:
        """Let each optional move lapse that the log's next move does not answer."""
        s, drift = self.s, self.drift
        _, seat, said = upcoming or (0, NOBODY, None)
        for _ in range(limits.FAULTS_IN_A_GAME * s.count):
            asked = s.flow.asked
            if asked is None or not asked.request.optional:
                return
            if said and said.name in asked.request.moves:
                if seat in asked.seats:
                    return
                if len(drift.passed_over) < s.count:
                    drift.passed_over += (s.copy(),)
            drift.lapsed_before = upcoming
            if self.handlers.before_lapse:
                self.handlers.before_lapse(self)
            s.lapse()
            if s.trail.missing:
                self.report_missing(s.trail.line, NOBODY)
        raise RuleFailure("it offers optional moves without end")

    def make(self, line: int, seat: int, move: Move, args: Blanks, faulty: bool = False, asked: bool = True) -> None:
        """Check and make the move at `index`. It stands, whatever is wrong with it."""
        s = self.s
        s.trail.line = line
        if self.books.has_claims and seat != NOBODY:
            self._note_total(line, seat)
        if self.handlers.before_move:
            self.handlers.before_move(self, seat, move, args)
        bans: list[tuple[Ban, Owed]] = []
        if found := s.findings(seat, move, args):
            if s.cards.uncounted:
                found = whatever_the_size(s, seat, move, args, found, self.events[self.index + 1 :])
            sorted_out = [as_ban(s, seat, move, args, each) if asked else each for each in found]
            bans = [(ban, self._owed(ban.untold.check, seat, args, None)) for ban in sorted_out if isinstance(ban, Ban)]
            faulty = self.weigh(self.index, args, [each for each in sorted_out if not isinstance(each, Ban)]) or faulty
        if move.notes and self.explains and not faulty:
            explanations.note_what_follows(self.report, s, seat, move, args)
        if self.books.has_claims and s.rules.declared.points_rules:
            self.books.made = Made(s.copy(), seat, move, args, faulty) if asked else None
        if asked:
            s.play(seat, move, args, faulty)
        else:
            s.intrude(seat, move, args)
        for ban, owed in bans:
            if not record(s, ban, line, owed):
                self.cannot_tell(line, ban.untold.cause)
        if faulty or s.trail.missing:
            self._after_fault(line, seat, faulty)
        self.index += 1
        self.drift.passed_over = ()
        if self.drift.supposed:
            self._after_supposed_move(seat)
        if self.waiting:
            self._flush()

    def _after_fault(self, line: int, seat: int, faulty: bool) -> None:
        if (self.report_missing(line, seat) or faulty) and seat != NOBODY:
            self.books.spoil_latest_move(seat)

    def _after_supposed_move(self, seat: int) -> None:
        """It borrows the number of the next line, whose points are not its own."""
        self.drift.supposed -= 1
        if seat != NOBODY and self.books.has_claims:
            self.books.latest[seat] = replace(self.books.latest[seat], line=0)

    def _note_total(self, line: int, seat: int) -> None:
        latest = self.books.latest
        if latest[seat].line != line:
            previous, running = self.events[self.index - 1].seat, self.running(seat)
            is_same_turn = self.s.flow.stack and previous == seat
            latest[seat] = latest[seat].followed(line, running) if is_same_turn else Latest(line, running)
            if not latest[previous].is_claimed and self.index and previous not in (seat, NOBODY):
                latest[previous] = latest[previous].left_at(self.running(previous))

    def result(self) -> tuple[bool, list[int], list[int]] | None:
        """Whether the game is over, its scores and its winners, if they can be told."""
        try:
            return None if self.tally.unsure else (self.s.flow.over, self.s.scores(), self.s.winners())
        except (Unseen, RuleFailure):
            return None

    def running(self, seat: int, needed_on: int | None = None) -> int | None:
        """A player's total, if it can be told. If not, the line that it is needed on is in doubt."""
        s = self.s
        if s.trail.unscored and needed_on is not None:
            self.cannot_tell(needed_on, s.trail.unscored)
            return None
        s.meter.left = TICKS_FOR_A_MOVE
        try:
            total: int = s.rules.running(s, seat)
        except Unseen as unseen:
            if needed_on is not None:
                self.cannot_tell(needed_on, unseen)
            return None
        return total

    def weigh(self, index: int, args: Blanks, found: list[Finding]) -> bool:
        """Report what the rules found against the event at `index`, and record its duties. True if it breaks one."""
        s, checks, (_, seat, _) = self.s, self.s.rules.declared.checks, self.events[index]
        broken: set[int] = set()
        breaches = [finding for finding in found if isinstance(finding, Broken)]
        # That a blank is none of its choices is said only if no rule has more to say.
        for breach in [each for each in breaches if checks[each.check].blank is None] or breaches[:1]:
            if breach.check not in broken:
                broken.add(breach.check)
                if self.slip(s.trail.line, explanations.rule_cited(s, checks[breach.check].rule)):
                    explanations.breach(self.report, s, self.events, index, args, breach, found)
        for finding in found:
            if isinstance(finding, Untold):
                self.tally.unchecked += (Slip(s.trail.line, checks[finding.check].rule),)
                self.cannot_tell(s.trail.line, finding.cause)
            elif isinstance(finding, Duty) and finding.check not in broken:
                s.owe(finding, self._owed(finding.check, seat, args, finding.item))
        return bool(broken)

    def _owed(self, number: int, seat: int, args: Blanks, item: object) -> Owed:
        check, values = self.s.rules.declared.checks[number], (self.s.actor(seat), *args, item)
        message = explanations.text(self.report, self.s, check.message, *values) if self.explains else ()
        uncounted = self.s.cards.uncounted
        return Owed(seat, check.rule, message, uncounted if uncounted and self.s.rules.declared.has_own_files else ())

    def report_missing(self, line: int, seat: int) -> bool:
        s, plan = self.s, self.s.cards.plan
        for what in s.trail.take_missing():
            if (seat if what.zone is None else plan[what.zone].holder) in self.drift.blurred:
                continue
            self.drift.derailed |= what.zone is None or not plan[what.zone].hidden
            if self.slip(line, "card-unavailable"):
                before = [event for event in self.events[: self.index] if event.line != line]
                explanations.missing(self.report, s, line, seat, before, what)
            return True
        return False
