"""Chance for the parts that every log goes through. Few logs need any, so its module is imported only then."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from random import Random


def seeded(seed: int | str) -> Random:
    from random import Random

    return Random(seed)
