/* What a back end has found of the card, for showing to someone who must tell why it fails. */
#ifndef CARD_REPORT_H
#define CARD_REPORT_H

#include "platform/card/partitions.h"
#include "ports/findings.h"

/* No text is NULL. Each is a constant, apart from `folder`, which is fixed at start-up. */
typedef struct {
    const char *device; /* "SD", "USB", "SD A" or "SD B" (memory card slots); "" if none answered */
    Partition partition;
    const char *folder;     /* UTF-8, such as "/apps/unosavage/" */
    FileStatus save_status; /* of the last look for the save, or write to it */
    uint32_t save_bytes;    /* under SAVE_BYTES until the game has made it whole */
    FileStatus fault;       /* the last, or OK. A missing file is none. */
    const char *fault_step; /* "start", "mount", "swap", "find", "read", "create" or "write" */
} CardReport;

/* Only the back end changes it. Reading it touches no device. */
extern CardReport card_report;

void start_card_report(const char *folder);

/* The card, the save and any fault of theirs. */
void describe_card(Finding findings[PART_COUNT]);

/* Returns `status`, having recorded it if it is a fault. */
FileStatus note_card_step(const char *step, FileStatus status);

/* Records what is in the slot, and says whether the game may use it: OK, NOT_FAT or FAILED.
 * Any volume but the first that was seen is FAILED, since the game has not read its save. */
FileStatus identify_card(const char *device, ReadSector *read);

#endif
