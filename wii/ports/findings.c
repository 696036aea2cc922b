#include "ports/findings.h"

#include "base/text.h"

void add_detail(Finding *finding, const char *word, const char *value) {
    if (!*word && !*value)
        return;
    const char *before = *finding->detail ? join(finding->detail, ", ") : "";
    copy_text(finding->detail, FINDING_BYTES, join(before, join(word, value)));
}
