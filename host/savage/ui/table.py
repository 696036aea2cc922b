"""The table's input: what each button does while a round is played."""

from savage.assets import L
from savage.base.numbers import cycle
from savage.engine.cards import NONE
from savage.engine.moves import Refusal, Verb
from savage.formats.ids import Cue
from savage.ports.platform import MAX_PADS, Button, PadKind
from savage.ui.canvas import play_cue
from savage.ui.choosing import choose_card, give_hint, may_cancel, play_single, update_prompt
from savage.ui.controls import pressed_by, presser
from savage.ui.game import is_human
from savage.ui.ids import Control, Prompt
from savage.ui.model import App
from savage.ui.pause import missing_pad, open_pause
from savage.ui.places import cards_on_a_page
from savage.ui.reactions import driver, may_ready_uno, reactor, shouted, viewer_on_turn
from savage.ui.stage import advance_stage, pace
from savage.ui.turns import (
    begin_wait,
    draw_or_pass,
    focus_card,
    next_playable,
    refuse,
    skip_ahead,
    submit_verb,
    wait_for_move,
)
from savage.ui.widgets import page_count


def _browse_hand(app: App) -> None:
    """Left and right go through the whole hand, whatever its rows and pages."""
    focus = app.focus
    table = app.table
    count = len(app.stage.hands[table.viewer])
    if focus.control == Control.CARD:
        table.cursor = focus.item
    if count == 0:
        return
    table.cursor = min(table.cursor, count - 1)
    on_a_page = cards_on_a_page(count)
    if focus.chosen == Control.PAGE:
        pages = page_count(count, on_a_page)
        step = 1 if focus.chosen_item == 1 else -1
        table.cursor = cycle(table.cursor // on_a_page, step, pages) * on_a_page
    elif focus.chosen == Control.CARD and focus.sideways:
        focus_card(app, cycle(table.cursor, focus.step, count))
        focus.chosen = Control.NOTHING
        focus.moved = True


def _note_reaction(app: App) -> None:
    """A reaction counts even if it comes while the move before it is still being shown."""
    table = app.table
    focus = app.focus
    if focus.chosen in (Control.UNO, Control.CATCH, Control.CUT_IN):
        table.early = focus.chosen
        table.early_pad = focus.chooser
    for pad in range(MAX_PADS):
        if pressed_by(app.controls, pad, Button.TWO):
            table.early = shouted(app, pad)
            table.early_pad = pad


def _react(app: App) -> bool:
    """Act on the reaction that was noted, if there is one that is open."""
    table = app.table
    control = table.early
    table.early = Control.NOTHING
    if control == Control.NOTHING:
        return False
    seat = reactor(app, control, table.early_pad)
    if seat == NONE or table.prompt != Prompt.NOTHING:
        if control == Control.UNO and may_ready_uno(app) and driver(app) in (NONE, table.early_pad):
            table.uno_ready = not table.uno_ready
            play_cue(app.canvas, Cue.CONFIRM)
        return False
    if control == Control.CUT_IN:
        play_single(app, seat, app.game.state.top)
    else:
        submit_verb(app, seat, Verb.UNO if control == Control.UNO else Verb.CATCH)
    return True


def _asked(app: App, control: Control, button: Button) -> bool:
    """By the control on the screen, or by its shortcut."""
    return app.focus.chosen == control or pressed_by(app.controls, driver(app), button)


def _take_turn(app: App) -> None:
    table = app.table
    focus = app.focus
    if focus.chosen == Control.CARD and not is_human(app.game, table.viewer):
        refuse(app, Refusal.NOT_YOUR_TURN)
    elif focus.chosen == Control.CARD and focus.chosen_item < len(app.stage.hands[table.viewer]):
        choose_card(app, focus.chosen_item)
    elif not viewer_on_turn(app):
        return
    elif _asked(app, Control.DRAW, Button.ONE):
        submit_verb(app, table.viewer, draw_or_pass(app))
    elif focus.chosen == Control.CHALLENGE:
        submit_verb(app, table.viewer, Verb.CHALLENGE)
    elif pressed_by(app.controls, driver(app), Button.B) and next_playable(app, 0) != NONE:
        focus_card(app, next_playable(app, table.cursor + 1))
        focus.moved = True


def _watch(app: App) -> None:
    if app.focus.chosen == Control.HURRY:
        app.table.hurry = not app.table.hurry
    elif app.focus.chosen == Control.SKIP:
        app.table.skipping = True


def _wants_pause(app: App) -> bool:
    """On a keyboard B is Esc, which pauses when there is nothing to go back from."""
    pad = presser(app.controls, Button.B)
    escape = pad != NONE and app.controls.pads[pad].kind == PadKind.KEYBOARD
    if escape and (app.table.prompt == Prompt.NOTHING or not may_cancel(app.table)):
        return True
    return app.focus.chosen == Control.PAUSE or presser(app.controls, Button.PLUS) != NONE


def update_table(app: App) -> None:
    table = app.table
    elapsed = app.controls.elapsed * pace(app) // 100
    if _wants_pause(app) or missing_pad(app) != NONE:
        open_pause(app)
        return
    table.refusal_left = max(0, table.refusal_left - app.controls.elapsed)
    app.stage.shift_age = min(app.stage.shift_age + elapsed, L.SLIDE_TIME)
    _browse_hand(app)
    _note_reaction(app)
    _watch(app)
    if table.skipping:
        skip_ahead(app)
    elif app.stage.busy:
        if app.focus.chosen == Control.CARD:
            app.focus.chosen = Control.NOTHING
        advance_stage(app, elapsed)
        if not app.stage.busy:
            begin_wait(app)
    elif _react(app):
        return
    elif viewer_on_turn(app) and _asked(app, Control.HINT, Button.MINUS):
        give_hint(app)
    elif table.prompt != Prompt.NOTHING:
        update_prompt(app)
    else:
        _take_turn(app)
        if not app.stage.busy and table.prompt == Prompt.NOTHING:
            wait_for_move(app)
