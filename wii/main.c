/* The game on a console: one step of the screens for each picture on the TV. */
#include "platform/platform.h"
#include "trace.h"
#include "ui/app.h"

static App app;

int main(int argc, char **argv) {
    Console console;
    platform_start(argc, argv, &console);
    start_app(&app, &console, builtin_pack, builtin_pack_size);
    app.ui.session.library.stale |=
        app.ui.session.library.status == PACK_STATUS_OK && platform_art_changed();
    for (;;) {
        Input input;
        platform_input(&input);
        Finding findings[PART_COUNT] = {0};
        if (app.ui.screen == SCREEN_CHECK) {
            platform_findings(findings);
            input.findings = findings;
        }
        step_app(&app, &input);
        trace_frame(&app);
        if (app.frame.request == REQUEST_LEAVE || app.frame.request == REQUEST_POWER_OFF) {
            platform_exit(app.frame.request);
        }
        platform_frame(&app.frame, &app.ui.session.library.media);
        platform_show();
    }
}
