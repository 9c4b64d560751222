"""What one player knows: the game followed once more, with all that they did not see left unseen."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from cardlaw.engine.chance import UNSEEN_SHUFFLES
from cardlaw.engine.guesses import Guesses
from cardlaw.engine.history import History
from cardlaw.engine.legal_moves import Choice
from cardlaw.engine.looks import Look
from cardlaw.engine.position import Position, new_position
from cardlaw.engine.showing import show_in
from cardlaw.engine.sight import as_seen, new_looks, sees
from cardlaw.language.runtime.findings import Duty, is_broken
from cardlaw.model.budget import Budget
from cardlaw.model.errors import OutOfBudget, RuleFailure, SolverFailure
from cardlaw.model.unknown import Unknown, Unseen
from cardlaw.unseen.ledger import CLEAR, MOVE, PUT, Entry
from cardlaw.unseen.search import Search

MOST_TRIES = 2_000  # ways for the rules to branch in one step


class Knowledge(NamedTuple):
    """There are several `accounts` where the rules branched on unseen cards, and more than one way fits."""

    seat: int
    accounts: tuple[History, ...]
    followed: int = 0  # steps of the real game
    is_whole: bool = True  # false once the rules needed an unseen card, and what was known before had to be dropped


def knowledge(real: History, seat: int, earlier: Knowledge | None = None) -> Knowledge:
    """After the settled steps. `earlier` is that of the same game at some time before."""
    known = earlier or _at_the_start(real, seat)
    for index in range(known.followed, real.settled):
        before, choice, _ = real.steps[index]
        after, seen = real.position(index + 1), choice and as_seen(before, choice, seat)
        accounts = [
            account.then(seen, s)
            for account in known.accounts
            for s in _branches(account.now, partial(_make, seen), before, after, seat)
        ]
        if accounts := _still_possible(accounts):
            known = known._replace(accounts=tuple(accounts), followed=index + 1)
        else:
            known = Knowledge(seat, (History((), blind(after, seat)),), index + 1, is_whole=False)
    return known


def with_own_choice(known: Knowledge, real: History) -> Knowledge:
    """Of the moves that are being chosen at once, a player knows their own."""
    for _, choice, _ in real.steps[real.settled :]:
        if choice and choice.seat == known.seat:
            accounts = []
            for account in known.accounts:
                _make(choice, s := account.now.copy())
                accounts.append(account.then(choice, s))
            return known._replace(accounts=tuple(accounts))
    return known


def _at_the_start(real: History, seat: int) -> Knowledge:
    start = real.position(0)
    if not real.is_laid_out:
        boxed = new_position(start.rules, start.count, real.first)
        if dealt := list(_branches(boxed, Position.begin, None, start, seat)):
            return Knowledge(seat, tuple(History((), s, real.first) for s in dealt))
    return Knowledge(seat, (History((), blind(start, seat), real.first, real.is_laid_out),))


def _make(choice: Choice | None, s: Position) -> None:
    if choice is None:
        s.lapse()
        return
    found = s.findings(*choice)
    if is_broken(found):
        raise RuleFailure("the move is not legal if the unseen cards lie that way")
    for finding in found:
        if isinstance(finding, Duty):
            s.owe(finding)
    s.play(*choice)


def _branches(
    start: Position, go_on: Callable[[Position], None], before: Position | None, after: Position, seat: int
) -> Iterator[Position]:
    """Each way of going on from `start` that looks to the player as the real step from `before` to `after` did."""
    plans: list[tuple[int, ...]] = [()]
    for _ in range(MOST_TRIES):
        if not plans:
            return
        s, plan, fits = start.copy(), plans.pop(), False
        s.trail.guesses = Guesses(plan, explores=True)
        with suppress(Unseen, RuleFailure):
            go_on(s)
            fits = _looks_alike(s, after) and _take_in(s, start, after, new_looks(before, after, seat), seat)
        made, s.trail.guesses = s.trail.guesses, None
        for index, guess in enumerate(made.made[len(plan) :], len(plan)):
            plans += [(*made.answers[:index], answer) for answer in range(1, guess.ways)]
        if fits:
            yield s


def _looks_alike(s: Position, real: Position) -> bool:
    def course(each: Position) -> object:
        asked = each.asked and (each.asked.request, each.asked.seats)
        sizes = [len(known) + unseen for known, unseen in zip(each.cards.known, each.cards.unseen, strict=True)]
        return asked, each.flow.turn, sizes

    if course(s) != course(real):
        return False
    if not (s.trail.guesses and s.trail.guesses.made):
        return True
    pairs = zip(s.values, real.values, strict=True)
    with suppress(Unseen):
        return all(isinstance(ours, Unknown) or ours == theirs for ours, theirs in pairs)
    return True


def _take_in(s: Position, start: Position, real: Position, looks: list[Look], seat: int) -> bool:
    """Turn up what the player can see. False if it cannot be there."""
    cards = s.cards
    for zone, there in enumerate(real.cards.known):
        if cards.known[zone] != there and sees(real, seat, zone):
            show_in(cards, zone, there)
            cards.known[zone] = there
    for look in looks:
        there = real.cards.known[look.zone]
        if not cards.plan[look.zone].in_order:
            show_in(cards, look.zone, look.still(there))
            continue
        uppermost = there[len(there) - len(look.still(there)) :]
        while len(top := cards.known[look.zone]) < len(uppermost) and not s.trail.missing:
            card, cards.known[look.zone] = uppermost[-len(top) - 1], ()
            cards.reveal(card, look.zone)
            cards.known[look.zone] += (card, *top)
    if looks:
        own = new_looks(start, s, seat)
        cards.looks = (*(look for look in cards.looks if not any(look is each for each in own)), *looks)
    return not s.trail.missing


def _still_possible(accounts: list[History]) -> list[History]:
    if len(accounts) < 2:
        return accounts
    search, kept = Search(Budget()), {}
    for account in accounts:
        ledger = account.now.trail.ledger
        start = max((index for index, entry in enumerate(ledger) if entry.verb is CLEAR), default=0)
        with suppress(OutOfBudget, SolverFailure):
            if not search.possible(ledger):
                continue
        # Those that differ only in an earlier deal are one.
        kept[tuple(ledger[start:]), tuple(account.now.cards.known)] = account
    return list(kept.values())


def blind(real: Position, seat: int) -> Position:
    """The position for one who has just come to the table: any hidden card may be wherever others of its pack are."""
    s, deck = real.copy(), real.rules.declared.deck
    cards, packs = s.cards, dict[str, list[int]]()
    cards.chance, cards.looks = UNSEEN_SHUFFLES, ()
    cards.draws.forget(cards.trail.line)
    moves: list[Entry] = []
    for zone, there in enumerate(cards.known):
        if not sees(s, seat, zone):
            cards.known[zone], cards.unseen[zone] = (), len(there)
            homes = [deck.groups[deck.kinds[card].group].zone for card in there]
            for home, card in zip(homes, there, strict=True):
                packs.setdefault(home, []).append(card)
            moves += [Entry(MOVE, 0, _aside(s, home), (), zone, homes.count(home)) for home in sorted({*homes})]
    s.trail.ledger = [Entry(PUT, 0, _aside(s, home), tuple(sorted(packs[home]))) for home in sorted(packs)] + moves
    return s


def _aside(s: Position, home: str) -> int:
    """A number in the ledger that no zone and no layer has."""
    return 10**9 + s.rules.declared.zones[home].store.first
