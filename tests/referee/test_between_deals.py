"""Positions at the end of a deal and before the next are asked only for what the ruling needs."""

import pytest
from tests.support import check, score
from tests.variant_positions import FOUR, LAST_TRICK, outcome, ruled, varied

MINUS_TEN = "define: {penalty: if it == TS then -10 else inherited}"
PASSES = "A: passes 2C 3C 4C; B: passes ? ? ?; C: passes ? ? ?; D: passes ? ? ?"


def before_the_last_trick(*points):
    earlier = "; ".join(f"{name} earlier-points: {each}" for name, each in zip("ABCD", points, strict=True))
    return f"tricks-played: 12; totals: A 0, B 0, C 0, D 0; {earlier}"


@pytest.mark.parametrize(
    ("points", "more", "scores"),
    [
        ((26, -10, 0, 0), "", [0, 16, 26, 26]),
        ((20, -4, 0, 0), "", [20, -4, 0, 0]),
        ((13, 3, 0, 0), "", [13, 3, 0, 0]),
        ((16, 0, 0, 0), "; moon shot: yes", [-10, 26, 26, 26]),
        ((16, 0, 0, 0), "; moon shot: no", [16, 0, 0, 0]),
    ],
)
def test_a_minus_card_in_earlier_tricks_hides_no_moon(points, more, scores):
    verdict = ruled("hearts", MINUS_TEN, FOUR, before_the_last_trick(*points) + more, LAST_TRICK)
    assert (verdict.verdict, [*verdict.scores.values()]) == ("legal", scores)


def test_a_moon_that_the_points_leave_open_is_asked_about():
    assert "'moon shot: ...'" in outcome(
        ruled("hearts", MINUS_TEN, FOUR, before_the_last_trick(16, 0, 0, 0), LAST_TRICK)
    )


def test_the_number_of_the_deal_is_needed_only_if_the_log_goes_on():
    position = before_the_last_trick(20, 6, 0, 0)
    ended = ruled("hearts", "", FOUR, position, f"{LAST_TRICK}; A: scores 20")
    assert (ended.verdict, [*ended.scores.values()]) == ("legal", [20, 6, 0, 0])
    assert ruled("hearts", "", FOUR, position, f"{LAST_TRICK}; A: scores 19").verdict == "illegal"
    assert "'deal: ...'" in outcome(ruled("hearts", "", FOUR, position, f"{LAST_TRICK}; B: plays 2C"))


@pytest.mark.parametrize(("deal", "holder", "verdict"), [(1, "B", "legal"), (2, "D", "legal"), (2, "B", "illegal")])
def test_a_position_may_stand_before_the_pass(deal, holder, verdict):
    assert ruled("hearts", "", FOUR, f"deal: {deal}; A: 2C 3C 4C", f"{PASSES}; {holder}: plays 2C").verdict == verdict


@pytest.mark.parametrize(("more", "gain", "is_noted"), [("", 61, True), ("; bags: A 0, B 9", -39, False)])
def test_bags_that_a_position_leaves_out_are_said_to_be_none(more, gain, is_noted):
    verdict = ruled("spades", "", FOUR, f"bid: A 3, B 3, C 3, D 3; tricks: A 3, B 3, C 3, D 3{more}", LAST_TRICK)
    assert (verdict.scores["B"], any("had bags" in note for note in verdict.notes)) == (gain, is_noted)


@pytest.mark.parametrize(("deal", "verdict"), [(19, "legal"), (20, "undetermined")])
def test_no_deal_comes_after_the_last(deal, verdict):
    assert ruled("oh-hell", "", "A, B, C", f"deal: {deal}", "upcard: 2C; A: bids 1").verdict == verdict


@pytest.mark.parametrize(("won", "is_noted"), [(2, False), (3, True)])
def test_a_variant_may_be_decided_by_a_count_of_deals(won, is_noted):
    text = "define: {is-decided: inherited or max(players.boxes) >= 3}"
    table = f"totals: A 30, B 60; deals won: A {won}, B 1"
    notes = ruled("gin-rummy", text, "A, B", table, "upcard: QH; A: passes").notes
    assert any("may have ended the game" in note for note in notes) == is_noted


@pytest.mark.parametrize(("bid", "more", "is_scored"), [(1, "", False), (4, "", False), (1, "; cards each: 1", True)])
def test_a_last_card_is_not_taken_for_a_deal_of_one(bid, more, is_scored):
    table = f"trumps: spades; B: KC; trick: 5C KH KS; A bid: 0; B bid: {bid}; C bid: 1; D bid: 1{more}"
    verdict = ruled("oh-hell", "", FOUR, table, "B: plays KC; upcard: 8S; D: bids 0")
    assert (verdict.verdict, bool(verdict.scores)) == ("legal", is_scored)


DOUBLING = """
moves: {double: {say: doubles, do: player scores 0}}
steps: {turn: "if empty(trick) and on-first-trick: anyone may double\\ninherited"}
"""


@pytest.mark.parametrize(
    ("position", "moves"),
    [
        ("deal: 2", "C: passes ? ? ?; B: passes ? ? ?; B: doubles; D: plays 2C"),
        (before_the_last_trick(20, 6, 0, 0), f"{LAST_TRICK}; B: doubles; D: plays 2C"),
    ],
)
def test_passes_that_may_not_have_been_due_are_missed_by_nobody(position, moves):
    assert ruled("hearts", DOUBLING, FOUR, position, moves).verdict == "undetermined"


def test_a_game_may_have_ended_just_before_a_call():
    assert ruled("mau-mau", "", FOUR, "top card: JS", "C: calls mau; winner: C").verdict == "undetermined"


def test_no_scores_rest_on_a_guess_at_who_went_out_first():
    position = "B: 9C; C: 7S 3H 4D; C latest: 4S; totals: A 2, B 2, C 0, D 2"
    verdict = ruled("president", "options: {deals: {default: 3}}", FOUR, position, "B: plays 9C; winner: D")
    assert verdict.verdict != "illegal" and verdict.scores in ({}, {"A": 3, "B": 2, "C": 0, "D": 4})


@pytest.mark.parametrize(("winner", "verdict"), [("A", "undetermined"), ("B", "illegal")])
def test_a_winner_may_be_named_before_the_hands_are_shown(winner, verdict):
    moves = "upcard: 5H\nA: picks up 5H\nA: melds 2H 3H 4H 5H\nA: melds 9C 9D 9S\nA: discards KD"
    assert check(f"game: rummy\nplayers: A, B, C\noptions: deals=1\n{moves}\nwinner: {winner}").verdict == verdict


def test_the_last_book_may_be_the_first_move():
    books = "A books: A K Q J T 9; B books: 2 3 4 5 6 7"
    verdict = ruled("go-fish", "", "A, B", books, "B: lays down eights; winner: B")
    assert (verdict.verdict, verdict.winners) == ("legal", ["B"])
    laid_out = score("game: go-fish\nplayers: A, B\nA books: A K Q J T 9\nB books: 2 3 4 5 6 7 8")
    assert laid_out.winners == ["B"]


CHOICE = """
variables: {halved: {start: false, if-untold: false}}
moves: {halve: {say: halves, do: set halved to true}, keep: {say: keeps}}
steps: {score-deal: "first(players) must halve or keep under score\\nplayer scores if halved then 13 else 26"}
"""


def test_no_score_rests_on_a_choice_that_was_left_out():
    deal = [f"{name}: plays {rank}{suit}" for rank in "23456789TJQKA" for name, suit in ("AC", "BD", "CS", "DH")]
    log = "\n".join(["players: A, B, C, D", "options: first-pass=none", *deal, "A: passes 2S 3S 4S"])
    verdict = check(log, rules=varied("hearts", CHOICE))
    assert (verdict.verdict, verdict.scores) == ("illegal", {})


def test_a_layout_says_why_it_is_not_scored():
    verdict = score("players: A, B, C, D\nA won: QS", rules=varied("hearts", CHOICE))
    assert not verdict.scores and any("may call for a move" in note for note in verdict.notes)
