"""Ways to cast, and permissions to play, in words."""

from hellkite_encodings.abilities import casting as c
from hellkite_encodings.abilities.base import Node

_TERMS = "<kind?, if it is then {kind}><costs?, for {costs:costs}><exiles?, then exiled ({exiles})>"
_TERMS += (
    "<also?, if you also {also:costs}><any_mana?, spending mana as any of {any_mana}><gains?, with {gains}>"
)
TEMPLATES: dict[type[Node], str] = {
    c.WayToCast: "by {name}<number? {number}>, you may cast ~<zone? ({zone} only)><costs? for {costs:costs}>"
    "<also?, if you also {also:costs}><condition?, if {condition}>",
    c.ExtraCost: "by {name}, you may also pay {costs:costs}<repeats?, any number of times>",
    c.ModeCosts: "its modes cost {symbols} more",
    c.SpecialAction: "special action {kind}: {costs:costs}<number?, with {number} counters>",
    c.MayPlay: "<once?once each turn, >you may <lands?play|cast> {cards:each}<spells? as a land>"
    "<top? from the top><way? by {way}><owners? (its owner may, that is)>" + _TERMS,
    c.CastNow: "{who} will <lands?play|cast> <copies?a copy of >{what:each}<way? by {way}>" + _TERMS,
    c.AsThoughFlash: "{who:each player} may cast {what:each} as though it had flash",
    c.CantCast: "{who:each player} can't <lands?play|cast> {what}<zones? from {zones:or}>"
    "<provided?, if {provided}><when?, where {when}>",
    c.CastOnlyIf: "cast ~ only if {condition}",
    c.WarpOut: "exile ~, to be cast in a later turn",
    c.ExtraLands: "{who:each player} may play {amount} more land<amount?s> each turn",
}
