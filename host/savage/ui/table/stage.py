"""Acting out a move's events, one beat each, until the table shown is the one in the view."""

from copy import copy

from savage.assets import L
from savage.base.numbers import NONE, cycle
from savage.engine.cards import WILD, color_of
from savage.engine.events import Event, EventKind
from savage.formats.ids import Cue
from savage.formats.settings import human_count, humans_before, is_human, on_own_pads
from savage.ui.kit.canvas import Canvas, play_cue
from savage.ui.navigation import Ui
from savage.ui.table.flights import fly_drawn, fly_hand, fly_played, move_flights
from savage.ui.table.table import MAX_FLIGHTS, Stage, Table


def rumble_for(ui: Ui, seat: int) -> None:
    lineup = ui.session.game.lineup
    if is_human(lineup, seat):
        pad = humans_before(lineup, seat) if on_own_pads(lineup) else ui.controls.last
        ui.canvas.frame.rumble |= 1 << pad


def settle_stage(table: Table) -> None:
    """Show the view as it is."""
    stage, view = table.stage, table.view
    stage.hand = view.hand.copy()
    stage.sizes = view.sizes.copy()
    stage.eliminated = view.eliminated.copy()
    stage.top = view.top
    stage.pile = view.pile
    stage.color = view.color
    stage.direction = view.direction
    stage.pending = view.pending
    stage.turn = view.turn
    stage.flights.clear()
    stage.busy = stage.dealing = stage.seeking = False


def forget_past(stage: Stage) -> None:
    """Nothing lies under the top card, and there is no news."""
    stage.under = NONE
    stage.shift = 0
    stage.news = Event(EventKind.PASSED)


def start_showing(stage: Stage) -> None:
    """Begin on the stage's events."""
    stage.busy = True
    stage.beat = Event(EventKind.PASSED)
    stage.upcoming = stage.age = stage.length = 0


def show_deal(canvas: Canvas, table: Table) -> None:
    """The engine deals at once, so the events of a deal are made up here."""
    stage, view = table.stage, table.view
    for card in view.hand:
        for step in range(view.seats):
            seat = (view.turn + step) % view.seats
            stage.events.append(
                Event(EventKind.DREW, seat, card=card if seat == view.seat else NONE)
            )
            stage.sizes[seat] = 0
    stage.hand.clear()
    stage.pile += len(stage.events)
    stage.events.append(Event(EventKind.PLAYED, card=view.top))
    stage.top = stage.color = stage.turn = NONE
    stage.dealing = True
    start_showing(stage)
    stage.length = L.BEAT_SHUFFLE
    play_cue(canvas, Cue.SHUFFLE)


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


def _swap_hands(table: Table, seat: int, other: int) -> None:
    """The viewer does not see a hand that is passed straight on."""
    stage, viewer = table.stage, table.view.seat
    stage.sizes[seat], stage.sizes[other] = stage.sizes[other], stage.sizes[seat]
    if viewer in (seat, other):
        coming = stage.events[stage.upcoming : stage.upcoming + 1]
        passed_on = coming and coming[0].kind == EventKind.HANDS_PASSED
        stage.hand = [NONE] * stage.sizes[viewer] if passed_on else table.view.hand.copy()


def _next_in(table: Table, seat: int, direction: int) -> int:
    seat = cycle(seat, direction, table.view.seats)
    while table.stage.eliminated[seat]:
        seat = cycle(seat, direction, table.view.seats)
    return seat


def _pass_hands(canvas: Canvas, table: Table, direction: int) -> None:
    """Swapping the first hand with each of the others in turn moves them all one seat on."""
    first = _next_in(table, 0, direction)
    seat = _next_in(table, first, direction)
    fly_hand(canvas, table, first, seat)
    while seat != first:
        _swap_hands(table, first, seat)
        fly_hand(canvas, table, seat, _next_in(table, seat, direction))
        seat = _next_in(table, seat, direction)


def _draw_time(stage: Stage) -> int:
    """A long draw speeds up, and a deal takes about as long whatever its size."""
    if stage.dealing:
        return min(L.BEAT_DREW, L.DEAL_TIME // len(stage.events) + 1)
    slowest = L.BEAT_SEEK if stage.seeking else L.BEAT_DREW
    return max(L.BEAT_DREW_LEAST, slowest - L.BEAT_DREW_GAIN * stage.news_count)


def _sounded(canvas: Canvas, cue: Cue, length: int) -> int:
    play_cue(canvas, cue)
    return length


def _act_out(ui: Ui, table: Table, event: Event) -> int:
    """Change the stage as an event says. Gives the length of its beat."""
    canvas, stage, lineup = ui.canvas, table.stage, table.game.lineup
    match event.kind:
        case EventKind.PLAYED:
            fly_played(canvas, table, event.seat, event.card)
            if color_of(event.card) != WILD:
                stage.color = color_of(event.card)
            return L.BEAT_PLAYED
        case EventKind.CUT_IN:
            stage.turn = event.seat
            return _sounded(canvas, Cue.CUT_IN, L.BEAT_SHOUT)
        case EventKind.COLOR_NAMED:
            stage.color = event.amount
            return _sounded(canvas, Cue.ROULETTE if stage.seeking else Cue.COLOR, L.BEAT_COLOR)
        case EventKind.DREW:
            stage.pile = max(0, stage.pile - 1)
            stage.pending = max(0, stage.pending - (event.seat == stage.turn))
            fly_drawn(canvas, table, event.seat, event.card)
            return _sounded(canvas, Cue.DRAW, _draw_time(stage))
        case EventKind.RESHUFFLED:
            stage.pile = event.amount
            stage.under = NONE
            return _sounded(canvas, Cue.SHUFFLE, L.BEAT_SHUFFLE)
        case EventKind.SKIPPED | EventKind.SKIPPED_ALL:
            return _sounded(canvas, Cue.SKIP, L.BEAT_SIGN)
        case EventKind.REVERSED:
            stage.direction = event.amount
            return _sounded(canvas, Cue.REVERSE, L.BEAT_SIGN)
        case EventKind.PENALTY:
            stage.pending = event.amount
            stage.turn = event.seat
            rumble_for(ui, event.seat)
            return _sounded(canvas, Cue.PENALTY, L.BEAT_SIGN)
        case EventKind.ALL_DRAW:
            return _sounded(canvas, Cue.PENALTY, L.BEAT_SHOUT)
        case EventKind.SWAPPED:
            _swap_hands(table, event.seat, event.other)
            fly_hand(canvas, table, event.seat, event.other)
            fly_hand(canvas, table, event.other, event.seat)
            return _sounded(canvas, Cue.SWAP, L.BEAT_SWAP)
        case EventKind.HANDS_PASSED:
            _pass_hands(canvas, table, event.amount)
            return _sounded(canvas, Cue.SWAP, L.BEAT_SWAP)
        case EventKind.ROULETTE:
            stage.turn = event.seat
            return _sounded(canvas, Cue.ROULETTE, L.BEAT_ROULETTE)
        case EventKind.DUEL | EventKind.CHALLENGED:
            return _sounded(canvas, Cue.DUEL, L.BEAT_DUEL)
        case EventKind.CALLED_UNO:
            return _sounded(canvas, Cue.UNO, L.BEAT_SHOUT)
        case EventKind.CAUGHT:
            rumble_for(ui, event.other)
            return _sounded(canvas, Cue.CAUGHT, L.BEAT_SHOUT)
        case EventKind.ELIMINATED:
            stage.eliminated[event.seat] = True
            stage.seeking = False
            rumble_for(ui, event.seat)
            return _sounded(canvas, Cue.ELIMINATED, L.BEAT_ELIMINATED)
        case EventKind.BLOCKED:
            return _sounded(canvas, Cue.REFUSE, L.BEAT_ELIMINATED)
        case EventKind.WON:
            stage.seeking = False
            cheer = is_human(lineup, event.seat) or human_count(lineup) == 0
            return _sounded(canvas, Cue.WIN if cheer else Cue.LOSE, L.BEAT_WON)
        case _:
            return L.BEAT_QUIET


def _must_wait(stage: Stage, event: Event) -> bool:
    """Only cards being drawn may be in the air together."""
    if event.kind == EventKind.DREW and stage.beat.kind == EventKind.DREW:
        return len(stage.flights) == MAX_FLIGHTS
    return len(stage.flights) > 0


def _sound_verdict(canvas: Canvas, stage: Stage, elapsed: int) -> None:
    beat = stage.beat
    due = stage.age - elapsed < L.VERDICT_TIME <= stage.age
    if due and beat.kind == EventKind.DUEL and beat.card != NONE:
        play_cue(canvas, Cue.DEFENDED)
    elif due and beat.kind == EventKind.CHALLENGED:
        play_cue(canvas, Cue.CAUGHT if beat.amount == 1 else Cue.DEFENDED)


def advance_stage(ui: Ui, table: Table, elapsed: int) -> None:
    stage = table.stage
    move_flights(ui.canvas, table, elapsed)
    stage.age += elapsed
    _sound_verdict(ui.canvas, stage, elapsed)
    while stage.age >= stage.length and stage.upcoming < len(stage.events):
        event = stage.events[stage.upcoming]
        if _must_wait(stage, event):
            stage.age = stage.length
            return
        stage.upcoming += 1
        stage.age -= stage.length
        stage.beat = event
        if not stage.dealing:
            _tell(stage, event)
        stage.length = _act_out(ui, table, event)
    if stage.age >= stage.length and not stage.flights:
        settle_stage(table)
