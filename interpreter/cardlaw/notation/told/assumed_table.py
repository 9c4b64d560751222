"""Lays out what the first moves of an account need on the table, or asks what lay there."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from cardlaw.model.events import (
    NOBODY,
    Layout,
)
from cardlaw.model.speech import Key
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.fit import Fit
from cardlaw.notation.told.glossary import UNDER
from cardlaw.notation.told.questions import Question
from cardlaw.notation.told.stand_ins import StandIns
from cardlaw.notation.told.story import Story
from cardlaw.notation.told.supplied import note_play_beneath, note_zone
from cardlaw.notation.told.untold_moves import cards_in
from cardlaw.ruleset.declaration import spoken

UNTOLD = "?"


class AssumedTable:
    def __init__(self, story: Story, stand_ins: StandIns) -> None:
        self.story, self.stand_ins = story, stand_ins
        self.glossary, self.declared = story.glossary, story.glossary.declared
        self.bare_start: Question | None = None

    def assume_values(self, needs: Sequence[tuple[str, str]], layout: Layout) -> None:
        told = {each.variable for each in layout.values}
        for name, text in needs:
            if name in self.declared.variables and name not in told:
                self.story.set_value(name, self.glossary.value_of(name, text))

    def unassumed(
        self, clauses: Sequence[Clause], fit: Fit, seat: int, needs: Sequence[tuple[str, str]]
    ) -> Iterator[Question]:
        story = self.story
        for zones, text in needs:
            if (zone := self._free(zones.split("|"))) not in self.declared.zones:
                continue
            value = None if text == UNTOLD else self.meant(text, fit, seat)
            cards = [card for card in (value if isinstance(value, tuple) else (value,)) if isinstance(card, int)]
            new = [card for card in cards if card not in story.seen]
            if zone in story.zones_told and not (new and (text == f"{{{UNDER}}}" or "draw" in fit.sense.verbs)):
                continue
            question = Question(clauses, Key("what-lay-there"), zone=self._name(zone))
            if new and (not story.has_played or "|" in zones) and zone not in story.zones_told:
                laid = self.stand_ins.beneath(new, cards_in(fit.said[0]))
                story.lay(zone, self.owner(zone, fit, seat), laid)
                if text == f"{{{UNDER}}}":
                    self._note_its_play(clauses, fit, seat, zone, laid)
                if text != f"{{{UNDER}}}" and "|" not in zones:
                    note_zone(story, self.stand_ins, zone, question)
            elif new or (text == UNTOLD and all(made.seat == seat for made in story.moves)):
                yield question
            elif (
                not (cards or story.has_played or story.suit_shown)
                and text != UNTOLD
                and len(cards_in(fit.said[0])) == 1
            ):
                self.bare_start = question

    def _note_its_play(self, clauses: Sequence[Clause], fit: Fit, seat: int, zone: str, laid: tuple[int, ...]) -> None:
        """Under a variant, "on Ann's 8" is also tried as her move, where she sits just before the player."""
        story, blanks = self.story, fit.sense.move.blanks
        before = (seat - 1) % len(story.log.players)
        if self.glossary.is_a_variant and fit.owner_beneath == before and len(blanks) == 1 and not story.moves:
            said = replace(fit.said[0], args=(laid if blanks[0].type.item else laid[-1],))
            note_play_beneath(story, Question(clauses, Key("tell-the-play-beneath")), zone, before, said)

    def _free(self, zones: Sequence[str]) -> str:
        """Of zones that would all do, the first that is still empty, unless the account tells of one of them."""
        used = {line.zone for line in self.story.position().zones}
        if len(zones) == 1 or self.story.zones_told.intersection(zones):
            return next((zone for zone in zones if zone in self.story.zones_told), zones[0])
        return next((zone for zone in zones if zone not in used), "")

    def owner(self, zone: str, fit: Fit, seat: int) -> int:
        """What a move is made on was played by the player before, unless it is said to be another's."""
        if not self.declared.zones[zone].store.owned:
            return NOBODY
        return (seat - 1) % len(self.story.log.players) if fit.owner_beneath is None else fit.owner_beneath

    def meant(self, text: str, fit: Fit, seat: int) -> Any:
        blanks = {blank.name: arg for blank, arg in zip(fit.sense.move.blanks, fit.said[0].args, strict=True)}
        return {"player": seat, UNDER: fit.under, "true": True, **blanks}.get(text.strip("{}"))

    def _name(self, zone: str) -> str:
        return spoken(self.declared.zones[zone].say, self.story.words.lang)[0]
