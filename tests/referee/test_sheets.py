import io
from itertools import accumulate, product
from random import Random

import openpyxl
import pytest

import cardlaw
import tables
from cardlaw.model.verdict import OwnFailure
from cardlaw.render.ruling import verdict_lines
from support import ROOT, check, faults, load, score

NAMES = "Dana,Eli,Noa,Omer\n"
SCORES = {"Dana": 35, "Eli": 1, "Noa": 14, "Omer": 28}


def hearts(rows, **options):
    return check(NAMES + rows, rules="hearts", options=options)


@pytest.mark.parametrize(
    "sheet",
    [
        "Dana,Eli,Noa,Omer\n10,1,1,14\n25,0,0,1\n0,0,13,13",
        "Hand,Dana,Eli,Noa,Omer\n1,10,1,1,14\n2,25,,,1\n3,,,13,13\n4,,,,\n5,,,,",
        "#,Dana,Eli,Noa,Omer\n1,10,1,1,14\n2,25,-,–,1\n3,-,-,13,13\n",
        "Dana,Eli,Noa,Omer\n1,10,1,1,14\n2,25,0,0,1\n3,0,0,13,13",
        "Lap,Dana,Eli,Noa,Omer\n1,10,1,1,14\n2,25,0,0,1\n3,0,0,13,13",
        "Spiel;Dana;Eli;Noa;Omer\n1;10;1;1;14\n2;25;0;0;1\n3;0;0;13;13\nSumme;35;1;14;28\n",
        'סיבוב,Dana,Eli,Noa,Omer\n1,10,1,1,14\n2,25,0,0,1\n3,0,0,13,13\n"סה""כ",35,1,14,28',
        "Friday 3 May\n\nDana Eli Noa Omer\n10 1 1 14\n25 - - 1\n- - 13 13\n-----\n35 1 14 28",
        "Hand Dana Eli Noa Omer\n1 10 1 1 14\n2 25 0 0 1\n3 0 0 13 13\nTotal: 35 1 14 28",
        "Dana Eli Noa Omer\nHand 1: 10 1 1 14\nHand 2: 25 0 0 1\nHand 3: 0 0 13 13",
        "Dana Eli Noa Omer\n1. 10 1 1 14\n2. 35 1 1 15\n3. 35 1 14 28",
        "Dana,Eli,Noa,Omer\n0,0,0,0\n10,1,1,14\n35,,,15\n,,14,28",
        "Dana,Eli,Noa,Omer\nTotals\n10,1,1,14\n35,1,1,15\n35,1,14,28",
        "Dana,Eli,Noa,Omer\n10,1,1,14\n35,1,1,15\n35,1,14,28\nTotal,35,1,14,28",
        "Dana,Eli,Noa,Omer\n10,1,1,14\n25,0,0,1\n35,1,1,15\n0,0,13,13\n35,1,14,28",
        "Dana,Eli,Noa,Omer\n10,1,1,14\n10,1,1,14\n25,0,0,1\n35,1,1,15\n0,0,13,13\n35,1,14,28",
        "Dana,,Eli,,Noa,,Omer,\n10,10,1,1,1,1,14,14\n25,35,0,1,,,1,15\n-,35,0,1,13,14,13,28",
        "Dana Eli Noa Omer\n10 10 1 1 1 1 14 14\n25 35 0 1 0 1 1 15\n0 35 0 1 13 14 13 28",
        "Dana Eli Noa Omer\n10/10 1/1 1/1 14/14\n25/35 0/1 0/1 1/15\n0/35 0/1 13/14 13/28",
        "Hand,Dana,Eli,Noa,Omer\n1,10 (10),1 (1),1 (1),14 (14)\n2,25 (35),-,0 (1),1 (15)\n3,,,13 (14),13 (28)",
        "Hand,Dana,Eli,Noa,Omer,Dana total,Eli total,Noa total,Omer total\n"
        "1,10,1,1,14,10,1,1,14\n2,25,0,0,1,35,1,1,15\n3,0,0,13,13,35,1,14,28",
        "Hand,Dana,Dana total,Eli,Eli total,Noa,Noa total,Omer,Omer total\n"
        "1,10,10,1,1,1,1,14,14\n2,25,35,0,1,0,1,1,15\n3,0,35,0,1,13,14,13,28",
        "Hand,Dana,,Eli,,Noa,,Omer,\n,Total,Points,Total,Points,Total,Points,Total,Points\n"
        "1,10,10,1,1,1,1,14,14\n2,35,25,1,0,1,0,15,1\n3,35,0,1,0,14,13,28,13\nTotal,35,,1,,14,,28,",
        "Hand,Pass,Dana,Eli,Noa,Omer,Total\n1,left,10,1,1,14,26\n2,right,25,0,0,1,26\n3,across,0,0,13,13,26",
        "| Hand | Dana | Eli | Noa | Omer |\n|---|---|---|---|---|\n| 1 | 10 | 1 | 1 | 14 |\n| 2 | 25 | | | 1 |\n"
        "| 3 | | | 13 | 13 |\n| **Total** | **35** | **1** | **14** | **28** |",
        ",A,B,C,D,E\n1,Hand,Dana,Eli,Noa,Omer\n2,1,10,1,1,14\n3,2,25,0,0,1\n4,3,0,0,13,13",
        "Dana,Eli,Noa,Omer,Hand\n10,1,1,14,1\n25,0,0,1,2\n0,0,13,13,3",
        "Dana\u00a0Eli\u00a0Noa\u00a0Omer\n10\u00a01 1 14\n25 0 0 1\n0 0 13 13",
        "Punkte\nDana Eli Noa Omer\n10 1 1 14\n35 1 1 15\n35 1 14 28",
        "players: Dana, Eli, Noa, Omer\n10 1 1 14\n25 0 0 1\n0 0 13 13",
        "players: Dana, Eli, Noa, Omer\nEli Dana Noa Omer\n1 10 1 14\n0 25 0 1\n0 0 13 13",
    ],
)
def test_a_sheet_in_any_form(sheet):
    verdict = check(sheet, rules="hearts")
    assert (verdict.verdict, verdict.faults, verdict.scores) == ("legal", [], SCORES)


def test_a_workbook():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["Hearts"], [], ["Hand", *SCORES], [1, 10, 1, 1, 14], [2, 25, None, None, 1], [3, None, None, 13, 13]):
        book.active.append(row)
    book.save(saved)
    verdict = check(saved.getvalue())
    assert (verdict.verdict, verdict.ruleset, verdict.scores) == ("legal", "hearts", SCORES)


@pytest.mark.parametrize(
    "sheet",
    [
        "Dana,Eli\n12,14",
        "Dana,Eli,Noa,Omer\n10,1,1,14,3\n25,0,0,1,7",
        "Dana,Eli,Noa,Omer\n10,1,one,14\n25,0,0,1",
        "Dana Eli Noa Omer\n25 1\n10 1 1 14",
        "Dana Eli Noa Omer\n10 1 1 14\n25 1",
        "Dana,Eli,Dana,Omer\n10,1,1,14",
        "10,1,1,14\n25,0,0,1",
        "Hand,1,2,3,4\nDana,10,25,0,0\nEli,1,0,0,0\nNoa,1,0,13,13\nOmer,14,1,13,13",
    ],
)
def test_a_doubtful_sheet_is_not_guessed_at(sheet):
    assert check(sheet, rules="hearts").verdict == "unreadable"


@pytest.mark.parametrize("title", ["HEARTS", "Friday night Hearts, 3 May", "# Hearts", "game: hearts"])
def test_the_title_names_the_game(title):
    verdict = check(f"{title}\nA B C D\n10 1 1 14")
    assert (verdict.ruleset, verdict.scores) == ("hearts", {"A": 10, "B": 1, "C": 1, "D": 14})


def test_the_longest_title_wins_and_a_player_names_no_game(tmp_path):
    assert check("Topas Expert\nA,,B,\n4,4,7,7").ruleset == "topas-expert"
    assert check("Ann,Bridge\n10,0").verdict == check("Hearts or bridge\nA B C D\n10 1 1 14").verdict == "unreadable"
    (tmp_path / "spot-hearts.yaml").write_bytes((ROOT / "examples/cookbook/spot-hearts.yaml").read_bytes())
    (tmp_path / "sheet.txt").write_text("Spot Hearts\nA B C D\n71 0 50 8")
    [verdict] = cardlaw.check(tmp_path / "sheet.txt")
    assert (verdict.ruleset, verdict.verdict) == ("spot-hearts", "legal")


@pytest.mark.parametrize(
    ("row", "options", "is_possible"),
    [
        ("7,7,6,6", {}, False),
        ("0,0,0,26", {}, False),
        ("27,0,0,-1", {}, False),
        ("26,0,26,26", {}, True),
        ("26,0,26,26", {"moon": "subtract"}, False),
        ("0,−26,0,0", {"moon": "subtract"}, True),
        ("13,13,0,0", {"jack-of-diamonds": True}, False),
        ("3,5,4,4", {"jack-of-diamonds": True}, True),
        ("-10,26,26,26", {"jack-of-diamonds": True}, True),
        ("0,16,26,26", {"jack-of-diamonds": True}, True),
        ("-5,-5,13,13", {"jack-of-diamonds": True}, False),
        ("0,-36,0,0", {"jack-of-diamonds": True, "moon": "subtract"}, True),
    ],
)
def test_what_a_row_of_hearts_can_be(row, options, is_possible):
    assert faults(hearts(row, **options)) == ([] if is_possible else [(2, "claim")])


def test_hearts_for_three_keeps_the_section():
    three = load("format: 2\nextends: hearts\nplayers: 3")
    assert faults(check("A,B,C\n26,0,26\n9,9,8", rules=three)) == [(3, "claim")]


def test_the_message_names_the_row_the_player_and_the_value():
    assert "Nobody has the queen" in hearts("7,7,6,6").faults[0].message
    [fault] = hearts("10,1,1,14\n7,7,0,2").faults
    assert (
        "row 2" in fault.message
        and "0 under Noa" not in fault.message
        and "7 under Dana could have been 17" in fault.message
    )
    [fault] = hearts("10,1,1,14\n25,0,3,1\n0,0,13,13\nTotal,35,1,14,28").faults
    assert (fault.line, fault.player) == (3, "Noa") and "3 under Noa could have been 0" in fault.message


def honest_rows(random, count):
    rows = []
    for _ in range(count):
        takers = random.choices(range(4), k=13)
        queen = random.randrange(4)
        rows.append([takers.count(seat) + (13 if seat == queen else 0) for seat in range(4)])
    return rows


@pytest.mark.parametrize("kept", ["points", "totals", "both"])
def test_one_wrong_cell_is_one_fault_on_its_line(kept):
    random = Random(kept)
    for _ in range(25):
        points = honest_rows(random, 4)
        totals = [list(row) for row in zip(*map(accumulate, zip(*points, strict=True)), strict=True)]
        both = [
            [cell for pair in zip(*rows, strict=True) for cell in pair] for rows in zip(points, totals, strict=True)
        ]
        rows = {"points": points, "totals": totals, "both": both}[kept]
        row, column = random.randrange(4), random.randrange(len(rows[0]))
        rows[row][column] += random.choice([1, 2, 3, 10])
        verdict = hearts("\n".join(",".join(map(str, each)) for each in rows), target=500)
        assert faults(verdict) == [(row + 2, "claim")], rows
        if kept == "both" or (kept == "totals" and row < 3):
            seat = column // 2 if kept == "both" else column
            assert verdict.faults[0].player in (list(SCORES)[seat], None if kept == "totals" else "")


def test_a_slip_that_is_carried_on_is_one_fault():
    assert faults(hearts("10,1,1,14\n36,1,1,15\n36,1,14,28\n36,14,27,28")) == [(3, "claim")]
    assert faults(hearts("10,10,1,1,1,1,14,14\n25,36,0,1,0,1,1,15\n0,36,0,1,13,14,13,28")) == [(3, "claim")]
    assert faults(hearts("10,10,1,1,1,1,14,14\n24,34,0,1,0,1,1,15\n0,34,0,1,13,14,13,28")) == [(3, "claim")]


@pytest.mark.parametrize("label", ["Total,", ""])
def test_a_wrong_total_at_the_foot(label):
    verdict = hearts(f"10,1,1,14\n25,0,0,1\n0,0,13,13\n{label}35,1,15,28")
    assert (faults(verdict), verdict.faults[0].player, verdict.scores) == ([(5, "claim")], "Noa", SCORES)


def test_the_end_and_the_winner():
    rows = "26,0,26,26\n" * 4
    assert (hearts(rows).finished, hearts(rows).winners) == (True, ["Eli"])
    assert faults(hearts(rows + "winner: Dana")) == [(6, "claim")]
    assert hearts("10,1,1,14", deals=1).winners == ["Eli", "Noa"]
    late = hearts(rows + "13,13,0,0\n13,13,0,0")
    assert faults(late) == [(6, "game-over")] and {"target": 118} in late.legal_under
    assert hearts("26,0,26,26\n" * 3 + "26,0,26,27").winners == []


def test_a_sheet_kept_by_other_rules():
    assert {"moon": "subtract"} in hearts("0,-26,0,0").legal_under
    assert {"jack-of-diamonds": True} in hearts("3,5,4,4\n-10,13,13,0").legal_under


def test_a_last_row_that_may_be_unfinished_accuses_nobody():
    assert hearts("10,1,1,14\n7,3,,").verdict == "undetermined"


def test_where_two_readings_blame_different_rows_it_asks():
    sheet = "sheet: {text: Ten at most., require: max(row) <= 10 and min(row) >= 0}"
    rules = tables.rules("player must nod\nplayer scores 1", players="2", more=sheet)
    assert faults(check("A,B\nPoints\n5,5\n4,8\n12,9", rules=rules)) == [(5, "claim")]
    verdict = check("A,B\n5,5\n4,8\n12,9", rules=rules)
    assert verdict.verdict == "unreadable" and "running totals" in verdict.faults[0].message


def test_scores_are_called_what_they_are():
    text = "".join(span[0] for line in verdict_lines(hearts("7,7,6,6")) for span in line)
    assert "Scores from the rows: Dana 7" in text


def test_cribbage():
    verdict = check("Ann,Ben\n12,19\n40,33\n61,50\n88,71\n100,99\n121,110\nwinner: Ann", rules="cribbage")
    assert (verdict.verdict, verdict.scores, verdict.winners) == ("legal", {"Ann": 121, "Ben": 110}, ["Ann"])
    assert faults(check("Ann,Ben\nPoints\n60,60\n61,61", rules="cribbage")) == [(4, "claim")]


def test_bridge_has_a_column_for_each_side():
    verdict = check("Board,NS,EW\n1,420,\n2,,50\n3,,1430\n4,-100,100\n5,0,0", rules="bridge")
    assert (verdict.verdict, verdict.scores) == ("legal", {"NS": 320, "EW": 1580})
    assert check("We,They\n420,\n,50\n110,", rules="bridge").scores == {"We": 530, "They": 50}
    assert faults(check("N,E,S,W\n420,-420,420,-420\n10,0,10,0", rules="bridge")) == [(3, "claim")]


def test_bridge_allows_just_the_scores_that_its_rules_give():
    rules = cardlaw.load("bridge")
    scores = set()
    for vulnerable, bid, strain, calls in product(["none", "all"], range(1, 8), ["C", "H", "NT"], range(3)):
        game = f"game: bridge\nplayers: N, E, S, W\noptions: vulnerable={vulnerable}\nN: {bid}{strain}\n"
        game += ["E: all pass\n", "E: X\nS: all pass\n", "E: X\nS: XX\nW: all pass\n"][calls]
        tricks = range(0 if (bid, strain) == (7, "C") else 6 + bid, 14)
        scores |= {
            abs(each.scores["N"]) for each in cardlaw.check("".join(f"{game}result: {n}\n" for n in tricks).encode())
        }
    require = rules.declared.sheet.require
    assert {n for n in range(10, 8000, 10) if rules.fixed(require, (n, 0, n, 0), 1, (), ())} == scores


@pytest.mark.parametrize(
    "variant", ["define: {taken: 2 * inherited}", "steps: {score-deal: player scores 1}", "sheet: null"]
)
def test_a_variant_that_may_score_otherwise_gets_only_its_sums_checked(variant):
    verdict = check(NAMES + "7,7,6,6\n1,1,1,1\nTotal,8,8,7,6", rules=load(f"format: 2\nextends: hearts\n{variant}"))
    assert faults(verdict) == [(4, "claim")]
    assert any("Only the sums" in note for note in verdict.notes)


def test_a_variant_can_keep_the_section():
    rules = load("format: 2\nextends: hearts\ndefine: {pass-distance: 1, due: 3}\nsheet: {require: inherited}")
    assert faults(check(NAMES + "7,7,6,6", rules=rules)) == [(2, "claim")]


def test_partnerships_and_the_games_own_ending():
    sheet = "sheet: {sides: 2, require: 'max(row) in [1, 2, 4] and min(row) == 0'}"
    rules = load(f"format: 2\nextends: bridge\n{sheet}\nscoring: {{score: total, ends: max(players.total) >= 5}}")
    verdict = check("We,They\n4,0\n1,0\nwinner: We", rules=rules)
    assert (verdict.verdict, verdict.finished, verdict.winners) == ("legal", True, ["We"])


def test_an_ending_that_looks_at_the_cards_ends_no_sheet():
    rules = load("format: 2\nextends: hearts\nsheet: {sides: 0}\nscoring: {ends: empty(trick)}")
    assert check(NAMES + "13,13,0,0\n0,0,13,13", rules=rules).verdict == "legal"


def test_a_first_round_without_points_counts():
    verdict = check("Adam Beate\n0 0\n4 7\nwinner: Beate", rules="topas", options={"rounds": 2})
    assert (verdict.verdict, verdict.finished) == ("legal", True)


def test_a_damaged_sheet_always_gets_a_ruling():
    random = Random(1)
    pieces = ["", "", "-", "0", "13", "26", "1", "2", "7/7", "Total", "Points", "Hand", "Pass", "Dana", "3."]
    for _ in range(150):
        rows = [
            ["Hand", *SCORES],
            ["1", "10", "1", "1", "14"],
            ["2", "25", "0", "0", "1"],
            ["Total", "35", "1", "1", "15"],
        ]
        for row in random.choices(rows, k=3):
            at = random.randrange(5)
            row[at : at + random.randrange(3)] = random.choices(pieces, k=random.randrange(3))
        sign = random.choice(", ")
        verdict = check("\n".join(map(sign.join, rows)), rules=random.choice(["hearts", "topas", "sleeping-queens"]))
        assert not any(isinstance(fault, OwnFailure) for fault in verdict.faults), rows


def test_a_rule_that_fails_is_no_ruling():
    rules = load("format: 2\nextends: hearts\nsheet: {require: 1 / first(row) > 0}")
    assert check(NAMES + "0,13,13,0", rules=rules).verdict == "undetermined"


@pytest.mark.parametrize(
    ("pad", "scores"),
    [
        ("Adam Beate\n4 6\n4 7\n6 12", [14, 25]),
        ("Runde;Adam;Beate\n1;4;6\n2;-;7\n3;6;\nSumme;10;13", [10, 13]),
        ("Adam,Beate\nTotal,Total\n4,6\n8,13", [8, 13]),
        ("Adam Beate\n4 6\n8 13\n14 25\n20 31\n29 40", [29, 40]),
        ("A,B,C,D\n4,7,4,2\n5,5,6,1", [9, 12, 10, 3]),
        ("Adam Beate\n4 6\n5", [9, 6]),
    ],
)
def test_a_pad_with_one_number_for_each_turn(pad, scores):
    verdict = check(pad, rules="topas")
    assert (verdict.verdict, list(verdict.scores.values())) == ("legal", scores)


def test_a_solitaire_pad_of_points_is_not_taken_for_pairs():
    assert check("Adam\n3 4 5 6\n9 7 8 2", rules="topas-solitaire").verdict == "unreadable"


@pytest.mark.parametrize("pad", [b"Adam,Beate\n5,9\n11,7", b"Adam,Beate\n5,9\n16,16"])
def test_points_or_totals_alone_are_held_against_the_table(pad):
    verdict = score((ROOT / "examples" / "final-table.txt").read_bytes(), pad=pad)
    assert (verdict.verdict, verdict.scores) == ("legal", {"Adam": 16, "Beate": 16})


@pytest.mark.parametrize(
    ("rows", "finished", "broken"),
    [
        ("4,1,4,1\n3,2,3,2\n2,2,2,2", False, []),
        ("4,1,4,1\n3,2,3,2\n4,0,4,0", True, []),
        ("4,1,0,0\n3,2,0,0\n4,0,0,0", True, []),
        ("4,1,4,1\n3,2,3,1", False, ["claim"]),
    ],
)
def test_scopa_points_under_both_partners_count_once(rows, finished, broken):
    verdict = check(NAMES + rows, rules="scopa")
    assert (verdict.finished, [rule for _, rule in faults(verdict)]) == (finished, broken)


def test_a_skat_sheet_takes_every_overbid_game():
    bids = {unit * n for unit in (9, 10, 11, 12) for n in range(2, 19)} | {24 * n for n in range(2, 12)}
    losses = {-2 * base * -(-bid // base) for base in (9, 10, 11, 12, 24) for bid in bids if bid > 2 * base}
    rows = "\n".join(f"{loss},0,0" for loss in sorted(losses))
    assert check(f"Dana,Eli,Noa\nPoints\n{rows}", rules="skat").verdict == "legal"
