"""What is said of layouts, sheets and pads where a variant changes the points."""

import pytest

from cardlaw.notation.record import Record
from cardlaw.referee.judge import judge_or_raise
from cardlaw.referee.read_record import Settings
from cardlaw.ruleset.scoring_places import left_as_they_were
from cardlaw.workshop.diff.differences import tried
from cardlaw.workshop.own_changes import base_of
from cardlaw.workshop.rulebook.sections import rulebook
from support import variant

DOUBLE = """
steps:
  score-deal: |
    let before = total
    inherited
    if empty(hand) and top(upcard).rank == 8: player scores total - before
sheet: {becomes: "[points, 2 * points]"}
"""
CAPPED = """
define:
  heels: min(inherited, target - 1 - dealing.score)
  pegged(cards): min(inherited, target - 1 - player.score)
sheet: {require: inherited}
"""
TWICE = "steps:\n  peg(pegger, points): pegger scores 2 * points"
HAND = "players: Ann, Ben\ntop card: 8H\nBen: KH 5S\n"
SHOW = "starter: 2C\nhand: KH 5S 9D 7C\n"


def ruling(rules, text, *, layouts=False):
    return judge_or_raise(Record(text), Settings(rules, layouts=layouts, from_disk=False))


@pytest.mark.parametrize(
    ("base", "change", "layout", "is_left_out"),
    [
        ("crazy-eights", DOUBLE, HAND, True),
        ("crazy-eights", "define: {points: 2 * inherited}", HAND, False),
        ("cribbage", CAPPED, SHOW, False),
        ("cribbage", TWICE, SHOW, True),
    ],
)
def test_a_plain_worth_says_so(base, change, layout, is_left_out):
    rules = variant(base, change)
    assert any("plain worth" in note for note in ruling(rules, layout, layouts=True).notes) == is_left_out


@pytest.mark.parametrize(("change", "verdict"), [(CAPPED, "illegal"), (TWICE, "undetermined")])
def test_a_claim_that_may_include_a_house_rule_is_no_fault(change, verdict):
    told = "The starter was the 2 of clubs. Ann had KH 5S 9D 7C and claimed 8."
    assert ruling(variant("cribbage", change), told, layouts=True).verdict == verdict


@pytest.mark.parametrize(
    ("change", "verdict"),
    [(CAPPED, "undetermined"), ("define: {for-pair: 3}\nsheet: {require: inherited}", "illegal")],
)
def test_the_base_faults_no_row_where_it_cannot_follow_the_points(change, verdict):
    assert ruling(variant("cribbage", change), "Ann,Ben\nPoints\n20,24\n0,0\n4,3\n").verdict == verdict


def test_a_last_entry_beside_blank_cells_is_no_row_of_totals():
    rules = variant("topas", "options: {rounds: 1}\ndefine: {cards-per-table: inherited + 3}")
    pad = "Ann,,Ben,\nPoints,Total,Points,Total\n5,5,0,0\n,,0,0\n,,0,0\n"
    assert ruling(rules, pad).verdict == "legal"


@pytest.mark.parametrize(
    ("change", "left"),
    [(CAPPED, {"pegging", "show", "show-crib", "go", "unpegged", "overpegging"}), ("define: {heels: 3}", set())],
)
def test_the_places_that_still_score_as_before_are_named(change, left):
    declared = variant("cribbage", change).declared
    assert {each.part for each in left_as_they_were(declared.document, declared.sources[-1:])} == left


def test_a_changed_row_has_words_in_the_rulebook():
    [sheet] = [each for each in rulebook(variant("crazy-eights", DOUBLE)).sections if each.id == "sheet"]
    assert "house rules" in sheet.entries[0].text


def test_diff_rules_on_the_examples_of_the_file():
    log = "players: Ann, Ben\\nstart: R1-Y3 at h8 right\\nAnn: lays Y3-G1 at j8 down"
    change = "options: {rounds: 1}\ndefine: {move-points: inherited + 1}\n"
    rules = variant("topas", f'{change}examples: {{bonus: {{log: "{log}"}}}}')
    [game] = tried(base_of(rules), rules).examples
    assert (game.file, game.before.scores["Ann"], game.after.scores["Ann"]) == ("bonus", 6, 7)
