"""What a variant leaves standing in its base, though the logic under it has changed: sentences and options."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cardlaw.language.names import key
from cardlaw.language.source import Snippet
from cardlaw.language.syntax import parse
from cardlaw.model.errors import Mistake, RulesetError
from cardlaw.model.speech import listing
from cardlaw.ruleset.declaration import Declaration
from cardlaw.ruleset.mentions import NAMED, keeps_inherited, named_parts, names_behind, names_in, names_used, texts_in
from cardlaw.ruleset.ruleset import Ruleset
from cardlaw.ruleset.running_totals import CHANGES_A_TOTAL
from cardlaw.ruleset.sections import by_language, entries
from cardlaw.ruleset.touched import ON_SCORING, ON_THE_END, Touched
from cardlaw.ruleset.yaml_reader import Yaml
from cardlaw.workshop.own_changes import OwnText, own_texts
from cardlaw.workshop.ruleset_parts import for_any_number, sentence

MOST_QUOTED = 2
_NUMBER = re.compile(r"\b[0-9]+\b")
_LET = re.compile(r"let ([\w-]+) = (.+)")
_ADDS = re.compile(r"inherited(?:$| [+-] )|if |true$|false$")


def left_behind(rules: Ruleset) -> Iterator[Mistake]:
    declared = rules.declared
    own = [each for each in own_texts(declared) if not _only_allows_for(declared, each)]
    for each in own:
        yield from _dropped_options(declared, each, own)
    yield from _covering_options(rules)
    quoted: set[str] = set()
    for each in own:
        yield from _old_sentences(rules, each, quoted)
        yield from _old_message(declared, each)
    yield from _untold(declared, own, quoted)


def _dropped_options(declared: Declaration, changed: OwnText, own: list[OwnText]) -> Iterator[Mistake]:
    """A replacement is most often written with only the default options in mind."""
    text, parts = changed.text, named_parts(declared.document)
    if text.replaced is None or keeps_inherited(text):
        return
    # What the file itself reads anywhere, its author has thought of.
    kept = {*names_behind(text, parts), *(name for each in own for name, _ in names_in(each.text))}
    lost = [name for name in names_behind(text.replaced, parts) if name in declared.options and name not in kept]
    if lost:
        named, one = listing([f"'{name}'" for name in lost], "en"), len(lost) == 1
        yield text.mistake(
            f"The base's '{changed.name}' heeds the option{'' if one else 's'} {named}, and this one does not. "
            f"A log may still set {'it' if one else 'them'}, to no effect here. Build on 'inherited', read "
            f"{'it' if one else 'them'} here too, or remove {'it' if one else 'them'} with '{lost[0]}: null'."
        )


def _covering_options(rules: Ruleset) -> Iterator[Mistake]:
    """An option that was worded for the base's cards may govern a new one too, and its author never hears of it."""
    declared = rules.declared
    if not (options := Touched(declared.document, declared.sources[-1:]).options()):
        return
    try:
        listed = ", ".join(f"'{name}' (\"{_meaning(rules, name)}\")" for name in options)
    except RulesetError:  # reported elsewhere
        return
    first = min((text for causes in options.values() for text in causes), key=lambda text: text.start)
    yield first.mistake(
        f"Options of the base may have a say in what this changes: {listed}. For each, write an example under its "
        "other choice too, which ends this note. If that does not go as you mean, change the logic that reads the "
        "option. If its sentence is untrue now, reword it under 'options'."
    )


def _meaning(rules: Ruleset, option: str) -> str:
    return for_any_number(rules, "en", lambda words: words.setting(option))


def _only_allows_for(declared: Declaration, changed: OwnText) -> bool:
    """A definition that only says what a position may have left out is no rule of play, and `true` drops nothing."""
    in_play = {name for name, _ in names_used(declared.document)}
    return changed.section == "define" and changed.text.strip() == "true" and changed.name not in in_play


def _english(value: Yaml) -> Snippet | None:
    return next((texts[0] for lang, texts in by_language(value).items() if lang == "en"), None)


def _is_own(declared: Declaration, text: Snippet | None) -> bool:
    return text is not None and text.file == declared.sources[-1]


def _old_sentences(rules: Ruleset, changed: OwnText, quoted: set[str]) -> Iterator[Mistake]:
    """What only adds to its base, and has a sentence of its own, contradicts nothing."""
    declared, text = rules.declared, changed.text
    specs = {key(name): spec for name, spec in entries(declared.document.get("rules"))}
    has_sentence = any(_is_own(declared, _english(spec.get("text"))) for spec in specs.values())
    only_adds = keeps_inherited(text) and not _overrules_points(declared, changed)
    if text.replaced is None or text.strip() == text.replaced.strip() or (only_adds and has_sentence):
        return
    closeness = {name: _closeness(declared, changed, name, spec) for name, spec in specs.items()}
    closest = [name for name, value in closeness.items() if value == max(closeness.values()) > 0]
    sentences = {name: _english(specs[name].get("text")) for name in closest}
    definitions = named_parts(declared.document, ("define", "tables"))
    for each in filter(None, sentences.values()):
        blanks = each.saying(" ".join(re.findall(r"\{.*?\}", each, re.DOTALL)))
        if _is_own(declared, each) or (changed.section in NAMED and changed.name in names_behind(blanks, definitions)):
            quoted.update(closest)  # rewritten, or it follows by itself
    for name in [name for name in closest[:MOST_QUOTED] if name not in quoted]:
        try:
            says = sentence(rules, declared.rules[name].text, "en")
        except RulesetError:  # reported elsewhere
            continue
        if says:
            quoted.add(name)
            yield text.mistake(
                f"This changes '{changed.name}', but the rule '{name}' still says: \"{says}\" "
                f"If that is no longer the whole truth, give '{name}' a new 'text' under 'rules'."
            )


def _overrules_points(declared: Declaration, changed: OwnText) -> bool:
    """In some case a definition gives other points than the inherited ones, and not just more or fewer."""
    if changed.section != "define" or not _feeds_scores(declared, changed):
        return False
    top = parse(changed.text)
    return top.kind == "choice" and any(not _ADDS.match(branch.text) for branch in top.parts[1:])


def _closeness(declared: Declaration, changed: OwnText, name: str, rule: Yaml) -> int:
    """How many signs there are that a rule's sentence tells of the text that was replaced."""
    before, text = changed.text.replaced, _english(rule.get("text"))
    if before is None or text is None:
        return 0
    if changed.section == "rules":
        return int(name == changed.name)
    told = text.replaced or text
    old_names = {word for each in texts_in(before) for word, _ in names_in(each)}
    gone = set() if keeps_inherited(changed.text) else {*_NUMBER.findall(before)} - {*_NUMBER.findall(changed.text)}
    blanks = {word for word, _ in names_in({"text": told}, with_sentences=True)}
    words = {word.removesuffix("s") for word in re.findall(r"\w+", told.lower())}
    moves = {key(move): spec.get("do") for move, spec in entries(declared.document.get("moves"))}
    is_of_a_scoring_move = changed.name in names_behind(moves.get(name), named_parts(declared.document, ["define"]))
    is_of_a_scoring_move &= any(CHANGES_A_TOTAL.search(each) for each in texts_in(moves.get(name)))
    is_about_scoring = (name in ON_SCORING or is_of_a_scoring_move) and _feeds_scores(declared, changed)
    is_about_the_end = name == ON_THE_END and _decides_the_end(declared, changed)
    return (
        2 * len((gone - {"0", "1"}) & words)
        + len(old_names & blanks & declared.options.keys())
        + 2 * (name == changed.name or (changed.section in NAMED and changed.name in blanks))
        + 2 * (is_about_scoring or is_about_the_end)
        + (name in old_names and name not in declared.moves)
        + (changed.section in NAMED and any(word == changed.name for word, _ in names_in(rule)))
        + (changed.name.removesuffix("s") in words)
    )


def _lines_lead_to(declared: Declaration, changed: OwnText, pattern: re.Pattern[str]) -> bool:
    """Whether a statement of this kind stands in the changed text, or takes its value from it."""
    if any(pattern.search(text) for text in (changed.text, changed.text.replaced or "")):
        return True
    definitions = named_parts(declared.document, ("define", "tables"))
    texts = [text for section in ("steps", "moves", "rules") for text in texts_in(declared.document.get(section))]
    lines = [text.saying(line) for text in texts for line in text.split("\n") if pattern.search(line)]
    used = {name for line in lines for name, _ in names_in(line)}
    lets = (found for text in texts if pattern.search(text) for found in _LET.finditer(text))
    lines += [changed.text.saying(found[2]) for found in lets if key(found[1]) in used]
    return any(changed.name in names_behind(line, definitions) for line in lines)


def _feeds_scores(declared: Declaration, changed: OwnText) -> bool:
    return (changed.section, changed.name) == ("scoring", "score") or _lines_lead_to(declared, changed, CHANGES_A_TOTAL)


def _decides_the_end(declared: Declaration, changed: OwnText) -> bool:
    is_ending = changed.section == "scoring" and changed.name in ("ends", "winners")
    return is_ending or (changed.section == "define" and _lines_lead_to(declared, changed, re.compile("end the game")))


def _old_message(declared: Declaration, changed: OwnText) -> Iterator[Mistake]:
    rule = declared.document.get("rules", {}).get(changed.name) if changed.section == "rules" else None
    for part in (rule, *rule.get("checks", {}).values()) if rule else ():
        message = _english(part.get("else"))
        if part.get("require") is changed.text and message and not _is_own(declared, message):
            yield changed.text.mistake(
                f'Whoever breaks this is still told: "{" ".join(message.split())}" '
                "If that is not always the reason now, give the rule a new 'else'."
            )


def _untold(declared: Declaration, own: list[OwnText], quoted: set[str]) -> Iterator[Mistake]:
    sentences = [_english(spec.get("text")) for _, spec in entries(declared.document.get("rules"))]
    options = [name for name, _ in entries(declared.document.get("options"))]
    changed = [each for each in own if each.text.replaced is not None]
    if changed and not quoted and not any(_is_own(declared, each) for each in (*sentences, *options)):
        yield changed[0].text.mistake(
            f"This changes '{changed[0].name}', but no rule of this file has a 'text', so the rulebook goes on "
            "telling the base's game. Add one, and read 'cardlaw rules' for sentences that are now untrue."
        )
