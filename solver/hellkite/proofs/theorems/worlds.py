"""The unknown boards that several theorems share, and short ways to speak of answers."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any

from hellkite.proofs.theorem import World
from hellkite.questions.question import Question, equal
from hellkite.search.fillings import Filling
from hellkite.search.open_board import OpenBoard
from hellkite_encodings.logic.terms import Bool, conj, every, iff, implies, some
from hellkite_encodings.rules.state.objects import GameObject

BASICS = ["Plains", "Island", "Swamp", "Mountain", "Forest", "Wastes"]
MIRRORS = ["Exotic Orchard", "Reflecting Pool"]
LANDS = [*BASICS, *MIRRORS, "Ancient Tomb", "Temple of the False God", "Maze of Ith"]
MULTIPLIERS = ["Mana Reflection", "Nyxbloom Ancient"]
MANA_EFFECTS = [*MULTIPLIERS, "Contamination", "Damping Sphere", "Infernal Darkness", "Ritual of Subdual"]

Holes = dict[str, Filling | list[str]]


def hole(label: str, *fields: str, **more: Any) -> dict[str, Any]:
    """A permanent that anyone may control, or that may be missing; `fields` are unknown as well."""
    return {"card": "?", "id": label, "optional": True, **dict.fromkeys(("controller", *fields), "?"), **more}


def table(
    world: World, permanents: Sequence[Any], holes: Mapping[str, Filling | list[str]], **rest: Any
) -> OpenBoard:
    """Those permanents are the first player's, unless their controller is a hole."""
    sides = {player: list(permanents) if player == "you" else [] for player in world.players}
    return world.board({"battlefield": sides, **rest}, holes)


def with_effects(
    world: World, permanents: Sequence[Any], effects: list[str], holes: Holes | None = None, **rest: Any
) -> OpenBoard:
    """Those permanents, among unknown replacement effects from these cards."""
    labels = [f"effect{n}" for n in range(1, world.scope.effects + 1)] if effects else []
    if effects:
        world.within(f"up to {len(labels)} effects, from {len(effects)} cards")
    return table(
        world, [*permanents, *map(hole, labels)], {**(holes or {}), **dict.fromkeys(labels, effects)}, **rest
    )


def lands(
    world: World, cards: list[str] = LANDS, effects: list[str] = MANA_EFFECTS, fields: Sequence[str] = ()
) -> OpenBoard:
    """Unknown lands among unknown effects. The first, "land", is yours and is there."""
    labels = [f"land{n}" for n in range(2, world.scope.lands + 1)]
    world.within(f"up to {world.scope.lands} lands, from {len(cards)} cards")
    first = {"card": "?", "id": "land", **dict.fromkeys(fields, "?")}
    return with_effects(
        world,
        [first, *(hole(label, *fields) for label in labels)],
        effects,
        dict.fromkeys(["land", *labels], cards),
    )


def is_card(board: OpenBoard, thing: GameObject, *names: str) -> Bool:
    return conj(board.view.present(thing), some(thing.traits.names.get(name, False) for name in names))


def yours(board: OpenBoard, *names: str) -> Iterator[Bool]:
    """For each permanent, whether it is one of these cards and you control it."""
    return (conj(is_card(board, t, *names), board.view.controller(t).get(0, False)) for t in board.things)


def same_facts(one: Question, other: Question) -> Bool:
    return every(
        iff(one.facts.get(key, False), other.facts.get(key, False)) for key in {**one.facts, **other.facts}
    )


def single_outcome(question: Question) -> Bool:
    pairs = combinations(question.rows.items(), 2)
    return every(implies(conj(a, b), equal(one, other)) for (one, a), (other, b) in pairs)
