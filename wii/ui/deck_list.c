#include "ui/deck_list.h"

#include "base/numbers.h"
#include "generated/assets.h"
#include "session/library.h"
#include "ui/canvas.h"
#include "ui/focus.h"
#include "ui/motion.h"
#include "ui/screens.h"
#include "ui/shelf.h"
#include "ui/showcase.h"
#include "ui/typeset.h"
#include "ui/widgets.h"

#define COLUMNS 3
#define ON_A_PAGE 18

static int pages(const App *app) {
    return page_count(app->library.deck_count, ON_A_PAGE);
}

void update_deck_list(App *app) {
    Focus *focus = &app->focus;
    if (close_on_back(app)) {
        return;
    }
    if (focus->moved) {
        app->screen_age = 0;
    }
    bool rested = focus->control == CONTROL_DECK && app->screen_age >= L_DECK_REST;
    if (focus->chosen == CONTROL_DECK) {
        choose_deck(app, focus->chosen_item);
        close_screen(app);
    } else if (focus->chosen == CONTROL_PAGE) {
        app->page = cycle(app->page, focus->step, pages(app));
    } else if (focus->chosen == CONTROL_GALLERY) {
        open_screen(app, SCREEN_GALLERY, CONTROL_CARD, 0);
    } else if (rested && focus->item != app->library.deck_index) {
        choose_deck(app, focus->item);
        set_focus(focus, CONTROL_DECK, app->library.deck_index);
    }
}

static void draw_name(App *app, Rect box, int index) {
    int ink = draw_face(app, box, CONTROL_DECK, index, false);
    bool chosen = index == app->library.deck_index;
    if (chosen) {
        draw_sprite(&app->canvas, SPRITE_CHECK, (Rect){box.x + 8, box.y + 7, 18, 18}, ink, 255);
    }
    Rect room = narrowed(box, chosen ? 28 : 8, 8);
    draw_text(&app->canvas, room, deck_name(&app->library, index), FONT_BODY, ink, ALIGN_CENTER);
}

void draw_deck_list(App *app) {
    Canvas *canvas = &app->canvas;
    if (app->focus.control == CONTROL_DECK) {
        app->page = app->focus.item / ON_A_PAGE;
    }
    app->page = lesser(app->page, pages(app) - 1);
    draw_title(app, say(canvas, T_DECKS));
    draw_showcase(app, column(canvas, 440, L_BODY_TOP, L_SHOWCASE_HEIGHT - 10), 9);
    Rect summary = column(canvas, L_PAGE_WIDTH, L_DECK_LIST_TOP - 28, L_SMALL_LINE);
    draw_text(canvas, summary, say(canvas, T_NAMED, app->library.deck.name, deck_summary(app)),
              FONT_SMALL, L_PALE, ALIGN_CENTER);
    Rect grid = column(canvas, L_PAGE_WIDTH, L_DECK_LIST_TOP, 0);
    int first = app->page * ON_A_PAGE;
    for (int index = first; index < lesser(first + ON_A_PAGE, app->library.deck_count); index++) {
        Rect row = strip(grid, (index - first) / COLUMNS * 35, 32);
        draw_name(app, cell(row, index % COLUMNS, COLUMNS, 6), index);
    }
    Rect buttons = footer(app, L_PAGE_WIDTH);
    draw_button(app, cell(buttons, 0, 3, 6), CONTROL_BACK, say(canvas, T_BACK), 0);
    if (pages(app) > 1) {
        draw_pager(app, cell(buttons, 1, 3, 6), pages(app));
    }
    draw_button(app, cell(buttons, 2, 3, 6), CONTROL_GALLERY, say(canvas, T_GALLERY), 0);
}
