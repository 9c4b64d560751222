"""Finds the place in the turn for a position whose first move is not one that a turn begins with."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress

from cardlaw.engine.from_layout import set_values
from cardlaw.engine.position import Position
from cardlaw.model.errors import RuleFailure
from cardlaw.model.events import DRAWS, MOVE, WINNER, Event, Layout, Said
from cardlaw.model.speech import Key, listing, say
from cardlaw.model.unknown import Unseen
from cardlaw.notation.text import writing
from cardlaw.notation.text.grammar import move_hint
from cardlaw.referee.implied_moves import meant_by_draw
from cardlaw.referee.report import Report
from cardlaw.referee.run import Run
from cardlaw.ruleset.causes import causes_of, has_own_effect
from cardlaw.ruleset.declaration import Declaration, spoken
from cardlaw.ruleset.migration import LATEST_FORMAT, format_of

MOST_PASSED_OVER = 100  # requests


def find_place(run: Run, layout: Layout) -> None:
    """Go to where the first move is asked for, if that is later in the turn or in another move's effect."""
    first = next(((seat, said.name) for _, seat, said in run.events if said.kind == MOVE), None)
    if run.s.asked and run.s.asked.request.everyone:
        run.report.made_by_all = run.s.asked.request.moves
    if first is None or run.s.expects(*first):
        return
    with suppress(Unseen, RuleFailure):
        if run.events[0].said.kind == DRAWS and meant_by_draw(run, 0):
            return
        run.report.first_asked = _turn_openers(run.s.copy())
        if not _later_in_the_turn(run, layout, *first):
            _after_its_cause(run, layout, *first)


def _turn_openers(s: Position) -> tuple[str, ...]:
    """The optional moves, and those that are asked for once they have lapsed."""
    names: tuple[str, ...] = ()
    for _ in range(MOST_PASSED_OVER):
        names += s.asked.request.moves if s.asked else ()
        if not s.optional:
            break
        s.lapse()
    return tuple(dict.fromkeys(names))


def _later_in_the_turn(run: Run, layout: Layout, seat: int, name: str) -> bool:
    """Go on as if nobody answered what is asked. The position's values hold meanwhile."""
    s, in_sight, is_a_guess = run.s.copy(), _in_sight(run.s), False
    for _ in range(MOST_PASSED_OVER):
        if s.asked is None or s.expects(seat, name):
            break
        is_a_guess = is_a_guess or not s.optional
        set_values(s, layout)
        s.lapse()
    if not s.expects(seat, name):
        return False
    log = run.report.log
    is_anothers = s.flow.turn != run.s.flow.turn or (log.names_turn and run.s.expects(log.first, name))
    if not is_a_guess or (log.names_starter and is_anothers):
        return True  # only optional moves come first; or whose turn it is was told, so this move is out of turn
    if _in_sight(s) != in_sight or s.trail.missing:
        return False
    set_values(s, layout)
    run.s = s
    given = {each.variable for each in layout.values}
    run.report.firm_rules = _firm_rules(s.rules.declared, given)
    if run.explains:
        run.report.note(say(run.report.lang, "place-guessed"))
        _note_unchecked(run.report, given)
    return True


def _note_unchecked(report: Report, given: set[str]) -> None:
    """The moves that were passed over may have set what a house rule reads."""
    declared = report.rules.declared
    for check in declared.checks:
        untold = [declared.variables[name] for name in sorted(check.variables - given)]
        names = [f"'{spoken(variable.say, report.lang)[0]}'" for variable in untold if variable.shown]
        if check.is_own and names:
            report.note(say(report.lang, "house-rule-unchecked", rule=check.rule, names=listing(names, report.lang)))


def _after_its_cause(run: Run, layout: Layout, seat: int, name: str) -> None:
    """Take the move that calls for it as just made, if that is the player's own and leaves nothing to choose."""
    declared, report = run.s.rules.declared, run.report
    causes = [declared.moves[each] for each in causes_of(declared, name)]
    plain = [move for move in causes if not move.blanks and run.s.expects(seat, move.name)]
    if len(plain) != 1 or (len(causes) > 1 and has_own_effect(declared, causes)):
        return
    s = run.s.copy()
    if s.findings(seat, plain[0], ()):
        return
    s.play(seat, plain[0], ())
    if s.expects(seat, name) and not s.trail.missing and _in_sight(s)[1:] == _in_sight(run.s)[1:]:
        set_values(s, layout)
        run.s, report.cause_guessed = s, True
        if run.explains:
            phrase = writing.phrase(report.words, Said(MOVE, plain[0].name, ()))
            report.note(say(report.lang, "cause-guessed", player=report.words.player(seat), phrase=phrase))


def allow_for_place(run: Run, strays: Collection[int]) -> None:
    """A first move that no turn begins with follows something that the log does not have. So may any fault after it.

    `strays` are the lines that were not due, before any gap was filled.
    """
    report, declared = run.report, run.s.rules.declared
    first = next((event for event in report.log.events if event.said.kind == MOVE), None)
    if first is None or format_of(declared.document) < LATEST_FORMAT:
        return
    is_stray = first.line in strays and report.first_asked and first.said.name not in report.first_asked
    if not (report.cause_guessed or is_stray or _may_end_the_last_turn(report, first)):
        _allow_for_open_turn(run, strays)
        return
    causes = [name for name in causes_of(declared, first.said.name) if name != first.said.name]
    openers = [declared.moves[name] for name in causes or report.first_asked]
    hints = listing([f"'{move_hint(move, report.lang)}'" for move in openers if move.listed], report.lang, either=True)
    sentence = Key("needs-cause") if causes else Key("needs-turn-start")
    run.ask_instead(
        first.line, say(report.lang, sentence, phrase=writing.phrase(report.words, first.said), moves=hints)
    )


def _may_end_the_last_turn(report: Report, first: Event) -> bool:
    """The position looks finished, but a game ends only once the turn is done that this move is part of."""
    declared, name = report.rules.declared, first.said.name
    is_late = any((fault.line, fault.rule) == (first.line, "game-over") for fault in report.faults)
    opens_a_turn = any(each.rule == "turn-order" and name in each.moves for each in declared.requests)
    return is_late and not opens_a_turn and any(cause != name for cause in causes_of(declared, name))


def _allow_for_open_turn(run: Run, strays: Collection[int]) -> None:
    """Some first moves show neither whose turn it is nor who has moved, so the next may only seem out of turn."""
    report, declared = run.report, run.s.rules.declared
    moves = [event for event in report.log.events if event.said.kind == MOVE]
    line = min(fault.line for fault in report.faults)
    at = next((at for at, event in enumerate(moves) if event.line == line), None)
    if report.log.names_turn:
        return
    first, free = moves[0], _free_moves(declared, moves, report.made_by_all)
    if at is None:  # the move that ended the game may have come just before such moves
        is_claim = any(event.line == line and event.said.kind == WINNER for event in report.log.events)
        is_open: object = is_claim and 0 < sum(event.line < line for event in moves) <= free
    elif line in strays:
        is_caused = causes_of(declared, first.said.name) and causes_of(declared, moves[at].said.name)
        is_open = at < free + run.s.count and (free or (is_caused and moves[at].said.name != first.said.name))
    else:  # a game may let anyone move, and have a rule of its own on when
        is_open = at == free > 0 and moves[at].seat != first.seat and first.said.name in declared.answers
    if is_open:
        run.ask_instead(line, say(report.lang, "needs-earlier-start", phrase=writing.phrase(report.words, first.said)))


def _free_moves(declared: Declaration, moves: list[Event], made_by_all: Collection[str]) -> int:
    """How many at the start are optional or made by all, and so take no turn. None count if one is made twice."""
    in_turn = {name for each in declared.requests if not (each.optional or each.everyone) for name in each.moves}
    in_turn.difference_update(made_by_all)
    count = next((at for at, event in enumerate(moves) if event.said.name in in_turn), len(moves))
    return count if len({(event.seat, event.said.name) for event in moves[:count]}) == count else 0


def _in_sight(s: Position) -> tuple[object, ...]:
    """What a position shows, which finding its place must not change."""
    open_zones = [s.cards.known[zone] for zone in s.cards.equipment.open_zones]
    return open_zones, s.cards.grid, s.values[: s.count]


def _firm_rules(declared: Declaration, given: set[str]) -> frozenset[str]:
    """The rules whose faults stand wherever in the turn the position was: they need no variable that it left out."""
    shaky = {check.rule for check in declared.checks if not check.variables <= given}
    shaky |= {"claim", *(request.rule for request in declared.requests)}
    return frozenset({"card-unavailable", *(check.rule for check in declared.checks)} - shaky)
