"""Finished games: the list, the tally and replays."""
