"""Begins an account in mid-game, and asks rather than accuses where a fault could come from what it left out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from cardlaw.engine.zones import HAND
from cardlaw.language.names import key
from cardlaw.model.events import (
    ANY_ENTRY,
    ANY_RULE,
    HOLDS,
    MOVE,
    NOBODY,
    SCORES,
    WINNER,
    Layout,
    Leap,
    Said,
    ZoneLine,
)
from cardlaw.model.speech import Key, listing, say
from cardlaw.model.unknown import UNKNOWN
from cardlaw.notation.text.grammar import move_hint
from cardlaw.notation.told.actors import Actors
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.fit import Fit
from cardlaw.notation.told.fitting import fits
from cardlaw.notation.told.glossary import UNDER, Glossary
from cardlaw.notation.told.language import listed
from cardlaw.notation.told.lists import FEWEST
from cardlaw.notation.told.mentions import Mention, Role, having
from cardlaw.notation.told.questions import Question, ask_unless_faulted
from cardlaw.notation.told.sense import Sense
from cardlaw.notation.told.stand_ins import StandIns, as_cards
from cardlaw.notation.told.story import Due, Story
from cardlaw.notation.told.supplied import note_play_beneath, note_zone
from cardlaw.ruleset.declaration import Move, spoken

CLOSELY_TOLD = 16  # an account of more moves than this is a record, which leaves none out on purpose
UNTOLD = "?"


class TakingUp:
    def __init__(self, story: Story, stand_ins: StandIns) -> None:
        self.stand_ins = stand_ins
        self.story, self.glossary = story, story.glossary
        self.declared = story.glossary.declared
        self.is_typed = story.log.layout is not None  # a `position:` means just what it says
        self.bare_start: Question | None = None
        self.has_chosen_a_card = False  # for the first move

    def is_position(self, fit: Fit, seat: int) -> bool:
        """Take a move such as "Ann declared hearts" as how things stood, if the account skips what leads to it."""
        story, said = self.story, fit.said[0]
        listed = self.glossary.settings("stands-for", said.name)
        settings = [each for each in listed if each[0] in self.declared.variables or each[0] in self.declared.zones]
        if not settings or story.moves or self.is_typed or (story.log.layout is None and _is_due(said, story.due())):
            return False
        for name, text in settings:
            value = self._meant(text, fit, seat)
            if name in self.declared.zones:
                owner = seat if self.declared.zones[name].store.owned else NOBODY
                story.lay(name, owner, value if isinstance(value, tuple) else (value,))
                story.zones_told.add(name)
            else:
                story.set_value(name, value, seat if self.declared.variables[name].store.owned else NOBODY)
        return True

    def begins_late(self, clauses: Sequence[Clause], fit: Fit, seat: int) -> bool:
        """Where accounts may begin only at some moves. Returns whether this one just says how things stood."""
        story, said = self.story, fit.said[0]
        if self.is_typed or any(made.seat != NOBODY for made in story.moves):
            return False
        if story.moves and story.log.layout and (due := story.due()) and not _is_due(said, due):
            # A card that was turned up may be told only to say how things stood, long afterwards.
            doubt = Question(clauses, Key("what-came-between"), phrases=self._phrases(due)).doubt(story.words.lang)
            story.log.leaps.append(Leap(ANY_ENTRY, "turn-order", doubt.line, doubt.message))
        rests_on = self.glossary.cues("begins-at").get(said.name)
        if rests_on is None or (story.log.layout is None and (story.moves or _is_due(said, story.due()))):
            return False
        if not (story.if_taken_up or clauses[0].sentence.has(Role.SCORE)) and self.is_position(fit, seat):
            return True
        told = {each.variable for each in story.position().values}
        for name in {*listed(rests_on)} - told if not clauses[0].means("lead", "open") else ():
            label = spoken(self.declared.variables[name].say, story.words.lang)[0]
            doubt = Question(clauses, Key("what-went-before"), zone=label).doubt(story.words.lang)
            story.log.leaps.append(Leap(ANY_ENTRY, ANY_RULE, doubt.line, doubt.message))
        return False

    def with_its_hand(self, clauses: Sequence[Clause], actors: Actors) -> tuple[int, list[Fit]]:
        """ "Lily knocked with 3H 4H 5H…" tells the hand that she kept. Returns also how many clauses that takes.

        The clause beside it may name the card of the move. If not, any other card will do.
        """
        if clauses[1:] and clauses[0].means("discard") and [each.role for each in clauses[0].things] == [Role.CARD]:
            is_with_it = len(clauses[1].things) > 1 and clauses[1].sentence is clauses[0].sentence
            clauses = [replace(clauses[1], subjects=clauses[0].subjects), clauses[0]] if is_with_it else clauses
        parts = _apart_from_discard(clauses[0])
        clauses = parts or clauses
        story, clause = self.story, clauses[0]
        things = _with_sets(clause.things, self.glossary)
        cards = [each.cards[0] for each in things if each.role == Role.CARD and len(each.cards) == 1]
        fewest = 1 if parts or self._left_over(clause, cards) else 2
        if self.is_typed or not self.glossary.rests_on_hand or not fewest <= len(cards) == len(clause.things):
            return 0, []
        rest = [each for each in clause.mentions if each not in clause.things[1:]]
        with_one = replace(clause, mentions=[things[0] if each is clause.things[0] else each for each in rest])
        found = [fit for fit in fits(self.glossary, story, [with_one]) if not fit.rank.is_unnamed]
        if len(found) != 1 or found[0].sense.move.name not in self.glossary.rests_on_hand:
            return 0, []
        seat = actors.of(clause)[0]
        cards = [*self.stand_ins.held(cards, seat)]
        taken = story.held.get(seat, [])
        is_first_turn = all(made.sense and "draw" in made.sense.verbs for made in story.moves if made.seat == seat)
        if not is_first_turn or (story.moves and not story.log.layout) or story.seen.intersection(cards) - {*taken}:
            raise Question([clause], Key("not-a-move"))
        after = clauses[1] if clauses[1:] and clauses[1].means("discard") and len(clauses[1].things) == 1 else None
        named = after.things[0].cards if after and after.things[0].role == Role.CARD else ()
        kept = [card for card in cards if card not in named]
        if not named and len(cards) > int(self.glossary.cues("keeps").get(found[0].sense.move.name, len(cards))):
            raise Question([clause], Key("which-was-thrown"))
        spare = [card for card in self.stand_ins.unnamed() if card not in cards]
        if not (named or spare):
            return 0, []
        card = named[0] if named else spare[-1]
        has_drawn_unseen = any(made.seat == seat for made in story.moves) and not taken
        story.deal(seat, tuple(each for each in (*kept, *([card] if taken else [])) if each not in taken))
        self.has_chosen_a_card = not (named or has_drawn_unseen)
        if not named:
            story.stand_in(card, spare)
        story.untold_card = None if named else card
        made = replace(found[0], said=[found[0].said[0]._replace(args=(card,))])
        return 1 + bool(named and not parts), [replace(made, after=[*made.after, *self._left_over(clause, kept)])]

    def _left_over(self, clause: Clause, cards: Sequence[int]) -> list[Said]:
        """ "Knocked with QC and 2D left over" shows them, unless some of them may be a meld."""
        own, kinds = self.glossary.language, self.declared.deck.kinds
        shared = Counter(value for card in cards for value in kinds[card].attributes.items())
        return [
            Said(MOVE, name, (tuple(cards),))
            for name, texts in self.glossary.cues("left-over").items()
            if name in self.declared.moves and max(shared.values(), default=FEWEST) < FEWEST
            if own.has_any(clause.text, self.glossary.spoken(texts))
        ]

    def doubts_of_the_rest(self, clauses: Sequence[Clause], fit: Fit, seat: int) -> list[Leap]:
        """Where what is left over is too few cards, the teller may have passed over the melds."""
        story, moves = self.story, self.declared.moves
        tags = {tag for each in (*fit.said, *fit.after) if each.name in moves for tag in moves[each.name].tags}
        if story.log.layout and story.held.get(seat):
            return []  # the referee sets melds aside among the cards that are known
        doubt = Question(clauses, Key("count-unclear")).doubt(story.words.lang)
        shown = [name for name in self.glossary.cues("left-over") if name in moves and tags & {*moves[name].tags}]
        return [Leap(0, name, doubt.line, doubt.message) for name in shown]

    def going_on(self, sense: Sense, seat: int) -> Sense:
        """The move that a further card in a list makes: the same one, or the only one like it that is due."""
        due = self.story.due()
        alike = [
            each
            for each in self.glossary.player_moves
            if due and (seat, each.move.name) in due.by_seat and each.verbs & sense.verbs
            if [blank.type for blank in each.move.blanks] == [blank.type for blank in sense.move.blanks]
        ]
        return alike[0] if len(alike) == 1 else sense

    def begin_before(self, clause: Clause, fit: Fit, seat: int) -> None:
        """Make the move that must have come before the first one that is told, unless the teller denies something."""
        story = self.story
        if story.moves or self.is_typed or story.held or clause.sentence.has(Role.NOT):
            return
        for name, _ in self.glossary.settings("assumes", fit.said[0].name):
            move = self.declared.moves.get(name)
            if move and not move.by_nobody:
                story.position()
                story.add(seat, _unnoted(move))
            elif move and not story.log.layout:
                story.add(NOBODY, _unnoted(move))

    def before(self, clauses: Sequence[Clause], fit: Fit, seat: int) -> list[Leap]:
        """Set up what the move needs. Returns the doubts that hold for it, with no entry yet."""
        story, said = self.story, fit.said[0]
        if self.is_typed or story.has_gaps or len(story.moves) > CLOSELY_TOLD:
            return []
        self._skip_the_opening(said)
        if not clauses[0].sentence.has(Role.NOT):
            self._fill_in_before(said, seat)
        due = story.due()
        needs = self.glossary.settings("assumes", said.name)
        if (
            not story.moves
            and story.log.layout is None
            and (said.name in self.glossary.cues("assumes") or not _is_due(said, due))
        ):
            story.position()
        layout = story.log.layout
        if layout and not story.moves and all(each.opener != Role.WITHOUT for each in clauses[0].sentence.clauses):
            self._assume_values(needs, layout)
        if layout and story.moves and self._is_disputed(clauses[0]):
            self._assume_values(self.glossary.settings("if-disputed", said.name), layout)
        if story.unowned and not story.moves:
            zone, cards = story.unowned
            story.lay(zone, self._owner(zone, fit, seat), cards)
        asks = list(self._unassumed(clauses, fit, seat, needs)) if layout else []
        if layout and not (story.moves or layout.zones or layout.values):
            story.explain(say(story.words.lang, "begins-in-mid-game"))
        # The teller says what was not done, or that it was done twice.
        is_again = story.latest is not None and story.latest[:2] == (seat, said) and not clauses[0].subjects
        is_all = (
            clauses[0].sentence.has(Role.NOT) or is_again or (clauses[0].has(Role.ALSO) and not clauses[0].subjects)
        )
        if story.moves and due and not _is_due(said, due) and not is_all:
            asks.append(Question(clauses, Key("what-came-between"), phrases=self._phrases(due)))
        if (self._is_doubtful(said) and not is_all) or fit.is_guess:
            asks.append(Question(clauses, Key("whole-move")))
        if self.glossary.is_a_variant and any(each.is_implied for each in having(clauses[0].things, Role.SAYING)):
            asks.append(Question(clauses, Key("name-the-cards")))
        if due and (missed := self._left_out(clauses[0], said, seat, due)) is not None:
            asks.append(Question(clauses, Key("who-came-between"), player=story.words.player(missed)))
        doubts = [(ANY_RULE, each.doubt(story.words.lang)) for each in asks]
        if self.has_chosen_a_card and not story.moves:
            doubts.append(("card-unavailable", Question(clauses, Key("not-a-move")).doubt(story.words.lang)))
        if not story.moves and due and not _is_due(said, due):
            question = Question(clauses, Key("what-came-between"), phrases=self._phrases(due))
            doubts.append(("turn-order", question.doubt(story.words.lang)))
        return [Leap(0, rule, doubt.line, doubt.message) for rule, doubt in doubts]

    def _is_disputed(self, clause: Clause) -> bool:
        """ "Bob played anyway" says that it was not his turn, which shows which way play went."""
        own = self.glossary.language
        words = f" {' '.join(own.tokens(clause.line.text[clause.start :].partition('.')[0]))} "
        is_against_the_turn = clause.opener == Role.BUT and clause.sentence.has(Role.TURN)
        return is_against_the_turn or any(f" {each} " in words for each in own.regardless)

    def _fill_in_before(self, said: Said, seat: int) -> None:
        """Make the moves that nobody bothers to tell, such as a discard that was not seen."""
        story, after = self.story, self.story.latest.said.name if self.story.latest else None
        silent = [name for name, moves in self.glossary.cues("untold").items() if after in listed(moves)]
        for _ in story.log.players if silent else ():
            due = story.due()
            left_out = sorted(each for each in due.by_seat if each[1] in silent) if due else []
            if (
                not (due and left_out)
                or (seat, said.name) in due.by_seat
                or (left_out[0][0] == seat and _is_due(said, due))
            ):
                return
            mover, name = left_out[0]
            story.add(mover, _unnoted(self.declared.moves[name]))

    def _skip_the_opening(self, said: Said) -> None:
        """A card that was turned up is part of the position, if the account goes on somewhere in the middle."""
        story, first = self.story, self.story.moves[0] if len(self.story.moves) == 1 else None
        names = self.glossary.settings("shows", first.said.name) if first and first.seat == NOBODY else []
        if first and names and not _is_due(said, story.due()):
            story.forget(first)
            for name, attribute in names:
                if name in self.declared.zones:
                    story.lay(name, NOBODY, (first.cards[0],))
                else:
                    story.set_value(name, self.declared.deck.kinds[first.cards[0]].attributes[attribute])

    def _is_doubtful(self, said: Said) -> bool:
        """Whether people use the words of this move for another one too."""
        when = str(self.glossary.cues("doubtful").get(said.name, ""))
        kinds, attribute = self.declared.deck.kinds, when.removeprefix("same ")
        shared = {kinds[card].attributes.get(attribute) for card in _cards_in(said)} if when != attribute else set()
        return when == "always" or len(shared) == 1

    def _left_out(self, clause: Clause, said: Said, seat: int, due: Due) -> int | None:
        """The next player round the table, if the account goes straight on to a later one."""
        story, latest = self.story, self.story.latest
        movers = {each for each, move in due.by_seat if move == said.name}
        if latest is None or not movers or seat in movers or seat == latest.seat or story.speaks_of_turns:
            return None
        if latest.seat == NOBODY:
            return min(movers)
        ways = {key(str(name)) for name in self.glossary.cues("aimed").values()}
        following = (latest.seat + (1 if ways <= due.truths else -1)) % len(story.log.players)
        return following if following in movers and not clause.means("lead") else None

    def _assume_values(self, needs: Sequence[tuple[str, str]], layout: Layout) -> None:
        told = {each.variable for each in layout.values}
        for name, text in needs:
            if name in self.declared.variables and name not in told:
                self.story.set_value(name, self.glossary.value_of(name, text))

    def _unassumed(
        self, clauses: Sequence[Clause], fit: Fit, seat: int, needs: Sequence[tuple[str, str]]
    ) -> Iterator[Question]:
        story = self.story
        for zones, text in needs:
            if (zone := self._free(zones.split("|"))) not in self.declared.zones:
                continue
            value = None if text == UNTOLD else self._meant(text, fit, seat)
            cards = [card for card in (value if isinstance(value, tuple) else (value,)) if isinstance(card, int)]
            new = [card for card in cards if card not in story.seen]
            if zone in story.zones_told and not (new and (text == f"{{{UNDER}}}" or "draw" in fit.sense.verbs)):
                continue
            question = Question(clauses, Key("what-lay-there"), zone=self._name(zone))
            if new and (not story.has_played or "|" in zones) and zone not in story.zones_told:
                laid = self.stand_ins.beneath(new, _cards_in(fit.said[0]))
                story.lay(zone, self._owner(zone, fit, seat), laid)
                if text == f"{{{UNDER}}}":
                    self._note_its_play(clauses, fit, seat, zone, laid)
                if text != f"{{{UNDER}}}" and "|" not in zones:
                    note_zone(story, self.stand_ins, zone, question)
            elif new or (text == UNTOLD and all(made.seat == seat for made in story.moves)):
                yield question
            elif (
                not (cards or story.has_played or story.suit_shown)
                and text != UNTOLD
                and len(_cards_in(fit.said[0])) == 1
            ):
                self.bare_start = question

    def _note_its_play(self, clauses: Sequence[Clause], fit: Fit, seat: int, zone: str, laid: tuple[int, ...]) -> None:
        """Under a variant, "on Ann's 8" is also tried as her move, where she sits just before the player."""
        story, blanks = self.story, fit.sense.move.blanks
        before = (seat - 1) % len(story.log.players)
        if self.glossary.is_a_variant and fit.owner_beneath == before and len(blanks) == 1 and not story.moves:
            said = fit.said[0]._replace(args=(laid if blanks[0].type.item else laid[-1],))
            note_play_beneath(story, Question(clauses, Key("tell-the-play-beneath")), zone, before, said)

    def _free(self, zones: Sequence[str]) -> str:
        """Of zones that would all do, the first that is still empty, unless the account tells of one of them."""
        used = {line.zone for line in self.story.position().zones}
        if len(zones) == 1 or self.story.zones_told.intersection(zones):
            return next((zone for zone in zones if zone in self.story.zones_told), zones[0])
        return next((zone for zone in zones if zone not in used), "")

    def _owner(self, zone: str, fit: Fit, seat: int) -> int:
        """What a move is made on was played by the player before, unless it is said to be another's."""
        if not self.declared.zones[zone].store.owned:
            return NOBODY
        return (seat - 1) % len(self.story.log.players) if fit.owner_beneath is None else fit.owner_beneath

    def finish(self) -> None:
        """One card, played on nobody knows what, leaves nothing to rule on."""
        story = self.story
        if story.unowned and not story.moves:
            story.lay(story.unowned[0], 0, story.unowned[1])
        if not story.moves and self.glossary.takes_up and not self.is_typed:
            self._lay_out_hands()
        is_alone = (
            sum(bool(made.cards) for made in story.moves) == 1
            and len({made.seat for made in story.moves}) == 1
            and not story.zones_told
        )
        if self.bare_start and is_alone and len(story.log.events) == len(story.moves) and not story.has_gaps:
            if not self.glossary.is_a_variant:
                raise self.bare_start
            ask_unless_faulted(story, self.bare_start)  # a house rule may forbid it on anything

    def _lay_out_hands(self) -> None:
        """An account with hands and a table, but no move, asks what they are worth."""
        log = self.story.log
        spec, held = self.declared.layout, [each for each in log.events if each.said.kind == HOLDS]
        claims = [each for each in log.events if each.said.kind in (SCORES, WINNER)]
        is_one_hand = spec.points is not None and len(held) == 1 and len(held[0].said.args[0]) > 1
        is_laid_out = (is_one_hand and bool(spec.zone)) or (log.layout is not None and spec.zone == HAND)
        if is_laid_out and len(held) + len(claims) == len(log.events):
            zones = self.story.position().zones
            zones += [ZoneLine(line, spec.zone or HAND, seat, said.args[0]) for line, seat, said in held]
            log.events[:] = claims

    def _meant(self, text: str, fit: Fit, seat: int) -> Any:
        blanks = {blank.name: arg for blank, arg in zip(fit.sense.move.blanks, fit.said[0].args, strict=True)}
        return {"player": seat, UNDER: fit.under, "true": True, **blanks}.get(text.strip("{}"))

    def _name(self, zone: str) -> str:
        return spoken(self.declared.zones[zone].say, self.story.words.lang)[0]

    def _phrases(self, due: Due) -> str:
        lang = self.story.words.lang
        return listing([move_hint(self.declared.moves[name], lang) for name in sorted(due.moves)], lang, either=True)


def _apart_from_discard(clause: Clause) -> list[Clause]:
    """ "Knocked discarding KD, with 2C left over" as a clause for the cards that were kept, and one for the discard."""
    for verb, card in pairwise(clause.mentions):
        if verb.verbs[:1] == ("discard",) and card.role == Role.CARD and clause.verbs[1:] and clause.things[1:]:
            rest = [each for each in clause.mentions if each is not verb and each is not card]
            return [replace(clause, mentions=rest), replace(clause, mentions=[verb, card])]
    return []


def _with_sets(things: Sequence[Mention], glossary: Glossary) -> list[Mention]:
    """With "three kings" as cards that are still to be found. The suit of a lone "king" may matter."""
    times = Counter((each.start, each.end) for each in things)
    name = next(iter(glossary.rests_on_hand), "")
    return [as_cards([each], glossary, name)[0] if times[each.start, each.end] >= FEWEST else each for each in things]


def _unnoted(move: Move) -> Said:
    """With cards that nobody noted."""
    cards = ((UNKNOWN,) * (blank.size or 0) if blank.type.item else UNKNOWN for blank in move.blanks)
    return Said(MOVE, move.name, tuple(cards))


def _cards_in(said: Said) -> list[Any]:
    return [card for arg in said.args for card in (arg if isinstance(arg, tuple) else (arg,))]


def _is_due(said: Said, due: Due | None) -> bool:
    return due is None or said.name in due.moves
