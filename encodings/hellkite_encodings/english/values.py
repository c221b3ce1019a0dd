"""Numbers, conditions and mana in words."""

from hellkite_encodings.abilities import groups
from hellkite_encodings.abilities import mana as m
from hellkite_encodings.abilities import quantities as q
from hellkite_encodings.abilities.base import Node, Quantity
from hellkite_encodings.english.phrasebook import Phrasebook, Style, listed, lookup

TEMPLATES: dict[type[Node], str] = {
    q.X: "X",
    q.ThatMuch: "that much",
    q.Count: "[the count of {of:each}]",
    q.CountersOn: "[the number of <kind?{kind} >counters on {of:each}]",
    q.StatOf: "[the {how} {stat} of {of:each}]",
    q.Distinct: "[the number of different {what}s among {among:each}]",
    q.Devotion: "[your devotion to {colors:letters}]",
    q.PlayerStat: "[{stat}, in total, of {who:each player}]",
    q.ThisTurn: "[{what} this turn]",
    q.Unsaid: "[its {key}<least?, at least {least}><most?, at most {most}>]",
    q.Arithmetic: "({left} {operator:operator} {right})",
    groups.LargestGroup: "[the most that share a {what} among {among:each}]",
    groups.Party: "[the size of your party]",
    q.Compare: "{left} is {comparison:comparison} {right}",
    q.Both: "(all of: {parts:clauses})",
    q.Either: "(any of: {parts:clauses})",
    q.Unless: "it is not so that {part}",
    q.SomePlayer: "for {who:who}, {holds}",
    q.TurnOf: "it is {who:whose} turn",
    q.During: "it is the {step} step or phase",
    q.ChoiceIs: '"{key}" is {value}<options? (out of {options})>',
    q.WasCast: "~ was cast",
    q.Paired: "~ is paired<including?, and one of the pair is {including}>",
    q.Attacking: "{what} is attacking {whom:who}",
    q.Blocking: "{blocker} is blocking {attacker}",
    q.InIdentity: "{color:color} is in your commander's color identity",
    m.AbleToProduce: "that could produce one of {among}",
    m.Casting: "a spell that is {spell}, {manner}",
    m.Noted: 'the types noted as "{key}" (out of {options})',
    m.Types: "{letters:letters}",
    m.ChosenColor: "the chosen color",
    m.CommanderIdentity: "the colors of your commander's identity",
    m.ColorsAmong: "the colors of {objects:each}",
    m.CouldProduce: "the <colors_only?colors|types> that {permanents} could produce",
    m.Produced: "the types that it produced",
    m.Symbols: "{letters:symbols}<times? times {times}>",
    m.OneType: "{amount} mana of one type from {among}",
    m.Combination: "{amount} mana in any combination of {among}<different?, no two alike>",
    m.OneOfEach: "one mana of each of {among}",
    m.ManaChoice: "{options:or}",
    m.Multiply: "{factor} times as much",
    m.Recolor: "one type from {to} in place of <only?{only:letters}|any other type>",
    m.OneMana: "one mana from {of} in place of any other type and amount",
}


def _symbols(_: Phrasebook, letters: str) -> str:
    return "".join(f"{{{letter}}}" for letter in letters) or "no mana"


def _letters(book: Phrasebook, letters: str) -> str:
    if letters == m.COLORS:
        return "the five colors"
    if letters.isupper():
        return ", ".join(_symbols(book, letter) for letter in letters)
    return f"the {letters} color" if letters != "that" else "that color"


def _signed(book: Phrasebook, amount: Quantity) -> str:
    match amount:
        case int():
            return f"{amount:+}"
        case q.Arithmetic("-", 0, less) if not isinstance(less, int):
            return f"-{book.say(less)}"
    return f"+{book.say(amount)}"


STYLES: dict[str, Style] = {
    "symbols": _symbols,
    "letters": _letters,
    "signed": _signed,
    "or": lambda book, parts: listed(map(book.say, parts), "or"),
    "clauses": lambda book, parts: "; ".join(map(book.say, parts)),
    "or any": lookup({None: "any number of"}),
    "comparison": lookup(
        {"<": "less than", "<=": "at most", "=": "exactly", ">=": "at least", ">": "more than"}
    ),
    "operator": lookup(
        {
            "+": "plus",
            "-": "minus",
            "*": "times",
            "/ down": "divided, rounding down, by",
            "/ up": "divided, rounding up, by",
            "min": "or, if it is less,",
            "max": "or, if it is more,",
        }
    ),
}
