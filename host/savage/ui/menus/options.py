"""The settings screen: language, speed, time to react and volumes."""

from savage.assets import L, T, texts_named
from savage.base.language import Language
from savage.base.media import MAX_VOLUME
from savage.base.numbers import cycle
from savage.formats.settings import Patience, Speed
from savage.ports.platform import Host, Request
from savage.session.saves import kept_count
from savage.ui.kit.ids import CONTROL_CAPTIONS, CONTROL_LABELS, Control
from savage.ui.kit.layout import B
from savage.ui.kit.rects import Rect, moved, place
from savage.ui.kit.typeset import say
from savage.ui.kit.widgets import (
    draw_button,
    draw_caption,
    draw_nth_button,
    draw_stepper,
    draw_title,
)
from savage.ui.navigation import Ui, close_on_back, open_screen
from savage.ui.screens import Screen

SPEED_NAMES = texts_named("SPEED", Speed)
WINDOW_NAMES = texts_named("WINDOW", Patience)


def update_options(ui: Ui) -> None:
    settings, step = ui.session.settings, ui.focus.step
    if close_on_back(ui) or ui.focus.chosen == Control.NOTHING:
        return
    ui.session.unsaved = True
    match ui.focus.chosen:
        case Control.LANGUAGE:
            settings.language = cycle(ui.canvas.language, step, len(Language))
            ui.canvas.language = Language(settings.language)
        case Control.SPEED:
            settings.speed = cycle(settings.speed, step, len(Speed))
        case Control.WINDOW:
            settings.window = cycle(settings.window, step, len(Patience))
        case Control.VOLUME:
            settings.volume = cycle(settings.volume, step, MAX_VOLUME + 1)
        case Control.MUSIC:
            settings.music = cycle(settings.music, step, MAX_VOLUME + 1)
        case Control.FULL_SCREEN:
            ui.canvas.frame.request = Request.FULL_SCREEN
        case Control.WII_PICTURE:
            ui.canvas.frame.request = Request.WII_PICTURE
        case Control.CHECK:
            open_screen(ui, Screen.CHECK, Control.CHECK)
        case Control.DISCARD_KEPT:
            open_screen(ui, Screen.QUESTION, T.ASK_DISCARD_KEPT)


def _draw_row(ui: Ui, area: Rect, control: Control, value: str) -> Rect:
    """A setting or, with no value, a button. Gives the place for the next one."""
    canvas = ui.canvas
    label = say(canvas, CONTROL_LABELS[control], kept_count(ui.session))
    if value:
        draw_stepper(canvas, area, control, 0, label, value)
    else:
        draw_button(canvas, area, control, 0, label)
    if ui.focus.control == control:
        draw_caption(canvas, say(canvas, CONTROL_CAPTIONS[control]))
    return moved(area, 0, L.SETTINGS_ROW)


def _draw_volume(ui: Ui, area: Rect, control: Control, volume: int) -> Rect:
    return _draw_row(ui, area, control, say(ui.canvas, T.VOLUME_OF if volume else T.SILENT, volume))


def draw_options(ui: Ui) -> None:
    canvas, settings = ui.canvas, ui.session.settings
    draw_title(canvas, say(canvas, T.OPTIONS))
    area = place(canvas.screen, B.FORM_ROW)
    area = _draw_row(ui, area, Control.LANGUAGE, say(canvas, T.LANGUAGE_NAME))
    area = _draw_row(ui, area, Control.SPEED, say(canvas, SPEED_NAMES[settings.speed]))
    area = _draw_row(ui, area, Control.WINDOW, say(canvas, WINDOW_NAMES[settings.window]))
    area = _draw_volume(ui, area, Control.VOLUME, settings.volume)
    area = _draw_volume(ui, area, Control.MUSIC, settings.music)
    if ui.session.host == Host.DESKTOP:
        area = _draw_row(ui, area, Control.FULL_SCREEN, "")
        area = _draw_row(ui, area, Control.WII_PICTURE, "")
    else:
        area = _draw_row(ui, area, Control.CHECK, "")
    if kept_count(ui.session):
        _draw_row(ui, area, Control.DISCARD_KEPT, "")
    draw_nth_button(canvas, B.LONE_BUTTON, 0, Control.BACK, T.DONE)
