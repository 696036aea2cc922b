"""From decks to the app's folder and its zip."""

import io
import zipfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from savage.bake import bake_pack, builtin_pack, icon_png
from savage.console.channel import RELEASE_DATE, dol_faults, icon_faults, meta_faults, meta_xml
from savage.console.toolchain import Toolchain, compile_dol
from savage.decks.model import Collection
from savage.errors import UserError
from savage.language import say
from savage.workshop.app_folder import APP_FOLDER, PACK_FILE, example_files, update_app_folder
from savage.workshop.atomic import only_writer

ZIP_FILE = "unosavage.zip"
_COMPRESSED = (".png", ".jpg", ".jpeg", ".webp", ".gif")
_LARGEST_DEFLATED = 8 << 20  # or a rebuild with many picture decks would wait for the zip
_CHECKS = {"boot.dol": dol_faults, "meta.xml": meta_faults, "icon.png": icon_faults}


def app_files(collection: Collection, toolchain: Toolchain) -> dict[str, bytes]:
    """All that a release holds in the app's folder, checked against the Homebrew Channel."""
    with ThreadPoolExecutor(1) as pool:  # there may be thousands of pictures to read meanwhile
        examples = pool.submit(example_files, collection)
        pack = bake_pack(collection, progress=True)
        dol = compile_dol(toolchain, builtin_pack(pack))
    names = [entry.deck.name for entry in collection.entries]
    files = {
        "boot.dol": dol,
        "meta.xml": meta_xml(names),
        "icon.png": icon_png(),
        PACK_FILE: pack,
    }
    faults = [f"{name}: {fault}" for name, check in _CHECKS.items() for fault in check(files[name])]
    if faults:
        heading = say(
            es="El Homebrew Channel no aceptaría esta compilación:",
            en="The Homebrew Channel would not accept this build:",
        )
        raise UserError("\n".join([heading, *faults]))
    return files | examples.result()


def zip_bytes(files: Mapping[str, bytes], folder: str = APP_FOLDER) -> bytes:
    """The same files always give the same zip."""
    date = (int(RELEASE_DATE[:4]), int(RELEASE_DATE[4:6]), int(RELEASE_DATE[6:8]), 0, 0, 0)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(f"{folder}/{name}", date)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            as_it_is = name.lower().endswith(_COMPRESSED) or len(files[name]) > _LARGEST_DEFLATED
            method = zipfile.ZIP_STORED if as_it_is else zipfile.ZIP_DEFLATED
            archive.writestr(entry, files[name], method)
    return buffer.getvalue()


def write_dist(out: Path, files: Mapping[str, bytes], collection: Collection) -> list[str]:
    """Write the app's folder and the zip, both or neither. Returns warnings."""
    with only_writer(out, deep=False), ThreadPoolExecutor(1) as pool:
        archive = pool.submit(lambda: {out / ZIP_FILE: zip_bytes(files)})
        return update_app_folder(out / APP_FOLDER, files, collection, also=archive.result)
