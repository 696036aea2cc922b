#include "engine/referee.h"

#include "engine/drawing.h"
#include "engine/legal.h"
#include "engine/playing.h"
#include "engine/scoring.h"

static void close_windows(State *state) {
    state->exposed = state->challengeable = NONE;
    state->cuttable = state->bluffed = false;
}

static void call_uno(State *state, Events *events) {
    add_event(events, EVENT_CALLED_UNO, state->exposed, NONE, NONE, 0);
    state->exposed = NONE;
}

static void catch_exposed(State *state, int seat, Events *events) {
    add_event(events, EVENT_CAUGHT, seat, state->exposed, NONE, 0);
    take_cards(state, state->exposed, state->rules.fine, events);
    state->exposed = NONE;
}

static void challenge(State *state, Events *events) {
    int seat = state->turn;
    int thrower = state->challengeable;
    bool bluffed = state->bluffed;
    close_windows(state);
    add_event(events, EVENT_CHALLENGED, seat, thrower, NONE, bluffed);
    int loser = bluffed ? thrower : seat;
    if (state->searching) {
        if (bluffed) {
            add_event(events, EVENT_SEARCH, thrower, thrower, NONE, state->color);
        }
        take_until_color(state, loser, events);
    }
    if (!bluffed && !state->eliminated[seat]) {
        state->pending += WRONG_CHALLENGE_CARDS;
    }
    if (state->pending) {
        add_event(events, EVENT_PENALTY, loser, NONE, NONE, state->pending);
        take_penalty(state, loser, events);
    }
    if (!bluffed) {
        state->turn = next_seat(state, seat);
    }
}

static void name_color(State *state, int color, Events *events) {
    if (state->roulette) {
        spin_roulette(state, color, events);
        return;
    }
    state->color = color;
    add_event(events, EVENT_COLOR_NAMED, state->turn, NONE, NONE, color);
    if (!state->opening) {
        state->turn = next_seat(state, state->turn);
    }
    state->naming = state->opening = false;
}

Refusal apply_move(State *state, const Move *move, Events *events) {
    events->count = 0;
    Refusal refusal = check_move(state, move);
    if (refusal) {
        return refusal;
    }
    switch (move->verb) {
    case VERB_PLAY:
        close_windows(state);
        make_play(state, move, events);
        break;
    case VERB_DRAW:
        close_windows(state);
        make_draw(state, events);
        break;
    case VERB_PASS:
        close_windows(state);
        state->drawn = NONE;
        end_turn(state, events);
        break;
    case VERB_COLOR:
        close_windows(state);
        name_color(state, move->color, events);
        break;
    case VERB_CHALLENGE:
        challenge(state, events);
        break;
    case VERB_UNO:
        call_uno(state, events);
        break;
    default:
        catch_exposed(state, move->seat, events);
    }
    settle_round(state, events);
    return REFUSAL_OK;
}
