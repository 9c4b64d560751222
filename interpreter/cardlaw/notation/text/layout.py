"""Reads a position that was typed in by hand: a line for each zone, and a picture for a grid."""

from __future__ import annotations

import re

from cardlaw.language.names import key
from cardlaw.model import limits
from cardlaw.model.errors import Doubt, Unreadable
from cardlaw.model.events import NOBODY, Layout, Log, ZoneLine
from cardlaw.model.speech import say
from cardlaw.notation.record import Header, Record
from cardlaw.notation.text import keywords
from cardlaw.notation.text.grammar import Grammar, grammar
from cardlaw.notation.text.header import is_blank, labelled, meant, name_key, seating, unknown_player
from cardlaw.notation.text.picture import read_picture
from cardlaw.notation.text.position_lines import PositionLine, meaning
from cardlaw.notation.text.tokens import fold, tidy, uncommented
from cardlaw.ruleset.declaration import spoken
from cardlaw.ruleset.ruleset import Ruleset

_TOTAL = re.compile(r"\s*(.+?)[\s:=]+([-+]?[0-9]{1,15})(?:[\s,;.]+|$)")


def read_layout(record: Record, header: Header, rules: Ruleset, lang: str | None = None) -> Log:
    """A layout that stands alone. It need not name its players."""
    lines, reading = record.text.split("\n"), grammar(rules.declared, header.lang)
    lang = lang or header.lang
    body = [
        index for index in range(header.body, len(lines)) if not (lines[index].strip() and _is_marker(lines[index]))
    ]
    if header.players:
        players, first = seating(header, rules, record.first_line)
    else:  # numbers for names, and as many as can play, so that no table is too large for them
        players, first = tuple(str(seat + 1) for seat in range(rules.players[-1])), 0
    log = Log(
        players, [], first, None, (), header.lang, bool(header.players), lines, record.first_line, record.file_lines
    )
    log.names_turn = bool(header.turn)
    log.layout = read_picture_and_zones(log, body, reading, lang, may_have_title=not header.lines)
    if not (log.layout.grid or log.layout.zones or log.layout.values):
        raise Unreadable(Doubt(record.first_line + max(header.body - 1, 0), say(lang, "empty-layout")))
    return log


def _is_marker(line: str) -> bool:
    label, rest = labelled(line)
    return not rest and (keywords.heading(label) or [""])[0] in ("position", "moves")


def read_picture_and_zones(
    log: Log, indexes: range | list[int], reading: Grammar, lang: str, may_have_title: bool = False
) -> Layout:
    first = next((index for index in indexes if not is_blank(log.text[index])), 0)
    layout, doubts = Layout(log.first_line + first), list[Doubt]()
    rows: list[tuple[int, str]] = []
    has_grid = reading.declared.grid_zone >= 0
    lines = characters = 0
    excess = None
    for index in indexes:
        line, number = log.text[index], log.first_line + index
        if not (said := uncommented(line).strip()) and len(line) <= limits.LINE_CHARACTERS:
            rows.append((number, uncommented(line)))
            continue
        lines, characters = lines + 1, characters + min(len(said), limits.LINE_CHARACTERS)
        if lines > limits.LAYOUT_LINES or characters > limits.SHEET_CHARACTERS:
            size = limits.SHEET_CHARACTERS // limits.MB
            excess = Doubt(number, say(lang, "long-layout", lines=limits.LAYOUT_LINES, size=size))
            break
        try:
            if len(line) > limits.LINE_CHARACTERS:
                raise Unreadable(Doubt(number, say(lang, "long-line", limit=limits.LINE_CHARACTERS)))
            if (is_blank(line) and not has_grid) or labelled_line(layout, log, number, reading, lang):
                continue
            if has_grid and ":" not in uncommented(line):
                rows.append((number, uncommented(line)))
            elif not (may_have_title and index == first and not labelled(line)[1]):
                raise Unreadable(Doubt(number, _unknown_label(labelled(line)[0], log, reading, lang)))
        except Unreadable as unreadable:
            doubts += unreadable.doubts
            if len(doubts) >= limits.FAULTS_IN_A_GAME:
                break
    doubts += read_picture(layout, rows, reading, lang, may_have_title)
    if excess:
        doubts.append(excess)
    if doubts:
        raise Unreadable(*sorted(doubts)[: limits.FAULTS_IN_A_GAME])
    return layout


def stores_of(reading: Grammar) -> dict[str, str]:
    """The zones and variables that a line can name, by each of their names."""
    declared = reading.declared
    named = {name: zone.say for name, zone in declared.zones.items() if not zone.grid}
    named |= {name: variable.say for name, variable in declared.variables.items()}
    return {word: name for name, say in named.items() for words in say.values() for word in words}


def has_own_labels(record: Record, header: Header, rules: Ruleset) -> bool:
    """Whether a line near the top names a zone or a variable, as those of a layout do."""
    stores = {*map(name_key, stores_of(grammar(rules.declared, header.lang)))}
    lines = record.text.split("\n", limits.LAYOUT_LINES)[header.body : limits.LAYOUT_LINES]
    return any(rest and name_key(label) in stores for label, rest in map(labelled, lines))


def _labels(reading: Grammar, lang: str) -> list[str]:
    """Those that are worth offering: the zones, and the variables that have a name for people."""
    declared = reading.declared
    named = {key(name) for name, spec in declared.document.get("variables", {}).items() if "say" in spec}
    says = [zone.say for zone in declared.zones.values() if not zone.grid]
    says += [variable.say for name, variable in declared.variables.items() if name in named]
    return [spoken(each, lang)[0] for each in says]


def _unknown_label(label: str, log: Log, reading: Grammar, lang: str) -> str:
    labels = _labels(reading, lang)
    declared = reading.declared
    # A variable that only keeps the rules' books is no likely meaning.
    offered = [
        word for word, name in stores_of(reading).items() if name in declared.zones or declared.variables[name].shown
    ]
    hint = meant(label, [*(log.players if log.named else ()), *offered], lang)
    if not (log.named or hint or label.islower()) and reading.declared.layout.zone:
        hint = f" {say(lang, 'no-players')}"
    listed = say(lang, "known-labels", labels=", ".join(labels))
    return f"{say(lang, 'unknown-label', word=tidy(label)[:60])}{hint} {listed}"


def labelled_line(layout: Layout, log: Log, number: int, reading: Grammar, lang: str) -> bool:
    """Take in a line such as `Dana: rose`, `starter: 4H`, `Dana hand: 2C` or `totals: ...`."""
    label, rest = labelled(log.text[number - log.first_line])
    declared, label_key = reading.declared, name_key(label)
    seats = {name_key(name): seat for seat, name in enumerate(log.players) if log.named}
    stores = {name_key(word): name for word, name in stores_of(reading).items()}
    if label_key in seats and declared.layout.zone:
        seat, name = seats[label_key], declared.layout.zone
    elif (keywords.heading(label) or [""])[0] == "totals":
        _totals(layout, log, number, rest, lang)
        return True
    elif (keywords.heading(label) or [""])[0] == "turn" and log.names_turn:
        return True  # the header has taken it in
    elif label_key in stores:
        seat, name = NOBODY, stores[label_key]
    else:
        pairs = {
            f"{who}{gap}{what}": (seats[who], stores[what]) for who in seats for what in stores for gap in (" ", "'s ")
        }
        pairs |= {f"{what} {who}": (seats[who], stores[what]) for who in seats for what in stores}
        if label_key not in pairs:
            return False
        seat, name = pairs[label_key]
    for told in meaning(PositionLine(log, reading, lang, number, tidy(label), seat, rest, layout.values[:]), name):
        if isinstance(told, ZoneLine):
            layout.zones.append(told)
        else:
            layout.values.append(told)
    return True


def _totals(layout: Layout, log: Log, number: int, text: str, lang: str) -> None:
    seats = {name_key(name): seat for seat, name in enumerate(log.players)}
    text, start = tidy(text.replace("\t", " ")).replace("−", "-"), 0
    while start < len(text):
        # A name may itself end in a number, so the known names are tried before the pattern.
        known = [name for name in log.players if fold(text[start:]).startswith(fold(name) + " ")]
        match = _TOTAL.match(text, start + max(map(len, known), default=1) - 1)
        if not match:
            raise Unreadable(Doubt(number, say(lang, "bad-totals")))
        name = text[start : match.end(1)]
        if name_key(name) not in seats:
            raise Unreadable(Doubt(number, unknown_player(name, log.players, lang)))
        if seats[name_key(name)] in layout.totals:
            raise Unreadable(Doubt(number, say(lang, "said-twice", word=name)))
        layout.totals[seats[name_key(name)]], start = int(match[2]), match.end()
    layout.totals_line = number
