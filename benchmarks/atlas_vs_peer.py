"""Puts the atlas's mana pairs to the phase.rs engine (pip install phase-python==0.103.0).

    hellkite explore --atlas --json > atlas.json
    python benchmarks/atlas_vs_peer.py atlas.json oracle-cards.jsonl.gz

The driver can only put cards onto the battlefield. So a pair is set up with the first cards of its two
behaviors that need no choice, target, attachment or lasting effect, and is counted apart if there are none.
"""

import argparse
import json
import tempfile
from collections import Counter
from itertools import product
from pathlib import Path

from peer import SEATS, Peer, build_card_data

import hellkite
from hellkite.atlas.events import BASES


def plain(behavior):
    """Its placements that are just a card on the battlefield, as (player, name)."""
    return [
        (each["player"], each["entry"]["card"].split(" // ")[0])
        for each in behavior["placements"]
        if not each["lasting"] and each["entry"].keys() == {"card"}
    ]


def board_of(source, cards):
    board = {seat: [name for player, name in cards if player == seat] for seat in SEATS}
    return {**board, "you": [source, *board["you"]]}


def ours(source, cards):
    return hellkite.tap(hellkite.Board.from_dict({"battlefield": board_of(source, cards)}), f"you/{source}")


def pairs(atlas):
    """For each mana pair: the permanent tapped, and two cards that the driver can place, or None."""
    sources = {base.name: base.battlefield["you"][0]["card"] for base in BASES if base.kind == "mana"}
    for chart in (each for each in atlas["charts"] if each["event"] == "mana"):
        source = sources[chart["name"]]
        for finding in (each for each in chart["findings"] if len(each["behaviors"]) == 2):
            options = product(*(plain(chart["behaviors"][index]) for index in finding["behaviors"]))
            replies = ((cards, ours(source, cards)) for cards in options)
            yield source, next((c for c, r in replies if r.status == "exact" and not r.warnings), None)


def compare(peer, source, cards):
    """The verdict, and both answers."""
    expected = set(ours(source, cards).answer)
    try:
        got = peer.outcomes(board_of(source, cards), source)
    except (ValueError, RuntimeError) as error:
        return "cannot be set up", str(error)
    verdict = "agree" if got == expected else "disagree"
    return verdict, f"Hellkite {sorted(expected)}, peer {sorted(got)}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("atlas", type=Path, help="the output of hellkite explore --atlas --json")
    parser.add_argument("cards", type=Path, help="Scryfall's Oracle cards, as gzipped JSON Lines")
    arguments = parser.parse_args()
    found = list(pairs(json.loads(arguments.atlas.read_text(encoding="utf-8"))))
    ready = [(source, cards) for source, cards in found if cards]
    counts = Counter({"agree": 0, "disagree": 0, "cannot be set up": len(found) - len(ready)})
    if ready:
        names = {name for source, cards in ready for name in (source, *(name for _, name in cards))}
        with tempfile.TemporaryDirectory() as folder:
            build_card_data(arguments.cards, Path(folder, "cards.json"), names)
            peer = Peer(str(Path(folder, "cards.json")))
    for source, cards in ready:
        verdict, answers = compare(peer, source, cards)
        counts[verdict] += 1
        print(f"{verdict}: {source} with {' + '.join(name for _, name in cards)}: {answers}")
        for card in cards if verdict == "disagree" else ():
            alone, answers = compare(peer, source, [card])
            if alone != "agree":
                print(f"  even with {card[1]} alone: {answers}")
    print(f"{len(found)} pairs: {', '.join(f'{number} {verdict}' for verdict, number in counts.items())}")


if __name__ == "__main__":
    main()
