"""The built-ins that read a grid."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from cardlaw.language.runtime import spend
from cardlaw.language.table import Grid, Meter, Table, Tile
from cardlaw.model.events import Cell, Place

SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))


def face(tile: Tile | None) -> int | None:
    return tile[2] if tile else None


def place(tiles: Sequence[Tile]) -> Place:
    return (*[(x, y) for x, y, _ in tiles],)


def covered(s: Table, grid: Grid, card: int, at: Place) -> Grid:
    spend(s, 1 + len(grid) // 8)
    return {**grid, **dict(zip(at, s.faces(card), strict=False))}


def cells(s: Meter, grid: Grid, at: Place | None) -> tuple[Tile, ...]:
    spend(s, len(grid if at is None else at))
    return (*[(*cell, grid[cell]) for cell in (sorted(grid) if at is None else at) if cell in grid],)


def neighbours(s: Meter, grid: Grid, at: Place) -> tuple[Tile, ...]:
    spend(s, 4 * len(at))
    beside = {cell: grid[cell] for x, y in at for dx, dy in SIDES if (cell := (x + dx, y + dy)) in grid}
    for cell in at:
        beside.pop(cell, None)
    return (*[(x, y, face) for (x, y), face in beside.items()],)


def islands(s: Meter, grid: Grid) -> tuple[tuple[Tile, ...], ...]:
    """The groups of cells that hang together along edges, the largest first."""
    spend(s, 5 * len(grid))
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
    s: Meter, grid: Grid, same: Mapping[int | None, object] | None, through: Place | None, lines: Sequence[Cell]
) -> tuple[tuple[Tile, ...], ...]:
    """Each longest straight line of cells that are alike under `same`, in the order of the cells in `through`."""
    found: dict[tuple[Cell, int, int], tuple[Tile, ...]] = {}
    get = grid.get
    for start in sorted(grid) if through is None else through:
        if (shown := get(start)) is None:
            continue
        value = same and same[shown]
        for dx, dy in lines:
            x, y = start
            while (shown := get((x - dx, y - dy))) is not None and (not same or same[shown] == value):
                x, y = x - dx, y - dy
            first, run = (x, y), []
            while (shown := get((x, y))) is not None and (not same or same[shown] == value):
                run.append((x, y, shown))
                x, y = x + dx, y + dy
            s.work -= len(run)
            found[first, dx, dy] = (*run,)
        spend(s, 4)
    return (*found.values(),)
