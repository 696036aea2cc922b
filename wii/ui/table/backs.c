#include "ui/table/backs.h"

#include "ui/kit/typeset.h"
#include "ui/table/offers.h"

bool shows_backs(const Table *table, int seat) {
    return table->revealed && table->stage.backs[seat].count > 0;
}

bool may_look_at(const Table *table, int seat) {
    return viewer_on_turn(table) && table->prompt == PROMPT_NOTHING && shows_backs(table, seat);
}

int looked_at(const Focus *focus, const Table *table) {
    return focus->control == CONTROL_BACKS && may_look_at(table, focus->item) ? focus->item : NONE;
}

void draw_backs(Canvas *canvas, Rect row, const Table *table, int seat, int first, int count) {
    const Cards *backs = &table->stage.backs[seat];
    int width = row.height * CARD_WIDTH / CARD_HEIGHT;
    int span = lesser(row.width - width, (count - 1) * (width + 1));
    int indent = (row.width - width - span) / 2;
    for (int number = 0; number < lesser(count, backs->count - first); number++) {
        int x = row.x + indent + span * number / greater(count - 1, 1);
        draw_card(canvas, backs->items[first + number], (Rect){x, row.y, width, row.height},
                  L_WHITE);
    }
}

void draw_close_up(Canvas *canvas, const Table *table, int seat) {
    Rect area = place(canvas->screen, B_PICKER);
    int count = table->stage.backs[seat].count;
    draw_framed_panel(canvas, area, L_PANEL, L_GOLD);
    const char *title = say(canvas, T_BACKS_OF, seat_name(canvas, table, seat));
    draw_label(canvas, area, B_PICKER_TITLE, title, L_GOLD);
    if (count <= L_CLOSE_UP_ROW) {
        draw_backs(canvas, place(area, B_CLOSE_UP), table, seat, 0, count);
    } else {
        int above = (count + 1) / 2;
        draw_backs(canvas, place_nth(area, B_CLOSE_UP_ROWS, 0), table, seat, 0, above);
        draw_backs(canvas, place_nth(area, B_CLOSE_UP_ROWS, 1), table, seat, above, count - above);
    }
}
