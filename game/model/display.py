"""Choices about the picture, named here so that settings and arguments need no graphics."""

from enum import StrEnum

LARGEST_SIDE = 8192  # of a picture or a window, in pixels


class Quality(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


class View(StrEnum):
    EYE = "eye"
    TOP = "top"
    LOW = "low"
    HOLE = "hole"
    ORBIT = "orbit"
