"""Ways in which a sound variant often does less than its author meant."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cardlaw.language.names import key
from cardlaw.language.source import Snippet
from cardlaw.model.errors import Mistake
from cardlaw.ruleset.bans import banning_blank
from cardlaw.ruleset.declaration import Declaration, Seen
from cardlaw.ruleset.house_bans import asks_for_grounds, bans_on, is_asked_about
from cardlaw.ruleset.mentions import named_parts, names_in, names_used, texts_in
from cardlaw.ruleset.sections import entries, one_or_more
from cardlaw.ruleset.sheet_basis import is_asking
from cardlaw.ruleset.shipped import is_shipped
from cardlaw.ruleset.spellings import reached
from cardlaw.ruleset.statement_lines import lines_of, new_lines, words
from cardlaw.ruleset.yaml_reader import Yaml
from cardlaw.workshop.lint.findings import spot
from cardlaw.workshop.own_changes import own_texts

_MOVED = re.compile(r"move ([\w-]+) from (\S+) to ([\w-]+)$", re.MULTILINE)
_MOVED_ANYWHERE = re.compile(r"move ([\w-]+) from (?:\S+\.)?(\S+) to (?:.*[ .])?([\w-]+)$", re.MULTILINE)
_DRAWN = re.compile(r"move [\w-]+ from pile to \S*hand\b")
_PICKING = "make-pick-up"  # the step that a base offers if its logs write draws down
_DEALT = re.compile(r"(?:move|deal) .+ from pile to .*hand\b")


def traps(declared: Declaration) -> Iterator[Mistake]:
    if is_shipped(declared.sources[-1]):
        return
    for _, whole in entries(declared.document.get("rules")):
        for rule in (whole, *whole.get("checks", {}).values()):
            for section in ("move", "after"):
                labels = [each for each in one_or_more(rule.get(section)) if each.file == declared.sources[-1]]
                yield from _missed_spellings(declared, rule, labels)
                yield from _missed_alike(declared, rule, labels)
                yield from _face_down_cards(declared, rule, labels)
    yield from _changed_in_one_spelling(declared)
    yield from _fixed_direction(declared)
    yield from _unwritten_draws(declared)
    yield from _dealt_late(declared)
    yield from _bans_beyond_a_duty(declared)
    yield from _emptied_zones(declared)


def _emptied_zones(declared: Declaration) -> Iterator[Mistake]:
    """Trial games may find the card there in some deals, and so show nothing amiss."""
    texts = [each.text for each in own_texts(declared)]
    for zone, spec in entries(declared.document.get("zones")):
        keeper = spec.get("kept-in")
        for text in texts if keeper and not any(key(keeper) in words(text) for text in texts) else ():
            if any(key(zone) in words(" ".join(line)) for line in new_lines(text)):
                yield text.mistake(
                    f"'{zone}' may be emptied during a deal, and a rule that reads it then finds no card. "
                    f"Read '{keeper}', which is that card for the whole deal."
                )


def _bans_beyond_a_duty(declared: Declaration) -> Iterator[Mistake]:
    for move, spec in entries(declared.document.get("moves")):
        bans = bans_on(move, spec, declared.document) if is_asked_about(move, declared.sources) else ()
        guessed = [ban for ban in bans if not ban.is_exact]
        is_settled = len(guessed) == 1 and guessed[0].grounds and asks_for_grounds(move, declared.sources)
        for ban in () if is_settled else guessed:
            if ban.require.file == declared.sources[-1]:
                yield ban.require.mistake(
                    f"This has a 'for' or looks at hidden cards, so a duty to '{move}' cannot tell which cards it "
                    "forbids. No card that it might forbid is demanded, and a player who holds one back is not caught."
                )


def _twins(declared: Declaration, name: str) -> list[str]:
    """Those that say so, and unlisted moves with the same tags whose names begin alike."""
    if name not in declared.moves:
        return []
    return [
        key(other)
        for other, spec in entries(declared.document.get("moves"))
        if other.file != declared.sources[-1]  # its author knows of it
        if key(spec.get("same-as", "")) == name
        or (
            not (move := declared.moves[key(other)]).listed
            and move.tags == declared.moves[name].tags
            and (move.name.startswith(f"{name}-") or move.name.endswith(f"-{name}"))
        )
    ]


def _missed_spellings(declared: Declaration, rule: Yaml, labels: list[Snippet]) -> Iterator[Mistake]:
    named = {key(label) for label in labels}
    for label in labels:
        covered = named | {*reached(declared.document, label, rule)}
        for twin in _twins(declared, key(label)):
            if twin not in covered and named.isdisjoint(declared.moves[twin].tags):
                yield label.mistake(
                    f"A log may also write '{label}' as the move '{twin}', which this rule does not reach. "
                    "Name that move too, or give it a rule of its own."
                )


def _routes(spec: Yaml) -> set[tuple[str, str]]:
    """From where to where a move takes the cards that its player chooses."""
    blanks = {key(name) for name, _ in entries(spec.get("choose"))}
    found = (each for text in texts_in(spec.get("do")) for each in _MOVED.findall(text))
    return {(source, target) for blank, source, target in found if key(blank) in blanks}


def _missed_alike(declared: Declaration, rule: Yaml, labels: list[Snippet]) -> Iterator[Mistake]:
    """The move of which a named one is just a spelling, and those that do the same with their cards."""
    specs = {key(name): spec for name, spec in entries(declared.document.get("moves"))}
    ours = {key(name) for name, _ in entries(declared.document.get("moves")) if name.file == declared.sources[-1]}
    # A move that another rule of the file names has been thought of.
    rules = [
        part for _, each in entries(declared.document["rules"]) for part in (each, *each.get("checks", {}).values())
    ]
    every = [label for each in rules for at in ("move", "after") for label in one_or_more(each.get(at))]
    named = {key(label) for label in every if label.file == declared.sources[-1]}
    for label in [label for label in labels if key(label) in specs and key(label) not in ours]:
        twins = _twins(declared, key(label))
        for name, spec in specs.items():
            if name in (*named, *twins) or not named.isdisjoint(declared.moves[name].tags) or "same-as" in spec:
                continue
            if key(label) in _twins(declared, name):
                why = f"'{label}' is only another way to write the move '{name}'"
            elif shared := sorted(_routes(spec) & _routes(specs[key(label)])):
                why = f"The move '{name}' also takes cards from '{shared[0][0]}' to '{shared[0][1]}'"
            else:
                continue
            yield label.mistake(f"{why}. This rule does not reach '{name}'. If it should, name that move too.")


def _changed_in_one_spelling(declared: Declaration) -> Iterator[Mistake]:
    effects = {key(name): spec.get("do") for name, spec in entries(declared.document.get("moves"))}
    changed = {name: text for name, text in effects.items() if text and text.file == declared.sources[-1]}
    for name, text in changed.items():
        for twin in _twins(declared, name):
            if twin not in changed:
                yield text.mistake(
                    f"A log may also write '{name}' as the move '{twin}', which keeps its old 'do'. "
                    "Change that too, or use a rule with 'after'."
                )


def _face_down_cards(declared: Declaration, rule: Yaml, labels: list[Snippet]) -> Iterator[Mistake]:
    read = {name for name, text in names_in(rule) if not re.search(rf"(size|seen)\({re.escape(name)}\)", text)}
    for name, spec in entries(declared.document.get("moves")):
        move = declared.moves[key(name)]
        label = next((each for each in labels if key(each) in (move.name, *move.tags)), None)
        for blank, source, target in _MOVED_ANYWHERE.findall(spec.get("do", "")):
            zone, origin = declared.zones.get(key(target)), declared.zones.get(key(source))
            if origin and origin.seen is Seen.ALL:
                continue
            is_read = key(blank) in read and any(each.name == key(blank) for each in move.blanks)
            is_ban = banning_blank(declared, rule, move.name) is not None and zone and not zone.in_order
            if label and name.file != label.file and is_read and zone and zone.seen is not Seen.ALL and not is_ban:
                yield label.mistake(
                    f"This rule reads '{blank}', which '{name}' moves face down. A log that writes '?' there is "
                    "undetermined, so logs by these rules must name those cards. A plain ban on a list of cards can do "
                    f"without their names: write it as 'none({blank} where ...)', with no other use of '{blank}'."
                )


def _unwritten_draws(declared: Declaration) -> Iterator[Mistake]:
    """Where players write down what they draw, a card that a rule hands them unasked makes their line a fault."""
    for section, name, text in own_texts(declared) if _PICKING in named_parts(declared.document, ["steps"]) else ():
        deals = any(line.verb == "deal" for each in texts_in(text) for line in lines_of(each))
        if section in ("rules", "steps") and name != "take-up" and not deals and (found := _DRAWN.search(text)):
            yield text.mistake(
                "This hands out cards with no move, so a log that writes the draw down is called illegal. If your "
                f"players would write it, ask for it: '{_PICKING}(others, 1)' or '{_PICKING}([after(player)], 2)'.",
                found.start(),
            )


def _dealt_late(declared: Declaration) -> Iterator[Mistake]:
    """A log tells the hands before its first move, so they must be whole by then."""
    for section, name, text in own_texts(declared):
        verbs = [line.verb for each in texts_in(text)[1:] for line in lines_of(each)] if section == "steps" else []
        asks = any(is_asking(line) for each in texts_in(text)[1:] for line in lines_of(each))
        after = re.search(r"^inherited$", text, re.MULTILINE)
        if "deal" in verbs and asks and after and (found := _DEALT.search(text, after.end())):
            yield text.mistake(
                f"What '{name}' inherits goes on past the deal to the first moves, so these cards come only after "
                "those, and a log that tells them with the hands is called illegal. Put this before 'inherited'.",
                found.start(),
            )


def _fixed_direction(declared: Declaration) -> Iterator[Mistake]:
    """Under a `next-player` that came later, a base still counts round the table as it did."""
    order, files = declared.document.get("next-player"), declared.sources
    if not isinstance(order, Snippet) or order.file not in files:
        return
    bases = files[: files.index(order.file)]
    is_asked_for = order.file == files[-1] or re.search(r"^uses:", files[-1].text, re.MULTILINE)
    if not is_asked_for or any(re.search(r"^next-player:", file.text, re.MULTILINE) for file in bases):
        return
    found = {
        text: name for name, text in names_used(declared.document) if _goes_round(name, text) and text.file in bases
    }
    for text, name in found.items():
        place = text.mistake("")
        yield spot(declared, ("next-player",), ("uses",)).mistake(
            f"The order of play is changed, but {place.file} goes by the seats with '{name}', from line {place.line}. "
            "Replace that part if it should follow the order of play."
        )


def _goes_round(name: str, text: Snippet) -> bool:
    return name in ("left", "right", "around") and f"{name}(" in text
