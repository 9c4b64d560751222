"""Each view in Chromium, with the network cut after one visit."""

import gzip
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from offline.hosting import SITE, Host
from offline.visiting import install, phone, status
from service.serving import FRIDAY, LOOPING, ROW_OF_EIGHT
from service.tapping import (
    choose_game,
    fits_the_screen,
    go_to,
    lay,
    pick,
    place,
    press,
    put,
    rule_on,
    ruling,
    save,
    scores,
    start,
    tap,
)

pytestmark = pytest.mark.site


@pytest.fixture(scope="module")
def page(browser):
    """One page for all the tests, since each start of the engine takes seconds."""
    with Host() as host, phone(browser, host) as first:
        install(first, host)
        host.is_up = False
        first.context.set_offline(True)
        again = first.context.new_page()
        first.close()
        again.goto(host.address)
        yield again


def fresh(page, view):
    """As on a first visit, but with the engine running."""
    go_to(page, "Score a table" if view == "Settle a dispute" else "Settle a dispute")
    page.evaluate("localStorage.clear()")
    go_to(page, view)


def topas_table(page):
    place(page, g8="R1", h8="Y3", i8="Y2", j8="G1")
    press(page, "Mark the last card")
    tap(page, "i8", "j8")


def taps(*names):
    def play(page):
        for name in names:
            pick(page, name[1:]) if name.startswith(":") else press(page, name)

    return play


def zones(*contents):
    return lambda page: [put(page, zone, cards) for zone, cards in contents]


class Journey(NamedTuple):
    game: str
    moves: str  # the last is illegal
    fault: str
    first_move: object
    first_line: str
    table: object
    worth: str
    option: str
    book: str  # with that option at 9


JOURNEYS = [
    Journey(
        "topas",
        "start: R1-Y3 at h8 right\nAnn: lays Y3-G1 at j8 down\nBen: lays Y2-R1 at k8 down",
        "yellow row of 8",
        lambda page: lay(page, "R1-Y3", "h8", "i8"),
        "start: R1-Y3 at h8 right",
        topas_table,
        "Points: 5",
        "row-limit",
        "more than 9 gems",
    ),
    Journey(
        "sleeping-queens",
        "Ann: discards 2 3 6",
        "Rule discard",
        taps("King", ":heart"),
        "wakes heart",
        zones(("awake 0", "heart cat")),
        "35",
        "hand-size",
        "hand-size = 9",
    ),
    Journey(
        "uno",
        "start: R5\nAnn: plays B7",
        "Ann's move on line 4",
        taps(":R5"),
        "start R5",
        taps(":R5", ":B7"),
        "Points: 12",
        "hand-size",
        "9 cards",
    ),
    Journey(
        "holdem",
        "Ben: raises by 4\nAnn: calls 5",
        "Ann's move on line 4",
        taps("Sits with …", ":100"),
        "Ann: sits with 100",
        zones(("board 0", "2C 7D 9H JS KC"), ("hand 0", "3D 4D"), ("hand 1", "KD 5S")),
        "This table goes to Player 2.",
        "big-blind",
        "big blind of 9",
    ),
]
each_game = pytest.mark.parametrize("journey", JOURNEYS, ids=lambda journey: journey.game)


@each_game
def test_settle_a_dispute(page, journey):
    fresh(page, "Settle a dispute")
    rule_on(page, f"game: {journey.game}\nplayers: Ann, Ben\n{journey.moves}\n")
    expect(ruling(page)).to_contain_text("is against the rules")
    expect(ruling(page)).to_contain_text(journey.fault)
    assert fits_the_screen(page)


@each_game
def test_keep_score(page, journey):
    fresh(page, "Keep score")
    start(page, journey.game, "Ann", "Ben")
    journey.first_move(page)
    expect(page.locator("main").get_by_role("status")).to_contain_text(journey.first_line)
    expect(scores(page).first).to_be_visible()


@each_game
def test_score_a_table(page, journey):
    fresh(page, "Score a table")
    choose_game(page, journey.game)
    journey.table(page)
    expect(ruling(page)).to_contain_text(journey.worth)


@each_game
def test_house_rules(page, journey, tmp_path):
    fresh(page, "House rules")
    choose_game(page, journey.game)
    page.locator(f'input[data-key="{journey.option}"]').fill("9")
    assert f"{journey.option}: 9" in save(page, "Download the rules", tmp_path).read_text("utf-8")
    press(page, "Rulebook")
    expect(page.locator("article.book")).to_contain_text(journey.book)


def upload(page, *files):
    given = [{"name": name, "mimeType": "", "buffer": content} for name, content in files]
    page.locator("input[type=file]").first.set_input_files(given)


def test_uploaded_files_and_a_saved_ruling(page, tmp_path):
    fresh(page, "Settle a dispute")
    upload(page, ("log.txt", ROW_OF_EIGHT.replace("topas", "friday").encode()), ("friday.yaml", FRIDAY.encode()))
    expect(ruling(page)).to_contain_text("Rules applied: friday")
    expect(scores(page)).to_have_text(["6", "8"])
    assert "Every move" in save(page, "Save the ruling to send", tmp_path).read_text("utf-8")

    fresh(page, "Settle a dispute")
    upload(page, ("board.pbn.gz", gzip.compress((SITE.parent / "examples" / "board.pbn").read_bytes())))
    expect(ruling(page)).to_contain_text("ridge")


def test_another_language(page):
    fresh(page, "Settle a dispute")
    page.locator("#language").select_option("de")
    expect(page.locator("h1")).to_have_text("Streit klären")
    page.locator("#language").select_option("en")
    expect(page.locator("h1")).to_have_text("Settle a dispute")


def test_a_ruleset_that_loops_gets_a_ruling(page):
    fresh(page, "Settle a dispute")
    upload(page, ("log.txt", ROW_OF_EIGHT.replace("topas", "loop").encode()), ("loop.yaml", LOOPING.encode()))
    expect(page.locator(".ruling.undetermined")).to_be_visible()


ASK = """async ([route, query]) => {
  const release = JSON.parse(document.getElementById("release").textContent);
  const { ask, isFinal } = await import(new URL(`${release.page}api.js`, location.href));
  window.outcome = null;
  ask(route, {}, query).catch((error) => (window.outcome = [error.message, isFinal(error)]));
}"""


def test_long_work_holds_up_no_ruling_and_can_be_stopped(page):
    fresh(page, "Settle a dispute")
    page.evaluate(ASK, ["simulate", {"rules": "topas", "games": 10_000, "strategy": "greedy"}])
    rule_on(page, ROW_OF_EIGHT)
    expect(ruling(page)).to_contain_text("yellow row of 8")
    assert page.evaluate("outcome") is None
    stop = status(page).get_by_role("button", name="Stop")
    expect(stop).to_have_css("color", page.evaluate("getComputedStyle(document.body).color"))  # not the strip's white
    stop.click()
    expect(status(page)).to_be_empty()
    outcome = page.wait_for_function("() => outcome").json_value()  # the strip may be cleared before the caller hears
    assert outcome == ["Stopped. Nothing that you entered is lost.", False]

    page.evaluate(ASK, ["simulate", {"rules": "chess"}])
    message, is_final = page.wait_for_function("() => outcome").json_value()
    assert "no shipped ruleset" in message and is_final
