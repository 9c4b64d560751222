"""Joins the blocks that a move runs one after the other, so that a plain move of a log takes a single call."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardlaw.language.runtime.flow import RESTORE_FAULTY, Block
from cardlaw.language.runtime.meter import TICKS_FOR_A_MOVE

MOST_COPIED = 200  # lines; beside more, a call is nothing
_MAY_SPEND = re.compile(r"meter|\bb\d+\(")  # a branch that was set apart may do so too
_UNLESS_OVER = "if flow.asked is not None or flow.stack: return"  # unless the turn is over


class Routine(NamedTuple):
    """A block as it was written."""

    block: Block
    params: list[str]
    blanks: list[str]
    lines: list[str]
    waits: bool


def fused(
    check: Routine, effect: Routine, next_turn: Routine, noted_when: Sequence[Block], *, is_asked_of_everyone: bool
) -> list[str]:
    """Takes what `check` does. If that finds anything or a note is due it returns true, and nothing has changed.

    Otherwise it makes the move, does what waited for it, and begins the next turn if nothing else remains.
    """
    fresh_meter = f"meter.left = {TICKS_FOR_A_MOVE}"
    lines = [fresh_meter]
    if len(check.lines) > MOST_COPIED:
        lines += [f"if {_call(check)}: return True", fresh_meter]
    elif check.lines:
        lines += ["found = []", *check.lines, "if found: return True"]
        lines += [fresh_meter] if any(map(_MAY_SPEND.search, check.lines)) else []
    for condition in noted_when:
        call = f"b{condition}({', '.join(['s', *effect.params, *effect.blanks])})"
        lines += ["try:", f" if {call}: return True", "except (Unseen, RuleFailure): return True", fresh_meter]
    if is_asked_of_everyone:
        lines.append(f"flow.ask_the_others({effect.params[0]})")
    lines.append("flow.asked = None")
    if effect.waits:
        lines += [f"if flow.stack: flow.stack.append(({RESTORE_FAULTY}, (s.trail.faulty,)))"]
        lines += ["s.trail.faulty = False", *_copy_or_call(effect), _UNLESS_OVER]
    else:
        lines += ["was_faulty = s.trail.faulty", "s.trail.faulty = False", *_copy_or_call(effect)]
        lines += ["if flow.stack:", " s.trail.faulty = was_faulty"]
        lines += [" block, rest = flow.stack.pop()", " s.rules.blocks[block](s, rest)", f" {_UNLESS_OVER}"]
    return [*lines, *_copy_or_call(next_turn, MOST_COPIED // 8)]


def _copy_or_call(routine: Routine, most: int = MOST_COPIED) -> list[str]:
    return routine.lines if len(routine.lines) <= most else [_call(routine)]


def _call(routine: Routine) -> str:
    return f"b{routine.block}({', '.join(['s', *routine.params, 'args'])})"
