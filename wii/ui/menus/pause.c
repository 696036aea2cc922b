#include "ui/menus/pause.h"

#include "session/saves.h"
#include "ui/kit/typeset.h"
#include "ui/kit/widgets.h"

void ask_for_replay(Ui *ui) {
    if (ui->session.game.logged)
        ui->canvas->frame->request = REQUEST_WRITE_REPLAY;
    else
        post_notice(&ui->session, T_NO_REPLAY, "");
}

void update_pause(Ui *ui) {
    Control chosen = ui->focus.chosen;
    bool back = pressed_by(&ui->controls, NONE, BUTTON_B | BUTTON_PLUS | BUTTON_HOME);
    if (chosen == CONTROL_STANDINGS) {
        open_screen(ui, SCREEN_MATCH_SCORES, 0);
        set_focus(&ui->focus, CONTROL_BACK, 0);
    } else if (chosen == CONTROL_HELP) {
        open_screen(ui, SCREEN_HELP, 0);
    } else if (chosen == CONTROL_OPTIONS) {
        open_screen(ui, SCREEN_OPTIONS, 0);
    } else if (chosen == CONTROL_OWN_PADS) {
        ui->session.game.lineup.own_pads = false;
        save_game(&ui->session);
        close_screen(ui);
    } else if (chosen == CONTROL_REPLAY) {
        ask_for_replay(ui);
    } else if (chosen == CONTROL_MENU) {
        go_to(ui, SCREEN_MENU, 0);
    } else if (chosen == CONTROL_LEAVE) {
        ui->canvas->frame->request = REQUEST_LEAVE;
    } else if (back || chosen == CONTROL_BACK) {
        if (missing_pad(ui) == NONE)
            close_screen(ui);
        else
            play_cue(ui->canvas, CUE_REFUSE);
    }
}

void draw_pause(const Ui *ui) {
    Canvas *canvas = ui->canvas;
    const Game *game = &ui->session.game;
    bool playing = ui->session.playing, desktop = ui->session.host == HOST_DESKTOP;
    const char *title = say(canvas, playing ? T_PAUSED : T_HOME_MENU);
    draw_label(canvas, canvas->screen, B_PAUSE_TITLE, title, L_GOLD);
    int missing = missing_pad(ui);
    if (missing != NONE) {
        const char *text = say(canvas, T_PAD_MISSING, missing + 1);
        draw_paragraph(canvas, canvas->screen, B_PAUSE_WARNING, text, L_WHITE);
    }
    Rect area = draw_entry(canvas, place(canvas->screen, B_PAUSE_ENTRY), CONTROL_BACK, T_CARRY_ON);
    if (missing != NONE && on_own_pads(&game->lineup))
        area = draw_entry(canvas, area, CONTROL_OWN_PADS, T_SHARE_A_PAD);
    if (playing) {
        if (game->match.target > 0 && game->public.winner == NONE)
            area = draw_entry(canvas, area, CONTROL_STANDINGS, T_STANDINGS);
        area = draw_entry(canvas, area, CONTROL_HELP, T_HELP);
        area = draw_entry(canvas, area, CONTROL_OPTIONS, T_OPTIONS);
        if (desktop)
            area = draw_entry(canvas, area, CONTROL_REPLAY, T_WRITE_REPLAY);
        area = draw_entry(canvas, area, CONTROL_MENU, T_MAIN_MENU);
    }
    draw_entry(canvas, area, CONTROL_LEAVE, desktop ? T_LEAVE_GAME : T_TO_LOADER);
}
