"""What a poker position leaves out convicts nobody."""

import pytest
from tests.support import check, faults
from tests.variant_positions import THREE, outcome


def poker(position, moves):
    return check(f"game: holdem\nplayers: {THREE}\nposition:\n{position}\nmoves:\n{moves}\n".replace("; ", "\n"))


@pytest.mark.parametrize("then", ["turn: 5H", "river: 5H", "A: shows AS KS"])
def test_a_board_that_is_left_out_is_asked_for(then):
    assert "board" in outcome(poker("pot: 12", f"A: checks; B: checks; C: checks; {then}"))


def test_no_showdown_comes_straight_after_a_told_flop():
    verdict = poker("pot: 12; board: 2C 7D 9S", "A: checks; B: checks; C: checks; A: shows AS KS")
    assert [rule for _, rule in faults(verdict)] == ["turn-order"]


def test_a_pot_that_is_left_out_limits_no_bet():
    log = f"game: holdem\nplayers: {THREE}\noptions: betting=pot-limit\nposition:\nboard: 2C 7D 9S\n%smoves:\nA: bets 6"
    assert [check(log % pot).verdict for pot in ("", "pot: 6\n", "pot: 5\n")] == ["undetermined", "legal", "illegal"]


def test_a_rival_may_have_mucked_before_an_all_in_position():
    table = "A stack: 0; B stack: 38; C stack: 32; A stake: 40; B stake: 2; C stake: 68; B folded: yes"
    assert poker(table, "C: shows 3D; flop: 4H 2C QS; turn: 3S; river: 8H; B: shows KS").verdict != "illegal"
