#include "ui/app.h"

#include "base/numbers.h"
#include "base/text.h"
#include "formats/settings.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/controls.h"
#include "ui/deck_list.h"
#include "ui/dialogs.h"
#include "ui/focus.h"
#include "ui/gallery.h"
#include "ui/help.h"
#include "ui/house_rules.h"
#include "ui/menu.h"
#include "ui/motion.h"
#include "ui/naming.h"
#include "ui/options.h"
#include "ui/pause.h"
#include "ui/players.h"
#include "ui/reactions.h"
#include "ui/saves.h"
#include "ui/scores.h"
#include "ui/screens.h"
#include "ui/setup.h"
#include "ui/shelf.h"
#include "ui/table.h"
#include "ui/table_view.h"
#include "ui/typeset.h"
#include "ui/widgets.h"

static const int POINTER_COLORS[] = {L_POINTER_1, L_POINTER_2, L_POINTER_3, L_POINTER_4};

#define CLOCK_WRAPS 3600000

static void wake_up(App *app, const Console *console) {
    app->canvas.language = console->language;
    app->host = console->host;
    app->seed = console->seed;
    app->frame.width = NARROW_WIDTH;
    reset_settings(&app->settings);
    read_saves(app);
    study_deck(app);
    load_game(app);
    bring_back_kept(app);
    take_deck_named(app, app->settings.deck);
    go_to_menu(app);
}

void start_app(App *app, const Console *console, const uint8_t *builtin, uint32_t size) {
    app->canvas.frame = &app->frame;
    app->canvas.library = &app->library;
    open_library(&app->library, builtin, size);
    wake_up(app, console);
}

static void return_to_deck(App *app, const char *name) {
    int key = app->cards_key;
    study_deck(app);
    bool found = take_deck_named(app, name);
    if (app->playing && !(found && app->cards_key == key)) {
        load_game(app);
        go_to_menu(app);
    } else if (!app->playing) {
        bring_back_kept(app);
        take_deck_named(app, name);
    }
    app->deck_age = L_SHOWCASE_TIME;
    app->focus.targets_count = 0;
    list_topics(app);
}

void reload_decks(App *app, const uint8_t *builtin, uint32_t size) {
    const char *name = join(app->library.deck.name, "");
    open_library(&app->library, builtin, size);
    return_to_deck(app, name);
}

void show_gallery(App *app) {
    if (!is_open(app, SCREEN_GALLERY) && app->screen != SCREEN_NOTICE) {
        open_screen(app, SCREEN_GALLERY, CONTROL_CARD, 0);
    }
}

static void update(App *app) {
    if (presser(&app->controls, BUTTON_HOME) != NONE && !is_open(app, SCREEN_PAUSE)) {
        open_pause(app);
        return;
    }
    switch (app->screen) {
    case SCREEN_MENU:
        update_menu(app);
        break;
    case SCREEN_DECKS:
        update_deck_list(app);
        break;
    case SCREEN_GALLERY:
        update_gallery(app);
        break;
    case SCREEN_SETUP:
        update_setup(app);
        break;
    case SCREEN_PLAYERS:
        update_players(app);
        break;
    case SCREEN_NAMING:
        update_naming(app);
        break;
    case SCREEN_HOUSE_RULES:
        update_house_rules(app);
        break;
    case SCREEN_OPTIONS:
        update_options(app);
        break;
    case SCREEN_HELP:
        update_help(app);
        break;
    case SCREEN_TABLE:
        update_table(app);
        break;
    case SCREEN_PAUSE:
        update_pause(app);
        break;
    case SCREEN_ROUND_SCORES:
    case SCREEN_MATCH_SCORES:
        update_scores(app);
        break;
    case SCREEN_QUESTION:
        update_question(app);
        break;
    case SCREEN_NOTICE:
        update_notice(app);
        break;
    default:
        break;
    }
}

static void draw(App *app) {
    draw_backdrop(app);
    switch (app->screen) {
    case SCREEN_MENU:
        draw_menu(app);
        break;
    case SCREEN_DECKS:
        draw_deck_list(app);
        break;
    case SCREEN_GALLERY:
        draw_gallery(app);
        break;
    case SCREEN_SETUP:
        draw_setup(app);
        break;
    case SCREEN_PLAYERS:
        draw_players(app);
        break;
    case SCREEN_NAMING:
        draw_naming(app);
        break;
    case SCREEN_HOUSE_RULES:
        draw_house_rules(app);
        break;
    case SCREEN_OPTIONS:
        draw_options(app);
        break;
    case SCREEN_HELP:
        draw_help(app);
        break;
    case SCREEN_TABLE:
        draw_table(app);
        break;
    case SCREEN_PAUSE:
        draw_pause(app);
        break;
    case SCREEN_ROUND_SCORES:
        draw_round_scores(app);
        break;
    case SCREEN_MATCH_SCORES:
        draw_match_scores(app);
        break;
    case SCREEN_QUESTION:
        draw_question(app);
        break;
    case SCREEN_NOTICE:
        draw_notice(app);
        break;
    default:
        break;
    }
}

/* Each has its own colour and, beyond the first, its number. */
static void draw_pointers(App *app) {
    for (int number = 0; number < MAX_PADS; number++) {
        const Controller *pad = &app->controls.pads[number];
        if (pad->pointing) {
            draw_sprite(&app->canvas, SPRITE_POINTER, (Rect){pad->x, pad->y, 32, 32},
                        POINTER_COLORS[number], 255);
        }
        if (pad->pointing && number > 0) {
            Rect badge = {pad->x + 18, pad->y + 18, 22, 22};
            draw_sprite(&app->canvas, SPRITE_DISC, badge, POINTER_COLORS[number], 255);
            draw_text(&app->canvas, badge, digits(number + 1), FONT_SMALL, L_INK, ALIGN_CENTER);
        }
    }
}

static void begin_frame(App *app, const Input *given) {
    Frame *frame = &app->frame;
    frame->width = clamp(given->width, NARROW_WIDTH, WIDE_WIDTH);
    frame->quads_count = 0;
    frame->cues_count = 0;
    frame->rumble = 0;
    frame->request = REQUEST_NOTHING;
    frame->typing = false;
    read_controls(&app->controls, given);
    int elapsed = app->controls.elapsed;
    app->canvas.clock = (app->canvas.clock + elapsed) % CLOCK_WRAPS;
    app->canvas.cramped = 0;
    app->screen_age = lesser(app->screen_age + elapsed, CLOCK_WRAPS);
    app->deck_age = lesser(app->deck_age + elapsed, L_SHOWCASE_TIME);
}

/* A click for whatever made no sound of its own, and a tick when a pointer meets a control. */
static void give_feedback(App *app) {
    const Focus *focus = &app->focus;
    if (focus->chosen != CONTROL_NOTHING && app->frame.cues_count == 0) {
        play_cue(&app->canvas, CUE_CONFIRM);
    } else if (focus->moved) {
        play_cue(&app->canvas, CUE_FOCUS);
        if (app->controls.pads[focus->mover].aiming) {
            app->frame.rumble |= 1 << focus->mover;
        }
    }
}

void step_app(App *app, const Input *given) {
    Screen screen = app->screen;
    begin_frame(app, given);
    navigate(&app->focus, &app->controls, screen == SCREEN_TABLE ? driver(app) : NONE);
    update(app);
    give_feedback(app);
    if (given->request != REQUEST_NOTHING) {
        app->frame.request = given->request;
    }
    bool leaving = app->frame.request == REQUEST_LEAVE || app->frame.request == REQUEST_POWER_OFF;
    if (app->unsaved && (leaving || app->screen != screen || app->controls.idle >= L_SAVE_REST)) {
        write_save(app);
    }
    if (app->notices_count > 0 && !is_open(app, SCREEN_NOTICE)) {
        open_screen(app, SCREEN_NOTICE, CONTROL_ACCEPT, 0);
    }
    app->focus.targets_count = 0;
    draw(app);
    settle_focus(&app->focus);
    draw_pointers(app);
    app->frame.volume = app->settings.volume;
}
