"""Buttons and the like. Drawing one also makes it a target for the focus."""

from savage.assets import L, T
from savage.base.text import digits, word_at
from savage.formats.ids import Font, Sprite
from savage.ports.platform import Button, PadKind
from savage.ui.canvas import column, draw_framed_panel, draw_panel, draw_sprite, whole_screen
from savage.ui.focus import Target, add_target, has_focus
from savage.ui.ids import Align, Control
from savage.ui.model import App
from savage.ui.motion import Rect, cell, centered, narrowed, strip
from savage.ui.typeset import draw_text, say, text_width


def draw_backdrop(app: App) -> None:
    draw_sprite(app.canvas, Sprite.BACKDROP, whole_screen(app.canvas), L.BACKDROP)


def draw_title(app: App, title: str) -> None:
    box = column(app.canvas, L.PAGE_WIDTH, L.TITLE_TOP, L.LARGE_LINE)
    draw_text(app.canvas, box, title, Font.LARGE, L.GOLD)


def draw_caption(app: App, text: str) -> None:
    """The line above the footer, which explains what has the focus."""
    line = column(app.canvas, L.PAGE_WIDTH, L.CAPTION_TOP, L.BODY_LINE)
    draw_text(app.canvas, line, text, Font.SMALL, L.WHITE)


def footer(app: App, width: int) -> Rect:
    """Where a screen's last row of buttons goes."""
    return column(app.canvas, width, L.FOOTER_TOP, L.BUTTON_HEIGHT)


def draw_face(app: App, box: Rect, control: Control, item: int, stepper: bool = False) -> int:
    """The blank face of a control. Gives the colour in which to write on it."""
    add_target(app.focus, Target(control, item, box, stepper, 0))
    if has_focus(app.focus, control, item):
        draw_framed_panel(app.canvas, box, L.GOLD, L.WHITE)
        return L.INK
    draw_framed_panel(app.canvas, box, L.BUTTON, L.RIM)
    return L.WHITE


def draw_button(app: App, box: Rect, control: Control, label: str, item: int = 0) -> None:
    ink = draw_face(app, box, control, item)
    draw_text(app.canvas, narrowed(box, 12, 12), label, Font.BODY, ink)


def draw_entry(app: App, box: Rect, control: Control, text: int) -> Rect:
    """A button of a menu. Gives the place for the next one."""
    draw_button(app, box, control, say(app.canvas, text))
    return strip(box, L.MENU_STEP, box.height)


def draw_icon_button(app: App, box: Rect, control: Control, icon: int, item: int = 0) -> None:
    ink = draw_face(app, box, control, item)
    draw_sprite(app.canvas, icon, centered(box, 24, 24), ink)


def _draw_value(app: App, box: Rect, control: Control, item: int, value: str, ink: int) -> None:
    """A value between the two arrows that change it."""
    less = Rect(box.x, box.y, L.ARROW_WIDTH, box.height)
    more = Rect(box.x + box.width - L.ARROW_WIDTH, box.y, L.ARROW_WIDTH, box.height)
    add_target(app.focus, Target(control, item, less, True, -1))
    add_target(app.focus, Target(control, item, more, True, 1))
    draw_sprite(app.canvas, Sprite.LEFT, centered(less, 16, 16), ink)
    draw_sprite(app.canvas, Sprite.RIGHT, centered(more, 16, 16), ink)
    draw_text(app.canvas, narrowed(box, L.ARROW_WIDTH, L.ARROW_WIDTH), value, Font.BODY, ink)


def draw_stepper(
    app: App, box: Rect, control: Control, label: str, value: str, item: int = 0
) -> None:
    """A value that left and right change, with its label beside it unless that is empty."""
    ink = draw_face(app, box, control, item, True)
    split = 0 if label == "" else box.width * 9 // 20
    if label != "":
        room = Rect(box.x + 14, box.y, split - 14, box.height)
        draw_text(app.canvas, room, label, Font.BODY, ink, Align.LEFT)
    _draw_value(app, narrowed(box, split, 0), control, item, value, ink)


def draw_pager(app: App, box: Rect, pages: int) -> None:
    value = say(app.canvas, T.PAGE_OF, digits(app.page + 1), digits(pages))
    draw_stepper(app, box, Control.PAGE, "", value)


def draw_paged_footer(app: App, pages: int) -> None:
    """The way back and, if there is more than one page, the way through them."""
    buttons = footer(app, L.NARROW_PAGE)
    back = cell(buttons, 0, 2, 12) if pages > 1 else footer(app, L.MENU_WIDTH)
    draw_button(app, back, Control.BACK, say(app.canvas, T.BACK))
    if pages > 1:
        draw_pager(app, cell(buttons, 1, 2, 12), pages)


def page_count(entries: int, on_a_page: int) -> int:
    return max(1, (entries + on_a_page - 1) // on_a_page)


def nth_key_name(app: App, place: int) -> str:
    """What one of the NAMED_BUTTONS is called on the controller that was used last."""
    kind = app.controls.pads[app.controls.last].kind
    return word_at(
        say(app.canvas, T.KEYS_REMOTE + max(kind, PadKind.REMOTE) - PadKind.REMOTE), place
    )


def key_name(app: App, button: Button) -> str:
    place = 0
    while Button.A << place != button:
        place += 1
    return nth_key_name(app, place)


def key_width(app: App, name: str) -> int:
    return max(L.KEY_HEIGHT, text_width(app.canvas, name, Font.SMALL) + 10)


def draw_key(app: App, box: Rect, name: str) -> None:
    """A button of the controller, at the left of `box`."""
    top = box.y + (box.height - L.KEY_HEIGHT) // 2
    cap = Rect(box.x, top, key_width(app, name), L.KEY_HEIGHT)
    draw_panel(app.canvas, cap, L.WHITE)
    draw_text(app.canvas, cap, name, Font.SMALL, L.INK)


def draw_keyed_text(app: App, box: Rect, key: str, text: str, font: Font, ink: int) -> None:
    """A button of the controller and what it does, centred together."""
    indent = key_width(app, key) + 5
    both = centered(box, min(box.width, indent + text_width(app.canvas, text, font)), box.height)
    draw_key(app, both, key)
    draw_text(app.canvas, narrowed(both, indent, 0), text, font, ink)
