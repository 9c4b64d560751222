"""No move is passed in silence after a position that play cannot have left, or that lacks what it goes by."""

import pytest
from tests.support import check
from tests.variant_positions import FOUR, THREE, outcome, ruled

SCORES_IN_PLAY = "rules: {own: {text: Own., after: play, when: card == R9, do: player scores 5}}"
NAMES_A_COLOUR = "rules: {own: {text: Own., after: play, when: card == R5, do: name-suit(player)}}"


def shipped(game, players, position, moves):
    return check(f"game: {game}\nplayers: {players}\nposition:\n{position}\nmoves:\n{moves}\n".replace("; ", "\n"))


@pytest.mark.parametrize(
    ("game", "players", "position", "moves", "expected"),
    [
        ("uno", THREE, "top card: R5; B cards-left: 0", "A: plays R7", "has gone out"),
        ("uno", THREE, "top card: R5; B: none", "A: plays R7", "has gone out"),
        ("uno", THREE, "top card: R5; B cards-left: 1", "A: plays R7", "legal"),
        ("dou-dizhu", THREE, "landlord: A; B cards-left: 0", "C: plays 3C", "has gone out"),
        ("president", THREE, "B cards-left: 0", "C: plays 3C", "legal"),
        ("uno", THREE, "top card: R5; totals: A 500", "A: plays R7", "the game was over"),
        ("uno", THREE, "top card: R5; totals: A 499", "A: plays R7", "legal"),
        ("uno", THREE, "top card: R5; totals: A 500", "A: plays B7", "illegal"),
        ("hearts", FOUR, "tricks-played: 3; totals: A 100, B 0, C 0, D 0", "A: plays 7C", "the game was over"),
        ("euchre", FOUR, "trumps: hearts; maker: A; totals: A 10, B 3", "A: plays 9C", "the game was over"),
        ("cribbage", "A, B", "totals: A 121, B 0", "A: plays 7C", "the game was over"),
        ("uno", THREE, "top card: R5; named: blue", "A: plays B7", "nothing is named after R5"),
        ("uno", THREE, "top card: R5; named: red", "A: plays R7", "legal"),
        ("uno", THREE, "top card: W; named: blue", "A: plays B7", "legal"),
    ],
)
def test_a_position_that_no_move_can_follow_is_asked_about(game, players, position, moves, expected):
    found = outcome(shipped(game, players, position, moves))
    assert expected in found and (expected != "legal" or found == "legal")


def test_a_last_deal_is_not_over_before_it_is_played():
    verdict = shipped("uno; options: deals=2", THREE, "deal: 2; top card: R5; totals: A 9", "A: plays R7")
    assert verdict.verdict == "legal"


@pytest.mark.parametrize(
    ("text", "position", "note"),
    [
        (SCORES_IN_PLAY, "top card: B5; totals: A 502", "may have ended the game"),
        (NAMES_A_COLOUR, "top card: R5; named: blue", "the work of a house rule"),
    ],
)
def test_what_a_house_rule_may_have_brought_about_is_only_noted(text, position, note):
    verdict = ruled("uno", text, THREE, position, "A: plays B7")
    assert verdict.verdict == "legal" and any(note in each for each in verdict.notes)


def test_going_out_may_read_the_card_that_is_played():
    rule = "define: {goes-out: inherited and card != R7}"
    assert ruled("uno", rule, THREE, "top card: R5", "A: plays R7").verdict == "legal"


@pytest.mark.parametrize(
    ("position", "moves", "is_noted"),
    [("A: 7H", "A: plays 7H", True), ("top card: 8H", "A: plays 9H", False), ("", "start 9H; A: plays TH", False)],
)
def test_a_play_on_an_untold_card_is_said_to_be_unchecked(position, moves, is_noted):
    verdict = shipped("mau-mau", THREE, position, moves)
    assert verdict.verdict == "legal" and any("'top card: ...'" in note for note in verdict.notes) == is_noted


EIGHTS_END_IT = """
moves:
  play:
    do: |
      inherited
      if size(still-in) > 1 and all(each.rank == 8 for each in cards): end-trick
"""


@pytest.mark.parametrize(
    ("position", "moves", "expected"),
    [
        ("B latest: 8C", "C: plays 9C", "after B's 'plays 8C'"),
        ("B latest: 8C; B cards-left: 0", "C: plays 3C", "after B's 'plays 8C'"),
        ("B latest: 8C", "B: plays 3C 3D", "legal"),
        ("B latest: 7C", "C: plays 3C", "illegal"),
    ],
)
def test_a_play_that_a_house_rule_clears_away_is_not_taken_to_lie_there(position, moves, expected):
    assert expected in outcome(ruled("president", EIGHTS_END_IT, THREE, position, moves))


@pytest.mark.parametrize(("top", "verdict"), [("7S", "undetermined"), ("9S", "illegal")])
def test_a_player_whom_a_house_rule_skipped_may_still_owe_cards(top, verdict):
    skips = "rules: {own: {text: Own., after: play, when: card.rank == 7, do: skip-next}}"
    moves = "A: plays KS; B: picks up 1; B: passes; C: picks up 2"
    assert ruled("mau-mau", skips, THREE, f"top card: {top}", moves).verdict == verdict


@pytest.mark.parametrize(("top", "is_foul"), [("BS", False), ("BD", True)])
def test_play_goes_on_where_it_was_after_a_fine(top, is_foul):
    verdict = shipped("uno", "A, B", f"top card: {top}", "B: picks up 2; B: plays B3; A: plays B0")
    assert (verdict.verdict == "illegal") == is_foul


@pytest.mark.parametrize(
    ("game", "position", "lead", "is_noted"),
    [
        ("hearts", "A hand: 2H 3C", "2H", True),
        ("hearts", "A hand: 2H 3C; hearts broken: yes", "2H", False),
        ("hearts", "A hand: 2H 3C", "3C", False),
        ("hearts", "A hand: 2H 3C; B won: 5H 4D 5D 6D", "2H", False),
        ("spades", "A hand: 2S 3C; bid: A 3, B 3, C 3, D 3", "2S", True),
    ],
)
def test_a_lead_that_needs_a_suit_to_have_been_broken_says_so(game, position, lead, is_noted):
    verdict = shipped(game, FOUR, f"tricks-played: 3; {position}", f"A: plays {lead}")
    assert verdict.verdict == "legal"
    assert any(f"add a line '{game} broken: no'" in note for note in verdict.notes) == is_noted


@pytest.mark.parametrize(
    ("bids", "verdict"),
    [("A 3, B 2, C 4, D 0", "legal"), ("A 3, A 2", "unreadable"), ("A 3, E 2", "unreadable"), ("A 3, B", "unreadable")],
)
def test_one_line_may_give_a_value_for_each_player(bids, verdict):
    position = f"tricks-played: 12; tricks: A 5, B 3, C 4, D 0; bags: A 0, B 0; bid: {bids}"
    found = shipped("spades", FOUR, position, "A: plays AC; B: plays 2C; C: plays 3C; D: plays 4C")
    assert found.verdict == verdict
    assert verdict != "legal" or found.scores == {"A": 73, "B": 121, "C": 73, "D": 121}


@pytest.mark.parametrize(
    ("move", "expected"), [("A: wakes peacock", "only after another move"), ("B: king", "illegal")]
)
def test_a_winning_turn_may_still_be_under_way(move, expected):
    assert expected in outcome(shipped("sleeping-queens", "A, B", "A: rose, heart, cat, moon; B: cake", move))
