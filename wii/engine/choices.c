#include "engine/choices.h"

#include <stddef.h>

#include "engine/legal.h"

static const Verb WORDLESS_VERBS[] = {VERB_DRAW, VERB_PASS, VERB_CHALLENGE, VERB_UNO, VERB_CATCH};

static void list_plays(const State *state, int seat, int card, Choices *choices) {
    int followers = 0;
    if (state->rules.combos && may_combo(state, seat, card)) {
        followers = -1;
        for (int i = 0; i < state->hands[seat].count; i++) {
            followers += face_of(state->hands[seat].items[i]) == face_of(card);
        }
    }
    ColorRange colors = names_color(state, card) ? state->colors : (ColorRange){NONE, NONE + 1};
    bool aims = names_target(state, seat, card);
    for (int color = colors.start; color < colors.stop; color++) {
        if (!aims) {
            choices->items[choices->count++] = (Choice){VERB_PLAY, card, color, NONE, followers};
        }
        for (int target = 0; aims && target < state->seats; target++) {
            if (target != seat && !state->eliminated[target]) {
                choices->items[choices->count++] =
                    (Choice){VERB_PLAY, card, color, target, followers};
            }
        }
    }
}

void list_choices(const State *state, int seat, Choices *choices) {
    choices->count = 0;
    if (state->winner != NONE || state->eliminated[seat]) {
        return;
    }
    if (seat != state->turn && !state->cuttable && state->exposed == NONE) {
        return;
    }
    static Cards room;
    const Cards *hand = seen_hand(state, seat, &room);
    int previous = NONE;
    for (int i = 0; i < hand->count; i++) {
        int card = hand->items[i];
        if (card != previous && !check_held_card(state, seat, card)) {
            list_plays(state, seat, card, choices);
        }
        previous = card;
    }
    if ((state->roulette || state->naming) && seat == state->turn) {
        for (int color = state->colors.start; color < state->colors.stop; color++) {
            choices->items[choices->count++] = (Choice){VERB_COLOR, NONE, color, NONE, 0};
        }
    }
    for (size_t i = 0; i < sizeof WORDLESS_VERBS / sizeof *WORDLESS_VERBS; i++) {
        if (!check_verb(state, seat, WORDLESS_VERBS[i])) {
            choices->items[choices->count++] = (Choice){WORDLESS_VERBS[i], NONE, NONE, NONE, 0};
        }
    }
}

void choice_move(Move *move, int seat, const Choice *choice) {
    reset_move(move, seat, choice->verb);
    if (choice->card != NONE) {
        append_card(&move->cards, choice->card);
    }
    move->color = choice->color;
    move->target = choice->target;
}
