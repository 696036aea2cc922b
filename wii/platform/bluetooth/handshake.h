/* What is asked of a remote, one task at a time, and its answers: lights, motor, camera, accessory
 * and what it is to report. */
#ifndef BLUETOOTH_HANDSHAKE_H
#define BLUETOOTH_HANDSHAKE_H

#include "platform/bluetooth/packets.h"
#include "platform/controllers/remote.h"

enum {
    LONGEST_REPORT = 22,
    FULL_REPORT = 0x37, /* buttons, gravity, four dots and the accessory */
};

/* Of those that are due, the first is always taken next. */
typedef enum {
    TASK_LIGHTS, /* and the motor */
    TASK_STATUS,
    TASK_CALIBRATION,
    TASK_CAMERA_CLOCK,
    TASK_CAMERA_POWER,
    TASK_CAMERA_UNLOCK,
    TASK_CAMERA_GAIN,
    TASK_CAMERA_LIMIT,
    TASK_CAMERA_FORMAT,
    TASK_CAMERA_START,
    TASK_REPORTING,
    TASK_ACCESSORY_WAKE,
    TASK_ACCESSORY_PLAIN,
    TASK_ACCESSORY_NAME,
    TASKS,
} Task;

typedef struct {
    int player;
    int sensitivity; /* of the camera, 1 to 5 */
    bool rumble;
    int due;    /* a bit for each task */
    int failed; /* the same, for those that were given up */
    int task;   /* the one that awaits its answer, or NONE */
    int patience;
    uint8_t tries[TASKS];
    bool out_of_step; /* a write went unanswered, and its answer may yet come */
    int camera_passes;

    /* What the answers have told. */
    int battery;
    bool plugged;
    Accessory accessory;
    uint8_t weightless[3], one_g[3]; /* what each axis reads */
} Handshake;

void start_handshake(Handshake *handshake, int player, int sensitivity);
void handshake_tick(Handshake *handshake, int elapsed);
void handshake_rumble(Handshake *handshake, bool rumble);

/* For a remote that has gone quiet: it stops reporting whenever its status changes. */
void handshake_nudge(Handshake *handshake);

bool handshake_is_done(const Handshake *handshake);

/* Whether that part of a report can be believed yet. */
bool camera_is_ready(const Handshake *handshake);
bool accessory_is_ready(const Handshake *handshake);

/* Takes every report, from its number on. */
void handshake_take_report(Handshake *handshake, Packet report);

/* Writes the next report, and gives its size or 0. */
int handshake_next_report(Handshake *handshake, uint8_t out[LONGEST_REPORT]);

#endif
