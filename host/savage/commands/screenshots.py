"""`savage screenshots`: pictures of the game's screens."""

from pathlib import Path

import click
from tqdm import tqdm

from savage.bake import Studio, bake_pack
from savage.desktop.game import LANGUAGES
from savage.desktop.pictures import Camera, wii_picture
from savage.errors import UserError
from savage.oracle.sofa import Sofa
from savage.oracle.tour import tour
from savage.oracle.tour_decks import tour_collection
from savage.ports.platform import NARROW_WIDTH, SCREEN_HEIGHT, WIDE_WIDTH, Console, Host


@click.command()
@click.argument("folder", type=click.Path(path_type=Path, file_okay=False))
@click.argument("scenes", nargs=-1)
@click.option("--language", type=click.Choice(list(LANGUAGES)), default="en", show_default=True)
@click.option("--wide", is_flag=True, help="16:9 in place of 4:3.")
@click.option("--grey", is_flag=True, help="Without colour.")
@click.option(
    "--height",
    type=click.IntRange(240, 2160),
    help="A sharp picture this many pixels high. Default: the Wii's own picture.",
)
def command(
    folder: Path, scenes: tuple[str, ...], language: str, wide: bool, grey: bool, height: int | None
) -> None:
    """Write a PNG of every screen, prompt and big moment into FOLDER, or only of the SCENES."""
    collection = tour_collection()
    sofa = Sofa(bake_pack(collection), Console(Host.OGC, LANGUAGES[language]))
    width = sofa.input.width = WIDE_WIDTH if wide else NARROW_WIDTH
    camera = Camera(Studio(collection))
    folder.mkdir(parents=True, exist_ok=True)
    known = set()
    for scene in tqdm(tour(sofa), unit="scene", disable=None, leave=False):
        known.add(scene)
        if scene in scenes or not scenes:
            frame, library = sofa.app.frame, sofa.app.library
            if height is None:
                picture = wii_picture(frame, library).resize((width, SCREEN_HEIGHT))
            else:
                picture = camera.picture(frame, library, height)
            (picture.convert("L") if grey else picture).save(folder / f"{scene}.png", optimize=True)
    if unknown := sorted(set(scenes) - known):
        raise UserError(
            f"No scene is called {', '.join(unknown)}. There are: {', '.join(sorted(known))}."
        )
    click.echo(f"Pictures written to {folder}: {len(set(scenes) or known)}.")
