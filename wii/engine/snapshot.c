#include "engine/snapshot.h"

#include <stddef.h>
#include <string.h>

#include "engine/soundness.h"

enum {
    HEAD_BYTES = STATE_BYTES - 2 * (2 + MAX_SEATS + MAX_CARDS)
};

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
        out = put_bytes(out, (uint32_t)cards->items[i], 2);
    }
    return out;
}

int write_state(const State *state, uint8_t *out) {
    const Rules *rules = &state->rules;
    const int numbers[] = {rules->hand,       rules->draw_until_fit,
                           rules->free_draw,  rules->limit,
                           rules->seven_zero, rules->combos,
                           rules->chains,     rules->boomerang,
                           rules->deflect,    rules->cut_in,
                           rules->challenge,  rules->points,
                           state->seats,      state->top,
                           state->color,      state->turn,
                           state->direction,  state->pending,
                           state->answerable, state->challengeable,
                           state->bluffed,    state->drawn,
                           state->roulette,   state->cuttable,
                           state->exposed,    state->stalls,
                           state->reshuffles, state->winner,
                           state->points};
    uint8_t *end = out;
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        end = put_bytes(end, (uint32_t)numbers[i], 4);
    }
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
    if (size < HEAD_BYTES || size > STATE_BYTES) {
        return false;
    }
    Rules *rules = &state->rules;
    rules->hand = get_number(&data);
    rules->draw_until_fit = get_number(&data);
    rules->free_draw = get_number(&data);
    rules->limit = get_number(&data);
    rules->seven_zero = get_number(&data);
    rules->combos = get_number(&data);
    rules->chains = get_number(&data);
    rules->boomerang = get_number(&data);
    rules->deflect = get_number(&data);
    rules->cut_in = get_number(&data);
    rules->challenge = get_number(&data);
    rules->points = get_number(&data);
    state->seats = get_number(&data);
    state->top = get_number(&data);
    state->color = get_number(&data);
    state->turn = get_number(&data);
    state->direction = get_number(&data);
    state->pending = get_number(&data);
    state->answerable = get_number(&data);
    state->challengeable = get_number(&data);
    state->bluffed = get_number(&data);
    state->drawn = get_number(&data);
    state->roulette = get_number(&data);
    state->cuttable = get_number(&data);
    state->exposed = get_number(&data);
    state->stalls = get_number(&data);
    state->reshuffles = get_number(&data);
    state->winner = get_number(&data);
    state->points = get_number(&data);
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

static bool read_cards(State *state, const uint8_t *data, int size) {
    int words = (size - HEAD_BYTES) / 2;
    data += HEAD_BYTES;
    for (int list = 0; list < 2 + state->seats; list++) {
        Cards *cards = list == 0   ? &state->pile
                       : list == 1 ? &state->discards
                                   : &state->hands[list - 2];
        if (words == 0) {
            return false;
        }
        int count = (int)get_bytes(&data, 2);
        if (count >= words || count > MAX_CARDS) {
            return false;
        }
        words -= 1 + count;
        while (cards->count < count) {
            append_card(cards, (int16_t)get_bytes(&data, 2));
        }
    }
    return true;
}

bool read_state(State *state, const Deck *deck, const uint8_t *data, int size) {
    static State loaded;
    memset(&loaded, 0, sizeof loaded);
    loaded.deck = deck;
    if (!read_head(&loaded, data, size) || !read_cards(&loaded, data, size) ||
        !sound_state(&loaded)) {
        return false;
    }
    /* Whatever reading dropped, such as a flag of 2 or bytes at the end, shows as a difference. */
    if (write_state(&loaded, snapshot) != size || memcmp(snapshot, data, (size_t)size) != 0) {
        return false;
    }
    *state = loaded;
    return true;
}
