#include "formats/move_log.h"

#include "base/numbers.h"

static void put_card(Buffer *log, int card) {
    if (down_side(card) == NONE) {
        put_number(log, card, 2);
    } else {
        put_number(log, LOGGED_PAIR + up_side(card), 2);
        put_number(log, down_side(card), 2);
    }
}

static int get_card(Reader *log) {
    int first = get_number(log, 2, 0, LOGGED_PAIR + CARD_IDS - 1);
    require(log, first % LOGGED_PAIR < CARD_IDS);
    int down = first >= LOGGED_PAIR ? get_number(log, 2, 0, CARD_IDS - 1) : NONE;
    return pair_card(up_side(first), down);
}

void put_move(Buffer *log, const Move *move) {
    put_number(log, (move->seat << 4) | (move->verb << 1) | move->uno, 1);
    if (move->verb == VERB_PLAY || move->verb == VERB_COLOR) {
        put_number(log, ((move->color + 1) << 4) | (move->target + 1), 1);
        put_number(log, move->cards.count, 2);
        for (int i = 0; i < move->cards.count; i++) {
            put_card(log, move->cards.items[i]);
        }
    }
}

void get_move(Reader *log, Move *move) {
    int head = get_number(log, 1, 0, 16 * MAX_SEATS - 1);
    reset_move(move, head >> 4, (Verb)lesser((head >> 1) & 7, VERB_CATCH));
    move->uno = (head & 1) != 0;
    if (move->verb == VERB_PLAY || move->verb == VERB_COLOR) {
        int words = get_number(log, 1, 0, 16 * MAX_COLORS + MAX_SEATS);
        move->color = (words >> 4) - 1;
        move->target = (words & 15) - 1;
        int count = get_number(log, 2, 0, MAX_CARDS);
        for (int i = 0; i < count; i++) {
            append_card(&move->cards, get_card(log));
        }
    }
}
