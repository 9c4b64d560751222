"""Lines of text with styles, which any terminal can be given safely."""

from __future__ import annotations

import re
from collections.abc import Iterable

Span = tuple[str, str]  # text, and a style as rich writes it
Line = list[Span]

# Control characters, and the marks that override the direction of the text around them.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def safe(text: str) -> str:
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def line(*spans: str | Span) -> Line:
    return [(span, "") if isinstance(span, str) else span for span in spans]


def indented(lines: Iterable[Line], width: int = 2) -> list[Line]:
    return [[(" " * width, ""), *spans] if spans else [] for spans in lines]


def plain(lines: Iterable[Line]) -> str:
    return "".join(safe("".join(text for text, _ in spans)).rstrip() + "\n" for spans in lines)


def coloured(lines: Iterable[Line]) -> str:
    """With escape codes, for a terminal."""
    from rich.color import ColorSystem
    from rich.style import Style

    def paint(text: str, style: str) -> str:
        return Style.parse(style).render(safe(text), color_system=ColorSystem.EIGHT_BIT) if style else safe(text)

    return "".join("".join(paint(*span) for span in spans).rstrip() + "\n" for spans in lines)
