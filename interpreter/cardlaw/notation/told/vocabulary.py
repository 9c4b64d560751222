"""The words that one game adds to a language: its cards, its values and its directions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from cardlaw.language.names import key
from cardlaw.notation.text.grammar import Grammar
from cardlaw.notation.text.tokens import Tokens
from cardlaw.notation.told.language import Language, Words, listed, ways_to_write
from cardlaw.notation.told.mentions import Mention, Role
from cardlaw.ruleset.cues import added_variables, cues_of, setters


class Vocabulary:
    def __init__(self, grammar: Grammar, own: Language) -> None:
        self.grammar = grammar
        self.language = own
        self.declared = declared = grammar.declared
        self._cues = cues_of(declared)
        self.takes_up = bool(self.cues("position") or self.cues("assumes"))  # an account may begin at any move
        self.words: Words = {}
        self.shorts: dict[str, dict[str, str | int]] = {}  # letters that mean a value beside a number
        self.by_values = {
            frozenset(kind.attributes.items()): card
            for card, kind in enumerate(declared.deck.kinds)
            if kind.attributes and declared.deck.values.keys() >= kind.attributes.keys()
        }
        self.has_grid = declared.grid_zone >= 0
        self.own_variables = added_variables(declared)
        self.setters = {name: setters(declared, name) for name in declared.variables}
        self._enter_directions()
        self._enter_cards()
        self._enter_values()
        self._enter_nouns()

    def cues(self, name: str) -> dict[str, Any]:
        return {str(label): value for label, value in (self._cues.get(name) or {}).items()}

    def listed_under(self, name: str) -> list[str]:
        return listed(self._cues.get(name))

    def spoken(self, value: Any) -> list[str]:
        """The entries in this language, and the English ones that it has no other use for."""
        by_language = value if isinstance(value, Mapping) else {"en": value}
        own, english = (
            [text for wording in listed(by_language.get(code)) for text in ways_to_write(wording)]
            for code in (self.language.code, "en")
        )
        borrowed = [text for text in english if self.language.tokens(text) not in self.language.words]
        return list(dict.fromkeys((*own, *borrowed)))

    def is_a_hand_card(self, mention: Mention) -> bool:
        return mention.role == Role.CARD and mention.cards[0] not in self.grammar.on_table

    def _enter_directions(self) -> None:
        for words, mention in self.language.directions.items():
            if self.has_grid or (mention.cell and mention.cell[0]):
                self.words[words] = mention
            elif words not in self.language.words:
                self.words[words] = Mention(Role.FILLER)

    def _enter(self, text: str, mention: Mention) -> None:
        words = self.language.tokens(text)
        if len(words) > 1 and self.language.words.get(words[:1], mention).role in (
            Role.ARTICLE,
            Role.FILLER,
            Role.WHICH,
        ):
            words = words[1:]
        if words and not words[0].isdigit():
            self.words[words] = mention
        for plural in self.language.changed_plurals(text) if self.is_a_hand_card(mention) else ():
            self.words.setdefault(self.language.tokens(plural), replace(mention, is_inflected=True, is_several=True))

    def _enter_cards(self) -> None:
        combined = {*self.by_values.values()}
        for card, kind in enumerate(self.declared.deck.kinds):
            spellings = {lang: list(texts) for lang, texts in kind.words.items()}
            for text in self.spoken(spellings) if card not in combined else ():
                for way in (text, text.replace("-", " ")):
                    self._enter(way, Mention(Role.CARD, cards=(card,)))

    def _enter_values(self) -> None:
        code = self.language.code
        declared = self.declared
        types = [
            blank.type.item or blank.type
            for move in (*declared.moves.values(), *declared.claims.values())
            for blank in move.blanks
        ]
        types += [each.store.type for each in declared.variables.values() if each.store.type.name]
        spoken_of = {
            *(each.name for each in types),
            *(name for kind in declared.deck.kinds for name in kind.attributes),
        }
        for name, values in declared.deck.values.items():
            for value, named in values.items() if name in spoken_of or not self.takes_up else ():
                for text in self.spoken({lang: list(texts) for lang, texts in named.say.items()}):
                    self._enter_value(text, name, value)
                for text in (*named.short.get(code, ()), *named.short.get("en", ())):
                    if text.isalpha():
                        self.shorts.setdefault("".join(self.language.tokens(text)), {}).setdefault(name, value)
                    else:
                        self._enter_value(text, name, value)

    def _enter_value(self, text: str, name: str, value: str | int) -> None:
        words = self.language.tokens(text)
        if not words or words[0].isdigit() or self.language.words.get(words, Mention(Role.VALUE)).number is not None:
            return
        singulars = [(*words[:-1], words[-1].removesuffix(ending[0])) for ending in self.language.plurals]
        for form in {words, *(singulars if self.language.code == "en" else ())}:
            known = self.words.get(form, Mention(Role.VALUE))
            is_plural = form == words and any(each != words for each in singulars)
            self.words[form] = Mention(Role.VALUE, values={**known.values, name: value}, is_inflected=is_plural)

    def _enter_nouns(self) -> None:
        deck = self.declared.deck
        for label, texts in self.cues("nouns").items():
            if " if " in label:
                card, _, suit = label.partition(" if ")
                self._enter_card_by_suit(card, suit, texts)
                continue
            group, known = deck.groups.get(key(label)), self.grammar.faces.meanings(label)
            for text in self.spoken(texts):
                if group:
                    self._enter(text, Mention(Role.SOME_CARD, cards=group.cards))
                elif known:
                    self._enter(text, Mention(Role.CARD, cards=tuple(known)))
                for name, values in deck.values.items() if not (group or known) else ():
                    for value in (value for value in values if str(value) == key(label)):
                        self._enter_value(text, name, value)

    def _enter_card_by_suit(self, card: str, suit: str, texts: Any) -> None:
        """A name that means one card or another, by the suit that is in force."""
        for words in map(self.language.tokens, self.spoken(texts)):
            for meant in self.grammar.faces.meanings(card):
                known = self.words.get(words, Mention(Role.CARD))
                self.words[words] = replace(known, cards=(*known.cards, meant), suits=(*known.suits, suit))

    def enter_cue(self, words: Tokens, verb: str = "") -> str:
        """Make some words a verb, of the given meaning or of one of their own."""
        verb = verb or " ".join(words)
        stems = [(stem,) for stem, _ in self.language.stems(words[0])] if len(words) == 1 else []
        for form in (words, *(stem for stem in stems if stem not in self.language.words and stem[0] + "s" == words[0])):
            known = self.words.get(form, Mention(Role.VERB))
            self.words[form] = replace(known, role=Role.VERB, verbs=tuple(dict.fromkeys((*known.verbs, verb))))
        return verb


def by_language(value: Any) -> Iterator[tuple[str, str]]:
    for lang, texts in (value if isinstance(value, Mapping) else {"en": value}).items():
        yield from ((str(lang), text) for text in listed(texts))
