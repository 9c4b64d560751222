"""A base stays right, or says what it needs, when a variant changes just one of the things that go together."""

import pytest

from cardlaw import check, load
from cardlaw.ruleset.marking import PartName
from cardlaw.workshop.diff import search
from cardlaw.workshop.diff.evidence import trials
from cardlaw.workshop.lint.left_behind import left_behind
from cardlaw.workshop.lint.report import lint
from cardlaw.workshop.lint.variant_traps import traps
from cardlaw.workshop.rulebook.sections import rulebook
from support import faults, variant


def ruling(rules, log):
    return check(log.encode(), rules=rules)[0]


def said(findings):
    return " ".join(each.message for each in findings)


NO_FIVE_LEAD = """rules:
  no-five: {text: No five., move: play, when: empty(series) and card.rank == 5, require: none(hand where rank != 5)}"""
PEGGING = "players: A, B\noptions: renege-penalty=true\nA: discards ? ?\nB: discards ? ?\nstarter: 9H\n"
LAST_CARD = "players: A, B\nposition:\nstarter: 9H\nA played: KD QD AC\nB played: KS 2S 3S\nseries:\n{}moves:\nA: go\n"


def test_a_ban_with_a_way_out_excuses_no_go():
    rules = variant("cribbage", NO_FIVE_LEAD)
    assert [*traps(rules.declared)] == []
    for hand in ("A: 5D\n", ""):
        assert [rule for _, rule in faults(ruling(rules, LAST_CARD.format(hand)))] == ["go"]
    assert ruling(rules, PEGGING + "A: plays KD\nB: plays KC\nA: plays 9D\nB: go\nA: go").verdict == "legal"
    verdict = ruling(rules, PEGGING + "A: go")
    assert faults(verdict) == [(6, "go")] and verdict.adjusted.scores == {"A": 0, "B": 2}


def test_a_ban_that_stands_still_excuses_a_go():
    ban = "rules: {x: {text: x, move: play, when: card.rank == 5, require: none(hand where rank == 13)}}"
    rules, log = variant("cribbage", ban), PEGGING + "B: holds {}\nA: plays QD\nB: plays QC\nA: plays 4D\nB: go"
    assert ruling(rules, log.format("QC 5C KH 9S")).verdict == "legal"
    assert faults(ruling(rules, log.format("QC 5C JH 9S"))) == [(10, "go")]


SEVEN = 'steps: {take-effect(played): "inherited\\nif played.rank == 7: %s"}\n'
AFTER_A_SEVEN = "players: A, B, C\nposition:\ntop card: 7H\nmoves:\n"


def test_a_suit_that_only_the_variant_names():
    rules = variant("crazy-eights", SEVEN % "name-suit(player)")
    assert ruling(rules, AFTER_A_SEVEN + "A: plays 9C").verdict == "undetermined"
    assert "'names-suit'" in said(lint(rules, games=1).mistakes)


def test_a_variant_that_says_which_cards_name_a_suit_is_asked_only_about_those():
    rules = variant("crazy-eights", SEVEN % "name-suit(player)" + "define: {names-suit: inherited or rank == 7}")
    assert faults(ruling(rules, AFTER_A_SEVEN.replace("7H", "6H") + "A: plays 9C")) == [(5, "match")]


@pytest.mark.parametrize(
    ("effect", "moves"),
    [
        ("turn-back", "A: plays 9H\nC: plays 4H\nB: plays 5H"),
        ("set out to true", "A: plays 9H\nC: plays 4H\nA: plays 5H\nC: plays 6H"),
        ("set after(player).owes to 3", "A: picks up 3\nB: plays 4H"),
    ],
)
def test_a_position_allows_for_what_the_variant_does(effect, moves):
    log = AFTER_A_SEVEN.replace("position:", "options: pick-up-limit=1\nposition:") + moves
    assert ruling("crazy-eights", log).verdict == "illegal"
    assert ruling(variant("crazy-eights", SEVEN % effect), log).verdict != "illegal"


def test_lint_names_an_early_end_that_does_not_wait_for_a_new_card():
    text = 'steps: {score-deal: "inherited\\nfor each in players where 7D in won: each scores 5"}\n'
    assert "'early-end'" in said(left_behind(variant("hearts", text)))
    assert "'early-end'" not in said(left_behind(variant("hearts", text + "define: {counts: inherited or it == 7D}")))


def test_a_loser_who_won_a_deal_is_not_shut_out():
    rules = variant("gin-rummy", 'steps: {"win-deal(victor, points)": "left(victor) scores -5\\ninherited"}')
    log = """players: A, B
position:
totals: A 99, B 5
A deals won: 1
B deals won: {}
moves:
A: knocks discarding JC, melds 9C 9D 9H, melds 2S 3S 4S 5S 6S 7S, has deadwood 4C
B: melds 7C 7D 7H, melds JH QH KH, melds 2D 3D 4D, has deadwood 5C
"""
    assert ruling(rules, log.format(1)).scores == {"A": 100 + 100 + 50, "B": 25}
    assert ruling(rules, log.format(0)).scores == {"A": 200 + 100 + 50, "B": 0}


JACK_UP = 'steps: {score-deal: "inherited\\nif %s: maker scores 1"}'
LAST_TRICK = """players: A, B, C, D
position:
upcard: JH
trumps: hearts
maker: A
tricks-played: 4
A tricks: 4
totals: A 0, B 0, C 0, D 0
moves:
A: plays AH
B: plays 9C
C: plays TC
D: plays QC
"""


def test_the_upcard_is_remembered():
    assert "'card-turned-up'" in said(traps(variant("euchre", JACK_UP % "any(upcard where rank == 11)").declared))
    rules = variant("euchre", JACK_UP % "card-turned-up.rank == 11")
    assert [*traps(rules.declared)] == []
    assert ruling(rules, LAST_TRICK).scores["A"] == 3
    assert not ruling(rules, LAST_TRICK.replace("upcard: JH\n", "")).scores


@pytest.mark.parametrize(("condition", "never"), [("total > 9999", "true"), ("total < 9999", "false")])
def test_lint_names_a_condition_that_goes_only_one_way(condition, never):
    rules = variant("topas", f"rules: {{x: {{text: x, after: lay, when: {condition}, do: player scores 1}}}}")
    assert f"found this condition {never}" in said(lint(rules, options={"rounds": 1}).notes)


def test_diff_says_that_a_rule_never_acted(monkeypatch):
    monkeypatch.setattr(search, "SEARCH_WORK", 20_000)
    rules = variant("topas", "rules: {x: {text: x, after: lay, when: total > 9999, do: player scores 1}}")
    notes = " ".join(trials(load("topas"), rules, [PartName("rules", "x")], "en").notes)
    assert "never seen to act" in notes and "'examples'" in notes


def test_scopa_with_larger_hands():
    log = "players: A, B\nposition:\ntable: KC QC JC KH\nA: 2S 3S 4S 5S 6S 7S\nmoves:\nA: plays 2S"
    assert ruling(variant("scopa", "define: {cards-dealt: 6}"), log).verdict == "legal"


def test_dou_dizhu_with_a_larger_kitty():
    log = "players: A, B, C\nposition:\nlandlord: A\nstake: 1\nmoves:\nkitty: 3C 4C 5C 6C 7C 8C\nA: plays 3C"
    assert ruling(variant("dou-dizhu", "define: {cards-dealt: 16, kitty-size: 6}"), log).verdict == "legal"


@pytest.mark.parametrize("answer", ["A: picks up 1", "B: plays R2"])
def test_a_fine_has_its_own_rule(answer):
    log = "players: A, B\noptions: hand-size=2\nstart: R5\nA: plays R7\nB: catches A\n"
    assert faults(ruling("uno", log + answer))[0] == (6, "paying-the-fine")
    assert ruling("uno", log + "A: picks up 2\nB: plays R2").verdict == "legal"


GIVE = 'moves: {give: {say: gives the lead, do: left(player) goes next}}\nsteps: {turn: "%s"}'
THIRD_QUEEN = """variables: {queens: {start: 0, each: player, lasts: game}}
define: {game-is-over: %s max(players.queens) >= 3}
steps: {take-trick(taker): "if QS in trick: add 1 to taker.queens\\ninherited"}"""


@pytest.mark.parametrize(
    "text",
    [
        GIVE % "if empty(trick) and not on-first-trick: player must play or give\\nelse: inherited",
        "rules: {hearts-broken: {when: inherited and size(hand) > 3}, first-trick: null}",
        THIRD_QUEEN % "inherited or",
    ],
)
def test_hearts_rows_are_checked_where_the_scoring_is_as_it_was(text):
    rules = variant("hearts", text)
    assert ruling(rules, "A,B,C,D\nPoints\n13,13,0,0\n7,7,7,7\n").verdict == "illegal"
    assert ruling(rules, "A,B,C,D\nPoints\n13,13,0,0\n0,26,26,26\n").verdict == "legal"


@pytest.mark.parametrize(
    "text",
    [
        GIVE % "if empty(trick): player must play or give",
        "rules: {hearts-broken: {penalty: {when: 'true'}}}",
    ],
)
def test_hearts_rows_are_not_checked_in_doubt(text):
    assert ruling(variant("hearts", text), "A,B,C,D\nPoints\n7,7,7,7\n").verdict == "legal"


def test_a_sheet_may_go_on_past_an_end_that_it_cannot_show():
    rules = variant("hearts", THIRD_QUEEN % "inherited and")
    assert ruling(rules, "A,B,C,D\nPoints\n" + "0,26,26,26\n" * 6).verdict == "legal"


SKIP = 'moves: {skip: {say: skips}}\nsteps: {play-on: "if player may skip: left(player) goes next\\nelse: inherited"}'


@pytest.mark.parametrize(
    ("base", "text", "warned", "plain"),
    [
        ("gin-rummy", SKIP, "take", "meld"),
        ("cribbage", "define: {pegged(cards): 2 * inherited}", "thirty-one", "show"),
    ],
)
def test_a_sentence_that_no_longer_holds_is_marked(base, text, warned, plain):
    [section] = [each for each in rulebook(variant(base, text)).sections if each.id == "rules"]
    marked = {each.name for each in section.entries if "may bear on this" in each.text}
    assert warned in marked and plain not in marked


def test_tables_with_the_same_number_are_named_together():
    texts = [each.text for part in rulebook(load("crazy-eights")).sections for each in part.entries]
    assert any("7 (5 with 3–7 players)" in text for text in texts)
