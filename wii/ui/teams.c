#include "ui/teams.h"

#include "ui/kit/typeset.h"
#include "ui/wording.h"

static const char *team_letter(const Rules *rules, int seat) {
    return letter('A' + team_of(rules, seat));
}

const char *side_name(const Canvas *canvas, const Game *game, int seat) {
    if (game->rules.teams)
        return say(canvas, T_TEAM, team_letter(&game->rules, seat));
    return player_name(canvas, &game->lineup, seat);
}

int team_color(const Rules *rules, int seat, int otherwise) {
    return rules->teams ? TEAM_COLORS[team_of(rules, seat)] : otherwise;
}

Rect draw_team(Canvas *canvas, Rect area, const Rules *rules, int seat) {
    if (!rules->teams)
        return area;
    draw_sprite(canvas, SPRITE_DISC, place(area, B_TEAM_BADGE), team_color(rules, seat, 0));
    draw_label(canvas, area, B_TEAM_BADGE, team_letter(rules, seat), L_INK);
    return place(area, B_BESIDE_TEAM_BADGE);
}
