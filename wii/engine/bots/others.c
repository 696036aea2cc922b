#include "engine/bots/others.h"

#include <string.h>

#include "engine/bots/inputs.h"

static int chance_without(const Reckoning *reckoning, const Outlook *outlook, int seat, int suit) {
    const Guess *hand = outlook->hands[seat];
    int chance = hand->sure[suit] ? 0 : chance_of_none(hand, hand->suits[suit]);
    for (int i = lesser(outlook->draws[seat], 8); i > 0; i--)
        chance = chance * (WHOLE - reckoning->unseen.shares[suit]) / WHOLE;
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
    row[RIVAL_TRADES] = (traits[TRAIT_SWAPS] + traits[TRAIT_ROTATIONS]) / 2;
    int defences =
        lesser(WHOLE, traits[TRAIT_FIRST_DEFENCES]) + lesser(WHOLE, traits[TRAIT_OTHER_DEFENCES]);
    row[RIVAL_DEFENCES] = defences / 2;
    row[RIVAL_HOARD] = lesser(WHOLE, hand->sifted * reckoning->unseen.shares[WILD]);
    row[RIVAL_LAST_CARD] = WHOLE * (size == 1);
}

static void describe_watched(int *row, const SeatView *view, const Reckoning *reckoning,
                             const Outlook *outlook, const int *watched) {
    for (int place = 0; place < WATCHED_COUNT; place++) {
        if (watched[place] == NONE)
            continue;
        int *notes = row + place * RIVAL_INPUTS, same = index_of(watched, place, watched[place]);
        if (same == NONE)
            describe_rival(notes, view, reckoning, outlook, watched[place]);
        else
            memcpy(notes, row + same * RIVAL_INPUTS, RIVAL_INPUTS * sizeof *row);
    }
}

void describe_others(int *row, const SeatView *view, const Reckoning *reckoning,
                     const Outlook *outlook) {
    int foes[MAX_SEATS], count = 0; /* those left in, in the order in which they will move */
    int partner = NONE, partners = 0;
    int waits = 0; /* how many of the foes move before the seat does */
    for (int step = 0; step < view->seats; step++) {
        int seat = cycle(outlook->turn, step * outlook->direction, view->seats);
        if (seat == view->seat) {
            waits = count;
            row[FEATURE_WAIT] = WHOLE / 4 * (waits + partners);
        } else if (!view->eliminated[seat]) {
            bool foe = is_foe(view, seat);
            row[foe ? FEATURE_HARM : FEATURE_PARTNER_HARM] += WHOLE * outlook->draws[seat] / 8;
            if (outlook->out[seat])
                row[foe ? FEATURE_KNOCKOUTS : FEATURE_PARTNER_OUT] += WHOLE;
            else if (foe)
                foes[count++] = seat;
            else if (!partners++)
                partner = seat;
        }
    }
    int cards = 0, mine = size_after(outlook, view->seat);
    for (int i = 0; i < count; i++) {
        int size = size_after(outlook, foes[i]);
        cards += size;
        row[FEATURE_FEWEST] = greater(row[FEATURE_FEWEST], few(size));
        if (i < waits)
            row[FEATURE_FEWEST_SOON] = row[FEATURE_FEWEST];
        row[FEATURE_TRAILING] += WHOLE / 2 * (size < mine);
    }
    row[FEATURE_WINS] = WHOLE * !count;
    row[FEATURE_RIVAL_CARDS] = WHOLE * cards / (10 * greater(1, count));
    row[FEATURE_PARTNERED] = WHOLE * (partner != NONE);
    if (outlook->turn == partner)
        row[FEATURE_PARTNER_MOVES] = few(size_after(outlook, partner));

    const int watched[WATCHED_COUNT] = {
        [WATCHED_NEXT] = count ? foes[0] : NONE,
        [WATCHED_AHEAD] = count ? foes[waits % count] : NONE,
        [WATCHED_BEHIND] = count ? foes[cycle(waits, -1, count)] : NONE,
        [WATCHED_SECOND] = count > 1 ? foes[1] : NONE,
        [WATCHED_PARTNER] = partner,
    };
    describe_watched(row + FIRST_RIVAL, view, reckoning, outlook, watched);
}
