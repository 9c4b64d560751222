"""The lines at the top of a log or a layout: game, players, options and dealer."""

from __future__ import annotations

import re
from collections.abc import Sequence

from cardlaw.model import limits
from cardlaw.model.errors import Doubt, Unreadable, nearest
from cardlaw.notation import keywords, wording
from cardlaw.notation.record import Header
from cardlaw.notation.tokens import fold, tidy, uncommented, unnumbered
from cardlaw.ruleset.ruleset import Ruleset

_TOP = ("game", "players", "options", "dealer")
_LABEL = re.compile(r"[\s*_]*([^:\t]*?)[ *_]*[:\t：][\s:]*(?:\*\*|__)?(.*)", re.DOTALL)
_OPTION = re.compile(r"([^\s=:,;]+)\s*[=:]\s*([^\s=:,;]+)")
_AND = re.compile(r"\s(?:and|und|&)\s", re.IGNORECASE)
MOST_TITLES = 200


def labelled(line: str) -> tuple[str, str]:
    """What stands before a line's first colon or tab, and what stands after it."""
    text = unnumbered(uncommented(line[: limits.LINE_CHARACTERS]))
    match = _LABEL.match(text) if ":" in text or "\t" in text or "：" in text else None
    return (match[1], match[2].strip()) if match else (text.strip(), "")


def is_blank(line: str) -> bool:
    """Nothing but spaces, a comment, a row's number or a ruled line."""
    text = uncommented(line).strip()
    return not text or bool(re.fullmatch(r"[0-9]{1,6}[.)]?|[-=_*`~]{3,}|[,;\s]*", text))


def is_column_heads(line: str) -> bool:
    cells = [fold(cell).strip() for cell in line.split("\t") if cell.strip()]
    known = keywords.LOG_COLUMNS | keywords.POINT_COLUMNS | keywords.TOTAL_COLUMNS
    return len(cells) > 1 and (all(cell in known for cell in cells) or cells == list("abcdefghij"[: len(cells)]))


def read_header(lines: Sequence[str], first_line: int) -> Header:
    header, doubts = Header(), []
    above: list[int] = []
    for index, line in enumerate(lines):
        if not line or is_blank(line) or (index < len(lines) - 1 and not header.lines and is_column_heads(line)):
            continue
        label, value = labelled(line)
        heading, lang = keywords.heading(label) or ("", "en")
        is_player = any(fold(label) == fold(name) for name in header.players)
        if heading not in _TOP or not value or is_column_heads(line) or (is_player and heading in header.lines):
            if header.lines or len(above) > MOST_TITLES:
                break
            above.append(index)
            continue
        header.lang = lang if lang != "en" else header.lang
        header.body, header.titles = index + 1, above
        if heading in header.lines and heading != "options":
            doubts.append(Doubt(first_line + index, wording.SAID_TWICE(header.lang, word=label)))
        header.lines[heading] = first_line + index
        if len(line) > limits.LINE_CHARACTERS:
            doubts.append(Doubt(first_line + index, wording.LONG_LINE(header.lang, limit=limits.LINE_CHARACTERS)))
        elif not _take(header, heading, value):
            doubts.append(Doubt(first_line + index, wording.BAD_OPTIONS(header.lang)))
    if doubts:
        raise Unreadable(*doubts)
    return header


def _take(header: Header, heading: str, value: str) -> bool:
    value = value.strip(" \t,;")
    if value.endswith(".") and not re.search(r"\s\w\.$", value):  # a full stop, but not an initial's
        value = value[:-1]
    if heading == "game":
        header.game = tidy(value)
    elif heading == "dealer":
        header.dealer = tidy(value)
    elif heading == "players":
        *names, last = re.split(r"[,;\t]", value)
        header.players = tuple(name for part in (*names, *_AND.split(last)) if (name := tidy(part)))
    else:
        header.options.update(_OPTION.findall(value := tidy(value).replace("–", "-")))
        return not _OPTION.sub("", value).strip(" ,;")
    return True


def seating(header: Header, rules: Ruleset, first_line: int) -> tuple[tuple[str, ...], int]:
    """The players, and the seat that starts."""
    lang, line, names = header.lang, header.lines.get("players", header.lines.get("game", first_line)), header.players
    allowed = rules.players
    if not names:
        raise Unreadable(Doubt(line, wording.NO_PLAYERS(lang)))
    if len(names) == 1 and 1 not in allowed:
        names = tuple(names[0].split())  # the commas were left out
    if len(names) not in allowed:
        span = f"{allowed[0]}–{allowed[-1]}" if len(allowed) > 1 else allowed[0]
        raise Unreadable(Doubt(line, wording.PLAYER_COUNT(lang, allowed=span, count=len(names))))
    folded = [name_key(name) for name in names]
    for seat, name in enumerate(folded):
        if name in folded[:seat]:
            raise Unreadable(Doubt(line, wording.SAID_TWICE(lang, word=names[seat])))
    if header.dealer is None:
        return names, 0
    if name_key(header.dealer) not in folded:
        raise Unreadable(Doubt(header.lines.get("dealer", line), unknown_player(header.dealer, names, lang)))
    return names, (folded.index(name_key(header.dealer)) + (not rules.declared.dealer_starts)) % len(names)


def name_key(name: str) -> str:
    return " ".join(fold(name).split()).strip(".*") or name


def unknown_player(name: str, players: Sequence[str], lang: str) -> str:
    return wording.UNKNOWN_PLAYER(lang, word=tidy(name)[:60], players=", ".join(players)) + meant(name, players, lang)


def meant(word: str, known: Sequence[str], lang: str) -> str:
    match = nearest(word, known)
    return f" {wording.DID_YOU_MEAN(lang, word=match)}" if match else ""
