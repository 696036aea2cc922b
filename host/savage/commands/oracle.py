"""`savage oracle`: check that the C game does what the Python one does."""

from pathlib import Path

import click
from tqdm import tqdm

from savage.commands.options import barajas_option, load_collection
from savage.errors import UserError
from savage.oracle.c_twin import CTwin, build_twin
from savage.oracle.lockstep import run_lockstep, save_difference

DEFAULT_GAMES = 1000


@click.command()
@click.option(
    "--games",
    type=click.IntRange(0),
    metavar="N",
    help=f"Rounds to play on both engines. Default: {DEFAULT_GAMES}, or none with --frames.",
)
@click.option(
    "--frames",
    type=click.IntRange(0),
    metavar="N",
    help="Frames to compare between the screens.",
)
@click.option("--seed", type=int, default=0, metavar="S", help="The same seed gives the same run.")
@click.option("--sanitize", is_flag=True, help="Build the C with ASan and UBSan.")
@click.option(
    "--save",
    type=click.Path(path_type=Path, file_okay=False),
    metavar="DIR",
    help="Where to save a difference. Default: with the tests in a checkout, else here.",
)
@barajas_option
def command(
    games: int | None,
    frames: int | None,
    seed: int,
    sanitize: bool,
    save: Path | None,
    barajas: Path | None,
) -> None:
    """Run Python and C in lockstep, and stop at the first difference."""
    if games is None:
        games = DEFAULT_GAMES if frames is None else 0
    if games:
        _compare_engines(games, seed, sanitize, save, barajas)
    if frames:
        from savage.oracle.frames import run_frames  # it loads the screens and bakes a pack

        if not run_frames(frames, seed, sanitize):
            raise SystemExit(1)


def _compare_engines(
    games: int, seed: int, sanitize: bool, save: Path | None, barajas: Path | None
) -> None:
    decks = [entry.deck for entry in load_collection(barajas).entries]
    with (
        CTwin(build_twin(sanitize=sanitize)) as twin,
        tqdm(total=games, unit="round", disable=None, leave=False) as bar,
    ):
        tally = run_lockstep(twin, games, seed, decks, bar.update)
    if tally.replay is not None:
        raise UserError(f"{tally.detail}\nSaved as {save_difference(tally.replay, save)}")
    click.echo(tally.summary())
