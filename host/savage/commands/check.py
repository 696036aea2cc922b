"""`savage check`."""

import json
import os
import textwrap
from pathlib import Path

import click

from savage.bake.pack_builder import check_fonts
from savage.commands.options import barajas_option, load_collection
from savage.decks.files import readable
from savage.decks.looks import card_pictures
from savage.decks.model import DeckEntry
from savage.engine.cards import deck_size
from savage.engine.notation import PRESETS, card_name, rules_to_options
from savage.formats.pack_deck import deck_cards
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
    width = max(len(entry.deck.name) for entry in collection.entries)
    for entry in collection.entries:
        click.echo(f"{entry.deck.name:<{width}}  {_summary(entry)}")
        if bare := _without_picture(entry):
            label = say(es="sin imagen", en="with no picture")
            margin = " " * (width + 2)
            click.echo(
                textwrap.fill(
                    f"{label}: {bare}",
                    100,
                    initial_indent=margin,
                    subsequent_indent=margin,
                    break_on_hyphens=False,
                )
            )
    click.echo(say(es="Sin errores.", en="No mistakes."))


def _facts(entry: DeckEntry, home: Path) -> dict[str, object]:
    deck = entry.deck
    return {
        "name": deck.name,
        "cards": deck_size(deck),
        "colors": [color.name for color in deck.colors],
        "rules": rules_to_options(deck.rules),
        "pictures": {
            card_name(deck, card): _relative(path, home)
            for card, path in card_pictures(entry).items()
        },
    }


def _relative(path: Path, home: Path) -> str:
    same_disk = path.anchor == home.anchor
    return readable(Path(os.path.relpath(path, home) if same_disk else path).as_posix())


def _without_picture(entry: DeckEntry) -> str:
    """Nothing for a deck that has no pictures at all."""
    pictures = card_pictures(entry)
    bare = [card for card in deck_cards(entry.deck) if pictures and card not in pictures]
    return " ".join(card_name(entry.deck, card) for card in bare)


def _summary(entry: DeckEntry) -> str:
    """Its size, its rules as the nearest preset and what differs, and its own pictures."""
    deck, options = entry.deck, rules_to_options(entry.deck.rules)
    changes = {
        name: [
            f"{key}={options[key]}"
            for key, usual in rules_to_options(rules).items()
            if options[key] != usual
        ]
        for name, rules in PRESETS.items()
    }
    preset = min(changes, key=lambda name: len(changes[name]))
    parts = [
        f"{deck_size(deck):>4} {say(es='cartas', en='cards')}",
        f"{len(deck.colors)} {say(es='colores', en='colours')}",
        " ".join([f"reglas={preset}", *changes[preset]]),
    ]
    if count := len(card_pictures(entry)):
        total = len(deck_cards(deck))
        parts.append(say(es=f"imágenes: {count} de {total}", en=f"pictures: {count} of {total}"))
    return ", ".join(parts)
