#include "engine/bots/memory.h"

#include <string.h>

#include "engine/bots/habits.h"

static HandNotes *notes_of(Memory *memory, int seat) {
    return &memory->hands[memory->held[seat]];
}

static void fresh_notes(HandNotes *notes, const SeatView *view, int seat) {
    memset(notes->lacks, 0, sizeof notes->lacks);
    notes->size = notes->sifted = view->sizes[seat];
    notes->named = 0;
    for (int other = 0; other < view->seats; other++)
        notes->known[other].count = 0;
}

static void learn_cards(KnownCards *known, const Cards *cards) {
    known->count = lesser(cards->count, MAX_KNOWN);
    for (int i = 0; i < known->count; i++)
        known->items[i] = cards->items[i];
}

static int find_known(const KnownCards *known, int card) {
    for (int i = 0; i < known->count; i++) {
        if (known->items[i] == card)
            return i;
    }
    return NONE;
}

static void forget_card(KnownCards *known, int card) {
    int place = find_known(known, card);
    if (place != NONE)
        known->items[place] = known->items[--known->count];
}

static void glance(Glance *seen, const SeatView *view) {
    seen->color = color_suit(view->color);
    seen->last_draw = view->last_draw;
    seen->owing = view->pending > 0 || view->searching;
    seen->drew = view->drew;
    for (int seat = 0; seat < view->seats; seat++) {
        seen->eliminated[seat] = view->eliminated[seat];
        learn_cards(&seen->backs[seat], &view->backs[seat]);
    }
}

static void forget_played(Memory *memory, const SeatView *view) {
    memset(memory->played, 0, sizeof memory->played);
    memory->played[view->top] = 1;
}

static void note_play(Memory *memory, const SeatView *view, const Move *move) {
    HandNotes *notes = notes_of(memory, move->seat);
    const Cards *cards = &move->cards;
    int color = memory->before.color, suit = suit_of(view->deck, cards->items[0]);
    memory->color_before = color;
    memory->thrower = move->seat;
    if (cards->count > 1)
        memory->sharp[move->seat] = true;
    if (suit != color && !memory->before.owing) {
        int could_be = notes->size * WHOLE - notes->lacks[color];
        notes->lacks[color] += suit == WILD ? could_be * 3 / 4 : could_be * 2 / 5;
    }
    if (memory->before.drew)
        notes->sifted = greater(0, notes->sifted - 1);
    else if (suit == WILD)
        notes->sifted = notes->sifted * 2 / 3;
    if (move->color != NONE)
        notes->named = 1 << move->color;
    else if (notes->named >> suit_of(view->deck, cards->items[cards->count - 1]) & 1)
        notes->named = 0;
}

static void note_card_gone(Memory *memory, const SeatView *view, const Event *event) {
    HandNotes *notes = notes_of(memory, event->seat);
    int *lacks = notes->lacks;
    int card = event->card, size = notes->size * WHOLE;
    int color = suit_of(view->deck, card), face = FIRST_FACE + face_of(card);
    if (lacks[color] == size)
        lacks[color] = 0;
    if (lacks[face] == size)
        lacks[face] = 0;
    int pool = greater(WHOLE, size - greater(lacks[color], lacks[face]));
    for (int suit = 0; suit < FIRST_FACE + view->deck->faces_count; suit++) {
        if (lacks[suit]) {
            int could_be = WHOLE * lesser(size - lacks[suit], pool) / pool;
            lacks[suit] = greater(0, lesser(lacks[suit] - WHOLE + could_be, size - WHOLE));
        }
    }
    notes->size--;
    memory->played[card]++;
    for (int seat = 0; seat < view->seats; seat++)
        forget_card(&notes->known[seat], card);
    forget_card(&memory->before.backs[event->seat], event->back);
}

static void note_no_fit(HandNotes *notes, const SeatView *view) {
    int size = (notes->size - view->drew) * WHOLE;
    notes->lacks[view->color] = size;
    notes->lacks[WILD] = size;
    notes->lacks[FIRST_FACE + face_of(view->top)] = size;
    notes->sifted = view->drew;
}

static void note_no_answer(Memory *memory, const SeatView *view, int seat) {
    HandNotes *notes = notes_of(memory, seat);
    if (!view->rules->chains || !is_draw_card(face_in(view, view->top)))
        return;
    for (int place = 0; place < view->deck->faces_count; place++) {
        if (always_answers(view, place, view->top, view->color, memory->before.last_draw))
            notes->lacks[FIRST_FACE + place] = notes->size * WHOLE;
    }
}

static void note_flip(Memory *memory, const SeatView *view) {
    for (int seat = 0; seat < view->seats; seat++) {
        HandNotes *notes = notes_of(memory, seat);
        fresh_notes(notes, view, seat);
        for (int other = 0; other < view->seats; other++)
            notes->known[other] = memory->before.backs[seat];
        notes->sifted = 0;
    }
    memory->played[view->top] = (int16_t)greater(1, memory->played[view->top]);
}

static void note_duel(Memory *memory, const SeatView *view, const Event *event) {
    if (event->card == NONE)
        return;
    for (int seat = 0; seat < view->seats; seat++) {
        KnownCards *known = &notes_of(memory, event->other)->known[seat];
        if (find_known(known, event->card) == NONE && known->count < MAX_KNOWN)
            known->items[known->count++] = event->card;
    }
}

static void swap_notes(Memory *memory, int seat, int other) {
    int hand = memory->held[seat];
    memory->held[seat] = memory->held[other];
    memory->held[other] = hand;
}

static void pass_notes(Memory *memory, const SeatView *view, int direction) {
    int seats[MAX_SEATS], held[MAX_SEATS], count = 0;
    for (int seat = 0; seat < view->seats; seat++) {
        if (!memory->before.eliminated[seat]) {
            seats[count] = seat;
            held[count++] = memory->held[seat];
        }
    }
    for (int place = 0; place < count; place++)
        memory->held[seats[cycle(place, direction, count)]] = held[place];
}

void start_memory(Memory *memory, const SeatView *view) {
    forget_played(memory, view);
    for (int seat = 0; seat < view->seats; seat++)
        fresh_notes(&memory->hands[seat], view, seat);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        memory->held[seat] = seat;
        memory->sharp[seat] = false;
    }
    memory->color_before = memory->thrower = NONE;
    glance(&memory->before, view);
}

void remember_move(Memory *memory, const SeatView *view, const Move *move, const Events *events) {
    int holders[MAX_SEATS];
    for (int seat = 0; seat < view->seats; seat++)
        holders[memory->held[seat]] = seat;
    int strangers = 0; /* a bit for each seat whose hand is now quite another */
    if (move->verb == VERB_PLAY)
        note_play(memory, view, move);
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        switch (event->kind) {
        case EVENT_PLAYED:
        case EVENT_DISCARDED:
            note_card_gone(memory, view, event);
            break;
        case EVENT_DREW:
            notes_of(memory, event->seat)->size++;
            notes_of(memory, event->seat)->sifted++;
            break;
        case EVENT_RESHUFFLED:
            forget_played(memory, view);
            break;
        case EVENT_PENALTY_TAKEN:
            if (move->verb == VERB_DRAW)
                note_no_answer(memory, view, event->seat);
            break;
        case EVENT_SWAPPED:
            swap_notes(memory, event->seat, event->other);
            break;
        case EVENT_HANDS_PASSED:
            pass_notes(memory, view, event->amount);
            break;
        case EVENT_MIXED:
            strangers = (1 << view->seats) - 1;
            break;
        case EVENT_HAND_RETURNED:
            strangers |= 1 << event->seat;
            break;
        case EVENT_FLIPPED:
            note_flip(memory, view);
            break;
        case EVENT_DUEL:
            note_duel(memory, view, event);
            break;
        case EVENT_CUT_IN:
        case EVENT_CHALLENGED:
            memory->sharp[event->seat] = true;
            break;
        default:
            break;
        }
    }
    if (move->verb == VERB_DRAW && !memory->before.owing && range_size(view->colors))
        note_no_fit(notes_of(memory, move->seat), view);
    for (int seat = 0; seat < view->seats; seat++) {
        if (strangers >> seat & 1)
            fresh_notes(notes_of(memory, seat), view, seat);
        memory->givers[seat] = holders[memory->held[seat]];
    }
    glance(&memory->before, view);
}

void remember_gift(Memory *memory, const SeatView *view, const Events *events) {
    HandNotes *notes = notes_of(memory, view->seat);
    KnownCards *given = &notes->known[memory->givers[view->seat]];
    learn_cards(given, view->hand);
    for (int i = events->count - 1; i >= 0; i--) {
        const Event *event = &events->items[i];
        if (event->kind == EVENT_SWAPPED || event->kind == EVENT_HANDS_PASSED)
            break;
        if (event->kind == EVENT_DREW && event->seat == view->seat)
            forget_card(given, event->card);
    }
    notes->named = 0;
}

void recollect(Recall *recall, const Memory *memory, int seat, int seats) {
    recall->played = memory->played;
    for (int other = 0; other < seats; other++) {
        const HandNotes *notes = &memory->hands[memory->held[other]];
        recall->lacks[other] = notes->lacks;
        recall->known[other] = &notes->known[seat];
        recall->named[other] = notes->named;
        recall->sifted[other] = notes->sifted;
    }
    recall->sharp = memory->sharp;
    recall->color_before = memory->color_before;
    recall->thrower = memory->thrower;
}
