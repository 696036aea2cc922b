#include "ui/saves.h"

#include "base/numbers.h"
#include "formats/settings.h"
#include "generated/assets.h"
#include "session/slots.h"
#include "ui/screens.h"
#include "ui/shelf.h"
#include "ui/typeset.h"

#define WRITES_TO_TRUST 3

static bool is_kept(const Saves *saves, int slot) {
    return ((saves->kept >> slot) & 1) != 0;
}

int kept_count(const Saves *saves) {
    int count = 0;
    for (int slot = 0; slot < SAVE_SLOTS; slot++) {
        if (is_kept(saves, slot)) {
            count++;
        }
    }
    return count;
}

static int free_slot(const Saves *saves) {
    for (int slot = 0; slot < SAVE_SLOTS; slot++) {
        if (slot != saves->newest && !is_kept(saves, slot)) {
            return slot;
        }
    }
    return NONE;
}

/* Tell of a fault once, not on every turn, and again only if saving has worked since.
 *
 * One good write proves nothing, since a back end may report a fault a call late. */
static void report(App *app, FileStatus status) {
    if (status == FILE_STATUS_OK) {
        app->saves.doubt = greater(0, app->saves.doubt - 1);
        return;
    }
    if (app->saves.doubt == 0) {
        show_notice(app, say(&app->canvas, save_warning(app, status)));
    }
    app->saves.doubt = WRITES_TO_TRUST;
}

void write_save(App *app) {
    Saves *saves = &app->saves;
    app->unsaved = false;
    if (saves->blind) {
        return;
    }
    int slot = free_slot(saves);
    if (slot == NONE) {
        if (!saves->crowded) {
            show_notice(app, say(&app->canvas, T_SAVE_CROWDED));
        }
        saves->crowded = true;
        return;
    }
    FileStatus status = write_slot(&saves->file, slot, saves->sequence + 1, saves->kept,
                                   &app->settings, &saves->match);
    report(app, status);
    if (status == FILE_STATUS_OK) {
        saves->sequence++;
        saves->newest = slot;
    }
}

void save_game(App *app) {
    store_game(&app->saves.match, &app->game, app->library.deck.name, app->cards_key);
    write_save(app);
}

/* Load the saved match and its deck. Gives NONE, or the text that says why it cannot be. */
static int why_not_resume(App *app) {
    const SavedMatch *saved = &app->saves.match;
    if (saved->damaged) {
        return T_SAVE_DAMAGED;
    }
    if (!take_deck_named(app, saved->deck)) {
        return T_SAVE_DECK_GONE;
    }
    if (app->cards_key != saved->cards_key) {
        return T_SAVE_DECK_CHANGED;
    }
    return restore_game(&app->game, saved, &app->library.deck) ? NONE : T_SAVE_DAMAGED;
}

bool load_game(App *app) {
    Saves *saves = &app->saves;
    if (!saves->match.present) {
        return false;
    }
    int reason = why_not_resume(app);
    if (reason == NONE) {
        return true;
    }
    show_notice(app, say(&app->canvas, reason, saves->match.deck));
    if (saves->newest != NONE) {
        saves->kept |= 1 << saves->newest;
    }
    saves->match.present = false;
    write_save(app);
    return false;
}

void bring_back_kept(App *app) {
    Saves *saves = &app->saves;
    for (int slot = 0; slot < SAVE_SLOTS; slot++) {
        bool wanted = !saves->match.present && is_kept(saves, slot);
        if (wanted && read_slot(&saves->file, slot) == SLOT_SOUND) {
            saves->match = saves->file.save.match;
            if (!saves->match.present || why_not_resume(app) != NONE) {
                saves->match.present = false;
                continue;
            }
            /* Its slot is let go only once the match is safe in another. */
            write_save(app);
            saves->kept &= ~(1 << slot);
            write_save(app);
            show_notice(app, say(&app->canvas, T_SAVE_BACK, app->library.deck.name));
        }
    }
}

void read_saves(App *app) {
    Saves *saves = &app->saves;
    saves->newest = NONE;
    FileStatus status = open_save_file(&saves->file);
    int damaged = 0;
    int newer = 0;
    for (int slot = 0; slot < SAVE_SLOTS; slot++) {
        Slot found = read_slot(&saves->file, slot);
        if (found == SLOT_SOUND && saves->file.sequence >= saves->sequence) {
            saves->newest = slot;
            saves->sequence = saves->file.sequence;
        } else if (found == SLOT_DAMAGED) {
            damaged |= 1 << slot;
        } else if (found == SLOT_NEWER) {
            newer |= 1 << slot;
        } else if (found == SLOT_UNREADABLE) {
            status = FILE_STATUS_FAILED;
        }
    }
    if (saves->newest != NONE && read_slot(&saves->file, saves->newest) != SLOT_SOUND) {
        saves->newest = NONE;
        status = FILE_STATUS_FAILED;
    }
    if (saves->newest == NONE) {
        reset_settings(&app->settings);
        saves->match.present = false;
        saves->kept = 0;
    } else {
        saves->kept = saves->file.save.kept;
        saves->match = saves->file.save.match;
        app->settings = saves->file.save.settings;
    }
    if (app->settings.language != NONE) {
        app->canvas.language = (Language)app->settings.language;
    }
    saves->blind = status != FILE_STATUS_OK && status != FILE_STATUS_MISSING;
    /* The menu already says so when there is no card. */
    if (saves->blind && status != FILE_STATUS_NO_CARD) {
        show_notice(app, say(&app->canvas, T_SAVE_UNREADABLE));
    }
    if ((damaged & ~saves->kept) != 0) {
        int text = saves->newest == NONE ? T_SAVE_DAMAGED : T_SAVE_RECOVERED;
        show_notice(app, say(&app->canvas, text));
    }
    if ((newer & ~saves->kept) != 0) {
        show_notice(app, say(&app->canvas, T_SAVE_NEWER));
    }
    app->unsaved = ((damaged | newer) & ~saves->kept) != 0;
    saves->kept |= damaged | newer;
}

void discard_kept(App *app) {
    Saves *saves = &app->saves;
    for (int slot = 0; slot < SAVE_SLOTS; slot++) {
        if (is_kept(saves, slot)) {
            FileStatus status = erase_slot(&saves->file, slot);
            report(app, status);
            if (status == FILE_STATUS_OK) {
                saves->kept &= ~(1 << slot);
            }
        }
    }
    saves->crowded = false;
    write_save(app);
}
