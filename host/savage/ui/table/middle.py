"""The middle of the table: the pile, the discards, the colour in play and what is owed."""

from savage.assets import L, T
from savage.base.numbers import NONE
from savage.engine.events import EventKind
from savage.formats.ids import Sprite
from savage.ui.kit.canvas import (
    OPAQUE,
    Canvas,
    draw_card,
    draw_color,
    draw_faded,
    draw_halo,
    draw_sprite,
)
from savage.ui.kit.easing import FULL, pop
from savage.ui.kit.focus import Target, add_target, has_focus
from savage.ui.kit.ids import Control
from savage.ui.kit.layout import B
from savage.ui.kit.rects import place, scaled
from savage.ui.kit.typeset import draw_label, say
from savage.ui.table.offers import viewer_on_turn
from savage.ui.table.places import in_middle
from savage.ui.table.table import Prompt, Table, turning
from savage.ui.wording import color_title


def draw_pile(canvas: Canvas, table: Table) -> None:
    """Choosing the pile draws from it."""
    area = in_middle(canvas, B.PILE)
    if viewer_on_turn(table) and table.prompt == Prompt.NOTHING and not table.view.drew:
        add_target(canvas.focus, Target(Control.DRAW, 1, area, False, 0))
    if has_focus(canvas.focus, Control.DRAW, 1):
        draw_halo(canvas, area, L.GOLD, OPAQUE)
    if table.stage.pile > 1:
        draw_card(canvas, NONE, turning(table.stage, place(area, B.UNDER_PILE)), L.DIMMED)
    if table.stage.pile > 0:
        draw_card(canvas, table.stage.pile_back, turning(table.stage, area), L.WHITE)
    else:
        draw_faded(canvas, Sprite.CARD_SHAPE, area, L.INK, L.EMPTY_PILE_ALPHA)


def draw_middle(canvas: Canvas, table: Table) -> None:
    stage, colors = table.stage, table.view.deck.colors
    middle = place(canvas.screen, B.MIDDLE)
    discards = turning(stage, place(middle, B.DISCARDS))
    if stage.color != NONE:
        draw_faded(
            canvas, Sprite.GLOW, place(middle, B.GLOW), colors[stage.color].rgb, L.GLOW_ALPHA
        )
    ring = Sprite.CLOCKWISE if stage.direction > 0 else Sprite.ANTICLOCKWISE
    draw_faded(canvas, ring, place(middle, B.RING), L.WHITE, L.RING_ALPHA)
    draw_pile(canvas, table)
    if stage.under != NONE:
        draw_card(canvas, stage.under, place(discards, B.UNDER_DISCARDS), L.DIMMED)
    if stage.color != NONE and stage.top != NONE:
        draw_halo(canvas, discards, colors[stage.color].rgb, OPAQUE)
        draw_color(canvas, stage.color, place(middle, B.COLOR_DISC))
        draw_label(canvas, middle, B.COLOR_NAME, color_title(canvas, stage.color), L.WHITE)
    if stage.top != NONE:
        draw_card(canvas, stage.top, discards, L.WHITE)
    if stage.pending > 0:
        size = pop(stage.age) if stage.beat.kind == EventKind.PENALTY else FULL
        draw_sprite(canvas, Sprite.BURST, scaled(place(middle, B.PENALTY), size), L.DANGER)
        draw_label(canvas, middle, B.PENALTY_FIGURE, say(canvas, T.GAIN, stage.pending), L.WHITE)
