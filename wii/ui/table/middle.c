#include "ui/table/middle.h"

#include "ui/kit/easing.h"
#include "ui/kit/typeset.h"
#include "ui/table/offers.h"
#include "ui/table/places.h"
#include "ui/wording.h"

void draw_pile(Canvas *canvas, const Table *table) {
    Rect area = in_middle(canvas, B_PILE);
    if (viewer_on_turn(table) && table->prompt == PROMPT_NOTHING && !table->view.drew)
        add_target(canvas->focus, (Target){CONTROL_DRAW, 1, area, false, 0});
    if (has_focus(canvas->focus, CONTROL_DRAW, 1))
        draw_halo(canvas, area, L_GOLD, OPAQUE);
    if (table->stage.pile > 1)
        draw_card(canvas, NONE, turning(&table->stage, place(area, B_UNDER_PILE)), L_DIMMED);
    if (table->stage.pile > 0)
        draw_card(canvas, table->stage.pile_back, turning(&table->stage, area), L_WHITE);
    else
        draw_faded(canvas, SPRITE_CARD_SHAPE, area, L_INK, L_EMPTY_PILE_ALPHA);
}

void draw_middle(Canvas *canvas, const Table *table) {
    const Stage *stage = &table->stage;
    const Color *colors = table->view.deck->colors;
    Rect middle = place(canvas->screen, B_MIDDLE),
         discards = turning(stage, place(middle, B_DISCARDS));
    if (stage->color != NONE)
        draw_faded(canvas, SPRITE_GLOW, place(middle, B_GLOW), colors[stage->color].rgb,
                   L_GLOW_ALPHA);
    int ring = stage->direction > 0 ? SPRITE_CLOCKWISE : SPRITE_ANTICLOCKWISE;
    draw_faded(canvas, ring, place(middle, B_RING), L_WHITE, L_RING_ALPHA);
    draw_pile(canvas, table);
    if (stage->under != NONE)
        draw_card(canvas, stage->under, place(discards, B_UNDER_DISCARDS), L_DIMMED);
    if (stage->color != NONE && stage->top != NONE) {
        draw_halo(canvas, discards, colors[stage->color].rgb, OPAQUE);
        draw_color(canvas, stage->color, place(middle, B_COLOR_DISC));
        draw_label(canvas, middle, B_COLOR_NAME, color_title(canvas, stage->color), L_WHITE);
    }
    if (stage->top != NONE)
        draw_card(canvas, stage->top, discards, L_WHITE);
    if (stage->pending > 0) {
        int size = stage->beat.kind == EVENT_PENALTY ? pop(stage->age) : FULL;
        draw_sprite(canvas, SPRITE_BURST, scaled(place(middle, B_PENALTY), size), L_DANGER);
        draw_label(canvas, middle, B_PENALTY_FIGURE, say(canvas, T_GAIN, stage->pending), L_WHITE);
    }
}
