"""The rules in a player's words, written from the rule set's own data."""

from typing import NamedTuple

from game.model.ruleset import Award, Essential, RuleSet

Spot = tuple[float, float]


class Sketch(NamedTuple):
    """A shot from the south on a small board. The shooter's path ends where it stops."""

    path: tuple[Spot, ...] = ()
    own: tuple[Spot, ...] = ()
    theirs: tuple[Spot, ...] = ()
    others: tuple[Spot, ...] = ()
    values: bool = False
    foul: bool = False


class Topic(NamedTuple):
    heading: str
    text: str
    sketch: Sketch | None = None


START = (110, -285)
TIPS = (
    Topic(
        "Find the lane", "Move along the line until you can see the hole, or your target, between two pegs."
    ),
    Topic("Only a soft shot sinks", "A 20 needs just enough to reach the hole. A hard shot hops over."),
    Topic("Keep your shooter on", "Hit a disc full, and yours stops almost dead and stays to score."),
    Topic("Hide behind a peg", "A disc that is hard to reach draws a foul, and goes on scoring."),
    Topic("Mind the hammer", "The last shot of a round, marked by a hammer, cannot be answered."),
    Topic(
        "A Canadian game",
        "The oldest known board was made by Eckhardt Wettlaufer in Ontario in 1876. "
        "The World Championship has been held in Tavistock since 1999.",
    ),
)


def chapters(rules: RuleSet) -> dict[str, tuple[Topic, ...]]:
    return {"Shooting": _shooting(rules), "Scoring": _scoring(rules), "Tips": TIPS}


def _shooting(rules: RuleSet) -> tuple[Topic, ...]:
    partners = " Partners sit opposite and share a colour." if rules.players > rules.sides else ""
    whose = "your opponent's" if rules.players == 2 else "the other team's"
    hit = Sketch((START, (150, -130)), theirs=((160, -80),))
    if rules.sides > 2:
        who = "opposite you" if rules.essential is Essential.OPPOSITE else "who shoots just before you"
        must_hit = (
            f"Your essential opponent is the player {who}. If they have a disc in play you must hit one: "
            "directly, off a peg, or through anyone's discs."
        )
        hit = Sketch((START, (140, -190)), others=((152, -138),), theirs=((190, -20),))
        whose = "their"
    else:
        must_hit = f"If any of {whose} discs is in play, hit one: directly, off a peg or through other discs."
    maker = "your disc" if rules.shooter_must_reach else "your disc, or one of yours that it moves,"
    throw_away = " Everyone else's stay where they end, so a foul can be worth it." if rules.sides > 2 else ""
    return (
        Topic(
            "Take turns",
            f"Each player has {rules.discs_each} discs, and shoots one a turn, clockwise, "
            f"from the outer line in their own quadrant.{partners}",
            Sketch((START, (70, -180))),
        ),
        Topic("Hit a disc", must_hit, hit),
        Topic(
            "Or reach the 15",
            f"With none of {whose} discs in play, {maker} "
            "must sink a 20 or stop inside or touching the 15 line.",
            Sketch((START, (20, -52))),
        ),
        Topic(
            "Otherwise, a foul",
            f"Your disc goes to the ditch, with every disc of your colour that it moved.{throw_away}",
            Sketch((START, (-60, -170)), theirs=((160, -80),), foul=True),
        ),
    )


def _scoring(rules: RuleSet) -> tuple[Topic, ...]:
    judged = "its outline from above" if rules.judged_by_outline else "its bottom edge"
    lifted = "at once" if rules.lifts_twenties else "after the turn, so it can block the hole"
    if rules.award is Award.TWO_POINTS:
        award = "The higher count takes 2 points; a tie gives 1 each."
    else:
        award = "The highest count scores its lead over the next. If they are tied, nobody scores."
    if rules.short:
        length = f"Whoever reaches {rules.goal}, or leads after {rules.rounds} rounds or more, wins."
    elif rules.goal:
        length = f"The first to reach {rules.goal} and lead wins."
    elif rules.tie_breaks:
        length = f"A game is {rules.rounds} rounds. If it is level there is one more, and then it is drawn."
    else:
        length = f"A game is {rules.rounds} rounds, and can be drawn."
    return (
        Topic(
            "Rings",
            f"The rings count 15, 10 and 5. A disc that touches a line, judged by {judged}, "
            "takes the lower value. On the outer line, or off the surface, it is out.",
            Sketch(values=True),
        ),
        Topic(
            "Twenties",
            f"A disc flat in the hole is 20 for its owner, and is lifted {lifted}. "
            "One that only tips in is a leaner: it counts 15 and stays in play.",
            Sketch((START, (0, 0))),
        ),
        Topic(
            "Rounds",
            f"{award} {length} The first shot moves one seat on each round.",
            Sketch(own=((-40, 30), (-150, -60)), theirs=((120, 220),)),
        ),
    )
