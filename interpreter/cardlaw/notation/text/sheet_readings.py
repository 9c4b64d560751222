"""The ways in which a sheet's numbers can be meant: as points, as running totals, or as both."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from cardlaw.model.speech import Key
from cardlaw.notation.text.sheet import Cells, Figures, Kept, Sheet

ROWS_TO_TELL_BY = 5  # so many rising rows are unlikely to be points


class Deal(NamedTuple):
    line: int
    number: int
    points: Cells | None  # None where only the totals are written
    totals: Cells | None
    blanks: frozenset[int]


class Subtotal(NamedTuple):
    """A row that only adds up those above it."""

    line: int
    totals: Cells


class SheetReading(NamedTuple):
    rows: list[Deal | Subtotal]
    note: Key | None = None  # says how it was read, where the sheet does not


def readings(sheet: Sheet, rounds: int = 0) -> list[SheetReading]:
    """The likeliest first. In a game of so many `rounds`, a first row of zeros may be one of them."""
    rows = sheet.rows
    if sum(not row.is_total for row in rows) > rounds and not any(rows[0].cells) and not rows[0].number:
        rows = rows[1:]  # where everyone started from
    if sheet.kept in (Kept.POINTS_THEN_TOTAL, Kept.TOTAL_THEN_POINTS):
        return [SheetReading(_both(rows, points_at=0 if sheet.kept is Kept.POINTS_THEN_TOTAL else 1))]
    if sheet.kept is Kept.TOTALS:
        return [SheetReading(_one_kind(rows, are_points=False))]
    as_points = SheetReading(_one_kind(rows, are_points=True))
    found = [as_points]
    if marked := _with_subtotals_marked(rows):
        with_sums = SheetReading(_one_kind(marked, are_points=True), Key("read-with-subtotals"))
        # Early on, a deal may equal the sums above it by chance.
        found.insert(0 if len(rows) > 3 and marked[-1].is_total and not rows[-1].is_total else 1, with_sums)
    if sheet.kept is Kept.POINTS and rows is not sheet.rows:
        found.append(SheetReading(_one_kind(sheet.rows, are_points=True), Key("read-with-row-of-zeros")))
    if sheet.kept is Kept.POINTS or sum(not row.is_total for row in rows) < 2:
        return found
    as_totals = SheetReading(_one_kind(rows, are_points=False), Key("read-as-totals"))
    found = [each._replace(note=each.note or Key("read-as-points")) for each in found]
    return [as_totals, *found] if _is_rising(rows) else [*found, as_totals]


def _both(rows: list[Figures], points_at: int) -> list[Deal | Subtotal]:
    read: list[Deal | Subtotal] = []
    count = 0
    for row in rows:
        points, totals = row.cells[points_at::2], row.cells[1 - points_at :: 2]
        if row.is_total:
            filled = tuple(cell for cell in row.cells if cell is not None)
            read.append(Subtotal(row.line, filled if len(filled) == len(totals) else totals))
        else:
            count += 1
            read.append(Deal(row.line, count, points, totals, row.blanks))
    return read


def _one_kind(rows: list[Figures], *, are_points: bool) -> list[Deal | Subtotal]:
    read: list[Deal | Subtotal] = []
    count = 0
    for row in rows:
        if row.is_total and count:
            read.append(Subtotal(row.line, row.cells))
        else:
            count += 1
            points, totals = (row.cells, None) if are_points else (None, row.cells)
            read.append(Deal(row.line, count, points, totals, row.blanks))
    return read


def _with_subtotals_marked(rows: list[Figures]) -> list[Figures] | None:
    """Takes a row without a label for a subtotal if most of its cells are the sums above it. None if there is none."""
    is_numbered = any(row.number for row in rows)
    adds_every_deal = len(rows) > 3 and _is_mostly(rows[3].cells, _added(rows[0].cells, rows[2].cells))
    marked: list[Figures] = []
    sums, count = (0,) * len(rows[0].cells) if rows else (), 0
    for index, row in enumerate(rows):
        # A table that adds up after every deal may do so after the first one too.
        has_enough = count > 1 or (index == 1 and adds_every_deal)
        is_sum = has_enough and not marked[-1].is_total and _is_mostly(row.cells, sums)
        is_outside = row.number is None and (is_sum or (is_numbered and count > 0))
        marked.append(row._replace(is_total=True) if is_outside else row)
        if not marked[-1].is_total:
            sums, count = _added(sums, row.cells), count + 1
    return marked if marked != rows else None


def _added(first: Cells, second: Cells) -> tuple[int, ...]:
    return tuple((one or 0) + (other or 0) for one, other in zip(first, second, strict=True))


def _is_mostly(cells: Cells, sums: tuple[int, ...]) -> bool:
    return 2 * sum((cell or 0) == total for cell, total in zip(cells, sums, strict=True)) > len(sums)


def _is_rising(rows: list[Figures]) -> bool:
    columns = zip(*(row.cells for row in rows), strict=True)
    written = [[cell for cell in column if cell is not None] for column in columns]
    return min(map(len, written)) >= ROWS_TO_TELL_BY and all(
        column[0] < column[-1] and all(earlier <= later for earlier, later in pairwise(column)) for column in written
    )
