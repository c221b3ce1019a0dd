"""The objects that instructions have spoken of so far, which "it" and "that card" may point back at."""

from dataclasses import dataclass, field, replace

from hellkite_encodings.abilities.base import Amount, Filter, Who, mentions, walk
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    AllOf,
    AnyOf,
    Attached,
    ControlledBy,
    Damaged,
    Grantor,
    HasType,
    InZone,
    Is,
    Moved,
    Not,
    OwnedBy,
    PassedOver,
    Seen,
    Selected,
    Successor,
    Target,
    That,
    This,
    Those,
    all_of,
)
from hellkite_encodings.abilities.quantities import ThatMuch
from hellkite_encodings.abilities.structure import Whose
from hellkite_encodings.abilities.types import CARD_TYPES
from hellkite_encodings.abilities.zones import spans_zones
from hellkite_encodings.oracle.pronouns import Aforesaid, Compared, Rest, TheSaid, They, ThisWay

POINTERS = (
    This,
    That,
    Attached,
    Damaged,
    Target,
    Selected,
    PassedOver,
    Seen,
    Moved,
    Successor,
    Those,
    Grantor,
)
_CARD = Not(Is("token"))


class Unclear(Exception):
    """A word has nothing to point at, or could point at more than one thing."""


class BelongsInside(Unclear):
    """It points at what only came about on a condition, so its sentence hangs on that condition too."""


@dataclass(frozen=True)
class Mention:
    """`was` tells what it was like, and `now` is what can be acted on. Either is None once no word can."""

    was: Filter | None
    now: Filter | None
    kind: Filter = ANYTHING
    zone: str = "battlefield"  # Where it now is.
    one: bool = True
    many: bool = False
    how: frozenset[str] = frozenset()  # What has been done to it: "exiled", "revealed".
    conditional: bool = False  # The last instruction brought it about, on a condition.

    def fits(self, noun: Filter) -> bool:
        """Whether "that" and the noun could be said of it."""
        if noun == Is("token"):
            return "created" in self.how
        if noun == Is("spell"):
            return Is("spell") in walk(self.kind)
        if _CARD in parts_of(noun):
            return "created" not in self.how and (
                self.zone not in ("battlefield", "stack") or "card" in self.how
            )
        named = {node.name for node in walk(noun) if isinstance(node, HasType)}
        known = {node.name for node in _demanded(self.kind) if isinstance(node, HasType)}
        if Is("spell") in parts_of(self.kind):
            return False
        return named <= known or (known.isdisjoint(CARD_TYPES) and named <= set(CARD_TYPES))


def parts_of(what: Filter) -> tuple[Filter, ...]:
    return what.parts if isinstance(what, AllOf) else (what,)


def _demanded(kind: Filter) -> list[Filter]:
    return [x for part in kind.parts for x in _demanded(part)] if isinstance(kind, AllOf | AnyOf) else [kind]


def pointer_in(what: Filter) -> Filter | None:
    return next((part for part in parts_of(what) if isinstance(part, POINTERS)), None)


def zone_of(what: Filter) -> str:
    parts = parts_of(what.kind if isinstance(what, Target) else what)
    either = (vars(part)["parts"] for part in parts if spans_zones(part))
    if zones := {zone_of(branch) for branches in either for branch in branches}:
        return "battlefield" if "battlefield" in zones else min(zones)
    zone = next((part.zone for part in parts if isinstance(part, InZone)), "battlefield")
    return "stack" if Is("spell") in parts else "exile" if zone == "exiled" else zone


def _lasts(group: Filter) -> bool:
    """Whether the same description still picks out the same objects after something is done to them."""
    steady = (AllOf, AnyOf, Not, HasType, ControlledBy, OwnedBy, InZone, *POINTERS)
    return all(isinstance(node, steady) or node in (Is("attacking"), Is("token")) for node in walk(group))


@dataclass
class Mentions:
    """`start` is what "it" means before anything has been spoken of. `known` has the latest last."""

    start: Filter | None
    known: list[Mention] = field(default_factory=list)
    player: Who | Whose = "that"
    number: Amount | None = field(default_factory=ThatMuch)  # What "that many" would be.
    last_it: Filter | None = None
    rivals: bool = False  # The last instruction spoke of two objects, and "it" could be either.
    wants_permanent: bool = False  # The instruction in hand can act only on one.
    paid: bool = False  # The text has spoken of what was sacrificed as a cost.
    blind: bool = False  # Something has been said that is not understood.

    def copy(self) -> "Mentions":
        return replace(self, known=list(self.known))

    def find(self, what: Filter) -> Mention | None:
        word = pointer_in(what) or what
        now = (each for each in reversed(self.known) if each.now == word)
        return next(now, None) or next((each for each in reversed(self.known) if each.was == word), None)

    def meet(self, what: Filter, how: str = "") -> Mention:
        """An instruction speaks of it, which makes it the latest."""
        if found := self.find(what):
            self.known.remove(found)
        elif isinstance(word := pointer_in(what), Target):
            found = Mention(word, word, word.kind, zone_of(word), word.most == 1, word.most != 1)
            if theirs := {ControlledBy("opponent"), OwnedBy("opponent")} & set(parts_of(word.kind)):
                self.player = Whose(word, OwnedBy("opponent") in theirs)
        elif word:
            found = Mention(word, word, zone=zone_of(what), one=word != Those(), many=word == Those())
        else:
            same = what if _lasts(what) else None
            found = Mention(same, same, what, zone_of(what), one=what == InZone("exiled"), many=True)
        marks = {how, "card"} if found.zone not in ("battlefield", "stack") else {how}
        self.known.append(replace(found, how=found.how | marks))
        return self.known[-1]

    def forget(self, word: Filter | None) -> None:
        """The word no longer means what it did."""
        self.known = [
            replace(each, was=_unless(each.was, word), now=_unless(each.now, word)) for each in self.known
        ]

    def bring(self, new: Mention) -> None:
        self.forget(new.now)
        self.known.append(new)

    def move(self, what: Filter, zone: str, how: str) -> None:
        """CR 400.7j: the rest of the effect can find the new object."""
        old = self.meet(what, how)
        self.known.pop()
        if pointer_in(what) not in (None, what) and old.many:  # Only some of a group.
            whole = not mentions(what, Selected) and zone != old.zone
            self.known.append(replace(old, how=old.how - {how} | {"split"}) if whole else old)
            old = replace(old, was=None, how=old.how - {"group"})
        was = old.now if old.now and pointer_in(old.now) and old.was else None
        was = old.was if old.now == Moved() else was
        if what == Seen():  # Those that were picked out have gone with the rest.
            gone = Successor(Selected())
            self.known = [replace(m, now=gone, zone=zone) if m.now == Selected() else m for m in self.known]
        self.bring(replace(old, was=_unless(was, Moved()), now=Moved(), zone=zone, conditional=False))

    def point(self, word: Filter, acting: bool) -> Filter:
        """What a pronoun means. CR 608.2h: to ask about an object that has gone is to ask how it last was."""
        if self.blind:
            raise Unclear
        found = self._antecedent(word, acting)
        if found.conditional:
            raise BelongsInside
        noun = word.kind if isinstance(word, Aforesaid) else ANYTHING
        arrived = found.zone == "battlefield" and _CARD not in parts_of(noun)
        counted = isinstance(word, ThisWay) and "card" in found.how
        meant = found.now if acting or arrived or counted else found.was or found.now
        if meant is None or (isinstance(word, ThisWay) and not (acting or counted or found.was)):
            raise Unclear
        if not isinstance(word, Rest) or not found.how.isdisjoint(("rest", "split")):
            return meant
        picked = Successor(Selected())
        return all_of(meant, Not(picked if any(each.now == picked for each in self.known) else Selected()))

    def _antecedent(self, word: Filter, acting: bool) -> Mention:
        latest = self.known[::-1]
        others = [each for each in latest if each.was != This() or each.now == Moved()]
        if isinstance(word, ThisWay) or (isinstance(word, Aforesaid) and word.how):
            done = [each for each in latest if word.how in each.how]
            if isinstance(word, Aforesaid) and not done:
                self.paid = word.how == "sacrificed"
                return self._paid(word)
            if word == TheSaid("exiled") and not done:
                return Mention(InZone("exiled"), InZone("exiled"), zone="exile")
            picked = [each for each in done if each.was == Selected()] if isinstance(word, Aforesaid) else []
            picked = picked or [each for each in done if word.how == "chosen" and each.was == Selected()]
            picked = picked or [each for each in done if word.how == "exiled" and "group" in each.how]
            return _only(picked or (done[-1:] if word.how == "revealed" else done))
        if isinstance(word, Compared):
            single = [each for each in others if each.one]
            return _only(single or [Mention(self.start, self.start)] * (self.start in (This(), That())))
        if acting and self.wants_permanent:
            here = [each for each in latest if each.zone in ("battlefield", "stack")]
            latest, others = here, [each for each in others if each in here]
        if isinstance(word, Aforesaid):
            if self.start == That():  # What was given up as a price is not what the event was about.
                others = [each for each in others if each.was != This() and "sacrificed" not in each.how]
                if any("discarded" in each.how for each in others):
                    raise Unclear
            if fitting := [each for each in others if each.one and each.fits(word.kind)]:
                return _only(fitting) if self.rivals else fitting[0]
            if any(each.one and each.was != Attached() for each in others) and self.start != That():
                raise Unclear
            return Mention(That(), That())
        if isinstance(word, Rest):
            any_picked = any(each.was == Selected() for each in latest)
            groups = [each for each in latest if each.many and "group" in each.how and each.now]
            groups = [each for each in groups if any_picked or "split" in each.how]
            return _only(groups or [each for each in latest if "rest" in each.how and each.now][:1])
        if isinstance(word, They):
            return _only([each for each in latest if each.many and "rest" not in each.how][:1])
        found = self._it([each for each in latest if each.one])
        spent = not found.how.isdisjoint(("sacrificed", "discarded"))
        if acting and spent and self.start not in (None, found.was):
            raise Unclear
        return found

    def _paid(self, word: Aforesaid) -> Mention:
        """What a cost has used, or what a linked ability has exiled (CR 607.2a)."""
        meant: Filter | None = (
            That() if word.how in ("sacrificed", "discarded", "exiled", "revealed") else None
        )
        meant = InZone("exiled") if word.how == "exiled" and _CARD in parts_of(word.kind) else meant
        return _only([Mention(meant, meant)] if meant else [])

    def _it(self, single: list[Mention]) -> Mention:
        if not single and self.start is None and self.paid:
            return Mention(That(), That())
        if not single:
            return _only([Mention(self.start, self.start)] if self.start else [])
        found = single[0]
        # The source is a poor antecedent for a pronoun while the text has another object in hand.
        in_passing = (
            found.now == This() and not found.how.isdisjoint(("dealt", "asked")) and "" not in found.how
        )
        yields = in_passing and (len(single) > 1 or self.start not in (None, This()))
        strays = self.last_it is not None and self.last_it not in (found.was, found.now)
        if self.rivals or yields or (strays and found.was in (This(), That(), Attached())):
            raise Unclear
        if strays and isinstance(found.was, Target) and self.last_it in (This(), That()):
            raise Unclear
        return found


def _unless(word: Filter | None, stale: Filter | None) -> Filter | None:
    return None if word is None or stale in tuple(walk(word)) else word


def _only(found: list[Mention]) -> Mention:
    if len(found) != 1:
        raise Unclear
    return found[0]
