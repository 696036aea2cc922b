/* A face is a label and its steps. The built-in faces are rows of the same steps. */
#ifndef ENGINE_FACES_H
#define ENGINE_FACES_H

#include <stdint.h>

#include "engine/rules.h"

typedef struct {
    const char *spelling;
    int steps;
    int least; /* what may follow the spelling, which is then the steps' N; 0 to 0 for nothing */
    int most;
    int fixed; /* their N otherwise */
} BuiltIn;

/* One face of one side of a deck. It may be there both in colour and wild. */
typedef struct {
    Kind kind;
    int amount; /* the number shown, or N */
    int copies; /* in each of its colours */
    int wild_copies;
    int effect;                  /* the steps written for a label or a number, by add_step */
    uint8_t amounts[STEP_COUNT]; /* their N, by step */
    int points;                  /* in colour; NONE for the usual ones */
    int wild_points;
    int colors;    /* a mask of places among the deck's colours; 0 for all those of its side */
    int challenge; /* whether its wilds can be challenged; NONE for as usual */
    int side;      /* 1 for the other side of a two-sided deck */
    uint8_t defences[MAX_DEFENCES];
    int defences_count;
    char label[LABEL_BYTES];
    char help[HELP_BYTES]; /* empty for one written from its steps */
} Face;

extern const BuiltIn BUILT_IN[KIND_COUNT];
/* Whatever reads a face starts from this. */
extern const Face BLANK_FACE;

static inline void add_step(Face *face, Step step, int amount) {
    face->effect |= 1 << step;
    face->amounts[step] = (uint8_t)amount;
}

static inline int steps_of(const Face *face) {
    return face->effect | BUILT_IN[face->kind].steps;
}

static inline bool has_step(const Face *face, Step step) {
    return steps_of(face) >> step & 1;
}

/* A step's N: 1 if it takes none, and 0 if the face lacks it. */
static inline int step_amount(const Face *face, Step step) {
    const BuiltIn *row = &BUILT_IN[face->kind];
    if (!(row->steps >> step & 1)) {
        return face->amounts[step];
    }
    if (!(COUNTED_STEPS >> step & 1)) {
        return 1;
    }
    return row->fixed ? row->fixed : face->amount;
}

static inline bool is_plain_number(const Face *face) {
    return face->kind == KIND_NUMBER && !face->effect;
}

/* Its own steps, or the one that `siete-cero` gives a plain number. */
static inline int steps_under(const Rules *rules, const Face *face) {
    if (rules->seven_zero && is_plain_number(face)) {
        if (face->amount == 7 && rules->seven_zero != SEVEN_ZERO_ZERO) {
            return 1 << STEP_SWAP;
        }
        if (face->amount == 0 && rules->seven_zero != SEVEN_ZERO_SEVEN) {
            return 1 << STEP_ROTATE;
        }
    }
    return steps_of(face);
}

/* It has `castiga`, and at most `invierte` and `elige` besides. */
static inline bool is_draw_card(const Face *face) {
    return (steps_of(face) & ~(1 << STEP_REVERSE | 1 << STEP_CHOOSE)) == 1 << STEP_PENALTY;
}

static inline bool is_boomerang(const Face *face) {
    return steps_of(face) == 1 << STEP_REVERSE;
}

static inline bool is_deflection(const Face *face) {
    return steps_of(face) == 1 << STEP_SKIP && step_amount(face, STEP_SKIP) == 1;
}

/* Whether its wilds are, under `reto`. */
static inline bool is_challengeable(const Face *face) {
    if (face->challenge == NONE) {
        return face->kind == KIND_DRAW && face->amount == CHALLENGED_DRAW;
    }
    return face->challenge == 1;
}

static inline bool makes_combos(const Face *face) {
    return !(steps_of(face) & SINGLE_STEPS);
}

/* Whether `first` comes before `second` in a deck: by side, kind, amount and label. */
bool in_face_order(const Face *first, const Face *second);
bool defends(const Face *face, const Face *duel);
bool may_be_challengeable(const Face *face);
bool may_be_colored(const Face *face);
bool may_be_wild(const Face *face);

#endif
