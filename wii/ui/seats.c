#include "ui/seats.h"

#include "base/numbers.h"
#include "base/text.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/focus.h"
#include "ui/motion.h"
#include "ui/names.h"
#include "ui/places.h"
#include "ui/typeset.h"

static int danger_color(int count, int limit) {
    if (4 * count >= 3 * limit) {
        return L_DANGER;
    }
    return 2 * count >= limit ? L_CAUTION : L_SAFE;
}

/* A row of cards seen edge on, which crowd together as the hand grows. */
static void draw_backs(App *app, Rect box, int count, int rgb) {
    int step = clamp(box.width / greater(count, 1), 2, 7);
    for (int place = 0; place < lesser(count, box.width / step); place++) {
        Rect back = {box.x + step * place, box.y + 4, step - (step > 4 ? 2 : 1), 15};
        draw_sprite(&app->canvas, SPRITE_WHITE, back, rgb, 255);
    }
}

/* One card left, no call owed, and none on its way. */
static bool has_uno(const App *app, int seat) {
    const State *state = &app->game.state;
    bool alone = app->stage.hands[seat].count == 1 && state->hands[seat].count <= 1;
    return alone && seat != state->exposed;
}

static void draw_count(App *app, Rect box, int seat, int ink) {
    Canvas *canvas = &app->canvas;
    int count = app->stage.hands[seat].count;
    int limit = app->game.rules.limit;
    const char *figure =
        limit > 0 ? say(canvas, T_OUT_OF, digits(count), digits(limit)) : digits(count);
    int split = box.width - (limit > 0 ? 52 : 30);
    Rect line = strip(box, 23, 22);
    draw_text(canvas, narrowed(line, split, 0), figure, FONT_BODY, ink, ALIGN_RIGHT);
    Rect left = narrowed(line, 0, box.width - split + 2);
    if (app->table.prompt == PROMPT_TARGET && has_focus(&app->focus, CONTROL_SEAT, seat)) {
        draw_sprite(canvas, SPRITE_SWAP, (Rect){left.x + 6, left.y, 22, 22}, ink, 255);
    } else if (has_uno(app, seat)) {
        Rect tag = {left.x, left.y + 1, lesser(left.width, 50), 20};
        draw_panel(canvas, tag, L_DANGER, 255);
        draw_text(canvas, narrowed(tag, 3, 3), say(canvas, T_UNO_TAG), FONT_SMALL, L_WHITE,
                  ALIGN_CENTER);
    } else if (limit > 0) {
        Rect gauge = strip(narrowed(left, 0, 3), 5, 12);
        draw_sprite(canvas, SPRITE_WHITE, gauge, L_RIM, 255);
        draw_bar(canvas, grown(gauge, -1), count, limit, danger_color(count, limit));
    } else {
        draw_backs(app, left, count, ink == L_INK ? L_RIM : L_PALE);
    }
}

/* The light one is on turn, or is calling UNO, or has the focus while a seven waits. */
static void draw_plate(App *app, int seat) {
    Canvas *canvas = &app->canvas;
    Rect box = plate_box(app, seat);
    bool out = app->stage.eliminated[seat];
    const Event *beat = &app->stage.beat;
    bool calling = app->stage.busy && beat->kind == EVENT_CALLED_UNO;
    bool lit = seat == (calling ? beat->seat : app->stage.turn) && !out;
    if (app->table.prompt == PROMPT_TARGET) {
        lit = has_focus(&app->focus, CONTROL_SEAT, seat);
        if (!out && seat != app->table.move.seat) {
            add_target(&app->focus, (Target){CONTROL_SEAT, seat, box, false, 0});
        }
    }
    if (lit) {
        draw_panel(canvas, grown(box, 3), L_GOLD, pulse(canvas->clock, L_BLINK, 120, 255));
    }
    int rim = lit ? L_WHITE : out ? L_PANEL : L_RIM;
    draw_framed_panel(canvas, box, lit ? L_CREAM : out ? L_INK : L_PANEL, rim);
    int ink = lit ? L_INK : out ? L_FAINT : L_WHITE;
    Rect inner = narrowed(box, 8, 8);
    draw_text(canvas, strip(inner, 3, L_SMALL_LINE), seat_name(app, seat), FONT_SMALL, ink,
              ALIGN_CENTER);
    if (out) {
        draw_sprite(canvas, SPRITE_SKULL, (Rect){inner.x + 4, box.y + 23, 22, 22}, ink, 255);
        draw_text(canvas, narrowed(strip(inner, 22, 22), 26, 0), say(canvas, T_OUT), FONT_BODY, ink,
                  ALIGN_CENTER);
    } else {
        draw_count(app, inner, seat, ink);
    }
}

void draw_seats(App *app) {
    for (int seat = 0; seat < app->game.lineup.seats; seat++) {
        draw_plate(app, seat);
    }
}
