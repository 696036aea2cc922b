#include "engine/bot_view.h"

#include "engine/legal.h"

void look_around(SeatView *view, const State *state, int seat) {
    view->deck = state->deck;
    view->rules = &state->rules;
    view->seat = seat;
    view->seats = state->seats;
    view->hand = &state->hands[seat];
    for (int other = 0; other < state->seats; other++)
        view->sizes[other] = state->hands[other].count;
    view->eliminated = state->eliminated;
    view->top = state->top;
    view->color = state->color;
    view->turn = state->turn;
    view->direction = state->direction;
    view->pending = lesser(state->pending, MAX_CARDS);
    view->roulette = state->roulette;
    view->playable_count = 0;
    for (int i = 0; i < view->hand->count; i++) {
        int16_t card = view->hand->items[i];
        if ((!i || view->hand->items[i - 1] != card) &&
            check_held_card(state, seat, card) == REFUSAL_OK)
            view->playable[view->playable_count++] = (Playable){card, may_combo(state, seat, card)};
    }
    view->may_draw = check_verb(state, seat, VERB_DRAW) == REFUSAL_OK;
    view->may_pass = check_verb(state, seat, VERB_PASS) == REFUSAL_OK;
    view->may_challenge = check_verb(state, seat, VERB_CHALLENGE) == REFUSAL_OK;
}

void recollect(Recall *recall, const Memory *memory, int seat, int seats) {
    recall->played = memory->played;
    for (int other = 0; other < seats; other++) {
        const HandNotes *notes = &memory->hands[memory->held[other]];
        recall->lacks[other] = notes->lacks;
        recall->known[other] = &notes->known[seat];
        recall->named[other] = notes->named;
    }
    recall->sharp = memory->sharp;
    recall->color_before = memory->color_before;
    recall->thrower = memory->thrower;
}

int seats_in(const SeatView *view) {
    int count = 0;
    for (int seat = 0; seat < view->seats; seat++)
        count += !view->eliminated[seat];
    return count;
}
