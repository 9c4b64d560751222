"""What authors of house rules forget: other options, rare events, corners, and the words and sheets of the base."""

from random import Random
from textwrap import dedent

import pytest

from cardlaw import check, load
from cardlaw.engine.chance import Chance
from cardlaw.engine.position import new_position
from cardlaw.model.errors import RulesetError
from cardlaw.players.playthrough import at_random
from cardlaw.workshop.diff.differences import tried
from cardlaw.workshop.lint.report import lint

BASE = """
format: 2
name: sheds
uses: standard-deck
players: 2..3
options:
  target: {default: 200, text: "The game ends at {target}."}
  double: {values: {false: A deal counts once., true: A deal counts twice.}}
  short: {values: {false: Five cards each., true: Two cards each.}}
zones:
  discards: {}
  pile: {refill: discards}
variables:
  deals: 0
define:
  worth: 17
  dealt-each: if short then 2 else 5
moves:
  start: {by: nobody, say: "start {card}", choose: {card: random of pile}, do: move card from pile to discards}
  play:
    say: plays {card}
    choose: {card: one of hand}
    do: |
      move card from hand to discards
      if empty(hand): end-deal
      else: take-effect
  dump: {say: "dumps {card}", choose: {card: one of hand where rank == 2}, do: move card from hand to discards}
  wait: {say: waits}
rules:
  low: {text: No ace on an ace., move: dump, require: size(hand) > 1, else: Not the last card.}
  score: {text: "Going out scores 17. {explain(double)}"}
steps:
  set-up: |
    deal dealt-each from pile to each hand
    expect start
  turn: player must play or dump or wait
  take-effect: player scores 0
  score-deal: player scores if double then 2 * worth else worth
  end-deal: |
    score-deal
    add 1 to deals
    if max(players.total) >= target or deals == 2: end the game
    collect the cards
    set-up
sheet:
  require: max(row) in [17, 34]
  else: No deal scores that.
"""
RESET = "steps:\n  score-deal: |\n    inherited\n    if total == 150: set total to 75\n"


@pytest.fixture
def ours(tmp_path):
    (tmp_path / "sheds.yaml").write_text(BASE)

    def variant(text):
        (tmp_path / "ours.yaml").write_text(f"format: 2\nextends: sheds.yaml\n{dedent(text)}")
        return load(tmp_path / "ours.yaml")

    return variant


@pytest.fixture
def trials(ours, tmp_path):
    return lambda text: tried(load(tmp_path / "sheds.yaml"), ours(text)).trials


def notes(rules, kind, games=0):
    return " ".join(each.message for each in lint(rules, games=games).notes if each.kind == kind)


def test_a_variant_that_breaks_under_an_option_of_its_base(ours):
    [found] = lint(ours("define: {worth: 17 * (dealt-each - 2) / (dealt-each - 2)}")).mistakes
    assert "with short=true, this could not be worked out" in found.message


def test_a_replacement_that_drops_an_option(ours):
    assert "heeds the option 'double'" in notes(ours("steps: {score-deal: player scores worth}"), "left-behind")
    assert "heeds" not in notes(ours(RESET), "left-behind")


def test_a_sentence_that_stays_while_its_logic_changes(ours):
    assert "the rule 'score' still says: \"Going out scores 17." in notes(ours("define: {worth: 5}"), "left-behind")
    assert not notes(ours("define: {worth: 5}\nrules: {score: {text: Going out scores 5.}}"), "left-behind")
    assert 'still told: "Not the last card."' in notes(ours("rules: {low: {require: size(hand) > 2}}"), "left-behind")


def test_a_working_that_explains_the_old_points():
    rules = load(b"format: 2\nextends: topas\noptions: {rounds: 1}\ndefine: {move-points: inherited + 100}")
    assert "but rulings still explain it as" in notes(rules, "left-behind", games=20)


def test_a_rule_on_one_of_two_moves_that_do_the_same(ours):
    rule = "rules: {kings: {text: No kings., move: %s, require: card.rank != 13}}"
    assert "The move 'dump' also takes cards from 'hand' to 'discards'" in notes(ours(rule % "play"), "trap")
    assert not notes(ours(rule % "[play, dump]"), "trap")


def test_a_rule_on_a_spelling_alone():
    rules = load(b"format: 2\nextends: hanabi\nrules: {no: {text: No., move: play-blind, require: tokens > 0}}")
    assert "is only another way to write the move 'play'" in notes(rules, "trap")


def test_trial_rows_are_held_against_the_sheet(ours):
    [found] = lint(ours("define: {worth: 5}\nsheet: {require: inherited}"), games=2).mistakes
    assert found.kind == "sheet" and "No deal scores that." in found.message
    assert "by the rules of 'sheds' a true sheet" in notes(ours("define: {worth: 5}"), "sheet", games=2)


def test_a_sheet_is_held_to_how_trial_games_end(ours):
    [found] = lint(ours("sheet: {require: inherited}"), games=2).mistakes
    assert "The game is not over" in found.message and "under 'do' of 'sheet'" in found.message
    assert lint(ours("sheet: {do: 'if row-number == 2: end the game'}"), games=2).ok


def test_a_sheet_is_not_accused_where_totals_may_be_reset(ours):
    sheet = b"Ann, Ben\n133/133, 0/0\n17/75, 0/0\n"
    assert [each.verdict for each in check(sheet, rules=ours(RESET))] == ["undetermined"]
    assert [each.verdict for each in check(sheet, rules=ours("define: {worth: 5}"))] == ["illegal"]


@pytest.mark.parametrize("rows", ["17/17, 0/0\n17/3, 0/0\n17/20, 0/0", "Totals\n17, 0\n3, 0\n20, 0"])
def test_a_sheet_can_say_how_totals_are_reset(ours, rows):
    rules = ours("sheet: {do: 'for each in players where total == 34: set each.total to 3'}")
    [verdict] = check(f"Ann, Ben\n{rows}\n".encode(), rules=rules)
    assert (verdict.verdict, verdict.scores) == ("legal", {"Ann": 20, "Ben": 0})


def test_an_exact_total_is_set_up(trials):
    found = trials(RESET)
    assert "-58. Scores: " in " ".join(found.evidence[0].after) and "was set up" in found.evidence[0].notes[0]
    assert not found.unreached


def test_a_rare_card_is_set_up(trials):
    found = trials("define: {worth: if top(discards) == 7D then 70 else inherited}")
    assert found.evidence[0].move.endswith("plays 7D")


def test_a_rule_that_is_seldom_broken_is_set_up(trials):
    found = trials("rules: {out: {text: Not on 7D., move: play, require: size(hand) > 1 or card != 7D}}")
    assert (found.evidence[0].differs, found.evidence[0].move[-8:]) == (["legal"], "plays 7D")


def test_a_branch_that_nothing_reaches_is_named(trials):
    found = trials("steps: {take-effect: 'if size(hand) > 30: player scores 1'}")
    [note] = found.unreached
    assert "never true" in note and "ours.yaml, line 3" in note and note in found.notes


def test_corners_in_which_a_rule_does_nothing_are_shown(trials):
    found = trials("steps: {take-effect: 'if top(discards).rank == 9: move 1 from pile to left(player).hand'}")
    same = {each.title.partition(".")[0]: each.move for each in found.evidence if each.differs == ["same"]}
    assert same["The same card in another move"].startswith("start 9")
    assert "plays 9" in same["With a player's last card"]
    assert all(any(corner in each.title for each in found.evidence) for corner in ("two players", "empty pile"))


def test_a_rule_after_a_last_card_is_seen_to_act_in_the_next_deal(trials):
    rule = "{text: Nine., after: play, when: card.rank == 9, do: move 1 from pile to left(player).hand}"
    found = trials(f"rules: {{nine: {rule}}}")
    assert any(each.move.startswith("start") and "plays 9" in "".join(each.played[-1:]) for each in found.evidence)


def test_a_change_is_shown_under_the_option_that_it_touches(trials):
    found = trials("steps: {score-deal: player scores worth}")
    assert [each.options for each in found.evidence][:1] == [{"double": True}]


def test_a_mistake_that_a_variant_causes_in_its_base_is_at_its_own_line():
    text = b"format: 2\nextends: cribbage\nsteps:\n  peg(pegger, points): pegger may go\n"
    with pytest.raises(RulesetError) as caught:
        load(text)
    [mistake] = caught.value.mistakes
    assert mistake.line == 4 and "of cribbage.yaml" in mistake.message


def test_an_attribute_does_not_hide_a_type():
    text = b"format: 2\nextends: hearts\nvalues: {number: [one, two]}\nvariables: {n: {type: number, start: 3}}"
    assert load(text).declared.variables["n"].store.type.kind == "number"


def test_a_forfeited_deal_of_hearts_comes_to_score_deal():
    rules = load(b"format: 2\nextends: hearts\nsteps:\n  score-deal: |\n    inherited\n    first(players) scores 1000")
    s = new_position(rules.with_options({"deals": 1, "revoke-penalty": True}), 4, chance=Chance(1))
    s.begin()
    move = rules.declared.moves["play"]
    s.interject(move.charges["follow-suit"].do, 1, (0,))
    while not s.flow.over:
        _, s = at_random(s, Random(1))
    assert s.scores() == [1000, 26, 0, 0]


def test_the_wrong_block_names_the_right_one():
    [verdict] = check(b"game: sleeping-queens\nplayers: A, B\nA: king, wakes moon\nB: knight takes moon\nA: wand")
    assert "only a dragon" in verdict.faults[0].text


TWINS = """format: 2
extends: crazy-eights
moves:
  twins:
    TAGS
    say: doubles {lower} {upper}
    choose: {lower: one of hand, upper: one of hand}
    do: |
      move all from upcard to discards
      move lower from hand to discards
      move upper from hand to upcard
      card-played
rules: {twins: {text: Two of a rank., move: twins, require: lower.rank == upper.rank and lower.matches}}
"""


def test_a_new_move_joins_a_shedding_game_by_its_tag():
    rules = load(TWINS.replace("TAGS", "tags: [action]").encode())
    [verdict] = check(b"players: A, B\nstart 5H\nA: doubles 4H 4C\nB: plays 9C\n", rules=rules)
    assert verdict.verdict == "legal"


def test_diff_shows_going_out_on_a_new_move_and_no_difference_that_is_none(monkeypatch):
    monkeypatch.undo()  # a short search sees nobody go out
    offered = 'steps: {turn: "if picked > 0: inherited\\nelse:\\n  unless player may twins: inherited"}'
    rules = load((TWINS.replace("TAGS", "").replace("crazy-eights", "mau-mau") + offered).encode())
    cases = tried(load("mau-mau"), rules).trials.evidence
    assert any("last card" in each.title and "doubles" in each.move for each in cases)
    assert not any("drawn-card" in line for each in cases for line in (*each.before, *each.after))
