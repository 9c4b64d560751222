"""A picture of halves does not show its cards. Can it be cut into some that the deck has left?"""

from __future__ import annotations

from collections import Counter

from cardlaw.engine.grid.tiling import pieces, tilings
from cardlaw.language.runtime.grids import Grid
from cardlaw.model.errors import OutOfBudget
from cardlaw.model.events import NOBODY
from cardlaw.model.speech import say
from cardlaw.referee.conflict_faults import deck_reading, speaker
from cardlaw.referee.report import Report
from cardlaw.referee.run import Run
from cardlaw.ruleset.lexicon import cell_name
from cardlaw.unseen.ledger import CLEAR, PUT, TAKE, Entry
from cardlaw.unseen.search import Search


def settle_picture(run: Run, grid: Grid, line: int, search: Search) -> None:
    """The picture must be made of cards, and of none that turn up elsewhere."""
    declared, report = run.s.rules.declared, run.report
    if declared.card_length == 1 or not grid:
        return
    copies = Counter({card: count for card, count in enumerate(run.s.rules.copies) if count})

    def can_be_cut(without: list[tuple[int, int]]) -> bool:
        left = copies - Counter(card for _, card in without)
        return next(tilings(declared, grid, left, search.budget), None) is not None

    shown, kept = _shown_while_lying(run.s.trail.ledger), list[tuple[int, int]]()
    try:
        if can_be_cut(shown):
            return
        if not can_be_cut([]):
            if run.slip(line, "card-unavailable"):
                _no_cutting(report, grid, copies, line)
            return
        for at, card in shown:
            if can_be_cut([*kept, (at, card)]):
                kept.append((at, card))
            elif run.slip(at, "card-unavailable"):
                message = say(report.lang, "on-the-table", card=report.words.card(card))
                cells = [cell for cell, ways in pieces(declared, grid, {card: 1}).items() if ways]
                message = f"{message} {deck_reading(report, card)}"
                report.fault(at, speaker(run, at), "card-unavailable", message, report.origins(cells, []), cells)
    except OutOfBudget:
        run.tally.unsure = True
        report.doubt(line, say(report.lang, "tiling-out-of-budget"))


def _shown_while_lying(ledger: list[Entry]) -> list[tuple[int, int]]:
    """The line and kind of each card that is shown before any can have been shuffled back."""
    shown: list[tuple[int, int]] = []
    for index, entry in enumerate(ledger):
        if entry.verb is CLEAR or (entry.verb is PUT and any(each.verb is not PUT for each in ledger[:index])):
            break
        if entry.verb is TAKE:
            shown += [(entry.line, card) for card in entry.cards]
    return shown


def _no_cutting(report: Report, grid: Grid, copies: Counter[int], line: int) -> None:
    lang = report.lang
    lonely = [cell for cell, ways in pieces(report.rules.declared, grid, copies).items() if not ways][:1]
    if len(grid) % 2:
        cause = say(lang, "odd-halves", count=len(grid))
    else:
        causes = [say(lang, "no-partner", half=report.words.card(grid[cell]), cell=cell_name(cell)) for cell in lonely]
        cause = " ".join([*causes, deck_reading(report, next(iter(grid.values())))])
    line = min(report.origins(lonely, []), default=line)
    report.fault(line, NOBODY, "card-unavailable", f"{say(lang, 'no-tiling')} {cause}", lit=lonely)
