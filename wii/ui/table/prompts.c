#include "ui/table/prompts.h"

#include "ui/kit/typeset.h"
#include "ui/kit/widgets.h"
#include "ui/table/news.h"
#include "ui/table/turns.h"
#include "ui/wording.h"

void draw_curtain(Canvas *canvas, const Table *table) {
    const Lineup *lineup = &table->game->lineup;
    Rect area = place(canvas->screen, B_CURTAIN);
    draw_framed_panel(canvas, area, L_CURTAIN, L_GOLD);
    const char *title = say(canvas, T_CURTAIN, seat_name(canvas, table, table->view.seat));
    draw_label(canvas, area, B_CURTAIN_TITLE, title, L_GOLD);
    int text = on_own_pads(lineup) ? T_CURTAIN_OWN_PAD : T_CURTAIN_SHARED_PAD;
    int pad = humans_before(lineup, table->view.seat);
    draw_label(canvas, area, B_CURTAIN_TEXT, say(canvas, text, pad + 1), L_WHITE);
    draw_entry(canvas, place(area, B_CURTAIN_BUTTON), CONTROL_ACCEPT, T_SHOW_MY_CARDS);
}

void draw_combo(Canvas *canvas, const Table *table) {
    Rect area = place(canvas->screen, B_MIDDLE), row = place(area, B_COMBO_CARDS);
    draw_framed_panel(canvas, area, L_PANEL, L_RIM);
    draw_card(canvas, table->stage.top, place(area, B_COMBO_TOP), L_DIMMED);
    draw_sprite(canvas, SPRITE_RIGHT, place(area, B_COMBO_ARROW), L_GOLD);
    int count = lesser(table->picked_count, L_COMBO_CARDS_SHOWN);
    const int *shown = table->picked + table->picked_count - count;
    int step = lesser(L_CARD_STEP, (row.width - CARD_WIDTH) / greater(1, count - 1));
    for (int order = 0; order < count; order++) {
        Rect card = {row.x + order * step, row.y, CARD_WIDTH, CARD_HEIGHT};
        draw_card(canvas, table->stage.hand.items[shown[order]], card, L_WHITE);
    }
}

/* With how many cards of it the player holds, if any are in sight. */
static void draw_color_choice(Canvas *canvas, Rect area, int color, int held) {
    int ink = draw_face(canvas, area, CONTROL_COLOR, color);
    Rect upper = place(area, B_PICKER_DISC);
    int size = lesser(upper.height, L_PICKER_DISC);
    Rect both = centered(upper, size + (held ? L_PICKER_COUNT : 0), size);
    draw_color(canvas, color, (Rect){both.x, both.y, size, size});
    if (held)
        draw_label(canvas, narrowed(both, size, 0), B_PICKER_COUNT, say(canvas, T_TIMES, held),
                   ink);
    draw_label(canvas, area, B_PICKER_NAME, color_title(canvas, color), ink);
}

void draw_color_picker(Canvas *canvas, const Table *table) {
    int first = table->view.colors.start, count = table->view.colors.stop - first;
    int columns = count <= 4 ? 2 : count <= 6 || count == 9 ? 3 : 4;
    Rect area = place(canvas->screen, B_PICKER), grid = place(area, B_PICKER_GRID);
    draw_framed_panel(canvas, area, L_PANEL, L_GOLD);
    draw_label(canvas, area, B_PICKER_TITLE, advice_text(canvas, table), L_GOLD);
    int step = grid.height / page_count(count, columns);
    for (int number = 0; number < count; number++) {
        Rect row = strip(grid, number / columns * step, step - L_PICKER_GAP);
        Rect choice = cell(row, number % columns, columns, L_PICKER_GAP);
        draw_color_choice(canvas, choice, first + number, held_in_sight(table, first + number));
    }
}
