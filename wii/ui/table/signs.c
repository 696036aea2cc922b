#include "ui/table/signs.h"

#include "ui/kit/easing.h"
#include "ui/kit/typeset.h"
#include "ui/table/places.h"

static void draw_icon(Canvas *canvas, Rect spot, int icon, int rgb, int age) {
    Rect area = scaled(spot, pop(age));
    draw_sprite(canvas, SPRITE_DISC, area, L_WHITE);
    draw_sprite(canvas, SPRITE_DISC, scaled(area, L_SIGN_FACE_SIZE), rgb);
    draw_sprite(canvas, icon, scaled(area, L_SIGN_ICON_SIZE), L_WHITE);
}

static void draw_skip(Canvas *canvas, const Table *table, int seat) {
    Rect spot = place(plate_area(canvas, table, seat), B_PLATE_SKIP);
    draw_icon(canvas, spot, SPRITE_SKIP, L_DANGER, table->stage.age);
}

static void draw_shout(Canvas *canvas, const char *text, int rgb, int age) {
    Rect area = in_middle(canvas, B_SHOUT);
    draw_sprite(canvas, SPRITE_BURST, scaled(area, pop(age) * L_SHOUT_RIM_SIZE / FULL), L_WHITE);
    draw_sprite(canvas, SPRITE_BURST, scaled(area, pop(age)), rgb);
    if (age >= L_POP_TIME / 4)
        draw_label(canvas, area, B_SHOUT_TEXT, text, rgb == L_GOLD ? L_INK : L_WHITE);
}

void draw_sign(Canvas *canvas, const Table *table) {
    Event beat = table->stage.beat;
    int age = table->stage.age;
    Rect middle = in_middle(canvas, B_SIGN);
    if (beat.kind == EVENT_SKIPPED) {
        draw_skip(canvas, table, beat.seat);
    } else if (beat.kind == EVENT_SKIPPED_ALL) {
        for (int seat = 0; seat < table->view.seats; seat++)
            if (seat != beat.seat && !table->stage.eliminated[seat])
                draw_skip(canvas, table, seat);
    } else if (beat.kind == EVENT_REVERSED) {
        draw_icon(canvas, middle, SPRITE_REVERSE, L_BUTTON, age);
    } else if (beat.kind == EVENT_SWAPPED || beat.kind == EVENT_HANDS_PASSED ||
               beat.kind == EVENT_MIXED) {
        draw_icon(canvas, middle, SPRITE_SWAP, L_BUTTON, age);
    } else if (beat.kind == EVENT_COLOR_NAMED && !table->stage.seeking) {
        draw_color(canvas, beat.amount, scaled(middle, pop(age)));
    } else if (beat.kind == EVENT_SEARCH) {
        Rect spot = place(plate_area(canvas, table, beat.seat), B_PLATE_SKIP);
        draw_color(canvas, beat.amount, scaled(spot, pop(age)));
    } else if (beat.kind == EVENT_AIMED) {
        Rect plate = plate_area(canvas, table, beat.other);
        draw_sprite(canvas, SPRITE_BURST, scaled(place(plate, B_AIM_BURST), pop(age)), L_DANGER);
        draw_label(canvas, plate, B_AIM_FIGURE, say(canvas, T_GAIN, beat.amount), L_WHITE);
    } else if (beat.kind == EVENT_ALL_DRAW) {
        draw_shout(canvas, say(canvas, T_ALL_GAIN, beat.amount), L_DANGER, age);
    } else if (beat.kind == EVENT_CALLED_UNO) {
        draw_shout(canvas, say(canvas, T_UNO), L_GOLD, age);
    } else if (beat.kind == EVENT_CAUGHT) {
        draw_shout(canvas, say(canvas, T_CATCH), L_DANGER, age);
    } else if (beat.kind == EVENT_CUT_IN) {
        draw_shout(canvas, say(canvas, T_CUT_IN), L_GOLD, age);
    }
}
