"""Words that change the ruling are read, asked about, or named as unchecked. They are not just dropped."""

import pytest
from tests.support import check

FOUR = "Ann, Ben, Cleo, Dan."
BIDS = f"We were playing Spades: {FOUR} Ann bid 3, Ben bid 4, Cleo bid 2 and Dan bid 3."
LEAD = "Ann led the ace of spades. She also had the two of hearts."
HEARTS = f"We were playing Hearts: {FOUR} It was the fourth trick."
SCHNAPSEN = "We were playing Schnapsen: Ann and Ben. Hearts were trumps. Ann {} the talon. Ben led the king of spades."
QUEENS = "Sleeping Queens with Dana and Eli. Dana discarded {} and drew two cards."
THREE = "Sleeping Queens with Dana, Eli and Noa."
SHOWDOWN = "Texas hold'em. The board is AS KD 7H 4C 2S. Ann has AH QD and Ben has AC JD."
GIN = (
    "game: gin-rummy\nplayers: A, B\nposition:\ndiscards: 9C\nmoves:\nA: takes from the stock, knocks discarding KD\n"
    "A: melds 2H 3H 4H\nA: melds 7S 7D 7C\nA: melds TS JS QS\nA: has deadwood 5C\nB: lays off {}\n"
)


@pytest.mark.parametrize(
    ("told", "verdict"),
    [
        ("Love Letter with Ann and Ben. Ann played the prince on herself.", "legal"),
        ("Love Letter with Ann and Ben. Ann played the baron on herself.", "illegal"),
        ("Love Letter with Ann, Ben and Cy. Ann played a guard on Ben and guessed priest correctly.", "unreadable"),
        (f"{BIDS} On the tenth trick {LEAD}", "unreadable"),
        (f"{BIDS} On the first trick {LEAD}", "illegal"),
        ("We were playing bridge. South was declarer in 3NT. At trick one West led the king of hearts.", "legal"),
        ("We were playing bridge. South played 4 hearts and made 10 tricks. North-South scored 620.", "unreadable"),
        (f"{HEARTS} No hearts had been played yet. Ann led the ace of hearts. She had the nine of clubs.", "illegal"),
        (f"{HEARTS} Ann led the ace of hearts. She had the nine of clubs.", "legal"),
        (SCHNAPSEN.format("had closed"), "unreadable"),
        (SCHNAPSEN.format("closed"), "illegal"),
        ("Uno with Ann and Ben. Ann played a red draw two. Ben drew a card and then another card.", "unreadable"),
        ("Uno with Ann and Ben. Ann played a red draw two. Ben drew a card.", "illegal"),
        (QUEENS.format("a 4"), "unreadable"),
        (QUEENS.format("two 4s"), "legal"),
        (GIN.format("5H 6H"), "legal"),
        (GIN.format("6H 5H"), "unreadable"),
        (GIN.format("6H 9H"), "illegal"),
        (f"{THREE} Eli played a king and woke the moon queen. Before that, Noa discarded a 5.", "unreadable"),
        (
            f"{THREE} Dana has the heart queen. Dana played a king and woke the cake queen. Eli says she won.",
            "unreadable",
        ),
        (f"{THREE} Dana has the heart queen. Eli played a potion on Dana's 20 point heart queen.", "unreadable"),
        (
            f"{THREE} Dana played a knight on Eli's heart queen. Eli played a dragon, but Dana kept the queen.",
            "unreadable",
        ),
        (f"{THREE} Dana played a knight on Eli's heart queen. Eli played a dragon and kept the queen.", "legal"),
        ("שיחקנו מלכות ישנות: דנה, אלי ונועה. נועה שיחקה מלך והעירה את מלכת הירח אחרי שאלי זרק 5.", "unreadable"),
        (f"We were playing Hearts: {FOUR} Ann passed the queen of spades to Ben.", "unreadable"),
        (f"We were playing Hearts: {FOUR} Ann passed only the queen of spades.", "illegal"),
        (f"{HEARTS} Ben had already played the nine of diamonds. Ann led the five of diamonds.", "unreadable"),
        (f"{SHOWDOWN} Ben beat Ann.", "illegal"),
        (f"{SHOWDOWN} Ann beat Ben.", "legal"),
        ("Hanabi with Ann and Ben. We had no clue tokens left. Ann told Ben red at 1.", "undetermined"),
    ],
)
def test_the_ruling_turns_on_them(told, verdict):
    assert check(told).verdict == verdict


def test_whom_an_attack_is_said_to_fall_on_is_named_as_unchecked():
    ruling = check("Durak with Ann, Ben and Cy. Hearts were trumps. Ann attacked Cy with the 7 of clubs.")
    assert "'Ann attacked Cy' is not checked." in ruling.notes


def test_a_hand_size_that_is_told_holds_under_any_sequence():
    ruling = check(
        "We were playing Oh Hell: Ann, Ben and Cleo. Cleo dealt three cards each. Ann bid 1, Ben bid 1 and Cleo bid 1."
    )
    assert ruling.legal_under == [{"hook": False}]


def test_a_german_object_may_come_first():
    told = (
        "Wir spielten Sleeping Queens: Anna, Ben und Clara. Dem Ben hat Anna mit einem Ritter die Herzkönigin geklaut."
    )
    assert check(told).scores == {"Anna": 20, "Ben": 0, "Clara": 0}
