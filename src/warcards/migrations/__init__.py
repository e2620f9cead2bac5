"""The steps that bring stored data up to date. A released step never changes."""
