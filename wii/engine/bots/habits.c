#include "engine/bots/habits.h"

#include "engine/outcome.h"

static void add_trait(Habit *habit, int trait) {
    habit->traits[habit->traits_count++] = (uint8_t)trait;
}

static void add_defences(Habit *habit, const Face *face, const Face *const *duels, int count) {
    if (count && defends(face, duels[0]))
        add_trait(habit, TRAIT_FIRST_DEFENCES);
    for (int i = 1; i < count; i++) {
        if (defends(face, duels[i])) {
            add_trait(habit, TRAIT_OTHER_DEFENCES);
            return;
        }
    }
}

static void learn_habit(Habit *habit, const SeatView *view, const Face *face, int players) {
    PlayOutcome outcome = play_outcome(view->rules, face, 1, false, players == 2, false);
    habit->steps = outcome.steps;
    habit->punch = outcome.penalty;
    habit->hits = outcome.all_draw + outcome.aimed;
    int steps = outcome.penalty ? outcome.steps & ~(1 << STEP_REVERSE) : outcome.steps;
    for (int step = 0; steps >> step; step++) {
        if (steps >> step & 1 && STEP_TRAITS[step] != NONE)
            add_trait(habit, STEP_TRAITS[step]);
    }
    if (outcome.skips % players == 0)
        habit->hits += outcome.penalty;
    int lost_turns = outcome.skips + (outcome.penalty > 0 || steps >> STEP_SEARCH & 1);
    bool returns = outcome.again || lost_turns % players == players - 1;
    habit->keeps_turn = returns && !(steps & HAND_STEPS);
}

void learn_habits(Habit *habits, const SeatView *view) {
    const Deck *deck = view->deck;
    const Face *duels[MAX_FACES];
    int duels_count = 0, players = seats_in(view);
    for (int place = 0; place < deck->faces_count; place++) {
        if (has_step(&deck->faces[place], STEP_DUEL))
            duels[duels_count++] = &deck->faces[place];
    }
    for (int place = 0; place < deck->faces_count; place++) {
        habits[place] = (Habit){0};
        if (steps_under(view->rules, &deck->faces[place])) {
            learn_habit(&habits[place], view, &deck->faces[place], players);
            add_defences(&habits[place], &deck->faces[place], duels, duels_count);
        }
    }
}

bool always_answers(const SeatView *view, int place, int top, int color, int last_draw) {
    int other = WILD;
    if (view->deck->faces[place].copies)
        other = view->colors.start + (color == view->colors.start);
    return card_answers(view->deck, view->rules, make_card(other, place), top, color, last_draw);
}
