#include "engine/rules.h"

#include "base/numbers.h"

_Static_assert(sizeof(Rules) == OPTION_COUNT * sizeof(int), "the fields lie on the values");

const OptionRow OPTIONS[OPTION_COUNT] = {OPTION_ROWS};
const Rules DEFAULT_RULES = {.values = {OPTION_DEFAULTS}};

int rule_numbers(const Rules *rules, int numbers[MAX_RULE_NUMBERS]) {
    int count = 0;
    for (int number = 0; number < OPTION_COUNT; number++) {
        if (number < V1_OPTIONS) {
            numbers[count++] = rules->values[number];
        } else if (rules->values[number] != DEFAULT_RULES.values[number]) {
            numbers[count++] = number;
            numbers[count++] = rules->values[number];
        }
    }
    return count;
}

int least_limit(const Rules *rules) {
    return greater(MIN_LIMIT, greater(rules->hand + 1, rules->fine + 2));
}

bool sound_rules(const Rules *rules) {
    for (int number = 0; number < OPTION_COUNT; number++) {
        int value = rules->values[number];
        if (value < OPTIONS[number].least || value > OPTIONS[number].most) {
            return false;
        }
    }
    return (rules->limit == 0 || rules->limit >= least_limit(rules)) && rules->teams != 1;
}

bool teams_fit(const Rules *rules, int seats) {
    return !rules->teams || (seats % rules->teams == 0 && seats >= 2 * rules->teams);
}
