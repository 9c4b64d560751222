import pytest

import cardlaw
from cardlaw.engine.first_deal import dealt_unseen
from cardlaw.engine.position import new_position


def state(s):
    return s.cards.known, s.cards.unseen, s.cards.draws, s.cards.buried, s.values, s.flow, s.trail


@pytest.mark.parametrize("name", ["hearts", "topas", "sleeping-queens", "cribbage"])
def test_a_copied_deal_is_the_one_that_would_be_dealt(name):
    rules = cardlaw.load(name)
    count = rules.players[-1]
    for first, line in ((1, 5), (1, 70), (0, 1)):
        begun = new_position(rules, count, first)
        begun.trail.line = line
        begun.begin()
        copied = dealt_unseen(rules, count, first, line)
        assert state(copied) == state(begun)
        copied.cards.collect()  # what becomes of one game is nothing to the next
