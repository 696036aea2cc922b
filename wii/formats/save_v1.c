#include "formats/save_v1.h"

#include "base/text.h"
#include "formats/pack_v1.h"

static void get_letters(Reader *reader, char *text, int capacity) {
    char letters[255 * 4];
    uint32_t size = 0;
    for (int left = get_number(reader, 1, 0, 255); left > 0; left--) {
        size += (uint32_t)encode_letter(get_number(reader, 3, 1, 0x10FFFF), letters + size);
    }
    get_text(&(Reader){.data = (uint8_t *)letters, .end = size, .whole = reader}, text, capacity);
}

static int get_sized(Reader *reader, uint8_t *to, int capacity) {
    Reader part = get_part(reader, (uint32_t)get_number(reader, 2, 0, MAX_NUMBER));
    return get_rest(&part, to, capacity);
}

static void get_lineup(Reader *reader, Lineup *lineup) {
    lineup->seats = get_number(reader, 1, 2, 10);
    lineup->own_pads = get_number(reader, 1, 0, 1);
    lineup->open_hands = get_number(reader, 1, 0, 1);
    for (Player *player = lineup->players; player < lineup->players + 10; player++) {
        player->source = (Source)get_number(reader, 1, 0, 1);
        player->level = (Level)get_number(reader, 1, LEVEL_EASY, LEVEL_HARD);
        get_letters(reader, player->name, PLAYER_NAME_BYTES);
    }
    require(reader, human_count(lineup) <= 4);
}

static void get_match(Reader *reader, SavedMatch *match) {
    get_letters(reader, match->deck, NAME_BYTES);
    match->cards_key = get_number(reader, 4, 0, MAX_NUMBER);
    get_rules_v1(reader, &match->rules);
    get_lineup(reader, &match->lineup);
    match->round = get_number(reader, 4, 0, MAX_ROUND);
    for (int seat = 0; seat < match->lineup.seats; seat++) {
        match->scores[seat] = get_number(reader, 4, 0, match->rules.points);
    }
    match->seed = get_number(reader, 4, 0, MAX_NUMBER);
    match->starter = get_number(reader, 1, 0, match->lineup.seats - 1);
    match->logged = get_number(reader, 1, 0, 1);
    match->log.data_count = get_sized(reader, match->log.data, BUFFER_BYTES);
    match->snapshot_count = get_sized(reader, match->snapshot, STATE_BYTES);
}

static void get_settings(Reader *reader, Settings *settings) {
    settings->language = get_number(reader, 1, 0, 2) - 1;
    settings->speed = get_number(reader, 1, 0, 3);
    settings->window = get_number(reader, 1, 0, 2);
    settings->volume = get_number(reader, 1, 0, 10);
    settings->music = usual_music(settings);
    get_letters(reader, settings->deck, NAME_BYTES);
    get_lineup(reader, &settings->lineup);
    for (int left = get_number(reader, 1, 0, 49); left > 0; left--) {
        Rules rules;
        int key = get_number(reader, 4, 0, MAX_NUMBER);
        get_rules_v1(reader, &rules);
        remember_house_rules(settings, key, &rules);
    }
}

void get_save_v1(Reader *reader, Save *save) {
    save->kept = get_number(reader, 1, 0, 255);
    Reader part = get_part(reader, (uint32_t)get_number(reader, 2, 0, MAX_NUMBER));
    if (more_to_read(&part)) {
        part.whole = NULL;
        get_match(&part, &save->match);
        save->match.present = true;
        save->match.damaged = part.broken;
    }
    get_settings(reader, &save->settings);
}
