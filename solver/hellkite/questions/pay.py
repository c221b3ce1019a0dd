"""`pay`."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from hellkite import asks
from hellkite.paying.helpers import helpers_of
from hellkite.paying.narrowing import premises
from hellkite.paying.planning import Planner
from hellkite.paying.replay import Replay
from hellkite.paying.shortage import tell_shortage
from hellkite.paying.subject import Subject, subject_of
from hellkite.paying.telling import tell
from hellkite.questions import answers
from hellkite.questions.question import Question
from hellkite.questions.words import Why, listing
from hellkite.smt import Solver
from hellkite_encodings.abilities.activating import AnyPlayer
from hellkite_encodings.abilities.base import mentions
from hellkite_encodings.abilities.groups import TapPower
from hellkite_encodings.abilities.kinds import Activated, Keyword
from hellkite_encodings.abilities.prices import CrewsAs, OnlyManaFrom, OtherCrewCost
from hellkite_encodings.abilities.unread import Topic, Unread
from hellkite_encodings.board.resolved import ResolvedBoard
from hellkite_encodings.errors import InputError
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.terms import Bool, Int, conj, eq, iff, ite, maximum, neg, some
from hellkite_encodings.oracle.keywords import OTHER_WAYS_TO_CAST
from hellkite_encodings.rules.layers.in_force import abilities_of, everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.payment.activation_bounds import Reach
from hellkite_encodings.rules.payment.mana_sources import sets_x
from hellkite_encodings.rules.payment.price import note_unread
from hellkite_encodings.rules.state.ability_kinds import is_mana_ability

_NONE = -1  # The largest X of a cost that cannot be paid at all.


class Pay(Question):
    """Unread text that no plan touches cannot undo a yes, so it counts only where the answer may be no."""

    def __init__(
        self, view: LayeredState, board: ResolvedBoard, ask: asks.Pay, subject: Subject | None = None
    ) -> None:
        """With a `subject`, the game is one that the whole turn has reached."""
        if ask.whole_turn:
            raise InputError("a search, a claim or a picture cannot ask about the whole turn.")
        super().__init__(view, board)
        self._names_helpers = subject is None
        self.subject = subject = subject or subject_of(view, board, ask)
        self.largest, purpose = ask.max_x, subject.purpose
        self.x: Int | None = 0 if ask.x is None and "X" in purpose.symbols and not ask.max_x else ask.x
        self._pool = "".join(mana.type for mana in view.game.players[subject.seat].pool if not mana.limits)
        self.planner: Planner | None = None
        with view.notes.aside() as searched:
            reach = Reach(subject.view, subject.seat, subject.means)
            if (ask.max_x or ask.x is not None) and reach.goals and not any(map(sets_x, reach.goals)):
                raise InputError(f"there is no X in the cost of {subject.words}.")
            if reach.goals:
                self.planner = Planner(reach, self._pool, self.x, ask.max_x)
        self.plans = self.planner.plans if self.planner else []
        self._replays = {plan: Replay(plan.payment, plan.model) for plan in self.plans}
        payable = some(plan.guard for plan in self.plans)
        best: Int = _NONE
        for plan in self.plans:
            best = maximum(best, ite(plan.guard, plan.x, _NONE))
        if ask.max_x:
            self.numbers = {"largest X": best}
        else:
            self.facts = {"yes": payable}
        self._note_unread(searched, payable)

    def _note_unread(self, searched: list[Any], payable: Bool) -> None:
        view, purpose = self.view, self.subject.purpose
        with Solver(self.game.premises) as solver:
            may_fail = self.largest or solver.possible(neg(payable))
        topics: list[Topic] = []
        if self.plans and purpose.is_spell:
            topics.append("tax")
        if any(step.life_paid for replay in self._replays.values() for step in replay.steps):
            topics.append("paying")
        if self.plans and purpose.ability and mentions(purpose.ability.costs, TapPower):
            for crew in everywhere(view, CrewsAs):
                view.notes.doubt(crew.held, crew.ability.stat != "power")
        if purpose.ability:
            topics.append("ability cost")
        if may_fail:
            view.notes.take_in(searched)
            topics += ("mana", "spending", "discount") if purpose.is_spell else ("mana", "spending")
            self._note_outside_help(payable)
            if purpose.ability and mentions(purpose.ability.costs, TapPower):
                for found in (*everywhere(view, CrewsAs), *everywhere(view, OtherCrewCost)):
                    view.notes.doubt(found.held, neg(payable))
            keywords = (h.ability for h in purpose.source.traits.abilities if isinstance(h.ability, Keyword))
            for name in (
                each.name for each in keywords if purpose.is_spell and each.name in OTHER_WAYS_TO_CAST
            ):
                view.notes.warn(f"Only its mana cost is tried, and not {name}.", neg(payable))

        for topic, each in product(topics, (purpose, *self.subject.other_halves)):
            note_unread(view, each, topic)

    def _note_outside_help(self, payable: Bool) -> None:
        """CR 602.2: another player's mana ability may be open to all. Nor is it said what made the pool."""
        view, seat, purpose = self.view, self.subject.seat, self.subject.purpose
        with view.notes.aside():
            theirs = [
                (found.held, conj(found.works, neg(found.scope.you.get(seat, False))))
                for thing in self.game.permanents
                if view.may_have(thing, Unread) or view.may_have(thing, AnyPlayer)
                for found in abilities_of(view, thing, Activated)
                if is_mana_ability(found.ability) and mentions(found.ability.restrictions, Unread, AnyPlayer)
            ]
        for held, when in theirs:
            view.notes.doubt(held, when)
        if self._pool and ("{S}" in purpose.symbols or OnlyManaFrom in purpose.source.traits.forms):
            message = "The pool is taken to hold no mana from the kind of source that this cost needs."
            view.notes.warn(message, self.largest or neg(payable))

    def left_out(self, models: Sequence[Model]) -> Iterator[str]:
        may_change = self._names_helpers and any(self.answer(model) is not True for model in models)
        if may_change and (names := helpers_of(self.subject.view, self.subject.seat)):
            yield f"Only mana abilities count. With --whole-turn, {listing(names)} may change the answer."

    def declared(self) -> Mapping[str, Bool | Int]:
        """The script is satisfiable with `answer true` just when there is a plan."""
        if not self.planner:
            return {"true": False}
        payment = self.planner.payment
        return {"true": conj(*premises(payment)[0], payment.within, self.planner.goal), "X": payment.x}

    def answer(self, model: Model) -> bool | int | None:
        if not self.largest:
            return model(self.facts["yes"])
        best = model(self.numbers["largest X"])
        return None if best == _NONE else best

    def matches(self, answer: Any, nameless: set[str]) -> Bool:
        if self.largest:
            return eq(self.numbers["largest X"], _NONE if answer is None else answers.number(answer, "3"))
        if not isinstance(answer, bool):
            raise answers.refuse(answer, "true")
        return iff(self.facts["yes"], answer)

    def summary(self, answer: bool | int | None) -> str:
        subject = self.subject
        what = subject.words if subject.words.startswith("{") else f"for {subject.words}"
        player = self.game.players[subject.seat].name
        if self.largest and answer is None:
            return f"None: {player} cannot pay {what}, even with X as 0."
        if self.largest:
            return f"X can be at most {answer} when {player} {'pay' if player == 'you' else 'pays'} {what}."
        with_x = f" with X as {self.x}" * isinstance(self.x, int)
        return f"{'Yes' if answer else 'No'}: {player} {'can' if answer else 'cannot'} pay {what}{with_x}."

    def explain(self, model: Model, why: Why) -> None:
        if plan := max((each for each in self.plans if model(each.guard)), key=lambda p: p.x, default=None):
            replay = self._replays[plan] if plan.guard is True else Replay(plan.payment, plan.under(model))
            tell(replay, self.subject.words, why)
            if model(replay.view.game.players[self.subject.seat].life) <= 0:
                why.say("That leaves no life, so the game is lost once the cost is paid", "704.5a")
        elif self.subject.purpose.is_spell and not self.subject.purpose.symbols:
            why.say("It has no mana cost, and that is a cost that cannot be paid", "118.6")
        elif self.planner:
            tell_shortage(self.planner.payment, model(self.x or 0), model, why)
        else:
            why.say("There is nothing that could pay the rest of its cost", "118.3")
