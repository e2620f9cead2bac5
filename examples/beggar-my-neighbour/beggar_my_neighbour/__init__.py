"""Beggar-my-neighbour, as a plug-in for warcards."""

from .rules import BeggarMyNeighbour

__all__ = ["BeggarMyNeighbour"]
