"""A step's text as a list of statements, each with the conditions and loops that it stands under."""

from __future__ import annotations

import re
from collections.abc import Container
from typing import NamedTuple

from cardlaw.language.names import key
from cardlaw.language.source import Snippet
from cardlaw.ruleset.mentions import texts_in

_OPENING = re.compile(r"(?:(?:if|else|unless|for|while)\b[^:]*:\s*)*")
_WORD = re.compile(r"\w+(?:-\w+)*")
_SETS = re.compile(r"set (?:item\()?(?:.*?\.)??([\w-]+)(?:, .+?\))? to .+|add .+ to (?:.*\.)?([\w-]+)")


class Line(NamedTuple):
    statement: str  # empty where the line only opens a block
    under: str  # the openings, with those of the branches before an `else`

    @property
    def verb(self) -> str:
        return key(re.split(r"[\s(]", self.statement)[0])

    @property
    def scores(self) -> bool:
        return " scores " in self.statement

    @property
    def sets(self) -> str | None:
        found = _SETS.fullmatch(self.statement)
        return key(found[1] or found[2]) if found else None


def words(text: str) -> set[str]:
    return {key(word) for word in _WORD.findall(text)}


def lines_of(text: str) -> list[Line]:
    found: list[Line] = []
    openings: dict[int, str] = {}  # by indentation
    for depth, line in _joined(text):
        opening = _OPENING.match(line)
        own = opening[0] if opening else ""
        earlier = openings.get(depth, "") if line.startswith("else") else ""
        openings = {at: each for at, each in openings.items() if at < depth} | {depth: earlier + own}
        found.append(Line(line[len(own) :], " ".join(filter(None, openings.values()))))
    return found


def new_lines(text: Snippet, also_new_in: Container[object] = ()) -> list[Line]:
    """Those that it has not copied from a text that it replaces, other than one in those files."""
    copied = {line for old in texts_in(text.replaced) if old.file not in also_new_in for line in lines_of(old)}
    return [line for line in lines_of(text) if line not in copied]


def _joined(text: str) -> list[tuple[int, str]]:
    """A line that opens no block goes on in those that are indented further."""
    found: list[tuple[int, str]] = []
    for raw in text.split("\n"):
        line = raw.partition("#")[0].strip()
        depth = len(raw) - len(raw.lstrip())
        if line and found and depth > found[-1][0] and not found[-1][1].endswith(":"):
            found[-1] = found[-1][0], f"{found[-1][1]} {line}"
        elif line:
            found.append((depth, line))
    return found
