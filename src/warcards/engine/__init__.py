"""The table, its events and the match. It knows no game, no screen and no language."""
