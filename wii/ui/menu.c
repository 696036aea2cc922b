#include "ui/menu.h"

#include "base/text.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/controls.h"
#include "ui/help.h"
#include "ui/motion.h"
#include "ui/screens.h"
#include "ui/shelf.h"
#include "ui/showcase.h"
#include "ui/turns.h"
#include "ui/typeset.h"
#include "ui/widgets.h"

void step_deck(App *app, int step) {
    choose_deck(app, cycle(app->library.deck_index, step, app->library.deck_count));
}

void update_menu(App *app) {
    switch (app->focus.chosen) {
    case CONTROL_RESUME:
        resume_match(app);
        break;
    case CONTROL_NEW_GAME:
        open_screen(app, SCREEN_SETUP, CONTROL_ACCEPT, 0);
        break;
    case CONTROL_DECK:
        step_deck(app, app->focus.step);
        break;
    case CONTROL_DECKS:
        open_screen(app, SCREEN_DECKS, CONTROL_DECK, app->library.deck_index);
        break;
    case CONTROL_HELP:
        open_help(app);
        break;
    case CONTROL_OPTIONS:
        open_screen(app, SCREEN_OPTIONS, CONTROL_LANGUAGE, 0);
        break;
    case CONTROL_LEAVE:
        app->frame.request = REQUEST_LEAVE;
        break;
    default:
        if (presser(&app->controls, BUTTON_B | BUTTON_MINUS) != NONE) {
            play_cue(&app->canvas, CUE_DRAW);
            step_deck(app, presser(&app->controls, BUTTON_B) != NONE ? 1 : -1);
        }
        break;
    }
}

static void draw_entries(App *app, Rect page) {
    bool saved = app->saves.match.present;
    int top = saved ? 0 : L_MENU_STEP / 2;
    Rect box = strip(narrowed(page, page.width - L_MENU_WIDTH, 0), top, L_BUTTON_HEIGHT);
    if (saved) {
        box = draw_entry(app, box, CONTROL_RESUME, T_RESUME);
    }
    box = draw_entry(app, box, CONTROL_NEW_GAME, T_NEW_GAME);
    box = draw_entry(app, box, CONTROL_DECKS, T_DECKS);
    box = draw_entry(app, box, CONTROL_HELP, T_HELP);
    box = draw_entry(app, box, CONTROL_OPTIONS, T_OPTIONS);
    draw_entry(app, box, CONTROL_LEAVE, T_LEAVE);
}

static void draw_deck(App *app, Rect box) {
    Canvas *canvas = &app->canvas;
    const Library *library = &app->library;
    draw_showcase(app, strip(box, 8, L_SHOWCASE_HEIGHT), 7);
    draw_stepper(app, strip(box, 136, L_BUTTON_HEIGHT), CONTROL_DECK, "", library->deck.name, 0);
    draw_text(canvas, strip(box, 176, L_SMALL_LINE), deck_summary(app), FONT_SMALL, L_PALE,
              ALIGN_CENTER);
    const char *key = app->host == HOST_DESKTOP ? "B" : key_name(app, BUTTON_B);
    const char *text =
        say(canvas, T_NEXT_DECK, digits(library->deck_index + 1), digits(library->deck_count));
    draw_keyed_text(app, strip(box, 202, L_KEY_HEIGHT), key, text, FONT_SMALL, L_PALE);
}

void draw_menu(App *app) {
    Canvas *canvas = &app->canvas;
    draw_sprite(canvas, SPRITE_LOGO, column(canvas, 320, L_TITLE_TOP, 120), L_WHITE, 255);
    Rect page = column(canvas, L_PAGE_WIDTH, L_MENU_TOP, 0);
    draw_entries(app, page);
    draw_deck(app, narrowed(page, 0, L_MENU_WIDTH + 36));
    Rect notes = strip(safe_area(canvas), L_MENU_NOTES, 3 * L_SMALL_LINE);
    if (pack_warning(app) != NONE) {
        const char *warning = say(canvas, pack_warning(app));
        draw_paragraph(canvas, strip(notes, 0, 2 * L_SMALL_LINE), warning, FONT_SMALL, L_GOLD,
                       ALIGN_CENTER);
    }
    Rect last = strip(notes, 2 * L_SMALL_LINE, L_SMALL_LINE);
    int note = app->host == HOST_STANDALONE ? T_NEEDS_DEVKITPPC : T_FAN_PROJECT;
    draw_text(canvas, last, say(canvas, note), FONT_SMALL, L_PALE, ALIGN_CENTER);
}
