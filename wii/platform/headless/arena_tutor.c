/* The C side of `savage tune`: rounds in which `hard` tries its plans at random, the better ones
 * more often, and reports every choice. The request is a network's weights, then contests, each
 * with how many choices to make. The reply is lines of 16-bit numbers: a plan's features, a Mark
 * and a seat. */
#include <stdio.h>

#include "engine/bots/features.h"
#include "engine/bots/network.h"
#include "engine/bots/stopping.h"
#include "engine/scoring.h"
#include "platform/headless/arena_rounds.h"
#include "platform/headless/requests.h"

static Net net;
static Rng luck;
static int reported;

static void wire_weights(Wire *wire, int16_t *weights, int count) {
    for (int i = 0; i < count; i++)
        weights[i] = (int16_t)wire_word(wire);
}

static void report(Mark mark, int seat, const int *row) {
    int16_t line[NET_INPUTS + 2];
    for (int input = 0; input < NET_INPUTS; input++)
        line[input] = (int16_t)row[input];
    line[NET_INPUTS] = (int16_t)mark;
    line[NET_INPUTS + 1] = (int16_t)seat;
    fwrite(line, sizeof line, 1, stdout);
}

/* WHOLE for the team that won and 0 for the rest. In a match that the lowest tally wins, the less
 * a seat adds to its own, beside the average, the better. */
static void report_end(const State *state) {
    const Rules *rules = &state->rules;
    int merits[NET_INPUTS] = {0}, total = 0;
    for (int seat = 0; seat < state->seats; seat++)
        total += round_gain(state, seat);
    for (int seat = 0; seat < state->seats; seat++) {
        if (rules->lowest_tally && rules->points && total)
            merits[seat] = WHOLE - WHOLE * round_gain(state, seat) / total;
        else
            merits[seat] = WHOLE * (team_of(rules, seat) == team_of(rules, state->winner));
    }
    report(MARK_WON, 0, merits);
}

/* e to a power that is not positive, closely enough. */
static double decay(double power) {
    double result = power > -32 ? 1 + power / 1024 : 0;
    for (int i = 0; i < 10; i++)
        result *= result;
    return result;
}

static int sample(const int *scores, int count) {
    double odds[MAX_PLANS], total = 0;
    int best = scores[0];
    for (int i = 1; i < count; i++)
        best = greater(best, scores[i]);
    for (int i = 0; i < count; i++)
        total += odds[i] = decay((double)(scores[i] - best) / (WHOLE * WHOLE));
    double left = total * rng_below(&luck, 1 << 30) / (1 << 30);
    int chosen = 0;
    while (chosen < count - 1 && (left -= odds[chosen]) >= 0)
        chosen++;
    return chosen;
}

static bool explore(const Minds *minds, const State *state, int seat, Level level, Move *move) {
    static Thought thought;
    static int rows[MAX_PLANS][NET_INPUTS];
    if (level != LEVEL_HARD || state->exposed != NONE || state->eliminated[seat])
        return choose_move(minds, state, seat, level, move);
    if (!think_over(&thought, minds, state, seat, level))
        return false;
    keep_stoppers(&thought.plans, &thought.view, &thought.reckoning);
    int count = thought.plans.count, scores[MAX_PLANS], chosen = 0;
    if (count > 1) {
        for (int i = 0; i < count; i++) {
            describe_plan(rows[i], &thought.view, &thought.recall, &thought.reckoning,
                          &thought.plans.items[i]);
            scores[i] = score_row(&net, rows[i]);
        }
        chosen = sample(scores, count);
        report(MARK_CHOSEN, seat, rows[chosen]);
        for (int i = 0; i < count; i++) {
            if (i != chosen)
                report(MARK_REJECTED, seat, rows[i]);
        }
        reported++;
    }
    return act_on(&thought, &thought.plans.items[chosen], move);
}

int main(void) {
    static Contest contest;
    static char buffer[1 << 16];
    Wire wire = read_input(LARGEST_REQUEST);
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    net.neurons = NEURONS;
    wire_weights(&wire, net.direct, NET_INPUTS);
    for (int input = 0; input < NET_INPUTS; input++)
        wire_weights(&wire, net.hidden[input], NEURONS);
    wire_weights(&wire, net.output, NEURONS);
    while (wire.next < wire.end) {
        wire_contest(&wire, &contest);
        int choices = wire_word(&wire);
        seed_rng(&luck, ~contest.deal);
        reported = 0;
        for (int number = 0; reported < choices && number < choices; number++) {
            Outcome outcome;
            report_end(play_round(&contest, number, explore, &outcome));
        }
    }
    return 0;
}
