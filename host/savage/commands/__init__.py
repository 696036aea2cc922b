"""One module for each command. Each defines a click command called `command`."""

#: In the order of the help.
COMMANDS = (
    *("build", "play", "dolphin", "send"),
    *("init", "check", "pack", "sheet", "simulate"),
    *("replay", "oracle", "screenshots", "tune", "bench", "freeze"),
)
#: Those of the frozen executable, which has no compiler.
FROZEN_COMMANDS = ("play", "init", "check", "pack", "sheet", "send")
