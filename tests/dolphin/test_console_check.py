"""The console check, on a console that has no controller."""

from urllib.parse import unquote

from fat_images import make_card
from savage.console.dolphin import Wii
from savage.console.harness import Dolphin
from savage.ports.findings import Health, Part
from savage.ui.screens import Screen


def findings(dolphin):
    dolphin.wait_for(f"screen {Screen.CHECK:d}$")
    dolphin.wait_for(f"found {Part.BLUETOOTH:d} ")
    rows = (f"{line} ".split(" ", 3) for line in dolphin.lines if line.startswith("found "))
    return {
        Part(int(part)): (Health(int(health)), unquote(detail).strip())
        for _, part, health, detail in rows
    }


def test_it_appears_by_itself_and_tells_what_was_found(dol, toolchain, tmp_path):
    card = make_card(tmp_path / "sd.raw", {}, fat=32)
    with Dolphin(dol, Wii(pads=0, card=card.path)) as dolphin:
        found = findings(dolphin)
    assert found[Part.BUILD][1].lower().startswith(toolchain)
    assert found[Part.VIDEO] == (Health.GOOD, "NTSC")
    assert found[Part.CARD] == (Health.GOOD, "SD, FAT32, /apps/unosavage/")
    assert found[Part.SAVE] == (Health.IDLE, "")
    assert found[Part.BLUETOOTH][0] == Health.GOOD


def test_it_tells_of_a_missing_card(dol):
    with Dolphin(dol, Wii(pads=0)) as dolphin:
        found = findings(dolphin)
    assert (found[Part.CARD][0], found[Part.SAVE]) == (Health.BAD, (Health.BAD, "no card"))
