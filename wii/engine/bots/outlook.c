#include "engine/bots/outlook.h"

#include <string.h>

int seat_ahead(const Outlook *outlook, const SeatView *view, int seat, int steps) {
    int way = steps > 0 ? outlook->direction : -outlook->direction;
    for (int step = greater(steps, -steps); step > 0; step--) {
        for (int tried = 0; tried < view->seats; tried++) {
            seat += way;
            seat = seat < 0 ? view->seats - 1 : seat == view->seats ? 0 : seat;
            if (!outlook->out[seat])
                break;
        }
    }
    return seat;
}

static int followers(const Cards *cards, int color, int top) {
    int bits = 0;
    for (int place = 0; place < cards->count; place++)
        bits |= (color == WILD || would_fit(cards->items[place], color, top)) << place;
    return bits;
}

bool runs_out(const Outlook *outlook, const SeatView *view) {
    const Cards *cards = &outlook->rest;
    if (cards->count > MAX_RUN)
        return false;
    bool heads_up = seats_in(view) == 2, keeps[MAX_RUN];
    int follows[MAX_RUN], plain = 0;
    for (int place = 0; place < cards->count; place++) {
        keeps[place] = keeps_turn(face_in(view, cards->items[place]), heads_up);
        plain += !keeps[place];
    }
    if (plain > 1)
        return false;
    for (int place = 0; place < cards->count; place++)
        follows[place] = followers(cards, color_of(cards->items[place]), cards->items[place]);
    /* For each set of cards already played, the cards that can come next. */
    int everything = (1 << cards->count) - 1;
    uint8_t next_cards[1 << MAX_RUN] = {0};
    next_cards[0] = (uint8_t)followers(cards, outlook->color, outlook->top);
    for (int played = 0; played < everything; played++) {
        for (int place = 0; place < cards->count; place++) {
            if (!((next_cards[played] & ~played) >> place & 1))
                continue;
            if ((played | 1 << place) == everything)
                return true;
            if (keeps[place])
                next_cards[played | 1 << place] |= (uint8_t)follows[place];
        }
    }
    return false;
}

static void start(Outlook *outlook, const SeatView *view, const Reckoning *reckoning,
                  const Plan *plan) {
    static Cards laid;
    split_hand(view, plan, &laid, &outlook->rest);
    outlook->mine = reckoning->guesses[view->seat];
    outlook->mine.size = outlook->mine.known_count = outlook->rest.count;
    outlook->mine.known = outlook->rest.items;
    memset(outlook->mine.sure, 0, sizeof outlook->mine.sure);
    for (int i = 0; i < laid.count; i++)
        tally_card(reckoning, view, &outlook->mine, laid.items[i], -WHOLE);
    for (int seat = 0; seat < view->seats; seat++) {
        outlook->hands[seat] = &reckoning->guesses[seat];
        outlook->draws[seat] = 0;
        outlook->out[seat] = view->eliminated[seat];
    }
    outlook->hands[view->seat] = &outlook->mine;
    outlook->top = plan->count ? plan->last : view->top;
    outlook->color = plan->color == NONE ? view->color : plan->color;
    if (plan->count && color_of(plan->last) != WILD)
        outlook->color = color_of(plan->last);
    outlook->direction = view->direction;
    outlook->pending = view->pending;
    outlook->victim = NONE;
    outlook->turn = view->turn;
}

static void pass_hands(Outlook *outlook, const SeatView *view, int times) {
    const Guess *before[MAX_SEATS];
    memcpy(before, outlook->hands, sizeof before);
    for (int seat = 0; seat < view->seats; seat++) {
        if (!outlook->out[seat])
            outlook->hands[seat_ahead(outlook, view, seat, times)] = before[seat];
    }
}

static void foresee_play(Outlook *outlook, const SeatView *view, const Plan *plan) {
    const Face *face = face_in(view, plan->last);
    bool heads_up = seats_in(view) == 2;
    int steps = 1;
    if (plan->count > 1 && !outlook->rest.count)
        outlook->draws[view->seat] = 1;
    if (plan->count >= 3)
        outlook->pending += plan->count;
    if (is_draw_card(face))
        outlook->pending += plan->count * face->amount;
    if ((face->kind == KIND_REVERSE || face->kind == KIND_REVERSE_DRAW) && plan->count % 2)
        outlook->direction = -view->direction;
    if (face->kind == KIND_REVERSE_DRAW && heads_up) {
        steps += plan->count;
    } else if (!view->pending) {
        if (face->kind == KIND_SKIP || (face->kind == KIND_REVERSE && heads_up))
            steps += plan->count;
        else if (face->kind == KIND_SKIP_ALL)
            steps = 0;
    }
    outlook->turn = seat_ahead(outlook, view, view->seat, steps);

    if (face->kind == KIND_ALL_DRAW) {
        for (int seat = 0; seat < view->seats; seat++) {
            if (seat != view->seat && !outlook->out[seat])
                outlook->draws[seat] = plan->count * face->amount;
        }
    } else if (face->kind == KIND_ROULETTE) {
        outlook->pending = view->deck->colors_count;
    } else if (face->kind == KIND_DUEL) {
        outlook->victim = outlook->turn;
    } else if (plan->target != NONE) {
        outlook->hands[view->seat] = outlook->hands[plan->target];
        outlook->hands[plan->target] = &outlook->mine;
    } else if (face->kind == KIND_NUMBER && face->amount == 0 && view->rules->seven_zero) {
        pass_hands(outlook, view, plan->count);
    }
}

void foresee(Outlook *outlook, const SeatView *view, const Reckoning *reckoning, const Plan *plan) {
    start(outlook, view, reckoning, plan);
    if (plan->verb == VERB_PLAY) {
        foresee_play(outlook, view, plan);
    } else if (plan->verb == VERB_COLOR) {
        outlook->pending = WHOLE / greater(reckoning->shares[plan->color], WHOLE / 32);
    } else if (view->turn == view->seat && !view->pending) {
        outlook->draws[view->seat] = plan->verb == VERB_DRAW;
        outlook->turn = seat_ahead(outlook, view, view->seat, 1);
    }
    if (outlook->pending) {
        outlook->victim = outlook->turn;
        outlook->draws[outlook->victim] += outlook->pending;
    }
    for (int seat = 0; seat < view->seats; seat++) {
        if (view->rules->limit && size_after(outlook, seat) >= view->rules->limit)
            outlook->out[seat] = true;
    }
    if (outlook->pending || outlook->out[outlook->turn])
        outlook->turn = seat_ahead(outlook, view, outlook->turn, 1);
}
