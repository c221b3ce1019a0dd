"""What `play` gives a meaning to. Any other ability, on any object that it meets, puts the answer in doubt.

An instruction is doubted only as it is followed, and an activated ability only as it is activated.
"""

from functools import lru_cache

from hellkite_encodings.abilities import activating, combat, destruction, events, standing
from hellkite_encodings.abilities.base import Ability, Line, mentions, walk
from hellkite_encodings.abilities.continuous import Continuous, Copies, Grant
from hellkite_encodings.abilities.effects import AsEntersChoose
from hellkite_encodings.abilities.filters import This
from hellkite_encodings.abilities.kinds import Activated, Keyword, Spell, Triggered
from hellkite_encodings.abilities.prices import OtherCost
from hellkite_encodings.abilities.quantities import ChoiceIs, Unless, Unsaid, on_the_battlefield
from hellkite_encodings.abilities.triggers import StateHolds, unwrapped
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.abilities.zones import UntilSourceLeaves
from hellkite_encodings.rules.combat import limits
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.matching import WAITING_FOR
from hellkite_encodings.rules.state.objects import AbilityInstance, CopiableValues, hold
from hellkite_encodings.rules.turn import actions, ending, paying_mana

__all__ = ["doubt_libraries", "doubt_what_is_not_followed", "ending", "is_followed", "works_as_held"]

STATIC_FORMS: frozenset[type] = frozenset(
    (
        *(AsEntersChoose, Copies, UntilSourceLeaves, activating.Untargetable),
        *(combat.Assigns, combat.CantLose, combat.NoTriggers, combat.TriggersAgain),
        *(destruction.CantRegenerate, destruction.Regenerates, destruction.ZoneReplacement),
        *(events.CounterReplacement, events.DamageReplacement, events.EntersAs, events.EntersWith),
        *(
            events.LifeFloor,
            events.LifeReplacement,
            events.LossMultiplied,
            events.NoCounters,
            events.NoLifeGain,
        ),
        *(events.TokenReplacement, events.Unpreventable),
        *(events.EntersTapped, *limits.FORMS),
        *(
            standing.AsEnters,
            standing.BeforeTheGame,
            standing.Visible,
            standing.NoLegendRule,
            standing.CantWin,
        ),
        *(standing.StaysTapped, standing.UntapLimit, standing.UntapsWithOthers, standing.Skips),
        *(standing.HandSize, standing.CantDraw, standing.DrawReplacement),
        *(standing.CantBeCountered, standing.CantBeTargeted, standing.Protected),
        *paying_mana.STATIC_FORMS,
        *actions.STATIC_FORMS,
    )
)
# All that these keywords mean is in the abilities that come with them.
_SPELLED_OUT = (
    "afflict, afterlife, annihilator, backup, battle cry, bloodthirst, bushido, champion, cumulative upkeep, "
    "dethrone, echo, evolve, exalted, exploit, extort, fabricate, fading, flanking, for mirrodin!, frenzy, "
    "graft, gravestorm, ingest, job select, living weapon, melee, mentor, mobilize, modular, myriad, "
    "persist, poisonous, prowess, rampage, ravenous, recover, renown, soulbond, soulshift, storm, training, "
    "undying, vanishing, ward, cascade, decayed, increment, unleash"
)
KEYWORDS = frozenset(
    (
        *("deathtouch", "double strike", "first strike", "haste", "trample", "vigilance"),
        *("infect", "lifelink", "toxic", "wither"),
        *("enchant", "hexproof", "hexproof from", "indestructible", "shroud", "umbra armor"),
        *_SPELLED_OUT.split(", "),
        *("changeling", "devoid", "flash", "living metal"),
        *("crew", "equip", "fortify", "level up", "outlast", "reconfigure"),
        *("protection", *limits.KEYWORDS),
        *("amplify", "devour", "dredge", "phasing", "riot", "sunburst", "unleash"),
        *paying_mana.KEYWORDS,
        *actions.KEYWORDS,
        *(
            "companion",
            "undaunted",
            "choose a background",
            "doctor's companion",
            "friends forever",
            "partner",
        ),
    )
)
TRIGGERS = frozenset(form for forms in WAITING_FOR.values() for form in forms) | {StateHolds}
_ELSEWHERE = Unless(on_the_battlefield(This()))  # The layers apply only to permanents.
_UNTOLD = ("visited",)  # No event tells of a permanent that becomes so.


def _is_stand_in(key: str) -> bool:
    """For a fact that play changes or settles, which a board's `chosen` gives for one moment only."""
    settled_in_play = (
        "a player pays",
        "other result",
        "parity",
        "revealed",
        "shares a color",
    )
    return key in settled_in_play or key.endswith(" on top") or key.startswith("mana value")


def is_followed(ability: Ability) -> bool:
    if any(isinstance(part, ChoiceIs | Unsaid) and _is_stand_in(part.key) for part in walk(ability)):
        return False
    match ability:
        case Activated():
            return True
        case Spell(effects):
            return effects[:1] != (Unread(anywhere=True),)
        case Keyword(name, _, quality):
            return (name in KEYWORDS or name.endswith("cycling")) and not mentions(quality, Unread)
        case Triggered(trigger, _, condition):
            told = (
                type(event := unwrapped(trigger)) in TRIGGERS and getattr(event, "status", "") not in _UNTOLD
            )
            return told and not mentions((trigger, condition), Unread)
        case OtherCost(of=of):
            return of == "spells"
        case Continuous(_, changes):
            granted = (a for change in changes if isinstance(change, Grant) for a in change.abilities)
            return all(is_followed(held.ability) for held in hold("", Line(None, tuple(granted))))
    return type(ability) in STATIC_FORMS


def works_as_held(held: AbilityInstance) -> bool:
    """It is followed, and so is each "as long as" around it."""
    stand_ins = (p for p in walk(held.conditions) if isinstance(p, ChoiceIs | Unsaid) and _is_stand_in(p.key))
    return is_followed(held.ability) and _ELSEWHERE not in held.conditions and not any(stand_ins)


@lru_cache(maxsize=4096)
def _not_followed(traits: CopiableValues) -> tuple[AbilityInstance, ...]:
    return tuple(held for held in traits.abilities if not works_as_held(held))


def doubt_what_is_not_followed(course: Course) -> None:
    """Of the objects that the course has met. A card in a library is met only when it leaves."""
    for thing in course.met:
        for held in _not_followed(course.game.traits(thing)):
            course.doubt(held)
        for held in thing.traits.abilities if thing.zone == "effect" and not thing.is_new else ():
            if held.until is None and "counter" not in thing.status.flags:
                course.doubt(held)


def doubt_libraries(course: Course) -> None:
    """CR 113.6b: an unread static ability may work from a library."""
    for traits in {card.traits for card in course.game.in_zone("library")}:
        for held in _not_followed(traits):
            course.doubt(held, isinstance(held.ability, Unread) and held.ability.anywhere)
