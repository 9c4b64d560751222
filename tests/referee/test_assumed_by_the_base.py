"""What a base takes for granted in a position or a layout decides nothing under a house rule that reads it."""

from functools import cache

import pytest
from tests.support import check, faults, score, variant

varied = cache(variant)
THREE, FOUR = "A, B, C", "A, B, C, D"


def ban(move, when):
    return f"rules: {{own: {{text: Own., move: {move}, when: '{when}', require: 'false'}}}}"


def ruled(base, text, players, position, moves):
    log = f"players: {players}\nposition:\n{position}\nmoves:\n{moves}\n".replace("; ", "\n")
    return check(log, rules=varied(base, text))


def outcome(verdict):
    """The verdict, or else what it asks."""
    return verdict.faults[0].message if verdict.verdict == "undetermined" else verdict.verdict


@pytest.mark.parametrize(
    ("base", "position", "expected"),
    [
        ("hearts", "tricks-played: 3", "'hearts broken: ...'"),
        ("hearts", "tricks-played: 3; hearts broken: no", "legal"),
        ("hearts", "tricks-played: 3; hearts broken: yes", "illegal"),
        ("hearts", "tricks-played: 3; B earlier-points: 2", "illegal"),
        ("hearts", "tricks-played: 3; B earlier-points: 13", "'hearts broken: ...'"),
        ("hearts", "tricks-played: 10", "illegal"),
        ("spades", "tricks-played: 3", "'spades broken: ...'"),
        ("spades", "tricks-played: 0", "legal"),
    ],
)
def test_a_suit_is_not_taken_as_broken(base, position, expected):
    verdict = ruled(base, ban("play", "card == KD and broken"), FOUR, position, "A: plays KD")
    assert expected in outcome(verdict) and (expected != "legal" or verdict.verdict == "legal")


def test_the_base_keeps_its_leniency_where_the_house_rule_has_no_say():
    rule = ban("play", "card == KD and broken")
    assert ruled("hearts", rule, FOUR, "tricks-played: 3; A: 5H 6C", "A: plays 5H").verdict == "legal"


@pytest.mark.parametrize(
    ("base", "when", "players", "position", "moves", "asked"),
    [
        ("whist", "deal-number == 2", FOUR, "trumps: hearts", "A: plays KD", "'deal: ...'"),
        ("whist", "size(hand) == 2", FOUR, "trumps: hearts", "A: plays KD", "'tricks-played: ...'"),
        ("crazy-eights", "deal-number == 2", THREE, "top card: 5D", "A: plays KD", "'deal: ...'"),
        ("crazy-eights", "size(discards) < 4", THREE, "top card: 5D", "A: plays KD", "counts the pile or the discards"),
        ("crazy-eights", "size(pile) < 9", THREE, "discards: 2C 3C; top card: 5D", "A: plays KD", "counts the pile"),
        ("uno", "not clockwise", THREE, "top card: R5", "A: plays R7", "'clockwise: ...'"),
    ],
)
def test_a_ban_on_what_is_left_out_asks_for_it(base, when, players, position, moves, asked):
    assert asked in outcome(ruled(base, ban("play", when), players, position, moves))


@pytest.mark.parametrize(
    ("base", "when", "position", "moves", "expected"),
    [
        ("uno", "not clockwise", "top card: R5", "A: plays R7; B: plays R8", "legal"),
        ("crazy-eights", "deal-number == 2", "deal: 3; top card: 5D", "A: plays KD", "legal"),
    ],
)
def test_what_is_told_or_shown_is_not_asked_for(base, when, position, moves, expected):
    assert ruled(base, ban("play", when), THREE, position, moves).verdict == expected


@pytest.mark.parametrize(
    ("least", "discards", "expected"), [(1, "5C", "legal"), (3, "5C", "undetermined"), (3, "2D 5C", "illegal")]
)
def test_one_discard_may_be_just_the_top_one(least, discards, expected):
    rule = ban("pick-up", f"size(discards) < {least}")
    assert ruled("rummy", rule, "A, B", f"discards: {discards}", "A: picks up 5C").verdict == expected


SEVEN_SKIPS = "rules: {own: {text: Own., after: play, when: card == R7, do: skip-next}}"


def test_nobody_is_blamed_where_the_direction_decides_who_was_out_of_turn():
    moves = "A: plays R7; B: plays R8; C: plays R9"
    assert "'clockwise: ...'" in outcome(ruled("uno", SEVEN_SKIPS, THREE, "top card: R5", moves))
    for direction, culprit in (("yes", "B"), ("no", "C")):
        told = ruled("uno", SEVEN_SKIPS, THREE, f"top card: R5; clockwise: {direction}", moves)
        assert (told.verdict, told.faults[0].player) == ("illegal", culprit)


NO_TRICK = 'steps: {score-deal: "inherited\\nfor each in players where empty(won): each scores -5"}'
POINT_CARDS = f"players: {FOUR}\nA won: QS 2H 3H\nB won: 4H 5H 6H 7H 8H\nC won: 9H TH JH QH KH AH\n"


def test_a_player_with_no_card_listed_may_have_taken_a_trick():
    rules = varied("hearts", NO_TRICK)
    untold, told = (score(POINT_CARDS + more, rules=rules) for more in ("", "D won: 2C"))
    assert (untold.verdict, untold.scores) == ("undetermined", {})
    assert (told.verdict, told.scores) == ("legal", {"A": 15, "B": 5, "C": 6, "D": 0})


def test_a_step_does_not_take_the_listed_tricks_for_all():
    position = f"tricks-played: 12; deal: 1; {POINT_CARDS.partition(chr(10))[2]}"
    verdict = ruled("hearts", NO_TRICK, FOUR, position, "A: plays AC; B: plays 2C; C: plays 3C; D: plays 4C")
    assert (verdict.verdict, verdict.scores) == ("undetermined", {})


def test_the_size_of_a_hand_with_places_is_that_of_its_cards():
    rules = varied("hanabi", ban("clue", "size(hand) != 5 or empty(target.hand)"))
    assert check(f"players: {THREE}\nA: tells B red at 1\n", rules=rules).verdict == "legal"


FIRST_TRICK = """variables: {opening: {start: true, lasts: deal}}
steps: {take-trick(taker): "set opening to false\\ninherited"}
""" + ban("play", "opening and card == KD")
HAS_PLAYED = """variables: {has-played: {start: false, each: player, lasts: deal}}
rules:
  note: {text: Note., after: play, do: set has-played to true}
  own: {text: Own., move: play, when: card == KD, require: has-played and right(player).has-played}
"""
FULL_HAND = "A: KD 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC"


@pytest.mark.parametrize("rule", [FIRST_TRICK, HAS_PLAYED])
@pytest.mark.parametrize(
    ("position", "expected"),
    [
        ("tricks-played: 0", "illegal"),
        ("tricks-played: 0; trick: 5D", "illegal"),
        (FULL_HAND, "illegal"),
        ("tricks-played: 2", "legal"),
        ("A won: 2C 3C 4C 5C", "legal"),
    ],
)
def test_a_flag_that_the_tricks_settle_is_not_asked_for(rule, position, expected):
    assert ruled("whist", rule, FOUR, f"trumps: hearts; {position}", "A: plays KD").verdict == expected


def test_a_flag_that_only_some_tricks_change_is_still_asked_for():
    rule = FIRST_TRICK.replace("set opening", "if QS in trick: set opening")
    assert "'opening: ...'" in outcome(ruled("whist", rule, FOUR, "trumps: hearts; tricks-played: 2", "A: plays KD"))


def test_a_full_hand_shows_that_no_trick_was_played():
    assert check(f"game: hearts\nplayers: {FOUR}\nposition:\n{FULL_HAND}\nmoves:\nA: plays 2C").verdict == "legal"


def poker(position, moves):
    return check(f"game: holdem\nplayers: {THREE}\nposition:\n{position}\nmoves:\n{moves}\n".replace("; ", "\n"))


@pytest.mark.parametrize("then", ["turn: 5H", "river: 5H", "A: shows AS KS"])
def test_a_board_that_is_left_out_is_asked_for(then):
    assert "board" in outcome(poker("pot: 12", f"A: checks; B: checks; C: checks; {then}"))


def test_no_showdown_comes_straight_after_a_told_flop():
    verdict = poker("pot: 12; board: 2C 7D 9S", "A: checks; B: checks; C: checks; A: shows AS KS")
    assert [rule for _, rule in faults(verdict)] == ["turn-order"]


def test_a_pot_that_is_left_out_limits_no_bet():
    log = f"game: holdem\nplayers: {THREE}\noptions: betting=pot-limit\nposition:\nboard: 2C 7D 9S\n%smoves:\nA: bets 6"
    assert [check(log % pot).verdict for pot in ("", "pot: 6\n", "pot: 5\n")] == ["undetermined", "legal", "illegal"]


def test_a_rival_may_have_mucked_before_an_all_in_position():
    table = "A stack: 0; B stack: 38; C stack: 32; A stake: 40; B stake: 2; C stake: 68; B folded: yes"
    assert poker(table, "C: shows 3D; flop: 4H 2C QS; turn: 3S; river: 8H; B: shows KS").verdict != "illegal"


@pytest.mark.parametrize(("told", "expected"), [("", "'first-bout: ...'"), ("; first-bout: yes", "illegal")])
def test_a_variable_with_no_say_is_asked_for_by_its_name(told, expected):
    rule = ban("attack", "first-bout and card.suit == trumps")
    assert expected in outcome(ruled("durak", rule, THREE, f"trumps: hearts{told}", "A: attacks 6H"))


KNIGHT, FEWER = "A: knight takes heart", "size(owner(queen).awake) < size(awake)"
KING_DISCARDED = "A: takes from the stock; A: discards KH"


@pytest.mark.parametrize(
    ("base", "move", "when", "position", "moves", "verdict", "named"),
    [
        ("sleeping-queens", "knight", FEWER, "B: heart", KNIGHT, "legal", "'A awake: ...'"),
        ("sleeping-queens", "knight", FEWER, "A: none; B: heart", KNIGHT, "legal", None),
        ("sleeping-queens", "knight", FEWER, "A: moon cake; B: heart", KNIGHT, "illegal", None),
        ("sleeping-queens", "knight", "size(sleeping) < 10", "B: heart", KNIGHT, "legal", "'A awake: ...'"),
        ("sleeping-queens", "knight", "empty(awake)", "B: heart", KNIGHT, "illegal", "'A awake: ...'"),
        ("rummy", "discard", "empty(melds)", "discards: 5H", KING_DISCARDED, "undetermined", "'A melds: ...'"),
        ("rummy", "discard", "empty(melds)", "discards: 5H; A melds: none", KING_DISCARDED, "illegal", None),
        ("crazy-eights", "play", "7C in discards", "upcard: 5H", "A: plays 7H", "legal", "'discards: ...'"),
        ("crazy-eights", "play", "7C in discards", "upcard: 5H; discards: 7C", "A: plays 7H", "illegal", None),
    ],
)
def test_cards_that_are_not_listed_decide_nothing_unsaid(base, move, when, position, moves, verdict, named):
    ruling = ruled(base, ban(move, when), "A, B", position, moves)
    said = [text for text in (*ruling.notes, *(each.message for each in ruling.faults)) if "may leave out" in text]
    assert ruling.verdict == verdict
    assert [named in text for text in said] == ([True] if named else [])


def test_an_account_does_not_tell_all_of_a_players_cards_by_naming_one():
    rules = varied("sleeping-queens", ban("knight", "size(owner(queen).awake) > 2"))
    verdict = check("players: Ann, Ben\nAnn played a knight and took Ben's heart queen.", rules=rules)
    assert verdict.verdict == "legal" and any("'Ben awake: ...'" in note for note in verdict.notes)


def test_discards_stay_for_a_house_rule_until_the_log_shows_a_reshuffle():
    rule, table = ban("play", "card == 9H and 5H in discards"), "upcard: 5H"
    kept = ruled("crazy-eights", rule, "A, B", table, "A: plays 6H; B: picks up 1; B: plays 9H")
    assert [broken for _, broken in faults(kept)] == ["own"]
    again = ruled("crazy-eights", rule, "A, B", table, "A: plays 6H; B: picks up 1; B: plays 5H")
    assert again.verdict == "legal" and any("shuffled back" in note for note in again.notes)


LAST_TRICK = "A: plays 2D; B: plays AD; C: plays 3D; D: plays 4D"


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("define: {is-decided: 'inherited or min(players.tricks-won) == 9'}", 169),
        ("steps: {score-deal: 'for side in sides where is-made: side scores 20\n\n  inherited'}", 189),
        ("steps: {score-deal: 'for side in sides where is-made: side scores 5\n\n  inherited'}", None),
        ("define: {new-bags: 2 * inherited}", None),
    ],
)
def test_a_total_shows_the_bags_unless_a_house_rule_changes_its_last_digit(text, score):
    table = "totals: A 100, B 108; " + "; ".join(f"{name} bid: 3; {name} tricks: 3" for name in "ABCD")
    verdict = ruled("spades", text, FOUR, table, LAST_TRICK)
    assert (verdict.verdict, verdict.scores.get("B")) == ("legal", score)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (ban("play", "card == 7H"), "legal"),
        ("rules: {own: {text: Own., after: play, when: card == 7H, do: player scores 5}}", "undetermined"),
    ],
)
def test_a_game_of_one_deal_needs_totals_only_if_a_house_rule_scores_in_it(text, verdict):
    assert ruled("mau-mau", text, "A, B", "upcard: 9S; A cards-left: 1", "A: plays KS; winner: A").verdict == verdict


def test_the_question_about_earlier_tricks_names_the_lines():
    rule = ban("play", "QS in flatten(players.won)")
    assert "'A won: ...', 'B won: ...'" in outcome(ruled("hearts", rule, FOUR, "tricks-played: 3", "A: plays AS"))


ONE_PASS = """
variables: {has-passed: {start: false, each: player, say: pass}}
moves: {pass: {say: passes, do: set has-passed to true}}
steps:
  turn: |
    let lying = size(table)
    player must lay or pass
    if size(table) == lying: add 1 to idle-turns
rules: {own: {text: Own., move: pass, require: not has-passed}}
"""


def test_what_is_assumed_is_not_asked_for_in_place_of_what_is_open():
    assert "'A pass: ...'" in outcome(ruled("topas", ONE_PASS, "A, B", "R2 G1", "A: passes"))
    twice = ruled("topas", ONE_PASS, "A, B", "R2 G1", "A: passes; B: lays G3-B1 at c1 right; A: passes")
    assert faults(twice) == [(7, "own")]


def test_a_marked_card_is_scored_where_no_value_of_a_variable_changes_its_points():
    extra = """
variables: {again: {start: false, each: player}}
moves: {more: {say: asks for more, do: set again to true}}
define: {cards-per-table: inherited + size(players where again)}
steps: {turn: "inherited\\nplayer may more"}"""
    verdict = score("R2 Y3 Y1* G3*\nR1 Y3 Y2 G1", rules=varied("topas", extra))
    assert (verdict.verdict, verdict.points) == ("legal", 11)


@pytest.mark.parametrize("position", ["top card: KS", "discards: KS"])
def test_a_changed_definition_makes_the_rule_that_reads_it_a_house_rule(position):
    dig = "define:\n  on-offer: last(discards, 2)\n"
    assert "'discards: ...'" in outcome(ruled("gin-rummy", dig, "A, B", position, "A: picks up 9H; A: discards 2C"))


@pytest.mark.parametrize(("position", "verdict"), [("A: 2C 3C", "undetermined"), ("discards: KS", "illegal")])
def test_discards_that_are_not_told_at_all_fault_nobody(position, verdict):
    assert ruled("gin-rummy", "", "A, B", position, "A: picks up 9H; A: discards 2C").verdict == verdict


NO_TRUMP_LEAD = """
rules:
  no-trump-lead:
    text: The makers lead no trump to the first trick, unless they have nothing else.
    move: play
    when: empty(trick) and size(hand) == 5 and card.counts-as == trump and maker in team
    require: none(hand where counts-as != trump)
    else: That is a trump.
"""


@pytest.mark.parametrize(
    ("position", "moves"),
    [("trumps: spades; maker: A", "A: plays AS; A: holds 9H"), ("trumps: spades; A: AS 9H", "A: plays AS")],
)
def test_a_later_trick_is_not_supposed_where_the_first_may_have_been_foul(position, moves):
    assert "'tricks-played: ...'" in outcome(ruled("euchre", NO_TRUMP_LEAD, "A, B, C, D", position, moves))


def test_a_house_rule_that_needs_the_moves_passed_over_is_said_to_be_unchecked():
    ruling = ruled("euchre", NO_TRUMP_LEAD, "A, B, C, D", "maker: A; tricks-played: 0; A: AS 9H", "A: plays AS")
    assert "The rule no-trump-lead is not checked, since the position leaves out 'trumps'." in ruling.notes


SKIP = """
variables: {skipped: {start: false, each: player, lasts: game}}
moves: {skip: {say: skips, do: set skipped to true}}
steps:
  play-on: |
    if is-offered or knocker != nobody or from-knock: inherited
    else if player may skip: left(player) goes next
    else: inherited
rules: {skip: {text: Once., move: skip, require: not skipped, else: Not twice.}}
"""


def test_a_case_in_which_the_first_move_is_not_due_has_no_say():
    account = "The top discard was 4H. Ann skipped. Ben drew from the stock and discarded 5C. Ann skipped again."
    verdict = check(f"players: Ann, Ben\n{account}", rules=varied("gin-rummy", SKIP))
    assert [fault.rule for fault in verdict.faults] == ["skip"]
    assert not any("knock" in note for note in verdict.notes)


WHOLE_PILE = """
moves: {take-pile: {tags: [draw], say: takes the whole pile, do: move all from discards to hand}}
"""
MELDED = "B: takes the whole pile; B: melds 4H 5H 6H"


@pytest.mark.parametrize(
    ("position", "moves", "verdict"),
    [
        ("discards: 4H 5H 9C", f"A: takes from the stock; A: discards 6H; {MELDED}", "legal"),
        ("top card: 6H; B: KD; B cards-left: 1", MELDED, "undetermined"),
        ("discards: 9C 6H; B: KD; B cards-left: 1", MELDED, "illegal"),
    ],
)
def test_discards_that_a_house_rule_takes_stay_where_they_lie(position, moves, verdict):
    assert ruled("rummy", WHOLE_PILE, "A, B", position, moves).verdict == verdict


@pytest.mark.parametrize(
    ("top", "verdict"), [("", "undetermined"), ("; top card: 7H", "legal"), ("; top card: 7S", "illegal")]
)
def test_a_top_card_that_is_not_told_is_no_mismatch(top, verdict):
    nine = "define: {passes-on: inherited or (rank == 9 and suit == top(upcard).suit)}"
    assert ruled("mau-mau", nine, "A, B", f"B owes: 2{top}", "B: plays 9H").verdict == verdict


def test_the_dealer_of_an_account_is_kept_beside_its_totals():
    told = "Ann had 3 points and Ben had 7 points. Dan dealt. The upcard was JH. Dan turned it down. Ann called spades."
    verdict = check(f"game: euchre\nplayers: Ann, Ben, Cleo, Dan\n{told}")
    assert verdict.verdict != "illegal"
    assert any("position: dealing: Dan" in each.read_as for each in verdict.readings)


def test_an_account_that_begins_with_a_theft_faults_nobody():
    told = "Eli had just taken the moon queen with a knight. Dana played a knight and took the moon queen back."
    assert check(f"game: sleeping-queens\nplayers: Dana, Eli\n{told}").verdict != "illegal"


@pytest.mark.parametrize(("draw", "is_out"), [("takes from the stock", True), ("picks up 6H", False)])
def test_nobody_goes_out_with_a_card_in_sight(draw, is_out):
    ruling = ruled("rummy", "", "A, B", "discards: 2C 5H 6H", f"A: {draw}; A: discards KD; B: shows KS 5C")
    assert (ruling.verdict == "legal") == is_out


def test_a_few_totals_prove_no_fault():
    by_two = "define: {is-decided: inherited and max(players.score) - min(players.score) >= 2}"
    position = "trumps: hearts; maker: A; A tricks: 2; B tricks: 2; C tricks: 0; D tricks: 0; totals: A 9"
    moves = "A: plays AS; B: plays 9S; C: plays TS; D: plays QS; upcard: 9C"
    assert "'totals: ...'" in outcome(ruled("euchre", by_two, "A, B, C, D", position, moves))


@pytest.mark.parametrize(("turn", "points"), [("", None), ("whose turn: A\n", 5), ("whose turn: B\n", 7)])
def test_a_marked_card_is_not_scored_for_the_first_player_unasked(turn, points):
    behind = "define: {move-points: 'inherited + (if all(each.total > player.total for each in others) then 2 else 0)'}"
    layout = f"players: A, B\n{turn}R2 . .\nG1 G3 R2*\n. Y2 Y3*\ntotals: A 4, B 0"
    assert score(layout, rules=varied("topas", behind)).points == points


@pytest.mark.parametrize(("claims", "verdict"), [("A: scores 5\nA: total 9", "legal"), ("A: scores 6", "illegal")])
def test_a_bonus_at_the_end_may_be_claimed(claims, verdict):
    bonus = "scoring: {running: total, score: 'if size(table) >= cards-per-table then total + 5 else total'}"
    moves = "start: R2-G1 at h8 right\nA: lays G3-B1 at j8 right, scores 4\nB: lays B2-Y1 at l8 right"
    assert (
        check(f"players: A, B\noptions: rounds=1\n{moves}\n{claims}", rules=varied("topas", bonus)).verdict == verdict
    )


def test_a_card_that_had_been_taken_was_not_played():
    told = "It was the fourth trick. Ann had just taken the queen of spades. Ann led the 4 of clubs."
    assert check(f"game: hearts\nplayers: Ann, Ben, Cy, Di\n{told}").verdict == "unreadable"
