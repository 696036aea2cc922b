"""What the window remembers from one run to the next. The game's own settings are in the save."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from savage.errors import UserError
from savage.user_folders import data_folder
from savage.workshop.atomic import replace_files

PICTURES = ("sharp", "wii", "wii-wide")
GAMEPAD_MODES = ("shared", "separate")
SMALLEST = (480, 360)
LARGEST = (7680, 4320)


@dataclass(slots=True)
class Settings:
    width: int = 1280  # of the window, when it does not fill the screen
    height: int = 720
    full_screen: bool = False
    picture: str = PICTURES[0]
    gamepads: str = GAMEPAD_MODES[0]  # whether the first one is player 1, with the keyboard


def settings_path() -> Path:
    return data_folder() / "window.json"


def load_settings() -> Settings:
    """The remembered settings, with the default for each one that is missing or unusable."""
    usual = Settings()
    try:
        stored = json.loads(settings_path().read_bytes())
    except (OSError, ValueError):
        return usual
    if not isinstance(stored, dict):
        return usual
    allowed = {
        "width": range(SMALLEST[0], LARGEST[0] + 1),
        "height": range(SMALLEST[1], LARGEST[1] + 1),
        "full_screen": (False, True),
        "picture": PICTURES,
        "gamepads": GAMEPAD_MODES,
    }
    sound = {
        name: stored[name]
        for name, default in asdict(usual).items()
        if type(stored.get(name)) is type(default) and stored[name] in allowed[name]
    }
    return replace(usual, **sound)


def store_settings(settings: Settings) -> None:
    with suppress(OSError, UserError):  # a forgotten window size is not worth an error
        replace_files({settings_path(): json.dumps(asdict(settings), indent=2).encode()})
