from game.model.ruleset import RULE_SETS, rule_set
from game.play.flow import Phase
from game.ui import routes
from game.ui.actions import Page
from game.ui.screens.bindings import PAGES, ROWS
from game.ui.screens.settings import Tab
from tests.online.walk import shared_walk
from tests.tables import new_game, played_on


def walk(game, finished_game):
    """Visits every screen by pointer, and yields its name."""
    yield "title"
    for name in ("Ladder", "Replays"):
        game.click(name)
        yield name
        game.click("Close")
    game.click("Settings")
    for tab in Tab:
        game.click(("tab", tab))
        yield tab
    game.click("Controls", "bindings")
    for page in (page for page, actions in PAGES.items() if actions):
        game.click(("tab", page))
        for _ in range(0, len(PAGES[page]), ROWS):
            yield f"keys {page}"
            game.click(*{"leaf"} & set(game.controls))
    game.click("Close", "Close", "New game", ("name", 0))
    game.key("face_a")
    yield "spelling"
    game.click("Close")
    game.click("Board")
    yield "your board"
    game.click("Done")
    for name in RULE_SETS:
        yield f"new {name}"
        game.click(("rules", "right"))
    for name in ("classic", "cutthroat"):
        game.open(routes.Rules(rule_set(name)))
        for page in ("Shooting", "Scoring", "Tips"):
            game.click(page)
            yield f"{name} {page}"
    game.start(played_on(new_game("cutthroat", options={"short": True}, earlier_rounds=((0,) * 4,) * 4), 3))
    yield "alone in a crowd"
    match = game.start(played_on(new_game("cutthroat", people=range(4)), 47))
    yield "cutthroat"
    game.click("Shoot")
    game.until(lambda: match.phase is Phase.ROUND_OVER)
    yield "round over"
    game.click("Replay", "Trails")
    yield "cutthroat replay"
    game.start(finished_game.until(22))
    game.until_aiming()
    yield "table"
    for name in ("Menu", "Controls"):
        game.click(name)
        yield name
    for page in Page:
        game.click(("tab", page))
        yield page
        game.key("lstick")
        yield f"{page} by gamepad"
    game.start(finished_game)
    game.click("Result")
    yield "result"
    game.click("Highlights")
    yield "theatre"
    for name in ("Export", "Play here"):
        game.click(name)
        yield name
        game.click("Close")
    game.click("Leave", "Title screen", "Replays")
    yield "library"
    game.click(("delete", 0))
    yield "confirm"
    game.shell.go_home()
    yield from shared_walk(game)
