"""Schedules, standings, brackets, seasons and ratings: pure functions over frozen values."""
