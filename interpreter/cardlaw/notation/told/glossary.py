"""All that the reader of accounts knows of one game: its words, its moves, and what its cues say of play."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import Any

from cardlaw.language.names import key
from cardlaw.model import events
from cardlaw.model.events import Said
from cardlaw.notation.text.grammar import Grammar
from cardlaw.notation.text.phrases import Reading
from cardlaw.notation.text.tokens import Tokens
from cardlaw.notation.told.language import Language, language, listed, ways_to_write
from cardlaw.notation.told.mentions import Mention, Role
from cardlaw.notation.told.phrasing import Phrasing
from cardlaw.notation.told.sense import Sense
from cardlaw.notation.told.vocabulary import Vocabulary, by_language
from cardlaw.ruleset import sources

UNDER = "under"  # in `assumes`, the card that a move is told as being made on


class Glossary(Vocabulary):
    def __init__(self, grammar: Grammar, own: Language) -> None:
        super().__init__(grammar, own)
        declared = self.declared
        self.is_a_variant = declared.has_own_files  # or a game of one's own
        self.rests_on_hand = {*map(key, self.listed_under("rests-on-hand"))}
        self.senses = [Sense(events.MOVE, move) for move in declared.moves.values() if move.listed]
        self.senses += [Sense(events.CLAIM, claim) for claim in declared.claims.values()]
        self.denying_claim = next((name for name in self.listed_under("denies") if name in declared.claims), None)
        implied = (name for move in self.cues("implies") for name, _ in self.settings("implies", move))
        read_apart = {self.denying_claim, *self.cues("taken"), *implied}
        self.senses = [each for each in self.senses if each.move.name not in read_apart]
        Phrasing(self, self.senses).describe_all()
        for verb, texts in self.cues("verbs").items():
            for text in self.spoken(texts):
                self.enter_cue(own.tokens(text), verb)
        self.values = [(name, value) for name, values in declared.deck.values.items() for value in values]
        self.named_by = {key(name): listed(texts) for name, texts in self.cues("named-by").items()}
        self.goes_by_numbers = any(
            isinstance(value, int) and name in allowed
            for name, value in self.values
            for allowed in self.named_by.values()
        )
        self.lists_by_rank = self.goes_by_numbers and any(
            blank.type.item and each.move.name in self.named_by for each in self.senses for blank in each.move.blanks
        )
        self.stakes = [*map(key, self.listed_under("stakes"))]
        self.has_only_totals = bool(self._cues.get("points-are-totals"))
        self.has_amounts = any(
            each.move.name in self.listed_under("amounts") for each in self.senses
        )  # of money, which may have cents
        self.changes_hand = {
            card for name in self.listed_under("changes-hand") for card in grammar.faces.meanings(name)
        }
        suits = {suit for each in self.words.values() for suit in each.suits}
        variables = (declared.variables.get(key(name)) for name in self.cues("position"))
        told_as = (each.store.type.name for each in variables if each and each.store.type.name in declared.deck.values)
        self.suit_name = next((name for name, value in self.values if value in suits), next(told_as, None))
        self.labels = self._enter_labels()
        self.short_for = own.short_for | {
            own.tokens(text): own.tokens(long)
            for long, texts in self.cues("same-as").items()
            for lang, wording in by_language(texts)
            for text in ways_to_write(wording)
            if lang == own.code
        }
        for cue, role in (("filler", Role.FILLER), ("unread", Role.GAME_WORD)):
            self.words |= {own.tokens(text): Mention(role) for text in self.spoken(self._cues.get(cue))}
        self.own_cards = {
            sense.card: sense for sense in self.senses if sense.card is not None and sense.card_count == 1
        }
        # Where a player may also say a count, a number alone could be either.
        self.takes_bare_points = not any(
            not claim.by_nobody and [blank.type.kind for blank in claim.blanks] == ["number"]
            for claim in declared.claims.values()
        )
        self.shows_working = _has_working(declared.document)
        self.has_suits = not self.has_grid and any(len(values) > 1 for values in self.by_values)
        self.player_moves = [each for each in self.senses if each.kind == events.MOVE and not each.move.by_nobody]
        self.verbs_with_a_player = {
            verb
            for each in self.player_moves
            if self.takes_up and (each.is_reply or any(blank.type.kind == "player" for blank in each.move.blanks))
            for verb in each.verbs - {"play"}
        }
        # Where there are none, the rules fill a hand up, and a draw is no news.
        self.drawing_moves = [
            each for each in self.player_moves if "draw" in each.verbs and each.card is None and not each.with_card
        ]

    def settings(self, cue: str, move: str) -> list[tuple[str, str]]:
        """A move's entries of the form `name=value`."""
        entries = (text.partition("=") for text in listed(self.cues(cue).get(move)))
        return [(key(name), value) for name, _, value in entries]

    def value_of(self, variable: str, text: str) -> Any:
        truths = {"true": True, "false": False}
        type = self.declared.variables[variable].store.type
        return truths[text] if text in truths else Reading(self.grammar, text).whole(type)

    def rescored(self, text: str, meaning: str) -> str:
        """The meaning of a saying such as "a pair", with the points that this variant gives for it."""
        defined = {key(name): each for name, each in (self.declared.document.get("define") or {}).items()}
        for worth, texts in self.cues("worth").items():
            factors = [str(defined.get(key(each.strip()), each)).strip() for each in worth.split("*")]
            if text in self.spoken(texts) and all(map(str.isdecimal, factors)) and self._is_inherited(meaning):
                return f"{meaning.rpartition(' ')[0]} {prod(map(int, factors))}"
        return meaning

    def _is_inherited(self, meaning: str) -> bool:
        """Whether a variant has a saying from a shipped game, which may score it otherwise."""
        files = self.declared.own_files
        own = ((sources.document(file)[0].get("cues") or {}).get("sayings") or {} for file in files)
        return self.is_a_variant and not any(meaning in sayings for sayings in own)

    def is_cued_as(self, move: str, verb: str) -> bool:
        return verb in self.spoken(self.cues("moves").get(move))

    def is_made_on_a_card(self, sense: Sense) -> bool:
        return any(value == f"{{{UNDER}}}" for _, value in self.settings("assumes", sense.move.name))

    def _enter_labels(self) -> dict[Tokens, tuple[str, ...]]:
        """The words for zones and variables. Outside a fact of the position, they say nothing new."""
        labels: dict[Tokens, tuple[str, ...]] = {}
        added = {
            name: {lang: list(texts) for lang, texts in self.declared.variables[name].say.items()}
            for name in self.own_variables
        }
        for name, texts in (added | self.cues("position")).items():
            is_there = key(name) in self.declared.zones or key(name) in self.declared.variables
            for words in map(self.language.tokens, self.spoken(texts) if is_there else ()):
                labels[words] = (*labels.get(words, ()), key(name))
                if len(words) > 1 or self.language.plain(words[0]) is None:
                    self.words.setdefault(words, Mention(Role.FILLER))
        return labels

    def claim_in(self, mention: Mention) -> Said | None:
        """The claim that a saying stands for, if it is one that a player makes."""
        said = Reading(self.grammar, mention.meaning).phrases() if mention.role == Role.SAYING else None
        return said[0] if said and said[0].kind == events.CLAIM else None

    def card_of(self, *mentions: Mention) -> int | None:
        """The card or half that has just these values."""
        for values in product(*map(self.values_of, mentions)):
            if (card := self.by_values.get(frozenset(values))) is not None and len({*values}) == len(values):
                return card
        return None

    def values_of(self, mention: Mention) -> Sequence[tuple[str, str | int]]:
        if mention.number is None:
            return list(mention.values.items())
        return [
            (name, mention.number) for name, values in self.declared.deck.values.items() if mention.number in values
        ]


def _has_working(part: object) -> bool:
    if isinstance(part, Mapping):
        return "working" in part or any(map(_has_working, part.values()))
    return isinstance(part, list) and any(map(_has_working, part))


@lru_cache(maxsize=32)
def glossary(grammar: Grammar) -> Glossary:
    return Glossary(grammar, language(grammar.lang))
