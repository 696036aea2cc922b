#include "engine/bots/features.h"

#include <string.h>

#include "engine/bots/outlook.h"

static int few(int size) {
    return WHOLE / greater(1, size);
}

static int danger(const SeatView *view, int size) {
    if (!view->rules->limit)
        return 0;
    int part = lesser(size, view->rules->limit) * WHOLE / view->rules->limit;
    return part * part / WHOLE;
}

static void describe_game(int *row, const SeatView *view, const Recall *recall) {
    const Rules *rules = view->rules;
    row[FEATURE_ALWAYS] = WHOLE;
    row[FEATURE_HEADS_UP] = WHOLE * (seats_in(view) == 2);
    row[FEATURE_CROWD] = WHOLE * (seats_in(view) - 2) / 4;
    row[FEATURE_CHAINS] = WHOLE * rules->chains;
    row[FEATURE_COMBOS] = WHOLE * rules->combos;
    row[FEATURE_CUTS] = WHOLE * rules->cut_in;
    row[FEATURE_UNTIL_FIT] = WHOLE * rules->draw_until_fit;
    row[FEATURE_LIMITED] = WHOLE * (rules->limit > 0);
    row[FEATURE_OWING] = WHOLE * view->pending / 8;
    row[FEATURE_JUST_DREW] = WHOLE * view->may_pass;
    for (int seat = 0; recall->played && seat < view->seats; seat++) {
        if (recall->sharp[seat] && is_rival(view, seat))
            row[FEATURE_SHARP_RIVAL] = WHOLE;
    }
}

static void describe_move(int *row, const SeatView *view, const Recall *recall,
                          const Reckoning *reckoning, const Plan *plan, const Outlook *outlook) {
    row[FEATURE_DRAWS] = WHOLE * (plan->verb == VERB_DRAW && !view->pending);
    row[FEATURE_PASSES] = WHOLE * (plan->verb == VERB_PASS);
    row[FEATURE_CHANGES_COLOR] = WHOLE * (outlook->color != view->color);
    if (plan->verb == VERB_CHALLENGE) {
        int behind = seat_ahead(outlook, view, view->seat, -1);
        const Guess *guess =
            &reckoning->guesses[recall->thrower == NONE ? behind : recall->thrower];
        int color = recall->color_before == NONE ? view->color : recall->color_before;
        row[FEATURE_CHALLENGES] = WHOLE;
        row[FEATURE_CHALLENGE_ODDS] = WHOLE - chance_of_none(guess, guess->suits[color]);
    }
    if (plan->verb != VERB_PLAY)
        return;
    const Face *face = face_in(view, plan->last);
    bool wild = color_of(plan->last) == WILD;
    row[FEATURE_COMBO] = WHOLE * (plan->count - 1) / 2;
    row[FEATURE_PLAYS_WILD] = WHOLE * wild;
    row[FEATURE_PLAYS_ROULETTE] = WHOLE * (face->kind == KIND_ROULETTE);
    row[FEATURE_TRADES_HAND] = WHOLE * (outlook->hands[view->seat] != &outlook->mine);
    bool open_to_challenge = view->rules->challenge && plan->count == 1 && !view->pending;
    if (open_to_challenge && wild && face->kind == KIND_DRAW && face->amount == 4)
        row[FEATURE_BLUFFS] = lesser(WHOLE, outlook->mine.suits[view->color]);
    if (face->kind == KIND_DUEL) {
        const Guess *victim = outlook->hands[outlook->victim];
        row[FEATURE_ELIMINATED] = chance_of_defence(view, victim, face_of(plan->last));
        row[FEATURE_DUEL_WON] = WHOLE - row[FEATURE_ELIMINATED];
    }
    for (int seat = 0; view->rules->cut_in && seat < view->seats; seat++) {
        if (is_rival(view, seat))
            row[FEATURE_CUT_RISK] += expect_card(reckoning, outlook->hands[seat], plan->last);
    }
}

static void describe_table(int *row, const SeatView *view, const Reckoning *reckoning,
                           const Outlook *outlook) {
    int rivals = 0, cards = 0;
    for (int seat = 0; seat < view->seats; seat++) {
        if (!is_rival(view, seat))
            continue;
        row[FEATURE_HARM] += WHOLE * outlook->draws[seat] / 8;
        if (outlook->out[seat]) {
            row[FEATURE_KNOCKOUTS] += WHOLE;
        } else {
            rivals++;
            cards += size_after(outlook, seat);
            row[FEATURE_FEWEST] = greater(row[FEATURE_FEWEST], few(size_after(outlook, seat)));
        }
    }
    row[FEATURE_WINS] = WHOLE * (rivals == 0);
    row[FEATURE_RIVAL_CARDS] = WHOLE * cards / (10 * greater(1, rivals));
    row[FEATURE_SELF_HARM] = WHOLE * outlook->draws[view->seat] / 8;
    if (outlook->out[view->seat])
        row[FEATURE_ELIMINATED] = WHOLE;
    row[FEATURE_AGAIN] = WHOLE * (outlook->turn == view->seat);
    for (int seat = outlook->turn, i = 0; i < rivals && seat != view->seat; i++) {
        row[FEATURE_WAIT] += WHOLE / 4;
        seat = seat_ahead(outlook, view, seat, 1);
    }
    row[FEATURE_COLOR_LEFT] = reckoning->shares[outlook->color] * view->deck->colors_count;
    row[FEATURE_FACE_LEFT] = reckoning->shares[FIRST_FACE + face_of(outlook->top)] * 8;
}

static void describe_answers(int *row, const SeatView *view, const Reckoning *reckoning,
                             const Outlook *outlook) {
    const Rules *rules = view->rules;
    const Guess *victim = outlook->hands[outlook->victim];
    if (outlook->victim == view->seat || row[FEATURE_PLAYS_ROULETTE])
        return;
    if (!(is_draw_card(face_in(view, outlook->top)) || view->pending || outlook->pending > 3))
        return;
    int theirs = 0, mine = 0;
    for (int place = 0; place < view->deck->faces_count; place++) {
        const Face *face = &view->deck->faces[place];
        int colored = make_card(outlook->color, place);
        if (rules->chains && is_draw_card(face)) {
            if (place == face_of(outlook->top)) {
                theirs += victim->suits[FIRST_FACE + place];
                mine += outlook->mine.suits[FIRST_FACE + place];
            } else {
                theirs += expect_card(reckoning, victim, colored);
                theirs += expect_card(reckoning, victim, make_card(WILD, place));
            }
        } else if ((rules->boomerang && face->kind == KIND_REVERSE) ||
                   (rules->deflect && face->kind == KIND_SKIP)) {
            theirs += expect_card(reckoning, victim, colored);
        }
    }
    row[FEATURE_ANSWER_RISK] = WHOLE - chance_of_none(victim, theirs);
    if (!mine && !(rules->chains && outlook->mine.traits[TRAIT_WILD_DRAWS]))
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
        cover += some * reckoning->shares[color];
    }
    row[FEATURE_COLORS] = colors / 4;
    row[FEATURE_LONGEST] = longest / 4;
    row[FEATURE_COLOR_COVER] = cover / WHOLE;
    int faces = cover = 0;
    for (int suit = FIRST_FACE; suit < FIRST_FACE + view->deck->faces_count; suit++) {
        int held = hand->suits[suit], some = lesser(WHOLE, held);
        faces += some;
        cover += some * reckoning->shares[suit];
        row[FEATURE_LONE_FACES] += WHOLE / 4 * (held == WHOLE);
        row[FEATURE_TRIPLES] += WHOLE * (held >= 3 * WHOLE);
    }
    row[FEATURE_FACES] = faces / 6;
    row[FEATURE_FEW_FACES] = few(faces / WHOLE + outlook->draws[view->seat]);
    row[FEATURE_FACE_COVER] = cover / WHOLE;
    for (int trait = 0; trait < TRAITS; trait++)
        row[FIRST_TRAIT + trait] = (hand->traits[trait] + lesser(WHOLE, hand->traits[trait])) / 2;
}

static void describe_cards(int *row, const SeatView *view, const Outlook *outlook) {
    bool heads_up = seats_in(view) == 2;
    int room = view->rules->limit - size_after(outlook, seat_ahead(outlook, view, view->seat, 1));
    int plain = outlook->draws[view->seat], previous = NONE;
    for (int i = 0; i < outlook->rest.count; i++) {
        int card = outlook->rest.items[i];
        const Face *face = face_in(view, card);
        bool keeps = keeps_turn(face, heads_up);
        plain += !keeps;
        if (would_fit(card, outlook->color, outlook->top)) {
            row[FEATURE_AGAIN_FITS] = row[FEATURE_AGAIN];
            row[FEATURE_STOPPERS] += WHOLE / 2 * keeps;
        }
        if (color_of(card) == outlook->color &&
            outlook->mine.suits[FIRST_FACE + face_of(card)] > WHOLE)
            row[FEATURE_BRIDGES] += WHOLE / 2;
        if (card == previous)
            row[FEATURE_TWINS] += WHOLE / 2;
        if (card == outlook->top)
            row[FEATURE_TWIN_ON_TOP] = WHOLE;
        bool hits = face->kind == KIND_DRAW || face->kind == KIND_ALL_DRAW;
        if (view->rules->limit && hits && face->amount >= room)
            row[FEATURE_FINISHER] = WHOLE;
        previous = card;
    }
    row[FEATURE_FEW_PLAIN] = few(plain);
    if (!outlook->draws[view->seat] && runs_out(outlook, view)) {
        row[FEATURE_RUN_READY] = WHOLE;
        if (outlook->turn == view->seat && !row[FEATURE_ANSWER_RISK] && !row[FEATURE_BLUFFS])
            row[FEATURE_WINS] = WHOLE;
    }
}

static int chance_without(const Reckoning *reckoning, const Outlook *outlook, int seat, int suit) {
    const Guess *hand = outlook->hands[seat];
    int chance = hand->sure[suit] ? 0 : chance_of_none(hand, hand->suits[suit]);
    for (int i = lesser(outlook->draws[seat], 8); i > 0; i--)
        chance = chance * (WHOLE - reckoning->shares[suit]) / WHOLE;
    return chance;
}

static void describe_rival(int *row, const SeatView *view, const Reckoning *reckoning,
                           const Outlook *outlook, int seat) {
    const Guess *hand = outlook->hands[seat];
    const int *traits = hand->traits;
    int size = size_after(outlook, seat);
    int no_color = chance_without(reckoning, outlook, seat, outlook->color);
    int no_face = chance_without(reckoning, outlook, seat, FIRST_FACE + face_of(outlook->top));
    int stuck =
        no_color * no_face * chance_without(reckoning, outlook, seat, WILD) / (WHOLE * WHOLE);
    row[RIVAL_SIZE] = WHOLE * size / 10;
    row[RIVAL_FEW] = few(size);
    row[RIVAL_DANGER] = danger(view, size);
    row[RIVAL_HAS_COLOR] = WHOLE - no_color;
    row[RIVAL_HAS_FACE] = WHOLE - no_face;
    row[RIVAL_STUCK] = stuck;
    row[RIVAL_STUCK_FEW] = stuck / greater(1, size);
    row[RIVAL_STUCK_DANGER] = stuck * row[RIVAL_DANGER] / WHOLE;
    row[RIVAL_NAMED_COLOR] = WHOLE * (hand->named >> outlook->color & 1);
    row[RIVAL_WILDS] = traits[TRAIT_WILDS] / 2;
    row[RIVAL_PUNCH] = traits[TRAIT_PUNCH] / 2;
    row[RIVAL_DUELS] = traits[TRAIT_DUELS];
    row[RIVAL_TRADES] = (traits[TRAIT_SEVENS] + traits[TRAIT_ZEROS]) / 2;
    int defences =
        lesser(WHOLE, traits[TRAIT_FIRST_DEFENCES]) + lesser(WHOLE, traits[TRAIT_OTHER_DEFENCES]);
    row[RIVAL_DEFENCES] = defences / 2;
}

void describe_plan(int *row, const SeatView *view, const Recall *recall, const Reckoning *reckoning,
                   const Plan *plan) {
    static Outlook outlook;
    memset(row, 0, NET_INPUTS * sizeof *row);
    foresee(&outlook, view, reckoning, plan);
    describe_game(row, view, recall);
    describe_move(row, view, recall, reckoning, plan, &outlook);
    describe_table(row, view, reckoning, &outlook);
    bool answers = view->rules->chains || view->rules->boomerang || view->rules->deflect;
    if (answers && plan->count && outlook.pending)
        describe_answers(row, view, reckoning, &outlook);
    describe_hand(row, view, reckoning, &outlook);
    if (outlook.hands[view->seat] == &outlook.mine && view->hand->count < CROWDED_HAND)
        describe_cards(row, view, &outlook);
    if (plan->count == 1 && !outlook.rest.count)
        row[FEATURE_WINS] = WHOLE;
    int ahead = seat_ahead(&outlook, view, view->seat, 1);
    int behind = seat_ahead(&outlook, view, view->seat, -1);
    const int seats[] = {outlook.turn == view->seat ? ahead : outlook.turn, ahead, behind};
    for (int place = 0; place < 3; place++) {
        if (seats[place] != view->seat)
            describe_rival(row + FIRST_RIVAL + place * RIVAL_INPUTS, view, reckoning, &outlook,
                           seats[place]);
    }
    for (int input = 0; input < NET_INPUTS; input++)
        row[input] = lesser(row[input], MAX_FEATURE);
}
