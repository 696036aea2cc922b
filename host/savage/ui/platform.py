"""What `savage.ui.app` takes from a machine, under the name that it was released with."""

from savage.base.language import Language as Language
from savage.ports.platform import *  # noqa: F403
