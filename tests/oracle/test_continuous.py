import re

import pytest

from hellkite_encodings.abilities.activating import NeedsTargets, OwnTargets
from hellkite_encodings.abilities.base import mentions, walk
from hellkite_encodings.abilities.continuous import Continuous
from hellkite_encodings.abilities.filters import Grantor
from hellkite_encodings.abilities.kinds import Activated, While
from hellkite_encodings.abilities.notation import show
from hellkite_encodings.abilities.unread import Unread, touches
from hellkite_encodings.oracle.reader import read_face


def read(text, type_line="Enchantment"):
    return tuple(a for line in read_face("Zorbo", type_line, text, "normal") for a in line.abilities)


def brief(node):
    return re.sub(r"parts=|objects=|HasType|Keyword(?=\()|Continuous", "", show(node))


def effects(text, type_line="Enchantment"):
    return [brief(node) for node in walk(read(text, type_line)) if isinstance(node, Continuous)]


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ("Orcs get +3/-1 and have reach.", "((Orc), [ModifySize(3, -1), Grant([(reach)])])"),
        ("Zorbo gets +1/+0 for each Ox.", "(This, [ModifySize(Count((Ox)), 0)])"),
        ("Gates are Islands.", "((Gate), [SetTypes([Island])])"),
        ("Each Gate is a Cave in addition to its other land types.", "((Gate), [AddTypes([Cave])])"),
        ("Caves are 1/4 creatures. They're still lands.", "((Cave), [AddTypes([Creature]), SetSize(1, 4)])"),
        ("Clues are Ox artifact creatures.", "((Clue), [AddTypes([Artifact, Creature]), SetTypes([Ox])])"),
        (
            "Enchanted Ox is an Elk artifact creature and loses all other card types.",
            "(Attached, [SetTypes([Elk, Artifact, Creature])])",
        ),
        ("Orcs are red in addition to their other colors.", "((Orc), [AddColors([R])])"),
        ("Orcs are no longer legendary.", "((Orc), [RemoveTypes([Legendary])])"),
        (
            "Orcs lose reach and can't have or gain reach.",
            "((Orc), [LoseKeywords([reach], for_good=True)])",
        ),
        (
            "Each Orc has base power and toughness each equal to its mana value.",
            "((Orc), [SetSize(StatOf(mana value, That), StatOf(mana value, That))])",
        ),
        ("You control enchanted Orc.", "(Attached, [GainControl])"),
        ("Zorbo is all colors.", "(This, [SetColors([W, U, B, R, G])], defining=True)"),
        ("During your turn, Zorbo is red.", "(This, [SetColors([R])])"),
        ("{1}: Untap target Orc. It gains reach until end of turn.", "(Target((Orc)), [Grant([(reach)])])"),
        ("{1}: Switch Zorbo's power and toughness until end of turn.", "(This, [SwitchSize])"),
        (
            "{1}: Target Cave becomes a 5/1 Ox creature until end of turn. It's still a land.",
            "(Target((Cave)), [AddTypes([Ox, Creature]), SetSize(5, 1)])",
        ),
        ("Crew 7", "(This, [AddTypes([Artifact, Creature])])"),
        ("Reconfigure {7}", "(This, [RemoveTypes([Creature])])"),
    ],
)
def test_one_sentence_is_one_effect(text, effect):
    assert effects(text) == [effect]


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("Other Orcs get +2/+0 as long as it's tapped.", "power"),
        ("Orc spells and Ox permanents are blue.", "colors"),
    ],
)
def test_a_doubtful_reading_is_left_unread(text, topic):
    assert effects(text) == []
    assert touches(read(text), topic)


def test_a_second_target_is_not_taken_for_the_first():
    text = "Target Orc gains reach until end of turn. Target Ox gets -3/-0 until end of turn."
    assert effects(text, "Instant") == [
        "(Target((Orc)), [Grant([(reach)])])",
        "(Target((Ox), nth=1), [ModifySize(-3, 0)])",
    ]


def test_otherwise_holds_when_the_condition_does_not():
    first, second = read("Enchanted Orc gets +3/+0 as long as it's red. Otherwise, it loses reach.")
    assert isinstance(first, While)
    assert second.condition.part == first.condition
    assert brief(second.abilities) == "[(Attached, [LoseKeywords([reach])])]"


def test_a_granted_ability_that_names_its_giver_does_not_mean_its_holder():
    assert mentions(read('Equipped Orc has "Sacrifice Zorbo: Add {R}."'), Grantor)
    assert not mentions(read('Equipped Orc has "Sacrifice this creature: Add {R}."'), Grantor, Unread)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Activated abilities of Orcs can't be activated.", "[CantActivate(sources=(Orc))]"),
        (
            "Enchanted Orc can't block, and its activated abilities can't be activated.",
            "[CantFight(Attached, block), CantActivate(sources=Attached)]",
        ),
        ("You may activate abilities of Orcs as though those creatures had haste.", "[AsThoughHaste((Orc))]"),
    ],
)
def test_activation_rules(text, meaning):
    assert brief(read(text)) == meaning


@pytest.mark.parametrize(
    ("text", "needs"),
    [
        ("{T}: Tap target Orc.", ["NeedsTargets((Orc))"]),
        ("{T}: Tap two target Orcs.", ["NeedsTargets((Orc), amount=2)"]),
        ("{T}: Tap another target Orc.", ["NeedsTargets(AllOf([Not(This), (Orc)]))"]),
        ("{T}: Target opponent loses 7 life.", ["NeedsTargets(players=opponent)"]),
        ("{T}: Tap up to two target Orcs.", []),
        ("{T}: Tap target Orc that sang this turn.", ["unread"]),
        ("{T}: Choose one —\n• Tap target Orc.\n• Scry 7.", []),
        ("{T}: Choose one —\n• Tap target Orc.\n• Tap target Ox.", ["OwnTargets"]),
        ("{T}: Choose one that hasn't been chosen —\n• Tap target Orc.\n• Scry 7.", ["OwnTargets"]),
        ("Equip Orc {7}", ["NeedsTargets(AllOf([(Orc), (Creature), ControlledBy(you)]))"]),
    ],
)
def test_needed_targets(text, needs):
    (ability,) = (each for each in read(text) if isinstance(each, Activated))
    terms = [term for term in ability.restrictions if isinstance(term, NeedsTargets | OwnTargets | Unread)]
    assert ["unread" if isinstance(term, Unread) else brief(term) for term in terms] == needs
