#include "ui/news.h"

#include "base/text.h"
#include "engine/legal.h"
#include "generated/assets.h"
#include "ui/names.h"
#include "ui/reactions.h"
#include "ui/turns.h"
#include "ui/typeset.h"

/* One card or a combo that ends in it, with the colour that it names, if any. */
static const char *play_title(const App *app, int card, int count, int color) {
    const char *title = card_title(app, card);
    if (count > 1) {
        title = say(&app->canvas, T_COMBO_OF, digits(count), title);
    }
    return color == NONE ? title : say(&app->canvas, T_WITH_COLOR, title, color_title(app, color));
}

const char *news_text(const App *app) {
    const Canvas *canvas = &app->canvas;
    const Event *news = &app->stage.news;
    if (app->stage.dealing) {
        bool several = app->game.match.target > 0;
        return say(canvas, several ? T_ROUND_NUMBER : T_DEALING, digits(app->game.match.round + 1));
    }
    if (news->kind == EVENT_PASSED && news->seat == NONE) {
        return "";
    }
    const char *who = news->seat == NONE ? "" : seat_name(app, news->seat);
    const char *what = "";
    switch (news->kind) {
    case EVENT_PLAYED:
        what = play_title(app, news->card, app->stage.news_count, news->other);
        break;
    case EVENT_COLOR_NAMED:
        what = color_title(app, news->amount);
        break;
    case EVENT_DREW:
        what = card_count(app, app->stage.news_count);
        break;
    case EVENT_PENALTY_TAKEN:
    case EVENT_ALL_DRAW:
        what = card_count(app, news->amount);
        break;
    case EVENT_SWAPPED:
    case EVENT_DUEL:
    case EVENT_CHALLENGED:
    case EVENT_CAUGHT:
        what = seat_name(app, news->other);
        break;
    case EVENT_WON:
        what = point_count(app, news->amount);
        break;
    default:
        break;
    }
    return say(canvas, T_NEWS_PLAYED + (int)news->kind, who, what);
}

static const char *hint_text(const App *app, const Move *hint) {
    const char *what = "";
    if (hint->verb == VERB_COLOR) {
        what = color_title(app, hint->color);
    } else if (hint->verb == VERB_PLAY) {
        what = play_title(app, hint->cards.items[hint->cards.count - 1], hint->cards.count,
                          hint->color);
        if (hint->target != NONE) {
            what = say(&app->canvas, T_WITH_TARGET, what, seat_name(app, hint->target));
        }
    }
    return say(&app->canvas, T_HINT_PLAY + (int)hint->verb, what);
}

static const char *turn_text(const App *app) {
    const Canvas *canvas = &app->canvas;
    const State *state = &app->game.state;
    bool playable = next_playable(app, 0) != NONE;
    if (state->pending > 0) {
        const char *owed = card_count(app, state->pending);
        if (check_verb(state, state->turn, VERB_CHALLENGE) == REFUSAL_OK) {
            return say(canvas, T_TAKE_OR_CHALLENGE, owed);
        }
        return say(canvas, playable ? T_ANSWER_OR_TAKE : T_MUST_TAKE, owed);
    }
    if (state->roulette) {
        return say(canvas, T_ASK_ROULETTE);
    }
    if (state->drawn != NONE) {
        bool may_pass = check_verb(state, state->turn, VERB_PASS) == REFUSAL_OK;
        return say(canvas, may_pass ? T_PLAY_OR_PASS : T_PLAY_DRAWN);
    }
    return say(canvas, playable ? T_YOUR_TURN : T_NOTHING_FITS, seat_name(app, state->turn));
}

static const char *prompt_text(const App *app) {
    switch (app->table.prompt) {
    case PROMPT_COMBO:
        return say(&app->canvas, T_ASK_COMBO);
    case PROMPT_COLOR:
        if (app->table.hinted && app->table.hint.color != NONE) {
            return say(&app->canvas, T_HINT_COLOR, color_title(app, app->table.hint.color));
        }
        return say(&app->canvas, app->game.state.roulette ? T_ASK_ROULETTE : T_ASK_COLOR);
    case PROMPT_TARGET:
        return say(&app->canvas, T_ASK_TARGET);
    default:
        return "";
    }
}

const char *advice_text(const App *app) {
    const Canvas *canvas = &app->canvas;
    const Table *table = &app->table;
    const State *state = &app->game.state;
    if (table->refusal_left > 0) {
        const char *color = color_title(app, state->color);
        return say(canvas, T_REFUSED_OK + (int)table->refusal, color, face_title(app, state->top));
    }
    if (table->hinted && (table->prompt == PROMPT_NOTHING || table->prompt == PROMPT_COMBO)) {
        return hint_text(app, &table->hint);
    }
    if (table->prompt != PROMPT_NOTHING) {
        return prompt_text(app);
    }
    if (app->stage.seeking) {
        return say(canvas, T_SEEKING, color_title(app, state->color));
    }
    if (app->stage.busy || table->skipping) {
        return is_watching(app) ? say(canvas, T_ONLY_WATCHING) : "";
    }
    Control reaction = table->window && !table->polled ? open_reaction(app, NONE) : CONTROL_NOTHING;
    if (reaction == CONTROL_CUT_IN && !viewer_on_turn(app)) {
        return say(canvas, T_MAY_CUT_IN);
    }
    if (reaction == CONTROL_UNO || reaction == CONTROL_CATCH) {
        int text = reaction == CONTROL_UNO ? T_CALL_NOW : T_CATCH_NOW;
        return say(canvas, text, seat_name(app, state->exposed));
    }
    if (viewer_on_turn(app)) {
        return turn_text(app);
    }
    return is_watching(app) ? say(canvas, T_ONLY_WATCHING) : "";
}
