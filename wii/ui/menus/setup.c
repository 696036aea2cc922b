#include "ui/menus/setup.h"

#include "engine/deal.h"
#include "session/decks.h"
#include "session/matches.h"
#include "session/saves.h"
#include "session/setting_up.h"
#include "ui/kit/typeset.h"
#include "ui/kit/widgets.h"
#include "ui/menus/option_words.h"
#include "ui/teams.h"

static void start(Ui *ui) {
    Session *session = &ui->session;
    const Deck *deck = &session->library.deck;
    const Rules *rules = &session->deck.rules;
    const Lineup *lineup = &session->settings.lineup;
    if (!teams_fit(rules, lineup->seats)) {
        post_notice(session, T_VERBATIM,
                    say(ui->canvas, T_CANNOT_TEAM, rules->teams, lineup->seats));
    } else if (!can_deal(deck, rules, lineup->seats)) {
        post_notice(session, T_VERBATIM,
                    say(ui->canvas, T_CANNOT_DEAL, deck_size(deck), rules->hand, lineup->seats));
    } else if (can_resume(session)) {
        open_screen(ui, SCREEN_QUESTION, T_ASK_NEW_GAME);
    } else {
        begin_match(session, rules, lineup);
        go_to(ui, SCREEN_TABLE, 0);
    }
}

void update_setup(Ui *ui) {
    Control chosen = ui->focus.chosen;
    if (close_on_back(ui))
        return;
    if (chosen == CONTROL_DECK) {
        step_deck(&ui->session, ui->focus.step);
    } else if (chosen == CONTROL_LENGTH) {
        step_option(&ui->session, OPTION_POINTS, ui->focus.step);
    } else if (chosen == CONTROL_SEATS) {
        step_seats(&ui->session, ui->focus.step);
    } else if (chosen == CONTROL_TEAMS) {
        step_option(&ui->session, OPTION_TEAMS, ui->focus.step);
    } else if (chosen == CONTROL_PLAYERS) {
        open_screen(ui, SCREEN_PLAYERS, 0);
    } else if (chosen == CONTROL_HOUSE_RULES) {
        open_screen(ui, SCREEN_HOUSE_RULES, 0);
    } else if (chosen == CONTROL_ACCEPT) {
        start(ui);
    }
}

/* A figure for each seat, and what they add up to. */
static void draw_lineup(Canvas *canvas, const Lineup *lineup, const Rules *rules) {
    Rect row = place(canvas->screen, B_SETUP_FIGURES);
    row = centered(row, L_FIGURE_ROOM * lineup->seats, row.height);
    for (int seat = 0; seat < lineup->seats; seat++) {
        Rect spot = place(cell(row, seat, lineup->seats, 0), B_SETUP_FIGURE);
        bool human = is_human(lineup, seat);
        draw_sprite(canvas, human ? SPRITE_HUMAN : SPRITE_ROBOT, spot,
                    team_color(rules, seat, human ? L_GOLD : L_PALE));
    }
    int humans = human_count(lineup);
    const char *text = say(canvas, T_LINEUP, humans, lineup->seats - humans);
    draw_label(canvas, canvas->screen, B_SETUP_LINEUP, text, L_PALE);
}

static void draw_choice(Canvas *canvas, int row, Control control, int label, const char *value) {
    Rect area = place_nth(canvas->screen, B_SETUP_ROW, row);
    draw_stepper(canvas, area, control, 0, say(canvas, label), value);
}

void draw_setup(const Ui *ui) {
    Canvas *canvas = ui->canvas;
    const Session *session = &ui->session;
    draw_title(canvas, say(canvas, T_NEW_GAME));
    draw_choice(canvas, 0, CONTROL_DECK, T_DECK, session->library.deck.name);
    const char *length = option_value_text(canvas, &session->deck.rules, OPTION_POINTS);
    draw_choice(canvas, 1, CONTROL_LENGTH, OPTION_TITLES[OPTION_POINTS], length);
    draw_choice(canvas, 2, CONTROL_SEATS, T_SEATS, digits(session->settings.lineup.seats));
    const char *teams = option_value_text(canvas, &session->deck.rules, OPTION_TEAMS);
    draw_choice(canvas, 3, CONTROL_TEAMS, OPTION_TITLES[OPTION_TEAMS], teams);
    draw_lineup(canvas, &session->settings.lineup, &session->deck.rules);
    draw_nth_button(canvas, B_SETUP_ROW, 6, CONTROL_PLAYERS, T_PLAYERS);
    int changed = changed_options(session);
    const char *label = say(canvas, changed ? T_HOUSE_RULES_CHANGED : T_HOUSE_RULES, changed);
    draw_button(canvas, place_nth(canvas->screen, B_SETUP_ROW, 7), CONTROL_HOUSE_RULES, 0, label);
    draw_nth_button(canvas, B_FORM_FOOTER, 0, CONTROL_BACK, T_BACK);
    draw_nth_button(canvas, B_FORM_FOOTER, 1, CONTROL_ACCEPT, T_START);
}
