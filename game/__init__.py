"""Crokinole on a lifelike 3D board. The supported interface is the `crokinole` command."""

__version__ = "1.0.0"
