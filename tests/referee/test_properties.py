"""What must hold for every game of every ruleset. All are seeded."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import seed as seeded
from hypothesis import strategies as st

import cardlaw
from cardlaw.engine.chance import Chance
from cardlaw.engine.from_layout import pooled_with
from cardlaw.engine.position import new_position
from cardlaw.model import events
from cardlaw.model.events import Layout, ValueLine, ZoneLine
from cardlaw.model.unknown import UNKNOWN
from cardlaw.notation.text import writing
from cardlaw.players.playthrough import play
from cardlaw.referee.run import Run
from cardlaw.ruleset.lexicon import Lexicon
from cardlaw.ruleset.shipped import shipped_names
from short_games import SHORTER
from support import check, faults

SEEDS = range(4)
GAMES = [(name, seed) for name in shipped_names() for seed in SEEDS]
seeds = st.sampled_from(SEEDS)
every_ruleset = pytest.mark.parametrize("name", shipped_names())
every_game = pytest.mark.parametrize(("name", "seed"), GAMES)


@cache
def simulated(name, seed):
    rules = cardlaw.load(name, SHORTER.get(name))
    game = play(rules, rules.players[seed % len(rules.players)], seed)
    assert game.problem is None
    return game


def result(verdict):
    return faults(verdict), verdict.finished, list(verdict.scores.values()), verdict.winners


def true_result(game):
    return [], True, game.position.scores(), [game.players[seat] for seat in game.position.winners()]


@every_game
def test_a_simulated_game_is_legal_with_hands_told_or_not(name, seed):
    game = simulated(name, seed)
    for hands in (True, False):
        assert result(check(game.log(hands=hands, lang=("en", "de", "he", "en")[seed]))) == true_result(game)


@every_ruleset
def test_a_log_fares_alike_whether_or_not_its_moves_are_fused(name, monkeypatch):
    lines = simulated(name, 0).log(hands=True).split("\n")[:80]
    moves = [at for at, line in enumerate(lines) if at > 3 and line and ": holds" not in line]
    at, other = Random(name).sample(moves, 2)
    said_twice = [*lines[:at], f"{lines[at].partition(':')[0]}:{lines[other].partition(':')[2]}", *lines[at + 1 :]]
    logs = ["\n".join(lines), "\n".join(said_twice)]
    fused = [check(log).to_json() for log in logs]
    monkeypatch.setattr(Run, "_is_quiet", lambda _: False)
    assert [check(log).to_json() for log in logs] == fused


@every_ruleset
def test_all_terms_can_be_worked_out_before_the_game(name):
    """If one cannot, each is looked up slowly, and `legal_under` must try every option from the start."""
    rules = cardlaw.load(name)
    assert all(isinstance(rules.seating(count).terms(count), tuple) for count in rules.players)


@every_game
def test_the_witness_is_legal_and_rests_on_nothing_unseen(name, seed):
    game = simulated(name, seed)
    again = check(check(game.log(hands=False), witness=True).witness)
    assert result(again) == true_result(game)
    assert not any("nobody saw" in note for note in again.notes)


@every_game
# The first example hides all that can be hidden. Shrinking a whole game's choices would take minutes.
@settings(max_examples=2, phases=[Phase.generate])
@given(data=st.data())
def test_hiding_cards_never_makes_a_legal_log_illegal(name, seed, data):
    lines = []
    for line in simulated(name, seed).log().splitlines():
        speaker, verb, *cards = [*line.split(), "", ""]
        is_optional = verb in ("holds", "draws")
        if is_optional and not data.draw(st.integers(0, 3), label="kept"):
            continue
        if is_optional or (verb == "passes" and name == "hearts"):
            line = " ".join([speaker, verb, *(data.draw(st.sampled_from(["?", card])) for card in cards if card)])
        lines.append(line)
    log = "\n".join(lines)
    verdict = check(log)
    assert (verdict.verdict, verdict.faults) == ("legal", []), log


@every_ruleset
@pytest.mark.parametrize("spoil", ["drop", "double", "swap", "change"])
@settings(max_examples=4)
@given(seed=seeds, data=st.data())
def test_a_log_with_one_line_spoilt_gets_a_verdict(name, spoil, seed, data):
    lines = simulated(name, seed).log(hands=seed % 2).splitlines()
    at = data.draw(st.sampled_from(range(4, len(lines) - 1)), label="line")
    if spoil == "drop":
        del lines[at]
    elif spoil == "double":
        lines.insert(at, lines[at])
    elif spoil == "swap":
        lines[at], lines[at + 1] = lines[at + 1], lines[at]
    else:
        words, other = lines[at].split(), data.draw(st.sampled_from(lines[4:])).split()
        lines[at] = " ".join(data.draw(st.sampled_from(pair)) for pair in zip(other + words, words, strict=False))
    verdict = check("\n".join(lines))
    if verdict.verdict == "undetermined":  # the last hand that was shown may be the line that is gone
        assert "the log stops before the deal is scored" in verdict.faults[0].message
        return
    assert verdict.verdict in (("legal", "illegal", "unreadable") if spoil == "change" else ("legal", "illegal"))


@pytest.mark.parametrize("name", [name for name in shipped_names() if name.startswith(("topas", "cribbage"))])
@settings(max_examples=8)
@given(seed=seeds, carried=st.booleans(), excess=st.integers(1, 9), data=st.data())
def test_one_wrong_claim_is_one_fault_whether_or_not_it_is_carried(name, seed, carried, excess, data):
    game, carried = simulated(name, seed), carried and name != "topas-solitaire"
    claims = [at for at, (_, _, said) in enumerate(game.events) if said.kind in (events.SCORES, events.TOTAL)]
    slip, log = data.draw(st.sampled_from(claims), label="slip"), list(game.events)
    for at in claims:
        line, seat, said = log[at]
        if at == slip or (carried and at > slip and seat == log[slip][1] and said.kind == events.TOTAL):
            log[at] = line, seat, replace(said, args=(said.args[0] + excess,))
    words = Lexicon(game.rules, "en", game.players)
    verdict = check("\n".join([*writing.header(words), *writing.lines(words, log)]))
    assert [fault.rule for fault in verdict.faults] == ["claim"]
    assert list(verdict.scores.values()) == game.position.scores()


@pytest.mark.parametrize(("name", "seed"), [game for game in GAMES if game[0] in ("topas", "sleeping-queens")])
@settings(max_examples=4)
@given(data=st.data())
def test_a_line_under_the_wrong_name_is_one_fault(name, seed, data):
    game = simulated(name, seed)
    lines = game.log(hands=False).splitlines()
    at = data.draw(st.sampled_from(range(4, len(lines) - 1)), label="line")
    speaker, _, rest = lines[at].partition(":")
    wrong = data.draw(st.sampled_from([player for player in game.players if player != speaker]))
    verdict = check("\n".join([*lines[:at], f"{wrong}:{rest}", *lines[at + 1 :]]))
    assert [fault.line for fault in verdict.faults] == [at + 1]


BETTING = ("fold", "call", "raise")
OWN_OPENINGS = {
    **dict.fromkeys(("gin-rummy", "golf", "rummy"), ("pick-up", "take-stock")),
    "go-fish": ("ask",),
    "klondike": ("turn-up", "build", "found"),
    "scopa": ("capture", "trail"),
    "yaniv": ("throw", "call"),
    "holdem": BETTING,
    "omaha": BETTING,
    "love-letter": ("aim",),
    "goofspiel": ("turn-prize",),
}


def turns(game):
    """The position before each move that begins a turn, and the index of that move."""
    s = new_position(game.rules, len(game.players), chance=Chance(game.position.cards.chance.seed))
    s.begin()
    for index, (_, seat, said) in enumerate(game.events):
        if said.kind == events.MOVE:
            while not s.expects(seat, said.name):
                s.lapse()
            if said.name in OWN_OPENINGS.get(game.rules.name, ()) or (
                seat == s.flow.turn
                and "take-stock" not in game.rules.declared.moves  # there a discard ends the turn
                and said.name in ("lay", "play", "discard", "king", "jester", "clue", "attack")
                and not s.asked.request.everyone
            ):
                yield s.copy(), index
            s.play(seat, game.rules.declared.moves[said.name], said.args)


def as_layout(s):
    """What lies face up, and what is written down."""
    declared, layout = s.rules.declared, Layout(0, grid=dict(s.cards.grid))
    if declared.flow.keeps_totals:
        layout.totals = {seat: sum(s.values[each] for each in pooled_with(s, seat)) for seat in s.seats}
    for zone, cards in zip(s.cards.plan, s.cards.known, strict=True):
        if cards and not (zone.hidden or zone.grid or zone.name in s.rules.starting_cards):
            layout.zones += [ZoneLine(0, zone.name, zone.seat, cards)] * (declared.name[:4] != "slee" or zone.seat >= 0)
    if declared.name == "golf":  # one line for each player's places
        places = [
            (zone.seat, cards)
            for zone, cards in zip(s.cards.plan, s.cards.known, strict=True)
            if zone.name == "face-up"
        ]
        layout.zones = [line for line in layout.zones if line.zone != "face-up"]
        for seat in s.seats:
            layout.zones.append(
                ZoneLine(0, "face-up", seat, tuple((*cards, UNKNOWN)[0] for owner, cards in places if owner == seat))
            )
    for zone, cards in zip(s.cards.plan, s.cards.known, strict=True):
        if cards and declared.name == "klondike" and zone.name.startswith("under"):
            layout.zones.append(ZoneLine(0, zone.name, zone.seat, (UNKNOWN,) * len(cards)))
    for name, variable in list(declared.variables.items())[1:]:
        for seat in s.seats if variable.store.owned else [-1]:
            value = s.values[variable.store.first + max(seat, 0)]
            if counted := {"cards-left": "hand", "pile-left": "pile"}.get(name):
                value = s.cards.size(declared.zones[counted].store.first + max(seat, 0))
            if name == "cards-played":  # only a position says it, and the cards that were taken show it
                continue
            layout.values.append(
                ValueLine(0, name, seat, value) if name != "tricks-played" else ValueLine(0, name, seat, 0)
            )
    return layout


@every_game
def test_a_game_cut_at_any_turn_goes_on_to_the_same_result(name, seed):
    game = simulated(name, seed)
    words, cuts = Lexicon(game.rules, "en", game.players), list(turns(game))

    @seeded(f"{name}/{seed}")
    @settings(max_examples=4)  # the first is the first turn
    @given(st.sampled_from(range(len(cuts))))
    @example(len(cuts) - 1)
    def goes_on(cut):
        s, index = cuts[cut]
        rest = [event for event in game.events[index:] if event[2].kind not in (events.HOLDS, events.DRAWS)]
        log = "\n".join([*writing.header(words), *writing.position(words, as_layout(s)), *writing.lines(words, rest)])
        assert result(check(log)) == true_result(game), log

    goes_on()
