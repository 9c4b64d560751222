"""From YAML files to a checked, compiled ruleset."""
