"""What a player with priority does (CR 117.1)."""

from hellkite_encodings.abilities import activating, prices
from hellkite_encodings.abilities import casting as c
from hellkite_encodings.abilities.kinds import Prototype
from hellkite_encodings.board.script import Action, Script
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.turn import casting_now
from hellkite_encodings.rules.turn.activating import activate
from hellkite_encodings.rules.turn.casting import UNBUILT_WAYS, cast, suppose
from hellkite_encodings.rules.turn.lands import play_land
from hellkite_encodings.rules.turn.special_actions import take_special

__all__ = ["KEYWORDS", "STATIC_FORMS", "casting_now", "take"]

STATIC_FORMS = frozenset(
    (
        *(
            c.WayToCast,
            c.ExtraCost,
            c.ModeCosts,
            c.SpecialAction,
            prices.AlsoCosts,
            prices.CantPay,
            Prototype,
        ),
        *(c.MayPlay, c.AsThoughFlash, c.CantCast, c.CastOnlyIf, c.ExtraLands),
        *(activating.AsThoughHaste, activating.CantActivate, activating.MayActivate),
    )
)
_WAYS = (
    "aftermath, awaken, bargain, bestow, blitz, buyback, casualty, conspire, dash, disguise, disturb, "
    "emerge, entwine, escalate, escape, evoke, flashback, foretell, freerunning, fuse, jump-start, kicker, "
    "madness, mayhem, megamorph, miracle, more than meets the eye, morph, multikicker, overload, plot, "
    "prowl, rebound, replicate, retrace, spectacle, splice, split second, spree, surge, suspend, tiered, "
    "warp, web-slinging"
)
_ACTIVATED = (
    "aura swap, craft, crew, cycling, embalm, encore, equip, eternalize, fortify, level up, ninjutsu, "
    "outlast, reconfigure, reinforce, saddle, scavenge, station, transfigure, transmute, unearth"
)
KEYWORDS = frozenset(
    (*_WAYS.split(", "), *_ACTIVATED.split(", "), "cascade", "impending", "offspring", "squad", *UNBUILT_WAYS)
)


def take(course: Course, script: Script, action: Action) -> None:
    """Raises `DeadEnd`, with the reason and the rule, if it is illegal."""
    match action.verb:
        case "cast":
            cast(course, action, script.free_mana)
        case "activate":
            activate(course, action, script.free_mana)
        case "land":
            play_land(course, action)
        case "effect":
            suppose(course, action)
        case "special":
            take_special(course, action, script.free_mana)
