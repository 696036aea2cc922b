#include "ui/table/hand.h"

#include "ui/kit/easing.h"
#include "ui/kit/typeset.h"
#include "ui/kit/widgets.h"
#include "ui/table/choosing.h"
#include "ui/table/offers.h"
#include "ui/table/places.h"

/* On its way from where it lay before a card came or went. */
static Rect sliding_area(const Canvas *canvas, const Stage *stage, int spot) {
    int count = stage->hand.count;
    Rect area = card_area(canvas, spot, count);
    bool arrived = stage->shift > 0 && spot == stage->shift_at;
    if (stage->shift == 0 || stage->shift_age >= L_SLIDE_TIME || arrived || count <= stage->shift)
        return area;
    int was_at = spot >= stage->shift_at ? spot - stage->shift : spot;
    Rect before = card_area(canvas, was_at, count - stage->shift);
    return between(before, area, ease(stage->shift_age, L_SLIDE_TIME));
}

static bool stands_out(const Table *table, int card) {
    if (table->prompt == PROMPT_COMBO)
        return joins_combo(table, card);
    return !table->stage.busy && hand_is_live(table) && find_playable(&table->view, card);
}

static bool is_hinted(const Table *table, int spot) {
    bool shown = table->hinted && table->hint.verb == VERB_PLAY && table->prompt == PROMPT_NOTHING;
    return shown && spot == place_in(&table->stage.hand, table->hint.cards.items[0]);
}

/* Playable cards are raised; on the viewer's turn the rest are dimmed. Gives where it is. */
static Rect draw_held(Canvas *canvas, const Table *table, int spot) {
    const Stage *stage = &table->stage;
    int card = stage->hand.items[spot];
    bool live = hand_is_live(table), playable = stands_out(table, card);
    bool focused = live && has_focus(canvas->focus, CONTROL_CARD, spot);
    int lift = (playable ? L_PLAYABLE_LIFT : 0) + (focused ? L_FOCUS_LIFT : 0);
    bool two_rows = stage->hand.count > L_ONE_ROW_MOST;
    Rect rest = sliding_area(canvas, stage, spot);
    Rect area = moved(rest, 0, -(two_rows ? lift / 2 : lift));
    if (live) {
        Rect reach = strip(rest, -L_PLAYABLE_LIFT, rest.height + L_PLAYABLE_LIFT);
        add_target(canvas->focus, (Target){CONTROL_CARD, spot, reach, true, 0});
    }
    if (focused)
        draw_halo(canvas, turning(stage, area), viewer_on_turn(table) ? L_GOLD : L_RIM, OPAQUE);
    bool dim = (live && viewer_on_turn(table) && !playable) || stage->eliminated[table->view.seat];
    draw_card(canvas, table->revealed ? card : NONE, turning(stage, area),
              dim ? L_DIMMED : L_WHITE);
    int order = pick_order(table, spot);
    if (order != NONE || is_hinted(table, spot)) {
        Rect badge = place(area, two_rows && rest.y > L_HAND_TOP ? B_BADGE_INSIDE : B_BADGE_ABOVE);
        draw_sprite(canvas, SPRITE_DISC, badge, L_GOLD);
        if (order != NONE)
            draw_label(canvas, badge, B_BADGE_NUMBER, digits(order + 1), L_INK);
        else
            draw_sprite(canvas, SPRITE_BULB, place(badge, B_BADGE_FACE), L_INK);
    }
    return area;
}

/* Where cards overlap, the halo is mostly hidden, so the focus gets a line on top of them. */
static void draw_outline(Canvas *canvas, Rect area, int rgb) {
    const Box *sides[] = {B_OUTLINE_TOP, B_OUTLINE_BOTTOM, B_OUTLINE_LEFT, B_OUTLINE_RIGHT};
    for (int i = 0; i < COUNT_OF(sides); i++)
        draw_sprite(canvas, SPRITE_WHITE, place(area, sides[i]), rgb);
}

/* The part of a card that the ones after it, up to `last`, leave in sight. */
static Rect uncovered(const Canvas *canvas, Rect area, int spot, int last, int count) {
    Rect rest = card_area(canvas, spot, count);
    Rect after = card_area(canvas, lesser(spot + 1, last), count);
    int width = after.x > rest.x ? after.x - rest.x : area.width;
    int lowest = card_area(canvas, last, count).y;
    return (Rect){area.x, area.y, width, lowest > rest.y ? lowest - area.y : area.height};
}

bool hand_is_in_sight(const Table *table) {
    const Stage *stage = &table->stage;
    Event beat = stage->beat;
    int viewer = table->view.seat;
    bool swapped = beat.kind == EVENT_SWAPPED && (viewer == beat.seat || viewer == beat.other);
    bool passed =
        (beat.kind == EVENT_HANDS_PASSED || beat.kind == EVENT_MIXED) && !stage->eliminated[viewer];
    bool in_the_air = stage->flights_count > 0 && (swapped || passed);
    bool judging = stage->busy && beat.kind == EVENT_CHALLENGED && beat.seat == viewer;
    bool covered = table->prompt == PROMPT_CURTAIN || (judging && table->revealed);
    return stage->hand.count > 0 && !covered && !in_the_air;
}

void draw_hand(Canvas *canvas, const Table *table) {
    if (!hand_is_in_sight(table))
        return;
    int count = table->stage.hand.count, on_a_page = cards_on_a_page(count);
    int page = lesser(table->cursor, count - 1) / on_a_page;
    int last = lesser(count, (page + 1) * on_a_page) - 1;
    Rect safe = safe_area(canvas), outline = {0};
    for (int spot = page * on_a_page; spot <= last; spot++) {
        Rect area = draw_held(canvas, table, spot);
        if (count > L_ONE_ROW_MOST && has_focus(canvas->focus, CONTROL_CARD, spot))
            outline = uncovered(canvas, area, spot, last, count);
    }
    if (outline.width > 0 && hand_is_live(table))
        draw_outline(canvas, outline, viewer_on_turn(table) ? L_GOLD : L_RIM);
    if (human_count(&table->game->lineup) > 1) {
        Rect tag = place(safe, B_HAND_OWNER);
        draw_framed_panel(canvas, tag, L_PANEL, L_RIM);
        draw_label(canvas, tag, B_OWNER_NAME, seat_name(canvas, table, table->view.seat), L_WHITE);
    }
    if (on_a_page < count) {
        if (hand_is_live(table)) {
            draw_icon_button(canvas, place(safe, B_EARLIER_CARDS), CONTROL_PAGE, 0, SPRITE_LEFT);
            draw_icon_button(canvas, place(safe, B_LATER_CARDS), CONTROL_PAGE, 1, SPRITE_RIGHT);
        }
        const char *text = say(canvas, T_HAND_PAGE, page + 1, page_count(count, on_a_page));
        draw_label(canvas, safe, B_HAND_PAGE, text, L_WHITE);
    }
}
