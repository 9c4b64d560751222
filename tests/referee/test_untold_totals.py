"""Totals and points that a position or a layout leaves out, under a house rule that needs them."""

import pytest
from tests.support import check, score, variant
from tests.variant_positions import FOUR, LAST_TRICK, ban, outcome, ruled, varied


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("define: {is-decided: 'inherited or min(players.tricks-won) == 9'}", 169),
        ("steps: {score-deal: 'for side in sides where is-made: side scores 20\n\n  inherited'}", 189),
        ("steps: {score-deal: 'for side in sides where is-made: side scores 5\n\n  inherited'}", None),
        ("define: {new-bags: 2 * inherited}", None),
    ],
)
def test_a_total_shows_the_bags_unless_a_house_rule_changes_its_last_digit(text, score):
    table = "totals: A 100, B 108; " + "; ".join(f"{name} bid: 3; {name} tricks: 3" for name in "ABCD")
    verdict = ruled("spades", text, FOUR, table, LAST_TRICK)
    assert (verdict.verdict, verdict.scores.get("B")) == ("legal", score)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (ban("play", "card == 7H"), "legal"),
        ("rules: {own: {text: Own., after: play, when: card == 7H, do: player scores 5}}", "undetermined"),
    ],
)
def test_a_game_of_one_deal_needs_totals_only_if_a_house_rule_scores_in_it(text, verdict):
    assert ruled("mau-mau", text, "A, B", "upcard: 9S; A cards-left: 1", "A: plays KS; winner: A").verdict == verdict


def test_a_marked_card_is_scored_where_no_value_of_a_variable_changes_its_points():
    extra = """
variables: {again: {start: false, each: player}}
moves: {more: {say: asks for more, do: set again to true}}
define: {cards-per-table: inherited + size(players where again)}
steps: {turn: "inherited\\nplayer may more"}"""
    verdict = score("R2 Y3 Y1* G3*\nR1 Y3 Y2 G1", rules=varied("topas", extra))
    assert (verdict.verdict, verdict.points) == ("legal", 11)


def test_a_few_totals_prove_no_fault():
    by_two = "define: {is-decided: inherited and max(players.score) - min(players.score) >= 2}"
    position = "trumps: hearts; maker: A; A tricks: 2; B tricks: 2; C tricks: 0; D tricks: 0; totals: A 9"
    moves = "A: plays AS; B: plays 9S; C: plays TS; D: plays QS; upcard: 9C"
    assert "'totals: ...'" in outcome(ruled("euchre", by_two, "A, B, C, D", position, moves))


@pytest.mark.parametrize(("turn", "points"), [("", None), ("whose turn: A\n", 5), ("whose turn: B\n", 7)])
def test_a_marked_card_is_not_scored_for_the_first_player_unasked(turn, points):
    behind = "define: {move-points: 'inherited + (if all(each.total > player.total for each in others) then 2 else 0)'}"
    layout = f"players: A, B\n{turn}R2 . .\nG1 G3 R2*\n. Y2 Y3*\ntotals: A 4, B 0"
    assert score(layout, rules=varied("topas", behind)).points == points


@pytest.mark.parametrize(("claims", "verdict"), [("A: scores 5\nA: total 9", "legal"), ("A: scores 6", "illegal")])
def test_a_bonus_at_the_end_may_be_claimed(claims, verdict):
    bonus = "scoring: {running: total, score: 'if size(table) >= cards-per-table then total + 5 else total'}"
    moves = "start: R2-G1 at h8 right\nA: lays G3-B1 at j8 right, scores 4\nB: lays B2-Y1 at l8 right"
    assert (
        check(f"players: A, B\noptions: rounds=1\n{moves}\n{claims}", rules=varied("topas", bonus)).verdict == verdict
    )


HEAD_START = """
variables:
  opening: {start: true, say: first deal, if-untold: "max(players.total) == 0"}
rules:
  head-start: {text: Own., after: cut, when: opening, do: "peg(left(dealing), 3)"}
"""


@pytest.mark.parametrize(
    ("totals", "claim", "outcome"),
    [("", "0", "undetermined"), ("", "3", "undetermined"), ("A 0, B 0", "3", "legal"), ("A 9, B 5", "3", "illegal")],
)
def test_what_is_worked_out_from_totals_needs_them(totals, claim, outcome):
    position = f"position:\ndealing: B\n{totals and 'totals: '}{totals}\nmoves:\nstarter: 5H\nA: scores {claim}"
    assert check(f"players: A, B\n{position}", rules=variant("cribbage", HEAD_START)).verdict == outcome
