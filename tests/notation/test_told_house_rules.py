"""Under a house rule, no ruling turns on words that the reader passed over, or on cards that it chose."""

import pytest
from tests.support import check

import cardlaw


def ban(base, move, when, require):
    return f"extends: {base}\nrules: {{ban: {{text: x, move: {move}, when: '{when}', require: '{require}'}}}}"


VARIANTS = {
    "u": ban("uno", "play", "card.wild", "not is-last-card"),
    "mercy": ban("uno", "play", "card.debt > 0", "true-size(after(player).hand) > 1"),
    "no-two-finish": ban("president", "play", "2 in cards.rank", "size(cards) < size(hand)"),
    "no-king": ban("goofspiel", "bid", "true", "card != KS"),
    "late-queen": ban("hearts", "play", "card == QS", "broken"),
    "ace-rules": ban("whist", "play", "card.rank == 14", "size(hand) > 1 and not empty(trick)"),
    "soft-attack": ban("durak", "attack", "true", "card.suit != trumps"),
    "pair-three": "extends: cribbage\ndefine: {for-pair: 3}",
    "theft": ban(
        "sleeping-queens", "knight", "true", "queen-count + 1 < win-queens and score + queen.worth < win-points"
    ),
    "one-pass": """extends: topas
variables: {has-passed: {start: false, each: player, lasts: game, say: pass}}
moves: {pass: {say: passes, do: set has-passed to true}}
steps: {turn: "if empty(table): expect start under start\\nplayer must lay or pass"}
rules: {ban: {text: x, move: pass, require: not has-passed}}""",
    "royal": """extends: sleeping-queens
moves:
  two-kings:
    tags: [action]
    say: two kings take {queen}
    choose: {queen: one of flatten(others.awake)}
    do: move queen to awake""",
    "one-swap": """extends: uno
variables:
  swapped: {start: false, each: player, lasts: deal, say: used swap, if-untold: false}
  lap: {start: 1, say: round, if-untold: 5}
moves:
  trade: {say: "swaps {card}", choose: {card: one of hand}, do: set swapped to true}
steps: {turn: "player may trade\\ninherited"}
rules: {ban: {text: x, move: trade, require: not swapped and lap > 2}}""",
}
TWO, THREE, FOUR = "Ann and Ben. ", "Ann, Ben and Cy. ", "Ann, Ben, Cy and Di. "
RED = "The top card was a red 5. "
CRIB = TWO + "Ann discarded 2C 9D. Ben discarded KS 4H. The starter was 2D. Ann played 7C. "
WHIST = FOUR + "Spades were trumps. "
STEAL = "Ann played a knight and took Ben's moon queen. "
GRID = TWO + "There is red 2 on a1 and green 1 on b1. "
ASKS = "unreadable"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("house")
    for name, body in VARIANTS.items():
        (folder / f"{name}.yaml").write_text(f"format: 2\nname: {name}\n{body}\n", encoding="utf-8")
    return folder


@pytest.mark.parametrize(
    ("played", "text", "expected"),
    [
        ("u", TWO + "Ann went out on a wild.", "ban"),
        ("u", TWO + RED + "Ann played a wild, said green and went out.", "ban"),
        ("u", TWO + RED + "Ann played a wild. It was her last card.", "ban"),
        ("u", TWO + RED + "Ann's last card was a wild and she played it and said green.", "ban"),
        ("u", TWO + RED + "Ann played a red 2. Ben played a red 7. Ann finished with a wild.", "ban"),
        ("u", TWO + RED + "Ben played a red 2. Ann's last card was a wild draw four.", ASKS),
        ("u", TWO + RED + "Ann's last card was a wild, so she picked up a card.", "legal"),
        ("u", TWO + RED + "Ann played a wild and chose red. She eventually went out.", ASKS),
        ("u", TWO + RED + "Ann played a wild and chose red. Ben was on his last card.", "legal"),
        ("u", TWO + RED + "Ann played a wild. Can she go out on a wild?", ASKS),
        ("u", TWO + RED + "Ann played a red 2. Can she go out on a red 2?", "legal"),
        ("u", TWO + RED + "Ann had 3 cards. Ann went out on a wild.", ASKS),
        ("Uno", TWO + RED + "Ann played a wild, said green and went out.", "legal"),
        ("no-two-finish", FOUR + "Ann played two kings. Ben went out with a pair of 2s.", "ban"),
        ("Uno", THREE + RED + "Ann played a red draw two on Cy. Cy picked up 2.", "legal"),
        ("Uno", THREE + RED + "Ann played a red draw two on Cy. Cy played a red 3.", "penalty"),
        ("Uno", THREE + RED + "Ann played a red draw two on Cy. Ben played a red 3.", ASKS),
        ("Uno", FOUR + RED + "Ann played a red draw two on Cy. Ben picked up 2.", ASKS),
        ("mercy", THREE + RED + "Ben had 5 cards. Ann played a red draw two on Cy, who had one card left.", "ban"),
        ("mercy", THREE + RED + "Ben had 5 cards. Cy had one card. Ann played a red draw two on Ben.", "legal"),
        ("pair-three", CRIB + "Ben played 9H for a pair.", "claim"),
        ("Cribbage", CRIB + "Ben played 8H for a pair.", "claim"),
        ("Cribbage", CRIB + "Ben played 9H for a run.", "claim"),
        ("Cribbage", CRIB + "Ben played 9H, hoping for a run.", "legal"),
        ("Cribbage", CRIB + "Ben played 9H. Ann played 3D, a run.", ASKS),
        ("Cribbage", CRIB + "Ben played 9H. Ann played 8D, making a run, and pegged 3.", "legal"),
        ("Cribbage", CRIB + "Ben played 9H. Ann played 8D. Ben played 7H for a run.", "legal"),
        ("Cribbage", CRIB + "Ben played KH. Ann played QD. Ben played 4D for a run.", "claim"),
        ("Cribbage", CRIB + "Ben played KH. Ann played QD. Ben played 4D for fifteen.", "claim"),
        ("u", TWO + RED + "Ann played a red 2 and said uno. Ben played a red 7. Ann played a wild.", "ban"),
        ("u", TWO + RED + "Ann said uno and played a red 2. Ben played a red 7. Ann played a wild.", "ban"),
        ("u", TWO + RED + "Ann said uno and played a wild and chose green.", "legal"),
        ("u", TWO + RED + "Ann had said uno. She played a wild.", ASKS),
        ("u", TWO + RED + "Ann had only a wild left and played it.", "ban"),
        ("u", TWO + RED + "Ann was down to one card, a wild, and she played it.", "ban"),
        ("u", TWO + RED + "Ann finished the game with a wild.", "ban"),
        ("u", TWO + RED + "Ann played a wild and chose green. She still had one card.", "legal"),
        ("u", TWO + RED + "Ann played a wild and chose green. She had two cards.", "legal"),
        ("u", TWO + RED + "Ann played a wild and chose green. She had one card.", ASKS),
        ("mercy", TWO + RED + "Ann played a red 2 and said uno. Ben played a red draw two.", "ban"),
        ("Uno", THREE + RED + "Ann played a red skip, skipping Ben. Cy played a red 2.", "legal"),
        ("one-swap", TWO + RED + "It was the first round. Ann swapped a blue 2.", "ban"),
        ("late-queen", FOUR + "Hearts were already broken. Ann led 2S. Ben played QS.", "legal"),
        ("late-queen", FOUR + "Ann led 2S. Ben played QS, but hearts weren't broken.", "ban"),
        ("Hearts", FOUR + "Ann led 2S. Ben played 4D though he had the 5 of spades.", "follow-suit"),
        ("Hearts", FOUR + "Ann led 2H although hearts weren't broken and she had the 5 of clubs.", "hearts-broken"),
        ("Hearts", FOUR + "Hearts weren't broken. Ann led 2C. Ben played QS. He had 5D.", ASKS),
        ("Hearts", FOUR + "Ann led 5D.", ASKS),
        ("pair-three", CRIB + "Ben played 7H for a pair royal.", ASKS),
        ("pair-three", CRIB + "Ben played 7H for a pair.", "legal"),
        ("no-king", TWO + "The prize was the 9. Ann bid a king and Ben bid a 4.", ASKS),
        ("no-king", TWO + "The prize was the 9. Ann bid a 4 and Ben bid a king.", ASKS),
        ("no-king", TWO + "The prize was the 9. Ann bid a queen and Ben bid a 4.", "legal"),
        ("no-king", TWO + "The prize was the 9. Ann bid the king of spades and Ben bid a 4.", "ban"),
        ("soft-attack", TWO + "Hearts were trumps. Ann attacked with a 7.", ASKS),
        ("soft-attack", TWO + "Hearts were trumps. Ann attacked with 7C. Ben beat it with the queen.", "legal"),
        ("late-queen", FOUR + "Hearts had not been broken yet. It was trick 4. Ann led 2S. Ben played QS.", "ban"),
        ("late-queen", FOUR + "Hearts were already broken. It was trick 4. Ann led 2S. Ben played QS.", "legal"),
        ("ace-rules", WHIST + "It was the last trick. Ann led 2H. Ben played AH.", "ban"),
        ("ace-rules", WHIST + "Ann led 2H. Ben played AH as his last card.", ASKS),
        ("ace-rules", WHIST + "Ann played AH. Ben played 2H.", ASKS),
        ("ace-rules", WHIST + "Ann led the ace of hearts.", "ban"),
        ("one-swap", TWO + RED + "Ann had already used her swap. Ann swapped a blue 2.", "ban"),
        ("one-swap", TWO + RED + "Ann swapped a blue 2, but she had already used her swap.", "ban"),
        ("one-swap", TWO + RED + "Ann hadn't used her swap yet. She swapped a blue 2.", "legal"),
        ("one-swap", TWO + RED + "Ann swapped a blue 2 again.", ASKS),
        ("one-swap", TWO + RED + "Ann swapped a blue 2. Ben says she had already used her swap.", ASKS),
        ("one-swap", TWO + RED + "It was the second round. Ann swapped a blue 2.", "ban"),
        ("one-swap", TWO + RED + "In round 3 Ann swapped a blue 2.", "legal"),
        ("theft", TWO + "Ann had four queens. " + STEAL, ASKS),
        ("theft", TWO + STEAL + "Ann won the game.", ASKS),
        ("theft", TWO + "Ann had no queens. " + STEAL + "Ann won the game.", "claim"),
        ("one-pass", GRID + "Ann had already used her pass. Ann passed.", "ban"),
        ("one-pass", GRID + "Ann used her pass. Ann passed.", ASKS),
        ("one-pass", GRID + "Ann passed, but she had already used her pass.", "ban"),
        ("one-pass", GRID + "Ann had not used her pass. Ann passed.", "legal"),
        ("Holdem", TWO + "Ann had As Kd. Ben had Qh Qd. The board was 2c 7d 9h Js Ac. Ann won.", "legal"),
        ("Holdem", TWO + "Ann had Kd As. Ben had Qh Qd. The board was 2c 7d 9h Js Ac. Ben won.", "claim"),
        ("Whist", WHIST + "As usual Ann led 2S. Ben played As.", "legal"),
    ],
)
def test_the_ruling_follows_from_the_words_or_is_a_question(folder, played, text, expected):
    (folder / "told.txt").write_text(f"We were playing {played}: {text}", encoding="utf-8")
    [verdict] = cardlaw.check(folder / "told.txt", lang="en")
    assert verdict.ruleset == played.lower()
    assert (verdict.faults[0].rule if verdict.verdict == "illegal" else verdict.verdict) == expected


@pytest.mark.parametrize(
    ("text", "is_read"),
    [
        ("Ann used two kings to steal the moon queen.", True),
        ("Ann played two kings and took Ben's moon queen.", True),
        ("Ann discarded two kings to take Ben's moon queen.", True),
        ("Ann used a king to steal the moon queen.", False),
        ("Ann used three kings to steal the moon queen.", False),
    ],
)
def test_a_new_move_may_be_named_after_several_cards(folder, text, is_read):
    verdict = check(f"players: Ann, Ben\nBen has the moon queen. {text}", rules=cardlaw.load(folder / "royal.yaml"))
    assert (verdict.verdict, verdict.scores) == (("legal", {"Ann": 10, "Ben": 0}) if is_read else (ASKS, {}))


@pytest.mark.parametrize(("points", "verdict"), [(21, "legal"), (25, "illegal")])
def test_a_player_may_score_by_what_another_is_left_with(points, verdict):
    told = "Ann knocked with the king of diamonds and had deadwood 4D. Ben had deadwood QS 8D 7D."
    assert check(f"We were playing Gin Rummy: {TWO}{told} Ann scored {points}.").verdict == verdict


def test_points_before_the_moves_are_totals_only_where_tricks_carry_none():
    told = "Ann had 40 points, Ben had 45 points and Cy had 3 points. It was the fifth trick. Ann led the 2 of clubs."
    assert check(f"We were playing Hearts: {THREE}{told}").verdict == ASKS
    spades = check(f"We were playing Spades: {FOUR}{told.replace(' and Cy had 3 points', '')}")
    assert any("position: totals: Ann 40" in each.read_as for each in spades.readings)
