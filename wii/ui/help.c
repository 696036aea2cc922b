#include "ui/help.h"

#include "base/numbers.h"
#include "base/text.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/motion.h"
#include "ui/names.h"
#include "ui/screens.h"
#include "ui/typeset.h"
#include "ui/widgets.h"

#define ON_A_PAGE 3
#define DEFENCES_SHOWN 12

static void add_topic(App *app, int card, int title, int text, int amount) {
    if (app->topics_count < MAX_TOPICS) {
        app->topics[app->topics_count++] = (Topic){card, title, text, amount};
    }
}

static void add_rule(App *app, bool applies, int title, int text, int amount) {
    if (applies) {
        add_topic(app, NONE, title, text, amount);
    }
}

static void list_cards(App *app, const Rules *rules) {
    const Deck *deck = &app->library.deck;
    bool numbers_told = false;
    for (int place = 0; place < deck->faces_count; place++) {
        const Face *face = &deck->faces[place];
        int card = make_card(face->copies > 0 ? place % deck->colors_count : WILD, place);
        if (face->kind != KIND_NUMBER) {
            add_topic(app, card, NONE, T_HELP_NUMBER + (int)face->kind, face->amount);
        } else if (rules->seven_zero && (face->amount == 0 || face->amount == 7)) {
            add_topic(app, card, NONE, face->amount == 7 ? T_HELP_SEVEN : T_HELP_ZERO, 0);
        } else if (!numbers_told) {
            add_topic(app, card, T_NUMBERS, T_HELP_NUMBER, 0);
            numbers_told = true;
        }
    }
}

static void list_rules(App *app, const Rules *rules) {
    add_rule(app, true, T_THE_AIM, T_HELP_AIM, rules->hand);
    int drawing = rules->draw_until_fit ? T_HELP_DRAW_UNTIL : T_HELP_DRAW_ONE;
    add_rule(app, true, T_RULE_DRAW, drawing, 0);
    add_rule(app, !rules->free_draw, T_MUST_PLAY, T_HELP_MUST_PLAY, 0);
    add_rule(app, true, T_UNO, T_HELP_UNO, 0);
    add_rule(app, rules->limit > 0, T_RULE_LIMIT, T_HELP_LIMIT, rules->limit);
    add_rule(app, rules->seven_zero, T_RULE_SEVEN_ZERO, T_HELP_SEVEN_ZERO, 0);
    add_rule(app, rules->combos, T_RULE_COMBOS, T_HELP_COMBOS, 0);
    add_rule(app, rules->chains, T_RULE_CHAINS, T_HELP_CHAINS, 0);
    add_rule(app, rules->boomerang, T_RULE_BOOMERANG, T_HELP_BOOMERANG, 0);
    add_rule(app, rules->deflect, T_RULE_DEFLECT, T_HELP_DEFLECT, 0);
    add_rule(app, rules->cut_in, T_RULE_CUT_IN, T_HELP_CUT_IN, 0);
    add_rule(app, rules->challenge, T_RULE_CHALLENGE, T_HELP_CHALLENGE, 0);
    add_rule(app, true, T_SCORING, T_HELP_SCORING, 0);
    add_rule(app, rules->points > 0, T_RULE_POINTS, T_HELP_MATCH, rules->points);
}

void list_topics(App *app) {
    Rules rules = app->playing ? app->game.rules : app->rules;
    app->topics_count = 0;
    if (app->tab == HELP_TAB_CARDS) {
        list_cards(app, &rules);
    } else if (app->tab == HELP_TAB_RULES) {
        list_rules(app, &rules);
    }
}

void open_help(App *app) {
    app->tab = HELP_TAB_CARDS;
    list_topics(app);
    open_screen(app, SCREEN_HELP, CONTROL_PAGE, 0);
}

void update_help(App *app) {
    if (close_on_back(app)) {
        return;
    }
    if (app->focus.chosen == CONTROL_TAB) {
        app->tab = (HelpTab)app->focus.chosen_item;
        app->page = 0;
        list_topics(app);
    } else if (app->focus.chosen == CONTROL_PAGE) {
        app->page = cycle(app->page, app->focus.step, page_count(app->topics_count, ON_A_PAGE));
    }
}

const char *defence_list(const Face *face) {
    const char *text = face->defences_count > 0 ? "" : "–";
    for (int place = 0; place < lesser(face->defences_count, DEFENCES_SHOWN); place++) {
        text = join(join(text, place > 0 ? " +" : "+"), digits(face->defences[place]));
    }
    return face->defences_count > DEFENCES_SHOWN ? join(text, "…") : text;
}

static void draw_topic(App *app, Rect box, Topic topic) {
    Canvas *canvas = &app->canvas;
    draw_framed_panel(canvas, box, L_PANEL, L_BUTTON);
    Rect words = narrowed(box, 14, 10);
    const char *defences = "";
    if (topic.card != NONE) {
        draw_card(canvas, topic.card, (Rect){box.x + 8, box.y + 6, CARD_WIDTH, CARD_HEIGHT},
                  L_WHITE);
        words = narrowed(words, CARD_WIDTH + 6, 0);
        defences = defence_list(&app->library.deck.faces[face_of(topic.card)]);
    }
    const char *title =
        topic.title == NONE ? face_title(app, topic.card) : say(canvas, topic.title);
    draw_text(canvas, strip(words, 4, L_BODY_LINE), title, FONT_BODY, L_GOLD, ALIGN_LEFT);
    const char *text = say(canvas, topic.text, digits(topic.amount), defences);
    draw_paragraph(canvas, strip(words, 29, 3 * L_BODY_LINE), text, FONT_BODY, L_WHITE, ALIGN_LEFT);
}

static void draw_controls(App *app, Rect page) {
    Canvas *canvas = &app->canvas;
    draw_framed_panel(canvas, strip(page, 0, ON_A_PAGE * L_TOPIC_ROW - 6), L_PANEL, L_BUTTON);
    Rect inner = narrowed(page, 20, 20);
    bool keyboard = app->controls.pads[app->controls.last].kind == PAD_KIND_KEYBOARD;
    const char *pointing = say(canvas, keyboard ? T_CONTROL_MOUSE : T_CONTROL_POINT);
    draw_paragraph(canvas, strip(inner, 14, 2 * L_BODY_LINE), pointing, FONT_BODY, L_GOLD,
                   ALIGN_CENTER);
    for (int place = 0; place < NAMED_BUTTONS; place++) {
        Rect row = strip(inner, 80 + place * 41, L_BUTTON_HEIGHT);
        draw_key(app, row, nth_key_name(app, place));
        const char *text =
            say(canvas, keyboard && place == 1 ? T_CONTROL_ESC : T_CONTROL_A + place);
        draw_text(canvas, narrowed(row, 66, 0), text, FONT_BODY, L_WHITE, ALIGN_LEFT);
    }
}

static void draw_tab(App *app, Rect box, int tab) {
    int ink = draw_face(app, box, CONTROL_TAB, tab, false);
    if (tab == (int)app->tab) {
        draw_sprite(&app->canvas, SPRITE_DOWN, (Rect){box.x + 12, box.y + 9, 16, 16}, ink, 255);
    }
    draw_text(&app->canvas, narrowed(box, 30, 30), say(&app->canvas, T_TAB_CARDS + tab), FONT_BODY,
              ink, ALIGN_CENTER);
}

void draw_help(App *app) {
    const Canvas *canvas = &app->canvas;
    Rect tabs = column(canvas, L_PAGE_WIDTH, L_TITLE_TOP + 2, L_BUTTON_HEIGHT);
    for (int tab = 0; tab < HELP_TAB_COUNT; tab++) {
        draw_tab(app, cell(tabs, tab, HELP_TAB_COUNT, 6), tab);
    }
    Rect page = column(canvas, L_PAGE_WIDTH, L_BODY_TOP + 8, 0);
    int pages = page_count(app->topics_count, ON_A_PAGE);
    app->page = lesser(app->page, pages - 1);
    int first = app->page * ON_A_PAGE;
    for (int place = first; place < lesser(first + ON_A_PAGE, app->topics_count); place++) {
        Rect box = strip(page, (place - first) * L_TOPIC_ROW, L_TOPIC_ROW - 6);
        draw_topic(app, box, app->topics[place]);
    }
    if (app->tab == HELP_TAB_CONTROLS) {
        draw_controls(app, page);
    }
    draw_paged_footer(app, pages);
}
