"""Ask objects, and the schemas."""

import jsonschema
import pytest
import yaml

from hellkite import asks, schemas
from hellkite.asks import read_ask
from hellkite_encodings.errors import InputError

GOOD = [
    ({"could-produce": "a"}, asks.CouldProduce, {"ref": "a"}),
    ({"tap": "a"}, asks.Tap, {"ref": "a", "ability": None}),
    ({"can-activate": "a", "ability": 2}, asks.CanActivate, {"ability": 2}),
    ({"mana-value": 7}, asks.ManaValue, {"ref": "7"}),
    ({"characteristics": "a"}, asks.Characteristics, {"ref": "a"}),
    ({"x": 0, "destroys": "a", "after": "combat"}, asks.Destroys, {"x": 0, "after": "combat"}),
    ({"enters": "a"}, asks.Enters, {"card": "a", "x": None}),
    ({"replace": "damage", "source": "a", "to": "b", "amount": 1}, asks.ReplaceDamage, {"combat": False}),
    ({"replace": "counters", "to": "b", "kind": "Oil", "amount": 1}, asks.ReplaceCounters, {"kind": "oil"}),
    (
        {"replace": "tokens", "token": {"type_line": "Creature"}, "amount": 1},
        asks.ReplaceTokens,
        {"amount": 1},
    ),
    ({"replace": "life", "to": "b", "amount": 3}, asks.ReplaceLife, {"to": "b"}),
    ({"triggers": "a"}, asks.Triggers, {"ref": "a"}),
    ({"combat-damage": "b"}, asks.CombatDamage, {"to": "b"}),
]


@pytest.mark.parametrize(("written", "kind", "fields"), GOOD)
def test_each_question(written, kind, fields):
    ask = read_ask(written)
    assert type(ask) is kind
    assert {name: getattr(ask, name) for name in fields} == fields
    jsonschema.Draft202012Validator(schemas.schema("ask")).validate(written)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("tap", "expected a question"),
        ({}, "could-produce, tap"),
        ({"destroy": "a"}, 'Did you mean "destroys"'),
        ({"tap": "a", "destroys": "a"}, "several questions"),
        ({"tap": None}, '"tap" is missing'),
        ({"tap": "a", "x": 1}, 'unknown field "x"'),
        ({"tap": "a", "ability": 0}, "at least 1"),
        ({"can-activate": "a"}, '"ability" is missing'),
        ({"destroys": "a", "x": 1.5}, "whole number"),
        ({"destroys": "a", "after": "upkeep"}, "combat"),
        ({"replace": "counter"}, 'Did you mean "counters"'),
        ({"replace": "tokens", "token": True, "amount": 1}, "name the token"),
    ],
)
def test_a_bad_question(written, cause):
    with pytest.raises(InputError, match=cause):
        read_ask(written)


@pytest.mark.parametrize("name", schemas.NAMES)
def test_a_schema_is_valid_and_refuses_nonsense(name):
    jsonschema.Draft202012Validator.check_schema(schemas.schema(name))
    assert not jsonschema.Draft202012Validator(schemas.schema(name)).is_valid({"nonsense": 1})


def test_real_cases_fit_the_schema(shared):
    validator = jsonschema.Draft202012Validator(schemas.schema("cases"))
    for topic in ("mana", "destroy", "events", "combat", "layers", "activation"):
        cases = yaml.safe_load((shared / "cases" / f"{topic}.yaml").read_text(encoding="utf-8"))
        assert [error.message for error in validator.iter_errors(cases)] == []
