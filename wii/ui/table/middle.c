#include "ui/table/middle.h"

#include "ui/kit/easing.h"
#include "ui/kit/typeset.h"
#include "ui/table/flights.h"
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

/* An untidy pile, whose top card has a rim of the colour in play. */
static void draw_discards(Canvas *canvas, const Table *table) {
    const Stage *stage = &table->stage;
    Rect area = turning(stage, in_middle(canvas, B_DISCARDS));
    for (int number = 0; number < stage->under_count; number++) {
        int laid = stage->laid - stage->under_count + number;
        Rect nudged = orbit(area, laid * L_NUDGE_STEP, L_NUDGE);
        draw_turned_card(canvas, stage->under[number], nudged, askew(laid), L_DIMMED);
    }
    if (stage->top != NONE) {
        int mark = next_quad(canvas);
        if (stage->color != NONE)
            draw_halo(canvas, area, table->view.deck->colors[stage->color].rgb, OPAQUE);
        draw_card(canvas, stage->top, area, L_WHITE);
        turn_since(canvas, mark, middle_x(area), middle_y(area), askew(stage->laid));
    }
}

void draw_middle(Canvas *canvas, const Table *table) {
    const Stage *stage = &table->stage;
    const Color *colors = table->view.deck->colors;
    Rect middle = place(canvas->screen, B_MIDDLE);
    if (stage->color != NONE) {
        int mark = next_quad(canvas);
        draw_faded(canvas, SPRITE_GLOW, place(middle, B_GLOW), colors[stage->color].rgb,
                   L_GLOW_ALPHA);
        light_since(canvas, mark);
    }
    int ring = stage->direction > 0 ? SPRITE_CLOCKWISE : SPRITE_ANTICLOCKWISE;
    draw_faded(canvas, ring, place(middle, B_RING), L_WHITE, L_RING_ALPHA);
    draw_pile(canvas, table);
    draw_discards(canvas, table);
    if (stage->color != NONE && stage->top != NONE) {
        draw_color(canvas, stage->color, place(middle, B_COLOR_DISC));
        draw_label(canvas, middle, B_COLOR_NAME, color_title(canvas, stage->color), L_WHITE);
    }
    if (stage->pending > 0) {
        int size = stage->beat.kind == EVENT_PENALTY ? pop(stage->age) : FULL;
        draw_sprite(canvas, SPRITE_BURST, scaled(place(middle, B_PENALTY), size), L_DANGER);
        draw_label(canvas, middle, B_PENALTY_FIGURE, say(canvas, T_GAIN, stage->pending), L_WHITE);
    }
}
