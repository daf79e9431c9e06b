"""Keeps an event's fixtures in step with its field and its results. A played game is never thrown away."""

from collections.abc import Iterable, Sequence
from itertools import count

from msgspec.structs import replace

from game.club.brackets import bracket
from game.club.event import Event, Fixture, Groups, Leaving, Playoff, Rotation
from game.club.places import seeding
from game.club.rotation import TABLE, rotation_continued, rotation_games
from game.club.scores import walkover
from game.club.timetable import evened, in_order, pool_games, timetabled


def with_games(event: Event, stage: int, games: Iterable[Fixture]) -> Event:
    """Replaces a stage's games. Results that have lost their place are shelved, and shelved ones return."""
    shelf = {each.meeting: each for each in (*event.shelved, *event.games(stage)) if _played(each)}
    placed = [each for each in event.fixtures if each.stage != stage]
    for game in games:
        if (kept := shelf.pop(game.meeting, None)) and not _played(game):
            game = replace(kept, group=game.group, round=game.round, board=game.board)
        placed.append(game)
    return replace(event, fixtures=tuple(in_order(placed)), shelved=tuple(shelf.values()))


def _played(game: Fixture) -> bool:
    return game.score is not None and not game.score.walkover


def with_groups(event: Event, stage: int, groups: Groups) -> Event:
    return replace(event, draws=(*event.draws[:stage], groups, *event.draws[stage + 1 :]))


def drawn(event: Event, stage: int, groups: Groups) -> Event:
    """The stage, drawn from nothing."""
    event, kind = with_groups(event, stage, groups), event.format.stages[stage]
    if isinstance(kind, Playoff):
        return with_bracket(event, stage)
    if isinstance(kind, Rotation):
        games = rotation_games(stage, groups[0], kind.games)
    else:
        games = pool_games(stage, groups)
    return without_leavers(with_games(event, stage, timetabled(games, event.boards)), stage)


def undrawn(event: Event, stage: int) -> Event:
    """Without this stage and those after it. Whoever left or came in one of them did so before it."""
    for later in range(stage, len(event.draws)):
        event = with_games(event, later, ())
    entrants = []
    for each in event.entrants:
        if each.left and each.left.stage >= stage:
            each = replace(each, left=replace(each.left, stage=stage - 1, games=Leaving.KEEP))
        entrants.append(replace(each, joined=min(each.joined, stage)))
    return replace(event, draws=event.draws[:stage], entrants=tuple(entrants))


def with_bracket(event: Event, stage: int) -> Event:
    return with_games(event, stage, (game for tie in bracket(event, stage) for game in tie.games))


def without_leavers(event: Event, stage: int) -> Event:
    """Cancels or forfeits a pool's games that can no longer be played, and moves no other."""
    left = {each.id: each.left.games for each in event.entrants if each.left and each.left.stage == stage}
    games = []
    for game in event.games(stage):
        gone = [who for who in game.entrants if who in left]
        if game.score or not gone:
            games.append(game)
        elif len(gone) == 1 and left[gone[0]] is Leaving.FORFEIT:
            games.append(replace(game, score=walkover(event.rules_of(game), int(gone[0] in game.a))))
    return with_games(event, stage, games)


def _begun(event: Event, stage: int) -> tuple[list[Fixture], list[Fixture]]:
    """The games that stay where they are, which are the finished and this round's; and the others."""
    games = event.games(stage)
    now = min((game.round for game in games if not game.score), default=0)
    staying = {game.id for game in games if game.score or game.round <= now}
    return [each for each in games if each.id in staying], [each for each in games if each.id not in staying]


def rearranged(event: Event, stage: int, close_up: bool = False) -> Event:
    """After the field or the boards have changed. The round being played goes on as it is."""
    kind = event.format.stages[stage]
    if isinstance(kind, Playoff):
        return with_bracket(event, stage)
    if isinstance(kind, Rotation):
        return _rotation_rearranged(event, stage, close_up)
    wanted = {game.meeting: game for game in pool_games(stage, event.draws[stage])}
    games = (each for each in event.games(stage) if each.meeting in wanted)
    event = with_games(event, stage, (replace(each, group=wanted[each.meeting].group) for each in games))
    event = without_leavers(event, stage)
    begun, later = _begun(event, stage)
    absent = {each.id: each.left.games for each in event.entrants if each.left and each.left.stage == stage}
    struck = {who for who, games in absent.items() if games is Leaving.STRIKE}
    have, shelved = {game.meeting for game in (*begun, *later)}, {game.meeting for game in event.shelved}
    missing = [
        game
        for meeting, game in wanted.items()
        if meeting not in have
        and (meeting in shelved or all(absent.get(who) in (None, Leaving.FORFEIT) for who in game.entrants))
    ]
    open_games = evened(later + missing, [game for game in begun if struck.isdisjoint(game.entrants)])
    options = [_after(begun, open_games, event.boards)]
    if not close_up:  # where it makes the evening no longer, the printed rounds and boards still hold
        options.insert(0, _slotted(begun, open_games, event.boards))
    shortest = min(options, key=lambda games: max((game.round for game in games), default=0))
    return without_leavers(with_games(event, stage, begun + shortest), stage)


def _after(begun: Sequence[Fixture], games: Sequence[Fixture], boards: int) -> list[Fixture]:
    """A fresh timetable from the next round on, around any game there that already has its result."""
    now = min((game.round for game in begun if not game.score), default=None)
    past = [game for game in begun if (_played(game) if now is None else game.round <= now)]
    return _slotted(begun, timetabled(games, boards, past), boards)


def _slotted(begun: Sequence[Fixture], games: Sequence[Fixture], boards: int) -> list[Fixture]:
    """Each game keeps its round and board if they are free, and the rest take the first gaps."""
    taken: set[tuple[int, object]] = set()  # a round, with a board or an entrant

    def claim(game: Fixture) -> Fixture:
        taken.update((game.round, what) for what in (game.board, *game.entrants))
        return game

    def fits(game: Fixture, number: int, board: int) -> bool:
        return 0 < board <= boards and all((number, what) not in taken for what in (board, *game.entrants))

    for game in begun:
        claim(game)
    placed = {game.id: claim(game) for game in games if fits(game, game.round, game.board)}
    now = min((game.round for game in begun if not game.score), default=0)
    now = now or max((game.round for game in begun if _played(game)), default=0) + 1
    for game in games:
        if game.id not in placed:
            gaps = ((number, board) for number in count(now) for board in range(1, boards + 1))
            number, board = next(gap for gap in gaps if fits(game, *gap))
            placed[game.id] = claim(replace(game, round=number, board=board))
    return list(placed.values())


def _rotation_rearranged(event: Event, stage: int, same_field: bool) -> Event:
    begun, later = _begun(event, stage)
    if not same_field:
        present = [who for who in event.draws[stage][0] if not event.entrant(who).left]
        unplayed = len(later) + sum(not game.score for game in begun)
        begun = [game for game in begun if game.score or set(game.entrants) <= set(present)]
        before = {who for game in event.games(stage) if not game.score for who in game.entrants}
        each = round(unplayed * TABLE / max(1, len(before)))  # the evening stays as long for everybody
        under_way = sum(not game.score for game in begun)
        later = rotation_continued(stage, present, begun, max(0, each * len(present) // TABLE - under_way))
    return with_games(event, stage, begun + _after(begun, later, event.boards))


def next_groups(event: Event, stage: int, preferred: Sequence[str] = ()) -> Groups:
    """As seeded. Whoever has come since stays in the pool that they were given, or else joins the last."""
    groups = [list(group) for group in seeding(event, stage, preferred)]
    given = {
        who: n for pools in event.draws[stage : stage + 1] for n, pool in enumerate(pools) for who in pool
    }
    for each in event.entrants:
        if 0 < stage == each.joined and not (each.left and each.left.stage < stage):
            groups[min(given.get(each.id, len(groups)), len(groups) - 1)].append(each.id)
    return tuple(map(tuple, groups))


def followed_through(before: Event, event: Event, stage: int) -> Event:
    """Carries a change in one stage's results on to the stages drawn from it."""
    for later in range(stage + 1, len(event.draws)):
        if any(not game.score for game in event.games(later - 1)):
            return undrawn(event, later)
        standing = [who for group in event.draws[later] for who in group]
        groups = next_groups(event, later, standing)
        if groups == next_groups(before, later, standing):
            continue
        if isinstance(event.format.stages[later], Playoff):
            event = drawn(event, later, groups)
        elif list(map(set, groups)) != list(map(set, event.draws[later])):
            event = rearranged(with_groups(event, later, groups), later)
    return event
