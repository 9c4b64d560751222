"""Is there a shuffle that fits a ledger? The quick way first, and the solver for what that leaves open."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cardlaw.model.budget import Budget
from cardlaw.model.errors import OutOfBudget, SolverFailure
from cardlaw.model.luck import seeded
from cardlaw.unseen.answers import Answers
from cardlaw.unseen.counting import first_excess
from cardlaw.unseen.ledger import (
    AT_MOST,
    LIMBO,
    MOVE,
    PUT,
    Entry,
    Shuffle,
    Traits,
    deals,
    fits,
    misfits,
    shows_what_it_lacked,
    told_in_time,
    traits_of,
)
from cardlaw.unseen.opening import past_the_opening
from cardlaw.unseen.quick_search import Attempt, Stuck

if TYPE_CHECKING:
    from random import Random

MOST_PATIENCE = 600  # changes in a row that get no further
FOCUS = 12  # of those, how many keep to the suspects
REACHES = (15, 30, 60)  # how many choices back the others may go
RANDOM_TRIES = 4
WORK_FOR_AN_ENTRY = 2


@dataclass(slots=True)
class Search:
    budget: Budget
    answers: Answers = field(default_factory=Answers)
    may_solve: bool = True  # if not, what the quick way leaves open counts as out of budget

    def apart(self) -> Search:
        """One for trials, which shares the answers and leaves this one's budget alone."""
        return Search(Budget(self.budget.left), self.answers)

    def possible(self, ledger: Sequence[Entry]) -> bool:
        if (traits := traits_of(ledger)).has_clear:
            return all(self.possible(deal) for _, deal in deals(ledger))
        return not ledger or self._is_possible(list(ledger), traits)

    def _is_possible(self, deal: list[Entry], traits: Traits) -> bool:
        deal = _out_of_limbo(deal) if traits.has_limbo else deal
        if (known := self.answers.about(deal)) is not None:
            self.budget.spend(len(deal))
            return known
        rest = past_the_opening(deal, traits.told)
        self.budget.spend(len(deal) - len(rest or ()))
        if not rest:
            return rest is not None
        self.answers.keep(deal, fits := self._find(rest, traits, name_all=False) is not None)
        return fits

    def shuffle(self, ledger: Sequence[Entry]) -> Shuffle | None:
        """A shuffle that names the cards of every unseen move."""
        whole: Shuffle = {}
        for start, deal in deals(ledger):
            found = self._find(deal, traits_of(deal), name_all=True)
            if found is None:
                return None
            whole.update({start + index: cards for index, cards in found.items()})
        return whole

    def _find(self, deal: list[Entry], traits: Traits, name_all: bool) -> Shuffle | None:
        if (solved := self.answers.solved) and tuple(deal) in solved:
            return solved[tuple(deal)]
        # The quick search only steers by duties that count, so what it finds is held against those afterwards.
        name_all = name_all or traits.has_counts
        try:
            found = self._quickly(told_in_time(deal) if traits.has_drew else deal, traits, name_all)
        except Stuck as stuck:
            if stuck.proof:
                return None
        except RecursionError:
            pass
        else:
            if not name_all or fits(deal, found):
                return found
            if (other := self._by_luck(deal, traits, name_all, seeded(0))) is not None and fits(deal, other):
                return other
        if not self.may_solve:
            raise OutOfBudget
        answer = solved[tuple(deal)] = self._exactly(deal)
        return answer

    def _exactly(self, deal: list[Entry]) -> Shuffle | None:
        """Upper bounds are many and seldom bite, so the solver gets only the kinds that an answer has broken."""
        from cardlaw.unseen import solver  # few logs get this far

        unheeded = {index for index, entry in enumerate(deal) if entry.verb is AT_MOST}
        while (answer := solver.solve(deal, self.budget, unheeded)) is not None:
            wrong = set(misfits(deal, answer))
            if not wrong:
                break
            if not wrong <= unheeded:
                raise SolverFailure("HiGHS gave a deal that does not fit.")
            masks = {deal[index].mask for index in wrong}
            unheeded = {index for index in unheeded if deal[index].mask not in masks}
        return answer

    def _quickly(self, deal: list[Entry], traits: Traits, name_all: bool) -> Shuffle:
        with closing(Attempt(deal, traits.told, name_all)) as attempt:
            self.budget.spend(WORK_FOR_AN_ENTRY * len(deal))
            try:
                return attempt.run()
            except Stuck as stuck:
                if stuck.proof or (traits.has_lacks and shows_what_it_lacked(deal)) or first_excess(deal) < len(deal):
                    raise Stuck(proof=True) from None
                failure = stuck.with_traceback(None)
            if (shuffle := self._repaired(attempt, failure, random := seeded(0))) is not None:
                return shuffle
        if (shuffle := self._by_luck(deal, traits, name_all, random)) is None:
            raise Stuck(proof=False)
        return shuffle

    def _by_luck(self, deal: list[Entry], traits: Traits, name_all: bool, random: Random) -> Shuffle | None:
        for _ in range(RANDOM_TRIES):
            self.budget.spend(WORK_FOR_AN_ENTRY * len(deal))
            with suppress(Stuck, RecursionError), closing(Attempt(deal, traits.told, name_all, random)) as attempt:
                return attempt.run()
        return None

    def _repaired(self, attempt: Attempt, failure: Stuck, random: Random) -> Shuffle | None:
        """Change one suspect choice at a time. A change stays even if it gets less far, which gets out of a rut."""
        # The longer the game, the dearer the solver, and the more tries it is worth.
        furthest, idle, patience = failure.at, 0, min(2 * len(attempt.ledger), MOST_PATIENCE)
        suspects, tried = failure.suspects, set[int]()  # since it last got further
        while suspects and idle < patience:
            further = attempt.recent(random.choice(REACHES)) if idle > FOCUS and idle % 2 else ()
            likeliest = [fork for fork in suspects if fork not in tried][-1:]
            fork = random.choice(further or likeliest or suspects)
            changed, *_ = attempt.forks[fork]
            try:
                return attempt.again(fork)
            except Stuck as stuck:
                self.budget.spend(WORK_FOR_AN_ENTRY * (abs(stuck.at - changed) + 50))
                if stuck.at > furthest:
                    furthest, idle, tried = stuck.at, 0, {fork}
                else:
                    idle, tried = idle + 1, tried | {fork}
                suspects = stuck.suspects or attempt.recent()
        return None


def _out_of_limbo(deal: list[Entry]) -> list[Entry]:
    """Let cards that were set aside after a fault rejoin the next shuffle, so that one slip is not found twice."""
    mended, waiting = [], 0
    sources = {entry.zone for entry in deal if entry.verb is MOVE and entry.draw}
    for entry in deal:
        mended.append(entry)
        if entry.verb is MOVE and entry.to == LIMBO:
            waiting += entry.amount
        elif entry.verb is PUT and waiting and entry.zone in sources:
            mended.append(Entry(MOVE, entry.line, LIMBO, to=entry.zone, amount=waiting))
            waiting = 0
    return mended
