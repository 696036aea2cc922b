#include "ui/prompts.h"

#include "base/numbers.h"
#include "base/text.h"
#include "formats/settings.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/motion.h"
#include "ui/names.h"
#include "ui/news.h"
#include "ui/places.h"
#include "ui/turns.h"
#include "ui/typeset.h"
#include "ui/widgets.h"

#define COMBO_SHOWN 7

void draw_curtain(App *app) {
    Canvas *canvas = &app->canvas;
    const Lineup *lineup = &app->game.lineup;
    int seat = app->table.viewer;
    Rect box = column(canvas, L_PAGE_WIDTH, L_CURTAIN_TOP, L_CURTAIN_HEIGHT);
    draw_framed_panel(canvas, box, L_CURTAIN, L_GOLD);
    Rect inner = narrowed(box, 20, 20);
    const char *title = say(canvas, T_CURTAIN, seat_name(app, seat));
    draw_text(canvas, strip(inner, 12, L_LARGE_LINE), title, FONT_LARGE, L_GOLD, ALIGN_CENTER);
    const char *pad = digits(humans_before(lineup, seat) + 1);
    const char *text =
        say(canvas, on_own_pads(lineup) ? T_CURTAIN_OWN_PAD : T_CURTAIN_SHARED_PAD, pad);
    draw_text(canvas, strip(inner, 50, L_BODY_LINE), text, FONT_BODY, L_WHITE, ALIGN_CENTER);
    Rect button = centered(strip(inner, 88, 40), L_MENU_WIDTH + 40, 40);
    draw_button(app, button, CONTROL_ACCEPT, say(canvas, T_SHOW_MY_CARDS), 0);
}

void draw_combo(App *app) {
    Canvas *canvas = &app->canvas;
    const Cards *picked = &app->table.picked;
    const Cards *hand = &app->stage.hands[app->table.viewer];
    Rect box = middle_box(app);
    draw_framed_panel(canvas, box, L_PANEL, L_RIM);
    Rect top = {box.x + 12, discard_box(app).y, CARD_WIDTH, CARD_HEIGHT};
    draw_card(canvas, app->stage.top, top, L_DIMMED);
    draw_sprite(canvas, SPRITE_RIGHT, (Rect){top.x + 68, top.y + 38, 20, 20}, L_GOLD, 255);
    int first = greater(0, picked->count - COMBO_SHOWN);
    int step =
        lesser(L_CARD_STEP, (box.width - 116 - CARD_WIDTH) / greater(1, picked->count - first - 1));
    for (int order = first; order < picked->count; order++) {
        Rect spot = {top.x + 92 + (order - first) * step, top.y, CARD_WIDTH, CARD_HEIGHT};
        draw_card(canvas, hand->items[picked->items[order]], spot, L_WHITE);
    }
}

/* With how many cards of it the player holds, unless their hand is hidden. */
static void draw_color_choice(App *app, Rect box, int color) {
    Canvas *canvas = &app->canvas;
    int ink = draw_face(app, box, CONTROL_COLOR, color, false);
    int held = held_in_sight(app, color);
    Rect upper = strip(box, 4, box.height - L_SMALL_LINE - 4);
    int size = lesser(upper.height, L_PICKER_DISC);
    Rect both = centered(upper, size + (held > 0 ? L_PICKER_COUNT : 0), size);
    draw_color(canvas, &app->library.deck.colors[color], (Rect){both.x, both.y, size, size});
    if (held > 0) {
        draw_text(canvas, narrowed(both, size + 2, 0), say(canvas, T_TIMES, digits(held)),
                  FONT_SMALL, ink, ALIGN_CENTER);
    }
    Rect name = narrowed(strip(box, box.height - L_SMALL_LINE - 2, L_SMALL_LINE), 6, 6);
    draw_text(canvas, name, color_title(app, color), FONT_SMALL, ink, ALIGN_CENTER);
}

void draw_color_picker(App *app) {
    Canvas *canvas = &app->canvas;
    int count = app->library.deck.colors_count;
    int columns = count <= 4 ? 2 : count == 5 || count == 6 || count == 9 ? 3 : 4;
    int rows = (count + columns - 1) / columns;
    Rect box = strip(middle_box(app), 0, L_PICKER_HEIGHT);
    draw_framed_panel(canvas, box, L_PANEL, L_GOLD);
    Rect inner = grown(box, -6);
    draw_text(canvas, strip(inner, -2, L_BODY_LINE), advice_text(app), FONT_BODY, L_GOLD,
              ALIGN_CENTER);
    int step = (inner.height - L_BODY_LINE + 3) / rows;
    for (int color = 0; color < count; color++) {
        Rect row = strip(inner, L_BODY_LINE + color / columns * step, step - 3);
        draw_color_choice(app, cell(row, color % columns, columns, 3), color);
    }
}
