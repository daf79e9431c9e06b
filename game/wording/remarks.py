"""What a computer opponent says. It is a good sport: it never remarks on your misses."""

from game.analysis.remarks import Moment, Remark
from game.model.game import Setup

LINES = {
    Moment.YOU_SNATCH: (
        "With the last disc. I had that round counted.",
        "So that is what the hammer is for.",
        "I was already reaching for the pencil.",
    ),
    Moment.I_SNATCH: (
        "I was saving that one.",
        "It isn’t over until the last disc stops.",
        "You led all the way to the last disc, too.",
    ),
    Moment.YOU_LEVEL: (
        "All square. I liked it better before.",
        "Level again. You don’t go away, do you?",
        "There goes my lead.",
    ),
    Moment.ALL_ON_THE_LAST_ROUND: (
        "Whoever takes this round takes the game.",
        "One round for all of it, then.",
        "It all comes down to this round.",
    ),
    Moment.YOUR_DOUBLE: (
        "I was using those.",
        "I should never have left them together.",
        "More than one at a time is just greedy.",
    ),
    Moment.YOUR_RICOCHET: (
        "Off my disc and in. I’ll take some of the credit.",
        "Tell me you meant that.",
        "A ricochet 20. Nothing I can do about those.",
    ),
    Moment.YOUR_RUN: (
        "Three 20s running. Is the hole wider on your side?",
        "That’s three in a row. You’ve found the pace.",
        "Three straight. I’d better give you something to hit.",
    ),
    Moment.YOUR_LEANER: (
        "Don’t breathe on it.",
        "A leaner. So near, and not a 20.",
        "Half in. That’s awkward for both of us.",
    ),
    Moment.MY_DOUBLE: (
        "They looked lonely, so I sent them off together.",
        "That tidies the board.",
        "I don’t get many lined up like that.",
    ),
    Moment.MY_RICOCHET: (
        "Thank you for leaving that there.",
        "Off yours and in. I do enjoy those.",
        "Just the angle I wanted.",
    ),
    Moment.MY_RUN: (
        "Three in a row. The wax suits me.",
        "That’s three running. Don’t let me settle.",
        "I seem to have the range.",
    ),
    Moment.MY_COMBINATION: (
        "The long way round, but it counts.",
        "Why use one disc, when two will do?",
        "One into the other. That’s a hit.",
    ),
    Moment.MY_FOUL: (
        "Let’s not put that one in the replay.",
        "Straight to the ditch, and deservedly.",
        "I knew as it left my finger.",
    ),
    Moment.MY_LAST_DISC: (
        "One disc left, and I need it.",
        "Behind, with the hammer. Quiet, please.",
        "It’s all on my last disc.",
    ),
    Moment.YOUR_LAST_DISC: (
        "Your hammer, and the round is there to be had.",
        "One disc left. Take your time.",
        "I’m ahead, but you have the last word.",
    ),
}


def said(setup: Setup, remark: Remark) -> str:
    lines = LINES[remark.moment]
    return lines[(setup.seed + remark.shot) % len(lines)]
