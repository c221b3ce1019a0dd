"""Trigger conditions, the zones that they work from, and the words that point back at their events."""

import pytest

from hellkite_encodings.abilities.base import mentions
from hellkite_encodings.abilities.combat import Dies, GainsLife
from hellkite_encodings.abilities.filters import (
    ControlledBy,
    HasType,
    Is,
    Not,
    OwnedBy,
    Recipients,
    This,
    all_of,
)
from hellkite_encodings.abilities.kinds import Enters, StepBegins
from hellkite_encodings.abilities.quantities import Compare, PlayerStat
from hellkite_encodings.abilities.triggers import (
    Attacks,
    Becomes,
    ChangesZone,
    CountersPut,
    Does,
    LosesLife,
    MeetsInCombat,
    Nth,
    StateHolds,
    Targeted,
)
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.oracle.reader import read_face

OX = HasType("Ox")
CARD = Not(Is("token"))
OX_SPELL = all_of(OX, Is("spell"))


def read(text, type_line="Creature — Ox"):
    [line] = read_face("Zorbo", type_line, text, "normal")
    return line.abilities


@pytest.mark.parametrize(
    ("event", "triggers"),
    [
        ("one or more Oxen enter", [Enters(OX, each=False)]),
        ("an Ox is put into your graveyard", [Dies(all_of(OX, OwnedBy("you")))]),
        ("an Ox card is put into a graveyard", [ChangesZone(all_of(OX, CARD), (), "graveyard")]),
        ("an Ox dies or is put into exile", [Dies(OX), ChangesZone(OX, ("battlefield",), "exile")]),
        (
            "an opponent casts or copies an Ox spell",
            [Does(d, OX_SPELL, "opponent") for d in ("cast", "copy")],
        ),
        ("you cast your third Ox spell each turn", [Nth(Does("cast", OX_SPELL), 3)]),
        ("you cycle or discard an Ox card", [Does("discard", all_of(OX, CARD))]),
        ("you attack with four or more Oxen", [Attacks(all_of(OX, ControlledBy("you")), None, False, 4)]),
        ("an Ox attacks you", [Attacks(OX, Recipients("you"))]),
        ("Zorbo blocks an Ox", [MeetsInCombat(This(), "blocks", OX)]),
        ("Zorbo blocks or becomes blocked by an Ox", [MeetsInCombat(This(), "either", OX)]),
        ("an Ox becomes untapped", [Becomes(OX, "untapped")]),
        ("an Ox becomes the target of an Ox spell", [Targeted(Recipients(None, OX), spell=OX_SPELL)]),
        ("you put a wool counter on an Ox", [CountersPut(OX, "wool", "you", each=True)]),
        ("an opponent gains or loses life", [GainsLife("opponent"), LosesLife("opponent")]),
        ("you have 77 or more life", [StateHolds(Compare(PlayerStat("life"), ">=", 77))]),
    ],
)
def test_a_condition_is_read_exactly(event, triggers):
    assert [ability.trigger for ability in read(f"Whenever {event}, you gain 9 life.")] == triggers


def test_each_main_phase_is_the_first_and_every_later_one():
    abilities = read("At the beginning of each of your main phases, you gain 9 life.")
    assert [each.trigger for each in abilities] == [StepBegins(s, "you") for s in ("main", "postcombat main")]


def test_each_chapter_is_an_ability():
    abilities = read("II, IV — You gain 9 life.", "Enchantment — Saga")
    assert [each.trigger for each in abilities] == [CountersPut(This(), "lore", reaching=n) for n in (2, 4)]


@pytest.mark.parametrize(
    ("text", "zones"),
    [
        ("When you cast Zorbo, you gain 9 life.", ["stack"]),
        ("When you discard Zorbo, you gain 9 life.", ["anywhere"]),
        ("Whenever an Ox attacks, if Zorbo is in your graveyard, you gain 9 life.", ["graveyard"]),
        ("Whenever an Ox other than Zorbo is exiled from the battlefield, you gain 9 life.", ["battlefield"]),
        (
            "Whenever an Ox dies, if Zorbo is in the command zone or on the battlefield, you gain 9 life.",
            ["battlefield", "command"],
        ),
    ],
)
def test_where_an_ability_works(text, zones):
    assert [ability.zone for ability in read(text)] == zones


@pytest.mark.parametrize(
    "text",
    [
        "Whenever you gain life, put a wool counter on that creature.",
        "Whenever an Ox attacks, you gain that much life.",
        "Whenever one or more Oxen attack, put a wool counter on it.",
        "Whenever you cast a spell that targets an Ox, put a wool counter on that creature.",
        "Whenever an Ox becomes blocked by an Orc, put a wool counter on that creature.",
        "Whenever an opponent attacks one of your opponents, that player loses 9 life.",
    ],
)
def test_a_word_that_the_event_does_not_settle_is_unread(text):
    [ability] = read(text)
    assert not mentions(ability.trigger, Unread)
    assert mentions(ability.effects, Unread)
