import json

import pytest

from hellkite_encodings.cards.bulk import read_cards
from hellkite_encodings.cards.library import Library
from hellkite_encodings.cards.store import store_path, write_store


@pytest.fixture
def bulk_file(tmp_path):
    """Writes records as a JSON Lines file."""

    def write(*records):
        path = tmp_path / "bulk.jsonl"
        path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
        return path

    return write


@pytest.fixture
def imported(bulk_file):
    """Imports records, and opens the library."""

    def run(*records):
        write_store(read_cards(bulk_file(*records)), store_path())
        return Library.open()

    return run
