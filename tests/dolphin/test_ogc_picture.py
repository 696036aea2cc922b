"""GX against the software renderer: the same draw list on both builds, as the TV shows it."""

import numpy as np
import pytest

from savage.console.dolphin import Wii
from savage.console.harness import Dolphin
from savage.console.toolchain import Toolchain, compile_dol
from savage.oracle.sofa import Sofa
from savage.ports.platform import NARROW_WIDTH, WIDE_WIDTH, Button, Console, Host
from savage.ui.ids import Control, Screen

# In 255ths, with nothing blurred first. Colour has more room than brightness: only the software
# renderer's picture goes through the TV's colour at half resolution, which Dolphin skips for GX.
MEAN_COLOR_ERROR, MEAN_BRIGHTNESS_ERROR = 4, 3
LARGE_ERROR, SHARE_WITH_LARGE_ERROR = 32, 0.005

PROGRAM = """
#include "session/library.h"
static Library library;
static const Frame frame = {.width = %d, .quads_count = %d, .quads = {%s}};
int main(int argc, char **argv) {
    Console console;
    Input input = {0};
    platform_start(argc, argv, &console);
    open_library(&library, builtin_pack, builtin_pack_size);
    load_deck(&library, %d);
    for (int count = 0; input.request == REQUEST_NOTHING; count++) {
        platform_input(&input);
        platform_frame(&frame, &library.media);
        platform_show();
        if (count == 10)
            platform_log("shown");
    }
    platform_exit(input.request);
}
"""


def table_program(pack, width):
    """A program that shows one frame of a Savage table, with cards in the air."""
    sofa = Sofa(pack, Console(Host.OGC, seed=7))
    sofa.input.width = width
    app = sofa.app
    sofa.until(lambda: app.library.deck.name == "Savage", lambda: sofa.press(Button.B))
    sofa.click(Control.NEW_GAME)
    sofa.until(
        lambda: app.screen == Screen.TABLE and app.game.moves > 8, lambda: sofa.press(Button.A)
    )
    sofa.wait(100)
    quads = ",".join("{" + ",".join(str(int(n)) for n in quad) + "}" for quad in app.frame.quads)
    return PROGRAM % (width, len(app.frame.quads), quads, app.library.deck_index)


def is_match(first, second):
    color = np.abs(first - second).mean()
    brightness = np.abs((first - second) @ (0.299, 0.587, 0.114))
    share = (brightness > LARGE_ERROR).mean()
    print(f"colour {color:.2f}, brightness {brightness.mean():.2f}, large errors {share:.2%}")
    return (
        color < MEAN_COLOR_ERROR
        and brightness.mean() < MEAN_BRIGHTNESS_ERROR
        and share < SHARE_WITH_LARGE_ERROR
    )


@pytest.mark.parametrize("wii", [Wii(), Wii(wide=True)], ids=["4:3", "16:9"])
def test_gx_draws_what_the_software_renderer_draws(pack, tmp_path, wii):
    source = tmp_path / "table.c"
    source.write_text(table_program(pack, WIDE_WIDTH if wii.wide else NARROW_WIDTH))
    pictures = []
    for toolchain in Toolchain:
        with Dolphin(compile_dol(toolchain, pack, [source]), wii, picture=True) as dolphin:
            dolphin.wait_for("shown")
            picture = dolphin.screenshot()
        picture.save(tmp_path / f"{toolchain}.png")
        pictures.append(np.asarray(picture, int))
    gx, software = pictures
    assert is_match(gx, software)
    assert not is_match(np.roll(gx, 1, axis=1), software), "the tolerance hides a pixel's shift"
