#include "ui/reactions.h"

#include "base/numbers.h"
#include "engine/legal.h"
#include "formats/settings.h"
#include "ui/game.h"

static bool may_react(const App *app, int seat, Control control) {
    const State *state = &app->game.state;
    if (control == CONTROL_CUT_IN) {
        return seat != state->turn && check_card(state, seat, state->top) == REFUSAL_OK;
    }
    return check_verb(state, seat, control == CONTROL_UNO ? VERB_UNO : VERB_CATCH) == REFUSAL_OK;
}

int reactor(const App *app, Control control, int pad) {
    const Lineup *lineup = &app->game.lineup;
    bool anyone = pad == NONE || !on_own_pads(lineup);
    for (int step = 0; step < lineup->seats; step++) {
        int seat = (app->table.viewer + step) % lineup->seats;
        bool theirs = is_human(&app->game, seat) && (anyone || humans_before(lineup, seat) == pad);
        if (theirs && may_react(app, seat, control)) {
            return seat;
        }
    }
    return NONE;
}

Control open_reaction(const App *app, int pad) {
    for (int control = CONTROL_UNO; control < CONTROL_CUT_IN + 1; control++) {
        if (reactor(app, (Control)control, pad) != NONE) {
            return (Control)control;
        }
    }
    return CONTROL_NOTHING;
}

bool viewer_on_turn(const App *app) {
    const Table *table = &app->table;
    bool mine = app->game.state.turn == table->viewer && is_human(&app->game, table->viewer);
    return mine && table->revealed && !app->stage.busy && !table->skipping;
}

bool may_ready_uno(const App *app) {
    int held = app->game.state.hands[app->table.viewer].count;
    return viewer_on_turn(app) && held > 1 && held - greater(1, app->table.picked.count) <= 1;
}

int driver(const App *app) {
    const Lineup *lineup = &app->game.lineup;
    const Table *table = &app->table;
    bool asked = table->prompt != PROMPT_NOTHING;
    int seat = asked ? table->move.seat : table->viewer;
    if (on_own_pads(lineup) && (asked || viewer_on_turn(app))) {
        return humans_before(lineup, seat);
    }
    return NONE;
}

Control shouted(const App *app, int pad) {
    Control reaction = open_reaction(app, pad);
    bool theirs = pad == NONE || driver(app) == NONE || driver(app) == pad;
    bool readying = reaction == CONTROL_CUT_IN && theirs && may_ready_uno(app);
    return readying || reaction == CONTROL_NOTHING ? CONTROL_UNO : reaction;
}

bool is_watching(const App *app) {
    for (int seat = 0; seat < app->game.lineup.seats; seat++) {
        if (is_human(&app->game, seat) && !app->stage.eliminated[seat]) {
            return false;
        }
    }
    return true;
}
