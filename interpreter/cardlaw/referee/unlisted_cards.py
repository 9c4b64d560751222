"""A face-up zone that a position leaves out is taken as empty. Says so where that matters."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cardlaw.engine.position import Position
from cardlaw.model.errors import OutOfBudget, RuleFailure, SolverFailure, Unreadable
from cardlaw.model.events import MOVE, NOBODY, Layout, ZoneLine
from cardlaw.model.speech import listing, say
from cardlaw.model.unknown import Unseen
from cardlaw.referee.logs import follow_to_first_fault
from cardlaw.referee.report import Report
from cardlaw.referee.run import Run
from cardlaw.referee.start_position import start
from cardlaw.referee.supposing import EVENTS_FOR_A_START
from cardlaw.referee.tally import Slip
from cardlaw.ruleset.declaration import Declaration, spoken
from cardlaw.unseen.search import Search

MOST_EVENTS = 8_000  # in all the trials
MOST_TOGETHER = 4  # cards that are tried in one zone
FEW_TOP_CARDS = 5


class _Place(NamedTuple):
    zone: str
    seat: int


class _Outcome(NamedTuple):
    fault: Slip | None  # the first
    gains: list[int] | None  # since the position


def allow_for_unlisted_cards(run: Run, layout: Layout, search: Search) -> None:
    """A fault that rests on them is only a doubt."""
    report, declared = run.report, run.s.rules.declared
    if report.doubts and not report.faults:
        return
    heaps = _heaps_left_out(declared, layout)
    trials = _Trials(report, layout, search)
    if not (heaps or declared.zones_read_by_own) or (plain := trials.outcome(layout)) is None:
        return
    # A trial does not find out which duty the unseen cards go against, so the ruling's own faults are asked.
    broken = {fault.rule for fault in report.faults}
    if plain.fault and (broken or {plain.fault.rule}).isdisjoint((*declared.house_rules, "card-unavailable")):
        places = heaps
    else:
        places = [*_unlisted(run, layout, start(report.afresh(), explains=False, search=search))]
        places += [heap for heap in heaps if plain.fault and heap not in places]
    assumed = []
    for place in places:
        matters = trials.matters(place, plain)
        if matters and plain.fault and not _is_empty_by_contrast(layout, place):
            run.ask_instead(plain.fault.line, say(report.lang, "hangs-on-cards", line=_line_for(report, place)))
            return
        if matters or (trials.left < 0 and place.zone in declared.zones_read_by_own):
            assumed.append(_line_for(report, place))
    if assumed:
        report.note(say(report.lang, "assumed-no-cards", lines=listing(assumed, report.lang)))


def note_untold_top_cards(report: Report, layout: Layout, search: Search) -> None:
    """For a legal log. Any card goes on one that nobody told, so the rule for that was not checked."""
    declared, trials = report.rules.declared, _Trials(report, layout, search)
    first = start(report.afresh(), explains=False, search=search).s
    if first.asked and first.asked.seats == (NOBODY,):
        return  # it is yet to be turned up
    tops = [name for name, zone in declared.zones.items() if zone.is_never_empty]
    places = [_Place(name, NOBODY) for name in tops if not first.cards.size(declared.zones[name].store.first)]
    if lines := [_line_for(report, place) for place in places if trials.may_fault(place)]:
        report.note(say(report.lang, "unchecked-against", lines=listing(lines, report.lang)))


def _heaps_left_out(declared: Declaration, layout: Layout) -> list[_Place]:
    """Those of which not even the top card is told. Any rule may need it, and not only a user's."""
    listed = {line.zone for line in layout.zones}
    heaps = [name for name, zone in declared.zones.items() if zone.is_told_by_top or zone.is_never_empty]
    heaps.sort(key=lambda name: not declared.zones[name].is_never_empty)  # the top card, before those under it
    return [_Place(name, NOBODY) for name in heaps if name not in listed]


def _is_empty_by_contrast(layout: Layout, place: _Place) -> bool:
    """Whoever types one player's cards would have typed another's, had there been any."""
    is_listed = any(line.zone == place.zone for line in layout.zones)
    return is_listed and place.seat != NOBODY and layout.told_in_full is None


def _unlisted(run: Run, layout: Layout, opened: Run) -> Iterator[_Place]:
    """Not a shared zone that play fills, such as a trick: the moves themselves show how that stood."""
    first, listed = opened.s.copy(), {(line.zone, line.seat) for line in layout.zones}
    declared = first.rules.declared
    opened.follow(next((at for at, event in enumerate(opened.events, 1) if event.said.kind == MOVE), 0))
    for name in declared.zones_read_by_own:
        zone = declared.zones[name]
        if zone.store.owned:
            for seat in first.seats:
                is_left_out = (name, seat) not in listed or layout.told_in_full is not None
                if is_left_out and seat not in (layout.told_in_full or ()):
                    yield _Place(name, seat)
            continue
        is_filled = any(each.s.cards.size(zone.store.first) for each in (opened, run)) and not zone.is_never_empty
        if zone.store.first in first.cards.abridged or not ((name, NOBODY) in listed or is_filled):
            yield _Place(name, NOBODY)


class _Trials:
    def __init__(self, report: Report, layout: Layout, search: Search) -> None:
        self.report, self.layout = report, layout
        self.search = search.apart()
        self.left = MOST_EVENTS // (len(report.log.events) + EVENTS_FOR_A_START)

    def matters(self, place: _Place, plain: _Outcome) -> bool:
        """Whether some more cards there fit the log, and change what a house rule says or what is scored."""
        house_rules = self.report.rules.declared.house_rules
        for cards in self._fillings(place.zone, plain.fault):
            self.left -= 1
            if self.left < 0:
                break
            other = self._with_cards(place, cards)
            if other is None or other == plain:
                continue
            if plain.fault:
                if other.fault is None or other.fault.line > plain.fault.line:
                    return True
            elif other.fault.rule in house_rules if other.fault else None not in (other.gains, plain.gains):
                return True
        return False

    def may_fault(self, place: _Place) -> bool:
        """Whether a move breaks a rule with one of a few cards there."""
        fillings = [*self._fillings(place.zone, None)]
        for cards in fillings[:: len(fillings) // FEW_TOP_CARDS + 1][: self.left + 1]:
            other = self._with_cards(place, cards)
            if other and other.fault and other.fault.rule != "card-unavailable":
                return True
        return False

    def _with_cards(self, place: _Place, cards: tuple[int, ...]) -> _Outcome | None:
        layout = self.layout
        return self.outcome(replace(layout, zones=[ZoneLine(layout.line, *place, cards), *layout.zones]))

    def _fillings(self, zone: str, fault: Slip | None) -> Iterator[tuple[int, ...]]:
        """Those that a faulty line names; a few at once, for a rule that counts them; and then each card alone."""
        rules, listed = self.report.rules, {card for line in self.layout.zones for card in line.cards}
        deck, groups = rules.declared.deck, rules.declared.zones[zone].holds
        cards = [card for card in range(deck.size) if (rules.copies[card] or 0) > (card in listed)]
        cards = [card for card in cards if not groups or deck.kinds[card].group in groups]
        faulty = [event for event in self.report.log.events if fault and event.line == fault.line]
        named = {thing for event in faulty for thing in self.report.things(event)}
        if len(at_issue := tuple(card for card in cards if card in named)) > 1:
            yield at_issue
        for count in () if rules.declared.zones[zone].is_never_empty else range(2, MOST_TOGETHER + 1):
            yield from (tuple(cards[at : at + count]) for at in (0, len(cards) // 2, len(cards) - count))
        yield from ((card,) for card in cards)

    def outcome(self, layout: Layout) -> _Outcome | None:
        """None if the log cannot be followed to a fault or to its end."""
        report = self.report.afresh()
        report.log = replace(report.log, layout=layout)
        with suppress(Unreadable, Unseen, RuleFailure, OutOfBudget, SolverFailure):
            run = start(report, explains=False, search=self.search)
            before = _scores(run.s)
            follow_to_first_fault(run, self.search)
            if run.tally.slips:
                return _Outcome(run.tally.slips[0], None)
            if not run.tally.stopped:
                after = None if run.tally.unsure else _scores(run.s)
                return _Outcome(None, [b - a for a, b in zip(before, after, strict=True)] if before and after else None)
        return None


def _scores(s: Position) -> list[int] | None:
    with suppress(Unseen, RuleFailure):
        return None if s.trail.unscored else s.scores()
    return None


def _line_for(report: Report, place: _Place) -> str:
    owner = "" if place.seat == NOBODY else f"{report.words.player(place.seat)} "
    return f"'{owner}{spoken(report.rules.declared.zones[place.zone].say, report.lang)[0]}: ...'"
