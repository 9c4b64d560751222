"""Spreadsheets and Markdown tables as lines of text, with a tab between cells and the same line numbers."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from cardlaw.model import limits
from cardlaw.model.errors import Doubt, Unreadable
from cardlaw.notation.formats.junk import CHARACTERS_TO_A_PIECE, Patience
from cardlaw.notation.text.keywords import REMARK_COLUMNS

_RULE_OR_FENCE = re.compile(
    r"\s*+\|?(\s*+:?-{2,}+:?\s*+\|)+(\s*+:?-{2,}+:?)?\s*+|\s*+(\|\s*+:?-++:\s*+|\|\s*+:-++\s*+)+\|?\s*+|(\|-)+\|"
    r"|\s*+(```|~~~)\w*+\s*+"
)
_EMPHASIS_SIGN = re.compile(r"[*_`]")
_EMPHASISED = re.compile(r"^\s*(\*\*|__|`)(.+)\1\s*$")
_QUOTED = re.compile(r'"[^"]*"')
_ERROR_CELL = re.compile(r"#(?=(?:N/A|NV|[A-Z/0]{3,9}[!?])(?:\t|$))")
_SPACE = re.compile(r"\s")
# A line of this length is refused whatever is in it, so it is not worth cutting into cells.
_HOPELESS = 16 * limits.LINE_CHARACTERS
_TOO_LONG = "…" * (limits.LINE_CHARACTERS + 1)


def delimiter(sample: str, name: str) -> str | None:
    """What separates the cells of a file, or None for plain text."""
    if declared := re.match(r'"?sep=([,;\t|])', sample):
        return declared[1]
    rows = [line for line in sample.split("\n", 400)[:400] if line.strip() and not line.lstrip().startswith("#")]
    if any(line.lstrip().startswith("|") for line in rows) or (rows and all("|" in line for line in rows[-3:])):
        return "|"
    is_sheet = name.lower().endswith((".csv", ".tsv"))
    sign = _likeliest_sign(rows, is_sheet)
    return None if sign and not is_sheet and any(map(_is_prose, rows[:20])) else sign


def _likeliest_sign(rows: list[str], is_sheet: bool) -> str | None:
    # In plain text a line has a colon before any comma.
    heads = [
        _QUOTED.sub("", line) if line.rstrip()[-1] in ",;" else _QUOTED.sub("", line).partition(":")[0] for line in rows
    ]
    counts = {sign: sum(sign in head for head in heads) for sign in ";\t,"}
    best = max(counts, key=lambda sign: counts[sign] * (1 if sign == "," else 2))
    if counts[best] and 2 * counts[best] >= len(rows):
        return best
    quoted = any(line.startswith('"') for line in rows)
    return (best if counts[best] else ",") if quoted or is_sheet else None


def _is_prose(line: str) -> bool:
    """A chat message, or a sentence whose commas are punctuation."""
    from cardlaw.notation.text.chat_stamps import STAMP

    is_punctuated = ", " in line and line.count(",") == line.count(", ") and "\t" not in line and line[0] != '"'
    is_wordy = len(re.split("[,;:]", line, maxsplit=1)[0].split()) > 3 or (". " in line and len(line.split()) > 12)
    return bool(STAMP.match(line)) or (is_punctuated and is_wordy)


def _row(cells: list[str]) -> str:
    if _SPACE.search("".join(cells)):
        cells = [" ".join(cell.split()) for cell in cells]
    return with_errors_kept("\t".join(cells))


def with_errors_kept(row: str) -> str:
    """A cell such as #N/A must not pass for a comment and take the rest of its row with it."""
    return _ERROR_CELL.sub("＃", row) if "#" in row else row


def without_remarks(rows: Iterable[str]) -> Iterator[str]:
    """A last column headed "Remarks", or the like, is for people."""
    width = None
    for row in rows:
        if not row:
            yield row
            continue
        before, _, last = row.rstrip("\t").rpartition("\t")
        if last.casefold() in REMARK_COLUMNS and "\t" in before:
            width = before.count("\t") + 1
        yield row if width is None else "\t".join(row.split("\t", width)[:width])


def tabbed(lines: Iterable[str], sign: str, patience: Patience) -> Iterator[str]:
    lines = _charged(lines, sign, patience)
    return map(_markdown_row, lines) if sign == "|" else _csv_rows(lines, sign)


def _charged(lines: Iterable[str], sign: str, patience: Patience) -> Iterator[str]:
    """Rows cost by their cells. Empty ones are free, since a spreadsheet may save a million of them."""
    for number, line in enumerate(lines, 1):
        if not line.strip(sign):
            patience.spend(number, len(line) // CHARACTERS_TO_A_PIECE)
            yield ""
            continue
        cells_to_a_piece = 16 if sign != "|" else 1 if _EMPHASIS_SIGN.search(line) else 2
        patience.spend(number, 2 + line.count(sign) // cells_to_a_piece + len(line) // CHARACTERS_TO_A_PIECE)
        yield line if len(line) < _HOPELESS else _TOO_LONG


def _csv_rows(lines: Iterable[str], sign: str) -> Iterator[str]:
    import csv  # every file is looked at here, and few are sheets

    reader = csv.reader(
        (line.replace("\0", "\ufffd") + "\n" for line in lines), delimiter=sign, skipinitialspace=sign != "\t"
    )
    done = 0
    try:
        for cells in reader:
            yield "" if not cells or (not done and cells[0].startswith("sep=")) else _row(cells)
            if reader.line_num > done + 1:
                yield from [""] * (reader.line_num - done - 1)
            done = reader.line_num
    except csv.Error:
        message = f"A quote here is never closed, or the line passes {limits.LINE_CHARACTERS:,} characters."
        raise Unreadable(Doubt(done + 1, message)) from None


def _markdown_row(line: str) -> str:
    if not line or (len(line) <= limits.LINE_CHARACTERS and _RULE_OR_FENCE.fullmatch(line)):
        return ""
    if "|" not in line:
        return line
    cells = line.strip().removeprefix("|").removesuffix("|").split("|")
    if _EMPHASIS_SIGN.search(line):
        cells = [_EMPHASISED.sub(r"\2", cell[:1000]).replace("\\*", "*") + cell[1000:] for cell in cells]
    return _row(cells)
