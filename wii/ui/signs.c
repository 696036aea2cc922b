#include "ui/signs.h"

#include "generated/assets.h"
#include "ui/builtins.h"
#include "ui/canvas.h"
#include "ui/motion.h"
#include "ui/places.h"
#include "ui/text.h"
#include "ui/typeset.h"

/* As near `over` as the safe area allows. */
static Rect spot(const App *app, Rect over, int width, int height) {
    Rect area = safe_area(&app->canvas);
    Rect box = centered(over, width, height);
    int x = clamp(box.x, area.x, area.x + area.width - width);
    return (Rect){x, greater(box.y, area.y), width, height};
}

static void draw_icon(App *app, Rect over, int size, int icon, int rgb) {
    Rect box = scaled(spot(app, over, size, size), pop(app->stage.age, L_POP_TIME));
    draw_sprite(&app->canvas, SPRITE_DISC, box, L_WHITE, 255);
    draw_sprite(&app->canvas, SPRITE_DISC, scaled(box, 236), rgb, 255);
    draw_sprite(&app->canvas, icon, scaled(box, 180), L_WHITE, 255);
}

static void draw_shout(App *app, Rect over, const char *text, int rgb, int ink) {
    Rect box = spot(app, over, L_SHOUT_WIDTH, L_SHOUT_HEIGHT);
    int size = pop(app->stage.age, L_POP_TIME);
    draw_sprite(&app->canvas, SPRITE_BURST, scaled(box, size * 9 / 8), L_WHITE, 255);
    draw_sprite(&app->canvas, SPRITE_BURST, scaled(box, size), rgb, 255);
    if (app->stage.age >= L_POP_TIME / 4) {
        draw_text(&app->canvas, scaled(box, 170), text, FONT_LARGE, ink, ALIGN_CENTER);
    }
}

void draw_sign(App *app) {
    Canvas *canvas = &app->canvas;
    const Event *beat = &app->stage.beat;
    Rect middle = middle_box(app);
    switch (beat->kind) {
    case EVENT_SKIPPED:
        draw_icon(app, plate_box(app, beat->seat), 60, SPRITE_SKIP, L_DANGER);
        break;
    case EVENT_SKIPPED_ALL:
        for (int seat = 0; seat < app->game.lineup.seats; seat++) {
            if (seat != beat->seat && !app->stage.eliminated[seat]) {
                draw_icon(app, plate_box(app, seat), 48, SPRITE_SKIP, L_DANGER);
            }
        }
        break;
    case EVENT_REVERSED:
        draw_icon(app, middle, 92, SPRITE_REVERSE, L_BUTTON);
        break;
    case EVENT_SWAPPED:
    case EVENT_HANDS_PASSED:
        draw_icon(app, middle, 92, SPRITE_SWAP, L_BUTTON);
        break;
    case EVENT_COLOR_NAMED:
        if (!app->stage.seeking) {
            Rect box = scaled(centered(middle, 92, 92), pop(app->stage.age, L_POP_TIME));
            draw_color(canvas, &app->library.deck.colors[beat->amount], box);
        }
        break;
    case EVENT_PENALTY: {
        const char *owed = say(canvas, T_GAIN, digits(beat->amount));
        draw_shout(app, plate_box(app, beat->seat), owed, L_DANGER, L_WHITE);
        break;
    }
    case EVENT_ALL_DRAW:
        draw_shout(app, middle, say(canvas, T_ALL_GAIN, digits(beat->amount)), L_DANGER, L_WHITE);
        break;
    case EVENT_CALLED_UNO:
        draw_shout(app, plate_box(app, beat->seat), say(canvas, T_UNO), L_GOLD, L_INK);
        break;
    case EVENT_CAUGHT:
        draw_shout(app, plate_box(app, beat->other), say(canvas, T_CATCH), L_DANGER, L_WHITE);
        break;
    case EVENT_CUT_IN:
        draw_shout(app, plate_box(app, beat->seat), say(canvas, T_CUT_IN), L_GOLD, L_INK);
        break;
    default:
        break;
    }
}
