"""Writing the name of the seat that is the subject, on the screen's keyboard or a real one."""

from dataclasses import dataclass

from savage.assets import L, T
from savage.base.text import printable
from savage.formats.ids import Sprite
from savage.formats.settings import NAME_LETTERS, Lineup
from savage.ports.platform import BACKSPACE
from savage.ui.kit.canvas import Canvas, draw_framed_panel, draw_sprite
from savage.ui.kit.focus import set_focus
from savage.ui.kit.ids import Control
from savage.ui.kit.layout import B
from savage.ui.kit.rects import moved, place, place_nth
from savage.ui.kit.typeset import draw_label, say, text_width
from savage.ui.kit.widgets import draw_button, draw_nth_button, draw_title
from savage.ui.navigation import Ui, close_on_back, close_screen
from savage.ui.wording import player_name


@dataclass(slots=True)
class Naming:
    capitals: bool = False


def _keyboard(canvas: Canvas, naming: Naming) -> str:
    return say(canvas, T.CAPITALS if naming.capitals else T.SMALL_LETTERS)


def _type_letter(ui: Ui, naming: Naming, code: int) -> None:
    player = ui.session.settings.lineup.players[ui.subject]
    if code == BACKSPACE:
        player.name = player.name[:-1]
    elif printable(code) and len(player.name) < NAME_LETTERS and (code != ord(" ") or player.name):
        player.name += chr(code)
    naming.capitals = not player.name or code == ord(" ")
    ui.session.unsaved = True


def enter_naming(ui: Ui, naming: Naming) -> None:
    naming.capitals = not ui.session.settings.lineup.players[ui.subject].name


def update_naming(ui: Ui, naming: Naming) -> None:
    if ui.controls.typed:
        _type_letter(ui, naming, ui.controls.typed)
        set_focus(ui.focus, Control.ACCEPT)
    if close_on_back(ui):
        return
    match ui.focus.chosen:
        case Control.LETTER:
            _type_letter(ui, naming, ord(_keyboard(ui.canvas, naming)[ui.focus.chosen_item]))
        case Control.SPACE:
            _type_letter(ui, naming, ord(" "))
        case Control.ERASE:
            _type_letter(ui, naming, BACKSPACE)
        case Control.SHIFT:
            naming.capitals = not naming.capitals
        case Control.ACCEPT:
            close_screen(ui)


def _draw_field(canvas: Canvas, lineup: Lineup, seat: int) -> None:
    """An empty name shows, faintly, the one that the seat would get."""
    area = place(canvas.screen, B.NAME_FIELD)
    empty = not lineup.players[seat].name
    shown = player_name(canvas, lineup, seat)
    draw_framed_panel(canvas, area, L.INK, L.RIM)
    draw_label(canvas, area, B.NAME_TEXT, shown, L.FAINT if empty else L.WHITE)
    if canvas.clock % L.BLINK < L.BLINK // 2:
        width = min(place(area, B.NAME_TEXT).width, text_width(canvas, shown, B.NAME_TEXT.font))
        away = (width // 2 + L.CARET_GAP) * (-1 if empty else 1)
        draw_sprite(canvas, Sprite.WHITE, moved(place(area, B.CARET), away, 0), L.GOLD)


def draw_naming(ui: Ui, naming: Naming) -> None:
    canvas = ui.canvas
    canvas.frame.typing = True
    draw_title(canvas, say(canvas, T.NAMING))
    _draw_field(canvas, ui.session.settings.lineup, ui.subject)
    for number, key in enumerate(_keyboard(canvas, naming)):
        draw_button(
            canvas, place_nth(canvas.screen, B.LETTER_KEY, number), Control.LETTER, number, key
        )
    shift = T.TO_SMALL_LETTERS if naming.capitals else T.TO_CAPITALS
    draw_nth_button(canvas, B.WIDE_KEY, 0, Control.SHIFT, shift)
    draw_nth_button(canvas, B.WIDE_KEY, 1, Control.SPACE, T.SPACE)
    draw_nth_button(canvas, B.WIDE_KEY, 2, Control.ERASE, T.ERASE)
    draw_nth_button(canvas, B.LONE_BUTTON, 0, Control.ACCEPT, T.DONE)
