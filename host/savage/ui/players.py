"""Who sits where: humans, computers and their names."""

from savage.assets import L, T
from savage.base.text import digits
from savage.engine.bots.levels import Level
from savage.formats.ids import Font, Sprite
from savage.formats.settings import (
    MAX_HUMANS,
    Lineup,
    Source,
    human_count,
    humans_before,
    on_own_pads,
)
from savage.ui.canvas import column, draw_sprite
from savage.ui.ids import Align, Control, Screen
from savage.ui.model import App
from savage.ui.motion import Rect, cell, narrowed, strip
from savage.ui.names import player_name
from savage.ui.screens import close_on_back, open_screen
from savage.ui.typeset import draw_text, say
from savage.ui.widgets import draw_button, draw_caption, draw_face, draw_stepper, draw_title, footer

_ROWS = 5


def _next_kind(lineup: Lineup, seat: int) -> None:
    """Easy, normal, hard and then, if there is room for one more, human."""
    player = lineup.players[seat]
    if player.source != Source.CONTROLLER and player.level != Level.HARD:
        player.level = Level(player.level + 1)
    elif player.source != Source.CONTROLLER and human_count(lineup) < MAX_HUMANS:
        player.source = Source.CONTROLLER
    else:
        player.source = Source.COMPUTER
        player.level = Level.EASY


def update_players(app: App) -> None:
    lineup = app.settings.lineup
    if close_on_back(app) or app.focus.chosen == Control.NOTHING:
        return
    app.unsaved = True
    match app.focus.chosen:
        case Control.NAME:
            app.naming = app.focus.chosen_item
            app.capitals = lineup.players[app.naming].name == ""
            open_screen(app, Screen.NAMING, Control.ACCEPT)
        case Control.KIND:
            _next_kind(lineup, app.focus.chosen_item)
        case Control.OWN_PADS:
            lineup.own_pads = not lineup.own_pads
        case Control.OPEN_HANDS:
            lineup.open_hands = not lineup.open_hands


def _kind_title(app: App, seat: int) -> str:
    lineup = app.settings.lineup
    player = lineup.players[seat]
    if player.source != Source.CONTROLLER:
        return say(app.canvas, T.LEVEL_EASY + player.level - Level.EASY)
    pad = digits(humans_before(lineup, seat) + 1)
    return say(app.canvas, T.ON_PAD if on_own_pads(lineup) else T.HUMAN, pad)


def _draw_seat(app: App, box: Rect, seat: int) -> None:
    lineup = app.settings.lineup
    name = player_name(app, lineup, seat)
    draw_button(app, cell(box, 0, 2, 4), Control.NAME, name, seat)
    kind = cell(box, 1, 2, 4)
    ink = draw_face(app, kind, Control.KIND, seat)
    icon = Sprite.HUMAN if lineup.players[seat].source == Source.CONTROLLER else Sprite.ROBOT
    draw_sprite(app.canvas, icon, Rect(kind.x + 8, kind.y + 5, 24, 24), ink)
    draw_sprite(app.canvas, Sprite.RIGHT, Rect(kind.x + kind.width - 21, kind.y + 10, 14, 14), ink)
    draw_text(
        app.canvas, narrowed(kind, 36, 22), _kind_title(app, seat), Font.BODY, ink, Align.LEFT
    )


def _about(control: Control) -> int:
    match control:
        case Control.NAME:
            return T.ABOUT_NAME
        case Control.KIND:
            return T.ABOUT_KIND
        case Control.OWN_PADS:
            return T.ABOUT_OWN_PADS
        case Control.OPEN_HANDS:
            return T.ABOUT_OPEN_HANDS
        case _:
            return T.ABOUT_PLAYERS


def draw_players(app: App) -> None:
    canvas = app.canvas
    lineup = app.settings.lineup
    tall = L.BUTTON_HEIGHT
    draw_title(app, say(canvas, T.PLAYERS))
    page = column(canvas, L.PAGE_WIDTH, L.BODY_TOP + 12, 0)
    form = column(canvas, L.FORM_WIDTH, page.y, 0)
    for seat in range(lineup.seats):
        if lineup.seats > _ROWS:
            row = strip(page, seat % _ROWS * L.ROW, tall)
            _draw_seat(app, cell(row, seat // _ROWS, 2, 24), seat)
        else:
            _draw_seat(app, strip(form, seat * L.ROW, tall), seat)
    if human_count(lineup) > 1:
        box = strip(form, _ROWS * L.ROW + 8, tall)
        pads = say(canvas, T.PADS_OWN if lineup.own_pads else T.PADS_SHARED)
        draw_stepper(app, box, Control.OWN_PADS, say(canvas, T.PADS), pads)
        hands = say(canvas, T.HANDS_OPEN if lineup.open_hands else T.HANDS_HIDDEN)
        draw_stepper(app, strip(box, L.ROW, tall), Control.OPEN_HANDS, say(canvas, T.HANDS), hands)
    draw_caption(app, say(canvas, _about(app.focus.control)))
    draw_button(app, footer(app, L.MENU_WIDTH), Control.BACK, say(canvas, T.DONE))
