#include "platform/card/report.h"

#include <stdbool.h>

#include "base/text.h"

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

void describe_card(Finding findings[PART_COUNT]) {
    static const char *const STATUSES[FILE_STATUS_COUNT] = {
        [FILE_STATUS_NO_CARD] = "no card",     [FILE_STATUS_MISSING] = "",
        [FILE_STATUS_READ_ONLY] = "read only", [FILE_STATUS_FULL] = "full",
        [FILE_STATUS_FAILED] = "failed",       [FILE_STATUS_NOT_FAT] = "not FAT"};
    Finding *card = &findings[PART_CARD], *save = &findings[PART_SAVE];
    FileStatus saving = card_report.save_status;
    card->health = identified ? HEALTH_GOOD : HEALTH_BAD;
    add_detail(card, card_report.device, "");
    add_detail(card, card_report.partition.table, "");
    add_detail(card, card_report.partition.format, "");
    add_detail(card, identified ? card_report.folder : "", "");
    save->health = saving == FILE_STATUS_OK        ? HEALTH_GOOD
                   : saving == FILE_STATUS_MISSING ? HEALTH_IDLE
                                                   : HEALTH_BAD;
    if (saving == FILE_STATUS_OK)
        add_detail(save, digits((int)card_report.save_bytes), " bytes");
    else
        add_detail(save, STATUSES[saving], "");
    if (card_report.fault != FILE_STATUS_OK) {
        findings[PART_FAULT].health = HEALTH_BAD;
        add_detail(&findings[PART_FAULT], join(card_report.fault_step, ": "),
                   STATUSES[card_report.fault]);
    }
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
