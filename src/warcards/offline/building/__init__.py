"""Writes the offline app as plain files. `scripts/site` runs it."""
