import pytest

from hellkite_encodings.abilities.combat import (
    Assigns,
    CantLose,
    DealsDamage,
    Dies,
    GainsLife,
    NoTriggers,
    TriggersAgain,
)
from hellkite_encodings.abilities.effects import Destroy, Lasting, Modes
from hellkite_encodings.abilities.events import DamageReplacement, Move, PutCounters, Unpreventable
from hellkite_encodings.abilities.filters import (
    Attached,
    ControlledBy,
    Damaged,
    HasType,
    Not,
    Recipients,
    Target,
    That,
    This,
    Those,
    all_of,
)
from hellkite_encodings.abilities.kinds import Enters, Spell
from hellkite_encodings.abilities.quantities import Arithmetic, Compare, ThatMuch
from hellkite_encodings.abilities.triggers import Attacks
from hellkite_encodings.oracle.reader import read_face

OX, ORC = HasType("Ox"), HasType("Orc")
YOU, PLAYER, ITSELF = Recipients("you"), Recipients("any"), Recipients(None, This())
MUCH = ThatMuch()


def read(text, type_line="Creature"):
    return tuple(a for line in read_face("Zorbo", type_line, text, "normal") for a in line.abilities)


@pytest.mark.parametrize(
    ("event", "triggers"),
    [
        ("an Ox deals combat damage to a player", [DealsDamage(OX, PLAYER)]),
        ("one or more Orcs deal damage to you", [DealsDamage(ORC, YOU, None, each_source=False)]),
        ("an Ox deals combat damage", [DealsDamage(OX, each_recipient=False)]),
        ("an Ox deals 4 or more noncombat damage to you", [DealsDamage(OX, YOU, False, at_least=4)]),
        ("Orcs are dealt combat damage", [DealsDamage(to=Recipients(None, ORC), each_source=False)]),
        ("an Ox deals combat damage to one or more players", [DealsDamage(OX, PLAYER, each_recipient=False)]),
        ("an Ox enters or deals combat damage to you", [Enters(OX), DealsDamage(OX, YOU)]),
        ("an Ox attacks or dies", [Attacks(OX), Dies(OX)]),
        (
            "Zorbo enters and whenever it deals combat damage to you",
            [Enters(This()), DealsDamage(This(), YOU)],
        ),
        ("one or more Orcs leave the battlefield", [Dies(ORC, leaves=True, each=False)]),
        ("an opponent gains life", [GainsLife("opponent")]),
    ],
)
def test_a_trigger_is_read_even_if_its_effect_is_not(event, triggers):
    assert [ability.trigger for ability in read(f"Whenever {event}, juggle.")] == triggers


@pytest.mark.parametrize(
    ("rest", "unsure", "zone"),
    [
        ("if you juggled, scry 1", True, "battlefield"),
        ("return Zorbo from your graveyard to your hand", False, "graveyard"),
    ],
)
def test_a_trigger_keeps_what_it_hangs_on(rest, unsure, zone):
    (ability,) = read(f"Whenever an Ox deals combat damage to you, {rest}.")
    assert (ability.trigger, ability.unsure, ability.zone) == (DealsDamage(HasType("Ox"), YOU), unsure, zone)


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ("an Ox deals damage to an Orc, destroy that creature", Destroy(Damaged())),
        ("an Ox deals damage to Zorbo, destroy that creature", Destroy(That())),
        ("an Ox deals damage to you, exile it", Move(That(), "exile")),
        ("an Ox is dealt damage, exile it", Move(Damaged(), "exile")),
        ("Zorbo is dealt damage, put that many hay counters on it", PutCounters(ITSELF, "hay", MUCH)),
        ("Zorbo deals damage to you, you may sacrifice it", Modes(((Move(This(), "graveyard"),),), 0)),
        ("one or more Orcs deal damage to you, exile one of those Orcs", Move(Those(), "exile", one=True)),
    ],
)
def test_words_that_point_back(text, effect):
    assert read(f"Whenever {text}.")[0].effects == (effect,)


@pytest.mark.parametrize(
    ("text", "ability"),
    [
        (
            "If an Ox would deal damage, it deals triple that damage instead",
            DamageReplacement(Arithmetic("*", 3, MUCH), OX),
        ),
        (
            "If an Ox would deal damage to you, prevent all but 2 of that damage",
            DamageReplacement(Arithmetic("min", MUCH, 2), OX, YOU, prevents=True),
        ),
        (
            "If an Ox would deal 5 or more damage, it deals 4 damage instead",
            DamageReplacement(4, OX, when=Compare(MUCH, ">=", 5)),
        ),
        ("Prevent all combat damage that Orcs would deal to you", DamageReplacement(0, ORC, YOU, True, True)),
        (
            "All damage that would be dealt to you by Orcs is dealt to Zorbo instead",
            DamageReplacement(MUCH, ORC, YOU, redirect=ITSELF),
        ),
        (
            "If another Ox would deal damage to equipped creature, prevent that damage",
            DamageReplacement(0, all_of(Not(Attached()), OX), Recipients(None, Attached()), prevents=True),
        ),
        (
            "If an Ox would deal damage to you, prevent that damage. "
            "Put a hay counter on Zorbo for each 1 damage prevented this way",
            DamageReplacement(0, OX, YOU, prevents=True, also=(PutCounters(ITSELF, "hay", MUCH),)),
        ),
        ("Damage that would be dealt by Orcs can't be prevented", Unpreventable(ORC)),
        (
            "Each Ox assigns combat damage equal to its toughness rather than its power",
            Assigns(OX, "by toughness"),
        ),
        (
            "If an Ox dying causes a triggered ability of an Orc to trigger, it triggers an additional time",
            TriggersAgain(ORC, Dies(OX)),
        ),
        (
            "Orcs entering don't cause abilities of permanents you control to trigger",
            NoTriggers(Enters(ORC), ControlledBy("you")),
        ),
        ("Players can't lose the game", CantLose("any")),
    ],
)
def test_static_abilities(text, ability):
    assert read(f"{text}.") == (ability,)


def test_a_shield_lasts():
    shield = DamageReplacement(to=Recipients(None, Target(OX)), prevents=True, shield=7)
    text = "Prevent the next 7 damage that would be dealt to target Ox this turn."
    assert read(text, "Instant") == (Spell((Lasting((shield,), "end of turn"),)),)


def test_a_players_protection_prevents_damage():
    assert DamageReplacement(0, ORC, YOU, prevents=True) in read("You have protection from Orcs.")
