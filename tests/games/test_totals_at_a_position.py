"""What a position gives for a side counts once, and a total that it leaves out is bound by the lines after it."""

import pytest
from tests.support import check


def ruled(game, players, body):
    return check(f"game: {game}\nplayers: {players}\n{body}\n".replace("; ", "\n"))


FOUR = "A, B, C, D"
LAST_TRICK = "moves:; A: plays AH; B: plays 9C; C: plays 9H; D: plays TC"
UNO = "position:; top card: R5; A cards-left: 1; moves:; A: plays R1; B: shows G3 W"
EUCHRE = "position:; trumps: hearts; maker: A"


@pytest.mark.parametrize(("total", "verdict"), [(520, "illegal"), (499, "legal")])
def test_a_total_that_is_written_later_may_end_the_game(total, verdict):
    assert ruled("uno", "A, B", f"{UNO}; A: total {total}; B: total 100; start G4; B: plays G7").verdict == verdict


def test_a_total_that_implies_less_than_nothing_is_pointed_out():
    assert "A had -33 before the first move" in " ".join(ruled("uno", "A, B", f"{UNO}; A: total 20").notes)


@pytest.mark.parametrize(("total", "verdict"), [(4, "legal"), (7, "illegal")])
def test_partners_have_one_total(total, verdict):
    body = f"{EUCHRE}; tricks: A 3, B 1, C 0, D 0; {LAST_TRICK}; A: total 4; C: total {total}"
    assert ruled("euchre", FOUR, body).verdict == verdict


@pytest.mark.parametrize(("tricks", "verdict"), [("A 2, B 0, C 2, D 0", "illegal"), ("A 4, B 0, C 0, D 0", "legal")])
def test_a_maker_whose_partner_took_tricks_is_not_alone(tricks, verdict):
    body = f"{EUCHRE}; totals: A 5, B 3; tricks: {tricks}; moves:; A: plays AH; B: plays 9C; D: plays TC; A: scores 4"
    assert ruled("euchre", FOUR, body).verdict == verdict


@pytest.mark.parametrize("bags", ["A 5, B 0, C 5, D 0", "A 5, B 0"])
def test_a_sides_bags_count_once(bags):
    table = f"position:; totals: A 105, B 200; bags: {bags}; bid: A 3, B 4, C 3, D 3; tricks: A 3, B 3, C 3, D 3"
    ruling = ruled("spades", FOUR, f"{table}; moves:; A: plays AS; B: plays 2H; C: plays 3C; D: plays 4C")
    assert ruling.scores["A"] == 166


@pytest.mark.parametrize(("won", "is_over"), [("A 1, C 1", True), ("A 1", True), ("B 1, D 1", False)])
def test_a_sides_games_count_once(won, is_over):
    table = f"position:; trumps: hearts; totals: A 3, B 4; games won: {won}; tricks: A 4, B 3, C 3, D 2"
    ruling = ruled("whist", FOUR, f"options: rubber=true; {table}; {LAST_TRICK}; winner: A, C")
    assert ruling.verdict == ("legal" if is_over else "illegal")


@pytest.mark.parametrize(
    ("moves", "verdict"),
    [
        ("E: discards 3; D: scores 0", "legal"),
        ("E: discards 3; D: scores 20", "illegal"),
        ("E: knight takes heart, scores 20; D: scores -20", "legal"),
    ],
)
def test_queens_that_lie_there_already_are_no_gain(moves, verdict):
    assert ruled("sleeping-queens", "D, E", f"position:; D: heart, cat; moves:; {moves}").verdict == verdict


@pytest.mark.parametrize(("wins", "is_last"), [(1, True), (0, False)])
def test_the_wins_so_far_tell_which_deal_it_is(wins, is_last):
    body = f"options: deals=2; position:; top card: 9H; A cards-left: 1; totals: A {wins}, B 0; moves:; A: plays KH"
    assert ruled("mau-mau", "A, B", f"{body}; start 9D; B: plays KD").verdict == ("illegal" if is_last else "legal")


@pytest.mark.parametrize(("winners", "verdict"), [("A, C", "legal"), ("B, D", "illegal")])
def test_the_winner_follows_from_totals_that_are_written_later(winners, verdict):
    table = "position:; trumps: spades; tricks: A 4, B 2, C 3, D 3"
    ruling = ruled("whist", FOUR, f"{table}; {LAST_TRICK}; A: total 5; B: total 1; winner: {winners}")
    assert (ruling.verdict, ruling.finished) == (verdict, True)


SPADES = "position:; bid: A {}, B 3, C 2, D 3; tricks: A 4, B 3, C 2, D 3"


@pytest.mark.parametrize(("total", "verdict"), [(70, "legal"), (71, "illegal")])
def test_a_total_that_is_written_first_tells_the_bags(total, verdict):
    moves = LAST_TRICK.replace("moves:", "moves:; A: total 109")
    assert ruled("spades", FOUR, f"{SPADES.format(4)}; {moves}; A: total {total}").verdict == verdict


def test_a_totals_last_digit_shows_that_partners_share_their_bags():
    body = f"{SPADES.format(2)}; totals: A 108, B 200; bags: A 4, C 4; {LAST_TRICK}"
    assert ruled("spades", FOUR, body).scores["A"] == 51


@pytest.mark.parametrize(("total", "verdict"), [(15, "legal"), (25, "legal"), (20, "illegal")])
def test_a_first_total_may_or_may_not_include_the_points_to_come(total, verdict):
    body = f"position:; moves:; prize: TD; A: bids KS, total 15; B: bids 2H; A: total {total}"
    assert ruled("goofspiel", "A, B", body).verdict == verdict


@pytest.mark.parametrize("points", ["A 0, B 3, C 9, D 0", "A 12, B 3, C 0, D 0"])
def test_earlier_points_that_may_include_the_jack_are_asked_about(points):
    table = f"position:; tricks-played: 12; deal: 3; points in earlier tricks: {points}"
    ruling = ruled("hearts", FOUR, f"options: jack-of-diamonds=true; {table}; {LAST_TRICK}")
    assert ruling.verdict == "undetermined"
    assert "jack-taker" in ruling.faults[0].message
