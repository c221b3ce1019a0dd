"""Ask the phase.rs engine (PyPI: phase-python 0.103.0) what a permanent or a spell yields.

    python benchmarks/peer.py build oracle-cards.jsonl.gz card-data.json [NAME ...]
    python benchmarks/peer.py ask card-data.json '{"you": [...], "opponent": [...]}' NAME

The engine has no "could produce" query, so we put the board into a real game with
its debug actions, activate each mana ability and follow every choice it offers.
"""

import gzip
import json
import sys
import tempfile
from pathlib import Path

import phase
import phase.gen

LETTER = {"White": "W", "Blue": "U", "Black": "B", "Red": "R", "Green": "G", "Colorless": "C"}
SEATS = ("you", "opponent")
FILLER = "Forest"  # Opening hands and libraries; never reaches the battlefield.
SUPERTYPES = {"Basic", "Legendary", "Snow", "World"}
NOT_CARDS = {"token", "double_faced_token", "emblem", "art_series"}
PASS = {"type": "PassPriority"}


def _atomic(card):
    """The front face of a Scryfall card, in MTGJSON's AtomicCards shape."""
    face = card | card.get("card_faces", [{}])[0]
    left, _, right = face["type_line"].partition(" — ")
    entry = {
        "name": face["name"],
        "layout": "normal",
        "manaCost": face.get("mana_cost") or None,
        "manaValue": float(card.get("cmc", 0)),
        "type": face["type_line"],
        "supertypes": [word for word in left.split() if word in SUPERTYPES],
        "types": [word for word in left.split() if word not in SUPERTYPES],
        "subtypes": right.split(),
        "text": face.get("oracle_text"),
        "colors": face.get("colors", []),
        "colorIdentity": card.get("color_identity", []),
        "identifiers": {},
    } | {key: face.get(key) for key in ("keywords", "power", "toughness", "loyalty")}
    return {key: value for key, value in entry.items() if value is not None}


def build_card_data(card_file, output, names=None):
    """Write the engine's card data from Scryfall JSON Lines (gzip), or just `names` of them."""
    with gzip.open(card_file, "rt", encoding="utf-8") as lines:
        cards = [c for c in map(json.loads, lines) if c["layout"] not in NOT_CARDS]
    if names:
        wanted = {*names, FILLER}
        cards = [c for c in cards if c["name"].split(" // ")[0] in wanted]
        if missing := wanted - {c["name"].split(" // ")[0] for c in cards}:
            raise ValueError(f"not in {card_file}: {sorted(missing)}")
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "atomic.json")
        source.write_text(json.dumps({"data": {c["name"]: [_atomic(c)] for c in cards}}))
        # The input file exists, so phase-gen tries no download.
        phase.gen.main(["-i", str(source), "-o", str(output)])


def debug(game, kind, **data):
    action = {"type": kind, "data": data} if data else {"type": kind}
    return game.apply(0, {"type": "Debug", "data": action})


class Peer:
    def __init__(self, card_data):
        self.engine = phase.Engine.from_path(card_data)

    def set_up(self, board, hand=()):
        """A game in your first main phase with `board` in play and `hand` held; nothing triggers on entry."""
        sides = [list(board.get(seat, ())) for seat in SEATS]
        game = self.engine.new_game(*([*s, *hand, *[FILLER] * 8] for s in sides), first_player=0)
        saved = game.state()
        saved["state"]["debug_mode"] = True
        game = self.engine.load_game(saved)
        for seat in (0, 1):
            game.apply(seat, {"type": "MulliganDecision", "data": {"choice": {"type": "Keep"}}})
        while game.phase != "PreCombatMain":
            game.apply(game.priority_player(), PASS)
        spare = {}
        for card in saved["state"]["objects"].values():
            spare.setdefault((card["owner"], card["name"]), []).append(card)
        for seat, names in enumerate(sides):
            for name in names:
                if not spare.get((seat, name)):
                    raise ValueError(f"not in the card data: {name}")
                card = spare[seat, name].pop()
                debug(game, "MoveToZone", object_id=card["id"], to_zone="Battlefield")
                if "Creature" in card["card_types"]["core_types"]:
                    debug(game, "SetSummoningSickness", object_id=card["id"], sick=False)
        for name in hand:
            debug(game, "MoveToZone", object_id=spare[0, name].pop()["id"], to_zone="Hand")
        debug(game, "RunStateBasedActions")
        return game

    def tap(self, game, permanent):
        """Every pool that your `permanent` can leave, e.g. {"B", "BB"}. Uses up `game`."""
        mine = [o for o in game.battlefield() if (o["controller"], o["name"]) == (0, permanent)]
        if not mine:
            raise ValueError(f"you control no {permanent}")
        activations = [
            {"type": "ActivateAbility", "data": {"source_id": mine[0]["id"], "ability_index": i}}
            for i, ability in enumerate(mine[0]["abilities"])
            if ability.get("is_mana_ability")
        ]
        return self._explore(game, activations)

    def outcomes(self, board, permanent):
        """Like `tap`, from a board. {""} is "no mana"; the empty set is "no mana ability"."""
        return self.tap(self.set_up(board), permanent)

    def play(self, board, spells):
        """Casts each in turn, and follows every choice. An outcome counts life and permanents."""
        return self._play_on(self.set_up(board, spells), spells)

    def _play_on(self, game, spells):
        while (prompt := game.waiting_for())["type"] == "Priority" and (game.stack() or spells):
            action = PASS
            if not game.stack():
                casts = (each for each in game.actions() if each.kind == "CastSpell")
                action = next(a for a in casts if game.object(a.data["object_id"])["name"] == spells[0])
                spells = spells[1:]
            game.apply(prompt["data"]["player"], action)
        if prompt["type"] in ("Priority", "GameOver"):
            held = [each["controller"] for each in game.battlefield()]
            return {(game.player(0)["life"], game.player(1)["life"], held.count(0), held.count(1))}
        choices = [each for each in game.actions() if each.kind != "CancelCast"]
        saved, found = json.dumps(game.state()) if len(choices) > 1 else None, set()
        for i, action in enumerate(choices):
            branch = self.engine.load_game(saved) if i else game
            branch.apply(prompt["data"]["player"], action)
            found |= self._play_on(branch, spells)
        return found

    def _explore(self, game, actions):
        saved = json.dumps(game.state()) if len(actions) > 1 else None
        found = set()
        for i, action in enumerate(actions):
            branch = self.engine.load_game(saved) if i else game
            prompt = branch.apply(branch.waiting_for()["data"]["player"], action).waiting_for
            if prompt["type"] == "Priority":
                pool = [LETTER[m["color"]] for m in branch.player(0)["mana_pool"]["mana"]]
                found.add("".join(sorted(pool, key="WUBRGC".index)))
            elif choices := branch.actions():
                found |= self._explore(branch, choices)
            else:
                raise RuntimeError(f"the engine offers no answer to {prompt['type']}")
        return found


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["build", card_file, output, *names]:
            build_card_data(card_file, output, names)
        case ["ask", card_data, board, permanent]:
            print(json.dumps(sorted(Peer(card_data).outcomes(json.loads(board), permanent))))
        case _:
            sys.exit(__doc__)
