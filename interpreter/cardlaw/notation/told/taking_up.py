"""Begins an account in mid-game, and asks rather than accuses where a fault could come from what it left out."""

from __future__ import annotations

from collections.abc import Sequence

from cardlaw.engine.zones import HAND
from cardlaw.model.events import (
    ANY_ENTRY,
    ANY_RULE,
    HOLDS,
    NOBODY,
    SCORES,
    WINNER,
    Leap,
    ZoneLine,
)
from cardlaw.model.speech import Key, say
from cardlaw.notation.told.assumed_table import AssumedTable
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.fit import Fit
from cardlaw.notation.told.kept_hand import KeptHand
from cardlaw.notation.told.language import listed
from cardlaw.notation.told.mentions import Role, having
from cardlaw.notation.told.questions import Question, ask_if_out_of_turn, ask_unless_faulted
from cardlaw.notation.told.sense import Sense
from cardlaw.notation.told.stand_ins import StandIns
from cardlaw.notation.told.story import Story
from cardlaw.notation.told.untold_moves import (
    fill_in_before,
    is_disputed,
    is_doubtful,
    is_due,
    left_out,
    phrases,
    skip_the_opening,
    unnoted,
)
from cardlaw.ruleset.declaration import spoken

CLOSELY_TOLD = 16  # an account of more moves than this is a record, which leaves none out on purpose


class TakingUp:
    def __init__(self, story: Story, stand_ins: StandIns) -> None:
        self.story, self.glossary = story, story.glossary
        self.declared = story.glossary.declared
        self.is_typed = story.log.layout is not None  # a `position:` means just what it says
        self.table, self.kept_hand = AssumedTable(story, stand_ins), KeptHand(story, stand_ins)

    def is_position(self, fit: Fit, seat: int) -> bool:
        """Take a move such as "Ann declared hearts" as how things stood, if the account skips what leads to it."""
        story, said = self.story, fit.said[0]
        listed = self.glossary.settings("stands-for", said.name)
        settings = [each for each in listed if each[0] in self.declared.variables or each[0] in self.declared.zones]
        if not settings or story.moves or self.is_typed or (story.log.layout is None and is_due(said, story.due())):
            return False
        for name, text in settings:
            value = self.table.meant(text, fit, seat)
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
        if story.moves and story.log.layout and (due := story.due()) and not is_due(said, due):
            # A card that was turned up may be told only to say how things stood, long afterwards.
            ask_if_out_of_turn(story, Question(clauses, Key("what-came-between"), phrases=phrases(story, due)))
        rests_on = self.glossary.cues("begins-at").get(said.name)
        if rests_on is None or (story.log.layout is None and (story.moves or is_due(said, story.due()))):
            return False
        if not (story.if_taken_up or clauses[0].sentence.has(Role.SCORE)) and self.is_position(fit, seat):
            return True
        told = {each.variable for each in story.position().values}
        for name in {*listed(rests_on)} - told if not clauses[0].means("lead", "open") else ():
            label = spoken(self.declared.variables[name].say, story.words.lang)[0]
            doubt = Question(clauses, Key("what-went-before"), zone=label).doubt(story.words.lang)
            story.log.leaps.append(Leap(ANY_ENTRY, ANY_RULE, doubt.line, doubt.message))
        return False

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
                story.add(seat, unnoted(move))
            elif move and not story.log.layout:
                story.add(NOBODY, unnoted(move))

    def before(self, clauses: Sequence[Clause], fit: Fit, seat: int) -> list[Leap]:
        """Set up what the move needs. Returns the doubts that hold for it, with no entry yet."""
        story, said = self.story, fit.said[0]
        if self.is_typed or story.has_gaps or len(story.moves) > CLOSELY_TOLD:
            return []
        skip_the_opening(story, said)
        if not clauses[0].sentence.has(Role.NOT):
            fill_in_before(story, said, seat)
        due = story.due()
        needs = self.glossary.settings("assumes", said.name)
        if (
            not story.moves
            and story.log.layout is None
            and (said.name in self.glossary.cues("assumes") or not is_due(said, due))
        ):
            story.position()
        layout = story.log.layout
        if layout and not story.moves and all(each.opener != Role.WITHOUT for each in clauses[0].sentence.clauses):
            self.table.assume_values(needs, layout)
        if layout and story.moves and is_disputed(story, clauses[0]):
            self.table.assume_values(self.glossary.settings("if-disputed", said.name), layout)
        if story.unowned and not story.moves:
            zone, cards = story.unowned
            story.lay(zone, self.table.owner(zone, fit, seat), cards)
        asks = list(self.table.unassumed(clauses, fit, seat, needs)) if layout else []
        if layout and not (story.moves or layout.zones or layout.values):
            story.explain(say(story.words.lang, "begins-in-mid-game"))
        # The teller says what was not done, or that it was done twice.
        is_again = story.latest is not None and story.latest[:2] == (seat, said) and not clauses[0].subjects
        is_all = (
            clauses[0].sentence.has(Role.NOT) or is_again or (clauses[0].has(Role.ALSO) and not clauses[0].subjects)
        )
        if story.moves and due and not is_due(said, due) and not is_all:
            asks.append(Question(clauses, Key("what-came-between"), phrases=phrases(story, due)))
        if (is_doubtful(story, said) and not is_all) or fit.is_guess:
            asks.append(Question(clauses, Key("whole-move")))
        if self.glossary.is_a_variant and any(each.is_implied for each in having(clauses[0].things, Role.SAYING)):
            asks.append(Question(clauses, Key("name-the-cards")))
        if due and (missed := left_out(story, clauses[0], said, seat, due)) is not None:
            asks.append(Question(clauses, Key("who-came-between"), player=story.words.player(missed)))
        doubts = [(ANY_RULE, each.doubt(story.words.lang)) for each in asks]
        if self.kept_hand.has_chosen_a_card and not story.moves:
            doubts.append(("card-unavailable", Question(clauses, Key("not-a-move")).doubt(story.words.lang)))
        if not story.moves and due and not is_due(said, due):
            question = Question(clauses, Key("what-came-between"), phrases=phrases(story, due))
            doubts.append(("turn-order", question.doubt(story.words.lang)))
        return [Leap(0, rule, doubt.line, doubt.message) for rule, doubt in doubts]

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
        if self.table.bare_start and is_alone and len(story.log.events) == len(story.moves) and not story.has_gaps:
            if not self.glossary.is_a_variant:
                raise self.table.bare_start
            ask_unless_faulted(story, self.table.bare_start)  # a house rule may forbid it on anything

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
