"""What a word, or a few words together, can stand for."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from cardlaw.model.events import Cell


class Role(StrEnum):
    """A language's `words.yaml` lists its words under these names."""

    UNKNOWN = auto()
    FILLER = auto()
    VERB = auto()
    LINK = auto()
    # Things.
    CARD = auto()
    HALF = auto()
    SOME_CARD = auto()  # "a queen"
    VALUE = auto()  # of an attribute: a suit, a colour
    NUMBER = auto()
    PLURAL = auto()  # "sevens"
    COUNT = auto()  # "three cards"
    CELL = auto()
    DIRECTION = auto()
    SCORE = auto()  # "five points"
    SAYING = auto()
    # Words that help to name things.
    ARTICLE = auto()
    PAIR = auto()
    BOTH = auto()
    ORDINAL = auto()
    CARD_NOUN = auto()
    CARDS_NOUN = auto()
    POINTS = auto()
    TOTAL = auto()
    TURN = auto()
    TITLE = auto()  # "Aunt"
    KIN = auto()  # "daughter"
    GAME_WORD = auto()  # it has a meaning only inside one of the game's sayings
    # People, and what stands for them or for a card.
    PLAYER = auto()
    EVERYONE = auto()
    OTHERS = auto()
    I = auto()  # noqa: E741
    ME = auto()
    YOU = auto()
    PERSON = auto()  # always a subject
    SHE = auto()  # a subject or an object
    HER = auto()  # an object or a possessive
    HIM = auto()
    IT = auto()
    # How a clause is meant.
    TALK = auto()
    JUDGE = auto()
    REPORT = auto()
    QUESTION = auto()
    SUPPOSE = auto()
    MODAL = auto()
    UNSURE = auto()
    SORRY = auto()  # before a thing it corrects, and after one it is only manners
    AFTER = auto()  # anywhere but at the start of a sentence, it tells things out of order
    NOT = auto()
    INTEND = auto()
    PASSIVE = auto()
    ALSO = auto()
    ALREADY = auto()
    SELF = auto()
    BACK = auto()
    GAME = auto()
    MIDGAME = auto()
    # What parts clauses.
    STOP = auto()
    THEN = auto()
    BUT = auto()
    BECAUSE = auto()
    WITHOUT = auto()
    RELATIVE = auto()
    THAT = auto()
    WHICH = auto()  # a relative after a name and a comma, and otherwise an article
    AND = auto()
    PLUS = auto()
    MINUS = auto()
    COMMA = auto()
    DASH = auto()


class Link(StrEnum):
    """The preposition before a mention."""

    NONE = ""
    FROM = auto()
    TO = auto()
    WITH = auto()
    ON = auto()
    OF = auto()
    FOR = auto()
    BY = auto()
    AGAINST = auto()
    BESIDE = auto()
    BEFORE = auto()
    BETWEEN = auto()
    OBJECT = auto()
    POSSESSIVE = auto()


THINGS = frozenset(
    (
        *(Role.CARD, Role.HALF, Role.SOME_CARD, Role.VALUE, Role.NUMBER, Role.PLURAL, Role.COUNT),
        *(Role.CELL, Role.DIRECTION, Role.SCORE, Role.SAYING, Role.PAIR),
    )
)
STRANGE = (Role.UNKNOWN, Role.GAME_WORD)
THROUGHOUT = "throughout"  # the meaning of filler that says a card was held from the start: "all along"
OBJECTS = "objects"  # the meaning of an article after which a name is no subject
HEDGE = "hedges"  # the meaning of filler that leaves open whether a move was made: "tried to"
DESPITE = "despite"  # the meaning of a "but" that sets what follows against a move: "although she had"
LATER = "later"  # the meaning of words that skip some moves
TELLING = "telling"  # the meaning of filler that a house rule may turn on: "again"
EXTRA = "extra"  # and of such filler that makes some points only a part of a score: "bonus"
CENTS = "cents"  # the meaning of a number that was written with a decimal point, and is in hundredths
# Verbs that only help another, and verbs that say little about which move was made.
HELPING = frozenset(("be", "have", "begin"))
VAGUE = frozenset(("play", "get", "take", "draw", "make", "give", "keep", "answer", "follow", *HELPING))
OUTCOMES = ("win", "trick", "deal", "score", "count", "make", "keep", "land", "get")  # the rules work these out


@dataclass(slots=True)
class Mention:
    role: Role
    start: int = 0  # in the line's text
    end: int = 0
    verbs: tuple[str, ...] = ()  # what a verb can mean, the usual meaning first
    number: int | None = None
    cards: tuple[int, ...] = ()  # the cards or halves that it can be; a number may be a card too
    values: Mapping[str, str | int] = field(default_factory=dict)  # by attribute
    cell: Cell | None = None  # or a direction's step; "B2" is a half and a cell
    seats: tuple[int, ...] = ()  # the players that it can be; for a card, its owner
    suits: tuple[str, ...] = ()  # the suit that must be in force for each of `cards`, as for "the right bower"
    meaning: str = ""  # a game word's stem, or what a saying stands for
    link: Link = Link.NONE
    parts: tuple[Mention, ...] = ()  # "two hearts" may be a number and a suit, as well as a card
    is_spelt: bool = False  # a number in letters
    is_inflected: bool = False
    is_several: bool = False  # a card's name in the plural, with no count
    is_particle: bool = False  # the word also ends a verb, as "auf" does
    is_counting: bool = False  # a number that can only count other things
    has_article: bool = False
    is_implied: bool = False  # a saying that means more than was said: the points of "a pair", a suit for "red"
    follows_filler: bool = False

    def means(self, *verbs: str) -> bool:
        return not set(verbs).isdisjoint(self.verbs)


class Label(NamedTuple):
    """Words of a line that name zones or variables."""

    start: int
    end: int
    names: tuple[str, ...]


def having(mentions: Iterable[Mention], *roles: Role) -> list[Mention]:
    return [mention for mention in mentions if mention.role in roles]
