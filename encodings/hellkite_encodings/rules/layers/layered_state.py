"""The game as questions see it, and the same game after something has happened in it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from hellkite_encodings.abilities.continuous import Continuous
from hellkite_encodings.logic.guarded import Guarded
from hellkite_encodings.rules.evaluate.view import Aspect, CharacteristicsView
from hellkite_encodings.rules.layers.layers import Layers, with_counters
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
        if thing in self._last_known:
            return self._last_known[thing].aspect(aspect, thing)
        if not self._is_plain or Continuous in self.game.traits(thing).forms:
            return self.layered.aspect(aspect, thing)
        printed = super().aspect(aspect, thing)
        return (
            with_counters(self.game, printed, aspect, thing) if aspect in ("power", "toughness") else printed
        )

    @cached_property
    def _is_plain(self) -> bool:
        """No continuous effect is in force, so there are no layers to work through."""
        return not self.game.shapers

    def may_have(self, thing: GameObject, form: type) -> bool:
        printed = form in self.game.traits(thing).forms
        return printed or (
            not self._is_plain and form in self.layers.granted_forms and thing.zone != "effect"
        )

    def holders(self, form: type) -> Sequence[GameObject]:
        """The permanents and effects that may have an ability with that form in it."""
        game = self.game
        if not self._is_plain and form in self.layers.granted_forms:
            return [thing for thing in game.sources if self.may_have(thing, form)]
        return game.holders(form)

    def with_game(self, **fields: Any) -> "LayeredState":
        return LayeredState(self.game.altered(**fields), self._last_known)

    def after(self, changes: Mapping[GameObject, Status], *effects: GameObject) -> "LayeredState":
        """With these statuses changed, and these effects in force as well."""
        if not changes and not effects:
            return self
        left = (
            t for t, status in changes.items() if status.present is False and "phased out" not in status.flags
        )
        gone = {thing: self for thing in left if self.present(thing) is not False}
        game = self.game.after(changes)
        game = game.altered(effects=(*game.effects, *effects)) if effects else game
        return LayeredState(game, {**gone, **self._last_known} if gone else self._last_known)
