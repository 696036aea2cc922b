#include "ui/dialogs.h"

#include "base/numbers.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/controls.h"
#include "ui/motion.h"
#include "ui/saves.h"
#include "ui/screens.h"
#include "ui/turns.h"
#include "ui/typeset.h"
#include "ui/widgets.h"

/* A panel as tall as its text needs. Gives the place for its buttons. */
static Rect draw_dialog(App *app, const char *text) {
    Canvas *canvas = &app->canvas;
    int width = L_DIALOG_WIDTH - 48;
    int height = lesser(paragraph_height(canvas, text, FONT_BODY, width), L_DIALOG_TEXT);
    Rect box = centered(whole_screen(canvas), L_DIALOG_WIDTH, height + 104);
    draw_framed_panel(canvas, box, L_PANEL, L_RIM);
    Rect inner = narrowed(box, 24, 24);
    draw_paragraph(canvas, strip(inner, 24, height), text, FONT_BODY, L_WHITE, ALIGN_CENTER);
    return strip(inner, height + 46, L_BUTTON_HEIGHT);
}

void update_notice(App *app) {
    if (app->focus.chosen == CONTROL_ACCEPT || presser(&app->controls, BUTTON_B) != NONE) {
        remove_at(app->notices, &app->notices_count, 0, sizeof app->notices[0]);
        close_screen(app);
    }
}

void draw_notice(App *app) {
    Rect buttons = draw_dialog(app, app->notices[0].text);
    Rect box = centered(buttons, L_MENU_WIDTH, buttons.height);
    draw_button(app, box, CONTROL_ACCEPT, say(&app->canvas, T_UNDERSTOOD), 0);
}

void update_question(App *app) {
    if (close_on_back(app) || app->focus.chosen != CONTROL_ACCEPT) {
        return;
    }
    close_screen(app);
    if (app->question == CONTROL_NEW_GAME) {
        begin_match(app, &app->rules, &app->settings.lineup);
    } else {
        discard_kept(app);
    }
}

void draw_question(App *app) {
    const Canvas *canvas = &app->canvas;
    int text = app->question == CONTROL_NEW_GAME ? T_ASK_NEW_GAME : T_ASK_DISCARD_KEPT;
    Rect buttons = draw_dialog(app, say(canvas, text));
    draw_button(app, cell(buttons, 0, 2, 12), CONTROL_BACK, say(canvas, T_NO), 0);
    draw_button(app, cell(buttons, 1, 2, 12), CONTROL_ACCEPT, say(canvas, T_YES), 0);
}
