"""Verdicts, ring scoring and match formats, read from resting poses and the contact log."""
