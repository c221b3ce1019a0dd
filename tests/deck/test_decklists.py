"""Each format of decklist, with invented lists of starter-set cards."""

import json

import pytest

from hellkite import InputError
from hellkite_encodings.decks.reader import load_decklist, read_decklist

# Each lists Torbran, 2 Sol Ring and 10 Forest, and an Insult // Injury in the sideboard.
FORMATS = {
    "arena": "About\nName 2 Rings\n\nCommander\n1 Torbran, Thane of Red Fell (ELD) 147\n\nDeck\n"
    "2 Sol Ring (C21) 263\n10 Forest (ANA) 9\n\nSideboard\n1 Insult /// Injury (AKR) 162\n",
    "moxfield": "1 Torbran, Thane of Red Fell (PELD) 147★ *F* #!Burn\n2 Sol Ring (PLST) C21-263 *E*\n"
    "10 Forest (M21) 272 #Land #Green\n\nSIDEBOARD:\n1 Insult / Injury (AKH) 213\n",
    "archidekt": "1x Torbran, Thane of Red Fell (eld) 147 *F* [Commander{top}] ^Have,#37d67a^\n"
    "2x Sol Ring (c21) 263 [Ramp,Tokens]\n10x Forest (m21) [Land]\n1x Insult // Injury (akh) 213 [Sideboard]",
    "deckstats": "//NAME: 2 Rings\n\n//Main\n1 [ELD#147] Torbran, Thane of Red Fell # !Commander\n"
    "2 Sol Ring // always\n10 [M21] Forest #pretty\n\n//Sideboard\nSB: 1 Insult // Injury\n",
    "forge": "[metadata]\nName=R\nDeck Type=edh\n[Commander]\n1 Torbran, Thane of Red Fell+|ELD|1\n"
    "[Main]\n2 Sol Ring|C21\n10 Forest|M21|[272]\n[Sideboard]\n1 Injury|AKH\n[Planes]\n",
    "xmage": "NAME:R\n1 [ELD:147] Torbran, Thane of Red Fell\n2 [C21:263*] Sol Ring\n10 [M21:272] Forest\n"
    "SB: 1 [AKH:213] Insult // Injury\nLAYOUT MAIN:(1,1)(NONE,false,50)|([ELD:147],[C21:263])\n",
    "typed": "Creatures (1)\n- torbran, thane of red fell\n\nRamp:\nSol Ring x2\n\n10 Lands\n10\tFOREST\n"
    "----\nSideboard (1)\n1 x Insult/Injury <retro> [AKH] (F)\n",
    "dek": '<?xml version="1.0" encoding="utf-8"?>\n<Deck><NetDeckID>0</NetDeckID>'
    '<Cards Quantity="1" Sideboard="false" Name="Torbran&#44; Thane of Red Fell"/>'
    '<Cards Quantity="2" Name="Sol Ring"/><Cards Quantity="10" Name="Forest"/>'
    '<Cards Quantity="1" Sideboard="true" Name="Insult/Injury"/></Deck>',
    "cod": '<cockatrice_deck version="1"><comments>4 Fog &amp; so</comments><bannerCard>Forest</bannerCard>'
    '<zone name="main"><card number="1" name="Torbran, Thane of Red Fell"/><card number="2" name="Sol Ring"/>'
    '<card number="10" name="Forest"/></zone><zone name="side"><card number="1" name="Insult"/></zone>'
    "</cockatrice_deck>",
    "csv": 'Board,Qty,Name,Set name\nmain,1,"Torbran, Thane of Red Fell",x\nmain,2,Sol Ring,x\n,,,\n'
    "main,10,Forest,x\nside,1,Insult // Injury,x\n",
    "semicolons": "sep=;\nCard Name;Quantity;Sideboarded\nTorbran, Thane of Red Fell;1;No\nSol Ring;2,0;No\n"
    "Forest;10;No\nInsult/Injury;1;Yes\n",
}


def read(text, encoding="utf-8"):
    return read_decklist(text.encode(encoding), "deck")


def listed(deck):
    return [(entry.count, entry.card and entry.card.name) for entry in deck.entries]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", FORMATS)
def test_every_format_gives_the_same_deck(name, encoding):
    deck = read(FORMATS[name].replace("\n", "\n" if encoding == "utf-8" else "\r\n"), encoding)
    cards = [(1, "Torbran, Thane of Red Fell"), (2, "Sol Ring"), (10, "Forest"), (1, "Insult // Injury")]
    assert listed(deck) == cards
    assert [entry.section for entry in deck.entries[1:]] == ["main", "main", "sideboard"]
    assert not deck.unreadable
    if name in ("arena", "archidekt", "deckstats", "forge"):
        assert deck.entries[0].section == "commander"


@pytest.mark.parametrize(
    "text",
    ["Mirari’s Wake\nForest", "1,Mirari's Wake,JUD\n1,Forest,M21", "Name\nMirari's Wake\nForest"],
)
def test_lists_without_counts_or_without_a_header(text):
    assert listed(read(text, "cp1252")) == [(1, "Mirari's Wake"), (1, "Forest")]


def test_unknown_names_are_counted_and_unreadable_lines_reported():
    deck = read("4 Forest\n3 Sol Rign (C21) 263 *F*\n2 Island\n1.5 Swamp\n")
    assert deck.size == 9
    assert [(e.line, e.name, e.hint) for e in deck.unknown] == [(2, "Sol Rign", "Did you mean 'Sol Ring'?")]
    assert [(each.line, each.text) for each in deck.unreadable] == [(4, "1.5 Swamp")]
    assert "hellkite cards update" in deck.warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        "Count,Name\n1,Forest\nfew,Swamp",
        '<Deck>\n<Cards Name="Forest"/>\n<Cards Quantity="-1" Name="X"/></Deck>',
    ],
)
def test_a_bad_count_is_reported(text):
    assert [each.line for each in read(text).unreadable] == [3]


def test_an_alchemy_name_falls_back_to_the_paper_card_with_a_warning():
    deck = read("1 A-Blood Artist (JMP) 206")
    assert listed(deck) == [(1, "Blood Artist")]
    assert "may differ" in deck.warnings[0]


def test_the_maybeboard_is_counted_but_not_played():
    deck = read("1 Forest\n2 Forest\n1x Fog [Ideas{noDeck}]\n// MAYBEBOARD\n1 Swamp")
    assert deck.size == 5
    assert [(card.name, copies) for card, copies in deck.played()] == [("Forest", 3)]


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "no cards"),
        (b"1 Forest\n" * 300_000, "larger than"),
        (b"1 Forest\n" * 20_001, "lines of cards"),
        (b"PK\x03\x04", "archive"),
        (b"abc\0def", "not a text file"),
        (b'{"cards": []}', "JSON"),
        (b"<Deck>\n<Cards", "line 2: not valid XML"),
        (b'<!DOCTYPE d [<!ENTITY a "Forest">]><d><card name="&a;"/></d>', "entities"),
        (b'Count,Name\n1,"Forest\n1,Swamp\n', "Close its quote"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files_are_refused_with_the_cause(raw, cause):
    with pytest.raises(InputError, match=cause):
        read_decklist(raw, "deck")


def test_real_exports_have_the_right_counts(shared, whole_pool):
    counts = json.loads((shared / "deck-counts.json").read_text())
    decks = {file.name: load_decklist(file) for file in (shared / "decks").iterdir()}
    assert {name: decks[name].size for name in counts} == counts
    assert not [each for deck in decks.values() for each in deck.unreadable]
    unknown = {entry.name for deck in decks.values() for entry in deck.unknown}
    assert unknown <= {"Tom Bombadill", "Temple of Mistery", "Rick, Steadfast Leader"}
