"""Finds the moves that account for every mention of some clauses. It knows nothing of which moves are legal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from cardlaw.model import events
from cardlaw.model.events import Said
from cardlaw.notation.told.blanks import Filling, is_on_oneself
from cardlaw.notation.told.card_mentions import (
    BENEATH,
    card_beneath,
    is_uncounted,
    played_first,
)
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.fit import Fit, Rank
from cardlaw.notation.told.glossary import Glossary
from cardlaw.notation.told.lists import FEWEST
from cardlaw.notation.told.mentions import HELPING, VAGUE, Link, Mention, Role, having
from cardlaw.notation.told.replies import as_asked
from cardlaw.notation.told.sense import Sense
from cardlaw.notation.told.stand_ins import as_cards
from cardlaw.notation.told.story import Story
from cardlaw.notation.told.work import FITTING_WORK

MOST_READINGS = 8
WITH_POINTS = ("score", "get", "give", "make", "count", "take", "win", "call", "land", "play", "reveal", *HELPING)
_SUPPORTING = (("play",), ("call",), ("make",), ("take",), ("ask",))
_VICTIM = (Link.NONE, Link.FROM, Link.ON, Link.AGAINST, Link.OBJECT, Link.TO, Link.OF, Link.POSSESSIVE)


def fits(glossary: Glossary, story: Story, clauses: Sequence[Clause]) -> list[Fit]:
    story.budget.spend(FITTING_WORK * len(glossary.senses) * (1 + sum(len(each.mentions) for each in clauses)))
    return [fit for sense in glossary.senses for fit in _Fitter(glossary, story, clauses, sense).fits()]


class _Fitter:
    def __init__(self, glossary: Glossary, story: Story, clauses: Sequence[Clause], sense: Sense) -> None:
        self.glossary, self.story, self.clauses, self.sense = glossary, story, clauses, sense
        self.mentions = [mention for clause in clauses for mention in clause.mentions]
        self.things = [thing for clause in clauses for thing in clause.things]
        self.players = having(self.mentions, Role.PLAYER)
        if sense.move.by_nobody and any(blank.type.kind == "player" for blank in sense.move.blanks):
            self.players += having(clauses[0].subjects, Role.PLAYER)
        self.verbs: list[Mention] = []
        self.points = having(self.things, Role.SCORE)
        self.things = [each for each in self.things if each.role != Role.SCORE]
        self.after = [said for each in self.things if (said := glossary.claim_in(each))]
        self.things = [each for each in self.things if not glossary.claim_in(each)]
        if sense.is_reply and sense.card_blanks:
            self.things = as_asked(self.things, story)
        if sense.move.name in glossary.named_by:
            self.things = self._with_values_as_cards()
        self.under: int | tuple[int, ...] | None = None
        self.owner_beneath: int | None = None
        self.victims: set[int] = set()

    def _with_values_as_cards(self) -> list[Mention]:
        """Except for a number that stands where the move has a blank for one."""
        sense = self.sense
        links = [sense.links.get(at) for at, blank in enumerate(sense.move.blanks) if blank.type.kind == "number"]
        links += [Link.TO] if Link.ON in links else []
        numbers = [each for each in self.things if each.role == Role.NUMBER and each.link in links]
        others = [each for each in self.things if each not in numbers]
        if Link.ON in links:  # "for her third card"
            numbers += [replace(each, role=Role.NUMBER) for each in having(self.mentions, Role.ORDINAL)]
        return (
            [*as_cards(others, self.glossary, sense.move.name), *numbers]
            if numbers or self.glossary.named_by
            else self.things
        )

    def fits(self) -> Iterator[Fit]:
        sense = self.sense
        own, first = self._take_card(sense), self._take_first_card()
        has_spent = self._take_spent_cards()
        if not self._take_verbs(first is not None, has_spent):
            return
        is_twice = sum(each.verbs[0] not in VAGUE for each in self.verbs) > 1 and not sense.is_reply
        if sense.card is None and not sense.move.blanks and is_twice:
            return  # "pass, pass" is two moves
        is_marked = any(verb.means(*sense.marks) for verb in self.verbs)
        is_cued = any(not VAGUE.issuperset(sense.verbs.intersection(verb.verbs)) for verb in self.verbs)
        is_marked = is_marked or (has_spent and is_cued)
        self._drop_echoes()
        self._take_card_beneath()
        filling = Filling(self.story, self.clauses, sense, self.verbs, self.things, self.players, self.points)
        ways = list(islice(filling.ways(is_cued), MOST_READINGS))
        self.victims = filling.victims
        beside = self._take_players()
        if not ways or beside is None or len(self.victims) > 1 or self._leaves_out_oneself():
            return
        if self.glossary.takes_up and self.verbs and self.things and not self.sense.card_blanks:
            is_marked = is_marked or bool(self.things[0].values)  # "chose green"
            is_marked = is_marked and all(any(verb.means(mark) for verb in self.verbs) for mark in sense.closing)
        is_marked = is_marked or (sense.comes_in_parts and bool(self.verbs) and len(self.things) >= FEWEST)
        is_unnamed = (sense.card is not None and not own) or bool(sense.marks and not is_marked)
        if sense.card is not None and not own and (sense.card_count > 1 or not (sense.is_aimed or sense.is_answer)):
            return
        if (
            own
            and own.link != Link.WITH
            and self.verbs
            and not self.things
            and all(each.means("be", "have") for each in self.verbs)
        ):
            return  # "her dragon was in her hand"
        has_victim = bool(self.victims or having(self.mentions, Role.HIM, Role.ME))
        is_theft = sense.is_aimed and has_victim and any(verb.means("take") for verb in self.verbs)
        is_bare = not (own or first or is_cued or is_theft)
        if sense.is_added and (is_unnamed or not (own or self.verbs) or self._is_only_had()):
            return
        if (
            sense.move.by_nobody
            and sense.kind == events.MOVE
            and not is_marked
            and self.story.moves
            and self.glossary.has_grid
        ):
            return
        if is_bare and (is_unnamed or filling.is_miscounted or not self._may_be_bare()):
            return
        if (sense.with_card and has_victim and not first and is_bare) or (sense.kind == events.CLAIM and is_unnamed):
            return
        is_unusual = any(verb.verbs[0] not in sense.verbs | HELPING for verb in self.verbs)
        rank = Rank(is_unnamed, filling.is_miscounted, filling.is_repeated, is_unusual)
        before = [Said(events.MOVE, sense.with_card.move.name, ())] if first and sense.with_card else []
        owners = [each.seats[0] for each in (own, first) if each and len(each.seats) == 1]
        for moves in ways:
            said = [*before, *(Said(sense.kind, sense.move.name, args) for args in moves)]
            actor, victim = next(iter(owners), None), next(iter(self.victims), None)
            yield Fit(
                sense,
                said,
                rank,
                actor,
                victim,
                self.points,
                beside,
                is_bare,
                self.after,
                self.under,
                self.owner_beneath,
            )

    def _leaves_out_oneself(self) -> bool:
        """ "On herself" must fill a blank, in a game whose moves name players."""

        def names_a_player(sense: Sense) -> bool:
            return any(blank.type.kind == "player" for blank in sense.move.blanks)

        is_needed = is_on_oneself(self.mentions) and any(map(names_a_player, self.glossary.player_moves))
        return is_needed and not names_a_player(self.sense)

    def _take_card_beneath(self) -> None:
        """The 4 in "put a skip on the 4" is no second move."""
        cards = having(self.things, Role.CARD, Role.NUMBER, Role.VALUE)
        beneath = [each for each in cards if each.link in BENEATH]
        if not self.glossary.takes_up or self.sense.card_blanks != 1 or len(beneath) != 1 or len(cards) < 2:
            return
        if self.sense.move.blanks[0].type.item and self.glossary.is_made_on_a_card(self.sense):
            self._take_cards_beneath(cards[cards.index(beneath[0]) :])
            return
        if (card := card_beneath(beneath[0], self.story)) is None or self.sense.move.blanks[1:]:
            return
        is_first = not self.story.has_played
        if card in self.story.lying or (is_first and card >= 0 and self.glossary.is_made_on_a_card(self.sense)):
            self.things, self.under = [each for each in self.things if each is not beneath[0]], card
            self.owner_beneath = next(iter(beneath[0].seats), None)

    def _take_cards_beneath(self, beneath: Sequence[Mention]) -> None:
        """ "Three 6s on Amy's three 10s"."""
        if any(len(each.cards) != 1 for each in beneath):
            return
        cards = tuple(each.cards[0] for each in beneath)
        if not self.story.has_played or all(card_beneath(each, self.story) in self.story.lying for each in beneath):
            self.things = [each for each in self.things if not any(each is other for other in beneath)]
            self.under = cards
            self.owner_beneath = next(iter(beneath[0].seats), None)

    def _may_be_bare(self) -> bool:
        """ "It was a 5" makes no move, and "had a 5" is about a hand."""
        if self.sense.kind == events.CLAIM:
            return any(each.link == Link.BY for each in having(self.mentions, Role.PLAYER))
        if not self.sense.move.blanks:
            return False
        if self.glossary.takes_up and not self.sense.card_blanks and self.sense.links.get(0) == Link.WITH:
            return any(each.link == Link.WITH for each in self.things) and bool(self.verbs)
        has_verbs = any(clause.verbs for clause in self.clauses)
        is_described = any(each.means("be", "have") for each in self.mentions) and not has_verbs
        return not is_described or (self.glossary.has_grid and not any(each.means("have") for each in self.mentions))

    def _take_card(self, sense: Sense) -> Mention | None:
        """The card that a move is named after, which may be named again."""
        named = [each for each in self.things if each.cards == (sense.card,)]
        if not named:
            return None
        is_plural = is_uncounted(named[0], self.clauses)
        together = sum(each.start == named[0].start for each in named)  # "two jesters" are not one and its sequel
        if is_plural != (len(named) < sense.card_count) or together > sense.card_count:
            return None
        used = [each for at, each in enumerate(named) if at < sense.card_count or each.link == Link.WITH]
        self.things = [each for each in self.things if not any(each is other for other in used)]
        return named[0]

    def _take_spent_cards(self) -> bool:
        """The cards that a variant's move costs, though its phrase need not name them."""
        spent = self.sense.spent if self.sense.card is None else ()
        named = [each for each in having(self.things, Role.CARD) if each.cards[0] in spent]
        if not named or sorted(each.cards[0] for each in named) != sorted(spent):
            return False
        self.things = [each for each in self.things if not any(each is other for other in named)]
        return True

    def _take_first_card(self) -> Mention | None:
        """The king in "woke the moon queen with a king"."""
        first = self.sense.with_card
        if not first:
            return None
        named = next((each for each in self.things if each.cards == (first.card,)), None)
        if not named:
            stand_in = next(iter(having(self.mentions, Role.IT, Role.HIM)), None)
            latest = self.story.latest
            return stand_in if latest and first.card in latest.cards[:-1] else None
        place = next(at for at, clause in enumerate(self.clauses) if any(each is named for each in clause.mentions))
        is_late = any(clause.has(Role.CARD) for clause in self.clauses[:place]) and named.link != Link.WITH
        return None if is_late else self._take_card(first)

    def _take_verbs(self, has_first: bool, has_spent: bool) -> bool:
        sense = self.sense
        allowed = sense.verbs | HELPING | (sense.with_card.verbs if has_first and sense.with_card else set())
        for verb in having(self.mentions, Role.VERB):
            if verb.means(*allowed):
                self.verbs.append(verb)
            elif has_spent and verb.means("play", "discard"):
                pass
            elif (
                verb in played_first(self.clauses, self.sense) or self._is_its_source(verb) or self._only_supports(verb)
            ):
                continue
            elif verb.values:
                self.things.append(replace(verb, role=Role.VALUE))  # "doubled"
            elif not (self.points and verb.means(*WITH_POINTS)) and not (verb.link and self._is_landmark(verb)):
                return False
        return True

    def _only_supports(self, verb: Mention) -> bool:
        """The first verb of "used her pass" or "called a recut", where a variant brings that move."""
        clause = next(each for each in self.clauses if any(verb is mention for mention in each.mentions))
        is_named = any(each.means(*self.sense.verbs - VAGUE) for each in clause.verbs)
        is_earlier = clause.has(Role.ALREADY) or clause.means("have")
        return self.sense.is_added and verb.verbs in _SUPPORTING and is_named and not is_earlier

    def _is_only_had(self) -> bool:
        """ "Still had her skip" tells of no skip."""
        language, clause = self.glossary.language, self.clauses[0]
        nouns = [verb for verb in clause.verbs if language.is_a_noun_at(clause.line.text, verb.start)]
        return clause.means("have") and bool(nouns) and nouns == clause.verbs

    def _is_its_source(self, verb: Mention) -> bool:
        """The "discard pile" that a card is taken from."""
        labels = (label for clause in self.clauses for label in clause.labels if label.start < verb.end <= label.end)
        zones = [zone for zone, _ in self.glossary.settings("assumes", self.sense.move.name)]
        return bool(self.sense.from_table) and any(name in zones for label in labels for name in label.names)

    def _is_landmark(self, verb: Mention) -> bool:
        """As in "beside the start card"."""
        return verb.link != Link.FOR and any(
            each.move.by_nobody and verb.means(*each.marks) for each in self.glossary.senses
        )

    def _drop_echoes(self) -> None:
        """What the move before this one named, and is named again only to say what this one answers."""
        recent = self.story.recent_cards(1)

        def is_echo(thing: Mention) -> bool:
            if self.sense.is_answer:
                return thing.role == Role.SOME_CARD or (thing.role == Role.CARD and thing.cards[0] in recent)
            is_under = bool(thing.seats) and thing.link in (Link.ON, Link.AGAINST, Link.TO, Link.BESIDE)
            return is_under and not self.sense.takes_table_cards and thing.cards[0] in recent

        self.things = [thing for thing in self.things if not is_echo(thing)]

    def _is_only_aimed_at(self, player: Mention) -> bool:
        """Whom a move falls on is for the rules to say: "attacked Olga with the 8", "played a +2 on Bob"."""
        sense = self.sense
        if sense.is_reply or (self.glossary.takes_up and "attack" in sense.verbs and not self.things[1:]):
            return player.link in (Link.NONE, Link.TO, Link.ON, Link.AGAINST)
        rests_on_a_zone = any(zone for zone, _ in self.glossary.settings("assumes", sense.move.name))
        return player.link in (Link.ON, Link.AGAINST, Link.POSSESSIVE) and rests_on_a_zone

    def _take_players(self) -> list[Said] | None:
        """What the other players in the clauses add. None if one of them has no part in this move."""
        sense, beside = self.sense, []
        for player in self.players:
            claims = [
                each.move.name
                for each in self.glossary.senses
                if each.kind == events.CLAIM and each.links == {0: player.link} and each.verbs & sense.verbs - VAGUE
            ]
            if len(player.seats) > 1:
                return None
            if sense.is_aimed and player.link in _VICTIM:
                self.victims.add(player.seats[0])
            elif claims:
                beside.append(Said(events.CLAIM, claims[0], player.seats))
            elif not (
                sense.is_answer
                or self._is_only_aimed_at(player)
                or (sense.move.by_nobody and sense.kind == events.MOVE)
                or (player.link in (Link.POSSESSIVE, Link.BESIDE) and not self.glossary.takes_up)
            ):
                return None
        return beside
