"""On tiny games, the verdict on unseen cards is that of trying every shuffle."""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardlaw.model.budget import Budget
from cardlaw.unseen import solver
from cardlaw.unseen.counting import first_excess
from cardlaw.unseen.ledger import AT_MOST, DREW, HAS, LACKS, MOVE, PUT, TAKE, Entry, fits
from cardlaw.unseen.search import Search
from support import check, load

DECK = ("r1", "r1", "r2", "b1", "b2", "b2")
RULES = """
name: tiny
players: 2
values: {colour: [r, b], number: 1..2}
cards: {plain: {each: [colour, number], only: [r1, r1, r2, b1, b2, b2]}}
zones: {pile: {shuffled: true, refill: discards}, discards: {}, hand: {each: player, seen: owner}}
variables: {wanted: {type: colour, start: r}}
moves:
  play:
    say: plays {card}
    choose: {card: one of hand}
    do: |
      move card from hand to discards
      set wanted to card.colour
      move 1 from pile to hand
  swap:
    say: swaps {card}
    choose: {card: one of hand}
    do: |
      move card from hand to left(player).hand
      move 1 from left(player).hand to hand
  boast: {say: boasts}
rules:
  follow: {text: Follow., move: play, require: card.colour == wanted or none(hand where colour == wanted)}
  boast: {text: Have a 2., move: boast, require: any(hand where number == 2)}
steps: {set-up: deal 2 from pile to each hand, turn: player must play or swap or boast}
"""


def less(cards, card):
    return tuple(sorted((Counter(cards) - Counter([card])).elements()))


def more(cards, card):
    return tuple(sorted((*cards, card)))


def deals():
    for mine in combinations(range(6), 2):
        for yours in combinations(sorted({*range(6)} - {*mine}), 2):
            pile = sorted({*range(6)} - {*mine, *yours})
            yield *(tuple(sorted(DECK[index] for index in part)) for part in (mine, yours, pile)), ()


def after(world, verb, card, told, wanted, duties):
    """Every world that can follow a line. The hand of the player to move comes first."""
    mine, yours, pile, discards = world
    if verb == "boasts":
        if not duties or any("2" in each for each in mine):
            yield yours, mine, pile, discards
    elif verb == "holds":
        if card in mine:
            yield world
    elif verb == "swaps":
        for passed in [each for each in mine if card in (each, "?")]:
            for back in [each for each in more(yours, passed) if told in (each, None)]:
                yield less(more(yours, passed), back), more(less(mine, passed), back), pile, discards
    elif card in mine and (not duties or card[0] == wanted or all(each[0] != wanted for each in mine)):
        pile, discards = (pile, more(discards, card)) if pile else (more(discards, card), ())
        for drawn in [each for each in pile if told in (each, None)]:
            yield yours, more(less(mine, card), drawn), less(pile, drawn), discards


def is_possible(moves, duties=lambda index: True):
    worlds, wanted = set(deals()), "r"
    for index, (verb, card, told) in enumerate(moves):
        worlds = {new for world in worlds for new in after(world, verb, card, told, wanted, duties(index))}
        wanted = card[0] if verb == "plays" else wanted
    return bool(worlds)


class Move(NamedTuple):
    verb: str
    card: str
    told: str | None  # the card that was drawn


cards = st.sampled_from(DECK)
draws = st.sampled_from([None] * 24 + [*DECK])
MOVES = {
    "plays": st.builds(Move, st.just("plays"), cards, draws),
    "swaps": st.builds(Move, st.just("swaps"), st.sampled_from(["?"] * 9 + [*DECK]), draws),
    "boasts": st.just(Move("boasts", "", None)),
    "holds": st.builds(Move, st.just("holds"), cards, st.none()),
}
any_move = st.sampled_from(["plays"] * 4 + ["swaps", "boasts", "holds"]).flatmap(MOVES.get)
FIRST_LINE = 2


def as_log(moves):
    lines, seat = ["players: A, B"], 0
    for verb, card, told in moves:
        lines.append(f"{'AB'[seat]}: {verb} {card}" + (f", draws {told}" if told else ""))
        if verb != "holds":
            seat = 1 - seat
    return "\n".join(lines)


def test_the_verdict_and_its_line():
    rules, seen = load(RULES), Counter()

    @settings(max_examples=300)
    @given(st.lists(any_move, min_size=2, max_size=8))
    def agrees(moves):
        log = as_log(moves)
        verdict = check(log, rules=rules, witness=True)
        seen[verdict.verdict] += 1
        assert verdict.verdict == ("legal" if is_possible(moves) else "illegal"), log
        short = [count for count in range(len(moves)) if not is_possible(moves[: count + 1], lambda _: False)]
        if short:
            line = next(each.line for each in verdict.faults if each.rule == "card-unavailable")
            assert line == FIRST_LINE + short[0], log
        elif verdict.faults:
            broken = next(last for last in range(len(moves)) if not is_possible(moves, lambda index: index <= last))  # noqa: B023
            assert verdict.faults[0].line == FIRST_LINE + broken, log
        else:
            assert check(verdict.witness, rules=rules).verdict == "legal", verdict.witness

    agrees()
    assert min(seen["legal"], seen["illegal"]) > 30


kinds = st.integers(0, 3)
verbs = st.sampled_from([MOVE] * 4 + [TAKE] * 3 + [PUT, LACKS, HAS, DREW])


@st.composite
def ledgers(draw):
    ledger, sizes = [Entry(PUT, 0, 0, draw(st.tuples(*[kinds] * 9)))], Counter({0: 9})
    for step in range(1, draw(st.integers(4, 16))):
        filled = [zone for zone in sizes if sizes[zone]] or [0]
        zone, card = filled[draw(st.integers(0, len(filled) - 1))], draw(kinds)
        verb = draw(verbs) if sizes[zone] else PUT
        moved = [entry for entry in ledger if entry.verb == MOVE]
        if verb == MOVE:
            to, amount = (zone + draw(st.integers(1, 2))) % 3, draw(st.integers(1, min(sizes[zone], 3)))
            ledger.append(Entry(MOVE, step, zone, to=to, amount=amount, draw=step))
            sizes.update({zone: -amount, to: amount})
        elif verb in (TAKE, PUT):
            ledger.append(Entry(verb, step, zone, (card,)))
            sizes[zone] += 1 if verb == PUT else -1
        elif verb == DREW and moved:
            card = ledger[-1].cards[0] if ledger[-1].verb == TAKE else card  # as when a drawn card is played
            ledger.append(Entry(DREW, step, moved[-1].to, (card,), draw=moved[-1].draw))
        elif verb != DREW:
            ledger.append(Entry(verb, step, zone, mask=1 << card | 1 << draw(kinds)))
    return ledger


def test_the_quick_method_never_disagrees_with_the_solver():
    seen = Counter()

    @settings(max_examples=700)
    @given(ledgers())
    def agrees(ledger):
        search, solved = Search(Budget()), solver.solve(ledger, Budget())
        shuffle = search.shuffle(ledger)
        assert (Search(Budget()).possible(ledger), shuffle is not None) == (solved is not None,) * 2
        assert shuffle is None or fits(ledger, shuffle)
        assert solved is None or first_excess(ledger) == len(ledger)
        seen[solved is not None, bool(search.answers.solved)] += 1

    agrees()
    assert min(seen[True, False], seen[False, False]) > 50


@pytest.mark.parametrize(("card", "is_possible"), [(1, True), (2, False)])
def test_a_drawn_card_that_is_played_at_once_needs_no_solver(card, is_possible):
    ledger = [
        Entry(PUT, 0, 0, (0, 1, 2, 2)),
        Entry(MOVE, 1, 0, to=1, amount=1, draw=1),
        Entry(MOVE, 2, 0, to=1, amount=1, draw=2),
        Entry(TAKE, 3, 0, (2, 2)),
        Entry(TAKE, 4, 1, (card,)),
        Entry(DREW, 4, 1, (card,), draw=2),
    ]
    assert Search(Budget(), may_solve=False).possible(ledger) == is_possible


def test_a_set_that_the_last_draw_completes_needs_no_solver():
    ledger = [
        Entry(PUT, 0, 0, (0, 1, 2, 3)),
        Entry(MOVE, 1, 0, to=1, amount=2, draw=1),
        Entry(AT_MOST, 2, 1, amount=1, mask=0b11),
        Entry(MOVE, 3, 0, to=1, amount=1, draw=2),
        Entry(TAKE, 4, 1, (0, 1)),
    ]
    assert fits(ledger, Search(Budget(), may_solve=False).shuffle(ledger))


@pytest.mark.parametrize(
    ("held", "masks", "is_possible"),
    [(1, [0b1000], False), (1, [0b011, 0b100], False), (1, [0b011, 0b110], True), (2, [0b011, 0b100], True)],
)
def test_what_a_hand_is_said_to_have_needs_no_solver(held, masks, is_possible):
    deal = [Entry(PUT, 0, 0, (0, 1, 2)), Entry(MOVE, 1, 0, to=1, amount=held)]
    ledger = [*deal, *(Entry(HAS, 2, 1, mask=mask) for mask in masks)]
    assert Search(Budget(), may_solve=False).possible(ledger) == is_possible
