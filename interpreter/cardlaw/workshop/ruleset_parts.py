"""A ruleset part by part, in its own words and as its logic: what the rulebook prints and `diff` compares."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from cardlaw.engine.position import new_position
from cardlaw.language.names import key
from cardlaw.language.source import Snippet
from cardlaw.language.types import word
from cardlaw.model.speech import say
from cardlaw.notation.text.grammar import written
from cardlaw.players.playthrough import player_names
from cardlaw.ruleset.declaration import UNLIMITED, Move, Rule, Wording, spoken
from cardlaw.ruleset.lexicon import Lexicon
from cardlaw.ruleset.overlay import as_text
from cardlaw.ruleset.ruleset import Ruleset
from cardlaw.ruleset.sections import entries

LOGIC_ONLY = ("zones", "variables", "define", "tables", "steps", "scoring", "remarks", "layout", "pad")
_WORDS_ONLY = ("text", "else", "say", "working", "remark", "caption", "lights", "paint", "says", "ruling")
_INHERITED = re.compile(r"^( *)inherited *$|\binherited\b", re.MULTILINE)
LONGEST_LOGIC = 5_000


class Part(NamedTuple):
    text: str
    logic: dict[str, str]  # by key; for a group of cards, by card
    choices: Mapping[str, str] = {}  # an option's sentence for each


Contents = dict[str, dict[str, Part]]  # by section and name


def contents(rules: Ruleset, lang: str) -> Contents:
    declared = rules.declared
    specs = {
        section: {key(name): spec for name, spec in entries(declared.document.get(section))}
        for section in ("rules", "moves", "claims", *LOGIC_ONLY)
    }

    def moves(section: str, found: dict[str, Move]) -> dict[str, Part]:
        return {
            name: Part(" / ".join(phrases(move, lang)), {**_logic(specs[section][name]), "say": _said(move, lang)})
            for name, move in found.items()
        }

    return {
        "players": {"players": Part(span(rules.players), {}), **_seating(rules, lang)},
        "options": {name: _option(rules, name, lang) for name in _options_in_force(rules)},
        "values": {
            key(name): Part("", {"": ", ".join(map(str, declared.deck.values[key(name)]))})
            for name, _ in entries(declared.document.get("values"))
        },
        "cards": {name: _group(rules, name, lang) for name in declared.deck.groups},
        "rules": {
            name: Part(_rule_text(rules, rule, lang), _logic(specs["rules"][name]))
            for name, rule in declared.rules.items()
        },
        "moves": moves("moves", declared.moves),
        "claims": moves("claims", declared.claims),
        "sheet": _sheet(rules, lang),
        **{
            section: {
                name: Part("", _logic(spec))
                for name, spec in specs[section].items()
                if section != "layout" or name not in _WORDS_ONLY
            }
            for section in LOGIC_ONLY
        },
    }


def _seating(rules: Ruleset, lang: str) -> dict[str, Part]:
    document = rules.declared.document
    parts = {name: Part("", _logic(document[name])) for name in ("teams", "next-player") if document.get(name)}
    if "teams" in parts:
        parts["teams"] = parts["teams"]._replace(text=_teams(rules, lang))
    return parts


def _teams(rules: Ruleset, lang: str) -> str:
    """By seat, for each number of players at which somebody has a partner."""
    sentences = []
    for count in rules.players:
        teams = new_position(rules, count).teams()
        if any(len(team) > 1 for team in teams):
            listed = " | ".join(" + ".join(str(seat + 1) for seat in team) for team in teams)
            sentences.append(say(lang, "teams-by-seat", players=count, teams=listed))
    return " ".join(sentences)


def _rule_text(rules: Ruleset, rule: Rule, lang: str) -> str:
    penalty = sentence(rules, rule.penalty.text, lang) if rule.penalty else ""
    return f"{sentence(rules, rule.text, lang)} {penalty}".strip()


def _sheet(rules: Ruleset, lang: str) -> dict[str, Part]:
    sheet = rules.declared.sheet
    if sheet is None:
        return {}
    return {"row": Part(sentence(rules, sheet.text, lang), _logic(rules.declared.document["sheet"]))}


def span(numbers: range | list[int]) -> str:
    if len(numbers) > 1 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"{numbers[0]}–{numbers[-1]}"
    return ", ".join(map(str, numbers))


def phrases(move: Move, lang: str) -> list[str]:
    return list(dict.fromkeys(written(text.replace("}{", "} {"), {}) for text in spoken(move.say, lang)))


def _said(move: Move, lang: str) -> str:
    return " / ".join(spoken(move.say, lang))


def sentence(rules: Ruleset, text: Wording, lang: str) -> str:
    return for_any_number(rules, lang, lambda words: words.fixed(text))


def for_any_number(rules: Ruleset, lang: str, sentence: Callable[[Lexicon], str]) -> str:
    """A sentence that holds for every number of players: "5 (4 with 4–5 players) queens win"."""
    versions: dict[str, list[int]] = {}
    for count in rules.players:
        versions.setdefault(sentence(Lexicon(rules, lang, player_names(count))), []).append(count)
    if len(versions) == 1:
        return next(iter(versions))

    def label(counts: list[int]) -> str:
        return say(lang, "with-players", count=max(counts), players=span(counts))

    pieces = [re.split(r"([0-9]+)", text) for text in versions]
    if any(each[::2] != pieces[0][::2] for each in pieces):
        return " ".join(f"({label(counts)}) {text}" for text, counts in versions.items() if text)

    def merged(first: str, *rest: str) -> str:
        tables: dict[str, list[int]] = {}
        for other, counts in zip(rest, [*versions.values()][1:], strict=True):
            tables.setdefault(other, []).extend(counts)
        others = [f"{other} {label(sorted(counts))}" for other, counts in tables.items() if other != first]
        return f"{first} ({', '.join(others)})" if others else first

    return "".join(merged(*column) for column in zip(*pieces, strict=True))


def option_value(rules: Ruleset, name: str, lang: str) -> str:
    formula, value = rules.declared.options[name].formula, rules.values[name]
    if value is None and formula is not None:
        return for_any_number(rules, lang, lambda words: str(rules.fixed(formula, players=len(words.players))))
    return str(value).lower()


def _options_in_force(rules: Ruleset) -> list[str]:
    """A variant can leave one of its base's options with nothing to decide, and its sentence is then untrue."""
    declared = rules.declared
    idle = {mistake[:3] for mistake in declared.unused}
    return [key(name) for name, _ in entries(declared.document.get("options")) if name.mistake("")[:3] not in idle]


def _option(rules: Ruleset, name: str, lang: str) -> Part:
    meaning = for_any_number(rules, lang, lambda words: words.setting(name))
    option = rules.declared.options[name]
    choices = ", ".join(str(choice).lower() for choice in option.choices) or f"{option.least}..{option.most}"
    told = {str(choice).lower(): sentence(rules, text, lang) for choice, text in option.choice_texts.items()}
    return Part(meaning, {"value": option_value(rules, name, lang), "values": choices}, told)


def _group(rules: Ruleset, name: str, lang: str) -> Part:
    deck, words = rules.declared.deck, Lexicon(rules, lang)
    copies = {card: count for card in deck.groups[name].cards if (count := rules.copies[card])}
    spec = next(spec for group, spec in entries(rules.declared.document["cards"]) if key(group) == name)

    def traits(card: int) -> str:
        """A card that is a combination of values has them in its name already."""
        attributes = deck.kinds[card].attributes.items() if "list" in spec else ()
        shown = (
            attribute if value is True else f"{attribute} {words.value(word(attribute), value)}"
            for attribute, value in attributes
            if value is not False
        )
        return f" ({text})" if (text := ", ".join(shown)) else ""

    def times(count: int) -> str:
        return "" if count == 1 else f" ×{'∞' if count == UNLIMITED else count}"

    counts = set(copies.values())
    head = say(lang, "card-count", count=sum(copies.values()))
    if counts == {UNLIMITED}:
        head = say(lang, "any-number")
    elif len(counts) == 1 and counts != {1}:
        head += f", {say(lang, 'each', copies=min(counts))}"
    if copies:
        listed = (words.card(card) + (times(n) if len(counts) > 1 else "") + traits(card) for card, n in copies.items())
        head += f": {', '.join(listed)}"
    text = f"{head}. {words.fixed(deck.groups[name].reading)}".strip()
    cards = {words.card(card): words.card(card) + times(n) + traits(card) for card, n in copies.items()}
    return Part(text, {"in": f"in: {deck.groups[name].zone}", **cards})


def _logic(spec: object) -> dict[str, str]:
    return dict(_leaves(spec, ""))


def _leaves(spec: object, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(spec, dict):
        for name, value in entries(spec):
            if name not in _WORDS_ONLY or path == "choose":
                yield from _leaves(value, f"{path} {name}".strip())
    elif (text := as_text(spec)) is not None:
        yield path, _in_full(text)


def _in_full(text: Snippet) -> str:
    """With what `inherited` stands for written out, since the same word means different things in two rulesets."""
    if text.replaced is None or not _INHERITED.search(text):
        return text.strip()
    before = _in_full(text.replaced)

    def filled(match: re.Match[str]) -> str:
        return f"({before})" if match[1] is None else "\n".join(match[1] + line for line in before.split("\n"))

    return _INHERITED.sub(filled, text).strip()[:LONGEST_LOGIC]
