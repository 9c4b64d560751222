"""After a fault, and around optional moves."""

import pytest

from support import QUEENS, TOPAS, check, faults

ADAM, BEATE = "Adam: lays Y2-G1 at j8 right\n", "Beate: lays R2-Y3 at h7 right\n"
ADAM_AGAIN, BEATE_AGAIN = "Adam: lays Y1-G3 at j7 right\n", "Beate: lays R1-G3 at k5 down\n"
ATTACK = "Dana: king, wakes moon\nEli: knight takes moon\n"


@pytest.mark.parametrize(
    ("lines", "line", "scores"),
    [
        ([ADAM, ADAM, BEATE, ADAM_AGAIN, BEATE_AGAIN], 5, [16, 16]),
        ([BEATE, ADAM, ADAM_AGAIN, BEATE_AGAIN], 4, [16, 16]),
        ([ADAM, BEATE.replace("Beate", "Adam"), ADAM_AGAIN, BEATE_AGAIN], 5, [16, 16]),
        ([ADAM, ADAM_AGAIN, BEATE_AGAIN], 5, [5, 7]),
    ],
    ids=["doubled", "swapped", "wrong name", "a turn out of order"],
)
def test_one_slip_in_the_order_is_one_fault(lines, line, scores):
    verdict = check(TOPAS, *lines)
    assert (faults(verdict), list(verdict.scores.values())) == ([(line, "turn-order")], scores)


def test_a_faulty_card_stays_scores_nothing_and_excuses_the_totals_that_counted_it():
    verdict = check(
        TOPAS, "Adam: lays Y2-G1 at j9 right, scores 5, total 5\n", BEATE, "Adam: lays Y1-B2 at j8 right, total 12"
    )
    assert (faults(verdict), verdict.scores) == ([(4, "touch")], {"Adam": 7, "Beate": 9})


def test_two_slips_are_two_faults():
    verdict = check(TOPAS, ADAM.strip(), ", total 6\n", BEATE, ADAM_AGAIN.strip(), ", total 18")
    assert faults(verdict) == [(4, "claim"), (6, "claim")]


def test_an_owed_move_is_reported_once():
    verdict = check(QUEENS, "Dana: king, wakes rose\nEli: discards 1\nNoa: discards 2\nDana: discards 3")
    assert (faults(verdict), verdict.faults[0].related) == ([(4, "rose")], [3])


def test_moves_after_the_end_are_one_fault():
    verdict = check(TOPAS, ADAM, BEATE, ADAM_AGAIN, BEATE_AGAIN, options={"rounds": 1})
    assert (faults(verdict), verdict.scores) == ([(6, "game-over")], {"Adam": 5, "Beate": 9})


def test_a_log_that_cannot_be_followed_says_where_checking_stopped():
    verdict = check(QUEENS, "Noa: wand\nNoa: dragon\nEli: wakes cat\n" * 20)
    assert verdict.verdict == "illegal" and verdict.checked_to is not None
    assert any("not checked" in note for note in verdict.notes)


@pytest.mark.parametrize(
    "rest",
    [
        "Eli: draws 3\nDana: dragon\nDana: draws 4",
        "Dana: holds dragon 1 2 3 4\nDana: dragon",
        "Eli: holds 1 2 3 4 5\nDana: dragon",
        "Dana: dragon\nDana: draws 4\nEli: draws 3",
    ],
)
def test_told_cards_wait_for_a_block(rest):
    verdict = check(QUEENS, ATTACK, rest)
    assert (faults(verdict), verdict.scores["Dana"]) == ([], 10)


def test_a_draw_that_is_written_before_the_turn_ends():
    told = "Dana: holds jester 1 2 3 4\nDana: jester reveals 5\nDana: draws 9\n"
    told += "Eli: wakes cat\nEli: discards 1\nNoa: discards 1\n"
    assert faults(check(QUEENS, told, "Dana: discards 9")) == []
    assert faults(check(QUEENS, told, "Dana: discards 8")) == [(9, "card-unavailable")]


def test_a_card_that_is_not_in_a_told_hand_is_one_fault():
    verdict = check(
        QUEENS, "Dana: holds 1 2 3 4 5\nDana: discards 9\nEli: discards 1\nNoa: discards 1\nDana: discards 2 3 5"
    )
    assert (faults(verdict), verdict.faults[0].related) == ([(4, "card-unavailable")], [3])


@pytest.mark.parametrize(
    ("lines", "dana"),
    [
        ("Dana: king, wakes moon\nDana: takes back\nDana: discards 3", 0),
        ("Dana: king, wakes moon\nDana: takes back\nDana: wakes heart", 20),
        ("Dana: king, wakes moon\nDana: takes back\nDana: king, wakes cat", 15),
        ("Dana: holds 1 2 3 4 5\nDana: king, wakes moon\nDana: draws 7\nDana: takes back\nDana: discards 1", 0),
        ("Eli: discards 3\nEli: takes back\nDana: king, wakes cake", 5),
    ],
)
def test_a_move_that_is_taken_back_is_a_note(lines, dana):
    verdict = check(QUEENS, lines)
    assert (faults(verdict), verdict.scores["Dana"]) == ([], dana)
    assert "took back" in verdict.notes[0]


def test_only_the_latest_move_can_be_taken_back():
    assert check(QUEENS, "Dana: discards 1\nEli: discards 2\nDana: takes back").verdict == "unreadable"


@pytest.mark.parametrize(
    "log",
    [
        "Spiel: Schlafende Königinnen\nSpieler: A, B\nGeber: A\n"
        "B: wirft 2 3 6 ab\nB: nimmt zurück\nB: König, weckt Mond",
        "משחק: חלומות\nמשתתפים: A, B\nמחלקת: A\nB: זורקת 2 3 6\nB: מתחרטת\nB: מלך, מעירה את מלכת הירח",
    ],
)
def test_dealer_and_taking_back_in_other_languages(log):
    assert check(log).scores == {"A": 0, "B": 10}


def test_legal_under_gives_the_nearest_number_and_each_variant():
    assert check(TOPAS, ADAM, BEATE, "winner: Beate").legal_under == [{"rounds": 1}]
    assert check(TOPAS, ADAM, BEATE.strip(), ", scores 18").legal_under == [
        {"scoring": "multiply"},
        {"ruleset": "topas-expert"},
    ]
    won = "Dana: king, wakes heart\nEli: discards 1\nNoa: discards 1\nDana: king, wakes cat\nwinner: Dana"
    assert check(QUEENS, won).legal_under == [{"win-queens": 2}, {"win-points": 35}]


def test_a_wrong_block_against_a_winning_knight_cites_the_block():
    log = QUEENS + "Dana: king, wakes moon\nEli: king, wakes cake\nNoa: discards 1\nDana: knight takes cake\n"
    for line, rule in (("Eli: wand", "wand"), ("Eli: discards 1", "game-over")):
        assert faults(check(log, line, options={"win-queens": 2})) == [(7, rule)]


def test_a_line_that_is_left_out_is_one_fault():
    assert faults(check(TOPAS, ADAM, "Adam: lays B2-R1 at n8 right")) == [(5, "turn-order")]


def test_the_lines_of_one_turn_may_be_scored_together():
    assert faults(check(QUEENS, "Dana: king, wakes rose\nDana: wakes moon, scores 15")) == []
    assert faults(check(TOPAS, ADAM, BEATE, ADAM_AGAIN.strip(), ", scores 16")) == [(6, "claim")]


def test_a_wrong_name_on_the_last_line_is_told_by_whose_card_it_was():
    verdict = check(TOPAS, "Adam: holds Y2-G1\nBeate: lays Y2-G1 at j8 right")
    assert (faults(verdict), verdict.scores) == ([(5, "turn-order")], {"Adam": 5, "Beate": 0})


def test_a_hand_that_is_told_wrongly_is_one_fault():
    told = "Adam: holds R1-Y3 B1-G2 B1-G3\nAdam: lays Y2-G1 at j8 right\n"
    assert faults(check(TOPAS, told, BEATE, ADAM_AGAIN)) == [(4, "card-unavailable")]
