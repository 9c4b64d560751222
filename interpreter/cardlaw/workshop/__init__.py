"""Tools for people who write rules: lint, diff, simulate and the rulebook."""
