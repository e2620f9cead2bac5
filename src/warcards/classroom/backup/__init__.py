"""The classroom's sections of a backup."""

from .classes import Children, Classes, Lessons
from .work import Answers, Paths, Practices

SECTIONS = Classes, Children, Lessons, Practices, Answers, Paths
LEFT_OUT = ("locks", "tablets", "tablet_codes", "child_devices", "turns", "mastery")
"""The tables that are about devices, or that follow from the answers."""
