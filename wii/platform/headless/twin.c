/* The C side of the oracle: reads scripts on stdin and writes a report for each of their orders.
 * A report is the size of each of its parts, then the parts; after a refusal, the first three. */
#include <stdio.h>
#include <string.h>

#include "engine/choices.h"
#include "engine/notation.h"
#include "engine/snapshot.h"
#include "platform/headless/requests.h"
#include "platform/headless/script.h"

enum {
    PARTS = 8,
    REPORT_BYTES = 1 << 22
};

static ScriptRun run;
static bool can_move[MAX_SEATS];
static uint8_t report[REPORT_BYTES];
static uint8_t *out;

static void store_word(uint8_t *place, int word) {
    for (int i = 0; i < 4; i++) {
        place[i] = (uint8_t)((uint32_t)word >> (24 - 8 * i));
    }
}

static void put_words(const int *words, int count) {
    for (int i = 0; i < count; i++, out += 4) {
        store_word(out, words[i]);
    }
}

static void put_word(int word) {
    put_words(&word, 1);
}

static void put_verdict(void) {
    put_word(run.refusal);
}

static void put_cards(const Cards *cards) {
    for (int i = 0; i < cards->count; i++) {
        put_word(cards->items[i]);
    }
}

static void put_event(Event e) {
    put_words((int[]){e.kind, e.seat, e.other, e.card, e.amount, e.back}, 6);
}

static void put_events(void) {
    for (int i = 0; i < run.events.count; i++) {
        put_event(run.events.items[i]);
    }
}

static void put_state(void) {
    out += write_state(&run.state, out);
}

static void put_choices(void) {
    static Choices choices;
    for (int seat = 0; seat < run.state.seats; seat++) {
        list_choices(&run.state, seat, &choices);
        can_move[seat] = choices.count > 0;
        put_word(choices.count);
        for (int i = 0; i < choices.count; i++) {
            static Move move; /* read back through choice_move, so that it is compared too */
            choice_move(&move, seat, &choices.items[i]);
            int card = move.cards.count ? move.cards.items[0] : NONE;
            put_words((int[]){move.verb, card, move.color, move.target}, 4);
            put_word(choices.items[i].followers);
        }
    }
}

static void put_match(void) {
    if (run.order != WIRE_ORDER_MOVE || run.state.winner != NONE) {
        put_words((int[]){run.match.round, run.match.winner}, 2);
        put_words(run.match.scores, run.match.seats);
        put_word((int)state_hash(&run.state));
    }
}

static void put_notation(void) {
    if (run.order == WIRE_ORDER_MOVE) {
        move_text(&run.deck, &run.move, (char *)out, NOTATION_BYTES);
        out += strlen((char *)out);
    }
}

static void put_bots(void) {
    static Move move;
    for (int seat = 0; seat < run.levels_count; seat++) {
        if (!can_move[seat]) {
            continue;
        }
        bool wants = choose_move(&run.minds, &run.state, seat, run.levels[seat], &move);
        put_word(wants);
        if (wants) {
            put_words((int[]){move.seat, move.verb, move.color, move.target, move.uno}, 5);
            put_word(move.cards.count);
            put_cards(&move.cards);
        }
    }
}

static void put_view(void) {
    static SeatView v;
    int lot = (run.state.top + run.state.pile.count) % (2 * run.state.seats);
    look_around(&v, &run.state, lot > run.state.seats ? run.state.turn : lot - 1);
    put_words((int[]){v.seat, v.seats, v.pile, v.top, v.color, v.turn, v.direction, v.pending}, 8);
    put_words((int[]){v.roulette, v.drew, v.exposed, v.winner, v.points, v.may_draw, v.may_pass},
              7);
    put_words((int[]){v.may_challenge, v.hand->count, seat_after(&v, v.turn)}, 3);
    put_words(v.sizes, v.seats);
    put_words(v.worth, v.seats);
    for (int i = 0; i < v.playable_count; i++) {
        const Playable *p = &v.playable[i];
        put_words((int[]){p->card, p->combines, p->names_color, p->names_target, p->wins}, 5);
    }
    put_words((int[]){v.naming, v.searching, v.last_draw, v.side, v.colors.start, v.colors.stop},
              6);
    put_words((int[]){v.flipped, v.pile_back, is_partner(&v, v.turn)}, 3);
    put_words(v.gains, v.seats);
    put_cards(v.hand);
    for (int seat = 0; seat < v.seats; seat++) {
        put_cards(&v.backs[seat]);
    }
    for (int i = 0; i < run.events.count; i++) {
        put_event(event_for(&run.events.items[i], v.seat));
    }
}

static void write_report(void) {
    static void (*const PUT[PARTS])(void) = {put_verdict, put_events,   put_state, put_choices,
                                             put_match,   put_notation, put_bots,  put_view};
    int given = run.order == WIRE_ORDER_MATCH ? 1 : run.refusal ? 3 : PARTS;
    out = report + 4 * PARTS;
    for (int part = 0; part < PARTS; part++) {
        const uint8_t *start = out;
        if (part < given) {
            PUT[part]();
        }
        store_word(report + 4 * part, (int)(out - start));
    }
    fwrite(report, 1, (size_t)(out - report), stdout);
}

int main(void) {
    for (Wire wire; next_request(&wire); fflush(stdout)) {
        while (run_order(&run, &wire)) {
            write_report();
        }
    }
    return !feof(stdin);
}
