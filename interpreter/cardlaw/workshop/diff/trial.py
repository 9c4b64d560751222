"""A game played by the new rules, in which each step can be tried under the old ones too."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from cardlaw.engine.chance import Chance
from cardlaw.engine.legal_moves import Choice, to_try
from cardlaw.engine.position import Position, new_position
from cardlaw.language.marks import Site, Way
from cardlaw.model.budget import Budget
from cardlaw.model.errors import RuleFailure
from cardlaw.model.events import NOBODY
from cardlaw.ruleset.lexicon import mentions
from cardlaw.workshop.diff.contrasts import Aspect, Contrast, contrasts, landmarks
from cardlaw.workshop.diff.corners import Corner, corners
from cardlaw.workshop.diff.steps import Pause, Refusal, Result, Results, Step, result
from cardlaw.workshop.diff.twin import Mirror

WORK_TO_LIST = 3
WORK_TO_REFUSE = 10
WORK_TO_PLAY = 60
WORK_TO_TRACE = 150

_CORNERS = {Way.LEVEL: Corner.LEVEL, Way.EXCEPTION: Corner.EXCEPTION}


class Setting(NamedTuple):
    mirror: Mirror
    players: int
    seed: int
    hits: set[Site]  # where the new rules record the sites that they pass

    @property
    def is_shared(self) -> bool:
        return self.players in self.mirror.old.players


class Offer(NamedTuple):
    """A step in each ruleset's own terms. None under one that lacks it."""

    old: Step | None
    new: Step | None

    @property
    def either(self) -> Step:
        step = self.new or self.old
        assert step
        return step


SET_UP = Offer(Pause.SET_UP, Pause.SET_UP)


class Finding(NamedTuple):
    """What came of an offer, after the steps in `history`."""

    setting: Setting
    history: tuple[Step, ...]
    offer: Offer
    results: Results
    contrasts: frozenset[Contrast]
    sites: frozenset[Site]
    corners: frozenset[Corner] = frozenset()
    is_set_up: bool = False  # the table was changed on the way
    since: int = 0  # how many steps of `history` came after that


@dataclass
class Trial:
    setting: Setting
    budget: Budget
    s: Position
    twin: Position | None  # None while the old rules cannot follow
    latest_twin: Position | None
    history: tuple[Step, ...] = field(default=())

    @classmethod
    def begun(cls, setting: Setting, budget: Budget) -> Trial:
        s = new_position(setting.mirror.new, setting.players, chance=Chance(setting.seed))
        twin = setting.mirror.first(s) if setting.is_shared else None
        return cls(setting, budget, s, twin, twin)

    def offers(self) -> list[Offer]:
        """All that either ruleset lists. Not all are legal."""
        if not self.history:
            return [SET_UP]
        mirror, ours = self.setting.mirror, self._listed(self.s)
        offers = [self.offer(step) for step in ours]
        if self.twin:
            known = {_key(mirror.back.step(step, exact=False)) for step in ours}
            others = [step for step in self._listed(self.twin) if _key(step) not in known]
            offers += [Offer(step, mirror.forth.step(step)) for step in others]
        return offers

    def offer(self, step: Step) -> Offer:
        return Offer(self.setting.mirror.back.step(step), step)

    def _listed(self, s: Position) -> list[Step]:
        try:
            steps: list[Step] = [*to_try(s)]
        except RuleFailure:  # lint says why
            return []
        self.budget.spend(WORK_TO_LIST * len(steps))
        return [*steps, Pause.DECLINE] if s.optional else steps

    def tried(self, offer: Offer) -> Finding:
        setting = self.setting
        setting.hits.clear()
        new = self._result(self.s, offer.new)
        sites = frozenset(site for site in setting.hits if site.way not in _CORNERS)
        passed = {_CORNERS[site.way] for site in setting.hits - sites} if setting.is_shared else set()
        results = Results(self._result(self.twin, offer.old), new)
        found: set[Contrast] = set()
        if not setting.is_shared:
            found = landmarks(results.either)
        elif (self.twin or offer.old is None) and not (self._is_muddled(results) or _is_by_chance(results)):
            found = contrasts(setting.mirror, results)
        if any(each.aspect is not Aspect.LEGAL for each in found) or (not setting.is_shared and new and new.after):
            self.budget.spend(WORK_TO_TRACE)
        at = frozenset(corners(results, found) if found and setting.is_shared else ())
        at |= passed - {Corner.EXCEPTION} if found else passed
        return Finding(setting, self.history, offer, results, frozenset(found), sites, at)

    def _result(self, s: Position | None, step: Step | None) -> Result | None:
        if s is None or step is None:
            return None
        found = result(s, step)
        self.budget.spend(
            s.meter.steps // 4 + (WORK_TO_PLAY + found.after.meter.steps // 4 if found.after else WORK_TO_REFUSE)
        )
        if found.refusal is Refusal.FAILURE:
            self.budget.spend(WORK_TO_TRACE * WORK_TO_PLAY)  # it may have run to the limit of a move
        return found

    def _is_muddled(self, results: Results) -> bool:
        """Whether a difference could come from the old rules' taking a stand-in for the card that it looks like."""
        old, new = results
        stand_ins = self.setting.mirror.back.stand_ins
        if not (stand_ins and old and new and isinstance(old.step, Choice)):
            return False
        if not stand_ins.keys().isdisjoint(self.s.cards.grid.values()):
            return True  # it would join lines that the real card breaks
        if old.after and new.after and _has_played_look_alike(self.setting.mirror, self.s):
            return True
        doubled = {stand_ins[card] for card in strangers(self.setting.mirror, self.s)}
        blanks = zip(old.step.move.blanks, old.step.args, strict=True)
        named = {card for blank, arg in blanks for _, card in mentions(blank.type, arg)}
        return bool(doubled) and (new.refusal is Refusal.NO_CARD or not doubled.isdisjoint(named))

    def go_on(self, finding: Finding) -> None:
        """Takes a step that the new rules allow."""
        old, new = finding.results
        assert new and new.after
        if self.latest_twin:
            self.budget.spend(WORK_TO_PLAY)
            self.twin = self.setting.mirror.following(new, old.after if old else None, self.latest_twin)
            self.latest_twin = self.twin or self.latest_twin
        self.s, self.history = new.after, (*self.history, new.step)

    def follow(self, steps: Iterable[Step]) -> bool:
        """False as soon as one of them is not legal."""
        for step in steps:
            offer = self.offer(step)
            new = self._result(self.s, step)
            if not (new and new.after):
                return False
            results = Results(self._result(self.twin, offer.old), new)
            self.go_on(Finding(self.setting, self.history, offer, results, frozenset(), frozenset()))
        return True


def _is_by_chance(results: Results) -> bool:
    """The same move shuffles under both rulesets, and another card comes up."""
    old, new = results
    if not (old and new and isinstance(new.step, Choice) and Refusal.NO_CARD in (old.refusal, new.refusal)):
        return False
    has_shuffled = any(each.after and each.after.cards.chance != each.before.cards.chance for each in (old, new))
    return has_shuffled and new.step.move.turns_up


def strangers(mirror: Mirror, s: Position) -> list[int]:
    """The cards in play that the old rules do not have."""
    zones = zip(s.cards.plan, s.cards.known, strict=True)
    in_play = [card for zone, cards in zones if not zone.shuffled for card in cards]
    return sorted(mirror.back.stand_ins.keys() & in_play)


def _has_played_look_alike(mirror: Mirror, s: Position) -> bool:
    """Whether a card of a new suit, or the like, has been played to the middle, where it would count as an old one."""
    deck = mirror.new.declared.deck
    for zone, cards in zip(s.cards.plan, s.cards.known, strict=True):
        if zone.seat == NOBODY and not zone.hidden:
            kinds = [deck.kinds[card] for card in cards if card in mirror.back.stand_ins]
            if any(kind.attributes and deck.groups[kind.group].zone != zone.name for kind in kinds):
                return True
    return False


def _key(step: Step | None) -> object:
    return (step.seat, step.move.name, step.args) if isinstance(step, Choice) else step
