"""`savage build`."""

import tempfile
from pathlib import Path

import click

from savage.commands.options import barajas_option, load_collection
from savage.console.package import ZIP_FILE, app_contents, write_dist
from savage.console.toolchain import Toolchain, default_toolchain, explain
from savage.language import say
from savage.workshop.app_folder import APP_FOLDER

toolchain_option = click.option(
    "--toolchain",
    type=click.Choice([toolchain.value for toolchain in Toolchain]),
    callback=lambda _context, _option, name: Toolchain(name or default_toolchain()),
    help="Default: devkitppc if DEVKITPPC is set, else standalone.",
)
out_option = click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="dist",
    metavar="DIR",
    help="The folder to use in place of dist.",
)


def build(barajas: Path | None, toolchain: Toolchain, out: Path) -> list[Path]:
    """Build, say what was done, and return the files that the console needs."""
    collection = load_collection(barajas)
    with tempfile.TemporaryDirectory() as scratch:
        files = app_contents(collection, toolchain, Path(scratch))
        for warning in write_dist(out, files, collection, Path(scratch)):
            click.echo(warning, err=True)
    click.echo(explain(toolchain))
    folder, archive = out / APP_FOLDER, out / ZIP_FILE
    click.echo(
        say(
            es=f"Listo: {folder} y {archive}. Descomprime el zip en la raíz de la tarjeta SD.",
            en=f"Wrote {folder} and {archive}. Unzip that onto the root of the SD card.",
        )
    )
    return [folder / name for name in files if "/" not in name]


@click.command()
@barajas_option
@toolchain_option
@out_option
def command(barajas: Path | None, toolchain: Toolchain, out: Path) -> None:
    """Build the Wii game: dist/apps/unosavage/ and dist/unosavage.zip."""
    build(barajas, toolchain, out)
