"""The `war` command."""

from .start import main

__all__ = ["main"]
