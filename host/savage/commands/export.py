"""`savage export`."""

from pathlib import Path

import click

from savage.commands.options import barajas_option, load_collection, refuse_to_overwrite
from savage.decks import find_deck
from savage.workshop.atomic import replace_files
from savage.workshop.sharing import SUFFIX, export_deck, slug


@click.command()
@click.argument("deck")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help=f"Default: the deck's name, with {SUFFIX}.",
)
@barajas_option
def command(deck: str, output: Path | None, barajas: Path | None) -> None:
    """Write a deck, with its pictures and font, as one file to share."""
    collection = load_collection(barajas)
    index = find_deck(collection, deck)
    output = output or Path(slug(collection.entries[index].deck.name) + SUFFIX)
    refuse_to_overwrite(collection, output)
    replace_files({output: export_deck(collection, index)})
    click.echo(output)
