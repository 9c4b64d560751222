"""The situations that authors forget, which are shown even where the same difference has been shown already."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from enum import StrEnum

from cardlaw.engine.legal_moves import Choice
from cardlaw.engine.position import Position
from cardlaw.engine.zones import HAND, zone_numbers
from cardlaw.ruleset.lexicon import mentions
from cardlaw.workshop.diff.contrasts import Aspect, Contrast
from cardlaw.workshop.diff.steps import Results, Step


class Corner(StrEnum):
    TWO_PLAYERS = "two-players"
    MORE_PLAYERS = "more-players"
    LAST_CARD = "last-card"
    DEAL_ENDS = "deal-ends"
    EMPTY_PILE = "empty-pile"
    ONE_TAKES_ALL = "one-takes-all"
    TIE = "tie"
    LANDS = "lands"  # the new points make a total that the rules single out
    WOULD_LAND = "would-land"  # the old points do
    LEVEL = "level"  # two numbers that the new rules compare are equal
    EXCEPTION = "exception"  # an "unless" of the new rules applies, and so nothing differs
    OTHER_MOVE = "other-move"  # the card that makes a difference elsewhere


def cards_named(step: Step) -> list[int]:
    blanks = zip(step.move.blanks, step.args, strict=True) if isinstance(step, Choice) else ()
    return [thing for blank, arg in blanks for kind, thing in mentions(blank.type, arg) if kind == "card"]


def hand_of(s: Position, seat: int) -> list[int]:
    zones = zone_numbers(s.rules.declared, HAND, seat) if seat in s.seats else ()
    return [card for zone in zones for card in s.cards.known[zone]]


def lead(s: Position, seat: int) -> int:
    """How many cards fewer a player has than anyone else."""
    return min((len(hand_of(s, other)) for other in s.seats if other != seat), default=0) - len(hand_of(s, seat))


def corners(results: Results, contrasts: Collection[Contrast]) -> Iterator[Corner]:
    """Of a step that comes out differently."""
    shown, aspects = results.either, {each.aspect for each in contrasts}
    s, step, after = shown.before, shown.step, shown.after
    if not isinstance(step, Choice):
        return
    if s.rules.players[0] <= 2 < s.rules.players[-1] and aspects & {Aspect.NEXT, Aspect.CARDS, Aspect.ONLY_ONE}:
        yield Corner.TWO_PLAYERS if s.count == 2 else Corner.MORE_PLAYERS
    if len(hand := hand_of(s, step.seat)) == 1 and hand == cards_named(step) and lead(s, step.seat) > 0:
        yield Corner.LAST_CARD
    if after and after.cards.chance != s.cards.chance and shown.flow.collected is not None:
        yield Corner.DEAL_ENDS
    ends = [each for each in results if each and each.after and each.after.flow.over]
    if Aspect.ENDING in aspects and any(_is_tied(each.scores, len(s.teams()) or s.count) for each in ends):
        yield Corner.TIE


def _is_tied(scores: tuple[int, ...], sides: int) -> bool:
    """At the top or at the bottom, either of which may win."""
    return max(scores.count(max(scores)), scores.count(min(scores))) > len(scores) // sides
