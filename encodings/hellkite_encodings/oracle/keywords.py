"""The keywords of CR 702, and what each stands for where that bears on a question."""

import re

from hellkite_encodings.abilities.base import Ability, Cost, Restriction
from hellkite_encodings.abilities.filters import This
from hellkite_encodings.abilities.kinds import Activated, Keyword, ManaCost, OnlyAs, TapSymbol, Triggered
from hellkite_encodings.abilities.unread import Topic, Unread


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
# These are followed by free text, which says nothing about the battlefield.
WORDY = re.compile(
    r"(companion|partner with|partner|gift|craft|bands with other)(?: ?— ?| )(?=an? |with |[A-Z~])(.+)", re.I
)

_COUNTERS: tuple[Topic, ...] = ("enters",)
_UNACTED: dict[str, tuple[Topic, ...]] = {
    **dict.fromkeys(_names("modular graft fading vanishing bloodthirst amplify devour sunburst"), _COUNTERS),
    **dict.fromkeys(_names("tribute unleash riot ravenous compleated read_ahead impending"), _COUNTERS),
    "changeling": ("types",),
    "devoid": ("colors",),
    "living metal": ("types",),
    "absorb": ("damage",),
    "banding": ("combat",),
    "bands with other": ("combat",),
}
# Triggered abilities: what the trigger could be, and what the effect could do.
_TRIGGERED: dict[str, tuple[tuple[Topic, ...], tuple[Topic, ...]]] = {
    **dict.fromkeys(
        _names("living_weapon for_mirrodin! job_select offspring squad"), (("enters",), ("tokens",))
    ),
    "fabricate": (("enters",), ("counters", "tokens")),
    "backup": (("enters",), ("counters", "abilities")),
    "firebending": ((), ("mana",)),
    "renown": (("triggers",), ("counters",)),
    "poisonous": (("triggers",), ("counters",)),
    "ingest": (("triggers",), ()),
}
_ACTIVATED: dict[str, tuple[Topic, ...]] = {
    "equip": (),
    "fortify": (),
    "reconfigure": ("types",),
    "level up": ("counters",),
    "outlast": ("counters",),
    "station": ("counters",),
    "crew": ("types",),
    "saddle": (),
    "aura swap": ("removal",),
    "transfigure": ("removal",),
    "craft": ("removal", "copy"),
}


def keyword(name: str, detail: str = "", costs: tuple[Cost, ...] | None = None) -> tuple[Ability, ...]:
    """The keyword, with the abilities that it stands for beside it. `costs` is a cost given in words."""
    found: list[Ability] = [Keyword(name, detail)]
    if name in _ACTIVATED:
        found += _activated(name, detail, costs)
    if name in _UNACTED:
        found.append(Unread(_UNACTED[name], This()))
    if name in _TRIGGERED:
        trigger, effect = _TRIGGERED[name]
        found.append(Triggered(Unread(trigger, This()), (Unread(effect),)))
    return tuple(found)


def _activated(name: str, detail: str, costs: tuple[Cost, ...] | None) -> list[Ability]:
    unread = Unread(("activation",), This())
    costs = costs or ((ManaCost(detail),) if detail.startswith("{") else (unread,))
    if name == "outlast":
        costs += (TapSymbol(),)
    timing: tuple[Restriction, ...] = () if name in ("crew", "aura swap") else (OnlyAs("sorcery"),)
    effects = (Unread(_ACTIVATED[name], This()),)
    attaches = name in ("equip", "fortify", "reconfigure")
    found: list[Ability] = [Activated(costs, effects, timing, targeted=attaches)]
    if name == "reconfigure":
        # CR 702.151: a second ability unattaches it, and it is no creature while attached.
        found += [Activated(costs, effects, (*timing, unread)), Unread(("types",), This())]
    return found
