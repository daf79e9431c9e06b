"""`crokinole tally`: keeps score from round totals."""

from argparse import Namespace

from msgspec import Struct

from game.cli.json_lines import answer_each
from game.model.errors import RulesError
from game.model.ruleset import Essential, rule_set
from game.rules.match import tally
from game.storage.typed_json import convert, parse_object


class TallyRequest(Struct, frozen=True):
    rounds: tuple[tuple[int, ...], ...]
    rules: str = "classic"
    players: int | None = None
    essential: Essential | None = None
    to: int | None = None
    short: bool = False


def run(args: Namespace) -> int:
    return answer_each(args.file, answer)


def answer(text: str) -> dict[str, object]:
    request = convert(parse_object(text), TallyRequest)
    name = request.rules.strip().lower()
    rules = rule_set(name, request.players, request.essential, request.to, request.short)
    most = 20 * rules.discs_a_side
    for number, totals in enumerate(request.rounds, 1):
        for total in totals:
            if not 0 <= total <= most or total % 5:
                raise RulesError(f"round {number} has a total of {total}: it must be 0 to {most}, in fives")
    score = tally(rules, request.rounds)
    return {"points": score.points, "over": score.over, "winner": score.winner}
