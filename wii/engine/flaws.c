#include "engine/flaws.h"

#include <string.h>

static bool within(int number, int least, int most) {
    return number >= least && number <= most;
}

static int bit_count(int mask) {
    int count = 0;
    for (; mask; mask &= mask - 1) {
        count++;
    }
    return count;
}

static bool in_range(const Face *face) {
    const BuiltIn *row = &BUILT_IN[face->kind];
    bool sound = within(face->amount, row->least, row->most) &&
                 within(face->copies, 0, MAX_CARDS) && within(face->wild_copies, 0, MAX_CARDS) &&
                 !(face->effect & ~WRITTEN_STEPS) && within(face->points, NONE, MAX_CARD_POINTS) &&
                 within(face->wild_points, NONE, MAX_CARD_POINTS) &&
                 within(face->challenge, NONE, 1) && within(face->side, 0, 1);
    for (int i = 0; sound && i < face->defences_count; i++) {
        sound = has_step(face, STEP_DUEL) && within(face->defences[i], 1, MAX_STEP_AMOUNT);
    }
    for (int step = 0; sound && step < STEP_COUNT; step++) {
        int written = face->effect >> step & 1;
        int most = COUNTED_STEPS >> step & 1 ? MAX_STEP_AMOUNT : 1;
        sound = within(face->amounts[step], written, written * most);
    }
    return sound;
}

static bool sound_label(const Face *face) {
    if (face->kind != KIND_LABEL) {
        return !face->label[0];
    }
    int letters = 0;
    for (const char *next = face->label; *next; next++) {
        int byte = (uint8_t)*next;
        if (byte < 0x80 && !within(byte, '0', '9') && !within(byte | 0x20, 'a', 'z')) {
            return false;
        }
        letters += !within(byte, 0x80, 0xBF);
    }
    return within(letters, 1, LABEL_LETTERS);
}

static Flaw effect_flaw(const Face *face) {
    int steps = face->effect;
    if (!steps) {
        return face->kind == KIND_LABEL ? FLAW_NEEDS_EFFECT : FLAW_NONE;
    }
    if (face->kind != KIND_NUMBER && face->kind != KIND_LABEL) {
        return FLAW_BUILT_IN_EFFECT;
    }
    if (bit_count(steps) > MAX_STEPS) {
        return FLAW_TOO_MANY_STEPS;
    }
    if (steps & LONE_STEPS && bit_count(steps) > 1) {
        return FLAW_NOT_ALONE;
    }
    if (bit_count(steps & EXCLUSIVE_STEPS) > 1) {
        return FLAW_EXCLUSIVE_STEPS;
    }
    if (has_step(face, STEP_AGAIN) && (has_step(face, STEP_SKIP) || has_step(face, STEP_PENALTY))) {
        return FLAW_AGAIN_WITH_VICTIM;
    }
    return FLAW_NONE;
}

Flaw face_flaw(const Face *face) {
    if (!in_range(face)) {
        return FLAW_MALFORMED;
    }
    if (!sound_label(face)) {
        return FLAW_BAD_LABEL;
    }
    Flaw flaw = effect_flaw(face);
    if (flaw) {
        return flaw;
    }
    if (face->copies && !may_be_colored(face)) {
        return FLAW_ONLY_WILD;
    }
    if (face->wild_copies && !may_be_wild(face)) {
        return FLAW_ONLY_COLORED;
    }
    if (face->challenge == 1 && !(face->wild_copies && may_be_challengeable(face))) {
        return FLAW_NOT_CHALLENGEABLE;
    }
    return FLAW_NONE;
}

Flaw place_flaw(const Deck *deck, const Face *face) {
    ColorRange colors = side_colors(deck, face->side);
    if (face->copies && range_size(colors) < MIN_COLORS) {
        return FLAW_TOO_FEW_COLORS;
    }
    if (face->colors & ~((1 << colors.stop) - (1 << colors.start))) {
        return FLAW_FOREIGN_COLOR;
    }
    if (has_step(face, STEP_FLIP) && !is_two_sided(deck)) {
        return FLAW_FLIP_NEEDS_BACK;
    }
    if (!range_size(colors) && (has_step(face, STEP_ROULETTE) || has_step(face, STEP_SEARCH))) {
        return FLAW_NEEDS_COLORS;
    }
    return FLAW_NONE;
}

static bool well_formed(const Deck *deck) {
    bool sound = true;
    for (int i = 0; i < deck->colors_count; i++) {
        const Color *color = &deck->colors[i];
        sound &= color->name[0] && within(color->side, i ? color[-1].side : 0, is_two_sided(deck));
    }
    for (int i = 1; i < deck->faces_count; i++) {
        sound &= in_face_order(&deck->faces[i - 1], &deck->faces[i]);
    }
    return sound;
}

static Flaw sides_flaw(const Deck *deck) {
    int size = side_size(deck, 0);
    if (!within(size, 1, MAX_CARDS)) {
        return size ? FLAW_TOO_MANY_CARDS : FLAW_NO_CARDS;
    }
    if (is_two_sided(deck) && side_size(deck, 1) != size) {
        return FLAW_UNEVEN_SIDES;
    }
    for (const Color *a = deck->colors; a < deck->colors + deck->colors_count; a++) {
        for (const Color *b = deck->colors; b < a; b++) {
            if (a->side != b->side && memcmp(a->name, b->name, strlen(a->name) + 1) == 0) {
                return FLAW_SHARED_COLOR;
            }
        }
    }
    return FLAW_NONE;
}

Flaw deck_flaw(const Deck *deck) {
    if (!well_formed(deck)) {
        return FLAW_MALFORMED;
    }
    for (const Face *face = deck->faces; face < deck->faces + deck->faces_count; face++) {
        Flaw flaw = face_flaw(face);
        flaw = flaw ? flaw : place_flaw(deck, face);
        if (flaw) {
            return flaw;
        }
    }
    if (deck->rules.number_finish && !has_plain_number(deck)) {
        return FLAW_FINISH_NEEDS_NUMBER;
    }
    return sides_flaw(deck);
}
