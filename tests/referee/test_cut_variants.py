"""A legal game of a variant, cut anywhere and typed with none of its inner values, is never faulted or misscored."""

import random

import pytest
from tests.cut_games import CutGame
from tests.support import check
from tests.variant_positions import varied

ONCE = """
variables: {used: {start: false, each: player, lasts: deal}}
rules: {own: {text: Own., move: play, when: card.rank == 13, require: not used, after: play, do: set used to true}}
"""
SKIPS = "rules: {own: {text: Own., after: play, when: card.rank == 7, do: skip-next}}"
NO_TRICK = 'steps: {score-deal: "for each in players where empty(won): each scores -5\\ninherited"}'


@pytest.mark.parametrize(
    ("base", "text", "count"), [("crazy-eights", ONCE, 3), ("mau-mau", SKIPS, 3), ("oh-hell", NO_TRICK, 4)]
)
def test_true_moves_after_any_position_stand(base, text, count):
    rules, chance = varied(base, text), random.Random(1)
    game = CutGame(rules, count, 3, 100)
    scoring = [at for at in range(1, len(game.made)) if game.scores_after(at, 0) != game.scores_after(at, 1)]
    verdicts = []
    for at in {*chance.sample(range(1, len(game.made)), 8), *scoring[:2]}:
        s = game.made[at].before
        if s.optional and not s.cards.size(s.cards.equipment.hands[s.flow.turn][0]):
            continue  # the last card was played already, which such a position does not show
        log = game.log(at, game.choices(at, 4), hands=[max(game.made[at].choice.seat, 0)], totals=True)
        verdict, true = check(log, rules=rules), game.scores_after(at, 4)
        assert verdict.verdict in ("legal", "undetermined"), log
        assert not (verdict.scores and true) or verdict.scores == true, log
        verdicts.append(verdict.verdict)
    assert "legal" in verdicts
