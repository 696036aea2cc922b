/* What the table screen remembers. */
#ifndef UI_TABLE_TABLE_H
#define UI_TABLE_TABLE_H

#include "session/game.h"
#include "ui/kit/canvas.h"

typedef struct {
    int card;
    int back; /* what shows while it is face down */
    bool face_up;
    Rect start, end;
    Landing landing;
    int seat;
    int age, length;
} Flight;

/* The table as it is shown, which catches up with the view one event at a time. */
typedef struct {
    Cards hand; /* the viewer's; NONE for a card not yet seen */
    int sizes[MAX_SEATS];
    Cards backs[MAX_SEATS]; /* in a two-sided deck */
    bool eliminated[MAX_SEATS];
    int side, pile_back;
    int under[MAX_UNDER]; /* the last few below the top card, from the bottom up */
    int under_count;
    int laid; /* counts the cards that land on top, so that each lies its own way */
    int top, pile, color, direction, pending, turn;
    bool busy;
    bool dealing;
    Events events; /* of the last move, as the viewer saw them */
    int upcoming;  /* the next of those */
    Event beat;    /* the one being shown */
    int age, length;
    Event news;     /* what the line under the table tells */
    int news_count; /* how many cards that was about */
    bool seeking;   /* someone is drawing until a colour comes */
    Flight flights[MAX_FLIGHTS];
    int flights_count;
    int shift; /* 1 or -1 while the viewer's cards slide to open or close a gap */
    int shift_at, shift_age;
} Stage;

typedef struct {
    const Game *game;
    SeatView view; /* of the viewer, whose hand is at the bottom */
    int anchor;    /* the seat whose plate is at the bottom, all through the round */
    Stage stage;
    bool revealed;         /* the viewer's cards are face up */
    Rect lifted_at;        /* round the click that lifted the curtain */
    int lifted_left;       /* how long another click there counts as part of it */
    int cursor;            /* a place in their hand, which decides the page shown */
    Prompt prompt;         /* what a human is being asked; the computers wait meanwhile */
    Move move;             /* being put together */
    int picked[MAX_CARDS]; /* the places in the hand of a combo's cards */
    int picked_count;
    bool uno_ready;
    bool hinted;
    Move hint;
    Refusal refusal;
    int refusal_left;
    Control early; /* a reaction that came while the move was being shown */
    int early_pad;
    bool early_key;  /* it came from the button 2, not from the screen */
    bool missed_cut; /* someone has claimed a card that they do not hold */
    bool skipping;
} Table;

const char *seat_name(const Canvas *canvas, const Table *table, int seat);

/* Where a card is drawn: narrower, while everything is being turned over. */
Rect turning(const Stage *stage, Rect area);

/* Where a card is, or would go, in a sorted hand. */
int place_in(const Cards *hand, int card);

#endif
