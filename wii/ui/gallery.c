#include "ui/gallery.h"

#include "base/numbers.h"
#include "base/text.h"
#include "engine/cards.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/focus.h"
#include "ui/motion.h"
#include "ui/names.h"
#include "ui/screens.h"
#include "ui/typeset.h"
#include "ui/widgets.h"

#define COLUMNS 8
#define ON_A_PAGE 24

/* The back comes after the last card. */
static int pages(const App *app) {
    return page_count(app->kinds.count + 1, ON_A_PAGE);
}

void update_gallery(App *app) {
    if (!close_on_back(app) && app->focus.chosen == CONTROL_PAGE) {
        app->page = cycle(app->page, app->focus.step, pages(app));
    }
}

static const char *caption(const App *app, int card) {
    if (card == NONE) {
        return say(&app->canvas, T_CARD_BACK);
    }
    const char *copies = digits(copies_of(&app->library.deck, card));
    return say(&app->canvas, T_COPIES, card_title(app, card), copies);
}

void draw_gallery(App *app) {
    Canvas *canvas = &app->canvas;
    app->page = lesser(app->page, pages(app) - 1);
    draw_title(app, app->library.deck.name);
    Rect grid = column(canvas, L_PAGE_WIDTH, L_BODY_TOP + 2, 0);
    int first = app->page * ON_A_PAGE;
    for (int place = first; place < lesser(first + ON_A_PAGE, app->kinds.count + 1); place++) {
        int card = place < app->kinds.count ? app->kinds.items[place] : NONE;
        Rect row = strip(grid, (place - first) / COLUMNS * (CARD_HEIGHT + 10), CARD_HEIGHT);
        Rect box = centered(cell(row, place % COLUMNS, COLUMNS, 0), CARD_WIDTH, CARD_HEIGHT);
        add_target(&app->focus, (Target){CONTROL_CARD, place, box, false, 0});
        if (has_focus(&app->focus, CONTROL_CARD, place)) {
            draw_halo(canvas, box, L_GOLD, 255);
            Rect line = column(canvas, L_PAGE_WIDTH, L_CAPTION_TOP, L_BODY_LINE);
            draw_text(canvas, line, caption(app, card), FONT_BODY, L_WHITE, ALIGN_CENTER);
        }
        draw_card(canvas, card, box, L_WHITE);
    }
    draw_paged_footer(app, pages(app));
}
