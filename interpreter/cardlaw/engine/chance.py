"""Where the order of shuffled cards comes from."""

from __future__ import annotations

from typing import NamedTuple

from cardlaw.model.luck import seeded


class Chance(NamedTuple):
    """With a `seed`, shuffles are real and every card is known. Without one, shuffled cards become unseen."""

    seed: int | str | None = None
    top: tuple[int, ...] = ()  # how the next shuffle begins, where a record gives that
    shuffles: int = 0

    def shuffled(self, cards: tuple[int, ...]) -> tuple[tuple[int, ...], Chance]:
        """The cards in their new order, and the chance that is left."""
        after = self._replace(shuffles=self.shuffles + 1)
        return tuple(seeded(f"{self.seed}/{after.shuffles}").sample(cards, len(cards))), after


UNSEEN_SHUFFLES = Chance()
