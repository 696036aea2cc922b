import contextlib

import pytest

from bluetooth.living_room import living_room
from savage.oracle.native import can_sanitize


@pytest.fixture
def room():
    """Call it with the remotes that are paired."""
    if not can_sanitize():
        pytest.skip("No compiler here has the sanitizers")
    with contextlib.ExitStack() as rooms:
        yield lambda *remotes, **options: rooms.enter_context(living_room(remotes, **options))
