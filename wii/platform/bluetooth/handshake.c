#include "platform/bluetooth/handshake.h"

#include "base/numbers.h"
#include "platform/bluetooth/accessory.h"

enum {
    LIGHTS = 0x11,
    REPORTING = 0x12,
    CAMERA_CLOCK = 0x13,
    ASK_STATUS = 0x15,
    WRITE = 0x16,
    READ = 0x17,
    CAMERA_POWER = 0x1a,
    STATUS = 0x20,
    READ_ANSWER = 0x21,
    ACKNOWLEDGEMENT = 0x22,
    FIRST_DATA_REPORT = 0x30,
};

/* In the first byte of any report to the remote. */
enum {
    MOTOR = 1,
    ACKNOWLEDGE = 2,
    ON = 4,
    REGISTERS = 4,
};

enum {
    CAMERA = 0xb0,
    ACCESSORY = 0xa4,
    ACCESSORY_PLUGGED = 2,
    CALIBRATION_BYTES = 10,
    PATIENCE = 200,
    REST = 100, /* after a refusal: a plug that is being pushed in needs it */
    MOST_TRIES = 6,
    MOST_PASSES = 2,
};

#define BIT(task) (1 << (task))
#define TASKS_FROM(first, last) (BIT((last) + 1) - BIT(first))
#define CAMERA_TASKS TASKS_FROM(TASK_CAMERA_CLOCK, TASK_CAMERA_START)
#define ACCESSORY_TASKS TASKS_FROM(TASK_ACCESSORY_WAKE, TASK_ACCESSORY_NAME)

/* Only registers are written, never the remote's lasting memory. */
#define WRITING(device, place, size) WRITE, REGISTERS, device, 0, place, size

static const struct {
    uint8_t size;
    uint8_t bytes[LONGEST_REPORT];
} reports[TASKS] = {
    [TASK_LIGHTS] = {2, {LIGHTS, ACKNOWLEDGE}},
    [TASK_STATUS] = {2, {ASK_STATUS}},
    [TASK_CALIBRATION] = {7, {READ, 0, 0, 0, 0x16, 0, CALIBRATION_BYTES}},
    [TASK_CAMERA_CLOCK] = {2, {CAMERA_CLOCK, ON | ACKNOWLEDGE}},
    [TASK_CAMERA_POWER] = {2, {CAMERA_POWER, ON | ACKNOWLEDGE}},
    [TASK_CAMERA_UNLOCK] = {22, {WRITING(CAMERA, 0x30, 1), 1}},
    [TASK_CAMERA_GAIN] = {22, {WRITING(CAMERA, 0x00, 9)}},
    [TASK_CAMERA_LIMIT] = {22, {WRITING(CAMERA, 0x1a, 2)}},
    [TASK_CAMERA_FORMAT] = {22, {WRITING(CAMERA, 0x33, 1), 1}},
    [TASK_CAMERA_START] = {22, {WRITING(CAMERA, 0x30, 1), 8}},
    [TASK_REPORTING] = {3, {REPORTING, ON | ACKNOWLEDGE, FULL_REPORT}},
    [TASK_ACCESSORY_WAKE] = {22, {WRITING(ACCESSORY, 0xf0, 1), 0x55}},
    [TASK_ACCESSORY_PLAIN] = {22, {WRITING(ACCESSORY, 0xfb, 1), 0}},
    [TASK_ACCESSORY_NAME] = {7, {READ, REGISTERS, ACCESSORY, 0, 0xfa, 0, ACCESSORY_BYTES}},
};

/* The five levels of the console's own setting. */
static const struct {
    uint8_t gain[9], limit[2];
} sensitivities[] = {
    {{2, 0, 0, 0x71, 1, 0, 0x64, 0, 0xfe}, {0xfd, 5}},
    {{2, 0, 0, 0x71, 1, 0, 0x96, 0, 0xb4}, {0xb3, 4}},
    {{2, 0, 0, 0x71, 1, 0, 0xaa, 0, 0x64}, {0x63, 3}},
    {{2, 0, 0, 0x71, 1, 0, 0xc8, 0, 0x36}, {0x35, 3}},
    {{7, 0, 0, 0x71, 1, 0, 0x72, 0, 0x20}, {0x1f, 3}},
};

void start_handshake(Handshake *handshake, int player, int sensitivity) {
    *handshake = (Handshake){
        .player = player,
        .sensitivity = clamp(sensitivity, 1, COUNT_OF(sensitivities)),
        .due = TASKS_FROM(TASK_LIGHTS, TASK_REPORTING),
        .task = NONE,
        .weightless = {128, 128, 128},
        .one_g = {154, 154, 154},
    };
}

static int unfinished(const Handshake *handshake) {
    return handshake->due | (handshake->task != NONE ? BIT(handshake->task) : 0);
}

bool handshake_is_done(const Handshake *handshake) {
    return (unfinished(handshake) & ~BIT(TASK_LIGHTS)) == 0;
}

bool camera_is_ready(const Handshake *handshake) {
    return (unfinished(handshake) & CAMERA_TASKS) == 0;
}

bool accessory_is_ready(const Handshake *handshake) {
    return (unfinished(handshake) & ACCESSORY_TASKS) == 0;
}

/* The lights' report carries the change, since the motor's own is never acknowledged. */
void handshake_rumble(Handshake *handshake, bool rumble) {
    handshake->due |= rumble != handshake->rumble ? BIT(TASK_LIGHTS) : 0;
    handshake->rumble = rumble;
}

void handshake_nudge(Handshake *handshake) {
    handshake->due |= unfinished(handshake) == 0 ? BIT(TASK_STATUS) : 0;
}

/* An acknowledgement does not say which write it is for, so after one came late the others prove
 * nothing, and the camera is set up once more. */
static void succeed(Handshake *handshake) {
    if (handshake->task == TASK_CAMERA_START && handshake->out_of_step &&
        handshake->camera_passes++ < MOST_PASSES) {
        handshake->due |= TASKS_FROM(TASK_CAMERA_UNLOCK, TASK_CAMERA_START);
        handshake->out_of_step = false;
    }
    handshake->failed &= ~BIT(handshake->task);
    handshake->tries[handshake->task] = 0;
    handshake->task = NONE;
    handshake->patience = 0;
}

/* A task is given up in the end, because some makes obey without ever answering. */
static void fail(Handshake *handshake) {
    if (++handshake->tries[handshake->task] < MOST_TRIES) {
        handshake->due |= BIT(handshake->task);
    } else {
        handshake->failed |= BIT(handshake->task);
        handshake->tries[handshake->task] = 0;
    }
    handshake->task = NONE;
}

/* A remote that has refused a task stays silent until it is asked for its status. */
static void take_refusal(Handshake *handshake) {
    fail(handshake);
    handshake->due |= BIT(TASK_STATUS);
    handshake->patience = REST;
}

void handshake_tick(Handshake *handshake, int elapsed) {
    handshake->patience = greater(0, handshake->patience - elapsed);
    if (handshake->task == NONE || handshake->patience > 0)
        return;
    handshake->out_of_step |= reports[handshake->task].bytes[0] == WRITE;
    fail(handshake);
}

/* An accessory may have been changed for another since the last status, so it is asked again. */
static void take_status(Handshake *handshake, int flags, int battery) {
    if (handshake->task == TASK_STATUS)
        succeed(handshake);
    handshake->battery = battery;
    handshake->plugged = flags & ACCESSORY_PLUGGED;
    handshake->due |= BIT(TASK_REPORTING) | (handshake->plugged ? ACCESSORY_TASKS : 0);
    if (!handshake->plugged)
        handshake->accessory = ACCESSORY_NONE;
}

/* Other makes may hold nonsense here, and are better off with the usual values. */
static void take_calibration(Handshake *handshake, const uint8_t *bytes) {
    for (int axis = 0; axis < 3; axis++) {
        int weightless = bytes[axis], one_g = bytes[4 + axis];
        if (magnitude(weightless - 128) <= 24 && magnitude(one_g - weightless - 26) <= 10) {
            handshake->weightless[axis] = (uint8_t)weightless;
            handshake->one_g[axis] = (uint8_t)one_g;
        }
    }
}

static void take_read_answer(Handshake *handshake, int error, const uint8_t *bytes) {
    bool naming = handshake->task == TASK_ACCESSORY_NAME;
    if (error != 0 || (naming && is_loose(bytes))) {
        take_refusal(handshake);
        return;
    }
    if (naming) {
        handshake->accessory = handshake->plugged ? accessory_named(bytes) : ACCESSORY_NONE;
        handshake->due |= BIT(TASK_REPORTING);
    } else {
        take_calibration(handshake, bytes);
    }
    succeed(handshake);
}

void handshake_take_report(Handshake *handshake, Packet report) {
    static const uint8_t nothing[LONGEST_REPORT];
    const uint8_t *bytes = report.bytes;
    const uint8_t *asked = handshake->task != NONE ? reports[handshake->task].bytes : nothing;
    if (bytes[0] == STATUS && report.size >= 7) {
        take_status(handshake, bytes[3], bytes[6]);
    } else if (bytes[0] == READ_ANSWER && report.size >= LONGEST_REPORT) {
        if (asked[0] == READ && bytes[5] == asked[4])
            take_read_answer(handshake, bytes[3] & 15, bytes + 6);
    } else if (bytes[0] == ACKNOWLEDGEMENT && report.size >= 5) {
        bool awaited = handshake->task != NONE && bytes[3] == asked[0];
        if (awaited && bytes[4] != 0)
            take_refusal(handshake);
        else if (awaited && asked[0] != READ && asked[0] != ASK_STATUS)
            succeed(handshake);
    } else if (bytes[0] >= FIRST_DATA_REPORT && bytes[0] != FULL_REPORT && asked[0] != REPORTING) {
        handshake->due |= BIT(TASK_REPORTING);
    }
}

int handshake_next_report(Handshake *handshake, uint8_t out[LONGEST_REPORT]) {
    handshake->due &= handshake->plugged ? ~0 : ~ACCESSORY_TASKS;
    if (handshake->due == 0 || handshake->patience > 0)
        return 0;
    int task = 0;
    while (!(handshake->due & BIT(task)))
        task++;
    handshake->due &= ~BIT(task);
    handshake->task = task;
    handshake->patience = PATIENCE;
    memcpy(out, reports[task].bytes, LONGEST_REPORT);
    out[1] |=
        (handshake->rumble ? MOTOR : 0) | (task == TASK_LIGHTS ? 0x10 << handshake->player : 0);
    if (task == TASK_CAMERA_GAIN)
        memcpy(out + 6, sensitivities[handshake->sensitivity - 1].gain, out[5]);
    else if (task == TASK_CAMERA_LIMIT)
        memcpy(out + 6, sensitivities[handshake->sensitivity - 1].limit, out[5]);
    return reports[task].size;
}
