"""Tells a base what its variants forbid, so that a duty to play never demands a card that a house rule bans."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from cardlaw.language.names import Definition, key
from cardlaw.language.source import Snippet, Wrong
from cardlaw.language.syntax import Node, parse
from cardlaw.ruleset.builder import Builder
from cardlaw.ruleset.mentions import keeps_inherited, named_parts, names_behind, names_in, texts_in
from cardlaw.ruleset.overlay import as_text
from cardlaw.ruleset.sections import entries, one_or_more
from cardlaw.ruleset.shipped import is_shipped
from cardlaw.ruleset.sources import Chain
from cardlaw.ruleset.statement_lines import words
from cardlaw.ruleset.yaml_reader import Section, Yaml

_WAY_OUT = re.compile(r"none\(\s*((?:player\.)?hand) where (.+)\)", re.DOTALL)
_SIZES = re.compile(r"\b(?:size|true-size|empty)\([\w.-]+\)")


class Ban(NamedTuple):
    when: Snippet
    require: Snippet
    is_exact: bool  # if not, it forbids more than its rule does
    grounds: str | None = None  # what the hand must hold for it to stand, if that is all that cannot be asked


def declare_bans(builder: Builder, sources: Chain) -> None:
    """For a move `play`, defines `play-is-banned(card)` and its kin, if a file speaks of it."""
    defines = builder.names.defines
    for move, spec in builder.section("moves"):
        banned, has_bans = f"{move}-is-banned", f"{move}-has-bans"
        if key(banned) in defines or not is_asked_about(move, sources):
            continue
        blanks = tuple(key(name) for name, _ in entries(spec.get("choose")))
        tests, anyway, grounds = [], [], []
        for number, ban in enumerate(bans_on(move, spec, builder.document)):
            for part, body in (("when", ban.when), ("require", ban.require)):
                name = move.saying(f"{move}-ban{number}-{part}")
                defines[key(name)] = Definition(name, blanks, body, takes_blanks=True)
            call = f"({', '.join(blanks)})" if blanks else ""
            tests.append(f"({move}-ban{number}-when{call} and not {move}-ban{number}-require{call})")
            if ban.grounds is None:
                anyway.append(tests[-1])
            else:
                grounds.append(f"(any([{tests[-1]} for {blanks[0]} in in-question]) and {ban.grounds})")
        if asks_for_grounds(move, sources):
            for fact, params, parts in (
                ("is-banned-anyway", blanks, anyway),
                ("bans-stand", ("in-question",), grounds),
            ):
                name = move.saying(f"{move}-{fact}")
                defines[key(name)] = Definition(name, params, move.saying(" or ".join(parts) or "false"))
        defines[key(banned)] = Definition(move.saying(banned), blanks, move.saying(" or ".join(tests) or "false"))
        defines[key(has_bans)] = Definition(move.saying(has_bans), (), move.saying("true" if tests else "false"))


def is_asked_about(move: str, sources: Chain) -> bool:
    return any(f"{move}-is-banned" in file.text for file in sources)


def asks_for_grounds(move: str, sources: Chain) -> bool:
    return any(f"{move}-bans-stand" in file.text for file in sources)


def bans_on(move: Snippet, spec: Yaml, document: Section) -> Iterator[Ban]:
    """What looks into a hidden zone cannot be asked about each card of one, and is taken to speak against the card."""
    labels = {key(label) for label in (move, *one_or_more(spec.get("tags")))}
    parts = named_parts(document, ("define", "tables"))
    hidden = {
        key(name)
        for name, zone in entries(document.get("zones"))
        if zone.get("shuffled") == "true" or zone.get("seen", "all") != "all"
    }
    hidden |= {key(f"{move}-is-banned"), key(f"{move}-has-bans"), "may-have-drawn"}
    is_seen_to = _duty_is_adapted(move, parts, hidden)
    for _, rule in entries(document.get("rules")):
        for ban in (rule, *rule.get("checks", {}).values()):
            test = as_text(ban.get("require"))
            if test is None or is_shipped(test.file) or labels.isdisjoint(map(key, one_or_more(ban.get("move")))):
                continue
            when = as_text(ban.get("when")) or move.saying("true")
            unknown = hidden | {name for name, _ in [*names_in(ban.get("for"))][:1]}
            if "for" not in ban and _can_be_asked(when, parts, unknown) and _can_be_asked(test, parts, unknown):
                yield Ban(when, test, is_exact=True)
            elif not is_seen_to:
                blanks = [key(name) for name, _ in entries(spec.get("choose"))]
                is_plain = "for" not in ban and len(blanks) == 1 and _can_be_asked(when, parts, unknown)
                grounds = _grounds(test, parts, unknown, blanks[0]) if is_plain else None
                yield Ban(_bound(when, parts, unknown, "true"), _bound(test, parts, unknown, "false"), False, grounds)


def _grounds(test: Snippet, parts: dict[str, Yaml], unknown: set[str], blank: str) -> str | None:
    """Of a ban that ends "unless the hand has nothing else", whichever card it is asked of."""
    with suppress(Wrong):
        hidden = [way for way in _alternatives(parse(test)) if not _can_be_asked(test.saying(way.text), parts, unknown)]
        found = _WAY_OUT.fullmatch(hidden[0].text) if len(hidden) == 1 and hidden[0].kind == "call" else None
        if found and not keeps_inherited(test) and _can_be_asked(test.saying(found[2]), parts, unknown | {blank}):
            return f"any({found[1]} where {found[2]})"
    return None


def _alternatives(node: Node) -> list[Node]:
    return [way for part in node.parts for way in _alternatives(part)] if node.kind in ("or", "group") else [node]


def _duty_is_adapted(move: str, parts: dict[str, Yaml], hidden: set[str]) -> bool:
    """The variant has itself told the duty what the hidden cards mean for it."""
    asking = [text for text in map(as_text, parts.values()) if text and f"{move}-is-banned" in text]
    beside = (as_text(parts.get(name)) for text in asking for name, _ in names_in(text))
    return any(text and not is_shipped(text.file) and not _can_be_asked(text, parts, hidden) for text in beside)


def _can_be_asked(logic: Snippet, parts: dict[str, Yaml], unknown: set[str]) -> bool:
    texts = [*texts_in(logic), *(text for name in names_behind(logic, parts) for text in texts_in(parts.get(name)))]
    return all(unknown.isdisjoint(words(_SIZES.sub("", text))) for text in texts)


def _bound(logic: Snippet, parts: dict[str, Yaml], unknown: set[str], instead: str) -> Snippet:
    """With `instead` for each part of an `and` or an `or` that cannot be asked."""

    def written(node: Node, instead: str) -> str:
        text = logic.saying(node.text)
        if not keeps_inherited(text) and _can_be_asked(text, parts, unknown):
            return f"({text})"
        if node.kind in ("and", "or", "group"):
            return f"({f' {node.kind} '.join(written(part, instead) for part in node.parts)})"
        if node.kind == "not":
            return f"(not {written(node.parts[0], 'false' if instead == 'true' else 'true')})"
        return instead

    with suppress(Wrong):  # the rule itself is blamed for that
        return logic.saying(written(parse(logic), instead))
    return logic.saying(instead)
