"""The one table from route to screen, and so the only module that knows them all."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.ui import club_routes, routes
from game.ui.club.changes import ChangesScreen
from game.ui.club.entrants import EnteringScreen
from game.ui.club.event import EventScreen, RoundTimerScreen
from game.ui.club.event_form import EventFormScreen, StageFormScreen
from game.ui.club.home import ClubScreen
from game.ui.club.phones import PhonesScreen
from game.ui.club.scoring import ScoringScreen
from game.ui.club.seasons import SeasonFormScreen, SeasonScreen
from game.ui.club.shoot_out import ShootOutScreen
from game.ui.club.table import EventTableScreen
from game.ui.online.chat import ChatScreen
from game.ui.online.doorstep import DoorstepScreen
from game.ui.online.fill_seat import FillSeatScreen
from game.ui.online.friends import FriendsScreen
from game.ui.online.invite import InviteScreen
from game.ui.online.lobby import LobbyScreen
from game.ui.online.name import NameScreen
from game.ui.online.result import SharedResultScreen
from game.ui.online.table import SharedTableScreen
from game.ui.practice.arrange import ArrangeScreen
from game.ui.practice.coaching import CoachScreen
from game.ui.practice.daily import DailyScreen, DailyTableScreen
from game.ui.practice.drills import DrillReport, DrillScreen, DrillsScreen
from game.ui.practice.free import FreePracticeScreen
from game.ui.practice.lesson import LessonScreen
from game.ui.practice.menu import PracticeScreen
from game.ui.practice.mistake import MistakeScreen
from game.ui.practice.positions import OpenScreen, SaveScreen, TableOptionsScreen
from game.ui.practice.puzzles import PuzzleScreen, PuzzlesScreen
from game.ui.practice.review import ReviewScreen
from game.ui.practice.shot_map import ShotMapScreen
from game.ui.profiles.games_behind import GamesBehindScreen
from game.ui.profiles.members import ProfilesScreen
from game.ui.profiles.page import ProfilePageScreen
from game.ui.routes import Route
from game.ui.screen import Screen
from game.ui.screens.ask import AskScreen
from game.ui.screens.bindings import BindingsScreen
from game.ui.screens.confirm import ConfirmScreen, InvitationScreen
from game.ui.screens.controls_help import ControlsScreen
from game.ui.screens.export import ExportScreen
from game.ui.screens.ladder import LadderScreen
from game.ui.screens.ladder_record import LadderRecordScreen
from game.ui.screens.library import LibraryScreen
from game.ui.screens.match import MatchScreen
from game.ui.screens.menu import MenuScreen
from game.ui.screens.new_game import NewGameScreen
from game.ui.screens.open_file import OpenFileScreen
from game.ui.screens.pause import PauseScreen
from game.ui.screens.play_from_here import PlayFromHereScreen
from game.ui.screens.result import ResultScreen
from game.ui.screens.rules_help import RulesScreen
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.spelling import SpellingScreen
from game.ui.screens.theatre import TheatreScreen
from game.ui.screens.title import TitleScreen
from game.ui.screens.your_board import YourBoardScreen
from game.ui.screens.your_flick import YourFlickScreen
from game.ui.shell import Shell
from game.ui.tour.after import TourResultScreen
from game.ui.tour.before import BeforeGameScreen, CastCardScreen
from game.ui.tour.entry import EntryScreen
from game.ui.tour.event import StopScreen
from game.ui.tour.hub import TourScreen
from game.ui.tour.table import TourMatchScreen

R = TypeVar("R", bound=Route)
Row = tuple[type[Route], Callable[[Shell, Any], Screen]]


def _given(route: type[R], screen: Callable[[Shell, R], Screen]) -> Row:
    """A screen that is given its route. mypy checks that the two belong together."""
    return route, screen


def _plain(route: type[Route], screen: Callable[[Shell], Screen]) -> Row:
    return route, lambda shell, _: screen(shell)


SCREENS = dict(
    (
        _plain(routes.Title, TitleScreen),
        _plain(routes.Tour, TourScreen),
        _given(routes.TourEntry, EntryScreen),
        _given(routes.TourEvent, StopScreen),
        _given(routes.TourGame, BeforeGameScreen),
        _given(routes.TourMatch, TourMatchScreen),
        _given(routes.TourResult, TourResultScreen),
        _given(routes.CastCard, CastCardScreen),
        _plain(routes.Ladder, LadderScreen),
        _plain(routes.LadderRecord, LadderRecordScreen),
        _given(routes.NewGame, NewGameScreen),
        _given(routes.YourBoard, YourBoardScreen),
        _plain(routes.Library, LibraryScreen),
        _plain(routes.Settings, SettingsScreen),
        _plain(routes.Controls, ControlsScreen),
        _plain(routes.Bindings, BindingsScreen),
        _plain(routes.Practice, PracticeScreen),
        _plain(routes.YourFlick, YourFlickScreen),
        _given(routes.Lesson, LessonScreen),
        _plain(routes.Drills, DrillsScreen),
        _plain(routes.Puzzles, PuzzlesScreen),
        _given(routes.Match, MatchScreen),
        _given(routes.Pause, PauseScreen),
        _given(routes.Result, ResultScreen),
        _given(routes.Rules, RulesScreen),
        _given(routes.Confirm, ConfirmScreen),
        _given(routes.Invitation, InvitationScreen),
        _given(routes.Ask, AskScreen),
        _given(routes.Menu, MenuScreen),
        _plain(club_routes.Profiles, ProfilesScreen),
        _given(club_routes.ProfilePage, ProfilePageScreen),
        _given(club_routes.GamesBehind, GamesBehindScreen),
        _given(routes.Spelling, SpellingScreen),
        _given(routes.Theatre, TheatreScreen),
        _given(routes.OpenFile, OpenFileScreen),
        _given(routes.Export, ExportScreen),
        _given(routes.PlayFromHere, PlayFromHereScreen),
        _given(routes.Review, ReviewScreen),
        _given(routes.Mistake, MistakeScreen),
        _given(routes.FreePractice, FreePracticeScreen),
        _given(routes.Drill, DrillScreen),
        _given(routes.DrillReport, DrillReport),
        _given(routes.Puzzle, PuzzleScreen),
        _plain(routes.Daily, DailyScreen),
        _given(routes.DailyTable, DailyTableScreen),
        _given(routes.Coach, CoachScreen),
        _given(routes.ShotMap, ShotMapScreen),
        _given(routes.Arrange, ArrangeScreen),
        _given(routes.TableOptions, TableOptionsScreen),
        _given(routes.SavePosition, SaveScreen),
        _given(routes.OpenPosition, OpenScreen),
        _plain(club_routes.Club, ClubScreen),
        _given(club_routes.Season, SeasonScreen),
        _given(club_routes.SeasonForm, SeasonFormScreen),
        _given(club_routes.EventForm, EventFormScreen),
        _given(club_routes.StageForm, StageFormScreen),
        _given(club_routes.Event, EventScreen),
        _given(club_routes.Entering, EnteringScreen),
        _given(club_routes.RoundTimer, RoundTimerScreen),
        _given(club_routes.Phones, PhonesScreen),
        _given(club_routes.Scoring, ScoringScreen),
        _given(club_routes.EventTable, EventTableScreen),
        _given(club_routes.ShootOut, ShootOutScreen),
        _given(club_routes.Changes, ChangesScreen),
        _plain(routes.Friends, FriendsScreen),
        _given(routes.YourName, NameScreen),
        _given(routes.Doorstep, DoorstepScreen),
        _given(routes.Lobby, LobbyScreen),
        _given(routes.Invite, InviteScreen),
        _given(routes.FillSeat, FillSeatScreen),
        _given(routes.SharedTable, SharedTableScreen),
        _given(routes.Chat, ChatScreen),
        _given(routes.SharedResult, SharedResultScreen),
    )
)


def screen_for(shell: Shell, route: Route) -> Screen:
    return SCREENS[type(route)](shell, route)
