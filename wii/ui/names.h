/* What players, cards and colours are called in the player's language. */
#ifndef UI_NAMES_H
#define UI_NAMES_H

#include "formats/settings.h"
#include "ui/model.h"

const char *player_name(const App *app, const Lineup *lineup, int seat);

/* Whoever sits there in the match being played. */
const char *seat_name(const App *app, int seat);

/* The usual Spanish names of colours are translated; any other is shown as it is. */
const char *color_title(const App *app, int color);

const char *face_title(const App *app, int card);
const char *card_title(const App *app, int card);
const char *card_count(const App *app, int count);
const char *point_count(const App *app, int count);
const char *yes_or_no(const App *app, bool yes);

#endif
