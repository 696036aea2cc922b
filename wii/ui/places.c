#include "ui/places.h"

#include "base/numbers.h"
#include "generated/assets.h"
#include "ui/canvas.h"

Rect middle_box(const App *app) {
    return column(&app->canvas, L_MIDDLE_WIDTH, L_MIDDLE_TOP, L_MIDDLE_HEIGHT);
}

Rect beside_middle(const App *app, int offset, int width, int height) {
    int y = L_MIDDLE_TOP + L_MIDDLE_HEIGHT / 2;
    return around(app->frame.width / 2 + offset, y, width, height);
}

Rect pile_box(const App *app) {
    return beside_middle(app, -L_PILE_OFFSET, CARD_WIDTH, CARD_HEIGHT);
}

Rect discard_box(const App *app) {
    return beside_middle(app, L_PILE_OFFSET, CARD_WIDTH, CARD_HEIGHT);
}

Rect plate_box(const App *app, int seat) {
    int seats = app->game.lineup.seats;
    int place = (seat - app->table.viewer + seats) % seats;
    Rect row = strip(safe_area(&app->canvas), 0, L_PLATE_HEIGHT);
    Rect left = cell(row, 0, 5, L_PLATE_GAP);
    Rect right = cell(row, 4, 5, L_PLATE_GAP);
    if (place == 0) {
        return strip(left, L_BAR_TOP - row.y, row.height);
    }
    int on_a_side = seats < 3 ? 0 : seats < 7 ? 1 : 2;
    int step = L_PLATE_HEIGHT + L_PLATE_GAP;
    int highest = step + L_PLATE_GAP + (on_a_side == 1 ? step / 2 : 0);
    if (place <= on_a_side) {
        return strip(left, highest + (on_a_side - place) * step, row.height);
    }
    int on_top = seats - 1 - 2 * on_a_side;
    place -= on_a_side + 1;
    if (place >= on_top) {
        return strip(right, highest + (place - on_top) * step, row.height);
    }
    int spread = on_top > 3 ? row.width : row.width * 4 / 5;
    Rect room = cell(centered(row, spread, row.height), place, on_top, L_PLATE_GAP);
    return centered(room, left.width, row.height);
}

Rect bar_box(const App *app) {
    Rect plate = plate_box(app, app->table.viewer);
    Rect row = {plate.x, plate.y + 4, safe_area(&app->canvas).width, plate.height - 8};
    return narrowed(row, plate.width + 8, 0);
}

int cards_on_a_page(int count) {
    return count <= 2 * L_ROW_MOST ? greater(count, 1) : 2 * L_PAGED_ROW;
}

Rect card_box(const App *app, int place, int count) {
    int on_a_page = cards_on_a_page(count);
    int in_a_row = on_a_page <= L_ONE_ROW_MOST ? on_a_page : (on_a_page + 1) / 2;
    int above = on_a_page - in_a_row;
    int spot = place % on_a_page;
    int y = above == 0 ? L_ONE_ROW_TOP : spot < above ? L_HAND_TOP : L_HAND_TOP + L_ROW_STEP;
    int along = spot < above ? spot : spot - above;
    int room = safe_area(&app->canvas).width - (on_a_page < count ? 2 * L_PAGE_ARROW + 12 : 8);
    int span = lesser(room - CARD_WIDTH, (in_a_row - 1) * L_CARD_STEP);
    int x = (app->frame.width - span - CARD_WIDTH) / 2 + span * along / greater(in_a_row - 1, 1);
    return (Rect){x, y, CARD_WIDTH, CARD_HEIGHT};
}

Rect hand_box(const App *app, int seat) {
    if (seat == app->table.viewer) {
        return card_box(app, 0, 1);
    }
    return centered(plate_box(app, seat), CARD_WIDTH / 3, CARD_HEIGHT / 3);
}
