#include "engine/faces.h"

#include <string.h>

#include "generated/faces.h"

const BuiltIn BUILT_IN[KIND_COUNT] = {BUILT_IN_ROWS};
const Face BLANK_FACE = {.points = NONE, .wild_points = NONE, .challenge = NONE};

bool in_face_order(const Face *first, const Face *second) {
    if (first->side != second->side) {
        return first->side < second->side;
    }
    if (first->kind != second->kind) {
        return first->kind < second->kind;
    }
    if (first->amount != second->amount) {
        return first->amount < second->amount;
    }
    size_t bytes = strlen(first->label) + 1;
    return memcmp(first->label, second->label, bytes) < 0;
}

bool defends(const Face *face, const Face *duel) {
    for (int i = 0; steps_of(face) == 1 << STEP_PENALTY && i < duel->defences_count; i++) {
        if (duel->defences[i] == step_amount(face, STEP_PENALTY)) {
            return true;
        }
    }
    return false;
}

bool may_be_challengeable(const Face *face) {
    return steps_of(face) == 1 << STEP_PENALTY || steps_of(face) == 1 << STEP_SEARCH;
}

bool may_be_colored(const Face *face) {
    return face->kind != KIND_COLOR && !(steps_of(face) & WILD_STEPS);
}

bool may_be_wild(const Face *face) {
    return face->kind != KIND_NUMBER && !(steps_of(face) & COLORED_STEPS);
}
