"""Arithmetic practice, alone or in a class."""
