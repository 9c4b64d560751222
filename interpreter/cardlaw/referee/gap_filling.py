"""Decides whether a log's trouble is best explained by a missing move, and where that move belongs."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from cardlaw.model.budget import Budget
from cardlaw.model.errors import OutOfBudget
from cardlaw.model.events import MOVE, Event
from cardlaw.referee.gap_search import Found, GapSearch
from cardlaw.referee.gap_sites import NEAR, MayBeMissing, Site, just_before, moves_back, sites
from cardlaw.referee.gap_trials import THE_END, Trial, Trials
from cardlaw.referee.gaps import Filling, filled, is_open_mark
from cardlaw.referee.run import Run
from cardlaw.referee.start_position import start
from cardlaw.unseen.search import Search

EFFORT_FOR_A_GAP = 20_000  # events followed
EFFORT_FOR_A_LOG = 100_000
EFFORT_AMONG_MANY = 700
EFFORT_FOR_THE_SCORES = 2_000
WORK_FOR_SHUFFLES = 1_000_000
LEAST_WORK, WORK_FOR_AN_ENTRY = 1_000, 6  # for a shuffle that is looked for in haste
SHUFFLES_FOR_THE_SCORES = 2
MOST_UNMARKED = 2


def with_gaps_filled(run: Run, notes: list[str], search: Search) -> Run:
    """The run to rule by, in place of this finished or paused one. `notes` are those that its report began with."""
    left, unmarked, result_is_open = EFFORT_FOR_A_LOG, 0, False
    shuffles = share_of(search)
    while left > 0:
        gap_search = GapSearch(Trials(min(EFFORT_FOR_A_GAP, left)), shuffles)
        step = _unmarked(run, gap_search) if unmarked < MOST_UNMARKED else None
        if step:
            unmarked += 1
        else:
            if run.tally.is_paused:
                run.tally.resume()
                run.finish()
            gap_search = GapSearch(Trials(min(EFFORT_FOR_A_GAP, left)), shuffles)
            step = _marked(run, gap_search)
        if not step:
            break
        left -= gap_search.trials.spent + len(run.events)
        events, found = step
        result_is_open = result_is_open or found.result_is_open
        run = followed_anew(run, events, notes, search, result_is_open=result_is_open)
    return run


def share_of(search: Search) -> Search:
    """For trials, which must not use up what the ruling itself needs."""
    return Search(Budget(min(WORK_FOR_SHUFFLES, search.budget.left)), search.answers)


def followed_anew(run: Run, events: list[Event], notes: list[str], search: Search, *, result_is_open: bool) -> Run:
    report = run.report
    report.filled = events
    report.begin_again(notes)
    run = start(report, search=search)
    run.finish()
    if result_is_open:
        run.report.leave_result_open()
    return run


def with_moves_of(trial: Trial, rule: str | None, *, is_exhaustive: bool) -> list[Event]:
    before = trial.site.run
    return filled(before.events, before.index, trial.supposed, Filling(len(trial.supposed), rule, is_exhaustive))


def _marked(run: Run, gap_search: GapSearch) -> tuple[list[Event], Found] | None:
    if not (run.tally.stopped and run.index and is_open_mark(mark := run.events[run.index - 1])):
        return None
    before = just_before(run, mark)
    found = None if before.tally.stopped else gap_search.best([Site(before, mark.line)])
    if found is None or found.best.reach <= mark.line:
        return None
    return with_moves_of(found.best, None, is_exhaustive=found.is_exhaustive), found


def _unmarked(run: Run, gap_search: GapSearch) -> tuple[list[Event], Found] | None:
    """For a gap that upsets the order of play. `excuses` looks for the others."""
    gaps = [gap for gap in run.drift.gaps if gap.is_filled]
    since = gaps[-1].line if gaps else 0
    slips = sorted({slip.line for slip in run.tally.slips if slip.line > since} | _paused_at(run))
    strays = [line for line in run.drift.strays if line > since]
    if not (slips and strays) or not all(gap.is_exhaustive for gap in gaps):
        return None
    noticed, lost = strays[0], run.drift.gaps[len(gaps) :]
    is_one_slip = len(slips) == 1 and not run.tally.unsure
    if is_one_slip and not lost:
        return None
    is_one_slip = is_one_slip and fits_quickly(run, gap_search.search) is not False
    # If no fault comes before the stray move, nobody is accused for want of a filling.
    if slips[0] == noticed and (not lost or lost[0].line == noticed):
        gap_search.trials.effort_for_many = 0 if is_one_slip else EFFORT_AMONG_MANY
    gap_search.effort_for_the_result = EFFORT_FOR_THE_SCORES
    if is_one_slip:
        gap_search.trials.limit(EFFORT_FOR_THE_SCORES)
        gap_search.must_be_flawless = gap_search.must_be_exhaustive = True
        gap_search.search = _hasty(run, gap_search.search, SHUFFLES_FOR_THE_SCORES)
    found = gap_search.best(_near(run, since, slips[0], noticed, gap_search.may_be_missing))
    if lost and not is_one_slip and gap_search.trials.has_met_many:
        run.report.leave_result_open()
    if not found:
        return None
    best = found.best
    trouble = min([best.reach, *(line for line in found.conflicts if line >= best.supposed[0].line)])
    moves = [line for line, _, said in run.events if said.kind == MOVE and noticed < line < trouble]
    is_flawless = best.reach == THE_END and not found.conflicts and not best.run.tally.unsure
    # Trouble soon after the gap suggests that more is missing than was tried, or nothing.
    is_borne_out = trouble == THE_END or len(moves) >= 2 * run.s.count
    if is_one_slip:
        is_better = is_flawless and bool(moves) and not found.result_is_open
    else:
        next_slip = next((line for line in slips if line > noticed), THE_END)
        clears_a_slip = best.earlier_slips < sum(slip.line < noticed for slip in run.tally.slips)
        gets_further = trouble > next_slip or (trouble > noticed and clears_a_slip)
        is_better = is_flawless or gets_further or (bool(lost) and is_borne_out)
    if not is_better:
        return None
    return with_moves_of(best, best.rule, is_exhaustive=found.is_exhaustive and is_borne_out), found


def _paused_at(run: Run) -> set[int]:
    return {run.events[run.index].line} if run.tally.is_paused else set()


def _near(run: Run, since: int, first_slip: int, noticed: int, may_be: MayBeMissing) -> Iterator[Site]:
    """The places up to the line where a gap was noticed: first those that may explain every slip, nearest first."""
    first_slip = min(first_slip, noticed)
    yield from sites(run, max(moves_back(run, first_slip, NEAR), since + 1), first_slip, may_be)
    yield from sites(run, max(moves_back(run, noticed, NEAR), first_slip + 1), noticed, may_be)


def fits_quickly(run: Run, search: Search) -> bool | None:
    """Whether some shuffle fits the run's unseen cards. None if that is not soon found out."""
    with suppress(OutOfBudget):
        return _hasty(run, search, 1).possible(run.s.trail.ledger)
    return None


def _hasty(run: Run, search: Search, shuffles: int) -> Search:
    work = shuffles * (LEAST_WORK + WORK_FOR_AN_ENTRY * len(run.s.trail.ledger))
    return Search(Budget(work), search.answers, may_solve=False)
