"""How one move or claim is told."""

from __future__ import annotations

from dataclasses import dataclass, field

from cardlaw.model import events
from cardlaw.notation.told.mentions import Link
from cardlaw.ruleset.declaration import Move


@dataclass
class Sense:
    kind: events.Kind
    move: Move
    verbs: set[str] = field(default_factory=set)
    marks: set[str] = field(default_factory=set)  # the cues that set it apart, if every phrase of it has one
    closing: set[str] = field(default_factory=set)  # those that follow its blanks, as "alone" does
    card: int | None = None  # the card that it is named after
    card_count: int = 1  # how many of them it takes
    spent: tuple[int, ...] = ()  # the cards that a variant's move takes from the hand
    with_card: Sense | None = None  # the move that it is told as being made "with"
    links: dict[int, Link] = field(default_factory=dict)  # the preposition before each blank
    is_aimed: bool = False  # it takes a card from another player
    aimed_blanks: frozenset[int] = frozenset()  # which of its blanks hold such a card
    takes_table_cards: bool = False
    is_answer: bool = False
    goes_in_turn: bool = False  # it may be told without a name
    is_reply: bool = False  # it is made by the player whom the move before it named
    takes_it: bool = False  # "it" is the card that was told of last
    comes_in_parts: bool = False  # one list of cards may tell of several such moves
    is_added: bool = False  # by a variant, whose moves must not take over the sentences of its base
    own_verbs: set[str] = field(default_factory=set)  # as its phrases spell them
    state_verbs: set[str] = field(default_factory=set)  # the words for what it makes a player: "warned"
    from_table: frozenset[int] = frozenset()  # the blanks for cards that lie in the open

    @property
    def card_blanks(self) -> int:
        return sum((blank.type.item or blank.type).kind == "card" for blank in self.move.blanks)
