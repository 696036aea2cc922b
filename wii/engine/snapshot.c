#include "engine/snapshot.h"

#include <string.h>

#include "engine/soundness.h"

/* The state's own numbers, in the order in which they are written. */
// clang-format off
#define EACH_NUMBER(X)                                                                             \
    X(seats) X(top) X(color) X(turn) X(direction) X(pending) X(answerable) X(challengeable)        \
    X(bluffed) X(drawn) X(roulette) X(cuttable) X(exposed) X(stalls) X(reshuffles) X(winner)       \
    X(points)
#define EACH_LATER_NUMBER(X)                                                                       \
    X(0, searching, false) X(1, naming, false) X(2, opening, false) X(3, last_draw, NONE)
// clang-format on
#define PUT_NUMBER(name) end = put_bytes(end, (uint32_t)state->name, 4);
#define GET_NUMBER(name) state->name = get_number(&data);
#define PUT_LATER(place, name, usual)                                                              \
    if (state->name != usual) {                                                                    \
        end = put_bytes(put_bytes(end, FIRST_LATER_NUMBER + place, 4), (uint32_t)state->name, 4);  \
    }
#define GET_LATER(place, name, usual)                                                              \
    case FIRST_LATER_NUMBER + place:                                                               \
        state->name = value;                                                                       \
        return true;

static uint8_t snapshot[STATE_BYTES];

static uint8_t *put_bytes(uint8_t *out, uint32_t value, int bytes) {
    while (bytes-- > 0) {
        *out++ = (uint8_t)(value >> 8 * bytes);
    }
    return out;
}

static uint8_t *put_cards(uint8_t *out, const Cards *cards) {
    out = put_bytes(out, (uint32_t)cards->count, 2);
    for (int i = 0; i < cards->count; i++) {
        out = put_bytes(out, (uint32_t)up_side(cards->items[i]), 2);
        if (down_side(cards->items[i]) != NONE) {
            out = put_bytes(out, (uint32_t)down_side(cards->items[i]), 2);
        }
    }
    return out;
}

int write_state(const State *state, uint8_t *out) {
    int rules[MAX_RULE_NUMBERS];
    int rules_count = rule_numbers(&state->rules, rules);
    uint8_t *end = out;
    for (int i = 0; i < V1_OPTIONS; i++) {
        end = put_bytes(end, (uint32_t)rules[i], 4);
    }
    EACH_NUMBER(PUT_NUMBER);
    uint32_t eliminated = 0;
    for (int seat = 0; seat < state->seats; seat++) {
        eliminated |= (uint32_t)state->eliminated[seat] << seat;
    }
    end = put_bytes(end, eliminated, 4);
    end = put_bytes(end, state->rng.state, 4);
    end = put_cards(end, &state->pile);
    end = put_cards(end, &state->discards);
    for (int seat = 0; seat < state->seats; seat++) {
        end = put_cards(end, &state->hands[seat]);
    }
    for (int i = V1_OPTIONS; i < rules_count; i++) {
        end = put_bytes(end, (uint32_t)rules[i], 4);
    }
    EACH_LATER_NUMBER(PUT_LATER)
    return (int)(end - out);
}

uint32_t state_hash(const State *state) {
    int size = write_state(state, snapshot);
    uint32_t value = 0x811C9DC5u;
    for (int i = 0; i < size; i++) {
        value = (value ^ snapshot[i]) * 0x01000193u;
    }
    return value;
}

static uint32_t get_bytes(const uint8_t **data, int bytes) {
    uint32_t value = 0;
    while (bytes-- > 0) {
        value = value << 8 | *(*data)++;
    }
    return value;
}

static int get_number(const uint8_t **data) {
    return (int32_t)get_bytes(data, 4);
}

static bool read_head(State *state, const uint8_t *data, int size) {
    if (size < STATE_HEAD_BYTES || size > STATE_BYTES) {
        return false;
    }
    state->rules = DEFAULT_RULES;
    for (int number = 0; number < V1_OPTIONS; number++) {
        set_option_value(&state->rules, number, get_number(&data));
    }
    EACH_NUMBER(GET_NUMBER);
    uint32_t eliminated = get_bytes(&data, 4);
    state->rng.state = get_bytes(&data, 4);
    if (state->seats < MIN_SEATS || state->seats > MAX_SEATS) {
        return false;
    }
    for (int seat = 0; seat < state->seats; seat++) {
        state->eliminated[seat] = eliminated >> seat & 1;
        state->players_in += !state->eliminated[seat];
    }
    return true;
}

static bool read_later(State *state, int number, int value) {
    switch (number) { EACH_LATER_NUMBER(GET_LATER) }
    if (number < V1_OPTIONS || number >= OPTION_COUNT) {
        return false;
    }
    set_option_value(&state->rules, number, value);
    return true;
}

static bool read_rest(State *state, const uint8_t *data, int size) {
    int words = (size - STATE_HEAD_BYTES) / 2;
    int sides = 1 + is_two_sided(state->deck);
    data += STATE_HEAD_BYTES;
    for (int list = 0; list < 2 + state->seats; list++) {
        Cards *cards = list == 0   ? &state->pile
                       : list == 1 ? &state->discards
                                   : &state->hands[list - 2];
        if (words == 0) {
            return false;
        }
        int count = (int)get_bytes(&data, 2);
        if (sides * count >= words || count > MAX_CARDS) {
            return false;
        }
        words -= 1 + sides * count;
        while (cards->count < count) {
            int up = (int)get_bytes(&data, 2);
            int down = sides == 2 ? (int)get_bytes(&data, 2) : NONE;
            if (up >= CARD_IDS || down >= CARD_IDS) {
                return false;
            }
            append_card(cards, pair_card(up, down));
        }
    }
    for (; words >= 4; words -= 4) {
        int number = get_number(&data);
        if (!read_later(state, number, get_number(&data))) {
            return false;
        }
    }
    return true;
}

bool read_state(State *state, const Deck *deck, const uint8_t *data, int size) {
    static State loaded;
    memset(&loaded, 0, sizeof loaded);
    loaded.deck = deck;
    loaded.last_draw = NONE;
    if (!read_head(&loaded, data, size) || !read_rest(&loaded, data, size) ||
        !is_card_of(deck, loaded.top)) {
        return false;
    }
    show_side(&loaded, card_face(&loaded, loaded.top)->side);
    if (!sound_state(&loaded)) {
        return false;
    }
    /* Whatever reading dropped, such as a flag of 2 or bytes at the end, shows as a difference. */
    if (write_state(&loaded, snapshot) != size || memcmp(snapshot, data, (size_t)size) != 0) {
        return false;
    }
    *state = loaded;
    return true;
}
