"""A variant's score sheet: honest rows pass, and those of the base that it can no longer give do not."""

from itertools import product
from random import Random

import pytest

from cardlaw import check, load
from cardlaw.language.runtime.meter import Meter
from cardlaw.language.runtime.numbers import shares_out, sums
from cardlaw.model.errors import RulesetError
from cardlaw.workshop.diff import many_deals
from cardlaw.workshop.lint.trial_sheets import over_many_deals
from cardlaw.workshop.sheet_forms import on_the_authors_word
from support import variant

NO_TRICKS = 'steps: {score-deal: "inherited\\nfor each in players where empty(won): each scores -5"}\n'
SWEPT = 'steps: {score-deal: "inherited\\nif sum(maker.team.tricks-won) == 0: left(maker) scores 2"}\n'
FIFTY = 'steps: {score-deal: "inherited\\nfor each in players where total == 50: set each.total to 0"}\n'
LAST_TRICK = 'steps: {last-trick-to(taker): "taker scores 1\\ninherited"}\n'
NOT_DOUBLED = '"outcome(value, is-reached)": if inherited < 0 then inherited / 2 else inherited'
FORTY = "A,B,C,D\n24/24,2/2,0/0,0/0\n13/37,13/15,0/0,0/0\n"


def ruling(rules, rows):
    names = ",".join("ABCDE"[: rows.split("\n")[0].count(",") + 1])
    return check(f"{names}\nPoints\n{rows}\n".encode(), rules=rules)[0]


@pytest.mark.parametrize(
    ("game", "text", "honest", "outdated"),
    [
        ("hearts", "define: {penalty: if it == QS then 20 else inherited}", "20,13,0,0\n0,33,33,33", "13,13,0,0"),
        ("hearts", "define: {penalty: if it == QS then 20 else inherited}", "25,8,0,0", "17,16,0,0"),
        ("hearts", "define: {penalty: if it == JD then -10 else inherited}", "-10,20,6,0", "13,13,0,0"),
        ("hearts", "define: {pass-size: 2}", "13,13,0,0", "7,7,6,6"),
        ("euchre", SWEPT, "0,4\n2,0\n1,0", "3,0"),
        ("euchre", 'steps: {score-deal: "maker scores if maker.alone then 5 else 1"}', "5,0\n0,1", "4,0"),
        ("euchre", "define: {is-decided: max(players.score) >= 3}", "2,0\n0,2\n1,0", "4,0\n1,0"),
        ("oh-hell", "define: {earned: if bid == 0 and tricks-won == 0 then 50 else inherited}", "50,4,6", "10,3,7"),
        ("uno", "define: {points: 100}", "0,2000", "5,5"),
        ("uno", "rules: {five: {text: x, after: play, do: move 1 from pile to left(player).hand}}", "0,9", "5,5"),
        ("crazy-eights", 'steps: {take-effect(played): "inherited\\nif played.rank == 9: skip-next"}', "0,9", "5,6"),
        ("golf", "define: {column-worth(two): if alike(two.rank) then -10 else inherited}", "-30,5", "-31,5"),
        ("president", "tables: {reward: {1: 3}}", "3,1,0,0", "2,1,0,0"),
        ("hearts", NO_TRICKS, "13,13,-5,0\n0,21,21,26", "7,7,7,7"),
        ("euchre", 'steps: {score-deal: "inherited\\nif maker == dealing: maker scores 1"}', "3,0\n1,2", "6,0"),
        ("euchre", 'steps: {score-deal: "inherited\\nif JS in maker.won: maker scores 1"}', "5,0", "2,2"),
        ("euchre", 'steps: {score-deal: "inherited\\nif maker.score == 9: maker scores 1"}', "3,0", "3,1"),
        ("whist", LAST_TRICK, "2,0\n1,1", "1,0"),
        ("whist", LAST_TRICK, "3,0,3,0", "3,0,2,0"),
        ("whist", "sheet: {becomes: '[points, points + 1]'}", "8,0,8,0", "3,0,2,0"),
        (
            "spades",
            "define: {for-contract: inherited + (if helping == contract then 25 else 0)}",
            "95,66\n46,50",
            "999,0",
        ),
        ("skat", "tables: {base: {grand: 20}}", "140,0,0", "264,0,0"),
        ("skat", f"define: {{{NOT_DOUBLED}}}", "-23,0,0", "-118,0,0"),
        ("scopa", "define: {deal-points: if size(coins) > 8 then 2 * inherited else inherited}", "40,0", "35,0"),
        ("schnapsen", "define: {costs: if tricks-won == 0 then 4 else inherited}", "4,0\n0,2", "3,0"),
        ("yaniv", 'steps: {end-deal: "if caller.count < 3: caller scores -10\\ninherited"}', "-10,20", "-11,20"),
        ("gin-rummy", "define: {pips: if rank == 14 then 50 else inherited}", "200,0", "5,5"),
        (
            "hearts",
            NO_TRICKS + "sheet: {becomes: 'if points == 0 then [0, -5] else [points]'}",
            "13,13,-5,0",
            "8,13,10,-5",
        ),
    ],
)
def test_the_sheet_follows_the_variant(game, text, honest, outdated):
    rules = variant(game, text)
    verdict = ruling(rules, honest)
    assert verdict.verdict == "legal" and not any("Only the sums" in note for note in verdict.notes)
    assert ruling(rules, outdated).verdict == "illegal"


@pytest.mark.parametrize(
    ("game", "text", "listed", "unlisted", "impossible"),
    [
        (
            "hearts",
            "sheet: {becomes: 'if points == 26 then [52] else [points]'}",
            "0,52,52,52",
            "0,26,26,26",
            "9,9,9,9",
        ),
        (
            "hearts",
            NO_TRICKS + "sheet: {becomes: 'if points == 0 then [0, -5] else [points]'}",
            "13,13,-5,0",
            "0,21,26,26",
            "13,13,-4,0",
        ),
        (
            "euchre",
            'steps: {score-deal: "inherited\\nif maker == dealing: maker scores 9"}\n'
            'sheet: {becomes: "[points, points + 9]"}',
            "1,0\n9,2",
            "3,0",
            None,
        ),
        ("hearts", NO_TRICKS + "sheet: {require: inherited}", "13,13,0,0", "13,13,-5,0", None),
    ],
)
def test_a_row_that_only_the_authors_check_refuses_is_a_doubt(game, text, listed, unlisted, impossible):
    rules = variant(game, text)
    assert ruling(rules, listed).verdict == "legal"
    doubted = ruling(rules, unlisted)
    assert doubted.verdict == "undetermined" and "does not allow for" in doubted.faults[0].message
    assert on_the_authors_word(doubted).verdict == "illegal"
    assert not impossible or ruling(rules, impossible).verdict == "illegal"


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("hearts", 'steps: {score-deal: "inherited\\nfor each in players: each scores size(each.won)"}'),
        ("hearts", 'steps: {score-deal: "inherited\\nfor each in won: player scores 1"}'),
        ("whist", 'steps: {last-trick-to(taker): "inherited\\ntaker scores 1"}'),
        ("spades", "define: {for-contract: 2 * inherited}"),
        ("spades", "define: {for-contract: 2 * inherited}\nsheet: {text: Doubled.}"),
        ("skat", 'define: {"outcome(value, is-reached)": inherited + matadors}'),
        ("hearts", "define: {taken: if deal-number == 4 then 2 * inherited else inherited}"),
        ("hearts", "define: {hand-size: 10}"),
        ("hearts", "zones: {kitty: {}}\nrules: {x: {text: x, after: pass, do: move 1 from hand to kitty}}"),
        ("euchre", 'steps: {score-deal: "inherited\\nmaker scores size(maker.won)"}'),
        ("oh-hell", "define: {earned: inherited + sum(others.bid)}"),
        ("oh-hell", "rules: {hook: null}"),
        ("uno", "rules: {x: {text: x, after: play, when: card == W, do: player scores 5}}"),
        ("uno", "rules: {x: {text: x, after: play, when: card == W, do: end-deal}}"),
        ("uno", "steps: {note-shown: set shown to 5000}"),
    ],
)
def test_what_the_sheet_cannot_follow_is_said_to_be_unchecked(game, text):
    verdict = ruling(variant(game, text), "7,7,7,7")
    assert verdict.verdict == "legal" and any("Only the sums" in note for note in verdict.notes)


@pytest.mark.parametrize(
    "text",
    [
        FORTY + "13/0,13/28,0/0,0/0\n13/13,13/41,0/0,0/0",
        FORTY + "13/50,13/28,0/0,0/0\n-50/0,0/28,0/0,0/0\n13/13,13/41,0/0,0/0",
        "A,B,C,D\nTotals\n24,2,0,0\n37,15,0,0\n50,28,0,0\n0,28,0,0\n13,41,0,0",
        FORTY + "-37/0,13/28,0/0,0/0\n13/13,13/41,0/0,0/0",
        "A,B,C,D\nTotals\n24,2,0,0\n37,15,0,0\n0,28,0,0\n13,41,0,0",
        "A,B,C,D\nPoints\n24,2,0,0\n13,13,0,0\n13,13,0,0\n13,13,0,0",
        "A,B,C,D\nPoints\n24,2,0,0\n13,13,0,0\n13,13,0,0\n-50,0,0,0\n13,13,0,0",
    ],
)
def test_a_reset_of_totals_is_followed_however_it_is_written(text):
    [verdict] = check(text.encode(), rules=variant("hearts", FIFTY))
    assert (verdict.verdict, verdict.scores) == ("legal", {"A": 13, "B": 41, "C": 0, "D": 0})


def test_two_totals_are_reset_in_one_row():
    sheet = b"A,B,C,D\nTotals\n24,2,0,0\n37,15,0,0\n37,37,4,0\n0,0,4,0\n13,13,4,0"
    assert check(sheet, rules=variant("hearts", FIFTY))[0].verdict == "legal"


def test_a_forgotten_reset_is_a_fault():
    [verdict] = check(f"{FORTY}13/50,13/28,0/0,0/0".encode(), rules=variant("hearts", FIFTY))
    assert [(fault.line, fault.player) for fault in verdict.faults] == [(4, "A")]


def test_the_words_of_the_base_are_not_said_of_another_check():
    verdict = ruling(variant("hearts", "sheet: {require: sum(row) == 30}"), "7,7,7,7")
    assert verdict.verdict == "undetermined" and "26" not in verdict.faults[0].message


def test_a_misspelt_name_under_follows():
    with pytest.raises(RulesetError, match="Did you mean 'penalty'"):
        variant("hearts", "sheet: {follows: [penalti]}")


def test_sums_and_shares_against_trying_everything():
    random = Random(1)
    for _ in range(200):
        meter = Meter()
        meter.left = 10**6
        numbers = [random.randint(-3, 6) for _ in range(random.randint(0, 5))]
        heaps = {
            tuple(sum(n for n, at in zip(numbers, way, strict=True) if at == heap) for heap in range(3))
            for way in product(range(3), repeat=len(numbers))
        }
        shares = (a := random.randint(-3, 8)), (b := random.randint(-1, 5)), sum(numbers) - a - b
        assert shares_out(meter, numbers, shares) == (shares in heaps)
        assert set(sums(meter, [(0, n) for n in numbers])) == {heap[0] for heap in heaps}


@pytest.mark.further_game
def test_no_odd_penalty_is_offered_as_a_remedy():
    verdict = ruling("yaniv", "90,0")
    assert verdict.verdict == "illegal" and not any("penalty" in change for change in verdict.legal_under)


@pytest.mark.parametrize(
    ("row", "verdict"),
    [("13,7,7,1", "legal"), ("0,26,28,26", "legal"), ("13,5,7,1", "undetermined"), ("15,7,7,1", "illegal")],
)
def test_just_one_player_gets_the_extra_points(row, verdict):
    rules = variant("hearts", 'sheet: {becomes: "[if is-the-one then points + 2 else points]"}')
    assert ruling(rules, row).verdict == verdict


@pytest.mark.parametrize(("row", "verdict"), [("2,0,2,0", "legal"), ("1,1,1,1", "legal"), ("2,0,1,0", "illegal")])
def test_partners_get_the_extra_point_together(row, verdict):
    rules = variant("whist", 'sheet: {becomes: "[if is-the-one then points + 1 else points]"}')
    assert ruling(rules, row).verdict == verdict


def test_a_ruling_says_that_it_cannot_tell_whether_a_bonus_was_due():
    assert any("Whether they were due" in note for note in ruling(variant("hearts", NO_TRICKS), "13,13,-5,0").notes)


def test_two_columns_are_read_where_the_check_is_lost():
    assert ruling(variant("spades", "define: {for-contract: 2 * inherited}"), "140,101").verdict == "legal"


def test_a_bonus_in_totals_that_count_down():
    rules = variant(
        "schnapsen", 'steps: {end-deal: "for each in players where marriages > 20: each scores 1\\ninherited"}'
    )
    verdicts = [check(f"A,B\nTotals\n7,3\n{row}\n".encode(), rules=rules)[0].verdict for row in ("3,3", "2,3")]
    assert verdicts == ["legal", "illegal"]


def test_points_that_run_like_the_numbers_of_rows():
    assert ruling("hearts", "1,8,15,0,2").scores == {"A": 1, "B": 8, "C": 15, "D": 0, "E": 2}


def test_a_winner_whom_no_row_can_show_is_not_denied():
    [verdict] = check(b"We,They\nPoints\n420,0\n0,50\nwinner: We\n", rules="bridge")
    assert verdict.verdict == "legal" and any("who won, was not checked" in note for note in verdict.notes)


MOON = 'steps: {score-deal: "inherited\\nfor each in players where taken == 26: each scores 30"}\n'
EXAMPLE = 'examples: {x: {log: "A, B\\nPoints\\n1, 0"}}'


@pytest.mark.parametrize(
    ("base", "text", "words"),
    [
        ("whist", LAST_TRICK, None),
        ("whist", LAST_TRICK + "sheet: {becomes: '[points, points + 1]'}", "still pass on a sheet: "),
        ("whist", LAST_TRICK + "sheet: {becomes: '[points, points + 1]'}\n" + EXAMPLE, None),
        ("whist", LAST_TRICK + "sheet: {becomes: '[points + 1]'}", "is called wrong"),
        ("hearts", MOON + "sheet: {require: inherited}", "all cards won by one player"),
        ("scopa", "sheet: {require: size(row) < 4 or last(row) == 0}", "is called wrong"),
        ("scopa", "sheet: {require: 'size(row) < 4 or is-repeated'}", "is called wrong"),
    ],
)
def test_lint_tries_a_sheet_both_ways_and_in_each_form(base, text, words, monkeypatch):
    monkeypatch.setattr(many_deals, "WORK", 600_000)
    mistakes, notes = over_many_deals(load(base), variant(base, text), seed=1)
    said = " ".join(each.message for each in (*mistakes, *notes))
    assert words in said if words else not said
