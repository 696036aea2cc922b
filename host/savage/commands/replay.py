"""`savage replay`: play recorded games through either engine."""

import functools
import json
from contextlib import ExitStack
from pathlib import Path

import click

from savage.commands.options import barajas_option, load_collection
from savage.decks import find_deck
from savage.engine.cards import Deck
from savage.formats.replay import load_replay
from savage.formats.replay_values import ReplayError
from savage.oracle.c_twin import CTwin, build_twin
from savage.oracle.outcome import follow_replay, outcome_json
from savage.oracle.python_twin import run_in_python


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@click.option("--engine", type=click.Choice(["python", "c"]), default="python", show_default=True)
@click.option("--json", "as_json", is_flag=True, help="One line of JSON a file: its last state.")
@barajas_option
def command(files: tuple[Path, ...], engine: str, as_json: bool, barajas: Path | None) -> None:
    """Play replay files, each up to its first illegal move, and tell what happened.

    The exit status is 1 if a file is malformed or has an illegal move.
    """
    collection = functools.cache(lambda: load_collection(barajas))

    def named_deck(name: str) -> Deck:
        return collection().entries[find_deck(collection(), name)].deck

    failed = False
    with ExitStack() as stack:
        run = stack.enter_context(CTwin(build_twin())).run if engine == "c" else run_in_python
        for path in files:
            try:
                replay = load_replay(path, named_deck)
                replay.script.levels = []  # only the oracle asks the bots
                outcome = follow_replay(replay, run(replay.script))
            except (ReplayError, OSError) as error:
                complaint = getattr(error, "strerror", None) or str(error)
            else:
                complaint = outcome.complaint
                heading = [f"== {path}"] if len(files) > 1 else []
                story = "\n".join(heading + outcome.transcript)
                click.echo(json.dumps(outcome_json(replay, outcome)) if as_json else story)
            if complaint:
                click.echo(f"{path}: {complaint}", err=True)
                failed = True
    if failed:
        raise SystemExit(1)
