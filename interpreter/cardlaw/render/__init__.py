"""Verdicts and positions as text and pictures."""
