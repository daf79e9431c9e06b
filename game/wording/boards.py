"""What the kinds of board are called."""

from game.model.board import Pegs, Rail, Wax
from game.model.look import Look

RAILS = {Rail.ROUND: "Round", Rail.OCTAGON: "Octagon"}
ABOUT_RAILS = {
    Rail.ROUND: "The board that tournaments use.",
    Rail.OCTAGON: "The traditional shape. The playing surface is the same, and the rail has eight sides.",
}
PEGS = {Pegs.CENTRE: "Peg in each lane", Pegs.OPEN: "Open lanes"}
WAXES = {wax: f"{wax.capitalize()} wax" for wax in Wax}


def described(rail: Rail, look: Look) -> str:
    return f"{RAILS[rail]} · {look.finish.label} · {look.place.label}"


def surface(pegs: Pegs, wax: Wax) -> str:
    return f"{PEGS[pegs]} · {WAXES[wax]}"
