"""A game's set phrases, such as "fifteen two", as runs of mentions with blanks for numbers."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from cardlaw.model import events
from cardlaw.notation.told.glossary import Glossary
from cardlaw.notation.told.mentions import OBJECTS, Link, Mention, Role
from cardlaw.notation.told.scanning import Scanner, split
from cardlaw.ruleset.declaration import card_name

APART = "also scores"  # points that come on top of those for the move
_BLANK = re.compile(r"\{([\w.-]+)\}")
_SECOND = "other-"  # before an attribute that a saying has twice
_OF_NO_MATTER = ("any", "value")
_NUMBERS = ("number", "next", "any", "other")


class Saying(NamedTuple):
    parts: tuple[Mention | str, ...]  # a text is a blank
    meaning: str


@lru_cache(maxsize=32)
def sayings(glossary: Glossary) -> list[Saying]:
    """The game's sayings, the longest first. One with no blank is simply a set phrase."""
    found, scanner = dict[object, Saying](), Scanner(glossary, {})
    entries = [
        (text, meaning) for meaning, texts in glossary.cues("sayings").items() for text in glossary.spoken(texts)
    ]
    glossary.words |= {
        glossary.language.tokens(text): _set_phrase(glossary.rescored(text, meaning))
        for text, meaning in entries
        if not _BLANK.search(text)
    }
    for text, meaning in entries:
        if _BLANK.search(text):
            parts: list[Mention | str] = []
            for index, piece in enumerate(_BLANK.split(text)):
                for each in scanner.scan(piece) if index % 2 == 0 else ():
                    if each.role == Role.UNKNOWN:
                        word = split(piece[each.start : each.end], glossary.language)[0].word
                        glossary.words[word,] = Mention(Role.GAME_WORD, meaning=word)
                parts += [piece] if index % 2 else without_filler(scanner.scan(piece))
            if parts := [part for part in parts if isinstance(part, str) or part.role != Role.ARTICLE]:
                saying = Saying(tuple(parts), meaning)
                found.setdefault((tuple(map(_likeness, parts)), meaning), saying)
    return sorted(found.values(), key=lambda saying: -len(saying.parts))


def _set_phrase(meaning: str) -> Mention:
    mention = meant(meaning)
    return replace(mention, is_implied=bool(mention.number))


def _likeness(part: Mention | str) -> object:
    """What is the same for two forms of one word."""
    if isinstance(part, str):
        return part
    return part.verbs or (part.role, part.number, part.cards, str(part.values), part.link, part.meaning)


def filled(saying: Saying, used: Sequence[Mention], glossary: Glossary) -> str:
    """Its meaning, with what was said in the place of each blank."""
    meaning, deck = saying.meaning, glossary.declared.deck
    for part, each in zip(saying.parts, used, strict=True):
        if not isinstance(part, str) or part in _OF_NO_MATTER:
            continue
        if part == "card":
            name, text = part, card_name(deck, each.cards[0], "en")
            for attribute, value in deck.kinds[each.cards[0]].attributes.items():
                if attribute in deck.values:
                    meaning = meaning.replace(f"{{card.{attribute}}}", deck.values[attribute][value].written("en"))
        elif part == "player":
            name, text = part, seat_word(each.seats[0])
        elif (attribute := part.removeprefix(_SECOND)) in deck.values:
            value = each.values.get(attribute, each.number or 0)
            name, text = part, deck.values[attribute][value].written("en")
        else:
            name, text = part if part == "other" else "number", str((each.number or 0) - (part == "next"))
        meaning = meaning.replace(f"{{{name}}}", text)
    return meaning


def picks_a_card(saying: Saying) -> bool:
    """Whether its meaning completes a card that was told by half, as `{rank}H` does for "a red 5"."""
    return bool(re.search(r"\}[A-Z]", saying.meaning))


def seat_word(seat: int) -> str:
    """What stands for a player in a saying's meaning, since a name may be any word."""
    return f"seat {seat}"


def meant(meaning: str) -> Mention:
    kind, _, points = meaning.rpartition(" ")
    if kind in (events.SCORES, APART) and points.isdigit():
        return Mention(Role.SCORE, number=int(points), meaning=kind, is_counting=True)
    return Mention(Role.SAYING, meaning=meaning)


def without_filler(mentions: Sequence[Mention]) -> list[Mention]:
    kept, skipped = [], False
    for index, mention in enumerate(mentions):
        is_hyphen = (
            mention.role == Role.DASH
            and 0 < index < len(mentions) - 1
            and mentions[index - 1].end == mention.start
            and mention.end == mentions[index + 1].start
        )
        if mention.role in (Role.FILLER, Role.TITLE, Role.KIN):
            skipped = True
        elif not is_hyphen:
            is_object = mention.role == Role.PLAYER and index > 0 and mentions[index - 1].meaning == OBJECTS
            link = mention.link or (Link.OBJECT if is_object else Link.NONE)
            kept.append(replace(mention, follows_filler=skipped, link=link))
            skipped = False
    return kept


def fits_part(glossary: Glossary, part: Mention | str, mention: Mention) -> bool:
    if part == "player":
        return mention.role == Role.PLAYER and len(mention.seats) == 1
    if part == "card":
        return mention.role == Role.CARD and len(mention.cards) == 1
    if isinstance(part, str) and part not in ("value", *_NUMBERS) and ".." not in part:
        is_a_value = mention.role in (Role.VALUE, Role.PLURAL, Role.NUMBER) and not mention.has_article
        return is_a_value and any(name == part.removeprefix(_SECOND) for name, _ in glossary.values_of(mention))
    if part == "value":
        return mention.role == Role.VALUE
    if isinstance(part, str):
        least, _, most = part.partition("..")
        is_number = mention.role == Role.NUMBER or (mention.role == Role.ORDINAL and part in ("next", "any"))
        return is_number and (not most or int(least) <= (mention.number or 0) <= int(most))
    if part.role == Role.SCORE:
        return (mention.role, mention.number, mention.meaning) == (part.role, part.number, part.meaning)
    if part.verbs:
        # "Stich" can mean to play, but "spielt" does not mean a trick.
        return mention.means(*(part.verbs[1:] if part.verbs[0] == "play" and part.verbs[1:] else part.verbs[:1]))
    same = ("role", "number", "cards", "values", "cell", "link")
    return all(getattr(part, name) == getattr(mention, name) for name in same) and (
        part.role not in (Role.GAME_WORD, Role.SAYING) or part.meaning == mention.meaning
    )
