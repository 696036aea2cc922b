#include "ui/flights.h"

#include "base/numbers.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/motion.h"
#include "ui/places.h"

#define CARDS_IN_A_SWAP 2

int place_in(const Cards *hand, int card) {
    int place = 0;
    while (place < hand->count && hand->items[place] < card) {
        place++;
    }
    return place;
}

static void launch(App *app, const Flight *flight) {
    if (app->stage.flights_count < MAX_FLIGHTS) {
        app->stage.flights[app->stage.flights_count++] = *flight;
    }
}

static void slide(App *app, int seat, int place, int shift) {
    if (seat == app->table.viewer) {
        app->stage.shift = shift;
        app->stage.shift_at = place;
        app->stage.shift_age = 0;
    }
}

void fly_played(App *app, int seat, int card) {
    Rect start = pile_box(app);
    if (seat != NONE) {
        Cards *hand = &app->stage.hands[seat];
        int place = place_in(hand, card);
        bool mine = seat == app->table.viewer;
        start = mine ? card_box(app, place, hand->count) : hand_box(app, seat);
        remove_at(hand->items, &hand->count, place, sizeof hand->items[0]);
        slide(app, seat, place, -1);
    }
    Rect end = discard_box(app);
    launch(app, &(Flight){card, true, start, end, LANDING_DISCARDS, seat, 0, L_FLIGHT_TIME});
}

void fly_drawn(App *app, int seat, int card) {
    const Cards *hand = &app->stage.hands[seat];
    bool mine = seat == app->table.viewer;
    Rect end = mine ? card_box(app, place_in(hand, card), hand->count + 1) : hand_box(app, seat);
    bool shown = mine && app->table.revealed;
    launch(app, &(Flight){card, shown, pile_box(app), end, LANDING_HAND, seat, 0, L_FLIGHT_TIME});
}

void fly_hand(App *app, int seat, int other) {
    Rect start = hand_box(app, seat);
    Rect end = hand_box(app, other);
    for (int card = 0; card < CARDS_IN_A_SWAP; card++) {
        int age = -card * L_SWAP_STAGGER;
        launch(app, &(Flight){NONE, false, start, end, LANDING_NOTHING, other, age, L_SWAP_TIME});
    }
}

static void land(App *app, const Flight *flight) {
    Stage *stage = &app->stage;
    if (flight->landing == LANDING_DISCARDS) {
        stage->under = stage->top;
        stage->top = flight->card;
        play_cue(&app->canvas, CUE_PLAY);
    } else if (flight->landing == LANDING_HAND) {
        slide(app, flight->seat, place_in(&stage->hands[flight->seat], flight->card), 1);
        insort_card(&stage->hands[flight->seat], flight->card);
    }
}

void move_flights(App *app, int elapsed) {
    Stage *stage = &app->stage;
    int place = 0;
    while (place < stage->flights_count) {
        Flight *flight = &stage->flights[place];
        flight->age += elapsed;
        if (flight->age < flight->length) {
            place++;
        } else {
            land(app, flight);
            remove_at(stage->flights, &stage->flights_count, place, sizeof stage->flights[0]);
        }
    }
}

/* A card that leaves the pile face up turns over on the way. */
static void draw_flight(App *app, const Flight *flight) {
    Rect box = between(flight->start, flight->end, ease(flight->age, flight->length));
    bool face_up = flight->face_up;
    if (face_up && (flight->landing == LANDING_HAND || flight->seat == NONE)) {
        int turned = 2 * progress(flight->age, flight->length / 2) - FULL;
        box = centered(box, box.width * magnitude(turned) / FULL, box.height);
        face_up = turned > 0;
    }
    draw_card(&app->canvas, face_up ? flight->card : NONE, box, L_WHITE);
}

void draw_flights(App *app) {
    for (int i = 0; i < app->stage.flights_count; i++) {
        const Flight *flight = &app->stage.flights[i];
        if (flight->age >= 0) {
            draw_flight(app, flight);
        }
    }
}
