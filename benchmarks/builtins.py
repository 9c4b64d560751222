"""Prints the time for a tick of each built-in, operator and action in a loop. Each should be near 50 ns.

The costs in language/operations.py, and what the run time charges, are tuned by this. None may be dear.
Copying a list is cheap, since its charge also bounds memory, and so is a search that can stop early.
"""

from __future__ import annotations

import re
import sys
import time
from contextlib import suppress
from textwrap import indent

import cardlaw
from cardlaw.engine.chance import Chance
from cardlaw.engine.position import Position, new_position
from cardlaw.language.operations import BUILT_INS
from cardlaw.model.errors import RuleFailure

TICKS = 100_000
ROUNDS = 3
TICK_NS, LEEWAY = 50, 3
NOT_RUN = {"values", "explain"}  # known before any game is played

# Variables keep the optimiser from working anything out. Each case is run with short lists and with long ones.
GAME = """
format: 2
name: ticks
players: 4
values: {{colour: [red, blue], number: 1..{size}}}
cards: {{plain: {{each: [colour, number]}}}}
zones:
  pile: {{shuffled: true}}
  row: {{}}
  other: {{}}
  hand: {{each: player, seen: owner}}
  table: {{grid: true}}
variables:
  n: 3
  seat: {{type: player}}
  one: {{type: card}}
  spot: {{type: place}}
  ns: {{type: list of number}}
  few: {{type: list of number}}
  truths: {{type: list of truth}}
steps:
  set-up: |
    set ns to [each * 7 mod {size} + 1 for each in 1..{size}]
    set few to first(ns, {few})
    set truths to [true for each in ns]
    set seat to player
    move {size} from pile to row
    set one to last(row)
  turn: player must any case
moves:
"""
EXPRESSIONS = """
size(ns); empty(ns); any(truths); none(truths); all(truths); first(ns); first(ns, 999); last(ns); last(ns, 999)
item(ns, n); position(ns, 0); distinct(ns); alike(ns); reversed(ns); flatten([ns, ns]); subsets(few); subsets(few, 2)
highest(ns); lowest(ns); sorted(ns); sorted(row, by = number); sum(ns); product(few); min(ns); max(ns); min(n, 4)
max(n, 4); abs(n); consecutive(ns); results(few); left(seat); right(seat, n); around(seat); owner(one); seen(row)
given(n); cells(table); cells(table, spot); neighbours(table, spot); islands(table); place(cells(table))
cells-across(cells(table)); cells-down(cells(table))
runs(table, same = colour); runs(table, through = spot); table with one at spot; join(ns, ", "); "{n} and {one}"
not n == 3; n < 4 and n > 2; -n; n + n - n; n * n; n / n; n mod n; 1..size(ns); [n, n, n]; ns + ns; ns - few; ns - ns
0 in ns; ns == reversed(ns); [ns, ns] == [ns, few]; one in row; one.number; row.number; size(row); players.total
if n > 2 then n else 0; ns where it > 2; sum(each * each for each in ns); [a + b for a in few for b in ns]
replaced(ns, n, n); groups(ns); groups(row, by = colour); best-split(few, subsets(few, 2)); top(row); bottom(row)
zone(one); dealt(row); told(hand); may-have-drawn(seat, one)
"""
ACTIONS = (
    "move one from row to row",
    "move one to row",
    "move row from row to row",
    "move 1 from pile to hand\nmove 1 from hand to top of pile",
    "move all from row to other\nmove all from other to row",
    "deal 999 from row to each hand\nfor each in players: move all from each.hand to row",
    "lay one from row at spot\nmove all from table to row",
    "move one from row to bottom of row",
    "move 1 from bottom of row to row",
    "player looks at 3 from pile",
    "shuffle row",
    "collect the cards",
    "set n to 3",
    "player scores 1",
    "seat goes next",
    "for each in ns: set n to each",
)


def cases() -> dict[str, str]:
    """Each with the body of its loop."""
    expressions = [each.strip() for each in re.split(r"[;\n]", EXPRESSIONS) if each.strip()]
    bodies = {each: "\n".join(f"let {name} = {each}" for name in "wxyz") for each in expressions}
    return bodies | {each.replace("\n", "; "): each for each in ACTIONS}


def laid_out(size: int, few: int) -> Position:
    moves = "".join(
        f"  case{number}:\n    tags: [case]\n    do: |\n      while true:\n{indent(body, ' ' * 8)}\n"
        for number, body in enumerate(cases().values())
    )
    rules = cardlaw.load((GAME.format(size=size, few=few) + moves).encode())
    s = new_position(rules, 4, chance=Chance(0))
    s.begin()
    side = int(size**0.5)
    s.cards.grid = {(x, y): x * y % (2 * size) for x in range(side) for y in range(side)}
    s.values[rules.declared.variables["spot"].store.first] = ((1, 1),)
    return s


def nanoseconds(start: Position, number: int) -> float:
    s = start.copy()
    effect = s.rules.blocks[s.rules.declared.moves[f"case{number}"].effect]
    s.meter.left, began = TICKS, time.process_time()
    with suppress(RuleFailure):
        effect(s, 0, ())
    if s.meter.left >= 0:
        sys.exit(f"'{list(cases())[number]}' failed before its ticks ran out")
    return (time.process_time() - began) * 1e9 / (TICKS - s.meter.left)


def main() -> None:
    positions = laid_out(size=4, few=3), laid_out(size=400, few=6)
    print(f"{'ns for a tick':<72}{'short':>6}{'long':>6}")
    for number, case in enumerate(cases()):
        times = [min(nanoseconds(s, number) for _ in range(ROUNDS)) for s in positions]
        remark = "  DEAR" if max(times) > TICK_NS * LEEWAY else "  cheap" if min(times) < TICK_NS / LEEWAY else ""
        print(f"{case[:70]:<72}{times[0]:>6.0f}{times[1]:>6.0f}{remark}")
    if missing := sorted(name for name in BUILT_INS.keys() - NOT_RUN if f"{name}(" not in EXPRESSIONS):
        print(f"Not measured: {', '.join(missing)}")


if __name__ == "__main__":
    main()
