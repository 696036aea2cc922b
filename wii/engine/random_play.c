#include "engine/random_play.h"

#include "engine/legal.h"

static int list_playable(const State *state, int16_t *playable) {
    const Cards *hand = &state->hands[state->turn];
    int count = 0;
    if (state->pending) {
        for (int i = 0; i < hand->count; i++) {
            if (check_answer(state, hand->items[i]) == REFUSAL_OK)
                playable[count++] = hand->items[i];
        }
    } else if (state->drawn != NONE) {
        playable[count++] = (int16_t)state->drawn;
    } else {
        for (int i = 0; i < hand->count; i++) {
            playable[count] = hand->items[i]; /* no branch: this one cannot be predicted */
            count += card_fits(state, hand->items[i]);
        }
    }
    return count;
}

void random_move(const State *state, Rng *luck, Move *move) {
    static int16_t playable[MAX_CARDS];
    int seat = state->turn;
    if (state->roulette) {
        reset_move(move, seat, VERB_COLOR);
        move->color = rng_below(luck, state->deck->colors_count);
        return;
    }
    int count = list_playable(state, playable);
    if (!count) {
        reset_move(move, seat, VERB_DRAW);
        return;
    }
    int16_t card = playable[rng_below(luck, count)];
    reset_move(move, seat, VERB_PLAY);
    move->cards.items[move->cards.count++] = card;
    move->uno = state->hands[seat].count == 2;
    if (names_color(state, card)) {
        move->color = rng_below(luck, state->deck->colors_count);
    } else if (names_target(state, seat, card)) {
        int rivals[MAX_SEATS], rivals_count = 0;
        for (int other = 0; other < state->seats; other++) {
            if (other != seat && !state->eliminated[other])
                rivals[rivals_count++] = other;
        }
        move->target = rivals[rng_below(luck, rivals_count)];
    }
}
