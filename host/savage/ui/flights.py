"""Cards in the air, and what they join when they land."""

from bisect import insort

from savage.assets import L
from savage.engine.cards import NONE
from savage.formats.ids import Cue
from savage.ui.canvas import draw_card, play_cue
from savage.ui.ids import FULL, MAX_FLIGHTS, Landing
from savage.ui.model import App, Cards, Flight
from savage.ui.motion import between, centered, ease, progress
from savage.ui.places import card_box, discard_box, hand_box, pile_box

_CARDS_IN_A_SWAP = 2


def place_in(hand: Cards, card: int) -> int:
    """Where a card is, or would go, in a sorted hand."""
    place = 0
    while place < len(hand) and hand[place] < card:
        place += 1
    return place


def _launch(app: App, flight: Flight) -> None:
    if len(app.stage.flights) < MAX_FLIGHTS:
        app.stage.flights.append(flight)


def _slide(app: App, seat: int, place: int, shift: int) -> None:
    if seat == app.table.viewer:
        app.stage.shift = shift
        app.stage.shift_at = place
        app.stage.shift_age = 0


def fly_played(app: App, seat: int, card: int) -> None:
    """From a hand or, for the seat NONE, from the pile."""
    start = pile_box(app)
    if seat != NONE:
        hand = app.stage.hands[seat]
        place = place_in(hand, card)
        mine = seat == app.table.viewer
        start = card_box(app, place, len(hand)) if mine else hand_box(app, seat)
        hand.pop(place)
        _slide(app, seat, place, -1)
    end = discard_box(app)
    _launch(app, Flight(card, True, start, end, Landing.DISCARDS, seat, 0, L.FLIGHT_TIME))


def fly_drawn(app: App, seat: int, card: int) -> None:
    hand = app.stage.hands[seat]
    mine = seat == app.table.viewer
    end = card_box(app, place_in(hand, card), len(hand) + 1) if mine else hand_box(app, seat)
    shown = mine and app.table.revealed
    _launch(app, Flight(card, shown, pile_box(app), end, Landing.HAND, seat, 0, L.FLIGHT_TIME))


def fly_hand(app: App, seat: int, other: int) -> None:
    """A few backs that stand for a whole hand changing owner."""
    start = hand_box(app, seat)
    end = hand_box(app, other)
    for card in range(_CARDS_IN_A_SWAP):
        age = -card * L.SWAP_STAGGER
        _launch(app, Flight(NONE, False, start, end, Landing.NOTHING, other, age, L.SWAP_TIME))


def _land(app: App, flight: Flight) -> None:
    stage = app.stage
    if flight.landing == Landing.DISCARDS:
        stage.under = stage.top
        stage.top = flight.card
        play_cue(app.canvas, Cue.PLAY)
    elif flight.landing == Landing.HAND:
        _slide(app, flight.seat, place_in(stage.hands[flight.seat], flight.card), 1)
        insort(stage.hands[flight.seat], flight.card)


def move_flights(app: App, elapsed: int) -> None:
    stage = app.stage
    place = 0
    while place < len(stage.flights):
        flight = stage.flights[place]
        flight.age += elapsed
        if flight.age < flight.length:
            place += 1
        else:
            _land(app, flight)
            stage.flights.pop(place)


def _draw_flight(app: App, flight: Flight) -> None:
    """A card that leaves the pile face up turns over on the way."""
    box = between(flight.start, flight.end, ease(flight.age, flight.length))
    face_up = flight.face_up
    if face_up and (flight.landing == Landing.HAND or flight.seat == NONE):
        turned = 2 * progress(flight.age, flight.length // 2) - FULL
        box = centered(box, box.width * abs(turned) // FULL, box.height)
        face_up = turned > 0
    draw_card(app.canvas, flight.card if face_up else NONE, box)


def draw_flights(app: App) -> None:
    for flight in app.stage.flights:
        if flight.age >= 0:
            _draw_flight(app, flight)
