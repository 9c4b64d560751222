"""Learns how each move is told, from its plain phrases and its cues."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from cardlaw.engine.zones import HAND
from cardlaw.language.names import key
from cardlaw.model import events
from cardlaw.notation.text.grammar import Pattern, Slot
from cardlaw.notation.text.tokens import Tokens
from cardlaw.notation.told.language import Language, language, longest, ways_to_write
from cardlaw.notation.told.mentions import Mention, Role
from cardlaw.notation.told.sense import Sense
from cardlaw.notation.told.vocabulary import Vocabulary, by_language
from cardlaw.ruleset.cues import is_added

MOST_WORDINGS = 50  # of one run of words in a phrase


class Phrasing:
    """It fills in the senses, and adds their words to the vocabulary."""

    def __init__(self, vocabulary: Vocabulary, senses: Sequence[Sense]) -> None:
        self.vocabulary, self.senses, self.words = vocabulary, senses, vocabulary.words
        self.grammar, self.language, self.declared = vocabulary.grammar, vocabulary.language, vocabulary.declared

    def describe_all(self) -> None:
        for sense in self.senses:
            self._describe(sense)

    def _describe(self, sense: Sense) -> None:
        move, declared = sense.move, self.declared
        sense.is_added = is_added(declared, move.name)
        sense.state_verbs = self._verbs_of_state(sense)
        marks = []
        for pattern in self.grammar.patterns:
            if (pattern.kind, pattern.name) == (sense.kind, move.name) and pattern.lang in ("en", self.language.code):
                marks.append(self._take_in(sense, pattern))
        texts = {key(label): value for label, value in self.vocabulary.cues("moves").items()}.get(move.name)
        for lang, text in ((lang, text) for lang, wording in by_language(texts) for text in ways_to_write(wording)):
            known = (
                language(lang).words.get(language(lang).tokens(text)) if lang in ("en", self.language.code) else None
            )
            if known and known.verbs:
                sense.verbs.add(known.verbs[0])
                if self.vocabulary.takes_up and " " in text and lang == self.language.code:
                    words = self.language.tokens(text)
                    self.words.setdefault(words, known)
                    marks.append({self.vocabulary.enter_cue(words)})  # "laid down" says more than "played"
            elif text in self.vocabulary.spoken(texts):
                marks.append({self.vocabulary.enter_cue(self.language.tokens(text))})
        sense.verbs |= {mark for each in marks for mark in each} | sense.state_verbs
        sense.marks = {mark for each in marks for mark in each} if all(marks) else set()
        spec: Any = next(
            (each for name, each in declared.document.get("moves", {}).items() if key(name) == move.name), {}
        )
        choices = {key(name): _names_in(str(text)) for name, text in spec.get("choose", {}).items()}
        sources = {name for names in choices.values() for name in names}
        sense.spent = self._spent(str(spec.get("do", ""))) if sense.is_added else ()
        zones = {*self.grammar.on_table.values()}
        homes = {declared.deck.groups[declared.deck.kinds[card].group].zone for card in self.grammar.on_table}
        sense.is_aimed = "others" in sources and bool(sources & zones)
        if sense.is_added and sense.is_aimed and "take" in sense.verbs and (sense.card is not None or sense.marks):
            sense.verbs |= {"steal", "get"}
        sense.takes_table_cards = bool(sources & (zones | homes))
        sense.is_answer = sense.kind == events.MOVE and move.name in declared.answers and not move.blanks
        sense.goes_in_turn, sense.is_reply, sense.takes_it, sense.comes_in_parts = (
            move.name in map(key, self.vocabulary.listed_under(name))
            for name in ("in-turn", "replies", "it", "in-parts")
        )
        sense.aimed_blanks = frozenset(
            index for index, blank in enumerate(move.blanks) if "others" in choices.get(blank.name, ())
        )
        sense.from_table = frozenset(
            index
            for index, blank in enumerate(move.blanks)
            if (blank.type.item or blank.type).kind == "card"
            and blank.pick != "random"
            and HAND not in choices.get(blank.name, {HAND})
        )
        first = key(str(self.vocabulary.cues("with").get(move.name, "")))
        sense.with_card = next((each for each in self.senses if each.move.name == first), None)

    def _verbs_of_state(self, sense: Sense) -> set[str]:
        """If a move makes the player whom it names "warned", then "Ann warned Ben" tells of that move."""
        players = {blank.name for blank in sense.move.blanks if blank.type.kind == "player"}
        names = (
            name
            for name in self.vocabulary.own_variables
            if self.vocabulary.setters[name].get(sense.move.name) in players
        )
        says = ({lang: list(texts) for lang, texts in self.declared.variables[name].say.items()} for name in names)
        words = (self.language.tokens(text) for say in says for text in self.vocabulary.spoken(say))
        return {
            self.vocabulary.enter_cue(each) for each in words if len(each) == 1 and self.language.plain(each[0]) is None
        }

    def _spent(self, effect: str) -> tuple[int, ...]:
        moved = " ".join(re.findall(rf"move (\[[^\]]*\]|[\w-]+) from {HAND}\b", effect))
        return tuple(card for name in re.findall(r"[\w-]+", moved) for card in self.grammar.faces.meanings(name)[:1])

    def _take_in(self, sense: Sense, pattern: Pattern) -> set[str]:
        """Learn from a plain phrase. Returns its words that are no verb, card or preposition, as cues."""
        spoken, marks = language(pattern.lang), set[str]()
        for ways, blank in _runs(pattern):
            cards: list[int] = []
            for way in ways:
                words, rest = spoken.tokens(" ".join(way)), list[str]()
                while words:
                    length, mention = longest(words, self.words, spoken.words) or (1, spoken.plain(words[0]))
                    role = mention.role if mention else Role.UNKNOWN
                    if sense.is_added and (several := self._several_cards(words, spoken)):
                        (sense.card, sense.card_count), length = several, 2
                        sense.verbs |= {"play", "discard"}
                    elif mention and role == Role.CARD:
                        cards.append(mention.cards[0])
                    elif mention and mention.verbs and not rest and words[:length] not in self.words:
                        sense.verbs.add(self._as_a_deed(mention) if sense.is_added else mention.verbs[0])
                        sense.own_verbs.add(words[0])
                    elif mention and role == Role.LINK and len(words) == length:
                        sense.links.setdefault(blank, mention.link)
                    elif rest or (role != Role.REPORT and words[0] != "-"):
                        rest += words[:length]
                    words = words[length:]
                is_usable = pattern.lang == self.language.code or tuple(rest) not in self.language.words
                if (
                    any(word.isalnum() for word in rest)
                    and is_usable
                    and self.language.words.get(tuple(rest), Mention(Role.VERB)).role != Role.NOT
                ):
                    marks.add(mark := self.vocabulary.enter_cue(self.language.tokens(" ".join(rest))))
                    if sense.is_added and pattern.lang == self.language.code:
                        self._enter_new_verb(rest, mark)
                    if blank < 0 and pattern.blanks and pattern.lang == self.language.code:
                        sense.closing.add(mark)
            if cards and (len(cards) >= len(ways) or not sense.is_added):  # and not only in one wording of several
                sense.card = cards[-1]
        optional = (
            way for part in pattern.parts[:1] if not isinstance(part, Slot) and () in part for way in part if way
        )
        sense.verbs |= {known.verbs[0] for way in optional if (known := spoken.plain(way[0])) and known.means("play")}
        return marks

    def _as_a_deed(self, verb: Mention) -> str:
        """ "Stands" means no more than "is", until a move is called so."""
        if verb.verbs[0] != "be" or len(verb.verbs) == 1:
            return verb.verbs[0]
        for words, each in self.language.words.items():
            if each.verbs == verb.verbs:
                self.words.setdefault(words, Mention(Role.VERB, verbs=verb.verbs[1:]))
        return verb.verbs[1]

    def _several_cards(self, words: Tokens, spoken: Language) -> tuple[int, int] | None:
        """The card and the count, if the words begin like "two kings"."""
        count = spoken.plain(words[0])
        if len(words) < 2 or not (count and count.role == Role.NUMBER and count.number):
            return None
        forms = (self.words.get((form,)) for form in (words[1], *(stem for stem, _ in spoken.stems(words[1]))))
        return next(((each.cards[0], count.number) for each in forms if each and each.role == Role.CARD), None)

    def _enter_new_verb(self, words: Sequence[str], mark: str) -> None:
        """ "Raps [the] table" may be told as "rapped", with or without the rest."""
        own = self.language

        def is_free(known: Mention | None) -> bool:
            return known is None or known.role == Role.UNSURE  # "skipped" is vague only where no move is called so

        known = own.plain(words[0])
        is_a_noun = known is not None and known.role == Role.PAIR  # "doubles"
        for form in own.forms(words[0]) if is_free(known) or is_a_noun else ():
            if is_free(own.words.get((form,))):
                self.words.setdefault((form,), Mention(Role.VERB, verbs=(mark,)))
        for word in words[1:] if known is None else ():
            if own.plain(word) is None:
                self.words.setdefault((word,), Mention(Role.FILLER))


def _names_in(logic: str) -> set[str]:
    return {key(word) for word in re.findall(r"[\w-]+", logic)}


def _runs(pattern: Pattern) -> Iterator[tuple[list[Tokens], int]]:
    """The ways to write each run of words that a phrase cannot do without, and the blank after it."""
    run: list[Sequence[Tokens]] = []
    for part in (*pattern.parts, None):
        if part is None or isinstance(part, Slot):
            ways = (sum(way, ()) for way, _ in zip(product(*run), range(MOST_WORDINGS), strict=False))
            yield list(ways), part.blank if part else -1
            run = []
        elif () not in part:
            run.append(part)
