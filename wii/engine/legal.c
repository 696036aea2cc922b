#include "engine/legal.h"

static Refusal check_seat(const State *state, int seat) {
    if (seat < 0 || seat >= state->seats) {
        return REFUSAL_MALFORMED;
    }
    if (state->winner != NONE) {
        return REFUSAL_ROUND_OVER;
    }
    return state->eliminated[seat] ? REFUSAL_ELIMINATED : REFUSAL_OK;
}

Refusal check_answer(const State *state, int card) {
    const Rules *rules = &state->rules;
    if (!state->answerable || !(rules->chains || rules->boomerang || rules->deflect)) {
        return REFUSAL_UNANSWERABLE;
    }
    bool answers =
        card_answers(state->deck, rules, card, state->top, state->color, state->last_draw);
    return answers ? REFUSAL_OK : REFUSAL_NOT_AN_ANSWER;
}

static inline Refusal check_moment(const State *state, int seat, int card) {
    if (state->cuttable && up_side(card) == up_side(state->top)) {
        return REFUSAL_OK;
    }
    if (seat != state->turn) {
        return REFUSAL_NOT_YOUR_TURN;
    }
    if (state->roulette || state->naming) {
        return REFUSAL_MUST_NAME_COLOR;
    }
    if (state->searching) {
        return REFUSAL_MUST_SEARCH;
    }
    if (state->pending) {
        return check_answer(state, card);
    }
    if (state->drawn != NONE) {
        bool same = card == state->drawn || card == up_side(state->drawn);
        return same ? REFUSAL_OK : REFUSAL_ONLY_DRAWN_CARD;
    }
    return card_fits(state, card) ? REFUSAL_OK : REFUSAL_DOES_NOT_FIT;
}

inline Refusal check_held_card(const State *state, int seat, int card) {
    Refusal refusal = check_moment(state, seat, card);
    return !refusal && is_barred(state, seat, card) ? REFUSAL_MUST_END_ON_NUMBER : refusal;
}

Refusal check_card(const State *state, int seat, int card) {
    Refusal refusal = check_seat(state, seat);
    if (refusal) {
        return refusal;
    }
    if (count_alike(&state->hands[seat], card) == 0) {
        return REFUSAL_NOT_IN_HAND;
    }
    return check_held_card(state, seat, card);
}

static Refusal check_combo_start(const State *state, int seat, int card) {
    if (!state->rules.combos) {
        return REFUSAL_COMBOS_OFF;
    }
    if (seat != state->turn || state->pending || state->drawn != NONE) {
        return REFUSAL_SINGLE_CARD_ONLY;
    }
    return makes_combos(card_face(state, card)) ? REFUSAL_OK : REFUSAL_NO_COMBO_OF_THIS;
}

bool may_combo(const State *state, int seat, int card) {
    return !check_card(state, seat, card) && !check_combo_start(state, seat, card);
}

static Refusal check_combo(const State *state, const Move *move) {
    const Cards *cards = &move->cards;
    Refusal refusal = check_combo_start(state, move->seat, cards->items[0]);
    if (refusal) {
        return refusal;
    }
    for (int i = 0; i < cards->count; i++) {
        int card = cards->items[i];
        if (count_alike(cards, card) > count_alike(&state->hands[move->seat], card) || card < 0) {
            return REFUSAL_NOT_IN_HAND;
        }
        if (face_of(card) != face_of(cards->items[0])) {
            return REFUSAL_MIXED_FACES;
        }
    }
    return REFUSAL_OK;
}

inline bool needs_color(const State *state, const Move *move) {
    const Cards *cards = &move->cards;
    return cards->count > 0 && names_color(state, cards->items[cards->count - 1]);
}

inline bool needs_target(const State *state, const Move *move) {
    const Cards *cards = &move->cards;
    return cards->count > 0 && names_target(state, move->seat, cards->items[cards->count - 1]);
}

static Refusal check_color(const State *state, int color, bool needed) {
    if (color == NONE) {
        return needed ? REFUSAL_COLOR_NEEDED : REFUSAL_OK;
    }
    return needed && range_has(state->colors, color) ? REFUSAL_OK : REFUSAL_BAD_COLOR;
}

static Refusal check_target(const State *state, const Move *move) {
    bool needed = needs_target(state, move);
    if (move->target == NONE) {
        return needed ? REFUSAL_TARGET_NEEDED : REFUSAL_OK;
    }
    if (!needed || move->target == move->seat || check_seat(state, move->target)) {
        return REFUSAL_BAD_TARGET;
    }
    return REFUSAL_OK;
}

static Refusal check_play(const State *state, const Move *move) {
    if (move->cards.count <= 0 || move->cards.count > MAX_CARDS) {
        return REFUSAL_MALFORMED;
    }
    Refusal refusal = check_card(state, move->seat, move->cards.items[0]);
    if (!refusal && move->cards.count > 1) {
        refusal = check_combo(state, move);
    }
    if (!refusal) {
        refusal = check_color(state, move->color, needs_color(state, move));
    }
    return refusal ? refusal : check_target(state, move);
}

static Refusal check_draw(const State *state) {
    if (state->pending || state->searching) {
        return REFUSAL_OK;
    }
    if (state->drawn != NONE) {
        return REFUSAL_ALREADY_DREW;
    }
    if ((!state->rules.free_draw || nothing_to_draw(state)) && holds_fit(state, state->turn)) {
        return REFUSAL_MUST_PLAY;
    }
    return REFUSAL_OK;
}

static Refusal check_pass(const State *state) {
    if (state->drawn == NONE) {
        return REFUSAL_MUST_DRAW_FIRST;
    }
    return state->rules.draw_until_fit ? REFUSAL_MUST_PLAY : REFUSAL_OK;
}

Refusal check_verb(const State *state, int seat, Verb verb) {
    Refusal refusal = check_seat(state, seat);
    if (refusal) {
        return refusal;
    }
    if (verb == VERB_UNO) {
        return state->exposed == seat ? REFUSAL_OK : REFUSAL_NOT_EXPOSED;
    }
    if (verb == VERB_CATCH) {
        bool nobody = state->exposed == NONE || state->exposed == seat;
        return nobody ? REFUSAL_NOBODY_TO_CATCH : REFUSAL_OK;
    }
    if (seat != state->turn) {
        return REFUSAL_NOT_YOUR_TURN;
    }
    if (verb == VERB_COLOR) {
        return state->roulette || state->naming ? REFUSAL_OK : REFUSAL_NO_ROULETTE;
    }
    if (state->roulette || state->naming) {
        return REFUSAL_MUST_NAME_COLOR;
    }
    if (verb == VERB_DRAW) {
        return check_draw(state);
    }
    if (verb == VERB_PASS) {
        return check_pass(state);
    }
    if (verb == VERB_CHALLENGE) {
        return state->challengeable == NONE ? REFUSAL_NO_CHALLENGE : REFUSAL_OK;
    }
    return REFUSAL_MALFORMED;
}

Refusal check_move(const State *state, const Move *move) {
    if (move->verb == VERB_PLAY) {
        return check_play(state, move);
    }
    if (move->cards.count != 0 || move->target != NONE || move->uno) {
        return REFUSAL_MALFORMED;
    }
    if (move->verb == VERB_COLOR) {
        Refusal refusal = check_verb(state, move->seat, move->verb);
        return refusal ? refusal : check_color(state, move->color, true);
    }
    return move->color == NONE ? check_verb(state, move->seat, move->verb) : REFUSAL_MALFORMED;
}
