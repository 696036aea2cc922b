/* The match being played: the engine's state, the bots' minds and the log of this round's
 * moves. */
#ifndef UI_GAME_H
#define UI_GAME_H

#include "engine/bots/minds.h"
#include "engine/cards.h"
#include "engine/events.h"
#include "engine/match.h"
#include "engine/moves.h"
#include "engine/rules.h"
#include "engine/state.h"
#include "formats/move_log.h"
#include "formats/save_records.h"

typedef struct {
    Lineup lineup;
    Rules rules;
    Match match;
    State state;
    Minds minds;
    int seed; /* of this round */
    int starter;
    Move move;     /* the last one made, or the one about to be */
    Events events; /* of the last move */
    int moves;     /* made in this round */
    Buffer log;
    bool logged; /* the log has every move of the round */
} Game;

int next_seed(int seed);

/* Go to the start of this round. */
void deal_again(Game *game, const Deck *deck);

void start_round(Game *game, const Deck *deck, int seed);
void start_game(Game *game, const Deck *deck, const Rules *rules, const Lineup *lineup, int seed);

/* Apply `game.move`, and let the bots see it. */
Refusal apply_and_observe(Game *game);

/* Make `game.move`: apply it, log it and, if it wins the round, score it. */
Refusal make_move(Game *game);

bool is_human(const Game *game, int seat);

void store_game(SavedMatch *saved, const Game *game, const char *deck, int key);

/* False if it is damaged.
 *
 * The position comes from the snapshot. Replaying the log gives the bots their memories back;
 * if it does not lead to that position, they start afresh and the round has no replay. */
bool restore_game(Game *game, const SavedMatch *saved, const Deck *deck);

#endif
