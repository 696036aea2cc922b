#include "ui/showcase.h"

#include "base/numbers.h"
#include "base/text.h"
#include "engine/cards.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/typeset.h"

/* The back, then faces from all through the deck, each in another colour. */
static int sample(const Deck *deck, int place, int count) {
    if (place == 0) {
        return NONE;
    }
    int last = deck->faces_count - 1;
    int first = lesser(last, L_SHOWCASE_FIRST_FACE);
    int face = first + (last - first) * (place - 1) / (count - 2);
    bool wild =
        deck->faces[face].copies == 0 || (place == count - 1 && deck->faces[face].wild_copies > 0);
    return make_card(wild ? WILD : (place - 1) % deck->colors_count, face);
}

void draw_showcase(App *app, Rect box, int count) {
    Rect stack = centered(box, CARD_WIDTH, CARD_HEIGHT);
    int spread = ease(app->deck_age, L_SHOWCASE_TIME);
    int span = count - 1;
    for (int place = 0; place < count; place++) {
        int off_center = 2 * place - span;
        int x = box.x + (box.width - CARD_WIDTH) * place / span;
        int y = box.y + (box.height - CARD_HEIGHT) * off_center * off_center / (span * span);
        Rect spot = between(stack, (Rect){x, y, CARD_WIDTH, CARD_HEIGHT}, spread);
        draw_halo(&app->canvas, spot, L_INK, 90);
        draw_card(&app->canvas, sample(&app->library.deck, place, count), spot, L_WHITE);
    }
}

const char *deck_summary(const App *app) {
    const Deck *deck = &app->library.deck;
    return say(&app->canvas, T_DECK_SUMMARY, digits(deck_size(deck)), digits(deck->colors_count));
}
