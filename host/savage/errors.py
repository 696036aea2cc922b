"""The error that the command line prints without a traceback."""

from typing import Self

from savage.language import say


class UserError(Exception):
    """Something that the user can put right. Its message names the cause; exit status 1."""

    @classmethod
    def saying(cls, *, es: str, en: str) -> Self:
        """With the wording that is in the user's language."""
        return cls(say(es=es, en=en))
