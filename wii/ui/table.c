#include "ui/table.h"

#include "base/numbers.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/choosing.h"
#include "ui/controls.h"
#include "ui/game.h"
#include "ui/motion.h"
#include "ui/pause.h"
#include "ui/places.h"
#include "ui/reactions.h"
#include "ui/stage.h"
#include "ui/turns.h"
#include "ui/widgets.h"

/* Left and right go through the whole hand, whatever its rows and pages. */
static void browse_hand(App *app) {
    Focus *focus = &app->focus;
    Table *table = &app->table;
    int count = app->stage.hands[table->viewer].count;
    if (focus->control == CONTROL_CARD) {
        table->cursor = focus->item;
    }
    if (count == 0) {
        return;
    }
    table->cursor = lesser(table->cursor, count - 1);
    int on_a_page = cards_on_a_page(count);
    if (focus->chosen == CONTROL_PAGE) {
        int pages = page_count(count, on_a_page);
        int step = focus->chosen_item == 1 ? 1 : -1;
        table->cursor = cycle(table->cursor / on_a_page, step, pages) * on_a_page;
    } else if (focus->chosen == CONTROL_CARD && focus->sideways) {
        focus_card(app, cycle(table->cursor, focus->step, count));
        focus->chosen = CONTROL_NOTHING;
        focus->moved = true;
    }
}

/* A reaction counts even if it comes while the move before it is still being shown. */
static void note_reaction(App *app) {
    Table *table = &app->table;
    const Focus *focus = &app->focus;
    if (focus->chosen == CONTROL_UNO || focus->chosen == CONTROL_CATCH ||
        focus->chosen == CONTROL_CUT_IN) {
        table->early = focus->chosen;
        table->early_pad = focus->chooser;
    }
    for (int pad = 0; pad < MAX_PADS; pad++) {
        if (pressed_by(&app->controls, pad, BUTTON_TWO)) {
            table->early = shouted(app, pad);
            table->early_pad = pad;
        }
    }
}

/* Act on the reaction that was noted, if there is one that is open. */
static bool react(App *app) {
    Table *table = &app->table;
    Control control = table->early;
    table->early = CONTROL_NOTHING;
    if (control == CONTROL_NOTHING) {
        return false;
    }
    int seat = reactor(app, control, table->early_pad);
    if (seat == NONE || table->prompt != PROMPT_NOTHING) {
        if (control == CONTROL_UNO && may_ready_uno(app) &&
            (driver(app) == NONE || driver(app) == table->early_pad)) {
            table->uno_ready = !table->uno_ready;
            play_cue(&app->canvas, CUE_CONFIRM);
        }
        return false;
    }
    if (control == CONTROL_CUT_IN) {
        play_single(app, seat, app->game.state.top);
    } else {
        submit_verb(app, seat, control == CONTROL_UNO ? VERB_UNO : VERB_CATCH);
    }
    return true;
}

/* By the control on the screen, or by its shortcut. */
static bool asked(const App *app, Control control, Button button) {
    return app->focus.chosen == control || pressed_by(&app->controls, driver(app), button);
}

static void take_turn(App *app) {
    const Table *table = &app->table;
    Focus *focus = &app->focus;
    if (focus->chosen == CONTROL_CARD && !is_human(&app->game, table->viewer)) {
        refuse(app, REFUSAL_NOT_YOUR_TURN);
    } else if (focus->chosen == CONTROL_CARD &&
               focus->chosen_item < app->stage.hands[table->viewer].count) {
        choose_card(app, focus->chosen_item);
    } else if (!viewer_on_turn(app)) {
        return;
    } else if (asked(app, CONTROL_DRAW, BUTTON_ONE)) {
        submit_verb(app, table->viewer, draw_or_pass(app));
    } else if (focus->chosen == CONTROL_CHALLENGE) {
        submit_verb(app, table->viewer, VERB_CHALLENGE);
    } else if (pressed_by(&app->controls, driver(app), BUTTON_B) && next_playable(app, 0) != NONE) {
        focus_card(app, next_playable(app, table->cursor + 1));
        focus->moved = true;
    }
}

static void watch(App *app) {
    if (app->focus.chosen == CONTROL_HURRY) {
        app->table.hurry = !app->table.hurry;
    } else if (app->focus.chosen == CONTROL_SKIP) {
        app->table.skipping = true;
    }
}

/* On a keyboard B is Esc, which pauses when there is nothing to go back from. */
static bool wants_pause(const App *app) {
    int pad = presser(&app->controls, BUTTON_B);
    bool escape = pad != NONE && app->controls.pads[pad].kind == PAD_KIND_KEYBOARD;
    if (escape && (app->table.prompt == PROMPT_NOTHING || !may_cancel(&app->table))) {
        return true;
    }
    return app->focus.chosen == CONTROL_PAUSE || presser(&app->controls, BUTTON_PLUS) != NONE;
}

void update_table(App *app) {
    Table *table = &app->table;
    int elapsed = app->controls.elapsed * pace(app) / 100;
    if (wants_pause(app) || missing_pad(app) != NONE) {
        open_pause(app);
        return;
    }
    table->refusal_left = greater(0, table->refusal_left - app->controls.elapsed);
    app->stage.shift_age = lesser(app->stage.shift_age + elapsed, L_SLIDE_TIME);
    browse_hand(app);
    note_reaction(app);
    watch(app);
    if (table->skipping) {
        skip_ahead(app);
    } else if (app->stage.busy) {
        if (app->focus.chosen == CONTROL_CARD) {
            app->focus.chosen = CONTROL_NOTHING;
        }
        advance_stage(app, elapsed);
        if (!app->stage.busy) {
            begin_wait(app);
        }
    } else if (react(app)) {
        return;
    } else if (viewer_on_turn(app) && asked(app, CONTROL_HINT, BUTTON_MINUS)) {
        give_hint(app);
    } else if (table->prompt != PROMPT_NOTHING) {
        update_prompt(app);
    } else {
        take_turn(app);
        if (!app->stage.busy && table->prompt == PROMPT_NOTHING) {
            wait_for_move(app);
        }
    }
}
