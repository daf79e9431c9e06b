"""Before a game: the opponent's card, the person's record against them, and what is at stake."""

from game.play import setups
from game.players.characters import character_of
from game.tour.calendar import Stop
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.ui.tour.cards import BRIEF_CARD, CARD, Records, draw_card
from game.ui.tour.stand import Stand
from game.wording import cast
from game.wording import tour as words


class BeforeGameScreen(Stand):
    def __init__(self, shell: Shell, route: routes.TourGame) -> None:
        super().__init__(shell)
        self._contest, setup = route.contest, route.contest.your_game
        assert setup, "only a game that is due leads here"
        self._setup, self._records = setup, Records(shell)
        self._begun = self.touring.path_of(setup)

    @property
    def venue(self) -> Stop:
        return self._contest.stop

    def draw(self, ui: Ui) -> None:
        contest, setup = self._contest, self._setup
        rivals = [character for each in words.rivals_of(setup) if (character := character_of(each))]
        card = CARD if len(rivals) == 1 else BRIEF_CARD
        space = self.open_panel(
            ui, words.next_occasion(contest), contest.stop.name, 292 + len(rivals) * (card + 6)
        )
        for character in rivals:
            draw_card(ui, space.top(card), character, self._records.against(character))
        ui.button(
            space.bottom(theme.TOUCH + 4),
            "play",
            "Play on" if self._begun else "Play",
            self._play,
            Look.PRIMARY,
        )
        ui.text(space.top(30).inset(4, 0)._replace(y=space.rest.y - 30), "At stake", theme.CAPS, theme.BRASS)
        ui.name(space.bottom(28).inset(4, 0), words.terms(setup), theme.SMALL, theme.MUTED)
        ui.paragraph(space.rest.inset(4, 0), words.at_stake(contest))

    def _play(self) -> None:
        if self._begun:
            self.shell.resume_game(self._begun)
        else:
            self.shell.start_game(setups.on_tour(self._setup, self.shell.settings.new_game))


class CastCardScreen(Screen):
    """One of the cast, looked up."""

    def __init__(self, shell: Shell, route: routes.CastCard) -> None:
        super().__init__(shell)
        self._character, self._offered = route.character, route.friendly
        self._record = Records(shell).against(route.character)

    def draw(self, ui: Ui) -> None:
        height = CARD + 30 + (theme.TOUCH + 6) * self._offered
        space = ui.sheet("Player’s card", 540, height, self.close)
        draw_card(ui, space.top(CARD), self._character, self._record)
        ui.text(space.top(24).inset(4, 0), cast.steadiness(self._character) + ".", theme.SMALL, theme.MUTED)
        if self._offered:
            ui.button(space.rest, "friendly", "Play a friendly game", self._play, Look.PRIMARY)

    def _play(self) -> None:
        self.shell.start_game(setups.friendly(self._character, self.shell.settings.new_game))
