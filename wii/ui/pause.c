#include "ui/pause.h"

#include "base/text.h"
#include "formats/settings.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/controls.h"
#include "ui/help.h"
#include "ui/motion.h"
#include "ui/saves.h"
#include "ui/screens.h"
#include "ui/typeset.h"
#include "ui/widgets.h"

int missing_pad(const App *app) {
    const Lineup *lineup = &app->game.lineup;
    const Controller *pads = app->controls.pads;
    if (!app->playing) {
        return NONE;
    }
    if (!on_own_pads(lineup)) {
        return pads[app->controls.last].kind == PAD_KIND_ABSENT ? app->controls.last : NONE;
    }
    for (int seat = 0; seat < lineup->seats; seat++) {
        int pad = humans_before(lineup, seat);
        bool needed =
            lineup->players[seat].source == SOURCE_CONTROLLER && !app->game.state.eliminated[seat];
        if (needed && pads[pad].kind == PAD_KIND_ABSENT) {
            return pad;
        }
    }
    return NONE;
}

void open_pause(App *app) {
    open_screen(app, SCREEN_PAUSE, CONTROL_BACK, 0);
}

void ask_for_replay(App *app) {
    if (app->game.logged) {
        app->frame.request = REQUEST_WRITE_REPLAY;
    } else {
        show_notice(app, say(&app->canvas, T_NO_REPLAY));
    }
}

void update_pause(App *app) {
    switch (app->focus.chosen) {
    case CONTROL_STANDINGS:
        open_screen(app, SCREEN_MATCH_SCORES, CONTROL_BACK, 0);
        break;
    case CONTROL_HELP:
        open_help(app);
        break;
    case CONTROL_OPTIONS:
        open_screen(app, SCREEN_OPTIONS, CONTROL_LANGUAGE, 0);
        break;
    case CONTROL_OWN_PADS:
        app->game.lineup.own_pads = false;
        save_game(app);
        close_screen(app);
        break;
    case CONTROL_REPLAY:
        ask_for_replay(app);
        break;
    case CONTROL_MENU:
        go_to_menu(app);
        break;
    case CONTROL_LEAVE:
        app->frame.request = REQUEST_LEAVE;
        break;
    default: {
        bool back = presser(&app->controls, BUTTON_B | BUTTON_PLUS | BUTTON_HOME) != NONE;
        back = back || app->focus.chosen == CONTROL_BACK;
        if (back && missing_pad(app) != NONE) {
            play_cue(&app->canvas, CUE_REFUSE);
        } else if (back) {
            close_screen(app);
        }
        break;
    }
    }
}

void draw_pause(App *app) {
    Canvas *canvas = &app->canvas;
    Rect title = column(canvas, L_PAGE_WIDTH, L_TITLE_TOP + 10, L_HUGE_LINE);
    draw_text(canvas, title, say(canvas, app->playing ? T_PAUSED : T_HOME_MENU), FONT_HUGE, L_GOLD,
              ALIGN_CENTER);
    int missing = missing_pad(app);
    if (missing != NONE) {
        const char *text = say(canvas, T_PAD_MISSING, digits(missing + 1));
        draw_paragraph(canvas, strip(title, 56, 2 * L_BODY_LINE), text, FONT_BODY, L_WHITE,
                       ALIGN_CENTER);
    }
    Rect box = column(canvas, L_NARROW_PAGE, L_PAUSE_TOP, L_BUTTON_HEIGHT);
    box = draw_entry(app, box, CONTROL_BACK, T_CARRY_ON);
    if (missing != NONE && on_own_pads(&app->game.lineup)) {
        box = draw_entry(app, box, CONTROL_OWN_PADS, T_SHARE_A_PAD);
    }
    if (app->playing) {
        if (app->game.match.target > 0 && app->game.state.winner == NONE) {
            box = draw_entry(app, box, CONTROL_STANDINGS, T_STANDINGS);
        }
        box = draw_entry(app, box, CONTROL_HELP, T_HELP);
        box = draw_entry(app, box, CONTROL_OPTIONS, T_OPTIONS);
        if (app->host == HOST_DESKTOP) {
            box = draw_entry(app, box, CONTROL_REPLAY, T_WRITE_REPLAY);
        }
        box = draw_entry(app, box, CONTROL_MENU, T_MAIN_MENU);
    }
    draw_entry(app, box, CONTROL_LEAVE, app->host == HOST_DESKTOP ? T_LEAVE_GAME : T_TO_LOADER);
}
