#include "ui/bar.h"

#include "base/numbers.h"
#include "base/text.h"
#include "engine/legal.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/choosing.h"
#include "ui/motion.h"
#include "ui/places.h"
#include "ui/reactions.h"
#include "ui/turns.h"
#include "ui/typeset.h"
#include "ui/widgets.h"

static const Control CONTROLS[] = {
    CONTROL_ACCEPT, CONTROL_ALL_CARDS, CONTROL_DRAW, CONTROL_CHALLENGE, CONTROL_UNO,
    CONTROL_CATCH,  CONTROL_CUT_IN,    CONTROL_BACK, CONTROL_HURRY,     CONTROL_SKIP};

static bool is_offered(const App *app, Control control) {
    const Table *table = &app->table;
    const State *state = &app->game.state;
    bool free = table->prompt == PROMPT_NOTHING && !app->stage.busy;
    switch (control) {
    case CONTROL_ACCEPT:
    case CONTROL_ALL_CARDS:
        return table->prompt == PROMPT_COMBO;
    case CONTROL_BACK:
        return table->prompt != PROMPT_NOTHING && may_cancel(table);
    case CONTROL_DRAW:
        return free && viewer_on_turn(app) && !state->roulette;
    case CONTROL_CHALLENGE: {
        bool mine = free && viewer_on_turn(app);
        return mine && check_verb(state, table->viewer, VERB_CHALLENGE) == REFUSAL_OK;
    }
    case CONTROL_HURRY:
    case CONTROL_SKIP:
        return is_watching(app) && !table->skipping;
    default: {
        bool ready = control == CONTROL_UNO && may_ready_uno(app);
        return ready || (free && reactor(app, control, NONE) != NONE);
    }
    }
}

static const char *label(const App *app, Control control) {
    const Canvas *canvas = &app->canvas;
    const State *state = &app->game.state;
    switch (control) {
    case CONTROL_ACCEPT:
        return say(canvas, T_LAY_COMBO, digits(app->table.picked.count));
    case CONTROL_ALL_CARDS:
        return say(canvas, T_ALL_CARDS);
    case CONTROL_BACK:
        return say(canvas, T_CANCEL);
    case CONTROL_DRAW: {
        int drawing = state->pending > 0 ? T_DRAW_OWED : T_DRAW;
        return say(canvas, state->drawn == NONE ? drawing : T_PASS, digits(state->pending));
    }
    case CONTROL_HURRY:
        return say(canvas, app->table.hurry ? T_SLOW_DOWN : T_HURRY);
    case CONTROL_SKIP:
        return say(canvas, T_SKIP_TO_END);
    default:
        return say(canvas, T_CHALLENGE + (int)control - CONTROL_CHALLENGE);
    }
}

/* Calling, catching and cutting in share a button, which does the most pressing of them. */
static const char *shortcut(const App *app, Control control) {
    if (control == CONTROL_DRAW) {
        return key_name(app, BUTTON_ONE);
    }
    return control == shouted(app, NONE) ? key_name(app, BUTTON_TWO) : "";
}

static bool may_draw_or_pass(const App *app) {
    const State *state = &app->game.state;
    return check_verb(state, state->turn, draw_or_pass(app)) == REFUSAL_OK;
}

static void draw_offer(App *app, Rect box, Control control) {
    Canvas *canvas = &app->canvas;
    int ink = draw_face(app, box, control, 0, false);
    if (control == CONTROL_DRAW && ink == L_WHITE && !may_draw_or_pass(app)) {
        ink = L_FAINT;
    }
    Rect room = narrowed(box, 6, 6);
    const char *key = box.width >= L_KEYED_WIDTH ? shortcut(app, control) : "";
    if (control == CONTROL_UNO && app->table.uno_ready) {
        draw_sprite(canvas, SPRITE_CHECK, (Rect){room.x + 2, box.y + 11, 20, 20}, ink, 255);
        draw_text(canvas, narrowed(room, 22, 0), label(app, control), FONT_BODY, ink, ALIGN_CENTER);
    } else if (key[0] == '\0') {
        draw_text(canvas, room, label(app, control), FONT_BODY, ink, ALIGN_CENTER);
    } else {
        draw_keyed_text(app, room, key, label(app, control), FONT_BODY, ink);
    }
}

void draw_buttons(App *app) {
    const Table *table = &app->table;
    Rect bar = bar_box(app);
    Rect pause = narrowed(bar, bar.width - L_ICON_WIDTH, 0);
    Rect hint = {pause.x - L_ICON_WIDTH - 6, bar.y, L_ICON_WIDTH, bar.height};
    Rect room = narrowed(bar, 0, 2 * (L_ICON_WIDTH + 6));
    int offered = 0;
    int count = 0;
    for (int place = 0; place < COUNT_OF(CONTROLS); place++) {
        if (is_offered(app, CONTROLS[place])) {
            offered |= 1 << place;
            count++;
        }
    }
    /* A lone reaction keeps clear of where Draw was, so that a second click cannot land on it. */
    int drawn = count == 1 && table->window && !viewer_on_turn(app) ? 1 : 0;
    for (int place = 0; place < COUNT_OF(CONTROLS); place++) {
        if (((offered >> place) & 1) != 0) {
            draw_offer(app, cell(room, drawn, greater(count, 2), 6), CONTROLS[place]);
            drawn++;
        }
    }
    if (table->window && !table->polled && table->prompt == PROMPT_NOTHING) {
        int left = patience(app) - lesser(table->waited, patience(app));
        draw_bar(&app->canvas, strip(room, room.height + 2, 4), left, patience(app), L_GOLD);
    }
    if (viewer_on_turn(app)) {
        draw_icon_button(app, hint, CONTROL_HINT, SPRITE_BULB, 0);
    }
    draw_icon_button(app, pause, CONTROL_PAUSE, SPRITE_PAUSE, 0);
}
