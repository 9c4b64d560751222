"""Pads, sheets and rulebooks under variants that change the turns, the end or the winners."""

import pytest

from cardlaw.notation.record import Record
from cardlaw.referee.judge import judge_or_raise
from cardlaw.referee.read_record import Settings
from cardlaw.workshop.lint.report import lint
from cardlaw.workshop.rulebook.sections import rulebook
from support import variant

PASS = "moves: {pass: {tags: [action], say: passes}}\n"
AGAIN = "rules: {again: {text: x, after: lay, when: move-points == 3, do: player goes next}}\n"
GIFT = "rules: {gift: {text: x, after: lay, do: left(player) scores 1}}\n"
TABLE = "R2 R1 Y2\nG1 . .\nG3 . .\nB1 . .\n"
FLAG = "variables: {swept: {start: false, each: player, lasts: game}}\n"
SWEEP = 'steps: {score-deal: "inherited\\nfor each in players where size(won) > 40: set each.swept to true"}\n'
WINS = "scoring: {winners: 'if any(players.swept) then players where swept else highest(players, by = score)'}\n"
SAME_ROWS = "sheet: {require: inherited}\n"


def ruling(rules, text, pad=None):
    return judge_or_raise(Record(text), Settings(rules, pad=pad and Record(pad), from_disk=False))


def pad(*rows):
    return "\n".join(["Ann,,Ben,", "Points,Total,Points,Total", *rows, ""])


def is_end_unchecked(verdict):
    notes = " ".join(verdict.notes)
    return (
        "who won" in notes
        and "Checked: the sums, the end" not in notes
        and verdict.end_unchecked
        and not verdict.winners
    )


@pytest.mark.parametrize(
    ("text", "rows", "verdict"),
    [
        (PASS, ["0,0,3,3", "4,4,0,3"], "legal"),
        (PASS, ["0,0,3,3", "9,9,0,3"], "undetermined"),
        (PASS, ["0,0,3,3", "4,5,0,3"], "illegal"),
        (AGAIN, ["3,3,4,4"], "undetermined"),
        (GIFT, ["4,4,5,5"], "undetermined"),
        ("rules: {x: {text: x, after: lay, do: player scores 1}}", ["4,4,5,5"], "legal"),
        ("rules: {x: {text: x, after: lay, do: player scores 1}}", ["3,3,4,4"], "illegal"),
    ],
)
def test_a_pad_against_a_table(text, rows, verdict):
    assert ruling(variant("topas", text), TABLE, pad(*rows)).verdict == verdict


@pytest.mark.parametrize(
    "text",
    [
        AGAIN,
        "scoring: {ends: inherited or max(players.total) >= 7}",
        "define: {cards-per-table: 3}",
    ],
)
def test_a_pad_of_another_length(text):
    verdict = ruling(variant("topas", text), pad("4,4,2,2", "3,7,,", "4,11,,", "winner: Ann"))
    assert verdict.verdict == "legal" and is_end_unchecked(verdict)


def test_the_winner_of_a_pad_is_checked_only_if_points_decide():
    text = "options: rounds=1\n" + pad("3,3,4,4", "winner: Ann")
    assert is_end_unchecked(ruling(variant("topas", FLAG + WINS), text))
    lowest = variant("topas", "scoring: {winners: 'lowest(players, by = score)'}")
    assert ruling(lowest, text).winners == ["Ann"]
    assert ruling(lowest, text.replace(": Ann", ": Ben")).verdict == "illegal"


@pytest.mark.parametrize(
    ("game", "text", "rows"),
    [
        ("spades", FLAG + SWEEP + WINS + "sheet: {require: inherited, open-ended: true}", "-50,100\n85,-40"),
        ("spades", FLAG + SWEEP + "define: {is-decided: inherited or any(players.swept)}\n" + SAME_ROWS, "70,60"),
        ("euchre", "define: {is-decided: inherited or max(players.tricks-won) == 5}", "4,0"),
        ("hearts", FLAG + SWEEP + WINS + SAME_ROWS, "26,0,26,26\n" * 4),
        (
            "hearts",
            'steps: {score-deal: "inherited\\nif any(players where size(won) == 52): end the game"}\n' + SAME_ROWS,
            "0,26,26,26",
        ),
        ("uno", "rules: {x: {text: x, after: play, when: card == W, do: end the game}}\n" + SAME_ROWS, "20,0"),
    ],
)
def test_an_end_that_no_sheet_shows(game, text, rows):
    names = ",".join("ABCD"[: rows.split("\n")[0].count(",") + 1])
    verdict = ruling(variant(game, text), f"{names}\nPoints\n{rows}\nwinner: A\n")
    assert verdict.verdict == "legal" and is_end_unchecked(verdict)


def test_an_end_by_the_totals_is_still_checked():
    rules = variant("spades", "define: {is-decided: max(players.score) >= 70}")
    assert [ruling(rules, f"A,B\nPoints\n70,60\nwinner: {name}\n").verdict for name in "AB"] == ["legal", "illegal"]


@pytest.mark.parametrize(("own", "is_refused"), [("", False), ("pad: {rows: rounds}", True)])
def test_lint_tries_the_pads_of_its_games(own, is_refused):
    rules = variant("topas", "options: {rounds: 2}\ndefine: {cards-per-table: inherited + 2 * size(players)}\n" + own)
    mistakes = lint(rules, games=2).mistakes
    assert any("true score pad" in each.message for each in mistakes) == is_refused


def test_a_rulebook_puts_the_house_rules_first():
    text = "rules: {sun: {text: A sun costs 52.}}\nsheet: {becomes: '[points, 2 * points]'}"
    sections = {each.id: each for each in rulebook(variant("hearts", text)).sections}
    assert "come before" in sections["changes"].intro
    assert [each.text for each in sections["changes"].entries] == ["A sun costs 52."]
    assert "(sun)" in sections["sheet"].intro and "26" not in sections["sheet"].entries[0].text


def test_an_options_sentence_gives_way_to_a_reworded_rule():
    book = rulebook(variant("uno", "rules: {penalty: {text: A reverse sends a penalty back.}}"))
    texts = [choice.text for section in book.sections for entry in section.entries for choice in entry.choices]
    assert "See the house rule penalty. Without it: Stacking draw twos or wild draw fours is not played." in texts
