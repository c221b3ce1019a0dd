"""Destroying several permanents at once."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import product
from math import prod

from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.fixed_point import FixedPoint
from hellkite_encodings.logic.guarded import Guarded, gather, known
from hellkite_encodings.logic.limits import MOST_WAYS
from hellkite_encodings.logic.terms import Bool, conj, disj, every, ite, neg, some, sub, unknown_bool
from hellkite_encodings.rules.events.destruction import (
    DISPUTED,
    SURVIVES,
    Destruction,
    Fate,
    destruction,
    removal,
)
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.state.objects import GameObject, Status


class Sweep:
    """One event (CR 608.2f): every effect is judged on the game as it was just before.

    With `to`, the permanents are put into that zone and not destroyed.
    """

    def __init__(
        self,
        view: LayeredState,
        hit: Guarded[GameObject],
        can_regenerate: bool = True,
        by_effect: bool = True,
        to: str | None = None,
    ) -> None:
        self.view, self.hit, self.to = view, hit, to
        self.destructions: dict[GameObject, Destruction] = {}
        self.hosts: dict[GameObject, list[GameObject]] = {}  # Of each Aura that umbra armor may destroy.
        waiting = list(hit)
        for thing in waiting:
            if thing not in self.destructions:
                may_regenerate = can_regenerate or neg(hit.get(thing, False))
                direct = by_effect or thing not in hit
                self.destructions[thing] = (
                    removal(view, thing, to) if to else destruction(view, thing, may_regenerate, direct)
                )
                for fate in self.destructions[thing].fates:
                    if fate.aura:
                        self.hosts.setdefault(fate.aura, []).append(thing)
                        waiting.append(fate.aura)
        self.threatened = self._reached(forced=False)
        self._doomed = self._reached(forced=True)
        for thing, guard in self.threatened.items():
            view.notes.warn(DISPUTED.format(thing.label), conj(guard, self.destructions[thing].disputed))

    def _passes(self, host: GameObject, aura: GameObject, forced: bool) -> Bool:
        """CR 702.89a: the host's destruction may go to the Aura; if `forced`, it can go nowhere else."""
        fates = self.destructions[host].fates
        may = fates.get(Fate(SURVIVES, aura=aura), False)
        return conj(may, *(neg(guard) for fate, guard in fates.items() if forced and fate.aura is not aura))

    def _reached(self, forced: bool) -> Guarded[GameObject]:
        """What may, or must, face destruction: what is hit, and the Auras to which that is passed on."""
        chained = {host for hosts in self.hosts.values() for host in hosts if host in self.hosts}
        names = {
            thing: unknown_bool(f"{thing.label} faces destruction")
            for thing in self.hosts
            if thing in chained
        }

        def faces(thing: GameObject) -> Bool:
            hosts = self.hosts.get(thing, ())
            passed = (
                conj(names.get(h, self.hit.get(h, False)), self._passes(h, thing, forced)) for h in hosts
            )
            return disj(self.hit.get(thing, False), *passed)

        settle = FixedPoint({name: faces(thing) for thing, name in names.items()})
        return gather((thing, settle(faces(thing))) for thing in self.destructions)

    def zones(self, thing: GameObject) -> Guarded[str]:
        """Where a permanent may end up, or SURVIVES."""
        if thing not in self.threatened:
            return {SURVIVES: True}
        fates = self.destructions[thing].fates.items()
        spared = (SURVIVES, neg(self._doomed.get(thing, False)))
        return gather([*((fate.zone, conj(self.threatened[thing], guard)) for fate, guard in fates), spared])

    def linked(self) -> list[list[GameObject]]:
        """What is threatened, in the groups that umbra armor links."""
        groups = {thing: [thing] for thing in self.threatened}
        for aura, hosts in self.hosts.items():
            for host in (host for host in hosts if aura in groups and host in groups):
                joined = list(dict.fromkeys((*groups[host], *groups[aura])))
                groups.update(dict.fromkeys(joined, joined))
        return list({id(group): group for group in groups.values()}.values())

    def playouts(
        self, among: Iterable[GameObject] | None = None
    ) -> Iterator[tuple[Bool, dict[GameObject, Guarded[Fate]]]]:
        """Each combination of the players' choices, with the fate that each permanent then meets, if any."""
        options = {thing: list(self.destructions[thing].fates.items()) for thing in among or self.threatened}
        if prod(map(len, options.values())) > MOST_WAYS:
            raise LimitError(f"the permanents can be destroyed in more than {MOST_WAYS} ways")
        for picks in product(*options.values()):
            picked = {thing: known([fate]) for thing, (fate, _) in zip(options, picks, strict=True)}
            yield every(guard for _, guard in picks), self.met(picked)

    def met(self, picked: Mapping[GameObject, Guarded[Fate]]) -> dict[GameObject, Guarded[Fate]]:
        """The fates that are met, given the one that each permanent would meet if it faced destruction."""
        faces = {thing: self.hit.get(thing, False) for thing in picked}
        for _ in self.hosts:
            for host, fates in picked.items():
                for fate, guard in fates.items():
                    if fate.aura in faces:
                        faces[fate.aura] = disj(faces[fate.aura], conj(faces[host], guard))
        return {t: gather((fate, conj(faces[t], guard)) for fate, guard in picked[t].items()) for t in picked}


def aftermath(view: LayeredState, fates: Mapping[GameObject, Guarded[Fate]]) -> LayeredState:
    """The game once those fates have been met (CR 122.1c, 701.19a, 702.89a)."""

    def after(status: Status, met: Guarded[Fate]) -> Status:
        def used(what: str) -> Bool:
            return some(guard for fate, guard in met.items() if fate.uses == what)

        gone = some(guard for fate, guard in met.items() if fate.zone != SURVIVES)
        regenerated = some(guard for fate, guard in met.items() if fate.regenerated)
        healed = disj(regenerated, some(guard for fate, guard in met.items() if fate.aura))
        shields = sub(status.counters.get("shield", 0), ite(used("shield"), 1, 0))
        return replace(
            status,
            present=conj(status.present, neg(gone)),
            tapped=disj(status.tapped, regenerated),
            in_combat=conj(status.in_combat, neg(regenerated)),
            damage=ite(healed, 0, status.damage),
            regeneration=sub(status.regeneration, ite(used("regeneration"), 1, 0)),
            counters={**status.counters, "shield": shields}
            if "shield" in status.counters
            else status.counters,
        )

    return view.after({thing: after(view.game.status(thing), met) for thing, met in fates.items() if met})
