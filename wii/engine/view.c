#include "engine/view.h"

#include "engine/legal.h"
#include "engine/scoring.h"

static Playable playable(const State *state, int seat, int card) {
    return (Playable){(int16_t)card, state->rules.combos && may_combo(state, seat, card),
                      names_color(state, card), names_target(state, seat, card),
                      would_win(state->deck, &state->hands[seat], card)};
}

void look_around(SeatView *view, const State *state, int seat) {
    static const Cards NO_CARDS;
    bool over = state->winner != NONE;
    view->deck = state->deck;
    view->rules = &state->rules;
    view->seat = seat;
    view->seats = state->seats;
    view->hand = seat == NONE ? &NO_CARDS : seen_hand(state, seat, &view->hand_room);
    for (int other = 0; other < state->seats; other++) {
        view->sizes[other] = state->hands[other].count;
        view->worth[other] = over ? seat_worth(state, other) : 0;
        view->gains[other] = over ? round_gain(state, other) : 0;
        Cards *backs = &view->backs[other];
        backs->count = down_side(state->top) != NONE && other != seat ? view->sizes[other] : 0;
        for (int i = 0; i < backs->count; i++) {
            backs->items[i] = down_side(state->hands[other].items[i]);
        }
    }
    view->eliminated = state->eliminated;
    view->pile = state->pile.count;
    view->top = up_side(state->top);
    view->color = state->color;
    view->turn = state->turn;
    view->direction = state->direction;
    view->pending = state->pending;
    view->roulette = state->roulette;
    view->drew = state->drawn != NONE;
    view->exposed = state->exposed;
    view->winner = state->winner;
    view->points = state->points;
    view->naming = state->naming;
    view->flipped = state->naming && !state->opening;
    view->searching = state->searching;
    view->last_draw = state->last_draw;
    view->side = state->side;
    view->colors = state->colors;
    view->pile_back = view->pile ? down_side(state->pile.items[view->pile - 1]) : NONE;

    bool playing = seat != NONE && !over && !state->eliminated[seat];
    bool on_turn = playing && seat == state->turn;
    view->playable_count = 0;
    for (int i = 0; playing && i < view->hand->count; i++) {
        int card = view->hand->items[i];
        if ((!i || view->hand->items[i - 1] != card) && !check_held_card(state, seat, card)) {
            view->playable[view->playable_count++] = playable(state, seat, card);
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
