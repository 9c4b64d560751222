"""A card that is named again, as a reason or for its worth, is no second move and no claim."""

import pytest
from tests.support import check

UNO = "We were playing Uno: Ann, Ben and Cleo."
TAKI = "שיחקנו טאקי: דנה, יוסי ונועה."


@pytest.mark.parametrize(
    "told",
    [
        f"{UNO} Ann played a red skip. It was Ben's turn but Ann had played a skip so Cleo played a red 7.",
        f"{UNO} The top card was a red 5. It was Ben's turn but Ann had played a red skip so Cleo played a red 7.",
        f"{UNO} Ann played a red draw two. Because Ann had played a draw two, Ben drew two. Cleo played a red 3.",
        f"{UNO} Ann played a red draw two. Ben drew two because of the draw two.",
        f"{UNO} Ann played a red skip. After the skip Cleo played a red 7.",
        f"{UNO} Ann played a red 0. Ben played a red 7. Cleo played a red 9. "
        "Since Ann had already played the red 0, she played a red 3.",
        "Mau-Mau with Ann, Ben and Cleo. Ann played the 8 of hearts. "
        "It was Ben's turn but Ann had played an eight so Cleo played the 9 of hearts.",
        "We were playing Hold'em: Ann, Ben and Cleo. Ann folded. Ben called. Ann had already folded, so Cleo checked.",
        f"{TAKI} דנה שמה +2 אדום. אחרי שדנה שמה +2, יוסי לקח שני קלפים.",
        f"{TAKI} דנה שמה עצור אדום. נועה שמה 7 אדום בגלל העצור.",
    ],
)
def test_a_move_that_is_recalled_is_made_once(told):
    assert check(told).verdict == "legal"


@pytest.mark.parametrize(
    "told",
    [
        "Uno with Ann and Ben. Ann played a red skip. After the skip Ben played a red 7.",
        f"{UNO} Ann played a red skip. Then Ann played a blue skip.",
        f"{UNO} Ann played a red draw two. Because Ann had played a draw two, Ben drew one card.",
    ],
)
def test_a_foul_beside_it_is_still_found(told):
    assert check(told).verdict == "illegal"


@pytest.mark.parametrize(
    "told",
    [
        "Hearts with Ann, Ben, Cleo and Dan. Ann led the 5 of clubs. Cleo played the king of clubs. "
        "Ben had already played the 9 of clubs.",
        "Mau-Mau with Ann and Ben. Ann played the jack of hearts, worth 20, and chose clubs.",
        "Gin rummy with Ann and Ben. Ann drew and discarded the king of clubs, which is worth 10.",
        "Love Letter with Ann and Ben. Ann played the handmaid, which is worth 4.",
        f"{TAKI} דנה שמה 5 אדום ושכחה להגיד קלף אחרון. יוסי תפס אותה והיא לקחה 4.",
    ],
)
def test_what_is_not_clear_accuses_nobody(told):
    assert check(told).verdict == "unreadable"
