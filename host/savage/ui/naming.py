"""Writing a player's name, on the screen's keyboard or a real one."""

from savage.assets import L, T
from savage.base.text import first_letters, join, letter, letter_at, letter_count, printable
from savage.formats.ids import Font, Sprite
from savage.formats.settings import NAME_LETTERS, Player
from savage.ports.platform import BACKSPACE
from savage.ui.canvas import column, draw_framed_panel, draw_sprite
from savage.ui.ids import Control
from savage.ui.model import App
from savage.ui.motion import Rect, cell, middle_x, narrowed, strip
from savage.ui.names import player_name
from savage.ui.screens import close_on_back, close_screen
from savage.ui.typeset import draw_text, say, text_width
from savage.ui.widgets import draw_button, draw_title, footer

_COLUMNS = 11


def _keyboard(app: App) -> str:
    return say(app.canvas, T.CAPITALS if app.capitals else T.SMALL_LETTERS)


def _type_letter(app: App, player: Player, code: int) -> None:
    count = letter_count(player.name)
    if code == BACKSPACE:
        player.name = first_letters(player.name, max(count - 1, 0))
    elif printable(code) and count < NAME_LETTERS and (code != ord(" ") or count > 0):
        player.name = join(player.name, letter(code))
    app.capitals = player.name == "" or code == ord(" ")
    app.unsaved = True


def update_naming(app: App) -> None:
    player = app.settings.lineup.players[app.naming]
    if app.controls.typed != 0:
        _type_letter(app, player, app.controls.typed)
    if close_on_back(app):
        return
    match app.focus.chosen:
        case Control.LETTER:
            _type_letter(app, player, letter_at(_keyboard(app), app.focus.chosen_item))
        case Control.SPACE:
            _type_letter(app, player, ord(" "))
        case Control.ERASE:
            _type_letter(app, player, BACKSPACE)
        case Control.SHIFT:
            app.capitals = not app.capitals
        case Control.ACCEPT:
            close_screen(app)


def _draw_field(app: App, box: Rect) -> None:
    """An empty name shows, faintly, the one that the seat would get."""
    canvas = app.canvas
    name = app.settings.lineup.players[app.naming].name
    room = narrowed(box, 16, 16)
    draw_framed_panel(canvas, box, L.INK, L.RIM)
    shown = player_name(app, app.settings.lineup, app.naming)
    draw_text(canvas, room, shown, Font.LARGE, L.FAINT if name == "" else L.WHITE)
    if canvas.clock % L.BLINK < L.BLINK // 2:
        half = min(room.width, text_width(canvas, shown, Font.LARGE)) // 2 + 3
        x = middle_x(box) + (-half if name == "" else half)
        draw_sprite(canvas, Sprite.WHITE, Rect(x, box.y + 12, 2, box.height - 24), L.GOLD)


def draw_naming(app: App) -> None:
    canvas = app.canvas
    app.frame.typing = True
    draw_title(app, say(canvas, T.NAMING))
    _draw_field(app, column(canvas, L.NARROW_PAGE, L.BODY_TOP + 16, 54))
    board = column(canvas, L.PAGE_WIDTH - 20, L.KEYBOARD_TOP, 0)
    keys = _keyboard(app)
    for place in range(letter_count(keys)):
        box = cell(strip(board, place // _COLUMNS * 48, 43), place % _COLUMNS, _COLUMNS, 5)
        draw_button(app, box, Control.LETTER, letter(letter_at(keys, place)), place)
    row = strip(board, 4 * 48, 43)
    shift = say(canvas, T.TO_SMALL_LETTERS if app.capitals else T.TO_CAPITALS)
    draw_button(app, cell(row, 0, 3, 5), Control.SHIFT, shift)
    draw_button(app, cell(row, 1, 3, 5), Control.SPACE, say(canvas, T.SPACE))
    draw_button(app, cell(row, 2, 3, 5), Control.ERASE, say(canvas, T.ERASE))
    draw_button(app, footer(app, L.MENU_WIDTH), Control.ACCEPT, say(canvas, T.DONE))
