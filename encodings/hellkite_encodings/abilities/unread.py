"""Text that is not understood, kept as what it could touch."""

from typing import ClassVar, Literal, TypeAlias, get_args

from hellkite_encodings.abilities.base import Ability, Cost, Effect, Filter, Restriction, Trigger, form, walk

Topic: TypeAlias = Literal[
    # What a permanent is, through a continuous effect.
    "copy",  # Its copiable values: name, mana cost and so everything else.
    "control",
    "types",
    "colors",
    "abilities",  # It loses abilities, or gains ones that cannot be told.
    "keywords",  # It gains or loses the keywords listed in `Unread.keywords`.
    "power",  # Or toughness.
    "activated",  # It has or gains activated abilities, which shifts their numbers.
    # What happens.
    "mana",  # It has or gains an ability that adds mana; in an effect, mana is added or changed.
    "mana-replacement",  # The mana that it makes is changed.
    "mana-trigger",  # Tapping it for mana adds more mana.
    "activation",  # Whether its abilities may be activated.
    "nonmana",  # Likewise, but only abilities that are not mana abilities.
    "destruction",  # Whether it is destroyed, or where it goes from the battlefield.
    "removal",  # In an effect: permanents leave the battlefield, or leave combat.
    "sacrificing",  # Whether an effect can make its controller sacrifice it.
    "tapping",  # In an effect: permanents become tapped or untapped.
    "damage",  # How much damage is dealt, or what comes of it.
    "combat",  # How combat damage is assigned.
    "triggers",  # Whether, or how often, abilities trigger; in a trigger, it may be combat damage.
    "enters",  # It enters with counters or as something else; in a trigger, it may be entering.
    "counters",  # How many counters are put.
    "tokens",  # Which tokens are created.
    "life",  # How much life is gained.
    "prevention",  # Whether damage can be prevented.
    "losing",  # Whether damage lowers a life total, or a player loses the game for it.
    "tax",  # A spell costs more, or has a further cost.
    "discount",  # A spell costs less, or may be cast for another cost.
    "ability cost",  # An activated ability costs more or less.
    "paying",  # Something may not be used to pay a cost.
    "spending",  # Something else may be used to pay a cost.
    "targeting",  # What can, or must, be targeted.
    "casting",  # Whether, when or from where a card may be played, or a spell countered.
    "declaring",  # Which attacks and blocks are legal.
    "drawing",  # Whether a card is drawn.
    "turns",  # Untapping, the size of a hand, which steps there are, or the legend rule.
    "aftermath",  # In a trigger: it may be dying, leaving, life changing, or counters or tokens coming.
]
EVERYTHING: tuple[Topic, ...] = get_args(Topic)


@form
class Unread(Ability, Cost, Restriction, Trigger, Effect):
    """A whole line, or one cost, trigger or sentence of it, that the grammar could not read.

    It could do anything, unless a frame that parses whole, or a review of that very line, says what it
    `touches`, and its `scope` among the permanents. With `anywhere`, it may work from other zones too.
    """

    touches: tuple[Topic, ...] = EVERYTHING
    scope: Filter | None = None
    keywords: tuple[str, ...] = ()
    anywhere: bool = False


# For a frame whose meaning is not built, but which can change nothing that is asked about one moment.
ONLY_IN_PLAY = Unread(())


class OneShot(Effect):
    """An instruction that changes the board. Rules that do not follow it treat it like unread text."""

    bears_on: ClassVar[tuple[Topic, ...]] = ()


def touches(part: object, *topics: Topic) -> bool:
    """Whether any unread text in a node, or a tuple of nodes, could bear on one of the topics."""
    return any(isinstance(node, Unread) and not set(topics).isdisjoint(node.touches) for node in walk(part))
