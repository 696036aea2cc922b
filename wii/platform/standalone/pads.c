#include "platform/standalone/pads.h"

#include "platform/standalone/gamecube.h"
#include "platform/standalone/radio.h"

static Holder holders[MAX_PADS];

void pads_start(const WiiSettings *settings) {
    gamecube_start();
    radio_start(&settings->remotes);
}

void pads_read(Input *input) {
    GamecubeState ports[MAX_PADS];
    RemoteState remotes[MAX_PADS];
    gamecube_read(ports);
    radio_read(remotes, input->width);
    for (int i = 0; i < MAX_PADS; i++)
        input->pads[i] = holder_pad(&holders[i], &remotes[i], &ports[i], input);
}

void pads_rumble(int ticking) {
    int ports = 0, remotes = 0;
    for (int i = 0; i < MAX_PADS; i++) {
        Device motor = holder_motor(&holders[i], ticking >> i & 1);
        ports |= (motor == DEVICE_GAMECUBE) << i;
        remotes |= (motor == DEVICE_REMOTE) << i;
    }
    gamecube_rumble(ports);
    radio_rumble(remotes);
}

void pads_stop(void) {
    gamecube_rumble(0);
    radio_stop();
}
