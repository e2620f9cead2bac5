"""Trying rules out: they are played many times, and what came of it is told in plain words."""
