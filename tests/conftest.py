"""Property tests are seeded, and what takes long waits for `make test-games` or `make test-long`."""

import pytest
from hypothesis import HealthCheck, Phase, settings

from cardlaw.ruleset.shipped import is_reserved, shipped_names

settings.register_profile(
    "seeded",
    phases=[Phase.explicit, Phase.generate, Phase.shrink],
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# Each game costs these tests several seconds, so `make test` keeps to the first games and a few of other families.
QUICK_GAMES = {"euchre", "holdem", "uno"}
FURTHER_GAMES = {name for name in shipped_names() if not is_reserved(name)} - QUICK_GAMES
FURTHER_FILES = {
    "test_typed_positions.py",
    "test_table_talk.py",
    "test_first_evening.py",
    "test_nothing_supplied.py",
    "test_what_a_position_implies.py",
    "test_claims_at_a_deals_end.py",
    "test_words_that_matter.py",
    "test_whose_turn.py",
    "test_looking_back.py",
    "test_totals_at_a_position.py",
}  # they load most games
LONG_FILES = {"test_limits.py", "test_mishaps.py", "test_openapi.py"}  # these start many processes
VARIANT_FILES = {  # and these compile dozens of variants
    "test_recipes.py",
    "test_under_a_variant.py",
    "test_house_rule_corners.py",
    "test_variant_words.py",
    "test_told_counts.py",
    "test_told_house_rules.py",
    "test_told_house_words.py",
    "test_variant_sheets.py",
    "test_variant_endings.py",
    "test_variant_points.py",
    "test_what_follows_points.py",
    "test_left_open.py",
    "test_variant_layouts.py",
    "test_shortcuts.py",
    "test_added_moves.py",
    "test_meant_moves.py",
    "test_unlisted_cards.py",
    "test_tricks_so_far.py",
    "test_poker_positions.py",
    "test_untold_totals.py",
    "test_accounts_in_mid_game.py",
    "test_assumed_values.py",
    "test_impossible_positions.py",
    "test_between_deals.py",
    "test_cut_variants.py",
    "test_sound_bases.py",
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        params = item.callspec.params if hasattr(item, "callspec") else {}
        names = [value for key in ("name", "game") if isinstance(value := params.get(key), str)]
        if item.path.name in FURTHER_FILES or not FURTHER_GAMES.isdisjoint(names):
            item.add_marker(pytest.mark.further_game)
        elif is_lengthy(item, params):
            item.add_marker(pytest.mark.lengthy)


def is_lengthy(item, params):
    compiles_bridge_anew = item.path.parent.name == "workshop" and "bridge" in (params.get("name"), params.get("game"))
    return compiles_bridge_anew or item.path.name in LONG_FILES | VARIANT_FILES or "browser" in item.fixturenames
