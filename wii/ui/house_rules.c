#include "ui/house_rules.h"

#include "base/numbers.h"
#include "engine/cards.h"
#include "formats/settings.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/motion.h"
#include "ui/names.h"
#include "ui/screens.h"
#include "ui/shelf.h"
#include "ui/typeset.h"
#include "ui/widgets.h"

static int lowest_limit(const Rules *rules) {
    return greater(MIN_LIMIT, rules->hand + 1);
}

/* The limit is kept above the hand. */
static void step_hand(App *app, int step) {
    Rules *rules = &app->rules;
    const Deck *deck = &app->library.deck;
    int most = lesser(greater(L_MOST_DEALT, deck->rules.hand), (deck_size(deck) - 1) / MIN_SEATS);
    rules->hand = 1 + cycle(rules->hand - 1, step, greater(most, 1));
    if (rules->limit != 0) {
        rules->limit = greater(rules->limit, lowest_limit(rules));
    }
}

/* No limit comes between the highest and the lowest. */
static void step_limit(App *app, int step) {
    Rules *rules = &app->rules;
    int lowest = lowest_limit(rules);
    int highest = greater(greater(L_HIGHEST_LIMIT, app->library.deck.rules.limit), lowest);
    int place = rules->limit == 0 ? 0 : rules->limit - lowest + 1;
    place = cycle(place, step, highest - lowest + 2);
    rules->limit = place == 0 ? 0 : lowest + place - 1;
}

/* A single round, the usual match and, if the deck has another target, that one. */
static void step_points(App *app, int step) {
    int own = app->library.deck.rules.points;
    int place = app->rules.points == 0 ? 0 : app->rules.points == L_MATCH_POINTS ? 1 : 2;
    place = cycle(place, step, own == 0 || own == L_MATCH_POINTS ? 2 : 3);
    app->rules.points = place == 0 ? 0 : place == 1 ? L_MATCH_POINTS : own;
}

void step_rule(App *app, int option, int step) {
    switch (option) {
    case OPTION_HAND:
        step_hand(app, step);
        break;
    case OPTION_LIMIT:
        step_limit(app, step);
        break;
    case OPTION_POINTS:
        step_points(app, step);
        break;
    default:
        set_option_value(&app->rules, option, 1 - option_value(&app->rules, option));
        break;
    }
    remember_house_rules(&app->settings, app->deck_key, &app->rules);
    app->unsaved = true;
}

static bool is_changed(const App *app, int option) {
    return option_value(&app->rules, option) != option_value(&app->library.deck.rules, option);
}

int changed_rules(const App *app) {
    int count = 0;
    for (int option = 0; option < OPTION_POINTS; option++) {
        if (is_changed(app, option)) {
            count++;
        }
    }
    return count;
}

const char *rule_value(const App *app, int option) {
    int value = option_value(&app->rules, option);
    switch (option) {
    case OPTION_HAND:
        return card_count(app, value);
    case OPTION_DRAW_UNTIL_FIT:
        return say(&app->canvas, T_DRAW_ONE + value);
    case OPTION_LIMIT:
        return value == 0 ? yes_or_no(app, false) : card_count(app, value);
    case OPTION_POINTS:
        return value == 0 ? say(&app->canvas, T_SINGLE_ROUND) : point_count(app, value);
    default:
        return yes_or_no(app, value != 0);
    }
}

void update_house_rules(App *app) {
    if (close_on_back(app)) {
        return;
    }
    int house = find_house_rules(&app->settings, app->deck_key);
    if (app->focus.chosen == CONTROL_RULE) {
        step_rule(app, app->focus.chosen_item, app->focus.step);
    } else if (app->focus.chosen == CONTROL_RESET && house != NONE) {
        remove_at(app->settings.house_rules, &app->settings.house_rules_count, house,
                  sizeof app->settings.house_rules[0]);
        app->unsaved = true;
        study_deck(app);
    }
}

void draw_house_rules(App *app) {
    Canvas *canvas = &app->canvas;
    draw_title(app, say(canvas, T_HOUSE_RULES));
    Rect page = column(canvas, L_FORM_WIDTH, L_BODY_TOP + 2, 0);
    for (int option = 0; option < OPTION_COUNT; option++) {
        Rect box = strip(page, option * L_RULE_ROW, L_RULE_ROW - 2);
        const char *label = say(canvas, T_RULE_HAND + option);
        draw_stepper(app, box, CONTROL_RULE, label, rule_value(app, option), option);
        if (is_changed(app, option)) {
            draw_sprite(canvas, SPRITE_STAR, (Rect){box.x - 24, box.y + 3, 20, 20}, L_GOLD, 255);
        }
    }
    int about = app->focus.control == CONTROL_RULE ? T_ABOUT_HAND + app->focus.item : T_ABOUT_STAR;
    draw_caption(app, say(canvas, about));
    Rect buttons = footer(app, L_FORM_WIDTH);
    draw_button(app, cell(buttons, 0, 2, 12), CONTROL_BACK, say(canvas, T_DONE), 0);
    draw_button(app, cell(buttons, 1, 2, 12), CONTROL_RESET, say(canvas, T_DECKS_OWN_RULES), 0);
}
