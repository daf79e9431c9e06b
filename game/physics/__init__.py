"""Simulates a shot on Bullet, into a record."""

from game.physics.checks import check_position
from game.physics.simulation import simulate

__all__ = ["check_position", "simulate"]
