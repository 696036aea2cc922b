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

static Plan play_of(const SeatView *view, const Playable *playable, int first, int last,
                    int count) {
    int target = playable->names_target ? view->seat : NONE;
    return (Plan){VERB_PLAY, first, last, count, NONE, NONE, target};
}

static void pick_colors(Picks *picks, const SeatView *view, const Reckoning *reckoning) {
    const int *mine = reckoning->guesses[view->seat].suits;
    const int *theirs = reckoning->guesses[seat_after(view, view->seat)].suits;
    int wanted =
        lesser(range_size(view->colors), view->hand->count >= CROWDED_HAND ? 1 : MAX_PICKS);
    int taken = 0;
    for (picks->count = 0; picks->count < wanted; picks->count++) {
        int best = NONE;
        for (int color = view->colors.start; color < view->colors.stop; color++) {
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

static void pick_targets(Picks *picks, const SeatView *view, int card) {
    bool aims = has_step(face_in(view, card), STEP_AIM);
    int taken = 0;
    for (picks->count = 0; picks->count < MAX_PICKS; picks->count++) {
        int best = NONE;
        for (int step = 1; step < view->seats; step++) {
            int seat = cycle(view->seat, step * view->direction, view->seats);
            if ((aims ? is_foe(view, seat) : is_rival(view, seat)) && !(taken >> seat & 1) &&
                (best == NONE || view->sizes[seat] < view->sizes[best]))
                best = seat;
        }
        if (best == NONE)
            return;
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

static void add_combos(Plans *plays, const SeatView *view, const Reckoning *reckoning,
                       const Playable *playable) {
    int face = face_of(playable->card);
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
        Plan combo = play_of(view, playable, make_card(first, face), make_card(last, face), size);
        add(plays, combo);
        if (view->hand->count >= CROWDED_HAND)
            return;
        others.copies[first]--;
        int kept = longest_color(&others, mine);
        if (kept != NONE) {
            combo.count--;
            combo.kept = make_card(kept, face);
            add(plays, combo);
        }
    }
}

/* With no colour yet, and with the seat itself for a target that is still to be picked. Cards that
 * do something come first, so that a long list never loses the one that stops a rival. */
static void list_plays(Plans *plays, const SeatView *view, const Reckoning *reckoning) {
    bool combined[MAX_FACES] = {false};
    plays->count = 0;
    for (int i = view->playable_count - 1; i >= 0; i--) {
        const Playable *playable = &view->playable[i];
        if (reckoning->habits[face_of(playable->card)].steps)
            add(plays, play_of(view, playable, playable->card, playable->card, 1));
    }
    for (int i = view->playable_count - 1; i >= 0; i--) {
        const Playable *playable = &view->playable[i];
        int face = face_of(playable->card);
        if (playable->combines && !combined[face]) {
            combined[face] = true;
            add_combos(plays, view, reckoning, playable);
        }
        if (!reckoning->habits[face].steps)
            add(plays, play_of(view, playable, playable->card, playable->card, 1));
    }
}

int seat_before(const SeatView *view) {
    int seat = view->seat;
    do {
        seat = cycle(seat, -view->direction, view->seats);
    } while (view->eliminated[seat]);
    return seat;
}

void list_cardless_plans(Plans *plans, const SeatView *view) {
    plans->count = 0;
    if (view->turn == view->seat && (view->roulette || view->naming)) {
        for (int color = view->colors.start; color < view->colors.stop; color++)
            add(plans, no_cards(VERB_COLOR, color));
    }
    if (view->may_pass || view->turn != view->seat)
        add(plans, no_cards(VERB_PASS, NONE));
    if (view->may_draw)
        add(plans, no_cards(VERB_DRAW, NONE));
    if (view->may_challenge && is_foe(view, seat_before(view)))
        add(plans, no_cards(VERB_CHALLENGE, NONE));
}

void add_plays(Plans *plans, const SeatView *view, const Reckoning *reckoning) {
    static const Picks NO_PICK = {1, {NONE}};
    static Plans plays;
    static Picks named[MAX_PLANS], targets[MAX_PLANS];
    Picks colors;
    pick_colors(&colors, view, reckoning);
    list_plays(&plays, view, reckoning);
    for (int i = 0; i < plays.count; i++) {
        named[i] = card_names_color(view->deck, plays.items[i].last) ? colors : NO_PICK;
        targets[i] = NO_PICK;
        if (plays.items[i].target != NONE)
            pick_targets(&targets[i], view, plays.items[i].last);
    }
    for (int pick = 0; pick < MAX_PICKS; pick++) {
        for (int i = 0; i < plays.count; i++) {
            if (pick < greater(named[i].count, targets[i].count)) {
                Plan plan = plays.items[i];
                plan.color = named[i].items[pick % named[i].count];
                plan.target = targets[i].items[pick % targets[i].count];
                add(plans, plan);
            }
        }
    }
}

void split_hand(const SeatView *view, const Plan *plan, Cards *gone, Cards *rest) {
    int under = NONE;
    gone->count = rest->count = 0;
    if (plan->count) {
        append_card(gone, plan->first);
        if (has_step(face_in(view, plan->first), STEP_DISCARD))
            under = color_of(plan->first);
    }
    int first = plan->first, last = plan->count > 1 ? plan->last : NONE, kept = plan->kept;
    for (int i = 0; i < view->hand->count; i++) {
        int card = view->hand->items[i];
        if (card == first) {
            first = NONE;
        } else if (card == last) {
            last = NONE;
        } else if (card == kept) {
            kept = NONE;
            append_card(rest, card);
        } else if (plan->count > 1 ? face_of(card) == face_of(plan->last)
                                   : color_of(card) == under) {
            append_card(gone, card);
        } else {
            append_card(rest, card);
        }
    }
    if (plan->count > 1)
        append_card(gone, plan->last);
}

void spell_out(const SeatView *view, const Plan *plan, Move *move) {
    static Cards rest;
    move->seat = view->seat;
    move->verb = plan->verb;
    split_hand(view, plan, &move->cards, &rest);
    move->cards.count = plan->count;
    move->color = plan->color;
    move->target = plan->target;
    move->uno = plan->count > 1 ? rest.count <= 1 : plan->count == 1 && rest.count == 1;
}
