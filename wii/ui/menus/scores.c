#include "ui/menus/scores.h"

#include "session/matches.h"
#include "ui/kit/confetti.h"
#include "ui/kit/easing.h"
#include "ui/kit/typeset.h"
#include "ui/kit/widgets.h"
#include "ui/menus/pause.h"
#include "ui/teams.h"
#include "ui/wording.h"

static bool standings_follow(const Ui *ui) {
    return ui->screen == SCREEN_ROUND_SCORES && ui->session.game.match.target > 0;
}

void update_round_scores(Ui *ui) {
    if (ui->focus.chosen == CONTROL_MENU) {
        go_to(ui, SCREEN_MENU, 0);
    } else if (ui->focus.chosen == CONTROL_REPLAY) {
        ask_for_replay(ui);
    } else if (ui->focus.chosen == CONTROL_ACCEPT && standings_follow(ui)) {
        go_to(ui, SCREEN_MATCH_SCORES, 0);
    } else if (ui->focus.chosen == CONTROL_ACCEPT) {
        play_on(&ui->session);
        go_to(ui, SCREEN_TABLE, 0);
    }
}

void update_match_scores(Ui *ui) {
    if (is_open(ui, SCREEN_PAUSE))
        close_on_back(ui);
    else
        update_round_scores(ui);
}

static Rect row_area(const Canvas *canvas, int rank, int rows) {
    Rect board = place(canvas->screen, B_SCOREBOARD);
    int step = lesser(L_ROW, board.height / rows);
    return place(strip(board, (board.height - step * rows) / 2 + rank * step, step), B_SCORE_ROW);
}

static void draw_row(Canvas *canvas, Rect row, const Rules *rules, int seat, const char *name,
                     int icon, const char *score) {
    bool first = icon == SPRITE_CROWN;
    draw_framed_panel(canvas, row, first ? L_BUTTON : L_PANEL, first ? L_GOLD : L_BUTTON);
    int ink = first ? L_GOLD : L_WHITE;
    if (icon != NONE)
        draw_sprite(canvas, icon, place(row, B_SCORE_ICON), ink);
    Rect room = draw_team(canvas, place(row, B_SCORE_NAME), rules, seat);
    draw_text(canvas, room, name, B_SCORE_NAME->font, ink, B_SCORE_NAME->align);
    draw_label(canvas, row, B_SCORE_FIGURE, score, ink);
}

static void draw_footer(const Ui *ui) {
    Canvas *canvas = ui->canvas;
    if (is_open(ui, SCREEN_PAUSE)) {
        draw_paged_footer(canvas, 0, 1);
        return;
    }
    int onwards = ui->session.game.match.winner == NONE ? T_NEXT_ROUND : T_PLAY_AGAIN;
    int label = standings_follow(ui) ? T_STANDINGS : onwards;
    bool desktop = ui->session.host == HOST_DESKTOP;
    const Box *footer = desktop ? B_LONG_SCORES_FOOTER : B_SCORES_FOOTER;
    draw_nth_button(canvas, footer, footer->columns - 1, CONTROL_ACCEPT, label);
    draw_nth_button(canvas, footer, 0, CONTROL_MENU, T_MAIN_MENU);
    if (desktop)
        draw_nth_button(canvas, footer, 1, CONTROL_REPLAY, T_WRITE_REPLAY);
}

void draw_round_scores(const Ui *ui) {
    Canvas *canvas = ui->canvas;
    const Game *game = &ui->session.game;
    const SeatView *view = &game->public;
    bool lowest = game->rules.lowest_tally;
    draw_title(canvas, say(canvas, T_WINS_ROUND, side_name(canvas, game, view->winner)));
    const char *subtitle =
        say(canvas, lowest ? T_OWN_POINTS : T_ROUND_POINTS, point_count(canvas, view->points));
    draw_label(canvas, canvas->screen, B_SCORES_SUBTITLE, subtitle, L_WHITE);
    for (int rank = 0; rank < view->seats; rank++) {
        int seat = (view->winner + rank) % view->seats;
        Rect row = row_area(canvas, rank, view->seats);
        bool won = team_of(&game->rules, seat) == team_of(&game->rules, view->winner);
        bool out = view->eliminated[seat];
        int icon = won ? SPRITE_CROWN : out ? SPRITE_SKULL : NONE;
        int figure = won && !lowest ? view->points : view->worth[seat];
        const char *score = say(canvas, won || lowest ? T_GAIN : T_VERBATIM, figure);
        draw_row(canvas, row, &game->rules, seat, player_name(canvas, &game->lineup, seat), icon,
                 score);
        const char *held = card_count(canvas, view->sizes[seat]);
        if (view->sizes[seat])
            draw_label(canvas, row, B_SCORE_REMARK, out ? say(canvas, T_OUT_WITH, held) : held,
                       L_PALE);
    }
    draw_footer(ui);
}

/* A score, such that more is better. */
static int lead(const Game *game, int seat) {
    return game->rules.lowest_tally ? -game->match.scores[seat] : game->match.scores[seat];
}

/* A row for each team, which its first seat stands for, or else for each seat. */
void draw_match_scores(const Ui *ui) {
    Canvas *canvas = ui->canvas;
    const Game *game = &ui->session.game;
    const Match *match = &game->match;
    if (match->winner == NONE) {
        draw_title(canvas, say(canvas, T_STANDINGS));
    } else {
        draw_confetti(canvas, ui->age);
        draw_title(canvas, say(canvas, T_WINS_MATCH, side_name(canvas, game, match->winner)));
    }
    int number = match->round + (game->public.winner == NONE);
    int text = game->rules.lowest_tally ? T_ROUND_OF_LOWEST : T_ROUND_OF_MATCH;
    const char *subtitle = say(canvas, text, number, point_count(canvas, match->target));
    draw_label(canvas, canvas->screen, B_SCORES_SUBTITLE, subtitle, L_WHITE);
    int rows = game->rules.teams ? game->rules.teams : match->seats;
    for (int seat = 0; seat < rows; seat++) {
        int total = match->scores[seat], rank = 0;
        for (int other = 0; other < rows; other++)
            rank += lead(game, other) + (other < seat) > lead(game, seat);
        Rect row = row_area(canvas, rank, rows);
        bool leads = rank == 0 && match->round > 0;
        int score =
            blend(greater(0, total - game->public.gains[seat]), total, ease(ui->age, L_COUNT_TIME));
        draw_row(canvas, row, &game->rules, seat, side_name(canvas, game, seat),
                 leads ? SPRITE_CROWN : NONE, digits(score));
        draw_gauge(canvas, place(row, B_SCORE_BAR), score, match->target, leads ? L_GOLD : L_PALE);
    }
    draw_footer(ui);
}
