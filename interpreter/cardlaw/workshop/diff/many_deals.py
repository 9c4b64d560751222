"""Holds a variant's score sheet against many deals: true rows must pass, and the base's old ones must not."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import cycle
from random import Random
from typing import NamedTuple

from cardlaw.engine.chance import Chance
from cardlaw.engine.legal_moves import Choice
from cardlaw.engine.position import Position, new_position
from cardlaw.language.names import key
from cardlaw.model.budget import Budget
from cardlaw.model.errors import OutOfBudget, RuleFailure
from cardlaw.model.unknown import Unseen
from cardlaw.players.playthrough import WORK_TO_TRY, at_random
from cardlaw.referee.pads.possible_rows import passes_only_as_it_was
from cardlaw.ruleset.mentions import texts_in
from cardlaw.ruleset.ruleset import Ruleset
from cardlaw.ruleset.sheet_basis import callable_parts, reached, words_in
from cardlaw.ruleset.sources import document
from cardlaw.workshop.deal_ends import deals_in, ends_a_deal
from cardlaw.workshop.diff import set_ups
from cardlaw.workshop.diff.corners import Corner
from cardlaw.workshop.diff.steps import Pause, Result, Step, result
from cardlaw.workshop.own_changes import Options, base_option_choices, can_be_set, own_option_choices, own_texts
from cardlaw.workshop.sheet_forms import Deal, Refusal, Row, points_of, refused

WORK = 3_000_000
MOST_DEALS = 200
DEALS_IN_A_GAME = 12
DEALS_SET_UP = 2  # the first of a game are also ended with all cards won by one player
OFTEN = 4  # a row that the base gave so many times, and the variant never, is taken to be gone
SOONER = 4  # a target is also tried at this fraction, so that many games end


class RefusedGame(NamedTuple):
    rules: Ruleset
    players: int
    refusal: Refusal
    is_set_up: bool = False


@dataclass
class SheetTrials:
    deals: int = 0
    refused: RefusedGame | None = None
    outdated: list[Row] = field(default_factory=list)  # they pass, though only the base gave them


class _Ending(NamedTuple):
    """A deal, and the same one under the base for as long as that can follow the moves."""

    new: Deal
    old: Deal | None


def changes_the_sheet(rules: Ruleset) -> bool:
    """Whether the last file has a say in what a row can be."""
    declared = rules.declared
    if declared.sheet is None:
        return False
    read = reached(words_in({**declared.document["sheet"], "follows": None}), callable_parts(declared.document))
    is_read = any(each.name in read and each.section != "rules" for each in own_texts(declared))
    return is_read or "sheet" in document(declared.sources[-1])[0]


def sheet_trials(base: Ruleset, rules: Ruleset, seed: int = 1, lang: str = "en") -> SheetTrials:
    found, budget = SheetTrials(), Budget(WORK)
    olds, news = Counter[Row](), set[Row]()
    shown: dict[Row, Row] = {}
    for number, (options, count) in enumerate(zip(cycle(_settings(rules)), cycle(_counts(rules)))):
        table = rules.with_options(options)
        is_compared = not options and _says_the_rows(rules) and base.copies == rules.copies and count in base.players
        played, *rare = _games(table, base if is_compared else None, count, f"{seed}/deals/{number}", budget)
        found.deals += len(played)
        for game in filter(None, (played, *rare)):
            if refusal := refused([each.new for each in game], table, lang):
                found.refused = RefusedGame(table, count, refusal, is_set_up=game is not played)
                if game is played:
                    return found
            start = 0 if game is played else len(game) - 1
            news.update(map(_in_any_order, points_of([each.new for each in game])[start:] if not options else ()))
            for row in points_of([each.old for each in game if each.old])[start:]:
                olds[_in_any_order(row)] += 1
                shown.setdefault(_in_any_order(row), row)
        if budget.left <= 0 or max(found.deals, number) >= MOST_DEALS:
            break
    gone = [row for row, times in olds.most_common() if times >= OFTEN and row not in news and any(row)]
    found.outdated = [
        shown[row] for row in gone if not _is_in_an_example(row, rules) and _is_left_in(shown[row], rules)
    ]
    return found


def _is_left_in(row: Row, rules: Ruleset) -> bool:
    with suppress(RuleFailure, Unseen):
        return passes_only_as_it_was(new_position(rules, len(row)), row)
    return False


def _says_the_rows(rules: Ruleset) -> bool:
    """Not where that goes by a row's number, since the old rows are tried alone."""
    own = document(rules.declared.sources[-1])[0].get("sheet") or {}
    is_checked = rules.declared.sheet and rules.declared.sheet.require is not None
    return bool(is_checked and own.keys() & {"require", "becomes"}) and "row-number" not in words_in(own)


def _in_any_order(row: Row) -> Row:
    return tuple(sorted(row))


def _is_in_an_example(row: Row, rules: Ruleset) -> bool:
    """There the author has said that a deal can give it, in any of the sheet's forms."""
    examples = document(rules.declared.sources[-1])[0].get("examples") or {}
    lines = [line for each in examples.values() for text in texts_in(each.get("log")) for line in text.split("\n")]
    written = [sorted(line.replace(",", " ").split()) for line in lines]
    return any(sorted(map(str, row)) in (cells, sorted(2 * cells)) for cells in written)


def _counts(rules: Ruleset) -> list[int]:
    """An odd number of them, so that each meets the plain rules as well as the options."""
    counts = [rules.usual_count, *reversed(rules.players)]
    return counts if len(counts) % 2 else [*counts, rules.usual_count]


def _settings(rules: Ruleset) -> list[Options]:
    """Every second game is by the rules as they are."""
    declared = rules.declared
    ending = reached(words_in(declared.document["sheet"].get("do")), callable_parts(declared.document))
    numbers = {name: value for name, value in rules.values.items() if key(name) in ending and type(value) is int}
    lengths: list[Options] = [
        {name: DEALS_IN_A_GAME if value == 1 else max(2, value // SOONER)} for name, value in numbers.items() if value
    ]
    others = [*own_option_choices(rules), *base_option_choices(rules)]
    choices = [each for each in (*lengths, *others, *lengths) if can_be_set(rules, each)]
    return [each for choice in choices for each in ({}, choice)] or [{}]


def _games(rules: Ruleset, base: Ruleset | None, count: int, seed: str, budget: Budget) -> list[list[_Ending]]:
    """One that was played, and then its beginnings with a rare last deal."""
    played: list[_Ending] = []
    rare: list[list[_Ending]] = []
    # What goes wrong in play is for the trial games to report.
    with suppress(OutOfBudget, RuleFailure, Unseen):
        for (_, from_nothing), new, old in deals_in(_steps(rules, base, count, seed, budget)):
            if len(played) < DEALS_SET_UP:
                # Where the last cards go to another player, the old row is only one of many that are rare.
                olds = {at: each for at, corner, each in _all_to_one(old) if corner} if old else {}
                rare += [[*played, _ending(each, olds.get(at), from_nothing)] for at, _, each in _all_to_one(new)]
            played.append(_ending(new, old, from_nothing))
            if len(played) == DEALS_IN_A_GAME:
                break
    return [played, *rare]


def _ending(new: Result, old: Result | None, from_nothing: bool) -> _Ending:
    assert new.after
    return _Ending(Deal(new.after, from_nothing), Deal(old.after, from_nothing) if old and old.after else None)


def _steps(
    rules: Ruleset, base: Ruleset | None, count: int, seed: str, budget: Budget
) -> Iterator[tuple[Result, Result | None]]:
    """Those of a game at random, each with the same under the base while that ends its deals at the same steps."""
    s, random = _begun(rules, count, seed), Random(seed)
    twin = _begun(base, count, seed) if base else None
    while s.asked and ((played := at_random(s, random, budget)) or s.optional):
        budget.spend(WORK_TO_TRY)
        step: Step = played[0] if played else Pause.DECLINE
        new = Result(s, step, played[1]) if played else result(s, step)
        old = _the_same(twin, step) if twin else None
        if new.after is None:
            return
        if old and ends_a_deal(new) and not ends_a_deal(old):
            old = None
        yield new, old
        s, twin = new.after, old.after if old else None


def _begun(rules: Ruleset, count: int, seed: str) -> Position:
    s = new_position(rules, count, chance=Chance(seed))
    s.begin()
    return s


def _the_same(twin: Position, step: Step) -> Result | None:
    if not isinstance(step, Choice):
        return result(twin, step)
    move = twin.rules.declared.moves.get(step.move.name)
    is_alike = move and [each.type for each in move.blanks] == [each.type for each in step.move.blanks]
    return result(twin, step._replace(move=move)) if move and is_alike else None


def _all_to_one(last: Result) -> Iterator[tuple[int, Corner | None, Result]]:
    """Only to a player who has won some, and so does not sit the deal out."""
    known = last.before.cards.known
    for number, table in enumerate(set_ups.all_to_one(last)):
        takes_part = all(was or not now for was, now in zip(known, table.s.cards.known, strict=True))
        if takes_part and set_ups.is_possible(table.s) and ends_a_deal(ended := result(table.s, table.step)):
            yield number, table.corner, ended
