#include "ui/table/flights.h"

#include "ui/kit/easing.h"
#include "ui/table/places.h"

static void launch(Stage *stage, Flight flight) {
    if (stage->flights_count < MAX_FLIGHTS)
        stage->flights[stage->flights_count++] = flight;
}

static void slide(Stage *stage, int spot, int shift) {
    stage->shift = shift;
    stage->shift_at = spot;
    stage->shift_age = 0;
}

void fly_played(const Canvas *canvas, Table *table, Event event) {
    Stage *stage = &table->stage;
    int seat = event.seat, card = event.card;
    Rect start = in_middle(canvas, B_PILE), end = in_middle(canvas, B_DISCARDS);
    if (seat != NONE) {
        start = hand_area(canvas, table, seat);
        stage->sizes[seat]--;
        if (count_card(&stage->backs[seat], event.back))
            remove_card(&stage->backs[seat], event.back);
    }
    if (seat == table->view.seat) {
        int spot = place_in(&stage->hand, card);
        start = card_area(canvas, spot, stage->hand.count);
        remove_card(&stage->hand, card);
        slide(stage, spot, -1);
    }
    Landing landing = event.kind == EVENT_PLAYED ? LANDING_DISCARDS : LANDING_NOTHING;
    launch(stage, (Flight){card, NONE, true, start, end, landing, seat, 0, L_FLIGHT_TIME});
}

void fly_drawn(const Canvas *canvas, Table *table, Event event) {
    int seat = event.seat, card = event.card, back = table->revealed ? event.back : NONE;
    table->stage.pile_back = table->view.pile_back;
    const Cards *hand = &table->stage.hand;
    bool mine = seat == table->view.seat, shown = mine && table->revealed;
    Rect start = in_middle(canvas, B_PILE);
    Rect end = mine ? card_area(canvas, place_in(hand, card), hand->count + 1)
                    : hand_area(canvas, table, seat);
    launch(&table->stage,
           (Flight){card, back, shown, start, end, LANDING_HAND, seat, 0, L_FLIGHT_TIME});
}

void fly_hand(const Canvas *canvas, Table *table, int seat, int other) {
    Rect start = hand_area(canvas, table, seat), end = hand_area(canvas, table, other);
    for (int card = 0; card < L_CARDS_IN_A_SWAP; card++)
        launch(&table->stage, (Flight){NONE, NONE, false, start, end, LANDING_NOTHING, other,
                                       -card * L_SWAP_STAGGER, L_SWAP_TIME});
}

static void land(Canvas *canvas, Table *table, const Flight *flight) {
    Stage *stage = &table->stage;
    if (flight->landing == LANDING_DISCARDS) {
        stage->under = stage->top;
        stage->top = flight->card;
        play_cue(canvas, CUE_PLAY);
    } else if (flight->landing == LANDING_HAND) {
        stage->sizes[flight->seat]++;
        if (flight->back != NONE && stage->backs[flight->seat].count < stage->sizes[flight->seat])
            insort_card(&stage->backs[flight->seat], flight->back);
        if (flight->seat == table->view.seat) {
            slide(stage, place_in(&stage->hand, flight->card), 1);
            insort_card(&stage->hand, flight->card);
        }
    }
}

void move_flights(Canvas *canvas, Table *table, int elapsed) {
    Stage *stage = &table->stage;
    int flying = 0;
    for (Flight *flight = stage->flights; flight < stage->flights + stage->flights_count;
         flight++) {
        flight->age += elapsed;
        if (flight->age >= flight->length)
            land(canvas, table, flight);
        else
            stage->flights[flying++] = *flight;
    }
    stage->flights_count = flying;
}

/* A card that leaves the pile face up turns over on the way. */
static void draw_flight(Canvas *canvas, const Flight *flight) {
    Rect area = between(flight->start, flight->end, ease(flight->age, flight->length));
    bool face_up = flight->face_up;
    if (face_up && (flight->landing == LANDING_HAND || flight->seat == NONE)) {
        int turned = 2 * progress(flight->age, flight->length / 2) - FULL;
        area = centered(area, area.width * magnitude(turned) / FULL, area.height);
        face_up = turned > 0;
    }
    draw_card(canvas, face_up ? flight->card : flight->back, area, L_WHITE);
}

void draw_flights(Canvas *canvas, const Stage *stage) {
    for (int i = 0; i < stage->flights_count; i++)
        if (stage->flights[i].age >= 0)
            draw_flight(canvas, &stage->flights[i]);
}
