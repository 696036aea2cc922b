/* What one seat, or an onlooker, may know. Screens and bots get this, never the state. */
#ifndef ENGINE_VIEW_H
#define ENGINE_VIEW_H

#include "engine/events.h"

struct State;

/* One of the seat's cards that it may play now. */
typedef struct {
    int16_t card;
    bool combines; /* it may start a combo */
    bool names_color;
    bool names_target;
    bool wins; /* played alone */
} Playable;

/* It points into the state and into itself: take it again after each move, and make no copy. */
typedef struct {
    const Deck *deck;
    const Rules *rules;
    int seat; /* whose view it is; NONE for an onlooker's */
    int seats;
    const Cards *hand;      /* the seat's own, sorted */
    int sizes[MAX_SEATS];   /* of every hand */
    const bool *eliminated; /* by seat */
    int pile;               /* how many cards it has */
    int top;
    int color; /* the active colour; NONE while `naming`, and among wilds alone */
    int turn;
    int direction; /* 1 for clockwise, or -1 */
    int pending;   /* the penalty that `turn` owes */
    bool roulette; /* `turn` must name a colour, and draw until it comes */
    bool drew;     /* `turn` has drawn a card that fits */
    int exposed;   /* who has not called UNO and can be caught */
    int winner;
    int points;           /* what the winner scores */
    int worth[MAX_SEATS]; /* each hand's points; 0 until the round is over */

    /* What the seat may do: nothing, if it is an onlooker or eliminated, or the round is over. */
    Playable playable[CARD_IDS]; /* in the hand's order, no card twice */
    int playable_count;
    bool may_draw;
    bool may_pass;
    bool may_challenge;

    bool naming;            /* `turn` must name the colour of a wild that nobody threw */
    bool flipped;           /* a flip uncovered that wild, so the next player moves after it */
    bool searching;         /* `turn` must draw until the active colour comes */
    int last_draw;          /* under `apilar`, the face of the penalty's last draw card */
    int gains[MAX_SEATS];   /* what the round adds to each score, once over */
    int side;               /* the one that is up */
    ColorRange colors;      /* those that can be named */
    int pile_back;          /* of the pile's top card */
    Cards backs[MAX_SEATS]; /* of the others' cards, sorted */
    Cards hand_room;        /* where `hand` is, in a two-sided deck */
} SeatView;

/* Fill `view` for a seat or, with NONE, for an onlooker, who has no cards. */
void look_around(SeatView *view, const struct State *state, int seat);
/* The "next player": the first after `seat`, in the direction of play, who is still in. */
int seat_after(const SeatView *view, int seat);
int seats_in(const SeatView *view);

static inline bool is_rival(const SeatView *view, int seat) {
    return seat != view->seat && !view->eliminated[seat];
}

/* Another seat of the viewer's team, in or out. */
static inline bool is_partner(const SeatView *view, int seat) {
    return view->seat != NONE && seat != view->seat &&
           team_of(view->rules, seat) == team_of(view->rules, view->seat);
}

static inline const Face *face_in(const SeatView *view, int card) {
    return &view->deck->faces[face_of(card)];
}

/* An event as a seat, or an onlooker, may know it. A card that another draws is NONE, and so is
 * the back of the seat's own cards and of a new top. */
static inline Event event_for(const Event *event, int seat) {
    Event seen = *event;
    if (event->kind == EVENT_DREW && event->seat != seat) {
        seen.card = NONE;
    }
    if (event->kind == EVENT_FLIPPED || event->seat == seat) {
        seen.back = NONE;
    }
    return seen;
}

#endif
