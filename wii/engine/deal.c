#include "engine/deal.h"

bool can_deal(const Deck *deck, const Rules *rules, int seats) {
    bool has_number = false;
    for (int i = 0; i < deck->faces_count; i++) {
        has_number |= deck->faces[i].kind == KIND_NUMBER && deck->faces[i].copies > 0;
    }
    int size = deck_size(deck);
    return seats >= MIN_SEATS && seats <= MAX_SEATS && sound_rules(rules) &&
           seats * rules->hand < size && size <= MAX_CARDS && has_number;
}

void clear_table(State *state, const Deck *deck, const Rules *rules, int seats, int starter,
                 uint32_t seed) {
    state->deck = deck;
    state->rules = *rules;
    seed_rng(&state->rng, seed);
    state->seats = state->players_in = seats;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        state->hands[seat].count = 0;
        state->eliminated[seat] = false;
    }
    state->pile.count = state->discards.count = 0;
    state->turn = starter;
    state->direction = 1;
    state->top = state->color = state->winner = NONE;
    state->challengeable = state->drawn = state->exposed = NONE;
    state->answerable = state->bluffed = state->roulette = state->cuttable = false;
    state->pending = state->stalls = state->reshuffles = state->points = 0;
}

static void gather_deck(State *state) {
    const Deck *deck = state->deck;
    state->pile.count = state->discards.count = 0;
    for (int place = 0; place < deck->faces_count; place++) {
        const Face *face = &deck->faces[place];
        for (int copy = 0; copy < face->copies; copy++) {
            for (int color = 0; color < deck->colors_count; color++) {
                append_card(&state->pile, make_card(color, place));
            }
        }
        for (int copy = 0; copy < face->wild_copies; copy++) {
            append_card(&state->pile, make_card(WILD, place));
        }
    }
}

static bool turn_up_number(State *state) {
    while (state->pile.count > 0) {
        int card = state->pile.items[--state->pile.count];
        if (card_face(state, card)->kind == KIND_NUMBER) {
            state->top = card;
            state->color = color_of(card);
            return true;
        }
        append_card(&state->discards, card);
    }
    return false;
}

void deal_round(State *state, const Deck *deck, const Rules *rules, int seats, int starter,
                uint32_t seed) {
    clear_table(state, deck, rules, seats, starter, seed);
    do {
        gather_deck(state);
        shuffle_cards(&state->rng, &state->pile);
        for (int seat = 0; seat < seats; seat++) {
            state->hands[seat].count = 0;
            for (int i = 0; i < rules->hand; i++) {
                insort_card(&state->hands[seat], state->pile.items[--state->pile.count]);
            }
        }
    } while (!turn_up_number(state));
}
