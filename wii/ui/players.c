#include "ui/players.h"

#include "base/text.h"
#include "formats/settings.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/motion.h"
#include "ui/names.h"
#include "ui/screens.h"
#include "ui/typeset.h"
#include "ui/widgets.h"

#define ROWS 5

/* Easy, normal, hard and then, if there is room for one more, human. */
static void next_kind(Lineup *lineup, int seat) {
    Player *player = &lineup->players[seat];
    if (player->source != SOURCE_CONTROLLER && player->level != LEVEL_HARD) {
        player->level = (Level)((int)player->level + 1);
    } else if (player->source != SOURCE_CONTROLLER && human_count(lineup) < MAX_HUMANS) {
        player->source = SOURCE_CONTROLLER;
    } else {
        player->source = SOURCE_COMPUTER;
        player->level = LEVEL_EASY;
    }
}

void update_players(App *app) {
    Lineup *lineup = &app->settings.lineup;
    if (close_on_back(app) || app->focus.chosen == CONTROL_NOTHING) {
        return;
    }
    app->unsaved = true;
    switch (app->focus.chosen) {
    case CONTROL_NAME:
        app->naming = app->focus.chosen_item;
        app->capitals = lineup->players[app->naming].name[0] == '\0';
        open_screen(app, SCREEN_NAMING, CONTROL_ACCEPT, 0);
        break;
    case CONTROL_KIND:
        next_kind(lineup, app->focus.chosen_item);
        break;
    case CONTROL_OWN_PADS:
        lineup->own_pads = !lineup->own_pads;
        break;
    case CONTROL_OPEN_HANDS:
        lineup->open_hands = !lineup->open_hands;
        break;
    default:
        break;
    }
}

static const char *kind_title(const App *app, int seat) {
    const Lineup *lineup = &app->settings.lineup;
    const Player *player = &lineup->players[seat];
    if (player->source != SOURCE_CONTROLLER) {
        return say(&app->canvas, T_LEVEL_EASY + (int)player->level - LEVEL_EASY);
    }
    const char *pad = digits(humans_before(lineup, seat) + 1);
    return say(&app->canvas, on_own_pads(lineup) ? T_ON_PAD : T_HUMAN, pad);
}

static void draw_seat(App *app, Rect box, int seat) {
    const Lineup *lineup = &app->settings.lineup;
    const char *name = player_name(app, lineup, seat);
    draw_button(app, cell(box, 0, 2, 4), CONTROL_NAME, name, seat);
    Rect kind = cell(box, 1, 2, 4);
    int ink = draw_face(app, kind, CONTROL_KIND, seat, false);
    Sprite icon = lineup->players[seat].source == SOURCE_CONTROLLER ? SPRITE_HUMAN : SPRITE_ROBOT;
    draw_sprite(&app->canvas, icon, (Rect){kind.x + 8, kind.y + 5, 24, 24}, ink, 255);
    draw_sprite(&app->canvas, SPRITE_RIGHT, (Rect){kind.x + kind.width - 21, kind.y + 10, 14, 14},
                ink, 255);
    draw_text(&app->canvas, narrowed(kind, 36, 22), kind_title(app, seat), FONT_BODY, ink,
              ALIGN_LEFT);
}

static int about(Control control) {
    switch (control) {
    case CONTROL_NAME:
        return T_ABOUT_NAME;
    case CONTROL_KIND:
        return T_ABOUT_KIND;
    case CONTROL_OWN_PADS:
        return T_ABOUT_OWN_PADS;
    case CONTROL_OPEN_HANDS:
        return T_ABOUT_OPEN_HANDS;
    default:
        return T_ABOUT_PLAYERS;
    }
}

void draw_players(App *app) {
    const Canvas *canvas = &app->canvas;
    const Lineup *lineup = &app->settings.lineup;
    int tall = L_BUTTON_HEIGHT;
    draw_title(app, say(canvas, T_PLAYERS));
    Rect page = column(canvas, L_PAGE_WIDTH, L_BODY_TOP + 12, 0);
    Rect form = column(canvas, L_FORM_WIDTH, page.y, 0);
    for (int seat = 0; seat < lineup->seats; seat++) {
        if (lineup->seats > ROWS) {
            Rect row = strip(page, seat % ROWS * L_ROW, tall);
            draw_seat(app, cell(row, seat / ROWS, 2, 24), seat);
        } else {
            draw_seat(app, strip(form, seat * L_ROW, tall), seat);
        }
    }
    if (human_count(lineup) > 1) {
        Rect box = strip(form, ROWS * L_ROW + 8, tall);
        const char *pads = say(canvas, lineup->own_pads ? T_PADS_OWN : T_PADS_SHARED);
        draw_stepper(app, box, CONTROL_OWN_PADS, say(canvas, T_PADS), pads, 0);
        const char *hands = say(canvas, lineup->open_hands ? T_HANDS_OPEN : T_HANDS_HIDDEN);
        draw_stepper(app, strip(box, L_ROW, tall), CONTROL_OPEN_HANDS, say(canvas, T_HANDS), hands,
                     0);
    }
    draw_caption(app, say(canvas, about(app->focus.control)));
    draw_button(app, footer(app, L_MENU_WIDTH), CONTROL_BACK, say(canvas, T_DONE), 0);
}
