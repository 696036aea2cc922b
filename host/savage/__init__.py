"""UNO Savage: the game, and the tools that turn barajas.xml into it."""

__version__ = "1.0.0"
