"""From the text of an expression, a block or a sentence with {blanks} to a tree."""

from __future__ import annotations

import io
import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cardlaw.language.source import Snippet, Wrong
from cardlaw.model import limits
from cardlaw.model.cache import keep, kept
from cardlaw.model.errors import Mistake

if TYPE_CHECKING:
    from lark import Lark, UnexpectedInput


class Node(NamedTuple):
    """`kind` is a name from grammar.lark, or "token" for a single word."""

    kind: str
    parts: tuple[Any, ...]
    snippet: Snippet
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.snippet[self.start : self.end]

    def wrong(self, message: str) -> Wrong:
        return Wrong(self.snippet, message, self.start)


def whole(snippet: Snippet) -> Node:
    """Stands for all of a text, where no one part of it is meant."""
    return Node("token", (), snippet, 0, len(snippet))


UNPLACED = whole(Snippet())  # for what cannot fail


class Line(NamedTuple):
    """A statement, with the statements indented under it."""

    node: Node
    body: list[Line]


_COMMENT = re.compile(r'("[^"]*")|#.*')
_TOKEN_NAMES = {
    "NAME": "a name",
    "NUMBER": "a number",
    "TEXT": "a text",
    "CARD": "a card",
    "COMPARISON": "'=='",
    "END_OF": "'top of'",
}
_HINTS = {
    "=": "To compare two values, write '=='.",
    "is": "To compare two values, write '=='.",
    "&": "Write 'and'.",
    "|": "Write 'or'.",
    "!": "Write 'not', or '!=' for 'differs from'.",
    "may": "A move is offered as 'player may double' or 'if player may double:'. To offer it again and again, write "
    "'while true:' and under it 'unless anyone may double: leave the loop'.",
    "×": "Write '*' to multiply.",
    "'": 'Text goes in double quotes: "like this".',
    '"': "This text has no closing quote, or a { without its }.",
}


@cache
def _parser() -> Lark:
    import lark

    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    starts = ["statement", "expression", "loop", "source", "piece"]
    # Lark's own cache would trust a damaged file.
    stamp = repr((sys.version, lark.__version__, starts, grammar))
    if tables := kept("grammar", stamp):
        with suppress(Exception):  # whatever is wrong with them, they are made anew
            return lark.Lark.load(io.BytesIO(tables))
    parser, saved = lark.Lark(grammar, parser="lalr", start=starts, propagate_positions=True), io.BytesIO()
    parser.save(saved)
    keep("grammar", stamp, saved.getvalue())
    return parser


def parse(snippet: Snippet, rule: str = "expression", start: int = 0, end: int | None = None) -> Node:
    from lark import UnexpectedInput

    text = snippet[start:end]
    try:
        tree = _parser().parse(text, start=rule)
    except UnexpectedInput as error:
        offset, message = _explain(error, text)
        raise Wrong(snippet, message, start + offset) from None
    return _node(tree, snippet, start, 0)


def _node(tree: Any, snippet: Snippet, offset: int, depth: int) -> Node:
    if isinstance(tree, str):
        token: Any = tree
        return Node("token", (), snippet, offset + token.start_pos, offset + token.end_pos)
    if depth > limits.NESTING:
        raise Wrong(snippet, f"This is nested too deeply: the limit is {limits.NESTING} levels.", offset)
    parts = tuple(child if child is None else _node(child, snippet, offset, depth + 1) for child in tree.children)
    return Node(str(tree.data), parts, snippet, offset + tree.meta.start_pos, offset + tree.meta.end_pos)


def _explain(error: UnexpectedInput, text: str) -> tuple[int, str]:
    token = getattr(error, "token", None)
    expected = sorted({_describe(name) for name in getattr(error, "accepts", None) or ()} - {""})
    choices = f" Expected {' or '.join(expected)}." if 0 < len(expected) <= 5 else ""
    if token is not None and token.type == "$END":
        for needed in ("':'", "')'", "']'", "'then'", "'else'", "'to'"):
            if needed in expected:
                choices = f" Is {needed} missing?"
        return len(text.rstrip()), f"This ends too early.{choices}"
    offset = error.pos_in_stream or 0
    word = str(token) if token is not None else text[offset]
    return offset, f"'{word}' does not fit here.{' ' + _HINTS[word] if word in _HINTS else choices}"


def _describe(terminal: str) -> str:
    if terminal == "$END":
        return ""
    pattern = _parser().get_terminal(terminal).pattern
    words = terminal.replace("_", " ").strip().lower() if pattern.type == "re" else pattern.value
    return _TOKEN_NAMES.get(terminal) or f"'{words}'"


def parse_block(snippet: Snippet, mistakes: list[Mistake]) -> list[Line]:
    """The statements of a block. A line that cannot be parsed is left out, and added to `mistakes`."""
    top: list[Line] = []
    levels: list[tuple[int | None, list[Line]]] = [(None, top)]  # a block's indent is set by its first line
    for indent, start, end in _logical_lines(snippet):
        if levels[-1][0] is None and (len(levels) == 1 or indent > (levels[-2][0] or 0)):
            levels[-1] = (indent, levels[-1][1])
        while len(levels) > 1 and (levels[-1][0] is None or indent < (levels[-1][0] or 0)):
            levels.pop()
        body: list[Line] = []
        try:
            if indent != levels[-1][0]:
                raise Wrong(snippet, "This line's indent matches none of the lines above it.", start)
            if len(levels) > limits.NESTING:
                raise Wrong(snippet, f"This is nested too deeply: the limit is {limits.NESTING} levels.", start)
            levels[-1][1].append(Line(parse(snippet, "statement", start, end), body))
        except Wrong as wrong:
            mistakes.append(wrong.mistake)
        if _opens_block(snippet[start:end]):
            levels.append((None, body))
    return top


def _logical_lines(text: str) -> list[tuple[int, int, int]]:
    """Indent, start and end of each statement. A line indented under one that opens no block continues it."""
    lines: list[tuple[int, int, int]] = []
    for match in re.finditer(r"^([ \t]*)([^\s#].*)", text, re.MULTILINE):
        indent = len(match[1].expandtabs(4))
        if lines and indent > lines[-1][0] and not _opens_block(text[lines[-1][1] : lines[-1][2]]):
            lines[-1] = (*lines[-1][:2], match.end())
        else:
            lines.append((indent, match.start(2), match.end()))
    return lines


def _opens_block(line: str) -> bool:
    return _COMMENT.sub(lambda match: match[1] or "", line).rstrip().endswith(":")


def parse_sentence(snippet: Snippet, start: int = 0, end: int | None = None) -> list[str | Node]:
    """The plain text and the {expressions} of a sentence, in order."""
    end = len(snippet) if end is None else end
    parts: list[str | Node] = []
    depth = 0
    for brace in re.compile(r"[{}]").finditer(snippet, start, end):
        depth += 1 if brace[0] == "{" else -1
        if depth < 0:
            raise Wrong(snippet, "This } closes no {.", brace.start())
        if (brace[0], depth) == ("{", 1):
            parts.append(snippet[start : brace.start()])
            start = brace.end()
        elif depth == 0:
            parts.append(parse(snippet, "piece", start, brace.start()))
            start = brace.end()
    if depth:
        raise Wrong(snippet, "This { is never closed.", start - 1)
    return [part for part in [*parts, snippet[start:end]] if part]
