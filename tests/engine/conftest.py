import pytest

from savage.oracle.c_twin import CTwin, build_twin
from savage.oracle.native import can_sanitize


@pytest.fixture(scope="session")
def twin():
    """The C engine, under ASan and UBSan wherever the compiler has them."""
    with CTwin(build_twin(sanitize=can_sanitize())) as running:
        yield running
