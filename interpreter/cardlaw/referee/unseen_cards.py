"""Once a log has been followed: can the cards that nobody saw have lain so that all of it is legal?"""

from __future__ import annotations

from collections import Counter

from cardlaw.engine.grid.tiling import pieces, tilings
from cardlaw.engine.hidden_facts import Supposed
from cardlaw.engine.uncounted import needed
from cardlaw.language.runtime.grids import Grid
from cardlaw.model.errors import OutOfBudget, SolverFailure
from cardlaw.model.events import NOBODY
from cardlaw.model.speech import Key, say
from cardlaw.referee import explanations
from cardlaw.referee.report import Report
from cardlaw.referee.run import Owed, Run
from cardlaw.referee.tally import Slip
from cardlaw.ruleset.lexicon import cell_name
from cardlaw.unseen.blame import BrokenDuty, Shortage, conflicts
from cardlaw.unseen.ledger import AT_LEAST, AT_MOST, CLEAR, COUNTS, DUTIES, HAS, LACKS, PUT, TAKE, Entry
from cardlaw.unseen.search import Search


def settle(run: Run, search: Search, entries: int | None = None) -> None:
    """With `entries`, only so much of the ledger."""
    ledger, report = run.s.trail.ledger[:entries], run.report
    message = Key("out-of-budget")
    try:
        if search.possible(ledger):
            return
        if not run.explains:
            run.tally.slips.append(Slip(ledger[-1].line + 1, "card-unavailable"))
            return
        message = Key("no-shuffle-fits")
        for conflict in conflicts(ledger, search):
            if isinstance(conflict, Shortage):
                _shortage(run, conflict)
            else:
                _broken_duty(run, conflict)
            message = Key("out-of-budget")
            if run.tally.is_full:
                break
    except OutOfBudget:
        run.tally.unsure = True
        report.doubt(run.s.trail.line, say(report.lang, message))
    except SolverFailure as failure:
        run.tally.unsure = True
        report.doubt(run.s.trail.line, say(report.lang, "solver-failed", cause=failure))


def _deck_reading(report: Report, card: int) -> str:
    deck = report.rules.declared.deck
    return report.words.fixed(deck.groups[deck.kinds[card].group].reading)


def _speaker(run: Run, line: int) -> int:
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
    message = f"{message} {_deck_reading(report, card)}"
    report.fault(entry.line, _speaker(run, entry.line), "card-unavailable", message, lines, [card])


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
        owed = Owed(_speaker(run, entry.line), owed.rule, (_supposition(report, entry),), uncounted)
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


def settle_picture(run: Run, grid: Grid, line: int, search: Search) -> None:
    """The picture must be made of cards, and of none that turn up elsewhere."""
    declared, report = run.s.rules.declared, run.report
    if declared.card_length == 1 or not grid:
        return
    copies = Counter({card: count for card, count in enumerate(run.s.rules.copies) if count})

    def can_be_cut(without: list[tuple[int, int]]) -> bool:
        left = copies - Counter(card for _, card in without)
        return next(tilings(declared, grid, left, search.budget), None) is not None

    shown, kept = _shown_while_lying(run.s.trail.ledger), list[tuple[int, int]]()
    try:
        if can_be_cut(shown):
            return
        if not can_be_cut([]):
            if run.slip(line, "card-unavailable"):
                _no_cutting(report, grid, copies, line)
            return
        for at, card in shown:
            if can_be_cut([*kept, (at, card)]):
                kept.append((at, card))
            elif run.slip(at, "card-unavailable"):
                message = say(report.lang, "on-the-table", card=report.words.card(card))
                cells = [cell for cell, ways in pieces(declared, grid, {card: 1}).items() if ways]
                message = f"{message} {_deck_reading(report, card)}"
                report.fault(at, _speaker(run, at), "card-unavailable", message, report.origins(cells, []), cells)
    except OutOfBudget:
        run.tally.unsure = True
        report.doubt(line, say(report.lang, "tiling-out-of-budget"))


def _shown_while_lying(ledger: list[Entry]) -> list[tuple[int, int]]:
    """The line and kind of each card that is shown before any can have been shuffled back."""
    shown: list[tuple[int, int]] = []
    for index, entry in enumerate(ledger):
        if entry.verb is CLEAR or (entry.verb is PUT and any(each.verb is not PUT for each in ledger[:index])):
            break
        if entry.verb is TAKE:
            shown += [(entry.line, card) for card in entry.cards]
    return shown


def _no_cutting(report: Report, grid: Grid, copies: Counter[int], line: int) -> None:
    lang = report.lang
    lonely = [cell for cell, ways in pieces(report.rules.declared, grid, copies).items() if not ways][:1]
    if len(grid) % 2:
        cause = say(lang, "odd-halves", count=len(grid))
    else:
        causes = [say(lang, "no-partner", half=report.words.card(grid[cell]), cell=cell_name(cell)) for cell in lonely]
        cause = " ".join([*causes, _deck_reading(report, next(iter(grid.values())))])
    line = min(report.origins(lonely, []), default=line)
    report.fault(line, NOBODY, "card-unavailable", f"{say(lang, 'no-tiling')} {cause}", lit=lonely)
