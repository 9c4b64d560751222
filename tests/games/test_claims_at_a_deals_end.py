"""A deal's points are written in many places and ways. The true ones are never a fault, and the false ones always."""

import pytest
from tests.support import check, faults


def ruled(game, players, body):
    return check(f"game: {game}\nplayers: {players}\n{body}\n".replace("; ", "\n"))


UNO = "position:; top card: R5; A cards-left: 1; totals: A 10, B 0; moves:; A: plays R6, {}; B: shows R1 W"
YANIV = "upcard: 9H; A: calls yaniv, shows AH AD AS 2C joker; B: shows KS KD KH 2H 3H, {}; C: shows 4S 4D 4H 5H 6H"
PRESIDENT = "position:; cards-left: A 1, B 1, C 5; totals: A 3, B 0, C 0; moves:; A: plays KS, {}; B: plays AS"
GOLF = (
    "position:; A: 5H KS 2D 5C 3D ?; B: 9H ? ? 9S ? 4C; discards: 7C; totals: A 20, B 30; moves:; "
    "A: picks up 7C, puts 7C at 6, discards QD, {}; B: turns up 2H at 2, turns up JC at 3, turns up 2S at 5"
)
GIN = (
    "position:; discards: 9C; totals: A 20, B 30; moves:; A: takes from the stock, knocks discarding KD, {}; "
    "A: melds 2H 3H 4H; A: melds 7S 7D 7C; A: melds TS JS QS; A: has deadwood 5C; "
    "B: melds 8H 8D 8C; B: melds AD 2D 3D 4D 5D; B: has deadwood KH QD"
)
ENDINGS = [
    ("uno", "A, B", UNO, 51, 61),
    ("yaniv", "A, B, C", YANIV, 35, 35),
    ("president", "A, B, C", PRESIDENT, 2, 5),
    ("golf", "A, B", GOLF, 8, 28),
    ("gin-rummy", "A, B", GIN, 15, 35),
]


@pytest.mark.parametrize(("game", "players", "body", "points", "total"), ENDINGS, ids=[each[0] for each in ENDINGS])
def test_points_may_be_claimed_before_the_others_cards_are_counted(game, players, body, points, total):
    assert ruled(game, players, body.format(f"scores {points}, total {total}")).verdict == "legal"
    wrong = ruled(game, players, body.format(f"scores {points + 1}"))
    assert [fault.message for fault in wrong.faults] == [f"The move scores {points}, not {points + 1}."]
    assert [rule for _, rule in faults(ruled(game, players, body.format(f"total {total + 1}")))] == ["claim"]
    cut_short = ruled(game, players, body.format(f"scores {points}").rpartition("; ")[0])
    assert cut_short.verdict == "undetermined"
    assert "before the deal is scored" in cut_short.faults[0].message


def test_a_skat_game_is_not_scored_before_the_skat_is_turned_up():
    table = "declarer: A; contract: hearts; announced: plain; bid: 18; matadors: {}; points: A 55, B 30, C 24"
    body = f"position:; {table}; tricks: A 5, B 2, C 2; moves:; A: plays AC; B: plays 7C; C: plays 8C; A: scores 30"
    assert ruled("skat", "A, B, C", body.format(2)).verdict == "undetermined"
    assert ruled("skat", "A, B, C", body.format(2) + "; skat: 7D 8D").verdict == "legal"
    assert ruled("skat", "A, B, C", body.format(-2) + "; skat: 7D 8D").verdict == "undetermined"


@pytest.mark.parametrize(("total", "verdict"), [(121, "legal"), (122, "legal"), (123, "illegal"), (120, "illegal")])
def test_a_peg_stops_at_the_last_hole(total, verdict):
    body = f"position:; starter: 4H; totals: A 120, B 110; moves:; B: plays 7C; A: plays 8D, scores 2, total {total}"
    assert ruled("cribbage", "A, B", body).verdict == verdict


@pytest.mark.parametrize(("points", "verdict"), [(0, "legal"), (-2, "legal"), (2, "illegal")])
def test_a_third_strike_scores_nothing(points, verdict):
    body = f"position:; tokens: 3; stacked: R1 R2; strikes: 2; moves:; A: plays B3 from 1, scores {points}"
    assert ruled("hanabi", "A, B", body).verdict == verdict


def test_a_bridge_score_after_half_an_auction_is_said_to_be_unchecked():
    body = "A: 1NT; B: pass; C: 3NT; {}result: 9; score: NS 600"
    assert "were not checked" in ruled("bridge", "A, B, C, D", body.format("")).notes[0]
    assert ruled("bridge", "A, B, C, D", body.format("D: all pass; ")).verdict == "illegal"


@pytest.mark.parametrize(("row", "verdict"), [("0,0,0", "legal"), ("0,1,-1", "illegal")])
def test_a_deal_that_is_thrown_in_has_a_row_of_noughts(row, verdict):
    assert check(f"Dou Dizhu\nAnn,Ben,Cleo\nPoints\n4,-2,-2\n{row}\n-1,-1,2\n").verdict == verdict


def test_a_yaniv_call_is_scored_with_three_players_left_untold():
    told = "Yaniv with Ann, Ben and Cy. Ann called Yaniv and showed 2H 3C. Ben showed KS and scored 10. Cy showed 9S."
    ruling = check(told)
    assert (ruling.verdict, ruling.scores) == ("legal", {"Ann": 0, "Ben": 10, "Cy": 9})


@pytest.mark.parametrize(("points", "verdict"), [(9, "legal"), (8, "illegal")])
def test_points_beside_a_sealed_bid_wait_for_the_others(points, verdict):
    assert ruled("goofspiel", "A, B", f"prize: 9D; A: bids KS, scores {points}; B: bids 3H").verdict == verdict


@pytest.mark.parametrize(("points", "verdict"), [(-1, "legal"), (-2, "illegal")])
def test_a_loss_may_be_written_beside_the_fold(points, verdict):
    seats = "A: sits with 20; B: sits with 50; C: sits with 100"
    body = f"{seats}; C: raises to 6; A: folds, scores {points}; B: folds, scores -2; C: scores 3"
    assert ruled("holdem", "A, B, C", body).verdict == verdict


@pytest.mark.parametrize(("last", "verdict"), [("10 (50)", "legal"), ("-40 (50)", "legal"), ("10 (100)", "illegal")])
def test_a_yaniv_sheet_halves_a_total(last, verdict):
    assert check(f"Yaniv\nAnn,Ben\n0 (0),45 (45)\n0 (0),45 (90)\n0 (0),{last}\n").verdict == verdict


def test_a_durak_sheet_holds_any_number_of_games():
    assert check("Durak\nAnn,Ben\n1,0\n0,1\n1,0\n").scores == {"Ann": 2, "Ben": 1}


def test_a_first_row_of_noughts_may_be_a_draw():
    ruling = check("game: durak\noptions: deals=3\nAnn,Ben,Cleo\nPoints\n0,0,0\n1,1,0\n1,0,1\nwinner: Ann\n")
    assert (ruling.verdict, ruling.winners) == ("legal", ["Ann"])
    assert any("nobody scored" in note for note in ruling.notes)


def test_one_bracket_does_not_turn_a_column_of_totals_into_points():
    assert check("game: yaniv\nAnn,Ben\nTotals\n0,40\n0,85\n0,100 (50)\n").verdict == "unreadable"
