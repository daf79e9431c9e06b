"""provisional"""

from game.players.tables import table

TERMS = table(
    (16,),
    """
6 3 0 0 0 0 -2 0 3 0 -0.6 0 0 0 0 0
""",
)

SPREAD = table(
    (2,),
    """
12 0.4
""",
)
