#include "ui/options.h"

#include "base/text.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/motion.h"
#include "ui/saves.h"
#include "ui/screens.h"
#include "ui/typeset.h"
#include "ui/widgets.h"

void update_options(App *app) {
    Settings *settings = &app->settings;
    int step = app->focus.step;
    if (close_on_back(app) || app->focus.chosen == CONTROL_NOTHING) {
        return;
    }
    app->unsaved = true;
    switch (app->focus.chosen) {
    case CONTROL_LANGUAGE:
        settings->language = cycle(app->canvas.language, step, LANGUAGE_COUNT);
        app->canvas.language = (Language)settings->language;
        break;
    case CONTROL_SPEED:
        settings->speed = cycle(settings->speed, step, SPEEDS);
        break;
    case CONTROL_WINDOW:
        settings->window = cycle(settings->window, step, WINDOWS);
        break;
    case CONTROL_VOLUME:
        settings->volume = cycle(settings->volume, step, MAX_VOLUME + 1);
        break;
    case CONTROL_FULL_SCREEN:
        app->frame.request = REQUEST_FULL_SCREEN;
        break;
    case CONTROL_WII_PICTURE:
        app->frame.request = REQUEST_WII_PICTURE;
        break;
    case CONTROL_DISCARD_KEPT:
        ask(app, CONTROL_DISCARD_KEPT);
        break;
    default:
        break;
    }
}

/* A setting or, with no value, a button. Gives the place for the next one. */
static Rect draw_row(App *app, Rect box, Control control, const char *value) {
    const Canvas *canvas = &app->canvas;
    int place = (int)control - CONTROL_LANGUAGE;
    const char *label = say(canvas, T_OPTION_LANGUAGE + place, digits(kept_count(&app->saves)));
    if (value[0] == '\0') {
        draw_button(app, box, control, label, 0);
    } else {
        draw_stepper(app, box, control, label, value, 0);
    }
    if (app->focus.control == control) {
        draw_caption(app, say(canvas, T_ABOUT_LANGUAGE + place));
    }
    return strip(box, L_ROW, box.height);
}

void draw_options(App *app) {
    const Canvas *canvas = &app->canvas;
    const Settings *settings = &app->settings;
    draw_title(app, say(canvas, T_OPTIONS));
    Rect box = column(canvas, L_FORM_WIDTH, L_BODY_TOP + 12, L_BUTTON_HEIGHT);
    box = draw_row(app, box, CONTROL_LANGUAGE, say(canvas, T_LANGUAGE_NAME));
    box = draw_row(app, box, CONTROL_SPEED, say(canvas, T_SPEED_CALM + settings->speed));
    box = draw_row(app, box, CONTROL_WINDOW, say(canvas, T_WINDOW_SHORT + settings->window));
    const char *volume =
        say(canvas, settings->volume == 0 ? T_SILENT : T_VOLUME_OF, digits(settings->volume));
    box = draw_row(app, box, CONTROL_VOLUME, volume);
    if (app->host == HOST_DESKTOP) {
        box = draw_row(app, box, CONTROL_FULL_SCREEN, "");
        box = draw_row(app, box, CONTROL_WII_PICTURE, "");
    }
    if (kept_count(&app->saves) > 0) {
        draw_row(app, box, CONTROL_DISCARD_KEPT, "");
    }
    draw_button(app, footer(app, L_MENU_WIDTH), CONTROL_BACK, say(canvas, T_DONE), 0);
}
