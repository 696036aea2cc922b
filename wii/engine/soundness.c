#include "engine/soundness.h"

#include <string.h>

#include "engine/scoring.h"

static int16_t seen[CARD_IDS];

static bool is_in(const State *state, int seat) {
    return seat >= 0 && seat < state->seats && !state->eliminated[seat];
}

static bool sound_hands(const State *state) {
    for (int seat = 0; seat < state->seats; seat++) {
        const Cards *hand = &state->hands[seat];
        for (int i = 1; i < hand->count; i++) {
            if (hand->items[i - 1] > hand->items[i]) {
                return false;
            }
        }
        bool returned = state->rules.bounty && state->eliminated[seat];
        if (returned ? hand->count > 0 : hand->count == 0 && seat != state->winner) {
            return false;
        }
        if (is_in(state, seat) && state->rules.limit > 0 && hand->count >= state->rules.limit) {
            return false;
        }
    }
    return true;
}

/* Count one side of a card as seen; false if the deck has not that many of it. */
static bool see_side(const Deck *deck, int side) {
    return side == NONE || ++seen[side] <= copies_of(deck, side);
}

static bool see_card(const State *state, int card) {
    const Deck *deck = state->deck;
    return is_card_of(deck, card) && card_face(state, card)->side == state->side &&
           (down_side(card) != NONE) == is_two_sided(deck) && see_side(deck, up_side(card)) &&
           see_side(deck, down_side(card));
}

static bool see_cards(const State *state, const Cards *cards) {
    for (int i = 0; i < cards->count; i++) {
        if (!see_card(state, cards->items[i])) {
            return false;
        }
    }
    return true;
}

static bool sound_cards(const State *state) {
    memset(seen, 0, sizeof seen);
    for (int seat = 0; seat < state->seats; seat++) {
        if (!see_cards(state, &state->hands[seat])) {
            return false;
        }
    }
    return see_card(state, state->top) && see_cards(state, &state->pile) &&
           see_cards(state, &state->discards);
}

static bool sound_color(const State *state) {
    bool wild = color_of(state->top) == WILD;
    bool has_colors = range_size(state->colors) > 0;
    if (state->opening && !state->naming) {
        return false;
    }
    if (state->naming || !has_colors) {
        return wild && state->color == NONE && state->naming == has_colors;
    }
    bool chosen = wild || has_step(card_face(state, state->top), STEP_CHOOSE);
    return chosen ? range_has(state->colors, state->color) : state->color == color_of(state->top);
}

static bool sound_last_draw(const State *state) {
    int place = state->last_draw;
    return place == NONE ||
           (state->rules.stacking && state->pending > 0 && place >= 0 &&
            place < state->deck->faces_count && is_draw_card(&state->deck->faces[place]));
}

static bool sound_table(const State *state) {
    return is_in(state, state->turn) && (state->direction == 1 || state->direction == -1) &&
           sound_color(state) && sound_last_draw(state) && state->pending >= 0 &&
           state->pending <= MAX_PENDING && (state->pending > 0 || !state->answerable) &&
           (state->challengeable != NONE || !state->bluffed) && state->reshuffles >= 0 &&
           state->reshuffles <= MAX_RESHUFFLES && state->stalls >= 0 &&
           state->stalls <= state->players_in;
}

static int waits(const State *state) {
    int asked = state->roulette + state->naming + state->searching;
    return asked + (state->pending > 0) + (state->drawn != NONE) + (state->stalls > 0);
}

static bool sound_windows(const State *state) {
    if ((state->cuttable || state->exposed != NONE) && (state->drawn != NONE || state->stalls)) {
        return false;
    }
    const Face *top = card_face(state, state->top);
    if (state->cuttable) {
        bool barred = steps_of(top) & UNCUT_STEPS || (has_step(top, STEP_DUEL) && state->pending);
        if (!state->rules.cut_in || barred || state->naming) {
            return false;
        }
    }
    if (state->exposed != NONE && !(state->rules.fine && is_in(state, state->exposed) &&
                                    state->hands[state->exposed].count == 1)) {
        return false;
    }
    return state->challengeable == NONE ||
           (is_in(state, state->challengeable) && state->challengeable != state->turn &&
            is_challengeable(top) && state->pending == step_amount(top, STEP_PENALTY) &&
            state->searching == has_step(top, STEP_SEARCH));
}

static bool sound_play(const State *state) {
    if (last_standing(state) != NONE || state->points || waits(state) > 1) {
        return false;
    }
    if (state->stalls == state->players_in || state->reshuffles == MAX_RESHUFFLES) {
        return false;
    }
    if (state->stalls && !nothing_to_draw(state)) {
        return false;
    }
    if (state->drawn != NONE &&
        !(count_card(&state->hands[state->turn], state->drawn) && card_fits(state, state->drawn) &&
          !is_barred(state, state->turn, state->drawn))) {
        return false;
    }
    const Face *top = card_face(state, state->top);
    if (state->roulette && !has_step(top, STEP_ROULETTE)) {
        return false;
    }
    if (state->searching && !has_step(top, STEP_SEARCH)) {
        return false;
    }
    return sound_windows(state);
}

static bool sound_ending(const State *state) {
    return state->winner == state->turn && state->points == winnings(state, state->winner) &&
           !(state->pending || state->roulette || state->cuttable || state->searching ||
             state->naming) &&
           state->drawn == NONE && state->exposed == NONE && state->challengeable == NONE;
}

bool sound_state(const State *state) {
    if (!sound_rules(&state->rules) || !teams_fit(&state->rules, state->seats)) {
        return false;
    }
    if (!sound_hands(state) || !sound_cards(state) || !sound_table(state)) {
        return false;
    }
    return state->winner == NONE ? sound_play(state) : sound_ending(state);
}
