#include "engine/rules.h"

bool sound_rules(const Rules *rules) {
    bool sound_limit =
        rules->limit == 0 ||
        (rules->limit >= MIN_LIMIT && rules->limit > rules->hand && rules->limit <= MAX_LIMIT);
    return rules->hand >= 1 && rules->hand <= MAX_HAND && rules->points >= 0 &&
           rules->points <= MAX_POINTS && sound_limit;
}
