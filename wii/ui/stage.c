#include "ui/stage.h"

#include "base/numbers.h"
#include "engine/cards.h"
#include "engine/events.h"
#include "formats/settings.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/flights.h"
#include "ui/game.h"

static const int PACES[] = {L_PACE_CALM, L_PACE_NORMAL, L_PACE_FAST, L_PACE_FASTEST};

int pace(const App *app) {
    return app->table.hurry ? L_PACE_HURRY : PACES[app->settings.speed];
}

void rumble_for(App *app, int seat) {
    const Lineup *lineup = &app->game.lineup;
    if (is_human(&app->game, seat)) {
        int pad = on_own_pads(lineup) ? humans_before(lineup, seat) : app->controls.last;
        app->frame.rumble |= 1 << pad;
    }
}

void settle_stage(App *app) {
    Stage *stage = &app->stage;
    const State *state = &app->game.state;
    for (int seat = 0; seat < state->seats; seat++) {
        stage->hands[seat] = state->hands[seat];
        stage->eliminated[seat] = state->eliminated[seat];
    }
    stage->top = state->top;
    stage->pile = state->pile.count;
    stage->color = state->color;
    stage->direction = state->direction;
    stage->pending = state->pending;
    stage->turn = state->turn;
    stage->flights_count = 0;
    stage->busy = false;
    stage->dealing = false;
    stage->seeking = false;
}

void start_showing(Stage *stage) {
    stage->busy = true;
    stage->upcoming = 0;
    stage->beat = (Event){EVENT_PASSED, NONE, NONE, NONE, 0};
    stage->age = 0;
    stage->length = 0;
}

void clear_stage(App *app) {
    settle_stage(app);
    app->stage.under = NONE;
    app->stage.shift = 0;
    app->stage.news = (Event){EVENT_PASSED, NONE, NONE, NONE, 0};
}

void show_deal(App *app) {
    Stage *stage = &app->stage;
    Game *game = &app->game;
    clear_stage(app);
    game->events.count = 0;
    for (int place = 0; place < game->rules.hand; place++) {
        for (int step = 0; step < game->state.seats; step++) {
            int seat = (game->starter + step) % game->state.seats;
            int card = game->state.hands[seat].items[place];
            game->events.items[game->events.count++] = (Event){EVENT_DREW, seat, NONE, card, 0};
            stage->hands[seat].count = 0;
        }
    }
    stage->pile += game->events.count;
    game->events.items[game->events.count++] =
        (Event){EVENT_PLAYED, NONE, NONE, game->state.top, 0};
    stage->top = NONE;
    stage->color = NONE;
    stage->turn = NONE;
    stage->dealing = true;
    start_showing(stage);
    stage->length = L_BEAT_SHUFFLE;
    play_cue(&app->canvas, CUE_SHUFFLE);
}

/* Make an event the news, adding up the cards of one draw or one combo. */
static void tell(Stage *stage, const Event *event) {
    Event *news = &stage->news;
    bool still_drawing =
        news->kind == EVENT_DREW && news->seat == event->seat && stage->upcoming > 1;
    if (event->kind == EVENT_DREW) {
        stage->news_count = still_drawing ? stage->news_count + 1 : 1;
    } else if (event->kind == EVENT_PLAYED) {
        stage->news_count = event->amount + 1;
    } else if (event->kind == EVENT_COLOR_NAMED && news->kind == EVENT_PLAYED) {
        news->other = event->amount;
        return;
    } else if (event->kind == EVENT_RESHUFFLED || event->kind == EVENT_PENALTY ||
               (event->kind == EVENT_PASSED && still_drawing)) {
        return;
    }
    stage->news = *event;
}

static void swap_hands(App *app, int seat, int other) {
    Stage *stage = &app->stage;
    stage->held = stage->hands[seat];
    stage->hands[seat] = stage->hands[other];
    stage->hands[other] = stage->held;
}

static int next_in(const App *app, int seat, int direction) {
    int seats = app->game.lineup.seats;
    seat = (seat + direction + seats) % seats;
    while (app->stage.eliminated[seat]) {
        seat = (seat + direction + seats) % seats;
    }
    return seat;
}

/* Swapping the first hand with each of the others in turn moves them all one seat on. */
static void pass_hands(App *app, int direction) {
    int first = next_in(app, 0, direction);
    int seat = next_in(app, first, direction);
    fly_hand(app, first, seat);
    while (seat != first) {
        swap_hands(app, first, seat);
        fly_hand(app, seat, next_in(app, seat, direction));
        seat = next_in(app, seat, direction);
    }
}

/* A long draw speeds up, and a deal takes about as long whatever its size. */
static int draw_time(const App *app) {
    if (app->stage.dealing) {
        return lesser(L_BEAT_DREW, L_DEAL_TIME / app->game.events.count + 1);
    }
    int slowest = app->stage.seeking ? L_BEAT_SEEK : L_BEAT_DREW;
    return greater(L_BEAT_DREW_LEAST, slowest - L_BEAT_DREW_GAIN * app->stage.news_count);
}

static int sounded(App *app, Cue cue, int length) {
    play_cue(&app->canvas, cue);
    return length;
}

/* Change the stage as an event says. Gives the length of its beat. */
static int act_out(App *app, const Event *event) {
    Stage *stage = &app->stage;
    switch (event->kind) {
    case EVENT_PLAYED:
        fly_played(app, event->seat, event->card);
        if (color_of(event->card) != WILD) {
            stage->color = color_of(event->card);
        }
        return L_BEAT_PLAYED;
    case EVENT_CUT_IN:
        stage->turn = event->seat;
        return sounded(app, CUE_CUT_IN, L_BEAT_SHOUT);
    case EVENT_COLOR_NAMED:
        stage->color = event->amount;
        return sounded(app, stage->seeking ? CUE_ROULETTE : CUE_COLOR, L_BEAT_COLOR);
    case EVENT_DREW:
        stage->pile = greater(0, stage->pile - 1);
        stage->pending = greater(0, stage->pending - (event->seat == stage->turn ? 1 : 0));
        fly_drawn(app, event->seat, event->card);
        return sounded(app, CUE_DRAW, draw_time(app));
    case EVENT_RESHUFFLED:
        stage->pile = event->amount;
        stage->under = NONE;
        return sounded(app, CUE_SHUFFLE, L_BEAT_SHUFFLE);
    case EVENT_SKIPPED:
    case EVENT_SKIPPED_ALL:
        return sounded(app, CUE_SKIP, L_BEAT_SIGN);
    case EVENT_REVERSED:
        stage->direction = event->amount;
        return sounded(app, CUE_REVERSE, L_BEAT_SIGN);
    case EVENT_PENALTY:
        stage->pending = event->amount;
        stage->turn = event->seat;
        rumble_for(app, event->seat);
        return sounded(app, CUE_PENALTY, L_BEAT_SIGN);
    case EVENT_ALL_DRAW:
        return sounded(app, CUE_PENALTY, L_BEAT_SHOUT);
    case EVENT_SWAPPED:
        swap_hands(app, event->seat, event->other);
        fly_hand(app, event->seat, event->other);
        fly_hand(app, event->other, event->seat);
        return sounded(app, CUE_SWAP, L_BEAT_SWAP);
    case EVENT_HANDS_PASSED:
        pass_hands(app, event->amount);
        return sounded(app, CUE_SWAP, L_BEAT_SWAP);
    case EVENT_ROULETTE:
        stage->turn = event->seat;
        return sounded(app, CUE_ROULETTE, L_BEAT_ROULETTE);
    case EVENT_DUEL:
    case EVENT_CHALLENGED:
        return sounded(app, CUE_DUEL, L_BEAT_DUEL);
    case EVENT_CALLED_UNO:
        return sounded(app, CUE_UNO, L_BEAT_SHOUT);
    case EVENT_CAUGHT:
        rumble_for(app, event->other);
        return sounded(app, CUE_CAUGHT, L_BEAT_SHOUT);
    case EVENT_ELIMINATED:
        stage->eliminated[event->seat] = true;
        stage->seeking = false;
        rumble_for(app, event->seat);
        return sounded(app, CUE_ELIMINATED, L_BEAT_ELIMINATED);
    case EVENT_BLOCKED:
        return sounded(app, CUE_REFUSE, L_BEAT_ELIMINATED);
    case EVENT_WON: {
        stage->seeking = false;
        bool cheer = is_human(&app->game, event->seat) || human_count(&app->game.lineup) == 0;
        return sounded(app, cheer ? CUE_WIN : CUE_LOSE, L_BEAT_WON);
    }
    default:
        return L_BEAT_QUIET;
    }
}

/* Only cards being drawn may be in the air together. */
static bool must_wait(const Stage *stage, const Event *event) {
    if (event->kind == EVENT_DREW && stage->beat.kind == EVENT_DREW) {
        return stage->flights_count == MAX_FLIGHTS;
    }
    return stage->flights_count > 0;
}

static void sound_verdict(App *app, int elapsed) {
    const Stage *stage = &app->stage;
    const Event *beat = &stage->beat;
    bool due = stage->age - elapsed < L_VERDICT_TIME && L_VERDICT_TIME <= stage->age;
    if (due && beat->kind == EVENT_DUEL && beat->card != NONE) {
        play_cue(&app->canvas, CUE_DEFENDED);
    } else if (due && beat->kind == EVENT_CHALLENGED) {
        play_cue(&app->canvas, beat->amount == 1 ? CUE_CAUGHT : CUE_DEFENDED);
    }
}

void advance_stage(App *app, int elapsed) {
    Stage *stage = &app->stage;
    const Events *events = &app->game.events;
    move_flights(app, elapsed);
    stage->age += elapsed;
    sound_verdict(app, elapsed);
    while (stage->age >= stage->length && stage->upcoming < events->count) {
        const Event *event = &events->items[stage->upcoming];
        if (must_wait(stage, event)) {
            stage->age = stage->length;
            return;
        }
        stage->upcoming++;
        stage->age -= stage->length;
        stage->beat = *event;
        if (!stage->dealing) {
            tell(stage, event);
        }
        stage->length = act_out(app, event);
    }
    if (stage->age >= stage->length && stage->flights_count == 0) {
        settle_stage(app);
    }
}
