"""A move that nothing asked for. Each likely cause is tried on a copy, and the one that explains the most is kept."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from cardlaw.engine.position import Position
from cardlaw.model.budget import Budget
from cardlaw.model.errors import OutOfBudget, SolverFailure
from cardlaw.model.events import MOVE, NOBODY, Event
from cardlaw.model.speech import Key, say
from cardlaw.referee import explanations
from cardlaw.referee.drift import Recovery
from cardlaw.referee.run import Run
from cardlaw.referee.seat_order import put_in_order
from cardlaw.unseen.answers import Answers
from cardlaw.unseen.search import Search

GLANCE = 20  # events after which most ways have failed
HORIZON = 300  # events for which the rest are followed
MOST_STUMBLES = 3
WORK_FOR_A_TIE = 100_000
_MISPRINTS = Key("as-if-renamed"), Key("as-if-swapped")


class Merit(NamedTuple):
    """The greater, the better."""

    reach: int  # the index up to which the log can be followed
    fewness: int  # minus the number of faults
    is_over: bool


class Way(NamedTuple):
    """One way to go on. `take` applies it, and is false if it does not apply."""

    take: Callable[[Run], bool]
    remark: Key | None = None
    due: int = NOBODY


def unexpected(run: Run) -> None:
    if put_in_order(run):
        return
    event = line, seat, _ = run.events[run.index]
    if _is_lost_again(run, line):
        run.tally.pause()  # more faults would tell the search for a gap nothing new
        return
    run.drift.strays += (line,)
    if run.s.flow.over and not run.drift.passed_over:
        _after_the_end(run)
        return
    asking = run.drift.passed_over[0] if run.drift.passed_over else run.s
    is_new = asking.asked is not run.drift.reported
    rule = _rule(asking, event)
    if is_new and not run.explains and len(run.tally.slips) + 1 >= run.tally.most_slips:
        run.slip(line, rule)
        return
    ways, known = list(_ways(run, event)), run.drift.foreknown[len(run.drift.recoveries) :]
    recovery = known[0] if known else _best(run, ways)
    run.drift.recoveries += (recovery,)
    reach, way = recovery.reach, ways[recovery.way]
    if way.take is _skip and asking.asked and not asking.optional and _moves_after_the_line(run, reach):
        rule = asking.asked.request.rule  # the move is in its place, once the one before it is made
    if is_new and run.slip(line, rule):
        report = run.report
        remark = say(report.lang, way.remark, due=report.words.player(way.due)) if way.remark else ""
        message = f"{explanations.unexpected(report, asking, event)} {remark}"
        is_own = recovery.is_clear or report.log.is_gapless or bool(asking.asked and seat in asking.asked.seats)
        report.fault(line, seat, rule, message, _move_lines(run)[-1:], [*report.things(event)], excused=not is_own)
        if way.take is _skip and not (is_own or asking.optional or run.drift.gaps):
            report.note(say(report.lang, "perhaps-not-written", where=report.where(line)))
    run.drift.note_unanswered(asking)
    if not recovery.is_clear:
        run.drift.gaps += (run.gap_at(line)._replace(follows=max(_move_lines(run), default=0)),)
    is_stumble = reach < len(run.events) and _moves_after_the_line(run, reach + 1) <= 1
    run.drift.stumbles = run.drift.stumbles + 1 if is_stumble else 0
    if run.drift.stumbles >= MOST_STUMBLES:
        run.stop(line, Key("lost-track"))
        return
    way.take(run)


def _is_lost_again(run: Run, line: int) -> bool:
    """Whether a move may be missing already, and the stray one on this line is sure to be one more fault."""
    drift = run.drift
    if not (run.explains and run.tally.may_pause and drift.gaps and drift.strays) or run.waiting:
        return False
    asked = (drift.passed_over[0] if drift.passed_over else run.s).asked
    return line > drift.strays[0] and asked is not None and asked is not drift.reported


def _moves_after_the_line(run: Run, end: int) -> int:
    return sum(event.said.kind == MOVE for event in run.events[_line_end(run, run.index) : end])


def _move_lines(run: Run) -> list[int]:
    return [line for line, _, said in run.events[max(run.index - HORIZON, 0) : run.index] if said.kind == MOVE]


def _rule(s: Position, event: Event) -> str:
    """The rule that called for something else; failing that, the one that says when this move may be made."""
    assert s.asked
    request, name = s.asked.request, event.said.name
    if (request.optional or name not in request.moves) and (under := s.rules.declared.moves[name].under):
        return under
    is_stray = request.optional or (request.rule == "turn-order" and name not in request.moves)
    return name if is_stray and name in s.rules.declared.rules else request.rule


def _after_the_end(run: Run) -> None:
    event = line, seat, said = run.events[run.index]
    declared = run.s.rules.declared
    # The game ended only because this was not the answer that could have stopped it.
    is_wrong_answer = run.drift.lapsed_before is event and said.name in declared.answers and said.name in declared.rules
    rule = said.name if is_wrong_answer else "game-over"
    report, ended = run.report, _move_lines(run)[-1:] or [run.report.log.layout.line if run.report.log.layout else line]
    if run.drift.derailed:
        run.stop(ended[0], Key("ended-early"))
        return
    if run.slip(line, rule):
        sentence = Key("no-answer") if is_wrong_answer else Key("game-over")
        report.fault(line, seat, rule, say(report.lang, sentence, where=report.where(*ended)), ended)
    run.index, run.drift.derailed = len(run.events), True


def _trial(run: Run, way: Way) -> tuple[Merit, Run]:
    """Follows a copy this way, for a glance."""
    trial = run.fork()
    trial.handlers = trial.handlers._replace(unexpected=halt)
    trial.tally.most_slips += HORIZON
    taken: list[bool] = []
    trial.attempt(lambda: taken.append(way.take(trial)))
    if not any(taken):
        return Merit(-1, 0, False), trial
    return _followed(trial, min(run.index + GLANCE, len(run.events))), trial


def _followed(trial: Run, horizon: int) -> Merit:
    trial.follow(horizon)
    return Merit(min(trial.index, horizon), -len(trial.tally.slips), trial.s.flow.over)


def _best(run: Run, ways: list[Way]) -> Recovery:
    """How far the best way gets. Among ways of equal merit, it is the first that the unseen cards allow."""
    trials = [(way, *_trial(run, way)) for way in ways]
    going = [(way, trial) for way, merit, trial in trials if merit.reach >= run.index + GLANCE]
    if len(going) > 1 and not run.drift.is_lost:
        horizon = min(run.index + HORIZON, len(run.events))
        trials = [(way, _followed(trial, horizon), trial) for way, trial in going]
    merit = max(merit for _, merit, _ in trials)
    equals = [(way, trial) for way, own, trial in trials if own == merit]
    way, trial = equals[0] if run.drift.is_lost else _first_that_fits(equals, run.report.answers)
    is_lasting = merit.reach >= min(run.index + GLANCE, len(run.events))
    has_rival = any(other.take is _skip and own.reach >= merit.reach for other, own, _ in trials)
    is_faultless = len(trial.tally.slips) == len(run.tally.slips)
    is_clear = way.take is not _skip and is_lasting and (is_faultless or not has_rival)
    is_misprint = is_clear and is_faultless and way.remark in _MISPRINTS and merit.reach > run.index + 2 * run.s.count
    return Recovery(merit.reach, ways.index(way), is_clear, is_misprint)


def _first_that_fits(equals: list[tuple[Way, Run]], answers: Answers) -> tuple[Way, Run]:
    search = Search(Budget(WORK_FOR_A_TIE), answers)
    with suppress(OutOfBudget, SolverFailure):
        for way, trial in equals if len(equals) > 1 else ():
            if search.possible(trial.s.trail.ledger):
                return way, trial
    return equals[0]


def halt(run: Run) -> None:
    if not put_in_order(run):
        run.tally.stopped = True


def _ways(run: Run, event: Event) -> Iterator[Way]:
    """In the order of preference where the rest of the log cannot tell them apart."""
    _, seat, said = event
    s = run.s
    yield Way(_skip)
    if s.asked and said.name in s.asked.request.moves and seat != NOBODY:
        yield from (Way(partial(_rename, None, due), Key("as-if-renamed"), due) for due in s.asked.seats)
        yield Way(partial(_stand_in, None))
    yield Way(_intrude)
    for earlier in run.drift.passed_over:
        assert earlier.asked
        yield from (Way(partial(_rename, earlier, due), Key("as-if-renamed"), due) for due in earlier.asked.seats)
        yield Way(partial(_stand_in, earlier))
    if _is_next_line_due(run):
        yield Way(_swap, Key("as-if-swapped"))
    yield Way(_ignore, Key("as-if-absent"))


def _line_end(run: Run, index: int) -> int:
    line = run.events[index].line
    while index < len(run.events) and run.events[index].line == line:
        index += 1
    return index


def _make(run: Run, *, faulty: bool, asked: bool = True) -> bool:
    line, seat, said = run.events[run.index]
    run.s.cards.loose = True  # the table's count of the pile may differ from here on
    run.make(line, seat, run.s.rules.declared.moves[said.name], said.args, faulty, asked=asked)
    return True


def _skip(run: Run) -> bool:
    """What was owed was left out, or not written down."""
    s, (_, seat, said) = run.s, run.events[run.index]
    jumped = False
    for _ in range(2 * s.count + 4):
        if s.asked is None:
            return False
        if s.expects(seat, said.name):
            return _make(run, faulty=jumped)
        request, seats = s.asked.request, s.asked.seats
        if not request.optional:
            run.drift.blurred += [each for each in seats if each != NOBODY]
            for each in run.drift.blurred:
                run.books.lose_track_of(each)
        if request.rule == "turn-order" and not request.optional and len(seats) == 1:
            jumped = True
            s.skip_turn()
        else:
            totals = s.values[: s.count]
            s.lapse()
            if request.added and not request.optional and run.explains and totals != s.values[: s.count]:
                run.report.leave_result_open()  # those points were scored without the choice that they waited for
    return False


def _rename(earlier: Position | None, due: int, run: Run) -> bool:
    """The line was written under the wrong name."""
    if earlier:
        run.s = earlier.copy()
    log, index, end = run.events, run.index, _line_end(run, run.index)
    run.events = log[:index] + [Event(line, due, said) for line, _, said in log[index:end]] + log[end:]
    run.drift.passed_over = ()
    return True


def _stand_in(earlier: Position | None, run: Run) -> bool:
    """The wrong player really made the move that was asked for."""
    if earlier:
        run.s = earlier.copy()
    return _make(run, faulty=True)


def _intrude(run: Run) -> bool:
    """The move was made on top of what was asked for."""
    return run.s.asked is not None and _make(run, faulty=True, asked=False)


def _is_next_line_due(run: Run) -> bool:
    log, after = run.events, _line_end(run, run.index)
    return after < len(log) and run.s.expects(log[after].seat, log[after].said.name)


def _swap(run: Run) -> bool:
    """This line and the next were written the wrong way round."""
    log, index, middle = run.events, run.index, _line_end(run, run.index)
    end = _line_end(run, middle)
    run.events = log[:index] + log[middle:end] + log[index:middle] + log[end:]
    return True


def _ignore(run: Run) -> bool:
    """The line was written by mistake, or twice."""
    seat = run.events[run.index].seat
    if seat != NOBODY:
        run.books.lose_track_of(seat)
    run.index, run.drift.passed_over = _line_end(run, run.index), ()
    return True
