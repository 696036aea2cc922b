"""`savage sheet`."""

import itertools
from pathlib import Path

import click

from savage.bake import Studio
from savage.bake.sheet import PAPERS, overview_png, printable_pdf
from savage.bake.stamps import is_untouched
from savage.commands.options import barajas_option, load_collection, refuse_to_overwrite
from savage.decks import find_deck
from savage.decks.model import Collection
from savage.decks.sheets import grid_file, grid_text, template_grid
from savage.language import say
from savage.workshop.atomic import Content, replace_files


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
    if kind == ".pdf":
        replace_files({output: printable_pdf(studio, index, paper, backs, progress=True)})
    else:
        grid = grid_text(template_grid(collection.entries[index].deck)).encode()
        template = overview_png(studio, index, progress=True)
        _refuse_other_grid(collection, output, grid)
        replace_files({**_painted_one(output), grid_file(output): grid, output: template})
    click.echo(output)


def _refuse_other_grid(collection: Collection, output: Path, grid: bytes) -> None:
    """hoja.png would share its grid file with a hoja.jpg that a deck uses."""
    beside = grid_file(output)
    if beside.is_file() and beside.read_bytes() != grid:
        refuse_to_overwrite(collection, beside)


def _painted_one(output: Path) -> dict[Path, Content]:
    """A copy of the picture that is in the way, and of its grid, unless it is as we wrote it."""
    if not output.is_file() or is_untouched(output):
        return {}
    names = (output.with_stem(f"{output.stem}-anterior-{n}") for n in itertools.count(1))
    copy = next(name for name in names if not name.exists())
    notice = say(es="El dibujo que había queda en", en="The picture that was there is kept as")
    click.echo(f"{notice} {copy}", err=True)
    files = {copy: output, grid_file(copy): grid_file(output)}
    return {path: source for path, source in files.items() if source.is_file()}
