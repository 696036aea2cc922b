"""`savage sheet`."""

from pathlib import Path

import click

from savage.bake import Studio
from savage.bake.sheet import PAPERS, overview_png, printable_pdf
from savage.commands.options import barajas_option, load_collection, refuse_to_overwrite
from savage.decks import find_deck
from savage.language import say
from savage.workshop.atomic import replace_files


@click.command()
@click.argument("deck")
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="A .png for an overview, which is also the template for `hoja`; a .pdf to print and cut.",
)
@click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    show_default=True,
    help="The PDF's paper.",
)
@click.option(
    "--backs/--no-backs", default=True, help="Follow each page of the PDF with its backs."
)
@barajas_option
def command(deck: str, output: Path, paper: str, backs: bool, barajas: Path | None) -> None:
    """Draw every card of a deck, to look at or to print."""
    kind = output.suffix.lower()
    if kind not in (".png", ".pdf"):
        problem = say(es="debe acabar en .png o .pdf", en="must end in .png or .pdf")
        raise click.BadParameter(f"{output} {problem}", param_hint="-o")
    collection = load_collection(barajas)
    index, studio = find_deck(collection, deck), Studio(collection)
    refuse_to_overwrite(collection, output)
    if kind == ".png":
        data = overview_png(studio, index, progress=True)
    else:
        data = printable_pdf(studio, index, paper, backs, progress=True)
    replace_files({output: data})
    click.echo(output)
