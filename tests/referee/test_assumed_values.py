"""A value that a base takes for granted in a position decides nothing under a house rule that reads it."""

import pytest
from tests.support import check, faults
from tests.variant_positions import FOUR, LAST_TRICK, THREE, ban, outcome, ruled, varied


@pytest.mark.parametrize(
    ("base", "position", "expected"),
    [
        ("hearts", "tricks-played: 3", "'hearts broken: ...'"),
        ("hearts", "tricks-played: 3; hearts broken: no", "legal"),
        ("hearts", "tricks-played: 3; hearts broken: yes", "illegal"),
        ("hearts", "tricks-played: 3; B earlier-points: 2", "illegal"),
        ("hearts", "tricks-played: 3; B earlier-points: 13", "'hearts broken: ...'"),
        ("hearts", "tricks-played: 10", "illegal"),
        ("spades", "tricks-played: 3", "'spades broken: ...'"),
        ("spades", "tricks-played: 0", "legal"),
    ],
)
def test_a_suit_is_not_taken_as_broken(base, position, expected):
    verdict = ruled(base, ban("play", "card == KD and broken"), FOUR, position, "A: plays KD")
    assert expected in outcome(verdict) and (expected != "legal" or verdict.verdict == "legal")


def test_the_base_keeps_its_leniency_where_the_house_rule_has_no_say():
    rule = ban("play", "card == KD and broken")
    assert ruled("hearts", rule, FOUR, "tricks-played: 3; A: 5H 6C", "A: plays 5H").verdict == "legal"


@pytest.mark.parametrize(
    ("base", "when", "players", "position", "moves", "asked"),
    [
        ("whist", "deal-number == 2", FOUR, "trumps: hearts", "A: plays KD", "'deal: ...'"),
        ("whist", "size(hand) == 2", FOUR, "trumps: hearts", "A: plays KD", "'tricks-played: ...'"),
        ("crazy-eights", "deal-number == 2", THREE, "top card: 5D", "A: plays KD", "'deal: ...'"),
        ("crazy-eights", "size(discards) < 4", THREE, "top card: 5D", "A: plays KD", "counts the pile or the discards"),
        ("crazy-eights", "size(pile) < 9", THREE, "discards: 2C 3C; top card: 5D", "A: plays KD", "counts the pile"),
        ("uno", "not clockwise", THREE, "top card: R5", "A: plays R7", "'clockwise: ...'"),
    ],
)
def test_a_ban_on_what_is_left_out_asks_for_it(base, when, players, position, moves, asked):
    assert asked in outcome(ruled(base, ban("play", when), players, position, moves))


@pytest.mark.parametrize(
    ("base", "when", "position", "moves", "expected"),
    [
        ("uno", "not clockwise", "top card: R5", "A: plays R7; B: plays R8", "legal"),
        ("crazy-eights", "deal-number == 2", "deal: 3; top card: 5D", "A: plays KD", "legal"),
    ],
)
def test_what_is_told_or_shown_is_not_asked_for(base, when, position, moves, expected):
    assert ruled(base, ban("play", when), THREE, position, moves).verdict == expected


SEVEN_SKIPS = "rules: {own: {text: Own., after: play, when: card == R7, do: skip-next}}"


def test_nobody_is_blamed_where_the_direction_decides_who_was_out_of_turn():
    moves = "A: plays R7; B: plays R8; C: plays R9"
    assert "'clockwise: ...'" in outcome(ruled("uno", SEVEN_SKIPS, THREE, "top card: R5", moves))
    for direction, culprit in (("yes", "B"), ("no", "C")):
        told = ruled("uno", SEVEN_SKIPS, THREE, f"top card: R5; clockwise: {direction}", moves)
        assert (told.verdict, told.faults[0].player) == ("illegal", culprit)


@pytest.mark.parametrize(("told", "expected"), [("", "'first-bout: ...'"), ("; first-bout: yes", "illegal")])
def test_a_variable_with_no_say_is_asked_for_by_its_name(told, expected):
    rule = ban("attack", "first-bout and card.suit == trumps")
    assert expected in outcome(ruled("durak", rule, THREE, f"trumps: hearts{told}", "A: attacks 6H"))


ONE_PASS = """
variables: {has-passed: {start: false, each: player, say: pass}}
moves: {pass: {say: passes, do: set has-passed to true}}
steps:
  turn: |
    let lying = size(table)
    player must lay or pass
    if size(table) == lying: add 1 to idle-turns
rules: {own: {text: Own., move: pass, require: not has-passed}}
"""


def test_what_is_assumed_is_not_asked_for_in_place_of_what_is_open():
    assert "'A pass: ...'" in outcome(ruled("topas", ONE_PASS, "A, B", "R2 G1", "A: passes"))
    twice = ruled("topas", ONE_PASS, "A, B", "R2 G1", "A: passes; B: lays G3-B1 at c1 right; A: passes")
    assert faults(twice) == [(7, "own")]


SKIP = """
variables: {skipped: {start: false, each: player, lasts: game}}
moves: {skip: {say: skips, do: set skipped to true}}
steps:
  play-on: |
    if is-offered or knocker != nobody or from-knock: inherited
    else if player may skip: left(player) goes next
    else: inherited
rules: {skip: {text: Once., move: skip, require: not skipped, else: Not twice.}}
"""


def test_a_case_in_which_the_first_move_is_not_due_has_no_say():
    account = "The top discard was 4H. Ann skipped. Ben drew from the stock and discarded 5C. Ann skipped again."
    verdict = check(f"players: Ann, Ben\n{account}", rules=varied("gin-rummy", SKIP))
    assert [fault.rule for fault in verdict.faults] == ["skip"]
    assert not any("knock" in note for note in verdict.notes)


def test_no_forfeit_is_asked_about_since_a_position_was_come_to_fairly():
    text = "steps: {score-deal: 'inherited\n\n  if empty(forfeited): player scores -5'}"
    table = "tricks-played: 12; points in earlier tricks: A 13, B 5, C 4, D 4"
    verdict = ruled("hearts", text, FOUR, table, LAST_TRICK)
    assert (verdict.verdict, sum(verdict.scores.values())) == ("legal", 21)


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("size(hand) >= 12 and any(others where uncounted)", "cards-left"),
        ("not uncounted and size(hand) >= 12", "legal"),
    ],
)
def test_a_hand_is_counted_truly_until_a_text_speaks_of_uncounted_ones(condition, expected):
    assert expected in outcome(ruled("crazy-eights", ban("play", condition), "A, B", "top card: 5H", "A: plays 5C"))
