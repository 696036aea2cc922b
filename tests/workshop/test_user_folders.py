"""The per-user folders have one name."""

import platformdirs

from savage.user_folders import data_folder


def test_what_is_under_the_former_name_is_still_found(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, **_: tmp_path / name)
    assert data_folder("dolphin") == tmp_path / "unosavage" / "dolphin"
    (tmp_path / "uno-savage" / "dolphin").mkdir(parents=True)
    assert data_folder("dolphin") == tmp_path / "uno-savage" / "dolphin"
    assert data_folder() == tmp_path / "unosavage"
