from collections import Counter
from itertools import combinations, permutations

import pytest

import cardlaw
from cardlaw.engine.position import new_position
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
    s, declared = new_position(rules, 2), rules.declared
    hand, starter = (declared.zones[name].store.first for name in ("hand", "starter"))
    # Hands that differ only by the names of their suits score alike, so one of each is scored and weighted.
    renamings = [[card - card % 4 + suits[card % 4] for card in range(52)] for suits in permutations(range(4))]
    classes = Counter(
        min(tuple(sorted(new[card] for card in four)) for new in renamings) for four in combinations(range(52), 4)
    )
    counts = Counter()
    for four, weight in classes.items():
        for card in {*range(52)} - {*four}:
            s.cards.known[hand], s.cards.known[starter] = four, (card,)
            counts[s.evaluate(declared.layout.points, 0)] += weight
    assert counts.total() == 12_994_800
    assert [counts[points] for points in (0, 28, 29, 19, 25, 26, 27)] == [1_009_008, 76, 4, 0, 0, 0, 0]


def test_the_moon_may_subtract():
    hearts = " ".join(f"{rank}H" for rank in "23456789TJQ")
    position = f"position:\ndeal: 1\ntricks-played: 12\nA won: {hearts} QS\n"
    position += "moves:\nA: plays AH\nB: plays KH\nC: plays 2C\nD: plays 3C"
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


PEGGING = "game: cribbage\nplayers: Ann, Ben\nAnn: discards ? ?\nBen: discards ? ?\nstarter: 3D\n"
PEGGING += "Ann: plays KC\nBen: plays QD\n"


@pytest.mark.parametrize(
    ("lines", "ann"),
    [
        ("Ann: plays 8C\nBen: go\nAnn: scores 1\nBen: plays 5D\nAnn: plays 5H, scores 2", 3),
        ("Ann: plays 8C, scores 1\nBen: go\nAnn: go", 1),
        ("Ann: plays 8C\nBen: go\nAnn: total 1", 1),
        ("Ann: plays 8C\nBen: go\nAnn: plays 2C\nBen: plays 5D", 1),
    ],
)
def test_the_last_go_need_not_be_said(lines, ann):
    verdict = check(PEGGING, lines)
    assert (faults(verdict), verdict.scores["Ann"]) == ([], ann)


def test_an_unsaid_go_is_still_checked():
    assert faults(check(PEGGING, "Ann: plays 8C\nBen: go\nBen: plays 5D\nAnn: plays AH")) == [(10, "go")]
    assert faults(check(PEGGING, "Ann: plays 8C, scores 2\nBen: go")) == [(8, "claim")]


def test_bridge_players_who_are_named_by_their_seats_sit_there():
    log = "game: bridge\nplayers: West, North, East, South\nW: pass\nN: 4S\nEast: all pass\ncontract: 4S\nresult: "
    assert check(log, "10", options={"vulnerable": "ns"}).scores["North"] == 620
    assert [check(log, result).verdict for result in ("+1", "-1")] == ["unreadable"] * 2
    assert check("game: bridge\nplayers: N, S, E, W").verdict == "unreadable"


def test_a_hanabi_position_may_give_just_the_top_cards():
    log = "game: hanabi\nplayers: A, B\nposition:\nstacked: R3 Y2\ntokens: 3\nstrikes: 0\nmoves:\n"
    assert check(log, "A: plays R4 from 1").scores["A"] == 6
    assert check(log, "B: holds R5\nA: tells B 5 at 3").verdict == "undetermined"


SHOWN = "position:\nstarter: KH\nA: TC 9C 3H 3S\nB: QD 7D 7S 9H\ntotals: A 10, B 20\nmoves:\nA: shows\nB: shows\n"


def test_points_that_come_by_anothers_move_may_be_claimed_alone():
    head = "game: cribbage\nplayers: A, B\noptions: muggins=true\n"
    verdict = check(f"{head}{SHOWN}B: shows crib 2C 2D 6S 8H, scores 0\nA: scores 2")
    assert (verdict.verdict, verdict.scores) == ("legal", {"A": 16, "B": 22})


@pytest.mark.parametrize("players", ["A, B, C", "B, C, A", "C, A, B"])
def test_a_penalty_is_pegged_from_the_offenders_left(players):
    head = f"game: cribbage\nplayers: {players}\noptions: overpegging-penalty=true\n"
    position = "position:\nstarter: KH\ntotals: A 119, B 50, C 119\nmoves:\n"
    assert check(f"{head}{position}B: shows crib 2C 4D 6S 8H, scores 2").adjusted.winners == ["C"]


@pytest.mark.parametrize(
    ("claim", "outcome"), [("I make it 29", "legal"), ("I counted 28", "illegal"), ("Bob says it is 28", "illegal")]
)
def test_a_count_that_is_told_of_one_hand_is_its_worth(claim, outcome):
    verdict = check(f"Cribbage. I have 5H 5C 5D JS, and the starter is 5S. {claim}.")
    assert (verdict.verdict, verdict.points) == (outcome, 29)
