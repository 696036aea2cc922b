"""What the game asks of a machine. Nothing here knows the game's types."""
