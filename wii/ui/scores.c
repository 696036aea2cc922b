#include "ui/scores.h"

#include "base/numbers.h"
#include "base/text.h"
#include "engine/scoring.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/confetti.h"
#include "ui/motion.h"
#include "ui/names.h"
#include "ui/pause.h"
#include "ui/screens.h"
#include "ui/turns.h"
#include "ui/typeset.h"
#include "ui/widgets.h"

static bool standings_follow(const App *app) {
    return app->screen == SCREEN_ROUND_SCORES && app->game.match.target > 0;
}

void update_scores(App *app) {
    const Game *game = &app->game;
    if (is_open(app, SCREEN_PAUSE)) {
        close_on_back(app);
    } else if (app->focus.chosen == CONTROL_MENU) {
        go_to_menu(app);
    } else if (app->focus.chosen == CONTROL_REPLAY) {
        ask_for_replay(app);
    } else if (app->focus.chosen != CONTROL_ACCEPT) {
        return;
    } else if (standings_follow(app)) {
        go_to(app, SCREEN_MATCH_SCORES, CONTROL_ACCEPT);
    } else if (game->match.winner == NONE) {
        begin_round(app);
    } else {
        begin_match(app, &game->rules, &game->lineup);
    }
}

/* A seat's name and figure. Gives the room that is left between them. */
static Rect draw_row(App *app, int place, int seat, int icon, const char *score) {
    Canvas *canvas = &app->canvas;
    int step = lesser(L_ROW, L_SCORES_HEIGHT / app->game.lineup.seats);
    int top = L_SCORES_TOP + (L_SCORES_HEIGHT - step * app->game.lineup.seats) / 2 + place * step;
    Rect box = column(canvas, L_DIALOG_WIDTH, top, step - 3);
    bool first = icon == SPRITE_CROWN;
    draw_framed_panel(canvas, box, first ? L_BUTTON : L_PANEL, first ? L_GOLD : L_BUTTON);
    int ink = first ? L_GOLD : L_WHITE;
    if (icon != NONE) {
        draw_sprite(canvas, icon, centered((Rect){box.x, box.y, 44, box.height}, 22, 22), ink, 255);
    }
    Rect name = {box.x + 44, box.y, 160, box.height};
    draw_text(canvas, name, seat_name(app, seat), FONT_BODY, ink, ALIGN_LEFT);
    draw_text(canvas, narrowed(box, box.width - 84, 14), score, FONT_BODY, ink, ALIGN_RIGHT);
    return narrowed(box, 214, 90);
}

static void draw_subtitle(App *app, const char *text) {
    Rect line = column(&app->canvas, L_PAGE_WIDTH, L_BODY_TOP, L_BODY_LINE);
    draw_text(&app->canvas, line, text, FONT_BODY, L_WHITE, ALIGN_CENTER);
}

static void draw_buttons(App *app) {
    const Canvas *canvas = &app->canvas;
    if (is_open(app, SCREEN_PAUSE)) {
        draw_paged_footer(app, 1);
        return;
    }
    int onwards = app->game.match.winner == NONE ? T_NEXT_ROUND : T_PLAY_AGAIN;
    const char *label = say(canvas, standings_follow(app) ? T_STANDINGS : onwards);
    int count = app->host == HOST_DESKTOP ? 3 : 2;
    Rect buttons = footer(app, count == 3 ? L_PAGE_WIDTH : L_DIALOG_WIDTH);
    draw_button(app, cell(buttons, count - 1, count, 8), CONTROL_ACCEPT, label, 0);
    draw_button(app, cell(buttons, 0, count, 8), CONTROL_MENU, say(canvas, T_MAIN_MENU), 0);
    if (count == 3) {
        draw_button(app, cell(buttons, 1, count, 8), CONTROL_REPLAY, say(canvas, T_WRITE_REPLAY),
                    0);
    }
}

void draw_round_scores(App *app) {
    Canvas *canvas = &app->canvas;
    const State *state = &app->game.state;
    draw_title(app, say(canvas, T_WINS_ROUND, seat_name(app, state->winner)));
    draw_subtitle(app, say(canvas, T_ROUND_POINTS, point_count(app, state->points)));
    for (int place = 0; place < state->seats; place++) {
        int seat = (state->winner + place) % state->seats;
        const char *cards = card_count(app, state->hands[seat].count);
        if (place == 0) {
            draw_row(app, place, seat, SPRITE_CROWN, say(canvas, T_GAIN, digits(state->points)));
            continue;
        }
        bool out = state->eliminated[seat];
        const char *worth = digits(hand_points(state, seat));
        Rect room = draw_row(app, place, seat, out ? SPRITE_SKULL : NONE, worth);
        const char *text = out ? say(canvas, T_OUT_WITH, cards) : cards;
        draw_text(canvas, room, text, FONT_SMALL, L_PALE, ALIGN_LEFT);
    }
    draw_buttons(app);
}

/* From 0 for the leader; equal scores go in the order of the seats. */
static int rank_of(const Match *standing, int seat) {
    int rank = 0;
    for (int other = 0; other < standing->seats; other++) {
        int lead = standing->scores[other] - standing->scores[seat];
        if (lead > 0 || (lead == 0 && other < seat)) {
            rank++;
        }
    }
    return rank;
}

void draw_match_scores(App *app) {
    Canvas *canvas = &app->canvas;
    const State *state = &app->game.state;
    const Match *standing = &app->game.match;
    if (standing->winner == NONE) {
        draw_title(app, say(canvas, T_STANDINGS));
    } else {
        draw_confetti(canvas, app->screen_age);
        draw_title(app, say(canvas, T_WINS_MATCH, seat_name(app, standing->winner)));
    }
    const char *target = point_count(app, standing->target);
    int number = standing->round + (state->winner == NONE ? 1 : 0);
    draw_subtitle(app, say(canvas, T_ROUND_OF_MATCH, digits(number), target));
    for (int seat = 0; seat < standing->seats; seat++) {
        int score = standing->scores[seat];
        if (seat == state->winner) {
            score = blend(greater(0, score - state->points), score,
                          ease(app->screen_age, L_COUNT_TIME));
        }
        int rank = rank_of(standing, seat);
        bool leads = rank == 0 && standing->scores[seat] > 0;
        Rect room = draw_row(app, rank, seat, leads ? SPRITE_CROWN : NONE, digits(score));
        Rect bar = strip(room, room.height / 2 - 5, 10);
        draw_bar(canvas, bar, score, standing->target, leads ? L_GOLD : L_PALE);
    }
    draw_buttons(app);
}
