"""A position that gives only what is on the table gets a ruling, and nobody is accused over what it leaves out."""

import pytest

from cardlaw import RulesetError, load
from cardlaw.ruleset.shipped import shipped_names
from cut_games import CutGame
from short_games import SHORTER
from support import check, faults
from support import load as load_text

SCORED_FROM_THE_POSITION = ("holdem", "omaha", "topas-solitaire")  # it cannot give their earlier gains


def ruling(game, players, text):
    names = ", ".join(["Dana", "Eli", "Noa", "Omer"][:players])
    return check(f"game: {game}; players: {names}; {text}".replace("; ", "\n"))


@pytest.mark.parametrize("name", shipped_names())
def test_a_legal_game_cut_before_any_kind_of_move_is_never_illegal(name):
    rules = load(name)
    rules = rules.with_options(SHORTER.get(name, {}) | ({"deals": 2} if "deals" in rules.options else {}))
    cut = CutGame(rules, rules.players[0], 0, most_moves=60)
    for number, (*_, at) in enumerate([*cut.cuts().values()][:8]):
        hands = range(number % 2 * rules.players[0])
        log = cut.log(at, cut.choices(at, 4), hands, totals=True, heaps=number % 3 == 0)
        verdict = check(log)
        assert verdict.verdict in ("legal", "undetermined"), log
        assert all("itself failed" not in doubt.message for doubt in verdict.faults), log
        # Where the position does not show that a deal ends, the scores stay as they were.
        if verdict.verdict == "legal" and name not in SCORED_FROM_THE_POSITION and cut.scores_after(at, 4):
            assert verdict.scores in (
                {},
                cut.scores_after(at, 4),
                dict(zip(cut.game.players, cut.made[at].before.scores(), strict=True)),
            ), log


@pytest.mark.parametrize("name", ["crazy-eights", "hanabi", "klondike", "scopa", "sleeping-queens", "topas", "yaniv"])
def test_a_foul_after_a_position_with_the_hands_told_is_never_legal(name):
    rules = load(name).with_options(SHORTER.get(name, {}))
    cut = CutGame(rules, rules.players[0], 1, most_moves=20)
    planted = [(at, fouls[len(fouls) // 2]) for at in range(2, len(cut.made), 3) if (fouls := cut.fouls(at))]
    assert planted
    for at, foul in planted:
        log = cut.log(at, [foul], range(rules.players[0]), totals=True)
        assert check(log).verdict != "legal", log


@pytest.mark.parametrize(
    ("game", "players", "text", "scores"),
    [
        (
            "mau-mau",
            2,
            "options: deals=2; position:; upcard: 9H; moves:; Dana: plays KH; start: QS; Eli: plays TS",
            [1, 0],
        ),
        (
            "taki",
            2,
            "options: deals=2; position:; upcard: R3; moves:; Dana: plays R5; start: G4; Eli: plays G7",
            [1, 0],
        ),
        ("mau-mau", 3, "position:; upcard: 7H; moves:; Dana: plays 7S; Eli: picks up 4", [0, 0, 0]),
        ("uno", 2, "position:; upcard: R3; moves:; Dana: plays R5; Eli: shows G9 W", [59, 0]),
        (
            "durak",
            2,
            "options: deals=2; position:; trumps: hearts; moves:; Dana: attacks 7C; Eli: picks up; "
            "Dana: says done; trump: 9S",
            [1, 0],
        ),
        (
            "president",
            3,
            "position:; Dana: 5H; moves:; Dana: plays 5H; Eli: plays 6H; Noa: plays 7H; Eli: passes",
            [0, 0, 0],
        ),
        ("dou-dizhu", 3, "position:; moves:; Dana: plays 5H; Noa: bids 1; Dana: passes", []),
        (
            "spades",
            4,
            "position:; moves:; Dana: plays AH; Eli: plays 2H; Noa: plays 3H; Omer: plays 4H; Noa: bids 3",
            [],
        ),
        ("scopa", 2, "position:; table: 3H 4C; Dana: 7D; moves:; Dana: takes 3H 4C with 7D; Eli: plays 2S", [0, 0]),
    ],
)
def test_the_moves_show_what_was_left_out(game, players, text, scores):
    verdict = ruling(game, players, text)
    assert (verdict.verdict, [*verdict.scores.values()]) == ("legal", scores), verdict.faults


@pytest.mark.parametrize(
    ("game", "players", "text", "rule"),
    [
        ("euchre", 4, "position:; trumps: hearts; Eli: JD 9C; moves:; Dana: plays AH; Eli: plays 9C", "follow-suit"),
        ("oh-hell", 3, "position:; upcard: 2S; trick: AH; Dana: 3H 9C; moves:; Dana: plays 9C", "follow-suit"),
        ("skat", 3, "position:; contract: grand; trick: JC; Dana: JD AS; moves:; Dana: plays AS", "follow-suit"),
        ("spades", 4, "position:; spades broken: no; Dana: AS 3H; moves:; Dana: leads AS", "spades-broken"),
        ("spades", 4, "position:; moves:; Dana: bids 14", "bid"),
        ("skat", 3, "position:; bid: 20; moves:; Dana: bids 18", "bid"),
        ("oh-hell", 3, "position:; upcard: 2S; cards each: 3; Eli bid: 1; Noa bid: 1; moves:; Dana: bids 1", "hook"),
        ("scopa", 2, "position:; table: 3H 4C 7S; Dana: 7D; moves:; Dana: takes 3H 4C with 7D", "single-card"),
        ("uno", 3, "position:; upcard: R3; whose turn: Dana; moves:; Eli: plays R7", "turn-order"),
        ("spades", 4, "position:; moves:; Dana: plays AH; Noa: plays 2H", "turn-order"),
        (
            "schnapsen",
            2,
            "position:; trumps: hearts; tricks-played: 6; trick: AS; Dana: TS JC; moves:; Dana: plays JC",
            "follow-suit",
        ),
        ("go-fish", 4, "position:; Eli: 7H; moves:; Dana: asks Eli for sevens; Eli: says go fish", "hand-over"),
        ("mau-mau", 3, "position:; upcard: 9H; moves:; Dana: plays KH; Noa: plays QH", "turn-order"),
        ("durak", 2, "position:; turned: 6H; moves:; Dana: attacks 9C; Eli: beats 9C with 7C", "beat"),
        (
            "holdem",
            3,
            "position:; board: 2C 7D KH; Noa stake: 10; Dana stack: 90; moves:; Dana: raises to 15",
            "min-raise",
        ),
    ],
)
def test_a_fault_that_nothing_untold_could_mend_stands(game, players, text, rule):
    assert [broken for _, broken in faults(ruling(game, players, text))] == [rule]


@pytest.mark.parametrize(
    ("game", "players", "text", "line"),
    [
        ("schnapsen", 2, "position:; trumps: hearts; trick: AS; Dana: TS JC; moves:; Dana: plays JC", "tricks"),
        ("uno", 3, "position:; upcard: RD; Dana: R5; moves:; Dana: plays R5", "Dana owes"),
        ("uno", 3, "position:; upcard: R3; moves:; Dana: plays R5; Noa: plays R7", "clockwise"),
        ("president", 3, "position:; moves:; Dana: plays 5H; Noa: plays 7H", "Eli out"),
        (
            "president",
            3,
            "options: pass-is-final=true; position:; Eli: 3C; Noa latest: JC; moves:; Dana: passes; Noa: plays 2D",
            "Eli passed",
        ),
        ("oh-hell", 3, "position:; upcard: 2S; moves:; Dana: bids 1", "cards each"),
        ("uno", 2, "position:; upcard: W; moves:; Dana: plays R5", "colour"),
        (
            "mau-mau",
            2,
            "options: jack-finish=false; position:; upcard: 9H; moves:; Dana: plays JH, scores 1",
            "Dana cards",
        ),
    ],
)
def test_it_asks_for_just_what_the_ruling_hangs_on(game, players, text, line):
    verdict = ruling(game, players, text)
    assert (verdict.verdict, f"'{line}" in verdict.faults[0].message) == ("undetermined", True), verdict.faults


def test_a_deal_that_cannot_be_scored_is_still_checked():
    trick = "position:; tricks-played: 12; moves:; Dana: plays AH; Eli: plays 2H; Noa: plays 3H; Omer: plays 4H"
    verdict = ruling("spades", 4, trick)
    assert (verdict.verdict, verdict.scores) == ("legal", {})
    assert any("not scored" in note and "'Dana bid: ...'" in note for note in verdict.notes)
    assert ruling("spades", 4, f"{trick}; Dana: scores 40").verdict == "undetermined"


def test_no_scores_are_given_where_they_hang_on_who_went_out_first():
    verdict = ruling(
        "president", 4, "position:; Noa out: yes; Omer out: yes; Dana cards-left: 1; moves:; Dana: plays 5H"
    )
    assert (verdict.verdict, verdict.scores) == ("legal", {})


def test_a_zone_is_counted_by_a_variable_that_each_player_has():
    with pytest.raises(RulesetError, match="variable that each player has"):
        load_text("format: 2\nname: mine\nextends: uno\nzones: {hand: {counted-by: picked}}")


def test_poker_players_may_sit_down_after_a_position():
    text = "position:; moves:; Dana: sits with 200; Eli: sits with 80; Eli: raises to 6; Dana: calls; flop: 2C 7D QS"
    assert ruling("holdem", 2, f"{text}; Dana: bets 10; Eli: folds").scores == {"Dana": 6, "Eli": -6}


def test_a_poker_position_before_the_flop_with_no_stakes_has_its_blinds_posted():
    text = "position:; button: Dana; moves:; "
    assert ruling("holdem", 3, f"{text}Dana: raises to 6; Eli: folds; Noa: folds").scores == {
        "Dana": 3,
        "Eli": -1,
        "Noa": -2,
    }
    short = "position:; button: Dana; Dana stack: 90; moves:; Dana: raises to 3"
    assert faults(ruling("holdem", 3, short)) == [(7, "min-raise")]


FLOP = "board: 2C 7D KH; button: Noa; pot: 6; "


@pytest.mark.parametrize(
    ("options", "moves"),
    [
        ("betting=no-limit", "Dana: bets 10; Eli: raises to 15"),
        ("betting=no-limit", "Dana: bets 10; Eli: raises to 15; Noa: folds; Dana: raises to 40"),
        ("betting=no-limit", "Dana: bets 10; Eli: calls 7"),
        ("betting=fixed-limit", "Dana: bets 2; Eli: raises to 3"),
    ],
)
def test_too_few_chips_may_be_all_of_a_stack_that_is_not_told(options, moves):
    text = f"options: {options}; position:; {FLOP}STACK moves:; {moves}"
    untold = ruling("holdem", 3, text.replace("STACK ", ""))
    assert untold.verdict == "undetermined" and "'Eli stack: ...'" in untold.faults[0].message
    assert ruling("holdem", 3, text.replace("STACK", "Eli stack: 90;")).verdict == "illegal"


@pytest.mark.parametrize(
    "text",
    [
        "moves:; Dana: sits with 100; Noa: sits with 40; Noa: raises to 33; Dana: raises to 97",
        "Dana stake: 97; Eli stake: 40; Noa stake: 40; moves:; Eli: shows 9S TH; Noa: mucks; flop: 5S 8S JH",
        "Dana stake: 40; Noa stake: 28; moves:; Eli: raises to 87; Noa: calls; flop: 4D AH 9D; turn: 9H; river: QC",
        "Dana stack: 0; Eli stack: 0; Dana paid: 4; Eli paid: 6; Noa paid: 6; moves:; turn: 9H; Eli: mucks; river: KH",
        "Eli stake: 13; Noa stake: 13; moves:; Dana: mucks; Eli: shows 5S 8S; Noa: mucks; turn: TH; river: 7D",
        "Dana stack: 0; Noa stack: 0; mucked: Dana, Eli; moves:; Noa: shows 2D; turn: 8D; river: QH; Noa: shows TH",
    ],
)
def test_players_may_have_sat_down_or_be_all_in_where_a_position_does_not_say(text):
    assert ruling("holdem", 3, f"position:; {text}").verdict in ("legal", "undetermined")


def test_a_player_who_bets_again_was_not_all_in():
    moves = "Dana: bets 10; Eli: calls; Noa: calls; turn: 9H; Dana: bets 10; Noa: calls; Eli: calls; river: 3S"
    stacks = "Dana stack: 90; Noa stack: 90; "
    assert ruling("holdem", 3, f"position:; {FLOP}{stacks}moves:; {moves}").verdict == "illegal"


@pytest.mark.parametrize(("told", "is_scored"), [("", False), ("tricks-played: 3; ", True), ("Dana: AS KD 3D; ", True)])
@pytest.mark.parametrize("more", ["", "; Dana: plays KD"])
def test_no_scores_are_given_after_a_trick_that_may_have_been_the_last(told, is_scored, more):
    trick = "Dana: plays AS; Eli: plays 2S; Noa: plays 3S; Omer: plays 4S"
    table = f"options: trump-suit=rotation; position:; trumps: hearts; totals: Dana 1, Eli 2; {told}"
    verdict = ruling("whist", 4, f"{table}moves:; {trick}{more}")
    assert (verdict.verdict, bool(verdict.scores)) == ("legal", is_scored)


def test_totals_are_no_scores_where_the_moves_could_not_be_followed():
    verdict = ruling("hearts", 4, "position:; totals: Dana 1, Eli 2, Noa 3, Omer 20; moves:; Dana: plays JC")
    assert (verdict.verdict, verdict.scores) == ("undetermined", {})


@pytest.mark.parametrize(("moves", "is_unchecked"), [("Eli: count 25", False), ("Eli: shows; Eli: count 25", True)])
def test_a_count_in_the_show_is_said_to_be_unchecked(moves, is_unchecked):
    table = "dealing: Dana; starter: 5S; Dana played: 2C 3C 4C 9D; Eli played: KC KD QH; series: KC 9D"
    verdict = ruling("cribbage", 2, f"position:; {table}; moves:; Eli: plays 6H; {moves}")
    assert (verdict.verdict, any("is not checked" in note for note in verdict.notes)) == ("legal", is_unchecked)


def test_klondike_may_be_laid_out_after_a_position():
    assert ruling("klondike", 1, "position:; moves:; tableau: 7C KD 2S 9H 4D JC AS").verdict == "legal"


def test_a_player_may_have_said_go_before_a_cribbage_position():
    text = "position:; starter: 2C; series: KH QS 3D; moves:; Dana: plays 2H; Dana: plays 4S"
    assert ruling("cribbage", 2, text).verdict != "illegal"
    assert ruling("cribbage", 2, text.replace("KH QS", "4H QS")).verdict == "illegal"


def test_a_schnapsen_hand_has_five_cards_at_most_once_the_stock_is_closed():
    text = "position:; Dana: QD TC TS KC KS; upcard: AC; closer: Dana; moves:; Dana: declares marriage H"
    assert faults(ruling("schnapsen", 2, text)) == [(8, "marriage")]


@pytest.mark.further_game
def test_a_long_log_of_go_fish_shows_the_sizes_of_two_hands_within_the_budget():
    cut = CutGame(load("go-fish"), 2, 0)
    at = next(at for at, (_, choice) in enumerate(cut.made) if at >= 8 and choice.move.name == "ask")
    assert check(cut.log(at, cut.choices(at, len(cut.made)))).verdict == "legal"


@pytest.mark.parametrize(
    ("players", "moves"),
    [
        (2, "Dana: calls; flop: 9C KC 6H; Dana: bets 5; Eli: raises to 35; Dana: calls"),
        (3, "Eli: calls; flop: 3H TD KH; Eli: bets 7; Noa: folds; Dana: mucks; Eli: shows 9C 9H; turn: 9D; river: 7H"),
    ],
)
def test_a_poker_position_with_no_chips_may_stand_at_the_end_of_a_round(players, moves):
    assert ruling("holdem", players, f"position:; moves:; {moves}").verdict in ("legal", "undetermined")
