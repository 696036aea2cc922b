"""`savage check`."""

import json
from pathlib import Path

import click

from savage.commands.options import barajas_option, load_collection
from savage.decks.model import DeckEntry
from savage.engine.cards import deck_size
from savage.engine.notation import PRESETS, rules_to_options
from savage.language import say


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print the decks as JSON.")
@barajas_option
def command(file: Path | None, as_json: bool, barajas: Path | None) -> None:
    """Find every mistake in a deck file, or list its decks."""
    collection = load_collection(file or barajas)
    if as_json:
        click.echo(json.dumps({"decks": [_facts(entry) for entry in collection.entries]}))
        return
    width = max(len(entry.deck.name) for entry in collection.entries)
    for entry in collection.entries:
        click.echo(f"{entry.deck.name:<{width}}  {_summary(entry)}")
    click.echo(say(es="Sin errores.", en="No mistakes."))


def _facts(entry: DeckEntry) -> dict[str, object]:
    deck = entry.deck
    return {
        "name": deck.name,
        "cards": deck_size(deck),
        "colors": [color.name for color in deck.colors],
        "rules": rules_to_options(deck.rules),
    }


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
    if entry.look.pictures:
        parts.append(f"{say(es='imágenes', en='pictures')}: {len(entry.look.pictures)}")
    return ", ".join(parts)
