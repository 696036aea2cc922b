#include "ui/signs.h"

#include "base/text.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/motion.h"
#include "ui/places.h"
#include "ui/typeset.h"

static void draw_icon(App *app, Rect spot, int icon, int rgb) {
    Rect box = scaled(spot, pop(app->stage.age, L_POP_TIME));
    draw_sprite(&app->canvas, SPRITE_DISC, box, L_WHITE, 255);
    draw_sprite(&app->canvas, SPRITE_DISC, scaled(box, 236), rgb, 255);
    draw_sprite(&app->canvas, icon, scaled(box, 180), L_WHITE, 255);
}

/* On a plate, clear of the name and the count. */
static void draw_skip(App *app, int seat) {
    Rect plate = plate_box(app, seat);
    draw_icon(app, (Rect){plate.x + 8, plate.y + 20, 38, 38}, SPRITE_SKIP, L_DANGER);
}

static void draw_shout(App *app, const char *text, int rgb, int ink) {
    Rect box = centered(middle_box(app), L_SHOUT_WIDTH, L_MIDDLE_HEIGHT);
    int size = pop(app->stage.age, L_POP_TIME);
    draw_sprite(&app->canvas, SPRITE_BURST, scaled(box, size * 17 / 16), L_WHITE, 255);
    draw_sprite(&app->canvas, SPRITE_BURST, scaled(box, size), rgb, 255);
    if (app->stage.age >= L_POP_TIME / 4) {
        draw_text(&app->canvas, scaled(box, 150), text, FONT_LARGE, ink, ALIGN_CENTER);
    }
}

void draw_sign(App *app) {
    Canvas *canvas = &app->canvas;
    const Event *beat = &app->stage.beat;
    Rect middle = centered(middle_box(app), 76, 76);
    switch (beat->kind) {
    case EVENT_SKIPPED:
        draw_skip(app, beat->seat);
        break;
    case EVENT_SKIPPED_ALL:
        for (int seat = 0; seat < app->game.lineup.seats; seat++) {
            if (seat != beat->seat && !app->stage.eliminated[seat]) {
                draw_skip(app, seat);
            }
        }
        break;
    case EVENT_REVERSED:
        draw_icon(app, middle, SPRITE_REVERSE, L_BUTTON);
        break;
    case EVENT_SWAPPED:
    case EVENT_HANDS_PASSED:
        draw_icon(app, middle, SPRITE_SWAP, L_BUTTON);
        break;
    case EVENT_COLOR_NAMED:
        if (!app->stage.seeking) {
            Rect box = scaled(middle, pop(app->stage.age, L_POP_TIME));
            draw_color(canvas, &app->library.deck.colors[beat->amount], box);
        }
        break;
    case EVENT_ALL_DRAW:
        draw_shout(app, say(canvas, T_ALL_GAIN, digits(beat->amount)), L_DANGER, L_WHITE);
        break;
    case EVENT_CALLED_UNO:
        draw_shout(app, say(canvas, T_UNO), L_GOLD, L_INK);
        break;
    case EVENT_CAUGHT:
        draw_shout(app, say(canvas, T_CATCH), L_DANGER, L_WHITE);
        break;
    case EVENT_CUT_IN:
        draw_shout(app, say(canvas, T_CUT_IN), L_GOLD, L_INK);
        break;
    default:
        break;
    }
}
