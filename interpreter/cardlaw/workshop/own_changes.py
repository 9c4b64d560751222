"""What a variant's own file says in place of its base, and which of the base's options that may touch."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from cardlaw.language.names import key
from cardlaw.language.source import Snippet
from cardlaw.model.errors import RulesetError
from cardlaw.model.verdict import OptionValue
from cardlaw.ruleset import sources
from cardlaw.ruleset.declaration import Declaration
from cardlaw.ruleset.mentions import NAMED, bare, named_parts, names_behind, names_in, texts_in
from cardlaw.ruleset.ruleset import Ruleset, from_chain
from cardlaw.ruleset.sections import entries
from cardlaw.ruleset.touched import Touched, variants_in

LOGIC = (*NAMED, "moves", "rules", "claims", "scoring")
MOST_AT_ONCE = 4  # options that are changed in one trial game
SHORT_GAME = 40  # the greatest value of a number option that is tried

Options = dict[str, OptionValue]


class OwnText(NamedTuple):
    section: str
    name: str
    text: Snippet


def own_texts(declared: Declaration) -> list[OwnText]:
    """The logic that the last file brings."""
    return [
        OwnText(section, bare(name), text)
        for section in LOGIC
        for name, part in entries(declared.document.get(section))
        for text in texts_in(part)
        if text.file == declared.sources[-1]
    ]


def base_of(rules: Ruleset) -> Ruleset | None:
    """None for a whole game, and where what lies under the file is no game by itself."""
    *below, own = rules.declared.sources
    if "extends" not in sources.document(own)[0]:
        return None
    games = [index for index, file in enumerate(below) if not file.name.startswith("parts/")]
    with suppress(RulesetError):
        return from_chain(tuple(below[: games[-1] + 1])) if games else None
    return None


def own_option_choices(rules: Ruleset) -> list[Options]:
    """Each other choice of each option that the ruleset's own file names."""
    declared = rules.declared
    own = [key(name) for name, _ in entries(declared.document.get("options")) if name.file == declared.sources[-1]]
    return [each for name in own for each in _other_choices(rules, name)]


def _other_choices(rules: Ruleset, name: str) -> list[Options]:
    return [{name: choice} for choice in rules.declared.options[name].choices if choice != rules.values[name]]


def near_options(declared: Declaration) -> list[str]:
    """Those that the file's logic reads, or what it replaces did, or that stand in one text with a name it changes."""
    own, definitions = own_texts(declared), named_parts(declared.document, ("define", "tables"))
    texts = [text for each in own for text in (each.text, each.text.replaced) if text]
    changed = {each.name for each in own if each.section in NAMED}
    for section in LOGIC:
        users = texts_in(declared.document.get(section))
        texts += [text for text in users if any(name in changed for name, _ in names_in(text))]
    names = dict.fromkeys(name for text in texts for name in names_behind(text, definitions))
    covering = Touched(declared.document, variants_in(declared.sources[-1:])).options()
    return [name for name in {**names, **covering} if name in declared.options]


def base_option_choices(rules: Ruleset) -> list[Options]:
    """Between them, each other choice of each option that the file leaves open. The near ones come singly and first."""
    declared = rules.declared
    own = {key(name) for name, _ in entries(declared.document.get("options")) if name.file == declared.sources[-1]}
    left_open = [name for name in declared.options if name not in own and name not in rules.options]
    near = [name for name in near_options(declared) if name in left_open][:MOST_AT_ONCE]
    bundles: list[Options] = []
    for choice in (each for name in left_open if name not in near for each in _other_choices(rules, name)):
        fitting = (each for each in bundles if len(each) < MOST_AT_ONCE and each.keys().isdisjoint(choice))
        if bundle := next(fitting, None):
            bundle.update(choice)
        else:
            bundles.append(choice)
    singles = [each for name in near for each in _other_choices(rules, name)]
    return [each for each in (*singles, *bundles) if can_be_set(rules, each)]


def extreme_choices(rules: Ruleset) -> list[Options]:
    """The least and the greatest of each number option that is near the file's logic, where that is small."""
    options = rules.declared.options
    near = [name for name in near_options(rules.declared) if not options[name].choices and name not in rules.options]
    ends = [(name, end) for name in near[:MOST_AT_ONCE] for end in (options[name].least, options[name].most)]
    # A 0 may stand for no limit at all.
    short: list[Options] = [{name: end} for name, end in ends if 0 < end <= SHORT_GAME and end != rules.values[name]]
    return [each for each in short if can_be_set(rules, each)]


def can_be_set(rules: Ruleset, options: Options) -> bool:
    try:
        rules.with_options(options)
    except RulesetError:
        return False
    return True
