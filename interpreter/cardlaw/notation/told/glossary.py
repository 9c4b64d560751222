"""The words that one game adds to a language: its cards, its values, and the cues of its moves."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product
from math import prod
from typing import Any

from cardlaw.engine.zones import HAND
from cardlaw.language.names import key
from cardlaw.model import events
from cardlaw.model.events import Said
from cardlaw.notation.text.grammar import Grammar, Pattern, Slot
from cardlaw.notation.text.phrases import Reading
from cardlaw.notation.text.tokens import Tokens
from cardlaw.notation.told.language import Language, Words, language, listed, longest, ways_to_write
from cardlaw.notation.told.mentions import Mention, Role
from cardlaw.notation.told.sense import Sense
from cardlaw.ruleset import sources
from cardlaw.ruleset.cues import added_variables, cues_of, is_added, setters

MOST_WORDINGS = 50  # of one run of words in a phrase
UNDER = "under"  # in `assumes`, the card that a move is told as being made on


class Glossary:
    def __init__(self, grammar: Grammar, own: Language) -> None:
        self.grammar = grammar
        self.language = own
        self.declared = declared = grammar.declared
        self._cues = cues_of(declared)
        self.takes_up = bool(self.cues("position") or self.cues("assumes"))  # an account may begin at any move
        self.is_a_variant = declared.has_own_files  # or a game of one's own
        self.rests_on_hand = {*map(key, listed(self._cues.get("rests-on-hand")))}
        self.words: Words = {}
        self.shorts: dict[str, dict[str, str | int]] = {}  # letters that mean a value beside a number
        self.by_values = {
            frozenset(kind.attributes.items()): card
            for card, kind in enumerate(declared.deck.kinds)
            if kind.attributes and declared.deck.values.keys() >= kind.attributes.keys()
        }
        self.has_grid = declared.grid_zone >= 0
        self.senses = [Sense(events.MOVE, move) for move in declared.moves.values() if move.listed]
        self.senses += [Sense(events.CLAIM, claim) for claim in declared.claims.values()]
        self.denying_claim = next((name for name in listed(self._cues.get("denies")) if name in declared.claims), None)
        implied = (name for move in self.cues("implies") for name, _ in self.settings("implies", move))
        read_apart = {self.denying_claim, *self.cues("taken"), *implied}
        self.senses = [each for each in self.senses if each.move.name not in read_apart]
        self.own_variables = added_variables(declared)
        self.setters = {name: setters(declared, name) for name in declared.variables}
        self._enter_directions()
        self._enter_cards()
        self._enter_values()
        self._enter_nouns()
        for sense in self.senses:
            self._describe(sense)
        for verb, texts in self.cues("verbs").items():
            for text in self.spoken(texts):
                self._enter_cue(own.tokens(text), verb)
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
        self.stakes = [*map(key, listed(self._cues.get("stakes")))]
        self.has_only_totals = bool(self._cues.get("points-are-totals"))
        self.has_amounts = any(
            each.move.name in listed(self._cues.get("amounts")) for each in self.senses
        )  # of money, which may have cents
        self.changes_hand = {
            card for name in listed(self._cues.get("changes-hand")) for card in grammar.faces.meanings(name)
        }
        suits = {suit for each in self.words.values() for suit in each.suits}
        variables = (declared.variables.get(key(name)) for name in self.cues("position"))
        told_as = (each.store.type.name for each in variables if each and each.store.type.name in declared.deck.values)
        self.suit_name = next((name for name, value in self.values if value in suits), next(told_as, None))
        self.labels = self._enter_labels()
        self.short_for = own.short_for | {
            own.tokens(text): own.tokens(long)
            for long, texts in self.cues("same-as").items()
            for lang, wording in _by_language(texts)
            for text in ways_to_write(wording)
            if lang == own.code
        }
        for text in self.spoken(self._cues.get("filler")):
            self.words[own.tokens(text)] = Mention(Role.FILLER)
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

    def cues(self, name: str) -> dict[str, Any]:
        return {str(label): value for label, value in (self._cues.get(name) or {}).items()}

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

    def spoken(self, value: Any) -> list[str]:
        """The entries in this language, and the English ones that it has no other use for."""
        by_language = value if isinstance(value, Mapping) else {"en": value}
        own, english = (
            [text for wording in listed(by_language.get(code)) for text in ways_to_write(wording)]
            for code in (self.language.code, "en")
        )
        borrowed = [text for text in english if self.language.tokens(text) not in self.language.words]
        return list(dict.fromkeys((*own, *borrowed)))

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
        is_a_hand_card = mention.role == Role.CARD and mention.cards[0] not in self.grammar.on_table
        for plural in self.language.changed_plurals(text) if is_a_hand_card else ():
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

    def _describe(self, sense: Sense) -> None:
        move, declared = sense.move, self.declared
        sense.is_added = is_added(declared, move.name)
        sense.state_verbs = self._verbs_of_state(sense)
        marks = []
        for pattern in self.grammar.patterns:
            if (pattern.kind, pattern.name) == (sense.kind, move.name) and pattern.lang in ("en", self.language.code):
                marks.append(self._take_in(sense, pattern))
        texts = {key(label): value for label, value in self.cues("moves").items()}.get(move.name)
        for lang, text in ((lang, text) for lang, wording in _by_language(texts) for text in ways_to_write(wording)):
            known = (
                language(lang).words.get(language(lang).tokens(text)) if lang in ("en", self.language.code) else None
            )
            if known and known.verbs:
                sense.verbs.add(known.verbs[0])
                if self.takes_up and " " in text and lang == self.language.code:
                    words = self.language.tokens(text)
                    self.words.setdefault(words, known)
                    marks.append({self._enter_cue(words)})  # "laid down" says more than "played"
            elif text in self.spoken(texts):
                marks.append({self._enter_cue(self.language.tokens(text))})
        sense.verbs |= {mark for each in marks for mark in each} | sense.state_verbs
        sense.marks = {mark for each in marks for mark in each} if all(marks) else set()
        spec: Any = next(
            (each for name, each in declared.document.get("moves", {}).items() if key(name) == move.name), {}
        )
        sources = {key(word) for word in re.findall(r"[\w-]+", " ".join(map(str, spec.get("choose", {}).values())))}
        sense.spent = self._spent(str(spec.get("do", ""))) if sense.is_added else ()
        zones = {*self.grammar.on_table.values()}
        homes = {declared.deck.groups[declared.deck.kinds[card].group].zone for card in self.grammar.on_table}
        sense.is_aimed = "others" in sources and bool(sources & zones)
        if sense.is_added and sense.is_aimed and "take" in sense.verbs and (sense.card is not None or sense.marks):
            sense.verbs |= {"steal", "get"}
        sense.takes_table_cards = bool(sources & (zones | homes))
        sense.is_answer = sense.kind == events.MOVE and move.name in declared.answers and not move.blanks
        sense.goes_in_turn, sense.is_reply, sense.takes_it, sense.comes_in_parts = (
            move.name in map(key, listed(self._cues.get(name))) for name in ("in-turn", "replies", "it", "in-parts")
        )
        choices = {key(name): str(text) for name, text in spec.get("choose", {}).items()}
        sense.aimed_blanks = frozenset(
            index for index, blank in enumerate(move.blanks) if "others" in choices.get(blank.name, "")
        )
        sense.from_table = frozenset(
            index
            for index, blank in enumerate(move.blanks)
            if (blank.type.item or blank.type).kind == "card"
            and blank.pick != "random"
            and HAND not in re.findall(r"\w+", choices.get(blank.name, HAND))
        )
        first = key(str(self.cues("with").get(move.name, "")))
        sense.with_card = next((each for each in self.senses if each.move.name == first), None)

    def _verbs_of_state(self, sense: Sense) -> set[str]:
        """If a move makes the player whom it names "warned", then "Ann warned Ben" tells of that move."""
        players = {blank.name for blank in sense.move.blanks if blank.type.kind == "player"}
        names = (name for name in self.own_variables if self.setters[name].get(sense.move.name) in players)
        says = ({lang: list(texts) for lang, texts in self.declared.variables[name].say.items()} for name in names)
        words = (self.language.tokens(text) for say in says for text in self.spoken(say))
        return {self._enter_cue(each) for each in words if len(each) == 1 and self.language.plain(each[0]) is None}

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
                        sense.verbs.add(mention.verbs[0])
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
                    marks.add(mark := self._enter_cue(self.language.tokens(" ".join(rest))))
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

    def _enter_cue(self, words: Tokens, verb: str = "") -> str:
        """Make some words a verb, of the given meaning or of one of their own."""
        verb = verb or " ".join(words)
        stems = [(stem,) for stem, _ in self.language.stems(words[0])] if len(words) == 1 else []
        for form in (words, *(stem for stem in stems if stem not in self.language.words and stem[0] + "s" == words[0])):
            known = self.words.get(form, Mention(Role.VERB))
            self.words[form] = replace(known, role=Role.VERB, verbs=tuple(dict.fromkeys((*known.verbs, verb))))
        return verb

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


def _by_language(value: Any) -> Iterator[tuple[str, str]]:
    for lang, texts in (value if isinstance(value, Mapping) else {"en": value}).items():
        yield from ((str(lang), text) for text in listed(texts))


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


@lru_cache(maxsize=32)
def glossary(grammar: Grammar) -> Glossary:
    return Glossary(grammar, language(grammar.lang))
