#include "engine/notation.h"

static const char *const VERBS[VERB_COUNT] = {
    [VERB_PLAY] = " play",   [VERB_DRAW] = " draw",           [VERB_PASS] = " pass",
    [VERB_COLOR] = " color", [VERB_CHALLENGE] = " challenge", [VERB_UNO] = " uno",
    [VERB_CATCH] = " catch",
};

typedef struct {
    char *next;
    char *last; /* kept for the terminator */
} Line;

static void put_char(Line *line, char letter) {
    if (line->next < line->last) {
        *line->next++ = letter;
    }
}

static void put_text(Line *line, const char *text) {
    while (*text) {
        put_char(line, *text++);
    }
}

static void put_number(Line *line, int number) {
    int power = 1;
    while (number / power >= 10) {
        power *= 10;
    }
    for (; power > 0; power /= 10) {
        put_char(line, (char)('0' + number / power % 10));
    }
}

static void face_name(Line *line, const Face *face) {
    put_text(line, face->label);
    put_text(line, BUILT_IN[face->kind].spelling);
    if (BUILT_IN[face->kind].most) {
        put_number(line, face->amount);
    }
}

static void color_name(Line *line, const Deck *deck, int color) {
    for (const char *name = color == WILD ? "*" : deck->colors[color].name; *name; name++) {
        put_char(line, *name == ' ' ? '_' : *name);
    }
}

static void side_name(Line *line, const Deck *deck, int card) {
    color_name(line, deck, color_of(card));
    put_char(line, ':');
    face_name(line, &deck->faces[face_of(card)]);
}

static void card_name(Line *line, const Deck *deck, int card) {
    side_name(line, deck, up_side(card));
    if (down_side(card) != NONE) {
        put_char(line, '/');
        side_name(line, deck, down_side(card));
    }
}

void move_text(const Deck *deck, const Move *move, char *out, int size) {
    if (size <= 0) {
        return;
    }
    Line line = {out, out + size - 1};
    put_number(&line, move->seat);
    put_text(&line, VERBS[move->verb]);
    for (int i = 0; i < move->cards.count; i++) {
        put_char(&line, ' ');
        card_name(&line, deck, move->cards.items[i]);
    }
    if (move->color != NONE) {
        put_text(&line, move->verb == VERB_COLOR ? " " : " color=");
        color_name(&line, deck, move->color);
    }
    if (move->target != NONE) {
        put_text(&line, " target=");
        put_number(&line, move->target);
    }
    if (move->uno) {
        put_text(&line, " uno");
    }
    *line.next = '\0';
}
