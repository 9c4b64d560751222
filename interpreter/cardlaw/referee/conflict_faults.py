"""Makes a fault of each reason why no shuffle fits a log, with its proof in words."""

from __future__ import annotations

from cardlaw.engine.hidden_facts import Supposed
from cardlaw.engine.uncounted import needed
from cardlaw.model.events import NOBODY
from cardlaw.model.speech import Key, say
from cardlaw.referee import explanations
from cardlaw.referee.report import Report
from cardlaw.referee.run import Owed, Run
from cardlaw.referee.tally import Slip
from cardlaw.unseen.blame import BrokenDuty, Shortage
from cardlaw.unseen.ledger import AT_LEAST, AT_MOST, COUNTS, DUTIES, HAS, LACKS, Entry


def report_conflict(run: Run, conflict: Shortage | BrokenDuty) -> None:
    if isinstance(conflict, Shortage):
        _shortage(run, conflict)
    else:
        _broken_duty(run, conflict)


def deck_reading(report: Report, card: int) -> str:
    deck = report.rules.declared.deck
    return report.words.fixed(deck.groups[deck.kinds[card].group].reading)


def speaker(run: Run, line: int) -> int:
    return next((seat for at, seat, _ in run.events if at == line), NOBODY)


def _shortage(run: Run, shortage: Shortage) -> None:
    entry, card, shown, shuffled, supply, reshuffled = shortage
    report, lang = run.report, run.report.lang
    holder = run.s.cards.plan[entry.zone].seat
    if holder in run.drift.blurred and len(shown) < supply:
        return
    if entry.line in report.telling and holder != NOBODY:
        _distrust_hand(run, holder, entry.line)
    name, lines = report.words.card(card), [each.line for each in shown]
    where = report.where(*lines) if lines else ""
    if not report.rules.copies[card]:
        message = say(lang, "not-in-deck", card=name)
    elif shown and len(shown) >= supply and not shuffled:
        message = say(lang, "only-one" if supply == 1 else "all-shown", card=name, supply=supply, where=where)
    elif shown and len(shown) >= supply and shuffled and not run.s.cards.loose:
        message = say(
            lang, "all-shown-since", card=name, count=supply, where=where, shuffle=report.where(shuffled.line)
        )
    else:
        message = say(lang, "no-shuffle", card=name, zone=report.zone(entry.zone))
        message += f" {say(lang, 'others-shown', where=where)}" if shown else ""
    if reshuffled and not run.s.cards.loose:
        lines.append((shuffled or reshuffled).line)
        message += (
            f" {say(lang, 'not-reshuffled', where=report.where(reshuffled.line))}" if reshuffled is not shuffled else ""
        )
    run.slip(entry.line, "card-unavailable")
    message = f"{message} {deck_reading(report, card)}"
    report.fault(entry.line, speaker(run, entry.line), "card-unavailable", message, lines, [card])


def _distrust_hand(run: Run, seat: int, line: int) -> None:
    """A hand was told wrongly, so a card that it then seems to lack is the same slip."""
    report, player = run.report, run.report.words.player(seat)
    same = [
        each for each in report.faults if (each.player, each.rule) == (player, "card-unavailable") and each.line > line
    ]
    report.faults = [each for each in report.faults if not any(each is other for other in same)]
    run.drift.blurred.append(seat)
    for fault in same[:1]:
        report.note(say(report.lang, "follows-from-fault", where=report.where(fault.line)))


def _supposition(report: Report, entry: Entry) -> str:
    keys = {
        LACKS: Key("as-if-none"),
        HAS: Key("as-if-some"),
        AT_MOST: Key("as-if-at-most"),
        AT_LEAST: Key("as-if-at-least"),
    }
    zone, cards = report.zone(entry.zone), report.masked(entry.mask)
    return say(report.lang, keys[entry.verb], zone=zone, cards=cards, number=entry.amount)


def _broken_duty(run: Run, broken: BrokenDuty) -> None:
    entry, others, denied, decisive, direct = broken
    report, lang = run.report, run.report.lang
    owed = entry.cause
    if isinstance(owed, Supposed):
        if Slip(entry.line, owed.rule) in run.tally.slips:  # one move may take several guesses
            return
        uncounted = run.s.cards.uncounted if run.s.rules.declared.has_own_files else ()
        owed = Owed(speaker(run, entry.line), owed.rule, (_supposition(report, entry),), uncounted)
    assert isinstance(owed, Owed)
    message, things = explanations.in_words(report, owed.message)
    holder = run.s.cards.plan[entry.zone].seat
    if holder in run.drift.blurred and not direct:
        return
    made_up = [each.zone for each in (entry, *others) if each.verb in DUTIES and each.zone in owed.uncounted]
    if made_up and not direct:
        run.doubt(entry.line, report.needs(needed(run.s, made_up[0])))
        return
    player, cards = report.words.player(holder), [card for each in denied for card in each.cards]
    lines = [each.line for each in denied]
    if direct and holder != NOBODY:
        proof = say(lang, "shown-later", player=player, card=report.words.cards(cards), where=report.where(*lines))
    elif denied and decisive is denied[-1] and holder != NOBODY:
        proof = say(lang, "too-many-later", player=player, cards=report.words.cards(cards), where=report.where(*lines))
    elif entry.verb in COUNTS:
        sentence = Key("must-have-held-more") if entry.verb is AT_MOST else Key("cannot-have-held-so-many")
        where, zone, counted = report.where(decisive.line), report.zone(entry.zone), report.masked(entry.mask)
        proof = say(lang, sentence, where=where, zone=zone, cards=counted)
    else:
        must = say(lang, "must-have-held" if entry.verb is LACKS else "cannot-have-held")
        where, zone = report.where(decisive.line), report.zone(entry.zone)
        proof = say(lang, "by-counting", where=where, zone=zone, must=must, cards=report.masked(entry.mask))
    if earlier := [each.line for each in others if each.line != entry.line]:
        proof += " " + say(lang, "along-with", where=report.where(*earlier))
        report.shared_blame.add(entry.line)
    causes = report.origins(things, [event for event in run.events if event.line < entry.line])
    run.slip(entry.line, owed.rule)
    for line in [line for line in run.books.doubtful_claims if line > entry.line]:
        report.faults = [fault for fault in report.faults if (fault.line, fault.rule) != (line, "claim")]
        report.note(say(lang, "follows-from-fault", where=report.where(line)))
    related = [*sorted(causes)[-2:], *earlier[-4:], *lines[-5:], decisive.line]
    related += (
        report.playing(cards[0], holder, [event for event in run.events if event.line > entry.line]) if direct else []
    )
    report.fault(entry.line, owed.seat, owed.rule, f"{message} {proof}", related, things)
