"""`savage tune`."""

from pathlib import Path

import click
from tqdm import tqdm

from savage.arena.tuning import tune
from savage.decks import read_collection
from savage.engine.bots.inputs import INPUT_NAMES
from savage.engine.bots.network import Family, hard_net, normal_net
from savage.engine.bots.weight_files import FOLDER, write_hard_weights
from savage.resources import ROOT

_FAMILIES = [family.name.lower() for family in Family]


@click.command()
@click.argument("families", nargs=-1, type=click.Choice(_FAMILIES))
@click.option(
    "--steps",
    default=2000,
    show_default=True,
    type=click.IntRange(1),
    help="Of 4,000 choices each.",
)
@click.option("--seed", default=1, show_default=True)
@click.option("--resume", is_flag=True, help="Start from the weights in use, not from normal's.")
@click.option(
    "--out",
    default=FOLDER,
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where to write them. Default: over those in use, in assets/bots.",
)
def command(families: tuple[str, ...], steps: int, seed: int, resume: bool, out: Path) -> None:
    """Tune the weights of `hard` by self-play, for some families of variants or all."""
    decks = [entry.deck for entry in read_collection(ROOT / "barajas.xml").entries]
    out.mkdir(parents=True, exist_ok=True)
    for name in families or _FAMILIES:
        family = Family[name.upper()]
        start = hard_net(family) if resume else normal_net()
        with tqdm(total=steps, desc=name, unit="step", disable=None, leave=False) as bar:
            net = tune(family, decks, start, steps, seed, bar.update)
        rows = [[direct, *hidden] for direct, hidden in zip(net.direct, net.hidden, strict=True)]
        click.echo(write_hard_weights(out, name, INPUT_NAMES, rows, net.output))
