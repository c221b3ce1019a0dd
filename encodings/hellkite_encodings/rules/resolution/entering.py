"""A permanent enters: the counters that it gets, and then its own enters abilities (CR 614.12, 603.6a)."""

from dataclasses import replace
from functools import partial
from typing import TypeVar

from hellkite_encodings.abilities.base import Ability, mentions, walk
from hellkite_encodings.abilities.continuous import Copies
from hellkite_encodings.abilities.effects import bears_on
from hellkite_encodings.abilities.events import CounterReplacement, EntersAs, EntersWith
from hellkite_encodings.abilities.filters import CHOSEN, HasType, This
from hellkite_encodings.abilities.kinds import Enters, Keyword, Triggered
from hellkite_encodings.abilities.quantities import X
from hellkite_encodings.abilities.unread import Topic, touches
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.guarded import known
from hellkite_encodings.logic.terms import Int, add, conj, count, ite, le, lt, maximum, some, sub
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.triggers import Entered, firings
from hellkite_encodings.rules.layers.in_force import InForce, abilities_of, everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution.instructions import Resolver, reads_board
from hellkite_encodings.rules.state.objects import GameObject

A = TypeVar("A", bound=Ability)

ADDED_FIRST = (
    "{} gets counters from two effects as it enters. Judges differ on whether an effect that changes their "
    "number may come between the two; it is taken to come after both (CR 616.1g)."
)
_TOPICS: tuple[Topic, ...] = ("counters", "tokens")


class Entering:
    """`thing` is not yet on the battlefield. With `x`, it was cast with that X; without, it was not cast."""

    def __init__(self, view: LayeredState, thing: GameObject, x: Int | None) -> None:
        self.thing, self._x = thing, x
        self.course = Course(view.with_game(permanents=(*view.game.permanents, thing)))
        for topic in ("enters", "abilities", "triggers"):
            view.notes.read(topic, thing)
        self._enter()
        self._trigger()
        self.counters = self.course.counters_on(thing)
        self.tokens: dict[str, Int] = {}
        for kind, number in self.course.tokens.items():
            self.tokens[kind.name] = add(self.tokens.get(kind.name, 0), number)

    def _own(self, found: InForce[A]) -> InForce[A]:
        """CR 107.3m: its enters replacements and triggers take the spell's X, though its own X is 0."""
        return replace(
            found, scope=replace(found.scope, x=0 if self._x is None else self._x, cast=self._x is not None)
        )

    def _intrinsic(self) -> list[tuple[str, str, Int, str]]:
        """CR 306.5b, 310.4b, 714.3a."""
        view, thing = self.course.view, self.thing
        printed = thing.traits.starting_counters
        loyalty = printed.get("loyalty", 0) if "loyalty X" not in thing.flags else self._x or 0
        saga = view.has_type(thing, "Saga")
        if saga is not False:
            for held in (h for h in thing.traits.abilities if h.ability == Keyword("read ahead")):
                view.notes.doubt(held)
        return [
            (
                "its printed loyalty",
                "loyalty",
                ite(view.has_type(thing, "Planeswalker"), loyalty, 0),
                "306.5b",
            ),
            (
                "its printed defense",
                "defense",
                ite(view.has_type(thing, "Battle"), printed.get("defense", 0), 0),
                "310.4b",
            ),
            ("being a Saga", "lore", ite(saga, 1, 0), "714.3a"),
        ]

    def _doubt_new_types(self) -> None:
        """A subtype that it gains as it enters is not followed, so it is doubted where some text names it."""
        view = self.course.view
        for found in everywhere(view, EntersAs):
            texts = tuple(held.ability for each in view.game.sources for held in each.traits.abilities)
            named = {node.name for node in walk(texts) if isinstance(node, HasType)}
            if named & {*found.ability.names, CHOSEN}:
                view.notes.doubt(
                    found.held, conj(found.guard, found.scope.fits(found.ability.what, self.thing))
                )

    def _enter(self) -> None:
        """CR 614.12: judged as it would be on the battlefield. Of its own effects, only those on itself."""
        course, thing = self.course, self.thing
        view, added = course.view, self._intrinsic()
        for copies in abilities_of(view, thing, Copies):
            view.notes.doubt(copies.held, copies.has)
        self._doubt_new_types()
        own = [
            (f, f.works)
            for f in map(self._own, abilities_of(view, thing, EntersWith))
            if f.ability.what == This()
        ]
        for found, works in (*own, *((found, found.guard) for found in everywhere(view, EntersWith))):
            ability, scope = found.ability, found.scope.about(thing)
            if (covers := conj(works, scope.fits(ability.what, thing))) is not False:
                if ability.between:
                    least, most = map(scope.number, ability.between)
                    extra = course.choices.amount(f"the number for {found.source.name}", sub(most, least))
                    course.choices.require(le(extra, maximum(0, sub(most, least))))
                    scope = replace(scope, that_much=add(least, extra))
                wanted = not ability.optional or course.choices.yes(f"counters from {found.source.name}")
                number = ite(
                    conj(covers, wanted, scope.holds(ability.condition)),
                    maximum(0, scope.number(ability.amount)),
                    0,
                )
                rule = "107.3m" if mentions((ability.amount, ability.between), X) else "614.1c"
                for kind, picked in course.choices.pick("the kind of counter", known(ability.kinds)).items():
                    added.append((found.source.name, kind, ite(picked, number, 0), rule))
        counters: dict[str, Int] = {}
        for source, kind, number, rule in (each for each in added if each[2] != 0):
            counters[kind] = add(counters.get(kind, 0), number)
            course.note(lt(0, number), partial(_added, source, kind, number), rule)
        changers = some(found.guard for found in everywhere(view, CounterReplacement))
        view.notes.warn(
            ADDED_FIRST.format(thing.name), conj(changers, le(2, count(lt(0, each[2]) for each in added)))
        )
        course.put_counters(thing, counters, thing.controller)
        course.change(thing, present=True)

    def _trigger(self) -> None:
        course, view = self.course, self.course.view
        own = [self._own(found) for found in abilities_of(view, self.thing, Triggered)]
        for found in own:
            if touches(found.ability.trigger, "enters") and bears_on(found.ability.effects, *_TOPICS):
                view.notes.doubt(found.held, found.guard)
        watchers = [found for found in own if isinstance(found.ability.trigger, Enters)]
        watched = any(reads_board(f.ability.effects) or f.ability.trigger != Enters(This()) for f in watchers)
        resolver = Resolver(course, _TOPICS, watched)
        fired = course.limited(firings(watchers, [Entered(self.thing)]))
        for firing in fired:
            course.note(
                True,
                partial(_triggered, firing.times),
                "603.6a",
                *["107.3m"] * (X in firing.found.held.forms),
            )
        course.pending.clear()
        resolver.resolve_all([f for f in fired if bears_on(f.found.ability.effects, *_TOPICS)])
        for _, events in course.pending:  # Its own tokens may set it off again, perhaps without end.
            for again in firings((f for f in watchers if resolver.matters(f.ability.effects)), events):
                view.notes.doubt(again.found.held, lt(0, again.times))


def _added(source: str, kind: str, number: Int, model: Model) -> str:
    return f"it is to enter with {model(number)} {kind} from {source}"


def _triggered(times: Int, model: Model) -> str:
    return f"its enters ability triggers {model(times)} time{'s' * (model(times) != 1)}"
