"""Abilities said back in plain English, so that a person can check a reading against the card."""

import importlib
import pkgutil

from hellkite_encodings.abilities.base import Node
from hellkite_encodings.english import idioms
from hellkite_encodings.english.phrasebook import Phrasebook

_MODULES = [
    vars(importlib.import_module(f"{__name__}.{each.name}")) for each in pkgutil.iter_modules(__path__)
]
PHRASEBOOK = Phrasebook(
    templates={form: words for module in _MODULES for form, words in module.get("TEMPLATES", {}).items()},
    styles={name: style for module in _MODULES for name, style in module.get("STYLES", {}).items()},
    idiom=idioms.idiom,
)


def describe(node: Node) -> str:
    """Any part of the ability language, in words. "~" is the ability's source."""
    text = PHRASEBOOK.say(node)
    return text[:1].upper() + text[1:]
