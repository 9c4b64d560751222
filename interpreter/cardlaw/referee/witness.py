"""Writes a legal log out again with one fitting deal filled in, so that nobody has to trust the search."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cardlaw.engine.zones import HAND, zone_numbers
from cardlaw.model import events
from cardlaw.model.events import Event, Said
from cardlaw.model.unknown import UNKNOWN
from cardlaw.notation.text import writing
from cardlaw.referee.report import Report
from cardlaw.referee.run import Run
from cardlaw.referee.start_position import start
from cardlaw.ruleset.lexicon import Lexicon
from cardlaw.unseen import ledger
from cardlaw.unseen.ledger import Shuffle


def witness(report: Report, shuffle: Shuffle) -> str:
    """`shuffle` is one that fits the log of `report`, which is followed again here."""
    run = start(report)
    log, words = report.log, Lexicon(report.rules, report.log.lang, report.log.players)
    teller = _Teller(run, shuffle)
    said: list[Event] = []
    while run.index < len(run.events):
        index = run.index
        line, seat, phrase = run.events[index]
        if phrase.kind == events.MOVE:
            run.settle_optional(run.events[index])
            if not said or said[-1].line != line or run.s.optional:
                # While a move is optional, only the one who makes it can be told without waiting for it.
                said += teller.news([seat] if run.s.optional else run.s.seats)
        mark = len(run.s.trail.ledger)
        run.follow(index + 1)
        line, seat, phrase = run.events[index]
        if phrase.kind not in (events.HOLDS, events.DRAWS, events.GAP):
            said.append(Event(line, seat, teller.named(phrase, mark)))
    run.finish()
    ending = [event for event in said[-1:] if event.said.kind == events.WINNER]
    said[len(said) - len(ending) :] = [*teller.news(run.s.seats), *ending]
    position = writing.position(words, log.layout) if log.layout else []
    return "\n".join(
        [*writing.header(words, log.first, names_turn=log.names_turn), *position, *writing.lines(words, said), ""]
    )


class _Teller:
    def __init__(self, run: Run, shuffle: Shuffle) -> None:
        self.run = run
        self.shuffle = shuffle
        self.unseen: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self.applied = 0
        self.told = [0] * run.s.count  # each player's latest draw that has been written
        self.lines = 0

    def _catch_up(self) -> None:
        for index, entry in enumerate(self.run.s.trail.ledger[self.applied :], self.applied):
            ledger.apply(entry, self.shuffle.get(index, ()), self.unseen)
        self.applied = len(self.run.s.trail.ledger)

    def news(self, seats: Any) -> Iterator[Event]:
        """The whole hand of each of these players who has drawn since it was last written."""
        s = self.run.s
        self._catch_up()
        for seat in seats:
            if seat >= 0 and (draw := s.cards.draws.latest(seat)) and draw.number != self.told[seat]:
                self.told[seat] = draw.number
                zones = zone_numbers(s.rules.declared, HAND, seat)
                hand = tuple(
                    card for zone in zones for card in sorted((*s.cards.known[zone], *self.unseen[zone].elements()))
                )
                if hand:
                    self.lines += 1
                    yield Event(-(10**6) - self.lines, seat, Said(events.HOLDS, events.HOLDS, (hand,)))

    def named(self, said: Said, mark: int) -> Said:
        """A phrase with each `?` replaced by the card that the shuffle moved for it."""
        entries = enumerate(self.run.s.trail.ledger[mark:], mark)
        moved = (card for index, entry in entries if entry.verb is ledger.MOVE for card in self.shuffle.get(index, ()))

        def filled(value: Any) -> Any:
            if value is UNKNOWN:
                return next(moved, UNKNOWN)
            return tuple(map(filled, value)) if isinstance(value, tuple) else value

        return replace(said, args=filled(said.args))
