"""The standalone back end's FAT code on mutated cards."""

import re
import struct
import tempfile
from pathlib import Path

from fat_images import FAT_SOURCES, make_card
from fuzz.fuzzing import HERE, Target, fuzz

FOLDER = "apps/Año € de cartas"


def sparse(image):
    """An image in the target's form. Runs of text, such as the boot message, are left out."""
    parts = []
    for sector in range(len(image) // 512):
        content = re.sub(
            rb"[a-z .\r\n]{20,}", lambda m: bytes(len(m[0])), image[512 * sector :][:512]
        )
        for run in re.finditer(rb"[^\0](?:\0{0,7}[^\0]){0,30}", content):
            parts.append(struct.pack(">IHB", sector, run.start(), len(run[0])) + run[0])
    return b"".join(parts)


def seeds():
    sizes = {"unosavage.pak": 9000, "unosavage.sav": 8192, "barajas.xml": 10}
    files = {f"{FOLDER}/{name}": bytes(size) for name, size in sizes.items()}
    found = {}
    with tempfile.TemporaryDirectory() as folder:
        for fat, mib, partitioned in [(16, 4, False), (16, 5, True), (32, 35, "gpt")]:
            path = Path(folder, "sd")
            make_card(path, files, fat=fat, mib=mib, partitioned=partitioned, cluster=1)
            image = sparse(memoryview(path.read_bytes()[: 2 << 20]))
            found[f"short-save-{mib}"] = f"sd:/{FOLDER}/boot.dol\0".encode() + image
            found[f"no-folder-{mib}"] = b"\0" + image
    return found


TARGET = Target(
    sources=[HERE / "fat_target.c", *FAT_SOURCES],
    seeds=seeds,
    max_bytes=4000,
)


def test_mutated_cards_are_never_written_outside_their_volume(tmp_path):
    outcome = fuzz(TARGET, tmp_path, runs=1500)
    assert outcome.runs == 1500
    assert {
        "fat_locate",
        "name_matches",
        "find_partition",
        "spell_name",
        "fat_claim",
    } <= outcome.reached
