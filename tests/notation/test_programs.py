"""JSON and YAML logs, and Hanab Live."""

import json

import pytest

from support import check, check_many, faults

GAME = {
    "id": 7,
    "game": "sleeping-queens",
    "players": ["Dana", "Eli"],
    "moves": ["Dana: discards 1", {"Eli": "discards 2 3"}],
}
DECK = [{"suitIndex": suit, "rank": rank} for suit in range(5) for rank in (1, 2, 3, 4, 5, 1, 1, 2, 3, 4)]


def hanab(*actions, **more):
    listed = [dict(zip(("type", "target", "value"), action, strict=False)) for action in actions]
    return check(json.dumps({"players": ["A", "B"], "deck": DECK, "actions": listed, **more}))


def test_a_fault_is_at_the_files_own_line():
    assert faults(check(json.dumps(GAME, indent="\t"))) == [(11, "discard")]
    assert faults(
        check("game: sleeping-queens\nplayers: [Dana, no]\nmoves:\n  - Dana: discards 1\n  - no: discards 2 3")
    ) == [(5, "discard")]


def test_json_lines_number_their_moves_and_a_damaged_one_costs_only_itself():
    verdicts = check_many(
        "\n".join([json.dumps(GAME), '{"game": ', "", json.dumps({**GAME, "moves": 3}), json.dumps(GAME)])
    )
    assert [(each.verdict, each.faults[0].line, each.faults[0].entry, each.id) for each in verdicts] == [
        ("illegal", 1, 2, 7),
        ("unreadable", 2, None, None),
        ("unreadable", 4, None, 7),
        ("illegal", 5, 2, 7),
    ]


def test_lists_of_games():
    assert len(check_many(json.dumps([GAME, GAME], indent=1))) == 2
    documents = "---\ngame: topas\nplayers: [A, B]\n---\ngame: [\n---\ngame: topas\nplayers: [A, B]\n"
    assert [each.verdict for each in check_many(documents)] == ["legal", "unreadable", "legal"]


def test_a_given_deck_is_dealt_in_order():
    game = {**GAME, "deck": ["jester", 1, 2, 3, 4, 5, 6, 7, 8, 9, "king"]}
    assert check(json.dumps({**game, "moves": ["Dana: jester reveals king, discards 2 4 6"]})).verdict == "legal"
    assert "The top card was king" in check(json.dumps({**game, "moves": ["Dana: jester reveals 4"]})).faults[0].message
    assert check(json.dumps({**game, "deck": ["wand"] * 4})).verdict == "unreadable"


def test_a_position_and_odd_names():
    game = {
        "game": "topas",
        "players": ["Smith, J.", "#1: me"],
        "position": "R1 Y3",
        "moves": [{"player": "#1: me", "say": "lays Y2-G1 at c1 right"}],
    }
    assert check(json.dumps(game)).scores == {"Smith, J.": 0, "#1: me": 5}


def test_hanab_live_version_4_is_version_3():
    actions = [
        {"type": "play", "order": 0},
        {"type": "clue", "target": 0, "clue": {"type": "color", "value": 0}},
        {"type": "gameOver"},
    ]
    new = check(
        json.dumps(
            {"playerNames": ["A", "B"], "variantName": "No Variant", "gameId": 9, "deck": DECK, "actions": actions}
        )
    )
    old = hanab((0, 0), (2, 0, 0), (4,))
    assert (new.id, new.verdict, new.scores, new.finished) == (9, "legal", old.scores, True) and old.scores["B"] == 1


@pytest.mark.parametrize(
    ("actions", "options", "rule"),
    [
        ([(2, 1, 3)], {}, "clue"),
        ([(2, 1, 3)], {"emptyClues": True}, None),
        ([(3, 0, 1)], {}, "clue"),
        ([(1, 0)], {"timed": True, "speedrun": False}, "discard-tokens"),
        ([(0, 5)], {}, "own-card"),
        ([(0, 5)], {"startingPlayer": 1}, None),
        ([(0, 5)], {"oneExtraCard": True}, None),
        ([(0, 4)], {"oneLessCard": True}, "own-card"),
        ([(0, 4), (0, 9), (0, 3), (0, 5)], {}, "game-over"),
        ([(3, 1, 1), (3, 0, 1)] * 4 + [(3, 1, 1)], {}, "clue"),
    ],
)
def test_hanab_live_rules_and_options(actions, options, rule):
    assert [fault.rule for fault in hanab(*actions, options=options).faults] == [rule] * bool(rule)


def test_the_last_card_may_be_played_blind_only_if_the_option_says_so():
    # A gives clues, and B discards each card as it is drawn.
    actions = [action for card in (5, *range(10, 48)) for action in ((3, 1, 1), (1, card))] + [(0, 49)]
    assert hanab(*actions, options={"deckPlays": True}).verdict == "legal"
    assert [(fault.entry, fault.rule) for fault in hanab(*actions).faults] == [(79, "own-card")]


@pytest.mark.parametrize(
    ("more", "named"),
    [
        ({"options": {"variant": "Rainbow"}}, "Rainbow"),
        ({"options": {"allOrNothing": True}}, "allOrNothing"),
        ({"options": {"newFangled": False}}, "newFangled"),
        ({"characters": [{"name": "x"}]}, "characters"),
        ({"deck": DECK[:49]}, "50 cards"),
        ({"deck": [DECK[4], *DECK[1:]]}, "red5"),
        ({"actions": [{"type": 9}]}, "action 1"),
    ],
)
def test_hanab_live_refuses_by_name(more, named):
    verdict = hanab(**more)
    assert (verdict.verdict, named in verdict.faults[0].message) == ("unreadable", True)
