/* Plays scripts of oracle/wire.py on the console, and logs the state's hash after every step.
 * It replaces main.c, and the scripts are linked in where the pack would be. */
#include "base/numbers.h"
#include "engine/snapshot.h"
#include "platform/headless/script.h"
#include "platform/platform.h"

static ScriptRun run;

int main(int argc, char **argv) {
    Console console;
    platform_start(argc, argv, &console);
    Wire wire = {builtin_pack, builtin_pack + builtin_pack_size};
    while (run_order(&run, &wire)) {
        if (run.order != WIRE_ORDER_MATCH) {
            char line[] = "step RR HHHHHHHH";
            put_hex(line + 5, (uint32_t)run.refusal, 2);
            put_hex(line + 8, state_hash(&run.state), 8);
            platform_log(line);
        }
    }
    platform_log("end of scripts");
    platform_exit(REQUEST_POWER_OFF);
}
