"""`savage import`."""

from pathlib import Path

import click

from savage.commands.options import barajas_option, load_collection, own_deck_file
from savage.decks import find_deck
from savage.decks.summary import summary_lines
from savage.workshop.sharing import import_deck


@click.command()
@click.argument("source", metavar="FILE|DIR", type=click.Path(path_type=Path, readable=False))
@click.option("--name", help="What to call the deck. Default: its own name, or the folder's.")
@barajas_option
def command(source: Path, name: str | None, barajas: Path | None) -> None:
    """Add a shared deck, or a folder or zip of pictures, to your barajas.xml.

    Its files go into a new folder under arte/. Your comments and layout are kept.
    """
    path = own_deck_file(barajas)
    name = import_deck(path, source, name)
    collection = load_collection(path)
    click.echo("\n".join(summary_lines([collection.entries[find_deck(collection, name)]])))
