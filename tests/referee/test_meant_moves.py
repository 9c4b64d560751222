"""A house rule's move, written in the words of the base's move that it looks like."""

import pytest

from support import check, variant

RANSOM = """
moves:
  ransom:
    tags: [action]
    say: ransoms {cards}
    choose: {cards: some of hand}
    do: |
      move cards from hand to discards
      player must wake
  rest: {tags: [action], say: "rests on {cards}", choose: {cards: some of hand}}
rules:
  ransom:
    text: Equal numbers wake a queen.
    move: ransom
    require: size(cards) > 1 and none(cards where it not in numbers) and alike(cards.number)
    else: These are not equal numbers.
"""


@pytest.fixture(scope="module")
def ransom():
    return variant("sleeping-queens", RANSOM)


@pytest.mark.parametrize("cards", ["4 4 4", "4 4"])
def test_it_is_asked_about(ransom, cards):
    verdict = check(f"players: A, B\nA: discards {cards}, wakes moon\nB: discards 3", rules=ransom)
    assert (verdict.verdict, verdict.faults[0].line) == ("unreadable", 2)
    assert f"write 'ransoms {cards}'" in verdict.faults[0].message


@pytest.mark.parametrize(
    ("lines", "outcome"),
    [
        ("A: ransoms 4 4 4, wakes moon", "legal"),
        ("A: discards 4 4\nB: discards 3", "legal"),
        ("A: discards 4 5, wakes moon", "illegal"),
        ("A: discards 4 5\nB: discards 3", "illegal"),  # to rest on them would leave them in the hand
    ],
)
def test_all_else_is_ruled_on(ransom, lines, outcome):
    assert check(f"players: A, B\n{lines}", rules=ransom).verdict == outcome


TRADE = """
moves:
  trade:
    tags: [action]
    say: trades {gift} for {queen}
    choose: {gift: one of awake, queen: one of flatten(others.awake)}
    do: |
      move [knight, potion] from hand to discards
      let victim = owner(queen)
      if victim in others and gift in awake:
        move gift to victim.awake
        move queen to awake
  skip: {tags: [action], say: skips}
"""
OWNED = "players: Ann, Ben\nAnn has the cake queen and Ben has the heart queen. "


@pytest.fixture(scope="module")
def trade():
    return variant("sleeping-queens", TRADE)


@pytest.mark.parametrize("deed", ["her cake queen for Ben's heart queen", "the cake queen for Ben's heart queen"])
def test_an_owner_is_told_of_one_card_only(trade, deed):
    verdict = check(f"{OWNED}Ann traded {deed}.", rules=trade)
    assert (verdict.verdict, verdict.scores) == ("legal", {"Ann": 20, "Ben": 5})


@pytest.mark.parametrize(
    ("deed", "asked"),
    [
        ("discarded a knight and a potion. Ann traded the cake queen for the heart queen", "part of 'trades cake"),
        ("traded the cake queen for the heart queen. Ann discarded a knight and a potion", "part of 'trades cake"),
        ("traded the heart queen for the cake queen", "Was it 'trades cake for heart'?"),
        ("traded Ben's heart queen for her cake queen", ""),
    ],
)
def test_a_moves_cost_and_its_order_are_asked_about(trade, deed, asked):
    verdict = check(f"{OWNED}Ann {deed}.", rules=trade)
    assert verdict.verdict == "unreadable" and asked in verdict.faults[0].message


@pytest.mark.parametrize(
    "deed",
    [
        "discarded a knight and a potion and traded the cake queen for the heart queen",
        "traded the cake queen for the heart queen and discarded a knight and a potion",
    ],
)
def test_a_cost_that_is_told_in_the_same_sentence_is_part_of_the_move(trade, deed):
    verdict = check(f"{OWNED}Ann {deed}.", rules=trade)
    assert (verdict.verdict, verdict.scores) == ("legal", {"Ann": 20, "Ben": 5})


def test_other_cards_are_no_part_of_a_move(trade):
    log = "players: A, B\nposition:\nA: cake\nB: heart\nmoves:\nA: discards 4, trades cake for heart"
    assert check(log, rules=trade).verdict == "illegal"


def test_a_new_move_may_be_called_by_a_vague_word(trade):
    verdict = check("players: Ann, Ben\nAnn skipped. Ben discarded a 4.", rules=trade)
    assert [each.read_as for each in verdict.readings] == [["Ann: skips"], ["Ben: discards 4"]]


REVIVE = """
moves:
  revive:
    tags: [action]
    say: "PHRASE"
    choose: {queen: one of sleeping}
    do: |
      move wand from hand to discards
      move queen to awake
"""
DRUGGED = "players: A, B\nA: king, wakes moon\nB: potion on moon\n"


@pytest.mark.parametrize(
    ("phrase", "lines", "outcome", "asked"),
    [
        ("wand on {queen}", "A: wand on moon\nB: discards 3", "legal", ""),
        ("wand on {queen}", "A: wand, wakes moon\nB: discards 3", "unreadable", "write 'wand on moon'"),
        ("wand on {queen}", "A: wand on moon\nA: discards 3", "unreadable", "Was it 'wand'?"),
        ("wand on {queen}", "A: wand on moon\nB: discards 3 4", "illegal", ""),
        ("wand wakes {queen}", "A: wand wakes cake\nB: discards 3", "legal", ""),
        ("wand wakes {queen}", "A: wand, wakes cake\nB: discards 3", "unreadable", "write 'wand wakes cake'"),
    ],
)
def test_a_new_move_that_is_made_of_old_words(phrase, lines, outcome, asked):
    verdict = check(DRUGGED + lines, rules=variant("sleeping-queens", REVIVE.replace("PHRASE", phrase)))
    assert verdict.verdict == outcome and (not asked or asked in verdict.faults[0].message)


BUY = """
moves:
  buy: {tags: [action], say: "buys {choice}", choose: {choice: one of values(colour)}, do: "make-pick-up([player], 2)"}
"""


@pytest.mark.parametrize(
    ("lines", "outcome"),
    [("buys R, picks up 2", "legal"), ("picks up 2, buys R", "unreadable"), ("plays B1, buys R", "illegal")],
)
def test_what_a_new_move_calls_for_may_be_told_first(lines, outcome):
    verdict = check(f"players: A, B, C\nstart B5\nA: {lines}\nB: plays B7", rules=variant("uno", BUY))
    assert verdict.verdict == outcome and (
        outcome != "unreadable" or "'buys R, picks up 2'" in verdict.faults[0].message
    )
