"""A position may begin inside a variant's effect, at a move that the house rule calls for. That is never a fault."""

from __future__ import annotations

from collections.abc import Iterator

from cardlaw.engine.position import Position
from cardlaw.language.runtime.findings import Broken
from cardlaw.language.runtime.flow import Request
from cardlaw.language.types import TypeKind
from cardlaw.model.errors import RuleFailure
from cardlaw.model.events import DRAWS, HOLDS, MOVE, Event, Layout
from cardlaw.model.speech import say
from cardlaw.model.unknown import Unseen
from cardlaw.notation.text import writing
from cardlaw.referee.implied_moves import standing_for
from cardlaw.referee.logs import follow_to_first_fault
from cardlaw.referee.mid_deal import find_place
from cardlaw.referee.run import Run
from cardlaw.referee.start_position import start
from cardlaw.referee.tally import Slip
from cardlaw.ruleset.causes import causes_of, has_own_effect
from cardlaw.ruleset.declaration import Declaration, Move
from cardlaw.unseen.search import Search

MOST_LAPSES = 12
SPARE_CARDS = 4
MOST_ANSWERS = 3  # of one player


def allow_for_answers(run: Run, layout: Layout, search: Search) -> None:
    """Ask instead of blaming, if the log gets past its first fault with its first moves taken for such answers."""
    report, declared = run.report, run.s.rules.declared
    requests = [each for each in declared.requests if each.added]
    events = _with_moves_for_draws(declared, report.log.events, requests) if requests else []
    first = next((each for each in events if each.said.kind == MOVE and _asking(requests, each)), None)
    if first is None or not any(_ends_of_answers(declared, events, requests)):
        return
    scratch = report.if_altered(events=[])
    scratch.left_open = report.left_open
    opened = start(scratch, explains=False, search=search)
    if opened.tally.stopped or not _may_be_inside(opened.s, first):
        return
    fault = min(report.faults, key=lambda each: each.line)
    slips = (follow_to_first_fault(trial, search).tally.slips for trial in _trials(opened, layout, events, requests))
    furthest = Slip(fault.line, fault.rule or "")
    for found in slips:
        if not found:
            furthest = Slip(0, "")
            break
        furthest = max(furthest, found[0], key=lambda slip: slip.line)
    if furthest.line != fault.line:
        standing = [each for each in report.faults if (each.line, each.rule) == furthest]
        phrase = writing.phrase(report.words, first.said)
        run.ask_instead(first.line, say(report.lang, "may-be-an-answer", phrase=phrase))
        report.faults = standing


def allow_for_passing_values(run: Run, layout: Layout) -> None:
    """The rest of the effect that a position stands in is not followed, so nothing would put such a value back."""
    report, declared = run.report, run.s.rules.declared
    lines = report.log.move_lines()
    for each in layout.values if len(lines) > 1 else ():
        leeway, variable = declared.open_variables.get(each.variable), declared.variables[each.variable]
        if leeway and leeway.is_passing and each.value != report.rules.fixed(variable.start or 0, players=run.s.count):
            question = say(report.lang, "inside-a-move", name=report.variable(each.variable))
            run.ask_instead(lines[1], question, since=lines[1])
            return


def _asking(requests: list[Request], event: Event) -> list[Request]:
    return [each for each in requests if event.said.name in each.moves]


def _with_moves_for_draws(declared: Declaration, events: list[Event], requests: list[Request]) -> list[Event]:
    """A `draws` among the first lines stands for an answer, unless it follows its player's move."""
    draws = [declared.moves[name] for each in requests for name in each.moves if declared.moves[name].is_a_draw]
    found: list[Event] = []
    for at, event in enumerate(events):
        if event.said.kind == MOVE and not _asking(requests, event):
            return found + events[at:]
        if event.said.kind == DRAWS and not any(each.seat == event.seat and each.said.kind == MOVE for each in found):
            found += [move for each in draws if (move := standing_for(event, each, len(event.said.args[0])))][:1]
        found.append(event)
    return found


def _ends_of_answers(declared: Declaration, events: list[Event], requests: list[Request]) -> Iterator[int]:
    """Each index up to which all may be answers, with what is told of their cards."""
    made: list[tuple[int, str]] = []
    is_due = False
    for at, event in enumerate(events):
        _, seat, said = event
        if is_due and said.kind not in (DRAWS, HOLDS):
            yield at
            is_due = False
        if said.kind != MOVE:
            continue
        if _asking(requests, event):
            # A move that calls for its like is otherwise a new turn.
            if made.count((seat, said.name)) >= (1 if _calls_for_itself(declared, said.name) else MOST_ANSWERS):
                return
            made.append((seat, said.name))
            is_due = True
        elif said.name not in declared.answers:
            return
    if is_due:
        yield len(events)


def _calls_for_itself(declared: Declaration, name: str) -> bool:
    return name in causes_of(declared, name)


def _trials(opened: Run, layout: Layout, events: list[Event], requests: list[Request]) -> Iterator[Run]:
    """After some answers, play goes on by what they did; or as the position stood, in anyone's turn."""
    declared, answered = opened.s.rules.declared, opened.fork()
    answered.events, values = events, opened.s.values[opened.s.count :]
    for end in _ends_of_answers(declared, events, requests):
        try:
            if not _answer(answered, end, requests):
                return
        except (Unseen, RuleFailure):
            return
        _, mover, answer = next(each for each in reversed(events[:end]) if each.said.kind == MOVE)
        upcoming = next(((seat, said.name) for _, seat, said in events[end:] if said.kind == MOVE), None)
        if upcoming == (mover, answer.name) and _calls_for_itself(declared, answer.name):
            return
        for seat, is_as_it_stood in [(None, False), *((each, how) for each in opened.s.seats for how in (True, False))]:
            trial = answered.fork()
            trial.report, trial.events, trial.index, s = opened.report.afresh(), events[end:], 0, trial.s
            if is_as_it_stood:
                s.values[s.count :] = values
            if seat is not None:
                s.flow.stack, s.flow.asked, s.flow.next = [], None, seat
            trial.attempt(s.resume)
            if trial.events:
                find_place(trial, layout)
            yield trial


def _answer(run: Run, end: int, requests: list[Request]) -> bool:
    """Make the moves up to there unasked. False if one breaks a rule that the effect can have had no say in."""
    s, declared = run.s, run.s.rules.declared
    prepared = {name for each in requests for name in each.prepared}
    while run.index < end:
        event = line, seat, said = run.events[run.index]
        run.index += 1
        s.trail.line = line
        if said.kind == MOVE:
            move = declared.moves[said.name]
            s.flow.stack, s.flow.asked, s.flow.turn = [], None, s.actor(seat)
            broken = [each for each in s.findings(seat, move, said.args) if isinstance(each, Broken)]
            if any(prepared.isdisjoint(declared.checks[each.check].variables) for each in broken):
                return False
            s.interject(move.effect, seat, said.args)
        elif said.kind in (DRAWS, HOLDS):
            asked, stack, s.flow.asked, s.flow.stack = s.flow.asked, s.flow.stack, None, []
            run.handlers.aside(run, event)
            s.flow.asked, s.flow.stack = asked, stack
    return not (run.tally.slips or s.trail.missing)


def _may_be_inside(s: Position, first: Event) -> bool:
    """Not if the turn begins with this very answer, or if only some cards call for it and another lies on top."""
    declared, name = s.rules.declared, first.said.name
    if s.asked and s.asked.request.added and s.expects(first.seat, name) and not s.asked.request.everyone:
        return False
    causes = [declared.moves[each] for each in causes_of(declared, name)]
    causes = [move for move in causes if has_own_effect(declared, [move])]
    if not causes:  # it is no move's effect, so the turn's own request will do
        return not s.expects(first.seat, name) or bool(s.asked and s.asked.request.added)
    return any(_may_have_called(s, move, first) for move in causes)


def _may_have_called(s: Position, cause: Move, first: Event) -> bool:
    if [blank.type.kind for blank in cause.blanks] != [TypeKind.CARD]:
        return True
    is_calling, tops = False, [s.cards.known[zone][-1:] for zone in s.cards.equipment.open_zones]
    for card in range(s.rules.declared.deck.size):
        try:
            after = _after(s, first.seat, cause, card)
            heaps = [zone for zone in s.cards.equipment.open_zones if after.cards.known[zone][-1:] == (card,)]
            asked = _seats_asked(after, first.said.name)
        except (Unseen, RuleFailure):
            if (card,) in tops:
                return True
            continue
        if asked:
            may_be_covered = asked != (first.seat,) and _names_cards(s.rules.declared.moves[first.said.name])
            if may_be_covered or not heaps or any(s.cards.known[zone][-1:] in ((), (card,)) for zone in heaps):
                return True
            is_calling = True
    return not is_calling  # it then hangs on more than the card


def _after(s: Position, seat: int, cause: Move, card: int) -> Position:
    """As if the move were made now, and not with the last card."""
    s = s.copy()
    s.flow.stack, s.flow.asked, s.flow.turn = [], None, s.actor(seat)
    for hand in s.cards.equipment.hands[s.flow.turn][:1]:
        s.cards.unseen[hand] += SPARE_CARDS
    s.play(seat, cause, (card,))
    return s


def _names_cards(move: Move) -> bool:
    return any((blank.type.item or blank.type).kind is TypeKind.CARD for blank in move.blanks)


def _seats_asked(s: Position, name: str) -> tuple[int, ...]:
    for _ in range(MOST_LAPSES):
        if s.asked is None:
            break
        if s.asked.request.added and name in s.asked.request.moves:
            return s.asked.seats
        s.lapse()
    return ()
