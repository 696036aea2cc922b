#include "ui/screens.h"

#include "base/text.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/controls.h"
#include "ui/focus.h"

static void enter(App *app, Screen screen, Control control, int item) {
    app->screen = screen;
    app->screen_age = 0;
    app->page = 0;
    app->focus.targets_count = 0;
    set_focus(&app->focus, control, item);
}

void go_to(App *app, Screen screen, Control control) {
    app->visits_count = 0;
    enter(app, screen, control, 0);
}

void open_screen(App *app, Screen screen, Control control, int item) {
    if (app->visits_count < MAX_SCREENS) {
        app->visits[app->visits_count++] =
            (Visit){app->screen, app->focus.control, app->focus.item, app->page};
    }
    enter(app, screen, control, item);
}

void close_screen(App *app) {
    Visit visit = app->visits[app->visits_count - 1];
    app->visits_count--;
    enter(app, visit.screen, visit.control, visit.item);
    app->page = visit.page;
}

bool is_open(const App *app, Screen screen) {
    bool found = app->screen == screen;
    for (int i = 0; i < app->visits_count; i++) {
        Visit visit = app->visits[i];
        found = found || visit.screen == screen;
    }
    return found;
}

bool close_on_back(App *app) {
    if (app->focus.chosen != CONTROL_BACK && presser(&app->controls, BUTTON_B) == NONE) {
        return false;
    }
    app->focus.chosen = CONTROL_NOTHING;
    play_cue(&app->canvas, CUE_BACK);
    close_screen(app);
    return true;
}

void go_to_menu(App *app) {
    app->playing = false;
    go_to(app, SCREEN_MENU, app->saves.match.present ? CONTROL_RESUME : CONTROL_NEW_GAME);
}

void ask(App *app, Control question) {
    app->question = question;
    open_screen(app, SCREEN_QUESTION, CONTROL_BACK, 0);
}

void show_notice(App *app, const char *text) {
    if (app->notices_count < MAX_NOTICES) {
        app->notices[app->notices_count++] = (Notice){0};
        copy_text(app->notices[app->notices_count - 1].text,
                  sizeof app->notices[app->notices_count - 1].text, text);
    }
}

int pack_warning(const App *app) {
    if (app->host == HOST_DESKTOP) {
        return NONE;
    }
    switch (app->library.status) {
    case PACK_STATUS_OK:
        return app->library.stale ? T_PACK_STALE : NONE;
    case PACK_STATUS_NO_CARD:
        return T_PACK_NO_CARD;
    case PACK_STATUS_MISSING:
        return T_PACK_MISSING;
    case PACK_STATUS_CUT_OFF:
        return T_PACK_CUT_OFF;
    case PACK_STATUS_CORRUPT:
        return T_PACK_CORRUPT;
    case PACK_STATUS_NEWER:
        return T_PACK_NEWER;
    default:
        return T_PACK_UNREADABLE;
    }
}

int save_warning(const App *app, FileStatus status) {
    if (app->host == HOST_DESKTOP) {
        return status == FILE_STATUS_FULL ? T_SAVE_DISK_FULL : T_SAVE_DISK_FAILED;
    }
    switch (status) {
    case FILE_STATUS_NO_CARD:
        return T_SAVE_NO_CARD;
    case FILE_STATUS_MISSING:
        return T_SAVE_MISSING;
    case FILE_STATUS_READ_ONLY:
        return T_SAVE_READ_ONLY;
    case FILE_STATUS_FULL:
        return T_SAVE_FULL;
    default:
        return T_SAVE_FAILED;
    }
}
