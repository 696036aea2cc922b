#include "ui/game.h"

#include "base/numbers.h"
#include "base/text.h"
#include "engine/deal.h"
#include "engine/referee.h"
#include "engine/rng.h"
#include "engine/snapshot.h"

int next_seed(int seed) {
    Rng rng = {0};
    seed_rng(&rng, seed);
    return rng_below(&rng, 0x7FFFFFFF);
}

void deal_again(Game *game, const Deck *deck) {
    deal_round(&game->state, deck, &game->rules, game->lineup.seats, game->starter, game->seed);
    start_minds(&game->minds, &game->state, game->seed);
    game->moves = 0;
}

void start_round(Game *game, const Deck *deck, int seed) {
    game->seed = seed;
    game->starter = round_starter(&game->match);
    deal_again(game, deck);
    clear_buffer(&game->log);
    game->logged = true;
}

void start_game(Game *game, const Deck *deck, const Rules *rules, const Lineup *lineup, int seed) {
    game->rules = *rules;
    game->lineup = *lineup;
    start_match(&game->match, lineup->seats, rules->points);
    start_round(game, deck, seed);
}

Refusal apply_and_observe(Game *game) {
    Refusal refusal = apply_move(&game->state, &game->move, &game->events);
    if (refusal == REFUSAL_OK) {
        observe_move(&game->minds, &game->state, &game->move, &game->events);
        game->moves++;
    }
    return refusal;
}

Refusal make_move(Game *game) {
    Refusal refusal = apply_and_observe(game);
    if (refusal != REFUSAL_OK) {
        return refusal;
    }
    if (game->logged) {
        put_move(&game->log, &game->move);
    }
    if (game->log.data_count > LOG_BYTES) {
        clear_buffer(&game->log);
        game->logged = false;
    }
    if (game->state.winner != NONE) {
        score_round(&game->match, &game->state);
    }
    return REFUSAL_OK;
}

bool is_human(const Game *game, int seat) {
    return game->lineup.players[seat].source == SOURCE_CONTROLLER;
}

void store_game(SavedMatch *saved, const Game *game, const char *deck, int key) {
    saved->present = game->match.winner == NONE;
    saved->damaged = false;
    copy_text(saved->deck, sizeof saved->deck, deck);
    saved->cards_key = key;
    saved->rules = game->rules;
    saved->lineup = game->lineup;
    saved->round = game->match.round;
    memcpy(saved->scores, game->match.scores, sizeof saved->scores);
    saved->seed = game->seed;
    saved->starter = game->starter;
    saved->logged = game->logged;
    clear_buffer(&saved->log);
    put_bytes(&saved->log, game->log.data, game->log.data_count);
    saved->snapshot_count = write_state(&game->state, saved->snapshot);
}

static bool replay_log(Game *game, const Deck *deck) {
    deal_again(game, deck);
    for (Reader log = buffer_reader(&game->log); more_to_read(&log);) {
        get_move(&log, &game->move);
        if (log.broken || apply_and_observe(game) != REFUSAL_OK) {
            return false;
        }
    }
    return true;
}

bool restore_game(Game *game, const SavedMatch *saved, const Deck *deck) {
    int seats = saved->lineup.seats;
    if (!can_deal(deck, &saved->rules, seats)) {
        return false;
    }
    game->rules = saved->rules;
    game->lineup = saved->lineup;
    start_match(&game->match, seats, game->rules.points);
    game->match.round = saved->round;
    memcpy(game->match.scores, saved->scores, sizeof saved->scores);
    game->seed = saved->seed;
    game->starter = saved->starter;
    game->logged = saved->logged;
    game->log = saved->log;
    bool replayed = replay_log(game, deck);
    uint32_t reached = state_hash(&game->state);
    if (!read_state(&game->state, deck, saved->snapshot, saved->snapshot_count) ||
        game->state.seats != seats) {
        return false;
    }
    if (!game->logged || !replayed || state_hash(&game->state) != reached) {
        start_minds(&game->minds, &game->state, game->seed);
        clear_buffer(&game->log);
        game->logged = false;
        game->moves = 0;
    }
    return true;
}
