"""Going through instructions in order, to put what is meant in place of each word that points back."""

from dataclasses import replace
from typing import Any

from hellkite_encodings.abilities import one_shots, zones
from hellkite_encodings.abilities.base import Amount, Condition, Effect, Filter, Node, mentions
from hellkite_encodings.abilities.combat import Dies
from hellkite_encodings.abilities.continuous import Change, Continuous
from hellkite_encodings.abilities.effects import Enclosing, If, Lasting, Modes
from hellkite_encodings.abilities.events import (
    DamageReplacement,
    Move,
    Token,
)
from hellkite_encodings.abilities.filters import (
    AllOf,
    Attached,
    InZone,
    Is,
    Measures,
    Moved,
    Outer,
    Recipients,
    Seen,
    Selected,
    Shares,
    Target,
    That,
    This,
    Those,
    all_of,
)
from hellkite_encodings.abilities.game import Clash
from hellkite_encodings.abilities.kinds import Activated, Triggered
from hellkite_encodings.abilities.mana import AddMana
from hellkite_encodings.abilities.quantities import ThatMuch
from hellkite_encodings.abilities.repeating import Repeat
from hellkite_encodings.abilities.structure import (
    Attempt,
    ForEach,
    ForPlayers,
    Later,
    PayCost,
    PickPlayer,
    Whose,
)
from hellkite_encodings.abilities.sweeps import FollowUp
from hellkite_encodings.abilities.targets import aims, target_player
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.oracle.changes import effects_in, own_nodes, says
from hellkite_encodings.oracle.learning import acted_on, joined, learn, meet_subject, meet_targets
from hellkite_encodings.oracle.mentions import (
    BelongsInside,
    Mentions,
    Unclear,
    pointer_in,
)
from hellkite_encodings.oracle.placing import departed, needs_permanent, placed
from hellkite_encodings.oracle.pronouns import (
    Aforesaid,
    Ahead,
    It,
    Worded,
    says_player,
    substitute,
    with_player,
)

Effects = tuple[Effect, ...]

_ASKING = (Amount, Condition, Whose, Token, Shares)  # Within these, an object is only asked about.
_NO_NUMBER = (AddMana, Lasting, PayCost, one_shots.Tap, one_shots.Untap, zones.Shuffle, zones.Reveal)


class Discourse:
    """It raises `Unclear`, after which it is of no more use."""

    def __init__(self, it: Filter | None) -> None:
        self.said = Mentions(None if it == Those() else it)
        if it == Those():  # "One or more" have made it trigger.
            self.said.meet(Those())
        self.bound = False  # "That player" is the one that a `ForPlayers` is at.

    def copy(self) -> "Discourse":
        twin = Discourse(None)
        twin.said, twin.bound = self.said.copy(), self.bound
        return twin

    def steps(self, effects: Effects) -> Effects:
        return tuple(new for effect in effects for new in self._step(effect))

    def _step(self, effect: Effect) -> Effects:
        said = self.said
        if isinstance(effect, Ahead):
            meet_targets(self.said, effect.effects)
            if says(effect.effects, Attached) and not aims(effect.effects):
                said.meet(Attached())
            for group in (each.affects for each in effects_in(effect.effects)):
                if not pointer_in(group) and not mentions(group, It):
                    said.meet(group)
            return ()
        if isinstance(effect, Unread | FollowUp):
            said.blind |= isinstance(effect, Unread) and bool(effect.touches)
            return (effect,)
        if not isinstance(effect, If | Modes | Enclosing | Later):
            said.player = target_player(effect) or said.player
        if isinstance(effect, Attempt) and effect.who in ("any", "opponent"):
            trial = self.copy()
            trial.bound = True
            then, otherwise = self._branches(effect.then, effect.otherwise)
            if says_player(then + otherwise, "that"):
                raise Unclear
            return (replace(effect, effects=trial.steps(effect.effects), then=then, otherwise=otherwise),)
        if not self.bound and said.player != "that" and says_player(effect, "that"):
            if isinstance(said.player, Whose):
                return (self._for_players(ForPlayers(said.player, (effect,))),)
            effect = with_player(effect, "that", said.player)
        if said.blind and says_player(effect, "that") and not self.bound:
            raise Unclear
        match effect:
            case If(condition, then, otherwise):
                asked = self._words(condition, False)
                meet_subject(self.said, asked)
                return (If(asked, *self._branches(then, otherwise)),)
            case Modes(modes, least):
                found = self._branches(*modes, *[()] * (least == 0), hangs=False)
                return (replace(effect, modes=found[: len(modes)]),)
            case Attempt(effects, then, otherwise):
                said.player = target_player(replace(effect, effects=(), then=(), otherwise=())) or said.player
                tried, after = self.copy().steps(effects), self._branches(effects + then, otherwise)
                return (replace(effect, effects=tried, then=after[0][len(tried) :], otherwise=after[1]),)
            case ForPlayers():
                return (self._for_players(effect),)
            case Worded(subject, effects):
                meant = self._words(subject, True)
                if meant in (Seen(), Selected(), Moved()):
                    raise Unclear  # The action has its own use for those words.
                for word in (Seen(), Selected(), Moved()):
                    said.forget(word)
                said.meet(meant)
                self.said.number = None
                return tuple(substitute(effects, That(), meant))
            case ForEach(what, effects):
                among, inner = self._words(what, False), self.steps(effects)
                said = self.said
                said.known = [
                    replace(each, one=False, many=True) for each in said.known if each.now == Moved()
                ]
                self.said.number = None
                return (ForEach(among, inner),)
            case Repeat(effects, times):
                return (Repeat(self.steps(effects), self._words(times, False)),)
            case PickPlayer() | Clash():
                said.player = "that"
                return (effect,)
            case Later():
                return (self._later(effect),)
        done = self._plain(effect)
        said.known = [replace(each, conditional=False) for each in said.known]
        learn(self.said, done)
        return (done,)

    def _branches(self, *branches: Effects, hangs: bool = True) -> tuple[Effects, ...]:
        forks = [self.copy() for _ in branches]
        found = tuple(fork.steps(branch) for fork, branch in zip(forks, branches, strict=True))
        self.said = joined(self.said, [fork.said for fork in forks], hangs)
        return found

    def _for_players(self, effect: ForPlayers) -> Effect:
        who = self._words(effect.who, False)
        if isinstance(who, Whose) and who.of == InZone("exiled") and not self.said.known:
            self.said.meet(who.of)
        outer, self.bound = self.bound, True
        provided = self._words(effect.provided, False)
        inner = self.steps(effect.effects)
        self.bound = outer
        if isinstance(who, Whose):
            self.said.player = who
        else:  # Between them, the players have several.
            self.said.known = [
                replace(each, many=True) if each.now in (Moved(), Selected()) else each
                for each in self.said.known
            ]
            self.said.number = None
        return ForPlayers(who, inner, provided)

    def _later(self, effect: Later) -> Effect:
        """CR 603.7c, 603.12: it keeps what the words meant, and only a reflexive one has its own targets."""
        fork = self.copy()
        trigger = fork._words(effect.trigger, True)
        if subject := getattr(trigger, "what", None):
            fork.said.meet(subject, "card" if isinstance(trigger, Dies) else "")
        inner = fork.steps(effect.effects)
        new = [aim for aim in aims(inner) if aim.word not in {aim.word for aim in aims(effect.effects)}]
        if (effect.trigger and aims(effect.effects)) or (new and not effect.trigger):
            raise Unclear
        if subject and (gone := pointer_in(subject)):
            inner = departed(inner, (gone,))
        return replace(effect, trigger=trigger, effects=inner)

    def _plain(self, effect: Effect) -> Effect:
        said = self.said
        if isinstance(effect, one_shots.DealDamage | one_shots.DivideDamage):
            effect = self._dealt_by(effect)
        effect = self._since_moved(effect)
        said.wants_permanent = needs_permanent(effect)
        of_event = said.start == That() and not said.known
        if (
            isinstance(effect, Lasting)
            and says(effect, It)
            and Is("spell") in own_nodes(effect)
            and not of_event
        ):
            raise Unclear  # A card that is spoken of is not the spell that it will be.
        counted = self.said.number not in (None, ThatMuch()) and not says(effect, DamageReplacement)
        if says(effect, ThatMuch) and (counted or not isinstance(effect, Lasting)):
            if self.said.number is None or said.blind:
                raise Unclear
            effect = substitute(effect, ThatMuch(), self.said.number)
        elif not isinstance(effect, _NO_NUMBER) and not says(effect, Selected, Seen, It):
            self.said.number = None
        own = [each for each in acted_on(effect) if not mentions(each, It) and each != This()]
        own = [] if isinstance(effect, zones.Select | zones.Search) and not says(effect, Target) else own
        if own and any(says(node, It) for node in own_nodes(effect) if isinstance(node, Amount)):
            effect = self._about_its_own(effect, own)
        pronoun = It() in own_nodes(effect) and said.point(It(), It() in acted_on(effect))
        done: Effect = self._words(effect, True)
        said.wants_permanent = False
        said.last_it = pronoun or said.last_it
        return placed(self.said, done)

    def _since_moved(self, effect: Effect) -> Effect:
        """CR 400.7j: once the text has moved its own card, "~" acts on the new object."""
        own = next((each for each in self.said.known if each.was == This() != each.now), None)
        if not own or This() not in map(pointer_in, acted_on(effect)):
            return effect
        if own.zone != "battlefield" and not isinstance(effect, Move | zones.Put):
            return effect
        if own.conditional:
            raise BelongsInside
        if own.now is None or (isinstance(effect, zones.Put) and effect.until_source_leaves):
            raise Unclear
        found: Effect = substitute(effect, This(), own.now)
        return found

    def _dealt_by(self, effect: one_shots.DealDamage | one_shots.DivideDamage) -> Effect:
        """What has dealt damage goes on doing so, and "its" in the amount is the source's."""
        said, source = self.said, effect.source
        if source == This() and It() in own_nodes(effect.amount):
            if said.start not in (None, This()) or any(each.was != This() for each in said.known):
                raise Unclear
            return replace(effect, amount=substitute(effect.amount, It(), This()))
        if not isinstance(source, It):
            return effect
        dealer = next((each.now for each in said.known if "dealt" in each.how and source == It()), None)
        rival = any(each.one and each.zone != "battlefield" and each.was != said.start for each in said.known)
        if not dealer and source == It() and said.start and rival:
            if any("sacrificed" in each.how for each in said.known):
                raise Unclear
            dealer = said.start if all(each.zone != "battlefield" for each in said.known) else None
        meant = dealer or said.point(source, False)
        said.last_it = meant if source == It() else said.last_it
        return replace(effect, source=meant, amount=substitute(effect.amount, source, meant))

    def _about_its_own(self, effect: Effect, own: list[Filter]) -> Effect:
        """An amount may speak of the object that its instruction acts on, if there is but one."""
        if It() in acted_on(effect) and not says(effect, Aforesaid):
            return effect
        words = [node for node in own_nodes(effect) if isinstance(node, It)]
        if all(isinstance(word, Aforesaid) and not _could_be(effect, own, word) for word in words):
            return effect
        earlier = self.said.start == That() or any(
            each.one and each.was != This() for each in self.said.known
        )
        if len(own) > 1 or not isinstance(own[0], Target | Attached) or getattr(own[0], "most", 1) != 1:
            if not says(effect, Aforesaid) or It() in own_nodes(effect):
                raise Unclear
            return effect
        if earlier and self.said.find(own[0]) is None:
            raise Unclear
        self.said.meet(own[0])
        return effect

    def _words(self, part: Any, acting: bool, rebound: int = 0) -> Any:
        """`rebound` is how many times `That` has been given another meaning on the way in."""
        if isinstance(part, tuple):
            return tuple(self._words(each, acting, rebound) for each in part)
        if not isinstance(part, Node) or not mentions(part, It) or isinstance(part, Activated | Triggered):
            return part
        if isinstance(part, It):
            meant = self.said.point(part, acting)
            if rebound > 1 and meant == That():
                raise Unclear
            return Outer() if rebound and meant == That() else meant
        if isinstance(part, Continuous):
            affects = self._words(part.affects, True)
            return replace(part, affects=affects, changes=self._changes(part.changes, affects))
        acting &= not isinstance(part, _ASKING)
        rebound += 2 if isinstance(part, DamageReplacement) else isinstance(part, Change | Measures)
        fields = {
            name: self._words(value, acting and name not in ("source", "original"), rebound)
            for name, value in vars(part).items()
        }
        new = type(part)(**fields)
        return all_of(*new.parts) if isinstance(new, AllOf) else new

    def _changes(self, changes: tuple[Change, ...], affects: Filter) -> tuple[Change, ...]:
        """Within a change, `That` is what is changed."""
        return tuple(
            type(change)(
                **{
                    name: self._words(value, False, affects not in (That(), This()))
                    for name, value in vars(change).items()
                }
            )
            for change in changes
        )


def _could_be(effect: Effect, own: list[Filter], word: Aforesaid) -> bool:
    """Whether "that creature" could be what the instruction acts on. "Any target" is never called so."""
    to = getattr(effect, "to", None)
    if word.how or (
        isinstance(to, Recipients) and to.players == "target" and isinstance(to.permanents, Target)
    ):
        return False
    return any(Mentions(None).meet(each).fits(word.kind) for each in own)
