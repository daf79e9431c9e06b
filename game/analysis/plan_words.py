"""A plan as one player would tell it to another. It is not in `wording` because `Advice` carries it."""

from game.analysis.shot_plan import Approach, End, ShotPlan, Struck

TAKEOUTS = ("hit", "takeout", "double takeout", "triple takeout")
OPEN_SHOTS = {
    End.FORFEITED: "throw the disc away",
    End.TWENTY: "open 20",
    End.BEHIND_A_PEG: "tuck it behind the peg",
    End.MIDDLE: "stop in the 15",
    End.FIFTEEN_LINE: "stop on the 15 line",
}
ROLLS = {
    End.TWENTY: "ricochet in for a 20",
    End.OFF: "roll off",
    End.BEHIND_A_PEG: "roll behind the peg",
    End.MIDDLE: "roll to the middle",
    End.YOUR_SIDE: "roll to your side",
    End.OUTSIDE: "roll outside",
}
STAYS = {
    End.BEHIND_A_PEG: "stay behind the peg",
    End.MIDDLE: "stay in the middle",
    End.YOUR_SIDE: "stay on your side",
    End.OUTSIDE: "stay outside",
}


def plan_names(plan: ShotPlan) -> tuple[str, ...]:
    """The whole name, and then any shorter ones for where there is less room."""
    if plan.struck is Struck.NOTHING:
        return ("20 off a peg" if plan.approach is Approach.OFF_A_PEG else OPEN_SHOTS[plan.end],)
    if plan.end is End.FORFEITED:
        return (f"give up the disc to {'take out' if plan.takeouts else 'move'} a rival's",)
    hits = _hits(plan)
    return (f"{hits[0]}, and {(STAYS if plan.stays else ROLLS)[plan.end]}", *hits)


def _hits(plan: ShotPlan) -> tuple[str, ...]:
    if plan.struck is Struck.OWN:
        return ("bump your own disc in for a 20" if plan.sinks_own else "bump your own disc",)
    hit = TAKEOUTS[plan.takeouts]
    hit = {Approach.SOFT: f"soft {hit}", Approach.OFF_A_PEG: f"{hit} off a peg"}.get(plan.approach, hit)
    if plan.through_own:
        hit += " through your own disc"
    return (f"{hit} that sinks one of yours", hit) if plan.sinks_own else (hit,)
