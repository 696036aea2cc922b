"""`savage dolphin`."""

from pathlib import Path

import click
import filelock

from savage.commands.build import build, out_option, toolchain_option
from savage.commands.options import barajas_option
from savage.console.dolphin import Video, Wii, require_dolphin
from savage.console.session import controls, refresh_card, run_dolphin, user_folder
from savage.console.toolchain import Toolchain
from savage.errors import UserError
from savage.language import say, user_language
from savage.workshop.app_folder import APP_FOLDER


@click.command()
@barajas_option
@toolchain_option
@out_option
@click.option("--wide", is_flag=True, help="Set the console to 16:9.")
@click.option(
    "--video",
    type=click.Choice([video.value for video in Video]),
    default=Video.NTSC.value,
    show_default=True,
    help="The console's video mode.",
)
def command(barajas: Path | None, toolchain: Toolchain, out: Path, wide: bool, video: str) -> None:
    """Build the Wii game and start it in the Dolphin emulator, with an SD image."""
    program = require_dolphin(gui=True)
    files = {path.name: path.read_bytes() for path in build(barajas, toolchain, out)}
    user = user_folder()
    user.mkdir(parents=True, exist_ok=True)
    card = user / "sd.raw"
    wii = Wii(Video(video), wide, user_language(), card)
    try:
        with filelock.FileLock(user / "running.lock", timeout=0):
            refresh_card(card, files)
            click.echo(say(es=f"Imagen SD: {card}", en=f"SD image: {card}"))
            click.echo(controls())
            run_dolphin(program, user, wii, (out / APP_FOLDER / "boot.dol").resolve())
    except filelock.Timeout:
        raise UserError.saying(
            es=f"Otro Dolphin está usando {card}. Ciérralo primero.",
            en=f"Another Dolphin is using {card}. Close it first.",
        ) from None
