#include "platform/bluetooth/pointer.h"

#include <limits.h>

#include "base/numbers.h"

/* In the camera's pixels. The picture and its margin fill the same part of the view as with libogc,
 * so that both builds feel alike. */
enum {
    VIEW_WIDTH = 560,
    VIEW_HEIGHT = 420,
    BAR_OFFSET = 110, /* from the middle of the TV to the bar */
    SHORTEST_BAR = 24,
    USUAL_BAR = 130, /* from two metres */
    LONGEST_JUMP = 120,
    EDGE = 24,
};

enum {
    FINE = 16,
    MEMORY = 100, /* milliseconds for which a blink of the bar is ignored */
    DOUBT = 250,  /* and for which a doubtful bar outranks another pair of lights */
    SLOWEST = 24, /* of 256: the share of the way that the pointer goes with each report */
    HURRY = 10,   /* added for each pixel that it lags, so that only trembling is smoothed */
};

static Dot minus(Dot a, Dot b) {
    return (Dot){a.x - b.x, a.y - b.y};
}

static Dot plus(Dot a, Dot b) {
    return (Dot){a.x + b.x, a.y + b.y};
}

static int along(Dot a, Dot b) {
    return a.x * b.x + a.y * b.y;
}

static int across(Dot a, Dot b) {
    return a.x * b.y - a.y * b.x;
}

static int steps(Dot a) {
    return magnitude(a.x) + magnitude(a.y);
}

/* In sixteenths. */
static int fine_length(Dot a) {
    int square = along(a, a) * FINE * FINE, root = 0;
    for (int bit = 1 << 14; bit != 0; bit >>= 1)
        root |= (root | bit) * (root | bit) <= square ? bit : 0;
    return root;
}

void pointer_tick(Pointer *pointer, int elapsed) {
    pointer->fresh_for = greater(0, pointer->fresh_for - elapsed);
    if (pointer->doubtful_for > 0)
        pointer->doubtful_for = lesser(pointer->doubtful_for + elapsed, DOUBT);
}

/* How unlike the bar a pair of lights is; INT_MAX if it cannot be the bar. */
typedef int Cost(const Pointer *pointer, Dot left, Dot right);

/* The bar that we are following keeps its length and slope, however the remote is shaken. */
static int cost_as_same_bar(const Pointer *pointer, Dot left, Dot right) {
    Dot before = minus(pointer->right, pointer->left);
    if (steps(minus(minus(right, left), before)) > steps(before) / 4)
        return INT_MAX;
    return steps(minus(left, pointer->left));
}

/* A bar lies level, and is about as long as when it was last seen. */
static int cost_as_new_bar(const Pointer *pointer, Dot left, Dot right) {
    Dot bar = minus(right, left), before = minus(pointer->right, pointer->left);
    int run = along(pointer->level, bar), rise = magnitude(across(pointer->level, bar));
    if (run <= 0 || 3 * rise > 2 * run)
        return INT_MAX;
    int expected = steps(before) > 0 ? fine_length(before) : USUAL_BAR * FINE;
    return 256 * rise / run + magnitude(fine_length(bar) - expected) / (2 * FINE);
}

static bool find_pair(Pointer *pointer, const Dot *dots, int count, Cost *cost) {
    int least = INT_MAX, left = 0, right = 0;
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
            bool apart = steps(minus(dots[j], dots[i])) >= SHORTEST_BAR;
            int found = apart ? cost(pointer, dots[i], dots[j]) : INT_MAX;
            if (found < least)
                least = found, left = i, right = j;
        }
    }
    if (least == INT_MAX)
        return false;
    pointer->left = dots[left];
    pointer->right = dots[right];
    return true;
}

static bool is_well_in_view(Dot dot) {
    return magnitude(dot.x) < CAMERA_WIDTH / 2 - EDGE &&
           magnitude(dot.y) < CAMERA_HEIGHT / 2 - EDGE;
}

/* One end is hidden or out of view, and is taken to have moved as the other has. */
static bool follow_one_end(Pointer *pointer, const Dot *dots, int count) {
    Dot jump = {LONGEST_JUMP, 0};
    for (int i = 0; i < 2 * count; i++) {
        Dot moved = minus(dots[i / 2], i % 2 ? pointer->right : pointer->left);
        jump = steps(moved) < steps(jump) ? moved : jump;
    }
    if (steps(jump) == LONGEST_JUMP)
        return false;
    pointer->left = plus(pointer->left, jump);
    pointer->right = plus(pointer->right, jump);
    return true;
}

/* The bar that we follow is kept, unless it has long been askew or short of an end in plain view.
 */
static bool find_bar(Pointer *pointer, const Dot *dots, int count) {
    bool following = pointer->fresh_for > 0, odd;
    if ((!following || pointer->doubtful_for == DOUBT) &&
        find_pair(pointer, dots, count, cost_as_new_bar))
        odd = false;
    else if (following && find_pair(pointer, dots, count, cost_as_same_bar))
        odd = cost_as_new_bar(pointer, pointer->left, pointer->right) == INT_MAX;
    else if (following && follow_one_end(pointer, dots, count))
        odd = is_well_in_view(pointer->left) && is_well_in_view(pointer->right);
    else
        return false;
    pointer->doubtful_for = odd ? greater(pointer->doubtful_for, 1) : 0;
    return true;
}

void pointer_see(Pointer *pointer, const Dot *dots, int count, Gravity gravity) {
    pointer->level =
        (Dot){(3 * pointer->level.x + gravity.z) / 4, (3 * pointer->level.y + gravity.x) / 4};
    if (!find_bar(pointer, dots, count))
        return;
    /* The bar's own slope gives the roll far more steadily than gravity does. */
    Dot bar = minus(pointer->right, pointer->left), twice = plus(pointer->left, pointer->right);
    int length = fine_length(bar), scale = FINE * FINE / 2;
    Dot seen = {along(bar, twice) * scale / length, across(bar, twice) * scale / length};
    Dot lag = minus(seen, pointer->aim);
    int share = pointer->fresh_for > 0 ? lesser(SLOWEST + steps(lag) * HURRY / FINE, 256) : 256;
    pointer->aim = plus(pointer->aim, (Dot){lag.x * share / 256, lag.y * share / 256});
    pointer->fresh_for = MEMORY;
}

void pointer_place(const Pointer *pointer, bool bar_on_top, int width, RemoteState *state) {
    int x = VIEW_WIDTH / 2 * FINE - pointer->aim.x;
    int y = (VIEW_HEIGHT / 2 + (bar_on_top ? -BAR_OFFSET : BAR_OFFSET)) * FINE + pointer->aim.y;
    state->pointing = pointer->fresh_for > 0 && x >= 0 && x <= VIEW_WIDTH * FINE && y >= 0 &&
                      y <= VIEW_HEIGHT * FINE;
    state->x = x * (width + 2 * POINTER_MARGIN) / (VIEW_WIDTH * FINE);
    state->y = y * (SCREEN_HEIGHT + 2 * POINTER_MARGIN) / (VIEW_HEIGHT * FINE);
}
