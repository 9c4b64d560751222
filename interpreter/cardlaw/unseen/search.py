"""Is there a shuffle that fits a ledger? The quick way first, and the solver for what that leaves open."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from cardlaw.model.budget import Budget
from cardlaw.model.errors import OutOfBudget
from cardlaw.unseen import exact
from cardlaw.unseen.ledger import LIMBO, MOVE, PUT, Entry, Shuffle, deals, fits
from cardlaw.unseen.quick import Attempt, Stuck

RANDOM_TRIES = 12
WORK_FOR_AN_ENTRY = 4


@dataclass(slots=True)
class Search:
    budget: Budget
    solved: dict[tuple[object, ...], Shuffle | None] = field(default_factory=dict)  # all that the solver was asked

    def possible(self, ledger: Sequence[Entry]) -> bool:
        return all(self._find(_out_of_limbo(deal), name_all=False) is not None for _, deal in deals(ledger))

    def shuffle(self, ledger: Sequence[Entry]) -> Shuffle | None:
        """A shuffle that names the cards of every unseen move."""
        whole: Shuffle = {}
        for start, deal in deals(ledger):
            found = self._find(deal, name_all=True)
            if found is None:
                return None
            whole.update({start + index: cards for index, cards in found.items()})
        return whole

    def _find(self, deal: list[Entry], name_all: bool) -> Shuffle | None:
        for seed in range(RANDOM_TRIES + 1):
            self.budget.spend(WORK_FOR_AN_ENTRY * len(deal))
            try:
                found = Attempt(Random(seed) if seed else None, name_all).run(deal)
            except Stuck as stuck:
                if stuck.proof:
                    return None
            except RecursionError:
                break
            else:
                if not name_all or fits(deal, found):
                    return found
        question = tuple(entry._replace(cause=None) for entry in deal)
        if question not in self.solved:
            answer = exact.solve(deal, self.budget)
            if answer is not None and not fits(deal, answer):
                raise OutOfBudget  # rounding spoilt the solver's answer, so nothing is established
            self.solved[question] = answer
        return self.solved[question]


def _out_of_limbo(deal: list[Entry]) -> list[Entry]:
    """Let cards that were set aside after a fault rejoin the next shuffle, so that one slip is not found twice."""
    if not any(entry.verb == MOVE and entry.to == LIMBO for entry in deal):
        return deal
    mended, waiting = [], 0
    sources = {entry.zone for entry in deal if entry.verb == MOVE and entry.draw}
    for entry in deal:
        mended.append(entry)
        if entry.verb == MOVE and entry.to == LIMBO:
            waiting += entry.amount
        elif entry.verb == PUT and waiting and entry.zone in sources:
            mended.append(Entry(MOVE, entry.line, LIMBO, to=entry.zone, amount=waiting))
            waiting = 0
    return mended
