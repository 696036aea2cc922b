/* Everything that the screens remember between frames. */
#ifndef UI_MODEL_H
#define UI_MODEL_H

#include "base/bytes.h"
#include "engine/cards.h"
#include "engine/events.h"
#include "engine/moves.h"
#include "engine/rules.h"
#include "formats/settings.h"
#include "ports/frame.h"
#include "session/library.h"
#include "session/slots.h"
#include "ui/canvas.h"
#include "ui/controls.h"
#include "ui/focus.h"
#include "ui/game.h"
#include "ui/motion.h"

/* A screen to go back to, and where its focus was. */
typedef struct {
    Screen screen;
    Control control;
    int item;
    int page;
} Visit;

/* An entry of the help. */
typedef struct {
    int card; /* NONE for a rule */
    int title;
    int text;
    int amount;
} Topic;

typedef struct {
    char text[TEXT_BYTES];
} Notice;

typedef struct {
    SaveFile file;
    SavedMatch match; /* the one to resume */
    int sequence;
    int newest;   /* the slot written last, or NONE */
    int kept;     /* a bit for each slot that must not be overwritten */
    bool blind;   /* the file could not be read, so writing might destroy something */
    int doubt;    /* good writes still needed before a fault would be news again */
    bool crowded; /* the players have been told that kept saves leave no room */
} Saves;

typedef struct {
    int card;
    bool face_up;
    Rect start;
    Rect end;
    Landing landing;
    int seat;
    int age;
    int length;
} Flight;

/* The table as it is shown, which catches up with the engine one event at a time. */
typedef struct {
    Cards hands[MAX_SEATS];
    bool eliminated[MAX_SEATS];
    Cards held; /* a hand in the middle of a swap */
    int top;
    int under;
    int pile;
    int color;
    int direction;
    int pending;
    int turn;
    bool busy;
    bool dealing;
    int upcoming; /* the next of the game's events */
    Event beat;   /* the event being shown */
    int age;
    int length;
    Event news;     /* what the line under the table tells */
    int news_count; /* how many cards that was about */
    bool seeking;   /* a roulette's victim is drawing */
    Flight flights[MAX_FLIGHTS];
    int flights_count;
    int shift; /* 1 or -1 while the viewer's cards slide to open or close a gap */
    int shift_at;
    int shift_age;
} Stage;

/* What the humans at the table are doing. */
typedef struct {
    int viewer;    /* the seat at the bottom of the screen */
    bool revealed; /* its cards are face up */
    int cursor;    /* a place in its hand, which decides the page shown */
    Prompt prompt;
    Move move;    /* being put together */
    Cards picked; /* the places in the hand of a combo's cards */
    bool uno_ready;
    bool hinted;
    Move hint;
    Refusal refusal;
    int refusal_left;
    int waited;    /* since the last move was shown */
    bool window;   /* a human has a moment to call, catch or cut in */
    bool polled;   /* the computers have had their chance to do so */
    Control early; /* a reaction that came while the move was being shown */
    int early_pad;
    bool hurry;
    bool skipping;
} Table;

typedef struct {
    Frame frame;
    Library library;
    Canvas canvas;
    Controls controls;
    Focus focus;
    Host host;
    int seed; /* of the next match */
    Settings settings;
    Saves saves;
    bool unsaved; /* the settings have changed */

    Screen screen;
    int screen_age;
    int page;
    Visit visits[MAX_SCREENS];
    int visits_count;
    Notice notices[MAX_NOTICES];
    int notices_count;
    Control question; /* what the question screen is about */
    int naming;       /* the seat whose name is being written */
    bool capitals;
    HelpTab tab;
    Topic topics[MAX_TOPICS];
    int topics_count;

    Cards kinds; /* one of each card of the loaded deck */
    int deck_age;
    int deck_key;
    int cards_key;
    Rules rules; /* for the next match with that deck */

    bool playing;
    Game game;
    Stage stage;
    Table table;
} App;

#endif
