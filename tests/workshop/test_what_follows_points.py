"""Points that are added where a game's advice says take part in all that follows, and others are shown up."""

import pytest

from cardlaw import check, load
from cardlaw.model.errors import RulesetError
from cardlaw.workshop.diff.differences import tried
from cardlaw.workshop.lint.report import lint
from support import variant

BONUS = "define: {for-the-deal: inherited - (if it == caller and not call-fails then 10 else 0)}"
PENALTY = "define: {for-the-deal: inherited + (if it == caller then 0 else 5)}"
LATE_BONUS = 'steps: {end-deal: "caller scores -10\\ninherited"}'
CALL = "caller: nobody\nmoves:\nAnn: calls yaniv\nAnn: shows AC 2D\nBen: shows KC 5D"


def ruled(rules, log):
    [verdict] = check(log.encode(), rules=rules)
    assert verdict.verdict == "legal"
    return verdict


@pytest.mark.parametrize(
    ("text", "reprieve", "before", "after"),
    [
        (BONUS, "halve", (110, 20), (50, 35)),
        (BONUS, "fifty", (10, 20), (0, 35)),
        (PENALTY, "halve", (100, 80), (100, 50)),
        (PENALTY, "halve", (0, 85), (0, 105)),
    ],
)
def test_a_total_is_reduced_after_the_new_points(text, reprieve, before, after):
    top = f"players: Ann, Ben\noptions: reprieve={reprieve}\nposition:\ntotals: Ann {before[0]}, Ben {before[1]}"
    assert (*ruled(variant("yaniv", text), f"{top}\n{CALL}").scores.values(),) == after


def test_a_sheet_may_hold_a_bonus_and_its_reduction():
    assert ruled(variant("yaniv", BONUS), "Ann,Ben\nPoints\n40,-10\n40,-10\n30,-10\n-60,15").scores["Ann"] == 50


def test_a_bonus_does_not_bar_honours():
    rules = variant("whist", "define: {for-tricks: inherited + (if sum(team.tricks-won) < 7 then 1 else 0)}")
    told = "".join(
        f"{name} tricks: {tricks}\n{name} honours-played: {honours}\n"
        for name, tricks, honours in (("Ann", 4, 0), ("Ben", 2, 4), ("Cy", 3, 0), ("Dan", 3, 0))
    )
    log = (
        f"players: Ann, Ben, Cy, Dan\noptions: honours=true\nposition:\ntotals: Ann 0, Ben 3\ntrumps: hearts\n{told}"
        "moves:\nAnn: plays AS\nBen: plays 2S\nCy: plays 3S\nDan: plays 4S"
    )
    assert ruled(rules, log).scores["Ben"] == 8


def test_the_scum_is_known_before_the_deal_is_scored():
    rules = variant("president", 'steps: {score-deal: "last(final-order) scores -5\\ninherited"}')
    log = (
        "players: Ann, Ben, Cy\nposition:\nAnn cards-left: 1\nBen cards-left: 1\nCy cards-left: 2\n"
        "totals: Ann 0, Ben 0, Cy 0\nmoves:\nAnn: plays 4C\nBen: plays 5C"
    )
    assert ruled(rules, log).scores["Cy"] == -5


def test_a_further_token_may_win_the_game():
    rules = variant("love-letter", 'steps: {award-round(best): "inherited\\nfirst(best) scores 1"}')
    log = (
        "players: Ann, Ben, Cy\noptions: target=2\nAnn: plays princess\nAnn: discards guard\n"
        "Ben: plays guard on Cy guessing king\nCy: discards king"
    )
    assert [*ruled(rules, log).winners] == ["Ben"]


@pytest.mark.parametrize(
    ("game", "text", "is_noted"),
    [
        ("yaniv", LATE_BONUS, True),
        ("whist", 'steps: {last-trick-to(taker): "taker scores 1\\ninherited"}', True),
        ("yaniv", BONUS, False),
        ("yaniv", 'steps: {end-deal: "for seat in players where total == 150: seat scores -50\\ninherited"}', False),
    ],
)
def test_lint_notes_points_that_go_round_the_base(game, text, is_noted):
    notes = lint(variant(game, text), games=0).notes
    assert any("points all go through" in each.message for each in notes) == is_noted


def test_diff_lands_the_new_points_on_a_special_total():
    shown = str(tried(load("yaniv"), variant("yaniv", LATE_BONUS)).trials)
    assert "new points bring to a special number" in shown and "110" in shown


def test_diff_finds_a_game_that_goes_on_past_its_target():
    rules = variant("spades", "define: {is-decided: 'inherited and first(highest(players, by = score)).is-made'}")
    assert "The ending or the winner differs" in str(tried(load("spades"), rules).trials)


def test_a_move_that_is_offered_in_a_while_gets_what_to_write():
    with pytest.raises(RulesetError, match="unless anyone may double: leave the loop"):
        variant("skat", 'steps: {next-card: "while anyone may double: set stakes to 2"}')
    variant("skat", 'steps: {next-card: "while true:\\n  unless anyone may double: leave the loop\\ninherited"}')
