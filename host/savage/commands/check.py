"""`savage check`."""

import json
import os
from pathlib import Path

import click

from savage.bake.pack_builder import check_fonts
from savage.commands.options import barajas_option, load_collection
from savage.decks.files import readable
from savage.decks.looks import card_pictures
from savage.decks.model import DeckEntry
from savage.decks.sheets import side_name
from savage.decks.summary import summary_lines
from savage.decks.writing import card_tags
from savage.engine.cards import deck_size
from savage.engine.notation import rules_to_options
from savage.language import say


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print the decks as JSON.")
@barajas_option
def command(file: Path | None, as_json: bool, barajas: Path | None) -> None:
    """Find every mistake in a deck file, or list its decks."""
    collection = load_collection(file or barajas)
    check_fonts(collection)
    if as_json:
        decks = [_facts(entry, collection.path.parent) for entry in collection.entries]
        click.echo(json.dumps({"decks": decks}))
        return
    click.echo("\n".join(summary_lines(collection.entries)))
    click.echo(say(es="Sin errores.", en="No mistakes."))


def _facts(entry: DeckEntry, home: Path) -> dict[str, object]:
    deck = entry.deck
    return {
        "name": deck.name,
        "cards": deck_size(deck),
        "colors": [color.name for color in deck.colors],
        "call": deck.call or None,
        "faces": [
            {"tag": name, "side": side, **attributes}
            for side in (0, 1)
            for name, attributes in card_tags(deck, side)
        ],
        "rules": rules_to_options(deck.rules),
        "pictures": {
            side_name(deck, card): _relative(path, home)
            for card, path in card_pictures(entry).items()
        },
    }


def _relative(path: Path, home: Path) -> str:
    same_disk = path.anchor == home.anchor
    return readable(Path(os.path.relpath(path, home) if same_disk else path).as_posix())
