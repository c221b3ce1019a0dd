"""Finding the abilities of one kind that are in force."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from hellkite_encodings.abilities.base import Ability
from hellkite_encodings.abilities.quantities import IN_COMMAND_ZONE, IN_GRAVEYARD
from hellkite_encodings.logic.terms import Bool, conj, every
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.state.objects import AbilityInstance, GameObject

A = TypeVar("A", bound=Ability, covariant=True)


@dataclass(frozen=True, eq=False)
class InForce(Generic[A]):
    ability: A
    held: AbilityInstance
    scope: Scope[LayeredState]
    has: Bool  # Its source has it.

    @property
    def source(self) -> GameObject:
        return self.scope.source

    @property
    def works(self) -> Bool:
        """Its source has it, and every "as long as" around it holds."""
        self.scope.view.notes.read("abilities", self.source)
        return conj(self.has, every(map(self.scope.holds, self.held.conditions)))

    @property
    def guard(self) -> Bool:
        """It works, and its source is on the battlefield (CR 113.6)."""
        return conj(self.scope.view.present(self.source), self.works)

    @property
    def slot(self) -> tuple[GameObject, int] | None:
        """On an unknown permanent: that permanent, and the candidate that has this ability."""
        return None if self.held.option is None else (self.source, self.held.option)


def scope_of(view: LayeredState, thing: GameObject, held: AbilityInstance) -> Scope[LayeredState]:
    if thing.bound is None:
        return Scope(view, thing, held=held)
    return Scope(view, thing, **{**vars(thing.bound), "held": held})


def _abilities(view: LayeredState, thing: GameObject, kind: type[A]) -> Iterator[InForce[A]]:
    for held, has in view.aspect("abilities", thing).items():
        if isinstance(held.ability, kind):
            yield InForce(held.ability, held, scope_of(view, thing, held), has)


def abilities_of(view: LayeredState, thing: GameObject, kind: type[A]) -> Iterator[InForce[A]]:
    view.notes.seek(thing, kind, kind)
    return _abilities(view, thing, kind)


_WORKS_FROM = {"graveyard": IN_GRAVEYARD, "command": IN_COMMAND_ZONE}


def _works_there(card: GameObject) -> bool:
    return any(_WORKS_FROM.get(card.zone) in held.conditions for held in card.traits.abilities)


def everywhere(view: LayeredState, kind: type[A], with_form: type | None = None) -> list[InForce[A]]:
    """Every ability of that kind (with that form in it) on the battlefield or in a lasting effect.

    CR 113.6b: or in a graveyard or the command zone, if it says that it works there.
    """
    form = with_form or kind
    view.notes.seek(None, kind, form)
    holders, cards = view.holders(form), view.game.holders(form, "cards")
    if not holders and not cards:
        return []

    def find() -> list[InForce[A]]:
        things = (thing for thing in holders if view.present(thing) is not False)
        every_one = [found for thing in things for found in _abilities(view, thing, kind)]
        for card in (card for card in cards if card.zone in _WORKS_FROM and _works_there(card)):
            every_one += (
                f for f in _abilities(view, card, kind) if _WORKS_FROM[card.zone] in f.held.conditions
            )
        return [found for found in every_one if form in found.held.forms]

    return view.notes.remember((view, kind, form), find)


def on_player(view: LayeredState, kind: type[A], seat: int) -> list[InForce[A]]:
    """Those of a kind whose `who` may take in that player; each has it only where it does."""
    meant = ((found, found.scope.players(vars(found.ability)["who"])) for found in everywhere(view, kind))
    return [replace(found, has=conj(found.has, who[seat])) for found, who in meant if seat in who]
