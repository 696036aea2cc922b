"""A recorded match of each deck, told move by move. They also pin the shuffle of a seed.

After a deliberate change, write them anew with: python -m engine.test_transcripts (from tests/).
"""

import pytest
from click.testing import CliRunner

from engine.games import RECORDED
from savage.cli import savage
from savage.resources import ROOT


def transcript(path, engine):
    arguments = ["replay", str(path), "--engine", engine, "--barajas", str(ROOT / "barajas.xml")]
    result = CliRunner().invoke(savage, arguments)
    assert result.exit_code == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize("engine", ["python", "c"])
@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.stem)
def test_transcript(path, engine):
    assert transcript(path, engine) == path.with_suffix(".txt").read_text(encoding="utf-8")


if __name__ == "__main__":
    for game in RECORDED:
        game.with_suffix(".txt").write_bytes(transcript(game, "python").encode())
