#include "ui/turns.h"

#include "base/numbers.h"
#include "engine/bots/minds.h"
#include "engine/cards.h"
#include "engine/legal.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/focus.h"
#include "ui/game.h"
#include "ui/reactions.h"
#include "ui/saves.h"
#include "ui/screens.h"
#include "ui/stage.h"

static const int WINDOW_LENGTHS[] = {L_WINDOW_SHORT, L_WINDOW_NORMAL, L_WINDOW_LONG};

void drop_prompt(App *app) {
    app->table.prompt = PROMPT_NOTHING;
    app->table.picked.count = 0;
}

/* Start with the first human who is to play at the bottom of the screen. */
static void sit_down(App *app) {
    const Game *game = &app->game;
    Table *table = &app->table;
    int seats = game->lineup.seats;
    table->viewer = 0;
    for (int step = 0; step < seats; step++) {
        int seat = (game->state.turn + seats - 1 - step) % seats;
        if (is_human(game, seat)) {
            table->viewer = seat;
        }
    }
    table->revealed = !hands_hidden(&game->lineup);
    table->cursor = 0;
    table->uno_ready = false;
    table->hinted = false;
    table->refusal_left = 0;
    table->early = CONTROL_NOTHING;
    table->window = false;
    table->hurry = false;
    table->skipping = false;
    drop_prompt(app);
    app->playing = true;
    go_to(app, SCREEN_TABLE, CONTROL_CARD);
}

static void deal(App *app) {
    sit_down(app);
    show_deal(app);
    save_game(app);
}

void begin_match(App *app, const Rules *rules, const Lineup *lineup) {
    start_game(&app->game, &app->library.deck, rules, lineup, app->seed);
    app->seed = next_seed(app->seed ^ 1);
    deal(app);
}

void begin_round(App *app) {
    start_round(&app->game, &app->library.deck, next_seed(app->game.seed));
    deal(app);
}

void resume_match(App *app) {
    if (!load_game(app)) {
        go_to_menu(app);
        return;
    }
    sit_down(app);
    clear_stage(app);
    begin_wait(app);
}

int next_playable(const App *app, int start) {
    const Cards *hand = &app->game.state.hands[app->table.viewer];
    for (int step = 0; step < hand->count; step++) {
        int place = (start + step) % hand->count;
        if (check_card(&app->game.state, app->table.viewer, hand->items[place]) == REFUSAL_OK) {
            return place;
        }
    }
    return NONE;
}

void focus_card(App *app, int place) {
    app->table.cursor = place;
    set_focus(&app->focus, CONTROL_CARD, place);
}

int held_in_sight(const App *app, int color) {
    const Table *table = &app->table;
    int count = 0;
    for (int i = 0; i < app->game.state.hands[table->viewer].count; i++) {
        int card = app->game.state.hands[table->viewer].items[i];
        if (color_of(card) == color) {
            count++;
        }
    }
    return table->revealed && table->move.seat == table->viewer ? count : 0;
}

void ask_color(App *app) {
    Table *table = &app->table;
    int best = 0;
    for (int color = 0; color < app->library.deck.colors_count; color++) {
        if (held_in_sight(app, color) > held_in_sight(app, best)) {
            best = color;
        }
    }
    table->prompt = PROMPT_COLOR;
    bool hinted = table->hinted && table->hint.color != NONE;
    set_focus(&app->focus, CONTROL_COLOR, hinted ? table->hint.color : best);
}

void offer_move(App *app) {
    Control reaction = app->table.window ? open_reaction(app, NONE) : CONTROL_NOTHING;
    bool mine = viewer_on_turn(app);
    if (reaction != CONTROL_NOTHING && !(mine && reaction == CONTROL_CUT_IN)) {
        set_focus(&app->focus, reaction, 0);
    } else if (mine && next_playable(app, 0) != NONE) {
        focus_card(app, next_playable(app, 0));
    } else if (mine) {
        set_focus(&app->focus, CONTROL_DRAW, 0);
    }
}

void begin_wait(App *app) {
    const Game *game = &app->game;
    Table *table = &app->table;
    int turn = game->state.turn;
    if (game->state.winner != NONE) {
        go_to(app, SCREEN_ROUND_SCORES, CONTROL_ACCEPT);
        return;
    }
    table->waited = 0;
    table->polled = false;
    table->window = open_reaction(app, NONE) != CONTROL_NOTHING;
    if (is_human(game, turn) && !hands_hidden(&game->lineup)) {
        table->viewer = turn;
    }
    if (viewer_on_turn(app) && (game->moves == 0 || game->move.seat != turn)) {
        play_cue(&app->canvas, CUE_YOUR_TURN);
        rumble_for(app, turn);
    }
    offer_move(app);
}

void refuse(App *app, Refusal refusal) {
    app->table.refusal = refusal;
    app->table.refusal_left = L_REFUSAL_TIME;
    play_cue(&app->canvas, CUE_REFUSE);
}

/* Make the game's move, save it and start to show it. */
static Refusal show_move(App *app) {
    Table *table = &app->table;
    bool seeking = app->game.move.verb == VERB_COLOR;
    Refusal refusal = make_move(&app->game);
    if (refusal != REFUSAL_OK) {
        return refusal;
    }
    drop_prompt(app);
    table->hinted = false;
    table->window = false;
    table->refusal_left = 0;
    if (app->game.move.verb != VERB_CATCH) {
        table->uno_ready = false;
    }
    start_showing(&app->stage);
    app->stage.seeking = seeking;
    save_game(app);
    return REFUSAL_OK;
}

void submit_move(App *app, const Move *move) {
    app->game.move = *move;
    Refusal refusal = show_move(app);
    if (refusal != REFUSAL_OK) {
        refuse(app, refusal);
    }
}

Verb draw_or_pass(const App *app) {
    return app->game.state.drawn == NONE ? VERB_DRAW : VERB_PASS;
}

void submit_verb(App *app, int seat, Verb verb) {
    reset_move(&app->table.move, seat, verb);
    submit_move(app, &app->table.move);
}

/* Whether this seat is a computer with a move to make now, which is then the game's move. */
static bool computer_moves(App *app, int seat) {
    Game *game = &app->game;
    if (is_human(game, seat) || game->state.eliminated[seat]) {
        return false;
    }
    return choose_move(&game->minds, &game->state, seat, game->lineup.players[seat].level,
                       &game->move);
}

/* The same for the seats that are not on turn, in order. */
static bool computer_reacts(App *app) {
    const State *state = &app->game.state;
    if (state->exposed == NONE && !state->rules.cut_in) {
        return false;
    }
    for (int step = 1; step < state->seats; step++) {
        if (computer_moves(app, (state->turn + step) % state->seats)) {
            return true;
        }
    }
    return false;
}

static bool can_only_take_penalty(const App *app) {
    const State *state = &app->game.state;
    if (state->pending == 0 || check_verb(state, state->turn, VERB_CHALLENGE) == REFUSAL_OK) {
        return false;
    }
    bool playable = false;
    for (int i = 0; i < state->hands[state->turn].count; i++) {
        int card = state->hands[state->turn].items[i];
        playable = playable || check_card(state, state->turn, card) == REFUSAL_OK;
    }
    return !playable;
}

/* Nobody has reacted, and it is a human's turn. */
static void call_human(App *app) {
    Table *table = &app->table;
    const State *state = &app->game.state;
    if (can_only_take_penalty(app)) {
        submit_verb(app, state->turn, VERB_DRAW);
    } else if (!viewer_on_turn(app)) {
        table->viewer = state->turn;
        table->prompt = PROMPT_CURTAIN;
        reset_move(&table->move, state->turn, VERB_PLAY);
        set_focus(&app->focus, CONTROL_ACCEPT, 0);
        play_cue(&app->canvas, CUE_YOUR_TURN);
        rumble_for(app, state->turn);
    } else if (state->roulette) {
        reset_move(&table->move, state->turn, VERB_COLOR);
        ask_color(app);
    }
}

int patience(const App *app) {
    if (app->table.window) {
        return WINDOW_LENGTHS[app->settings.window];
    }
    return L_THINK_TIME * 100 / pace(app);
}

void wait_for_move(App *app) {
    Table *table = &app->table;
    int turn = app->game.state.turn;
    table->waited = lesser(table->waited + app->controls.elapsed, patience(app));
    if (table->waited < patience(app)) {
        return;
    }
    if (hands_hidden(&app->game.lineup) && turn != table->viewer) {
        table->revealed = false;
    }
    bool reacts = !table->polled && computer_reacts(app);
    table->polled = true;
    if (reacts || computer_moves(app, turn)) {
        show_move(app);
    } else {
        call_human(app);
    }
}

void skip_ahead(App *app) {
    Game *game = &app->game;
    for (int i = 0; i < L_SKIPPED_MOVES; i++) {
        bool going = game->state.winner == NONE;
        if (going && (computer_reacts(app) || computer_moves(app, game->state.turn))) {
            make_move(game);
        }
    }
    clear_stage(app);
    if (game->state.winner != NONE) {
        app->table.skipping = false;
        save_game(app);
        begin_wait(app);
    }
}
