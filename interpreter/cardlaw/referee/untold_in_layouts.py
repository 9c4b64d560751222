"""A layout that is scored by a user's rules: what they read and it leaves out is unknown, and not as at the deal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from cardlaw.engine.open_values import Open
from cardlaw.engine.position import Position
from cardlaw.model.events import NOBODY, Layout, ValueLine
from cardlaw.referee import open_cases
from cardlaw.referee.report import Report
from cardlaw.ruleset.declaration import Declaration
from cardlaw.ruleset.mentions import bare, names_in, names_used
from cardlaw.ruleset.migration import LATEST_FORMAT, format_of
from cardlaw.ruleset.sections import entries
from cardlaw.ruleset.shipped import is_shipped
from cardlaw.ruleset.touched import variants_in


def stand_ins(report: Report, layout: Layout) -> list[ValueLine]:
    """One for each such value. It can be added to, and raises Unseen when it is read."""
    declared = report.rules.declared
    lines = []
    for slot in open_cases.untold_slots(report, layout, _read_by_own_rules(declared)):
        is_open = slot[0] in declared.open_variables
        span = open_cases.whole(report, slot, open_cases.plainest(report, slot)) if is_open else None
        lines.append(ValueLine(0, *slot, Open(slot, [], span)))
    return lines


def possible_holders(s: Position, layout: Layout, first: int) -> list[int]:
    """The players for whom a layout's points may be meant. Only a user's rules can tell them apart."""
    shows = s.rules.declared.layout.shows
    owners = sorted({line.seat for line in layout.zones} - {NOBODY})
    seats = [first, *(seat for seat in s.seats if seat != first)]
    if len(owners) == 1:
        seats = owners
    able = [seat for seat in seats if shows is None or s.evaluate(shows, seat)]
    return able if has_own_logic(s.rules.declared) else able[:1]


def with_unlisted_cards(s: Position) -> Iterator[tuple[str, Position]]:
    """People list only the cards that the base counts. Each of these gives one player's heap all the others."""
    declared = s.rules.declared
    pack = Counter({card: s.rules.copies[card] or 0 for card in range(declared.deck.size)})
    unlisted = tuple((pack - Counter(card for cards in s.cards.known for card in cards)).elements())
    for name, zone in declared.zones.items() if unlisted and has_own_logic(declared) else ():
        for seat in s.seats if zone.may_be_partial and zone.store.owned else ():
            fuller = s.copy()
            fuller.cards.known[zone.store.first + seat] += unlisted
            yield name, fuller


@lru_cache(maxsize=64)
def has_own_logic(declared: Declaration) -> bool:
    """A file that only sets options counts the same cards as the shipped game."""
    document = declared.document
    texts = chain(names_used(document), names_in(document.get("cards")), names_in(document.get("layout")))
    return any(text.file in declared.own_files for _, text in texts)


@lru_cache(maxsize=64)
def ends_by_own_step(declared: Declaration) -> bool:
    """Whether a variant ends the game in the course of play, which a layout is not put through."""
    own = variants_in(declared.sources)
    return any(text.file in own and "end the game" in text for _, text in names_used(declared.document))


def _read_by_own_rules(declared: Declaration) -> list[str]:
    """The user's variables, and those of the base that they name and that a position would have to tell."""
    if not declared.has_own_files or format_of(declared.document) < LATEST_FORMAT:
        return []
    named = {name for name, text in names_used(declared.document) if not is_shipped(text.file)}
    is_own = {bare(name): not is_shipped(name.file) for name, _ in entries(declared.document.get("variables"))}
    return [
        name
        for name, variable in declared.variables.items()
        if name in is_own
        and (name in declared.open_variables or (name in named and (is_own[name] or variable.if_untold is None)))
    ]
