"""Positions, and how moves change them."""
