#include "engine/bots/counting.h"

#include <string.h>

static const int NO_LACKS[SUITS];

static void start_guess(Guess *guess, int size) {
    *guess = (Guess){.size = size, .lacks = NO_LACKS};
}

static void know_cards(Guess *guess, const int32_t *cards, int count) {
    guess->known = cards;
    guess->known_count = count;
}

static inline void add_traits(int *traits, const Habit *habit, bool wild, int weight) {
    for (int i = 0; i < habit->traits_count; i++)
        traits[habit->traits[i]] += weight;
    if (wild)
        traits[TRAIT_WILDS] += weight;
    if (habit->punch) {
        traits[TRAIT_PUNCH] += weight / 8 * habit->punch;
        traits[TRAIT_WILD_DRAWS] += weight * wild;
    }
}

static void count_unseen(const Habit *habits, Unseen *unseen, const SeatView *view, int side,
                         const int16_t *seen) {
    const Deck *deck = view->deck;
    ColorRange colors = side_colors(deck, side);
    int *suits = unseen->suits;
    int total = 0;
    memset(unseen, 0, sizeof *unseen);
    for (int place = 0; place < deck->faces_count; place++) {
        const Face *face = &deck->faces[place];
        if (face->side != side)
            continue;
        int wild = make_card(WILD, place), colored = 0;
        int wilds = unseen->cards[wild] = (int16_t)greater(0, face->wild_copies - seen[wild]);
        for (int color = colors.start; face->copies && color < colors.stop; color++) {
            int card = make_card(color, place);
            int left = comes_in(deck, face, color) ? greater(0, face->copies - seen[card]) : 0;
            unseen->cards[card] = (int16_t)left;
            if (habits[place].steps >> STEP_CHOOSE & 1) {
                wilds += left;
            } else {
                suits[color] += left;
                colored += left;
            }
        }
        suits[WILD] += wilds;
        total += suits[FIRST_FACE + place] = colored + wilds;
        add_traits(unseen->traits[0], &habits[place], false, colored * WHOLE);
        add_traits(unseen->traits[1], &habits[place], true, wilds * WHOLE);
    }
    total = unseen->total = greater(1, total);
    for (int suit = 0; suit < FIRST_FACE + deck->faces_count; suit++) {
        if (suits[suit])
            unseen->shares[suit] = suits[suit] * WHOLE / total;
    }
    for (int trait = 0; trait < TRAITS; trait++) {
        if (unseen->traits[0][trait])
            unseen->traits[0][trait] /= greater(1, total - suits[WILD]);
        if (unseen->traits[1][trait])
            unseen->traits[1][trait] /= greater(1, suits[WILD]);
    }
}

static int maybe(const Guess *guess, int suit) {
    return lesser(guess->unknown, guess->size * WHOLE - guess->lacks[suit]);
}

static void guess_hand(const Habit *habits, const Unseen *unseen, const SeatView *view,
                       Guess *guess) {
    guess->unknown = (guess->size - guess->known_count) * WHOLE;
    if (guess->unknown) {
        int *suits = guess->suits;
        int sum = 0;
        for (int suit = 0; suit < FIRST_FACE + view->deck->faces_count; suit++) {
            if (unseen->suits[suit])
                suits[suit] = maybe(guess, suit) * unseen->suits[suit] / unseen->total;
        }
        for (int color = 0; color < FIRST_FACE; color++)
            sum += suits[color];
        int scale = guess->unknown * WHOLE / greater(1, sum);
        for (int color = 0; color < FIRST_FACE; color++)
            suits[color] = suits[color] * scale / WHOLE;
        int colored = guess->unknown - suits[WILD], wilds = suits[WILD];
        for (int trait = 0; trait < TRAITS; trait++)
            guess->traits[trait] =
                (colored * unseen->traits[0][trait] + wilds * unseen->traits[1][trait]) / WHOLE;
    }
    for (int i = 0; i < guess->known_count; i++) {
        guess->sure[tally_card(habits, guess, guess->known[i], WHOLE)] = true;
        guess->sure[FIRST_FACE + face_of(guess->known[i])] = true;
    }
}

static void guess_side(const Habit *habits, Unseen *unseen, Guess *guesses, const SeatView *view,
                       int side, const int16_t *played) {
    static int16_t seen[CARD_IDS];
    if (played)
        memcpy(seen, played, sizeof seen);
    else
        memset(seen, 0, sizeof seen);
    for (int seat = 0; seat < view->seats; seat++) {
        for (int i = 0; i < guesses[seat].known_count; i++)
            seen[guesses[seat].known[i]]++;
    }
    count_unseen(habits, unseen, view, side, seen);
    for (int seat = 0; seat < view->seats; seat++) {
        if (!view->eliminated[seat])
            guess_hand(habits, unseen, view, &guesses[seat]);
    }
}

static bool may_flip(const Habit *habits, const SeatView *view) {
    for (int i = 0; i < view->playable_count; i++) {
        if (habits[face_of(view->playable[i].card)].steps >> STEP_FLIP & 1)
            return true;
    }
    return false;
}

void reckon(Reckoning *reckoning, const SeatView *view, const Recall *recall) {
    static Unseen other_side;
    const Habit *habits = reckoning->habits;
    learn_habits(reckoning->habits, view);
    for (int seat = 0; seat < view->seats; seat++) {
        Guess *guess = &reckoning->guesses[seat];
        start_guess(guess, view->sizes[seat]);
        if (seat == view->seat) {
            know_cards(guess, view->hand->items, view->hand->count);
        } else if (recall->played) {
            know_cards(guess, recall->known[seat]->items, recall->known[seat]->count);
            guess->lacks = recall->lacks[seat];
            guess->named = recall->named[seat];
            guess->sifted = recall->sifted[seat];
        }
    }
    guess_side(habits, &reckoning->unseen, reckoning->guesses, view, view->side, recall->played);
    if (!may_flip(habits, view))
        return;
    for (int seat = 0; seat < view->seats; seat++) {
        start_guess(&reckoning->turned[seat], view->sizes[seat] - (seat == view->seat));
        know_cards(&reckoning->turned[seat], view->backs[seat].items, view->backs[seat].count);
    }
    guess_side(habits, &other_side, reckoning->turned, view, 1 - view->side, recall->played);
}

void guess_blindly(Guess *guess, const Reckoning *reckoning, const SeatView *view, int size) {
    start_guess(guess, size);
    guess_hand(reckoning->habits, &reckoning->unseen, view, guess);
}

int tally_card(const Habit *habits, Guess *guess, int card, int weight) {
    const Habit *habit = &habits[face_of(card)];
    int suit = habit->steps >> STEP_CHOOSE & 1 ? WILD : color_of(card);
    guess->suits[suit] += weight;
    guess->suits[FIRST_FACE + face_of(card)] += weight;
    add_traits(guess->traits, habit, suit == WILD, weight);
    return suit;
}

int expect_card(const Unseen *unseen, const Guess *guess, int card) {
    int could_be = lesser(maybe(guess, color_of(card)), maybe(guess, FIRST_FACE + face_of(card)));
    int expected = could_be * unseen->cards[card] / unseen->total;
    for (int i = 0; i < guess->known_count; i++)
        expected += WHOLE * (guess->known[i] == card);
    return expected;
}

int chance_of_none(const Guess *guess, int expected) {
    if (!guess->unknown)
        return expected ? 0 : WHOLE;
    int draws = lesser(guess->unknown / WHOLE, 8);
    int miss = greater(0, WHOLE - expected / draws);
    int chance = WHOLE;
    for (int i = 0; i < draws; i++)
        chance = chance * miss / WHOLE;
    return chance;
}

int chance_of_defence(const SeatView *view, const Guess *guess, int duel) {
    int expected = 0;
    for (int place = 0; place < view->deck->faces_count; place++) {
        if (defends(&view->deck->faces[place], &view->deck->faces[duel])) {
            if (guess->sure[FIRST_FACE + place])
                return WHOLE;
            expected += guess->suits[FIRST_FACE + place];
        }
    }
    return WHOLE - chance_of_none(guess, expected);
}
