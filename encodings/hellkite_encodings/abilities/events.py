"""Damage, counters, tokens and life: the instructions that cause them, and the effects that replace them.

In a replacement, `becomes` is the new amount and `ThatMuch` the old one: "twice that many" is
`Arithmetic("*", 2, ThatMuch())`. It applies only to an amount of at least 1, and never gives less than 0.
"""

from typing import Literal

from hellkite_encodings.abilities.base import Ability, Condition, Effect, Filter, Node, Quantity, Who, form
from hellkite_encodings.abilities.continuous import Change
from hellkite_encodings.abilities.filters import ANYTHING, Recipients
from hellkite_encodings.abilities.unread import OneShot

EVERYONE = Recipients("any", ANYTHING)


@form
class DamageReplacement(Ability):
    """CR 614.2, 615. `That` is the source of the damage.

    "Prevent 1 of that damage" becomes `ThatMuch() - 1`, and `prevents`. `when` is a condition on `ThatMuch`.
    `combat` is None for damage of either kind. `shield` is the N of "the next N damage" (leave `becomes` 0);
    `once` is "the next time". `redirect` is the one player or permanent that is dealt it instead.
    `also` is whatever else it does; there, `ThatMuch` is how much it took away, and `Damaged` the recipient.
    With `counts_all`, `ThatMuch` there includes damage that can't be prevented (CR 615.12). In `redirect`,
    the player "that" is the controller of `controller_of`.
    """

    becomes: Quantity = 0
    sources: Filter = ANYTHING
    to: Recipients = EVERYONE
    combat: bool | None = None
    prevents: bool = False
    when: Condition | None = None
    shield: Quantity | None = None
    once: bool = False
    redirect: Recipients | None = None
    optional: bool = False
    also: tuple[Effect, ...] = ()
    counts_all: bool = False
    controller_of: Filter | None = None
    topic = "damage"


@form
class Unpreventable(Ability):
    """CR 615.12."""

    sources: Filter = ANYTHING
    to: Recipients = EVERYONE
    combat: bool | None = None
    topic = "prevention"


@form
class CounterReplacement(Ability):
    """For each kind that is put, by those players. With `effects_only`, not as a cost or by damage.

    With `keyword`, only by that keyword's triggered ability.
    """

    becomes: Quantity
    to: Recipients = EVERYONE
    kind: str | None = None
    by: Who = "any"
    effects_only: bool = False
    keyword: str | None = None
    topic = "counters"


@form
class NoCounters(Ability):
    """Counters can't be put on them."""

    to: Recipients = EVERYONE
    kind: str | None = None
    topic = "counters"


@form
class EntersWith(Ability):
    """CR 614.1c. `That` is what enters. With several `kinds`, its controller picks one.

    With `between`, a choice or a roll gives a number in that range, which is `ThatMuch` in `amount`.
    """

    what: Filter
    kinds: tuple[str, ...]
    amount: Quantity = 1
    optional: bool = False
    condition: Condition | None = None
    between: tuple[Quantity, Quantity] | None = None
    otherwise: tuple[Effect, ...] = ()  # If an option is declined.
    topic = "enters"


@form
class EntersTapped(Ability):
    """CR 614.1d; or untapped, if not `tapped`. `That` is what enters."""

    what: Filter
    condition: Condition | None = None
    tapped: bool = True
    topic = "enters"


@form
class LifeReplacement(Ability):
    """Of life that those players would gain. Doing something else instead becomes 0."""

    becomes: Quantity
    who: Who = "you"
    topic = "life"


@form
class EntersAs(Ability):
    """CR 614.1c: they enter with these subtypes as well. A board's permanents are taken not to have."""

    what: Filter
    names: tuple[str, ...]
    topic = "enters"


@form
class NoLifeGain(Ability):
    """CR 119.7."""

    who: Who = "any"
    topic = "life"


@form
class LifeFloor(Ability):
    """Damage that would take your life total below `least` takes it to that instead (CR 120.4c)."""

    least: int = 1
    topic = "losing"


@form
class LossMultiplied(Ability):
    """Those players lose `factor` times as much life as they would."""

    factor: int
    who: Who = "opponent"
    topic = "losing"


@form
class Token(Node):
    """CR 111.3, 111.4. `name` is without the word "Token"; `types` has every type, a predefined one's too.

    With `copy_of`, it is a copy of that object, but for its `exceptions`, and the rest is left empty.
    """

    name: str = ""
    types: tuple[str, ...] = ()
    colors: tuple[str, ...] = ()
    power: Quantity = 0
    toughness: Quantity = 0
    abilities: tuple[Ability, ...] = ()
    copy_of: Filter | None = None
    exceptions: tuple[Change, ...] = ()


@form
class TokenReplacement(Ability):
    """Of tokens that fit `what` and would be created under those players' control.

    `becomes` is the new number of each kind that fits. `each_into` has the tokens that each one turns into.
    `plus` adds tokens to the event; in its amounts, `ThatMuch` is how many fit. With `first_each_turn`,
    it applies only to the turn's first such event. With `one_of`, the player picks one of those tokens, or
    one of the objects that it could copy, and each turns into that.
    """

    what: Filter = ANYTHING
    under: Who = "you"
    becomes: Quantity | None = None
    each_into: tuple[Token, ...] = ()
    plus: tuple[tuple[Token, Quantity], ...] = ()
    optional: bool = False
    first_each_turn: bool = False
    one_of: tuple[Token, ...] = ()
    topic = "tokens"


@form
class CreateTokens(OneShot):
    """One event, however many kinds the sentence names. Each of those players creates them."""

    tokens: tuple[tuple[Token, Quantity], ...]
    by: Who = "you"
    state: tuple[Literal["tapped", "attacking"], ...] = ()
    counters: tuple[tuple[str, Quantity], ...] = ()
    host: Filter | None = None  # They enter attached to that.
    against: Who | None = None  # They attack that player, or a planeswalker of theirs.
    bears_on = ("tokens",)


@form
class PutCounters(OneShot):
    """On each permanent and player that fits. In `amount`, `That` keeps the meaning that it had.

    `keyword` is the keyword whose ability this is, where an effect can ask for it.
    """

    to: Recipients
    kind: str
    amount: Quantity = 1
    keyword: str | None = None
    by: Who = "you"
    bears_on = ("counters", "power", "keywords")


@form
class Distribute(PutCounters):
    """`amount` in all, of which each target gets at least 1 (CR 601.2d)."""


@form
class ChangeLife(OneShot):
    """Each of those players gains, or loses, that much life."""

    how: Literal["gain", "lose"]
    amount: Quantity
    who: Who = "you"
    bears_on = ("life",)


@form
class Move(OneShot):
    """Every permanent that fits leaves the battlefield; to "graveyard" is a sacrifice.

    With `one`, the ability's controller chooses one of them as it resolves, which is not targeting.
    `place` is where in a library.
    """

    what: Filter
    to: Literal["graveyard", "exile", "hand", "library"]
    one: bool = False
    place: Literal["top", "bottom", "shuffled"] | int = "top"
    bears_on = ("removal",)
