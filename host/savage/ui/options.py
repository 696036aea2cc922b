"""The settings screen: language, speed, time to react and volume."""

from savage.assets import L, T
from savage.base.language import Language
from savage.base.media import MAX_VOLUME
from savage.base.numbers import cycle
from savage.base.text import digits
from savage.formats.settings import SPEEDS, WINDOWS
from savage.ports.platform import Host, Request
from savage.ui.canvas import column
from savage.ui.ids import Control
from savage.ui.model import App
from savage.ui.motion import Rect, strip
from savage.ui.saves import kept_count
from savage.ui.screens import ask, close_on_back
from savage.ui.typeset import say
from savage.ui.widgets import draw_button, draw_caption, draw_stepper, draw_title, footer


def update_options(app: App) -> None:
    settings = app.settings
    step = app.focus.step
    if close_on_back(app) or app.focus.chosen == Control.NOTHING:
        return
    app.unsaved = True
    match app.focus.chosen:
        case Control.LANGUAGE:
            settings.language = cycle(app.canvas.language, step, len(Language))
            app.canvas.language = Language(settings.language)
        case Control.SPEED:
            settings.speed = cycle(settings.speed, step, SPEEDS)
        case Control.WINDOW:
            settings.window = cycle(settings.window, step, WINDOWS)
        case Control.VOLUME:
            settings.volume = cycle(settings.volume, step, MAX_VOLUME + 1)
        case Control.FULL_SCREEN:
            app.frame.request = Request.FULL_SCREEN
        case Control.WII_PICTURE:
            app.frame.request = Request.WII_PICTURE
        case Control.DISCARD_KEPT:
            ask(app, Control.DISCARD_KEPT)


def _draw_row(app: App, box: Rect, control: Control, value: str) -> Rect:
    """A setting or, with no value, a button. Gives the place for the next one."""
    canvas = app.canvas
    place = control - Control.LANGUAGE
    label = say(canvas, T.OPTION_LANGUAGE + place, digits(kept_count(app.saves)))
    if value == "":
        draw_button(app, box, control, label)
    else:
        draw_stepper(app, box, control, label, value)
    if app.focus.control == control:
        draw_caption(app, say(canvas, T.ABOUT_LANGUAGE + place))
    return strip(box, L.ROW, box.height)


def draw_options(app: App) -> None:
    canvas = app.canvas
    settings = app.settings
    draw_title(app, say(canvas, T.OPTIONS))
    box = column(canvas, L.FORM_WIDTH, L.BODY_TOP + 12, L.BUTTON_HEIGHT)
    box = _draw_row(app, box, Control.LANGUAGE, say(canvas, T.LANGUAGE_NAME))
    box = _draw_row(app, box, Control.SPEED, say(canvas, T.SPEED_CALM + settings.speed))
    box = _draw_row(app, box, Control.WINDOW, say(canvas, T.WINDOW_SHORT + settings.window))
    volume = say(canvas, T.SILENT if settings.volume == 0 else T.VOLUME_OF, digits(settings.volume))
    box = _draw_row(app, box, Control.VOLUME, volume)
    if app.host == Host.DESKTOP:
        box = _draw_row(app, box, Control.FULL_SCREEN, "")
        box = _draw_row(app, box, Control.WII_PICTURE, "")
    if kept_count(app.saves) > 0:
        _draw_row(app, box, Control.DISCARD_KEPT, "")
    draw_button(app, footer(app, L.MENU_WIDTH), Control.BACK, say(canvas, T.DONE))
