#include "engine/view.h"

#include "engine/legal.h"
#include "engine/scoring.h"

void look_around(SeatView *view, const State *state, int seat) {
    static const Cards NO_CARDS;
    bool over = state->winner != NONE;
    view->deck = state->deck;
    view->rules = &state->rules;
    view->seat = seat;
    view->seats = state->seats;
    view->hand = seat == NONE ? &NO_CARDS : &state->hands[seat];
    for (int other = 0; other < state->seats; other++) {
        view->sizes[other] = state->hands[other].count;
        view->worth[other] = over ? hand_points(state, other) : 0;
    }
    view->eliminated = state->eliminated;
    view->pile = state->pile.count;
    view->top = state->top;
    view->color = state->color;
    view->turn = state->turn;
    view->direction = state->direction;
    view->pending = state->pending;
    view->roulette = state->roulette;
    view->drew = state->drawn != NONE;
    view->exposed = state->exposed;
    view->winner = state->winner;
    view->points = state->points;

    bool playing = seat != NONE && !over && !state->eliminated[seat];
    bool on_turn = playing && seat == state->turn;
    view->playable_count = 0;
    for (int i = 0; playing && i < view->hand->count; i++) {
        int16_t card = view->hand->items[i];
        if ((!i || view->hand->items[i - 1] != card) && !check_held_card(state, seat, card)) {
            bool combines = state->rules.combos && may_combo(state, seat, card);
            view->playable[view->playable_count++] = (Playable){card, combines};
        }
    }
    view->may_draw = on_turn && !check_verb(state, seat, VERB_DRAW);
    view->may_pass = on_turn && !check_verb(state, seat, VERB_PASS);
    view->may_challenge = on_turn && !check_verb(state, seat, VERB_CHALLENGE);
}

int seat_after(const SeatView *view, int seat) {
    do {
        seat = (seat + view->direction + view->seats) % view->seats;
    } while (view->eliminated[seat]);
    return seat;
}

int seats_in(const SeatView *view) {
    int count = 0;
    for (int seat = 0; seat < view->seats; seat++)
        count += !view->eliminated[seat];
    return count;
}
