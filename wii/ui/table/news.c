#include "ui/table/news.h"

#include "ui/kit/typeset.h"
#include "ui/table/offers.h"
#include "ui/wording.h"

/* One card or a combo that ends in it, with the colour that it names, if any. */
static const char *play_title(const Canvas *canvas, int card, int count, int color) {
    const char *title = card_title(canvas, card);
    if (count > 1)
        title = say(canvas, T_COMBO_OF, count, title);
    return color == NONE ? title : say(canvas, T_WITH_COLOR, title, color_title(canvas, color));
}

static const char *news_object(const Canvas *canvas, const Table *table, Event news) {
    switch (news.kind) {
    case EVENT_PLAYED:
        return play_title(canvas, news.card, table->stage.news_count, news.other);
    case EVENT_COLOR_NAMED:
    case EVENT_SEARCH:
        return color_title(canvas, news.amount);
    case EVENT_DREW:
    case EVENT_DISCARDED:
        return card_count(canvas, table->stage.news_count);
    case EVENT_PENALTY_TAKEN:
    case EVENT_ALL_DRAW:
    case EVENT_HAND_RETURNED:
        return card_count(canvas, news.amount);
    case EVENT_WON:
        return point_count(canvas, news.amount);
    default:
        return news.other == NONE ? "" : seat_name(canvas, table, news.other);
    }
}

const char *news_text(const Canvas *canvas, const Table *table) {
    Event news = table->stage.news;
    const Match *match = &table->game->match;
    if (table->stage.dealing)
        return say(canvas, match->target ? T_ROUND_NUMBER : T_DEALING, match->round + 1);
    if (news.kind == EVENT_PASSED && news.seat == NONE)
        return "";
    int text = news.kind == EVENT_WON && table->game->rules.lowest_tally ? T_NEWS_WENT_OUT
                                                                         : EVENT_NEWS[news.kind];
    const char *who = news.seat == NONE ? "" : seat_name(canvas, table, news.seat);
    return say(canvas, text, who, news_object(canvas, table, news),
               card_count(canvas, news.amount));
}

static const char *hint_text(const Canvas *canvas, const Table *table) {
    const Move *hint = &table->hint;
    const char *what = "";
    if (hint->verb == VERB_COLOR) {
        what = color_title(canvas, hint->color);
    } else if (hint->verb == VERB_PLAY) {
        int count = hint->cards.count;
        what = play_title(canvas, hint->cards.items[count - 1], count, hint->color);
        int text = would_swap(table, hint->cards.items[0]) ? T_WITH_TARGET : T_WITH_AIM;
        if (hint->target != NONE)
            what = say(canvas, text, what, seat_name(canvas, table, hint->target));
    }
    return say(canvas, VERB_HINTS[hint->verb], what);
}

static const char *turn_text(const Canvas *canvas, const Table *table) {
    const SeatView *view = &table->view;
    if (view->pending) {
        int text = view->playable_count ? T_ANSWER_OR_TAKE : T_MUST_TAKE;
        const char *owed = card_count(canvas, view->pending);
        return say(canvas, view->may_challenge ? T_TAKE_OR_CHALLENGE : text, owed);
    }
    if (view->searching) {
        int text = view->may_challenge ? T_SEARCH_OR_CHALLENGE : T_SEEKING;
        return say(canvas, text, color_title(canvas, view->color));
    }
    if (must_name_color(view))
        return say(canvas, view->roulette ? T_ASK_ROULETTE : T_ASK_COLOR);
    if (view->drew)
        return say(canvas, view->may_pass ? T_PLAY_OR_PASS : T_PLAY_DRAWN);
    const char *name = seat_name(canvas, table, view->turn);
    return say(canvas, view->playable_count ? T_YOUR_TURN : T_NOTHING_FITS, name);
}

static const char *prompt_text(const Canvas *canvas, const Table *table) {
    if (table->prompt == PROMPT_COMBO)
        return say(canvas, T_ASK_COMBO);
    if (table->prompt == PROMPT_COLOR && table->hinted && table->hint.color != NONE)
        return say(canvas, T_HINT_COLOR, color_title(canvas, table->hint.color));
    if (table->prompt == PROMPT_COLOR)
        return say(canvas, table->view.roulette ? T_ASK_ROULETTE : T_ASK_COLOR);
    if (table->prompt == PROMPT_WHO)
        return say(canvas, table->move.verb == VERB_PLAY ? T_ASK_CUTTER : T_ASK_CALLER);
    if (table->prompt == PROMPT_TARGET)
        return say(canvas,
                   would_swap(table, table->move.cards.items[0]) ? T_ASK_TARGET : T_ASK_AIM);
    return "";
}

const char *advice_text(const Canvas *canvas, const Table *table) {
    const SeatView *view = &table->view;
    if (table->refusal_left > 0)
        return say(canvas, REFUSAL_REASONS[table->refusal], color_title(canvas, view->color),
                   face_title(canvas, view->top));
    if (table->hinted && (table->prompt == PROMPT_NOTHING || table->prompt == PROMPT_COMBO))
        return hint_text(canvas, table);
    if (table->prompt != PROMPT_NOTHING)
        return prompt_text(canvas, table);
    if (table->stage.seeking)
        return say(canvas, T_SEEKING, color_title(canvas, view->color));
    Control reaction = window_is_open(table) ? open_reaction(table, NONE) : CONTROL_NOTHING;
    if (reaction == CONTROL_CUT_IN && !viewer_on_turn(table))
        return say(canvas, on_shared_pads(&table->game->lineup) ? T_SOMEONE_MAY_CUT : T_MAY_CUT_IN);
    if (reaction == CONTROL_UNO || reaction == CONTROL_CATCH) {
        int text = reaction == CONTROL_UNO ? T_CALL_NOW : T_CATCH_NOW;
        return say(canvas, text, seat_name(canvas, table, view->exposed));
    }
    if (viewer_on_turn(table))
        return turn_text(canvas, table);
    return is_watching(table) ? say(canvas, T_ONLY_WATCHING) : "";
}

void draw_news(Canvas *canvas, const Table *table) {
    draw_label(canvas, safe_area(canvas), B_NEWS, news_text(canvas, table), L_WHITE);
    int ink = table->refusal_left > 0 ? L_ALARM : L_GOLD;
    draw_label(canvas, safe_area(canvas), B_ADVICE, advice_text(canvas, table), ink);
}
