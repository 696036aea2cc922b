#include "engine/bots/outlook.h"

#include <string.h>

#include "engine/outcome.h"

int seat_ahead(const Outlook *outlook, const SeatView *view, int seat, int steps) {
    int way = steps > 0 ? outlook->direction : -outlook->direction;
    for (int step = magnitude(steps); step > 0; step--) {
        for (int tried = 0; tried < view->seats; tried++) {
            seat += way;
            seat = seat < 0 ? view->seats - 1 : seat == view->seats ? 0 : seat;
            if (!outlook->out[seat])
                break;
        }
    }
    return seat;
}

/* A bit for each card of a colour. Those past MAX_RUN share one. */
static int of_color(const Cards *cards, int color) {
    int bits = 0;
    for (int at = 0; at < cards->count; at++)
        bits |= (color_of(cards->items[at]) == color) << lesser(at, MAX_RUN);
    return bits;
}

bool is_bluff(const Outlook *outlook, const SeatView *view, const Plan *plan) {
    if (!view->rules->challenge || plan->count != 1 || view->pending ||
        color_of(plan->last) != WILD)
        return false;
    return is_challengeable(face_in(view, plan->last)) && of_color(&outlook->rest, view->color);
}

static int followers(const SeatView *view, const Cards *cards, int color, int top) {
    int bits = 0;
    for (int at = 0; at < cards->count; at++)
        bits |= card_matches(view->deck, cards->items[at], top, color) << at;
    return bits;
}

bool runs_out(const Outlook *outlook, const SeatView *view, const Reckoning *reckoning) {
    const Cards *cards = &outlook->rest;
    if (cards->count > MAX_RUN)
        return false;
    const Habit *habits[MAX_RUN];
    int plain = 0, steps = 0;
    for (int place = 0; place < cards->count; place++) {
        habits[place] = &reckoning->habits[face_of(cards->items[place])];
        plain += !habits[place]->keeps_turn;
        steps |= habits[place]->steps;
    }
    if (plain > 1 && !(steps >> STEP_DISCARD & 1))
        return false;
    /* For each card, a bit for those that leave the hand with it, and for those that may follow. */
    int takes[MAX_RUN], follows[MAX_RUN];
    for (int place = 0; place < cards->count; place++) {
        int card = cards->items[place];
        bool discards = habits[place]->steps >> STEP_DISCARD & 1;
        takes[place] = discards ? of_color(cards, color_of(card)) : 1 << place;
        follows[place] =
            card_names_color(view->deck, card) ? -1 : followers(view, cards, color_of(card), card);
    }
    /* For each set of cards already played, the cards that can come next. */
    int everything = (1 << cards->count) - 1;
    uint8_t next_cards[1 << MAX_RUN] = {0};
    next_cards[0] = (uint8_t)followers(view, cards, outlook->color, outlook->top);
    for (int played = 0; played < everything; played++) {
        for (int place = 0; place < cards->count; place++) {
            if (!((next_cards[played] & ~played) >> place & 1))
                continue;
            if ((played | takes[place]) == everything) {
                if (may_finish(view, cards->items[place]))
                    return true;
            } else if (habits[place]->keeps_turn) {
                next_cards[played | takes[place]] |= (uint8_t)follows[place];
            }
        }
    }
    return false;
}

static int search_length(const Reckoning *reckoning, int color) {
    return WHOLE / greater(reckoning->unseen.shares[color], WHOLE / 32);
}

static void mark_eliminated(Outlook *outlook, const SeatView *view) {
    for (int seat = 0; view->rules->limit && seat < view->seats; seat++) {
        if (size_after(outlook, seat) >= view->rules->limit)
            outlook->out[seat] = true;
    }
}

static void start(Outlook *outlook, const SeatView *view, const Reckoning *reckoning,
                  const Plan *plan) {
    static Cards gone;
    split_hand(view, plan, &gone, &outlook->rest);
    outlook->mine = reckoning->guesses[view->seat];
    outlook->mine.size = outlook->mine.known_count = outlook->rest.count;
    outlook->mine.known = outlook->rest.items;
    memset(outlook->mine.sure, 0, sizeof outlook->mine.sure);
    for (int i = 0; i < gone.count; i++)
        tally_card(reckoning->habits, &outlook->mine, gone.items[i], -WHOLE);
    for (int seat = 0; seat < view->seats; seat++) {
        outlook->hands[seat] = &reckoning->guesses[seat];
        outlook->draws[seat] = 0;
        outlook->out[seat] = view->eliminated[seat];
    }
    outlook->hands[view->seat] = &outlook->mine;
    outlook->steps = 0;
    outlook->wins = plan->count == 1 && !outlook->rest.count;
    outlook->top = plan->count ? plan->last : view->top;
    outlook->color = color_suit(view->color);
    if (plan->color != NONE)
        outlook->color = plan->color;
    else if (plan->count && color_of(plan->last) != WILD)
        outlook->color = color_of(plan->last);
    outlook->direction = view->direction;
    outlook->pending = view->pending;
    outlook->victim = NONE;
    outlook->turn = view->turn;
}

static void mix_hands(Outlook *outlook, const SeatView *view, const Reckoning *reckoning) {
    int players = seats_in(view), cards = 0;
    for (int seat = 0; seat < view->seats; seat++)
        cards += outlook->out[seat] ? 0 : outlook->hands[seat]->size;
    for (int extra = 0; extra < 2; extra++)
        guess_blindly(&outlook->shares[extra], reckoning, view, cards / players + extra);
    for (int place = 0, seat = view->seat; place < players; place++) {
        seat = seat_ahead(outlook, view, seat, 1);
        outlook->hands[seat] = &outlook->shares[place < cards % players];
    }
}

static void move_hands(Outlook *outlook, const SeatView *view, const Reckoning *reckoning,
                       const Plan *plan) {
    if (outlook->steps >> STEP_SWAP & 1) {
        outlook->hands[view->seat] = outlook->hands[plan->target];
        outlook->hands[plan->target] = &outlook->mine;
    } else if (outlook->steps >> STEP_ROTATE & 1) {
        const Guess *before[MAX_SEATS];
        memcpy(before, outlook->hands, sizeof before);
        for (int seat = 0; seat < view->seats; seat++) {
            if (!outlook->out[seat])
                outlook->hands[seat_ahead(outlook, view, seat, plan->count)] = before[seat];
        }
    } else if (outlook->steps >> STEP_MIX & 1) {
        mix_hands(outlook, view, reckoning);
    } else if (outlook->steps >> STEP_FLIP & 1) {
        for (int seat = 0; seat < view->seats; seat++)
            outlook->hands[seat] = &reckoning->turned[seat];
        outlook->color = WILD;
    }
}

static void deal_out(Outlook *outlook, const SeatView *view, const Plan *plan,
                     const PlayOutcome *outcome) {
    if (!outcome->all_draw && !outcome->aimed)
        return;
    for (int seat = 0; seat < view->seats; seat++) {
        if (seat != view->seat && !outlook->out[seat])
            outlook->draws[seat] = outcome->all_draw + outcome->aimed * (seat == plan->target);
    }
    mark_eliminated(outlook, view);
}

static void foresee_play(Outlook *outlook, const SeatView *view, const Reckoning *reckoning,
                         const Plan *plan) {
    PlayOutcome outcome = play_outcome(view->rules, face_in(view, plan->last), plan->count,
                                       view->pending > 0, seats_in(view) == 2, outlook->wins);
    outlook->steps = outcome.steps;
    outlook->pending += outcome.penalty;
    if (plan->count > 1 && !outlook->rest.count)
        outlook->draws[view->seat] = 1;
    if (outcome.reverses % 2)
        outlook->direction = -view->direction;
    move_hands(outlook, view, reckoning, plan);
    deal_out(outlook, view, plan, &outcome);
    outlook->turn = seat_ahead(outlook, view, view->seat, outcome.again ? 0 : 1 + outcome.skips);
    /* The rest is left to chance, or to cards that the seat cannot see. */
    if (outcome.steps >> STEP_ROULETTE & 1)
        outlook->pending = range_size(view->colors);
    else if (outcome.steps >> STEP_SEARCH & 1)
        outlook->pending = search_length(reckoning, outlook->color);
    else if (outcome.steps >> STEP_DUEL & 1)
        outlook->victim = outlook->turn;
}

void foresee(Outlook *outlook, const SeatView *view, const Reckoning *reckoning, const Plan *plan) {
    start(outlook, view, reckoning, plan);
    if (plan->verb == VERB_PLAY) {
        foresee_play(outlook, view, reckoning, plan);
    } else if (view->roulette || view->searching) {
        outlook->pending = search_length(reckoning, outlook->color);
    } else if (view->turn == view->seat && !view->pending) {
        outlook->draws[view->seat] = plan->verb == VERB_DRAW;
        if (plan->verb != VERB_COLOR || view->flipped)
            outlook->turn = seat_ahead(outlook, view, view->seat, 1);
    }
    if (outlook->pending) {
        outlook->victim = outlook->turn;
        outlook->draws[outlook->victim] += outlook->pending;
    }
    mark_eliminated(outlook, view);
    if (outlook->pending || outlook->out[outlook->turn])
        outlook->turn = seat_ahead(outlook, view, outlook->turn, 1);
}
