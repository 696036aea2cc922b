#include "session/decks.h"

#include "base/text.h"
#include "formats/keys.h"

int pack_warning(const Session *session) {
    if (session->host == HOST_DESKTOP)
        return T_NOTHING;
    return session->library.stale ? T_PACK_STALE : PACK_WARNINGS[session->library.status];
}

void study_deck(Session *session) {
    const Deck *deck = &session->library.deck;
    int key = deck_key(deck);
    int house = find_house_rules(&session->settings, key);
    Rules rules = house == NONE ? deck->rules : session->settings.house_rules[house].rules;
    session->deck = (DeckChoice){key, rules, 0};
}

/* If the deck cannot be read, say so: the library is then back on the built-in decks. */
static bool take_deck(Session *session, int index) {
    bool loaded = index == session->library.deck_index || load_deck(&session->library, index);
    if (!loaded)
        post_notice(session, pack_warning(session), "");
    study_deck(session);
    return loaded;
}

bool take_deck_named(Session *session, const char *name) {
    for (int index = 0; index < session->library.deck_count; index++)
        if (strcmp(deck_name(&session->library, index), name) == 0)
            return take_deck(session, index) || strcmp(session->library.deck.name, name) == 0;
    return false;
}

void choose_deck(Session *session, int index) {
    take_deck(session, index);
    copy_text(session->settings.deck, NAME_BYTES, session->library.deck.name);
    session->unsaved = true;
}

void step_deck(Session *session, int step) {
    choose_deck(session, cycle(session->library.deck_index, step, session->library.deck_count));
}
