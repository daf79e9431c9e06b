"""What is drawn over what."""

from enum import IntEnum


class Order(IntEnum):
    SKETCHED_ROOM = -9
    WOOD = 0  # and one more for each part
    ROOM = 10
    FIXED_SHADOWS = 11
    FIXED_REFLECTIONS = 12
    CUPS = 13
    TROPHIES = 18
    FRINGES = 19
    BACKDROP = 20
    SHADOWS = 21
    REFLECTIONS = 22
    MARKS = 23
    PIECES = 24
    STREAKS = 25
    RULING = 26
