"""Teams, the order of play, and moves that several players make."""

import pytest

from support import faults
from tables import play, rules

GAIN = 'gain: {say: "gains {n}", choose: {n: any number}, do: player scores n}'
FOUR = "A, B, C, D"


def test_partners_pool_their_scores_and_win_together():
    game = rules("player must gain", GAIN, players="4", more="teams: 2\nscoring: {ends: max(players.score) >= 10}")
    verdict = play(game, "A: gains 4", "B: gains 7", "C: gains 6, total 10", players=FOUR)
    assert (verdict.verdict, verdict.winners) == ("legal", ["A", "C"])
    assert verdict.scores == {"A": 10, "B": 7, "C": 10, "D": 7}


@pytest.mark.parametrize("own", ["", "define: {position: 1}"])
def test_teams_sit_by_turns_whatever_names_the_file_has_taken(own):
    game = rules("player must gain", GAIN, players="4", more=f"teams: 3\n{own}")
    assert play(game, "A: gains 4", "B: gains 7", players=FOUR).scores == {"A": 4, "B": 7, "C": 0, "D": 4}


def test_teams_may_be_listed_and_keep_their_own_scores():
    more = "teams: '[first(players, 3), last(players, 1)]'\nscoring: {pooled: false}"
    game = rules("player must nod\nplayer scores size(opponents)", players="4", more=more)
    assert play(game, "A: nod", "B: nod", "C: nod", "D: nod", players=FOUR).scores == {"A": 1, "B": 1, "C": 1, "D": 3}


def test_the_next_player_is_worked_out_after_the_turn():
    more = "variables: {way: 1}\nnext-player: left(player, way)"
    game = rules("player must nod or turn-back", "turn-back: {do: set way to -way}", more=more)
    assert faults(play(game, "A: nod", "B: turn-back", "A: nod", "C: nod")) == []
    assert faults(play(game, "A: nod", "B: turn-back", "C: nod"))[0] == (4, "turn-order")


def test_each_of_some_players_moves_once_in_any_order():
    game = rules("player must gain\neach of others must nod", GAIN)
    assert faults(play(game, "A: gains 1", "C: nod", "B: nod", "B: gains 1")) == []
    assert faults(play(game, "A: gains 1", "C: nod", "A: nod"))[0] == (4, "turn-order")


def test_moves_at_once_are_checked_before_any_is_made():
    rule = "rules: {fresh: {text: Nobody has scored., move: gain, require: sum(players.total) == 0}}"
    lines = "B: gains 1", "A: gains 2", "C: gains 3"
    verdict = play(rules("everyone must gain at once", GAIN, more=rule), *lines)
    assert (faults(verdict), verdict.scores) == ([], {"A": 2, "B": 1, "C": 3})
    assert faults(play(rules("everyone must gain", GAIN, more=rule), *lines))[0] == (3, "fresh")


def test_the_deck_may_depend_on_how_many_play():
    more = 'cards: {playing-cards: {copies: "if rank == 2 and size(players) == 3 then 0 else 1"}}'
    show = 'show: {say: "shows {card}", choose: {card: one of hand}}'
    game = rules("player must show", show, players="3..4", more=more)
    assert play(game, "A: shows 2C").verdict == "illegal"
    assert play(game, "A: shows 2C", players=FOUR).verdict == "legal"
