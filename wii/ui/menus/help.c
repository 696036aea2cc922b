#include "ui/menus/help.h"

#include "ui/kit/typeset.h"
#include "ui/kit/widgets.h"
#include "ui/menus/option_words.h"
#include "ui/wording.h"

static int pages(const Help *help) {
    return page_count(help->topics_count, L_TOPICS_ON_A_PAGE);
}

static void add_topic(Help *help, int card, int title, int text, int amount) {
    if (text != T_NOTHING && help->topics_count < MAX_TOPICS)
        help->topics[help->topics_count++] = (Topic){card, title, text, amount};
}

static void list_cards(Help *help, const Deck *deck, const Rules *rules) {
    bool numbers_told = false;
    for (int number = 0; number < deck->faces_count; number++) {
        const Face *face = &deck->faces[number];
        int card = make_card(face->copies ? number % deck->colors_count : WILD, number);
        if (face->kind != KIND_NUMBER) {
            add_topic(help, card, NONE, FACE_HELP[face->kind], face->amount);
        } else if (rules->seven_zero && (face->amount == 0 || face->amount == 7)) {
            add_topic(help, card, NONE, face->amount == 7 ? T_HELP_SEVEN : T_HELP_ZERO, 0);
        } else if (!numbers_told) {
            add_topic(help, card, T_NUMBERS, T_HELP_NUMBER, 0);
            numbers_told = true;
        }
    }
}

/* The options in force, and among them the two rules that every game has. */
static void list_rules(Help *help, const Rules *rules) {
    for (int option = 0; option < OPTION_COUNT; option++) {
        if (option == OPTION_LIMIT)
            add_topic(help, NONE, T_UNO, T_HELP_UNO, 0);
        if (option == OPTION_POINTS)
            add_topic(help, NONE, T_SCORING, T_HELP_SCORING, 0);
        int text = option_text(OPTION_HELP, rules, option);
        add_topic(help, NONE, OPTION_TOPICS[option], text, option_value(rules, option));
    }
}

void update_help(Ui *ui, Help *help) {
    if (close_on_back(ui))
        return;
    help->page = turned_page(&ui->focus, help->page, pages(help));
    if (ui->focus.chosen == CONTROL_TAB) {
        help->tab = (HelpTab)ui->focus.chosen_item;
        help->page = 0;
    }
}

void settle_help(Ui *ui, Help *help) {
    const Session *session = &ui->session;
    const Rules *rules = session->playing ? &session->game.rules : &session->deck.rules;
    help->topics_count = 0;
    if (help->tab == HELP_TAB_CARDS)
        list_cards(help, &session->library.deck, rules);
    else if (help->tab == HELP_TAB_RULES)
        list_rules(help, rules);
    help->page = lesser(help->page, pages(help) - 1);
}

static void draw_topic(Canvas *canvas, Rect area, Topic topic) {
    draw_framed_panel(canvas, area, L_PANEL, L_BUTTON);
    Rect words = place(area, topic.card == NONE ? B_RULE_WORDS : B_CARD_WORDS);
    const char *defences = "";
    if (topic.card != NONE) {
        draw_card(canvas, topic.card, place(area, B_TOPIC_CARD), L_WHITE);
        defences = defence_list(canvas, topic.card);
    }
    const char *title =
        topic.title == NONE ? face_title(canvas, topic.card) : say(canvas, topic.title);
    draw_label(canvas, words, B_TOPIC_TITLE, title, L_GOLD);
    const char *text = say(canvas, topic.text, topic.amount, defences);
    draw_paragraph(canvas, words, B_TOPIC_TEXT, text, L_WHITE);
}

static void draw_controls(Canvas *canvas) {
    Rect panel = place(canvas->screen, B_CONTROLS_PANEL);
    draw_framed_panel(canvas, panel, L_PANEL, L_BUTTON);
    bool keyboard = canvas->pad_kind == PAD_KIND_KEYBOARD;
    const char *pointing = say(canvas, keyboard ? T_CONTROL_MOUSE : T_CONTROL_POINT);
    draw_paragraph(canvas, panel, B_CONTROLS_INTRO, pointing, L_GOLD);
    for (int number = 0; number < COUNT_OF(NAMED_BUTTONS); number++) {
        Rect row = place_nth(panel, B_CONTROLS_ROW, number);
        draw_key(canvas, row, key_name(canvas, NAMED_BUTTONS[number]));
        bool escape = keyboard && NAMED_BUTTONS[number] == BUTTON_B;
        const char *text = say(canvas, escape ? T_CONTROL_ESC : BUTTON_HELP[number]);
        draw_label(canvas, row, B_CONTROLS_TEXT, text, L_WHITE);
    }
}

void draw_help(const Ui *ui, const Help *help) {
    Canvas *canvas = ui->canvas;
    for (int tab = 0; tab < HELP_TAB_COUNT; tab++) {
        Rect area = place_nth(canvas->screen, B_HELP_TAB, tab);
        int ink = draw_face(canvas, area, CONTROL_TAB, tab);
        if (tab == (int)help->tab)
            draw_sprite(canvas, SPRITE_DOWN, place(area, B_TAB_MARK), ink);
        draw_label(canvas, area, B_TAB_NAME, say(canvas, TAB_NAMES[tab]), ink);
    }
    int first = help->page * L_TOPICS_ON_A_PAGE;
    for (int i = first; i < lesser(first + L_TOPICS_ON_A_PAGE, help->topics_count); i++)
        draw_topic(canvas, place_nth(canvas->screen, B_TOPIC, i - first), help->topics[i]);
    if (help->tab == HELP_TAB_CONTROLS)
        draw_controls(canvas);
    draw_paged_footer(canvas, help->page, pages(help));
}
