"""Crokinole on a lifelike 3D board. What scripts may rely on is in docs/scripting.md."""

__version__ = "1.0.0"
