"""One language's words and the ways in which they bend, from its `words.yaml`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from functools import cache
from itertools import islice, product
from typing import Any, NamedTuple

import yaml

from cardlaw.model.speech import LANGUAGES
from cardlaw.notation.text.keywords import locale_text
from cardlaw.notation.text.tokens import Tokens, tokens
from cardlaw.notation.told.mentions import (
    DESPITE,
    EXTRA,
    HEDGE,
    LATER,
    OBJECTS,
    TELLING,
    THROUGHOUT,
    Link,
    Mention,
    Role,
)

LONGEST_ENTRY = 7  # in tokens
MOST_WAYS = 500  # to write one entry
SAMPLE = 4_000  # characters that are enough to tell a text's language
STEPS = {"right": (1, 0), "down": (0, 1), "left": (-1, 0), "up": (0, -1)}
_SHARED_LABEL = re.compile(r"^[a-z -]{1,30}:", re.MULTILINE)  # a zone's name, which tells no language

Words = dict[Tokens, Mention]


class Order(StrEnum):
    SUBJECT_FIRST = "subject-first"
    VERB_SECOND = "verb-second"
    FREE = "free"  # an object is always marked


class Ending(NamedTuple):
    """`ge-t` takes both ends off a word, and `ing>e` puts an e in the place of one."""

    front: str
    back: str
    instead: str


def listed(value: Any) -> list[str]:
    """The entries of a list, or of a text with commas between them."""
    texts = value if isinstance(value, list) else [value or ""]
    return [entry.strip() for text in texts for entry in str(text).split(",") if entry.strip()]


def ways_to_write(wording: str) -> list[str]:
    """As in a move's `say`, `|` parts the choices for a word, and what is in square brackets may be left out."""
    choices = [
        (*optional.split("|"), "") if optional else word.split("|")
        for optional, word in re.findall(r"\[([^\[\]]+)\]|(\S+)", wording)
    ]
    return [" ".join(filter(None, way)) for way in islice(product(*choices), MOST_WAYS)]


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        data = yaml.load(locale_text(code, "words.yaml"), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        self.order = Order(data["order"])
        self.capitals: str = data["capitals"]
        self._letters = str.maketrans({pair[0]: pair[1] for pair in listed(data.get("final-letters"))})
        self.first_person = self._folded(data.get("first-person-endings"))
        self.endings = [self._ending(text) for text in (*listed(data["endings"]), *self.first_person)]
        self.possessives = [self.tokens(text) for text in listed(data.get("possessive-endings"))]
        self.plurals = [self.tokens(text) for text in listed(data.get("plural-endings"))]
        self.particles = self._folded(data.get("particles"))
        self.joints = [joint.strip("-") for joint in listed(data.get("compounds"))]
        slots = [("", *self._folded(slot)) for slot in data.get("prefixes", ())]
        self.prefixes = sorted(
            (tuple(filter(None, each)) for each in product(*slots)), key=lambda each: len("".join(each))
        )
        self.short_for = {self.tokens(text): self.tokens(long) for text, long in data["short-for"].items()}
        self.notices = [" ".join(self.tokens(text)) for text in listed(data["chat-notices"])]
        parts = data.get("parts-of-a-game", {})
        self.parts_of_a_game = {part: self._folded(parts.get(part)) for part in ("tricks", "rounds")}
        self.regardless = [" ".join(self.tokens(text)) for text in listed(data.get("regardless"))]
        self.again, self.still, self.only = (listed(data.get(name)) for name in ("again", "still", "only"))
        self.out_of_turn, self.another_turn = listed(data.get("out-of-turn")), listed(data.get("another-turn"))
        self.following, self.worth = listed(data.get("following")), listed(data.get("worth"))
        self.first, self.remaining = listed(data.get("first")), listed(data.get("remaining"))
        self.used, self.earlier, self.earned = (listed(data.get(name)) for name in ("used", "earlier", "earned"))
        self.pluperfect, self.determiners = listed(data.get("pluperfect")), self._folded(data.get("determiners"))
        self.card_plurals = self._folded(data.get("card-plural-endings"))
        self._plural_vowels = {pair[0]: pair[1] for pair in listed(data.get("plural-vowels"))}
        self.words: Words = {}
        self.directions: Words = {}
        self._enter_words(data)
        self._enter_numbers(data)

    def tokens(self, text: str) -> Tokens:
        return tuple(token.translate(self._letters) for token in tokens(text))

    def _folded(self, value: Any) -> tuple[str, ...]:
        return tuple("".join(self.tokens(text)) for text in listed(value))

    def _ending(self, text: str) -> Ending:
        ends, _, instead = text.translate(self._letters).partition(">")
        front, _, back = ends.rpartition("-")
        return Ending(front, back, instead)

    def _enter(self, texts: Iterable[str], mention: Mention) -> None:
        for words in filter(None, map(self.tokens, texts)):
            self.words[words] = replace(mention, is_particle=True) if words[0] in self.particles else mention

    def _enter_words(self, data: Any) -> None:
        """A later entry wins over an earlier one."""
        self._enter(listed(data["roles"]["filler"]), Mention(Role.FILLER))
        for meaning in (HEDGE, THROUGHOUT, TELLING, EXTRA, OBJECTS):
            self._enter(listed(data.get(meaning)), Mention(Role.FILLER, meaning=meaning))
        for meanings, texts in data["verbs"].items():
            self._enter(listed(texts), Mention(Role.VERB, verbs=tuple(meanings.split())))
        for role, texts in data["roles"].items():
            if role != Role.FILLER:
                self._enter(listed(texts), Mention(Role(role.replace("-", "_"))))
        self._enter(listed(data.get(DESPITE)), Mention(Role.BUT, meaning=DESPITE))
        self._enter(listed(data.get(LATER)), Mention(Role.UNSURE, meaning=LATER))
        for link, texts in data["links"].items():
            self._enter(listed(texts), Mention(Role.LINK, link=Link(link)))
        for way, texts in data["directions"].items():
            self.directions |= dict.fromkeys(map(self.tokens, listed(texts)), Mention(Role.DIRECTION, cell=STEPS[way]))

    def _enter_numbers(self, data: Any) -> None:
        def series(key: str, first: int) -> Iterator[tuple[int, list[str]]]:
            return enumerate((entry.strip().split("|") for entry in data.get(key, "").split(",")), first)

        for number, texts in series("ordinals", 1):
            self._enter(texts, Mention(Role.ORDINAL, number=number))
        for number, texts in series("plurals", 1):
            self._enter(texts, Mention(Role.PLURAL, number=number))
        units = dict(series("numbers", 0))
        for tens, (ten,) in series("tens", 2):
            units[10 * tens] = [ten]
            for unit in range(1, 10):
                units[10 * tens + unit] = [
                    form.format(ten=ten, unit=word) for form in listed(data["tens-with-units"]) for word in units[unit]
                ]
        for number, texts in units.items():
            self._enter(texts, Mention(Role.NUMBER, number=number, is_spelt=True))
        for number, texts in series("counts", 1):
            self._enter(texts, Mention(Role.NUMBER, number=number, is_spelt=True, is_counting=True))

    def stems(self, word: str) -> Iterator[tuple[str, Ending]]:
        shortest = 2 if self.capitals == "none" else 3  # a script without capitals leaves its vowels out as well
        for ending in self.endings:
            if word.startswith(ending.front) and word.endswith(ending.back):
                stem = word[len(ending.front) : len(word) - len(ending.back)] + ending.instead
                if len(stem) >= shortest:
                    yield stem, ending

    def forms(self, word: str) -> set[str]:
        """The ways in which a regular verb may bend, and some in which it does not."""
        stems = {word, *(each for stem, _ in self.stems(word) for each in (stem, stem + stem[-1]))}
        return stems | {each.front + stem + each.back for stem in stems for each in self.endings if not each.instead}

    def changed_plurals(self, noun: str) -> list[str]:
        """Those that change the last vowel as well as the ending: "Tränke"."""
        last = re.search("[aeiou](?=[^aeiou]+$)", noun)
        if not (last and (vowel := self._plural_vowels.get(last[0]))):
            return []
        return [noun[: last.start()] + vowel + noun[last.end() :] + ending for ending in self.card_plurals]

    def is_a_noun_at(self, text: str, start: int) -> bool:
        """Whether a word such as "her" stands before this place."""
        return any(word in self.determiners for word in self.tokens(text[:start])[-1:])

    def counts_tricks(self, text: str) -> bool:
        return "".join(self.tokens(text)).endswith(self.parts_of_a_game["tricks"])

    def speaks_of(self, text: str, part: str) -> bool:
        """Whether it has a word for that part of a game, with whatever is attached to its front."""
        return any(word.endswith(self.parts_of_a_game[part]) for word in self.tokens(text))

    def has_any(self, text: str, phrases: Iterable[str]) -> bool:
        words = f" {' '.join(self.tokens(text))} "
        return any(f" {' '.join(self.tokens(phrase))} " in words for phrase in phrases)

    def plain(self, word: str) -> Mention | None:
        """What a single word is in any game, however it is bent and whatever is attached to it."""
        for prefix in map("".join, self.prefixes):
            if word.startswith(prefix):
                for form in (word[len(prefix) :], *(stem for stem, _ in self.stems(word[len(prefix) :]))):
                    if (form,) in self.words:
                        return self.words[form,]
        return None


def longest(words: Sequence[str], *tables: Words) -> tuple[int, Mention] | None:
    """The longest entry that `words` begin with, and its length. Of equals, the first table's wins."""
    for length in range(min(len(words), LONGEST_ENTRY), 0, -1):
        for table in tables:
            if mention := table.get(tuple(words[:length])):
                return length, mention
    return None


@cache
def language(code: str) -> Language:
    return Language(code)


def language_of(text: str, stated: str) -> Language:
    """The language that knows most of a text's words, or of equals the stated one."""
    words = re.findall(r"[^\W\d_]{2,}", _SHARED_LABEL.sub("", text[:SAMPLE]))

    def known(code: str) -> int:
        own = language(code)
        return sum(own.plain("".join(own.tokens(word))) is not None for word in words)

    if 2 * known(stated) > len(words):
        return language(stated)
    return language(max(LANGUAGES, key=lambda code: (known(code), code == stated)))
