"""From logs, layouts and pads to verdicts."""
