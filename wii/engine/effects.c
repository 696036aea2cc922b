#include "engine/effects.h"

#include "engine/drawing.h"

bool moves_hands(const State *state, const Face *face) {
    return state->rules.seven_zero && face->kind == KIND_NUMBER &&
           (face->amount == 0 || face->amount == 7);
}

static void swap_hands(State *state, int seat, int other) {
    Cards *one = &state->hands[seat];
    Cards *two = &state->hands[other];
    int count = one->count;
    int longest = count > two->count ? count : two->count;
    for (int i = 0; i < longest; i++) {
        int card = one->items[i];
        one->items[i] = two->items[i];
        two->items[i] = card;
    }
    one->count = two->count;
    two->count = count;
}

static void pass_hands(State *state, int seat, Events *events) {
    for (int other = next_seat(state, seat); other != seat; other = next_seat(state, other)) {
        swap_hands(state, seat, other);
    }
    add_event(events, EVENT_HANDS_PASSED, NONE, NONE, NONE, state->direction);
}

static void seven_or_zero(State *state, const Move *move, const Face *face, Events *events) {
    if (face->amount == 7) {
        swap_hands(state, move->seat, move->target);
        add_event(events, EVENT_SWAPPED, move->seat, move->target, NONE, 0);
    } else {
        for (int i = 0; i < move->cards.count; i++) {
            pass_hands(state, move->seat, events);
        }
    }
}

static void reverse(State *state, int count, Events *events) {
    for (int i = 0; i < count; i++) {
        state->direction = -state->direction;
        add_event(events, EVENT_REVERSED, NONE, NONE, NONE, state->direction);
    }
}

static void everyone_draws(State *state, int seat, int share, Events *events) {
    add_event(events, EVENT_ALL_DRAW, seat, NONE, NONE, share);
    for (int other = next_seat(state, seat); other != seat; other = next_seat(state, other)) {
        take_cards(state, other, share, events);
    }
}

int find_defence(const State *state, int seat, const Face *duel) {
    const Cards *hand = &state->hands[seat];
    for (int i = 0; i < hand->count; i++) {
        const Face *face = card_face(state, hand->items[i]);
        for (int j = 0; face->kind == KIND_DRAW && j < duel->defences_count; j++) {
            if (duel->defences[j] == face->amount) {
                return hand->items[i];
            }
        }
    }
    return NONE;
}

static void duel(State *state, int seat, const Face *face, Events *events) {
    int rival = next_seat(state, seat);
    int defence = find_defence(state, rival, face);
    add_event(events, EVENT_DUEL, seat, rival, defence, face->amount);
    eliminate(state, defence == NONE ? rival : seat, events);
}

static void skip_players(State *state, int seat, int skips, Events *events) {
    for (int skip = 0; skip < skips; skip++) {
        seat = next_seat(state, seat);
        if (skip < state->players_in) {
            add_event(events, EVENT_SKIPPED, seat, NONE, NONE, 0);
        }
    }
    state->turn = next_seat(state, seat);
}

void apply_effects(State *state, const Move *move, const Face *face, Events *events) {
    int seat = move->seat;
    int count = move->cards.count;
    bool passes_on = state->pending > 0;
    bool two_left = state->players_in == 2;
    int skips = 0;
    switch (face->kind) {
    case KIND_NUMBER:
        if (moves_hands(state, face)) {
            seven_or_zero(state, move, face, events);
        }
        break;
    case KIND_SKIP:
        skips = passes_on ? 0 : count;
        break;
    case KIND_SKIP_ALL:
        if (passes_on) {
            break;
        }
        add_event(events, EVENT_SKIPPED_ALL, seat, NONE, NONE, 0);
        state->turn = seat;
        return;
    case KIND_REVERSE:
        reverse(state, count, events);
        skips = two_left && !passes_on ? count : 0;
        break;
    case KIND_DRAW:
        state->pending += count * face->amount;
        break;
    case KIND_REVERSE_DRAW:
        reverse(state, count, events);
        skips = two_left ? count : 0;
        state->pending += count * face->amount;
        break;
    case KIND_ALL_DRAW:
        everyone_draws(state, seat, count * face->amount, events);
        break;
    case KIND_ROULETTE:
        state->roulette = true;
        add_event(events, EVENT_ROULETTE, next_seat(state, seat), seat, NONE, 0);
        break;
    case KIND_DUEL:
        duel(state, seat, face, events);
        break;
    default:
        break;
    }
    skip_players(state, seat, skips, events);
}
