#include "ui/table_view.h"

#include "base/text.h"
#include "generated/assets.h"
#include "ui/bar.h"
#include "ui/canvas.h"
#include "ui/flights.h"
#include "ui/focus.h"
#include "ui/hand.h"
#include "ui/moments.h"
#include "ui/motion.h"
#include "ui/names.h"
#include "ui/news.h"
#include "ui/places.h"
#include "ui/prompts.h"
#include "ui/reactions.h"
#include "ui/seats.h"
#include "ui/signs.h"
#include "ui/typeset.h"

/* Choosing the pile draws from it. */
static void draw_pile(App *app) {
    Canvas *canvas = &app->canvas;
    Rect box = pile_box(app);
    if (viewer_on_turn(app) && app->table.prompt == PROMPT_NOTHING &&
        app->game.state.drawn == NONE) {
        add_target(&app->focus, (Target){CONTROL_DRAW, 1, box, false, 0});
    }
    if (has_focus(&app->focus, CONTROL_DRAW, 1)) {
        draw_halo(canvas, box, L_GOLD, 255);
    }
    if (app->stage.pile == 0) {
        draw_sprite(canvas, SPRITE_CARD_SHAPE, box, L_INK, 120);
        return;
    }
    if (app->stage.pile > 1) {
        draw_card(canvas, NONE, (Rect){box.x - 3, box.y + 3, box.width, box.height}, L_DIMMED);
    }
    draw_card(canvas, NONE, box, L_WHITE);
}

static void draw_middle(App *app) {
    Canvas *canvas = &app->canvas;
    const Stage *stage = &app->stage;
    Sprite ring = stage->direction > 0 ? SPRITE_CLOCKWISE : SPRITE_ANTICLOCKWISE;
    if (stage->color != NONE) {
        Rect glow = beside_middle(app, 0, L_GLOW_WIDTH, L_MIDDLE_HEIGHT + 50);
        draw_sprite(canvas, SPRITE_GLOW, glow, app->library.deck.colors[stage->color].rgb, 150);
    }
    draw_sprite(canvas, ring, beside_middle(app, 0, L_RING_WIDTH, L_MIDDLE_HEIGHT), L_WHITE, 210);
    draw_pile(app);
    Rect box = discard_box(app);
    if (stage->under != NONE) {
        draw_card(canvas, stage->under, (Rect){box.x + 5, box.y + 3, box.width, box.height},
                  L_DIMMED);
    }
    if (stage->color != NONE && stage->top != NONE) {
        const Color *color = &app->library.deck.colors[stage->color];
        draw_halo(canvas, box, color->rgb, 255);
        Rect disc = strip(beside_middle(app, L_BADGE_OFFSET, 48, 48), -10, 48);
        draw_color(canvas, color, disc);
        Rect label = centered(strip(disc, 48, L_SMALL_LINE), 68, L_SMALL_LINE);
        draw_text(canvas, label, color_title(app, stage->color), FONT_SMALL, L_WHITE, ALIGN_CENTER);
    }
    if (stage->top != NONE) {
        draw_card(canvas, stage->top, box, L_WHITE);
    }
    if (stage->pending > 0) {
        Rect burst = beside_middle(app, 2 - L_BADGE_OFFSET, 76, 76);
        int size = stage->beat.kind == EVENT_PENALTY ? pop(stage->age, L_POP_TIME) : FULL;
        draw_sprite(canvas, SPRITE_BURST, scaled(burst, size), L_DANGER, 255);
        const char *owed = say(canvas, T_GAIN, digits(stage->pending));
        draw_text(canvas, scaled(burst, 150), owed, FONT_LARGE, L_WHITE, ALIGN_CENTER);
    }
}

static void draw_lines(App *app) {
    Canvas *canvas = &app->canvas;
    Rect area = safe_area(canvas);
    Rect news = {area.x, L_NEWS_TOP, area.width, L_SMALL_LINE};
    draw_text(canvas, news, news_text(app), FONT_SMALL, L_WHITE, ALIGN_CENTER);
    int ink = app->table.refusal_left > 0 ? L_ALARM : L_GOLD;
    draw_text(canvas, strip(news, L_SMALL_LINE, L_BODY_LINE), advice_text(app), FONT_BODY, ink,
              ALIGN_CENTER);
}

void draw_table(App *app) {
    Prompt prompt = app->table.prompt;
    if (prompt == PROMPT_COMBO) {
        draw_combo(app);
    } else if (app->stage.seeking) {
        draw_seeking(app);
        draw_pile(app);
    } else if (prompt != PROMPT_COLOR) {
        draw_middle(app);
    }
    draw_seats(app);
    if (prompt == PROMPT_COLOR) {
        draw_color_picker(app);
    } else {
        draw_lines(app);
    }
    if (prompt == PROMPT_CURTAIN) {
        draw_curtain(app);
    } else {
        draw_hand(app);
    }
    draw_buttons(app);
    draw_flights(app);
    if (app->stage.busy) {
        draw_sign(app);
        draw_moment(app);
    }
    /* Between turns the focus waits in the hand, where a stray press does no harm. */
    if (focused_target(&app->focus) == NONE && hand_is_live(app)) {
        set_focus(&app->focus, CONTROL_CARD, app->table.cursor);
    }
}
