#include "engine/bots/memory.h"

#include <string.h>

static HandNotes *notes_of(Memory *memory, int seat) {
    return &memory->hands[memory->held[seat]];
}

static int find_known(const KnownCards *known, int card) {
    for (int i = 0; i < known->count; i++) {
        if (known->items[i] == card)
            return i;
    }
    return NONE;
}

static void note_card_gone(HandNotes *notes, int card) {
    int *lacks = notes->lacks;
    int size = notes->size * WHOLE;
    int color = color_of(card), face = FIRST_FACE + face_of(card);
    if (lacks[color] == size)
        lacks[color] = 0;
    if (lacks[face] == size)
        lacks[face] = 0;
    int pool = greater(WHOLE, size - greater(lacks[color], lacks[face]));
    for (int suit = 0; suit < SUITS; suit++) {
        if (lacks[suit]) {
            int could_be = WHOLE * lesser(size - lacks[suit], pool) / pool;
            lacks[suit] = greater(0, lesser(lacks[suit] - WHOLE + could_be, size - WHOLE));
        }
    }
    notes->size--;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        KnownCards *known = &notes->known[seat];
        int place = find_known(known, card);
        if (place != NONE)
            known->items[place] = known->items[--known->count];
    }
}

static void note_play(Memory *memory, const Move *move) {
    HandNotes *notes = notes_of(memory, move->seat);
    const Cards *cards = &move->cards;
    memory->color_before = memory->color;
    memory->thrower = move->seat;
    if (cards->count > 1)
        memory->sharp[move->seat] = true;
    if (color_of(cards->items[0]) != memory->color)
        notes->lacks[memory->color] += (notes->size * WHOLE - notes->lacks[memory->color]) / 3;
    for (int i = 0; i < cards->count; i++) {
        memory->played[cards->items[i]]++;
        note_card_gone(notes, cards->items[i]);
    }
    if (move->color != NONE)
        notes->named = 1 << move->color;
    else if (notes->named >> color_of(cards->items[cards->count - 1]) & 1)
        notes->named = 0;
}

static void note_no_fit(HandNotes *notes, const SeatView *view) {
    int size = (notes->size - view->drew) * WHOLE;
    notes->lacks[view->color] = size;
    notes->lacks[WILD] = size;
    notes->lacks[FIRST_FACE + face_of(view->top)] = size;
}

static void note_no_answer(HandNotes *notes, const SeatView *view) {
    const Deck *deck = view->deck;
    if (!view->rules->chains || deck->faces[face_of(view->top)].kind != KIND_DRAW)
        return;
    for (int place = 0; place < deck->faces_count; place++) {
        const Face *face = &deck->faces[place];
        if (face->kind == KIND_DRAW && (place == face_of(view->top) || !face->copies))
            notes->lacks[FIRST_FACE + place] = notes->size * WHOLE;
    }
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

static void pass_notes(Memory *memory, const SeatView *view, int direction) {
    int seats[MAX_SEATS], held[MAX_SEATS], count = 0;
    for (int seat = 0; seat < view->seats; seat++) {
        if (!view->eliminated[seat]) {
            seats[count] = seat;
            held[count++] = memory->held[seat];
        }
    }
    for (int place = 0; place < count; place++)
        memory->held[seats[(place + direction + count) % count]] = held[place];
}

static void forget_played(Memory *memory, const SeatView *view) {
    memset(memory->played, 0, sizeof memory->played);
    memory->played[view->top] = 1;
}

void start_memory(Memory *memory, const SeatView *view) {
    forget_played(memory, view);
    memset(memory->hands, 0, (size_t)view->seats * sizeof *memory->hands);
    for (int seat = 0; seat < view->seats; seat++)
        memory->hands[seat].size = view->sizes[seat];
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        memory->held[seat] = seat;
        memory->sharp[seat] = false;
    }
    memory->color = view->color;
    memory->color_before = memory->thrower = NONE;
}

void remember_move(Memory *memory, const SeatView *view, const Move *move, const Events *events) {
    int holders[MAX_SEATS];
    for (int seat = 0; seat < view->seats; seat++)
        holders[memory->held[seat]] = seat;
    bool penalised = false;
    if (move->verb == VERB_PLAY)
        note_play(memory, move);
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->kind == EVENT_DREW) {
            notes_of(memory, event->seat)->size++;
        } else if (event->kind == EVENT_RESHUFFLED) {
            forget_played(memory, view);
        } else if (event->kind == EVENT_PENALTY_TAKEN) {
            penalised = true;
            note_no_answer(notes_of(memory, event->seat), view);
        } else if (event->kind == EVENT_SWAPPED) {
            int hand = memory->held[event->seat];
            memory->held[event->seat] = memory->held[event->other];
            memory->held[event->other] = hand;
        } else if (event->kind == EVENT_HANDS_PASSED) {
            pass_notes(memory, view, event->amount);
        } else if (event->kind == EVENT_DUEL) {
            note_duel(memory, view, event);
        } else if (event->kind == EVENT_CUT_IN || event->kind == EVENT_CHALLENGED) {
            memory->sharp[event->seat] = true;
        }
    }
    if (move->verb == VERB_DRAW && !penalised)
        note_no_fit(notes_of(memory, move->seat), view);
    for (int seat = 0; seat < view->seats; seat++)
        memory->givers[seat] = holders[memory->held[seat]];
    memory->color = view->color;
}

void remember_gift(Memory *memory, const SeatView *view) {
    HandNotes *notes = notes_of(memory, view->seat);
    KnownCards *known = &notes->known[memory->givers[view->seat]];
    known->count = lesser(view->hand->count, MAX_KNOWN);
    memcpy(known->items, view->hand->items, (size_t)known->count * sizeof *known->items);
    notes->named = 0;
}

void recollect(Recall *recall, const Memory *memory, int seat, int seats) {
    recall->played = memory->played;
    for (int other = 0; other < seats; other++) {
        const HandNotes *notes = &memory->hands[memory->held[other]];
        recall->lacks[other] = notes->lacks;
        recall->known[other] = &notes->known[seat];
        recall->named[other] = notes->named;
    }
    recall->sharp = memory->sharp;
    recall->color_before = memory->color_before;
    recall->thrower = memory->thrower;
}
