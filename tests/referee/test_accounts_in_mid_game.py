"""What an account tells of the time before its first move is part of the position."""

from tests.support import check


def test_the_dealer_of_an_account_is_kept_beside_its_totals():
    told = "Ann had 3 points and Ben had 7 points. Dan dealt. The upcard was JH. Dan turned it down. Ann called spades."
    verdict = check(f"game: euchre\nplayers: Ann, Ben, Cleo, Dan\n{told}")
    assert verdict.verdict != "illegal"
    assert any("position: dealing: Dan" in each.read_as for each in verdict.readings)


def test_an_account_that_begins_with_a_theft_faults_nobody():
    told = "Eli had just taken the moon queen with a knight. Dana played a knight and took the moon queen back."
    assert check(f"game: sleeping-queens\nplayers: Dana, Eli\n{told}").verdict != "illegal"


def test_a_card_that_had_been_taken_was_not_played():
    told = "It was the fourth trick. Ann had just taken the queen of spades. Ann led the 4 of clubs."
    assert check(f"game: hearts\nplayers: Ann, Ben, Cy, Di\n{told}").verdict == "unreadable"
