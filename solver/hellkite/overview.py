"""A board as the workbench shows it: each permanent, its lines, and the questions that fit it."""

from collections.abc import Iterator
from typing import Any

from hellkite.board import Board
from hellkite.questions.words import type_line
from hellkite.search.template import Template
from hellkite_encodings import english
from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Line, mentions
from hellkite_encodings.abilities.combat import DealsDamage
from hellkite_encodings.abilities.effects import Destroy
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.board.document import Document
from hellkite_encodings.board.model import Layout, Permanent, Seat
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.limits import time_limit
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.payment.mana_sources import mana_symbols
from hellkite_encodings.rules.resolution.activation import activated_abilities
from hellkite_encodings.rules.setup.game import game_of
from hellkite_encodings.rules.state.ability_kinds import adds_mana, is_mana_ability, taps_for_mana
from hellkite_encodings.rules.state.objects import GameObject

_Asked = tuple[str, dict[str, Any]]
_SECONDS = 5


def _of_abilities(view: LayeredState, thing: GameObject) -> Iterator[_Asked]:
    label, numbered = thing.label, activated_abilities(view, thing)
    if any(taps_for_mana(each.found.ability) for each in numbered):
        yield "What does it tap for?", {"tap": label}
    if any(adds_mana(each.found.ability) for each in numbered):
        yield "What could it produce?", {"could-produce": label}
    for number, ability in ((e.number, e.found.ability) for e in numbered if isinstance(e.number, int)):
        cost = mana_symbols(ability.costs)
        if mentions(ability.effects, Destroy):
            more = {"x": 2} if "X" in cost else {}
            after = {"after": "combat"} if thing.status.attacking else {}
            yield "What does it destroy?", {"destroys": label, "ability": number, **more, **after}
        if "X" in cost:
            yield "How large an X can I pay?", {"pay": label, "ability": number, "max-x": True}
        if len(numbered) == 1 or not is_mana_ability(ability):
            yield f"Can I activate ability {number}?", {"can-activate": label, "ability": number}


def _questions(view: LayeredState, thing: GameObject) -> Iterator[_Asked]:
    label, players = thing.label, view.game.players
    yield from _of_abilities(view, thing)
    triggered = tuple(h.ability for h in view.abilities(thing) if isinstance(h.ability, k.Triggered))
    if any(mentions(ability.trigger, DealsDamage) for ability in triggered):
        yield "How often does it trigger?", {"triggers": label}
    if thing.status.attacking or thing.status.blocking:
        yield "What combat damage does it take?", {"combat-damage": label}
    if view.has_type(thing, "Creature") is not False:
        yours = players[next(iter(thing.controller))].name
        yield (
            "If it gets counters?",
            {"replace": "counters", "to": label, "kind": "+1/+1", "amount": 1, "controller": yours},
        )
        for other in [person.name for person in players if person.name != yours][:1]:
            yield "If it deals damage?", {"replace": "damage", "source": label, "to": other, "amount": 3}
    yield "What is it now?", {"characteristics": label}
    yield "What is its mana value?", {"mana-value": label}


def _line(line: Line, name: str) -> dict[str, Any]:
    words = line.text or "; ".join(map(english.describe, line.abilities)).replace("~", name)
    return {"text": words, "understood": not mentions(line, Unread)}


def _references(layout: Layout, permanent: Permanent) -> dict[str, Any]:
    """As labels, which go on meaning the same when another permanent of that name is added."""

    def name(target: int | Seat) -> str:
        return (
            layout.players[target.index].name if isinstance(target, Seat) else layout.permanents[target].label
        )

    single = {"attached_to": permanent.attached_to, "attacking": permanent.attacking}
    blocking = {"blocking": [name(each) for each in permanent.blocking]} if permanent.blocking else {}
    return {**{field: name(target) for field, target in single.items() if target is not None}, **blocking}


def overview(board: Board) -> dict[str, Any]:
    """Its `board` has one entry, a mapping, for each permanent, in the order of `permanents`."""
    layout, template = board._resolved.layout, Template(Document(board.to_dict()))
    view = LayeredState(game_of(layout))
    sides: dict[str, list[Any]] = {player: [] for player in template.players}
    permanents = []
    with time_limit(_SECONDS):
        for spot, permanent, thing in zip(
            template.spots, layout.permanents, view.game.permanents, strict=True
        ):
            face = permanent.printed.face if permanent.printed else None
            try:
                questions = list(_questions(view, thing))
            except LimitError:
                questions = [("What is it now?", {"characteristics": thing.label})]
            permanents.append(
                {
                    "label": thing.label,
                    "name": thing.name,
                    "player": spot.player,
                    "index": len(sides[spot.player]),
                    "cost": face.mana_cost if face else "",
                    "type_line": type_line(list(thing.traits.types)),
                    "colors": list(thing.traits.colors),
                    "lines": [
                        _line(line, thing.name) for line in (face.lines if face else ()) if line.abilities
                    ],
                    "questions": [{"title": title, "ask": ask} for title, ask in questions],
                }
            )
            sides[spot.player].append({**spot.entry, **_references(layout, permanent)})
    return {
        "board": {**template.written([]), "battlefield": sides},
        "text": str(board),
        "permanents": permanents,
    }
