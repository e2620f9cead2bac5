"""The classroom's sections of a backup."""

SECTIONS = ()
