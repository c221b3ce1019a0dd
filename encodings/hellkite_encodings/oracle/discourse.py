"""Going through instructions in order, to put what is meant in place of each word that points back."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from hellkite_encodings.abilities.effects import Enclosing
from hellkite_encodings.abilities import one_shots, zones
from hellkite_encodings.abilities.base import Amount, Condition, Effect, Filter, Node, mentions
from hellkite_encodings.abilities.continuous import Change, Continuous, GainControl
from hellkite_encodings.abilities.effects import Destroy, If, Lasting, Modes
from hellkite_encodings.abilities.events import (
    CreateTokens,
    DamageReplacement,
    Move,
    Token,
)
from hellkite_encodings.abilities.filters import (
    AllOf,
    AnyOf,
    Attached,
    ControlledBy,
    HasType,
    Is,
    Measures,
    Moved,
    Not,
    Recipients,
    Seen,
    Selected,
    Shares,
    Successor,
    Target,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.game import CounterSpell
from hellkite_encodings.abilities.kinds import Activated, Triggered
from hellkite_encodings.abilities.mana import AddMana
from hellkite_encodings.abilities.quantities import Count, ThatMuch
from hellkite_encodings.abilities.structure import (
    Attempt,
    ForEach,
    ForPlayers,
    Later,
    PayCost,
    PickPlayer,
    PickSource,
    Whose,
)
from hellkite_encodings.abilities.sweeps import FollowUp
from hellkite_encodings.abilities.targets import aims, target_player
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.oracle.changes import effects_in, own_nodes, says
from hellkite_encodings.oracle.mentions import (
    BelongsInside,
    Mention,
    Mentions,
    Unclear,
    parts_of,
    pointer_in,
    zone_of,
)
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
_REBINDING = (Change, Measures, DamageReplacement)  # Within these, `That` is something else.
_NO_NUMBER = (AddMana, Lasting, PayCost, one_shots.Tap, one_shots.Untap, zones.Shuffle, zones.Reveal)
_DONE = {"exile": "exiled", "graveyard": "buried", "hand": "returned"}


class Discourse:
    """It raises `Unclear`, after which it is of no more use."""

    def __init__(self, it: Filter | None) -> None:
        self.said = Mentions(it)
        self.number: Amount | None = ThatMuch()  # What "that many" would be.
        self.bound = False  # "That player" is the one that a `ForPlayers` is at.

    def copy(self) -> "Discourse":
        twin = Discourse(None)
        twin.said, twin.number, twin.bound = self.said.copy(), self.number, self.bound
        return twin

    def steps(self, effects: Effects) -> Effects:
        return tuple(new for effect in effects for new in self._step(effect))

    def _step(self, effect: Effect) -> Effects:
        said = self.said
        if isinstance(effect, Ahead):
            self._meet_targets(effect.effects)
            for group in (each.affects for each in effects_in(effect.effects)):
                if not pointer_in(group) and not mentions(group, It):
                    said.meet(group)
            return ()
        if isinstance(effect, Unread | FollowUp):
            said.blind |= isinstance(effect, Unread) and bool(effect.touches)
            return (effect,)
        if not isinstance(effect, If | Modes | Enclosing | Later):
            said.player = target_player(effect) or said.player
        if not self.bound and said.player != "that" and says_player(effect, "that"):
            if isinstance(said.player, Whose):
                return (self._for_players(ForPlayers(said.player, (effect,))),)
            effect = with_player(effect, "that", said.player)
        if said.blind and says_player(effect, "that") and not self.bound:
            raise Unclear
        match effect:
            case If(condition, then, otherwise):
                asked = self._words(condition, False)
                self._meet_subject(asked)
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
                self.number = None
                return tuple(substitute(effects, That(), meant))
            case ForEach(what, effects):
                among, inner = self._words(what, False), self.steps(effects)
                said = self.said
                said.known = [
                    replace(each, one=False, many=True) for each in said.known if each.now == Moved()
                ]
                self.number = None
                return (ForEach(among, inner),)
            case PickPlayer():
                said.player = "that"
                return (effect,)
            case Later():
                return (self._later(effect),)
        done = self._plain(effect)
        said.known = [replace(each, conditional=False) for each in said.known]
        self._learn(done)
        return (done,)

    def _branches(self, *branches: Effects, hangs: bool = True) -> tuple[Effects, ...]:
        """What one of them brings about stays known. With `hangs`, a word for it belongs in that branch."""
        forks = [self.copy() for _ in branches]
        found = tuple(fork.steps(branch) for fork, branch in zip(forks, branches, strict=True))
        before = self.said.known
        changed = [fork for fork in forks if not _same(fork.said.known, before)] or forks[:1]
        self.said, self.number = changed[0].said, forks[0].number if len(forks) == 1 else None
        if all(fork.number == ThatMuch() for fork in forks):
            self.number = ThatMuch()
        if all(_same(fork.said.known, self.said.known) for fork in forks):
            return found
        stale = any(each.now in (Moved(), Selected()) for each in before)
        clash = not all(_same(fork.said.known, self.said.known) for fork in changed)
        self.said.known = [
            each if _is_among(each, before) else _unsure(each, hangs and not clash, stale or clash)
            for each in self.said.known
        ]
        return found

    def _for_players(self, effect: ForPlayers) -> Effect:
        who = self._words(effect.who, False)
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
            self.number = None
        return ForPlayers(who, inner, provided)

    def _later(self, effect: Later) -> Effect:
        """CR 603.7c, 603.12: it keeps what the words meant, and only a reflexive one has its own targets."""
        fork = self.copy()
        trigger = fork._words(effect.trigger, True)
        if subject := getattr(trigger, "what", None):
            fork.said.meet(subject)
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
        said.wants_permanent = _needs_permanent(effect)
        if isinstance(effect, Lasting) and says(effect, It) and Is("spell") in own_nodes(effect):
            raise Unclear  # A card that is spoken of is not the spell that it will be.
        if says(effect, ThatMuch) and not isinstance(effect, Lasting):
            if self.number is None or said.blind:
                raise Unclear
            effect = substitute(effect, ThatMuch(), self.number)
        elif not isinstance(effect, _NO_NUMBER) and not says(effect, Selected, Seen, It):
            self.number = None
        own = [each for each in _objects(effect) if not mentions(each, It) and each != This()]
        if own and any(says(node, It) for node in own_nodes(effect) if isinstance(node, Amount)):
            effect = self._about_its_own(effect, own)
        pronoun = It() in own_nodes(effect) and said.point(It(), It() in _objects(effect))
        done: Effect = self._words(effect, True)
        said.wants_permanent = False
        said.last_it = pronoun or said.last_it
        return self._placed(done)

    def _since_moved(self, effect: Effect) -> Effect:
        """CR 400.7j: once the text has moved its own card, "~" acts on the new object."""
        own = next((each for each in self.said.known if each.was == This() != each.now), None)
        if not own or This() not in map(pointer_in, _objects(effect)):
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
        if It() in _objects(effect) and not says(effect, Aforesaid):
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

    def _words(self, part: Any, acting: bool, rebound: bool = False) -> Any:
        if isinstance(part, tuple):
            return tuple(self._words(each, acting, rebound) for each in part)
        if not isinstance(part, Node) or not mentions(part, It) or isinstance(part, Activated | Triggered):
            return part
        if isinstance(part, It):
            meant = self.said.point(part, acting)
            if rebound and meant == That():
                raise Unclear
            return meant
        if isinstance(part, Continuous):
            affects = self._words(part.affects, True)
            return replace(part, affects=affects, changes=self._changes(part.changes, affects))
        acting &= not isinstance(part, _ASKING)
        rebound |= isinstance(part, _REBINDING)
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

    def _placed(self, effect: Effect) -> Effect:
        """Only now is it known which zone a pronoun's object is in."""
        if isinstance(effect, zones.Select) and _is_nowhere(effect.what):
            raise Unclear
        if not isinstance(effect, Move | zones.Put):
            return effect
        found = self.said.find(effect.what)
        zone = found.zone if found else zone_of(effect.what)
        if not found and _is_nowhere(effect.what):
            raise Unclear
        if isinstance(effect, zones.Put):
            return replace(effect, leaves=zone == "battlefield" and effect.to != "battlefield")
        if effect.to == "graveyard":  # CR 701.21a
            own = effect.what in (This(), That()) or mentions(parts_of(effect.what)[1:], ControlledBy)
            bare = not own and pointer_in(effect.what) == effect.what != Selected()
            return replace(effect, what=all_of(effect.what, ControlledBy("you"))) if bare else effect
        return effect if zone == "battlefield" else zones.Put(effect.what, effect.to, effect.place)

    def _meet_targets(self, part: object) -> None:
        targets = sorted((node for node in own_nodes(part) if isinstance(node, Target)), key=lambda t: t.nth)
        for target in targets:
            if not self.said.find(target):
                self.said.meet(target)
        self.said.player = target_player(tuple(own_nodes(part))) or self.said.player

    def _meet_subject(self, condition: Condition) -> None:
        self._meet_targets(condition)
        subjects = {getattr(node, "of", None) for node in own_nodes(condition)}
        for word in {pointer_in(each) for each in subjects if isinstance(each, Filter)} & {
            This(),
            Attached(),
        }:
            self.said.meet(word or This(), "asked")

    def _learn(self, effect: Effect) -> None:
        """What an instruction gives later words to point at."""
        said = self.said
        self._meet_targets(effect)
        objects = [] if isinstance(effect, zones.Select | zones.Search) else list(_objects(effect))
        said.rivals = len({each for each in objects if pointer_in(each) and each != This()}) > 1
        match effect:
            case zones.Select(what, _, most) | zones.Search(what, _, most):
                group = said.meet(what, "group") if said.find(what) else None
                zone = (
                    "library" if isinstance(effect, zones.Search) else group.zone if group else zone_of(what)
                )
                marks = frozenset({"chosen"} if zone == "battlefield" else {"chosen", "card"})
                said.bring(Mention(Selected(), Selected(), what, zone, most == 1, most != 1, marks))
                self.number = Count(Selected()) if most != 1 else None
            case zones.Look(amount, whose, until):
                one = amount == 1 and not until and whose not in ("any", "opponent")
                marks = frozenset({"revealed", "card", "group"})
                said.bring(Mention(Seen(), Seen(), zone="library", one=one, many=not one, how=marks))
                if until:
                    marks -= {"group"}
                    said.bring(
                        Mention(Selected(), Selected(), until, "library", amount == 1, amount != 1, marks)
                    )
            case zones.Mill(amount):
                marks = frozenset({"milled", "card"})
                said.bring(
                    Mention(None, Moved(), zone="graveyard", one=amount == 1, many=amount != 1, how=marks)
                )
            case zones.Draw(amount):  # No word is kept for what is drawn.
                said.known.append(Mention(None, None, zone="hand", one=amount == 1, many=amount != 1))
            case zones.Discard(what):
                said.move(what, "graveyard", "discarded")
                self.number = self.number if what == Selected() else Count(Moved())
            case PickSource():
                said.forget(Selected())
            case zones.Reveal(what):
                said.meet(what, "revealed")
            case Move(what, to) | zones.Put(what, to):
                sacrificed = isinstance(effect, Move) and to == "graveyard"
                said.move(what, to, "sacrificed" if sacrificed else _DONE.get(to, ""))
                if to in ("hand", "library") and isinstance(what, Target) and zone_of(what) == "battlefield":
                    said.player = Whose(what, owner=True)
            case Destroy(what) | CounterSpell(what):
                said.move(what, "graveyard", "destroyed")
                said.known[-1] = replace(said.known[-1], now=None)  # It may not have gone, or gone elsewhere.
            case CreateTokens(tokens):
                kind = all_of(*(HasType(name) for token, _ in tokens for name in token.types))
                one = [amount for _, amount in tokens] == [1]
                said.bring(Mention(Moved(), Moved(), kind, one=one, many=True, how=frozenset({"created"})))
            case _:
                for each in objects:
                    dealt = isinstance(effect, one_shots.DealDamage | one_shots.DivideDamage)
                    said.meet(
                        each,
                        "" if not dealt else "dealt" if each == getattr(effect, "source", None) else "struck",
                    )
        if says(effect, one_shots.GiveControl, GainControl):
            said.known = [_regrouped(each) for each in said.known]


def _needs_permanent(effect: Effect) -> bool:
    if isinstance(effect, Move):
        return effect.to == "graveyard"
    return not isinstance(
        effect, zones.Put | zones.Select | zones.Search | zones.Discard | zones.Reveal | one_shots.TurnFace
    )


def _objects(effect: Effect) -> Iterator[Filter]:
    """What it acts on, in the order of the text."""
    if isinstance(effect, Lasting):
        changed = dict.fromkeys(each.affects for each in effects_in(effect))
        others = (each for each in effect.abilities if not isinstance(each, Continuous | Triggered))
        yield from changed
        yield from (node for node in own_nodes(tuple(others)) if isinstance(node, Target | This | Attached))
        return
    values = [getattr(effect, "source", None), *(v for name, v in vars(effect).items() if name != "source")]
    for value in values:
        what = value.permanents if isinstance(value, Recipients) else value
        if isinstance(what, Filter):
            yield what


def _is_nowhere(what: Filter) -> bool:
    """It speaks of cards without saying where they are."""
    kind = what.kind if isinstance(what, Target) else what
    mixed = any(isinstance(part, AnyOf) and zones.is_elsewhere(part) for part in parts_of(kind))
    return not pointer_in(kind) and not _all_point(kind) and (mixed or Not(Is("token")) == kind)


def _all_point(what: Filter) -> bool:
    return isinstance(what, AnyOf) and all(map(pointer_in, what.parts))


def _regrouped(group: Mention) -> Mention:
    """A description by controller may fit others, once control has changed."""
    unsteady = group.now and not pointer_in(group.now) and mentions(group.now, ControlledBy)
    return replace(group, was=None, now=None) if unsteady else group


def _is_among(one: Mention, known: list[Mention]) -> bool:
    return any((one.was, one.now, one.zone) == (each.was, each.now, each.zone) for each in known)


def _same(some: list[Mention], others: list[Mention]) -> bool:
    return len(some) == len(others) and all(_is_among(each, others) for each in some)


def _unsure(new: Mention, hangs: bool, stale: bool) -> Mention:
    """What may or may not have come about. If nothing was made or exiled, its word means nothing."""
    if new.was in (This(), That(), Attached()) and new.was == new.now:
        return new
    if new.now == new.was and isinstance(new.was, Target) and not hangs:
        return new
    lost = stale or (new.was not in (Moved(), Selected(), Seen()) and new.zone != "exile")
    return replace(new, now=None if lost else new.now, conditional=hangs)


def departed(effects: Effects, gone: tuple[Filter, ...]) -> Effects:
    """CR 400.7e: to move what has just changed zones is to move the new object."""
    for node in dict.fromkeys(own_nodes(effects)):
        moves = isinstance(node, zones.Put) or (isinstance(node, Move) and node.to != "graveyard")
        if moves and isinstance(node, zones.Put | Move) and (word := pointer_in(node.what)) in gone and word:
            put = node if isinstance(node, zones.Put) else zones.Put(node.what, node.to, node.place)
            what = all_of(*(Successor(word) if part == word else part for part in parts_of(node.what)))
            effects = substitute(effects, node, replace(put, what=what, leaves=False))
    return effects
