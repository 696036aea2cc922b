#include "ui/hand.h"

#include "base/numbers.h"
#include "base/text.h"
#include "engine/legal.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/choosing.h"
#include "ui/flights.h"
#include "ui/focus.h"
#include "ui/game.h"
#include "ui/motion.h"
#include "ui/places.h"
#include "ui/reactions.h"
#include "ui/typeset.h"
#include "ui/widgets.h"

bool hand_is_live(const App *app) {
    const Table *table = &app->table;
    bool mine = table->revealed && is_human(&app->game, table->viewer);
    bool free = table->prompt == PROMPT_NOTHING || table->prompt == PROMPT_COMBO;
    return mine && free && !app->stage.eliminated[table->viewer];
}

/* On its way from where it lay before a card came or went. */
static Rect sliding_box(const App *app, int place, int count) {
    const Stage *stage = &app->stage;
    Rect box = card_box(app, place, count);
    bool arrived = stage->shift > 0 && place == stage->shift_at;
    if (stage->shift == 0 || stage->shift_age >= L_SLIDE_TIME || arrived || count <= stage->shift) {
        return box;
    }
    int was_at = place >= stage->shift_at ? place - stage->shift : place;
    Rect before = card_box(app, was_at, count - stage->shift);
    return between(before, box, ease(stage->shift_age, L_SLIDE_TIME));
}

static bool stands_out(const App *app, int card) {
    if (app->table.prompt == PROMPT_COMBO) {
        return joins_combo(app, card);
    }
    if (app->stage.busy || !hand_is_live(app)) {
        return false;
    }
    return check_card(&app->game.state, app->table.viewer, card) == REFUSAL_OK;
}

static bool is_hinted(const App *app, int place) {
    const Table *table = &app->table;
    if (!table->hinted || table->hint.verb != VERB_PLAY || table->prompt != PROMPT_NOTHING) {
        return false;
    }
    return place == place_in(&app->stage.hands[table->viewer], table->hint.cards.items[0]);
}

/* Playable cards are raised; on the viewer's turn the rest are dimmed. Gives where it is. */
static Rect draw_held(App *app, int place, int card, Rect rest) {
    Canvas *canvas = &app->canvas;
    bool live = hand_is_live(app);
    bool playable = stands_out(app, card);
    bool focused = live && has_focus(&app->focus, CONTROL_CARD, place);
    int order = pick_order(&app->table, place);
    int lift = (playable ? L_PLAYABLE_LIFT : 0) + (focused ? L_FOCUS_LIFT : 0);
    bool two_rows = app->stage.hands[app->table.viewer].count > L_ONE_ROW_MOST;
    Rect box = strip(rest, -(two_rows ? lift / 2 : lift), rest.height);
    if (live) {
        Rect reach = strip(rest, -L_PLAYABLE_LIFT, rest.height + L_PLAYABLE_LIFT);
        add_target(&app->focus, (Target){CONTROL_CARD, place, reach, true, 0});
    }
    if (focused) {
        draw_halo(canvas, box, viewer_on_turn(app) ? L_GOLD : L_RIM, 255);
    }
    bool dim =
        (live && viewer_on_turn(app) && !playable) || app->stage.eliminated[app->table.viewer];
    draw_card(canvas, app->table.revealed ? card : NONE, box, dim ? L_DIMMED : L_WHITE);
    Rect badge = {box.x + 1, two_rows && rest.y > L_HAND_TOP ? box.y + 40 : box.y - 18, 24, 24};
    if (order != NONE) {
        draw_sprite(canvas, SPRITE_DISC, badge, L_GOLD, 255);
        draw_text(canvas, badge, digits(order + 1), FONT_SMALL, L_INK, ALIGN_CENTER);
    } else if (is_hinted(app, place)) {
        draw_sprite(canvas, SPRITE_DISC, badge, L_GOLD, 255);
        draw_sprite(canvas, SPRITE_BULB, grown(badge, -3), L_INK, 255);
    }
    return box;
}

/* Where cards overlap, the halo is mostly hidden, so the focus gets a line on top of them. */
static void draw_outline(App *app, Rect box) {
    Rect line = grown(box, 2);
    int rgb = viewer_on_turn(app) ? L_GOLD : L_RIM;
    draw_sprite(&app->canvas, SPRITE_WHITE, strip(line, 0, 3), rgb, 255);
    draw_sprite(&app->canvas, SPRITE_WHITE, strip(line, line.height - 3, 3), rgb, 255);
    draw_sprite(&app->canvas, SPRITE_WHITE, narrowed(line, 0, line.width - 3), rgb, 255);
    draw_sprite(&app->canvas, SPRITE_WHITE, narrowed(line, line.width - 3, 0), rgb, 255);
}

/* The part of a card that the ones after it leave in sight. */
static Rect uncovered(const App *app, Rect box, int place, int count) {
    int last = lesser(count, (place / cards_on_a_page(count) + 1) * cards_on_a_page(count)) - 1;
    Rect rest = card_box(app, place, count);
    Rect after = card_box(app, lesser(place + 1, last), count);
    int width = after.x > rest.x ? after.x - rest.x : box.width;
    int lowest = card_box(app, last, count).y;
    return (Rect){box.x, box.y, width, lowest > rest.y ? lowest - box.y : box.height};
}

static void draw_page_arrows(App *app, int page, int pages) {
    Rect area = safe_area(&app->canvas);
    Rect left = {area.x, L_HAND_TOP + 24, L_PAGE_ARROW, 72};
    Rect right = {area.x + area.width - L_PAGE_ARROW, left.y, left.width, left.height};
    if (hand_is_live(app)) {
        draw_icon_button(app, left, CONTROL_PAGE, SPRITE_LEFT, 0);
        draw_icon_button(app, right, CONTROL_PAGE, SPRITE_RIGHT, 1);
    }
    const char *text = say(&app->canvas, T_HAND_PAGE, digits(page + 1), digits(pages));
    draw_text(&app->canvas, strip(right, right.height + 4, L_SMALL_LINE), text, FONT_SMALL, L_WHITE,
              ALIGN_CENTER);
}

/* Whether the viewer's hand is on its way from another player. */
static bool in_the_air(const App *app) {
    const Stage *stage = &app->stage;
    const Event *beat = &stage->beat;
    int viewer = app->table.viewer;
    bool swapped = beat->kind == EVENT_SWAPPED && (viewer == beat->seat || viewer == beat->other);
    bool passed = beat->kind == EVENT_HANDS_PASSED && !stage->eliminated[viewer];
    return stage->flights_count > 0 && (swapped || passed);
}

void draw_hand(App *app) {
    const Cards *hand = &app->stage.hands[app->table.viewer];
    int count = hand->count;
    if (count == 0 || in_the_air(app)) {
        return;
    }
    if (app->focus.control == CONTROL_CARD) {
        app->focus.item = lesser(app->focus.item, count - 1);
    }
    int on_a_page = cards_on_a_page(count);
    int page = lesser(app->table.cursor, count - 1) / on_a_page;
    Rect outline = {0, 0, 0, 0};
    for (int place = page * on_a_page; place < lesser(count, (page + 1) * on_a_page); place++) {
        Rect box = draw_held(app, place, hand->items[place], sliding_box(app, place, count));
        if (count > L_ONE_ROW_MOST && has_focus(&app->focus, CONTROL_CARD, place)) {
            outline = uncovered(app, box, place, count);
        }
    }
    if (outline.width > 0 && hand_is_live(app)) {
        draw_outline(app, outline);
    }
    if (on_a_page < count) {
        draw_page_arrows(app, page, page_count(count, on_a_page));
    }
}
