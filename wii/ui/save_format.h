/* How the settings and a match are laid out in a save. docs/saves.md has the tables. */
#ifndef UI_SAVE_FORMAT_H
#define UI_SAVE_FORMAT_H

#include "base/bytes.h"
#include "engine/cards.h"
#include "formats/settings.h"
#include "ui/game.h"

void put_settings(Buffer *buffer, const Settings *settings);
void get_settings(Buffer *buffer, Settings *settings);

/* Stands for a deck's cards. New art or new rules leave it as it is. */
int cards_key(const Deck *deck, Buffer *scratch);

/* A match that is still undecided, with the name and the `cards_key` of its deck. */
void put_game(Buffer *buffer, const Game *game, const char *deck, int key);

/* The first step of reading a match; `get_cards_key` is the second and `get_game` the last. */
const char *get_deck_name(Buffer *buffer);

int get_cards_key(Buffer *buffer);

/* False if it is damaged.
 *
 * The position comes from the snapshot. Replaying the log gives the bots their memories back;
 * if it does not lead to that position, they start afresh and the round has no replay. */
bool get_game(Buffer *buffer, Game *game, const Deck *deck);

#endif
