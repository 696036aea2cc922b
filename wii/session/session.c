#include "session/session.h"

#include "base/text.h"

void post_notice(Session *session, int text, const char *filler) {
    if (text != T_NOTHING && session->notices_count < MAX_NOTICES) {
        Notice *notice = &session->notices[session->notices_count++];
        notice->text = text;
        copy_text(notice->filler, sizeof notice->filler, filler);
    }
}

void dismiss_notice(Session *session) {
    remove_at(session->notices, &session->notices_count, 0, sizeof(Notice));
}
