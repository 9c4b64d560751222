"""Holds a ruleset's `sheet` against the true sheets of trial games, and says how to mend it."""

from __future__ import annotations

from collections.abc import Iterator

from cardlaw.players.playthrough import Playthrough
from cardlaw.ruleset.mentions import texts_in
from cardlaw.ruleset.ruleset import Ruleset
from cardlaw.ruleset.scoring_changes import scores_otherwise
from cardlaw.ruleset.sections import entries, one_or_more
from cardlaw.ruleset.sources import document
from cardlaw.workshop.deal_ends import deals_in
from cardlaw.workshop.diff.many_deals import changes_the_sheet, sheet_trials
from cardlaw.workshop.diff.steps import Result
from cardlaw.workshop.lint.findings import Finding, finding, in_a_game, spot
from cardlaw.workshop.lint.positions import Made
from cardlaw.workshop.own_changes import can_be_set
from cardlaw.workshop.sheet_forms import Refusal, refused

MOST_ROWS_NAMED = 4
SAY_THE_ROWS = (
    "Say what a player may now score where the base gives 'points', as a list: "
    "'sheet: {becomes: \"[points, 2 * points]\"}' if it is sometimes doubled, or "
    "'sheet: {becomes: \"if points == 0 then [0, -5] else [points]\"}' for a bonus. "
    "Leave out what can no longer be scored."
)
SAY_THE_END = (
    "Say what happens after a row, under 'do' of 'sheet'. For an earlier end, write the line 'inherited', and one such "
    "as 'if max(players.total) >= 50: end the game'. For a later end, leave out 'inherited', which may end the game as "
    "the base does: write the whole condition with 'total' and 'row-number', and keep any count that the base's "
    "'do' keeps. "
    "If the players stop when they like and the points then decide, write 'open-ended: true' there."
)

Game = tuple[Playthrough, list[Made]]


def refused_sheets(rules: Ruleset, games: list[Game]) -> Iterator[Finding]:
    for game, made in games if rules.declared.sheet else ():
        if found := _refused(game, made, game.rules):
            yield _reported(game.rules, len(game.players), found)


def over_many_deals(base: Ruleset, rules: Ruleset, seed: int) -> tuple[list[Finding], list[Finding]]:
    """Mistakes and notes."""
    if not changes_the_sheet(rules):
        return [], []
    found, notes = sheet_trials(base, rules, seed), []
    if game := found.refused:
        rare = " whose last deal was set up with all cards won by one player" if game.is_set_up else ""
        notes.append(_reported(game.rules, game.players, game.refusal, rare))
        if not game.is_set_up:
            return notes, []
    if found.outdated:
        rows = "; ".join(", ".join(map(str, row)) for row in found.outdated[:MOST_ROWS_NAMED])
        message = (
            f"These rows still pass on a sheet: {rows}. '{base.name}' gave each of them several times in "
            f"{found.deals} trial deals, and your rules never did. Make 'sheet' refuse them, or if a deal can "
            "still give one, write it in the sheet of an example."
        )
        at = spot(rules.declared, ("sheet", "becomes"), ("sheet", "require"), ("sheet",))
        notes.append(finding("sheet", at.mistake(message)))
    return [], notes


def lost_sheet(base: Ruleset, rules: Ruleset, games: list[Game]) -> Iterator[Finding]:
    """A variant that scores in a way that the `sheet` does not follow has none, and is held against its base's."""
    cause = scores_otherwise(rules.declared.document, rules.declared.sources)
    if not (cause and base.declared.sheet):
        return
    advice = ""
    for game, made in (each for each in games if len(each[0].players) in base.players):
        shared = {name: value for name, value in game.rules.options.items() if can_be_set(base, {name: value})}
        if found := _refused(game, made, base.with_options(shared)):
            where = in_a_game(game.rules, len(game.players))
            lines = SAY_THE_END if found.is_of_the_end else SAY_THE_ROWS
            advice = f"{where}, by the rules of '{base.name}' a true sheet is called wrong: {found.problem} {lines}"
            break
    extras = entries(base.declared.document["sheet"].get("extras"))
    places = ", ".join(f"'{name}'" for _, names in extras for name in one_or_more(names))
    sentences = [
        f"The score sheet of '{base.name}' does not follow '{cause}', so only a sheet's sums are checked.",
        *([f"It does follow fixed points that are added to 'inherited' in {places}."] if places else []),
        "That is safe, and needs no action: logs are checked in full, and no row is called wrong.",
        *([f"Only if you want rows checked too, and know every row that can occur: {advice}"] if advice else []),
    ]
    yield finding("sheet", cause.mistake(" ".join(sentences)))


def _reported(rules: Ruleset, players: int, found: Refusal, how: str = "") -> Finding:
    declared = rules.declared
    parts = ("do",) if found.is_of_the_end else ("becomes", "require")
    at = spot(declared, *(("sheet", part) for part in parts), ("sheet",))
    advice = "Make 'sheet' agree with play." if "sheet" in document(declared.sources[-1])[0] else SAY_THE_ROWS
    advice = SAY_THE_END if found.is_of_the_end else advice
    message = f"{in_a_game(rules, players)}{how}, the true score sheet is called wrong: {found.problem} {advice}"
    return finding("sheet", at.mistake(message), found.text)


def _refused(game: Playthrough, made: list[Made], rules: Ruleset) -> Refusal | None:
    afters = [*(each.before for each in made), game.position][1:]
    steps = ((Result(*each, after), None) for each, after in zip(made, afters, strict=True))
    deals = [deal for deal, _, _ in deals_in(steps)]
    # Where the cards are never gathered in, the whole game would be taken for one deal.
    gathers = any("collect the cards" in text for text in texts_in(rules.declared.document.get("steps")))
    return refused(deals, rules) if deals and gathers else None
