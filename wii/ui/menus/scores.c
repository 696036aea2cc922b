#include "ui/menus/scores.h"

#include "session/matches.h"
#include "ui/kit/confetti.h"
#include "ui/kit/easing.h"
#include "ui/kit/typeset.h"
#include "ui/kit/widgets.h"
#include "ui/menus/pause.h"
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

/* A seat's name and figure. Gives the row. */
static Rect draw_row(Canvas *canvas, const Lineup *lineup, int rank, int seat, int icon,
                     const char *score) {
    Rect board = place(canvas->screen, B_SCOREBOARD);
    int step = lesser(L_ROW, board.height / lineup->seats);
    int top = (board.height - step * lineup->seats) / 2 + rank * step;
    Rect row = place(strip(board, top, step), B_SCORE_ROW);
    bool first = icon == SPRITE_CROWN;
    draw_framed_panel(canvas, row, first ? L_BUTTON : L_PANEL, first ? L_GOLD : L_BUTTON);
    int ink = first ? L_GOLD : L_WHITE;
    if (icon != NONE)
        draw_sprite(canvas, icon, place(row, B_SCORE_ICON), ink);
    draw_label(canvas, row, B_SCORE_NAME, player_name(canvas, lineup, seat), ink);
    draw_label(canvas, row, B_SCORE_FIGURE, score, ink);
    return row;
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
    const Lineup *lineup = &ui->session.game.lineup;
    const SeatView *view = &ui->session.game.public;
    draw_title(canvas, say(canvas, T_WINS_ROUND, player_name(canvas, lineup, view->winner)));
    const char *subtitle = say(canvas, T_ROUND_POINTS, point_count(canvas, view->points));
    draw_label(canvas, canvas->screen, B_SCORES_SUBTITLE, subtitle, L_WHITE);
    draw_row(canvas, lineup, 0, view->winner, SPRITE_CROWN, say(canvas, T_GAIN, view->points));
    for (int rank = 1; rank < view->seats; rank++) {
        int seat = (view->winner + rank) % view->seats;
        bool out = view->eliminated[seat];
        int icon = out ? SPRITE_SKULL : NONE;
        Rect row = draw_row(canvas, lineup, rank, seat, icon, digits(view->worth[seat]));
        const char *cards = card_count(canvas, view->sizes[seat]);
        draw_label(canvas, row, B_SCORE_REMARK, out ? say(canvas, T_OUT_WITH, cards) : cards,
                   L_PALE);
    }
    draw_footer(ui);
}

/* From 0 for the leader; equal scores go in the order of the seats. */
static int rank_of(const Match *match, int seat) {
    int rank = 0;
    for (int other = 0; other < match->seats; other++)
        rank += match->scores[other] + (other < seat) > match->scores[seat];
    return rank;
}

void draw_match_scores(const Ui *ui) {
    Canvas *canvas = ui->canvas;
    const Lineup *lineup = &ui->session.game.lineup;
    const Match *match = &ui->session.game.match;
    const SeatView *view = &ui->session.game.public;
    if (match->winner == NONE) {
        draw_title(canvas, say(canvas, T_STANDINGS));
    } else {
        draw_confetti(canvas, ui->age);
        draw_title(canvas, say(canvas, T_WINS_MATCH, player_name(canvas, lineup, match->winner)));
    }
    int number = match->round + (view->winner == NONE);
    const char *subtitle =
        say(canvas, T_ROUND_OF_MATCH, number, point_count(canvas, match->target));
    draw_label(canvas, canvas->screen, B_SCORES_SUBTITLE, subtitle, L_WHITE);
    for (int seat = 0; seat < match->seats; seat++) {
        int score = match->scores[seat], rank = rank_of(match, seat);
        bool leads = rank == 0 && score > 0;
        if (seat == view->winner)
            score = blend(greater(0, score - view->points), score, ease(ui->age, L_COUNT_TIME));
        Rect row = draw_row(canvas, lineup, rank, seat, leads ? SPRITE_CROWN : NONE, digits(score));
        draw_gauge(canvas, place(row, B_SCORE_BAR), score, match->target, leads ? L_GOLD : L_PALE);
    }
    draw_footer(ui);
}
