"""A ruleset's `teams`: the names that come with them, and scores and wins that are shared."""

from __future__ import annotations

from cardlaw.language.checking.scope import Scope
from cardlaw.language.names import Definition, key
from cardlaw.language.runtime.flow import Block
from cardlaw.language.source import Snippet, SourceFile
from cardlaw.language.types import NUMBER, PLAYERS, list_of
from cardlaw.ruleset.builder import Builder
from cardlaw.ruleset.overlay import as_text
from cardlaw.ruleset.yaml_reader import plain

# In the rule language. A ruleset's own definition of one of these wins.
_DEFINITIONS = {
    "team": "if each-alone then [it] else first([side for side in teams if it in side] + [[it]])",
    "partners": "team - [it]",
    "partner": "first(partners)",
    "opponents": "players - team",
}
# It counts to the most players, so that its size is known and it is worked out once for a table.
_ROUND_THE_TABLE = (
    "[[item(players, seat) for seat in 1..{most} if seat <= size(players) and (seat - side) mod team-count == 0]"
    " for side in 1..{most} if side <= team-count]"
)
_SIDES = "[first(side) for side in teams]"
_POOLED = "if each-alone then own-score else sum(team.own-score)"
_FILE = SourceFile("teams", "")


def declare_teams(builder: Builder) -> None:
    """`teams` is a list of lists of players, or a number of teams whose players sit by turns round the table."""
    given = as_text(builder.document.get("teams"))
    if given is None:
        return
    names = builder.names
    names.strict_files |= {_FILE}

    def define(name: str, text: Snippet) -> None:
        names.defines.setdefault(
            builder.claim(given.saying(name), "a definition"), Definition(given.saying(name), (), text)
        )

    def written(text: str) -> Snippet:
        return Snippet.at(text, _FILE, 0, 0)

    is_number = (
        builder.checker.guarded(lambda: builder.checker.check(builder.checker.parsed(given), Scope())).type == NUMBER
    )
    define("team-count" if is_number else "teams", given)
    define("teams", written(_ROUND_THE_TABLE.format(most=names.players[-1])))
    # A count is known before play, so a game whose teams are an option pays nothing for them while it is off.
    define("each-alone", written(f"{'team-count' if is_number else 'size(teams)'} == size(players)"))
    for name, text in _DEFINITIONS.items():
        define(name, written(text))
    if "sides" not in builder.taken:  # older files may use the word for something else
        names.defines["sides"] = Definition(given.saying("sides"), (), written(_SIDES))
    if is_pooled(builder):
        own = names.defines["score"]
        names.defines[key("own-score")] = own._replace(name=own.name.saying("own-score"))
        names.defines["score"] = own._replace(body=written(_POOLED))


def is_pooled(builder: Builder) -> bool:
    return "teams" in builder.document and plain(builder.document.get("scoring", {}).get("pooled", True))


def has_fixed_teams(builder: Builder) -> bool:
    return is_pooled(builder) and isinstance(plain(builder.document["teams"]), int)


def count_a_row_once(builder: Builder) -> None:
    """For a score sheet, on which each of a fixed team's players has all its points."""
    if has_fixed_teams(builder):
        builder.names.defines["score"] = builder.names.defines["own-score"]


def teams_block(builder: Builder) -> Block | None:
    if "teams" not in builder.names.defines or "teams" not in builder.document:
        return None
    return builder.function(builder.top.saying("teams"), Scope(), (), list_of(PLAYERS))
