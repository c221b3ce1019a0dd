"""Abilities said back in plain English, so that a person can check a reading against the card."""

from hellkite_encodings.abilities.base import Node
from hellkite_encodings.english import (
    actions,
    casting,
    idioms,
    instructions,
    objects,
    statics,
    triggers,
    values,
)
from hellkite_encodings.english.phrasebook import Phrasebook

PHRASEBOOK = Phrasebook(
    templates=objects.TEMPLATES
    | values.TEMPLATES
    | actions.TEMPLATES
    | casting.TEMPLATES
    | instructions.TEMPLATES
    | statics.TEMPLATES
    | triggers.TEMPLATES,
    styles=objects.STYLES | values.STYLES | actions.STYLES | instructions.STYLES | triggers.STYLES,
    idiom=idioms.idiom,
)


def describe(node: Node) -> str:
    """Any part of the ability language, in words. "~" is the ability's source."""
    text = PHRASEBOOK.say(node)
    return text[:1].upper() + text[1:]
