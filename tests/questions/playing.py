"""Playing scripts on invented cards."""

import hellkite


def card(name, text="", size=None, kind=None, cost="{1}"):
    """A creature if it has a size, and otherwise an enchantment."""
    kind = kind or ("Creature — Beast" if size else "Enchantment")
    sizes = dict(zip(("power", "toughness"), size.split("/"), strict=True)) if size else {}
    mana = {} if "Land" in kind else {"mana_cost": cost}
    return {"name": name, "type_line": kind, "oracle_text": text, **mana, **sizes}


def play(cards, actions, watch, you=(), bob=(), players=None, board=None, **more):
    """Every card that is given is on the board's list; a string among the actions is an effect."""
    battlefield = {"you": list(you), "bob": list(bob)}
    whole = {"cards": cards, "battlefield": battlefield, "players": players or {}, **(board or {})}
    script = [{"effect": each} if isinstance(each, str) else each for each in actions]
    ask = {"play": script, "watch": {str(n): each for n, each in enumerate(watch)}, "mana": "free", **more}
    return hellkite.ask(hellkite.Board.from_dict(whole), {k: v for k, v in ask.items() if v is not None})


def outcomes(reply):
    assert reply.status == "exact", reply
    return sorted(tuple(each[key] for key in sorted(each)) for each in reply.answer)


def count(name, zone="battlefield", **more):
    return {"count": name, "in": zone, **more}
