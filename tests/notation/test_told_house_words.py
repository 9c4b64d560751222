"""A house rule's own moves and state are read in accounts, and what is passed over is said to be."""

import pytest
from tests.support import check, variant
from tests.variant_positions import varied

import cardlaw

VARIANTS = {
    "queens": """extends: sleeping-queens
variables: {pardoned: {start: false, each: player, lasts: game, say: used pardon}}
moves:
  double-potion:
    tags: [action, attack]
    say: {en: "two potions on {queen}", de: "zwei Schlaftränke auf {queen}", he: "שני שיקויים על {queen}"}
    choose: {queen: one of flatten(others.awake)}
    do: |
      move [potion, potion] from hand to discards
      move queen to sleeping
  trade:
    tags: [action]
    say: trades {gift} for {queen}
    choose: {gift: one of awake, queen: one of flatten(others.awake)}
    do: |
      move [jester, jester] from hand to discards
      move gift to owner(queen).awake
      move queen to awake
  pardon: {say: "pardons|king-blocks", do: "move king from hand to discards\\nset pardoned to true"}
  knight:
    do: |
      move knight from hand to discards
      unless guards(queen) may dragon or pardon: move queen to awake""",
    "jack": """extends: crazy-eights
variables: {lucky: {start: false, each: player, say: got lucky}}
define: {names-suit: inherited or rank == 11}
steps:
  take-effect(played): |
    inherited
    if played.rank == 11: set named to spades
    if played.rank == 7: set lucky to true""",
    "gems": """extends: topas
variables:
  rested: {start: false, each: player, lasts: game, say: {en: used rest, de: Pause, he: מנוחה}}
define: {move-points: inherited + 3}
moves:
  rest: {say: {en: rests, de: pausiert, he: נח}, do: set rested to true}
  encore: {say: encores, do: player scores 1}
steps: {turn: "if empty(table): expect start under start\\nplayer must lay or rest\\nplayer may encore"}
rules: {once: {text: x, move: rest, require: not rested}}""",
    "once": """extends: topas
variables: {has-passed: {start: false, each: player, lasts: game, say: pass}}
moves: {pass: {say: passes, do: set has-passed to true}}
steps: {turn: "if empty(table): expect start under start\\nplayer must lay or pass"}
rules: {once: {text: x, move: pass, require: not has-passed}}""",
    "warning": """extends: uno
variables: {warned: {start: false, each: player, lasts: game, say: warned}}
moves: {catch: {do: "if caught.warned: inherited\\nelse: set caught.warned to true"}}""",
}
HEART = "Ben has the heart queen. "
GRID = "There is red 2 on a1 and green 1 on b1. "
LAID = GRID + "Ann laid green 2 on c1 and blue 1 on d1. "
FIVE = "The top card was the 5 of hearts. "
UNO = "The top card was a blue 5. Ann played a blue 4. "
ASKS = "unreadable"


@pytest.fixture(scope="module")
def ruled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("house")
    for name, body in VARIANTS.items():
        (folder / f"{name}.yaml").write_text(f"format: 2\nname: {name}\n{body}\n", encoding="utf-8")
    rules = {name: cardlaw.load(folder / f"{name}.yaml") for name in VARIANTS}
    return lambda name, text: check(f"players: Ann, Ben\n{text}", rules=rules[name])


def lines_of(verdict):
    return [line for each in verdict.readings for line in each.read_as]


@pytest.mark.parametrize(
    ("played", "text", "line"),
    [
        ("queens", HEART + "Ann played both her potions on the heart queen.", "Ann: two potions on heart"),
        ("queens", HEART + "Ann played 2 sleeping potions on the heart queen.", "Ann: two potions on heart"),
        ("queens", HEART + "Ann played potions on the heart queen.", "Ann: two potions on heart"),
        ("queens", HEART + "Ann played a potion on the heart queen.", "Ann: potion on heart"),
        (
            "queens",
            HEART + "Ann has the cake queen. Ann played two jesters and swapped the cake queen for the heart queen.",
            "Ann: trades cake for heart",
        ),
        ("queens", HEART + "Ann played a knight on the heart queen. Ben pardoned.", "Ben: pardons"),
        ("queens", HEART + "Ann played a knight on the heart queen. Ben blocked it with a king.", "Ben: pardons"),
        ("gems", GRID + "Ann used her rest.", "Ann: rests"),
        ("gems", LAID + "Then she encored.", "Ann: encores"),
        ("gems", LAID + "Ann called an encore.", "Ann: encores"),
        ("warning", "Ann had not been warned. " + UNO + "Ben warned Ann.", "Ben: catches Ann"),
    ],
)
def test_a_house_move_is_read_in_its_own_words(ruled, played, text, line):
    verdict = ruled(played, text)
    assert line in lines_of(verdict)
    assert verdict.verdict != "illegal"


@pytest.mark.parametrize(
    ("played", "text", "expected"),
    [
        ("queens", "Ann played two jesters.", ASKS),
        ("queens", "Ann played kings and woke the moon queen.", ASKS),
        ("queens", "Ann woke the moon queen with both her kings.", ASKS),
        ("queens", "Ann spielte Könige und weckte die Mondkönigin.", ASKS),
        ("queens", "Ann spielte einen König und weckte die Mondkönigin.", "legal"),
        ("queens", "Ann שיחקה מלכים והעירה את מלכת הירח.", ASKS),
        ("queens", "Ann שיחקה מלך והעירה את מלכת הירח.", "legal"),
        ("queens", "Ben hat die Herzkönigin. Ann spielte ihre beiden Schlaftränke auf die Herzkönigin.", "legal"),
        ("queens", "ל-Ben יש את מלכת הלבבות. Ann שיחקה שיקויים על מלכת הלבבות.", "legal"),
        ("jack", FIVE + "Ann changed the suit to spades with the jack of hearts. Ben played the 3 of spades.", ASKS),
        ("jack", FIVE + "Ann changed the suit to spades with the 8 of hearts. Ben played the 3 of hearts.", "illegal"),
        ("jack", FIVE + "Ann played the 6 of hearts. Ann got lucky.", ASKS),
        ("gems", GRID + "Ann had not used her rest. Ann rested.", "legal"),
        ("gems", GRID + "Ann had used her rest before. Ann rested.", "illegal"),
        (
            "gems",
            "Die Startkarte war rot 2 auf a1 und grün 1 auf b1. Ann hatte ihre Pause vorher benutzt. Ann pausierte.",
            "illegal",
        ),
        ("gems", GRID + "Ann rested, although she had used her rest in the first round.", "illegal"),
        ("gems", GRID + "Ann rested. She had already used her rest.", ASKS),
        ("gems", GRID + "Ann still had her rest. Ann rested.", ASKS),
        ("gems", GRID + "Ann had rested. Ann rested.", "illegal"),
        ("once", GRID + "Ann still had her pass. Ann passed.", "legal"),
        ("once", GRID + "Ann had her pass. Ann passed.", ASKS),
        ("once", GRID + "Ann had no pass. Ann passed.", ASKS),
        ("queens", HEART + "Ann played a knight on the heart queen. Ben answered with a king.", ASKS),
        ("gems", GRID + "Ann used her second rest.", ASKS),
        ("gems", LAID + "She got 3 extra points.", ASKS),
        ("gems", LAID + "She scored 3 and the bonus.", ASKS),
        ("gems", LAID + "She scored 6 with the bonus.", "legal"),
        ("gems", LAID + "That made 3.", ASKS),
        ("queens", HEART + "Ben had the cat queen and some more. Ann played a king and woke the heart queen.", ASKS),
        ("jack", FIVE + "Ben let Ann go. Ann played the 6 of clubs.", ASKS),
        ("jack", FIVE + "Ann played the 6 of clubs without picking up.", "illegal"),
        ("jack", FIVE + "Ann played the 6 of hearts because she had nothing but hearts.", ASKS),
        ("gems", LAID + "She scored 3.", "illegal"),
        ("gems", GRID + "There had already been a green row. Ann laid green 2 on c1 and blue 1 on d1 for 3.", ASKS),
        ("gems", GRID + "Ann had 3 points and Ben had 9. Ann laid green 2 on c1 and blue 1 on d1 for 6.", "legal"),
        ("gems", LAID + "Ben laid red 1 on a2 and yellow 2 on a3. Ann scored 6.", "legal"),
        ("gems", LAID + "Ben laid red 1 on a2 and yellow 2 on a3. Ann scored 1.", ASKS),
        ("gems", LAID + "Ben laid red 1 on a2 and yellow 2 on a3. Ann wrote down 6.", ASKS),
    ],
)
def test_no_ruling_rests_on_words_that_were_not_read(ruled, played, text, expected):
    assert ruled(played, text).verdict == expected


@pytest.mark.parametrize(
    ("played", "text", "words"),
    [
        ("jack", FIVE + "Ann played the 6 of hearts. Ben refused to pick up.", ["Ben refused to pick up"]),
        ("jack", FIVE + "Ann played the 6 of hearts again.", ["again"]),
        ("gems", GRID + "Ann laid green 2 on c1 and blue 1 on d1 next to Ben's card.", ["next to Ben's card"]),
        ("jack", FIVE + "Ann played the 6 of hearts although she had other cards.", ["although she had other cards"]),
        ("jack", FIVE + "It was Ann's turn. Ann played the 6 of hearts. Ben was upset. Is that allowed?", []),
    ],
)
def test_a_legal_account_names_what_was_passed_over(ruled, played, text, words):
    verdict = ruled(played, text)
    assert verdict.verdict == "legal"
    assert [note.partition("'")[2].rpartition("'")[0] for note in verdict.notes if "not checked" in note] == words


def test_having_to_pick_up_two_is_no_card():
    told = "The top card was a red 5. Ann played a red +2, so Ben had to pick up two. Ann played a red 3."
    verdict = check(f"We were playing Uno: Ann and Ben. {told}")
    assert verdict.verdict == "legal" and "Ben: picks up 2" in lines_of(verdict)


def test_the_last_of_everyone_does_not_pass_twice():
    told = "Di dealt and turned up the jack of spades. Everyone passed and Di turned it down."
    verdict = check(f"We were playing Euchre: Ann, Ben, Cy and Di. {told}")
    assert (verdict.verdict, lines_of(verdict).count("Di: passes")) == ("legal", 1)


@pytest.mark.parametrize(("taker", "outcome"), [("Ben", "legal"), ("Ann", "illegal")])
def test_who_took_a_trick_is_checked_by_the_house_rule(taker, outcome):
    rules = variant("euchre", "define: {strength: if rank == 9 and suit == trump then 17 else inherited}")
    trick = "Ann led the JH, Ben played the 9H, Cy played the TH and Dan played the AH."
    verdict = check(f"players: Ann, Ben, Cy, Dan\nHearts were trumps. {trick} {taker} took the trick.", rules=rules)
    assert verdict.verdict == outcome and not any("not checked" in note for note in verdict.notes)


@pytest.mark.parametrize("deed", ["stands", "stood", "sat", "challenged"])
def test_a_word_of_no_weight_counts_once_a_move_is_called_so(deed):
    moves = (f"{verb}: {{tags: [action], say: {verb}s}}" for verb in ("stand", "sit", "challenge"))
    rules = varied("sleeping-queens", f"moves: {{{', '.join(moves)}}}")
    told = "players: Ann, Ben\nAnn discarded a 3. Then {} {}."
    assert [check(told.format(name, deed), rules=rules).verdict for name in ("Ben", "Ann")] == ["legal", "illegal"]


OWN_PHRASES = """
moves:
  add-up: {tags: [action], say: "adds {lower} {upper}", choose: {lower: one of hand, upper: one of hand}}
  sweep: {tags: [action], say: "takes [the] whole pile"}
"""


@pytest.mark.parametrize(
    ("deed", "read_as"),
    [
        ("added a red 3 and a green 4", ["Ann: adds R3 G4"]),
        ("takes the whole pile", ["Ann: takes whole pile"]),
        ("played a blue 3", ["Ann: plays B3"]),
    ],
)
def test_a_move_is_known_by_its_own_phrase(deed, read_as):
    verdict = check(f"players: Ann, Ben\nThe top card was a blue 7. Ann {deed}.", rules=varied("uno", OWN_PHRASES))
    assert (verdict.verdict, verdict.readings[-1].read_as) == ("legal", read_as)


@pytest.mark.parametrize(("dealt", "outcome"), [("", "unreadable"), ("Ann dealt.", "legal"), ("Ben dealt.", "illegal")])
@pytest.mark.parametrize("names", ["Ann and Ben", "Ben and Ann"])
def test_no_ruling_rests_on_a_guessed_dealer(names, dealt, outcome):
    ban = "rules: {own: {text: Own., move: discard, when: dealing != player, require: 5 not in cards.rank}}"
    verdict = check(f"{names} played cribbage. {dealt} Ann discarded the 5H and the 2C.", rules=varied("cribbage", ban))
    assert verdict.verdict == outcome and (dealt or "Who dealt?" in verdict.faults[0].message)


NO_BAGS = "moves: {no-bags: {tags: [call], say: calls no bags, do: player goes next}}"
FOUR_NAMES = "players: Ann, Ben, Cy, Dan\n"


def test_a_player_may_go_on_after_a_new_move():
    verdict = check(f"{FOUR_NAMES}Ann called no bags and bid 3.", rules=varied("spades", NO_BAGS))
    assert [line for each in verdict.readings for line in each.read_as] == ["Ann: calls no bags", "Ann: bids 3"]


def test_a_line_that_is_written_as_a_move_is_not_passed_over_in_silence():
    verdict = check(f"game: spades\n{FOUR_NAMES}Ann: calls no bags\nAnn: bids 3")
    assert "'calls no bags' is not checked." in verdict.notes


@pytest.mark.parametrize(("total", "outcome"), [(60, "illegal"), (6, "legal")])
def test_the_totals_that_a_ruling_asks_for_may_stand_in_an_account(total, outcome):
    ban = "rules: {own: {text: Own., move: play, when: card == QS, require: total < 50}}"
    told = f"{FOUR_NAMES}totals: Ann 1, Ben {total}, Cy 3, Dan 5\n"
    told += "It was the fifth trick. Ann led the 5D. Ben played the QS."
    assert check(told, rules=varied("hearts", ban)).verdict == outcome


@pytest.mark.parametrize(("card", "outcome"), [("2", "unreadable"), ("3", "illegal")])
def test_a_card_that_was_turned_up_is_not_discarded_twice(card, outcome):
    told = f"Ann played a jester and turned up a 2. Ann discarded the {card}.\nBen: wakes moon"
    assert check(f"game: sleeping-queens\n{FOUR_NAMES}{told}").verdict == outcome


def test_a_card_that_a_house_rule_has_put_to_use_is_not_played_again():
    text = 'moves: {jester: {do: "if card == king:\\n  move jester from hand to discards\\n'
    text += '  move card from pile to discards\\n  pick(player)\\nelse: inherited"}}'
    told = "Ann played a jester and turned up a king. She woke the moon queen with the king."
    assert check(FOUR_NAMES + told, rules=varied("sleeping-queens", text)).verdict == "unreadable"


def test_who_was_playing_is_no_move():
    told = "Ann and Ben were playing. Ann discarded a 3. Then Ann discarded a 4."
    assert check(f"game: sleeping-queens\n{told}").verdict == "illegal"


def test_an_earlier_turn_is_not_taken_for_the_move_before():
    told = "Ben has the cake queen. Ann had played a knight on her last turn. "
    told += "Now Ann played a potion on the cake queen."
    verdict = check(f"players: Ann, Ben\n{told}", rules=varied("sleeping-queens", "options: {hand-size: 6}"))
    assert verdict.verdict == "unreadable" and "or earlier" in verdict.faults[0].message


def test_a_second_turn_that_no_rule_gives_is_asked_about(ruled):
    verdict = ruled("jack", FIVE + "Ann played the 6 of hearts and went again.")
    assert verdict.verdict == "unreadable"
    assert "To have a second turn checked" in verdict.faults[0].message
