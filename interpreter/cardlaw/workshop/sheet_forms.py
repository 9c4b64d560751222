"""Writes a game's score sheet in each way that honest players would, and sees whether the referee accepts it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardlaw.engine.from_layout import pooled_with
from cardlaw.engine.position import Position, new_position
from cardlaw.model.verdict import UnlistedRow, Verdict
from cardlaw.notation.record import Record
from cardlaw.players.playthrough import player_names
from cardlaw.referee.judge import judge_or_raise
from cardlaw.referee.read_record import Settings
from cardlaw.ruleset.ruleset import Ruleset

WORK = 1_000_000  # to rule on one sheet

Row = tuple[int, ...]
Columns = Callable[[Position], Row]  # the totals as one form of sheet has them


class Deal(NamedTuple):
    end: Position
    from_nothing: bool = False  # the totals were wiped as it began, as for a rubber's next game


class Refusal(NamedTuple):
    text: str  # the sheet
    problem: str
    is_of_the_end: bool


def wipes_totals(before: Position, after: Position) -> bool:
    return any(before.values[: before.count]) and not any(after.values[: after.count])


def by_player(s: Position) -> Row:
    """Partners both have their team's."""
    return tuple(map(s.running, s.seats))


def points_of(deals: Sequence[Deal], columns: Columns = by_player) -> list[Row]:
    rows: list[Row] = []
    earlier: Row = ()
    for deal in deals:
        totals = columns(deal.end)
        earlier = earlier if earlier and not deal.from_nothing else (0,) * len(totals)
        rows.append(tuple(total - was for was, total in zip(earlier, totals, strict=True)))
        earlier = totals
    return rows


def refused(deals: Sequence[Deal], rules: Ruleset, lang: str = "en") -> Refusal | None:
    """`rules` are those to hold it to."""
    last, sheet = deals[-1].end, rules.declared.sheet
    # Where a sheet runs on over several games, its winner need not be the game's.
    won = [] if sheet and new_position(rules, last.count).evaluate(sheet.open_ended) else last.winners()
    for columns in _forms(last, rules):
        points, totals = points_of(deals, columns), [columns(deal.end) for deal in deals]
        names = player_names(len(points[0]))
        winners = sorted({names[seat % len(names)] for seat in won})
        kinds = {"Points": points} | ({} if any(deal.from_nothing for deal in deals) else {"Totals": totals})
        for kind, rows in kinds.items():
            found = _refused(kind, rows, winners, rules, lang)
            # A deal without points may have a row, or have been thrown in.
            scoring = [row for row, gained in zip(rows, points, strict=True) if any(gained)]
            if found and len(scoring) < len(rows):
                found = _refused(kind, scoring, [], rules, lang) if scoring else None
            if found:
                return found
    return None


def on_the_authors_word(verdict: Verdict) -> Verdict:
    """For testing a file's own check: a row that it refuses is a fault, though a ruling only doubts it."""
    rows = [replace(each, rule="claim") for each in verdict.faults if isinstance(each, UnlistedRow)]
    return replace(verdict, verdict="illegal", faults=[*rows]) if rows else verdict


def _forms(s: Position, rules: Ruleset) -> Iterator[Columns]:
    sheet = rules.declared.sheet
    if sheet and len(pooled_with(s, 0)) > 1:
        if sides := rules.fixed(sheet.sides):
            yield lambda end: by_player(end)[:sides]
        if not sheet.partners_alike:
            yield lambda end: tuple(end.values[: end.count])
    yield by_player


def _refused(kind: str, rows: Sequence[Row], winners: list[str], rules: Ruleset, lang: str) -> Refusal | None:
    table = _lines(kind, rows)
    lines = [*table, *([f"winner: {', '.join(winners)}"] if winners else [])]
    verdict = on_the_authors_word(_ruled(lines, rules, lang))
    if verdict.verdict != "illegal":
        return None
    fault = verdict.faults[0]
    text = "".join(f"{line}\n" for line in lines[: fault.line])
    return Refusal(text, fault.message, fault.rule == "game-over" or fault.line > len(table))


def _lines(kind: str, rows: Sequence[Row]) -> list[str]:
    return [", ".join(player_names(len(rows[0]))), kind, *(", ".join(map(str, row)) for row in rows)]


def _ruled(lines: Iterable[str], rules: Ruleset, lang: str) -> Verdict:
    settings = Settings(rules, rules.options, lang, remedies=False, from_disk=False, budget=WORK)
    return judge_or_raise(Record("".join(f"{line}\n" for line in lines)), settings)
