#include "ui/menus/players.h"

#include "session/setting_up.h"
#include "ui/kit/typeset.h"
#include "ui/kit/widgets.h"
#include "ui/teams.h"
#include "ui/wording.h"

void update_players(Ui *ui) {
    Lineup *lineup = &ui->session.settings.lineup;
    Control chosen = ui->focus.chosen;
    if (close_on_back(ui) || chosen == CONTROL_NOTHING)
        return;
    ui->session.unsaved = true;
    if (chosen == CONTROL_NAME)
        open_screen(ui, SCREEN_NAMING, ui->focus.chosen_item);
    else if (chosen == CONTROL_KIND)
        step_player(lineup, ui->focus.chosen_item);
    else if (chosen == CONTROL_OWN_PADS)
        lineup->own_pads = !lineup->own_pads;
    else if (chosen == CONTROL_OPEN_HANDS)
        lineup->open_hands = !lineup->open_hands;
}

static const char *kind_title(const Canvas *canvas, const Lineup *lineup, int seat) {
    if (!is_human(lineup, seat))
        return say(canvas, LEVEL_NAMES[lineup->players[seat].level]);
    return say(canvas, on_own_pads(lineup) ? T_ON_PAD : T_HUMAN, humans_before(lineup, seat) + 1);
}

static void draw_seat(Canvas *canvas, const Lineup *lineup, const Rules *rules, int seat) {
    Rect row = place_nth(canvas->screen, B_FORM_ROW, seat);
    if (lineup->seats > L_SEATS_IN_A_COLUMN) {
        int rows = page_count(lineup->seats, B_SEAT_CELL->columns);
        int number = seat % rows * B_SEAT_CELL->columns + seat / rows;
        row = place_nth(canvas->screen, B_SEAT_CELL, number);
    }
    const char *name = player_name(canvas, lineup, seat);
    Rect button = draw_team(canvas, place_nth(row, B_SEAT_HALF, 0), rules, seat);
    draw_button(canvas, button, CONTROL_NAME, seat, name);
    Rect kind = place_nth(row, B_SEAT_HALF, 1);
    int ink = draw_face(canvas, kind, CONTROL_KIND, seat);
    int icon = is_human(lineup, seat) ? SPRITE_HUMAN : SPRITE_ROBOT;
    draw_sprite(canvas, icon, place(kind, B_KIND_ICON), ink);
    draw_sprite(canvas, SPRITE_RIGHT, place(kind, B_KIND_ARROW), ink);
    draw_label(canvas, kind, B_KIND_NAME, kind_title(canvas, lineup, seat), ink);
}

static void draw_sharing(Canvas *canvas, int row, Control control, int label, int value) {
    Rect area = place_nth(canvas->screen, B_SHARING_ROW, row);
    draw_stepper(canvas, area, control, 0, say(canvas, label), say(canvas, value));
}

void draw_players(const Ui *ui) {
    Canvas *canvas = ui->canvas;
    const Lineup *lineup = &ui->session.settings.lineup;
    draw_title(canvas, say(canvas, T_PLAYERS));
    for (int seat = 0; seat < lineup->seats; seat++)
        draw_seat(canvas, lineup, &ui->session.deck.rules, seat);
    if (human_count(lineup) > 1) {
        int pads = on_own_pads(lineup) ? T_PADS_OWN : T_PADS_SHARED;
        int hands = lineup->open_hands ? T_HANDS_OPEN : T_HANDS_HIDDEN;
        draw_sharing(canvas, 0, CONTROL_OWN_PADS, T_PADS, pads);
        draw_sharing(canvas, 1, CONTROL_OPEN_HANDS, T_HANDS, hands);
    }
    int about = CONTROL_CAPTIONS[ui->focus.control];
    draw_caption(canvas, say(canvas, about == T_NOTHING ? T_ABOUT_PLAYERS : about));
    draw_nth_button(canvas, B_LONE_BUTTON, 0, CONTROL_BACK, T_DONE);
}
