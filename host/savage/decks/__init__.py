"""barajas.xml to a checked model.

decoding -> document -> drafts (with card_lines, faces and values) -> inheritance (with cards and
limits) -> looks (with files, media, picture_folders and sheets), run by reader; every step adds its
mistakes to one report.
"""

from savage.decks.reader import find_barajas, find_deck, read_collection, watched_files
from savage.decks.report import DeckFileError

__all__ = ["DeckFileError", "find_barajas", "find_deck", "read_collection", "watched_files"]
