"""The keywords of CR 702, and what each stands for where that bears on a question."""

import re
from dataclasses import replace

from hellkite_encodings.abilities.activating import NeedsTargets
from hellkite_encodings.abilities.base import Ability, Cost, Effect, Filter, Restriction
from hellkite_encodings.abilities.continuous import AddTypes, Continuous, Grant, RemoveTypes, SetTypes
from hellkite_encodings.abilities.declaring import CantFight
from hellkite_encodings.abilities.effects import Aside, Lasting
from hellkite_encodings.abilities.events import PutCounters
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    AttachedTo,
    ControlledBy,
    HasType,
    Is,
    Not,
    Recipients,
    Target,
    This,
    all_of,
)
from hellkite_encodings.abilities.groups import TapPower
from hellkite_encodings.abilities.kinds import (
    Activated,
    Keyword,
    ManaCost,
    OnlyAs,
    OnlyIf,
    Spend,
    TapSymbol,
    Triggered,
    While,
)
from hellkite_encodings.abilities.one_shots import Attach
from hellkite_encodings.abilities.prices import CostChange
from hellkite_encodings.abilities.quantities import (
    Both,
    ChoiceIs,
    Compare,
    Count,
    CountersOn,
    Either,
    PlayerStat,
    TurnOf,
)
from hellkite_encodings.abilities.unread import Topic, Unread
from hellkite_encodings.oracle.casting_keywords import for_casting
from hellkite_encodings.oracle.event_keywords import stands_for
from hellkite_encodings.oracle.trigger_keywords import triggers_of


def _names(listed: str) -> tuple[str, ...]:
    return tuple(name.replace("_", " ") for name in listed.split())


PLAIN = _names(
    "deathtouch defender double_strike first_strike flash flying haste hexproof indestructible intimidate "
    "landwalk plainswalk islandwalk swampwalk mountainwalk forestwalk desertwalk lifelink reach shroud "
    "trample trample_over_planeswalkers vigilance banding flanking phasing shadow horsemanship fear provoke "
    "storm sunburst epic convoke haunt split_second delve gravestorm changeling conspire persist wither "
    "retrace exalted cascade rebound umbra_armor infect battle_cry living_weapon undying soulbond unleash "
    "cipher evolve extort fuse dethrone hidden_agenda double_agenda prowess exploit menace devoid ingest "
    "myriad skulk melee partner friends_forever choose_a_background doctor's_companion undaunted improvise "
    "aftermath ascend assist jump-start mentor riot demonstrate daybound nightbound decayed training "
    "compleated enlist read_ahead ravenous space_sculptor living_metal for_mirrodin! bargain spree "
    "start_your_engines! job_select tiered station increment paradigm"
)
NUMBERED = _names(
    "rampage fading amplify modular bushido soulshift dredge bloodthirst graft ripple suspend vanishing "
    "absorb frenzy poisonous hideaway reinforce devour annihilator tribute renown awaken crew fabricate "
    "afflict afterlife casualty toxic backup saddle impending mobilize firebending"
)
COSTED = _names(
    "equip ward cumulative_upkeep buyback cycling echo kicker multikicker flashback madness morph megamorph "
    "entwine ninjutsu commander_ninjutsu replicate recover aura_swap fortify transmute transfigure evoke "
    "prowl unearth level_up miracle overload scavenge bestow outlast dash surge emerge escalate embalm "
    "eternalize spectacle escape mutate encore foretell disturb cleave reconfigure blitz squad "
    "more_than_meets_the_eye disguise plot freerunning offspring harmonize warp mayhem web-slinging sneak"
)
# Each offers an alternative cost, or help with paying, that `pay` does not try.
OTHER_WAYS_TO_CAST = _names(
    "assist awaken bestow blitz cleave dash disguise disturb emerge escape evoke flashback foretell "
    "freerunning harmonize impending madness mayhem megamorph miracle morph more_than_meets_the_eye mutate "
    "overload plot prowl sneak spectacle surge suspend warp web-slinging"
)
# These are followed by free text, which says nothing about the battlefield.
WORDY = re.compile(
    r"(companion|partner with|partner|gift|craft|bands with other)(?: ?— ?| )(?=an? |with |[A-Z~])(.+)", re.I
)

_UNACTED: dict[str, tuple[Topic, ...]] = {
    "absorb": ("damage",),
    "banding": ("combat",),
    "bands with other": ("combat",),
}
# Triggered abilities: what the trigger could be, and what the effect could do.
_TRIGGERED: dict[str, tuple[tuple[Topic, ...], tuple[Topic, ...]]] = {
    "firebending": ((), ("mana",)),
}
ATTACKED = Either(
    (Compare(Count(all_of(This(), Is("attacking"))), ">=", 1), ChoiceIs("attacked this turn", "yes"))
)
_ANIMATED = Continuous(This(), (AddTypes(("Artifact", "Creature")),))
_NO_CREATURE = Continuous(This(), (RemoveTypes(("Creature",)),))
_ATTACHED = Compare(Count(all_of(This(), AttachedTo(ANYTHING))), ">=", 1)
_ENCHANT_CREATURE = Grant((Keyword("enchant", quality=HasType("Creature")),))
_BESTOWED = Continuous(This(), (SetTypes(("Enchantment", "Aura")), _ENCHANT_CREATURE))
_IMPENDING = Both((Compare(CountersOn(This(), "time"), ">=", 1), ChoiceIs("impending", "yes")))
_STATIC: dict[str, Ability] = {
    "decayed": CantFight(This(), "block"),  # CR 702.147a
    "unleash": While(
        Compare(CountersOn(This(), "+1/+1"), ">=", 1), (CantFight(This(), "block"),)
    ),  # CR 702.98a
    "undaunted": CostChange(This(), "{1}", times=PlayerStat("players", "opponent")),  # CR 702.125a
    "living metal": While(TurnOf("you"), (_ANIMATED,)),  # CR 702.161a
    "reconfigure": While(_ATTACHED, (_NO_CREATURE,)),  # CR 702.151b
    "bestow": While(_ATTACHED, (_BESTOWED,)),  # CR 702.103b
    "impending": While(_IMPENDING, (_NO_CREATURE,)),  # CR 702.176a
}
_HELPERS = all_of(Not(This()), HasType("Creature"), Not(Is("tapped")), ControlledBy("you"))
_ACTIVATED: dict[str, tuple[Topic, ...]] = {
    "equip": (),
    "fortify": (),
    "reconfigure": (),
    "level up": (),
    "outlast": (),
    "station": ("counters",),
    "crew": (),
    "saddle": (),
    "aura swap": ("removal",),
    "transfigure": ("removal",),
    "craft": ("removal", "copy"),
}


def keyword(
    name: str, detail: str = "", costs: tuple[Cost, ...] | None = None, host: Filter | None = None
) -> tuple[Ability, ...]:
    """The keyword, with the abilities that it stands for beside it.

    `costs` is a cost given in words, and `host` the quality in "equip [quality]".
    """
    found: list[Ability] = [
        Keyword(name, detail),
        *stands_for(name, detail),
        *for_casting(name, detail, costs),
        *triggers_of(name, detail, costs),
    ]
    if name in _ACTIVATED:
        found += _activated(name, detail, costs, host or ANYTHING)
    if name in _STATIC:
        found.append(_STATIC[name])
    if name in _UNACTED:
        found.append(Unread(_UNACTED[name], This()))
    if name in _TRIGGERED:
        trigger, effect = _TRIGGERED[name]
        found.append(Triggered(Unread(trigger, This()), (Unread(effect),)))
    return tuple(
        replace(each, keyword=name) if isinstance(each, Triggered | Activated) else each for each in found
    )


def _activated(name: str, detail: str, costs: tuple[Cost, ...] | None, host: Filter) -> list[Ability]:
    terms: tuple[Restriction, ...] = () if name in ("crew", "aura swap") else (OnlyAs("sorcery"),)
    effect: Effect = Unread(_ACTIVATED[name], This()) if _ACTIVATED[name] else Aside(name)
    if name in ("crew", "saddle") and detail.isdecimal():
        costs = (TapPower(_HELPERS, int(detail)),)  # CR 702.122a, 702.171a
    elif name == "station":
        costs = (Spend("tap", _HELPERS),)  # CR 702.184a
    costs = costs or ((ManaCost(detail),) if detail.startswith("{") else (Unread(("activation",), This()),))
    if name in ("level up", "outlast"):  # CR 702.87a, 702.107a
        effect = PutCounters(Recipients(None, This()), "+1/+1" if name == "outlast" else "level")
        costs += (TapSymbol(),) * (name == "outlast")
    if name == "crew":
        effect = Lasting((_ANIMATED,), "end of turn")
    if name not in ("equip", "fortify", "reconfigure"):
        return [Activated(costs, (effect,), terms)]
    # CR 702.6a, 702.6e, 702.67a, 702.151a
    kind = HasType("Land") if name == "fortify" else HasType("Creature")
    kind = HasType("Planeswalker") if host == HasType("Planeswalker") else kind
    others = Not(This()) if name == "reconfigure" else ANYTHING
    hosts = all_of(others, host, kind, ControlledBy("you"))
    attach = Activated(costs, (Attach(This(), Target(hosts)),), (*terms, NeedsTargets(hosts)), targeted=True)
    unattach = Activated(costs, (Attach(This(), None),), (*terms, OnlyIf(_ATTACHED)))
    return [attach, unattach] if name == "reconfigure" else [attach]
