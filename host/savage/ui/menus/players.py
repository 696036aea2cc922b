"""Who sits where: humans, computers and their names."""

from savage.assets import L, T, texts_named
from savage.engine.bots.levels import Level
from savage.engine.rules import Rules
from savage.formats.ids import Sprite
from savage.formats.settings import Lineup, human_count, humans_before, is_human, on_own_pads
from savage.session.setting_up import step_player
from savage.ui.kit.canvas import Canvas, draw_sprite
from savage.ui.kit.ids import CONTROL_CAPTIONS, Control
from savage.ui.kit.layout import B
from savage.ui.kit.rects import place, place_nth
from savage.ui.kit.typeset import draw_label, say
from savage.ui.kit.widgets import (
    draw_button,
    draw_caption,
    draw_face,
    draw_nth_button,
    draw_stepper,
    draw_title,
    page_count,
)
from savage.ui.navigation import Ui, close_on_back, open_screen
from savage.ui.screens import Screen
from savage.ui.teams import draw_team
from savage.ui.wording import player_name

LEVEL_NAMES = texts_named("LEVEL", Level, T.NOTHING)


def update_players(ui: Ui) -> None:
    lineup = ui.session.settings.lineup
    if close_on_back(ui) or ui.focus.chosen == Control.NOTHING:
        return
    ui.session.unsaved = True
    match ui.focus.chosen:
        case Control.NAME:
            open_screen(ui, Screen.NAMING, ui.focus.chosen_item)
        case Control.KIND:
            step_player(lineup, ui.focus.chosen_item)
        case Control.OWN_PADS:
            lineup.own_pads = not lineup.own_pads
        case Control.OPEN_HANDS:
            lineup.open_hands = not lineup.open_hands


def _kind_title(canvas: Canvas, lineup: Lineup, seat: int) -> str:
    if not is_human(lineup, seat):
        return say(canvas, LEVEL_NAMES[lineup.players[seat].level])
    return say(
        canvas, T.ON_PAD if on_own_pads(lineup) else T.HUMAN, humans_before(lineup, seat) + 1
    )


def _draw_seat(canvas: Canvas, lineup: Lineup, rules: Rules, seat: int) -> None:
    row = place_nth(canvas.screen, B.FORM_ROW, seat)
    if lineup.seats > L.SEATS_IN_A_COLUMN:
        rows = page_count(lineup.seats, B.SEAT_CELL.columns)
        number = seat % rows * B.SEAT_CELL.columns + seat // rows
        row = place_nth(canvas.screen, B.SEAT_CELL, number)
    name = player_name(canvas, lineup, seat)
    button = draw_team(canvas, place_nth(row, B.SEAT_HALF, 0), rules, seat)
    draw_button(canvas, button, Control.NAME, seat, name)
    kind = place_nth(row, B.SEAT_HALF, 1)
    ink = draw_face(canvas, kind, Control.KIND, seat)
    icon = Sprite.HUMAN if is_human(lineup, seat) else Sprite.ROBOT
    draw_sprite(canvas, icon, place(kind, B.KIND_ICON), ink)
    draw_sprite(canvas, Sprite.RIGHT, place(kind, B.KIND_ARROW), ink)
    draw_label(canvas, kind, B.KIND_NAME, _kind_title(canvas, lineup, seat), ink)


def _draw_sharing(canvas: Canvas, row: int, control: Control, label: int, value: int) -> None:
    area = place_nth(canvas.screen, B.SHARING_ROW, row)
    draw_stepper(canvas, area, control, 0, say(canvas, label), say(canvas, value))


def draw_players(ui: Ui) -> None:
    canvas, lineup = ui.canvas, ui.session.settings.lineup
    draw_title(canvas, say(canvas, T.PLAYERS))
    for seat in range(lineup.seats):
        _draw_seat(canvas, lineup, ui.session.deck.rules, seat)
    if human_count(lineup) > 1:
        pads = T.PADS_OWN if on_own_pads(lineup) else T.PADS_SHARED
        hands = T.HANDS_OPEN if lineup.open_hands else T.HANDS_HIDDEN
        _draw_sharing(canvas, 0, Control.OWN_PADS, T.PADS, pads)
        _draw_sharing(canvas, 1, Control.OPEN_HANDS, T.HANDS, hands)
    about = CONTROL_CAPTIONS[ui.focus.control]
    draw_caption(canvas, say(canvas, T.ABOUT_PLAYERS if about == T.NOTHING else about))
    draw_nth_button(canvas, B.LONE_BUTTON, 0, Control.BACK, T.DONE)
