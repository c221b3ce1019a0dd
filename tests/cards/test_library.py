import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from hellkite_encodings.cards.bulk import read_cards
from hellkite_encodings.cards.library import Library
from hellkite_encodings.cards.scryfall import card_from_scryfall
from hellkite_encodings.cards.store import store_path, write_store
from hellkite_encodings.errors import InputError


def record(name, type_line="Artifact", **fields):
    return {"name": name, "type_line": type_line, **fields}


WELL = record("Æther-Sage's Wéll", "Land", oracle_text="{T}: Add {U}.")
SPLIT = {"layout": "split", "card_faces": [record("Zig", "Instant"), record("Zag", "Instant")]}


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    "typed", ["aether-sage's well", " AETHER–SAGE’S  WÉLL", "Aether-Sage's Well (TST) 26"]
)
def test_a_name_is_found_as_people_type_it(imported, typed):
    assert imported(WELL).find(typed).face.lines[0].text == WELL["oracle_text"]


@pytest.mark.parametrize(("typed", "face"), [("Zig // Zag", 0), ("zig / zag", 0), ("Zig/Zag", 0), ("Zag", 1)])
def test_a_face_name_puts_that_face_up(imported, typed, face):
    assert imported(SPLIT).find(typed).face_index == face


def test_who_wins_a_name(imported):
    library = imported(
        SPLIT,
        record("Zag", "Token Creature", layout="token"),
        record("Zig", "Card", layout="art_series"),
        record("Zig", "Sorcery"),
        record("Zig", "Land", legalities={"vintage": "restricted"}),
    )
    assert library.find("Zig").face.type_line == "Land"
    assert library.find("Zag").card.layout == "split"
    assert library.token("Zag Token").face.type_line == "Creature"
    custom = library.with_custom([card_from_scryfall(record("Zig", "Battle"))])
    assert (custom.find("zig").face.type_line, library.find("zig").face.type_line) == ("Battle", "Land")


def test_an_unclear_name_is_refused(imported):
    blobs = [record("Blob", "Token Creature", layout="token", power=n, toughness=n) for n in (1, 2)]
    half = {"layout": "split", "card_faces": [record("Hither", "Instant"), {"name": "Yon"}]}
    library = imported(*blobs, half, record("Gizmo", mana_cost="{1}"), record("Gizmo", mana_cost="{2}"))
    with pytest.raises(InputError, match="2 different tokens"):
        library.token("Blob")
    with pytest.raises(InputError, match="2 different cards"):
        library.find("Gizmo")
    with pytest.raises(InputError, match="only a name for 'Yon'"):
        library.find("Hither")
    assert library.get("Gizmo") is None


def test_an_unknown_name_gets_help(imported):
    with pytest.raises(InputError, match=r"starter set.*hellkite cards update"):
        Library.open().find("Test Gizmo")
    library = imported(record("Test Gizmo"))
    with pytest.raises(InputError, match="Did you mean 'Test Gizmo'"):
        library.find("Test Gismo")
    assert library.get("'; DROP TABLE cards; --\ud800") is None


def test_cards_lists_each_once(imported):
    library = imported(WELL, record("Forest", "Basic Land"), record("Art", "Card", layout="art_series"))
    cards = list(library.cards())
    names = [card.name for card in cards]
    assert (names.count("Forest"), names.count("Art")) == (1, 0)
    assert cards[0].faces[0].lines
    assert list(library.cards()) == cards


def test_an_open_library_outlives_an_import(imported):
    assert not Library.open().has_full_pool
    old = imported(record("Test Gizmo"))
    assert old.has_full_pool
    assert Library.open() is old
    new = imported(WELL)
    assert old.get("Test Gizmo")
    assert not new.get("Test Gizmo")


def test_threads_share_a_library(imported):
    names = [f"Gizmo {n}" for n in range(40)]
    library = imported(*(record(name, oracle_text="{T}: Add {C}.") for name in names))
    with ThreadPoolExecutor(8) as threads:
        assert [printed.card.name for printed in threads.map(library.find, names)] == names


def test_a_failed_import_leaves_the_old_store(imported, bulk_file, home):
    imported(WELL)
    before = store_path().read_bytes()
    with pytest.raises(InputError):
        write_store(read_cards(bulk_file(record("Test Gizmo"), {"object": "ruling"})), store_path())
    assert store_path().read_bytes() == before
    assert not list(home.glob("*.part"))


def test_a_killed_import_leaves_the_old_store(imported):
    imported(WELL)
    before = store_path().read_bytes()
    killed = python(
        "import os\n"
        "from hellkite_encodings.cards.card import Card, Face\n"
        "from hellkite_encodings.cards.store import store_path, write_store\n"
        "cards = (Card(str(n), (Face(str(n), 'Land'),)) if n < 999 else os._exit(9) for n in range(1000))\n"
        "write_store(cards, store_path())"
    )
    assert (killed.returncode, store_path().read_bytes()) == (9, before)


@pytest.mark.parametrize("keep", [0, 50, 5000])
def test_a_corrupt_store_says_how_to_rebuild_it(imported, keep):
    imported(WELL)
    store_path().write_bytes(store_path().read_bytes()[:keep])
    with pytest.raises(InputError, match=r"corrupt.*hellkite cards update"):
        Library.open().find(WELL["name"])
    assert imported(WELL).get(WELL["name"])


def test_a_newer_store_is_refused(imported):
    imported(WELL)
    with closing(sqlite3.connect(store_path())) as db:
        db.executescript("PRAGMA user_version = 99; CREATE TABLE newer (thing)")
    with pytest.raises(InputError, match=r"format 99.*rebuild"):
        Library.open()


def test_a_cached_card_needs_no_grammar(imported):
    imported(record("Test Gizmo", oracle_text="{T}: Add {C}.")).find("Test Gizmo")
    result = python(
        "import sys\n"
        "from hellkite_encodings.cards.library import Library\n"
        "lines = Library.open().find('Test Gizmo').face.lines\n"
        "print(len(lines), 'hellkite_encodings.oracle.reader' in sys.modules)"
    )
    assert result.stdout.split() == ["1", "False"]


@pytest.mark.parametrize("spoil", ["corrupt", "unwritable"])
def test_answers_need_no_usable_cache(imported, home, spoil):
    imported(WELL).find(WELL["name"])
    [cache] = home.glob("abilities-*")
    if spoil == "corrupt":
        cache.write_bytes(b"junk" * 999)
    else:  # Unlike a mode, a folder in the way stops root too.
        cache.unlink()
        cache.mkdir()
    assert imported(WELL).find(WELL["name"]).face.lines
