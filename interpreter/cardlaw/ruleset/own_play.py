"""Lets a base ask whether a variant has a part in play, so that it need not allow for one that has none."""

from __future__ import annotations

from cardlaw.language.names import Definition, key
from cardlaw.ruleset.builder import Builder
from cardlaw.ruleset.mentions import texts_in
from cardlaw.ruleset.scoring_places import bodies
from cardlaw.ruleset.sources import Chain

_NAME = "play-is-varied"


def declare_own_play(builder: Builder, sources: Chain) -> None:
    """It is true if a user's file has a move or a statement of its own."""
    if any(_NAME in file.text for file in sources):
        parts = [builder.document.get("moves"), *(body for _, body in bodies(builder.document))]
        is_varied = any(text.file in builder.names.own_files for part in parts for text in texts_in(part))
        name = builder.top.saying(_NAME)
        builder.names.defines.setdefault(key(name), Definition(name, (), name.saying(str(is_varied).lower())))
