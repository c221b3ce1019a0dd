"""Counters, tokens and life, on invented cards."""

import pytest

from hellkite_encodings.abilities.base import mentions, walk
from hellkite_encodings.abilities.effects import Lasting, Modes
from hellkite_encodings.abilities.events import (
    ChangeLife,
    CounterReplacement,
    CreateTokens,
    EntersWith,
    LifeReplacement,
    NoCounters,
    NoLifeGain,
    PutCounters,
    Token,
    TokenReplacement,
)
from hellkite_encodings.abilities.filters import (
    AnyOf,
    ControlledBy,
    HasType,
    Is,
    Not,
    Recipients,
    This,
    all_of,
)
from hellkite_encodings.abilities.kinds import Keyword
from hellkite_encodings.abilities.quantities import Arithmetic, Both, ChoiceIs, Count, ThatMuch, WasCast, X
from hellkite_encodings.abilities.unread import Unread, touches
from hellkite_encodings.oracle.keywords import keyword
from hellkite_encodings.oracle.predefined import PREDEFINED
from hellkite_encodings.oracle.reader import read_face

FOOD, GOLD, CLUE = (PREDEFINED[name] for name in ("Food", "Gold", "Clue"))
OTTER = Token("Otter", ("Creature", "Otter"), ("U",), 1, 3)
AN_OTTER = "1/3 blue Otter creature token"
YOUR_OTTERS = all_of(HasType("Otter"), ControlledBy("you"))
TRIPLE = Arithmetic("*", 3, ThatMuch())


def read(text):
    return tuple(each for line in read_face("Zorble", "Creature", text, "normal") for each in line.abilities)


def on_entering(text):
    (ability,) = read(f"When Zorble enters, {text}")
    return ability.effects


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        (
            "If one or more oil counters would be put on an Otter you control, three times that many oil "
            "counters are put on it instead.",
            CounterReplacement(TRIPLE, Recipients(None, YOUR_OTTERS), "oil"),
        ),
        (
            "If an opponent would put one or more counters on an Otter, they put half that many of those "
            "counters on it instead, rounded up.",
            CounterReplacement(
                Arithmetic("/ up", ThatMuch(), 2), Recipients(None, HasType("Otter")), by="opponent"
            ),
        ),
        ("Your opponents can't get rad counters.", NoCounters(Recipients("opponent"), "rad")),
        (
            "If a player would gain life, that player gains three times that much life instead.",
            LifeReplacement(TRIPLE, "any"),
        ),
        ("The chosen player can't gain life.", NoLifeGain("chosen")),
        (
            "If one or more Food tokens would be created, three times that many of those tokens are created "
            "instead.",
            TokenReplacement(HasType("Food"), "any", TRIPLE),
        ),
        (
            "If you would create one or more tokens, instead create those tokens "
            f"plus that many {AN_OTTER}s.",
            TokenReplacement(plus=((OTTER, ThatMuch()),)),
        ),
        (
            "If you would create a Gold or Food token, instead create one of each.",
            TokenReplacement(AnyOf((HasType("Gold"), HasType("Food"))), each_into=(GOLD, FOOD)),
        ),
        (
            "Zorble enters with twice X oil counters on it.",
            EntersWith(This(), ("oil",), Arithmetic("*", 2, X())),
        ),
        (
            "Zorble enters with an oil counter on it for each Otter you control.",
            EntersWith(This(), ("oil",), Count(YOUR_OTTERS)),
        ),
        (
            "If Zorble was kicked, it enters with six oil counters on it.",
            EntersWith(This(), ("oil",), 6, condition=Both((WasCast(), ChoiceIs("kicked", "yes")))),
        ),
        (
            "Each nontoken Otter you control enters with two additional oil counters on it.",
            EntersWith(all_of(Not(Is("token")), YOUR_OTTERS), ("oil",), 2),
        ),
        (
            "Zorble enters with your choice of an oil counter or a shield counter on it.",
            EntersWith(This(), ("oil", "shield")),
        ),
    ],
)
def test_static_abilities(text, meaning):
    assert read(text) == (meaning,)


def test_two_kinds_of_counter_are_two_abilities():
    assert read("Zorble enters with two oil counters and a shield counter on it.") == (
        EntersWith(This(), ("oil",), 2),
        EntersWith(This(), ("shield",)),
    )


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        (f"create X {AN_OTTER}s and a Gold token.", [CreateTokens(((OTTER, X()), (GOLD, 1)))]),
        ("create half X Gold tokens, rounded down.", [CreateTokens(((GOLD, Arithmetic("/ down", X(), 2)),))]),
        ("for each Otter you control, create a Food token.", [CreateTokens(((FOOD, Count(YOUR_OTTERS)),))]),
        ("each opponent creates two Gold tokens.", [CreateTokens(((GOLD, 2),), "opponent")]),
        ("investigate twice.", [CreateTokens(((CLUE, 1),))] * 2),
        (
            "create a Gold token or a Food token.",
            [Modes(((CreateTokens(((GOLD, 1),)),), (CreateTokens(((FOOD, 1),)),)))],
        ),
        ("put seven oil counters on it.", [PutCounters(Recipients(None, This()), "oil", 7)]),
        ("you get {E}{E}{E}{E}{E}.", [PutCounters(Recipients("you"), "energy", 5)]),
        (
            "each opponent loses 7 life and you gain 9 life.",
            [ChangeLife("lose", 7, "opponent"), ChangeLife("gain", 9)],
        ),
        ("players can't gain life until your next turn.", [Lasting((NoLifeGain(),), "your next turn")]),
    ],
)
def test_instructions(text, effects):
    assert on_entering(text) == tuple(effects)


def test_a_token_has_its_given_name_and_the_abilities_of_the_next_sentence():
    (effect,) = on_entering(f"create Pip of the Weir, a legendary {AN_OTTER} with haste. It has reach.")
    types, abilities = ("Legendary", *OTTER.types), (Keyword("haste"), Keyword("reach"))
    assert effect == CreateTokens(((Token("Pip of the Weir", types, ("U",), 1, 3, abilities), 1),))


@pytest.mark.parametrize(
    "text",
    [
        "put X oil counters on each Otter, where X is its power.",
        "draw two cards, then put that many oil counters on Zorble.",
    ],
)
def test_words_that_could_point_elsewhere_are_left_unread(text):
    effects = on_entering(text)
    assert not mentions(effects, PutCounters)
    assert touches(effects, "counters")


def test_an_unread_amendment_carries_the_topics_of_the_deed():
    assert touches(on_entering("create a Gold token. If it is raining, do that twice instead."), "tokens")


@pytest.mark.parametrize(
    ("text", "kind", "amount"),
    [
        ("Modular 9", "+1/+1", 9),
        ("Fading 8", "fade", 8),
        ("Vanishing 7", "time", 7),
        ("Ravenous", "+1/+1", X()),
    ],
)
def test_keywords_bring_their_counters(text, kind, amount):
    assert EntersWith(This(), (kind,), amount) in read(text)


@pytest.mark.parametrize("text", ["Impending 9—{W}", "Offspring {9}", "Squad {9}", "Sunburst"])
def test_what_was_paid_counts_only_if_it_was_cast(text):
    assert WasCast() in walk(read(text))


@pytest.mark.parametrize("name", ["modular", "graft", "devour", "amplify", "tribute", "bloodthirst"])
def test_a_keyword_with_no_known_number_is_unread(name):
    assert Unread(("enters",), This()) in keyword(name)
