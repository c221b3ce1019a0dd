"""What forbids or allows activating abilities (CR 602.5), and what they may target (CR 115)."""

from hellkite_encodings.abilities.activating import (
    AsThoughHaste,
    CantActivate,
    MayActivate,
    NeedsTargets,
    Untargetable,
)
from hellkite_encodings.abilities.base import Filter, Who
from hellkite_encodings.abilities.casting import CantCast
from hellkite_encodings.abilities.effects import Lasting
from hellkite_encodings.abilities.filters import ANYTHING, AnyOf, ControlledBy, HasType, Is, all_of
from hellkite_encodings.abilities.kinds import OnlyIf, While
from hellkite_encodings.abilities.quantities import (
    Both,
    ChoiceIs,
    Compare,
    Distinct,
    During,
    Either,
    ThisTurn,
    TurnOf,
    Unless,
)
from hellkite_encodings.oracle.keywords import ATTACKED
from hellkite_encodings.oracle.productions import phrase, rule, words

words("but mana", {"unless they're mana abilities | that aren't mana abilities": ("mana",)})
rule("abilities of", "activated abilities of <subject>")
rule("abilities of", "<possessive> activated abilities")
rule(
    "ban",
    "<abilities of> can't be activated [<but mana>]",
    lambda sources, spared: CantActivate(sources, except_=spared or ()),
)
rule("ban", "mana abilities of <subject> can't be activated", lambda of: CantActivate(of, only="mana"))
rule("ban", "loyalty abilities of <subject> can't be activated", lambda of: CantActivate(of, only="loyalty"))
rule(
    "ban",
    "(activated abilities with {t} in their costs of <subject> | <possessive> activated abilities "
    "with {t} in their costs) can't be activated",
    lambda many, one: CantActivate(many or one, only="tap"),
)
rule("barred", "<player>")
words("barred", {"players": "any"})


@phrase("ban", "<barred> can't activate abilities [of <objects>] [<but mana>]")
def cant_activate(who: Who, sources: Filter | None, spared: object) -> CantActivate:
    return CantActivate(sources or ANYTHING, who, except_=("mana",) if spared else ())


rule(
    "ban",
    "<barred> can't activate (planeswalkers ' loyalty abilities | loyalty abilities of planeswalkers)",
    lambda who: CantActivate(HasType("Planeswalker"), who, "loyalty"),
)
rule("static", "<ban>", lambda ban: (ban,))
words("static", {"you have hexproof": (Untargetable("opponent"),), "you have shroud": (Untargetable("any"),)})
words("as an instant", {"[on any player 's turn] any time you could cast an instant": True})
rule("static", "you may activate equip abilities <as an instant>", lambda _: (MayActivate("equip"),))
rule("loyalty of", "you may activate [the] loyalty abilities of <subject>")
rule("loyalty of", "you may activate <possessive> loyalty abilities")
rule("static", "<loyalty of> <as an instant>", lambda of, _: (MayActivate("loyalty", of),))
rule(
    "static",
    "<loyalty of> twice each turn rather than only once",
    lambda of: (MayActivate("loyalty", of, 2),),
)
rule(
    "static",
    "<objects> can boast twice during each of your turns rather than once",
    lambda of: (While(TurnOf("you"), (MayActivate("boast", of, 2),)),),
)
rule("effect", "<ban> this turn", lambda ban: (Lasting((ban,), "end of turn"),))
rule(
    "static",
    "<barred> can't cast spells or activate abilities [of <objects>] [<but mana>]",
    lambda *ban: (cant_activate(*ban), CantCast(who=ban[0])),
)
rule(
    "static",
    "you may activate abilities of <subject> as though (those <plural noun> | it|they) had haste",
    lambda what, _: (AsThoughHaste(what),),
)

ANY_TARGET = NeedsTargets(AnyOf(tuple(map(HasType, ("Creature", "Planeswalker", "Battle")))), "any")
words("target player", {"player|players": "any", "opponent|opponents": "opponent"})
rule("target kind", "<object>", NeedsTargets)
rule("target kind", "<objects>", NeedsTargets)
rule("target kind", "<target player>", lambda who: NeedsTargets(players=who))
rule("target kind", "<target player> or <kinds>", lambda who, kind: NeedsTargets(kind, who))
rule("target kind", "<kinds> or <target player>", NeedsTargets)
words("target kind", {"spell or ability": NeedsTargets(Is("spell"))})
words("any target", {"any target": ANY_TARGET})

# A board gives the phase but not the step within combat, nor which main phase it is.
_EARLY = (During("upkeep"), During("draw"))
_BEFORE_ATTACKERS = Either(
    (*_EARLY, Both((Either((During("main"), During("combat"))), ChoiceIs("before attackers", "yes"))))
)
_BEFORE_BLOCKERS = Either(
    (*_EARLY, Both((Either((During("main"), During("combat"))), ChoiceIs("before blockers", "yes"))))
)
words(
    "moment",
    {
        "before attackers are declared": _BEFORE_ATTACKERS,
        "before blockers are declared": _BEFORE_BLOCKERS,
        "after blockers are declared": Unless(_BEFORE_BLOCKERS),
    },
)
rule("restriction", "<moment>", OnlyIf)
rule("restriction", "during <period> [,] <moment>", lambda *both: OnlyIf(Both(both)))
for _step in ("declare attackers", "declare blockers", "end of combat"):
    words("period", {f"the {_step} step": Both((During("combat"), ChoiceIs(f"{_step} step", "yes")))})
words("period", {"turns other than yours": Unless(TurnOf("you")), "each upkeep": During("upkeep")})
words("fact", {"~ attacked this turn": ATTACKED})
_COUNTED = {
    "you|you've created <at least> token|tokens this turn": "tokens you created",
    "you attacked with <at least> creature|creatures this turn": "creatures you attacked with",
    "you've cast <at least> spell|spells this turn": "spells you cast",
    "you've drawn <at least> card|cards this turn": "cards you drew",
    "you've discarded <at least> card|cards this turn": "cards you discarded",
    "<bound> creatures died this turn": "creatures that died",
}
for _pattern, _what in _COUNTED.items():
    rule("fact", _pattern, lambda bound, what=_what: Compare(ThisTurn(what), *bound))
words("differing", {"different powers": "power", "different names": "name"})
rule(
    "fact",
    "you control <number> or more <objects> with <differing>",
    lambda least, kind, what: Compare(Distinct(what, all_of(kind, ControlledBy("you"))), ">=", least),
)
words("fact", {"you|you've attacked this turn": Compare(ThisTurn("creatures you attacked with"), ">=", 1)})
words("fact", {"~ is saddled": ChoiceIs("saddled", "yes")})
