"""A ruleset as a rulebook. The modules beside this one set it in type."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from cardlaw.engine.offers import FIRST_CELL
from cardlaw.engine.zones import HAND
from cardlaw.language.types import PLACE
from cardlaw.model import events
from cardlaw.model.budget import Budget
from cardlaw.model.errors import RulesetError
from cardlaw.model.speech import Key, say
from cardlaw.model.verdict import OptionValue
from cardlaw.notation.text import keywords
from cardlaw.notation.text.grammar import written
from cardlaw.players.playthrough import at_random, play
from cardlaw.ruleset import sources
from cardlaw.ruleset.declaration import COMMON_RULES, Move, spoken
from cardlaw.ruleset.lexicon import Lexicon, place_name
from cardlaw.ruleset.ruleset import Ruleset, from_chain
from cardlaw.ruleset.shipped import is_shipped
from cardlaw.ruleset.touched import Touched, house_rules, variants_in
from cardlaw.workshop.diff.differences import Change, changes
from cardlaw.workshop.ruleset_parts import LOGIC_ONLY, Contents, contents, phrases, sentence
from cardlaw.workshop.typesetting import named

MOST_VALUES = 15
SAMPLE_MOVES = 8
SAMPLE_WORK = 1_000_000

_COMMON_PHRASES = {
    events.HOLDS: Key("common-phrase.holds"),
    events.DRAWS: Key("common-phrase.draws"),
    events.SCORES: Key("common-phrase.scores"),
    events.TOTAL: Key("common-phrase.total"),
    events.TAKES_BACK: Key("common-phrase.takes-back"),
    events.GAP: Key("common-phrase.gap"),
    events.WINNER: Key("common-phrase.winner"),
}


@dataclass(frozen=True)
class Choice:
    value: str
    text: str
    chosen: bool


@dataclass(frozen=True)
class Entry:
    name: str
    text: str
    change: str | None = None  # added, changed or removed, against the base
    was: str | None = None  # the base's words, where they differ
    choices: list[Choice] = field(default_factory=list)


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    intro: str
    entries: list[Entry]


@dataclass(frozen=True)
class Rulebook:
    name: str
    title: str
    lang: str
    about: str
    players: str
    options: dict[str, OptionValue]
    base: str | None  # the ruleset against which changes are marked
    sections: list[Section]
    sample: str  # the first lines of a log

    @property
    def subtitle(self) -> str:
        return f"{named(self.name, self.options)} · {say(self.lang, 'section.players')}: {self.players}"


def rulebook(rules: Ruleset, lang: str = "en") -> Rulebook:
    parts, base = contents(rules, lang), base_of(rules)
    changed = changes(base, rules, lang) if base else []

    def section(name: str, entries: list[Entry], intro: str = "") -> Section:
        return Section(name, say(lang, f"section.{name}"), intro, entries)

    def marked(name: str) -> list[Entry]:
        return _marked(parts, name, [change for change in changed if change.section == name])

    def under_house_rules(name: str, entries: list[Entry]) -> Section:
        """The base's sentences stand there, and logic that was changed may have made any of them untrue."""
        names = f" ({', '.join(each.name for each in house)})" if house else ""
        return section(name, entries, say(lang, "unless-house-rules", names=names) if is_house and entries else "")

    is_house = bool(changed) and rules.declared.has_own_files
    house = _house_rules(changed) if is_house else []
    common = [
        Entry(name, say(lang, f"common-rule.{name}")) for name in COMMON_RULES if name not in rules.declared.rules
    ]
    declared = rules.declared
    yielding = {name: rule.yields_to for name, rule in declared.rules.items()}
    covering = Touched(declared.document, variants_in(declared.sources)).options() if is_house else {}
    first = house_rules(declared.document, declared.sources)
    options = [
        _giving_way(_option(rules, parts, entry, lang), first if entry.name in covering else None, rules, lang)
        for entry in marked("options")
    ]
    sections = [
        section("players", [entry for entry in marked("players") if entry.name != "players" and entry.text]),
        section("cards", marked("cards")),
        under_house_rules(
            "rules", [_giving_way(each, yielding.get(each.name), rules, lang) for each in marked("rules")]
        ),
        section("common", common),
        under_house_rules("sheet", [_row(entry, rules, lang) for entry in marked("sheet") if entry.text or entry.was]),
        under_house_rules("options", [_overruled(each, changed, lang) for each in options]),
        section("notation", list(_crib(rules, changed, lang)), say(lang, "notation")),
    ]
    if base and changed:
        precedence = f" {say(lang, 'house-rules-first')}" if is_house else ""
        sections.insert(0, section("changes", house, _overview(base, changed, lang) + precedence))
    return Rulebook(
        name=rules.name,
        title=rules.title(lang),
        lang=lang,
        about=sentence(rules, rules.declared.about, lang),
        players=parts["players"]["players"].text,
        options=rules.options,
        base=base.name if base else None,
        sections=[each for each in sections if each.entries or each.intro],
        sample=_sample(rules, lang),
    )


def base_of(rules: Ruleset) -> Ruleset | None:
    """What a table knows already: the nearest shipped game under a variant, or else the first that it extends."""
    chain = rules.declared.sources
    bases: list[sources.Chain] = []
    for size, file in enumerate(chain[:-1], 1):
        if not (is_shipped(file) and "/" in file.name):
            bases.append(chain[:size])
    shipped = [base for base in bases if is_shipped(base[-1])]
    for base in shipped[::-1] or bases:
        try:
            return from_chain(base)
        except RulesetError:
            continue  # a file that is only a part of a game
    return from_chain(chain) if rules.options else None


def _overview(base: Ruleset, changed: list[Change], lang: str) -> str:
    """A change of logic shows in no sentence, so it is named here, unless the variant has a new rule to tell of it."""
    is_told = any(each.section == "rules" and each.kind == "added" for each in changed)
    others = [
        f"{say(lang, 'section.players')} ({say(lang, 'was')}: {each.before})"
        for each in changed
        if (each.section, each.name) == ("players", "players")
    ]
    if not is_told:
        others += [each.name for each in changed if (each.section, each.name) == ("players", "next-player")]
        others += [each.name for each in changed if each.section in LOGIC_ONLY and each.kind != "added"]
    also = f" {say(lang, 'also-changed', names=', '.join(others))}" if others else ""
    return say(lang, "based-on", base=base.title(lang)) + also


def _house_rules(changed: list[Change]) -> list[Entry]:
    """The rules that are new or are told in other words, the new ones first."""
    told = [each for each in changed if each.section == "rules" and each.after and each.after != each.before]
    return [Entry(each.name, each.after or "") for each in sorted(told, key=lambda each: each.kind != "added")]


def _giving_way(entry: Entry, house: tuple[str, ...] | None, rules: Ruleset, lang: str) -> Entry:
    """`house` is None unless a variant has changed the logic under the entry's sentence."""
    if house is None:
        return entry
    return replace(entry, text=f"{entry.text} {Lexicon(rules, lang).yielding(house)}".strip())


def _row(row: Entry, rules: Ruleset, lang: str) -> Entry:
    """A variant may change a sheet's check and give it no sentence, or lose the check though it scores as before."""
    if row.change == "removed" and "sheet" in rules.declared.document:
        return Entry(row.name, say(lang, "trial-sheet-lost", name=rules.name))
    return replace(row, text=row.text or say(lang, "row-as-changed"))


def _overruled(option: Entry, changed: list[Change], lang: str) -> Entry:
    """A choice's sentence that a rule of the base had, and the variant's has not, gives way to that rule."""

    def told(choice: Choice) -> Choice:
        names = [
            each.name
            for each in changed
            if each.section == "rules" and choice.text in (each.before or "") and choice.text not in (each.after or "")
        ]
        text = say(lang, "overruled", names=", ".join(names), sentence=choice.text)
        return replace(choice, text=text) if names else choice

    return replace(option, choices=[*map(told, option.choices)]) if option.change is None else option


def _marked(parts: Contents, section: str, changed: list[Change]) -> list[Entry]:
    entries = {name: Entry(name, part.text) for name, part in parts[section].items()}
    for change in changed:
        was = change.before if change.kind == "changed" and change.before != change.after else None
        was = was.partition(":")[0] if was and section == "cards" else was  # the count, without the whole list again
        text = change.before if change.kind == "removed" else change.after
        entries[change.name] = Entry(change.name, text or "", change.kind, was)
    return list(entries.values())


def _option(rules: Ruleset, parts: Contents, entry: Entry, lang: str) -> Entry:
    if entry.change == "removed":
        return entry
    option, value = rules.declared.options[entry.name], rules.values[entry.name]
    name = entry.name if value is None else f"{entry.name} = {str(value).lower()}"
    if not option.choices:
        limits = say(lang, "number-range", least=option.least, most=option.most)
        return replace(entry, name=name, text=f"{entry.text or parts['options'][entry.name].logic['value']} {limits}")
    choices = [
        Choice(str(each).lower(), sentence(rules, option.choice_texts.get(each, {}), lang), each == value)
        for each in option.choices
    ]
    return replace(entry, name=name, text=sentence(rules, option.text, lang), was=None, choices=choices)


def _crib(rules: Ruleset, changed: list[Change], lang: str) -> Iterator[Entry]:
    declared = rules.declared
    for section, moves in (("moves", declared.moves), ("claims", declared.claims)):
        kinds = {change.name: change for change in changed if change.section == section}
        for name, move in moves.items():
            first, *others = phrases(move, lang)
            notes = [say(lang, "also", phrases=" / ".join(others))] if others else []
            notes += _blanks(rules, move, lang)
            if move.by_nobody:
                notes.append(say(lang, "no-name"))
            yield Entry(first, " ".join(notes), kinds[name].kind if name in kinds else None)
        yield from (Entry(each.before or "", "", each.kind) for each in kinds.values() if each.kind == "removed")
    for kind, meaning in _COMMON_PHRASES.items():
        if HAND in declared.zones or kind not in (events.HOLDS, events.DRAWS):
            yield Entry(written(spoken(keywords.PHRASES[kind], lang)[0], {}), say(lang, meaning))


def _blanks(rules: Ruleset, move: Move, lang: str) -> Iterator[str]:
    """What may stand in each blank that is not simply a card, a number or a name."""
    for blank in move.blanks:
        values = rules.declared.deck.values.get((blank.type.item or blank.type).name, {})
        if blank.type == PLACE:
            place = (FIRST_CELL, (FIRST_CELL[0] + 1, FIRST_CELL[1]))[: rules.declared.card_length]
            yield say(lang, "such-as", blank=blank.name.upper(), example=place_name(place, lang))
        elif 0 < len(values) <= MOST_VALUES:
            yield f"{blank.name.upper()}: {', '.join(value.written(lang) for value in values.values())}."


def _sample(rules: Ruleset, lang: str) -> str:
    game = play(rules, rules.usual_count, "sample", partial(at_random, budget=Budget(SAMPLE_WORK)), SAMPLE_MOVES)
    game.problem = None
    return game.log(hands=False, lang=lang)
