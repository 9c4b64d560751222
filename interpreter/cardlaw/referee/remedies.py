"""Many disputes are two people who learned different rules: finds the small changes under which a log is legal."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from cardlaw.model.errors import CardlawError
from cardlaw.model.verdict import OptionValue
from cardlaw.notation.writing import options_text
from cardlaw.referee import wording
from cardlaw.ruleset import sources
from cardlaw.ruleset.lexicon import Lexicon
from cardlaw.ruleset.parts import OptionSpec
from cardlaw.ruleset.ruleset import Ruleset, named

# The line and rule of the first fault under some rules; None if all is legal.
FirstFault = Callable[[Ruleset], tuple[int, str] | None]
Remedy = tuple[dict[str, OptionValue], str]

UNREADABLE = (-(10**9), "")
NEAR = 3  # steps that are always tried
FARTHEST = 500


def remedies(
    words: Lexicon, first_fault: FirstFault, variant: Callable[[Ruleset], Ruleset], *, numbers: bool = True
) -> Iterator[Remedy]:
    """`variant` gives another ruleset the options that the log and the user set."""
    rules, lang = words.rules, words.lang

    def under(make: Callable[[], Ruleset]) -> tuple[int, str] | None:
        try:
            return first_fault(make())
        except CardlawError:
            return UNREADABLE

    original = under(lambda: rules) if numbers else None
    for name, option in rules.declared.options.items():

        def with_value(value: OptionValue, name: str = name) -> tuple[int, str] | None:
            return under(lambda: rules.with_options({name: value}))

        if option.choices:
            values = [value for value in option.choices if value != rules.values[name] and with_value(value) is None]
        else:
            values = _nearest(_number(words, name, option), option, with_value, original) if original else []
        for value in values:
            meaning = Lexicon(rules.with_options({name: value}), lang, words.players).setting(name)
            yield (
                {name: value},
                wording.LEGAL_WITH_OPTION(lang, setting=options_text({name: value}), meaning=meaning).strip(),
            )
    for name in _relatives(rules):
        if under(lambda: variant(named(name, None))) is None:  # noqa: B023
            yield {"ruleset": name}, wording.LEGAL_WITH_RULESET(lang, name=name, title=named(name, None).title(lang))


def _number(words: Lexicon, name: str, option: OptionSpec) -> int:
    value = words.rules.values[name]
    return int(words.rules.fixed(option.formula or 0, players=len(words.players)) if value is None else value)


def _nearest(
    now: int, option: OptionSpec, fault_with: Callable[[int], tuple[int, str] | None], original: tuple[int, str]
) -> list[OptionValue]:
    """Walk outwards. Give up a direction once the first fault comes earlier, or if even its far end changes nothing."""
    ends = {-1: option.least, 1: option.most}
    for distance in range(1, FARTHEST):
        for step, end in list(ends.items()):
            value = now + step * distance
            if (end - value) * step < 0 or (distance == NEAR + 1 and fault_with(end) == original):
                del ends[step]
            elif (fault := fault_with(value)) is None:
                return [value]
            elif distance >= NEAR and fault[0] < original[0]:
                del ends[step]
        if not ends:
            break
    return []


def _relatives(rules: Ruleset) -> list[str]:
    """The other shipped rulesets of the same game."""
    chain = rules.declared.sources
    games = [file.name.removesuffix(".yaml") for file in chain if "/" not in file.name and sources.is_shipped(file)]
    family = sources.family(games[0]) if games else None
    return [
        name
        for name in sources.shipped_names()
        if sources.family(name) == family and sources.shipped_file(name) != chain[-1]
    ]
