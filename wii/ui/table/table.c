#include "ui/table/table.h"

#include "ui/wording.h"

const char *seat_name(const Canvas *canvas, const Table *table, int seat) {
    return player_name(canvas, &table->game->lineup, seat);
}

int place_in(const Cards *hand, int card) {
    int spot = 0;
    while (spot < hand->count && hand->items[spot] < card)
        spot++;
    return spot;
}
