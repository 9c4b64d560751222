"""From bytes to text, in whichever encoding and with whichever line ends a file was saved."""

from __future__ import annotations

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from typing import IO

from cardlaw.model import limits

CHUNK = 1 << 20
_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LATIN = re.compile(rb"(?<=[A-Za-z])[\xc0-\xff]|[\xc0-\xff](?=[A-Za-z])")
_HEBREW = re.compile(rb"(?<![A-Za-z])[\xe0-\xfa]{2,}(?![A-Za-z])")


def encoding(stream: IO[bytes]) -> str:
    start = stream.read(CHUNK)
    for mark, name in _MARKS:
        if start.startswith(mark):
            return name
    even, odd = start[0:4096:2].count(0), start[1:4096:2].count(0)
    if max(even, odd) > 4 * min(even, odd) + len(start[:4096]) // 40:
        return "utf-16-be" if even > odd else "utf-16-le"
    decoder, chunk = codecs.getincrementaldecoder("utf-8")(), start
    try:
        while chunk:
            decoder.decode(chunk)
            chunk = stream.read(CHUNK) or b""
        decoder.decode(b"", final=True)
    except UnicodeDecodeError:
        # An accented letter stands beside plain ones, and Hebrew letters beside one another.
        return "cp1255" if len(_HEBREW.findall(chunk or start)) > len(_LATIN.findall(chunk or start)) else "cp1252"
    return "utf-8"


def chunks(stream: IO[bytes]) -> Iterator[str]:
    """The text of a seekable stream, a piece at a time, with every line end as a line feed."""
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding(stream))("replace"), translate=True)
    stream.seek(0)
    while chunk := stream.read(CHUNK):
        yield decoder.decode(chunk)
    yield decoder.decode(b"", final=True)


def lines(pieces: Iterable[str]) -> Iterator[str]:
    """Each line without its end. One that is longer than any game may be is cut short, to be refused later."""
    rest = ""
    for piece in pieces:
        *whole, last = piece.split("\n")
        if whole:
            whole[0], rest = rest + whole[0], ""
            yield from whole
        if len(rest) <= limits.GAME_CHARACTERS:
            rest += last
    if rest:
        yield rest
