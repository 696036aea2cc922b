/* The list of what a seat may do. */
#ifndef ENGINE_CHOICES_H
#define ENGINE_CHOICES_H

#include "engine/moves.h"
#include "engine/state.h"

typedef struct {
    Verb verb;
    int card;
    int color;
    int target;
    int followers;
} Choice;

typedef struct {
    int count;
    Choice items[MAX_CHOICES];
} Choices;

/* Every legal move of `seat`. Combos, far too many, show as `followers`. */
void list_choices(const State *state, int seat, Choices *choices);
void choice_move(Move *move, int seat, const Choice *choice);

#endif
