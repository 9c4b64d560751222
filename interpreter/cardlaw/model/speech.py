"""Sentences in the three languages that rulings are given in."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

LANGUAGES = ("en", "de", "he")


class Sentence(NamedTuple):
    """Call it with a language and the values for its `{blanks}`."""

    en: str
    de: str
    he: str

    def __call__(self, lang: str, /, **values: object) -> str:
        template: str = getattr(self, lang)
        return template.format(**values)


_AND = Sentence("{rest} and {last}", "{rest} und {last}", "{rest} ו-{last}")
_OR = Sentence("{rest} or {last}", "{rest} oder {last}", "{rest} או {last}")


def listing(items: Iterable[object], lang: str, *, either: bool = False) -> str:
    """Items as running text: "8, 15 and 22"."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return (_OR if either else _AND)(lang, rest=", ".join(words[:-1]), last=words[-1])
