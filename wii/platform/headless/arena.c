/* The C side of `savage simulate`. The request is a contest, the first round and how many to play,
 * in big-endian words. The reply, in this computer's order, is microseconds and each Outcome. */
#include <stdio.h>
#include <time.h>

#include "platform/headless/arena_rounds.h"
#include "platform/headless/requests.h"

static void put_word(int32_t word) {
    fwrite(&word, sizeof word, 1, stdout);
}

int main(void) {
    static Contest contest;
    static Outcome outcomes[MAX_BATCH];
    Wire wire = read_input(LARGEST_REQUEST);
    wire_contest(&wire, &contest);
    int first = wire_word(&wire);
    int count = lesser(wire_word(&wire), MAX_BATCH);

    clock_t start = clock();
    for (int i = 0; i < count; i++)
        play_round(&contest, first + i, choose_move, &outcomes[i]);
    put_word((int32_t)((double)(clock() - start) * 1e6 / CLOCKS_PER_SEC));

    for (int i = 0; i < count; i++) {
        put_word(outcomes[i].winner);
        put_word(outcomes[i].moves);
        put_word(outcomes[i].points);
        put_word((int32_t)outcomes[i].ending);
        for (int player = 0; player < contest.levels_count; player++)
            put_word(outcomes[i].eliminated_by[player]);
    }
    return 0;
}
