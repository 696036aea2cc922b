#include "ui/choosing.h"

#include "base/numbers.h"
#include "engine/bots/minds.h"
#include "engine/cards.h"
#include "engine/legal.h"
#include "engine/moves.h"
#include "engine/state.h"
#include "ui/canvas.h"
#include "ui/controls.h"
#include "ui/flights.h"
#include "ui/focus.h"
#include "ui/reactions.h"
#include "ui/turns.h"

/* Ask for what the play still lacks, or make it. */
static void finish_play(App *app) {
    Table *table = &app->table;
    const State *state = &app->game.state;
    Move *move = &table->move;
    if (needs_color(state, move) && move->color == NONE) {
        ask_color(app);
    } else if (needs_target(state, move) && move->target == NONE) {
        table->prompt = PROMPT_TARGET;
        bool hinted = table->hinted && table->hint.target != NONE;
        int seat = hinted ? table->hint.target : next_seat(state, move->seat);
        set_focus(&app->focus, CONTROL_SEAT, seat);
    } else {
        move->uno = table->uno_ready && move->seat == table->viewer;
        submit_move(app, move);
    }
}

void play_single(App *app, int seat, int card) {
    app->table.hinted = false;
    reset_move(&app->table.move, seat, VERB_PLAY);
    append_card(&app->table.move.cards, card);
    finish_play(app);
}

int pick_order(const Table *table, int place) {
    for (int order = 0; order < table->picked.count; order++) {
        if (table->picked.items[order] == place) {
            return order;
        }
    }
    return NONE;
}

bool joins_combo(const App *app, int card) {
    return face_of(card) == face_of(app->table.move.cards.items[0]);
}

static void pick_all(App *app) {
    Table *table = &app->table;
    for (int place = 0; place < app->game.state.hands[table->viewer].count; place++) {
        int card = app->game.state.hands[table->viewer].items[place];
        if (joins_combo(app, card) && pick_order(table, place) == NONE) {
            append_card(&table->picked, place);
        }
    }
}

static void pick_hinted(App *app) {
    Table *table = &app->table;
    table->picked.count = 0;
    for (int i = 0; i < table->hint.cards.count; i++) {
        int card = table->hint.cards.items[i];
        int place = place_in(&app->game.state.hands[table->viewer], card);
        while (pick_order(table, place) != NONE) {
            place++;
        }
        append_card(&table->picked, place);
    }
}

void choose_card(App *app, int place) {
    Table *table = &app->table;
    const State *state = &app->game.state;
    int card = state->hands[table->viewer].items[place];
    Refusal refusal = check_card(state, table->viewer, card);
    if (refusal != REFUSAL_OK) {
        refuse(app, refusal);
        return;
    }
    table->hinted =
        table->hinted && table->hint.verb == VERB_PLAY && table->hint.cards.items[0] == card;
    table->refusal_left = 0;
    reset_move(&table->move, table->viewer, VERB_PLAY);
    append_card(&table->move.cards, card);
    if (may_combo(state, table->viewer, card)) {
        pick_all(app);
    }
    bool several = table->picked.count > 1;
    table->picked.count = 0;
    if (!several) {
        finish_play(app);
        return;
    }
    append_card(&table->picked, place);
    if (table->hinted) {
        pick_hinted(app);
    }
    table->prompt = PROMPT_COMBO;
    set_focus(&app->focus, CONTROL_ACCEPT, 0);
}

static void cancel(App *app) {
    drop_prompt(app);
    offer_move(app);
    play_cue(&app->canvas, CUE_BACK);
}

static void toggle_pick(App *app, int place) {
    Table *table = &app->table;
    int order = pick_order(table, place);
    if (!joins_combo(app, app->game.state.hands[table->viewer].items[place])) {
        refuse(app, REFUSAL_MIXED_FACES);
    } else if (order == NONE) {
        append_card(&table->picked, place);
        play_cue(&app->canvas, CUE_DRAW);
    } else if (table->picked.count > 1) {
        remove_at(table->picked.items, &table->picked.count, order, sizeof table->picked.items[0]);
        play_cue(&app->canvas, CUE_BACK);
    } else {
        cancel(app);
    }
}

static void lay_combo(App *app) {
    Table *table = &app->table;
    const Cards *hand = &app->game.state.hands[table->viewer];
    Refusal refusal =
        check_card(&app->game.state, table->viewer, hand->items[table->picked.items[0]]);
    if (refusal != REFUSAL_OK) {
        refuse(app, refusal);
        return;
    }
    table->refusal_left = 0;
    table->move.cards.count = 0;
    for (int i = 0; i < table->picked.count; i++) {
        int place = table->picked.items[i];
        append_card(&table->move.cards, hand->items[place]);
    }
    finish_play(app);
}

bool may_cancel(const Table *table) {
    return table->prompt != PROMPT_CURTAIN && table->move.verb == VERB_PLAY;
}

void update_prompt(App *app) {
    Table *table = &app->table;
    Focus *focus = &app->focus;
    bool back = focus->chosen == CONTROL_BACK || pressed_by(&app->controls, driver(app), BUTTON_B);
    if (back && may_cancel(table)) {
        cancel(app);
    } else if (focus->chosen == CONTROL_ACCEPT && table->prompt == PROMPT_CURTAIN) {
        table->revealed = true;
        table->window = false;
        drop_prompt(app);
        offer_move(app);
    } else if (focus->chosen == CONTROL_ACCEPT) {
        lay_combo(app);
    } else if (focus->chosen == CONTROL_CARD) {
        toggle_pick(app, focus->chosen_item);
    } else if (focus->chosen == CONTROL_ALL_CARDS) {
        pick_all(app);
        set_focus(focus, CONTROL_ACCEPT, 0);
    } else if (focus->chosen == CONTROL_COLOR && table->move.verb == VERB_COLOR) {
        table->move.color = focus->chosen_item;
        submit_move(app, &table->move);
    } else if (focus->chosen == CONTROL_COLOR) {
        table->move.color = focus->chosen_item;
        finish_play(app);
    } else if (focus->chosen == CONTROL_SEAT) {
        table->move.target = focus->chosen_item;
        finish_play(app);
    }
}

void give_hint(App *app) {
    Table *table = &app->table;
    const Game *game = &app->game;
    Move *hint = &table->hint;
    table->hinted = choose_move(&game->minds, &game->state, table->viewer, LEVEL_HARD, hint);
    table->refusal_left = 0;
    play_cue(&app->canvas, CUE_COLOR);
    if (hint->verb == VERB_COLOR) {
        set_focus(&app->focus, CONTROL_COLOR, hint->color);
        return;
    }
    drop_prompt(app);
    switch (hint->verb) {
    case VERB_PLAY:
        focus_card(app, place_in(&game->state.hands[table->viewer], hint->cards.items[0]));
        break;
    case VERB_CHALLENGE:
        set_focus(&app->focus, CONTROL_CHALLENGE, 0);
        break;
    case VERB_UNO:
        set_focus(&app->focus, CONTROL_UNO, 0);
        break;
    case VERB_CATCH:
        set_focus(&app->focus, CONTROL_CATCH, 0);
        break;
    default:
        set_focus(&app->focus, CONTROL_DRAW, 0);
        break;
    }
}
