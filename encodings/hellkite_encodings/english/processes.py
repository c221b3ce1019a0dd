"""Repeating, moving counters, marking players and the rarer keywords and bans, in words."""

from hellkite_encodings.abilities import activating, casting, declaring, entering, game, kinds, mana
from hellkite_encodings.abilities import designations as d
from hellkite_encodings.abilities import one_shots as o
from hellkite_encodings.abilities import repeating as r
from hellkite_encodings.abilities import standing as s
from hellkite_encodings.abilities.base import Node
from hellkite_encodings.abilities.triggers import Crews

TEMPLATES: dict[type[Node], str] = {
    r.Repeat: "<times?{times} times, >({effects:steps})",
    r.Again: "repeat this process",
    r.NoteDone: "note that it was done this turn",
    r.ChooseX: "choose X<most?, at most {most}>",
    r.BoundX: "X must be {comparison:comparison} {bound}",
    o.MoveCounters: "<onto?move|remove> <up_to?up to >{amount:or any} <kind?{kind} >counters from {of}"
    "<onto? onto {onto}>",
    o.DoubleCounters: "double the <kind?{kind} >counters on {on:each}",
    o.PutAndDouble: "put {amount} {kind} counters on {on:each}, and double them where any were put",
    activating.OwnTargets: "only with the targets that it needs",
    activating.AnyPlayer: "as any <who?opponent, and only they may|player may>",
    casting.AfterResolving: "once ~ has resolved and entered: {effects:steps}",
    declaring.AsAttacks: "as ~ attacks: {effects:steps}",
    declaring.ExertIt: "exert ~",
    entering.NoteOnEntering: 'mark ~: "{key}" is yes',
    game.ExtraSteps: "after this <after_step?step|phase>, add {steps}<who?, in {who:whose} turn only>",
    game.Clash: "clash with an opponent",
    kinds.Perform: "({effects:steps})",
    kinds.Waterbend: "waterbend {{amount}}",
    mana.KeptUntil: "keep that mana until {until}",
    mana.KeepsMana: "{who:each player} will keep <types?{types:letters}|mana> as steps and phases end",
    Crews: "~ crews or saddles {what}",
    d.Ascends: "with ten permanents, you get the city's blessing",
    d.Ascend: "if you have ten permanents, get the city's blessing",
    d.StartsEngines: "your speed is at least 1",
    d.SpeedUp: "increase your speed",
    d.Radiate: "mill for rad counters",
    d.Tempt: "the Ring tempts you",
    d.Daylight: "<bound?~ is bound to the {bound}|it becomes day>, which turns on {spells}",
    d.Announce: "~ has now done this: {status}",
    s.CantBeMadeTo: "your opponents' spells and abilities can't make you {deed}",
    s.Forbidden: "{what:each} can't {deed}",
    s.CantSearch: "{who:each player} can't search <own?their own library by their own effects|libraries>"
    "<depth?, beyond the top {depth} cards>",
    s.Multiplies: "if {who:who} would {deed}, it is done {factor} times over",
    s.AsTurnsUp: "as ~ is turned face up: {effects:steps}",
}
