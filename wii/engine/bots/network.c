#include "engine/bots/network.h"

#include "generated/weights.h"

static const Net NORMAL = NORMAL_NET;
static const Net HARD[FAMILY_COUNT] = HARD_NETS;

Family family_of(const Rules *rules) {
    if (rules->limit || rules->draw_until_fit || rules->seven_zero)
        return FAMILY_SURVIVAL;
    bool answers = rules->chains || rules->boomerang || rules->deflect;
    return answers || rules->combos || rules->cut_in ? FAMILY_ANSWERS : FAMILY_PLAIN;
}

const Net *normal_net(void) {
    return &NORMAL;
}

const Net *hard_net(Family family) {
    return &HARD[family];
}

static int weigh(const int16_t *weights, const int16_t *inputs) {
    int sum = 0;
    for (int input = 0; input < NET_INPUTS; input++)
        sum += weights[input] * inputs[input];
    return sum;
}

int score_row(const Net *net, const int *row) {
    int16_t inputs[NET_INPUTS]; /* as narrow as the weights, so that the sums vectorise */
    for (int input = 0; input < NET_INPUTS; input++)
        inputs[input] = (int16_t)row[input];
    int score = weigh(net->direct, inputs);
    for (int neuron = 0; neuron < net->neurons; neuron++) {
        int signal = weigh(net->hidden[neuron], inputs);
        if (signal > 0)
            score +=
                (signal / WHOLE < MAX_SIGNAL ? signal / WHOLE : MAX_SIGNAL) * net->output[neuron];
    }
    return score;
}
