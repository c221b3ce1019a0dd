"""The effects that still last when play has stopped, as a board lists them (CR 611.2)."""

from collections.abc import Mapping, Sequence
from typing import Any

from hellkite.questions.play_identities import Identities
from hellkite.questions.play_wording import sentence_for
from hellkite_encodings.abilities.continuous import Continuous
from hellkite_encodings.abilities.filters import Target, This
from hellkite_encodings.abilities.kinds import Activated
from hellkite_encodings.abilities.zones import UntilSourceLeaves
from hellkite_encodings.board.model import Seat
from hellkite_encodings.board.resolved import ResolvedBoard
from hellkite_encodings.cards.card import Printed
from hellkite_encodings.rules.layers import copy
from hellkite_encodings.rules.resolution.lasting import LOCKED_IN
from hellkite_encodings.rules.setup.lasting import left_in_force
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.objects import AbilityInstance, GameObject, ObjectOrPlayer

Data = dict[str, Any]


class Effects:
    """`listed` has each entry, and apart from it the fields that refer to permanents and players.

    An effect goes by its card, if listing that card means just the same. Otherwise it gets a custom card
    that says what it does to the permanents that it was found to apply to (CR 611.2c).
    """

    def __init__(
        self,
        board: ResolvedBoard,
        identities: Identities,
        game: Game,
        permanents: Sequence[GameObject],
        times: Mapping[GameObject, int],
    ) -> None:
        self.board, self.identities, self.game, self.here = board, identities, game, set(permanents)
        self.listed: list[tuple[Data, Data]] = []
        self.cards: dict[str, Data] = {}
        self.left_out: dict[str, None] = {}
        for effect in game.effects:
            status = game.status(effect)
            if status.present is False or "counter" in status.flags or not game.traits(effect).abilities:
                continue
            if UntilSourceLeaves in game.traits(effect).forms:  # Its source lists the cards as `exiled`.
                continue
            targets = [each for each in effect.targets if isinstance(each, Seat) or each in self.here]
            if effect.targets and not targets:
                continue
            found = self._by_its_card(effect, targets) or self._by_what_it_does(effect, targets)
            if found is None:
                self.left_out[f"the effect of {effect.name} that still lasts"] = None
                continue
            entry, links = found
            entry["controller"] = game.players[next(iter(effect.controller))].name
            self.listed.append((entry | ({"timestamp": times[effect]} if effect in times else {}), links))

    def _by_its_card(self, effect: GameObject, targets: list[ObjectOrPlayer]) -> tuple[Data, Data] | None:
        printed = effect.card or self.board.library.get(effect.name)
        abilities = list(self.game.traits(effect).abilities)
        if printed is None or (effect.bound and (effect.bound.aimed or effect.bound.that) and not targets):
            return None
        for number, left in _ways_to_list(printed, bool(targets)):
            if len(left) == len(abilities) and all(map(_means_the_same, left, abilities)):
                entry: Data = {"card": printed.face.name, **({"ability": number} if number else {})}
                entry |= {"x": effect.x} if isinstance(effect.x, int) and effect.x else {}
                values = self.game.status(effect).chosen.values
                chosen = {key: values[key] for key in ("color", "type", "name", "player") if key in values}
                links: Data = {"target": targets} if targets else {}
                source = next((each for each in effect.origin if each in self.here), None)
                if source and [source] != targets:
                    links["source"] = source
                elif any(This in held.forms for held in left) and not targets:
                    return None
                return entry | ({"chosen": chosen} if chosen else {}), links
        return None

    def _by_what_it_does(self, effect: GameObject, targets: list[ObjectOrPlayer]) -> tuple[Data, Data] | None:
        sentences = []
        for held in self.game.traits(effect).abilities:
            if (
                not isinstance(held.ability, Continuous)
                or held.ability.affects != LOCKED_IN
                or held.conditions
            ):
                return None
            sentences += [sentence_for(c, held.until, self.identities.phrases) for c in held.ability.changes]
        if None in sentences:
            return None
        text, name = (
            "\n".join(map(str, sentences)),
            f"Effect of {effect.name}".replace("of the effect", "of the script"),
        )
        taken = {card.name: card.oracle_text for card in self.board.shape.cards}
        taken |= {card["name"]: card["oracle_text"] for card in self.cards.values()}
        names = (name if n == 1 else f"{name} no. {n}" for n in range(1, len(taken) + 2))
        name = next(each for each in names if taken.get(each, text) == text)
        if name not in taken:
            self.cards[name] = {"name": name, "type_line": "Instant", "oracle_text": text}
        return {"card": name}, {"target": targets}


def exiled_with(game: Game, thing: GameObject) -> list[GameObject]:
    """CR 607.2a, 610.3: those that its text refers to, and those that return when it leaves."""
    waiting = (each for each in game.holders(UntilSourceLeaves) if thing in each.origin)
    returning = (card for effect in waiting if effect.bound for card in effect.bound.moved)
    return [card for card in dict.fromkeys((*game.status(thing).exiled, *returning)) if card in game.cards]


def _ways_to_list(printed: Printed, targeted: bool) -> list[tuple[int | None, list[AbilityInstance]]]:
    abilities = copy.of_spell(printed).abilities
    numbers = range(1, sum(isinstance(held.ability, Activated) for held in abilities) + 1)
    return [(number, left_in_force(abilities, number, targeted)) for number in (None, *numbers)]


def _means_the_same(listed: AbilityInstance, held: AbilityInstance) -> bool:
    ability = listed.ability
    locked = isinstance(held.ability, Continuous) and held.ability.affects == LOCKED_IN
    if locked and isinstance(ability, Continuous) and isinstance(ability.affects, Target | This):
        ability = Continuous(LOCKED_IN, ability.changes, ability.defining, ability.provided)
    return (ability, listed.conditions, listed.until) == (held.ability, held.conditions, held.until)
