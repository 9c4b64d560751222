"""The built-ins that read a grid."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from cardlaw.language.runtime.meter import Meter
from cardlaw.model.events import Cell, Place

Grid = Mapping[Cell, int]  # the face on each filled cell
Alike = Mapping[int | None, object] | None  # for each face, what those in a run must share
Tile = tuple[int, int, int]  # a filled cell: x, y and its face
Run = tuple[Tile, ...]

CELLS_OF_A_CARD = 2  # at most; for a place of this size, a built-in's own cost covers the work
SMALL_GRID = 80  # cells; the same for copying a grid
SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
LINES = {"straight": ((1, 0), (0, 1)), "diagonal": ((1, 1), (1, -1)), "across": ((1, 0),), "down": ((0, 1),)}


# A move's checks, its laying and its points all ask about one card, so the latest answers are kept. No grid is changed.
_latest_cover: tuple[Grid, Sequence[int], Place, Grid] = {}, (), (), {}  # before, the card, where, and after
_latest_runs: tuple[Grid, object, tuple[Run, ...], int] = {}, (), (), 0  # on such a grid: the question, answer, ticks


def face(tile: Tile | None) -> int | None:
    return tile[2] if tile else None


def place(tiles: Sequence[Tile]) -> Place:
    return tuple([(x, y) for x, y, _ in tiles])


def cells_across(tiles: Sequence[Tile]) -> int:
    return _span([x for x, _, _ in tiles])


def cells_down(tiles: Sequence[Tile]) -> int:
    return _span([y for _, y, _ in tiles])


def _span(numbers: Sequence[int]) -> int:
    return max(numbers) - min(numbers) + 1 if numbers else 0


def covered(meter: Meter, grid: Grid, faces: Sequence[int], at: Place) -> Grid:
    """The grid with a card's faces on these cells."""
    global _latest_cover
    if len(grid) > SMALL_GRID:
        meter.spend(len(grid) // 4)
    before, its_faces, its_place, after = _latest_cover
    if at is its_place and faces is its_faces and (grid is before or grid is after):
        return after
    after = {**grid}
    if at and faces:
        after[at[0]] = faces[0]
    if len(at) > 1 and len(faces) > 1:
        after[at[1]] = faces[1]
    _latest_cover = grid, faces, at, after
    return after


def cells(meter: Meter, grid: Grid, at: Place | None) -> tuple[Tile, ...]:
    if at is None:
        meter.spend(10 * len(grid))
        at = tuple(sorted(grid))
    elif len(at) > CELLS_OF_A_CARD:
        meter.spend(6 * len(at))
    for cell in at:
        if cell in grid:
            return _tiles(grid, at)
    return ()


def _tiles(grid: Grid, among: Iterable[Cell]) -> tuple[Tile, ...]:
    return tuple([(*cell, grid[cell]) for cell in among if cell in grid])


def neighbours(meter: Meter, grid: Grid, at: Place) -> tuple[Tile, ...]:
    meter.spend(40 * len(at))
    inside = set(at)
    beside = [cell for x, y in at for dx, dy in SIDES if (cell := (x + dx, y + dy)) in grid and cell not in inside]
    return _tiles(grid, dict.fromkeys(beside))


def has_no_neighbour(meter: Meter, grid: Grid, at: Place) -> bool:
    if len(at) > CELLS_OF_A_CARD:
        return not neighbours(meter, grid, at)
    for x, y in at:
        for cell in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if cell in grid and cell not in at:
                return False
    return True


def islands(meter: Meter, grid: Grid) -> tuple[tuple[Tile, ...], ...]:
    """The groups of cells that hang together along edges, the largest first."""
    meter.spend(35 * len(grid))
    left, groups = set(grid), []
    for start in sorted(grid):
        if start in left:
            left.remove(start)
            group = [start]
            for x, y in group:
                reached = [cell for dx, dy in SIDES if (cell := (x + dx, y + dy)) in left]
                left.difference_update(reached)
                group += reached
            groups.append(tuple((*cell, grid[cell]) for cell in sorted(group)))
    return tuple(sorted(groups, key=len, reverse=True))


def runs(
    meter: Meter, grid: Grid, same: Alike, through: Place | None, lines: Sequence[Cell], with_single: bool = True
) -> tuple[Run, ...]:
    """Each longest straight line of cells that are alike under `same`, in the order of the cells in `through`."""
    global _latest_runs
    asked = same, through, lines, with_single
    its_grid, was_asked, found, ticks = _latest_runs
    if grid is not its_grid or asked != was_asked:
        found, ticks = _runs(meter, grid, same, sorted(grid) if through is None else through, lines, with_single)
        if grid is _latest_cover[-1]:
            _latest_runs = grid, asked, found, ticks
    meter.spend(ticks)  # a verdict must not depend on what is remembered
    return found


def _runs(
    meter: Meter, grid: Grid, same: Alike, starts: Sequence[Cell], lines: Sequence[Cell], with_single: bool
) -> tuple[tuple[Run, ...], int]:
    """With the ticks that are to be charged for them."""
    found: dict[tuple[Cell, int, int], Run] = {}
    ticks = 12 * len(starts) * len(lines)
    for start in starts:
        if start not in grid:
            continue
        x0, y0 = start
        middle, value = ((x0, y0, grid[start]),), same and same[grid[start]]
        for dx, dy in lines:
            run: Run = middle
            cell = x0 + dx, y0 + dy
            while cell in grid and (not same or same[grid[cell]] == value):
                x, y = cell
                run += ((x, y, grid[cell]),)
                cell = x + dx, y + dy
            cell = x0 - dx, y0 - dy
            while cell in grid and (not same or same[grid[cell]] == value):
                x, y = cell
                run = ((x, y, grid[cell]), *run)
                cell = x - dx, y - dy
            if run is not middle:
                found[cell, dx, dy] = run
                if (ticks := ticks + len(run) * (8 + len(run) // 16)) > meter.left:
                    meter.spend(ticks)  # which fails
            elif with_single:
                found[cell, dx, dy] = run
    return tuple(found.values()), ticks
