"""What follows from a position's totals, dealer and hand sizes is checked, and what it leaves out accuses nobody."""

import pytest
from tests.support import check, faults


def ruled(game, players, position, moves, header=""):
    log = f"game: {game}\nplayers: {players}\n{header}\nposition:\n{position}\nmoves:\n{moves}\n"
    return check(log.replace("; ", "\n"))


@pytest.mark.parametrize(
    ("totals", "claim", "verdict"),
    [
        ("totals: A 20, B 190", "scores 10, total 100", "legal"),
        ("totals: A 20, B 190", "scores -90, total 100", "legal"),
        ("totals: A 20, B 190", "scores 10, total 200", "illegal"),
        ("totals: A 20, B 190", "scores 11", "illegal"),
        ("totals: A 20, B 180", "scores -90", "illegal"),
        ("totals: A 20, B 190", "scores 10; A: throws 5S, takes from the stock; B: throws 6S, scores 100", "illegal"),
        ("", "scores 10", "legal"),
        ("", "scores -90", "undetermined"),
        ("", "scores -40", "undetermined"),
        ("", "scores -41", "illegal"),
    ],
)
def test_yaniv_points_are_claimed_before_or_after_a_halving(totals, claim, verdict):
    claim = claim.replace("scores 10; ", "scores 10; upcard: 2H; ")
    moves = f"A: calls yaniv, shows AC 2C; B: shows KD, {claim}"
    ruling = ruled("yaniv", "A, B", f"A: AC 2C; B: KD; discards: 9H; {totals}", moves)
    assert ruling.verdict == verdict
    assert verdict != "illegal" or [rule for _, rule in faults(ruling)] == ["claim"]


@pytest.mark.parametrize(
    ("more", "points", "verdict"),
    [
        ("", 54, "legal"),
        ("", -46, "undetermined"),
        ("", -45, "illegal"),
        ("totals: A 108, B 100", -46, "legal"),
        ("totals: A 101, B 100", -46, "illegal"),
        ("A bags: 1; B bags: 0", -46, "illegal"),
    ],
)
def test_a_bag_penalty_that_the_position_does_not_show_is_asked_about(more, points, verdict):
    told = zip("ABCD", (3, 3, 2, 2), (4, 2, 4, 2), strict=True)
    table = "; ".join(f"{name} bid: {bid}; {name} tricks: {tricks}" for name, bid, tricks in told)
    moves = f"A: plays AS; B: plays 2S; C: plays 3S; D: plays 4S; A: scores {points}"
    ruling = ruled("spades", "A, B, C, D", f"{table}; {more}", moves)
    assert ruling.verdict == verdict
    if verdict == "undetermined":
        assert "'totals: ...'" in ruling.faults[0].message
        assert not ruling.scores


@pytest.mark.parametrize("options", ["", "options: must-play=true"])
@pytest.mark.parametrize(
    ("picking", "shown", "fault"),
    [
        ("picks up 4", "5H 6H 7H 2C", None),
        ("picks up 4", "5H 6H 7H 2C 3C", None),
        ("picks up 4", "5H 6H 7H", "B has at least 4 in hand, but shows 3."),
        ("picks up 2, draws 5H KS", "5H 2C", None),
        ("picks up 2, draws 5H KS", "6H 2C 3C", "B does not show 5H."),
    ],
)
def test_an_uncounted_hand_holds_at_least_what_was_picked_up(options, picking, shown, fault):
    moves = f"B: {picking}; B: plays KS; A: plays 4S; B: shows {shown}"
    ruling = ruled("crazy-eights", "A, B", "top card: 9S; A: 4S; A cards-left: 1", moves, options)
    assert [each.message for each in ruling.faults] == ([fault] if fault else [])


def test_nobody_goes_out_with_one_of_four_cards_picked_up():
    assert ruled("crazy-eights", "A, B", "top card: 9S", "B: picks up 4; B: plays KS; A: shows 4S").verdict == "illegal"


BIDS = "trumps: hearts; A: 2C 3C", "A: bids 1; B: bids 0; C: bids 0"
UPCARD = "discards: 9S", "A: passes; B: passes; A: takes from the stock, discards KS"


@pytest.mark.parametrize(("game", "players", "table"), [("oh-hell", "A, B, C", BIDS), ("gin-rummy", "A, B", UPCARD)])
def test_the_dealer_above_a_position_is_checked_but_convicts_nobody(game, players, table):
    (position, moves), right = table, players[-1]
    fitting = ruled(game, players, position, moves, f"dealer: {right}")
    assert fitting.verdict == "legal"
    assert any(f"{right}, is taken to have dealt" in note for note in fitting.notes)
    other = ruled(game, players, position, moves, "dealer: A")
    assert other.verdict == "undetermined"
    assert "add 'dealing: A'" in other.faults[0].message
    assert ruled(game, players, f"{position}; dealing: A", moves).verdict == "illegal"
    assert ruled(game, players, f"{position}; dealing: {right}", moves, "dealer: A").verdict == "legal"


@pytest.mark.parametrize(
    ("game", "told", "verdict"),
    [
        ("sleeping-queens", "Ann discarded a 3. Ann also discarded a 4 and a 7.", "unreadable"),
        ("sleeping-queens", "Ann discarded a 3. Ann discarded a 4. Ann discarded a 7.", "unreadable"),
        ("sleeping-queens", "Ann discarded a 3. Ann also discarded a 9.", "illegal"),
        ("sleeping-queens", "Ann: discards 3\nAnn: discards 4 7", "illegal"),
        ("president", "Ann led the 3 of hearts. Ann also played the 3 of clubs.", "unreadable"),
    ],
)
def test_one_move_may_be_told_in_several_sentences(game, told, verdict):
    ruling = check(f"game: {game}\nplayers: Ann, Ben, Cy, Di\n{told}\n")
    assert ruling.verdict == verdict
    assert verdict == "illegal" or "part of the one before" in ruling.faults[0].message


FOUR_ON_RED = "A: plays W4, chooses R; B: picks up 4; A: plays R7"
CHALLENGED = "A: plays W4, chooses G; B: challenges; A: shows B5 G3; B: picks up 4; B: picks up {}"
TWO_THROWS = "A: throws 2S 3S 4S 5S, takes from the stock; B: throws KD, takes from the stock; A: throws {}"
CLUBS = "A: plays 5C; B: plays 8C; C: passes; A: passes; B: plays {}"
SHOW = "dealing: B; starter: 5H; B: 5C 5D KS 2C; A: 7C 8D 9S 6C; totals: A 115, B 118"
JACK = "tricks-played: 6; points in earlier tricks: A 3, B {}, C 0, D 0"


@pytest.mark.parametrize(
    ("game", "options", "position", "moves", "outcome"),
    [
        ("uno", "wild-four=strict", "top card: R5", FOUR_ON_RED, "wild-four"),
        ("uno", "wild-four=strict", "top card: R5", FOUR_ON_RED.replace("R7", "W"), "legal"),
        ("uno", "", "top card: R5", CHALLENGED.format(2), "legal"),
        ("uno", "", "top card: R5", CHALLENGED.format(1), "penalty"),
        ("uno", "", "top card: R5", "A: plays RD; B: picks up 1, draws G2; B: picks up 1, draws G3", "legal"),
        ("yaniv", "", "discards: 7H", TWO_THROWS.format("9S 9D"), "legal"),
        ("yaniv", "", "discards: 7H", TWO_THROWS.format("9S 9D 9C"), "throw"),
        ("yaniv", "", "discards: 7H", "A: throws 2S 3S 4S 5S 6S 7S", "throw"),
        ("taki", "", "top card: R5", "A: plays RT; A: plays change-colour; A: closes taki; A: chooses G", "legal"),
        ("taki", "", "top card: R5", "A: plays RT; A: plays change-colour; A: chooses G; A: closes taki", "legal"),
        ("mau-mau", "", "top card: 9H; A cards-left: 1", "A: plays JH; A: chooses S; winner: A", "legal"),
        ("mau-mau", "", "top card: 9H; A cards-left: 1", "A: plays JH; winner: A", "legal"),
        ("cribbage", "", f"{SHOW}; whose turn: A", "B: shows; A: shows", "show"),
        ("president", "exchange=0", "", CLUBS.format("5C"), "undetermined"),
        ("president", "exchange=0", "", CLUBS.format("5D"), "legal"),
        (
            "euchre",
            "",
            "trumps: hearts; maker: A",
            "A: plays AH; B: plays 9H; D: plays TH; A: plays KH",
            "undetermined",
        ),
        ("hearts", "jack-of-diamonds=true", JACK.format(-10), "A: plays 5C", "undetermined"),
        ("hearts", "jack-of-diamonds=true", JACK.format(0), "A: plays 5C", "legal"),
    ],
)
def test_a_position_neither_hides_a_foul_nor_makes_one(game, options, position, moves, outcome):
    players = {"president": "A, B, C", "euchre": "A, B, C, D", "hearts": "A, B, C, D"}.get(game, "A, B")
    ruling = ruled(game, players, position, moves, options and f"options: {options}")
    assert (ruling.faults[0].rule if ruling.verdict == "illegal" else ruling.verdict) == outcome


def test_a_dealer_who_shows_first_is_said_to_show_last():
    assert any("A is taken to have shown" in note for note in ruled("cribbage", "A, B", SHOW, "B: shows").notes)
