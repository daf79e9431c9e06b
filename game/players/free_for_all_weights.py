"""The fit in `free_for_all`. Written by `python -m game.players.training free-for-all`."""

from game.players.tables import table

TERMS = table(
    (16,),
    """
4.302 1.825 1.238 0.118 6.086 -0.161 -2.413 -2.169 3.099 -0.171 -0.281 -0.193 -0.675 0.347 1.825 1.264
""",
)

SPREAD = table(
    (2,),
    """
9.263 0.484
""",
)
