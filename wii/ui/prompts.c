#include "ui/prompts.h"

#include "engine/cards.h"
#include "generated/assets.h"
#include "ui/builtins.h"
#include "ui/canvas.h"
#include "ui/motion.h"
#include "ui/names.h"
#include "ui/places.h"
#include "ui/settings.h"
#include "ui/text.h"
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

static int held_in(const App *app, int color) {
    int count = 0;
    for (int i = 0; i < app->stage.hands[app->table.viewer].count; i++) {
        int card = app->stage.hands[app->table.viewer].items[i];
        if (color_of(card) == color) {
            count++;
        }
    }
    return count;
}

/* With how many cards of it the player holds, unless their hand is hidden. */
static void draw_color_choice(App *app, Rect box, int color) {
    Canvas *canvas = &app->canvas;
    const Table *table = &app->table;
    int ink = draw_face(app, box, CONTROL_COLOR, color, false);
    int size = lesser(box.height - 8, 40);
    Rect disc = {box.x + 6, box.y + (box.height - size) / 2, size, size};
    draw_color(canvas, &app->library.deck.colors[color], disc);
    Rect words = centered(narrowed(box, size + 8, 4), box.width - size - 12, 2 * L_SMALL_LINE);
    const char *name = color_title(app, color);
    if (table->revealed && table->move.seat == table->viewer) {
        draw_text(canvas, strip(words, 0, L_SMALL_LINE), name, FONT_BODY, ink, ALIGN_CENTER);
        const char *held = card_count(app, held_in(app, color));
        draw_text(canvas, strip(words, L_SMALL_LINE, L_SMALL_LINE), held, FONT_SMALL, ink,
                  ALIGN_CENTER);
    } else {
        draw_text(canvas, words, name, FONT_BODY, ink, ALIGN_CENTER);
    }
}

void draw_color_picker(App *app) {
    Canvas *canvas = &app->canvas;
    int count = app->library.deck.colors_count;
    int columns = count <= 4 ? 2 : count == 5 || count == 6 || count == 9 ? 3 : 4;
    int rows = (count + columns - 1) / columns;
    int step = lesser(64, L_PICKER_ROWS / rows);
    int height = rows * step + 44;
    int width = columns == 2 ? L_MIDDLE_WIDTH : L_PAGE_WIDTH;
    Rect box = column(canvas, width, L_PICKER_BOTTOM - height, height);
    draw_framed_panel(canvas, box, L_PANEL, L_GOLD);
    Rect inner = grown(box, -8);
    bool roulette = app->table.move.verb == VERB_COLOR;
    const char *title = say(canvas, roulette ? T_ASK_ROULETTE : T_ASK_COLOR);
    draw_text(canvas, strip(inner, 0, L_BODY_LINE), title, FONT_BODY, L_GOLD, ALIGN_CENTER);
    for (int color = 0; color < count; color++) {
        Rect row = strip(inner, 30 + color / columns * step, step - 4);
        draw_color_choice(app, cell(row, color % columns, columns, 4), color);
    }
}
