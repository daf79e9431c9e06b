"""What a change to an event would do, in a few sentences for its organiser."""

from collections.abc import Iterator, Sequence

from game.club.event import Event, Fixture, Playoff
from game.club.preview import Preview, Regrouped, RowChange
from game.wording.club import counted, game_text, group_name, listed, ordinal, score_text, stage_name

MOST_LINES = 6  # of one kind


def preview_lines(change: Preview) -> list[str]:
    """The weightiest first."""
    before, after = change.before, change.after
    rescored = [
        f"{game_text(after, each.after)}: "
        f"{score_text(each.before.score)} becomes {score_text(each.after.score)}."
        for each in change.rescored
    ]
    places = [
        f"{after.entrant(each.entrant).name} finishes {ordinal(each.after)}, not {ordinal(each.before)}."
        for each in change.places
    ]
    entered = {each.id for each in before.entrants}
    regrouped = [_regrouped(change, each) for each in change.regrouped if each.entrant in entered]
    rows = sorted(change.rows, key=lambda row: row.before.points == row.after.points)
    lines = [
        *_field(before, after),
        *_some(rescored, "result"),
        *_some(regrouped, "move"),
        *_stages(before, after),
        *_draw(change),
        *_some(places, "place"),
        *_some([_row(each) for each in rows], "row"),
    ]
    return lines or ["No game, result or rank changes."]


def imported(added: int, corrected: int, known: int) -> str:
    return f"{counted(added, 'result')} added, {corrected} corrected, {known} here already."


def _some(lines: list[str], thing: str) -> list[str]:
    if len(lines) <= MOST_LINES:
        return lines
    return [*lines[: MOST_LINES - 1], f"… and {counted(len(lines) - MOST_LINES + 1, f'more {thing}')}."]


def _field(before: Event, after: Event) -> Iterator[str]:
    was, now = ({each.id: each.name for each in event.entrants if not each.left} for event in (before, after))
    for verb, these, those in (("join", now, was), ("withdraw", was, now)):
        if names := [name for who, name in these.items() if who not in those]:
            yield f"{listed(names)} {verb}{'s' * (len(names) == 1)}."


def _stages(before: Event, after: Event) -> Iterator[str]:
    for stage in range(len(after.draws), len(before.draws)):
        yield f"{stage_name(before.format.stages[stage])}: the draw is taken back."
    for stage in range(len(before.draws), len(after.draws)):
        for group, members in enumerate(after.draws[stage]):
            title = group_name(after, stage, group) or stage_name(after.format.stages[stage])
            yield f"{title}: {listed([after.entrant(who).name for who in members], 12) or 'nobody'}."


def _regrouped(change: Preview, move: Regrouped) -> str:
    after = change.after
    name, stage = after.entrant(move.entrant).name, stage_name(after.format.stages[move.stage]).lower()
    if move.after is None:
        return f"{name} no longer qualifies for the {stage}."
    if move.before is None:
        return f"{name} now qualifies for the {stage}."
    old, new = group_name(change.before, move.stage, move.before), group_name(after, move.stage, move.after)
    return f"{name} moves from {old} to {new}."


def _games(event: Event, games: Sequence[Fixture]) -> str:
    return f": {listed([game_text(event, game) for game in games])}" if len(games) <= 3 else ""


def _draw(change: Preview) -> Iterator[str]:
    before, after = change.before, change.after
    shelved = {game.id for game in before.shelved}
    played = [game for game in change.added if game.score and not game.score.walkover]
    for event, games, thing, fate in (
        (before, change.shelved, "result", "set aside"),
        (after, [game for game in played if game.id in shelved], "earlier result", "brought back"),
        (after, [game for game in played if game.id not in shelved], "result", "entered"),
        (before, change.cancelled, "game", "cancelled"),
        (after, [game for game in change.added if not game.score or game.score.walkover], "game", "added"),
    ):
        if games:
            yield f"{counted(len(games), thing)} {fate}{_games(event, games)}."
    if change.moved:
        first = min(min(each.before.round, each.after.round) for each in change.moved)
        yield f"{counted(len(change.moved), 'game')} rearranged, from round {first} on: print the draw again."
    was, now = change.rounds
    if isinstance(after.format.stages[after.stage], Playoff):
        return
    if before.stage < after.stage:
        yield f"It takes {counted(now, 'round')}."
    elif before.stage == after.stage and was != now:
        yield f"The stage takes {counted(now, 'round')}, not {was}."


def _row(row: RowChange) -> str:
    old, new = row.before, row.after
    parts = [
        f"{ordinal(old.rank)} to {ordinal(new.rank)}" * (old.rank != new.rank),
        f"{old.points} to {counted(new.points, 'point')}" * (old.points != new.points),
    ]
    return f"{new.name}: {', '.join(filter(None, parts)) or f'{old.twenties} to {new.twenties} twenties'}."
