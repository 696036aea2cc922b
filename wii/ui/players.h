/* Who sits where: humans, computers and their names. */
#ifndef UI_PLAYERS_H
#define UI_PLAYERS_H

#include "ui/model.h"

void update_players(App *app);
void draw_players(App *app);

#endif
