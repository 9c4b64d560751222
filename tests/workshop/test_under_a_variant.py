"""A base's definitions, options and sentences, once a variant has changed what they took for granted."""

import pytest

from cardlaw import check, score
from cardlaw.workshop.diff.differences import Detail, changes
from cardlaw.workshop.lint.left_behind import left_behind
from cardlaw.workshop.lint.scoring_traps import scoring_traps
from cardlaw.workshop.own_changes import base_of
from cardlaw.workshop.rulebook.sections import rulebook
from support import faults, variant

KING = "define: {debt: if it == KS then 4 else inherited}\nrules: {king: The king of spades costs 4.}\n"
MINUS_TEN = "define: {penalty: if it == TD then -10 else inherited}"
HEARTS = " ".join(f"{rank}H" for rank in "23456789TJQKA")
YIELDS = "The house rule king may bear on this"


def ruling(rules, lines, players="A, B"):
    return check(f"players: {players}\n{lines}\n".encode(), rules=rules)[0]


def entries(rules, section):
    return {entry.name: entry for each in rulebook(rules).sections if each.id == section for entry in each.entries}


@pytest.mark.parametrize(
    ("options", "moves", "found"),
    [
        ("scoring=points, hand-size=1", "A: plays KS\nB: shows 9H", [(5, "penalty")]),
        ("scoring=points, hand-size=1", "A: plays 7S\nB: shows 9H", []),
        ("play-after-penalty=true", "A: plays KS\nB: picks up 4\nA: plays 8S", []),
        ("play-after-penalty=true", "A: plays 7S\nB: picks up 2\nB: plays 8S", []),
    ],
)
def test_options_on_sevens_leave_another_card_alone(options, moves, found):
    assert faults(ruling(variant("mau-mau", KING), f"options: {options}\nstart 9S\n{moves}")) == found


def test_lint_names_an_option_that_covers_a_new_card_until_an_example_sets_it():
    example = 'examples: {one: {log: "players: A, B\\noptions: stacking=false"}}'
    before, after = ([each.message for each in left_behind(variant("mau-mau", KING + more))] for more in ("", example))
    assert any("'stacking'" in each and "'start-counts'" in each and "'ace'" not in each for each in before)
    assert not any("'stacking'" in each for each in after)


def test_a_sentence_over_changed_logic_gives_way():
    rules = variant("mau-mau", KING)
    assert YIELDS in ruling(rules, "start 9S\nA: plays KS\nB: picks up 2").faults[0].text
    assert YIELDS not in ruling(rules, "start 9S\nA: plays KH").faults[0].text
    assert YIELDS in entries(rules, "rules")["penalty"].text and YIELDS not in entries(rules, "rules")["jack"].text
    assert YIELDS in entries(rules, "options")["stacking = true"].text


@pytest.mark.parametrize(
    ("change", "yielding"),
    [
        ("define: {pass-size: 2}", set()),
        (MINUS_TEN, {"first-trick"}),
        ("define: {opener: 3C}", {"first-lead"}),
        ("define: {opener: 3C}\nrules: {first-lead: The three of clubs is led.}", set()),
    ],
)
def test_a_sentence_that_follows_or_is_reworded_stands(change, yielding):
    rules = variant("hearts", change).declared.rules
    assert {name for name in ("pass", "first-lead", "first-trick") if rules[name].yields_to is not None} == yielding


@pytest.mark.parametrize(
    ("won", "row"),
    [
        ("A won: QS 2H 3H 4H\nB won: TD 5H 6H 7H 8H 9H TH JH QH KH AH", (16, 0, 0, 0)),
        (f"A won: QS {HEARTS}\nB won: TD", (0, 16, 26, 26)),
        (f"A won: QS TD {HEARTS}", (-10, 26, 26, 26)),
    ],
)
def test_a_moon_needs_no_card_that_counts_minus(won, row):
    rules = variant("hearts", MINUS_TEN)
    assert tuple(score(f"players: A, B, C, D\n{won}\n".encode(), rules=rules)[0].scores.values()) == row
    assert check(f"A,B,C,D\nPoints\n{','.join(map(str, row))}\n".encode(), rules=rules)[0].verdict == "legal"


@pytest.mark.parametrize(
    ("game", "change", "players", "lines", "found"),
    [
        (
            "hearts",
            "define: {strength: -rank}",
            "A, B, C",
            "options: first-pass=none\nA: plays 2C\nB: plays 5C\nC: plays 5D\nA: plays 3C",
            [],
        ),
        (
            "hearts",
            "rules: {queen: {text: Wait., move: play, when: card == QS, require: broken}}",
            "A, B, C",
            "options: first-pass=none, first-trick-points=true\nA: plays 2C\nB: plays 5H\nC: plays QS",
            [],
        ),
        (
            "gin-rummy",
            "define: {cards-dealt: 7}",
            "A, B",
            "upcard: 9D\nA: passes\nB: picks up 9D\nB: discards KD\nA: picks up KD",
            [],
        ),
        ("president", "define: {ends-the-trick(set): 8 in set.rank}", "A, B, C", "A: plays 8H\nA: plays 3H", []),
        (
            "president",
            "define: {ends-the-trick(set): 8 in set.rank}",
            "A, B, C",
            "A: plays KH\nB: plays 8H",
            [(3, "beat")],
        ),
    ],
)
def test_a_definition_holds_under_an_override(game, change, players, lines, found):
    verdict = ruling(variant(game, change), lines, players)
    assert (verdict.verdict, faults(verdict)) == ("illegal" if found else "legal", found)


def test_a_hand_that_counts_nothing_has_not_gone_out():
    rules = variant("crazy-eights", "define: {points: if rank == 3 then 0 else inherited}")
    lines = "options: hand-size=1\nstart 9S\nA: plays KS\nB: shows 3H\nC: shows 5D"
    assert ruling(rules, lines, "A, B, C").scores == {"A": 5, "B": 0, "C": 0}


def test_the_last_deal_of_oh_hell_is_known_as_such():
    rules = variant("oh-hell", "define: {earned: if is-last-deal then 2 * inherited else inherited}")
    bids = "A: bids 1\nB: bids 0\nC: bids 1"
    lines = f"options: hand-size=1\nupcard: 2S\n{bids}\nA: plays AS\nB: plays 3S\nC: plays 4S"
    assert ruling(rules, lines, "A, B, C").scores == {"A": 22, "B": 20, "C": 0}


def test_a_flush_is_as_long_as_the_hand():
    layout = b"starter: KC\nhand: 2H 4H 8H\n"
    assert score(layout, rules=variant("cribbage", "define: {kept: 3}"))[0].points == 3


def test_a_move_that_a_variant_makes_worthless_is_not_called_too_long():
    rules = variant("topas", "define: {move-points: 0}")
    [fault] = ruling(rules, "start: R1-Y3 at h8 right\nA: lays Y3-G1 at j8 right, scores 6").faults
    assert "yellow 6" in fault.message and "too long" not in fault.message


def test_points_that_the_score_does_not_read():
    dragon = "rules: {brave: {text: Five., after: dragon, do: player scores 5}}\n"
    lost, added = (variant("sleeping-queens", dragon + more) for more in ("", "scoring: {score: inherited + total}"))
    assert any("count for nothing" in each.message for each in scoring_traps(lost.declared))
    assert not any("count for nothing" in each.message for each in scoring_traps(added.declared))
    assert ruling(added, "A: king, wakes heart\nB: knight takes heart\nA: dragon").scores == {"A": 25, "B": 0}


def test_diff_shows_the_new_sentence_of_a_choice_that_is_not_in_force():
    rules = variant("mau-mau", "options: {ace: {values: {again: Once more.}}}")
    [change] = changes(base_of(rules), rules)
    assert change.details == [Detail("text of again", "Whoever plays an ace takes another turn.", "Once more.")]


def test_a_sheet_that_loses_its_check_is_not_marked_as_removed():
    row = entries(variant("hearts", 'steps: {take-trick(taker): "inherited\\ntaker scores 0"}'), "sheet")["row"]
    assert row.change is None and "only the sums" in row.text


NO_NOB = "define: {for-nob: if player.score == 120 then 0 else inherited}"


@pytest.mark.parametrize(
    ("lines", "points"),
    [
        ("players: A, B\ndealing: B\ncrib: JH 4C 6D 8S\ntotals: A 100, B 120", 0),
        ("players: A, B\ndealing: B\ncrib: JH 4C 6D 8S\ntotals: A 120, B 100", 1),
        ("players: A, B\nB hand: JH 4C 6D 8S\ntotals: A 100, B 120", 0),
        ("players: A, B\ncrib: JH 4C 6D 8S\ntotals: A 100, B 90", 1),
        ("hand: 5H 5C TD 8S", 10),
        ("players: A, B\ncrib: JH 4C 6D 8S\ntotals: A 100, B 120", None),
        ("players: A, B\nA hand: JH 4C 6D 8S", None),
        ("hand: JH 4C 6D 8S", None),
    ],
)
def test_a_layout_is_counted_for_its_own_player_and_asks_what_matters(lines, points):
    [verdict] = score(f"{lines}\nstarter: 2H\n".encode(), rules=variant("cribbage", NO_NOB))
    assert (verdict.verdict, verdict.points) == ("undetermined" if points is None else "legal", points)


@pytest.mark.parametrize(
    "account",
    [
        "Cribbage. Ann is on 120. She has JH 4C 6D 8S, and the starter is 2H. How many points?",
        "We were playing cribbage: Ann and Ben. Ben dealt. Ann had 100 points and Ben had 110 points. "
        "The starter was 2H. Ben showed his crib JH 4C 6D 8S for 1.",
    ],
)
def test_what_only_says_how_things_stood_faults_nobody(account):
    assert check(account.encode())[0].verdict in ("legal", "unreadable")
