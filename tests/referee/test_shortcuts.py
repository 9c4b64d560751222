"""A position or an account skips no logic that a variant has changed."""

from functools import cache

import pytest
from tests.support import check, faults, variant

OURS = {
    "ace": ("oh-hell", "define:\n  trump: if any(upcard where rank == 14) then nothing else inherited"),
    "ace-sets": (
        "oh-hell",
        "moves:\n  turn-up:\n    do: |\n      inherited\n      if card.rank == 14: set trumps to nothing",
    ),
    "eights": ("president", "define:\n  ends-the-trick(set): inherited or 8 in set.rank"),
    "skip": (
        "crazy-eights",
        "steps:\n  take-effect(played): |\n    inherited\n    if played.rank == 12: after(after(player)) goes next",
    ),
    "rotation": (
        "whist",
        "define:\n  in-rotation: item([clubs, diamonds, hearts, spades], (deal-number - 1) mod 4 + 1)",
    ),
    "low-call": ("yaniv", "steps:\n  end-deal: |\n    if caller.count <= 3: caller scores -10\n    inherited"),
    "keep-off": (
        "topas",
        "variables:\n  last-laid: {type: place, start: nothing, say: last laid}\n"
        "moves:\n  lay:\n    do: |\n      inherited\n      set last-laid to place\n"
        "rules:\n  keep-off:\n    text: Keep off the last card.\n    move: lay\n    when: last-laid != nothing\n"
        "    require: none(neighbours(table, place) where it in cells(table, last-laid))\n    else: It touches.",
    ),
    "tired": (
        "president",
        "variables:\n  tired: {start: false, each: player, say: tired}\n"
        "moves:\n  pass:\n    do: |\n      set tired to true\n      inherited\n"
        "rules:\n  rest: {text: The tired play no king., move: play, "
        "when: 13 in cards.rank, require: not tired, else: Rest.}",
    ),
}
THREE = "players: Ann, Ben, Cy\n"
TRICK = "Ann: plays 5C\nBen: plays 9H\nCy: plays 2C\n"


@cache
def ours(name):
    return variant(*OURS[name])


def at(lines, moves, rules, head=THREE):
    return check(f"{head}position:\n{lines}\nmoves:\n{moves}\n", rules=rules)


def broken(verdict):
    return [rule for _, rule in faults(verdict)]


@pytest.mark.parametrize(
    ("turned", "taker", "outcome"), [("ace", "Ann", "legal"), ("ace", "Ben", "illegal"), ("king", "Ben", "legal")]
)
def test_an_account_keeps_the_card_that_was_turned_up(turned, taker, outcome):
    told = (
        f"We were playing: Ann, Ben and Cy. The {turned} of hearts was turned up. Ann led the 5 of clubs, "
        f"Ben played the 9 of hearts and Cy played the 2 of clubs. {taker} took the trick."
    )
    assert check(told, rules=ours("ace")).verdict == outcome


def test_trumps_that_a_variant_sets_are_not_read_off_the_upcard():
    asked = at("upcard: AH", f"{TRICK}Ann: plays 4D", ours("ace-sets"))
    assert asked.verdict == "undetermined"
    assert "spades or nothing" in asked.faults[0].message
    assert at("upcard: AH\ntrumps: none", f"{TRICK}Ann: plays 4D", ours("ace-sets")).verdict == "legal"


def test_trumps_are_found_in_a_variants_rotation():
    head = "players: Ann, Ben, Cy, Di\noptions: trump-suit=rotation\n"
    assert at("trumps: hearts", f"{TRICK}Di: plays 3C\nBen: plays 4D", ours("rotation"), head).verdict == "legal"


@pytest.mark.parametrize(
    ("lines", "move", "rules"),
    [
        ("Ann latest: 8C\nAnn cards-left: 3", "Ben: plays KC", ["lead"]),
        ("Ann latest: 8C\nAnn cards-left: 3", "Ben: passes", ["lead"]),
        ("Ann latest: 8C", "Ann: plays 3C\nBen: plays 4C", []),
        ("Ann latest: 8C\nAnn cards-left: 0", "Ben: plays 3C", []),
        ("Ann latest: 9C", "Ben: plays KC", []),
        ("Ann latest: 9C", "Ann: plays 3C", []),
    ],
)
def test_a_latest_play_may_have_ended_the_trick(lines, move, rules):
    assert broken(at(lines, move, ours("eights"))) == rules


@pytest.mark.parametrize(("beneath", "outcome"), [("queen", "unreadable"), ("king", "legal")])
def test_the_card_beneath_may_have_had_an_effect(beneath, outcome):
    told = f"Ann, Ben and Cy were playing. Ben played the 5 of hearts on Ann's {beneath} of hearts."
    assert check(told, rules=ours("skip")).verdict == outcome


def test_a_card_does_not_stand_in_for_the_one_beneath_it_too():
    told = "We were playing President: Ann, Ben and Cy. Ben played a 7 on Ann's 7."
    assert check(told, rules=variant("president", "options: {equal-beats: true}")).verdict == "legal"
    assert broken(check(told, rules="president")) == ["beat"]


def test_ranks_in_the_plural_are_no_spades():
    assert at("Cy books: jacks queens kings aces", "Ann: asks Ben for fives", "go-fish").verdict == "legal"


def test_the_first_move_shows_that_nobody_has_called():
    assert at("", "Ann: throws 5C", ours("low-call")).verdict == "legal"
    assert broken(at("", "Ann: throws 5C 7D", ours("low-call"))) == ["throw"]


def test_only_the_player_whose_value_matters_is_asked_for():
    [question] = at("Ann latest: 9C", "Ben: plays KC", ours("tired")).faults
    assert "Ben tired" in question.message
    assert "Cy tired" not in question.message


@pytest.mark.parametrize(("lines", "rules"), [("tired: Ann", []), ("tired: Ben\ntired: Ann", ["rest"])])
def test_a_list_of_players_leaves_out_the_others(lines, rules):
    assert broken(at(f"Ann latest: 9C\n{lines}", "Ben: plays KC", ours("tired"))) == rules


def test_a_place_in_a_position():
    def after(line):
        return at(f"R1 Y3 Y3 G1\n{line}", "Ben: lays G2-B1 at e1 right", ours("keep-off"))

    assert broken(after("last laid: c1-d1")) == broken(after("last laid: c1–d1")) == ["keep-off"]
    assert "such as 'c1 right'" in after("").faults[0].message
    assert any("shows no card: c5–d5" in note for note in after("last laid: c5 right").notes)
