"""What a position leaves out is never held against a player, and never passes a foul."""

from functools import cache

import pytest

from cardlaw import check, load, score
from cardlaw.workshop.lint.report import lint

loaded = cache(load)
QUEENS = "format: 2\nextends: sleeping-queens\n"
TWO_POTIONS = (
    QUEENS
    + """variables: {potions: {start: 0, each: player}}
rules:
  two: {text: Two potions each., move: potion, require: potions < 2, after: potion, do: add 1 to potions}
"""
)
RESET_AT_THE_DEAL = TWO_POTIONS + 'steps: {set-up: "inherited\\nfor seat in players: set seat.potions to 0"}'
RESET_EACH_TURN = TWO_POTIONS + 'steps: {turn: "set potions to 0\\ninherited"}'
ASSUMED = TWO_POTIONS.replace("each: player", "each: player, if-untold: 0")
PEACE = (
    QUEENS
    + """variables: {guarded: {type: player, start: nobody}}
rules:
  peace: {text: Peace., move: knight, require: owner(queen) != guarded, after: dragon, do: set guarded to player}
"""
)
SEVENS = """format: 2
extends: whist
variables: {sevens: {start: 0, each: player}}
rules:
  seven: {text: Count., after: play, when: card.rank == 7, do: add 1 to sevens}
steps:
  score-deal: |
    for seat in players: seat scores seat.sevens
"""
TABLE = "Ann: cat\nBen: moon, cake, dog\n"
POTION = "Ann: potion on {}\nBen: discards 1\n"


def ruled(rules, position, moves, players="Ann, Ben", header=""):
    log = f"players: {players}\n{header}position:\n{position}moves:\n{moves}"
    [verdict] = check(log.encode(), rules=loaded(rules.encode()))
    return verdict


def potions(count):
    return "".join(POTION.format(queen) for queen in ["moon", "cake", "dog"][:count])


@pytest.mark.parametrize("rules", [TWO_POTIONS, RESET_AT_THE_DEAL])
@pytest.mark.parametrize(
    ("told", "moves", "expected"),
    [
        ("", potions(1), "undetermined"),
        ("", potions(3), "illegal"),
        ("", "Ann: discards 1", "legal"),
        ("Ann potions: 1\n", potions(1), "legal"),
        ("Ann potions: 2\n", potions(1), "illegal"),
    ],
)
def test_a_count_that_is_left_out_may_be_anything(rules, told, moves, expected):
    verdict = ruled(rules, TABLE + told, moves)
    assert verdict.verdict == expected
    assert expected != "undetermined" or "'Ann potions: ...'" in verdict.faults[0].message


def test_only_the_fault_that_every_value_gives_is_named():
    assert [(fault.line, fault.rule) for fault in ruled(TWO_POTIONS, TABLE, potions(3)).faults] == [(10, "two")]


@pytest.mark.parametrize(
    "rules", [RESET_EACH_TURN, RESET_EACH_TURN.replace("each: player", "each: player, if-untold: 0")]
)
def test_a_value_that_is_set_before_it_is_read_is_neither_asked_for_nor_noted(rules):
    verdict = ruled(rules, TABLE, potions(3))
    assert (verdict.verdict, "potions" in " ".join(verdict.notes)) == ("legal", False)


def test_an_assumed_value_is_noted_where_it_matters_and_accuses_nobody():
    assert "'Ann potions: 0'" in " ".join(ruled(ASSUMED, TABLE, potions(1)).notes)
    assert "potions" not in " ".join(ruled(ASSUMED, TABLE, "Ann: discards 1").notes)
    assert ruled(ASSUMED.replace("if-untold: 0", "if-untold: 2"), TABLE, potions(1)).verdict == "undetermined"


def test_a_player_that_is_left_out_may_be_anyone():
    assert ruled(PEACE, TABLE, "Ann: knight takes moon").verdict == "undetermined"
    assert ruled(PEACE, TABLE + "guarded: nobody\n", "Ann: knight takes moon").verdict == "legal"


def test_a_count_is_needed_only_once_it_is_scored():
    players, trick = "Ann, Ben, Cy, Di", "Ann: plays 7C\nBen: plays 2C\nCy: plays 3C\nDi: plays 4C"
    assert ruled(SEVENS, "trumps: hearts\ntricks-played: 3\n", trick, players).verdict == "legal"
    tricks = "trumps: hearts\nAnn tricks: 3\nBen tricks: 3\nCy tricks: 3\nDi tricks: 3\n"
    last = ruled(SEVENS, tricks, trick, players)
    assert (last.verdict, last.scores, "sevens" in last.faults[0].message) == ("undetermined", {}, True)
    revoke = ruled(SEVENS, tricks + "Ben: 2C\n", trick.replace("plays 2C", "plays 2D"), players)
    assert revoke.verdict == "illegal"


def test_a_direction_that_only_the_variant_reverses_is_not_taken_for_granted():
    rules = (
        "format: 2\nextends: mau-mau\nrules: {back: {text: Back., after: play, when: card.rank == 12, do: turn-back}}"
    )
    assert ruled(rules, "top card: 9H\n", "Ann: plays KH\nCy: plays TH", "Ann, Ben, Cy").verdict != "illegal"
    told = "top card: 9H\nclockwise: yes\n"
    assert ruled(rules, told, "Ann: plays KH\nCy: plays TH", "Ann, Ben, Cy").verdict == "illegal"


def test_a_position_may_begin_with_the_waking_of_a_queen():
    verdict = ruled(QUEENS, TABLE, "Ann: wakes heart\nBen: discards 1")
    assert (verdict.verdict, verdict.scores["Ann"]) == ("legal", 35)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("Ben: dragon\nBen: discards 1", "knight"),
        ("Ben: wand", "potion"),
        ("Ann: wakes heart\nAnn: discards 1", "jester"),
    ],
)
def test_an_answer_to_a_move_that_is_not_in_the_log_is_not_a_fault(moves, cause):
    verdict = ruled(QUEENS, TABLE, moves)
    assert (verdict.verdict, verdict.scores, cause in verdict.faults[0].message) == ("undetermined", {}, True)


LAY = "Ann: lays Y2-G1 at c1 right"


@pytest.mark.parametrize(
    ("rule", "totals", "expected"),
    [
        ("move: lay, require: score >= 10", "", "undetermined"),
        ("move: lay, require: total < 10", "", "undetermined"),
        ("move: lay, require: total < 10", "totals: Ann 12\n", "illegal"),
        ("move: lay, require: total < 10", "totals: Ann 2\n", "legal"),
        ("after: lay, when: total == 50, do: set total to 25", "", "undetermined"),
        ("after: lay, when: total > max(others.total), do: player scores 1", "", "undetermined"),
        ("after: lay, when: total >= 50, do: end the game", "", "legal"),
        ("after: lay, when: faulty and total > 0, do: player scores -1", "", "legal"),
    ],
)
def test_a_total_that_is_left_out_may_be_anything(rule, totals, expected):
    verdict = ruled(f"format: 2\nextends: topas\nrules: {{own: {{text: Own., {rule}}}}}", f"R1 Y3\n{totals}", LAY)
    assert verdict.verdict == expected
    assert expected != "undetermined" or "'totals: ...'" in verdict.faults[0].message


@pytest.mark.parametrize(("worked_out", "is_noted"), [("", False), (", if-untold: size(awake) * 0", True)])
def test_lint_finds_an_if_untold_that_play_belies(worked_out, is_noted):
    rules = f"""{QUEENS}variables: {{kings: {{start: 0, each: player{worked_out}}}}}
rules:
  crowned: {{text: No jester before a king., move: jester, require: kings > 0, after: king, do: add 1 to kings}}"""
    notes = [each.message for each in lint(loaded(rules.encode()), games=4).notes if each.kind == "position"]
    assert ["leaves out your variables" in note for note in notes] == [True] * is_noted


@pytest.mark.parametrize(("lead", "expected"), [("Ann: plays 5C", "legal"), ("Ann: plays 5H", "undetermined")])
def test_tricks_that_are_left_out_are_not_taken_as_never_won(lead, expected):
    rule = "{text: No heart before a trick., move: play, when: card.suit == hearts, require: not empty(won)}"
    rules = f"format: 2\nextends: whist\nrules: {{earned: {rule}}}"
    assert ruled(rules, "trumps: spades\ntricks-played: 3\n", lead, "Ann, Ben, Cy, Di").verdict == expected


def test_no_score_is_given_that_counts_hands_which_were_dealt_afresh():
    rules = """format: 2
uses: standard-deck
players: 2
zones: {discards: {}}
moves: {drop: {say: "drops {card}", do: move card from hand to discards}}
steps: {set-up: deal 5 from pile to each hand, turn: player must drop}
scoring: {score: size(hand)}"""
    verdict = ruled(rules, "discards: 2C 3C 4C\n", "Ann: drops 5C")
    assert (verdict.verdict, verdict.scores) == ("legal", {})


KEEP_ACES = (
    "format: 2\nextends: rummy\nrules: {aces: {text: Keep aces., move: discard, when: card.rank == 14, require: %s}}"
)
OUT_ON_AN_ACE = "Ann: takes from the stock\nAnn: melds 7H 8H 9H\nAnn: discards AH\n"


@pytest.mark.parametrize("test", ["size(hand) == 1", "none(hand where rank != 14)", "size(hand where rank != 14) < 1"])
@pytest.mark.parametrize(
    ("position", "then", "expected"),
    [
        ("", "Ben: shows KD 2S\n", "legal"),
        ("Ann: 7H 8H AH\n", "Ben: shows KD 2S\n", "legal"),
        ("", "", "undetermined"),
        ("Ann cards-left: 3\n", "", "legal"),
        ("Ann cards-left: 9\n", "", "illegal"),
        ("Ann: 7H 8H AH KS\n", "", "illegal"),
    ],
)
def test_a_rule_on_a_whole_hand_does_not_count_its_stand_ins(test, position, then, expected):
    verdict = ruled(KEEP_ACES % test, f"discards: 5C\n{position}", OUT_ON_AN_ACE + then)
    assert verdict.verdict == expected
    assert expected != "undetermined" or "Ann cards-left" in verdict.faults[0].message


@pytest.mark.parametrize("test", ["any(hand where rank == 13)", "KS in hand", "sum(hand.points) > 20"])
def test_the_told_cards_of_an_uncounted_hand_need_not_be_all(test):
    rules = f"format: 2\nextends: crazy-eights\nrules: {{own: {{text: Own., move: play, require: {test}}}}}"
    table = "top card: 5C\nAnn: 6C 2D\n"
    assert ruled(rules, table, "Ann: plays 6C\n").verdict == "undetermined"
    assert ruled(rules, f"{table}Ann cards-left: 2\n", "Ann: plays 6C\n").verdict == "illegal"


FIRST_TRICK = """format: 2
extends: hearts
variables: {first-taker: {type: player, start: nothing, say: first trick}}
steps:
  take-trick(taker): |
    if size(hand) == hand-size - 1: set first-taker to taker
    inherited
  score-deal: |
    inherited
    for each in players where %s: each scores 2
"""
TAKEN = "players: Ann, Ben, Cy, Di\nAnn won: QS 2H 3H\nBen won: 4H 5H 6H 7H 8H\nCy won: 9H TH JH QH KH AH\n"


@pytest.mark.parametrize(
    ("test", "asked", "told"),
    [
        (
            "it == first-taker",
            "'first trick: ...' to the position. The value is Ann, Ben, Cy, Di or",
            "first trick: Ben",
        ),
        ("deal-number == 4", "'deal: ...'", "deal: 4"),
        ("total > 50", "'totals: ...'", "totals: Ann 0, Ben 60, Cy 0, Di 0"),
    ],
)
def test_a_layout_asks_for_what_its_score_reads(test, asked, told):
    rules = loaded((FIRST_TRICK % test).encode())
    untold, whole = (score(text.encode(), rules=rules)[0] for text in (TAKEN, TAKEN + told))
    assert (untold.verdict, untold.scores) == ("undetermined", {})
    assert asked in untold.faults[0].message
    assert whole.verdict == "legal" and "8H = 7" in whole.working


def test_a_fault_that_is_worded_by_a_supposed_value_says_so():
    rules = """format: 2
extends: topas
variables: {hot: {start: false, each: player, say: hot}}
define: {move-points: if player.hot then inherited + 1 else inherited}
moves: {lay: {do: "inherited\\nset hot to true"}}
"""
    verdict = ruled(rules, "R1 Y3 G2 B1\n", "Ann: lays Y2-G1 at b2 down, scores 8\n")
    assert verdict.verdict == "illegal" and "Ann hot" not in verdict.faults[0].table.values
    assert any("supposes 'Ann hot: no'" in note for note in verdict.notes)


@pytest.mark.parametrize(
    ("game", "players", "position", "moves"),
    [
        ("whist", "A, B, C, D", "B: " + " ".join(f"{rank}D" for rank in "23456789TJQKA") + "\n", "upcard: AD\n"),
        ("taki", "A, B, C", "top card: R5\n", "A: plays R7\nA: plays R8\nA: closes taki\nB: plays R1\n"),
        ("taki", "A, B, C", "discards: RT\ntop card: R5\n", "A: plays RS\nA: plays R8\n"),
        ("holdem", "A, B, C", "board: QD 3D 2C 5H TH\npot: 0\nA folded: yes\n", "A: shows JC\n"),
    ],
)
def test_honest_play_from_an_unusual_place_is_not_illegal(game, players, position, moves):
    [verdict] = check(f"game: {game}\nplayers: {players}\nposition:\n{position}moves:\n{moves}".encode())
    assert verdict.verdict in ("legal", "undetermined")


def test_no_taki_run_is_supposed_over_another_colour():
    log = "game: taki\nplayers: A, B, C\nposition:\ndiscards: G5\ntop card: R5\nmoves:\nA: plays R7\nA: plays R8\n"
    assert check(log.encode())[0].verdict == "illegal"


@pytest.mark.parametrize("test", ["none(hand where suit == hearts)", "KS not in hand", "sum(hand.points) < 5"])
def test_flow_does_not_take_told_cards_for_the_whole_hand(test):
    rules = (
        f"format: 2\nextends: crazy-eights\nrules: {{own: {{text: Own., after: play, when: {test}, do: skip-next}}}}"
    )
    table, moves = "top card: 5C\nA: 6C 2D\n", "A: plays 6C\nB: plays 7C\n"
    assert ruled(rules, table, moves, "A, B, C").verdict == "undetermined"
    assert ruled(rules, f"{table}A cards-left: 2\n", moves, "A, B, C").verdict == "illegal"


def test_a_hand_with_no_stand_in_is_not_taken_to_be_empty():
    rules = "format: 2\nextends: durak\nrules: {own: {text: Own., move: attack, require: size(hand) > 2}}"
    assert ruled(rules, "trumps: hearts\n", "Ann: attacks 6C\n").verdict == "undetermined"


def test_no_score_rests_on_the_number_of_the_deal_that_the_base_assumes():
    rules = loaded(b"format: 2\nextends: uno\ndefine: {points: if deal-number == 3 then 2 * inherited else inherited}")
    untold, told = (score(f"players: A, B\nA: R5 G7\n{line}".encode(), rules=rules)[0] for line in ("", "deal: 3"))
    assert (untold.verdict, told.points) == ("undetermined", 24)


FOUR = "Ann, Ben, Cy, Di"
EUCHRE = "format: 2\nextends: euchre\n"
LAST_TRICK = (
    "trumps: hearts\nmaker: Ann\ndealing: Di\ntrick: AH\nAnn tricks: 3\nBen tricks: 1\nCy tricks: 0\nDi tricks: 0\n"
)
THROW_IN = (
    EUCHRE
    + """moves:
  pass:
    do: |
      if calls >= 2 * size(players):
        left(dealing) scores 1
        end-deal
"""
)
NO_PEG_OUT = """format: 2
extends: cribbage
define:
  pegged(cards): min(inherited, max(0, target - 1 - player.score))
"""
ONE_PASS = """format: 2
extends: topas
variables: {has-passed: {start: false, each: player, lasts: game}}
moves:
  pass: {tags: [action], say: passes, do: set has-passed to true}
steps:
  turn: |
    if empty(table): expect start under start
    let lying = size(table)
    player must any action
    if size(table) == lying: add 1 to idle-turns
    move hand-size - size(hand) from pile to hand
rules:
  pass: {text: One pass each., move: pass, require: not has-passed}
"""


@pytest.mark.parametrize("totals", ["Ann 3, Ben 5, Cy 3, Di 5", "Ben 5, Cy 3"])
@pytest.mark.parametrize(("points", "expected"), [(1, "legal"), (4, "illegal")])
def test_points_without_a_move_count_from_the_total_of_the_position(totals, points, expected):
    moves = f"Ben: plays 9C\nCy: plays TC\nDi: plays QC\nAnn: scores {points}"
    assert ruled(EUCHRE, f"{LAST_TRICK}totals: {totals}\n", moves, FOUR).verdict == expected


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("Ben: plays 5C, scores 1", "undetermined"),
        ("Ben: plays 5C, scores 1, total 120", "legal"),
        ("Ben: plays 5C, scores 2, total 60", "legal"),
        ("Ben: plays 5C, scores 1, total 60", "illegal"),
        ("Ben: plays 5C, scores 2, total 121", "illegal"),
        ("Ben: plays 5C\nBen: total 120", "undetermined"),
        ("Ben: plays 5C, scores 1\nBen: total 120", "legal"),
    ],
)
def test_a_total_that_is_left_out_is_told_by_the_claims_or_asked_for(moves, expected):
    assert ruled(NO_PEG_OUT, "series: TD\n", moves).verdict == expected


def test_a_winner_in_doubt_is_not_named():
    position = "upcard: TS\ndealing: Di\ntotals: Ann 9, Ben 5, Cy 9, Di 5\n"
    verdict = ruled(THROW_IN, position, "Cy: passes\nDi: passes\nwinner: Ann, Cy", FOUR)
    assert (verdict.verdict, verdict.winners) == ("undetermined", [])


@pytest.mark.parametrize(("told", "winners"), [("", []), ("idle-turns: 0\n", ["Ann"])])
def test_no_winner_rests_on_an_assumed_value(told, winners):
    position = f"R2 G1\nY1 B2\nY3 R1\n{told}Ann has-passed: no\nBen has-passed: no\ntotals: Ann 4, Ben 3\n"
    verdict = ruled(
        ONE_PASS, position, "Ben: lays G3-B1 at c1 right\nAnn: lays R3-Y2 at c3 right", header="options: rounds=2\n"
    )
    assert (verdict.verdict, verdict.winners) == ("legal", winners)


def test_a_fault_stands_though_the_game_may_have_been_over():
    verdict = ruled(ONE_PASS, "R2 G1\nAnn has-passed: yes\n", "Ann: passes")
    assert (verdict.verdict, [fault.rule for fault in verdict.faults]) == ("illegal", ["pass"])


@pytest.mark.parametrize(("points", "expected"), [(15, "legal"), (16, "illegal")])
def test_whoever_went_out_is_the_one_who_scores_by_the_hands_shown(points, expected):
    told = (
        "We were playing Crazy Eights: Ann and Ben. The top card was the 6 of diamonds. "
        "Ann played the eight of hearts as her last card. "
        f"Ben showed the king of hearts and the five of spades. Ann scored {points}."
    )
    [verdict] = check(told.encode(), rules=loaded("crazy-eights"))
    assert verdict.verdict == expected


STRETCH = """format: 2
extends: topas
variables: {stretching: false}
define: {too-long: "any(sum(line.gems) > (if stretching then 9 else row-limit) for line in rows)"}
rules: {row-limit: {require: "sum(line.gems) <= (if stretching then 9 else row-limit)"}}
moves:
  stretch: {tags: [action], say: stretches, do: "set stretching to true\\nplayer must lay\\nset stretching to false"}
"""


@pytest.mark.parametrize(("more", "outcome"), [("", "legal"), ("B: lays Y1-G2 at (0,1) left", "undetermined")])
def test_what_holds_for_one_move_is_not_carried_on_from_a_position(more, outcome):
    log = f"players: A, B\nposition:\nY3 Y3\nR1 G1\nstretching: yes\nmoves:\nA: lays Y2-B1 at c1 right\n{more}"
    assert check(log.encode(), rules=loaded(STRETCH.encode()))[0].verdict == outcome


RAINBOW = """format: 2
extends: topas
variables: {had: {type: list of colour, each: player}}
define: {move-points: "inherited + (if empty([red, green, blue] - had) and yellow not in had then 5 else 0)"}
rules: {note: {text: Own., after: lay, do: "set had to had + [first(line).colour for line in scored-rows]"}}
"""


def test_every_set_of_a_few_values_is_tried_before_a_claim_is_faulted():
    log = "players: A, B\nposition:\nY3 Y3\nR1 G1\nmoves:\nA: lays Y1-G2 at c1 right, scores 12"
    assert check(log.encode(), rules=loaded(RAINBOW.encode()))[0].verdict == "undetermined"
