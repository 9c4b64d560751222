"""Whether a deal can give a row, by a ruleset's `sheet`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, islice, product

from cardlaw.engine.from_layout import pooled_with
from cardlaw.engine.position import Position, new_position, starting_values
from cardlaw.model.errors import RuleFailure
from cardlaw.model.events import NOBODY
from cardlaw.ruleset.declaration import UNLIMITED, Gainers, Outcomes, SheetSpec
from cardlaw.ruleset.ruleset import Ruleset

MOST_OUTCOMES = 5_000
MOST_ORIGINS = 2_000  # rows of the base that one row may have come from
LEAST_REACH, MOST_REACH = 256, 32_768  # how far from 0 the base's points are looked for

Points = tuple[int, ...]  # by column


def sheet_args(s: Position, row: Points, number: int) -> tuple[Points, int, tuple[int, ...], tuple[Points, ...]]:
    """What the section sees: `row`, `row-number`, `every-card` and `outcomes`."""
    by_seat = tuple(row[seat % len(row)] for seat in s.seats)
    return by_seat, number, _every_card(s.rules), _outcomes(s.rules, s.count, _read_by_outcomes(s))


def allows(s: Position, row: Points, number: int) -> bool:
    return _allows(s, s.rules.declared.sheet, row, number)


def may_be_forgotten(s: Position, row: Points, number: int) -> bool:
    """Of a row that is not allowed: only a variant's own check speaks against it."""
    sheet = s.rules.declared.sheet
    if sheet is None or not sheet.is_unproven:
        return False
    return sheet.sure_extras is None or _allows(s, sheet._replace(becomes=None, extras=sheet.sure_extras), row, number)


def _allows(s: Position, sheet: SheetSpec | None, row: Points, number: int) -> bool:
    if sheet is None or sheet.require is None:
        return True
    if sheet.meant is not None:
        row = tuple(s.evaluate(sheet.meant, *sheet_args(s, row, number)))[: len(row)] or row
    rows = _as_in_the_base(s, sheet, row, number) if sheet.is_varied else iter([row])
    if any(s.evaluate(sheet.require, *sheet_args(s, each, number)) for each in islice(rows, MOST_ORIGINS)):
        return True
    if next(rows, None):
        raise RuleFailure("the variant's scoring leaves too many rows to try")
    return False


def passes_only_as_it_was(s: Position, row: Points) -> bool:
    """As a first row that the variant has left unchanged, and not as what any other row of the base has become."""
    sheet = s.rules.declared.sheet
    assert sheet and sheet.require is not None
    rows = islice(_as_in_the_base(s, sheet, row, 1), MOST_ORIGINS) if sheet.is_varied else [row]
    return {each for each in rows if s.evaluate(sheet.require, *sheet_args(s, each, 1))} == {row}


def _as_in_the_base(s: Position, sheet: SheetSpec, row: Points, number: int) -> Iterator[Points]:
    """The rows that the base may have given for a deal that now gives this one."""
    if not any(row) and sheet.extras:
        yield row  # a deal that is thrown in has no extra points
    teams = [min(pooled_with(s, column)) for column in range(len(row))]
    sides = sorted({*teams})
    if all(row[first] == points for first, points in zip(teams, row, strict=True)):
        # Two columns may be two partnerships, even where two can play.
        size = 1 if s.rules.declared.flow.teams is None else s.rules.players[-1] // len(sides)
        for cells in _undone(s, sheet, tuple(row[side] for side in sides), number, size, are_own=False):
            yield tuple(cells[sides.index(first)] for first in teams)
    if len(sides) < len(row) and not sheet.partners_alike:
        yield from _undone(s, sheet, row, number, 1, are_own=True)


def _undone(s: Position, sheet: SheetSpec, cells: Points, number: int, size: int, *, are_own: bool) -> Iterator[Points]:
    """Each cell is for `size` players. If they `are_own`, what a side must get may stand under either partner."""
    rows: Iterator[Points] = iter([cells])
    for extra in reversed(sheet.extras):
        ways = [*s.rules.fixed(extra.ways, players=s.count), *([(1, 0)] if are_own else [])]
        for _ in range(size if extra.gainers is Gainers.EACH_PLAYER else 1):
            rows = _each_once(map(partial(_without, extra.gainers, ways), rows))
    if sheet.becomes is None:
        return rows
    return _each_once(_before_becoming(s, each, number, are_own=are_own) for each in rows)


def _each_once(groups: Iterable[Iterable[Points]]) -> Iterator[Points]:
    seen: set[Points] = set()
    for row in chain.from_iterable(groups):
        if row not in seen:
            seen.add(row)
            yield row


def _without(gainers: Gainers, ways: Sequence[Sequence[int]], cells: Points) -> Iterable[Points]:
    if any(factor == 0 for factor, _ in ways):
        raise RuleFailure("points that are multiplied by 0 could have been any")
    befores = [
        sorted(((cell - more) // by for by, more in ways if (cell - more) % by == 0), key=lambda each: abs(each - cell))
        for cell in cells
    ]
    if gainers is not Gainers.ONE:
        return product(*befores)
    return [(*cells[:at], before, *cells[at + 1 :]) for at, each in enumerate(befores) for before in each]


def _before_becoming(s: Position, cells: Points, number: int, *, are_own: bool) -> Iterator[Points]:
    reach = min(max(LEAST_REACH, 1 << (4 * max(map(abs, cells))).bit_length()), MOST_REACH)
    usual, special = (_origins(s.rules, s.count, tuple(s.values), number, reach, each) for each in (False, True))
    for one in range(1 if special == usual else len(cells)):
        origins = [(special if at == one else usual).get(points, []) for at, points in enumerate(cells)]
        # A player whose partner keeps the side's points has 0, whatever those have become.
        yield from product(
            *([0, *each] if are_own and not cell else each for cell, each in zip(cells, origins, strict=True))
        )


def _read_by_outcomes(s: Position) -> tuple[object, ...]:
    """The other values are those at the start, so that the outcomes are not worked out anew for each row."""
    declared, values = s.rules.declared, [*starting_values(s.rules, s.count)]
    spec = declared.sheet.outcomes if declared.sheet else None
    for name in (spec.reads & declared.variables.keys()) - {"total"} if spec else ():
        store = declared.variables[name].store
        places = slice(store.first, store.first + (s.count if store.owned else 1))
        values[places] = s.values[places]
    return tuple(values)


def _table(rules: Ruleset, count: int, values: tuple[object, ...]) -> Position:
    s = new_position(rules, count)
    s.values[:] = values
    return s


@lru_cache(maxsize=64)
def _origins(
    rules: Ruleset, count: int, values: tuple[object, ...], number: int, reach: int, is_the_one: bool
) -> dict[int, list[int]]:
    """For the points in a cell, what the base would have scored. The nearest come first."""
    s, sheet = _table(rules, count, values), rules.declared.sheet
    assert sheet and sheet.becomes is not None
    found: dict[int, list[int]] = {}
    for before in range(-reach, reach + 1):
        for after in set(s.evaluate(sheet.becomes, before, number, is_the_one)):
            found.setdefault(after, []).append(before)
    for after, befores in found.items():
        befores[:] = [before for _, before in sorted((abs(before - after), before) for before in befores)]
    return found


@lru_cache(maxsize=16)
def _every_card(rules: Ruleset) -> tuple[int, ...]:
    return tuple(
        card for card, copies in enumerate(rules.copies) for _ in range(1 if copies == UNLIMITED else copies or 0)
    )


@lru_cache(maxsize=256)
def _outcomes(rules: Ruleset, count: int, values: tuple[object, ...]) -> tuple[Points, ...]:
    spec = rules.declared.sheet.outcomes if rules.declared.sheet else None
    if spec is None:
        return ()
    s = _table(rules, count, values)
    found: dict[Points, None] = {}
    for number, blanks in enumerate(_fillings(s, spec, (_every_card(rules),))):
        if number == MOST_OUTCOMES:
            raise RuleFailure(f"a deal has more than {MOST_OUTCOMES:,} outcomes")
        ended = s.copy()
        ended.interject(spec.do, NOBODY, blanks)
        found[tuple(ended.evaluate(spec.gives, *blanks))] = None
    return tuple(found)


def _fillings(s: Position, spec: Outcomes, earlier: tuple[object, ...]) -> Iterator[tuple[object, ...]]:
    if len(earlier) > len(spec.choices):
        yield earlier
        return
    for each in s.evaluate(spec.choices[len(earlier) - 1], *earlier):
        yield from _fillings(s, spec, (*earlier, each))
