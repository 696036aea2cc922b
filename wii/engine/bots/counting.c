#include "engine/bots/counting.h"

#include <string.h>

static const int NO_LACKS[SUITS];
static const int KIND_TRAITS[KIND_COUNT] = {
    [KIND_NUMBER] = NONE,
    [KIND_SKIP] = TRAIT_SKIPS,
    [KIND_SKIP_ALL] = TRAIT_SKIP_ALLS,
    [KIND_REVERSE] = TRAIT_REVERSES,
    [KIND_DRAW] = TRAIT_DRAWS,
    [KIND_COLOR] = NONE,
    [KIND_REVERSE_DRAW] = TRAIT_DRAWS,
    [KIND_ALL_DRAW] = TRAIT_ALL_DRAWS,
    [KIND_ROULETTE] = TRAIT_ROULETTES,
    [KIND_DUEL] = TRAIT_DUELS,
};

static bool stops_duel(const Face *face, const Face *duel) {
    for (int i = 0; face->kind == KIND_DRAW && i < duel->defences_count; i++) {
        if (duel->defences[i] == face->amount)
            return true;
    }
    return false;
}

static void find_defences(Reckoning *reckoning, const SeatView *view) {
    const Deck *deck = view->deck;
    int bit = 1;
    memset(reckoning->defends, 0, sizeof reckoning->defends);
    for (int duel = 0; duel < deck->faces_count; duel++) {
        if (deck->faces[duel].kind != KIND_DUEL)
            continue;
        for (int place = 0; place < deck->faces_count; place++) {
            if (stops_duel(&deck->faces[place], &deck->faces[duel]))
                reckoning->defends[place] |= bit;
        }
        bit = 2;
    }
}

static inline void add_traits(const Reckoning *reckoning, const SeatView *view, int *traits,
                              int card, int weight) {
    const Face *face = face_in(view, card);
    bool wild = color_of(card) == WILD;
    if (wild)
        traits[TRAIT_WILDS] += weight;
    if (KIND_TRAITS[face->kind] != NONE)
        traits[KIND_TRAITS[face->kind]] += weight;
    if (is_draw_card(face)) {
        traits[TRAIT_PUNCH] += weight / 8 * face->amount;
        traits[TRAIT_WILD_DRAWS] += weight * wild;
        traits[TRAIT_FIRST_DEFENCES] += weight * (reckoning->defends[face_of(card)] & 1);
        traits[TRAIT_OTHER_DEFENCES] += weight * (reckoning->defends[face_of(card)] >> 1);
    } else if (face->kind == KIND_NUMBER && view->rules->seven_zero) {
        traits[TRAIT_SEVENS] += weight * (face->amount == 7);
        traits[TRAIT_ZEROS] += weight * (face->amount == 0);
    }
}

static void count_unseen(Reckoning *reckoning, const SeatView *view, const Recall *recall) {
    const Deck *deck = view->deck;
    int16_t *unseen = reckoning->unseen;
    if (recall->played)
        memcpy(unseen, recall->played, sizeof reckoning->unseen);
    else
        memset(unseen, 0, sizeof reckoning->unseen);
    for (int seat = 0; seat < view->seats; seat++) {
        const Guess *guess = &reckoning->guesses[seat];
        for (int i = 0; i < guess->known_count; i++)
            unseen[guess->known[i]]++;
    }
    /* So far it holds the copies that have been seen. */
    int *suits = reckoning->unseen_suits;
    int *colored_traits = reckoning->unseen_traits[0], *wild_traits = reckoning->unseen_traits[1];
    int total = 0;
    memset(suits, 0, sizeof reckoning->unseen_suits);
    memset(reckoning->unseen_traits, 0, sizeof reckoning->unseen_traits);
    for (int place = 0; place < deck->faces_count; place++) {
        const Face *face = &deck->faces[place];
        int colored = 0;
        for (int color = 0; color < deck->colors_count; color++) {
            int card = make_card(color, place);
            unseen[card] = (int16_t)greater(0, face->copies - unseen[card]);
            suits[color] += unseen[card];
            colored += unseen[card];
        }
        int wild = make_card(WILD, place);
        unseen[wild] = (int16_t)greater(0, face->wild_copies - unseen[wild]);
        suits[WILD] += unseen[wild];
        suits[FIRST_FACE + place] = colored + unseen[wild];
        total += colored + unseen[wild];
        add_traits(reckoning, view, colored_traits, make_card(0, place), colored * WHOLE);
        add_traits(reckoning, view, wild_traits, wild, unseen[wild] * WHOLE);
    }
    total = reckoning->unseen_total = greater(1, total);
    for (int suit = 0; suit < FIRST_FACE + deck->faces_count; suit++)
        reckoning->shares[suit] = suits[suit] * WHOLE / total;
    for (int trait = 0; trait < TRAITS; trait++) {
        colored_traits[trait] /= greater(1, total - suits[WILD]);
        wild_traits[trait] /= greater(1, suits[WILD]);
    }
}

static int maybe(const Guess *guess, int suit) {
    return lesser(guess->unknown, guess->size * WHOLE - guess->lacks[suit]);
}

static void guess_hand(const Reckoning *reckoning, const SeatView *view, Guess *guess) {
    guess->unknown = (guess->size - guess->known_count) * WHOLE;
    if (guess->unknown) {
        int *suits = guess->suits;
        int sum = 0;
        for (int suit = 0; suit < FIRST_FACE + view->deck->faces_count; suit++)
            suits[suit] =
                maybe(guess, suit) * reckoning->unseen_suits[suit] / reckoning->unseen_total;
        for (int color = 0; color < FIRST_FACE; color++)
            sum += suits[color];
        int scale = guess->unknown * WHOLE / greater(1, sum);
        for (int color = 0; color < FIRST_FACE; color++)
            suits[color] = suits[color] * scale / WHOLE;
        for (int trait = 0; trait < TRAITS; trait++) {
            int from_colored = (guess->unknown - suits[WILD]) * reckoning->unseen_traits[0][trait];
            guess->traits[trait] =
                (from_colored + suits[WILD] * reckoning->unseen_traits[1][trait]) / WHOLE;
        }
    }
    for (int i = 0; i < guess->known_count; i++) {
        int card = guess->known[i];
        tally_card(reckoning, view, guess, card, WHOLE);
        guess->sure[color_of(card)] = guess->sure[FIRST_FACE + face_of(card)] = true;
    }
}

void reckon(Reckoning *reckoning, const SeatView *view, const Recall *recall) {
    memset(reckoning->guesses, 0, (size_t)view->seats * sizeof *reckoning->guesses);
    for (int seat = 0; seat < view->seats; seat++) {
        Guess *guess = &reckoning->guesses[seat];
        guess->size = view->sizes[seat];
        guess->lacks = NO_LACKS;
        if (seat == view->seat) {
            guess->known = view->hand->items;
            guess->known_count = view->hand->count;
        } else if (recall->played) {
            guess->known = recall->known[seat]->items;
            guess->known_count = recall->known[seat]->count;
            guess->lacks = recall->lacks[seat];
            guess->named = recall->named[seat];
        }
    }
    find_defences(reckoning, view);
    count_unseen(reckoning, view, recall);
    for (int seat = 0; seat < view->seats; seat++) {
        if (!view->eliminated[seat])
            guess_hand(reckoning, view, &reckoning->guesses[seat]);
    }
}

void tally_card(const Reckoning *reckoning, const SeatView *view, Guess *guess, int card,
                int weight) {
    guess->suits[color_of(card)] += weight;
    guess->suits[FIRST_FACE + face_of(card)] += weight;
    add_traits(reckoning, view, guess->traits, card, weight);
}

int expect_card(const Reckoning *reckoning, const Guess *guess, int card) {
    int could_be = lesser(maybe(guess, color_of(card)), maybe(guess, FIRST_FACE + face_of(card)));
    int expected = could_be * reckoning->unseen[card] / reckoning->unseen_total;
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
        if (stops_duel(&view->deck->faces[place], &view->deck->faces[duel])) {
            if (guess->sure[FIRST_FACE + place])
                return WHOLE;
            expected += guess->suits[FIRST_FACE + place];
        }
    }
    return WHOLE - chance_of_none(guess, expected);
}
