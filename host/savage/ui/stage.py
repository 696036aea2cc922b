"""Acting out the engine's events, one beat each, until the table shown is the real one."""

from copy import copy

from savage.assets import L
from savage.engine.cards import NONE, WILD, color_of
from savage.engine.events import Event, EventKind
from savage.formats.ids import Cue
from savage.formats.settings import human_count, humans_before, on_own_pads
from savage.ui.canvas import play_cue
from savage.ui.flights import fly_drawn, fly_hand, fly_played, move_flights
from savage.ui.game import is_human
from savage.ui.ids import MAX_FLIGHTS
from savage.ui.model import App, Stage

_PACES = (L.PACE_CALM, L.PACE_NORMAL, L.PACE_FAST, L.PACE_FASTEST)


def pace(app: App) -> int:
    """How fast the table runs, in hundredths."""
    return L.PACE_HURRY if app.table.hurry else _PACES[app.settings.speed]


def rumble_for(app: App, seat: int) -> None:
    lineup = app.game.lineup
    if is_human(app.game, seat):
        pad = humans_before(lineup, seat) if on_own_pads(lineup) else app.controls.last
        app.frame.rumble |= 1 << pad


def settle_stage(app: App) -> None:
    """Show the engine's state as it is."""
    stage = app.stage
    state = app.game.state
    for seat in range(state.seats):
        stage.hands[seat] = copy(state.hands[seat])
        stage.eliminated[seat] = state.eliminated[seat]
    stage.top = state.top
    stage.pile = len(state.pile)
    stage.color = state.color
    stage.direction = state.direction
    stage.pending = state.pending
    stage.turn = state.turn
    stage.flights.clear()
    stage.busy = False
    stage.dealing = False
    stage.seeking = False


def start_showing(stage: Stage) -> None:
    """Begin on the game's events."""
    stage.busy = True
    stage.upcoming = 0
    stage.beat = Event(EventKind.PASSED, NONE, NONE, NONE, 0)
    stage.age = 0
    stage.length = 0


def clear_stage(app: App) -> None:
    """Show a position with no past: nothing under the top card, and no news."""
    settle_stage(app)
    app.stage.under = NONE
    app.stage.shift = 0
    app.stage.news = Event(EventKind.PASSED, NONE, NONE, NONE, 0)


def show_deal(app: App) -> None:
    """The engine deals at once, so the events of a deal are made up here."""
    stage = app.stage
    game = app.game
    clear_stage(app)
    game.events.clear()
    for place in range(game.rules.hand):
        for step in range(game.state.seats):
            seat = (game.starter + step) % game.state.seats
            card = game.state.hands[seat][place]
            game.events.append(Event(EventKind.DREW, seat, NONE, card, 0))
            stage.hands[seat].clear()
    stage.pile += len(game.events)
    game.events.append(Event(EventKind.PLAYED, NONE, NONE, game.state.top, 0))
    stage.top = NONE
    stage.color = NONE
    stage.turn = NONE
    stage.dealing = True
    start_showing(stage)
    stage.length = L.BEAT_SHUFFLE
    play_cue(app.canvas, Cue.SHUFFLE)


def _tell(stage: Stage, event: Event) -> None:
    """Make an event the news, adding up the cards of one draw or one combo."""
    news = stage.news
    still_drawing = news.kind == EventKind.DREW and news.seat == event.seat and stage.upcoming > 1
    if event.kind == EventKind.DREW:
        stage.news_count = stage.news_count + 1 if still_drawing else 1
    elif event.kind == EventKind.PLAYED:
        stage.news_count = event.amount + 1
    elif event.kind == EventKind.COLOR_NAMED and news.kind == EventKind.PLAYED:
        news.other = event.amount
        return
    elif event.kind in (EventKind.RESHUFFLED, EventKind.PENALTY) or (
        event.kind == EventKind.PASSED and still_drawing
    ):
        return
    stage.news = copy(event)


def _swap_hands(app: App, seat: int, other: int) -> None:
    stage = app.stage
    stage.held = copy(stage.hands[seat])
    stage.hands[seat] = copy(stage.hands[other])
    stage.hands[other] = copy(stage.held)


def _next_in(app: App, seat: int, direction: int) -> int:
    seats = app.game.lineup.seats
    seat = (seat + direction + seats) % seats
    while app.stage.eliminated[seat]:
        seat = (seat + direction + seats) % seats
    return seat


def _pass_hands(app: App, direction: int) -> None:
    """Swapping the first hand with each of the others in turn moves them all one seat on."""
    first = _next_in(app, 0, direction)
    seat = _next_in(app, first, direction)
    fly_hand(app, first, seat)
    while seat != first:
        _swap_hands(app, first, seat)
        fly_hand(app, seat, _next_in(app, seat, direction))
        seat = _next_in(app, seat, direction)


def _draw_time(app: App) -> int:
    """A long draw speeds up, and a deal takes about as long whatever its size."""
    if app.stage.dealing:
        return min(L.BEAT_DREW, L.DEAL_TIME // len(app.game.events) + 1)
    slowest = L.BEAT_SEEK if app.stage.seeking else L.BEAT_DREW
    return max(L.BEAT_DREW_LEAST, slowest - L.BEAT_DREW_GAIN * app.stage.news_count)


def _sounded(app: App, cue: Cue, length: int) -> int:
    play_cue(app.canvas, cue)
    return length


def _act_out(app: App, event: Event) -> int:
    """Change the stage as an event says. Gives the length of its beat."""
    stage = app.stage
    match event.kind:
        case EventKind.PLAYED:
            fly_played(app, event.seat, event.card)
            if color_of(event.card) != WILD:
                stage.color = color_of(event.card)
            return L.BEAT_PLAYED
        case EventKind.CUT_IN:
            stage.turn = event.seat
            return _sounded(app, Cue.CUT_IN, L.BEAT_SHOUT)
        case EventKind.COLOR_NAMED:
            stage.color = event.amount
            return _sounded(app, Cue.ROULETTE if stage.seeking else Cue.COLOR, L.BEAT_COLOR)
        case EventKind.DREW:
            stage.pile = max(0, stage.pile - 1)
            stage.pending = max(0, stage.pending - (1 if event.seat == stage.turn else 0))
            fly_drawn(app, event.seat, event.card)
            return _sounded(app, Cue.DRAW, _draw_time(app))
        case EventKind.RESHUFFLED:
            stage.pile = event.amount
            stage.under = NONE
            return _sounded(app, Cue.SHUFFLE, L.BEAT_SHUFFLE)
        case EventKind.SKIPPED | EventKind.SKIPPED_ALL:
            return _sounded(app, Cue.SKIP, L.BEAT_SIGN)
        case EventKind.REVERSED:
            stage.direction = event.amount
            return _sounded(app, Cue.REVERSE, L.BEAT_SIGN)
        case EventKind.PENALTY:
            stage.pending = event.amount
            stage.turn = event.seat
            rumble_for(app, event.seat)
            return _sounded(app, Cue.PENALTY, L.BEAT_SIGN)
        case EventKind.ALL_DRAW:
            return _sounded(app, Cue.PENALTY, L.BEAT_SHOUT)
        case EventKind.SWAPPED:
            _swap_hands(app, event.seat, event.other)
            fly_hand(app, event.seat, event.other)
            fly_hand(app, event.other, event.seat)
            return _sounded(app, Cue.SWAP, L.BEAT_SWAP)
        case EventKind.HANDS_PASSED:
            _pass_hands(app, event.amount)
            return _sounded(app, Cue.SWAP, L.BEAT_SWAP)
        case EventKind.ROULETTE:
            stage.turn = event.seat
            return _sounded(app, Cue.ROULETTE, L.BEAT_ROULETTE)
        case EventKind.DUEL | EventKind.CHALLENGED:
            return _sounded(app, Cue.DUEL, L.BEAT_DUEL)
        case EventKind.CALLED_UNO:
            return _sounded(app, Cue.UNO, L.BEAT_SHOUT)
        case EventKind.CAUGHT:
            rumble_for(app, event.other)
            return _sounded(app, Cue.CAUGHT, L.BEAT_SHOUT)
        case EventKind.ELIMINATED:
            stage.eliminated[event.seat] = True
            stage.seeking = False
            rumble_for(app, event.seat)
            return _sounded(app, Cue.ELIMINATED, L.BEAT_ELIMINATED)
        case EventKind.BLOCKED:
            return _sounded(app, Cue.REFUSE, L.BEAT_ELIMINATED)
        case EventKind.WON:
            stage.seeking = False
            cheer = is_human(app.game, event.seat) or human_count(app.game.lineup) == 0
            return _sounded(app, Cue.WIN if cheer else Cue.LOSE, L.BEAT_WON)
        case _:
            return L.BEAT_QUIET


def _must_wait(stage: Stage, event: Event) -> bool:
    """Only cards being drawn may be in the air together."""
    if event.kind == EventKind.DREW and stage.beat.kind == EventKind.DREW:
        return len(stage.flights) == MAX_FLIGHTS
    return len(stage.flights) > 0


def _sound_verdict(app: App, elapsed: int) -> None:
    stage = app.stage
    beat = stage.beat
    due = stage.age - elapsed < L.VERDICT_TIME <= stage.age
    if due and beat.kind == EventKind.DUEL and beat.card != NONE:
        play_cue(app.canvas, Cue.DEFENDED)
    elif due and beat.kind == EventKind.CHALLENGED:
        play_cue(app.canvas, Cue.CAUGHT if beat.amount == 1 else Cue.DEFENDED)


def advance_stage(app: App, elapsed: int) -> None:
    stage = app.stage
    events = app.game.events
    move_flights(app, elapsed)
    stage.age += elapsed
    _sound_verdict(app, elapsed)
    while stage.age >= stage.length and stage.upcoming < len(events):
        event = events[stage.upcoming]
        if _must_wait(stage, event):
            stage.age = stage.length
            return
        stage.upcoming += 1
        stage.age -= stage.length
        stage.beat = copy(event)
        if not stage.dealing:
            _tell(stage, event)
        stage.length = _act_out(app, event)
    if stage.age >= stage.length and len(stage.flights) == 0:
        settle_stage(app)
