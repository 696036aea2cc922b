"""Drawing the table, back to front."""

from savage.assets import L, T
from savage.base.text import digits
from savage.engine.cards import NONE
from savage.engine.events import EventKind
from savage.formats.ids import Font, Sprite
from savage.ui.bar import draw_buttons
from savage.ui.canvas import draw_card, draw_color, draw_halo, draw_sprite, safe_area
from savage.ui.flights import draw_flights
from savage.ui.focus import Target, add_target, focused_target, has_focus, set_focus
from savage.ui.hand import draw_hand, hand_is_live
from savage.ui.ids import FULL, Control, Prompt
from savage.ui.model import App
from savage.ui.moments import draw_moment, draw_seeking
from savage.ui.motion import Rect, centered, pop, scaled, strip
from savage.ui.names import color_title
from savage.ui.news import advice_text, news_text
from savage.ui.places import beside_middle, discard_box, pile_box
from savage.ui.prompts import draw_color_picker, draw_combo, draw_curtain
from savage.ui.reactions import viewer_on_turn
from savage.ui.seats import draw_seats
from savage.ui.signs import draw_sign
from savage.ui.typeset import draw_text, say


def _draw_pile(app: App) -> None:
    """Choosing the pile draws from it."""
    canvas = app.canvas
    box = pile_box(app)
    if viewer_on_turn(app) and app.table.prompt == Prompt.NOTHING and app.game.state.drawn == NONE:
        add_target(app.focus, Target(Control.DRAW, 1, box, False, 0))
    if has_focus(app.focus, Control.DRAW, 1):
        draw_halo(canvas, box, L.GOLD)
    if app.stage.pile == 0:
        draw_sprite(canvas, Sprite.CARD_SHAPE, box, L.INK, 120)
        return
    if app.stage.pile > 1:
        draw_card(canvas, NONE, Rect(box.x - 3, box.y + 3, box.width, box.height), L.DIMMED)
    draw_card(canvas, NONE, box)


def _draw_middle(app: App) -> None:
    canvas = app.canvas
    stage = app.stage
    ring = Sprite.CLOCKWISE if stage.direction > 0 else Sprite.ANTICLOCKWISE
    if stage.color != NONE:
        glow = beside_middle(app, 0, L.GLOW_WIDTH, L.MIDDLE_HEIGHT + 50)
        draw_sprite(canvas, Sprite.GLOW, glow, app.library.deck.colors[stage.color].rgb, 150)
    draw_sprite(canvas, ring, beside_middle(app, 0, L.RING_WIDTH, L.MIDDLE_HEIGHT), L.WHITE, 210)
    _draw_pile(app)
    box = discard_box(app)
    if stage.under != NONE:
        draw_card(canvas, stage.under, Rect(box.x + 5, box.y + 3, box.width, box.height), L.DIMMED)
    if stage.color != NONE and stage.top != NONE:
        color = app.library.deck.colors[stage.color]
        draw_halo(canvas, box, color.rgb)
        disc = strip(beside_middle(app, L.BADGE_OFFSET, 48, 48), -10, 48)
        draw_color(canvas, color, disc)
        label = centered(strip(disc, 48, L.SMALL_LINE), 68, L.SMALL_LINE)
        draw_text(canvas, label, color_title(app, stage.color), Font.SMALL, L.WHITE)
    if stage.top != NONE:
        draw_card(canvas, stage.top, box)
    if stage.pending > 0:
        burst = beside_middle(app, 2 - L.BADGE_OFFSET, 76, 76)
        size = pop(stage.age, L.POP_TIME) if stage.beat.kind == EventKind.PENALTY else FULL
        draw_sprite(canvas, Sprite.BURST, scaled(burst, size), L.DANGER)
        owed = say(canvas, T.GAIN, digits(stage.pending))
        draw_text(canvas, scaled(burst, 150), owed, Font.LARGE, L.WHITE)


def _draw_lines(app: App) -> None:
    canvas = app.canvas
    area = safe_area(canvas)
    news = Rect(area.x, L.NEWS_TOP, area.width, L.SMALL_LINE)
    draw_text(canvas, news, news_text(app), Font.SMALL, L.WHITE)
    ink = L.ALARM if app.table.refusal_left > 0 else L.GOLD
    draw_text(canvas, strip(news, L.SMALL_LINE, L.BODY_LINE), advice_text(app), Font.BODY, ink)


def draw_table(app: App) -> None:
    prompt = app.table.prompt
    if prompt == Prompt.COMBO:
        draw_combo(app)
    elif app.stage.seeking:
        draw_seeking(app)
        _draw_pile(app)
    elif prompt != Prompt.COLOR:
        _draw_middle(app)
    draw_seats(app)
    if prompt == Prompt.COLOR:
        draw_color_picker(app)
    else:
        _draw_lines(app)
    if prompt == Prompt.CURTAIN:
        draw_curtain(app)
    else:
        draw_hand(app)
    draw_buttons(app)
    draw_flights(app)
    if app.stage.busy:
        draw_sign(app)
        draw_moment(app)
    # Between turns the focus waits in the hand, where a stray press does no harm.
    if focused_target(app.focus) == NONE and hand_is_live(app):
        set_focus(app.focus, Control.CARD, app.table.cursor)
