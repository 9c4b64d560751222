"""Reads a score sheet: a row of names, and under each a number or two for every deal."""

from __future__ import annotations

from collections.abc import Container, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from cardlaw.model import limits
from cardlaw.model.errors import Doubt, Unreadable
from cardlaw.model.speech import listing, say
from cardlaw.notation.record import Header, Record
from cardlaw.notation.text import keywords
from cardlaw.notation.text.header import name_key
from cardlaw.notation.text.pad_rows import (
    BOTH,
    HEADS,
    LABELS,
    NUMBER,
    ROUND,
    Row,
    first_figures,
    is_dash,
    is_winner,
    rows_of,
    width_of,
    within_limits,
    word_of,
)

Cells = tuple[int | None, ...]  # None for a blank or a dash


class Kept(Enum):
    """What stands under each name."""

    UNSAID = auto()
    POINTS = auto()
    TOTALS = auto()
    POINTS_THEN_TOTAL = auto()
    TOTAL_THEN_POINTS = auto()


class Figures(NamedTuple):
    line: int
    cells: Cells
    number: int | None  # of the deal, if the row gives it
    is_total: bool  # it is labelled as one
    blanks: frozenset[int]  # the cells that have not even a dash


class Sheet(NamedTuple):
    names: tuple[str, ...]
    kept: Kept
    rows: list[Figures]
    winner_line: int | None
    unread: list[str]  # the heads of columns that hold no player's score


class _Name(NamedTuple):
    column: int
    text: str


class _Labelled(NamedTuple):
    row: Row  # without the label
    number: int | None
    is_total: bool


def read_sheet(record: Record, header: Header, counts: Container[int], lang: str, *, by_turns: bool = False) -> Sheet:
    """`counts` are the numbers of names that the game allows. A sheet kept `by_turns` may stop in mid-row."""
    lines = record.text.split("\n")
    within_limits(record, lines, lang)
    rows = rows_of(lines[header.body :], record.first_line + header.body)
    start = first_figures(rows)
    above, data = rows[:start], rows[start:]
    winner = data.pop().line if data and is_winner(lines[data[-1].line - record.first_line]) else None
    if len(data) > limits.GAME_MOVES:
        raise Unreadable(Doubt(data[limits.GAME_MOVES].line, say(lang, "long-game", limit=limits.GAME_MOVES)))
    names_row = next((row for row in reversed(above) if _names(row)), None)
    if names_row and header.players and len(_names(names_row)) < 2:
        names_row = None  # only a title
    line = names_row.line if names_row else header.lines.get("players", record.first_line)
    unread: list[str] = []
    if names_row and names_row.is_sheet:
        # A row with one cell has no tab to show that it is in columns.
        data = [row._replace(is_sheet=row.is_sheet or len(row.cells) == 1) for row in data]
        if all(row.is_sheet for row in data):
            unread, hidden = _asides(names_row, data)
            names_row, data = _without(names_row, hidden), [_without(row, hidden) for row in data]
            names_row, data = _side_by_side(names_row, data)
    found = _names(names_row) if names_row else []
    if len(found) not in counts and len(found) - 1 in counts and _is_counting([row.cells[0] for row in data]):
        found = found[1:]  # the head of the column that numbers the rows
    names = _chosen_names(found, header, counts, line, lang)
    has_corner = bool(names_row and found and found[0].column > 0)
    in_columns = bool(names_row and names_row.is_sheet and all(row.is_sheet for row in data))
    margin = found[0].column if in_columns and found else 0
    labelled = _unnumbered([_labelled(row, margin) for row in data], len(names), is_headed=has_corner and not margin)
    heads = [row for row in above if row.line > line or _is_all_heads(row)] + ([names_row] if names_row else [])
    if _has_points_with_totals([cell for each in labelled for cell in each.row.filled], heads):
        labelled = [each._replace(row=_in_pairs(each)) for each in labelled]
        return Sheet(names, Kept.POINTS_THEN_TOTAL, _figures(labelled, 2 * len(names), lang), winner, unread)
    width = max((width_of(each.row) for each in labelled), default=0)
    kept = _kept(heads, found if in_columns else [], len(names), width, line, lang)
    if kept is Kept.POINTS and names_row and not any(row.line > line for row in heads):
        kept = Kept.UNSAID  # as a title, "Points" stands over running totals too
    wanted = len(names) * (2 if kept in (Kept.POINTS_THEN_TOTAL, Kept.TOTAL_THEN_POINTS) else 1)
    return Sheet(names, kept, _figures(labelled, wanted, lang, by_turns=by_turns), winner, unread)


def _has_points_with_totals(cells: list[str], heads: list[Row]) -> bool:
    """As in "10 (50)". Among cells that are headed as totals, a few of those mean something else."""
    words = {*_words_in(heads)} & HEADS
    are_totals = bool(words) and words.isdisjoint(keywords.POINT_COLUMNS | keywords.VAGUE_COLUMNS)
    paired = sum(BOTH.fullmatch(cell) is not None for cell in cells)
    return paired > (len(cells) // 4 if are_totals else 0)


def _words_in(rows: list[Row]) -> list[str]:
    return [word_of(word) for row in rows for cell in row.filled for word in cell.split()]


def _is_all_heads(row: Row) -> bool:
    return all(word_of(word) in HEADS | LABELS | keywords.TOTAL_ROWS for cell in row.filled for word in cell.split())


def _names(row: Row) -> list[_Name]:
    """Each once, even if it heads two columns."""
    if _is_all_heads(row):
        return []
    names: list[_Name] = []
    for column, cell in enumerate(row.cells):
        words = [word for word in cell.split() if word_of(word) not in HEADS]
        is_label = not names and (word_of(cell) in LABELS or NUMBER.fullmatch(cell))
        if words and not is_label:
            names.append(_Name(column, " ".join(words)))
    return [next(group) for _, group in groupby(names, key=lambda name: name_key(name.text))]


def _asides(names: Row, data: list[Row]) -> tuple[list[str], set[int]]:
    """The heads of the columns that are about something else, and the numbers of those and of the empty ones."""
    used = {column for row in (names, *data) for column, cell in enumerate(row.cells) if cell}
    heads = {column: cell for column, cell in enumerate(names.cells) if word_of(cell) in keywords.ASIDE_COLUMNS}
    totals = [column for column, cell in enumerate(names.cells) if word_of(cell) in keywords.TOTAL_COLUMNS]
    if totals == [width_of(names) - 1] and len(_names(names)) > 1:
        heads[totals[0]] = names.cells[totals[0]]  # each row, added across
    first_name = _names(names)[0].column
    numbering = [column for column, cell in enumerate(names.cells) if word_of(cell) in keywords.DEAL_COLUMNS]
    empty = [column for column in range(max(used)) if column not in used]
    return list(heads.values()), {*heads, *empty, *(column for column in numbering if column > first_name)}


def _without(row: Row, columns: set[int]) -> Row:
    return row._replace(cells=[cell for column, cell in enumerate(row.cells) if column not in columns] or [""])


def _side_by_side(names: Row, data: list[Row]) -> tuple[Row, list[Row]]:
    """Where all the points come first and then all the totals, puts each player's two columns together."""
    found = _names(names)
    half = len(found) // 2
    keys = [name_key(name.text) for name in found]
    if half < 2 or keys[:half] != keys[half:]:
        return names, data
    order = [*range(found[0].column), *(found[at + step].column for at in range(half) for step in (0, half))]
    if max(map(width_of, data), default=0) > len(order):
        return names, data
    rows = [row._replace(cells=["".join(row.cells[at : at + 1]) for at in order]) for row in (names, *data)]
    return rows[0], rows[1:]


def _chosen_names(found: list[_Name], header: Header, counts: Container[int], line: int, lang: str) -> tuple[str, ...]:
    """The header spells the names, and the row above the numbers gives their order."""
    spelt = {name_key(name): name for name in header.players}
    names = tuple(spelt.get(name_key(name.text), name.text) for name in found)
    if not names or (len(names) == len(spelt) and not {*names} & {*header.players}):
        names = header.players
    if not names:
        raise Unreadable(Doubt(line, say(lang, "pad-without-names")))
    if len(names) not in counts:
        allowed = listing([count for count in range(limits.PLAYERS + 1) if count in counts], lang, either=True)
        raise Unreadable(Doubt(line, say(lang, "player-count", allowed=allowed, count=len(names))))
    keys = [name_key(name) for name in names]
    for seat, name in enumerate(names):
        if keys[seat] in keys[:seat]:
            raise Unreadable(Doubt(line, say(lang, "said-twice", word=name)))
    return names


def _is_counting(cells: Sequence[str]) -> bool:
    numbers = [int(match[1]) for cell in cells if (match := ROUND.fullmatch(cell))]
    return bool(numbers) and numbers[0] <= 1 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _labelled(row: Row, margin: int) -> _Labelled:
    """Takes off the margin, or else such a label as "Hand 3", "3." or "Total"."""
    size = margin or _label_size(row)
    label = [word_of(cell) for cell in row.cells[:size] if cell]
    is_total = any(word in keywords.TOTAL_ROWS for cell in label for word in (cell, *cell.split()))
    match = ROUND.fullmatch(row.cells[size - 1]) if 0 < size <= len(row.cells) else None
    return _Labelled(row._replace(cells=row.cells[size:]), int(match[1]) if match else None, is_total)


def _label_size(row: Row) -> int:
    words = [word_of(cell) for cell in row.cells[:2]]
    if len(words) > 1 and (" ".join(words) in keywords.TOTAL_ROWS or (words[0] in LABELS and words[1].isdigit())):
        return 2
    is_numbered = ROUND.fullmatch(row.cells[0]) and not row.cells[0].isdigit()
    return 1 if is_numbered or words[0] in keywords.TOTAL_ROWS else 0


def _unnumbered(rows: list[_Labelled], players: int, *, is_headed: bool) -> list[_Labelled]:
    """Takes off a column of bare numbers that counts the rows, if there is one more than the names account for."""
    bare = [each.row for each in rows if each.number is None and not each.is_total]
    has_spare = is_headed or max(map(width_of, bare), default=0) in (players + 1, 2 * players + 1)
    if not (has_spare and _is_counting([row.cells[0] for row in bare if row.cells])):
        return rows
    return [each if each.number is not None or each.is_total else _labelled(each.row, 1) for each in rows]


def _in_pairs(labelled: _Labelled) -> Row:
    """Cuts each cell such as "7/21" or "7 (21)" into its points and its total."""
    cells: list[str] = []
    for cell in labelled.row.cells:
        both = BOTH.fullmatch(cell)
        cells += both.groups() if both else ("", cell) if labelled.is_total else (cell, "")
    return labelled.row._replace(cells=cells)


def _kept(heads: list[Row], names: list[_Name], players: int, width: int, line: int, lang: str) -> Kept:
    """A sheet is never read from the left: its names must account for its columns exactly."""
    words = _words_in(heads)
    is_points = [word in keywords.POINT_COLUMNS for word in words if word in HEADS]
    offsets = [name.column - names[0].column for name in names]
    is_spread = len(names) > 1 and offsets == list(range(0, 2 * len(names), 2))
    if not is_spread and offsets != list(range(len(names))):
        raise Unreadable(Doubt(line, say(lang, "pad-names-adrift")))
    is_paired = is_spread or width == 2 * players
    if width <= 2 * players:
        if is_points == [False, True] * players:
            return Kept.TOTAL_THEN_POINTS
        if is_points == [True, False] * players or (is_paired and is_points in ([], [True], [False] * players)):
            return Kept.POINTS_THEN_TOTAL
    if is_paired or width > players or len({*is_points}) > 1:
        raise Unreadable(Doubt(line, say(lang, "sheet-columns", count=players, found=max(width, len(is_points)))))
    # "Scores" heads running totals as often as points.
    if not is_points or {*words} & keywords.VAGUE_COLUMNS:
        return Kept.UNSAID
    return Kept.POINTS if is_points[0] else Kept.TOTALS


def _figures(rows: list[_Labelled], wanted: int, lang: str, *, by_turns: bool = False) -> list[Figures]:
    figures, doubts = [], []
    for row, number, is_total in rows:
        cells = row.cells[: width_of(row)]
        if not cells:
            continue  # numbered in advance
        odd = [cell for cell in cells if cell and not is_dash(cell) and not NUMBER.fullmatch(cell)]
        if odd:
            doubts.append(Doubt(row.line, say(lang, "pad-cell", word=odd[0][:40])))
            continue
        is_one_each = is_total and len(row.filled) * 2 == wanted
        may_stop = by_turns and row is rows[-1].row
        if len(cells) > wanted or (len(row.cells) < wanted and not (row.is_sheet or is_one_each or may_stop)):
            doubts.append(Doubt(row.line, say(lang, "sheet-row-short", wanted=wanted, found=len(cells))))
        values = tuple(int(match[1]) if (match := NUMBER.fullmatch(cell)) else None for cell in cells)
        padded = values + (None,) * (wanted - len(cells))
        blanks = frozenset(at for at in range(wanted) if at >= len(cells) or not cells[at])
        figures.append(Figures(row.line, padded, number, is_total, blanks))
    if doubts:
        raise Unreadable(*doubts[: limits.FAULTS_IN_A_GAME])
    return figures
