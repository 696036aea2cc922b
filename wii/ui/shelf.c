#include "ui/shelf.h"

#include <string.h>

#include "base/text.h"
#include "engine/cards.h"
#include "formats/keys.h"
#include "formats/settings.h"
#include "session/library.h"
#include "ui/screens.h"
#include "ui/typeset.h"

void study_deck(App *app) {
    const Deck *deck = &app->library.deck;
    app->kinds.count = 0;
    for (int card = 0; card < CARD_IDS; card++) {
        if (copies_of(deck, card) > 0) {
            append_card(&app->kinds, card);
        }
    }
    app->deck_age = 0;
    app->deck_key = deck_key(deck);
    app->cards_key = cards_key(deck);
    int house = find_house_rules(&app->settings, app->deck_key);
    app->rules = house == NONE ? deck->rules : app->settings.house_rules[house].rules;
}

bool take_deck(App *app, int index) {
    bool loaded = index == app->library.deck_index || load_deck(&app->library, index);
    if (!loaded && pack_warning(app) != NONE) {
        show_notice(app, say(&app->canvas, pack_warning(app)));
    }
    study_deck(app);
    return loaded;
}

bool take_deck_named(App *app, const char *name) {
    for (int index = 0; index < app->library.deck_count; index++) {
        if (strcmp(deck_name(&app->library, index), name) == 0) {
            return take_deck(app, index) || strcmp(app->library.deck.name, name) == 0;
        }
    }
    return false;
}

void choose_deck(App *app, int index) {
    take_deck(app, index);
    copy_text(app->settings.deck, sizeof app->settings.deck, app->library.deck.name);
    app->unsaved = true;
}
