/* Saving as the game goes, and keeping what cannot be read.
 *
 * Writes alternate between two slots, so the last good one outlives a power cut. A slot that is
 * damaged, newer than this program, or holds a match whose deck has changed is marked as kept,
 * and nothing is written there until the players discard it. */
#ifndef UI_SAVES_H
#define UI_SAVES_H

#include "ui/model.h"

int kept_count(const Saves *saves);

/* Write the settings and the match to resume. */
void write_save(App *app);

void save_game(App *app);

/* Load the saved match. If that cannot be done, explain why and keep its slot. */
bool load_game(App *app);

/* With no other match to resume, offer a kept one whose deck is back as it was. */
void bring_back_kept(App *app);

/* Read the newest sound slot at start-up, and explain any fault that is new. */
void read_saves(App *app);

void discard_kept(App *app);

#endif
