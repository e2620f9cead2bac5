"""The classroom's SQL."""
