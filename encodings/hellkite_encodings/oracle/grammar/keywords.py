"""Keyword abilities (CR 702), and lists of abilities."""

from hellkite_encodings.abilities.base import Ability, Filter, mentions
from hellkite_encodings.abilities.casting import ExtraCost
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    CHOSEN,
    HasColor,
    HasType,
    Is,
    Measures,
    Not,
    all_of,
)
from hellkite_encodings.abilities.kinds import Keyword, ManaCost, Prototype
from hellkite_encodings.oracle.keywords import COSTED, NUMBERED, PLAIN, keyword
from hellkite_encodings.oracle.paragraphs import read_quoted
from hellkite_encodings.oracle.process_keywords import firebending
from hellkite_encodings.oracle.productions import phrase, rule, terminal, words
from hellkite_encodings.oracle.pronouns import It
from hellkite_encodings.oracle.trigger_keywords import champion

Abilities = tuple[Ability, ...]


def _names(names: tuple[str, ...]) -> dict[str, str]:
    return {name.replace("!", " !").replace("'s", " 's"): name for name in names}


words("plain keyword", _names(PLAIN))
words("numbered keyword", _names(NUMBERED))
words("costed keyword", _names(COSTED))
words("keyword name", {"protection": "protection"})
for _form in ("plain", "numbered", "costed"):
    rule("keyword name", f"<{_form} keyword>")


@terminal("typecycling")
def typecycling(word: str) -> str | None:
    return word.lower() if word.endswith("cycling") and word.lower() != "cycling" else None


rule("figure", "<number>", str)
words("figure", {"x": "X"})
rule("keyword", "<plain keyword>", keyword)
rule("keyword", "<numbered keyword> <figure>", keyword)
rule("keyword", "<costed keyword> <symbols>", keyword)
rule("keyword", "kicker <symbols> and/or <symbols>", lambda *costs: keyword("kicker", " and/or ".join(costs)))
words("cycled", {"basic": HasType("Basic"), "artifact": HasType("Artifact")})
rule("keyword", "[<cycled>] <typecycling> <symbols>", lambda kind, name, cost: keyword(name, cost, host=kind))
rule(
    "keyword",
    "equip (<object> | <supertype>) <symbols>",
    lambda kind, supertype, cost: keyword("equip", cost, host=kind or HasType(supertype)),
)
rule("keyword", "<numbered keyword> <figure> — <symbols>", lambda name, n, cost: keyword(name, f"{n}—{cost}"))
rule("keyword", "champion <an object>", lambda kind: (Keyword("champion", quality=kind), *champion(kind)))
rule(
    "keyword",
    "splice onto <kinds> <symbols>",
    lambda kind, cost: (Keyword("splice", cost, kind), ExtraCost("splice", (ManaCost(cost),), onto=kind)),
)
rule("keyword", "<type> offering", lambda name: keyword("offering", name))
rule("keyword", "enchant <object>", lambda kind: (Keyword("enchant", quality=kind),))
words("sort of land", {name.lower(): HasType(name) for name in ("Legendary", "Snow", "Artifact")})
words("sort of land", {"nonbasic": Not(HasType("Basic"))})


@phrase("keyword", "<sort of land> <plain keyword>")
def landwalk(sort: Filter, name: str) -> Abilities | None:
    """CR 702.14a."""
    land = HasType(name.removesuffix("walk").capitalize())
    return (Keyword("landwalk", quality=all_of(sort, land)),) if name.endswith("walk") else None


words("keyword", {f"enchant {who}": (Keyword("enchant", who),) for who in ("player", "opponent")})
rule("keyword", "hexproof from <protected>", lambda kind: (Keyword("hexproof from", quality=kind),))
rule("protected", "<quality>")
rule("protected", "<objects>")
rule("protected", "mana value <bound>", lambda bound: Measures("mana value", *bound))
words(
    "keyword",
    {
        "hexproof from activated and triggered abilities": (
            Keyword("hexproof from", quality=Not(Is("spell"))),
        )
    },
)
words(
    "protected",
    {
        "everything": ANYTHING,
        "each color | all colors": Not(Is("colorless")),
        "the chosen color": HasColor(CHOSEN),
    },
)
rule("protections", "from <protected> [(, | [,] and) <protections>]", lambda one, rest: (one, *(rest or ())))
rule(
    "keyword",
    "protection <protections>",
    lambda kinds: tuple(Keyword("protection", quality=kind) for kind in kinds),
)


@phrase("keyword", "prototype <symbols> — <size>")
def prototype(cost: str, size: tuple[int, int]) -> Abilities | None:
    return (Prototype(cost, *size),) if all(isinstance(part, int) for part in size) else None


@terminal("quoted")
def quoted(word: str) -> Abilities | None:
    return read_quoted(word[1:-1]) if len(word) > 2 and word.startswith('"') else None


rule("keyword line", "<keyword> [,|; <keyword line>] [.]", lambda first, rest: first + (rest or ()))
rule(
    "keyword line",
    "firebending x , where x is <quantity> [.]",
    lambda n: None if mentions(n, It) else (Keyword("firebending", "X"), firebending(n)),
)
rule("ability", "<keyword>")
rule("ability", "<quoted>")
rule("abilities", "<ability> [(, | [,] and) <abilities>]", lambda first, rest: first + (rest or ()))


rule("materials", "<object>", lambda kind: (kind, 1) if not mentions(kind, Is) else None)
rule(
    "materials", "<number> <objects>", lambda number, kind: (kind, number) if not mentions(kind, Is) else None
)
rule(
    "keyword",
    "hexproof from <protected> and from <protected>",
    lambda *kinds: tuple(Keyword("hexproof from", quality=kind) for kind in kinds),
)
words("protected", {"the chosen [card|creature] type": HasType(CHOSEN)})
