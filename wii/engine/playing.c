#include "engine/playing.h"

#include "engine/drawing.h"
#include "engine/effects.h"
#include "engine/legal.h"
#include "engine/scoring.h"

static bool is_cut(const State *state, const Move *move) {
    if (move->seat != state->turn) {
        return true;
    }
    return state->pending > 0 && check_answer(state, move->cards.items[0]) != REFUSAL_OK;
}

static void offer_challenge(State *state, const Move *move, const Face *face) {
    bool single_wild = color_of(move->cards.items[0]) == WILD && move->cards.count == 1;
    if (single_wild && is_challengeable(face) && !state->pending) {
        state->challengeable = move->seat;
        state->bluffed = holds_color(state, move->seat, state->color);
    }
}

static int card_meant(const State *state, const Move *move, int place, int drawn) {
    int card = move->cards.items[place];
    if (down_side(state->top) == NONE || down_side(card) != NONE) {
        return card;
    }
    if (drawn != NONE) {
        return drawn;
    }
    const Cards *hand = &state->hands[move->seat];
    for (const int32_t *held = hand->items;; held++) { /* a legal move has one */
        int spare = up_side(*held) == card ? count_card(hand, *held) : 0;
        for (int later = place + 1; spare && later < move->cards.count; later++) {
            spare -= move->cards.items[later] == *held;
        }
        if (spare) {
            return *held;
        }
    }
}

static void lay_cards(State *state, const Move *move, Events *events) {
    int drawn = state->drawn;
    state->drawn = NONE;
    for (int place = 0; place < move->cards.count; place++) {
        int card = card_meant(state, move, place, drawn);
        remove_card(&state->hands[move->seat], card);
        append_card(&state->discards, state->top);
        state->top = card;
        if (color_of(card) != WILD) {
            state->color = color_of(card);
        }
        add_card_event(events, EVENT_PLAYED, move->seat, card, place);
    }
    if (move->color != NONE) {
        state->color = move->color;
        add_event(events, EVENT_COLOR_NAMED, move->seat, NONE, NONE, move->color);
    }
}

static void go_out(State *state, const Move *move, const Face *face, Events *events) {
    apply_effects(state, move, face, events);
    if (state->searching) {
        take_until_color(state, state->turn, events);
    }
    if (state->pending && state->turn != move->seat) {
        add_event(events, EVENT_PENALTY, state->turn, NONE, NONE, state->pending);
        take_penalty(state, state->turn, events);
    }
    win_round(state, move->seat, events);
}

static void call_or_expose(State *state, const Move *move, Events *events) {
    if (move->uno) {
        add_event(events, EVENT_CALLED_UNO, move->seat, NONE, NONE, 0);
    } else if (state->rules.fine) {
        state->exposed = move->seat;
    }
}

void make_play(State *state, const Move *move, Events *events) {
    int seat = move->seat;
    int count = move->cards.count;
    const Face *face = card_face(state, move->cards.items[0]);
    int steps = steps_of(face);
    bool under_penalty = state->pending > 0;
    state->stalls = 0;
    if (is_cut(state, move)) {
        add_event(events, EVENT_CUT_IN, seat, NONE, NONE, 0);
    }
    if (state->rules.challenge) {
        offer_challenge(state, move, face);
    }
    lay_cards(state, move, events);
    if (steps >> STEP_DISCARD & 1) {
        discard_color(state, seat, events);
    }

    if (state->hands[seat].count == 0) {
        if (count == 1) {
            go_out(state, move, face, events);
            return;
        }
        take_card(state, seat, events);
    }
    if (state->hands[seat].count == 1 && !moves_hands(state, face)) {
        call_or_expose(state, move, events);
    }
    if (count == 1 && !steps_under(&state->rules, face)) {
        state->turn = next_seat(state, seat); /* the commonest play, the short way */
    } else {
        apply_effects(state, move, face, events);
    }
    if (state->eliminated[seat]) {
        state->exposed = NONE;
    }

    if (state->pending) {
        bool punishes = steps >> STEP_PENALTY & 1;
        state->answerable = punishes || count >= ANSWERABLE_COMBO || under_penalty;
        add_event(events, EVENT_PENALTY, state->turn, NONE, NONE, state->pending);
    }
    state->cuttable = state->rules.cut_in && !(steps & UNCUT_STEPS);
}
