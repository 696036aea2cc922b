#include "ui/setup.h"

#include "base/text.h"
#include "engine/cards.h"
#include "engine/deal.h"
#include "formats/settings.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/house_rules.h"
#include "ui/menu.h"
#include "ui/motion.h"
#include "ui/screens.h"
#include "ui/turns.h"
#include "ui/typeset.h"
#include "ui/widgets.h"

static void step_seats(Lineup *lineup, int step) {
    lineup->seats = MIN_SEATS + cycle(lineup->seats - MIN_SEATS, step, MAX_SEATS - MIN_SEATS + 1);
    for (int seat = 0; seat < lineup->seats; seat++) {
        Player *last = &lineup->players[lineup->seats - 1 - seat];
        last->source = last->source == SOURCE_CONTROLLER && human_count(lineup) <= MAX_HUMANS
                           ? SOURCE_CONTROLLER
                           : SOURCE_COMPUTER;
    }
}

static void start(App *app) {
    const Deck *deck = &app->library.deck;
    int seats = app->settings.lineup.seats;
    if (!can_deal(deck, &app->rules, seats)) {
        const char *size = digits(deck_size(deck));
        const char *text =
            say(&app->canvas, T_CANNOT_DEAL, size, digits(app->rules.hand), digits(seats));
        show_notice(app, text);
    } else if (app->saves.match.present) {
        ask(app, CONTROL_NEW_GAME);
    } else {
        begin_match(app, &app->rules, &app->settings.lineup);
    }
}

void update_setup(App *app) {
    if (close_on_back(app)) {
        return;
    }
    switch (app->focus.chosen) {
    case CONTROL_DECK:
        step_deck(app, app->focus.step);
        break;
    case CONTROL_LENGTH:
        step_rule(app, OPTION_POINTS, app->focus.step);
        break;
    case CONTROL_SEATS:
        step_seats(&app->settings.lineup, app->focus.step);
        app->unsaved = true;
        break;
    case CONTROL_PLAYERS:
        open_screen(app, SCREEN_PLAYERS, CONTROL_NAME, 0);
        break;
    case CONTROL_HOUSE_RULES:
        open_screen(app, SCREEN_HOUSE_RULES, CONTROL_RULE, 0);
        break;
    case CONTROL_ACCEPT:
        start(app);
        break;
    default:
        break;
    }
}

/* A figure for each seat, and what they add up to. */
static void draw_lineup(App *app, Rect box) {
    const Lineup *lineup = &app->settings.lineup;
    Rect figures = centered(strip(box, 0, 32), 40 * lineup->seats, 32);
    for (int seat = 0; seat < lineup->seats; seat++) {
        Rect spot = centered(cell(figures, seat, lineup->seats, 0), 32, 32);
        bool human = lineup->players[seat].source == SOURCE_CONTROLLER;
        Sprite icon = human ? SPRITE_HUMAN : SPRITE_ROBOT;
        draw_sprite(&app->canvas, icon, spot, human ? L_GOLD : L_PALE, 255);
    }
    int humans = human_count(lineup);
    const char *text = say(&app->canvas, T_LINEUP, digits(humans), digits(lineup->seats - humans));
    draw_text(&app->canvas, strip(box, 36, L_SMALL_LINE), text, FONT_SMALL, L_PALE, ALIGN_CENTER);
}

void draw_setup(App *app) {
    const Canvas *canvas = &app->canvas;
    draw_title(app, say(canvas, T_NEW_GAME));
    Rect page = column(canvas, L_FORM_WIDTH, L_BODY_TOP + 12, 0);
    int tall = L_BUTTON_HEIGHT;
    const char *deck = app->library.deck.name;
    draw_stepper(app, strip(page, 0, tall), CONTROL_DECK, say(canvas, T_DECK), deck, 0);
    const char *length = rule_value(app, OPTION_POINTS);
    draw_stepper(app, strip(page, L_ROW, tall), CONTROL_LENGTH, say(canvas, T_RULE_POINTS), length,
                 0);
    const char *seats = digits(app->settings.lineup.seats);
    draw_stepper(app, strip(page, 2 * L_ROW, tall), CONTROL_SEATS, say(canvas, T_SEATS), seats, 0);
    draw_lineup(app, strip(page, 3 * L_ROW + 14, 0));
    draw_button(app, strip(page, 5 * L_ROW, tall), CONTROL_PLAYERS, say(canvas, T_PLAYERS), 0);
    int changed = changed_rules(app);
    const char *label =
        say(canvas, changed > 0 ? T_HOUSE_RULES_CHANGED : T_HOUSE_RULES, digits(changed));
    draw_button(app, strip(page, 6 * L_ROW, tall), CONTROL_HOUSE_RULES, label, 0);
    Rect buttons = footer(app, L_FORM_WIDTH);
    draw_button(app, cell(buttons, 0, 2, 12), CONTROL_BACK, say(canvas, T_BACK), 0);
    draw_button(app, cell(buttons, 1, 2, 12), CONTROL_ACCEPT, say(canvas, T_START), 0);
}
