"""The quarrels that a newcomer brings first, in the words that a newcomer uses."""

import pytest

import cardlaw
from cardlaw.unseen import solver
from support import check, faults

FISH = "Go fish with Emma and Max. Emma asked Max for sevens and he said go fish. "
GIN = "Gin rummy, Grandpa and Lily. "
THIRTEEN = "3H 4H 5H 9C 9D 9S 2C AD 4S 6D"
UNO = "game: uno\nplayers: Ann, Ben, Cy\noptions: hand-size=3\nstart: R7\n"


def notes(verdict):
    return " ".join(verdict.notes)


def read_as(verdict):
    return [line for reading in verdict.readings for line in reading.read_as]


def test_a_plain_lie_needs_no_search_through_hand_sizes(monkeypatch):
    calls, solve = [], solver.solve
    monkeypatch.setattr(solver, "solve", lambda *args: calls.append(1) or solve(*args))
    verdict = check("Ann, Ben and Cy played Go Fish. Ann asked Ben for queens. Ben said go fish but had a queen.")
    assert faults(verdict) == [(1, "hand-over")]
    assert len(calls) < 20


@pytest.mark.parametrize(
    ("words", "rules"), [(" the whole time", ["hand-over"]), (" all along", ["hand-over"]), ("", [])]
)
def test_a_card_held_throughout_was_not_drawn_since(words, rules):
    told = f"Emma drew a card. Max asked Emma for kings. Emma said go fish. Max fished. Max had 7H{words}."
    assert [fault.rule for fault in check(FISH + told).faults] == rules


def test_a_fished_card_may_be_named_but_one_that_was_asked_for_may_be_a_catch():
    assert read_as(check(FISH + "Emma drew the 2 of clubs."))[-2:] == ["Emma: fishes", "Emma: draws 2C"]
    [question] = check(FISH + "Emma drew the 7 of clubs.").faults
    assert len(question.choices) == 2


@pytest.mark.parametrize(
    "told",
    [
        "Lily knocked with 3H 4H 5H, 9C 9D 9S, and 2C, AD, 4S, 6D left over.",
        f"Lily knocks discarding KS. Lily had {THIRTEEN} left over.",
        "Lily knocks discarding KS. Lily has deadwood 2C AD 4S 6D.",
        "Lily knocks discarding KS. Lily melds 3H 4H 5H. Lily melds 9C 9D 9S. Lily has deadwood 2C AD 4S 6D.",
        "Lily melds 3H 4H 5H. Lily melds 9C 9D 9S. Lily knocks discarding KS. Lily has deadwood 2C AD 4S 6D.",
    ],
)
def test_a_knock_with_thirteen_is_one_fault_and_with_ten_none(told):
    verdict = check(GIN + told)
    assert (faults(verdict), verdict.legal_under) == ([(1, "knock")], [{"knock-limit": 13}])
    assert check(GIN + told.replace("6D", "3D")).verdict == "legal"


@pytest.mark.parametrize("shown", ["", "Lily: melds 3H 4H 5H, melds 9C 9D 9S, has deadwood 2C AD 4S 6D"])
def test_a_knock_from_a_told_hand_is_faulted_at_the_knock(shown):
    log = f"game: gin\nplayers: Pa, Lily\nposition:\nLily: {THIRTEEN} KS\nmoves:\nLily: knocks discarding KS\n{shown}"
    assert faults(check(log)) == [(6, "knock")]


def test_what_is_not_told_of_a_knock_is_said_to_be_unchecked():
    plain = check("game: gin\nplayers: Pa, Lily\nposition:\nmoves:\nLily: knocks discarding KS")
    assert "not checked until the deadwood is shown" in notes(plain)
    asked = check(GIN + "Lily knocked discarding KS.")
    assert asked.verdict == "unreadable"
    assert "not checked until the deadwood is shown" in asked.faults[0].message
    told = "Lily knocks discarding KS. Lily has deadwood 2C AD 4S. Grandpa lays off 6H. Grandpa has deadwood KD QS."
    verdict = check(GIN + told)
    assert (verdict.verdict, verdict.scores["Lily"]) == ("legal", 13)
    assert "Melds that are not told" in notes(verdict)
    assert check(GIN + f"Lily knocked with {THIRTEEN} KS.").verdict == "unreadable"
    assert check(GIN + "Lily melds 3H 4H 6H. Lily knocks discarding KS.").verdict == "illegal"


@pytest.mark.parametrize(("more", "is_unchecked"), [("", True), (", shows AC 3D", False)])
def test_a_call_of_yaniv_is_unchecked_until_the_hand_is_shown(more, is_unchecked):
    verdict = check(f"game: yaniv\nplayers: Ann, Ben\nposition:\nmoves:\nAnn: calls yaniv{more}")
    assert verdict.verdict == "legal"
    assert ("not checked until the hand is shown" in notes(verdict)) == is_unchecked


@pytest.mark.parametrize(
    ("moves", "said", "is_a_bluff"),
    [
        ("Ann: holds R2", "wild-four=strict forbids it", True),
        ("Ben: challenges", "Ann picks up 4 and Ben takes a turn; if not, Ben picks up 6", False),
        ("Ben: challenges\nAnn: shows R2 G5", "succeeds: Ann picks up 4", True),
        ("Ben: challenges\nAnn: shows Y2 G5", "fails: Ben picks up 6", False),
        ("Ben: picks up 4\nCy: plays B1\nAnn: picks up 1, draws R2", "", False),
    ],
)
def test_a_wild_draw_four_is_explained(moves, said, is_a_bluff):
    verdict = check(f"{UNO}Ann: plays W4, chooses blue\n{moves}")
    assert verdict.verdict == "legal"
    assert said in notes(verdict)
    assert ("That is a bluff" in notes(verdict)) == is_a_bluff


@pytest.mark.parametrize("is_chosen", [False, True])
def test_a_penalty_that_was_not_chosen_is_mentioned(is_chosen):
    log = "game: hearts\nplayers: A, B, C, D\noptions: first-pass=none\nA: plays 2C\nB: plays 8D\nB: holds JC"
    verdict = check(log, options={"revoke-penalty": is_chosen})
    assert ("plays revoke-penalty=true" in notes(verdict)) != is_chosen


def test_an_option_that_was_stated_is_not_put_forward_as_the_tables():
    verdict = check("Holdem with Mike, Raj and Steve, blinds 5/10. Mike had the button. Mike raised to 18.")
    assert verdict.legal_under == [{"big-blind": 9}]
    assert verdict.remedies == ["big-blind=10 was stated. It would be legal with big-blind=9 instead."]


@pytest.mark.parametrize(
    "text",
    [
        "cribbage\nhand: 5h 5c 5d Js\ncut: 5s",
        "cribbage\nhand: 5h 5c 5d Js\nstarter: 5s",
        "Cribbage. I have 5H, 5C, 5D and the jack of spades, and the starter is the five of spades. How many points?",
        "Cribbage. My hand is 5H 5C 5D JS. The cut was 5S. What is it worth?",
    ],
)
def test_a_hand_is_counted_without_players(text):
    verdict = check(text)
    assert (verdict.points, verdict.lang) == (29, "en")


@pytest.mark.parametrize("more", ["I played the 5H.", "Bob has 2C 3C 4C 9D.", "Or 2S."])
def test_more_than_one_hand_is_not_passed_over(more):
    assert check(f"Cribbage. I have 5H 5C 5D JS and the starter is 5S. {more}").verdict == "unreadable"


def test_a_label_is_accepted_or_answered_with_the_games_own():
    golf = "game: golf\nplayers: Dad, Sam\nposition:\n{}: 2H\nmoves:\nSam: picks up 2H"
    assert [check(golf.format(label)).verdict for label in ("top card", "upcard")] == ["legal", "legal"]
    [fault] = check("cribbage\nhand: 5h 5c 5d Js\nflip: 5s").faults
    assert fault.line == 3
    assert "crib, starter" in fault.message
    assert "No players" not in fault.message


def test_the_teller_may_be_named_in_brackets():
    verdict = check("Uno last night, me (Sara), Jake and Mom. Top card was a red 7. Jake played a red 2.")
    assert [*verdict.scores] == ["Sara", "Jake", "Mom"]


@pytest.mark.parametrize("top", ["Skatabend Dezember", "Spiel: Skat", "Spiel: Skat\nSkatabend Dezember"])
def test_a_sheet_may_number_its_rows_under_the_word_for_game(top):
    verdict = check(f"{top}\nSpiel;Uwe;Heike;Bernd\n1;24;;\n2;;-36;\n3;;;48\n4;72;;\nSumme;96;-36;48\n")
    assert (verdict.ruleset, verdict.verdict) == ("skat", "legal")


def test_a_house_rule_may_be_called_after_a_card(tmp_path):
    (tmp_path / "heart-queen.yaml").write_text("format: 2\nname: heart-queen\nextends: sleeping-queens\n")
    (log := tmp_path / "log.txt").write_text(
        "game: heart-queen\nplayers: Ann, Ben\nAnn played a king and woke the heart queen."
    )
    [verdict] = cardlaw.check(log)
    assert (verdict.verdict, verdict.scores) == ("legal", {"Ann": 20, "Ben": 0})
