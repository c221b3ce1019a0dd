"""Every test gets an empty card store of its own, so none sees or touches the user's."""

import io
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from filelock import FileLock

from hellkite.cli import main
from hellkite_encodings.cards.coverage import legal
from hellkite_encodings.cards.library import Library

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


@pytest.fixture(scope="session")
def _imported(shared, tmp_path_factory):
    """The workers of one run share it, and with it the cards that any of them has read."""
    run = tmp_path_factory.getbasetemp()
    folder = (run.parent if os.environ.get("PYTEST_XDIST_WORKER") else run) / "pool"
    with FileLock(f"{folder}.lock"):
        if not (folder / "cards.sqlite").exists():
            file = shared / "cards" / "oracle-cards.jsonl.gz"
            command = [sys.executable, "-m", "hellkite", "cards", "import", file]
            subprocess.run(
                command, env={**os.environ, "HELLKITE_HOME": str(folder)}, check=True, capture_output=True
            )
    return folder


@pytest.fixture
def whole_pool(_imported, home, monkeypatch):
    """Every real card is imported. The store is shared between tests, so leave it as it is."""
    monkeypatch.setenv("HELLKITE_HOME", str(_imported))
    return _imported


@pytest.fixture
def read_pool(whole_pool):
    """The legal cards, most played first, with their lines read."""
    library = Library.open()
    with FileLock(whole_pool / "reading.lock"):
        return library.understood(legal(library.unread_cards()))


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs the command in this process."""

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin))))
        with pytest.raises(SystemExit) as ended:
            main([str(each) for each in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=ended.value.code, out=out, err=err)

    return run
