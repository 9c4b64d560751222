"""Plays a few seeded games, to find rules under which play gets stuck, never ends or cannot be written down."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from cardlaw.engine.legal_moves import to_try, unlisted
from cardlaw.engine.position import Position
from cardlaw.language.names import key
from cardlaw.language.runtime.findings import Broken
from cardlaw.language.source import Snippet
from cardlaw.model.budget import Budget
from cardlaw.model.errors import OutOfBudget, RuleFailure
from cardlaw.notation.record import Record
from cardlaw.players.playthrough import Played, Playthrough, at_random, in_any_order, play
from cardlaw.referee.judge import judge_or_raise
from cardlaw.referee.read_record import Settings
from cardlaw.ruleset.migration import format_of
from cardlaw.ruleset.ruleset import Ruleset
from cardlaw.ruleset.sections import entries
from cardlaw.ruleset.shipped import is_shipped
from cardlaw.ruleset.yaml_reader import key_of
from cardlaw.workshop.lint.coverage import Coverage
from cardlaw.workshop.lint.dead_ends import dead_ends
from cardlaw.workshop.lint.findings import Finding, finding, in_a_game, spot
from cardlaw.workshop.lint.positions import (
    Contradiction,
    Made,
    final_table,
    inside_own_effects,
    mid_game,
    with_hands_untold,
    without_own_variables,
)
from cardlaw.workshop.lint.trial_pads import refused_pads
from cardlaw.workshop.lint.trial_sheets import lost_sheet, over_many_deals, refused_sheets
from cardlaw.workshop.own_changes import (
    base_of,
    base_option_choices,
    can_be_set,
    extreme_choices,
    own_option_choices,
    own_texts,
)

GAMES = 20
LONGEST_GAME = 5_000
# No game is begun once the games so far have had their share of work, and one game may take the rest.
WORK_FOR_A_GAME = 100_000
SPARE_WORK = 10_000_000
WORK_FOR_BEGINNINGS = 600_000
READ_BACK = 2  # games whose logs are given to the referee
FEWEST_UNFINISHED = 5  # games to play before saying that none ends
TABLES_TO_CHECK = 8  # games whose positions are given to the referee
MOST_POSITIONS = 300
_AT_THE_END = "legal play ends with a table that is called impossible when it is typed in to be scored"
_ON_THE_WAY = "legal play comes to a position that is called illegal when a log begins there"
_ENDS = ("scoring", "ends")


class TrialResults(NamedTuple):
    games: int
    mistakes: list[Finding]
    notes: list[Finding]


@dataclass
class _Player:
    """Plays every seat of one game, and remembers its positions."""

    coverage: Coverage
    budget: Budget
    steers: bool
    made: list[Made] = field(default_factory=list)

    def __call__(self, s: Position, random: Random) -> Played | None:
        played = self.coverage.pick(s, random, self.budget, steers=self.steers)
        if played:
            self.made.append(Made(s, played[0]))
        return played


class _Table(NamedTuple):
    rules: Ruleset
    players: int


def try_out(rules: Ruleset, games: int, seed: int, coverage: Coverage) -> TrialResults:
    budget = Budget(SPARE_WORK + games * WORK_FOR_A_GAME)
    played: list[Playthrough] = []
    tables: list[tuple[Playthrough, list[Made]]] = []
    base = base_of(rules)
    wanted = _tables(rules, is_variant=base is not None)
    for number, table in enumerate(islice(cycle(wanted), games)):
        player = _Player(coverage, budget, steers=number % 2 == 1)
        played.append(game := play(*table, f"{seed}/{number}", player, LONGEST_GAME))
        if not game.problem and number < TABLES_TO_CHECK:
            tables.append((game, player.made))
        fewest = READ_BACK if any(not game.problem for game in played) else FEWEST_UNFINISHED
        if budget.left < (SPARE_WORK if len(played) >= fewest else 0):
            break
    if base and games >= GAMES:
        played += _begun_games(wanted[len(played) :], seed, coverage)
    finished = [game for game in played if not game.problem]
    mistakes = [found for game in finished[:READ_BACK] for found in _misread(game)][:1]
    mistakes += islice((found for game, _ in tables for found in _refused(game, final_table(game), _AT_THE_END)), 1)
    notes = [
        *islice((found for game, made in tables for found in _refused(game, mid_game(game, made), _ON_THE_WAY)), 1)
    ]
    if not notes and not is_shipped(rules.declared.sources[-1]) and format_of(rules.declared.document) > 1:
        notes += islice(_on_own_variables(tables), 1)
    if base and not notes and format_of(rules.declared.document) > 1:
        notes += islice(_on_untold_hands(rules, tables), 1)
    if base and not notes:
        inside = (
            found for game, made in tables for found in _refused(game, inside_own_effects(game, made), _ON_THE_WAY)
        )
        notes += islice(inside, 1)
    if base and not mistakes and all(game.cause != "stuck" for game in played):
        notes += islice(dead_ends(rules, [made for _, made in tables]), 1)
    causes = dict.fromkeys(game.cause for game in played if game.cause)
    for cause in [cause for cause in causes if cause != "budget" or "endless" not in causes]:
        game = min((game for game in played if game.cause == cause), key=lambda game: len(game.events))
        # Random players dawdle, so a long game proves nothing while others end and this one still could.
        is_doubtful = cause == "unlisted" or (
            finished and cause in ("endless", "budget") and not _cannot_end(game.position)
        )
        (notes if is_doubtful else mistakes).append(_reported(game if is_doubtful else _narrowed(game, rules, seed)))
    mistakes += islice(refused_sheets(rules, tables), 1)
    mistakes += islice(refused_pads(tables) if base and rules.declared.has_own_files else (), 1)
    notes += lost_sheet(base, rules, tables) if base else ()
    if base and games >= GAMES and not mistakes:
        mistakes, on_rows = over_many_deals(base, rules, seed)
        notes += on_rows
    if base and games >= GAMES and not mistakes:
        notes += islice(map(_reported, _at_extremes(rules, base, seed, coverage)), 1)
    return TrialResults(len(played), mistakes, notes)


def _at_extremes(rules: Ruleset, base: Ruleset, seed: int, coverage: Coverage) -> Iterator[Playthrough]:
    """Games that go wrong with a number option at an end of its range, unless the base's do so too."""
    for options in extreme_choices(rules):
        for game in _begun_games([_Table(rules.with_options(options), rules.players[0])], seed, coverage):
            plain = base.with_options(options) if can_be_set(base, options) else base
            strategy = partial(at_random, budget=Budget(WORK_FOR_A_GAME))
            if play(plain, plain.players[0], seed, strategy, LONGEST_GAME).cause != game.cause:
                yield game


def _tables(rules: Ruleset, *, is_variant: bool) -> list[_Table]:
    """The rules as they are with each number of players, and each other choice of options with one."""
    counts = [rules.players[0], *rules.players[:0:-1]]
    choices = own_option_choices(rules)
    if is_variant and format_of(rules.declared.document) > 1:
        choices += base_option_choices(rules)
    plain = [_Table(rules, count) for count in islice(cycle(counts), max(len(counts), READ_BACK))]
    others = [_Table(rules.with_options(each), count) for each, count in zip(choices, cycle(counts[::-1]))]
    return [*plain[:3], *others, *plain[3:]] if is_variant else [*plain, *others]


def _begun_games(tables: list[_Table], seed: int, coverage: Coverage) -> Iterator[Playthrough]:
    """Where whole games would take too long, the beginning of one at each table. Gives those that go wrong."""
    for table in tables:
        budget = Budget(min(WORK_FOR_A_GAME, WORK_FOR_BEGINNINGS // len(tables)))
        game = play(*table, seed, _Player(coverage, budget, steers=False), LONGEST_GAME)
        if game.cause not in (None, "endless", "budget"):
            yield game


def _narrowed(game: Playthrough, rules: Ruleset, seed: int) -> Playthrough:
    """Of several options that were changed at once, one that is enough for a game to go wrong in the same way."""
    changed = {name: value for name, value in game.rules.options.items() if name not in rules.options}
    for options in [{}, *({name: value} for name, value in changed.items())] if len(changed) > 1 else []:
        strategy = partial(at_random, budget=Budget(WORK_FOR_A_GAME))
        again = play(rules.with_options(options), len(game.players), seed, strategy, LONGEST_GAME)
        if (again.cause, again.mistake) == (game.cause, game.mistake) and again.cause != "budget":
            return again
    return game


def _on_own_variables(tables: list[tuple[Playthrough, list[Made]]]) -> Iterator[Finding]:
    for game, made in tables:
        if found := without_own_variables(game, made):
            what = "a log that begins at a position and leaves out your variables is ruled unlike the whole game"
            advice = "An 'if-untold' or a 'take-up' must be right at every move; without one, a value is left open."
            at = spot(game.rules.declared, ("variables",), ("rules", found.fault.rule or ""), ("steps", "take-up"))
            yield finding(
                "position", at.mistake(f"{_described(game)}, {what}. {found.fault.message} {advice}"), found.text
            )


def _on_untold_hands(rules: Ruleset, tables: list[tuple[Playthrough, list[Made]]]) -> Iterator[Finding]:
    own = {each.name for each in own_texts(rules.declared) if each.section == "rules"}
    for game, made in tables if own else ():
        if (found := with_hands_untold(game, made)) and found.fault.rule in own:
            yield from _refused(game, found, f"{_ON_THE_WAY} and tells no hand")


def _described(game: Playthrough) -> str:
    return in_a_game(game.rules, len(game.players))


def _reported(game: Playthrough) -> Finding:
    declared, asked = game.rules.declared, game.position.asked
    if game.mistake and game.cause == "invariant":
        return finding("always", game.mistake._replace(message=f"{_described(game)}: {game.problem}"), game.log())
    if game.mistake:
        message = f"{_described(game)}, this could not be worked out: {game.mistake.message}."
        return finding("game", game.mistake._replace(message=message), game.log())
    if game.cause == "unlisted" and (blank := _widest_blank(game.position)):
        at = blank
        message = f"{_described(game)}: {game.problem} List fewer here, such as with 'where'."
    elif game.cause == "stuck" and asked:
        at = spot(declared, *(("rules", rule) for rule in _forbidding(game.position)), ("steps", "turn"), _ENDS)
        message = f"{_described(game)}, play gets stuck at move {len(game.moves) + 1:,}. {game.problem}"
    else:
        at = spot(declared, _ENDS, ("steps", "turn"))
        message = f"{_described(game)}: {game.problem}"
    return finding("game", at.mistake(message), game.log())


def _widest_blank(s: Position) -> Snippet | None:
    """The text of the blank that makes a move's fillings too many to list: one that takes several, or else the last."""
    name = unlisted(s)
    if name is None:
        return None
    spec = next(spec for each, spec in entries(s.rules.declared.document.get("moves")) if key(each) == name)
    blanks = zip(s.rules.declared.moves[name].blanks, entries(spec.get("choose")), strict=True)
    *_, (_, (_, text)) = sorted(blanks, key=lambda each: each[0].type.item is not None)
    return text if isinstance(text, Snippet) else None


def _refused(game: Playthrough, found: Contradiction | None, what: str) -> Iterator[Finding]:
    if found:
        rule = found.fault.rule or ""
        message = f"{_described(game)}, {what}. The rule '{rule}' says: {found.fault.message}"
        spec = game.rules.declared.document.get("rules", {}).get(rule, {})
        at = spot(game.rules.declared, ("rules", rule), ("steps", "take-up"), ("steps", "set-up"))
        if "layout" in spec:
            at = key_of(spec, "layout")
            message += f" Give '{rule}' a 'layout' that agrees with play."
        yield finding("position", at.mistake(message), found.text)


def _forbidding(s: Position) -> list[str]:
    """The rules that stand against the moves that could be tried."""
    checks = s.rules.declared.checks
    found = (each for choice in to_try(s) for each in s.findings(*choice))
    return list(dict.fromkeys(checks[each.check].rule for each in found if isinstance(each, Broken)))


def _cannot_end(start: Position) -> bool:
    """Whether all the positions that can still be reached have been seen, and the game goes on in each."""
    seen, pending = set[str](), [start]
    budget = Budget(SPARE_WORK // 10)
    try:
        while pending:
            s = pending.pop()
            if s.flow.over or len(seen) > MOST_POSITIONS or unlisted(s):
                return False
            if (state := repr((s.cards.known, s.cards.grid, s.values, s.flow))) not in seen:
                seen.add(state)
                for played in in_any_order(s, Random(0), budget):
                    pending.append(played[1] if played else s.copy())
                    if not played:
                        pending[-1].lapse()
    except (OutOfBudget, RuleFailure):
        return False
    return True


def _misread(game: Playthrough) -> Iterator[Finding]:
    log = game.log()
    verdict = judge_or_raise(
        Record(log), Settings(game.rules, remedies=False, from_disk=False, budget=SPARE_WORK // 10)
    )
    if verdict.verdict in ("illegal", "unreadable"):
        fault = verdict.faults[0]
        message = (
            f"{_described(game)}, legal moves make a log that is {verdict.verdict}. "
            f"Line {fault.line} is '{fault.quote}': {fault.message}"
        )
        yield finding("misread", spot(game.rules.declared, ("moves",)).mistake(message), log)
