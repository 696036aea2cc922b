"""The pygame window: it draws the screens' frames, and gives them input, sound and files."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# SDL would otherwise stop queueing its calls to a driver that SDL_RENDER_DRIVER has chosen.
os.environ.setdefault("SDL_RENDER_BATCHING", "1")
# Without this, Windows stretches a blurred copy of the window on a scaled display.
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
