"""The game as questions see it, and the same game after something has happened in it."""

from collections import ChainMap
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, cast

from hellkite_encodings.logic.guarded import Guarded
from hellkite_encodings.rules.evaluate.view import Aspect, CharacteristicsView
from hellkite_encodings.rules.layers.layers import Layers
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.objects import GameObject, Status


class LayeredState(CharacteristicsView):
    """Every layer applied. What has just left the battlefield is seen as it last was (CR 608.2h)."""

    def __init__(
        self, game: Game, last_known: Mapping[GameObject, CharacteristicsView] | None = None
    ) -> None:
        super().__init__(game)
        self._last_known = last_known or {}

    @cached_property
    def layers(self) -> Layers:
        return Layers(self.game)

    @cached_property
    def layered(self) -> CharacteristicsView:
        return self.layers.view

    def aspect(self, aspect: Aspect, thing: GameObject) -> Guarded[Any]:
        return self._last_known.get(thing, self.layered).aspect(aspect, thing)

    def may_have(self, thing: GameObject, form: type) -> bool:
        return form in thing.traits.forms or (form in self.layers.granted_forms and thing.zone != "effect")

    def with_game(self, **fields: Any) -> "LayeredState":
        return LayeredState(replace(self.game, **fields), self._last_known)

    def after(self, changes: Mapping[GameObject, Status], *effects: GameObject) -> "LayeredState":
        """With these statuses changed, and these effects in force as well."""
        if not changes and not effects:
            return self
        left = (thing for thing, status in changes.items() if status.present is False)
        gone = {thing: self.layered for thing in left if self.present(thing) is not False}
        game = self.game
        earlier = cast(
            "dict[GameObject, Status]", game.changed
        )  # If it is not one, it is worked out as it is read.
        changed = {**earlier, **changes} if type(earlier) is dict else ChainMap(dict(changes), earlier)
        game = replace(game, changed=changed, effects=(*game.effects, *effects))
        return LayeredState(game, {**gone, **self._last_known})
