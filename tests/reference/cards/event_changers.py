"""Invented abilities that bear on counters, tokens, life and entering."""

from collections import Counter

from reference.events import (
    ChangesCounters,
    ChangesLife,
    ChangesTokens,
    EntersWith,
    ForbidsCounters,
    RepeatsEntering,
    SilencesEntering,
    WhenEnters,
)
from reference.fighters import is_a

ARTIFACTS = ("Clue", "Food", "Treasure")
CREATURES = ("Squirrel", "Soldier", "Angel")


def yours(*words):
    return lambda holder, it: it.controller == holder.controller and any(is_a(it, word) for word in words)


def you(holder, player):
    return player == holder.controller


SCALES = ChangesCounters(
    "If one or more +1/+1 counters would be put on a creature you control, "
    "that many plus one +1/+1 counters are put on it instead.",
    lambda holder, it, kind, _: kind == "+1/+1" and yours("Creature")(holder, it),
    lambda n: n + 1,
)
COUNTERS = [
    SCALES,
    ChangesCounters(
        "If one or more +1/+1 counters would be put on a creature, "
        "twice that many +1/+1 counters are put on that creature instead.",
        lambda _, it, kind, __: kind == "+1/+1" and is_a(it, "Creature"),
        lambda n: 2 * n,
    ),
    ChangesCounters(
        "If an effect would put one or more counters on a permanent you control, "
        "it puts twice that many of those counters on that permanent instead.",
        lambda holder, it, *_: it.controller == holder.controller,
        lambda n: 2 * n,
    ),
    ChangesCounters(
        "If one or more counters would be put on an artifact or creature you control, "
        "that many plus one of each of those kinds of counters are put on that permanent instead.",
        lambda holder, it, *_: yours("Artifact", "Creature")(holder, it),
        lambda n: n + 1,
    ),
    ChangesCounters(
        "If you would put one or more counters on a permanent or player, "
        "put twice that many of each of those kinds of counters on that permanent or player instead.",
        lambda holder, _, __, player: you(holder, player),
        lambda n: 2 * n,
    ),
    ChangesCounters(
        "If an opponent would put one or more counters on a permanent or player, they put half that many "
        "of each of those kinds of counters on that permanent or player instead, rounded down.",
        lambda holder, _, __, player: not you(holder, player),
        lambda n: n // 2,
    ),
]
NO_COUNTERS = ForbidsCounters(
    "Counters can't be put on artifacts, creatures, enchantments, or lands.",
    lambda _, it, __: any(is_a(it, word) for word in ("Artifact", "Creature", "Enchantment", "Land")),
)


def _how_many(made, names):
    return sum(made[name] for name in names)


def _each_becomes(names, results):
    """Each token with one of the names gives way to the results, or to copies of itself for None."""

    def change(made):
        after = Counter()
        for name in made.elements():
            after.update([result or name for result in results] if name in names else [name])
        return after if _how_many(made, names) else None

    return change


def _plus(names, extra):
    return lambda made: made + Counter([extra]) if _how_many(made, names) else None


UNDER_YOU = "would be created under your control"
TOKENS = [
    ChangesTokens(text, covers, change)
    for text, covers, change in [
        (
            f"If one or more tokens {UNDER_YOU}, twice that many of those tokens are created instead.",
            you,
            lambda made: made + made,
        ),
        (
            "If one or more tokens would be created, twice that many of those tokens are created instead.",
            lambda *_: True,
            lambda made: made + made,
        ),
        (
            f"If one or more creature tokens {UNDER_YOU}, "
            "three times that many of those tokens are created instead.",
            you,
            _each_becomes(CREATURES, [None] * 3),
        ),
        (
            "If you would create a Clue, Food, or Treasure token, instead create one of each.",
            you,
            _each_becomes(ARTIFACTS, ARTIFACTS),
        ),
        (
            "If you would create one or more Treasure tokens, "
            "instead create those tokens plus an additional Treasure token.",
            you,
            _plus(["Treasure"], "Treasure"),
        ),
        (
            f"If one or more tokens {UNDER_YOU}, "
            "those tokens plus an additional Food token are created instead.",
            you,
            _plus(ARTIFACTS + CREATURES, "Food"),
        ),
        (
            f"If one or more tokens {UNDER_YOU}, "
            "those tokens plus that many 1/1 green Squirrel creature tokens are created instead.",
            you,
            lambda made: made + Counter(Squirrel=made.total()),
        ),
        (
            f"If one or more creature tokens {UNDER_YOU}, "
            "those tokens plus a 1/1 white Soldier creature token are created instead.",
            you,
            _plus(CREATURES, "Soldier"),
        ),
        (
            f"If one or more creature tokens {UNDER_YOU}, "
            "that many 4/4 white Angel creature tokens with flying and vigilance are created instead.",
            you,
            _each_becomes(CREATURES, ["Angel"]),
        ),
    ]
]

LIFE = [
    ChangesLife("If you would gain life, you gain twice that much life instead.", you, lambda n: 2 * n),
    ChangesLife("If you would gain life, you gain that much life plus 1 instead.", you, lambda n: n + 1),
    ChangesLife("If you would gain life, you gain that much life plus 3 instead.", you, lambda n: n + 3),
]
NO_LIFE = [
    ChangesLife(
        "If a player would gain life, that player gains no life instead.", lambda *_: True, lambda _: 0
    ),
    ChangesLife(
        "If an opponent would gain life, that player loses that much life instead.",
        lambda holder, player: not you(holder, player),
        lambda _: 0,
    ),
]


def _itself(holder, it):
    return holder is it


ENTERS_WITH = [
    EntersWith("This creature enters with X +1/+1 counters on it.", _itself, "+1/+1", lambda x: x),
    EntersWith("This creature enters with two +1/+1 counters on it.", _itself, "+1/+1", lambda _: 2),
    EntersWith("This creature enters with X charge counters on it.", _itself, "charge", lambda x: x),
]
WHEN = "When this creature enters,"
WHEN_ENTERS = [
    WhenEnters(f"{WHEN} create X Food tokens.", lambda x: {"Food": x}),
    WhenEnters(f"{WHEN} create a Treasure token.", lambda _: {"Treasure": 1}),
    WhenEnters(f"{WHEN} create half X Food tokens, rounded up.", lambda x: {"Food": (x + 1) // 2}),
    WhenEnters(
        f"{WHEN} create X 1/1 white Soldier creature tokens and X Food tokens.",
        lambda x: {"Soldier": x, "Food": x},
    ),
    WhenEnters(f"{WHEN} put X +1/+1 counters on it.", counters=lambda x: {"+1/+1": x}),
]
ONE_MORE = EntersWith(
    "Each other creature you control enters with an additional +1/+1 counter on it.",
    lambda holder, it: holder is not it and yours("Creature")(holder, it),
    "+1/+1",
    lambda _: 1,
)
REPEATS = RepeatsEntering(
    "If an artifact or creature entering causes a triggered ability of a permanent you control to trigger, "
    "that ability triggers an additional time.",
    yours("Artifact", "Creature"),
)
SILENCES = SilencesEntering(
    "Creatures entering don't cause abilities to trigger.", lambda _, it: is_a(it, "Creature")
)
