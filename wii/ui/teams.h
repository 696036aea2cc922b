/* How teams are shown: each has a letter and a colour. */
#ifndef UI_TEAMS_H
#define UI_TEAMS_H

#include "session/game.h"
#include "ui/kit/canvas.h"

/* Who wins when a seat does: its team, or else its player. */
const char *side_name(const Canvas *canvas, const Game *game, int seat);

int team_color(const Rules *rules, int seat, int otherwise);

/* With teams, a seat's badge at the left of `area`. Gives the room that is left. */
Rect draw_team(Canvas *canvas, Rect area, const Rules *rules, int seat);

#endif
