"""Casts each playable card, activates each of its abilities, and plays two turns. Needs the full pool.

    python benchmarks/every_card.py [K [FIRST]]    every Kth card, most played first

It follows one line of each script, and lists the cards that crash, or whose reply is `incomplete`.
"""

import sys
from collections import Counter
from itertools import islice
from multiprocessing import Pool
from unittest import mock

import hellkite
from hellkite_encodings.abilities.base import walk
from hellkite_encodings.abilities.kinds import Activated
from hellkite_encodings.cards.coverage import is_permanent, legal
from hellkite_encodings.cards.library import Library
from hellkite_encodings.logic.branching import branches
from hellkite_encodings.rules.turn.playable import is_playable

IDOL = {"name": "Test Idol", "type_line": "Artifact Enchantment Creature — Elf", "mana_cost": "{1}"}
IDOL |= {"power": "2", "toughness": "2"}
ZONES = {"hand": ["Test Idol"], "graveyard": ["Test Idol", "Shock"], "library": ["Test Idol", "8 Forest"]}
WATCH = {"life": {"life": "you"}}


def board(name, zone):
    sides = {player: ["Test Idol", "Forest"] for player in ("you", "bob")}
    players = {player: dict(ZONES) for player in sides}
    if zone == "battlefield":
        sides["you"].append(name)
    else:
        players["you"][zone] = [*ZONES[zone], name]
    return {"cards": [IDOL], "battlefield": sides, "players": players}


def scripts(card):
    """Each with the zone in which the card begins."""
    face = card.faces[0]
    x = {"x": 1} if any("X" in each.mana_cost for each in card.faces) or " X " in (face.text or "") else {}
    first = {"land": face.name} if "Land" in face.type_line else {"cast": card.name, **x}
    attack = [{"attack": face.name, "turn": 3, "if_able": True}] * ("Creature" in face.type_line)
    until = {"turn": 3, "step": "end of combat" if attack else "upkeep"}
    yield "hand", {"play": [{**first, "if_able": True}, *attack], "until": until}
    own = [each for line in face.lines for each in line.abilities if isinstance(each, Activated)]
    here = [each for each in own if each.zone == "battlefield" or each.keyword is None]
    for ability in own:
        zone = ability.zone if ability.zone in ZONES else "battlefield"
        if zone != "battlefield" or is_permanent(face):
            numbered = here if ability in here and zone == "battlefield" else own
            number = 1 + numbered.index(ability)
            costs_x = any("X" in getattr(cost, "symbols", "") for cost in walk(ability.costs))
            action = {"activate": face.name, "ability": number, "if_able": True}
            yield zone, {"play": [action | ({"x": 1} if costs_x else {})]}


def one_line(run, dead_ends=None):
    return islice(branches(run, dead_ends), 1)


def results(card):
    """The status of each script, and what went wrong in it."""
    (card,) = Library.open().understood([card])
    found = []
    for zone, script in scripts(card) if is_playable(card) else ():
        try:
            with mock.patch("hellkite_encodings.rules.turn.search.branches", one_line):
                given = hellkite.Board.from_dict(board(card.name, zone))
                reply = hellkite.ask(given, {**script, "mana": "free", "watch": WATCH}, timeout=2)
            found.append((reply.status, card.name, reply.unread[0].text if reply.unread else reply.summary))
        except hellkite.InputError as error:
            found.append(("refused", card.name, str(error)))
        except Exception as error:
            found.append(("crash", card.name, repr(error)))
    return found


def main(step=1, first=0):
    cards = legal(Library.open().unread_cards())[int(first) :: int(step)]
    counts, played = Counter(), 0
    with Pool() as workers:
        for found in workers.imap_unordered(results, cards, 25):
            played += bool(found)
            counts.update(status for status, _, _ in found)
            for status, name, words in found:
                if status not in ("exact", "depends"):
                    print(f"{status} | {name} | {words!r:.240}", flush=True)
    print(f"{played:,} cards: {dict(counts)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
