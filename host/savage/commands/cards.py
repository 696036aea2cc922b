"""`savage cards`."""

from collections import Counter
from pathlib import Path

import click

from savage.bake import Studio
from savage.bake.paper_cards import paper_cards
from savage.bake.print_shop import CARD_SIZES, shop_png
from savage.bake.progress import drawing
from savage.bake.stamps import is_untouched
from savage.commands.options import barajas_option, load_collection, refuse_to_overwrite
from savage.decks import find_deck
from savage.decks.picture_names import picture_name
from savage.engine.cards import is_two_sided
from savage.errors import UserError
from savage.language import say
from savage.workshop.atomic import Content, replace_files

_COUNTS = "copias.txt"


@click.command()
@click.argument("deck")
@click.option(
    "-o",
    "--output",
    "folder",
    required=True,
    type=click.Path(path_type=Path, file_okay=False),
    metavar="DIR",
    help=f"The folder for the pictures, and for {_COUNTS}, which says how many of each.",
)
@click.option(
    "--size",
    type=click.Choice(list(CARD_SIZES), case_sensitive=False),
    default="poker",
    show_default=True,
    help=", ".join(f"{name}: {w:g}x{h:g} mm" for name, (w, h) in CARD_SIZES.items()) + ".",
)
@click.option(
    "--bleed",
    type=click.FloatRange(0, 10),
    default=3.0,
    show_default=True,
    metavar="MM",
    help="What is added on every side, to be cut off.",
)
@click.option("--dpi", type=click.IntRange(72, 800), default=300, show_default=True)
@barajas_option
def command(
    deck: str, folder: Path, size: str, bleed: float, dpi: int, barajas: Path | None
) -> None:
    """Write a PNG of each card of a deck, for a print shop."""
    collection = load_collection(barajas)
    index, studio = find_deck(collection, deck), Studio(collection)
    chosen = collection.entries[index].deck
    pieces = paper_cards(chosen)
    counts = Counter(card for side in zip(*pieces, strict=True) for card in side)
    paths = {card: folder / f"{picture_name(chosen, card)}.png" for card in counts}
    refuse_to_overwrite(collection, folder)
    for path in paths.values():
        if path.exists() and not is_untouched(path):
            problem = say(
                es="ya existe, y no es como lo dejó savage. Elige otra carpeta.",
                en="is already there, and is not as savage left it. Choose another folder.",
            )
            raise UserError(f"{path} {problem}")
    files: dict[Path, Content] = {
        paths[card]: shop_png(studio, index, card, size, bleed, dpi)
        for card in drawing(list(paths), say(es="cartas", en="cards"), shown=True)
    }
    names = Counter(
        (" / ".join(paths[side].name for side in piece) for piece in pieces)
        if is_two_sided(chosen)
        else {paths[card].name: count for card, count in counts.items()}
    )
    lines = "".join(f"{count} x {name}\n" for name, count in names.items())
    replace_files({**files, folder / _COUNTS: lines.encode()})
    click.echo(f"{folder}: {len(files)} PNG")
