"""An account that begins in mid-game may say whose turn it was, where no later move would show it."""

import pytest
from tests.support import check

UNO = "We were playing Uno: Ann, Ben and Cleo. The top card was a red 5."
QUEENS = "We were playing Sleeping Queens: Dana, Eli and Noa."


@pytest.mark.parametrize(
    ("told", "verdict"),
    [
        (f"{UNO} It was Ben's turn, but Cleo played a red 7.", "illegal"),
        (f"{UNO} Ann played a red 3 although it was Ben's turn.", "illegal"),
        (f"{UNO} It was Ben's turn. Ben played a red 7.", "legal"),
        (f"{UNO} Ann played a red 3. It was Ben's turn.", "legal"),
        (f"{UNO} Ann played a red 3 and went again.", "unreadable"),
        ("Uno with Ann and Ben. The top card was a red 5. Ann played a red skip and went again.", "legal"),
        (f"{QUEENS} Dana discarded a 3 and went again.", "unreadable"),
        (f"{QUEENS} Dana played a king, woke the moon queen and took another turn.", "unreadable"),
        (f"{QUEENS} Dana played a king and woke the moon queen.", "legal"),
    ],
)
def test_it_is_checked_or_asked_about(told, verdict):
    assert check(told).verdict == verdict


@pytest.mark.parametrize(
    ("told", "question"),
    [
        (f"{UNO} Ann played a red 3 out of turn.", "Whose turn was it"),
        ("Gin rummy with Ann and Ben. Ann discarded the 9 of clubs without drawing a card.", "begin one turn earlier"),
        (f"{UNO} Ann played a red 3 and forgot to say uno. Ben noticed. Ann drew two cards.", "Was a move made"),
        (
            "Wir spielten Mau-Mau: Anna, Ben und Carl. Oben lag die Herz 9. "
            "Anna legte die Herz 10 und vergaß Mau zu sagen. Anna zog zwei Strafkarten. Ben legte die Herz Dame.",
            "vergaß Mau zu sagen",
        ),
    ],
)
def test_the_question_says_what_is_missing(told, question):
    ruling = check(told)
    assert ruling.verdict == "unreadable"
    assert question in ruling.faults[0].message


def test_a_first_lead_by_another_player_is_named_as_unchecked():
    told = "We were playing bridge. The contract was 4S by South. {} led the king of hearts to the first trick."
    assert any("The opening lead is West's" in note for note in check(told.format("East")).notes)
    assert not any("The opening lead" in note for note in check(told.format("West")).notes)
