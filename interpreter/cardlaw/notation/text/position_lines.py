"""What one line of a position says of a zone or a variable: the part after its label."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from cardlaw.language.names import key
from cardlaw.language.types import CARDS, PLAYERS, Type, TypeKind
from cardlaw.model.errors import Doubt, Unreadable
from cardlaw.model.events import NOBODY, Log, Supplied, ValueLine, ZoneLine
from cardlaw.model.speech import in_every_language, say
from cardlaw.model.unknown import UNKNOWN
from cardlaw.notation.text import keywords
from cardlaw.notation.text.grammar import Grammar
from cardlaw.notation.text.header import name_key
from cardlaw.notation.text.phrases import Reading
from cardlaw.notation.text.tokens import fold
from cardlaw.ruleset.declaration import Seen, spoken
from cardlaw.ruleset.lexicon import Lexicon
from cardlaw.ruleset.ruleset import Ruleset

_NO = {*keywords.anywhere("values", "none")}
_NONE = {"", "-", *_NO, *map(fold, (*in_every_language("nothing"), *in_every_language("nobody")))}
_ZERO = {"0", *keywords.anywhere("values", "zero")}
_TRUTHS = {
    **dict.fromkeys((*keywords.anywhere("values", "true"), *map(fold, in_every_language("yes"))), True),
    **dict.fromkeys((*keywords.anywhere("values", "false"), *map(fold, in_every_language("no"))), False),
}
_BETWEEN_HEAPS = re.compile(r"[,;/|]")


class PositionLine(NamedTuple):
    log: Log
    grammar: Grammar
    lang: str
    number: int
    label: str
    seat: int  # NOBODY unless the label names a player
    text: str
    earlier: Sequence[ValueLine] = ()

    @property
    def word(self) -> str:
        return fold(self.text).strip(" .,")

    def read(self, type: Type, text: str | None = None) -> Any:
        return Reading(self.grammar, self.text if text is None else text, self.log.players).whole(type)

    def seat_for(self, name: str) -> int:
        declared = self.grammar.declared
        if not (declared.zones.get(name) or declared.variables[name]).store.owned:
            return NOBODY
        return self.log.first if self.seat == NOBODY else self.seat

    def gives(self, name: str, value: object) -> ValueLine:
        return ValueLine(self.number, name, self.seat_for(name), value)


def meaning(line: PositionLine, name: str) -> list[ZoneLine | ValueLine]:
    """`name` is the zone or the variable that the line's label stands for."""
    declared = line.grammar.declared
    is_zone = name in declared.zones
    if found := [*(_of_a_zone if is_zone else _of_a_variable)(line, name)] or [*_as_a_truth(line)]:
        if is_zone and declared.zones[name].store.many and line.seat != line.seat_for(name) and line.log.named:
            _note_untold_owner(line)
        return found
    if is_zone and line.word in _ZERO:
        raise Unreadable(Doubt(line.number, say(line.lang, "size-not-read", label=line.label)))
    type = CARDS if is_zone else declared.variables[name].store.type
    attempt = Reading(line.grammar, line.text, line.log.players)
    attempt.whole(type)
    words = Lexicon(Ruleset(declared, ()).seating(len(line.log.players)), line.lang, line.log.players)
    advice = words.what_to_write(type, is_named=line.log.named)
    for other in declared.zones[name].may_give if is_zone else ():
        advice += _other_way(line, declared.variables[other].store.type)
    # A number is near to many a card's name, and meant as none of them.
    cause = say(line.lang, "unknown-word", word=line.word[:40]) if line.word.isdigit() else attempt.doubt(line.lang)
    raise Unreadable(Doubt(line.number, f"{cause} {advice}".strip()))


def _note_untold_owner(line: PositionLine) -> None:
    """People list the melds on the table without saying whose they are. No ruling may rest on that."""
    question = say(line.lang, "whose-are-they", example=f"{line.log.players[0]} {line.label}: ...")
    line.log.supplied.append(
        Supplied(line.log.file_line(line.number), question, partial(_with_other_owners, line.number), True)
    )


def _with_other_owners(number: int, log: Log) -> Iterator[Log]:
    assert log.layout
    for seat in range(len(log.players)):
        if seat != log.first:
            zones = [each._replace(seat=seat) if each.line == number else each for each in log.layout.zones]
            yield replace(log, layout=replace(log.layout, zones=zones))


def _of_a_zone(line: PositionLine, name: str) -> Iterator[ZoneLine | ValueLine]:
    declared, seat = line.grammar.declared, line.seat_for(name)
    zone = declared.zones[name]
    heaps = [line.read(CARDS, part) for part in _BETWEEN_HEAPS.split(line.text)] if zone.store.many else []
    given = _in_place_of_cards(line, zone.may_give)
    if heaps and all(heap and len(heap) > 1 for heap in heaps):
        yield from (ZoneLine(line.number, name, seat, heap) for heap in heaps)
    elif (
        given and isinstance(given.value, tuple) and not any(map(str.isdigit, line.text))
    ):  # "kings" is no king of spades
        yield given
    elif (cards := line.read(CARDS)) is not None:
        if zone.lies_on and (under := (*takewhile(lambda card: card is UNKNOWN, cards),)):
            yield ZoneLine(line.number, zone.lies_on, seat, under)
            cards = cards[len(under) :]
        yield ZoneLine(line.number, name, seat, cards)
    elif given:
        yield given
    elif line.word in _NONE or (line.word in _ZERO and zone.seen is Seen.ALL):
        yield ZoneLine(line.number, name, seat, ())


def _in_place_of_cards(line: PositionLine, names: tuple[str, ...]) -> ValueLine | None:
    for name in names:
        type = line.grammar.declared.variables[name].store.type
        if type.item and line.word.isdigit():
            continue  # a lone number may be one of the list, or its length
        is_empty = not type.item and (line.word in _ZERO or line.word in _NO)
        if (value := 0 if is_empty else line.read(type)) is not None:
            return line.gives(name, value)
    return None


def _other_way(line: PositionLine, type: Type) -> str:
    """A number, or some values in words: those cannot be taken for a count."""
    if not type.item:
        return f" {say(line.lang, 'or-write', example=f'{line.label}: 3')}"
    values = line.grammar.declared.deck.values.get(type.item.name, {}).values()
    some = [spoken(each.say, line.lang)[0] for each in values if each.say][:2]
    is_in_words = some and not some[0].isdigit()
    return f" {say(line.lang, 'or-write', example=f'{line.label}: ' + ' '.join(some))}" if is_in_words else ""


def _of_a_variable(line: PositionLine, name: str) -> Iterator[ValueLine]:
    store = line.grammar.declared.variables[name].store
    type, is_truth = store.type, store.type.kind is TypeKind.TRUTH
    if is_truth and line.word in _TRUTHS:
        yield line.gives(name, _TRUTHS[line.word])
    elif (value := line.read(type)) is not None:
        yield line.gives(name, value)
    elif line.word in _ZERO and type.kind is TypeKind.NUMBER and not type.name:
        yield line.gives(name, 0)
    elif line.word in _NONE and (not is_truth or type.optional):
        yield line.gives(name, () if type.item else _as_at_the_start(line, name))
    elif store.owned and line.seat == NOBODY and (of_each := _of_each_named(line, name)):
        yield from of_each
    elif is_truth and store.owned and line.seat == NOBODY:  # as in `out: Dana, Eli`
        yield from _of_those_listed(line, name)
    elif type.name:
        yield from _with_a_second_value(line, name)


def _of_each_named(line: PositionLine, name: str) -> list[ValueLine]:
    """As in `bid: Dana 3, Eli 4`. Nothing unless every part is read, each for another player."""
    seats = {name_key(player): seat for seat, player in enumerate(line.log.players) if line.log.named}
    found: dict[int, ValueLine] = {}
    for part in re.split("[,;]", line.text.rstrip(" .,")):
        player, _, value = part.strip().rpartition(" ")
        if (seat := seats.get(name_key(player))) is None or seat in found:
            return []
        if len(read := [*_of_a_variable(line._replace(seat=seat, text=value), name)]) != 1:
            return []
        found[seat] = read[0]
    return [*found.values()]


def _of_those_listed(line: PositionLine, name: str) -> Iterator[ValueLine]:
    """It is false of the others, unless another line or the variable's `if-untold` speaks for them."""
    listed, everyone = line.read(PLAYERS) or (), range(len(line.log.players))
    if line.word in _NONE:
        yield from (ValueLine(line.number, name, seat, False) for seat in everyone)
    elif listed and line.grammar.declared.variables[name].if_untold is None:
        told = {*listed, *(each.seat for each in line.earlier if each.variable == name)}
        yield from (ValueLine(line.number, name, seat, False) for seat in everyone if seat not in told)
    yield from (ValueLine(line.number, name, seat, True) for seat in listed)


def _as_at_the_start(line: PositionLine, name: str) -> object:
    """For "none", of a variable that always has one of an attribute's values. Otherwise `nothing`."""
    declared = line.grammar.declared
    type = declared.variables[name].store.type
    if line.word not in _NO or type.optional or not type.name:
        return None
    spec = next(spec for each, spec in declared.document["variables"].items() if key(each) == name)
    start = key(spec.get("start", "") if isinstance(spec, dict) else spec)
    return start if start in declared.deck.values.get(type.name, ()) else None


def _with_a_second_value(line: PositionLine, name: str) -> Iterator[ValueLine]:
    """The words after a value may be one that just one other variable can have."""
    variables, words = line.grammar.declared.variables, line.text.split()[:12]
    others = {each: spec.store.type for each, spec in variables.items() if spec.shown and spec.store.type.name}
    for cut in range(1, len(words)):
        value, rest = line.read(variables[name].store.type, " ".join(words[:cut])), " ".join(words[cut:])
        fitting = [(each, line.read(type, rest)) for each, type in others.items()] if value is not None else []
        fitting = [(each, second) for each, second in fitting if second is not None]
        if len(fitting) == 1 and fitting[0][0] != name and len(words) == len(line.text.split()):
            yield from (line.gives(name, value), line.gives(*fitting[0]))
            return


def _as_a_truth(line: PositionLine) -> Iterator[ValueLine]:
    """`gate: open` is `gate open: yes`."""
    said = name_key(f"{line.label} {line.word}")
    for name, variable in line.grammar.declared.variables.items():
        labels = (name_key(word) for words in variable.say.values() for word in words)
        if variable.store.type.kind is TypeKind.TRUTH and said in labels:
            yield line.gives(name, True)
