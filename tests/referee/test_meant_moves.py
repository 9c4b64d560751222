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
