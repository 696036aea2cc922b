#include "engine/bots/features.h"

#include <string.h>

#include "engine/bots/inputs.h"
#include "engine/bots/others.h"
#include "engine/outcome.h"
#include "engine/scoring.h"

static void describe_game(int *row, const SeatView *view, const Recall *recall) {
    const Rules *rules = view->rules;
    int players = seats_in(view);
    row[FEATURE_ALWAYS] = WHOLE;
    row[FEATURE_HEADS_UP] = WHOLE * (players == 2);
    row[FEATURE_CROWD] = WHOLE * (players - 2) / 4;
    row[FEATURE_CHAINS] = WHOLE * rules->chains;
    row[FEATURE_STRICT_CHAINS] = WHOLE * (rules->chains && rules->stacking > 0);
    row[FEATURE_COMBOS] = WHOLE * rules->combos;
    row[FEATURE_CUTS] = WHOLE * rules->cut_in;
    row[FEATURE_UNTIL_FIT] = WHOLE * rules->draw_until_fit;
    row[FEATURE_LIMITED] = WHOLE * (rules->limit > 0);
    row[FEATURE_OTHER_SIDE] = WHOLE * view->side;
    row[FEATURE_OWING] = WHOLE * view->pending / 8;
    row[FEATURE_JUST_DREW] = WHOLE * view->may_pass;
    for (int seat = 0; recall->played && seat < view->seats; seat++) {
        if (recall->sharp[seat] && is_foe(view, seat))
            row[FEATURE_SHARP_RIVAL] = WHOLE;
    }
}

static void describe_move(int *row, const SeatView *view, const Recall *recall,
                          const Reckoning *reckoning, const Plan *plan, const Outlook *outlook) {
    const int *shares = reckoning->unseen.shares;
    row[FEATURE_DRAWS] = WHOLE * (plan->verb == VERB_DRAW && !outlook->pending);
    row[FEATURE_PASSES] = WHOLE * (plan->verb == VERB_PASS);
    row[FEATURE_CHANGES_COLOR] = WHOLE * (outlook->color != color_suit(view->color));
    row[FEATURE_SELF_HARM] = WHOLE * outlook->draws[view->seat] / 8;
    row[FEATURE_ELIMINATED] = WHOLE * outlook->out[view->seat];
    row[FEATURE_AGAIN] = WHOLE * (outlook->turn == view->seat);
    row[FEATURE_COLOR_LEFT] = shares[outlook->color] * range_size(view->colors);
    row[FEATURE_FACE_LEFT] = shares[FIRST_FACE + face_of(outlook->top)] * 8;
    if (plan->verb == VERB_CHALLENGE) {
        const Guess *guess =
            &reckoning->guesses[recall->thrower == NONE ? seat_before(view) : recall->thrower];
        int color = recall->color_before == NONE ? outlook->color : recall->color_before;
        row[FEATURE_CHALLENGES] = WHOLE;
        if (color != WILD)
            row[FEATURE_CHALLENGE_ODDS] = WHOLE - chance_of_none(guess, guess->suits[color]);
    }
}

/* The wilds and draw cards of an opponent, on average, in halves. */
static int arms(const SeatView *view, const Guess *guesses) {
    int sum = 0, foes = 0;
    for (int seat = 0; seat < view->seats; seat++) {
        if (is_foe(view, seat)) {
            sum += (guesses[seat].traits[TRAIT_WILDS] + guesses[seat].traits[TRAIT_DRAWS]) / 2;
            foes++;
        }
    }
    return sum / foes;
}

static void describe_play(int *row, const SeatView *view, const Reckoning *reckoning,
                          const Plan *plan, const Outlook *outlook) {
    row[FEATURE_COMBO] = WHOLE * (plan->count - 1) / 2;
    row[FEATURE_PLAYS_WILD] = WHOLE * (color_of(plan->last) == WILD);
    row[FEATURE_PLAYS_ROULETTE] = WHOLE * (outlook->steps >> STEP_ROULETTE & 1);
    row[FEATURE_TRADES_HAND] = WHOLE * ((outlook->steps & HAND_STEPS) > 0);
    row[FEATURE_BLUFFS] = WHOLE * is_bluff(outlook, view, plan);
    if (outlook->steps >> STEP_DUEL & 1) {
        int lost = chance_of_defence(view, outlook->hands[outlook->victim], face_of(plan->last));
        row[FEATURE_ELIMINATED] = lost;
        row[is_foe(view, outlook->victim) ? FEATURE_DUEL_WON : FEATURE_PARTNER_OUT] = WHOLE - lost;
    }
    if (outlook->steps >> STEP_FLIP & 1) {
        row[FEATURE_FLIPS] = WHOLE;
        row[FEATURE_FLIP_TAKES] = arms(view, reckoning->guesses);
        row[FEATURE_FLIP_GIVES] = arms(view, reckoning->turned);
    }
    for (int seat = 0; view->rules->cut_in && seat < view->seats; seat++) {
        if (is_foe(view, seat))
            row[FEATURE_CUT_RISK] +=
                expect_card(&reckoning->unseen, outlook->hands[seat], plan->last);
    }
}

static void describe_answers(int *row, const SeatView *view, const Reckoning *reckoning,
                             const Outlook *outlook) {
    const Guess *victim = outlook->hands[outlook->victim];
    int top = outlook->top, color = outlook->color;
    if (outlook->victim == view->seat || outlook->steps & (1 << STEP_ROULETTE | 1 << STEP_SEARCH))
        return;
    if (!(outlook->steps >> STEP_PENALTY & 1 || view->pending || outlook->pending > PENALTY_COMBO))
        return;
    int last_draw = last_draw_after(view, top), theirs = 0, mine = 0;
    for (int place = 0; place < view->deck->faces_count; place++) {
        if (!reckoning->habits[place].steps || view->deck->faces[place].side != view->side)
            continue;
        if (always_answers(view, place, top, color, last_draw)) {
            theirs += victim->suits[FIRST_FACE + place];
            mine += outlook->mine.suits[FIRST_FACE + place];
            continue;
        }
        const int cards[] = {make_card(color, place), make_card(WILD, place)};
        for (int i = 0; i < COUNT_OF(cards); i++) {
            if (card_answers(view->deck, view->rules, cards[i], top, color, last_draw)) {
                theirs += expect_card(&reckoning->unseen, victim, cards[i]);
                mine += color_of(cards[i]) == WILD && count_card(&outlook->rest, cards[i]);
            }
        }
    }
    row[FEATURE_ANSWER_RISK] = WHOLE - chance_of_none(victim, theirs);
    if (!mine)
        row[FEATURE_BACKFIRE] = row[FEATURE_ANSWER_RISK] * lesser(outlook->pending, 32) / 4;
}

static void describe_hand(int *row, const SeatView *view, const Reckoning *reckoning,
                          const Outlook *outlook) {
    const Guess *hand = outlook->hands[view->seat];
    int size = size_after(outlook, view->seat);
    row[FEATURE_SIZE] = WHOLE * size / 10;
    row[FEATURE_FEW] = few(size);
    row[FEATURE_DANGER] = danger(view, size);
    int in_color = hand->suits[outlook->color];
    row[FEATURE_HAS_COLOR] = lesser(WHOLE, in_color);
    row[FEATURE_IN_COLOR] = in_color / 4;
    row[FEATURE_COLOR_SHARE] = in_color / greater(1, size);
    row[FEATURE_HAS_FACE] = lesser(WHOLE, hand->suits[FIRST_FACE + face_of(outlook->top)]);
    int colors = 0, longest = 0, cover = 0;
    for (int color = 0; color < view->deck->colors_count; color++) {
        int some = lesser(WHOLE, hand->suits[color]);
        colors += some;
        longest = greater(longest, hand->suits[color]);
        cover += some * reckoning->unseen.shares[color];
    }
    row[FEATURE_COLORS] = colors / 4;
    row[FEATURE_LONGEST] = longest / 4;
    row[FEATURE_COLOR_COVER] = cover / WHOLE;
    int faces = cover = 0;
    for (int suit = FIRST_FACE; suit < FIRST_FACE + view->deck->faces_count; suit++) {
        int held = hand->suits[suit], some = lesser(WHOLE, held);
        faces += some;
        cover += some * reckoning->unseen.shares[suit];
        row[FEATURE_LONE_FACES] += WHOLE / 4 * (held == WHOLE);
        row[FEATURE_TRIPLES] += WHOLE * (held >= 3 * WHOLE);
    }
    row[FEATURE_FACES] = faces / 6;
    row[FEATURE_FEW_FACES] = few(faces / WHOLE + outlook->draws[view->seat]);
    row[FEATURE_FACE_COVER] = cover / WHOLE;
    for (int trait = 0; trait < TRAITS; trait++)
        row[FIRST_TRAIT + trait] = (hand->traits[trait] + lesser(WHOLE, hand->traits[trait])) / 2;
}

static void describe_cards(int *row, const SeatView *view, const Reckoning *reckoning,
                           const Outlook *outlook) {
    int room = view->rules->limit - size_after(outlook, seat_ahead(outlook, view, view->seat, 1));
    const int *suits = outlook->mine.suits;
    int plain = outlook->draws[view->seat], previous = NONE;
    bool finishes = false;
    for (int i = 0; i < outlook->rest.count; i++) {
        int card = outlook->rest.items[i];
        const Habit *habit = &reckoning->habits[face_of(card)];
        plain += !habit->keeps_turn;
        finishes |= may_finish(view, card);
        if (card_matches(view->deck, card, outlook->top, outlook->color)) {
            row[FEATURE_AGAIN_FITS] = row[FEATURE_AGAIN];
            row[FEATURE_STOPPERS] += WHOLE / 2 * habit->keeps_turn;
        }
        if (color_of(card) == outlook->color && suits[FIRST_FACE + face_of(card)] > WHOLE)
            row[FEATURE_BRIDGES] += WHOLE / 2;
        if (card == previous)
            row[FEATURE_TWINS] += WHOLE / 2;
        if (card == outlook->top)
            row[FEATURE_TWIN_ON_TOP] = WHOLE;
        if (view->rules->limit && habit->hits >= greater(1, room))
            row[FEATURE_FINISHER] = WHOLE;
        if (habit->steps >> STEP_DISCARD & 1)
            row[FEATURE_SHEDS] = greater(row[FEATURE_SHEDS], suits[color_of(card)] / 4);
        previous = card;
    }
    row[FEATURE_FEW_PLAIN] = few(plain);
    if (outlook->rest.count && !finishes)
        row[FEATURE_NO_FINISH] = few(outlook->rest.count);
    if (!outlook->draws[view->seat] && runs_out(outlook, view, reckoning)) {
        row[FEATURE_RUN_READY] = WHOLE;
        if (outlook->turn == view->seat && !row[FEATURE_ANSWER_RISK] && !row[FEATURE_BLUFFS])
            row[FEATURE_WINS] = WHOLE;
    }
}

static void describe_tally(int *row, const SeatView *view, const Outlook *outlook) {
    int points = 0;
    for (int i = 0; i < outlook->rest.count; i++)
        points += card_points(view->deck, outlook->rest.items[i]);
    row[FEATURE_TALLY] = lesser(MAX_FEATURE, WHOLE * points / 50);
    row[FEATURE_TALLY_AT_RISK] = row[FEATURE_TALLY] * row[FEATURE_FEWEST] / WHOLE;
}

void describe_plan(int *row, const SeatView *view, const Recall *recall, const Reckoning *reckoning,
                   const Plan *plan) {
    static Outlook outlook;
    memset(row, 0, NET_INPUTS * sizeof *row);
    foresee(&outlook, view, reckoning, plan);
    describe_game(row, view, recall);
    describe_others(row, view, reckoning, &outlook);
    describe_move(row, view, recall, reckoning, plan, &outlook);
    if (plan->count)
        describe_play(row, view, reckoning, plan, &outlook);
    bool answers = view->rules->chains || view->rules->boomerang || view->rules->deflect;
    if (answers && plan->count && outlook.pending)
        describe_answers(row, view, reckoning, &outlook);
    describe_hand(row, view, reckoning, &outlook);
    if (outlook.hands[view->seat] == &outlook.mine && view->hand->count < CROWDED_HAND)
        describe_cards(row, view, reckoning, &outlook);
    if (view->rules->lowest_tally && view->rules->points)
        describe_tally(row, view, &outlook);
    if (outlook.wins)
        row[FEATURE_WINS] = WHOLE;
    for (int input = 0; input < NET_INPUTS; input++)
        row[input] = lesser(row[input], MAX_FEATURE);
}
