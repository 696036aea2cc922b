/* How Bluetooth is doing, for whoever has to find out why a remote does not answer. */
#ifndef BLUETOOTH_STATUS_H
#define BLUETOOTH_STATUS_H

#include "platform/controllers/remote.h"

typedef enum {
    BLUETOOTH_CLOSED, /* the module has not been reached */
    BLUETOOTH_STARTING,
    BLUETOOTH_LISTENING,
    BLUETOOTH_STOPPED,
} BluetoothStage;

/* Each with what its `code` is. */
typedef enum {
    TROUBLE_NONE,
    TROUBLE_OPENING,    /* IOS's result */
    TROUBLE_USB,        /* IOS's result */
    TROUBLE_NO_ANSWER,  /* the command */
    TROUBLE_REFUSED,    /* the command << 8, and the module's status */
    TROUBLE_HARDWARE,   /* the module's own code */
    TROUBLE_NOT_PAIRED, /* the low two bytes of the caller's address */
    TROUBLE_NO_ROOM,    /* the same */
    TROUBLE_CONNECTING, /* the module's status, or 0 if it never told */
    TROUBLE_LINK_LOST,  /* the module's reason */
    TROUBLE_SILENT,     /* the RemoteStage at which a remote stopped answering */
} TroubleKind;

typedef struct {
    TroubleKind kind;
    int code;
} Trouble;

typedef enum {
    REMOTE_STAGE_ABSENT,
    REMOTE_STAGE_CALLING,
    REMOTE_STAGE_OPENING, /* its two channels */
    REMOTE_STAGE_SETTING_UP,
    REMOTE_STAGE_READY,
} RemoteStage;

typedef struct {
    RemoteStage stage;
    int failed_tasks; /* a bit for each Task of handshake.h that was given up */
    int battery;      /* about 200 when new */
    Accessory accessory;
    int dots; /* how many lights its camera sees; the sensor bar is two */
} RemoteStatus;

typedef struct {
    BluetoothStage stage;
    int steps_done, steps; /* of the module's start-up */
    Trouble last_trouble;
    int paired; /* remotes that the console knows */
    RemoteStatus remotes[MAX_PADS];
} BluetoothStatus;

#endif
