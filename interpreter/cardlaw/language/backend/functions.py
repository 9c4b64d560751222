"""The numbered Python functions of a program, as they are being written."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager

from cardlaw.language.backend.code import Code
from cardlaw.language.runtime.flow import Block

# All that compiled code knows of the position `s`.
_PARTS = {
    "meter": "s.meter",
    "flow": "s.flow",
    "values": "s.values",
    "cards": "s.cards",
    "known": "s.cards.known",
    "unseen": "s.cards.unseen",
}
_FETCHED = ("known", "unseen", "flow")  # at the start of a function that reads them often
_PART = re.compile(rf"(?<![.\w])(?:{'|'.join(_PARTS)})\b")
LONG_BRANCH = 30  # lines


class Functions:
    def __init__(self, code: Code) -> None:
        self.code = code
        self.written: list[list[str]] = []

    def reserve(self) -> Block:
        self.written.append([])
        return len(self.written) - 1

    @contextmanager
    def writing(self, block: Block, params: list[str], packed: list[str] | None) -> Iterator[None]:
        """`packed` come as one tuple, since a call with * is slow."""
        with self.code.apart() as body:
            yield
        used = _PART.findall("\n".join(body))
        seldom = 0 if body and body[0].startswith("for ") else 2
        fetched = [part for part in _FETCHED if used.count(part) > seldom]
        body = [_PART.sub(lambda part: part[0] if part[0] in fetched else _PARTS[part[0]], line) for line in body]
        opening = [f"{', '.join(packed)}, = args"] if packed else []
        opening += [f"{part} = {_PARTS[part]}" for part in fetched]
        head = f"def b{block}({', '.join(['s', *params] if packed is None else ['s', *params, 'args'])}):"
        self.written[block] = [head, *(f" {line}" for line in [*opening, *body] or ["pass"])]

    def set_apart(self, lines: list[str], params: list[str]) -> str:
        """A call in place of a long branch, whose many names slow a function down even when it is not taken."""
        with self.writing(block := self.reserve(), params, None):
            self.code.add(*lines)
        return f"b{block}({', '.join(['s', *params])})"
