"""Collects the faults, doubts and notes of one game, and knows how to refer to its lines, cards and zones."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from cardlaw.engine.guesses import Reading
from cardlaw.engine.open_values import Unmeasured
from cardlaw.engine.suppositions import Supposition
from cardlaw.engine.zones import zone_plan
from cardlaw.language.types import CARDS, TypeKind, word
from cardlaw.model import events
from cardlaw.model.errors import RuleFailure
from cardlaw.model.events import NOBODY, Cell, Event, Leap, Log, Said, ValueLine
from cardlaw.model.speech import Key, listing, say
from cardlaw.model.unknown import Unseen
from cardlaw.model.verdict import Fault
from cardlaw.ruleset.declaration import spoken
from cardlaw.ruleset.lexicon import Lexicon, mentions
from cardlaw.ruleset.migration import LATEST_FORMAT, format_of
from cardlaw.ruleset.ruleset import Ruleset
from cardlaw.unseen.answers import Answers

if TYPE_CHECKING:
    from cardlaw.referee.lead_up import LeadUp

MOST_RELATED = 12
Thing = int | Cell  # a card, or a cell of the grid


class Supposal(NamedTuple):
    """The answers by which a log is ruled on, where the rules suppose what its position leaves out."""

    answers: tuple[int, ...]
    hangs_on: tuple[int, Supposition] | None = None  # a line that is right only so, and nothing else bears that out
    result_is_open: bool = False
    is_complete: bool = True  # every way was tried that could have been legal
    disputed: tuple[int, Supposition] | None = None  # a line whose player is in the right under another answer


class Report:
    """Lines here are the log's own. The verdict turns them into the file's."""

    def __init__(self, rules: Ruleset, log: Log, lang: str) -> None:
        self.rules = rules = rules.seating(len(log.players))
        self.log = log
        self.lang = lang
        self.words = Lexicon(rules, lang, log.players)
        self.faults: list[Fault] = []
        self.doubts: list[Fault] = []
        self.notes: list[str] = []
        self.leaps: list[Leap] = []  # besides the reader's: what the rules ask of an account with no fault
        self.filled: list[Event] | None = None  # the events, once moves have been supposed for their gaps
        self.shared_blame: set[int] = set()  # lines whose fault takes earlier moves at their word
        self.telling: set[int] = set()  # the lines that have told cards
        self.reading: Reading | None = None  # where flow branches on hidden facts, once that has been searched
        self.supposal: Supposal | None = None
        self.left_open: list[ValueLine] = []  # what stands in for values that the position leaves open
        self.supposed_values: list[tuple[str, int]] = []  # those of them that the ruling was worded by
        self.hangs_on_position = False  # so no result can be given
        self.end_is_open = False  # a layout does not show whether its game is over
        self.first_asked: tuple[str, ...] = ()  # what a turn begins with, if the first move after a position is not due
        self.made_by_all: tuple[str, ...] = ()  # what everyone is asked for at a position, where some may have answered
        self.stopped_by: Unseen | RuleFailure | None = None  # what the rules could not work out
        self.cause_guessed = False  # the move that calls for that one is taken as made
        self.totals_on_trust: dict[int, int] = {}  # those before a position, as the log's first totals imply them
        self.against_dealer: Fault | None = None  # the first, if the header's dealer dealt a position's cards
        self.firm_rules: frozenset[str] | None = None  # if not None, a fault under any other is only a doubt
        self.lit: dict[int, set[Thing]] = {}
        self.named: dict[int, tuple[Said, tuple[Thing, ...]]] = {}  # what `things` has found, by the id of a phrase
        self.lead_up: LeadUp | None = None
        self.answers = Answers()

    @cached_property
    def has_marks(self) -> bool:
        """Whether the writer marked any gap."""
        return any(event.said.kind == events.GAP for event in self.log.events)

    @property
    def first_fault(self) -> Fault | None:
        return min(self.faults, key=lambda fault: fault.line, default=None)

    def afresh(self) -> Report:
        """For another run through the same events."""
        other = Report(self.rules, self.log, self.lang)
        other.filled, other.supposal, other.left_open = self.filled, self.supposal, self.left_open
        return other

    def if_altered(self, **changes: Any) -> Report:
        """A blank one, for a log that differs from this in these fields."""
        return Report(self.rules, replace(self.log, **changes), self.lang)

    def leave_result_open(self) -> None:
        self.reading = (self.reading or Reading(()))._replace(result_is_open=True)

    def begin_again(self, notes: list[str]) -> None:
        """Forget what a run through the log has found."""
        self.faults, self.doubts, self.notes = [], [], notes[:]
        self.telling, self.lit, self.reading = set(), {}, None

    def fault(
        self,
        line: int,
        seat: int,
        rule: str,
        message: str,
        related: Iterable[int] = (),
        lit: Collection[Thing] = (),
        *,
        excused: bool = False,
    ) -> None:
        if rule == "card-unavailable" and any((each.line, each.rule) == (line, rule) for each in self.faults):
            return  # several cards of one line that cannot be there are one slip
        if self.firm_rules is not None and rule not in self.firm_rules:
            self.doubt(line, f"{message.strip()} {say(self.lang, 'place-in-doubt')}")
            return
        declared = self.rules.declared.rules.get(rule)
        text = self.words.law(declared) if declared else say(self.lang, f"common-rule.{rule}")
        player = self.words.player(seat) if seat != NOBODY and self.log.named else None
        lines = sorted({*related} - {line})[-MOST_RELATED:]
        source = declared.file if declared else None
        self.faults.append(Fault(line, message.strip(), player, rule, text, lines, source, excused=excused or None))
        self.lit.setdefault(line, set()).update(lit)

    def doubt(self, line: int, message: str) -> None:
        if all((each.line, each.message) != (line, message) for each in self.doubts[-5:]):
            self.doubts.append(Fault(line, message))

    def cannot_tell(self, line: int, error: Unseen | RuleFailure) -> None:
        if isinstance(error, Unseen):
            self.doubt(line, self.needs(error))
        else:
            self.doubt(line, say(self.lang, "rule-failed", cause=self.rules.explain_failure(error)))

    def needs(self, error: Unseen, seats: Collection[int] = ()) -> str:
        """`seats` are those whose value is needed, if not everyone's."""
        lang, variable = self.lang, self.rules.declared.variables.get(error.name)
        if isinstance(error, Unmeasured):
            return say(lang, "needs-heap-size")
        if error.zone is not None:
            is_hand = zone_plan(self.rules.declared)[error.zone].holder != NOBODY
            question = say(lang, "needs-hand" if is_hand else "needs-zone", zone=self.zone(error.zone))
            return f"{question} {self._where_to_list(error.zone)}".strip()
        if error.name == "total":
            told = self.log.layout.totals if self.log.layout else {}
            return say(lang, "needs-totals", players=self.players(sorted({*range(len(self.log.players))} - {*told})))
        declared = self.rules.declared
        is_varied = format_of(declared.document) == LATEST_FORMAT and declared.has_own_files
        name = spoken(variable.say, lang)[0] if variable and (declared.flow.supposes or is_varied) else error.name
        if lines := self._own_value_lines(error.name, seats):
            question = say(lang, "needs-own-values", name=name, lines=listing(lines, lang))
        else:
            question = say(lang, "needs-value", name=name) if name else say(lang, "needs-card")
        if variable and (is_varied or (declared.flow.supposes and variable.store.type.name)):
            return f"{question} {self.words.what_to_write(variable.store.type, is_named=self.log.named)}".strip()
        return question

    def _where_to_list(self, number: int) -> str:
        """For the zone that stands in for what others leave out."""
        zones = self.rules.declared.zones
        wholes = (
            zones[name] for name in zones[zone_plan(self.rules.declared)[number].name].missing_from if name in zones
        )
        if (whole := next(wholes, None)) is None or not self.log.named:
            return ""
        owners = [f"{player} " for player in self.log.players] if whole.store.owned else [""]
        lines = [f"'{owner}{spoken(whole.say, self.lang)[0]}: ...'" for owner in owners]
        return say(self.lang, "list-them-in", lines=listing(lines, self.lang))

    def _own_value_lines(self, name: str, seats: Collection[int]) -> list[str]:
        """The lines that a position lacks, of a variable that each player has."""
        variable, layout = self.rules.declared.variables.get(name), self.log.layout
        if not (variable and variable.store.owned and layout and self.log.named):
            return []
        given = {each.seat for each in layout.values if each.variable == name}
        label = spoken(variable.say, self.lang)[0]
        wanted = sorted({*(seats or range(len(self.log.players)))} - given)
        return [f"'{self.log.players[seat]} {label}: ...'" for seat in wanted]

    def placed(self, line: int, message: str) -> str:
        return f"{self.where(line).capitalize()}: {message}"

    def note(self, text: str) -> None:
        if text and text not in self.notes:
            self.notes.append(text)

    def where(self, *lines: int) -> str:
        """Such as: on lines 8 and 15."""
        if self.log.counts_moves and min(lines) > 0:
            numbers, key = sorted({*lines}), Key("in-move")
        else:
            numbers, key = sorted({*map(self.log.file_line, lines)}), Key("on-line")
        return say(self.lang, key, count=len(numbers), lines=listing(numbers[-MOST_RELATED:], self.lang))

    def players(self, seats: Iterable[int], *, either: bool = False) -> str:
        return listing(map(self.words.player, seats), self.lang, either=either) or self.words.player(None)

    def variable(self, name: str) -> str:
        return spoken(self.rules.declared.variables[name].say, self.lang)[0]

    def zone(self, number: int) -> str:
        zone = zone_plan(self.rules.declared)[number]
        name = spoken(self.rules.declared.zones[zone.name].say, self.lang)[0]
        is_slot = zone.holder != NOBODY and zone.place
        name += f" {zone.place}" if zone.place and not is_slot else ""
        if zone.seat == NOBODY or not self.log.named:
            whole = say(self.lang, "unowned-zone", zone=name)
        else:
            whole = say(self.lang, "owned-zone", player=self.words.player(zone.seat), zone=name)
        return say(self.lang, "place-in-zone", place=zone.place, zone=whole) if is_slot else whole

    def kinds(self, cards: Collection[int], beside_the_point: Collection[int] = ()) -> str:
        """Some kinds of card by what they have in common, where that is shorter than their names."""
        deck = self.rules.declared.deck
        existing = {card for card in range(deck.size) if self.rules.copies[card] and card not in beside_the_point}
        wanted = existing.intersection(cards)
        classes = {name: {*group.cards} & existing for name, group in deck.groups.items()}
        for attribute, values in deck.values.items():
            for value in values:
                name = self.words.value(word(attribute), value)
                name = f"{attribute} {name}" if name.isdigit() else name
                classes[name] = {card for card in existing if deck.kinds[card].attributes.get(attribute) == value}
        parts = []
        for name, members in sorted(classes.items(), key=lambda each: -len(each[1])):
            if len(members) > 2 and members <= wanted:
                parts.append(name)
                wanted -= members
        return ", ".join([*parts, self.words.cards(sorted(wanted))] if wanted else parts)

    def masked(self, mask: int) -> str:
        return self.kinds([card for card in range(self.rules.declared.deck.size) if mask >> card & 1])

    def things(self, event: Event) -> tuple[Thing, ...]:
        """The cards and cells that a phrase names."""
        said = event.said
        if (known := self.named.get(id(said))) is None:
            known = self.named[id(said)] = said, self._named_by(said)  # kept, so that its id stays its own
        return known[1]

    def _named_by(self, said: Said) -> tuple[Thing, ...]:
        if said.kind is events.MOVE:
            types = [blank.type for blank in self.rules.declared.moves[said.name].blanks]
        elif said.kind in (events.HOLDS, events.DRAWS):
            types = [CARDS]
        else:
            return ()
        things: list[Thing] = []
        for type, arg in zip(types, said.args, strict=False):
            is_one_card = type.kind is TypeKind.CARD and isinstance(arg, int)
            things += [arg] if is_one_card else [thing for _, thing in mentions(type, arg)]
        return tuple(things)

    def origins(self, things: Collection[Thing], before: list[Event], *, any_copy: bool = False) -> set[int]:
        """The latest line to name each thing. A card of which there are several could be any of them."""
        wanted: set[Any] = {each for each in things if any_copy or not isinstance(each, int) or self.is_single(each)}
        lines = set()
        for event in reversed(before):
            if not wanted:
                break
            if found := wanted.intersection(self.things(event)):
                lines.add(event.line)
                wanted -= found
        if layout := self.log.layout:
            lines |= {layout.grid_lines[cell[1]] for cell in wanted if cell in layout.grid}
            lines |= {zone.line for zone in layout.zones if wanted & {card for _, card in mentions(CARDS, zone.cards)}}
        return lines

    def playing(self, card: int, seat: int, later: Iterable[Event]) -> list[int]:
        """The line on which a player next plays a card, if they do."""
        own = (event for event in later if event.seat == seat and event.said.kind == events.MOVE)
        return next(([event.line] for event in own if card in self.things(event)), [])

    def is_single(self, card: int) -> bool:
        return card < len(self.rules.copies) and self.rules.copies[card] == 1
