"""What a permanent is now. A game with continuous effects goes through `layers.settled` first."""

from reference.model import Face, Lasting

FACE_DOWN = Face(name="", type_line="Creature")


def copiable(permanent):
    """CR 707.2, 707.8, 708.2a: the values after layer 1."""
    if permanent.face_down:
        return FACE_DOWN
    if permanent.copy_of:
        return copiable(permanent.copy_of)
    return permanent.card.back if permanent.back_up else permanent.card.front


def face(game, permanent):
    """CR 613.1: in a settled game, the card itself shows the result of layers 2 to 7."""
    return copiable(permanent)


def abilities_of(game, permanent, kind):
    return [ability for ability in face(game, permanent).abilities if isinstance(ability, kind)]


def in_force(game, kind):
    """Every (source, ability) of a kind, from permanents and from lasting effects."""
    found = [(source, one) for source in game.battlefield for one in abilities_of(game, source, kind)]
    for source in game.effects:
        for ability in source.card.front.abilities:
            if isinstance(ability, Lasting) and isinstance(ability.effect, kind):
                found.append((source, ability.effect))
    return found


def mana_value(game, permanent):
    """CR 202.3, 202.3a, 202.3b. A nonmodal back face has no cost, so a copy of it counts 0."""
    shown = face(game, permanent)
    is_itself = not permanent.copy_of and not permanent.face_down
    if is_itself and permanent.back_up and permanent.card.layout == "transform":
        shown = permanent.card.front
    return sum(_symbol_value(symbol) for symbol in shown.symbols)


def _symbol_value(symbol):
    """CR 202.3e, 202.3f, 202.3g"""
    if symbol == "X":
        return 0
    return max(int(part) if part.isdigit() else 1 for part in symbol.split("/"))
