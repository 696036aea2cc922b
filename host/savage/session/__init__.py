"""The match, and the files that it is loaded from and saved in."""
