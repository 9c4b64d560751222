"""A layout under a house rule says no more than it shows: not who laid its card, nor whether its game is over."""

from functools import cache

import pytest

from cardlaw import check, load, score

loaded = cache(load)
QUEENS = "format: 2\nextends: sleeping-queens\n"
DRY_SPELL = """format: 2
extends: topas
variables: {blanks: {start: 0}}
moves: {lay: {do: "inherited\\nif move-points == 0: add 1 to blanks\\nelse: set blanks to 0"}}
scoring: {ends: inherited or blanks >= 3}
"""


def test_a_first_move_shows_that_the_game_was_not_over():
    rules = loaded(DRY_SPELL.encode())
    [layout] = score(b"R2 Y3 Y1* G3*\nR1 Y3 Y2 G1\n", rules=rules)
    assert (layout.verdict, layout.points) == ("legal", 11)
    position = "players: A, B\nposition:\nR1 Y2 Y1 G2\ntotals: A 3, B 0\nmoves:\n"
    for moves, outcome in {"B: lays G3-B1 at e1 right": "legal", "B: lays B3-R1 at e1 right": "undetermined"}.items():
        assert check(f"{position}{moves}".encode(), rules=rules)[0].verdict == outcome


@pytest.mark.parametrize(("line", "winners", "is_open"), [("", [], True), ("kings: 6", ["B"], None)])
def test_a_layout_does_not_say_that_play_goes_on_unless_it_can_tell(line, winners, is_open):
    text = QUEENS + "variables: {kings: {start: 0}}\nscoring: {ends: inherited or kings >= 6}\n"
    text += "rules: {count: {text: Own., after: king, do: add 1 to kings}}"
    [verdict] = score(f"players: A, B\nA: cake\nB: heart\n{line}".encode(), rules=loaded(text.encode()))
    assert (verdict.scores, verdict.winners, verdict.end_unchecked) == ({"A": 5, "B": 20}, winners, is_open)


def test_a_layout_does_not_say_that_play_goes_on_where_a_step_ends_the_game():
    text = QUEENS + 'scoring: {ends: empty(sleeping)}\nsteps: {turn: "if has-won: end the game\\ninherited"}'
    [verdict] = score(b"players: A, B\nA: cake\nB: heart, cat, moon, rose\n", rules=loaded(text.encode()))
    assert (verdict.scores, verdict.end_unchecked) == ({"A": 5, "B": 50}, True)


ONCE_ONLY = """format: 2
extends: topas
variables: {laid: {start: false, each: player}}
rules: {once: {text: Once., move: lay, require: not laid, else: '{player} has laid.', after: lay, do: set laid to true}}
"""


@pytest.mark.parametrize(
    ("lines", "outcome"),
    [
        ("A laid: yes\nB laid: no", "undetermined"),
        ("A laid: no\nB laid: yes", "undetermined"),
        ("A laid: yes\nB laid: yes", "undetermined"),
        ("A laid: no\nB laid: no", "legal"),
        ("whose turn: B\nA laid: no\nB laid: yes", "illegal"),
    ],
)
def test_a_marked_card_is_not_taken_for_the_first_players(lines, outcome):
    layout = f"players: A, B\n{lines}\nR2 Y3 Y1* G3*\nR1 Y3 Y2 G1\n"
    assert score(layout.encode(), rules=loaded(ONCE_ONLY.encode()))[0].verdict == outcome


def test_a_name_of_two_words_is_not_blamed_for_a_marked_card_either():
    layout = "players: Ann Lee, Ben\nAnn Lee laid: yes\nBen laid: yes\nR2 Y3 Y1* G3*\nR1 Y3 Y2 G1\n"
    assert score(layout.encode(), rules=loaded(ONCE_ONLY.encode()))[0].verdict == "undetermined"
