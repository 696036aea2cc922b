"""What `savage build` says when DEVKITPPC names no usable toolchain."""

import pytest

from savage.console import devkitppc
from savage.errors import UserError


@pytest.fixture(autouse=True)
def no_toolchain(monkeypatch):
    monkeypatch.delenv("DEVKITPRO", raising=False)
    monkeypatch.setenv("DEVKITPPC", " ")


def test_a_blank_variable_counts_as_unset():
    assert not devkitppc.available()
    with pytest.raises(UserError, match=r"DEVKITPPC is not set.*wii-dev"):
        devkitppc.compile_dol(b"")


def test_each_missing_part_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("DEVKITPPC", str(tmp_path / "devkitPPC"))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert devkitppc.available()
    for part in ("devkitPPC/wii_rules", "libogc/lib/wii/libogc.a", "libogc/lib/wii/libfat.a"):
        path = tmp_path / part
        with pytest.raises(UserError, match=f"{path.name} is missing.*--toolchain standalone"):
            devkitppc.compile_dol(b"")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    with pytest.raises(UserError, match="needs `make`"):
        devkitppc.compile_dol(b"")
