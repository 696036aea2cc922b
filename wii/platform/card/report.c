#include "platform/card/report.h"

#include <stdbool.h>

CardReport card_report;
static bool identified;

void start_card_report(const char *folder) {
    card_report = (CardReport){.device = "",
                               .partition = {.table = "", .format = ""},
                               .folder = folder,
                               .save_status = FILE_STATUS_NO_CARD,
                               .fault_step = ""};
    identified = false;
}

FileStatus note_card_step(const char *step, FileStatus status) {
    if (status != FILE_STATUS_OK && status != FILE_STATUS_MISSING) {
        card_report.fault = status;
        card_report.fault_step = step;
    }
    return status;
}

FileStatus identify_card(const char *device, ReadSector *read) {
    Partition found;
    FileStatus status = find_partition(read, &found);
    if (!identified) {
        card_report.device = device;
        card_report.partition = found;
        identified = status == FILE_STATUS_OK;
    } else if (status != FILE_STATUS_FAILED &&
               (found.start != card_report.partition.start ||
                found.serial != card_report.partition.serial || status != FILE_STATUS_OK)) {
        return note_card_step("swap", FILE_STATUS_FAILED);
    }
    return note_card_step("mount", status);
}
