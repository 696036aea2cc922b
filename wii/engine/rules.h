/* The options that, with a deck, make a variant. Each is a row of assets/options.toml. */
#ifndef ENGINE_RULES_H
#define ENGINE_RULES_H

#include <stdbool.h>

#include "generated/ids.h"
#include "generated/options.h"

/* An int for each option, by its field's name or by its number. */
typedef union {
    struct {
        OPTION_FIELDS
    };
    int values[OPTION_COUNT];
} Rules;

/* A count, a flag (0 or 1) or a choice (from 0). */
typedef struct {
    int least;
    int most;
    bool flag;
} OptionRow;

enum {
    MAX_RULE_NUMBERS = 2 * OPTION_COUNT - V1_OPTIONS
};

extern const OptionRow OPTIONS[OPTION_COUNT];
/* The classic game. Whatever reads rules starts from these, for the options that a file lacks. */
extern const Rules DEFAULT_RULES;

static inline int option_value(const Rules *rules, int number) {
    return rules->values[number];
}

/* A flag takes anything but 0 for yes. Whether the value is in range is sound_rules' job. */
static inline void set_option_value(Rules *rules, int number, int value) {
    rules->values[number] = OPTIONS[number].flag ? value != 0 : value;
}

/* The values of version 1's options, then the number and value of each later one that is not at its
 * default. Returns how many numbers that makes. */
int rule_numbers(const Rules *rules, int numbers[MAX_RULE_NUMBERS]);
/* The limit is off, or so high that neither the deal nor being caught eliminates anyone. */
int least_limit(const Rules *rules);
/* Whether the numbers are in range, and agree. There is no game of one team. */
bool sound_rules(const Rules *rules);
/* Teams are of one size, and of two players at least. */
bool teams_fit(const Rules *rules, int seats);

/* Without teams, each seat is its own. */
static inline int team_of(const Rules *rules, int seat) {
    return rules->teams ? seat % rules->teams : seat;
}

#endif
