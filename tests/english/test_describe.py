import dataclasses
import random
import re
import types
import typing

import pytest

from hellkite_encodings.abilities import notation
from hellkite_encodings.abilities.base import Ability, Filter, Node
from hellkite_encodings.abilities.filters import HasType
from hellkite_encodings.abilities.unread import Topic
from hellkite_encodings.english import PHRASEBOOK, describe
from hellkite_encodings.oracle.reader import read_face

FORMS = [
    form
    for _, form in sorted(notation._forms().items())
    if "__dataclass_fields__" in vars(form) and form is not Node
]


def nests(form):
    """Whether it must hold a node that could hold another."""
    needed = (str(field.type) for field in dataclasses.fields(form) if field.default is dataclasses.MISSING)
    return any(re.search(r"hellkite_encodings(?!\S*Filter)", hint) for hint in needed)


def values(hint, rng, depth):
    """Some values of the type, no two of which mean the same."""
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if origin is typing.Literal:
        return list(parts)
    if origin in (typing.Union, types.UnionType):
        return [value for part in parts for value in values(part, rng, depth)]
    if origin is tuple and parts[-1] is ...:
        first, second, *_ = values(parts[0], rng, depth) * 2
        return [(first,), (first, second)]
    if origin is tuple:
        columns = [values(part, rng, depth) for part in parts]
        return [tuple(column[0] for column in columns), tuple(column[-1] for column in columns)]
    if hint is Filter:
        return [HasType("Elf"), HasType("Land")]
    if issubclass(hint, Node):
        fits = sorted((form for form in FORMS if issubclass(form, hint)), key=lambda _: rng.random())
        if depth > 1:
            fits.sort(key=nests)
        return [build(form, rng, depth + 1) for form in fits[:2]]
    return {int: [2, 3], str: ["W", "G"], bool: [True, False], type(None): [None]}[hint]


def build(form, rng, depth=0):
    hints = typing.get_type_hints(form, localns={"Topic": Topic})
    wanted = (
        field.name
        for field in dataclasses.fields(form)
        if field.default is dataclasses.MISSING or (depth < 2 and rng.random() < 0.5)
    )
    return form(**{name: rng.choice(values(hints[name], rng, depth)) for name in wanted})


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.__name__)
def test_changing_any_field_changes_the_words(form):
    rng = random.Random(form.__name__)
    hints = typing.get_type_hints(form, localns={"Topic": Topic})
    for node in (build(form, rng) for _ in range(4)):
        assert describe(node)
        for field in dataclasses.fields(form):
            options = {getattr(node, field.name), *values(hints[field.name], rng, 1)}
            texts = {describe(dataclasses.replace(node, **{field.name: option})) for option in options}
            assert len(texts) == len(options), (field.name, options, texts)


def test_a_form_or_field_with_no_template_is_said_by_name():
    @dataclasses.dataclass(frozen=True)
    class GoesFishing(Ability):
        with_whom: Filter
        all_day: bool = False

    assert describe(GoesFishing(HasType("Elf"))) == "Goes fishing (with whom: an Elf)"
    book = dataclasses.replace(
        PHRASEBOOK, templates={**PHRASEBOOK.templates, GoesFishing: "joins {with_whom}"}
    )
    assert book.say(GoesFishing(HasType("Elf"), True)) == "joins an Elf (all day: yes)"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("When Test Gizmo dies, you may gain 8 life.", "When ~ dies, you may (you gain 8 life)"),
        ("{7}, {T}: Add {G}{U}.", "{7}, {T}: add {G}{U}"),
        (
            "Other untapped Yetis you control get +4/-1.",
            "Each untapped Yeti you control other than ~ gets +4/-1",
        ),
        (
            "{9}: Destroy all nonblue Crabs with power 6 or less.",
            "{9}: destroy each non-blue Crab with power at most 6",
        ),
    ],
)
def test_a_line_reads_back(text, words):
    [line] = read_face("Test Gizmo", "Artifact", text, "normal")
    assert [describe(each) for each in line.abilities] == [words]
