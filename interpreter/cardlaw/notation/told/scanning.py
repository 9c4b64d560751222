"""Turns a line's words into mentions, one word or set phrase at a time."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from cardlaw.notation.text.phrases import MOST_DIGITS, column_number
from cardlaw.notation.text.tokens import TOKEN
from cardlaw.notation.told.glossary import Glossary
from cardlaw.notation.told.language import LONGEST_ENTRY, Language, Words, longest
from cardlaw.notation.told.mentions import CENTS, HEDGE, Label, Link, Mention, Role

LONGEST_WORD = 40
_SIGNS = {
    **dict.fromkeys(".!?", Role.STOP),
    **dict.fromkeys(",:)]", Role.COMMA),
    **dict.fromkeys("-/|>→➡←", Role.DASH),
    **dict.fromkeys("([", Role.BECAUSE),
    "§": Role.GAME,  # it stands in the place of the game's title
    **dict.fromkeys("\"'_~«»", Role.FILLER),
}
_BENDING = (
    *(Role.VERB, Role.FILLER, Role.TALK, Role.JUDGE, Role.REPORT, Role.SUPPOSE, Role.MODAL, Role.NOT, Role.INTEND),
    *(Role.ORDINAL, Role.CARD, Role.SOME_CARD, Role.VALUE, Role.GAME_WORD, Role.KIN),
)
_NOUNS = (Role.CARD, Role.SOME_CARD, Role.VALUE, Role.NUMBER, Role.PLURAL, Role.CARD_NOUN, Role.CARDS_NOUN, Role.PAIR)
_BEFORE_A_NAME = (Role.STOP, Role.COMMA, Role.DASH, Role.THEN)
_SLIGHT = (Role.FILLER, Role.HER, Role.ARTICLE, Role.WHICH)
_DRAWN_OUT = re.compile(r"(\D)\1{2,}")
DECIMAL = re.compile(r"(?<![0-9.])([0-9]{1,9})\.([0-9]{1,2})(?![0-9]|\.[0-9])")
_SMILEY = re.compile(r"(?<!\w)[:;]-?[()DP]+(?!\w)")

Found = tuple[int, list[Mention]]  # how many tokens were used, and what they are


class Token(NamedTuple):
    word: str  # folded
    typed: str
    start: int
    end: int


def split(text: str, own: Language) -> list[Token]:
    return [
        Token("".join(own.tokens(match[0])), match[0], *match.span())
        for match in TOKEN.finditer(_SMILEY.sub(lambda smiley: " " * len(smiley[0]), text).replace("\t", ","))
        if own.tokens(match[0])
    ]


def _is_minus(found: Sequence[Token], at: int) -> bool:
    """A dash that stands apart from what is before it, and against a number that stands alone."""
    sign, after = found[at], found[at + 1 : at + 3]
    if sign.word != "-" or not after or after[0].start != sign.end or not after[0].word.isdigit():
        return False
    is_in_a_word = len(after) > 1 and after[1].start == after[0].end and after[1].word.isalpha()
    return not is_in_a_word and at > 0 and found[at - 1].end < sign.start


def _touching(found: Sequence[Token]) -> list[Token]:
    """The first, and those that follow it with no space between."""
    return [found[0], *(pair[1] for pair in takewhile(lambda pair: pair[0].end == pair[1].start, pairwise(found)))]


def player_words(names: Mapping[str, int], own: Language) -> Words:
    """Each name, and each word of a longer one."""
    seats: dict[tuple[str, ...], list[int]] = {}
    for name, seat in names.items():
        for part in name.split() if " " in name else ():
            if len(part) > 2 and own.words.get(own.tokens(part), Mention(Role.TITLE)).role == Role.TITLE:
                seats.setdefault(own.tokens(part), []).append(seat)
    seats |= {own.tokens(name): [seat] for name, seat in names.items()}
    return {words: Mention(Role.PLAYER, seats=tuple(dict.fromkeys(found))) for words, found in seats.items()}


class Scanner:
    def __init__(self, glossary: Glossary, names: Mapping[str, int]) -> None:
        self.glossary = glossary
        self.language = glossary.language
        self.players = player_words(names, self.language)
        self.has_small_cards = False  # in the line in hand

    def labels(self, text: str) -> Iterator[Label]:
        found, at = split(text, self.language) if self.glossary.labels else [], 0
        while at < len(found):
            words = [token.word for token in found[at : at + LONGEST_ENTRY]]
            prefixes = [each for each in map("".join, self.language.prefixes) if words[0].startswith(each)]
            ways = (
                (words[0][len(each) :], *words[1:length]) for length in range(len(words), 0, -1) for each in prefixes
            )
            way = next((each for each in ways if each in self.glossary.labels), ())
            way, length = self._loose_label(words, len(way)) or (way, len(way))
            if way:
                yield Label(found[at].start, found[at + length - 1].end, self.glossary.labels[way])
            at += length or 1

    def _loose_label(self, words: Sequence[str], least: int) -> tuple[tuple[str, ...], int] | None:
        """The words for a variable of one's own with "her" or "the" among them, and how many that makes."""
        for way, names in self.glossary.labels.items() if self.glossary.own_variables else ():
            if names[0] in self.glossary.own_variables and way[0] == words[0]:
                wanted = self._weighty(way)
                for length in range(least + 1, len(words) + 1):
                    if len(wanted) > 1 and self._weighty(words[:length]) == wanted:
                        return way, length
        return None

    def _weighty(self, words: Sequence[str]) -> list[str]:
        roles = (self.language.words.get((word,), Mention(Role.UNKNOWN)).role for word in words)
        return [word for word, role in zip(words, roles, strict=True) if role not in _SLIGHT]

    def speaks_of_turns(self, text: str) -> bool:
        words = (token.word for token in (split(text, self.language) if self.glossary.takes_up else ()))
        known = (self.language.plain(word) for word in words if (word,) not in self.glossary.words)
        return any(each and each.role == Role.TURN for each in known)

    def _has_small_cards(self, found: Sequence[Token]) -> bool:
        """Beside "7h", "7s" is a card. Alone, in a game that goes by ranks, it is sevens."""
        return any(
            one.word.isdigit() and one.end == other.start and other.typed in self.glossary.shorts
            for one, other in pairwise(found)
            if (other.typed,) not in self.language.plurals
        )

    def scan(self, text: str) -> list[Mention]:
        found, mentions, at = split(text, self.language), list[Mention](), 0
        is_cased = any(token.typed.istitle() and (token.word,) in self.players for token in found)
        self.has_small_cards = self._has_small_cards(found)
        has_odd_star = text.count("*") % 2 == 1
        while at < len(found):
            ahead = found[at : at + LONGEST_ENTRY]
            if ahead[0].word == "*":
                # A lone star corrects an earlier message; a pair only makes words bold.
                used, new = 1, [Mention(Role.UNSURE if has_odd_star and at + 1 < len(found) else Role.FILLER)]
            elif self._is_first_of(found, at, text):
                used, new = 1, [Mention(Role.ORDINAL, number=1)]
            elif _is_minus(found, at):
                used, new = 1, [Mention(Role.MINUS)]
            elif found_here := self._decimal(ahead) or self._written_together(found[at : at + LONGEST_WORD], mentions):
                (used, new), ahead = found_here, found[at : at + found_here[0]]
            elif mentions and self._is_a_rank(ahead, mentions[-1]):
                used, new = 1, [Mention(Role.VALUE, values=self.glossary.shorts[ahead[0].word])]
            elif (not mentions or mentions[-1].role in _BEFORE_A_NAME) and (player := self._initial(ahead, mentions)):
                used, new = 1, [player]
            elif mentions and (card := self._card_like_a_word(ahead, mentions[-1])):
                used, new = 1, [card]
            elif mentions and (verb := self._verb_like_a_card(ahead, mentions[-1])):
                used, new = verb
            else:
                used, new = self._next(ahead, is_cased)
            if at and new[1:] and self._completes_after(found[at - 1], ahead[0]):
                mentions[-1], new = replace(mentions[-1], role=Role.AFTER, link=Link.NONE), new[1:]
            mentions += [replace(each, start=ahead[0].start, end=ahead[used - 1].end) for each in new]
            at += used
        return mentions

    def _completes_after(self, before: Token, token: Token) -> bool:
        """Hebrew's "after" ends in a letter that is attached to the next word."""
        entry = self.language.words.get((before.word, token.word[0]))
        return entry is not None and entry.role == Role.AFTER

    def _is_first_of(self, found: Sequence[Token], at: int, text: str) -> bool:
        """ "First" is filler, except beside the words for a number of one's own: "the first round"."""
        own, variables = self.glossary.own_variables, self.glossary.declared.variables
        if not (own and self.language.has_any(found[at].typed, self.language.first)):
            return False
        beside = found[max(at - 1, 0) : at + 2]
        return any(
            label.names[0] in own and variables[label.names[0]].store.type.kind == "number"
            for label in self.labels(text)
            if any(label.start <= each.start < label.end for each in beside)
            if not label.start <= found[at].start < label.end
        )

    def _decimal(self, ahead: Sequence[Token]) -> Found | None:
        used = _touching(ahead)[:3] if self.glossary.has_amounts else []
        match = DECIMAL.fullmatch("".join(token.typed for token in used))
        if not match:
            return None
        return len(used), [Mention(Role.NUMBER, number=int(match[1] + match[2].ljust(2, "0")), meaning=CENTS)]

    def _written_together(self, ahead: Sequence[Token], before: Sequence[Mention]) -> Found | None:
        """Ranks with nothing between them, after a word that expects cards: "played 33344", "with 10JQKA"."""
        if not (self.glossary.lists_by_rank and before and ahead[0].typed.isalnum()):
            return None
        is_in_a_list = before[-1].role == Role.VALUE and len(before) > 1 and before[-2].start == before[-1].start
        if not (
            is_in_a_list
            or before[-1].means("play", "discard", "beat", "have")
            or before[-1].link in (Link.WITH, Link.ON)
        ):
            return None
        used = list(takewhile(lambda token: token.typed.isalnum() or token.word == "-", _touching(ahead)))
        text = "".join(token.typed for token in used)
        text = text.replace("-", "") if text.count("-") > 1 else text  # "5-9" may be five cards
        ranks = [self._rank(part) for part in re.findall("10|.", text)] if text == text.upper() else []
        following = [self._entry([token.word]) for token in ahead[len(used) : len(used) + 1]]
        is_points = any(entry and entry[1][0].role == Role.POINTS for entry in following)
        is_a_number = text.isdigit() and len(ranks) == 2 and (ranks[0] != ranks[1] or before[-1].means("have"))
        if len(ranks) < 2 or None in ranks or is_points or is_a_number:
            return None
        return len(used), [Mention(Role.VALUE, values=dict([rank])) for rank in ranks if rank]

    def _rank(self, sign: str) -> tuple[str, str | int] | None:
        number = Mention(Role.NUMBER, number=int(sign)) if sign.isascii() and sign.isdigit() else None
        told = self.glossary.values_of(number) if number else self.glossary.shorts.get(sign.lower(), {}).items()
        return next((each for each in told if isinstance(each[1], int)), None)

    def _is_a_rank(self, ahead: Sequence[Token], before: Mention) -> bool:
        """In "led 10 J Q K A", the K is not Kim and the A is no article."""
        first = ahead[0]
        is_alone = len(ahead) < 2 or ahead[1].start > first.end or ahead[1].word in _SIGNS
        is_short = len(first.typed) == 1 and first.typed.isupper() and first.word in self.glossary.shorts
        is_listed = before.role in (Role.NUMBER, Role.VALUE, Role.ARTICLE) or before.means("play", "discard")
        return self.glossary.goes_by_numbers and is_short and is_alone and is_listed and before.end < first.start

    def _card_like_a_word(self, ahead: Sequence[Token], before: Mention) -> Mention | None:
        """ "As" is the ace of spades where no sentence begins, and so is "as" in "had as kd"."""
        first = ahead[0]
        known = self.language.words.get((first.word,)) if len(first.word) == 2 else None
        if not known or known.role != Role.LINK or (first.word,) in self.players or before.role == Role.STOP:
            return None
        following = self._compact(ahead[1:], is_known=False) if ahead[1:] else None
        is_listed = following is not None and following[1][0].role in (Role.CARD, Role.NUMBER)
        if first.typed.istitle():
            is_card = before.role not in _BEFORE_A_NAME or is_listed or len(ahead) < 2 or ahead[1].word in _SIGNS
        else:
            is_card = is_listed and before.means("have", "be")
        cards = tuple(self.glossary.grammar.faces.meanings(first.typed)) if is_card else ()
        return self._face(cards, None) if cards else None

    def _verb_like_a_card(self, ahead: Sequence[Token], before: Mention) -> Found | None:
        """In "had to pick up two", no card is called so."""
        if before.meaning != HEDGE and before.role != Role.MODAL:
            return None
        words = [token.word for token in ahead]
        own, plain = longest(words, self.glossary.words), longest(words, self.language.words)
        is_a_card = own is not None and own[1].role in (Role.CARD, Role.VALUE)
        return (plain[0], [plain[1]]) if is_a_card and plain and plain[1].means("draw", "take") else None

    def _initial(self, ahead: Sequence[Token], before: Sequence[Mention]) -> Mention | None:
        """A capital that opens a terse note is a player's, though "v", "p" and "a" are words too: "V 2C"."""
        first = ahead[0]
        known = self.language.words.get((first.word,)) if len(first.typed) == 1 and first.typed.isupper() else None
        if not known or known.role == Role.I or (first.word,) in self.glossary.words or len(ahead) < 2:
            return None
        seats = self.beginning_with(first.word)
        if len(seats) != 1 or ahead[1].start == first.end:
            return None
        if known.role == Role.ARTICLE:
            compact = self._compact(ahead[1:], is_known=True)
            has_sign = len(ahead) > 2 and ahead[2].start == ahead[1].end and self._is_value(ahead[2])
            is_card = has_sign or (compact is not None and compact[1][0].role != Role.PLURAL)
            # Inside a sentence, an article has no capital.
            is_inside = bool(before) and before[-1].role != Role.STOP and before[-1].meaning != ":"
            if not (is_card or (is_inside and not self._is_short_value(ahead) and ahead[1].word.isalnum())):
                return None
        return Mention(Role.PLAYER, seats=seats)

    def _is_value(self, token: Token) -> bool:
        entry = self._entry([token.word])
        return entry is not None and entry[1][0].role == Role.VALUE

    def _next(self, ahead: Sequence[Token], is_cased: bool) -> Found:
        first, words = ahead[0], [token.word for token in ahead]
        # Where names have their capitals, a small "rose" or "will" is no name.
        is_common = is_cased and first.typed.islower()
        entry = self._entry(words, is_common)
        compact = self._compact(ahead, is_known=entry is not None)
        if compact and (not entry or compact[0] > entry[0] or compact[0] == entry[0] == 1):
            return compact
        if entry and not (first.typed == "A" and self._is_short_value(ahead)):
            used, mentions = entry
            is_attached = len(first.word) == 1 and bool(self.language.prefixes[1:]) and words[used : used + 1] == ["-"]
            return used + is_attached, mentions
        if first.word.isascii() and first.word.isdigit() and len(first.word) <= MOST_DIGITS:
            return 1, [Mention(Role.NUMBER, number=int(first.word))]
        if first.word[0] in _SIGNS:
            return 1, [Mention(_SIGNS[first.word[0]], meaning=first.word)]
        if not first.word.isalnum():
            is_picture = unicodedata.category(first.typed[0]) in ("So", "Sk")
            return 1, [Mention(Role.FILLER if is_picture else Role.UNKNOWN, meaning=first.word)]
        found = self._bent(words) if len(first.word) <= LONGEST_WORD else None
        if not found and _DRAWN_OUT.search(first.word):
            found = self._entry([_DRAWN_OUT.sub(r"\1", first.word)])
        return found or self._abbreviated(ahead) or (1, [Mention(Role.UNKNOWN)])

    def _entry(self, words: Sequence[str], is_common: bool = False) -> Found | None:
        tables = (self.glossary.words, self.language.words)
        found = longest(words, *((*tables, self.players) if is_common else (self.players, *tables)))
        for length in range(len(words), found[0] - 1 if found else 0, -1):
            if (long := self.glossary.short_for.get(tuple(words[:length]))) and not (found and found[1].seats):
                return length, list(self._spelt_out(long))
        if found and found[1].role == Role.PLAYER:
            for ending in self.language.possessives:
                if ending[0] == "'" and tuple(words[found[0] : found[0] + len(ending)]) == ending:
                    rest = tuple(words[found[0] :])
                    if any(rest[:end] in self.glossary.short_for for end in range(len(ending) + 1, len(rest) + 1)):
                        break  # it begins a set phrase
                    return found[0] + len(ending), [replace(found[1], link=Link.POSSESSIVE)]
        return (found[0], [found[1]]) if found else None

    def _spelt_out(self, words: Sequence[str]) -> Iterator[Mention]:
        while words:
            found = longest(words, self.glossary.words, self.language.words)
            used, mention = found or (1, self.language.plain(words[0]) or Mention(Role.UNKNOWN))
            yield mention
            words = words[used:]

    def _compact(self, ahead: Sequence[Token], is_known: bool) -> Found | None:
        """What is typed as one short word: `QS`, `10H`, `1NT`, `R1`, `h8`, `7s`."""
        first, faces = ahead[0], self.glossary.grammar.faces
        second = ahead[1] if len(ahead) > 1 and ahead[1].start == first.end else None
        if first.word.isascii() and first.word.isdigit() and second and len(first.word) <= MOST_DIGITS:
            number = int(first.word)
            is_plural = self.glossary.goes_by_numbers and (second.typed,) in self.language.plurals
            if (values := self._shorts(second.word)) and (self.has_small_cards or not is_plural):
                return 2, [Mention(Role.NUMBER, number=number), *values]
            for ending in self.language.plurals:
                if tuple(token.word for token in ahead[1 : 1 + len(ending)]) == ending:
                    return 1 + len(ending), [Mention(Role.PLURAL, number=number)]
        elif first.word.isalpha():
            is_pair = second is not None and second.word not in _SIGNS
            cards = tuple(faces.meanings(first.typed + second.typed)) if second and is_pair else ()
            cell = self._cell(first, second) if second else None
            if cards or cell:
                return 2, [self._face(cards, cell)]
            if len(first.word) == 2 and (first.typed.isupper() or not is_known) and (first.word,) not in self.players:
                cards = tuple(faces.meanings(first.typed))
                return (1, [self._face(cards, None)]) if cards else None
        return None

    def _face(self, cards: tuple[int, ...], cell: tuple[int, int] | None) -> Mention:
        if not cards:
            return Mention(Role.CELL, cell=cell)
        return Mention(Role.CARD if cards[0] < self.glossary.declared.deck.size else Role.HALF, cards=cards, cell=cell)

    def _cell(self, letter: Token, number: Token) -> tuple[int, int] | None:
        is_cell = self.glossary.has_grid and len(letter.word) == 1 and re.fullmatch("[0-9]{1,3}", number.word)
        return (column_number(letter.word), int(number.word)) if is_cell and column_number(letter.word) else None

    def _shorts(self, word: str) -> list[Mention]:
        shorts = self.glossary.shorts
        for cut in range(len(word), 0, -1):
            if all(part in shorts for part in (word[:cut], word[cut:]) if part):
                return [Mention(Role.VALUE, values=shorts[part]) for part in (word[:cut], word[cut:]) if part]
        return []

    def _is_short_value(self, ahead: Sequence[Token]) -> bool:
        """As in "K of hearts"."""
        following = self._entry([token.word for token in ahead[1:]])
        is_followed = following and (following[1][0].link == Link.OF or not ahead[1].word.isalnum())
        return ahead[0].word in self.glossary.shorts and bool(is_followed)

    def _bent(self, words: Sequence[str]) -> Found | None:
        """A word with an ending or a prefix, or a compound."""
        word, prefixes = words[0], [each for each in self.language.prefixes if words[0].startswith("".join(each))]
        for is_name in (True, False):
            for prefix in prefixes:
                rest = [word[len("".join(prefix)) :], *words[1:]]
                found = self._entry(rest) if rest[0] else (1 + (rest[1:2] == ["-"]), [])
                if is_name and not (found and found[1] and found[1][0].seats):
                    continue
                if found := found or self._inflected(rest):
                    return found[0], [*(self.language.words[each,] for each in prefix), *found[1]]
        for particle in self.language.particles:
            if word.startswith(particle) and (verb := self._one(word[len(particle) :])) and verb.verbs:
                return 1, [replace(verb, is_particle=False)]
        for cut in range(3, len(word) - 1) if self.language.joints else ():
            for joint in (joint for joint in self.language.joints if word[cut:].startswith(joint)):
                head, tail = self._one(word[:cut]), self._one(word[cut + len(joint) :])
                if head and tail and head.role in _NOUNS and tail.role in _NOUNS:
                    return 1, [head, tail]
        return None

    def _one(self, word: str) -> Mention | None:
        found = self._entry([word]) or self._inflected([word])
        return found[1][0] if found else None

    def _inflected(self, words: Sequence[str]) -> Found | None:
        for stem, ending in self.language.stems(words[0]):
            if (ending.back,) in self.language.possessives and (stem,) in self.players:
                return 1, [replace(self.players[stem,], link=Link.POSSESSIVE)]
            verb = self.language.words.get((stem,))
            found = longest([stem, *words[1:]], self.glossary.words, self.language.words)
            if verb and verb.verbs and not (found and (found[0] > 1 or found[1].verbs)):
                found = 1, verb
            if found and found[1].role in _BENDING:
                speaker = [Mention(Role.I)] if ending.back in self.language.first_person else []
                is_several = ending.back in self.language.card_plurals and self.glossary.is_a_hand_card(found[1])
                bent = replace(found[1], is_inflected=True, is_particle=False, is_several=is_several)
                return found[0], [*speaker, bent]
        return None

    def _abbreviated(self, ahead: Sequence[Token]) -> Found | None:
        """A value's letter, a cell with a space in it, or the beginning of a name."""
        first = ahead[0]
        if len(ahead) > 1 and (cell := self._cell(first, ahead[1])) and first.typed.islower():
            return 2, [Mention(Role.CELL, cell=cell)]
        seats = self.beginning_with(first.word) if not first.typed.islower() else ()
        if first.word in self.glossary.shorts and (not seats or self._is_short_value(ahead)):
            return 1, [Mention(Role.VALUE, values=self.glossary.shorts[first.word])]
        after = [token.word for token in ahead[1:3]]
        if seats and (first.typed.istitle() or after[:1] == ["'"]):
            if after[:1] == ["'"] and tuple(after) in self.language.possessives:
                return 3, [Mention(Role.PLAYER, seats=seats, link=Link.POSSESSIVE)]
            return 1, [Mention(Role.PLAYER, seats=seats)]
        return None

    def beginning_with(self, word: str) -> tuple[int, ...]:
        found = (
            seat for words, each in self.players.items() if words and words[0].startswith(word) for seat in each.seats
        )
        return tuple(dict.fromkeys(found))
