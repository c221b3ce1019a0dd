"""Times `play`.

    pip install phase-python==0.103.0
    python benchmarks/playing.py SHARED FOLDER [ROW ...]

SHARED has cards/ and xmage/. FOLDER is the one that `speed.py` has imported into.
The rows are the keys of ROWS.
"""

import json
import os
import statistics
import sys
import time
from functools import partial
from pathlib import Path

from speed import exact, warm

# Your permanents, the opponent's, and what you cast. You also have five lands of one kind to pay with.
SCRIPTS = [
    ([], ["Grizzly Bears"], "Mountain", ["Lightning Bolt"]),
    (["Blood Artist"], ["Grizzly Bears", "Hill Giant"], "Mountain", ["Lightning Bolt"]),
    (["Soul Warden"], [], "Forest", ["Grizzly Bears"]),
    (["Soul Warden", "Impact Tremors"], [], "Forest", ["Grizzly Bears"]),
    (["Soul Warden", "Ajani's Pridemate"], ["Soul Warden"], "Plains", ["Raise the Alarm"]),
    (["Grizzly Bears"], ["Hill Giant", "Serra Angel"], "Plains", ["Wrath of God"]),
    (["Zulaport Cutthroat", "Grizzly Bears"], ["Hill Giant"], "Swamp", ["Damnation"]),
    (["Llanowar Elves"], ["Grizzly Bears", "Hill Giant"], "Mountain", ["Pyroclasm"]),
    ([], ["Grizzly Bears", "Serra Angel"], "Swamp", ["Murder"]),
    (["Furnace of Rath"], ["Hill Giant"], "Mountain", ["Shock"]),
    (["Grizzly Bears"], ["Serra Angel"], "Swamp", ["Languish"]),
    ([], ["Sol Ring", "Glorious Anthem"], "Plains", ["Disenchant"]),
    (["Parallel Lives"], [], "Plains", ["Raise the Alarm"]),
    (["Boon Reflection"], [], "Plains", ["Chaplain's Blessing"]),
    (["Grizzly Bears"], ["Hill Giant"], "Island", ["Unsummon"]),
    (["Cathars' Crusade", "Hill Giant"], [], "Forest", ["Grizzly Bears"]),
    (["Warstorm Surge"], ["Llanowar Elves"], "Forest", ["Grizzly Bears"]),
    ([], ["Doomed Traveler"], "Mountain", ["Shock", "Lightning Bolt"]),
    ([], ["Grizzly Bears", "Hill Giant"], "Mountain", ["Flametongue Kavu"]),
    (["Guttersnipe"], ["Grizzly Bears"], "Mountain", ["Lightning Bolt"]),
]
SEATS = ("you", "opponent")
WATCH = {
    **{f"life of {seat}": {"life": seat} for seat in SEATS},
    **{f"permanents of {seat}": {"count": "*", "in": "battlefield", "of": seat} for seat in SEATS},
}
DIFFERENT = [
    "you gain 1 life",
    "each opponent loses 2 life",
    "put a +1/+1 counter on each creature you control",
    "create a 1/1 white Soldier creature token",
    "you get {E}",
    "creatures you control get +1/+0 until end of turn",
    "you lose 3 life",
    "you gain life equal to the number of creatures you control",
]


def xmage(shared, folder):
    import hellkite

    times = []
    for case in json.loads((shared / "xmage" / "plays.json").read_text()):

        def answer(case=case):
            return hellkite.ask(hellkite.Board.from_dict(case["board"]), case["ask"], timeout=10)

        if answer().status in ("exact", "depends"):
            start = time.perf_counter()
            answer()
            times.append(time.perf_counter() - start)
    median, slow = statistics.median(times), statistics.quantiles(times, n=10)[-1]
    yield (
        f"the {len(times):,} XMage cases that it answers | median {median * 1000:.1f} ms | 9 in 10 under"
        f" {slow * 1000:.0f} ms"
    )


def peer(shared, folder):
    from peer import Peer

    engine, ours, theirs, playing = Peer(str(folder / "peer.json")), 0.0, 0.0, 0.0
    for yours, others, land, spells in SCRIPTS:
        sides = {"you": [*yours, *[land] * 5], "opponent": others}
        board = {"battlefield": sides, "players": {"you": {"hand": spells}}}
        ask = {"play": [{"cast": spell} for spell in spells], "watch": WATCH}
        found = {tuple(outcome.values()) for outcome in exact(board, ask)}
        if found != (other := engine.play(sides, spells)):
            print(
                f"{spells} on {sides}: only we have {found - other}, only phase.rs {other - found}",
                file=sys.stderr,
            )
        whole = warm(partial(engine.play, sides, spells), 3)
        ours, theirs = ours + warm(partial(exact, board, ask)), theirs + whole
        playing += whole - warm(partial(engine.set_up, sides, spells), 3)
    times = f"{ours * 1000:.0f} ms | {theirs * 1000:,.0f} ms"
    yield (
        f"{len(SCRIPTS)} scripts, every outcome | {times} | {theirs / ours:.0f}x; {playing / ours:.0f}x"
        " without its set-up"
    )


def _upkeep(texts, copies=1):
    cards = [
        {
            "name": f"Shrine {n}",
            "type_line": "Enchantment",
            "oracle_text": f"At the beginning of your upkeep, {text}.",
        }
        for n, text in enumerate(texts)
    ]
    yours = ["Grizzly Bears", *({"card": card["name"], "count": copies} for card in cards)]
    board = {"cards": cards, "battlefield": {"you": yours, "opponent": []}, "step": "untap"}
    return board, {"play": [], "until": {"step": "upkeep"}, "watch": WATCH}


def orders(shared, folder):
    import hellkite
    from hellkite.asks import read_ask
    from hellkite_encodings.board.script_reader import read_script
    from hellkite_encodings.rules.layers.layered_state import LayeredState
    from hellkite_encodings.rules.setup.game import game_of
    from hellkite_encodings.rules.turn import search
    from hellkite_encodings.rules.turn.play import play_out

    board, ask = _upkeep(DIFFERENT)
    ours = warm(partial(exact, board, ask), 3)
    resolved, start = hellkite.Board.from_dict(board)._resolved, time.perf_counter()
    search.MOST_STATES *= 10
    script = read_script(resolved, read_ask(ask))
    every = play_out(LayeredState(game_of(resolved.layout)), script, bool, skips_orders=False).endings
    theirs = time.perf_counter() - start
    if {node.view.game.players[0].life for node in every} != {
        each["life of you"] for each in exact(board, ask)
    }:
        raise SystemExit("trying every order disagrees.")
    yield (
        f"8 different triggers | {ours:.2f} s | {theirs:.0f} s for {len(every):,} orders |"
        f" {theirs / ours:.0f}x"
    )


def equal(shared, folder):
    for text in ("you gain 1 life", "put a charge counter on this enchantment"):
        few, many = (warm(partial(exact, *_upkeep([text], copies)), 5) for copies in (20, 200))
        yield (
            f"200 equal triggers: {text} | {many * 1000:.0f} ms | {few * 1000:.1f} ms for 20 |"
            f" {many / few:.1f}x the time"
        )


def goblins(shared, folder):
    def damage(number):
        goblin = {
            "name": "Goblin",
            "type_line": "Creature — Goblin",
            "power": 1,
            "toughness": 1,
            "colors": ["R"],
        }
        yours = [
            {"token": goblin, "count": number, "attacking": "bob"},
            "Furnace of Rath",
            "Torbran, Thane of Red Fell",
        ]
        return exact({"battlefield": {"you": yours, "bob": []}}, {"combat-damage": "bob"})

    few, many = (warm(partial(damage, number), 5) for number in (20, 200))
    yield (
        f"combat-damage, 200 Goblins | {many * 1000:.0f} ms | {few * 1000:.0f} ms for 20 |"
        f" {many / few:.1f}x the time"
    )


ROWS = {"xmage": xmage, "peer": peer, "orders": orders, "equal": equal, "goblins": goblins}

if __name__ == "__main__":
    if len(sys.argv) < 3 or not set(sys.argv[3:]) <= set(ROWS):
        sys.exit(__doc__)
    data, home, *rows = sys.argv[1:]
    os.environ["HELLKITE_HOME"] = home
    for row in rows or ROWS:
        for line in ROWS[row](Path(data), Path(home)):
            print(f"| {line} |", flush=True)
