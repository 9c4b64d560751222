"""Logs, layouts and pads, to and from bytes."""
