"""Rules on a sheet with a row for each deal: its sums, and whether a deal can give each row."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, islice, product
from typing import NamedTuple

from cardlaw.engine.position import Position, new_position
from cardlaw.model.errors import RuleFailure
from cardlaw.model.events import NOBODY
from cardlaw.model.speech import listing, say
from cardlaw.model.unknown import Unseen
from cardlaw.model.verdict import UnlistedRow
from cardlaw.notation.text.sheet import Cells
from cardlaw.notation.text.sheet_readings import Deal, Subtotal
from cardlaw.referee import explanations
from cardlaw.referee.accounts import Account
from cardlaw.referee.pads.possible_rows import Points, allows, may_be_forgotten, sheet_args
from cardlaw.referee.report import Report
from cardlaw.ruleset.declaration import Wording
from cardlaw.ruleset.running_totals import may_not_add_up, sheet_changes_totals

MOST_FAULTS = 20  # each costs a search for corrections
REACH = 100  # how far from what is written a correction is looked for
MOST_RESET = 1_000  # points that a reset may hide in one cell, and rows that are tried for it
MOST_VALUES = 3  # that are offered for one cell


class Change(NamedTuple):
    """So much more in one cell."""

    column: int
    amount: int

    def applied(self, row: Points) -> Points:
        return tuple(cell + self.amount if at == self.column else cell for at, cell in enumerate(row))


class DealChecker:
    """Follows one reading of a sheet. The report's players are by seat, and the first of them head the columns."""

    def __init__(self, report: Report, columns: int, rows: Sequence[Deal | Subtotal], *, explains: bool) -> None:
        self.report = report
        self.explains = explains
        self.rows = rows
        self.spec = report.rules.declared.sheet
        self.may_reset = sheet_changes_totals(report.rules.declared)
        self.s = new_position(report.rules, len(report.log.players))
        # An ending that looks at the cards, such as empty hands, holds before any is dealt, and so says nothing.
        self.asks_scoring = not explanations.holds(self.s, report.rules.declared.flow.ends)
        self.true: Points = (0,) * columns  # with each slip put right that could be pinned down
        self.written: Points = self.true  # the points added up, or else the latest totals
        self.accounts = [Account()] * columns
        self.reset: Points = ()  # what was done to the totals after the latest row
        self.total_lines = [0] * columns
        self.is_sure = True  # that `true` is
        self.checked_to: int | None = None

    def run(self, most_faults: int) -> None:
        for index, row in enumerate(self.rows):
            if isinstance(row, Deal):
                written = self._points(row)
                self.written = _plus(self.written, written)
            if self.checked_to is not None:
                continue
            try:
                if isinstance(row, Deal):
                    self._deal(row, written, index)
                if (
                    row.totals is not None
                    and (isinstance(row, Subtotal) or row.points is not None)
                    and not self._is_reset_next(index)
                ):
                    self._sums(row, row.totals)
            except (Unseen, RuleFailure) as error:
                self.report.cannot_tell(row.line, error)
                self.checked_to, self.is_sure = row.line, False
            if len(self.report.faults) >= most_faults and row is not self.rows[-1]:
                self.checked_to, self.is_sure = row.line, False

    def _is_reset_next(self, index: int) -> bool:
        """Then this row's totals are those before the reset."""
        later = self.rows[index + 1] if index + 1 < len(self.rows) else None
        return any(self.reset) and isinstance(later, Deal) and self._points(later) == self.reset

    def _points(self, deal: Deal) -> Points:
        if deal.points is not None:
            return tuple(cell or 0 for cell in deal.points)
        return _rise(self.written, deal.totals or ())

    def _after(self, s: Position, row: Points, number: int) -> Position:
        args, s = sheet_args(s, row, number), s.copy()
        for seat, points in enumerate(args[0]):
            s.values[seat] += points
        if self.spec and not s.flow.over:
            s.interject(self.spec.do, NOBODY, args)
            s.flow.over = s.has_ended() if self.asks_scoring else s.flow.over
            s.flow.over = s.flow.over and self.spec.shows_end
        return s

    def _deal(self, deal: Deal, row: Points, index: int) -> None:
        report = self.report
        as_written = row
        if any(row) and row == self.reset:  # a row of its own for what has been done
            self.written, self.reset = self.written if deal.points is None else _rise(row, self.written), ()
            return
        row = self._before_resets(deal, row if deal.points is not None else self._without_old_slips(deal, row))
        is_net = row != as_written
        if self.s.flow.over:
            self._too_late(deal)
        elif not allows(self.s, row, deal.number):
            if deal.blanks and index == len(self.rows) - 1 and not self._has_blanks_above(index):
                report.doubt(deal.line, say(report.lang, "row-unfinished", row=deal.number))
                self.is_sure = False
            elif may_be_forgotten(self.s, row, deal.number):
                self._not_listed(deal, row)
            elif self.explains:
                row = self._impossible(deal, row, index)
            else:
                report.fault(deal.line, NOBODY, "claim", "")
        elif self.spec and self.explains:
            report.note(self._sentence(self.spec.remark, row, deal))
        plain = _plus(self.true, row)
        self.true, self.s = self._totals_after(row, deal.number), self._after(self.s, row, deal.number)
        self.reset = () if is_net else _rise(plain, self.true)
        if deal.points is not None and not is_net:
            self.written = _plus(self.written, self.reset)

    def _not_listed(self, deal: Deal, row: Points) -> None:
        report, lang = self.report, self.report.lang
        assert self.spec
        sentences = [
            say(lang, "row-not-listed", row=deal.number, points=self.standing(row), name=report.rules.name),
            self._sentence(self.spec.message, row, deal),
            say(lang, "row-may-be-forgotten"),
        ]
        report.doubts.append(UnlistedRow(deal.line, " ".join(filter(None, sentences))))
        self.is_sure = False

    def _sentence(self, wording: Wording, row: Points, deal: Deal) -> str:
        return explanations.sentence(self.report, self.s, wording, *sheet_args(self.s, row, deal.number)).text

    def _totals_after(self, row: Points, number: int) -> Points:
        """The sheet's `do` may change a total, as where one is reset."""
        if not self.may_reset:
            return _plus(self.true, row)
        after = self._after(self.s, row, number)
        return tuple(total + after.values[seat] - self.s.values[seat] for seat, total in enumerate(self.true))

    def _before_resets(self, deal: Deal, row: Points) -> Points:
        """Totals alone do not show the points of a deal after which one of them was reset, nor need its row."""
        if not self.may_reset or self.s.flow.over or allows(self.s, row, deal.number):
            return row
        number, totals = deal.number, _plus(self.true, row)
        in_one_cell = (change.applied(row) for change in self._changes(row, number))
        # Too dear for each of the other rules that a faulty sheet is tried under.
        several = self._leading_to(row, number) if self.explains else ()
        in_several = (each for each in several if allows(self.s, each, number))
        return next(
            (each for each in chain(in_one_cell, in_several) if self._totals_after(each, number) == totals), row
        )

    def _leading_to(self, row: Points, number: int) -> Iterator[Points]:
        """Rows in which each cell, tried by itself, comes to the same total once that is reset."""
        totals = _plus(self.true, row)
        values = range(-REACH, min(REACH + 2 * max(map(abs, self.true)), MOST_RESET))

        def leads_there(column: int, value: int) -> bool:
            changed = Change(column, value - row[column]).applied(row)
            return value != row[column] and self._totals_after(changed, number)[column] == totals[column]

        cells = [[cell, *(each for each in values if leads_there(column, each))] for column, cell in enumerate(row)]
        yield from islice(product(*cells), MOST_RESET)

    def _without_old_slips(self, deal: Deal, row: Points) -> Points:
        """After a wrong total, the next may go on from it or from the right one."""
        from_true = _rise(self.true, deal.totals or ())
        if from_true != row and not allows(self.s, row, deal.number):
            return from_true if allows(self.s, from_true, deal.number) else row
        return row

    def _has_blanks_above(self, index: int) -> bool:
        return any(isinstance(row, Deal) and row.blanks for row in self.rows[:index])

    def _too_late(self, deal: Deal) -> None:
        report = self.report
        if not report.faults:
            message = say(report.lang, "row-after-end", row=deal.number, scores=self.standing(self.true))
            report.fault(deal.line, NOBODY, "game-over", message)
        elif self.is_sure and report.faults[-1].rule != "game-over":
            report.note(say(report.lang, "follows-from-fault", where=report.where(deal.line)))
        self.is_sure = False

    def standing(self, totals: Points) -> str:
        return ", ".join(f"{self.report.words.player(column)} {total}" for column, total in enumerate(totals))

    def _impossible(self, deal: Deal, row: Points, index: int) -> Points:
        """Reports the row, and gives it as it must have been if the rest of the sheet shows that."""
        report, lang = self.report, self.report.lang
        assert self.spec
        shown = self._shown_by_totals(row, index) if deal.points is not None else None
        # Each try under a variant's own scoring is a search of its own.
        changes = [shown] if shown else [] if self.spec.is_varied else self._changes(row, deal.number)
        if deal.points is None and (fitting := [each for each in changes if self._mends_next(each, row, index)]):
            shown, changes = fitting[0], fitting
        cells = row if deal.points is not None else self.written
        columns = sorted({change.column for change in changes})
        offers = [
            say(
                lang,
                "cell-correction",
                player=report.words.player(column),
                claimed=cells[column],
                true=listing(
                    _nearest(cells[column], [each for each in changes if each.column == column]), lang, either=True
                ),
            )
            for column in columns
        ]
        sentences = [
            say(lang, "impossible-row", row=deal.number, points=self.standing(row)),
            self._sentence(self.spec.message, row, deal),
            say(lang, "cell-corrections", count=len(offers), corrections="; ".join(offers)) if offers else "",
        ]
        # Only where one cell alone can be the slip is anyone named.
        report.fault(deal.line, columns[0] if len(columns) == 1 else NOBODY, "claim", " ".join(filter(None, sentences)))
        if shown is None or len(changes) > 1:
            self.is_sure = False
        if shown is None:
            return row
        self.accounts[shown.column] = self.accounts[shown.column].after_points(-shown.amount)
        return shown.applied(row)

    def _shown_by_totals(self, row: Points, index: int) -> Change | None:
        """The change that the next totals call for, if it is in one cell and mends the row."""
        deal, sums = self.rows[index], self.true
        assert isinstance(deal, Deal)
        for later in self.rows[index:]:
            if isinstance(later, Deal):
                sums = _plus(sums, self._points(later))
            if later.totals is not None:
                errors = [Change(column, amount) for column, amount in enumerate(_rise(sums, later.totals))]
                wrong = [each for each in errors if not self.accounts[each.column].allows(each.amount)]
                is_one = len(wrong) == 1 and allows(self.s, wrong[0].applied(row), deal.number)
                return wrong[0] if is_one else None
        return None

    def _changes(self, row: Points, number: int) -> list[Change]:
        """Changes of one cell that mend the row, the smallest first."""
        found = []
        for column, cell in enumerate(row):
            values = {*range(cell - REACH, cell + REACH + 1), *range(-REACH, REACH + 1), *row, -cell}
            changes = [Change(column, value - cell) for value in values]
            found += [change for change in changes if allows(self.s, change.applied(row), number)]
        return sorted(found, key=lambda change: (abs(change.amount), change))

    def _mends_next(self, change: Change, row: Points, index: int) -> bool:
        """A wrong total that was not carried on spoils the next row too, and one change mends both."""
        later = self.rows[index + 1] if index + 1 < len(self.rows) else None
        if later is None or later.totals is None:
            return False
        if isinstance(later, Subtotal):
            return not any(_rise(change.applied(self.written), later.totals))
        s, as_written = self._after(self.s, change.applied(row), later.number - 1), _rise(self.written, later.totals)
        mended = _rise(change.applied(self.written), later.totals)
        return not allows(s, as_written, later.number) and allows(s, mended, later.number)

    def _sums(self, row: Deal | Subtotal, totals: Cells) -> None:
        report = self.report
        for column, total in enumerate(totals):
            if total is None:
                continue
            account, error = self.accounts[column], total - self.true[column]
            if not account.allows(error):
                player, true = report.words.player(column), self.true[column] + account.carried
                if isinstance(row, Deal):
                    points = self._points(row)[column]
                    sums = {"before": true - points, "points": points, "true": true}
                    message = say(report.lang, "row-sum", row=row.number, player=player, claimed=total, **sums)
                else:
                    message = say(report.lang, "wrong-total", player=player, claimed=total, true=true)
                if may_not_add_up(report.rules.declared, "sheet"):
                    doubt = say(
                        report.lang, "may-not-add-up", name=report.rules.name, player=player, claimed=total, sum=true
                    )
                    report.doubt(row.line, doubt)
                    self.is_sure = False
                else:
                    report.fault(row.line, column, "claim", message, filter(None, [self.total_lines[column]]))
            self.accounts[column], self.total_lines[column] = account.after_total(error), row.line


def _plus(totals: Points, row: Points) -> Points:
    return tuple(total + points for total, points in zip(totals, row, strict=True))


def _rise(before: Points, totals: Cells) -> Points:
    """A total that is left blank has not changed."""
    return tuple(0 if total is None else total - earlier for earlier, total in zip(before, totals, strict=True))


def _nearest(cell: int, changes: list[Change]) -> list[int]:
    return sorted(cell + change.amount for change in changes[:MOST_VALUES])
