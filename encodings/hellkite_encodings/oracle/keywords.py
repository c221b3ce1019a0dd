"""The keywords of CR 702, and what each stands for where that bears on a question."""

import re
from dataclasses import replace

from hellkite_encodings.abilities.base import Ability, Cost, Filter
from hellkite_encodings.abilities.combat import Dies
from hellkite_encodings.abilities.continuous import Continuous, Grant, RemoveTypes, SetTypes
from hellkite_encodings.abilities.declaring import CantFight
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    AnyOf,
    ControlledBy,
    HasType,
    InZone,
    Is,
    Not,
    OwnedBy,
    Successor,
    This,
    all_of,
)
from hellkite_encodings.abilities.kinds import (
    Activated,
    Keyword,
    ManaCost,
    OnlyAs,
    Spell,
    Spend,
    Triggered,
    While,
)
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
from hellkite_encodings.abilities.standing import BeforeTheGame, OffBattlefield
from hellkite_encodings.abilities.triggers import Attacks
from hellkite_encodings.abilities.unread import ONLY_IN_PLAY, Unread
from hellkite_encodings.abilities.zones import Put
from hellkite_encodings.oracle.activated_keywords import ANIMATED, IS_ATTACHED, activated_by
from hellkite_encodings.oracle.casting_keywords import for_casting
from hellkite_encodings.oracle.event_keywords import stands_for
from hellkite_encodings.oracle.parser import parse
from hellkite_encodings.oracle.process_keywords import processes_of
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
    "mayhem start_your_engines! job_select tiered station increment paradigm"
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

_ATTACKS = Attacks(This())
# Those whose meaning is not built. Each is unread, within what its rule lets it do.
_UNBUILT: dict[str, tuple[Ability, ...]] = {
    "absorb": (Unread(("damage", "prevention"), This()),),  # CR 702.64a
    **dict.fromkeys(("banding", "bands with other"), (Unread(("combat", "declaring"), This()),)),
    "cipher": (Spell((ONLY_IN_PLAY,)),),  # CR 702.99a
    "companion": (BeforeTheGame("be a companion"),),  # CR 702.139a
    **dict.fromkeys(("epic", "paradigm"), (Spell((ONLY_IN_PLAY,)),)),  # CR 702.50a
    "haunt": (Triggered(Dies(This()), (Unread(),)), Unread(("casting",))),  # CR 702.55a
    **dict.fromkeys(("hidden agenda", "double agenda"), (Unread(anywhere=True),)),
    "space sculptor": (Unread(("declaring",)),),  # CR 702.158
}
ATTACKED = Either(
    (Compare(Count(all_of(This(), Is("attacking"))), ">=", 1), ChoiceIs("attacked this turn", "yes"))
)
_NO_CREATURE = Continuous(This(), (RemoveTypes(("Creature",)),))
_ENCHANT_CREATURE = Grant((Keyword("enchant", quality=HasType("Creature")),))
_BESTOWED = Continuous(This(), (SetTypes(("Enchantment", "Aura")), _ENCHANT_CREATURE))
_IMPENDING = Both((Compare(CountersOn(This(), "time"), ">=", 1), ChoiceIs("impending", "yes")))
_STATIC: dict[str, Ability] = {
    "decayed": CantFight(This(), "block"),  # CR 702.147a
    "unleash": While(
        Compare(CountersOn(This(), "+1/+1"), ">=", 1), (CantFight(This(), "block"),)
    ),  # CR 702.98a
    "undaunted": CostChange(This(), "{1}", times=PlayerStat("players", "opponent")),  # CR 702.125a
    "living metal": While(TurnOf("you"), (ANIMATED,)),  # CR 702.161a
    "reconfigure": While(IS_ATTACHED, (_NO_CREATURE,)),  # CR 702.151b
    "bestow": While(IS_ATTACHED, (_BESTOWED,)),  # CR 702.103b
    "impending": While(_IMPENDING, (_NO_CREATURE,)),  # CR 702.176a
}


def keyword(
    name: str, detail: str = "", costs: tuple[Cost, ...] | None = None, host: Filter | None = None
) -> tuple[Ability, ...]:
    """The keyword, with the abilities that it stands for beside it.

    `costs` is a cost given in words, and `host` the quality in "equip [quality]" or "basic landcycling".
    """
    found: list[Ability] = [
        Keyword(name, detail),
        *stands_for(name, detail),
        *for_casting(name, detail, costs),
        *triggers_of(name, detail, costs),
        *activated_by(name, detail, costs, host or ANYTHING),
        *processes_of(name, detail),
    ]
    if name in _STATIC:
        found.append(_STATIC[name])
    found += _UNBUILT.get(name, ())
    return tuple(
        replace(each, keyword=name) if isinstance(each, Triggered | Activated) else each for each in found
    )


def read_craft(text: str) -> tuple[Ability, ...] | None:
    """CR 702.167a."""
    said = re.fullmatch(r"Craft with (.+) ((?:\{\w+\})+)", text)
    materials = said and parse("materials", said[1])
    if not said or not materials:
        return None
    kind, number = materials
    places = AnyOf(
        (
            all_of(Not(This()), ControlledBy("you"), Not(OffBattlefield())),
            all_of(InZone("graveyard"), OwnedBy("you")),
        )
    )
    costs = (ManaCost(said[2]), Spend("exile", This()), Spend("exile", all_of(kind, places), number))
    back = Put(Successor(This()), "battlefield", state=("transformed",))
    return (
        Keyword("craft", text.removeprefix("Craft ")),
        Activated(costs, (back,), (OnlyAs("sorcery"),), keyword="craft"),
    )
