"""Choices about the picture, named here so that settings and arguments need no graphics."""

from enum import StrEnum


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
