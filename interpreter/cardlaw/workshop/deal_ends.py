"""Where the deals of a trial game end: where the cards are gathered in, or the game is over."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TypeVar

from cardlaw.engine.position import Position
from cardlaw.workshop.card_flow import card_flow
from cardlaw.workshop.diff.steps import Result, take
from cardlaw.workshop.sheet_forms import Deal, wipes_totals

Beside = TypeVar("Beside")


def deals_in(steps: Iterable[tuple[Result, Beside]]) -> Iterator[tuple[Deal, Result, Beside]]:
    """Each deal, with its last step and what came beside that."""
    from_nothing = False
    for step, beside in steps:
        assert step.after
        if ends_a_deal(step):
            yield Deal(step.after, from_nothing), step, beside
            from_nothing = False
        else:
            from_nothing |= wipes_totals(step.before, step.after)


def ends_a_deal(step: Result) -> bool:
    """Optional moves may have lapsed between the step and its `after`."""
    after = step.after
    if after is None or after.flow.over:
        return after is not None

    def act(s: Position) -> None:
        take(step.step, s)
        while s.optional and s.cards.chance != after.cards.chance:
            s.lapse()

    return after.cards.chance != step.before.cards.chance and card_flow(step.before, act).collected is not None
