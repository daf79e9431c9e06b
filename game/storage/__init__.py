"""Versioned files: games, settings and progress."""
