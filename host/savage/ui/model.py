"""Everything that the screens remember between frames."""

from dataclasses import dataclass, field
from typing import NamedTuple

from savage.engine.events import Event
from savage.engine.moves import Move, Refusal
from savage.engine.rules import MAX_SEATS, Rules
from savage.formats.save_records import SavedMatch
from savage.formats.settings import Settings
from savage.ports.frame import Frame
from savage.ports.platform import Host
from savage.session.library import Library
from savage.session.slots import SaveFile
from savage.ui.canvas import Canvas
from savage.ui.controls import Controls
from savage.ui.focus import Focus
from savage.ui.game import Game
from savage.ui.ids import Control, HelpTab, Landing, Prompt, Screen
from savage.ui.motion import Rect

Cards = list[int]


class Visit(NamedTuple):
    """A screen to go back to, and where its focus was."""

    screen: Screen
    control: Control
    item: int
    page: int


class Topic(NamedTuple):
    """An entry of the help."""

    card: int  # NONE for a rule
    title: int
    text: int
    amount: int


@dataclass(slots=True)
class Notice:
    text: str = ""


@dataclass(slots=True)
class Saves:
    file: SaveFile = field(default_factory=SaveFile)
    match: SavedMatch = field(default_factory=SavedMatch)  # the one to resume
    sequence: int = 0
    newest: int = 0  # the slot written last, or NONE
    kept: int = 0  # a bit for each slot that must not be overwritten
    blind: bool = False  # the file could not be read, so writing might destroy something
    doubt: int = 0  # good writes still needed before a fault would be news again
    crowded: bool = False  # the players have been told that kept saves leave no room


@dataclass(slots=True)
class Flight:
    card: int
    face_up: bool
    start: Rect
    end: Rect
    landing: Landing
    seat: int
    age: int
    length: int


@dataclass(slots=True)
class Stage:
    """The table as it is shown, which catches up with the engine one event at a time."""

    hands: list[Cards] = field(default_factory=lambda: [[] for _ in range(MAX_SEATS)])
    eliminated: list[bool] = field(default_factory=lambda: [False] * MAX_SEATS)
    held: Cards = field(default_factory=list)  # a hand in the middle of a swap
    top: int = 0
    under: int = 0
    pile: int = 0
    color: int = 0
    direction: int = 0
    pending: int = 0
    turn: int = 0
    busy: bool = False
    dealing: bool = False
    upcoming: int = 0  # the next of the game's events
    beat: Event = field(default_factory=Event)  # the event being shown
    age: int = 0
    length: int = 0
    news: Event = field(default_factory=Event)  # what the line under the table tells
    news_count: int = 0  # how many cards that was about
    seeking: bool = False  # a roulette's victim is drawing
    flights: list[Flight] = field(default_factory=list)
    shift: int = 0  # 1 or -1 while the viewer's cards slide to open or close a gap
    shift_at: int = 0
    shift_age: int = 0


@dataclass(slots=True)
class Table:
    """What the humans at the table are doing."""

    viewer: int = 0  # the seat at the bottom of the screen
    revealed: bool = False  # its cards are face up
    cursor: int = 0  # a place in its hand, which decides the page shown
    prompt: Prompt = Prompt.NOTHING
    move: Move = field(default_factory=Move)  # being put together
    picked: Cards = field(default_factory=list)  # the places in the hand of a combo's cards
    uno_ready: bool = False
    hinted: bool = False
    hint: Move = field(default_factory=Move)
    refusal: Refusal = Refusal.OK
    refusal_left: int = 0
    waited: int = 0  # since the last move was shown
    window: bool = False  # a human has a moment to call, catch or cut in
    polled: bool = False  # the computers have had their chance to do so
    early: Control = Control.NOTHING  # a reaction that came while the move was being shown
    early_pad: int = 0
    hurry: bool = False
    skipping: bool = False


@dataclass(slots=True)
class App:
    frame: Frame = field(default_factory=Frame)
    library: Library = field(default_factory=Library)
    canvas: Canvas = field(default_factory=Canvas)
    controls: Controls = field(default_factory=Controls)
    focus: Focus = field(default_factory=Focus)
    host: Host = Host.OGC
    seed: int = 0  # of the next match
    settings: Settings = field(default_factory=Settings)
    saves: Saves = field(default_factory=Saves)
    unsaved: bool = False  # the settings have changed

    screen: Screen = Screen.MENU
    screen_age: int = 0
    page: int = 0
    visits: list[Visit] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    question: Control = Control.NOTHING  # what the question screen is about
    naming: int = 0  # the seat whose name is being written
    capitals: bool = False
    tab: HelpTab = HelpTab.CARDS
    topics: list[Topic] = field(default_factory=list)

    kinds: Cards = field(default_factory=list)  # one of each card of the loaded deck
    deck_age: int = 0
    deck_key: int = 0
    cards_key: int = 0
    rules: Rules = field(default_factory=Rules)  # for the next match with that deck

    playing: bool = False
    game: Game = field(default_factory=Game)
    stage: Stage = field(default_factory=Stage)
    table: Table = field(default_factory=Table)
