"""A game is written whole after each shot, but each shot is compressed only once."""

from collections.abc import Iterable

from game.model.game import Turn
from game.storage.gamefile import pack_turn


class Packed:
    def __init__(self) -> None:
        self._by_id: dict[int, tuple[Turn, bytes]] = {}

    def update(self, turns: Iterable[Turn]) -> None:
        """Forgets all others."""
        self._by_id = {id(turn): self._by_id.get(id(turn)) or (turn, pack_turn(turn)) for turn in turns}

    def blocks(self, turns: Iterable[Turn]) -> tuple[bytes, ...]:
        return tuple(self._by_id[id(turn)][1] for turn in turns)
