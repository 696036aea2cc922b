"""Integers, text, bytes and checksums. Nothing here knows the game."""
