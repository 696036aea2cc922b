"""The pygame window: it draws the screens' frames, and gives them input, sound and files."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Without this, Windows stretches a blurred copy of the window on a scaled display.
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
