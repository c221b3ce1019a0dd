"""What a spell gains as it is cast and paid for, in words."""

from hellkite_encodings.abilities import casting as c
from hellkite_encodings.abilities import mana, prices
from hellkite_encodings.abilities.base import Node

TEMPLATES: dict[type[Node], str] = {
    c.SpellsGain: "<once?once, >{what:each} that you cast gains {abilities}",
    c.OnceResolved: "as a permanent, until {until}: {abilities}",
    c.CardsHave: "for {cards:each}: {way}",
    c.AsCast: "as ~ was cast, {condition}",
    c.CastAsSorcery: "cast when a sorcery could be",
    c.FurtherTargets: "the number of its targets beyond the first",
    mana.WhenSpent: "if that mana is spent on {spell}<gains?, it gains {gains}><effects?, {effects}>",
    prices.CrewsAs: "{what:each} is tapped for a {of:or} using its {stat}<more? plus {more}>",
    prices.OtherCrewCost: "you may crew ~ for {costs:costs}",
}
