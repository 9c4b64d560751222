"""What programs call. The package's `__all__` names it."""
