"""`savage init`."""

from pathlib import Path

import click

from savage.decks.model import DECK_FILE
from savage.language import say
from savage.workshop.atomic import replace_files
from savage.workshop.editable_files import EXAMPLES_FILE, starter_files


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
def command(folder: Path) -> None:
    """Write a barajas.xml, fonts and example art to edit.

    Files that DIR already has are kept as they are.
    """
    files = {folder / name: content for name, content in starter_files().items()}
    missing = {path: content for path, content in files.items() if not path.exists()}
    replace_files(missing)
    decks, examples, kept = folder / DECK_FILE, folder / EXAMPLES_FILE, len(files) - len(missing)
    click.echo(
        say(
            es=f"Archivos nuevos: {len(missing)}. Ya estaban, y se conservan: {kept}.\n"
            f"Edita {decks}; hay ideas al final de {examples}.\n"
            f'Para verlo: savage play --barajas "{decks}"',
            en=f"New files: {len(missing)}. Already there, and kept: {kept}.\n"
            f"Edit {decks}; there are ideas at the end of {examples}.\n"
            f'To see it: savage play --barajas "{decks}"',
        )
    )
