#include "ui/table/places.h"

Rect in_middle(const Canvas *canvas, const Box *box) {
    return place(place(canvas->screen, B_MIDDLE), box);
}

Rect plate_area(const Canvas *canvas, const Table *table, int seat) {
    int seats = table->view.seats, number = (seat - table->anchor + seats) % seats;
    Rect safe = safe_area(canvas);
    if (number == 0)
        return place_nth(safe, B_VIEWER_PLATE, 0);
    Rect left = place_nth(safe, B_PLATE, 0), right = place_nth(safe, B_PLATE, B_PLATE->columns - 1);
    int on_a_side = seats == MIN_SEATS ? 0 : seats < L_TWO_SIDE_PLATES_FROM ? 1 : 2;
    int step = left.height + L_PLATE_GAP;
    int highest = step + L_PLATE_GAP + (on_a_side == 1 ? step / 2 : 0);
    if (number <= on_a_side)
        return moved(left, 0, highest + (on_a_side - number) * step);
    int on_top = seats - 1 - 2 * on_a_side;
    number -= on_a_side + 1;
    if (number >= on_top)
        return moved(right, 0, highest + (number - on_top) * step);
    int percent = on_top > L_FEW_TOP_PLATES ? 100 : L_FEW_TOP_PLATES_PERCENT;
    Rect row = centered(place(safe, B_PLATE), safe.width * percent / 100, left.height);
    return centered(cell(row, number, on_top, L_PLATE_GAP), left.width, left.height);
}

int cards_on_a_page(int count) {
    return count <= 2 * L_ROW_MOST ? greater(count, 1) : 2 * L_PAGED_ROW;
}

Rect card_area(const Canvas *canvas, int spot, int count) {
    int on_a_page = cards_on_a_page(count);
    int in_a_row = on_a_page <= L_ONE_ROW_MOST ? on_a_page : (on_a_page + 1) / 2;
    int above = on_a_page - in_a_row;
    spot %= on_a_page;
    int y = above == 0 ? L_ONE_ROW_TOP : spot < above ? L_HAND_TOP : L_HAND_TOP + L_ROW_STEP;
    int along = spot < above ? spot : spot - above;
    Rect room = place(safe_area(canvas), on_a_page < count ? B_PAGED_HAND_ROOM : B_HAND_ROOM);
    int span = lesser(room.width - CARD_WIDTH, (in_a_row - 1) * L_CARD_STEP);
    int x =
        (canvas->screen.width - span - CARD_WIDTH) / 2 + span * along / greater(in_a_row - 1, 1);
    return (Rect){x, y, CARD_WIDTH, CARD_HEIGHT};
}

Rect hand_area(const Canvas *canvas, const Table *table, int seat) {
    if (seat == NONE)
        return in_middle(canvas, B_DISCARDS);
    if (seat == table->view.seat)
        return card_area(canvas, 0, 1);
    return place(plate_area(canvas, table, seat), B_PLATE_CARDS);
}
