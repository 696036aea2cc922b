"""The pause screen, which is also the HOME menu and waits for a controller that has dropped out."""

from savage.assets import L, T
from savage.base.text import digits
from savage.engine.cards import NONE
from savage.formats.ids import Cue, Font
from savage.formats.settings import Source, humans_before, on_own_pads
from savage.ports.platform import Button, Host, PadKind, Request
from savage.ui.canvas import column, play_cue
from savage.ui.controls import presser
from savage.ui.help import open_help
from savage.ui.ids import Control, Screen
from savage.ui.model import App
from savage.ui.motion import strip
from savage.ui.saves import save_game
from savage.ui.screens import close_screen, go_to_menu, open_screen, show_notice
from savage.ui.typeset import draw_paragraph, draw_text, say
from savage.ui.widgets import draw_entry


def missing_pad(app: App) -> int:
    """A controller that the match needs and that is not there, or NONE."""
    lineup = app.game.lineup
    pads = app.controls.pads
    if not app.playing:
        return NONE
    if not on_own_pads(lineup):
        return app.controls.last if pads[app.controls.last].kind == PadKind.ABSENT else NONE
    for seat in range(lineup.seats):
        pad = humans_before(lineup, seat)
        needed = (
            lineup.players[seat].source == Source.CONTROLLER and not app.game.state.eliminated[seat]
        )
        if needed and pads[pad].kind == PadKind.ABSENT:
            return pad
    return NONE


def open_pause(app: App) -> None:
    open_screen(app, Screen.PAUSE, Control.BACK)


def ask_for_replay(app: App) -> None:
    if app.game.logged:
        app.frame.request = Request.WRITE_REPLAY
    else:
        show_notice(app, say(app.canvas, T.NO_REPLAY))


def update_pause(app: App) -> None:
    match app.focus.chosen:
        case Control.STANDINGS:
            open_screen(app, Screen.MATCH_SCORES, Control.BACK)
        case Control.HELP:
            open_help(app)
        case Control.OPTIONS:
            open_screen(app, Screen.OPTIONS, Control.LANGUAGE)
        case Control.OWN_PADS:
            app.game.lineup.own_pads = False
            save_game(app)
            close_screen(app)
        case Control.REPLAY:
            ask_for_replay(app)
        case Control.MENU:
            go_to_menu(app)
        case Control.LEAVE:
            app.frame.request = Request.LEAVE
        case _:
            back = presser(app.controls, Button.B | Button.PLUS | Button.HOME) != NONE
            back = back or app.focus.chosen == Control.BACK
            if back and missing_pad(app) != NONE:
                play_cue(app.canvas, Cue.REFUSE)
            elif back:
                close_screen(app)


def draw_pause(app: App) -> None:
    canvas = app.canvas
    title = column(canvas, L.PAGE_WIDTH, L.TITLE_TOP + 10, L.HUGE_LINE)
    draw_text(
        canvas, title, say(canvas, T.PAUSED if app.playing else T.HOME_MENU), Font.HUGE, L.GOLD
    )
    missing = missing_pad(app)
    if missing != NONE:
        text = say(canvas, T.PAD_MISSING, digits(missing + 1))
        draw_paragraph(canvas, strip(title, 56, 2 * L.BODY_LINE), text, Font.BODY, L.WHITE)
    box = column(canvas, L.NARROW_PAGE, L.PAUSE_TOP, L.BUTTON_HEIGHT)
    box = draw_entry(app, box, Control.BACK, T.CARRY_ON)
    if missing != NONE and on_own_pads(app.game.lineup):
        box = draw_entry(app, box, Control.OWN_PADS, T.SHARE_A_PAD)
    if app.playing:
        if app.game.match.target > 0 and app.game.state.winner == NONE:
            box = draw_entry(app, box, Control.STANDINGS, T.STANDINGS)
        box = draw_entry(app, box, Control.HELP, T.HELP)
        box = draw_entry(app, box, Control.OPTIONS, T.OPTIONS)
        if app.host == Host.DESKTOP:
            box = draw_entry(app, box, Control.REPLAY, T.WRITE_REPLAY)
        box = draw_entry(app, box, Control.MENU, T.MAIN_MENU)
    draw_entry(app, box, Control.LEAVE, T.LEAVE_GAME if app.host == Host.DESKTOP else T.TO_LOADER)
