#include "ui/wording.h"

#include "base/numbers.h"
#include "ui/kit/typeset.h"

const char *player_name(const Canvas *canvas, const Lineup *lineup, int seat) {
    if (*lineup->players[seat].name)
        return lineup->players[seat].name;
    if (is_human(lineup, seat))
        return say(canvas, T_USUAL_HUMAN, humans_before(lineup, seat) + 1);
    return say(canvas, ROBOT_NAMES[seat]);
}

const char *color_title(const Canvas *canvas, int color) {
    const char *name = canvas->library->deck.colors[color].name;
    for (int i = 0; i < COUNT_OF(COLOR_NAMES); i++)
        if (strcmp(TEXTS[COLOR_NAMES[i]][LANGUAGE_SPANISH], name) == 0)
            return say(canvas, COLOR_NAMES[i]);
    return name;
}

const char *face_title(const Canvas *canvas, int card) {
    const Face *face = &canvas->library->deck.faces[face_of(card)];
    return say(canvas, FACE_NAMES[face->kind], face->amount);
}

const char *card_title(const Canvas *canvas, int card) {
    const char *face = face_title(canvas, card);
    if (color_of(card) != WILD)
        return say(canvas, T_CARD_IN_COLOR, face, color_title(canvas, color_of(card)));
    bool plain_draw = canvas->library->deck.faces[face_of(card)].kind == KIND_DRAW;
    return plain_draw ? say(canvas, T_CARD_WILD, face) : face;
}

const char *defence_list(const Canvas *canvas, int card) {
    const Face *face = &canvas->library->deck.faces[face_of(card)];
    const char *text = face->defences_count ? "" : "–";
    for (int i = 0; i < lesser(face->defences_count, L_DEFENCES_SHOWN); i++)
        text = join(join(text, i ? " +" : "+"), digits(face->defences[i]));
    return face->defences_count > L_DEFENCES_SHOWN ? join(text, "…") : text;
}

const char *card_count(const Canvas *canvas, int count) {
    return say(canvas, count == 1 ? T_ONE_CARD : T_CARDS, count);
}

const char *point_count(const Canvas *canvas, int count) {
    return say(canvas, count == 1 ? T_ONE_POINT : T_POINTS, count);
}
