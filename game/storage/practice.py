"""What the player has done in practice."""

from msgspec import Struct


class PracticeProgress(Struct, frozen=True):
    lesson_offered: bool = False
