"""Earlier names, until their users have moved."""

from .sample import TrustedPlayer
from .sample import WhatIf as Rehearsal

__all__ = ["Rehearsal", "TrustedPlayer"]
