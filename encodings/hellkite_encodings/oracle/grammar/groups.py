"""Parties, permanents with something in common, foraging and collecting evidence."""

from hellkite_encodings.abilities.filters import ControlledBy, HasType, InZone, OwnedBy, all_of
from hellkite_encodings.abilities.groups import CollectEvidence, LargestGroup, Party, SpendEither
from hellkite_encodings.abilities.kinds import Spend
from hellkite_encodings.abilities.quantities import Compare
from hellkite_encodings.oracle.productions import rule, words

words("each", {"creature in your party": Party()})
words("tally", {"creatures in your party": Party()})
words("fact", {"you have a full party": Compare(Party(), "=", 4)})  # CR 700.8c
rule(
    "amount",
    "the greatest number of <objects> that have a creature type in common",
    lambda among: LargestGroup("creature type", among),
)
rule(
    "fact",
    "you control <number> or more <plural kinds> with the same name",
    lambda least, kind: Compare(LargestGroup("name", all_of(kind, ControlledBy("you"))), ">=", least),
)

_FORAGING = (  # CR 701.61a
    Spend("exile", all_of(InZone("graveyard"), OwnedBy("you")), 3),
    Spend("sacrifice", all_of(HasType("Food"), ControlledBy("you"))),
)
words("cost", {"forage": SpendEither(_FORAGING)})
rule("cost", "collect evidence <number>", CollectEvidence)
