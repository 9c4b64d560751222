"""Rules on a short position under a small variant."""

from functools import cache

from tests.support import check, variant

varied = cache(variant)
THREE, FOUR = "A, B, C", "A, B, C, D"
LAST_TRICK = "A: plays 2D; B: plays AD; C: plays 3D; D: plays 4D"


def ban(move, when):
    return f"rules: {{own: {{text: Own., move: {move}, when: '{when}', require: 'false'}}}}"


def ruled(base, text, players, position, moves):
    log = f"players: {players}\nposition:\n{position}\nmoves:\n{moves}\n".replace("; ", "\n")
    return check(log, rules=varied(base, text))


def outcome(verdict):
    """The verdict, or else what it asks."""
    return verdict.faults[0].message if verdict.verdict == "undetermined" else verdict.verdict
