#include "engine/bots.h"

#include <stddef.h>

#include "engine/bot_features.h"
#include "engine/bot_random.h"
#include "engine/bot_weights.h"
#include "engine/legal.h"

static bool slips(Rng *luck, int percent) {
    return rng_below(luck, 100) < percent;
}

static const Plan *careless_plan(const Thought *thought, Rng *luck) {
    const Plans *plans = &thought->plans;
    int first = 0; /* the plays come last */
    while (first < plans->count && plans->items[first].verb != VERB_PLAY)
        first++;
    if (first < plans->count && slips(luck, EASY_PLAYS_CARELESSLY))
        return &plans->items[first + rng_below(luck, plans->count - first)];
    return NULL;
}

static const Plan *best_plan(const Thought *thought, const Net *net) {
    const Plans *plans = &thought->plans;
    int row[NET_INPUTS], best = 0, best_score = 0;
    for (int i = 0; plans->count > 1 && i < plans->count; i++) {
        describe_plan(row, &thought->view, &thought->recall, &thought->reckoning, &plans->items[i]);
        int score = score_row(net, row);
        if (!i || score > best_score) {
            best = i;
            best_score = score;
        }
    }
    return &plans->items[best];
}

void start_minds(Minds *minds, const State *state, uint32_t seed) {
    minds->seed = seed;
    minds->moves = 0;
    minds->attentive = true;
    start_memory(&minds->memory, state);
}

void observe_move(Minds *minds, const State *state, const Move *move, const Events *events) {
    minds->moves++;
    if (minds->attentive)
        remember_move(&minds->memory, state, move, events);
}

bool choose_move(const Minds *minds, const State *state, int seat, Level level, Move *move) {
    static Thought thought;
    if (state->winner != NONE || state->eliminated[seat])
        return false;
    Rng luck = {scramble(minds->seed + (minds->moves * 16 + (uint32_t)seat + 1) * 0x9E3779B1u)};
    if (level == LEVEL_RANDOM) {
        if (seat == state->turn)
            random_move(state, &luck, move);
        return seat == state->turn;
    }
    bool alert = level != LEVEL_EASY || !slips(&luck, EASY_MISSES_CHANCE);
    Verb verb = state->exposed == seat ? VERB_UNO : VERB_CATCH;
    if (alert && state->exposed != NONE && check_verb(state, seat, verb) == REFUSAL_OK) {
        reset_move(move, seat, verb);
        return true;
    }
    if (seat != state->turn && !(alert && state->rules.cut_in))
        return false;
    if (!think_over(&thought, minds, state, seat, level))
        return false;
    const Plan *plan = level == LEVEL_EASY ? careless_plan(&thought, &luck) : NULL;
    if (!plan)
        plan = best_plan(&thought,
                         level == LEVEL_HARD ? hard_net(family_of(&state->rules)) : normal_net());
    if (!act_on(&thought, plan, move))
        return false;
    if (level == LEVEL_EASY && slips(&luck, EASY_FORGETS_UNO))
        move->uno = false;
    return true;
}

bool think_over(Thought *thought, const Minds *minds, const State *state, int seat, Level level) {
    look_around(&thought->view, state, seat);
    if (seat != state->turn && !thought->view.playable_count)
        return false;
    thought->view.pending = lesser(thought->view.pending, MAX_CARDS); /* nobody can draw more */
    thought->recall = (Recall){.color_before = NONE, .thrower = NONE};
    if (level == LEVEL_HARD && minds->attentive)
        recollect(&thought->recall, &minds->memory, seat, state->seats);
    reckon(&thought->reckoning, &thought->view, &thought->recall);
    list_plans(&thought->plans, &thought->view, &thought->reckoning);
    return true;
}

bool act_on(const Thought *thought, const Plan *plan, Move *move) {
    if (plan->verb == VERB_PASS && thought->view.turn != thought->view.seat)
        return false;
    spell_out(&thought->view, plan, move);
    return true;
}
