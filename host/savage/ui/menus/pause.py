"""The pause screen, which is also the HOME menu and waits for a controller that has dropped out."""

from savage.assets import L, T
from savage.base.numbers import NONE
from savage.formats.ids import Cue
from savage.formats.settings import on_own_pads
from savage.ports.platform import Button, Host, Request
from savage.session.saves import save_game
from savage.session.session import post_notice
from savage.ui.kit.canvas import play_cue
from savage.ui.kit.controls import pressed_by
from savage.ui.kit.focus import set_focus
from savage.ui.kit.ids import Control
from savage.ui.kit.layout import B
from savage.ui.kit.rects import place
from savage.ui.kit.typeset import draw_label, draw_paragraph, say
from savage.ui.kit.widgets import draw_entry
from savage.ui.navigation import Ui, close_screen, go_to, missing_pad, open_screen
from savage.ui.screens import Screen


def ask_for_replay(ui: Ui) -> None:
    if ui.session.game.logged:
        ui.canvas.frame.request = Request.WRITE_REPLAY
    else:
        post_notice(ui.session, T.NO_REPLAY)


def update_pause(ui: Ui) -> None:
    back = pressed_by(ui.controls, NONE, Button.B | Button.PLUS | Button.HOME)
    match ui.focus.chosen:
        case Control.STANDINGS:
            open_screen(ui, Screen.MATCH_SCORES)
            set_focus(ui.focus, Control.BACK)
        case Control.HELP:
            open_screen(ui, Screen.HELP)
        case Control.OPTIONS:
            open_screen(ui, Screen.OPTIONS)
        case Control.OWN_PADS:
            ui.session.game.lineup.own_pads = False
            save_game(ui.session)
            close_screen(ui)
        case Control.REPLAY:
            ask_for_replay(ui)
        case Control.MENU:
            go_to(ui, Screen.MENU)
        case Control.LEAVE:
            ui.canvas.frame.request = Request.LEAVE
        case chosen if back or chosen == Control.BACK:
            if missing_pad(ui) == NONE:
                close_screen(ui)
            else:
                play_cue(ui.canvas, Cue.REFUSE)


def draw_pause(ui: Ui) -> None:
    canvas, game, playing = ui.canvas, ui.session.game, ui.session.playing
    desktop = ui.session.host == Host.DESKTOP
    title = say(canvas, T.PAUSED if playing else T.HOME_MENU)
    draw_label(canvas, canvas.screen, B.PAUSE_TITLE, title, L.GOLD)
    missing = missing_pad(ui)
    if missing != NONE:
        text = say(canvas, T.PAD_MISSING, missing + 1)
        draw_paragraph(canvas, canvas.screen, B.PAUSE_WARNING, text, L.WHITE)
    area = draw_entry(canvas, place(canvas.screen, B.PAUSE_ENTRY), Control.BACK, T.CARRY_ON)
    if missing != NONE and on_own_pads(game.lineup):
        area = draw_entry(canvas, area, Control.OWN_PADS, T.SHARE_A_PAD)
    if playing:
        if game.match.target > 0 and game.public.winner == NONE:
            area = draw_entry(canvas, area, Control.STANDINGS, T.STANDINGS)
        area = draw_entry(canvas, area, Control.HELP, T.HELP)
        area = draw_entry(canvas, area, Control.OPTIONS, T.OPTIONS)
        if desktop:
            area = draw_entry(canvas, area, Control.REPLAY, T.WRITE_REPLAY)
        area = draw_entry(canvas, area, Control.MENU, T.MAIN_MENU)
    draw_entry(canvas, area, Control.LEAVE, T.LEAVE_GAME if desktop else T.TO_LOADER)
