"""One module for each command. Each defines a click command called `command`."""
