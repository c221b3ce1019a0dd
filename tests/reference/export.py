"""A game in the board format. Only facts and wording cross over, never behaviour."""

FLAGS = ("face_down", "tapped", "phased_out", "summoning_sick", "commander")


def to_board(game):
    cards = [one.card for one in game.permanents if one.card and not one.token]
    cards += [card for one in game.permanents for card in one.exiled]
    cards += [card for player in game.players.values() for card in player.commanders]
    cards += [effect.card for effect in game.effects] + game.spells
    board = {
        "battlefield": {
            name: [_permanent(one) for one in game.permanents if one.controller == name]
            for name in game.players
        },
        "players": {
            name: {"life": player.life, "commanders": [card.front.name for card in player.commanders]}
            for name, player in game.players.items()
            if player.life != 20 or player.commanders
        },
        "effects": [_effect(effect) for effect in game.effects],
        "cards": list({card.front.name: _card(card) for card in cards}.values()),
    }
    return _said(board)


def _said(fields):
    return {key: value for key, value in fields.items() if value}


def _face(face):
    fields = {
        "name": face.name,
        "type_line": face.type_line,
        "mana_cost": face.mana_cost,
        "oracle_text": "\n".join(ability.text for ability in face.abilities),
    }
    if face.is_a("Creature"):
        fields |= {"power": str(face.power), "toughness": str(face.toughness)}
    return _said(fields)


def _card(card):
    if not card.back:
        return _face(card.front)
    name = f"{card.front.name} // {card.back.name}"
    return {"name": name, "layout": card.layout, "card_faces": [_face(card.front), _face(card.back)]}


def _chosen(source):
    if source.chosen is None:
        return None
    return {"color": source.chosen} if source.chosen else "none"


def _permanent(permanent):
    card = permanent.card
    if permanent.token:
        what = {"token": _face(card.front) if card else True}
    else:
        what = {"card": (card.back if permanent.back_up else card.front).name}
    state = {
        "id": permanent.id,
        "owner": permanent.owner,
        "copy_of": permanent.copy_of and permanent.copy_of.id,
        "attached_to": permanent.attached_to and permanent.attached_to.id,
        "counters": dict(permanent.counters),
        "regeneration": permanent.regeneration,
        "chosen": _chosen(permanent) or _said({"type": permanent.chosen_type, "name": permanent.chosen_name}),
        "timestamp": permanent.timestamp,
        "exiled": [card.front.name for card in permanent.exiled],
        "damaged": list(permanent.damaged),
        "damage": permanent.damage,
        "attacking": permanent.attacking,
        "blocking": list(permanent.blocking),
        "protector": permanent.protector,
    }
    return _said(what | state | {flag: getattr(permanent, flag) for flag in FLAGS})


def _effect(effect):
    return _said(
        {
            "card": effect.card.front.name,
            "controller": effect.controller,
            "target": effect.target.id if effect.target else effect.shielded,
            "chosen": _chosen(effect),
            "timestamp": effect.timestamp,
        }
    )
