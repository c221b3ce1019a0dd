"""Demands on several objects, and the rarer descriptions, amounts and conditions, in words."""

from hellkite_encodings.abilities import designations as d
from hellkite_encodings.abilities import filters as f
from hellkite_encodings.abilities import selections as s
from hellkite_encodings.abilities.base import Node
from hellkite_encodings.abilities.repeating import NotYetDone
from hellkite_encodings.abilities.timing import ThereInTime

TEMPLATES: dict[type[Node], str] = {
    f.Outer: "that object",
    f.Grantor: "what gave ~ this ability",
    f.PassedOver: "what was not picked out",
    ThereInTime: "that was there as this began",
    s.Jointly: "<same?all with the same|each with a different> {trait}",
    s.Totalling: "with total {stat} {comparison:comparison} {than}",
    s.Linked: "brought by ~",
    s.CameThisTurn: "that came there this turn<origin? from the {origin}><cause?, by a {cause}>",
    s.HasPrinted: "with {what}",
    s.CostsExactly: "with mana cost {symbols}",
    s.AttacksPlayer: "attacking {whom:who}<walkers? or a planeswalker of theirs>",
    s.AbilityOf: "of {source}",
    s.PaidWith: "paid for with mana from {sources}",
    s.OverPlayers: "[the {how}, over {who:each player} as “you”, of {amount}]",
    s.OneIf: "[1 if {condition}, or else 0]",
    s.SpentFrom: "[the mana from {sources} spent to cast {spell}]",
    s.DrawnThisWay: "[the cards drawn this way]",
    s.ExcessThisWay: "[the excess damage dealt this way]",
    s.CommanderCasts: "[the times you have cast a commander from the command zone]",
    s.Searched: "you have searched a library this way",
    NotYetDone: "this is the only time this turn",
    d.IsDaytime: "it is {time}",
    d.Monarch: "{who:who} is the monarch",
}
