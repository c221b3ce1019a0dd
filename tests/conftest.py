"""Every test gets an empty card store of its own, so none sees or touches the user's."""

import os
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("HELLKITE_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def shared():
    """The folder of real card data beside the checkout. CI must have it."""
    if not (SHARED / "cards").is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs the card data in ../shared")
    return SHARED
