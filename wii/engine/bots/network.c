#include "engine/bots/network.h"

#include "base/numbers.h"
#include "generated/weights.h"

static const Net NORMAL = NORMAL_NET;
static const Net HARD[FAMILY_COUNT] = HARD_NETS;

Family family_of(const Deck *deck, const Rules *rules, int seats) {
    if (!range_size(side_colors(deck, 0)))
        return FAMILY_WILDS;
    if (rules->limit || rules->draw_until_fit || rules->seven_zero)
        return FAMILY_SURVIVAL;
    if (rules->chains || rules->boomerang || rules->deflect || rules->combos || rules->cut_in)
        return FAMILY_ANSWERS;
    if (is_two_sided(deck))
        return FAMILY_SIDES;
    return rules->teams ? FAMILY_TEAMS : seats > 2 ? FAMILY_CROWD : FAMILY_PLAIN;
}

const Net *normal_net(void) {
    return &NORMAL;
}

const Net *hard_net(Family family) {
    return &HARD[family];
}

int score_row(const Net *net, const int *row) {
    int score = 0, signals[NEURONS] = {0};
    for (int input = 0; input < NET_INPUTS; input++)
        score += net->direct[input] * row[input];
    if (!net->neurons)
        return score;
    for (int input = 0; input < NET_INPUTS; input++) {
        int16_t value = (int16_t)row[input]; /* as narrow as the weights, so that they vectorise */
        if (value) {                         /* most are 0 */
            for (int neuron = 0; neuron < NEURONS; neuron++)
                signals[neuron] += net->hidden[input][neuron] * value;
        }
    }
    for (int neuron = 0; neuron < NEURONS; neuron++)
        score += clamp(signals[neuron] / WHOLE, 0, MAX_SIGNAL) * net->output[neuron];
    return score;
}
