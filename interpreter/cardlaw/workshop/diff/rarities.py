"""After the trial games: sets up tables for the new rules' branches that none reached, and for corner cases."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from cardlaw.engine.legal_moves import Choice
from cardlaw.language.marks import Site, Way
from cardlaw.language.names import key
from cardlaw.model.budget import Budget
from cardlaw.model.errors import OutOfBudget
from cardlaw.model.events import NOBODY
from cardlaw.ruleset.declaration import card_name
from cardlaw.ruleset.mentions import names_in, texts_in
from cardlaw.ruleset.ruleset import Ruleset
from cardlaw.workshop.diff import set_ups
from cardlaw.workshop.diff.contrasts import Aspect, Contrast, step_name
from cardlaw.workshop.diff.corners import Corner, cards_named, hand_of
from cardlaw.workshop.diff.search import Search
from cardlaw.workshop.diff.set_ups import SetUp
from cardlaw.workshop.diff.steps import Result
from cardlaw.workshop.diff.trial import Finding, Trial
from cardlaw.workshop.diff.twin import Mirror
from cardlaw.workshop.own_changes import LOGIC, own_texts

SHARE = 6  # each kind of set-up may take this fraction of the work that the trial games had
MOST_NUMBERS = 8
SCORING_STEPS = 4  # that are tried with other totals
MOST_STEPS = 16  # that are followed to see a move out
WORK_TO_SET_UP = 30
_LIMIT = re.compile(r"(?:score|total|max\(points)\)? >=? ([\w-]+)")

_EXACTLY = re.compile(r"\b(?:score|total) (?:== ([\w-]+(?: [-/] [0-9]+)?)|in \[([^]]+)\])")


class Rarities:
    def __init__(self, search: Search, new: Ruleset, sites: list[Site]) -> None:
        self.search, self.sites, self.new = search, sites, new
        texts = [each.text for each in own_texts(new.declared)]
        self.names = dict.fromkeys(name for text in texts for name, _ in names_in(text))
        written = [int(each) for text in texts for each in re.findall(r"(?<![\w-])-?[0-9]{1,6}\b", text)]
        self.written = sorted({*written}, key=lambda number: -abs(number))[:MOST_NUMBERS]
        self.budget = Budget()

    def run(self) -> None:
        parts = self._numbers, self._variables, self._cards, self._special_totals, self._corners, self._options
        for part in parts:
            self.budget = Budget(self.search.work // SHARE)
            with suppress(OutOfBudget):
                part()

    def _tried(self, source: Finding, tables: Iterable[SetUp]) -> Iterator[Finding]:
        old = source.results.old
        for table in tables if source.setting.is_shared else ():
            self.budget.spend(WORK_TO_SET_UP)
            if set_ups.is_possible(table.s):
                twin = source.setting.mirror.mirrored(table.s, old.before.copy()) if old else None
                trial = Trial(source.setting, self.budget, table.s, twin, twin, source.history)
                found = trial.tried(trial.offer(table.step))
                corners = found.corners | {table.corner} if table.corner else found.corners
                yield found._replace(is_set_up=True, corners=corners)

    def _corners(self) -> None:
        search = self.search
        differing = [each for each in search.findings() if each.results.new and each.contrasts][:SCORING_STEPS]
        for source in differing:
            if _new(source).after and any(each.aspect in (Aspect.CARDS, Aspect.ONLY_ONE) for each in source.contrasts):
                for found in self._tried(source, set_ups.with_empty_pile(_new(source))):
                    search.note(_even_if_the_same(found, Corner.EMPTY_PILE))
            may_go_out = step_name(_new(source).step) in search.shedding or (search.shedding and not source.offer.old)
            if may_go_out and Corner.LAST_CARD not in search.best:
                for found in self._tried(source, set_ups.as_last_card(_new(source))):
                    search.note(self._delayed(found) or _even_if_the_same(found, Corner.LAST_CARD))
        if search.level and Corner.LEVEL not in search.best:
            search.note(_even_if_the_same(search.level, Corner.LEVEL))
        if search.excepted:
            search.note(_even_if_the_same(search.excepted, Corner.EXCEPTION))
        for source in differing[:1]:
            self._with_the_same_card(source)
        scores_otherwise = any(each.aspect is Aspect.POINTS for found in differing for each in found.contrasts)
        if scores_otherwise and search.scored_alike:
            search.note(_even_if_the_same(search.scored_alike, Corner.DEAL_ENDS))
        for source in self._scoring_steps():
            for found in self._tried(source, set_ups.all_to_one(_new(source))):
                self._keep_if_sound(found)
                if scores_otherwise and Corner.ONE_TAKES_ALL in found.corners:
                    self._keep_if_sound(_even_if_the_same(found, Corner.ONE_TAKES_ALL))

    def _delayed(self, first: Finding) -> Finding | None:
        """A move that ends a deal waits for others, so a rule that comes after it may act only in the next deal."""
        old, new = first.results
        if first.contrasts or not (old and old.after and new and new.after):
            return None
        trial, found = Trial(first.setting, self.budget, new.before, old.before, old.before, first.history), first
        for since in range(1, MOST_STEPS):
            trial.go_on(found)
            tried = map(trial.tried, trial.offers() if trial.s.flow.stack else ())
            following = next((each for each in tried if each.results.new and each.results.new.after), None)
            if following is None:
                return None
            if following.contrasts:
                return following._replace(is_set_up=True, since=since, corners=following.corners | {Corner.LAST_CARD})
            found = following
        return None

    def _with_the_same_card(self, source: Finding) -> None:
        """A card that matters when it is played may also be turned up, or leave the hand by another move."""
        step, tally = _new(source).step, self.search.by_card
        name, named = step_name(step), cards_named(step)
        kinds = Counter(differs for move, _, differs in tally if move == name)
        if (
            len(named) != 1
            or 2 * kinds[True] > kinds[False]
            or tally[name, named[0], False] > tally[name, named[0], True]
        ):
            return
        played = source.results.new if _new(source).after else source.results.old
        routes = _routes(played, named) if played else set()
        for other in self.search.samples.values():
            result = _new(other)
            is_turned_up = isinstance(result.step, Choice) and result.step.seat == NOBODY and _new(source).after
            is_alike = is_turned_up or routes & _routes(result, cards_named(result.step))
            if step_name(result.step) != name and is_alike:
                for found in self._tried(other, set_ups.naming(result, named)):
                    found = found._replace(corners=frozenset({Corner.OTHER_MOVE}))
                    self.search.note(_even_if_the_same(found, Corner.OTHER_MOVE))

    def _scoring_steps(self) -> list[Finding]:
        scoring = [each for each in self.search.samples.values() if any(_new(each).gains)]
        return sorted(scoring, key=lambda each: (bool(each.setting.mirror.new.options), -len(each.sites)))[
            :SCORING_STEPS
        ]

    def _numbers(self) -> None:
        beyond: list[Finding] = []
        for source in self._scoring_steps() if self.new.declared.flow.keeps_totals else ():
            limits = [_limits(each.before.rules) for each in source.results if each]
            numbers = [*(each for each in self.written if abs(each) > 1), *sorted({*chain(*limits)} - {*self.written})]
            for scores in dict.fromkeys(each.scores for each in source.results if each and each.after):
                for found in self._tried(source, set_ups.landing_on(replace(_new(source), scores=scores), numbers)):
                    # From a higher score the game would have been over already.
                    if not limits[-1] or max(_new(found).scores_before) < limits[-1][-1]:
                        self.search.note(found)
                    elif _only_ends_otherwise(found):
                        beyond.append(found)
        # A rule that lets a game go on past its target may show nowhere else.
        if beyond and not any(map(_only_ends_otherwise, self.search.best.values())):
            self.search.note(beyond[0])

    def _special_totals(self) -> None:
        """What a game does at an exact total, it may do before the new points are added, or after."""
        differing = [each for each in self.search.findings() if any(c.aspect is Aspect.POINTS for c in each.contrasts)]
        numbers = _exact_totals(self.search.mirrors[0].old)[:1] if self.new.declared.flow.keeps_totals else []
        for played in differing[:SCORING_STEPS] if numbers else ():
            source = self._under(self.search.mirrors[0], played) or played  # its own options may do nothing there
            old, new = source.results
            if not (old and old.after and new and new.after):
                continue
            tables = [
                set_ups.landing_alone(new, seat, each.gains[seat], number, corner)
                for number in numbers
                for seat in [seat for seat in new.before.seats if old.gains[seat] != new.gains[seat]][:1]
                for each, corner in ((new, Corner.LANDS), (old, Corner.WOULD_LAND))
                if each.gains[seat] and each.gains[seat] <= number
            ]
            for found in self._tried(source, tables):
                self._keep_if_sound(found)

    def _variables(self) -> None:
        variables = [name for name in self.new.declared.variables if name in self.names and name != "total"]
        for source in self._on_the_way():
            self._look_for_branches(source, set_ups.with_other_truths(_new(source), variables))
        for source in self._on_the_way():
            self._look_for_branches(source, set_ups.with_numbers(_new(source), variables, self.written))

    def _cards(self) -> None:
        deck = self.new.declared.deck
        cards = [card for card, copies in enumerate(self.new.copies) if copies]
        named = [card for card in cards if key(card_name(deck, card, "en")) in self.names]
        for wanted in (named, cards):
            for tables in (set_ups.naming, set_ups.on_top):
                for source in self._on_the_way():
                    self._look_for_branches(source, tables(_new(source), wanted))

    def _options(self) -> None:
        """A few telling steps again under each choice of options, since its own games may not have come so far."""
        search = self.search
        differing = [each for each in search.findings() if each.results.new][:SCORING_STEPS]
        for source in (*differing, *self._scoring_steps()):
            for mirror in search.mirrors[1:] if source.setting.mirror is search.mirrors[0] else ():
                if found := self._under(mirror, source):
                    self._keep_if_sound(found)

    def _under(self, mirror: Mirror, source: Finding) -> Finding | None:
        """The same step by other options."""
        old, new = source.results
        if not (old and new and source.history):
            return None
        ours, theirs = set_ups.under(mirror.new, new.before), set_ups.under(mirror.old, old.before)
        if not (ours and theirs):
            return None
        trial = Trial(source.setting._replace(mirror=mirror), self.budget, ours, theirs, theirs, source.history)
        return trial.tried(source.offer)._replace(is_set_up=True)

    def _missed(self) -> set[Site]:
        """What has not run, and what has run to no effect, as a `require` does that nothing breaks."""
        ran, active = self.search.ran, self.search.active
        return {site for site in self.sites if site not in ran or (site not in active and site.way is not Way.FALSE)}

    def _on_the_way(self) -> list[Finding]:
        """The steps that came nearest to what is missed."""
        doors = {door for site in self._missed() for door in (site, *site.within)}
        near = [each for each in self.search.samples.values() if None in doors or not doors.isdisjoint(each.sites)]
        return sorted(near, key=lambda each: (-len(doors & each.sites), not any(_new(each).gains), _in_hand(each)))

    def _look_for_branches(self, source: Finding, tables: Iterable[SetUp]) -> None:
        missed = self._missed()
        for found in self._tried(source, tables) if missed else ():
            if not found.sites <= self.search.ran or (found.contrasts and missed & found.sites):
                self._keep_if_sound(found)
                if not (missed := self._missed()):
                    return

    def _keep_if_sound(self, found: Finding) -> None:
        """A rule that fails at a table which play may never come to proves nothing."""
        if not any(each.aspect is Aspect.FAILURE for each in found.contrasts):
            self.search.note(found)


def _new(finding: Finding) -> Result:
    assert finding.results.new
    return finding.results.new


def _in_hand(finding: Finding) -> int:
    result = _new(finding)
    return len(hand_of(result.before, result.step.seat)) if isinstance(result.step, Choice) else 0


def _routes(result: Result, cards: list[int]) -> set[tuple[str, str]]:
    return {(each.source.name, each.target.name) for each in result.flow.transfers if [*each.cards] == cards}


def _limits(rules: Ruleset) -> list[int]:
    """The options that a score is held against, as it is to end a game."""
    texts = [text for section in LOGIC for text in texts_in(rules.declared.document.get(section))]
    values = [rules.values.get(key(name)) for text in texts for name in _LIMIT.findall(text)]
    return sorted({value for value in values if isinstance(value, int) and value > 1})


def _exact_totals(rules: Ruleset) -> list[int]:
    """The numbers that a total is tested for, as in `total == target / 2`, the least first."""
    texts = [text for section in LOGIC for text in texts_in(rules.declared.document.get(section))]
    terms = [term for text in texts for found in _EXACTLY.findall(text) for term in "".join(found).split(",")]
    return sorted({number for term in terms if (number := _number(rules, *term.split())) > 1})


def _number(rules: Ruleset, name: str = "", *rest: str) -> int:
    """0 for anything but a number or an option, which may be divided or lessened by a number."""
    value = int(name) if name.isdecimal() else rules.values.get(key(name))
    match value, rest:
        case int(number), ():
            return number
        case int(number), ("/" | "-" as sign, by) if by.isdecimal() and int(by):
            return number // int(by) if sign == "/" else number - int(by)
    return 0


def _only_ends_otherwise(found: Finding) -> bool:
    return any(each.aspect is Aspect.ENDING and each.detail is not Aspect.POINTS for each in found.contrasts)


def _even_if_the_same(found: Finding, corner: Corner) -> Finding:
    """That a house rule does nothing in a corner is just what its author must see."""
    if found.contrasts or not all(each and each.after for each in found.results):
        return found
    same = Contrast(Aspect.SAME, (corner, step_name(_new(found).step)))
    return found._replace(contrasts=frozenset({same}), sites=frozenset())
