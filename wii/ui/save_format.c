#include "ui/save_format.h"

#include "base/numbers.h"
#include "base/text.h"
#include "engine/bots/minds.h"
#include "engine/deal.h"
#include "engine/match.h"
#include "engine/rules.h"
#include "engine/snapshot.h"
#include "generated/assets.h"

#define ANY 0x7FFFFFFF
#define MOST_POINTS 100000000

static bool get_flag(Buffer *buffer) {
    return get_number(buffer, 1, 0, 1) == 1;
}

static void get_rules(Buffer *buffer, Rules *rules) {
    *rules = DEFAULT_RULES;
    for (int option = 0; option < V1_OPTIONS; option++) {
        set_option_value(rules, option, get_number(buffer, 4, 0, MOST_POINTS));
    }
    if (!sound_rules(rules)) {
        buffer->broken = true;
    }
}

static void put_state(Buffer *buffer, const State *state) {
    static uint8_t snapshot[STATE_BYTES];
    int size = write_state(state, snapshot);
    put_number(buffer, size, 2);
    put_bytes(buffer, snapshot, size);
}

static void get_state(Buffer *buffer, State *state, const Deck *deck) {
    int size = get_number(buffer, 2, 0, BUFFER_BYTES);
    const uint8_t *snapshot = get_bytes(buffer, &size);
    if (buffer->broken || !read_state(state, deck, snapshot, size)) {
        buffer->broken = true;
    }
}

static void put_lineup(Buffer *buffer, const Lineup *lineup) {
    put_number(buffer, lineup->seats, 1);
    put_number(buffer, lineup->own_pads, 1);
    put_number(buffer, lineup->open_hands, 1);
    for (int i = 0; i < COUNT_OF(lineup->players); i++) {
        const Player *player = &lineup->players[i];
        put_number(buffer, player->human, 1);
        put_number(buffer, player->level, 1);
        put_text(buffer, player->name);
    }
}

static void get_lineup(Buffer *buffer, Lineup *lineup) {
    lineup->seats = get_number(buffer, 1, MIN_SEATS, MAX_SEATS);
    lineup->own_pads = get_flag(buffer);
    lineup->open_hands = get_flag(buffer);
    for (int i = 0; i < COUNT_OF(lineup->players); i++) {
        Player *player = &lineup->players[i];
        player->human = get_flag(buffer);
        player->level = (Level)get_number(buffer, 1, LEVEL_EASY, LEVEL_HARD);
        copy_text(player->name, sizeof player->name, get_text(buffer, PLAYER_NAME_BYTES));
    }
    if (human_count(lineup) > MAX_HUMANS) {
        buffer->broken = true;
    }
}

void put_settings(Buffer *buffer, const Settings *settings) {
    put_number(buffer, settings->language + 1, 1);
    put_number(buffer, settings->speed, 1);
    put_number(buffer, settings->window, 1);
    put_number(buffer, settings->volume, 1);
    put_text(buffer, settings->deck);
    put_lineup(buffer, &settings->lineup);
    put_number(buffer, settings->house_rules_count, 1);
    for (int i = 0; i < settings->house_rules_count; i++) {
        const HouseRules *house = &settings->house_rules[i];
        put_number(buffer, house->deck, 4);
        put_rules(buffer, &house->rules);
    }
}

void get_settings(Buffer *buffer, Settings *settings) {
    settings->language = get_number(buffer, 1, 0, LANGUAGE_COUNT) - 1;
    settings->speed = get_number(buffer, 1, 0, SPEEDS - 1);
    settings->window = get_number(buffer, 1, 0, WINDOWS - 1);
    settings->volume = get_number(buffer, 1, 0, MAX_VOLUME);
    copy_text(settings->deck, sizeof settings->deck, get_text(buffer, NAME_BYTES));
    get_lineup(buffer, &settings->lineup);
    settings->house_rules_count = 0;
    int count = get_number(buffer, 1, 0, MAX_HOUSE_RULES);
    Rules rules = {0};
    for (int i = 0; i < count; i++) {
        int key = get_number(buffer, 4, 0, ANY);
        get_rules(buffer, &rules);
        remember_house_rules(settings, key, &rules);
    }
}

int cards_key(const Deck *deck, Buffer *scratch) {
    clear_buffer(scratch);
    for (int i = 0; i < deck->colors_count; i++) {
        const Color *color = &deck->colors[i];
        put_text(scratch, color->name);
    }
    for (int i = 0; i < deck->faces_count; i++) {
        const Face *face = &deck->faces[i];
        put_number(scratch, face->kind, 1);
        put_number(scratch, face->amount, 2);
        put_number(scratch, face->copies, 2);
        put_number(scratch, face->wild_copies, 2);
        put_number(scratch, face->defences_count, 1);
        for (int j = 0; j < face->defences_count; j++) {
            int defence = face->defences[j];
            put_number(scratch, defence, 1);
        }
    }
    return buffer_checksum(scratch);
}

void put_game(Buffer *buffer, const Game *game, const char *deck, int key) {
    clear_buffer(buffer);
    put_text(buffer, deck);
    put_number(buffer, key, 4);
    put_rules(buffer, &game->rules);
    put_lineup(buffer, &game->lineup);
    put_number(buffer, game->match.round, 4);
    for (int seat = 0; seat < game->lineup.seats; seat++) {
        put_number(buffer, game->match.scores[seat], 4);
    }
    put_number(buffer, game->seed, 4);
    put_number(buffer, game->starter, 1);
    put_number(buffer, game->logged, 1);
    put_buffer(buffer, &game->log);
    put_state(buffer, &game->state);
}

const char *get_deck_name(Buffer *buffer) {
    rewind_buffer(buffer);
    return get_text(buffer, NAME_BYTES);
}

int get_cards_key(Buffer *buffer) {
    return get_number(buffer, 4, 0, ANY);
}

static bool replay_log(Game *game, const Deck *deck) {
    deal_again(game, deck);
    while (game->log.at < game->log.data_count) {
        get_move(&game->log, &game->move);
        if (game->log.broken || apply_and_observe(game) != REFUSAL_OK) {
            return false;
        }
    }
    return true;
}

bool get_game(Buffer *buffer, Game *game, const Deck *deck) {
    get_rules(buffer, &game->rules);
    get_lineup(buffer, &game->lineup);
    int seats = game->lineup.seats;
    start_match(&game->match, seats, game->rules.points);
    game->match.round = get_number(buffer, 4, 0, MOST_POINTS);
    for (int seat = 0; seat < seats; seat++) {
        game->match.scores[seat] = get_number(buffer, 4, 0, game->rules.points);
    }
    game->seed = get_number(buffer, 4, 0, ANY);
    game->starter = get_number(buffer, 1, 0, seats - 1);
    game->logged = get_flag(buffer);
    get_buffer(buffer, &game->log);
    if (buffer->broken || !can_deal(deck, &game->rules, seats)) {
        return false;
    }
    bool replayed = replay_log(game, deck);
    uint32_t reached = state_hash(&game->state);
    get_state(buffer, &game->state, deck);
    if (buffer->broken || game->state.seats != seats) {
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
