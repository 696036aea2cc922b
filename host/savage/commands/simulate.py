"""`savage simulate`."""

import json
from dataclasses import replace
from pathlib import Path

import click
from tqdm import tqdm

from savage.arena.native import can_compile
from savage.arena.report import report_json, report_text
from savage.arena.rounds import MAX_ROUNDS, Contest, first_deal
from savage.arena.tally import play_contest
from savage.commands.options import barajas_option, load_collection, refuse_to_overwrite
from savage.decks import find_deck
from savage.engine.bots import Level
from savage.engine.cards import Deck, deck_size
from savage.engine.deal import can_deal
from savage.engine.rules import MAX_SEATS, MIN_SEATS, teams_fit
from savage.errors import UserError
from savage.language import say

_LEVELS = {level.name.lower(): level for level in Level}
_PLOTS = (".png", ".pdf")


def _read_players(_context: click.Context, _option: object, text: str) -> tuple[Level, ...]:
    names = [name.strip().lower() for name in text.split(",")]
    for name in names:
        if name not in _LEVELS:
            raise click.BadParameter(f"{name!r} is not one of {', '.join(_LEVELS)}.")
    if not MIN_SEATS <= len(names) <= MAX_SEATS:
        raise click.BadParameter(f"name {MIN_SEATS} to {MAX_SEATS} players, as in hard,random.")
    return tuple(_LEVELS[name] for name in names)


def _check_plot(_context: click.Context, _option: object, path: Path | None) -> Path | None:
    """Before the rounds are played, not after."""
    if path and path.suffix.lower() not in _PLOTS:
        raise click.BadParameter(f"the name must end in {' or '.join(_PLOTS)}.")
    if path and not path.parent.is_dir():
        raise click.BadParameter(f"there is no folder {path.parent}.")
    return path


def _check_seats(deck: Deck, seats: int) -> None:
    if not teams_fit(deck.rules, seats):
        teams = deck.rules.teams
        raise UserError.saying(
            es=f"{seats} jugadores no forman {teams} equipos iguales, de dos o más cada uno.",
            en=f"{seats} players do not make {teams} equal teams of two or more.",
        )
    if not can_deal(deck, deck.rules, seats):
        cards, hand = deck_size(deck), deck.rules.hand
        raise UserError.saying(
            es=f"{deck.name} tiene {cards} cartas: pocas para dar {hand} a {seats} jugadores.",
            en=f"{deck.name} has {cards} cards: too few to deal {hand} to {seats} players.",
        )


@click.command()
@click.option("--deck", "name", metavar="NAME", help="Default: the first in the deck file.")
@click.option(
    "--players",
    default="normal,normal,normal,normal",
    show_default=True,
    callback=_read_players,
    metavar="LEVELS",
    help=f"{MIN_SEATS} to {MAX_SEATS} of: {', '.join(_LEVELS)}.",
)
@click.option(
    "--teams",
    type=click.Choice([0, *range(2, MAX_SEATS // 2 + 1)]),
    help="How many teams the players make, in turn; 0 for none. Default: the deck's.",
)
@click.option("--games", default=1000, show_default=True, type=click.IntRange(1, MAX_ROUNDS))
@click.option("--seed", default=0, show_default=True)
@click.option(
    "--engine",
    type=click.Choice(["python", "c"]),
    help="Both give the same results. Default: c, if there is a compiler.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@click.option(
    "--plot",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_check_plot,
    metavar="FILE",
    help="Also draw it, as PNG or PDF.",
)
@barajas_option
def command(
    name: str | None,
    players: tuple[Level, ...],
    teams: int | None,
    games: int,
    seed: int,
    engine: str | None,
    as_json: bool,
    plot: Path | None,
    barajas: Path | None,
) -> None:
    """Have bots play single rounds, seats rotating, and report a deck's balance."""
    collection = load_collection(barajas)
    if plot:
        refuse_to_overwrite(collection, plot)
    deck = collection.entries[0 if name is None else find_deck(collection, name)].deck
    if teams is not None:
        deck = replace(deck, rules=replace(deck.rules))
        deck.rules.teams = teams
    _check_seats(deck, len(players))
    engine = engine or ("c" if can_compile() else "python")
    with tqdm(total=games, unit=say(es="ronda", en="round"), disable=None, leave=False) as bar:
        tally = play_contest(Contest(deck, players, first_deal(seed)), games, engine, bar.update)
    click.echo(json.dumps(report_json(tally)) if as_json else report_text(tally))
    if plot:
        from savage.arena.plot import save_plot  # Pillow is slow to load

        save_plot(tally, plot, collection.font)
