"""What the table screen remembers."""

from bisect import bisect_left
from dataclasses import dataclass, field
from enum import IntEnum

from savage.assets import L
from savage.engine.events import Event, EventKind
from savage.engine.moves import Move, Refusal
from savage.engine.view import SeatView
from savage.session.game import Game
from savage.ui.kit.canvas import Canvas
from savage.ui.kit.easing import FULL, ease
from savage.ui.kit.ids import Control
from savage.ui.kit.rects import Rect, centered
from savage.ui.wording import player_name

MAX_FLIGHTS = 24
MAX_UNDER = 4


class Prompt(IntEnum):
    """What the table is asking a human. The computers wait meanwhile."""

    NOTHING = 0
    CURTAIN = 1
    COMBO = 2
    COLOR = 3
    TARGET = 4
    WHO = 5  # on shared pads: which of them is cutting in, or calling out


class Landing(IntEnum):
    """What a flying card joins."""

    NOTHING = 0
    HAND = 1
    DISCARDS = 2


@dataclass(slots=True)
class Flight:
    card: int
    back: int  # what shows while it is face down
    face_up: bool
    start: Rect
    end: Rect
    landing: Landing
    seat: int
    age: int
    length: int


@dataclass(slots=True)
class Stage:
    """The table as it is shown, which catches up with the view one event at a time."""

    hand: list[int] = field(default_factory=list)  # the viewer's; NONE for a card not yet seen
    sizes: list[int] = field(default_factory=list)  # by seat
    backs: list[list[int]] = field(default_factory=list)  # by seat, in a two-sided deck
    eliminated: list[bool] = field(default_factory=list)
    side: int = 0
    pile_back: int = 0
    top: int = 0
    under: list[int] = field(default_factory=list)  # the last few below it, from the bottom up
    laid: int = 0  # counts the cards that land on top, so that each lies its own way
    pile: int = 0
    color: int = 0
    direction: int = 0
    pending: int = 0
    turn: int = 0
    busy: bool = False
    dealing: bool = False
    events: list[Event] = field(default_factory=list)  # of the last move, as the viewer saw them
    upcoming: int = 0  # the next of those
    beat: Event = field(default_factory=Event)  # the one being shown
    age: int = 0
    length: int = 0
    news: Event = field(default_factory=Event)  # what the line under the table tells
    news_count: int = 0  # how many cards that was about
    seeking: bool = False  # someone is drawing until a colour comes
    flights: list[Flight] = field(default_factory=list)
    shift: int = 0  # 1 or -1 while the viewer's cards slide to open or close a gap
    shift_at: int = 0
    shift_age: int = 0


@dataclass(slots=True)
class Table:
    game: Game = field(init=False)
    view: SeatView = field(default_factory=SeatView)  # of the viewer, whose hand is at the bottom
    anchor: int = 0  # the seat whose plate is at the bottom, all through the round
    stage: Stage = field(default_factory=Stage)
    revealed: bool = False  # the viewer's cards are face up
    lifted_at: Rect = field(
        default_factory=lambda: Rect(0, 0, 0, 0)
    )  # round the click that lifted the curtain
    lifted_left: int = 0  # how long another click there counts as part of it
    cursor: int = 0  # a place in their hand, which decides the page shown
    prompt: Prompt = Prompt.NOTHING
    move: Move = field(default_factory=Move)  # being put together
    picked: list[int] = field(default_factory=list)  # the places in the hand of a combo's cards
    uno_ready: bool = False
    hinted: bool = False
    hint: Move = field(default_factory=Move)
    refusal: Refusal = Refusal.OK
    refusal_left: int = 0
    early: Control = Control.NOTHING  # a reaction that came while the move was being shown
    early_pad: int = 0
    early_key: bool = False  # it came from the button 2, not from the screen
    missed_cut: bool = False  # someone has claimed a card that they do not hold
    skipping: bool = False


def seat_name(canvas: Canvas, table: Table, seat: int) -> str:
    return player_name(canvas, table.game.lineup, seat)


def turning(stage: Stage, area: Rect) -> Rect:
    """Where a card is drawn: narrower, while everything is being turned over."""
    flipping = stage.busy and stage.beat.kind == EventKind.FLIPPED
    size = ease(stage.age, L.FLIP_TIME) if flipping else FULL
    return centered(area, area.width * size // FULL, area.height)


def place_in(hand: list[int], card: int) -> int:
    """Where a card is, or would go, in a sorted hand."""
    return bisect_left(hand, card)
