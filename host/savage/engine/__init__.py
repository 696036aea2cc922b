"""The rules and the computer players: no I/O, integers only."""
