"""Earlier names, until their users have moved."""

from .run import FINISH, RESIGN

__all__ = ["FINISH", "RESIGN"]
