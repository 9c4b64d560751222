"""The rule language: its grammar, checker, compiler and built-ins."""
