"""Kinds of wording that the reader must understand, and kinds that it must ask about."""

import json
import subprocess
import sys

import pytest

import cardlaw
from support import HEARTS, QUEENS, ROOT, TOPAS, check, faults, run

MOON = QUEENS + "Dana: king, wakes moon\n"
CRIBBAGE = "game: cribbage\nplayers: Ann, Ben\nAnn: discards ? ?\nBen: discards ? ?\nstarter: 3D\n"
BRIDGE = "game: bridge\nplayers: N, E, S, W\n"
CHAT = "[1/2/25, 7:02:11 PM] "


def read(text, **how):
    [transcript] = cardlaw.read(text.encode(), lang="en", **how)
    return transcript


def meaning(text, **how):
    transcript = read(text, **how)
    assert transcript.questions == []
    return "; ".join(line for reading in transcript.readings for line in reading.read_as)


@pytest.mark.parametrize(
    ("header", "words", "plain"),
    [
        (QUEENS, "Dana: king, moon", "Dana: king; Dana: wakes moon"),
        (QUEENS, "D: jester, 3", "Dana: jester reveals 3"),
        (QUEENS, "Dana discarded both the 3 and the 5.", "Dana: discards 3 5"),
        (QUEENS, "Dana discarded 2, 3 and 5 (2+3=5) and drew three cards.", "Dana: discards 2 3 5"),
        (QUEENS, "Dana didn't have a king, so she discarded a 3.", "Dana: discards 3"),
        (QUEENS, "Dana discarded 2 and 6, and took it back.", "Dana: discards 2 6; Dana: takes back"),
        (QUEENS, "Dana had already woken the cat queen.", "position: Dana: cat"),
        (QUEENS, "Dana hat zwei Siebener weggeworfen und nachgezogen.", "Dana: discards 7 7"),
        (QUEENS, "Dana שמה ליצן ויצא לה שלוש", "Dana: jester reveals 3"),
        (MOON, "Eli took it with a knight, but she stopped him with a dragon.", "Eli: knight takes moon; Dana: dragon"),
        (MOON, "Eli threatened to play a knight on the moon queen but discarded a 3.", "Eli: discards 3"),
        (MOON, "Eli discarded 3, 4 and 8. Dana says that doesn't add up. Who is right?", "Eli: discards 3 4 8"),
        (MOON, "Eli spielt einen Ritter und klaut Dana die Mondkönigin.", "Dana: holds moon; Eli: knight takes moon"),
        (MOON, "Eli used a knight on the moon queen. Dana was out of dragons.", "Eli: knight takes moon"),
        (MOON, "Eli legte die Zahlen 2, 4 und 6 auf den Ablagestapel.", "Eli: discards 2 4 6"),
        (TOPAS, "Adam: Y3-G1 j8-j9 6", "Adam: lays Y3-G1 at j8 down; Adam: scores 6"),
        (TOPAS, "Adam: G1-B3 g2-g3", "Adam: lays G1-B3 at g2 down"),
        (TOPAS, "Adam laid Y2-G1 to the right of the yellow 3, going down.", "Adam: lays Y2-G1 at j8 down"),
        (HEARTS, "Dana looked at Eli and played the two of clubs.", "Dana: plays 2C"),
        (HEARTS, "Dana had the two of clubs and led it.", "Dana: plays 2C"),
        (CRIBBAGE, "Ann: 7C\nBen: 8D, fifteen two", "Ann: plays 7C; Ben: plays 8D; Ben: scores 2"),
        (CRIBBAGE, "Ann played the KC, Ben the QD for twenty.", "Ann: plays KC; Ben: plays QD; Ben: count 20"),
        (CRIBBAGE, "Ann: 7C\nBen: 8D, two points for fifteen", "Ann: plays 7C; Ben: plays 8D; Ben: scores 2"),
        ("game: hanabi\nplayers: Ann, Ben\n", "Ann told Ben red at 1 and 3.", "Ann: tells Ben red at 1 3"),
        (
            MOON,
            "Eli knighted the moon queen. Dana fended him off with a dragon.",
            "Eli: knight takes moon; Dana: dragon",
        ),
        (MOON, "Eli hat versucht, sie mit einem Ritter zu stehlen.", "Eli: knight takes moon"),
        (MOON, "Die holt Eli mit dem Ritter.", "Eli: knight takes moon"),
        (QUEENS, "Dana discarded a 5 and a 7, which don't match.", "Dana: discards 5 7"),
        (TOPAS, "Adam: G1-B3 g2-g3. He was given 5 points.", "Adam: lays G1-B3 at g2 down; Adam: scores 5"),
        (
            TOPAS,
            "Adam laid G1-B3 on g2 and g3 and said that was worth 3.",
            "Adam: lays G1-B3 at g2 down; Adam: scores 3",
        ),
        (
            "game: topas\nplayers: Ann, Ben\n",
            "There is red 1 on a1, blue 2 on b1, blue 1 on c1 and green 3 on c2.",
            "position: R1 a1, B2 b1, B1 c1, G3 c2",
        ),
        (
            "game: hearts\nplayers: Ann, Vince, Pia, Dev\n",
            "No pass. A 2C, V 7C",
            "options: first-pass=none; Ann: plays 2C; Vince: plays 7C",
        ),
        ("game: cribbage\nplayers: Ann, Ben\n", "both 2 to crib", "Ann: discards ? ?; Ben: discards ? ?"),
        (
            "",
            "Bridge. Ida sat East, Jo North, Kim West and Lev South. North bid 1C. Ida passed.",
            "Jo: bids 1C; Ida: passes",
        ),
        ("", "Mia challenged Tom at Sleeping Queens. Mia discarded a 3, Tom a 4.", "Mia: discards 3; Tom: discards 4"),
        ("", "Sleeping Queens, me (Sam) and Tom. I discarded a 3.", "Sam: discards 3"),
        ("", "Sleeping Queens: Mia first, then Tom, then Gran. Mia discarded a 3.", "Mia: discards 3"),
        (BRIDGE, "1NT - P - P", "N: bids 1NT; E: passes; S: passes"),
        ("", "My kids Maya (8) and Tom (6) played Sleeping Queens. Maya threw away a 3.", "Maya: discards 3"),
    ],
)
def test_what_is_understood(header, words, plain):
    assert meaning(header + words) == plain


@pytest.mark.parametrize(
    ("header", "words"),
    [
        (QUEENS, "Dana played a king and woke a queen."),
        (QUEENS, "Dana took her turn, then Eli discarded a 3."),
        (QUEENS, "Dana discarded a 3, or was it a 4?"),
        (QUEENS, "Dana discarded a 3. Sorry, it was Eli who discarded the 3."),
        (QUEENS, "Dana discarded a 3 after Eli discarded a 4."),
        (QUEENS, "Dana says she played a king and woke the moon queen."),
        (QUEENS, "Dana showed us a king but discarded a 3."),
        (QUEENS, "Dana hat zwei Sieben abgeworfen."),
        (QUEENS, "Dana discarded a 3. Eli took Dana's moon queen with a knight."),
        (MOON, "Eli discarded a 3. She discarded a 4."),
        (MOON, "Eli played a knight on the moon queen, but Dana had a dragon."),
        (MOON, "Eli played a knight on the moon queen and Dana kept it."),
        (MOON, "Eli played a knight on the moon queen. Dana's dragon was in her hand."),
        (MOON, "Can Eli take the moon queen with a knight?"),
        (MOON, f"{CHAT}Eli: I discard a 5\n{CHAT}Eli: *6"),
        (MOON, f"{CHAT}Eli: back in 5"),
        (MOON, f"{CHAT}Eli: knight on moon\n{CHAT}Dana: 🐉"),
        (TOPAS, "Adam laid Y2-G1 next to the yellow 3."),
        (TOPAS, "Adam laid Y2-G1 at j8 going right and Beate wrote down 6."),
        ("", "I played Sleeping Queens with Dana and Eli. Dana discarded a 3. Eli discarded a 4."),
        ("Dana has the cat queen.\n", QUEENS + "Dana played a king and woke the dog queen."),
        ("game: sleeping-queens\n", "players: Dana and Eli. Dana played a king and woke the moon queen, Eli lost."),
        ("", "Sleeping Queens. Mia discarded a 3, Tom a 4, Mia a 5 and Tom a 6."),
        ("game: topas\nplayers: Ann, Ben\n", "There are three cards on the table. Ann laid R2-Y3 at d1 right for 7."),
        ("game: hearts\nplayers: A, B, C, D\n", "B led the five of clubs."),
    ],
)
def test_what_is_asked_about(header, words):
    assert check(header + words).verdict == "unreadable"


LED = "game: hearts\nplayers: Ann, Ben, Cleo, Dev\noptions: first-pass=none\nAnn led the two of clubs.\n"


@pytest.mark.parametrize(
    "text",
    [
        LED + "Ben: ?\nCleo: plays 3C",
        LED + "Ben: Ann, Ben\nBen: takes back",
        LED + "Ben couldn't follow. Cleo played the four of clubs.",
        LED + "Cleo is going to play the four of clubs.",
        LED + "Cleo tried to play the four of clubs, but Ben played the three of clubs first.",
        LED + "Ben laughed, Cleo cried. He played the three of clubs.",
        LED + "Ben dropped the ace of spades and picked it up. Ben played the three of clubs.",
        MOON + "Eli discarded all but the 5 and the 7.",
        MOON + "Eli tried to steal the moon queen with a knight but had no knight.",
        QUEENS + "Dana discarded a 3. Eli groaned. Then she discarded a 4.",
        "game: hanabi\nplayers: Ann, Ben, Cleo\nAnn: tells Cleo no R1\nBen: plays R1",
    ],
)
def test_an_unsure_reading_accuses_nobody_and_passes_nothing(text):
    verdict = check(text)
    assert verdict.verdict == "unreadable"
    assert all(fault.line <= text.count("\n") + 1 for fault in verdict.faults)


@pytest.mark.parametrize(
    ("words", "verdict"),
    [
        ("Ben did not play the ace of spades, whatever Cleo says. He played the four of clubs.", "legal"),
        ("It was Ben, not Cleo, who played the three of clubs.", "legal"),
        ("Ben had to play the three of clubs.", "legal"),
        ("Ben laughed. Cleo played the four of clubs.", "illegal"),
        ("Ben played the three of clubs and then he played the four of clubs.", "illegal"),
    ],
)
def test_a_sure_reading_is_ruled_on(words, verdict):
    assert check(LED + words).verdict == verdict


def test_reading_stops_when_its_work_is_spent(monkeypatch):
    monkeypatch.setattr("cardlaw.model.limits.ACCOUNT_WORK", 20_000)
    verdict = check(BRIDGE + "1S P 1S P\n" * 100)
    assert verdict.verdict == "unreadable"
    assert "too much to read" in verdict.faults[-1].message


def test_a_choice_answers_its_question():
    lines = (QUEENS + "Dana discarded a 3. Eli woke the moon queen. Noa discarded a 4.").split("\n")
    [question] = read("\n".join(lines)).questions
    assert [choice.reading for choice in question.choices] == ["Eli: king, wakes moon", "Eli: wakes moon"]
    answered = ["\n".join([*lines[: question.line - 1], choice.text]) for choice in question.choices]
    assert [check(text).verdict for text in answered] == ["legal", "illegal"]


def test_whose_queen_it_was_is_checked():
    assert faults(check(MOON, "Eli played a knight and took Noa's moon queen.")) == [(4, "claim")]
    assert faults(check(MOON, "Eli: discards 3\nDana has the moon queen\nEli has the moon queen")) == [(6, "claim")]
    assert check(QUEENS, "Dana played a knight and took Eli's moon queen.").scores["Dana"] == 10


def test_what_a_log_leaves_out_accuses_nobody():
    assert check("Spiel: Topas\nSpieler: Adam, Beate\nAdam: 9 Punkte").verdict == "undetermined"
    assert "position" in check(QUEENS, "Dana: knight takes moon").notes[0]


@pytest.mark.parametrize("board", ["contract: 4S X\ndeclarer: S\nresult: 9", "4SX by S -1"])
def test_a_contract_stands_in_for_its_auction(board):
    verdict = check(BRIDGE, board)
    assert (verdict.verdict, verdict.scores["S"]) == ("legal", -100)


def test_a_note_says_what_a_rule_did_unasked():
    [note] = [each for each in check(QUEENS, "Dana has the cat queen.\nDana: king, dog").notes if "sleep" in each]
    assert "the dog queen cannot stay" in note


def test_a_name_that_looks_like_a_number_stays_text():
    log = 'game: sleeping-queens\nplayers: [007, Eli]\nmoves:\n  - "007: king, wakes moon"'
    assert check(log).scores == {"007": 10, "Eli": 0}


def test_a_game_without_cues_and_a_variant_are_understood():
    eights = ROOT / "examples" / "tutorial" / "crazy-eights.yaml"
    told = meaning("players: Ann, Ben\nstart: 5H\nAnn put down the five of clubs and Ben the 9C.", rules=eights)
    assert told == "Ann: plays 5C; Ben: plays 9C"
    variant = cardlaw.load(b"format: 1\nname: ours\nextends: sleeping-queens\n")
    assert meaning("players: Ann, Ben\nAnn weckt mit dem König die Mondkönigin.", rules=variant).endswith("wakes moon")


@pytest.mark.parametrize("lang", ["de", "he"])
def test_a_ruling_on_hearts_is_in_one_language(lang):
    [verdict] = cardlaw.check(ROOT / "examples" / "revoke.txt", lang=lang)
    words = {*f"{verdict.faults[0].text} {verdict.faults[0].message}".split()}
    assert words.isdisjoint(("the", "hand", "clubs", "played", "no"))


def test_the_read_command():
    done = run("read", "examples/quarrel.txt")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Dana: knight takes dog")
    asked = run("read", "--json", "-", input=QUEENS + "Dana played something.")
    assert (asked.returncode, json.loads(asked.stdout)["questions"][0]["line"]) == (2, 3)


def test_a_plain_log_does_not_load_the_reader_of_sentences():
    loaded = "[m for m in sys.modules if 'notation.told' in m]"
    code = f"import cardlaw, sys; cardlaw.check('examples/dispute.txt'); print({loaded})"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True).stdout == "[]\n"


@pytest.mark.parametrize(
    ("header", "words", "wrong"),
    [
        (MOON, "Eli: potion on moon\nNoa hilft Dana und legt einen Zauberstab.", "Dana: wand"),
        (MOON, "Eli: potion on moon\nNoa helped Dana and played a wand.", "Dana: wand"),
        (QUEENS, "Dana played a king, woke the rose and took the pancake queen as her extra one.", "scores 1"),
        (HEARTS.replace("Eli", "Amy"), "D 2♣ - A 5♣", "Dana: plays 5C"),
        (QUEENS.replace("Eli", "Amy"), "D king, moon - A knight on moon", "Dana: knight"),
    ],
)
def test_what_is_not_misread(header, words, wrong):
    assert not any(wrong in line for reading in read(header + words).readings for line in reading.read_as)


def test_a_card_that_someone_says_they_have_may_have_been_played():
    chat = f"{CHAT}Eli: Your moon goes back to sleep, I have a potion\n{CHAT}Noa: I discard a 4\n"
    assert check(MOON + chat).verdict == "unreadable"


UNO = "game: uno\nplayers: Mia, Tom, Dad\nstart R5\nMia played a red draw two. "
DURAK = "game: durak\nplayers: Ivan, Olga\ntrump KS\nIvan attacked with the 9 of hearts. "
EUCHRE = "game: euchre\nplayers: Ann, Ben, Cleo, Dan\nupcard 9h\nAnn: pass\n"
PRESIDENT = "game: president\nplayers: Ann, Ben, Cleo\n"


@pytest.mark.parametrize(
    ("text", "move"),
    [
        (UNO + "Tom picked up two cards.", "Tom: picks up 2"),
        (UNO + "Tom drew only one card.", "Tom: picks up 1"),
        (DURAK + "Olga picked up.", "Olga: picks up"),
        (EUCHRE + "Ben: order it up", "Ben: orders it up"),
    ],
)
def test_a_games_own_move_is_not_passed_over(text, move):
    assert meaning(text).endswith(move)


@pytest.mark.parametrize(
    "text",
    [
        UNO + "Tom drew.",
        DURAK + "Ivan drew.",
        EUCHRE + "Ben: order",
        PRESIDENT + "Ann led a 3.",
    ],
)
def test_a_move_that_is_half_told_is_asked_about(text):
    assert read(text).questions


def test_a_deed_that_was_passed_over_turns_a_fault_of_turn_order_into_a_question():
    opening = "game: spades\nplayers: Ann, Ben, Cleo, Dan\nAnn bid 4. It was Ben's turn. "
    assert check(opening + "Cleo bid 5.").verdict == "illegal"
    assert check(opening + "Ben moved grumbling. Cleo bid 5.").verdict == "unreadable"
