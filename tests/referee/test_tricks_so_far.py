"""How far a deal of tricks had come is worked out where the position shows it, and else asked for."""

import pytest
from tests.support import check
from tests.variant_positions import FOUR, ban, outcome, ruled

FIRST_TRICK = """variables: {opening: {start: true, lasts: deal}}
steps: {take-trick(taker): "set opening to false\\ninherited"}
""" + ban("play", "opening and card == KD")
HAS_PLAYED = """variables: {has-played: {start: false, each: player, lasts: deal}}
rules:
  note: {text: Note., after: play, do: set has-played to true}
  own: {text: Own., move: play, when: card == KD, require: has-played and right(player).has-played}
"""
FULL_HAND = "A: KD 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC"


@pytest.mark.parametrize("rule", [FIRST_TRICK, HAS_PLAYED])
@pytest.mark.parametrize(
    ("position", "expected"),
    [
        ("tricks-played: 0", "illegal"),
        ("tricks-played: 0; trick: 5D", "illegal"),
        (FULL_HAND, "illegal"),
        ("tricks-played: 2", "legal"),
        ("A won: 2C 3C 4C 5C", "legal"),
    ],
)
def test_a_flag_that_the_tricks_settle_is_not_asked_for(rule, position, expected):
    assert ruled("whist", rule, FOUR, f"trumps: hearts; {position}", "A: plays KD").verdict == expected


def test_a_flag_that_only_some_tricks_change_is_still_asked_for():
    rule = FIRST_TRICK.replace("set opening", "if QS in trick: set opening")
    assert "'opening: ...'" in outcome(ruled("whist", rule, FOUR, "trumps: hearts; tricks-played: 2", "A: plays KD"))


def test_a_full_hand_shows_that_no_trick_was_played():
    assert check(f"game: hearts\nplayers: {FOUR}\nposition:\n{FULL_HAND}\nmoves:\nA: plays 2C").verdict == "legal"


NO_TRUMP_LEAD = """
rules:
  no-trump-lead:
    text: The makers lead no trump to the first trick, unless they have nothing else.
    move: play
    when: empty(trick) and size(hand) == 5 and card.counts-as == trump and maker in team
    require: none(hand where counts-as != trump)
    else: That is a trump.
"""


@pytest.mark.parametrize(
    ("position", "moves"),
    [("trumps: spades; maker: A", "A: plays AS; A: holds 9H"), ("trumps: spades; A: AS 9H", "A: plays AS")],
)
def test_a_later_trick_is_not_supposed_where_the_first_may_have_been_foul(position, moves):
    assert "'tricks-played: ...'" in outcome(ruled("euchre", NO_TRUMP_LEAD, "A, B, C, D", position, moves))


def test_a_house_rule_that_needs_the_moves_passed_over_is_said_to_be_unchecked():
    ruling = ruled("euchre", NO_TRUMP_LEAD, "A, B, C, D", "maker: A; tricks-played: 0; A: AS 9H", "A: plays AS")
    assert "The rule no-trump-lead is not checked, since the position leaves out 'trumps'." in ruling.notes
