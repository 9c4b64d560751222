"""Says what is wrong with a move or a card, in a player's words and with the actual values."""

from __future__ import annotations

from typing import NamedTuple

from cardlaw.engine.offers import offer
from cardlaw.engine.position import Blanks, Position
from cardlaw.engine.table_view import scores_by_name
from cardlaw.engine.trail import Missing, Why
from cardlaw.language.runtime.findings import Broken, Finding, Held
from cardlaw.language.runtime.flow import Block
from cardlaw.language.runtime.texts import Text
from cardlaw.language.types import TEXT, list_of
from cardlaw.model.errors import RuleFailure
from cardlaw.model.events import MOVE, NOBODY, Event
from cardlaw.model.speech import Key, say
from cardlaw.model.unknown import UNKNOWN, Unknown, Unseen
from cardlaw.notation.text import writing
from cardlaw.notation.text.grammar import move_hint
from cardlaw.referee.report import Report, Thing
from cardlaw.ruleset.declaration import Move, Wording, spoken
from cardlaw.ruleset.lexicon import mentions

MOST_CHOICES = 60


class Sentence(NamedTuple):
    text: str
    things: list[Thing]  # the cards and cells in it


def text(report: Report, s: Position, wording: Wording, *args: object) -> Text:
    """One of the ruleset's sentences, not yet put into words. Empty if it cannot be worked out."""
    try:
        value: Text = s.evaluate(spoken(wording, report.lang), *args) if wording else ()
    except (Unseen, RuleFailure):
        return ()
    return value


def in_words(report: Report, value: Text) -> Sentence:
    return Sentence(report.words.text(value), [thing for _, thing in mentions(TEXT, value)])


def sentence(report: Report, s: Position, wording: Wording, *args: object) -> Sentence:
    return in_words(report, text(report, s, wording, *args))


def holds(s: Position, condition: Block, *args: object) -> bool:
    """False where it cannot be told."""
    try:
        return bool(s.evaluate(condition, *args))
    except (Unseen, RuleFailure):
        return False


def note_what_follows(report: Report, s: Position, seat: int, move: Move, args: Blanks) -> None:
    """Say what the rules will do unasked after a move that is about to be made."""
    for note in move.notes:
        if holds(s, note.when, s.actor(seat), *args):
            report.note(report.placed(s.trail.line, sentence(report, s, note.text, s.actor(seat), *args).text))


def working(report: Report, s: Position, seat: int, move: Move, args: Blanks) -> str:
    """How a move that is about to be made comes to its points."""
    return sentence(report, s, move.working, s.actor(seat), *args).text


def lights(s: Position, seat: int, move: Move, args: Blanks) -> list[Thing]:
    try:
        return [] if move.lights is None else [tile[:2] for tile in s.evaluate(move.lights, s.actor(seat), *args)]
    except (Unseen, RuleFailure):
        return []


def tiles(item: object) -> list[Thing]:
    """The cells in the item of a rule's `for`, if it is a line of them."""
    if not isinstance(item, tuple):
        return []
    is_cells = all(isinstance(each, tuple) and len(each) == 3 for each in item)
    return [tile[:2] for tile in item] if is_cells else []


def rule_cited(s: Position, rule: str) -> str:
    """A move that a house rule called for is held to that, and not to the rule whose step it borrows."""
    return s.asked.request.rule if s.asked and s.asked.request.in_place_of == rule else rule


def breach(
    report: Report, s: Position, log: list[Event], index: int, args: Blanks, broken: Broken, found: list[Finding]
) -> None:
    """A move, not yet made, fails a `require`."""
    line, seat, said = log[index]
    item = broken.item
    check = report.rules.declared.checks[broken.check]
    message, things = sentence(report, s, check.message, s.actor(seat), *args, item)
    if check.blank is not None:
        message = _no_choice(report, s, log[index], check.blank)
    things += tiles(item)
    related = report.origins(things, log[:index])
    message = message or say(report.lang, "breaks-rule", phrase=writing.phrase(report.words, said))
    for held in [each for each in found if isinstance(each, Held) and each.check == broken.check][:1]:
        message += " " + say(report.lang, "held", card=report.words.card(held.card), zone=report.zone(held.zone))
        holder = s.cards.plan[held.zone].seat
        told = [event for event in log[:index] if event.seat == holder or report.rules.copies[held.card] == 1]
        related |= {
            *report.origins([held.card], told, any_copy=True),
            *report.playing(held.card, holder, log[index + 1 :]),
        }
        things.append(held.card)
    report.fault(line, seat, rule_cited(s, check.rule), message, related, [*things, *report.things(log[index])])


def _no_choice(report: Report, s: Position, event: Event, index: int) -> str:
    (_, seat, said), declared, words = event, s.rules.declared, report.words
    move = (declared.moves if said.kind == MOVE else declared.claims)[said.name]
    blank, value = move.blanks[index], said.args[index]
    try:
        offered = offer(s, seat, move, said.args[:index])
    except (Unseen, RuleFailure):
        return ""
    given = words.value(blank.type, value)
    if blank.how_many is not None and offered.sizes and len(value) not in offered.sizes:
        return say(report.lang, "wrong-number-chosen", given=len(value), wanted=offered.sizes[0])
    if offered.least is not None and value < offered.least:
        return say(report.lang, "number-too-low", given=given, least=offered.least)
    if offered.most is not None:
        return say(report.lang, "number-too-high", given=given, most=offered.most)
    if blank.from_zone:
        return say(report.lang, "not-allowed-here", given=given)
    if not offered.items:
        return say(report.lang, "nothing-to-choose", given=given)
    choices = words.value(list_of(blank.type.item or blank.type), tuple(dict.fromkeys(offered.items))[:MOST_CHOICES])
    return say(report.lang, "not-a-choice", given=given, choices=choices)


def layout_breach(report: Report, s: Position, line: int, broken: Broken) -> None:
    check = report.rules.declared.checks[broken.check]
    message, things = sentence(report, s, check.message, broken.item)
    things += tiles(broken.item)
    related = report.origins(things, [])
    message = message or say(report.lang, "layout-breaks-rule")
    report.fault(min(related, default=line), NOBODY, check.rule, message, related, things)


def missing(report: Report, s: Position, line: int, seat: int, before: list[Event], what: Missing) -> None:
    lang, words = report.lang, report.words
    card, instead = words.card(what.card), words.cards(what.instead)
    zone = "" if what.zone is None else report.zone(what.zone)
    named = [] if isinstance(what.card, Unknown) else [what.card]
    related = report.origins(named, before)
    if what.why is Why.NO_SUCH_CARD:
        message = say(lang, "no-such-card", card=card)
    elif what.why is Why.NOT_ON_TOP:
        message = say(lang, "not-on-top", card=card, cards=instead)
    elif what.why is Why.TOO_MANY:
        message = say(lang, "too-many", zone=zone or "-", size=what.size)
    elif what.why is Why.NOT_DRAWN:
        drawn = words.cards([*what.instead, *[UNKNOWN] * (what.size - len(what.instead))]) or words.value(TEXT, None)
        message = say(lang, "not-drawn", player=words.player(seat), cards=drawn)
    elif what.zone is None:
        message = say(lang, "nowhere-in-sight", card=card)
    elif s.cards.plan[what.zone].hidden:
        message = (
            f"{say(lang, 'not-there', card=card, zone=zone)} {say(lang, 'instead', cards=instead) if instead else ''}"
        )
        related |= report.origins(what.instead, [event for event in before if event.seat == seat], any_copy=True)
    else:
        message = _elsewhere(report, s, named[0], what.zone) or say(lang, "not-there", card=card, zone=zone)
    report.fault(line, seat, "card-unavailable", message[:1].upper() + message[1:], related, named)


def _elsewhere(report: Report, s: Position, card: int, zone: int) -> str | None:
    holders = [
        each.seat for number, each in enumerate(s.cards.plan) if each.seat != NOBODY and card in s.cards.known[number]
    ]
    zones, plan = report.rules.declared.zones, s.cards.plan
    name = spoken(zones[plan[zone].name].say, report.lang)[0]
    if not holders:
        shown = [each.name for number, each in enumerate(plan) if not each.hidden and card in s.cards.known[number]]
        if not shown or shown[0] == plan[zone].name:
            return None
        other = spoken(zones[shown[0]].say, report.lang)[0]
        return say(report.lang, "lies-in-another", card=report.words.card(card), zone=name, other=other)
    return say(
        report.lang, "lies-elsewhere", card=report.words.card(card), zone=name, other=report.words.player(holders[0])
    )


def unexpected(report: Report, s: Position, event: Event) -> str:
    """Why a move is not what position `s` asks for."""
    assert s.asked
    (_, seat, said), request, seats, lang = event, s.asked.request, s.asked.seats, report.lang
    due = report.players(seats, either=True)
    if said.name in request.moves:
        return say(lang, "wrong-player", due=due, player=report.words.player(seat))
    if request.rule == "turn-order" and seats != (NOBODY,) and (seat not in seats or request.optional):
        return say(lang, "uncalled-for", phrase=writing.phrase(report.words, said), due=due)
    moves = [report.rules.declared.moves[name] for name in request.moves]
    phrases = "; ".join(move_hint(move, lang) for move in moves if move.listed)
    if request.rule == "turn-order" and seats != (NOBODY,):
        return say(lang, "not-now", phrase=writing.phrase(report.words, said), phrases=phrases)
    return say(lang, "owed-by-nobody" if seats == (NOBODY,) else "owed", due=due, phrases=phrases)


def wrong_winner(report: Report, s: Position, claimed: list[int]) -> str:
    scores = ", ".join(f"{name} {score}" for name, score in scores_by_name(s, report.words).items())
    sentence = Key("wrong-winner") if s.flow.over else Key("no-winner-yet")
    return say(report.lang, sentence, true=report.players(s.winners()), claimed=report.players(claimed), scores=scores)
