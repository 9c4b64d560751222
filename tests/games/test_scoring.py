from collections import Counter
from itertools import combinations, permutations

import pytest

import cardlaw
from cardlaw.engine.position import Position
from support import QUEENS, check, faults, score


@pytest.mark.parametrize(
    ("calls", "vulnerable", "tricks", "points"),
    [
        ("5H, X", "ns", 12, 1050),
        ("7NT", "none", 13, 1520),
        ("1C, X, XX", "all", 8, 630),
        ("6S", "ns", 12, 1430),
        ("2D, X", "none", 8, 180),
        ("3NT, X", "ew", 4, -1100),
        ("3NT, X, XX", "ns", 6, -1600),
    ],
)
def test_duplicate_scoring(calls, vulnerable, tricks, points):
    lines = [f"{seat}: {call}" for seat, call in zip("NESW", [*calls.split(", "), "all pass"], strict=False)]
    log = "\n".join(["game: bridge", "players: N, E, S, W", *lines, f"result: {tricks}"])
    assert check(log, options={"vulnerable": vulnerable}).scores["S"] == points


@pytest.mark.parametrize(
    ("layout", "working"),
    [
        ("hand: 5H 5S KD 9C\nstarter: 2C", "fifteen two, fifteen four, and a pair is six"),
        ("hand: 2H 4H 6H 8H\nstarter: QC", "a flush is four"),
        ("crib: 2H 4H 6H 8H\nstarter: QC", "nothing"),
        (
            "hand: AH 2S 3D JC\nstarter: 3C",
            "fifteen two, fifteen four, a pair is six, two runs of three are twelve, and one for his nob is thirteen",
        ),
    ],
)
def test_a_show_is_counted_as_players_say_it(layout, working):
    assert score("game: cribbage\n", layout).working == working


def test_a_show_that_is_none():
    assert score("game: cribbage\nhand: 5H 5S KD\nstarter: 2C").verdict == "undetermined"
    assert faults(score("game: cribbage\nhand: 5H 5S KD 2C\nstarter: 2C")) == [(3, "card-unavailable")]


@pytest.mark.slow
def test_every_cribbage_hand_against_the_published_counts():
    rules = cardlaw.load("cribbage")
    s, declared = Position(rules, 2), rules.declared
    hand, starter = (declared.zones[name].store.first for name in ("hand", "starter"))
    # Hands that differ only by the names of their suits score alike, so one of each is scored and weighted.
    renamings = [[card - card % 4 + suits[card % 4] for card in range(52)] for suits in permutations(range(4))]
    classes = Counter(
        min(tuple(sorted(new[card] for card in four)) for new in renamings) for four in combinations(range(52), 4)
    )
    counts = Counter()
    for four, weight in classes.items():
        for card in {*range(52)} - {*four}:
            s.cards[hand], s.cards[starter] = four, (card,)
            counts[s.evaluate(declared.layout.points, 0)] += weight
    assert counts.total() == 12_994_800
    assert [counts[points] for points in (0, 28, 29, 19, 25, 26, 27)] == [1_009_008, 76, 4, 0, 0, 0, 0]


def test_the_moon_may_subtract():
    hearts = " ".join(f"{rank}H" for rank in "23456789TJQ")
    position = f"position:\ndeal: 1\ntricks-played: 12\nA won: {hearts} QS\nmoves:\nA: plays AH\nB: plays KH\nC: plays 2C\nD: plays 3C"
    log = "game: hearts\nplayers: A, B, C, D\n" + position
    assert list(check(log).scores.values()) == [0, 26, 26, 26]
    assert list(check(log, options={"moon": "subtract"}).scores.values()) == [-26, 0, 0, 0]


@pytest.mark.parametrize(("column", "remark"), [(39, None), (40, "good"), (50, "fantastic")])
def test_the_solitaire_verdict_says_how_good_it_was(column, remark):
    verdict = check(f"Adam\n{column},{column},60,60,60,60,60,60", rules="topas-solitaire", options={"rounds": 1})
    assert [note.split()[-1] for note in verdict.notes[1:]] == [f"{remark}."] * bool(remark)


def test_a_winner_may_leave_the_roses_extra_queen_or_take_it():
    for extra, points in (("", 5), (", wakes heart", 25)):
        verdict = check(QUEENS, f"Dana: king, wakes rose{extra}\nwinner: Dana", options={"win-queens": 1})
        assert (faults(verdict), verdict.scores["Dana"]) == ([], points)
