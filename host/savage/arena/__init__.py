"""Rounds between computer players: the balance report and the tuning of `hard`."""
