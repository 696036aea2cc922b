#include "ui/game.h"

#include "base/numbers.h"
#include "engine/deal.h"
#include "engine/referee.h"
#include "engine/rng.h"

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
    return game->lineup.players[seat].human;
}
