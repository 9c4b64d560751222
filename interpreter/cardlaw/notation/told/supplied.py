"""What the reader adds to an account, each with the other readings that the same words allow.

The referee follows those too, and asks if the ruling is not the same under them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations, islice, permutations, product, takewhile
from typing import Any

from cardlaw.language.types import CARDS
from cardlaw.model import events
from cardlaw.model.events import Layout, Leap, Log, Said, Supplied, ValueLine, ZoneLine
from cardlaw.model.speech import Key, say
from cardlaw.notation.text import writing
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.fit import Fit
from cardlaw.notation.told.glossary import Glossary
from cardlaw.notation.told.questions import LONGEST_QUOTE, Question
from cardlaw.notation.told.sense import Sense
from cardlaw.notation.told.stand_ins import StandIns
from cardlaw.notation.told.story import Story
from cardlaw.ruleset.declaration import Declaration

MOST_PARTS = 5  # sentences that may tell one move between them
MOST_UNTOLD = 4  # cards that may lie before a player besides those that are named
_IMPOSSIBLE = frozenset(("card-unavailable", "game-over"))


def _ask_if_it_matters(story: Story, question: Question, *other_readings: Callable[[Log], Iterator[Log]]) -> None:
    for others in other_readings:
        doubt = question.doubt(story.words.lang)
        story.log.supplied.append(Supplied(doubt.line, doubt.message, others))


def note_claim(story: Story, clause: Clause, question: Key, said: Sequence[Said]) -> None:
    """Claims that were taken down, though the words may not have made them."""
    doubt = Question([clause], question).doubt(story.words.lang)
    story.log.supplied.append(Supplied(doubt.line, doubt.message, partial(_without, said), may_change_scores=True))


def note_guessed_moves(story: Story, clauses: Sequence[Clause], fit: Fit) -> None:
    """Under a house rule, the base's words may not mean the base's moves. Call it once these are taken down."""
    glossary, sense, said = story.glossary, fit.sense, fit.said[-1]
    if not glossary.is_a_variant or sense.is_added:
        return
    ways = []
    if said.kind == events.MOVE and said.name != sense.move.name:  # "changed the suit with the jack" chooses one too
        ways.append(partial(_without, [said]))
    # "Woke her with the king" plays one too, but a house rule may have put that king to use already.
    ways += [partial(_without, [each]) for each in fit.said[:-1] if each.kind == events.MOVE and not each.args]
    if sense.card is not None and fit.rank.is_unnamed:  # "stole the moon queen" names no knight
        rivals = (each.move for each in glossary.player_moves if each.is_added and _has_like_blanks(each, sense))
        ways += [partial(_with_other_move, said, move.name) for move in rivals]
    _ask_if_it_matters(story, Question(clauses, Key("not-a-move")), *ways)


def note_retold_card(story: Story, clauses: Sequence[Clause], fit: Fit) -> None:
    """ "Turned up a 2 and discarded the 2" may tell what the first move does by itself. Call it once taken down."""
    before, made = story.moves[-2:] if len(story.moves) > 1 else (None, None)
    if not (before and before.sense and made and made.said is fit.said[-1] and before.seat == made.seat):
        return
    if before.sense.move.turns_up and len(made.cards) == 1 and made.cards[0] in before.said.args:
        _ask_if_it_matters(story, Question(clauses, Key("may-be-retold")), partial(_without, fit.said))


def note_second_half(story: Story, clauses: Sequence[Clause], fit: Fit) -> None:
    """ "Discarded a 3. She also discarded a 4 and a 7" may be one move. Call it once this one is taken down."""
    if len(story.moves) < 2 or story.moves[-1].said is not fit.said[-1]:
        return
    seat, name = story.moves[-1].seat, fit.said[-1].name
    latest = reversed(story.moves[-MOST_PARTS:])
    parts = [*takewhile(lambda made: (made.seat, made.said.name) == (seat, name), latest)][::-1]
    if len(parts) > 1 and [blank.type for blank in story.glossary.declared.moves[name].blanks] == [CARDS]:
        whole = Said(events.MOVE, name, (tuple(card for made in parts for card in made.said.args[0]),))
        question = Question(clauses, Key("one-move-or-more"), move=writing.line(story.words, seat, [whole]))
        _ask_if_it_matters(story, question, partial(_as_one_move, [made.said for made in parts], whole))


def note_worth(story: Story, clause: Clause, said: Said) -> None:
    """The points in "a potion on the 20 point queen" may only say what that card is worth."""
    latest, own = story.latest, story.glossary.language
    if not (latest and latest.sense) or own.has_any(clause.text, own.earned):
        return
    kinds = story.glossary.declared.deck.kinds
    is_printed = latest.sense.is_aimed and any(said.args[0] in kinds[card].attributes.values() for card in latest.cards)
    is_one_card = len(latest.cards) == 1 and len(latest.said.args) < 2  # and not its place on a grid
    if is_printed or (is_one_card and own.has_any(clause.text, own.worth)):
        _ask_if_it_matters(story, Question([clause], Key("worth-or-score")), partial(_without, [said]))


def note_kept_card(story: Story, clause: Clause, seat: int, card: int) -> None:
    """Who keeps a card is for the rules to say. If they say otherwise than the teller, that is the dispute."""
    said = Said(events.HAS, story.glossary.grammar.on_table[card], ((card,),))
    line = writing.line(story.words, seat, [said])
    doubt = Question([clause], Key("kept-otherwise"), move=line).doubt(story.words.lang)
    others = partial(_with_after, story.log.events[-1].said, seat, said)
    story.log.supplied.append(Supplied(doubt.line, doubt.message, others, True, frozenset()))


def _with_after(latest: Said, seat: int, said: Said, log: Log) -> Iterator[Log]:
    for at in [at for at, event in enumerate(log.events, 1) if event.said is latest][-1:]:
        added = events.Event(log.events[at - 1].line, seat, said)
        yield replace(log, events=[*log.events[:at], added, *log.events[at:]])


def note_order(story: Story, clauses: Sequence[Clause], parts: Sequence[Said]) -> None:
    """ "Laid off the 6 and the 5" is one move for each card, in an order that the words do not settle."""
    if 1 < len(parts) <= MOST_PARTS:
        _ask_if_it_matters(story, Question(clauses, Key("in-which-order")), partial(_in_other_orders, parts))


def _in_other_orders(parts: Sequence[Said], log: Log) -> Iterator[Log]:
    for order in islice(permutations(parts), 1, None):
        yield _reworded(log, *((old, replace(old, args=new.args)) for old, new in zip(parts, order, strict=True)))


def _as_one_move(parts: Sequence[Said], whole: Said, log: Log) -> Iterator[Log]:
    for other in _without(parts[1:], log):
        yield _reworded(other, (parts[0], whole))


def _reworded(log: Log, *changes: tuple[Said, Said]) -> Log:
    """Each is a phrase of the log, and the one that takes its place. Phrases that are merely equal stay."""
    others = {id(old): new for old, new in changes}
    return replace(log, events=[event._replace(said=others.get(id(event.said), event.said)) for event in log.events])


def _has_like_blanks(one: Sense, other: Sense) -> bool:
    types = [[blank.type for blank in each.move.blanks] for each in (one, other)]
    return types[0] == types[1] and one.is_aimed == other.is_aimed


def _with_other_move(said: Said, name: str, log: Log) -> Iterator[Log]:
    yield _reworded(log, (said, replace(said, name=name)))


def note_guessed_dealer(story: Story) -> None:
    """Where everyone makes the first move, as in discarding to a crib, the order of telling does not show who dealt."""
    log, declared = story.log, story.glossary.declared
    by_all = {name for request in declared.requests if request.everyone for name in request.moves}
    if log.layout or not story.moves or story.moves[0].said.name not in by_all:
        return
    question = say(story.words.lang, "who-dealt", player=log.players[-1])
    # Under a house rule, another dealer may also make a foul of what passes.
    unlikely = frozenset(declared.rules.keys() - declared.house_rules) if declared.house_rules else None
    log.supplied.append(Supplied(story.first_line_told, question, _with_other_dealers, unlikely is not None, unlikely))


def _with_other_dealers(log: Log) -> Iterator[Log]:
    return (replace(log, first=seat) for seat in range(len(log.players)) if seat != log.first)


def note_value(story: Story, question: Question, name: str, seat: int, value: object) -> None:
    """A value of the position that was not taken down, though the words may have told it."""
    doubt, others = question.doubt(story.words.lang), partial(_with_value, name, seat, value)
    story.log.supplied.append(Supplied(doubt.line, doubt.message, others, True, _IMPOSSIBLE | {"turn-order"}))


def _with_value(name: str, seat: int, value: object, log: Log) -> Iterator[Log]:
    if (layout := log.layout) and all((each.variable, each.seat) != (name, seat) for each in layout.values):
        yield replace(log, layout=replace(layout, values=[*layout.values, ValueLine(layout.line, name, seat, value)]))


def note_other_value(story: Story, question: Question, name: str, seat: int, *values: object) -> None:
    """A value of the position that was taken down, though the words allow these too."""
    doubt, others = question.doubt(story.words.lang), partial(_with_each_value, name, seat, values)
    story.log.supplied.append(
        Supplied(doubt.line, doubt.message, others, True, frozenset(("turn-order",)), _IMPOSSIBLE)
    )


def _with_each_value(name: str, seat: int, values: Sequence[object], log: Log) -> Iterator[Log]:
    assert log.layout
    rest = [each for each in log.layout.values if (each.variable, each.seat) != (name, seat)]
    for value in values:
        yield from _with_value(name, seat, value, replace(log, layout=replace(log.layout, values=rest)))


def note_lead(story: Story, zone: str, question: Question, cards: Sequence[int]) -> None:
    """The first card that is told of a trick may have followed one of these."""
    doubt = question.doubt(story.words.lang)
    story.log.supplied.append(Supplied(doubt.line, doubt.message, partial(_with_more, zone, events.NOBODY, cards[:1])))


def note_zone(story: Story, stand_ins: StandIns, zone: str, question: Question) -> None:
    """A move shows that its cards lay in a zone, but not that no others did."""
    doubt = question.doubt(story.words.lang)
    story.log.supplied.append(Supplied(doubt.line, doubt.message, partial(_with_one_beneath, zone, stand_ins)))


def _with_one_beneath(zone: str, stand_ins: StandIns, log: Log) -> Iterator[Log]:
    assert log.layout
    for card in stand_ins.unnamed():
        zones = [each._replace(cards=(card, *each.cards)) if each.zone == zone else each for each in log.layout.zones]
        yield replace(log, layout=replace(log.layout, zones=zones))


def note_play_beneath(story: Story, question: Question, zone: str, seat: int, said: Said) -> None:
    """A card that is told as lying there was just played, and a house rule may have given that an effect."""
    doubt, others = question.doubt(story.words.lang), partial(_with_it_played, zone, seat, said)
    story.log.supplied.append(Supplied(doubt.line, doubt.message, others, True, _IMPOSSIBLE, doubts_count=True))


def _with_it_played(zone: str, seat: int, said: Said, log: Log) -> Iterator[Log]:
    assert log.layout
    lying = [each for each in log.layout.zones if each.zone == zone]
    if len(lying) == 1 and not (log.layout.values or log.names_turn):  # those are told of the time after it
        layout = replace(log.layout, zones=[each for each in log.layout.zones if each.zone != zone])
        yield replace(log, layout=layout, events=[events.Event(lying[0].line, seat, said), *log.events])


def note_cards(story: Story, stand_ins: StandIns) -> None:
    """Call it at the end, when it is known which cards the account leaves unnamed."""
    log, lang, unnamed = story.log, story.words.lang, stand_ins.unnamed()
    free = {*unnamed, *(card for card, copies in enumerate(story.words.rules.copies) if copies and copies > 1)}
    spare = {card: [each for each in story.might_be.get(card, ()) if each in free - {card}] for card in story.stand_ins}
    glossary, own = story.glossary, story.by_own_value
    ways = {card: partial(_with_other_cards, glossary.declared, card, spare) for card in spare if spare[card]}
    ways |= {card: partial(_with_other_values, glossary, own) for card in [*own][:1]}
    # Where the rule of matching turns on a stand-in, the reader has weighed that already.
    unlikely_if = _IMPOSSIBLE | {*glossary.cues("matching").values()}
    for card, (line, text) in story.chosen_in.items():
        if card in ways:
            question = say(lang, "name-the-cards", words=text[:LONGEST_QUOTE])
            log.supplied.append(Supplied(line, question, ways[card], glossary.is_a_variant, unlikely_if))
    if story.is_position_told and log.layout:
        log.layout.told_in_full = frozenset(story.all_told)
    if story.is_position_told and (log.layout or _is_a_late_turn(story)):
        _note_tables(story, unnamed)


def _is_a_late_turn(story: Story) -> bool:
    """A theft, or one turn that ends in a win or a total, is hardly the first of its game."""
    is_late = any(each.said.kind in (events.WINNER, events.TOTAL) for each in story.log.events)
    return bool(_taken(story)) or (is_late and len({made.seat for made in story.moves}) == 1)


def _taken(story: Story) -> list[int]:
    """What the first move takes from a player who is not named."""
    aimed = [made for made in story.moves[:1] if made.sense and made.sense.is_aimed and made.victim is None]
    placed = {card for zone in (story.log.layout.zones if story.log.layout else ()) for card in zone.cards}
    return [card for made in aimed for card in made.cards if card not in placed]


def _note_tables(story: Story, unnamed: Sequence[int]) -> None:
    log, on_table = story.log, story.glossary.grammar.on_table
    for zone in dict.fromkeys(on_table.values()):
        cards = [card for card in (*_taken(story), *unnamed) if on_table.get(card) == zone]
        for seat in sorted({*range(len(log.players))} - story.all_told):
            question = say(story.words.lang, "what-else-had", player=story.words.player(seat))
            others = partial(_with_any_more, story.glossary.declared, zone, seat, cards)
            log.supplied.append(Supplied(story.first_line_told, question, others, unlikely_if=_IMPOSSIBLE))
            if log.layout and log.layout.totals.get(seat):  # it is the worth of cards that were not named
                log.leaps.append(Leap(log.layout.totals_line, "claim", story.first_line_told, question))


def note_stakes(story: Story, in_header: Mapping[str, object]) -> None:
    """A table's blinds are its own, so the rules' defaults are no more than a guess at them."""
    log, rules, stakes = story.log, story.words.rules, story.glossary.stakes
    options, told = rules.declared.options, {**in_header, **log.options}
    stakes = [name for name in stakes if name in options]
    is_set = any(options[name].default not in (None, rules.options.get(name, options[name].default)) for name in stakes)
    if stakes and not is_set and told.keys().isdisjoint(stakes):
        question = say(story.words.lang, "what-stakes", options=", ".join(f"{name}=…" for name in stakes))
        log.supplied.append(Supplied(story.first_line_told, question, partial(_with_other_stakes, stakes)))


def _with_other_stakes(stakes: Sequence[str], log: Log) -> Iterator[Log]:
    """An amount that is named may be the stake, or twice it."""
    said = (event.said for event in log.events if event.said.kind in (events.MOVE, events.CLAIM))
    amounts = [arg for each in said for arg in each.args if isinstance(arg, int) and arg > 1]
    for stake in dict.fromkeys((1, *(each for amount in amounts for each in (amount, amount // 2)))):
        yield replace(log, options=log.options | {name: str(max(stake >> at, 1)) for at, name in enumerate(stakes)})


def _without(said: Sequence[Said], log: Log) -> Iterator[Log]:
    yield replace(log, events=[event for event in log.events if all(event.said is not each for each in said)])


def _with_more(zone: str, seat: int, cards: Sequence[int], log: Log) -> Iterator[Log]:
    layout = log.layout or Layout(log.first_line)
    for at, count in product(range(len(cards)), range(1, min(MOST_UNTOLD, len(cards)) + 1)):
        more = tuple(cards[at : at + count])
        zones = [*layout.zones, ZoneLine(layout.line, zone, seat, more)]
        yield replace(log, layout=replace(layout, zones=zones))


def _with_any_more(declared: Declaration, zone: str, seat: int, cards: Sequence[int], log: Log) -> Iterator[Log]:
    """Neighbours in the deck first; then, if a total is claimed, one of each other mix of values."""
    yield from _with_more(zone, seat, cards, log)
    if all((each.seat, each.said.kind) != (seat, events.TOTAL) for each in log.events):
        return
    layout, tried = log.layout or Layout(log.first_line), set[tuple[str, ...]]()
    for more in (each for count in range(MOST_UNTOLD) for each in combinations(reversed(cards), count + 1)):
        mix = tuple(sorted(str(declared.deck.kinds[card].attributes) for card in more))
        if mix not in tried:
            tried.add(mix)
            yield replace(log, layout=replace(layout, zones=[*layout.zones, ZoneLine(layout.line, zone, seat, more)]))


def _with_other_cards(declared: Declaration, card: int, spare: Mapping[int, Sequence[int]], log: Log) -> Iterator[Log]:
    """With another for this stand-in; and for all of them at once, since two may be at fault for the same reason."""
    for at, other in enumerate(reversed(spare[card])):
        yield _swapped(declared, {card: other}, log)
        swaps: dict[int, int] = {}
        for each, cards in spare.items():
            if free := [one for one in reversed(cards) if one not in swaps.values()]:
                swaps[each] = free[at % len(free)]
        if len(swaps) > 1:
            yield _swapped(declared, swaps, log)


def _with_other_values(
    glossary: Glossary, chosen: Mapping[int, Sequence[tuple[str, str | int]]], log: Log
) -> Iterator[Log]:
    """With the players' suits shared out in each other way."""
    listed, kinds = next(iter(chosen.values())), glossary.declared.deck.kinds
    for order in islice(permutations(listed), 1, None):
        renamed = dict(zip(listed, order, strict=True))
        values = {
            card: frozenset(renamed.get(each, each) for each in kinds[card].attributes.items()) for card in chosen
        }
        yield _swapped(glossary.declared, {card: glossary.by_values.get(values[card], card) for card in chosen}, log)


def _swapped(declared: Declaration, swaps: Mapping[int, int], log: Log) -> Log:
    def other(value: Any) -> Any:
        return tuple(map(other, value)) if isinstance(value, tuple) else swaps.get(value, value)

    def reread(said: Said) -> Said:
        if said.kind in (events.HOLDS, events.DRAWS):
            return replace(said, args=other(said.args))
        if said.kind != events.MOVE:
            return said
        kinds = ((blank.type.item or blank.type).kind for blank in declared.moves[said.name].blanks)
        args = (other(arg) if kind == "card" else arg for kind, arg in zip(kinds, said.args, strict=True))
        return replace(said, args=tuple(args))

    layout = log.layout and replace(
        log.layout, zones=[each._replace(cards=other(each.cards)) for each in log.layout.zones]
    )
    return replace(log, layout=layout, events=[event._replace(said=reread(event.said)) for event in log.events])
