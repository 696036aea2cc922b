#include "ui/names.h"

#include <string.h>

#include "base/text.h"
#include "engine/cards.h"
#include "generated/assets.h"
#include "ui/typeset.h"

const char *player_name(const App *app, const Lineup *lineup, int seat) {
    const Player *player = &lineup->players[seat];
    if (player->name[0] != '\0') {
        return player->name;
    }
    if (player->source == SOURCE_CONTROLLER) {
        return say(&app->canvas, T_USUAL_HUMAN, digits(humans_before(lineup, seat) + 1));
    }
    return say(&app->canvas, T_USUAL_ROBOT_0 + seat);
}

const char *seat_name(const App *app, int seat) {
    return player_name(app, &app->game.lineup, seat);
}

const char *color_title(const App *app, int color) {
    const char *name = app->library.deck.colors[color].name;
    for (int text = T_COLOR_RED; text < T_COLOR_BLACK + 1; text++) {
        if (strcmp(phrase(LANGUAGE_SPANISH, text, "", "", ""), name) == 0) {
            return say(&app->canvas, text);
        }
    }
    return name;
}

const char *face_title(const App *app, int card) {
    const Face *face = &app->library.deck.faces[face_of(card)];
    return say(&app->canvas, T_FACE_NUMBER + (int)face->kind, digits(face->amount));
}

const char *card_title(const App *app, int card) {
    if (color_of(card) != WILD) {
        const char *color = color_title(app, color_of(card));
        return say(&app->canvas, T_CARD_IN_COLOR, face_title(app, card), color);
    }
    if (app->library.deck.faces[face_of(card)].kind == KIND_DRAW) {
        return say(&app->canvas, T_CARD_WILD, face_title(app, card));
    }
    return face_title(app, card);
}

const char *card_count(const App *app, int count) {
    return say(&app->canvas, count == 1 ? T_ONE_CARD : T_CARDS, digits(count));
}

const char *point_count(const App *app, int count) {
    return say(&app->canvas, count == 1 ? T_ONE_POINT : T_POINTS, digits(count));
}

const char *yes_or_no(const App *app, bool yes) {
    return say(&app->canvas, yes ? T_YES : T_NO);
}
