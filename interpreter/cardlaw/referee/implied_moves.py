"""Moves that go without saying, which a log may leave out."""

from __future__ import annotations

from collections.abc import Callable

from cardlaw.engine.position import Position
from cardlaw.language.runtime.findings import Broken, is_broken
from cardlaw.language.types import TypeKind
from cardlaw.model.events import MOVE, Event, Said
from cardlaw.model.unknown import UNKNOWN
from cardlaw.referee.run import Run
from cardlaw.referee.told_draws import lacking, recent_draws, told_after, told_before
from cardlaw.ruleset.declaration import Move

LOOK_AHEAD = 20
MOST_LAPSES = 8


def _is_legal(s: Position, event: Event) -> bool:
    _, seat, said = event
    move = s.rules.declared.moves[said.name]
    return s.expects(seat, said.name) and not is_broken(s.findings(seat, move, said.args))


def unsaid(s: Position, line: int) -> Event | None:
    """The move that can be taken as made at this point."""
    event = _implied(s, line)
    return event if event and _is_legal(s, event) else None


def _against_a_house_rule(s: Position, line: int) -> Event | None:
    """The move that would go without saying, had a variant not forbidden it."""
    if (event := _implied(s, line)) is None:
        return None
    declared = s.rules.declared
    own = {file.name for file in declared.own_files}
    found = s.findings(event.seat, declared.moves[event.said.name], ())
    rules = [declared.rules.get(declared.checks[each.check].rule) for each in found if isinstance(each, Broken)]
    is_variant = len(declared.own_files) < len(declared.sources)
    return event if is_variant and rules and all(rule and rule.file in own for rule in rules) else None


def _implied(s: Position, line: int) -> Event | None:
    if s.asked is None or s.asked.request.implied is None:
        return None
    seat, move = s.asked.seats[0], s.rules.declared.moves[s.asked.request.implied]
    event = Event(line, seat, Said(MOVE, move.name, ()))
    return event if move.implied is not None and s.evaluate(move.implied, seat) else None


def _made(s: Position, event: Event) -> Position:
    after = s.copy()
    after.play(event.seat, s.rules.declared.moves[event.said.name], ())
    return after


def _is_legal_next(s: Position, event: Event) -> bool:
    """Whether it is legal once the optional moves before it have lapsed, as they then have in `s`."""
    for _ in range(MOST_LAPSES):
        if not s.optional or s.expects(event.seat, event.said.name):
            break
        s.lapse()
    return _is_legal(s, event)


def supply(run: Run, event: Event) -> bool:
    """Put the unsaid move before `event`, if that is what makes it legal."""
    s, (line, seat, said) = run.s, event
    if not (s.flow.asked and s.flow.asked.request.implied) or _is_legal(s, event):
        return False
    silent = unsaid(s, line) or (None if s.optional or s.expects(seat, said.name) else _against_a_house_rule(s, line))
    if silent is None:
        return False
    after = _made(s, silent)
    # A move of another kind shows that play went on, even if it breaks a rule of its own.
    went_on = s.asked and said.name not in s.asked.request.moves and after.expects(seat, said.name)
    if not (went_on or _is_legal_next(after, event)):
        return False
    run.events = [*run.events[: run.index], silent, *run.events[run.index :]]
    return True


def supply_before_draw(run: Run, event: Event) -> bool:
    """For `holds` or `draws`, just read: go back and put the unsaid move before it, if that gives the player cards."""
    s, (line, seat, _), at = run.s, event, run.index - 1
    if not (s.asked and s.asked.request.implied) or run.events[at] is not event:
        return False
    upcoming = (said.name for _, _, said in run.events[at : at + LOOK_AHEAD] if said.kind == MOVE)
    if next(upcoming, None) in s.asked.request.moves or (silent := unsaid(s, line)) is None:
        return False
    if _made(s, silent).cards.draws.latest(seat) == s.cards.draws.latest(seat):
        return False
    run.events, run.index = [*run.events[:at], silent, *run.events[at:]], at
    return True


def supply_the_draw(run: Run, event: Event) -> bool:
    """For `draws`, just read: go back and put before it the move that it stands for."""
    at = run.index - 1
    if run.events[at] is not event or (move := meant_by_draw(run, at)) is None:
        return False
    run.events, run.index = [*run.events[:at], move, *run.events[at:]], at
    return True


def meant_by_draw(run: Run, at: int) -> Event | None:
    """The move that the `draws` at this index stands for, unless it tells the cards of moves that are written."""
    s, event, declared = run.s, run.events[at], run.s.rules.declared
    (line, seat, said), moves = event, declared.moves
    latest, cards = s.cards.draws.latest(seat), said.args[0]
    is_on_this_line = latest is not None and latest.line == line
    if (is_on_this_line and not declared.has_own_files) or not any(move.is_a_draw for move in moves.values()):
        return None
    earlier = [each for each in run.events[max(at - LOOK_AHEAD, 0) : at] if each.said.kind == MOVE]
    fits, count = False, len(cards)
    if latest and earlier and latest.line >= earlier[0].line:
        short = lacking(recent_draws(run, at), [*told_before(run, at), *cards])
        fits = not short
        if latest.line >= earlier[-1].line:
            if fits or sum(each.line == line for each in earlier) >= len(cards):
                return None
            count = min(short, count)
    upcoming = next((each for each in run.events[at : at + LOOK_AHEAD] if each.said.kind == MOVE), None)
    stages = _as_optional_moves_lapse(s, upcoming)
    due = upcoming if upcoming and stages[-1].expects(upcoming.seat, upcoming.said.name) else None
    if due and (fits or moves[due.said.name].is_a_draw or due.seat != seat):
        # Only a move that is on offer before that one can be meant.
        stages = [] if fits else stages[:-1]
    # A card in sight is taken from there, so a move that names it comes first.
    draws = sorted((each for each in moves.values() if each.is_a_draw), key=lambda each: not each.blanks)
    counts = [count, count + len(told_after(run, at)), *range(count - 1 if declared.has_own_files else 0, 0, -1)]
    meant = [move for each in draws for size in counts if (move := standing_for(event, each, size))]
    return next((move for stage in stages for move in meant if _is_legal_but_for_house_rules(stage, move)), None)


def standing_for(draws: Event, move: Move, count: int) -> Event | None:
    """The move as it would bring `count` of the cards that are told."""
    fillings = {TypeKind.CARD: draws.said.args[0][0], TypeKind.NUMBER: count}
    args = tuple(fillings.get(blank.type.kind, UNKNOWN) for blank in move.blanks)
    return None if any(arg is UNKNOWN for arg in args) else Event(draws.line, draws.seat, Said(MOVE, move.name, args))


def _is_legal_but_for_house_rules(s: Position, event: Event) -> bool:
    (_, seat, said), declared = event, s.rules.declared
    found = s.findings(seat, declared.moves[said.name], said.args) if s.expects(seat, said.name) else None
    return found is not None and not is_broken([each for each in found if not declared.checks[each.check].is_own])


def _as_optional_moves_lapse(s: Position, upcoming: Event | None) -> list[Position]:
    """From now until those have lapsed that the log's next move does not answer."""
    stages = [s]
    while s.optional and len(stages) <= MOST_LAPSES and not (upcoming and s.expects(upcoming.seat, upcoming.said.name)):
        stages.append(s := s.copy())
        s.lapse()
    return stages


def comes_true(run: Run, line: int, holds: Callable[[Position], bool]) -> bool:
    """Whether a claim is only early: true once the moves that go without saying are made, written or not."""
    s = run.s
    upcoming = (each for each in run.events[run.index : run.index + LOOK_AHEAD] if each.said.kind == MOVE)
    for _ in s.seats:
        written = next(upcoming, None)
        is_written = written and s.asked and written.said.name == s.asked.request.implied and _is_legal(s, written)
        if not (event := written if is_written else unsaid(s, line)):
            return False
        if holds(s := _made(s, event)):
            if written is None:  # no later move will call for it
                run.events = [*run.events[: run.index], event, *run.events[run.index :]]
            return True
    return False
