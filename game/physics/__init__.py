"""Simulates a shot on Bullet, into a record."""
