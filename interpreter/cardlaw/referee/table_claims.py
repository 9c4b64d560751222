"""Checks what a log says of the cards that lie before a player: "Dana has the moon queen", "Eli's moon queen"."""

from __future__ import annotations

from cardlaw.engine.zones import zone_numbers
from cardlaw.model import events
from cardlaw.model.events import Event
from cardlaw.model.speech import say
from cardlaw.referee.run import Run


def check_cards(run: Run, event: Event) -> None:
    line, seat, said = event
    zone, (cards,) = said.name, said.args
    s, report = run.s, run.report
    following = run.events[run.index : run.index + 1]
    coming = [each for each in following if each.line <= line + 1 and each.said.kind == events.MOVE]
    for card in cards:
        holders = [each for each in s.seats if card in s.cards.known[zone_numbers(s.rules.declared, zone, each)[0]]]
        if seat in holders or run.tally.slips or (not holders and any(card in report.things(each) for each in coming)):
            continue  # it may follow from an earlier fault, or the move that names the card will be one
        if run.slip(line, "claim"):
            player, name = report.words.player(seat), report.words.card(card)
            message = say(report.lang, "does-not-have", player=player, card=name, holder=report.players(holders))
            report.fault(line, seat, "claim", message, report.origins([card], run.events[: run.index - 1]))
