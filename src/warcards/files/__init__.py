"""The files that people bring and keep: deals, house rules and saved games."""
