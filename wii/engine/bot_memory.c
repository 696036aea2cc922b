#include "engine/bot_memory.h"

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

static void note_no_fit(HandNotes *notes, const State *state) {
    int size = (notes->size - (state->drawn != NONE)) * WHOLE;
    notes->lacks[state->color] = size;
    notes->lacks[WILD] = size;
    notes->lacks[FIRST_FACE + face_of(state->top)] = size;
}

static void note_no_answer(HandNotes *notes, const State *state) {
    const Deck *deck = state->deck;
    if (!state->rules.chains || deck->faces[face_of(state->top)].kind != KIND_DRAW)
        return;
    for (int place = 0; place < deck->faces_count; place++) {
        const Face *face = &deck->faces[place];
        if (face->kind == KIND_DRAW && (place == face_of(state->top) || !face->copies))
            notes->lacks[FIRST_FACE + place] = notes->size * WHOLE;
    }
}

static void note_duel(Memory *memory, const State *state, const Event *event) {
    if (event->card == NONE)
        return;
    for (int seat = 0; seat < state->seats; seat++) {
        KnownCards *known = &notes_of(memory, event->other)->known[seat];
        if (find_known(known, event->card) == NONE && known->count < MAX_KNOWN)
            known->items[known->count++] = (int16_t)event->card;
    }
}

static void pass_notes(Memory *memory, const State *state, int direction) {
    int seats[MAX_SEATS], held[MAX_SEATS], count = 0;
    for (int seat = 0; seat < state->seats; seat++) {
        if (!state->eliminated[seat]) {
            seats[count] = seat;
            held[count++] = memory->held[seat];
        }
    }
    for (int place = 0; place < count; place++)
        memory->held[seats[(place + direction + count) % count]] = held[place];
}

static void note_given_hand(Memory *memory, const State *state, int seat, int hand) {
    int owner = 0;
    while (memory->held[owner] != hand)
        owner++;
    KnownCards *known = &memory->hands[hand].known[seat];
    known->count = lesser(state->hands[owner].count, MAX_KNOWN);
    memcpy(known->items, state->hands[owner].items, (size_t)known->count * sizeof *known->items);
    memory->hands[hand].named = 0;
}

static void forget_played(Memory *memory, const State *state) {
    memset(memory->played, 0, sizeof memory->played);
    memory->played[state->top] = 1;
}

void start_memory(Memory *memory, const State *state) {
    forget_played(memory, state);
    memset(memory->hands, 0, (size_t)state->seats * sizeof *memory->hands);
    for (int seat = 0; seat < state->seats; seat++)
        memory->hands[seat].size = state->hands[seat].count;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        memory->held[seat] = seat;
        memory->sharp[seat] = false;
    }
    memory->color = state->color;
    memory->color_before = memory->thrower = NONE;
}

void remember_move(Memory *memory, const State *state, const Move *move, const Events *events) {
    int held_before[MAX_SEATS];
    memcpy(held_before, memory->held, sizeof held_before);
    bool penalised = false;
    if (move->verb == VERB_PLAY)
        note_play(memory, move);
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->kind == EVENT_DREW) {
            notes_of(memory, event->seat)->size++;
        } else if (event->kind == EVENT_RESHUFFLED) {
            forget_played(memory, state);
        } else if (event->kind == EVENT_PENALTY_TAKEN) {
            penalised = true;
            note_no_answer(notes_of(memory, event->seat), state);
        } else if (event->kind == EVENT_SWAPPED) {
            int hand = memory->held[event->seat];
            memory->held[event->seat] = memory->held[event->other];
            memory->held[event->other] = hand;
        } else if (event->kind == EVENT_HANDS_PASSED) {
            pass_notes(memory, state, event->amount);
        } else if (event->kind == EVENT_DUEL) {
            note_duel(memory, state, event);
        } else if (event->kind == EVENT_CUT_IN || event->kind == EVENT_CHALLENGED) {
            memory->sharp[event->seat] = true;
        }
    }
    if (move->verb == VERB_DRAW && !penalised)
        note_no_fit(notes_of(memory, move->seat), state);
    for (int seat = 0; seat < state->seats; seat++) {
        if (memory->held[seat] != held_before[seat])
            note_given_hand(memory, state, seat, held_before[seat]);
    }
    memory->color = state->color;
}
