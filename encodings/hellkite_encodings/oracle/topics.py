"""What instructions that have been read bear on, for the unread text that may alter them."""

from hellkite_encodings.abilities import continuous, events
from hellkite_encodings.abilities.activating import AsThoughHaste, CantActivate
from hellkite_encodings.abilities.base import Node, walk
from hellkite_encodings.abilities.combat import Assigns, CantLose, NoTriggers, TriggersAgain
from hellkite_encodings.abilities.destruction import CantRegenerate, Regenerates, ZoneReplacement
from hellkite_encodings.abilities.effects import Destroy
from hellkite_encodings.abilities.mana import AddMana, ManaReplacement
from hellkite_encodings.abilities.unread import OneShot, Topic, Unread
from hellkite_encodings.oracle.relevance import unread_effect

_TOPICS: dict[type[Node], tuple[Topic, ...]] = {
    AddMana: ("mana",),
    ManaReplacement: ("mana-replacement",),
    Destroy: ("destruction", "removal"),
    ZoneReplacement: ("destruction",),
    Regenerates: ("destruction",),
    CantRegenerate: ("destruction",),
    CantActivate: ("activation",),
    AsThoughHaste: ("activation",),
    continuous.GainControl: ("control",),
    **dict.fromkeys((continuous.AddTypes, continuous.SetTypes, continuous.RemoveTypes), ("types",)),
    **dict.fromkeys((continuous.AddColors, continuous.SetColors), ("colors",)),
    **dict.fromkeys((continuous.Grant, continuous.LoseAbilities, continuous.LoseKeywords), ("abilities",)),
    **dict.fromkeys((continuous.SetSize, continuous.ModifySize, continuous.SwitchSize), ("power",)),
    continuous.Rename: ("copy",),
    events.DamageReplacement: ("damage",),
    events.LifeFloor: ("losing",),
    events.LossMultiplied: ("life", "losing"),
    events.Unpreventable: ("prevention",),
    Assigns: ("combat",),
    CantLose: ("losing",),
    **dict.fromkeys((TriggersAgain, NoTriggers), ("triggers",)),
    **dict.fromkeys((events.CounterReplacement, events.NoCounters), ("counters",)),
    **dict.fromkeys((events.EntersWith, events.EntersAs), ("enters",)),
    events.TokenReplacement: ("tokens",),
    **dict.fromkeys((events.LifeReplacement, events.NoLifeGain), ("life",)),
}


def topics_of(read: object, text: str) -> tuple[Topic, ...]:
    """What something already read from `text` bears on."""
    return (*(topic for node in walk(read) for topic in own_topics(node)), *unread_effect(text).touches)


def own_topics(node: Node) -> tuple[Topic, ...]:
    if isinstance(node, Unread):
        return node.touches
    return node.bears_on if isinstance(node, OneShot) else _TOPICS.get(type(node), ())
