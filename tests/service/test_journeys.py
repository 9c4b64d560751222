"""The four views, used in Chromium on a screen 360 pixels wide."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect

from service.serving import FRIDAY, ROW_OF_EIGHT, cardlaw
from service.tapping import (
    choose_game,
    fits_the_screen,
    go_to,
    lay,
    pick,
    place,
    press,
    ruling,
    save,
    scores,
    settle,
    start,
    tap,
)

Visit = Callable[..., Page]
MARKUP = "<img src=x onerror=alert(1)></script>"


def test_settle_a_dispute(visit: Visit) -> None:
    page = visit("dispute")
    page.get_by_role("textbox").fill(ROW_OF_EIGHT)
    press(page, "Give the ruling")
    expect(ruling(page).locator("h2")).to_contain_text("Beate's move on line 6 is against the rules.")
    expect(ruling(page).locator("h2")).to_be_focused()
    expect(ruling(page)).to_contain_text("yellow row of 8")
    expect(page.locator(".log .faulty .number")).to_have_text(["6"])
    expect(page.locator(".log .related .number")).to_have_text(["4", "5"])
    expect(page.locator(".felt.faulty .cell.lit")).to_have_count(4)
    assert fits_the_screen(page)

    press(page, "Previous line")
    expect(page.locator(".picture")).to_contain_text("yellow 6")
    expect(page.locator(".felt:not(.faulty) .cell.lit")).to_have_count(2)
    page.locator(".log").press("Home")
    expect(page.locator(".cell .half")).to_have_count(0)

    press(page, "Try this rule")
    expect(ruling(page)).to_contain_text("Every move is within the rules.")
    expect(ruling(page)).to_contain_text("row-limit=8")
    press(page, "Back to the rules as they were")
    expect(ruling(page)).to_contain_text("against the rules")


def test_a_question_about_an_account_is_answered_with_a_tap(visit: Visit) -> None:
    page = visit("dispute")
    page.get_by_role("textbox").fill("Dana and Eli played Sleeping Queens.\nDana threw a 3. Eli woke the moon queen.")
    press(page, "Give the ruling")
    expect(ruling(page).locator(".readings")).to_contain_text("Dana: discards 3")
    assert fits_the_screen(page)
    press(page, "Eli: king, wakes moon")
    expect(scores(page)).to_have_text(["0", "10"])


def test_a_dispute_from_a_sample_and_from_dropped_files(visit: Visit) -> None:
    page = visit("dispute")
    press(page, "See a sample")
    choose_game(page, "sleeping-queens")
    press(page, "A product is no sum")
    expect(ruling(page)).to_contain_text("Rule discard")
    dropped = page.evaluate_handle(
        """(files) => {
          const data = new DataTransfer();
          for (const [name, text] of files) data.items.add(new File([text], name));
          return data;
        }""",
        [["log.txt", ROW_OF_EIGHT.replace("topas", "friday")], ["friday.yaml", FRIDAY]],
    )
    go_to(page, "Keep score")
    page.dispatch_event("main", "drop", {"dataTransfer": dropped})
    expect(ruling(page)).to_contain_text("Rules applied: friday")
    expect(scores(page)).to_have_text(["6", "8"])


def test_a_dispute_that_is_tapped_in(visit: Visit) -> None:
    page = visit("dispute")
    press(page, "Tap it in")
    page.get_by_role("textbox", name="Player 2").fill("Beate")
    place(page, g8="R1", h8="Y3", i8="Y3", i9="G1")
    page.get_by_label("Whose turn is it?").select_option(label="Beate")
    press(page, "Next: the disputed move")
    lay(page, "R1-Y2", "k8", "j8")
    expect(ruling(page)).to_contain_text("Beate's move")
    expect(ruling(page)).to_contain_text("from h8 to j8")


def test_keep_score(visit: Visit, tmp_path: Path) -> None:
    page = visit("keep")
    start(page, "topas", "Adam", "Beate")
    lay(page, "R1-Y3", "h8", "i8")
    lay(page, "Y3-G1", "j8", "j9")
    expect(scores(page)).to_have_text(["6", "0"])

    lay(page, "R1-Y2", "k9", "k8")
    expect(ruling(page)).to_contain_text("yellow row of 8")
    assert fits_the_screen(page)
    press(page, "Take it back")
    lay(page, "R2-G3", "g8", "f8")
    page.reload()
    expect(page.locator(".pad tbody td")).to_have_text(["6", "6", "3", "3"])

    [verdict] = map(
        json.loads, cardlaw("check", "--json", save(page, "Download the log", tmp_path)).stdout.splitlines()
    )
    assert (verdict["verdict"], verdict["scores"]) == ("legal", {"Adam": 6, "Beate": 3})
    press(page, "Undo")
    expect(scores(page)).to_have_text(["6", "0"])
    lay(page, "R1-Y2", "k9", "k8")
    press(page, "Play that way")
    expect(scores(page)).to_have_text(["6", "8"])


def test_a_fault_can_stand_and_an_unclear_line_cannot(visit: Visit) -> None:
    page = visit("keep")
    start(page, "sleeping-queens", "Dana", "Eli")
    press(page, "Discards …")
    for card in "236":
        pick(page, card)
    press(page, "Done")
    press(page, "Let it stand")
    page.get_by_text("Something else happened").click()
    page.get_by_label("Or type the line").fill("Eli: kinq")
    press(page, "Add")
    expect(ruling(page)).to_contain_text("'kinq'")
    press(page, "King")
    pick(page, "heart")
    expect(scores(page)).to_have_text(["0", "20"])
    expect(page.locator("main")).to_contain_text("Faults that were left standing: 1")


def test_a_move_made_while_the_server_is_away_is_not_lost(visit: Visit) -> None:
    page = visit("keep")
    start(page, "topas")
    page.route("**/api/progress*", lambda route: route.abort())
    lay(page, "R1-Y3", "h8", "i8")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.unroute("**/api/progress*")
    press(page, "Try again")
    expect(page.locator(".cell .half")).to_have_count(2)


def test_a_card_can_be_laid_by_keyboard(visit: Visit) -> None:
    page = visit("keep")
    start(page, "topas")
    page.locator('[data-key="pick R1-Y3"]').focus()
    for key in ("Enter", "ArrowLeft", "Enter", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("status")).to_contain_text("start: R1-Y3 at g8 down")
    page.keyboard.press("Tab")
    expect(page.locator(".composer .pick").first).to_be_focused()


@pytest.mark.parametrize(
    ("game", "taps", "line"),
    [
        ("hearts", ["Passes …", ":2C", "Nobody saw them"], "Ann: passes 2C ? ?"),
        ("bridge", ["Bids …", ":1", ":hearts"], "Ann: bids 1H"),
        ("hanabi", ["Tells … at …", ":Ben", ":red", ":1", ":3", "Done"], "Ann: tells Ben red at 1 3"),
        ("cribbage", ["Discards …", ":5H", ":JS"], "Ann: discards 5H JS"),
    ],
)
def test_other_games_need_no_code_of_their_own(visit: Visit, game: str, taps: list[str], line: str) -> None:
    page = visit("keep")
    start(page, game, "Ann", "Ben")
    for each in taps:
        pick(page, each[1:]) if each.startswith(":") else press(page, each)
    expect(page.get_by_role("status")).to_have_text(line)
    assert fits_the_screen(page) and not ruling(page).count()


def test_score_a_table(visit: Visit) -> None:
    page = visit("score")
    place(page, g8="R1", h8="Y3", i8="Y2")
    expect(page.locator(".aside")).to_contain_text("lacks its other half")
    place(page, j8="G1")
    press(page, "Mark the last card")
    tap(page, "i8", "j8")
    expect(ruling(page)).to_contain_text("Points: 5")
    expect(page.locator(".cell.lit")).to_have_count(2)

    page.get_by_text("Check a score pad against this table").click()
    for points, sentence in (("6", "The pad does not fit this table."), ("5", "The pad fits this table.")):
        page.get_by_label("Player 1, round 1: Points").fill(points)
        press(page, "Check the pad")
        expect(page.locator("details .ruling")).to_contain_text(sentence)
    assert fits_the_screen(page)

    choose_game(page, "cribbage")
    for card in ("5C", "5D", "5H", "JS"):
        pick(page, card)
    press(page, "Starter")
    pick(page, "5S")
    expect(ruling(page)).to_contain_text("Points: 29")


def test_the_effects_show_an_example_that_the_base_rules_on_otherwise(visit: Visit) -> None:
    page = visit("house")
    log = "players: A, B\\nstart: R1-Y3 at h8 right\\nA: lays Y2-G1 at a1 right"
    rules = f'format: 2\nname: ours\nextends: topas\nrules: {{touch: null}}\nexamples: {{apart: {{log: "{log}"}}}}\n'
    expect(page.get_by_role("spinbutton", name="row-limit")).to_be_visible()
    page.get_by_role("textbox", name="The rules file").fill(rules)
    press(page, "Effects")
    page.get_by_text("Your example is ruled on differently:").click()
    expect(page.get_by_text("Line 3: No card lies beside")).to_be_visible()


def test_house_rules(visit: Visit, tmp_path: Path) -> None:
    page = visit("house")
    text = page.get_by_role("textbox", name="The rules file")
    page.get_by_role("spinbutton", name="row-limit").fill("8")
    page.keyboard.press("Tab")
    expect(page.locator(".book")).to_contain_text("No row may hold more than 8")
    sound = text.input_value()
    assert "\n  row-limit: 8\n" in sound

    text.fill(sound.replace("  row-limit: 8", "  row-limt: 8"))
    expect(page.locator(".copy mark")).to_have_text("row-limt")
    expect(page.get_by_role("button", name="Use these rules")).to_be_disabled()
    text.fill(sound.replace("  row-limit: 8", "  row-limit: 9"))
    expect(page.get_by_role("spinbutton", name="row-limit")).to_have_value("9")

    press(page, "Effects")
    page.get_by_text("A move is legal under only one.").first.click()
    expect(page.get_by_text("Illegal, by the rule row-limit.").first).to_be_visible()
    assert fits_the_screen(page)
    press(page, "Rulebook")
    expect(page.locator("article.book")).to_contain_text("more than 9 gems")
    press(page, "Simulate")
    page.get_by_role("combobox", name="Games").select_option("20")
    page.get_by_role("combobox", name="They play").select_option("random")
    press(page, "Play the games")
    expect(page.locator(".figures thead th")).to_have_text(["Topas", "our-topas"])
    expect(page.locator(".chart")).to_have_count(3)
    assert fits_the_screen(page)
    assert "row-limit: 9" in save(page, "Download the rules", tmp_path / "alone").read_text("utf-8")

    press(page, "Use these rules")
    page.locator(".notice").get_by_role("link", name="Keep score").click()
    start(page, None, "Adam", "Beate")
    for move in (("R1-Y3", "h8", "i8"), ("Y3-G1", "j8", "j9"), ("R1-Y2", "k9", "k8")):
        lay(page, *move)
    expect(scores(page)).to_have_text(["6", "8"])
    with page.expect_download(lambda download: download.suggested_filename == "our-topas.yaml") as beside:
        log = save(page, "Download the log", tmp_path)
    beside.value.save_as(tmp_path / "our-topas.yaml")
    assert cardlaw("check", log).returncode == 0

    press(page, "Go through the game")
    expect(ruling(page)).to_contain_text("Rules applied: our-topas")
    page.get_by_role("link", name="Score a table").click()
    place(page, g8="R1", h8="Y3", i8="Y3", i9="G1", j8="Y2", j9="R1")
    expect(ruling(page)).to_contain_text("This table is within the rules.")


def test_hebrew_runs_right_to_left_and_a_game_outlasts_a_change_of_language(visit: Visit) -> None:
    page = visit("keep", locale="he")
    start(page, "topas", "דנה", "Eli")
    lay(page, "אדום1-צהוב3", "h8", "i8")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    left, right = (page.locator(f'[data-cell="{x},8"]').bounding_box()["x"] for x in (8, 9))
    assert left < right and fits_the_screen(page)
    page.locator("#language").select_option("de")
    lay(page, "Gelb2-Grün1", "j8", "k8")
    expect(page.get_by_role("status")).to_contain_text("דנה: מניח צהוב2-ירוק1 על j8 ימינה")
    expect(scores(page)).to_have_text(["5", "0"])
    for view in ("Streit klären", "Tisch werten", "Hausregeln"):
        page.get_by_role("link", name=view).click()
        expect(page.locator("h1")).to_have_text(view)
        assert fits_the_screen(page)


def test_a_ruling_opens_offline_and_names_stay_text(visit: Visit, tmp_path: Path) -> None:
    log, sent = tmp_path / "log.txt", tmp_path / "ruling.html"
    log.write_text(ROW_OF_EIGHT.replace("Beate", MARKUP), encoding="utf-8")
    assert cardlaw("replay", log, "--html", sent).returncode == 0
    assert str(tmp_path) not in sent.read_text("utf-8")
    live = visit("dispute")
    live.locator("input[type=file]").set_input_files(log)
    expect(ruling(live)).to_be_visible()
    saved = save(live, "Save the ruling to send", tmp_path / "saved")

    for page in (live, visit("", url=sent.as_uri()), visit("", url=saved.as_uri())):
        settle(page)
        expect(ruling(page).locator("h2")).to_contain_text(f"{MARKUP}'s move on line 6")
        press(page, "Previous line")
        expect(page.locator(".caption")).to_contain_text("After line 5")
        expect(page.locator("main img")).to_have_count(0)
        assert page.locator(".felt").evaluate("felt => getComputedStyle(felt).display") == "grid"
