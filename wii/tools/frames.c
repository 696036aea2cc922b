/* Times every frame of a crowded table: ten players, 29 cards each, `hard` opponents, at the usual
 * speed, with four remotes pointing. It replaces main.c, on either back end. Times are microseconds
 * of the time base. */
#include "base/numbers.h"
#include "platform/usage.h"
#include "tools/autoplay.h"

#ifndef BENCH_FRAMES
#define BENCH_FRAMES 3600 /* at each table */
#endif

#define AUDIO_CONTROL (*(volatile uint32_t *)0xcd006c00)
#define AUDIO_SAMPLES (*(volatile uint32_t *)0xcd006c08)

enum {
    COUNT_AT_48_KHZ = 0x23,
    BENCH_HAND = 29,
    PRESS_PAUSE = 20,
};

static App app;
static int longest_think, pointing;

static int microseconds_since(uint64_t start) {
    return (int)(platform_microseconds() - start);
}

/* The time base, at 60.75 MHz. It must be read as differences. */
static uint32_t ticks(void) {
    uint32_t now;
    __asm__ volatile("mftb %0" : "=r"(now));
    return now;
}

/* libogc calls this first of all. Its start-up then sets the time base, so the audio interface's
 * sample counter stands in as the stopwatch until main. */
void __SYS_PreInit(void) {
    AUDIO_CONTROL = COUNT_AT_48_KHZ;
}

/* Without libogc, the emulator's clock is set so that the time base starts from zero. */
static int microseconds_before_main(void) {
    return (int)(AUDIO_SAMPLES != 0 ? AUDIO_SAMPLES * 1000 / 48 : ticks() / 243 * 4);
}

/* The last remote's buttons are only reported, so that their delay can be timed from outside. */
static void watch_remotes(const Input *input) {
    static int held;
    pointing = 0;
    for (int i = 0; i < MAX_PADS; i++)
        pointing += input->pads[i].pointing;
    if (input->pads[MAX_PADS - 1].buttons != held)
        autoplay_report("buttons", held = input->pads[MAX_PADS - 1].buttons);
}

/* The first player's remote gives way to the made-up controller; the others go on pointing. */
static void press(Input *input) {
    Input real = *input;
    autoplay_press(&app, input, PRESS_PAUSE);
    for (int i = 1; i < MAX_PADS; i++) {
        input->pads[i] = real.pads[i];
        input->pads[i].buttons = 0;
    }
}

/* From reading the controllers to the last quad, and what devices take of the wait for the TV. */
static int run_frame(bool pressing) {
    Input input;
    uint64_t start = platform_microseconds();
    platform_input(&input);
    watch_remotes(&input);
    if (pressing)
        press(&input);
    step_app(&app, &input);
    platform_frame(&app.frame, &app.ui.session.library.media);
    int taken = microseconds_since(start);
    uint64_t before = platform_device_microseconds();
    platform_show();
    return taken + (int)(platform_device_microseconds() - before);
}

/* Choosing changes nothing, so it can be timed again, alone. */
static void time_thinking(void) {
    static Move move;
    const Game *game = &app.ui.session.game;
    if (game->secret.state.winner != NONE)
        return;
    uint64_t start = platform_microseconds();
    choose_move(&game->secret.minds, &game->secret.state, game->secret.state.turn, LEVEL_HARD,
                &move);
    longest_think = greater(longest_think, microseconds_since(start));
    platform_show();
}

/* A deck too small for ten such hands is dealt the largest that it allows. */
static void time_table(int deck, int humans) {
    autoplay_set_up(&app, deck, MAX_SEATS, LEVEL_HARD);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        app.ui.session.settings.lineup.players[seat].source =
            seat < humans ? SOURCE_CONTROLLER : SOURCE_COMPUTER;
    app.ui.session.deck.rules.hand =
        lesser(BENCH_HAND, (deck_size(&app.ui.session.library.deck) - 20) / MAX_SEATS);
    app.ui.session.deck.rules.combos = app.ui.session.deck.rules.chains =
        app.ui.session.deck.rules.cut_in = true; /* the most to think about */
    app.ui.session.deck.rules.limit =
        app.ui.session.deck.rules.limit > 0 ? app.ui.session.deck.rules.limit + 10 : 0;
    for (int frames = 0, moves = NONE; frames < BENCH_FRAMES;) {
        int taken = run_frame(true);
        autoplay_report(app.ui.screen == SCREEN_TABLE ? "table" : "other", taken);
        if (app.ui.screen != SCREEN_TABLE)
            continue;
        frames++;
        autoplay_report("pointing", pointing);
        if (moves != app.ui.session.game.moves)
            time_thinking();
        moves = app.ui.session.game.moves;
    }
}

int main(int argc, char **argv) {
    Console console;
    Usage usage;
    int before_main = microseconds_before_main();
    uint32_t start = ticks();
    platform_start(argc, argv, &console);
    console.seed = 1;
    start_app(&app, &console, builtin_pack, builtin_pack_size);
    run_frame(false);
    platform_show();
    autoplay_report("menu", before_main + (int)((ticks() - start) / 243 * 4));
    while (pointing < MAX_PADS)
        run_frame(false);
    for (int deck = app.ui.session.library.deck_count - 1; deck >= 0; deck--)
        time_table(deck, 1);
    /* Behind the curtain, a whole hand of new cards comes into sight on one frame. */
    time_table(app.ui.session.library.deck_count - 1, 3);
    platform_usage(&usage);
    autoplay_report("think", longest_think);
    autoplay_report("memory", (int)usage.memory);
    autoplay_report("stack", (int)usage.stack);
    autoplay_report("done", 0);
    platform_exit(REQUEST_POWER_OFF);
}
