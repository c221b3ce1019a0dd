"""Choosing a color, type, name or number, on resolution or as a permanent enters (CR 614.12a)."""

from hellkite_encodings.abilities.effects import AsEntersChoose, Choose
from hellkite_encodings.abilities.mana import COLORS
from hellkite_encodings.abilities.types import BASIC_LAND_TYPES, CARD_TYPES, SUBTYPES
from hellkite_encodings.oracle.productions import rule, series, words

series("color options", "color", "or")
series("type options", "type", "or")
words(
    "choice",
    {
        "a color": ("color", ()),
        "a creature type": ("type", ()),
        "a land type": ("type", tuple(sorted(SUBTYPES["Land"]))),
        "a basic land type": ("type", tuple(BASIC_LAND_TYPES)),
        "a card type": ("type", CARD_TYPES),
        "a planeswalker type": ("type", tuple(sorted(SUBTYPES["Planeswalker"]))),
        "a card name": ("name", ()),
        "odd or even": ("parity", ("odd", "even")),
        "a number": ("number", ()),
    },
)
rule("choice", "a color other than <color>", lambda barred: ("color", tuple(COLORS.replace(barred, ""))))
rule("choice", "<color options>", lambda options: ("color", options))
rule("choice", "<type options>", lambda options: ("type", options))
rule(
    "choice",
    "a number between <number> and <number>",
    lambda least, most: ("number", tuple(map(str, range(least, most + 1)))) if most <= 100 else None,
)
rule("effect", "(choose | that player chooses) <choice>", lambda choice: (Choose(*choice),))
rule("static", "as ~|it enters , choose <choice>", lambda choice: (AsEntersChoose(*choice),))
words("static", {"as ~|it enters , choose a player": (AsEntersChoose("player"),)})
words("static", {"as ~|it enters , choose an opponent": (AsEntersChoose("player", ("opponent",)),)})


words("nameable", {"nonland card": "nonland card", "creature card": "creature card"})
rule("effect", "choose a <nameable> name", lambda kind: (Choose("name", of=kind),))
rule("static", "as ~|it enters , choose a <nameable> name", lambda kind: (AsEntersChoose("name", of=kind),))
