"""Cards that a position does not list decide nothing unsaid under a house rule that reads them."""

import pytest
from tests.support import check, faults, score
from tests.variant_positions import FOUR, THREE, ban, outcome, ruled, varied


@pytest.mark.parametrize(
    ("least", "discards", "expected"), [(1, "5C", "legal"), (3, "5C", "undetermined"), (3, "2D 5C", "illegal")]
)
def test_one_discard_may_be_just_the_top_one(least, discards, expected):
    rule = ban("pick-up", f"size(discards) < {least}")
    assert ruled("rummy", rule, "A, B", f"discards: {discards}", "A: picks up 5C").verdict == expected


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


def test_the_question_about_earlier_tricks_names_the_lines():
    rule = ban("play", "QS in flatten(players.won)")
    assert "'A won: ...', 'B won: ...'" in outcome(ruled("hearts", rule, FOUR, "tricks-played: 3", "A: plays AS"))


@pytest.mark.parametrize("position", ["top card: KS", "discards: KS"])
def test_a_changed_definition_makes_the_rule_that_reads_it_a_house_rule(position):
    dig = "define:\n  on-offer: last(discards, 2)\n"
    assert "'discards: ...'" in outcome(ruled("gin-rummy", dig, "A, B", position, "A: picks up 9H; A: discards 2C"))


@pytest.mark.parametrize(("position", "verdict"), [("A: 2C 3C", "undetermined"), ("discards: KS", "illegal")])
def test_discards_that_are_not_told_at_all_fault_nobody(position, verdict):
    assert ruled("gin-rummy", "", "A, B", position, "A: picks up 9H; A: discards 2C").verdict == verdict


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


@pytest.mark.parametrize(("draw", "is_out"), [("takes from the stock", True), ("picks up 6H", False)])
def test_nobody_goes_out_with_a_card_in_sight(draw, is_out):
    ruling = ruled("rummy", "", "A, B", "discards: 2C 5H 6H", f"A: {draw}; A: discards KD; B: shows KS 5C")
    assert (ruling.verdict == "legal") == is_out


def test_a_revoke_does_not_hang_on_a_zone_that_only_a_house_rule_reads():
    text = "steps: {take-trick(taker): 'if QS in trick: taker scores 5\n\n  inherited'}"
    moves = "A: plays QS; B: plays 4H; B: holds KS; C: plays 2S; D: plays 5S"
    verdict = ruled("hearts", text, "A, B, C, D", "tricks-played: 1", moves)
    assert [fault.rule for fault in verdict.faults] == ["follow-suit"]
