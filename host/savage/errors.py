"""The error that the command line prints without a traceback."""


class UserError(Exception):
    """Something that the user can put right. Its message names the cause; exit status 1."""
