#include "ui/game.h"

#include "engine/deal.h"
#include "engine/referee.h"
#include "engine/rng.h"
#include "ui/builtins.h"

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

static void put_move(Buffer *log, const Move *move) {
    put_number(log, (move->seat << 4) | (move->verb << 1) | move->uno, 1);
    if (move->verb == VERB_PLAY || move->verb == VERB_COLOR) {
        put_number(log, ((move->color + 1) << 4) | (move->target + 1), 1);
        put_number(log, move->cards.count, 2);
        for (int i = 0; i < move->cards.count; i++) {
            int card = move->cards.items[i];
            put_number(log, card, 2);
        }
    }
}

void get_move(Buffer *log, Move *move) {
    int head = get_number(log, 1, 0, 16 * MAX_SEATS - 1);
    reset_move(move, head >> 4, (Verb)lesser((head >> 1) & 7, VERB_CATCH));
    move->uno = (head & 1) != 0;
    if (move->verb == VERB_PLAY || move->verb == VERB_COLOR) {
        int words = get_number(log, 1, 0, 16 * MAX_COLORS + MAX_SEATS);
        move->color = (words >> 4) - 1;
        move->target = (words & 15) - 1;
        int count = get_number(log, 2, 0, MAX_CARDS);
        for (int i = 0; i < count; i++) {
            append_card(&move->cards, get_number(log, 2, 0, CARD_IDS - 1));
        }
    }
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
