#include "engine/bots/plans.h"

typedef struct {
    int count;
    int items[MAX_PICKS];
} Picks;

static void add(Plans *plans, Plan plan) {
    if (plans->count < MAX_PLANS)
        plans->items[plans->count++] = plan;
}

static Plan no_cards(Verb verb, int color) {
    return (Plan){verb, NONE, NONE, 0, NONE, color, NONE};
}

static Plan play_of(int first, int last, int count, int kept) {
    return (Plan){VERB_PLAY, first, last, count, kept, NONE, NONE};
}

static bool takes_color(const SeatView *view, int card) {
    return color_of(card) == WILD && face_in(view, card)->kind != KIND_ROULETTE;
}

static bool takes_target(const SeatView *view, const Plan *plan) {
    const Face *face = face_in(view, plan->last);
    bool seven = view->rules->seven_zero && face->kind == KIND_NUMBER && face->amount == 7;
    return seven && view->hand->count > 1;
}

static void pick_colors(Picks *picks, const SeatView *view, const Reckoning *reckoning) {
    const int *mine = reckoning->guesses[view->seat].suits;
    const int *theirs = reckoning->guesses[seat_after(view, view->seat)].suits;
    int wanted =
        lesser(view->deck->colors_count, view->hand->count >= CROWDED_HAND ? 1 : MAX_PICKS);
    int taken = 0;
    for (picks->count = 0; picks->count < wanted; picks->count++) {
        int best = NONE;
        for (int color = 0; color < view->deck->colors_count; color++) {
            if (taken >> color & 1)
                continue;
            int longer =
                best != NONE && picks->count < MAX_PICKS - 1 ? mine[color] - mine[best] : 0;
            if (best == NONE || longer > 0 || (!longer && theirs[color] < theirs[best]))
                best = color;
        }
        picks->items[picks->count] = best;
        taken |= 1 << best;
    }
}

static void pick_targets(Picks *picks, const SeatView *view) {
    int wanted = lesser(seats_in(view) - 1, MAX_PICKS);
    int taken = 0;
    for (picks->count = 0; picks->count < wanted; picks->count++) {
        int best = NONE;
        for (int seat = 0; seat < view->seats; seat++) {
            if (is_rival(view, seat) && !(taken >> seat & 1) &&
                (best == NONE || view->sizes[seat] < view->sizes[best]))
                best = seat;
        }
        picks->items[picks->count] = best;
        taken |= 1 << best;
    }
}

/* The cards of one face in a hand, by colour. */
typedef struct {
    int copies[FIRST_FACE];
    bool starts[FIRST_FACE];
} Group;

static int shortest_start(const Group *group, const int *mine) {
    int best = NONE;
    for (int color = 0; color <= WILD; color++) {
        if (group->copies[color] && group->starts[color] &&
            (best == NONE || mine[color] < mine[best]))
            best = color;
    }
    return best;
}

static int longest_color(const Group *group, const int *mine) {
    int best = NONE;
    for (int color = 0; color <= WILD; color++) {
        if (group->copies[color] && (best == NONE || mine[color] > mine[best]))
            best = color;
    }
    return best;
}

static void add_combos(Plans *plays, const SeatView *view, const Reckoning *reckoning, int face) {
    const int *mine = reckoning->guesses[view->seat].suits;
    int size = mine[FIRST_FACE + face] / WHOLE;
    Group group = {{0}, {false}};
    for (int i = 0; i < view->hand->count; i++)
        group.copies[color_of(view->hand->items[i])] += face_of(view->hand->items[i]) == face;
    for (int i = 0; i < view->playable_count; i++) {
        if (view->playable[i].combines && face_of(view->playable[i].card) == face)
            group.starts[color_of(view->playable[i].card)] = true;
    }
    for (int last = 0; last <= WILD; last++) {
        if (!group.copies[last])
            continue;
        Group others = group;
        others.copies[last]--;
        int first = shortest_start(&others, mine);
        if (first == NONE)
            continue;
        add(plays, play_of(make_card(first, face), make_card(last, face), size, NONE));
        if (view->hand->count >= CROWDED_HAND)
            return;
        others.copies[first]--;
        int kept = longest_color(&others, mine);
        if (kept != NONE)
            add(plays, play_of(make_card(first, face), make_card(last, face), size - 1,
                               make_card(kept, face)));
    }
}

static void list_plays(Plans *plays, const SeatView *view, const Reckoning *reckoning) {
    bool combined[MAX_FACES] = {false};
    plays->count = 0;
    for (int i = view->playable_count - 1; i >= 0; i--) {
        int card = view->playable[i].card;
        if (view->playable[i].combines && !combined[face_of(card)]) {
            combined[face_of(card)] = true;
            add_combos(plays, view, reckoning, face_of(card));
        }
        add(plays, play_of(card, card, 1, NONE));
    }
}

void list_plans(Plans *plans, const SeatView *view, const Reckoning *reckoning) {
    static Plans plays;
    plans->count = 0;
    if (view->roulette) {
        for (int color = 0; color < view->deck->colors_count; color++)
            add(plans, no_cards(VERB_COLOR, color));
        return;
    }
    if (view->may_pass || view->turn != view->seat)
        add(plans, no_cards(VERB_PASS, NONE));
    if (view->may_draw)
        add(plans, no_cards(VERB_DRAW, NONE));
    if (view->may_challenge)
        add(plans, no_cards(VERB_CHALLENGE, NONE));
    Picks colors, targets;
    pick_colors(&colors, view, reckoning);
    pick_targets(&targets, view);
    list_plays(&plays, view, reckoning);
    /* Every play gets its best colour and target before any gets its second best. */
    for (int pick = 0; pick < MAX_PICKS; pick++) {
        for (int i = 0; i < plays.count; i++) {
            Plan plan = plays.items[i];
            if (takes_color(view, plan.last) && pick < colors.count)
                plan.color = colors.items[pick];
            else if (takes_target(view, &plan) && pick < targets.count)
                plan.target = targets.items[pick];
            else if (pick)
                continue;
            add(plans, plan);
        }
    }
}

void split_hand(const SeatView *view, const Plan *plan, Cards *laid, Cards *rest) {
    laid->count = rest->count = 0;
    if (plan->count)
        laid->items[laid->count++] = (int16_t)plan->first;
    int first = plan->first, last = plan->count > 1 ? plan->last : NONE, kept = plan->kept;
    for (int i = 0; i < view->hand->count; i++) {
        int16_t card = view->hand->items[i];
        if (card == first) {
            first = NONE;
        } else if (card == last) {
            last = NONE;
        } else if (card == kept) {
            kept = NONE;
            rest->items[rest->count++] = card;
        } else if (plan->count > 1 && face_of(card) == face_of(plan->last)) {
            laid->items[laid->count++] = card;
        } else {
            rest->items[rest->count++] = card;
        }
    }
    if (plan->count > 1)
        laid->items[laid->count++] = (int16_t)plan->last;
}

void spell_out(const SeatView *view, const Plan *plan, Move *move) {
    static Cards rest;
    move->seat = view->seat;
    move->verb = plan->verb;
    split_hand(view, plan, &move->cards, &rest);
    move->color = plan->color;
    move->target = plan->target;
    move->uno = plan->count > 0 && view->hand->count > 1 && rest.count <= 1;
}
