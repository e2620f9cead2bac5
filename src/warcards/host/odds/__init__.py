"""The odds page."""
