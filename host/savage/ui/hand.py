"""Drawing the viewer's hand."""

from savage.assets import L, T
from savage.base.text import digits
from savage.engine.cards import NONE
from savage.engine.events import EventKind
from savage.engine.legal import check_card
from savage.engine.moves import Refusal, Verb
from savage.formats.ids import Font, Sprite
from savage.ui.canvas import draw_card, draw_halo, draw_sprite, safe_area
from savage.ui.choosing import joins_combo, pick_order
from savage.ui.flights import place_in
from savage.ui.focus import Target, add_target, has_focus
from savage.ui.game import is_human
from savage.ui.ids import Control, Prompt
from savage.ui.model import App
from savage.ui.motion import Rect, between, ease, grown, narrowed, strip
from savage.ui.places import card_box, cards_on_a_page
from savage.ui.reactions import viewer_on_turn
from savage.ui.typeset import draw_text, say
from savage.ui.widgets import draw_icon_button, page_count


def hand_is_live(app: App) -> bool:
    """Whether the focus can go into the hand."""
    table = app.table
    mine = table.revealed and is_human(app.game, table.viewer)
    free = table.prompt in (Prompt.NOTHING, Prompt.COMBO)
    return mine and free and not app.stage.eliminated[table.viewer]


def _sliding_box(app: App, place: int, count: int) -> Rect:
    """On its way from where it lay before a card came or went."""
    stage = app.stage
    box = card_box(app, place, count)
    arrived = stage.shift > 0 and place == stage.shift_at
    if stage.shift == 0 or stage.shift_age >= L.SLIDE_TIME or arrived or count <= stage.shift:
        return box
    was_at = place - stage.shift if place >= stage.shift_at else place
    before = card_box(app, was_at, count - stage.shift)
    return between(before, box, ease(stage.shift_age, L.SLIDE_TIME))


def _stands_out(app: App, card: int) -> bool:
    if app.table.prompt == Prompt.COMBO:
        return joins_combo(app, card)
    if app.stage.busy or not hand_is_live(app):
        return False
    return check_card(app.game.state, app.table.viewer, card) == Refusal.OK


def _is_hinted(app: App, place: int) -> bool:
    table = app.table
    if not table.hinted or table.hint.verb != Verb.PLAY or table.prompt != Prompt.NOTHING:
        return False
    return place == place_in(app.stage.hands[table.viewer], table.hint.cards[0])


def _draw_held(app: App, place: int, card: int, rest: Rect) -> Rect:
    """Playable cards are raised; on the viewer's turn the rest are dimmed. Gives where it is."""
    canvas = app.canvas
    live = hand_is_live(app)
    playable = _stands_out(app, card)
    focused = live and has_focus(app.focus, Control.CARD, place)
    order = pick_order(app.table, place)
    lift = (L.PLAYABLE_LIFT if playable else 0) + (L.FOCUS_LIFT if focused else 0)
    two_rows = len(app.stage.hands[app.table.viewer]) > L.ONE_ROW_MOST
    box = strip(rest, -(lift // 2 if two_rows else lift), rest.height)
    if live:
        reach = strip(rest, -L.PLAYABLE_LIFT, rest.height + L.PLAYABLE_LIFT)
        add_target(app.focus, Target(Control.CARD, place, reach, True, 0))
    if focused:
        draw_halo(canvas, box, L.GOLD if viewer_on_turn(app) else L.RIM)
    dim = (live and viewer_on_turn(app) and not playable) or app.stage.eliminated[app.table.viewer]
    draw_card(canvas, card if app.table.revealed else NONE, box, L.DIMMED if dim else L.WHITE)
    badge = Rect(box.x + 1, box.y + 40 if two_rows and rest.y > L.HAND_TOP else box.y - 18, 24, 24)
    if order != NONE:
        draw_sprite(canvas, Sprite.DISC, badge, L.GOLD)
        draw_text(canvas, badge, digits(order + 1), Font.SMALL, L.INK)
    elif _is_hinted(app, place):
        draw_sprite(canvas, Sprite.DISC, badge, L.GOLD)
        draw_sprite(canvas, Sprite.BULB, grown(badge, -3), L.INK)
    return box


def _draw_outline(app: App, box: Rect) -> None:
    """Where cards overlap, the halo is mostly hidden, so the focus gets a line on top of them."""
    line = grown(box, 2)
    rgb = L.GOLD if viewer_on_turn(app) else L.RIM
    draw_sprite(app.canvas, Sprite.WHITE, strip(line, 0, 3), rgb)
    draw_sprite(app.canvas, Sprite.WHITE, strip(line, line.height - 3, 3), rgb)
    draw_sprite(app.canvas, Sprite.WHITE, narrowed(line, 0, line.width - 3), rgb)
    draw_sprite(app.canvas, Sprite.WHITE, narrowed(line, line.width - 3, 0), rgb)


def _uncovered(app: App, box: Rect, place: int, count: int) -> Rect:
    """The part of a card that the ones after it leave in sight."""
    last = min(count, (place // cards_on_a_page(count) + 1) * cards_on_a_page(count)) - 1
    rest = card_box(app, place, count)
    after = card_box(app, min(place + 1, last), count)
    width = after.x - rest.x if after.x > rest.x else box.width
    lowest = card_box(app, last, count).y
    return Rect(box.x, box.y, width, lowest - box.y if lowest > rest.y else box.height)


def _draw_page_arrows(app: App, page: int, pages: int) -> None:
    area = safe_area(app.canvas)
    left = Rect(area.x, L.HAND_TOP + 24, L.PAGE_ARROW, 72)
    right = Rect(area.x + area.width - L.PAGE_ARROW, left.y, left.width, left.height)
    if hand_is_live(app):
        draw_icon_button(app, left, Control.PAGE, Sprite.LEFT, 0)
        draw_icon_button(app, right, Control.PAGE, Sprite.RIGHT, 1)
    text = say(app.canvas, T.HAND_PAGE, digits(page + 1), digits(pages))
    draw_text(app.canvas, strip(right, right.height + 4, L.SMALL_LINE), text, Font.SMALL, L.WHITE)


def _in_the_air(app: App) -> bool:
    """Whether the viewer's hand is on its way from another player."""
    stage = app.stage
    beat = stage.beat
    viewer = app.table.viewer
    swapped = beat.kind == EventKind.SWAPPED and viewer in (beat.seat, beat.other)
    passed = beat.kind == EventKind.HANDS_PASSED and not stage.eliminated[viewer]
    return len(stage.flights) > 0 and (swapped or passed)


def draw_hand(app: App) -> None:
    hand = app.stage.hands[app.table.viewer]
    count = len(hand)
    if count == 0 or _in_the_air(app):
        return
    if app.focus.control == Control.CARD:
        app.focus.item = min(app.focus.item, count - 1)
    on_a_page = cards_on_a_page(count)
    page = min(app.table.cursor, count - 1) // on_a_page
    outline = Rect(0, 0, 0, 0)
    for place in range(page * on_a_page, min(count, (page + 1) * on_a_page)):
        box = _draw_held(app, place, hand[place], _sliding_box(app, place, count))
        if count > L.ONE_ROW_MOST and has_focus(app.focus, Control.CARD, place):
            outline = _uncovered(app, box, place, count)
    if outline.width > 0 and hand_is_live(app):
        _draw_outline(app, outline)
    if on_a_page < count:
        _draw_page_arrows(app, page, page_count(count, on_a_page))
