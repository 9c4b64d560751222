"""Moves and draws that a house rule adds to a turn: their cards may be told, and a position may begin among them."""

import re
from functools import cache

import pytest
from tests.support import check, faults, variant

VARIANTS = {
    "zero": (
        "uno",
        """
steps:
  take-effect(played): |
    inherited
    if played in numbers and played.digit == 0:
      for victim in round-from(player) - [player]: make-pick-up([victim], 1)
rules: {zero: {text: Everyone else picks up on a zero.}}
""",
    ),
    "kings": (
        "crazy-eights",
        """
steps:
  take-effect(played): |
    inherited
    if played.rank == 13: make-pick-up(others, 2)
rules: {kings: {text: On a king all others pick up two.}}
""",
    ),
    "tens": (
        "mau-mau",
        """
steps:
  take-effect(played): |
    inherited
    if played.rank == 10: player may play
rules: {tens: {text: After a ten one more card may be played.}}
""",
    ),
    "again": (
        "crazy-eights",
        """
steps:
  take-effect(played): |
    inherited
    if played.rank == 11: player goes next
rules: {again: {text: A jack gives another turn.}}
""",
    ),
    "jack": (
        "rummy",
        """
rules:
  jack:
    text: After a discarded jack the next player discards a card too, before their turn.
    after: discard
    when: card.rank == 11 and player == turn
    do: left(player) must discard
""",
    ),
    "bonus": (
        "rummy",
        """
rules:
  bonus:
    text: Whoever melds takes a card from the stock.
    after: meld
    do: player must take-stock
""",
    ),
    "two": (
        "rummy",
        """
moves:
  take-stock:
    do: |
      inherited
      move 1 from pile to hand
rules: {two: {text: Two cards are taken.}}
""",
    ),
    "dip": (
        "rummy",
        """
variables:
  dipped: {start: false, each: player, lasts: deal, say: double dip}
  dipping: {start: false, lasts: deal, if-untold: false}
moves:
  take-stock:
    do: |
      inherited
      if dipping: set dipped to true
      else:
        set dipping to true
        player may take-stock
        set dipping to false
rules:
  double-dip:
    text: >
      Once in each deal, a player may take a second card from the stock.
      The turn still ends with just one discard.
    move: take-stock
    when: dipping
    require: not dipped
    else: "{player} has already taken a second card in this deal."
""",
    ),
}

# The variant, perhaps a position after @, and the log's lines.
LEGAL = """
zero | start B5 | Ann: plays B0 | Ben: draws R9 | Cleo: draws R8 | Ben: plays B3
zero | start B5 | Ann: plays B0 | Ben: picks up 1 | Cleo: picks up 1 | Ben: draws R9 | Cleo: draws R8 | Ben:
    plays B3
zero | start B5 | Ann: plays B0 | Ben: picks up 1 | Cleo: picks up 1 | Ben: picks up 1 | Ben: draws B9 R8 | Ben:
    plays B9
zero | start B5 | Ann: plays B0 | Ben: picks up 1 | Cleo: picks up 1 | Ben: picks up 1 | Ben: draws R8 | Ben:
    draws B9 | Ben: plays B9
zero | start B5 | Ann: plays B0 | Ben: draws R9 | Cleo: draws R8 | Ben: draws B2 | Ben: plays B2
zero | start B5 | Ann: plays B0 | Ben: draws R9 | Cleo: draws R8 | Ben: draws G2 | Ben: passes
kings | start 5H | Ann: plays KH | Ben: draws 2C 3C | Cleo: draws 4C 5C | Ben: plays 4H
kings | start 5H | Ann: plays KH | Cleo: draws 4C 5C | Ben: draws 2C 3C | Ben: draws 9H | Ben: plays 9H
kings | start 5H | Ann: plays KH | Cleo: picks up 2 | Ben: draws 2C | Ben: draws 3C | Ben: plays 9H
kings | start 5H | Ann: plays KH | Ben: picks up 2 | Cleo: picks up 2 | Ben: picks up 1 | Ben: draws 2C 3C 9H |
    Ben: plays 9H
tens | @top card: TH | Ann: plays KH | Ben: plays QH
tens | @top card: 9H | Ann: plays TH | Ann: plays KH | Ben: draws 9C | Cleo: plays QH
tens | @top card: 9H | Ann: plays TH | Ben: draws 9C | Cleo: plays QH
again | @top card: JH | Ann: plays KH | Ben: plays QH
again | start 5H | Ann: draws JH | Ann: plays JH | Ann: draws 4H | Ann: plays 4H
again | start 5H | Ann: picks up 1 | Ann: plays JH | Ann: picks up 1 | Ann: draws JH 4H | Ann: plays 4H
jack | upcard: QH | Ann: draws 2C | Ann: discards JH | Ben: discards 3C | Ben: draws 4C | Ben: discards 4C
bonus | upcard: QH | Ann: draws 2C | Ann: melds 2C 3C 4C | Ann: draws 9D | Ann: discards 9D
bonus | upcard: QH | Ann: takes from stock | Ann: melds 2C 3C 4C | Ann: takes from stock | Ann: draws 2C 9D |
    Ann: discards 9D
bonus | upcard: QH | Ann: picks up QH | Ann: melds 2C 3C 4C | Ann: takes from stock | Ann: draws QH 9D | Ann:
    discards 9D
bonus | upcard: QH | Ann: takes from stock | Ann: melds 2C 3C 4C | Ann: takes from stock | Ann: discards 9D |
    Ann: draws 2C 9D
two | upcard: QH | Ann: draws 2C 3C | Ann: discards 2C | Ben: takes from stock, draws 4C, draws 5C | Ben:
    discards 4C
two | upcard: QH | Ann: draws 2C | Ann: draws 3C | Ann: holds 2C 3C | Ann: discards 2C
dip | upcard: QH | Ann: holds 2C 3C 4C 5C 6C 7C 8C | Ann: takes from stock | Ann: holds 2C 3C 4C 5C 6C 7C 8C 9D
    | Ann: takes from stock | Ann: holds 2C 3C 4C 5C 6C 7C 8C 9D TD | Ann: discards 2C
dip | upcard: QH | Ann: draws 2D | Ann: takes from stock | Ann: discards 2D
dip | upcard: QH | Ann: takes from stock | Ann: draws 2D | Ann: draws 3D | Ann: discards 2D
dip | upcard: QH | Ann: takes from stock | Ann: takes from stock | Ann: draws 2D | Ann: draws 3D | Ann: discards
    2D | Ann: holds 3D
dip | upcard: QH | Ann: draws 2D | Ann: draws 3D
dip | upcard: QH | Ann: draws 2D | Ann: holds 2D | Ann: draws 3D | Ann: holds 2D 3D | Ann: melds 2D 3D 4D
dip | @totals: Ann 40, Ben 20, Cleo 0 | upcard: QH | Ann: takes from stock | Ann: takes from stock | Ann:
    discards 4C
"""
ILLEGAL = """
zero | start B5 | Ann: plays B0 | Ben: picks up 1, draws B9 | Cleo: picks up 1 | Ben: picks up 1, draws R8 |
    Ben: plays B9
zero | start B5 | Ann: plays B0 | Ben: picks up 2 | Cleo: picks up 1
zero | start B5 | Ann: plays B0 | Ben: picks up 1, draws R1 R2 | Cleo: picks up 1
zero | @top card: B5 | Ben: picks up 1 | Cleo: picks up 1 | Ben: plays B4
zero | @top card: B5; Ben: B4 G7 | Ben: picks up 1, draws R9 | Ben: plays B4
kings | @top card: QH | Cleo: picks up 2 | Ben: picks up 2 | Ann: plays 4H
tens | @top card: TH | Ann: plays KC
tens | @top card: TH | Ann: plays KH | Ann: plays QH
two | upcard: QH | Ann: takes from stock, draws 2C 3C 4C | Ann: discards 2C
dip | upcard: QH | Ann: draws 2D 3D 4D | Ann: discards 2D
dip | upcard: QH | Ann: takes from stock | Ann: takes from stock | Ann: draws 2D QH | Ann: discards 2D
dip | upcard: QH | Ann: takes from stock | Ann: takes from stock | Ann: draws 2D 3D | Ann: discards 2D | Ben:
    draws 5S | Ben: discards 3D
dip | @discards: 9S | Ann: takes from stock | Ann: takes from stock | Ann: takes from stock | Ann: discards 4C
"""
BEGUN_INSIDE = """
zero | @top card: B0 | Cleo: picks up 1 | Ben: plays B4
zero | @top card: B0 | Ben: draws R1 | Cleo: draws R2 | Ben: plays B4
zero | @top card: B0 | Cleo: draws R2 | Ben: plays B4
zero | @top card: B0 | Ann: calls uno | Ben: picks up 1 | Cleo: picks up 1 | Ben: plays B4
zero | @top card: B0 | Ben: holds B4 G7 | Ben: picks up 1 | Ben: holds B4 G7 R1 | Cleo: picks up 1 | Ben: plays
    B4
zero | @top card: B0; Ben owes: 1 | Ben: picks up 1 | Cleo: picks up 1 | Ben: plays B4
kings | @top card: KH | Cleo: picks up 2 | Ben: picks up 2 | Ben: plays 4H
kings | @top card: KH | Cleo: picks up 2, draws 3C 4C | Ben: plays 4H
kings | @top card: KH | Cleo: picks up 2
jack | @discards: JH | Ben: discards 3C | Ben: takes from stock | Ben: discards 4C
jack | @discards: JH; card taken: yes | Ben: discards 3C | Ben: takes from stock | Ben: discards 4C
bonus | @discards: 9S; Ann melds: 2C 3C 4C; card taken: yes | Ann: takes from stock | Ann: discards 4D
bonus | @discards: 9S; Ann melds: 2C 3C 4C; card taken: yes | Ann: draws 4D | Ann: discards 4D
"""


def cases(text):
    return re.sub(r"\n +", " ", text).strip().splitlines()


@cache
def rules(name):
    return variant(*VARIANTS[name])


def ruled(case):
    name, *lines = case.split(" | ")
    if lines[0].startswith("@"):
        lines = ["position:", *lines[0][1:].split("; "), "moves:", *lines[1:]]
    return check("\n".join(["players: Ann, Ben, Cleo", *lines, ""]), rules=rules(name))


@pytest.mark.parametrize("case", cases(LEGAL))
def test_honest_play_is_legal_with_no_question(case):
    assert ruled(case).verdict == "legal"


@pytest.mark.parametrize("case", cases(ILLEGAL))
def test_what_no_reading_allows_is_a_fault(case):
    assert ruled(case).verdict == "illegal"


@pytest.mark.parametrize("case", cases(BEGUN_INSIDE))
def test_a_position_inside_the_effect_is_no_fault(case):
    assert ruled(case).verdict in ("legal", "undetermined")


def test_a_missed_move_cites_the_house_rule_that_called_for_it():
    assert faults(ruled("zero | start B5 | Ann: plays B0 | Ben: plays B3"))[0] == (4, "zero")
    assert faults(ruled("zero | start B5 | Ann: plays B0 | Ben: picks up 2"))[0] == (4, "zero")
    assert faults(ruled("zero | start B5 | Ann: plays BD | Ben: plays B3"))[0] == (4, "penalty")


def test_a_variable_that_is_only_set_meanwhile_is_not_asked_for():
    verdict = ruled("dip | @discards: 9S | Ann: takes from stock | Ann: discards 4C")
    assert (verdict.verdict, "dipping" in str(verdict.notes)) == ("legal", False)


def test_cards_that_may_be_of_an_earlier_turn_are_asked_about():
    turns = [
        f"{name}: takes from stock | {name}: discards {card}"
        for name, card in [("Ann", "2C"), ("Ben", "3C"), ("Cleo", "4C")]
    ]
    verdict = ruled(" | ".join(["dip | upcard: QH", *turns, "Ann: picks up 4C | Ann: draws 9D | Ann: discards 5C"]))
    assert (verdict.verdict, "may be an earlier one" in verdict.faults[0].message) == ("undetermined", True)


@pytest.mark.parametrize(("place", "verdict"), [("a2 right", "legal"), ("a2 down", "illegal"), ("d1 down", "illegal")])
def test_a_rule_can_measure_the_layout(place, verdict):
    limit = "cells-across(cells(new-table)) <= 3 and cells-down(cells(new-table)) <= 2"
    text = f"rules: {{own: {{text: Own., move: lay, require: '{limit}'}}}}"
    log = f"players: A, B\nposition:\nR1 Y2 G1\n.  .  B2\nmoves:\nA: lays R3-Y1 at {place}"
    assert check(log, rules=variant("topas", text)).verdict == verdict


def test_a_request_that_is_only_written_anew_excuses_no_foul():
    text = """
moves: {knock: {tags: [action], say: knocks, do: end-deal}}
steps: {play-or-pass: "if pile-spent: player must play or pick-up or pass or knock\\nelse: inherited"}
"""
    log = "players: A, B\nposition:\ntop card: 6D\ntotals: A 10, B 10\nmoves:\nA: plays 9S"
    assert check(log, rules=variant("crazy-eights", text)).verdict == "illegal"
