import pytest

from hellkite_encodings.abilities.notation import show
from hellkite_encodings.oracle.parser import load_grammar, parse, readings
from hellkite_encodings.oracle.productions import PRODUCTIONS, TERMINALS, Slot, expand


def brief(node):
    return show(node).replace("parts=", "").replace("HasType", "")


def test_a_pattern_stands_for_each_of_its_runs():
    assert set(expand("a|b [<x>] (c d | <y>)")) == {
        (first, *middle, *last)
        for first in "ab"
        for middle in ((), (Slot("x", 0),))
        for last in (("c", "d"), (Slot("y", 1),))
    }


def test_every_nonterminal_is_defined_and_none_begins_with_itself():
    load_grammar()
    runs = {
        name: [run for pattern, _ in each for run in expand(pattern)] for name, each in PRODUCTIONS.items()
    }
    used = {
        item.nonterminal for each in runs.values() for run in each for item in run if isinstance(item, Slot)
    }
    assert used <= {*PRODUCTIONS, *TERMINALS}
    assert not set(PRODUCTIONS) & set(TERMINALS)
    for name in PRODUCTIONS:
        reached, pending = set(), [name]
        while pending:
            firsts = {run[0].nonterminal for run in runs.get(pending.pop(), ()) if isinstance(run[0], Slot)}
            pending += firsts - reached
            reached |= firsts
        assert name not in reached


@pytest.mark.parametrize(
    ("kind", "text", "meaning"),
    [
        ("object", "artifact or land you control", "AllOf([AnyOf([(Artifact), (Land)]), ControlledBy(you)])"),
        ("object", "artifact land", "AllOf([(Artifact), (Land)])"),
        ("objects", "battles and lands", "AnyOf([(Battle), (Land)])"),
        ("objects", "nonland, nonred Elves", "AllOf([Not((Land)), Not(HasColor(R)), (Elf)])"),
        ("objects", "other Wolves and Foxes", "AllOf([Not(This), AnyOf([(Wolf), (Fox)])])"),
        ("objects", "snow artifacts and lands", "AllOf([(Snow), AnyOf([(Artifact), (Land)])])"),
        ("objects", "Ox and Elk creatures", "AllOf([AnyOf([(Ox), (Elk)]), (Creature)])"),
        ("object", "land or creature with reach", "AnyOf([(Land), AllOf([(Creature), HasKeyword(reach)])])"),
        ("objects", "Elf cards in your hand", "AllOf([(Elf), InZone(hand), OwnedBy(you)])"),
        ("quantity", "twice the number of Orcs", "Arithmetic(*, 2, Count((Orc)))"),
        (
            "condition",
            "an opponent controls two or more Orcs",
            "SomePlayer(opponent, Compare(Count(AllOf([(Orc), ControlledBy(that)])), >=, 2))",
        ),
    ],
)
def test_phrases(kind, text, meaning):
    assert brief(parse(kind, text)) == meaning


def test_an_ambiguous_phrase_is_refused():
    text = "Orcs with power equal to the number of Elves with power equal to X plus 1"
    assert len(readings("subject", text)) == 2
    assert parse("subject", text) is None
