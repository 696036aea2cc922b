#include "engine/soundness.h"

#include <string.h>

#include "engine/scoring.h"

static int16_t seen[CARD_IDS];

static bool is_in(const State *state, int seat) {
    return seat >= 0 && seat < state->seats && !state->eliminated[seat];
}

/* Count a card as seen; false if the deck has not that many of it. */
static bool see_card(const Deck *deck, int card) {
    int copies = copies_of(deck, card);
    return copies > 0 && ++seen[card] <= copies;
}

static bool see_cards(const Deck *deck, const Cards *cards) {
    for (int i = 0; i < cards->count; i++) {
        if (!see_card(deck, cards->items[i])) {
            return false;
        }
    }
    return true;
}

static bool sound_cards(const State *state) {
    memset(seen, 0, sizeof seen);
    for (int seat = 0; seat < state->seats; seat++) {
        const Cards *hand = &state->hands[seat];
        for (int i = 1; i < hand->count; i++) {
            if (hand->items[i - 1] > hand->items[i]) {
                return false;
            }
        }
        if (!see_cards(state->deck, hand) || (hand->count == 0 && seat != state->winner)) {
            return false;
        }
        if (is_in(state, seat) && state->rules.limit > 0 && hand->count >= state->rules.limit) {
            return false;
        }
    }
    return see_card(state->deck, state->top) && see_cards(state->deck, &state->pile) &&
           see_cards(state->deck, &state->discards);
}

static bool sound_table(const State *state) {
    return is_in(state, state->turn) && (state->direction == 1 || state->direction == -1) &&
           state->color >= 0 && state->color < state->deck->colors_count &&
           (color_of(state->top) == WILD || color_of(state->top) == state->color) &&
           state->pending >= 0 && state->pending <= MAX_PENDING &&
           (state->pending > 0 || !state->answerable) &&
           (state->challengeable != NONE || !state->bluffed) && state->reshuffles >= 0 &&
           state->reshuffles <= MAX_RESHUFFLES && state->stalls >= 0 &&
           state->stalls <= state->players_in;
}

static int waits(const State *state) {
    return (state->pending > 0) + state->roulette + (state->drawn != NONE) + (state->stalls > 0);
}

static bool sound_windows(const State *state) {
    if ((state->cuttable || state->exposed != NONE) && (state->drawn != NONE || state->stalls)) {
        return false;
    }
    if (state->cuttable) {
        Kind kind = card_face(state, state->top)->kind;
        if (!state->rules.cut_in || kind == KIND_ROULETTE ||
            (kind == KIND_DUEL && state->pending)) {
            return false;
        }
    }
    if (state->exposed != NONE &&
        !(is_in(state, state->exposed) && state->hands[state->exposed].count == 1)) {
        return false;
    }
    return state->challengeable == NONE ||
           (is_in(state, state->challengeable) && state->challengeable != state->turn &&
            state->pending == CHALLENGED_DRAW);
}

static bool sound_play(const State *state) {
    if (state->players_in < MIN_SEATS || state->points || waits(state) > 1) {
        return false;
    }
    if (state->stalls == state->players_in || state->reshuffles == MAX_RESHUFFLES) {
        return false;
    }
    if (state->stalls && !nothing_to_draw(state)) {
        return false;
    }
    if (state->drawn != NONE &&
        !(count_card(&state->hands[state->turn], state->drawn) && card_fits(state, state->drawn))) {
        return false;
    }
    if (state->roulette && card_face(state, state->top)->kind != KIND_ROULETTE) {
        return false;
    }
    return sound_windows(state);
}

static bool sound_ending(const State *state) {
    return state->winner == state->turn && state->points == winnings(state, state->winner) &&
           !(state->pending || state->roulette || state->cuttable) && state->drawn == NONE &&
           state->exposed == NONE && state->challengeable == NONE;
}

bool sound_state(const State *state) {
    if (!sound_rules(&state->rules) || !sound_cards(state) || !sound_table(state)) {
        return false;
    }
    return state->winner == NONE ? sound_play(state) : sound_ending(state);
}
