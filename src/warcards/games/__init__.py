"""The rules: the common procedure, the flip games, and one file for each other game."""
