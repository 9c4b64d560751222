import pytest

from support import check, load

GAME = """
name: tiny
players: 2..3
options:
  size-limit: {default: if size(players) == 2 then 4 else 6}
  mood: {values: {calm: All is calm., must: All must.}}
values:
  colour: [red, blue]
  number: 1..3
cards:
  plain: {each: [colour, number]}
  specials: {list: {joker: {wild: true}}}
zones:
  pile: {shuffled: true}
  row: {}
  front: {each: player}
variables:
  coins: {start: 2, each: player}
define:
  doubled(n): 2 * n
  worth: number + 10
  rich: coins > 2
steps:
  set-up: |
    move [red1, blue3, red2] from pile to row
    move joker from pile to last(players).front
    add 1 to last(players).coins
  turn: player must wait
moves:
  wait: {}
"""


def value_of(expression):
    rules = load(f"{GAME}remarks:\n  shown:\n    text: |\n      {{{expression}}}\n")
    return check("players: Ann, Ben", rules=rules).notes[-1]


@pytest.mark.parametrize(
    ("expression", "shown"),
    [
        ("1 + 2 * 3 - -4", "11"),
        ("[7 / 2, -7 / 2, 7 mod 3, abs(-2)]", "3, -4, 1, 2"),
        ("[1, 2, 2, 3] - [2] + (5..6)", "1, 2, 3, 5, 6"),
        ("not 1 > 2 and (false or 2 in [2])", "yes"),
        ("row.number", "1, 3, 2"),
        ("row.worth", "11, 13, 12"),
        ("row where colour == red and number > 1", "red2"),
        ("[doubled(card.number) for card in row if card != blue3]", "2, 4"),
        ("[a * b for a in 1..2 for b in [10, 20]]", "10, 20, 20, 40"),
        ("[joker.number, red1.number]", "0, 1"),
        ("[joker.wild, red1.wild]", "yes, no"),
        ("joker.colour", "nothing"),
        ("players where rich", "Ben"),
        ("players.coins", "2, 3"),
        ("[owner(joker), owner(red1)]", "Ben, nobody"),
        ("[left(first(players)), right(first(players), 2)]", "Ben, Ann"),
        ("around(last(players))", "Ben, Ann"),
        ("size_limit", "4"),
        ('if mood == must then "no" else explain(mood)', "All is calm."),
        ("[size(pile), size(row), size(plain)]", "3, 3, 6"),
        ("[empty(row), any(row where wild), none([false]), all([true, false])]", "no, no, yes, no"),
        ("[sum([]), product([2, 3]), min([]), max(row.number), min(4, 9)]", "0, 6, 0, 3, 4"),
        ("highest([red1, blue1, red2] where true, by = -number)", "red1 blue1"),
        ("sorted(row, by = number) + reversed(lowest(row, by = number))", "red1 red2 blue3 red1"),
        ("distinct(row.colour)", "red, blue"),
        ("[first(row), last(row), item(row, 2), item(row, 9)]", "red1 red2 blue3 nothing"),
        ("first(row, 2) + last(row, 0)", "red1 blue3"),
        ("[position(row, red2), position(row, joker)]", "3, 0"),
        ("flatten(players.front)", "joker"),
        ("[size(subsets(1..4)), size(subsets(1..4, size = 2))]", "15, 6"),
        ("[alike([2, 2]), consecutive([3, 1, 2]), consecutive([1, 1, 3])]", "yes, yes, no"),
        ("results([6, 2])", "3, 4, 8, 12"),
        ('join(values(colour), " or ")', "red or blue"),
        ("seen(pile)", "nothing"),
    ],
)
def test_value(expression, shown):
    assert value_of(expression) == shown


def test_text_in_a_ruleset_never_becomes_code():
    assert value_of('''"'); __import__('os') # \\n"''') == "'); __import__('os') # \\n"
