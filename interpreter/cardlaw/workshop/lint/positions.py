"""Writes down tables that trial games came to, and sees whether the referee accepts them."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from cardlaw.engine.from_layout import pooled_with
from cardlaw.engine.legal_moves import Choice
from cardlaw.engine.position import Position, starting_values
from cardlaw.engine.zones import HAND, zone_numbers
from cardlaw.language.names import key
from cardlaw.model import events
from cardlaw.model.errors import RuleFailure
from cardlaw.model.events import Layout, Said, ValueLine, ZoneLine
from cardlaw.model.unknown import Unseen
from cardlaw.model.verdict import Fault
from cardlaw.notation.record import Record
from cardlaw.notation.text import writing
from cardlaw.players.playthrough import Playthrough
from cardlaw.referee.judge import judge_or_raise
from cardlaw.referee.read_record import Settings
from cardlaw.ruleset.declaration import Seen
from cardlaw.ruleset.lexicon import Lexicon
from cardlaw.ruleset.migration import format_of
from cardlaw.ruleset.sections import entries
from cardlaw.ruleset.shipped import is_shipped
from cardlaw.workshop.diff.corners import hand_of
from cardlaw.workshop.turn_start import before_next_turn

WORK = 300_000
MOVES_AFTER = 3
MOST_UNTOLD = 8  # positions of one game
MOST_SMALL = 4  # the same, near moves from a small hand
MOST_IN_A_TURN = 6  # moves
MOST_CUTS = 12  # the same, with variables left out


class Made(NamedTuple):
    before: Position
    choice: Choice


class Contradiction(NamedTuple):
    text: str  # the layout or the log
    fault: Fault


def final_table(game: Playthrough) -> Contradiction | None:
    lines = face_up_at_the_end(game)
    return _refused(game, lines, is_layout=True) if lines else None


def face_up_at_the_end(game: Playthrough) -> list[str]:
    """As someone would type it in to have it scored."""
    s, words = game.position, Lexicon(game.rules, "en", game.players)
    zones = [line for line in _zones(s) if line.cards and game.rules.declared.zones[line.zone].seen is Seen.ALL]
    lines = writing.position(words, Layout(0, zones, grid=dict(s.cards.grid)))[1:-1]
    return [*writing.header(words), *lines] if lines else []


def mid_game(game: Playthrough, made: list[Made]) -> Contradiction | None:
    """Half-way through: a position between two turns, and one within a turn, each with the next few moves."""
    between: Contradiction | None = None
    within: Contradiction | None = None
    is_between_tried = is_within_tried = False
    for index in range(len(made) // 2, len(made) - 1):
        s, following = _after_the_turn(made[index]), made[index + 1 :][:MOVES_AFTER]
        # A log's first move is what says whose turn it is.
        if s and not is_between_tried and following[0].choice.seat == s.flow.next:
            between, is_between_tried = _taken_up(game, s, following), True
        elif not s and not is_within_tried and not _is_an_answer(following[0].before):
            within, is_within_tried = _taken_up(game, following[0].before, following), True
        if between or within or (is_between_tried and is_within_tried):
            break
    return between or within


def with_hands_untold(game: Playthrough, made: list[Made]) -> Contradiction | None:
    """Positions as a table would give them, with no word of the hands: one before each kind of move, early and late.

    Others begin with the turn of a move from a small hand, and go on past it: there a rule on hands decides.
    """
    for index in _with_small_hands(made):
        for first in range(index, max(index - MOST_IN_A_TURN, 0), -1):
            s, following = _after_the_turn(made[first - 1]), made[first : index + 2]
            if s and following[0].choice.seat == s.flow.next:
                if found := _taken_up(game, s, following, hands=False):
                    return found
                break
    firsts: dict[tuple[str, bool], int] = {}
    for index in range(1, len(made)):
        firsts.setdefault((made[index].choice.move.name, 2 * index > len(made)), index)
    for index in [*firsts.values()][:MOST_UNTOLD]:
        s, following = _after_the_turn(made[index - 1]), made[index:][:MOVES_AFTER]
        if s and following[0].choice.seat == s.flow.next and (found := _taken_up(game, s, following, hands=False)):
            return found
    return None


def inside_own_effects(game: Playthrough, made: list[Made]) -> Contradiction | None:
    """Positions that begin with a move which a variant has called for, and do not tell what it set to that end."""
    answers = [(index, s.asked.request) for index, (s, _) in enumerate(made) if s.asked and s.asked.request.added]
    for index, request in answers[:MOST_SMALL]:
        if found := _taken_up(game, made[index].before, made[index:][: MOVES_AFTER + 1], left_out=request.prepared):
            return found
    return None


def _with_small_hands(made: list[Made]) -> list[int]:
    """The moves that a user's own rules are about, one for each kind of move and size of hand; the smallest first."""
    firsts: dict[tuple[int, bool, str], int] = {}
    for index, (s, choice) in enumerate(made[1:], 1):
        if choice.seat in s.seats and (hand := hand_of(s, choice.seat)):
            firsts.setdefault((len(hand), _is_decided_by_own(s, choice), choice.move.name), index)
    return [firsts[kind] for kind in sorted(firsts, key=lambda kind: (not kind[1], kind[0]))][:MOST_SMALL]


def _is_decided_by_own(s: Position, choice: Choice) -> bool:
    """Whether a user's rule would ask something of the hand for this move, or forbid it, if the hand had more cards."""
    declared, larger = s.rules.declared, s.copy()
    larger.cards.unseen[zone_numbers(declared, HAND, choice.seat)[0]] += 2
    own = {file.name for file in declared.sources if not is_shipped(file)}
    with suppress(Unseen, RuleFailure):
        rules = (declared.rules.get(declared.checks[each.check].rule) for each in larger.findings(*choice))
        return any(rule and rule.file in own for rule in rules)
    return False


def without_own_variables(game: Playthrough, made: list[Made]) -> Contradiction | None:
    """Positions as players write them, with no word of a user's own variables, at any point of a turn."""
    declared = game.rules.declared
    own = {key(name) for name, _ in entries(declared.document.get("variables")) if not is_shipped(name.file)}
    own |= declared.open_variables.keys()
    for index in _cuts(made, own):
        s, following = made[index].before, made[index:][:MOVES_AFTER]
        then = next((each.before for each in made[index + MOVES_AFTER :]), game.position)
        scores = None if then.optional or game.problem else then.scores()
        if found := _taken_up(game, s, following, left_out=own, scores=scores):
            # Where the base is at a loss even with all of them told, no author could mend it.
            rule = declared.rules.get(found.fault.rule or "")
            is_own = rule and rule.file in {file.name for file in declared.sources if not is_shipped(file)}
            if is_own or not _taken_up(game, s, following, scores=scores):
                return found
    return None


def _cuts(made: list[Made], names: set[str]) -> list[int]:
    """One for each kind of move with each set of those variables that play has changed, and the game's last moves."""
    firsts: dict[tuple[str, tuple[bool, ...]], int] = {}
    for index, (s, choice) in enumerate(made[1:], 1):
        start = starting_values(s.rules, s.count)
        stores = [each.store for name, each in s.rules.declared.variables.items() if name in names - {"total"}]
        at = [store.first + (max(choice.seat, 0) if store.owned else 0) for store in stores]
        changed = tuple(s.values[each] != start[each] for each in at)
        firsts.setdefault((choice.move.name, changed), index)
    telling = sorted(firsts.items(), key=lambda each: -sum(each[0][1]))
    return [index for _, index in telling[:MOST_CUTS]] + [*range(1, len(made))][-1:]


def _is_an_answer(s: Position) -> bool:
    """Whether a move asked for what is due, as an attack does for its block. No position can tell of that."""
    return s.asked is None or s.optional or s.asked.request.rule != "turn-order"


def _taken_up(
    game: Playthrough,
    s: Position,
    following: list[Made],
    *,
    hands: bool = True,
    left_out: Collection[str] = (),
    scores: list[int] | None = None,
) -> Contradiction | None:
    """`scores` are the true ones after those moves."""
    if _has_gaps(s):
        return None
    words = Lexicon(game.rules, "en", game.players)
    seats = s.seats if game.rules.declared.flow.keeps_totals else ()
    totals = {seat: sum(s.values[each] for each in pooled_with(s, seat)) for seat in seats}
    zones, values = _told_zones(s), [line for line in _values(s) if line.variable not in left_out]
    if not hands:
        counter = s.rules.declared.zones[HAND].counted_by if HAND in s.rules.declared.zones else ""
        zones = [line for line in zones if line.zone != HAND]
        values = [line for line in values if line.variable not in (counter, "uncounted")]
    layout = Layout(0, zones, values, dict(s.cards.grid), totals=totals)
    moves = [writing.line(words, seat, [Said(events.MOVE, move.name, args)]) for _, (seat, move, args) in following]
    return _refused(
        game, [*writing.header(words), *writing.position(words, layout), *moves], is_layout=False, scores=scores
    )


def _has_gaps(s: Position) -> bool:
    """A line fills a zone's places one by one, so it cannot tell of an empty place before a card that lies face up."""
    zones, places = s.rules.declared.zones, list(zip(s.cards.plan, s.cards.known, strict=True))
    return any(
        later and not cards and (zone.name, zone.seat) == (after.name, after.seat)
        for (zone, cards), (after, later) in pairwise(places)
        if not (zone.hidden or zone.name not in zones or zones[zone.name].is_in_rows)
    )


def _after_the_turn(made: Made) -> Position | None:
    return before_next_turn(made.before, lambda s: s.play(*made.choice))


def _told_zones(s: Position) -> list[ZoneLine]:
    """In format 1 a position's hands are dealt afresh, so they need not have the sizes that play gave them."""
    declared = s.rules.declared
    tells_hands = format_of(declared.document) > 1
    return [line for line in _zones(s) if line.cards and (tells_hands or declared.zones[line.zone].seen is Seen.ALL)]


def _zones(s: Position) -> list[ZoneLine]:
    """A zone in which cards start needs no line: it has whatever is nowhere else."""
    homes = {group.zone for group in s.rules.declared.deck.groups.values()}
    in_rows = {name for name, zone in s.rules.declared.zones.items() if zone.is_in_rows}
    found: dict[tuple[str, int, int], tuple[int, ...]] = {}
    for number, (zone, cards) in enumerate(zip(s.cards.plan, s.cards.known, strict=True)):
        if zone.name and not (zone.shuffled or zone.grid or zone.name in homes):
            line = zone.name, zone.seat, number if zone.name in in_rows else 0
            found[line] = found.get(line, ()) + cards
    return [ZoneLine(0, name, seat, cards) for (name, seat, _), cards in found.items()]


def _values(s: Position) -> Iterator[ValueLine]:
    for name, variable in s.rules.declared.variables.items():
        for seat in s.seats if variable.store.owned else [events.NOBODY]:
            if name != "total":
                yield ValueLine(0, name, seat, s.values[variable.store.first + max(seat, 0)])


def _refused(
    game: Playthrough, lines: list[str], *, is_layout: bool, scores: list[int] | None = None
) -> Contradiction | None:
    text = "\n".join([*lines, ""])
    settings = Settings(game.rules, layouts=is_layout, remedies=False, from_disk=False, budget=WORK)
    verdict = judge_or_raise(Record(text), settings)
    if verdict.verdict == "legal" and scores and verdict.scores and [*verdict.scores.values()] != scores:
        given, true = (", ".join(map(str, each)) for each in (verdict.scores.values(), scores))
        return Contradiction(text, Fault(0, f"It is scored {given}, but the whole game gives {true}."))
    return Contradiction(text, verdict.faults[0]) if verdict.verdict == "illegal" else None
