#include "engine/random_play.h"

#include "engine/legal.h"

static int list_playable(const State *state, const Cards *hand, int32_t *playable) {
    int count = 0;
    if (state->searching) {
        return 0;
    }
    if (state->pending) {
        for (int i = 0; i < hand->count; i++) {
            if (check_answer(state, hand->items[i]) == REFUSAL_OK)
                playable[count++] = hand->items[i];
        }
    } else if (state->drawn != NONE) {
        playable[count++] = up_side(state->drawn);
    } else {
        for (int i = 0; i < hand->count; i++) {
            playable[count] = hand->items[i]; /* no branch: this one cannot be predicted */
            count += card_fits(state, hand->items[i]);
        }
    }
    return count;
}

static int drop_barred(const State *state, int32_t *playable, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (!is_barred(state, state->turn, playable[i]))
            playable[kept++] = playable[i];
    }
    return kept;
}

static int random_color(const State *state, Rng *luck) {
    return state->colors.start + rng_below(luck, range_size(state->colors));
}

void random_move(const State *state, Rng *luck, Move *move) {
    static int32_t playable[MAX_CARDS];
    static Cards room;
    int seat = state->turn;
    if (state->roulette || state->naming) {
        reset_move(move, seat, VERB_COLOR);
        move->color = random_color(state, luck);
        return;
    }
    const Cards *hand = seen_hand(state, seat, &room);
    int count = list_playable(state, hand, playable);
    if (state->rules.number_finish) {
        count = drop_barred(state, playable, count);
    }
    if (!count) {
        reset_move(move, seat, VERB_DRAW);
        return;
    }
    int card = playable[rng_below(luck, count)];
    reset_move(move, seat, VERB_PLAY);
    move->cards.items[move->cards.count++] = card;
    bool sheds = state->steps >> STEP_DISCARD & 1;
    move->uno = (sheds ? cards_left(state->deck, hand, card) : hand->count - 1) == 1;
    if (names_color(state, card)) {
        move->color = random_color(state, luck);
    }
    if (names_target(state, seat, card)) {
        int rivals[MAX_SEATS], rivals_count = 0;
        for (int other = 0; other < state->seats; other++) {
            if (other != seat && !state->eliminated[other])
                rivals[rivals_count++] = other;
        }
        move->target = rivals[rng_below(luck, rivals_count)];
    }
}
