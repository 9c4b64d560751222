"""Joins neighbouring mentions into the things that they name: cards, sets of cards, points and sayings."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from cardlaw.model import events
from cardlaw.notation.told.glossary import Glossary
from cardlaw.notation.told.language import Order
from cardlaw.notation.told.mentions import CENTS, THINGS, Link, Mention, Role
from cardlaw.notation.told.runs import Joined, in_one_suit, of_trumps, one_of, span
from cardlaw.notation.told.sayings import filled, fits_part, meant, picks_a_card, sayings, without_filler

MOST_ALIKE = 8
_TAKES_A_LINK = THINGS | {
    Role.SELF,
    Role.PLAYER,
    Role.EVERYONE,
    Role.IT,
    Role.HIM,
    Role.HER,
    Role.ME,
    Role.SHE,
    Role.VERB,
    Role.TURN,
}

Join = Callable[[Sequence[Mention]], Joined | None]


def _spanning(mention: Mention, used: Sequence[Mention]) -> Mention:
    first = used[0]
    return replace(mention, start=first.start, end=used[-1].end, follows_filler=first.follows_filler)


def _roles(mentions: Sequence[Mention], *wanted: Role | tuple[Role, ...]) -> bool:
    for at, roles in enumerate(wanted):
        role = mentions[at].role if at < len(mentions) else None
        if role is not roles and not (isinstance(roles, tuple) and role in roles):
            return False
    return True


class Joiner:
    def __init__(self, glossary: Glossary, *, has_cents: bool = False) -> None:
        self.has_cents = has_cents  # chips are whole, so all amounts are then counted in hundredths
        self.glossary = glossary
        self.sayings = sayings(glossary)
        self._fits_part = partial(fits_part, glossary)

    def things(self, mentions: Sequence[Mention]) -> list[Mention]:
        last = max((at for at, each in enumerate(mentions) if each.role in THINGS), default=0)
        apologies = {
            at: Role.UNSURE if at < last else Role.FILLER for at, each in enumerate(mentions) if each.role == Role.SORRY
        }
        joined = without_filler([replace(each, role=apologies.get(at, each.role)) for at, each in enumerate(mentions)])
        joined = [replace(each, role=Role.IT) if _is_pointing(joined, at) else each for at, each in enumerate(joined)]
        joined = [each for at, each in enumerate(joined) if each.role != Role.WHICH or _follows_a_name(joined, at)]
        steps: tuple[Join, ...] = (
            self._card,
            self._amount,
            partial(of_trumps, self.glossary),
            self._article,
            *(partial(step, self.glossary) for step in (span, one_of, in_one_suit)),
            self._shared_suit,
            _points,
            self._saying,
            self._set,
            self._noun,
            _link,
            _total,
            _owner,
        )
        for step in steps:
            joined = list(_joined(joined, step))
        return [self._as_card(mention) for mention in joined]

    def _as_card(self, mention: Mention) -> Mention:
        """A number that is a card's whole name."""
        card = self.glossary.card_of(mention) if mention.role == Role.NUMBER and not mention.is_counting else None
        return mention if card is None else replace(mention, role=Role.CARD, cards=(card,))

    def _face(self, *parts: Mention) -> Mention | None:
        card = self.glossary.card_of(*parts)
        if card is None:
            return None
        return Mention(Role.CARD if card < self.glossary.declared.deck.size else Role.HALF, cards=(card,))

    def _card(self, ahead: Sequence[Mention]) -> Joined | None:
        """ "Two of clubs", "red 1", "einen roten"."""
        first, part = ahead[0], (Role.NUMBER, Role.VALUE)
        if _roles(ahead, Role.ARTICLE, Role.VALUE) and self.glossary.has_grid and not self._is_named(ahead[1:]):
            first = replace(first, role=Role.NUMBER, number=1)
        is_linked = _roles(ahead[1:], Role.LINK) and ahead[1].link in (Link.OF, Link.WITH, Link.ON)
        used = ahead[: 3 if is_linked else 2]
        if _roles(ahead, Role.VALUE, Role.PLURAL) and self.glossary.language.order == Order.VERB_SECOND:
            used = [first, replace(ahead[1], role=Role.NUMBER)]  # "Herz Zehner"
        if first.role not in part or len(used) < 2 or used[-1].role not in part:
            return None
        if is_linked and ahead[1].link == Link.WITH and self.glossary.has_suits:
            return None  # "played hearts with 2"
        if first.role == used[-1].role == Role.NUMBER or not (face := self._face(first, used[-1])):
            return None
        parts = () if is_linked and ahead[1].link == Link.OF else (first, used[-1])
        return len(used), [_spanning(replace(face, parts=parts), used)]

    def _amount(self, ahead: Sequence[Mention]) -> Joined | None:
        first = ahead[0]
        is_counting = _roles(ahead[1:], (Role.CARDS_NOUN, Role.PLURAL, Role.VALUE, Role.GAME))
        if not self.has_cents or first.role != Role.NUMBER or is_counting:
            return None
        return 1, [
            replace(first, meaning="") if first.meaning == CENTS else replace(first, number=100 * (first.number or 0))
        ]

    def _is_named(self, ahead: Sequence[Mention]) -> bool:
        """Whether a colour goes with what follows it: "a red 2", "a red row"."""
        return bool(self._card(ahead)) or _roles(ahead[1:], Role.GAME_WORD)

    def _article(self, ahead: Sequence[Mention]) -> Joined | None:
        if _roles(ahead, Role.ARTICLE, (Role.POINTS, Role.CARD_NOUN)):
            return 1, [replace(ahead[0], role=Role.NUMBER, number=1, is_spelt=True)]
        if _roles(ahead, Role.ORDINAL, Role.NUMBER) and ahead[1].is_spelt and ahead[1].number == 1:
            return 2, [ahead[0]]  # "a second one"
        if _roles(ahead, (Role.TURN, Role.GAME), Role.NUMBER, (Role.COMMA, Role.DASH)) and not ahead[0].meaning:
            return 2, [_spanning(Mention(Role.ORDINAL, number=ahead[1].number), ahead[:2])]  # "Turn 2:"
        is_hers = self.glossary.takes_up and _roles(ahead, Role.HER, (Role.CARD, Role.VALUE))
        is_hers = is_hers or (_roles(ahead, Role.HER, Role.CARD) and ahead[1].is_several)
        if is_hers or _roles(ahead, Role.HER, (Role.PLURAL, Role.NUMBER)):
            return 1, []
        if _roles(ahead, Role.ARTICLE) and len(ahead) > 1 and ahead[1].role in THINGS:
            return 2, [_spanning(replace(ahead[1], has_article=True), ahead[:2])]
        return (1, []) if ahead[0].role == Role.ARTICLE else None

    def _shared_suit(self, ahead: Sequence[Mention]) -> Joined | None:
        """ "The 2, 5 and 9 of clubs"."""
        if not _roles(ahead, (Role.NUMBER, Role.VALUE), (Role.COMMA, Role.AND)):
            return None
        if ahead[0].role == Role.VALUE and ahead[0].is_inflected:
            return None  # "three kings, the 7 and 8 of clubs"
        last = next((each for each in ahead if each.role not in (Role.NUMBER, Role.VALUE, Role.COMMA, Role.AND)), None)
        if not last or last.role != Role.CARD or last.parts or last.end - last.start < len("2 of x"):
            return None
        if not any(each.role == Role.AND for each in ahead[: ahead.index(last)]):
            return None
        values = self.glossary.declared.deck.kinds[last.cards[0]].attributes
        face = self._face(ahead[0], Mention(Role.VALUE, values=values))
        return (1, [_spanning(face, ahead[:1])]) if face and not self._is_own_card(ahead[0]) else None

    def _is_own_card(self, mention: Mention) -> bool:
        """In "a 3 and the 4 of hearts", the 3 may be of any suit."""
        return self.glossary.goes_by_numbers and mention.has_article

    def _saying(self, ahead: Sequence[Mention]) -> Joined | None:
        """Of two that overlap, the one that goes on further: "makes fifteen for two"."""
        is_inverted = self.glossary.takes_up and self.glossary.language.order == Order.VERB_SECOND
        is_inverted = is_inverted and _roles(ahead, (Role.VERB, Role.REPORT), (Role.PLAYER, Role.PERSON))
        if is_inverted and (around := self._first_saying([ahead[0], *ahead[2:]])) and around[0] > 1:
            return around[0] + 1, [ahead[1], *around[1]]  # "dann sagt Eva 20 in Karo an"
        found = self._first_saying(ahead)
        later = self._first_saying(ahead[1:]) if found and found[0] > 1 and ahead[0].verbs else None
        return None if found and later and later[0] >= found[0] else found

    def _first_saying(self, ahead: Sequence[Mention]) -> Joined | None:
        for saying in self.sayings:
            used = ahead[: len(saying.parts)]
            if events.SCORES in saying.meaning:
                used = [
                    replace(each, role=Role.NUMBER) if each.role == Role.SCORE and not each.meaning else each
                    for each in used
                ]
            if saying.parts[0] == "next" and _roles(used, Role.NUMBER, Role.VERB) and used[1].is_inflected:
                continue  # "7 tricks" is not the seventh
            if len(used) == len(saying.parts) and all(map(self._fits_part, saying.parts, used)):
                found = replace(meant(filled(saying, used, self.glossary)), is_implied=picks_a_card(saying))
                return len(used), [_spanning(found, used)]
        return None

    def _set(self, ahead: Sequence[Mention]) -> Joined | None:
        """ "Two sevens", "a pair of 4s", "three cards"."""
        first = ahead[0]
        if first.role == Role.BOTH:
            if _roles(ahead[1:], Role.VERB) or (_roles(ahead[1:], Role.NUMBER) and _link_at(ahead, 2) == Link.TO):
                return 1, [replace(first, role=Role.EVERYONE)]
            is_pair = len(ahead) > 1 and (ahead[1].role == Role.PLURAL or (ahead[1].cards and ahead[1].is_inflected))
            return self._set([replace(first, role=Role.PAIR), *ahead[1:]]) if is_pair else self._both(ahead)
        times = 2 if first.role == Role.PAIR else first.number if first.role == Role.NUMBER else None
        is_one = _roles(ahead[1:], Role.NUMBER) and ahead[1].is_spelt and ahead[1].number == 1
        if (
            is_one
            and first.cards
            and first.cards[0] in self.glossary.own_cards
            and self.glossary.language.order == Order.FREE
        ):
            return 2, [_spanning(first, ahead[:2])]  # "מלך אחד"
        if _roles(ahead, Role.CARD_NOUN, Role.NUMBER) and ahead[1].is_spelt and ahead[1].number == 1:
            return 2, [_spanning(Mention(Role.COUNT, number=1), ahead[:2])]
        if _roles(ahead, Role.PLURAL, Role.CARD_NOUN) or (
            first.role == Role.PLURAL and first.has_article and not _roles(ahead[1:], Role.PAIR)
        ):
            return 1, [replace(first, role=Role.NUMBER)]  # "einen Siebener"
        if _roles(ahead, (Role.PLURAL, Role.NUMBER), Role.PAIR) and not (
            len(ahead) > 2 and ahead[2].role in (*THINGS, Role.LINK)
        ):
            return 2, [_spanning(Mention(Role.NUMBER, number=first.number), ahead[:2]) for _ in range(2)]
        if times is None or len(ahead) < 2:
            return None
        if times == 1 and first.is_spelt and ahead[1].cards and ahead[1].cards[0] in self.glossary.own_cards:
            return 1, []  # "one king"
        if (
            times == 1
            and first.is_spelt
            and self.glossary.goes_by_numbers
            and _roles(ahead[1:], (Role.NUMBER, Role.VALUE))
        ):
            return 1, []  # "one 9"
        is_counted = ahead[1].role == Role.CARDS_NOUN or (ahead[1].role == Role.CARD_NOUN and times == 1)
        of = is_counted + (first.role == Role.PAIR or is_counted) * (_link_at(ahead, 1 + is_counted) == Link.OF)
        used = ahead[: 2 + of]
        item, is_sure = used[-1], first.role == Role.PAIR or first.is_counting or bool(is_counted and of == 2)
        if len(used) == 2 + of and 0 < times <= MOST_ALIKE:
            if item.role == Role.PLURAL or (item.role == Role.NUMBER and is_sure):
                single = Mention(Role.NUMBER, number=item.number)
                return len(used), [_spanning(single, used) for _ in range(times)]
            if item.role == Role.VALUE and self.glossary.named_by and (is_sure or item.is_inflected):
                return len(used), [_spanning(replace(item, is_inflected=False), used) for _ in range(times)]
            is_short = item.role == Role.CARD and item.end - item.start <= len("10s")
            if is_short and is_sure and times > 1 and self.glossary.has_suits:
                return len(used), [_spanning(Mention(Role.VALUE), used)]  # in "a pair of 2s", the s is no suit
            is_plural = (item.is_inflected and first.is_spelt) or (item.is_several and not first.has_article)
            if item.role == Role.CARD and (is_sure or is_plural):
                return len(used), [_spanning(replace(item, is_several=False), used) for _ in range(times)]
            if item.role == Role.SOME_CARD and (first.is_spelt or is_sure or item.is_inflected):
                return len(used), [_spanning(replace(item, number=times), used)]
        return (2, [_spanning(Mention(Role.COUNT, number=times), ahead[:2])]) if is_counted else None

    def _both(self, ahead: Sequence[Mention]) -> Joined:
        """ "Took both with the 7" counts the cards that lie there."""
        is_alone = self.glossary.takes_up and _link_at(ahead, 1) == Link.WITH
        return 1, [replace(ahead[0], role=Role.COUNT, number=2)] if is_alone else []

    def _noun(self, ahead: Sequence[Mention]) -> Joined | None:
        """ "The queen of hearts", "the moon queen"."""
        if (
            _roles(ahead, Role.CARD, Role.BECAUSE, (Role.NUMBER, Role.SCORE), Role.COMMA)
            and ahead[0].cards[0] in self.glossary.grammar.on_table
        ):
            is_its_worth = ahead[2].number in self.glossary.declared.deck.kinds[ahead[0].cards[0]].attributes.values()
            return (4, [_spanning(ahead[0], ahead[:4])]) if is_its_worth else None  # "the cat queen (15)"
        used = ahead[: 3 if _link_at(ahead, 1) == Link.OF else 2]
        for noun, card in ((used[0], used[-1]), (used[-1], used[0])):
            if (noun.role, card.role) == (Role.SOME_CARD, Role.CARD) and card.cards[0] in noun.cards:
                return len(used), [_spanning(card, used)]
        return (1, []) if ahead[0].role in (Role.CARD_NOUN, Role.CARDS_NOUN) else None


def _joined(mentions: Sequence[Mention], join: Join) -> Iterator[Mention]:
    at = 0
    while at < len(mentions):
        used, new = join(mentions[at : at + 2 * MOST_ALIKE]) or (1, [mentions[at]])
        yield from new
        at += used


def _is_pointing(mentions: Sequence[Mention], at: int) -> bool:
    """ "Die hole ich mir": an article that opens a sentence before a verb stands for a card."""
    is_first = at == 0 or mentions[at - 1].role == Role.STOP
    return is_first and _roles(mentions[at : at + 3], Role.WHICH, Role.VERB, (Role.I, Role.PLAYER))


def _follows_a_name(mentions: Sequence[Mention], at: int) -> bool:
    return at > 1 and _roles(mentions[at - 2 :], Role.PLAYER, Role.COMMA) and mentions[at - 2].link != Link.POSSESSIVE


def _link_at(mentions: Sequence[Mention], at: int) -> Link | None:
    return mentions[at].link if _roles(mentions[at:], Role.LINK) else None


def _points(ahead: Sequence[Mention]) -> Joined | None:
    if _roles(ahead, Role.MINUS, Role.NUMBER, Role.POINTS):
        return 3, [_spanning(Mention(Role.SCORE, number=-(ahead[1].number or 0)), ahead[:3])]
    used = ahead[:3] if _roles(ahead, Role.POINTS, Role.COMMA, Role.NUMBER) else ahead[:2]
    if _roles(ahead, Role.NUMBER, Role.POINTS) or (_roles(ahead, Role.POINTS) and used[-1].role == Role.NUMBER):
        number = used[0].number if used[0].role == Role.NUMBER else used[-1].number
        return len(used), [_spanning(Mention(Role.SCORE, number=number), used)]
    return None


def _total(ahead: Sequence[Mention]) -> Joined | None:
    """ "A total of 14", "14 in total"."""
    numbers = (Role.NUMBER, Role.SCORE)
    if ahead[0].role == Role.SCORE and ahead[0].link == Link.TO and not ahead[0].meaning and not ahead[0].is_particle:
        return 1, [replace(ahead[0], meaning=events.TOTAL)]  # "which took her to 50 points"
    used = ahead[:3] if _roles(ahead, Role.TOTAL, Role.COMMA, numbers) else ahead[:2]
    is_after = _roles(ahead, numbers, Role.TOTAL) and not _roles(ahead[2:], numbers)
    if is_after or (_roles(ahead, Role.TOTAL) and used[-1].role in numbers):
        number = used[0].number if is_after else used[-1].number
        return len(used), [_spanning(Mention(Role.SCORE, number=number, meaning=events.TOTAL), used)]
    return None


def _link(ahead: Sequence[Mention]) -> Joined | None:
    """A preposition becomes part of what follows it. Of two in a row, the one that says more is kept."""
    if ahead[0].role != Role.LINK:
        return None
    links = next((at for at, each in enumerate(ahead) if each.role != Role.LINK), len(ahead))
    if links == len(ahead) or ahead[links].role not in _TAKES_A_LINK:
        return links, []
    target = ahead[links]
    if target.link == Link.POSSESSIVE:
        return links + 1, [_spanning(replace(target, meaning=ahead[links - 1].link), ahead[: links + 1])]
    link = next((each for each in ahead[:links] if each.link == Link.BESIDE), ahead[links - 1])
    if link.link == Link.ON and target.follows_filler and target.role == Role.PLAYER:
        return links, []  # "in the end Dana won": the preposition was the filler's
    linked = replace(target, link=link.link, is_particle=link.is_particle and not target.verbs)
    return links + 1, [_spanning(linked, ahead[: links + 1])]


def _owner(ahead: Sequence[Mention]) -> Joined | None:
    """ "Eli's moon", "the moon of Eli"."""
    cards = (Role.CARD, Role.SOME_CARD, Role.HALF, Role.NUMBER)
    if _roles(ahead, Role.PLAYER, cards) and ahead[0].link == Link.POSSESSIVE:
        return 2, [_spanning(replace(ahead[1], seats=ahead[0].seats, link=Link(ahead[0].meaning)), ahead[:2])]
    if _roles(ahead, cards, Role.PLAYER) and ahead[1].link == Link.OF:
        return 2, [_spanning(replace(ahead[0], seats=ahead[1].seats), ahead[:2])]
    return None
