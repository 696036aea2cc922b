#include "ui/menus/menu.h"

#include "session/decks.h"
#include "session/matches.h"
#include "session/saves.h"
#include "ui/kit/typeset.h"
#include "ui/kit/widgets.h"
#include "ui/menus/showcase.h"

void enter_menu(Ui *ui) {
    leave_match(&ui->session);
    if (can_resume(&ui->session))
        set_focus(&ui->focus, CONTROL_RESUME, 0);
}

void update_menu(Ui *ui) {
    Control chosen = ui->focus.chosen;
    if (chosen == CONTROL_RESUME)
        go_to(ui, resume_match(&ui->session) ? SCREEN_TABLE : SCREEN_MENU, CONTROL_RESUME);
    else if (chosen == CONTROL_NEW_GAME)
        open_screen(ui, SCREEN_SETUP, 0);
    else if (chosen == CONTROL_DECK)
        step_deck(&ui->session, ui->focus.step);
    else if (chosen == CONTROL_DECKS)
        open_screen(ui, SCREEN_DECKS, 0);
    else if (chosen == CONTROL_HELP)
        open_screen(ui, SCREEN_HELP, 0);
    else if (chosen == CONTROL_OPTIONS)
        open_screen(ui, SCREEN_OPTIONS, 0);
    else if (chosen == CONTROL_LEAVE)
        ui->canvas->frame->request = REQUEST_LEAVE;
    else if (pressed_by(&ui->controls, NONE, BUTTON_B | BUTTON_MINUS)) {
        play_cue(ui->canvas, CUE_DRAW);
        step_deck(&ui->session, pressed_by(&ui->controls, NONE, BUTTON_B) ? 1 : -1);
    }
}

static void draw_entries(Canvas *canvas, Rect area, bool resumable) {
    if (resumable)
        area = draw_entry(canvas, area, CONTROL_RESUME, T_RESUME);
    else
        area.y += L_MENU_STEP / 2;
    area = draw_entry(canvas, area, CONTROL_NEW_GAME, T_NEW_GAME);
    area = draw_entry(canvas, area, CONTROL_DECKS, T_DECKS);
    area = draw_entry(canvas, area, CONTROL_HELP, T_HELP);
    area = draw_entry(canvas, area, CONTROL_OPTIONS, T_OPTIONS);
    draw_entry(canvas, area, CONTROL_LEAVE, T_LEAVE);
}

static void draw_deck(Canvas *canvas, Rect page, const Session *session) {
    const Library *library = canvas->library;
    draw_showcase(canvas, place(page, B_MENU_SHOWCASE), L_MENU_SHOWCASE_CARDS, session->deck.age);
    draw_stepper(canvas, place(page, B_MENU_DECK_NAME), CONTROL_DECK, 0, "", library->deck.name);
    draw_label(canvas, page, B_MENU_DECK_SUMMARY, deck_summary(canvas), L_PALE);
    const char *key = session->host == HOST_DESKTOP ? "B" : key_name(canvas, BUTTON_B);
    const char *text = say(canvas, T_NEXT_DECK, library->deck_index + 1, library->deck_count);
    draw_keyed_label(canvas, page, B_MENU_NEXT_DECK, key, text, L_PALE);
}

void draw_menu(const Ui *ui) {
    Canvas *canvas = ui->canvas;
    draw_sprite(canvas, SPRITE_LOGO, place(canvas->screen, B_LOGO), L_WHITE);
    Rect page = place(canvas->screen, B_MENU_PAGE);
    draw_entries(canvas, place(page, B_MENU_ENTRY), can_resume(&ui->session));
    draw_deck(canvas, page, &ui->session);
    const char *warning = say(canvas, pack_warning(&ui->session));
    draw_paragraph(canvas, safe_area(canvas), B_MENU_WARNING, warning, L_GOLD);
    draw_label(canvas, safe_area(canvas), B_MENU_NOTE, say(canvas, T_FAN_PROJECT), L_PALE);
}
