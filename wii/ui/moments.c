#include "ui/moments.h"

#include "base/text.h"
#include "engine/cards.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/confetti.h"
#include "ui/help.h"
#include "ui/motion.h"
#include "ui/names.h"
#include "ui/places.h"
#include "ui/typeset.h"

/* A band across the screen, with a title above and a line below. Gives the room between. */
static Rect draw_banner(App *app, int rgb, const char *title, const char *line) {
    Canvas *canvas = &app->canvas;
    Rect band = strip(whole_screen(canvas), L_BANNER_TOP, L_BANNER_HEIGHT);
    band = centered(band, band.width, band.height * ease(app->stage.age, L_BANNER_OPENS) / FULL);
    draw_sprite(canvas, SPRITE_WHITE, centered(band, band.width, band.height + 6), L_GOLD, 255);
    draw_sprite(canvas, SPRITE_WHITE, band, rgb, 255);
    Rect page = column(canvas, L_PAGE_WIDTH, L_BANNER_TOP, L_BANNER_HEIGHT);
    if (app->stage.age >= L_BANNER_OPENS / 2) {
        draw_text(canvas, strip(page, 4, L_HUGE_LINE), title, FONT_HUGE, L_GOLD, ALIGN_CENTER);
        draw_text(canvas, strip(page, page.height - 34, L_BODY_LINE), line, FONT_BODY, L_WHITE,
                  ALIGN_CENTER);
    }
    return strip(page, 62, page.height - 100);
}

/* An icon that bursts onto the screen. */
static void draw_emblem(App *app, Rect box, int icon, int rgb, int age) {
    int size = pop(age, L_POP_TIME);
    draw_sprite(&app->canvas, SPRITE_BURST, scaled(centered(box, 120, 120), size), rgb, 255);
    draw_sprite(&app->canvas, icon, scaled(centered(box, 56, 56), size), L_INK, 255);
}

/* A name that slides in from the side and, once the verdict is known, its fate. */
static void draw_duellist(App *app, Rect box, int seat, int icon) {
    int age = app->stage.age;
    Rect plate = centered(strip(box, box.height - 44, 40), box.width - 16, 40);
    int away = box.x < app->frame.width / 3 ? -plate.width : app->frame.width;
    plate = between((Rect){away, plate.y, plate.width, 40}, plate, ease(age, L_POP_TIME));
    draw_framed_panel(&app->canvas, plate, L_INK, L_WHITE);
    draw_text(&app->canvas, narrowed(plate, 8, 8), seat_name(app, seat), FONT_LARGE, L_WHITE,
              ALIGN_CENTER);
    if (age >= L_VERDICT_TIME) {
        Rect spot =
            scaled(centered(strip(box, 0, 68), 56, 56), pop(age - L_VERDICT_TIME, L_POP_TIME));
        draw_sprite(&app->canvas, icon, spot, icon == SPRITE_SHIELD ? L_GOLD : L_WHITE, 255);
    }
}

/* Two players face each other across the top card, which trembles until the verdict. */
static void draw_contest(App *app, Rect room, bool attacker_wins, int loser_icon) {
    Canvas *canvas = &app->canvas;
    const Stage *stage = &app->stage;
    const Event *beat = &stage->beat;
    int left = attacker_wins ? SPRITE_SHIELD : loser_icon;
    int right = attacker_wins ? loser_icon : SPRITE_SHIELD;
    draw_duellist(app, cell(room, 0, 3, 0), beat->seat, left);
    draw_duellist(app, cell(room, 2, 3, 0), beat->other, right);
    bool decided = stage->age >= L_VERDICT_TIME;
    int shake = decided ? 0 : pulse(stage->age, 110, 0, 2 + 6 * stage->age / L_VERDICT_TIME);
    bool defended = decided && beat->card != NONE;
    Rect card = centered(narrowed(room, shake, defended ? 76 : 0), CARD_WIDTH, CARD_HEIGHT);
    card = scaled(card, pop(stage->age, L_POP_TIME));
    draw_halo(canvas, card, L_DANGER, 255);
    draw_card(canvas, stage->top, card, defended ? L_DIMMED : L_WHITE);
    if (defended) {
        Rect shown = centered(narrowed(room, 76, 0), CARD_WIDTH, CARD_HEIGHT);
        shown = scaled(shown, pop(stage->age - L_VERDICT_TIME, L_POP_TIME));
        draw_halo(canvas, shown, L_GOLD, 255);
        draw_card(canvas, beat->card, shown, L_WHITE);
    }
}

static void draw_duel(App *app) {
    const Canvas *canvas = &app->canvas;
    const Stage *stage = &app->stage;
    const Event *beat = &stage->beat;
    const char *defences = defence_list(&app->library.deck.faces[face_of(stage->top)]);
    int text = beat->card == NONE ? T_DUEL_LOST : T_DUEL_DEFENDED;
    if (stage->age < L_VERDICT_TIME) {
        text = T_DUEL_ASKS;
    }
    const char *line = say(canvas, text, seat_name(app, beat->other), defences);
    Rect room = draw_banner(app, L_BLOOD, face_title(app, stage->top), line);
    draw_contest(app, room, beat->card == NONE, SPRITE_SKULL);
}

static void draw_challenge(App *app) {
    const Canvas *canvas = &app->canvas;
    const Event *beat = &app->stage.beat;
    int text = beat->amount == 1 ? T_WAS_BLUFF : T_WAS_FAIR;
    if (app->stage.age < L_VERDICT_TIME) {
        text = T_CHALLENGE_ASKS;
    }
    const char *line = say(canvas, text, seat_name(app, beat->other), seat_name(app, beat->seat));
    Rect room = draw_banner(app, L_INK, say(canvas, T_CHALLENGE_TITLE), line);
    draw_contest(app, room, beat->amount == 1, SPRITE_SKIP);
}

static void draw_wheel(App *app, Rect box, int angle) {
    Canvas *canvas = &app->canvas;
    const Deck *deck = &app->library.deck;
    int size = deck->colors_count <= 8 ? 32 : 24;
    draw_sprite(canvas, SPRITE_DISC, centered(box, 122, 122), L_GOLD, 255);
    draw_sprite(canvas, SPRITE_DISC, centered(box, 116, 116), L_INK, 255);
    for (int place = 0; place < deck->colors_count; place++) {
        const Color *color = &deck->colors[place];
        int turned = angle + place * FULL / deck->colors_count;
        draw_color(canvas, color, orbit(centered(box, size, size), turned, 56 - size / 2));
    }
}

static void draw_roulette(App *app) {
    const Canvas *canvas = &app->canvas;
    const char *line = say(canvas, T_ROULETTE_FOR, seat_name(app, app->stage.beat.seat));
    Rect room = draw_banner(app, L_CURTAIN, say(canvas, T_ROULETTE_TITLE), line);
    if (app->stage.age >= L_BANNER_OPENS / 2) {
        draw_wheel(app, room, 3 * ease(app->stage.age, L_BEAT_ROULETTE));
    }
}

void draw_seeking(App *app) {
    Canvas *canvas = &app->canvas;
    const Stage *stage = &app->stage;
    Rect box = middle_box(app);
    draw_framed_panel(canvas, box, L_CURTAIN, L_GOLD);
    Rect wheel = {box.x + box.width - 150, box.y, 140, box.height};
    draw_wheel(app, wheel, canvas->clock % L_WHEEL_TURN * FULL / L_WHEEL_TURN);
    if (stage->beat.kind != EVENT_PASSED) {
        draw_color(canvas, &app->library.deck.colors[stage->color], centered(wheel, 44, 44));
    }
    int count = stage->news.kind == EVENT_DREW ? stage->news_count : 0;
    draw_text(canvas, (Rect){box.x + 8, box.y, 80, box.height}, digits(count), FONT_HUGE, L_GOLD,
              ALIGN_CENTER);
}

static void draw_elimination(App *app) {
    const Canvas *canvas = &app->canvas;
    int seat = app->stage.beat.seat;
    int held = app->stage.hands[seat].count;
    bool over_limit = 0 < app->game.rules.limit && app->game.rules.limit <= held;
    const char *line =
        say(canvas, over_limit ? T_OUT_BY_LIMIT : T_OUT_BY_DUEL, card_count(app, held));
    Rect room = draw_banner(app, L_BLOOD, say(canvas, T_IS_OUT, seat_name(app, seat)), line);
    draw_emblem(app, room, SPRITE_SKULL, L_WHITE, app->stage.age);
}

void draw_moment(App *app) {
    Canvas *canvas = &app->canvas;
    const Event *beat = &app->stage.beat;
    switch (beat->kind) {
    case EVENT_DUEL:
        draw_duel(app);
        break;
    case EVENT_CHALLENGED:
        draw_challenge(app);
        break;
    case EVENT_ROULETTE:
        draw_roulette(app);
        break;
    case EVENT_ELIMINATED:
        draw_elimination(app);
        break;
    case EVENT_BLOCKED: {
        const char *line = say(canvas, T_BLOCKED_STUCK + beat->amount);
        Rect room = draw_banner(app, L_INK, say(canvas, T_BLOCKED_TITLE), line);
        draw_emblem(app, room, SPRITE_SKIP, L_PALE, app->stage.age);
        break;
    }
    case EVENT_WON: {
        const char *title = say(canvas, T_WINS, seat_name(app, beat->seat));
        Rect room = draw_banner(app, L_LAUREL, title, point_count(app, beat->amount));
        draw_emblem(app, room, SPRITE_CROWN, L_GOLD, app->stage.age);
        draw_confetti(canvas, app->stage.age);
        break;
    }
    default:
        break;
    }
}
