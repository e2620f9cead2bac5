"""Findings as text, plots and CSV."""
