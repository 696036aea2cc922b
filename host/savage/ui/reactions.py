"""What a human can do out of turn: call UNO, catch someone who did not, or cut in."""

from savage.engine.cards import NONE
from savage.engine.legal import check_card, check_verb
from savage.engine.moves import Refusal, Verb
from savage.formats.settings import humans_before, on_own_pads
from savage.ui.game import is_human
from savage.ui.ids import Control, Prompt
from savage.ui.model import App


def _may_react(app: App, seat: int, control: Control) -> bool:
    state = app.game.state
    if control == Control.CUT_IN:
        return seat != state.turn and check_card(state, seat, state.top) == Refusal.OK
    return check_verb(state, seat, Verb.UNO if control == Control.UNO else Verb.CATCH) == Refusal.OK


def reactor(app: App, control: Control, pad: int) -> int:
    """The human who reacts so when this pad asks, or NONE. The pad NONE stands for any."""
    lineup = app.game.lineup
    anyone = pad == NONE or not on_own_pads(lineup)
    for step in range(lineup.seats):
        seat = (app.table.viewer + step) % lineup.seats
        theirs = is_human(app.game, seat) and (anyone or humans_before(lineup, seat) == pad)
        if theirs and _may_react(app, seat, control):
            return seat
    return NONE


def open_reaction(app: App, pad: int) -> Control:
    """The most pressing reaction that is open to a pad."""
    for control in range(Control.UNO, Control.CUT_IN + 1):
        if reactor(app, Control(control), pad) != NONE:
            return Control(control)
    return Control.NOTHING


def viewer_on_turn(app: App) -> bool:
    """Whether the table is waiting for the human whose cards are showing."""
    table = app.table
    mine = app.game.state.turn == table.viewer and is_human(app.game, table.viewer)
    return mine and table.revealed and not app.stage.busy and not table.skipping


def may_ready_uno(app: App) -> bool:
    """Whether the viewer's next play would leave one card, so that UNO can be called with it."""
    held = len(app.game.state.hands[app.table.viewer])
    return viewer_on_turn(app) and held > 1 and held - max(1, len(app.table.picked)) <= 1


def driver(app: App) -> int:
    """The only pad that may steer at the table just now, or NONE if any may."""
    lineup = app.game.lineup
    table = app.table
    asked = table.prompt != Prompt.NOTHING
    seat = table.move.seat if asked else table.viewer
    if on_own_pads(lineup) and (asked or viewer_on_turn(app)):
        return humans_before(lineup, seat)
    return NONE


def shouted(app: App, pad: int) -> Control:
    """What the button 2 means on a pad. With nothing more pressing, it readies the UNO call."""
    reaction = open_reaction(app, pad)
    theirs = pad == NONE or driver(app) in (NONE, pad)
    readying = reaction == Control.CUT_IN and theirs and may_ready_uno(app)
    return Control.UNO if readying or reaction == Control.NOTHING else reaction


def is_watching(app: App) -> bool:
    """Whether every human is out, and the table has shown it."""
    for seat in range(app.game.lineup.seats):
        if is_human(app.game, seat) and not app.stage.eliminated[seat]:
            return False
    return True
