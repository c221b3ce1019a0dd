"""Damage that is partly redirected, that spills over, or that can't be prevented."""

import pytest

from questions.playing import card, count, outcomes, play

BEAR = card("Bear", size="2/2")
LIVES = [{"life": "you"}, {"life": "bob"}]


def spells(texts, watch, you=(), bob=(), cards=()):
    named = [card(f"Spell {n}", text, kind="Instant") for n, text in enumerate(texts)]
    hand = [each["name"] for each in named]
    script = [{"cast": name} for name in hand]
    return outcomes(play([BEAR, *named, *cards], script, watch, you, bob, {"you": {"hand": hand}}))


@pytest.mark.parametrize(("amount", "lives"), [(1, (20, 19)), (5, (17, 18))])
def test_part_of_the_damage_is_redirected(amount, lives):
    shield = "The next 2 damage that would be dealt to you this turn is dealt to target opponent instead."
    assert spells([shield, f"This spell deals {amount} damage to you."], LIVES) == [lives]


@pytest.mark.parametrize(("amount", "life"), [(1, 20), (5, 17)])
def test_excess_damage(amount, life):
    text = (
        f"This spell deals {amount} damage to target creature."
        " Excess damage is dealt to that creature's controller instead."
    )
    assert spells([text, "This spell deals 9 damage to each creature."], LIVES, bob=["Bear"]) == [(20, life)]


def test_only_that_damage_cannot_be_prevented():
    fog, blow = (
        "Prevent all damage that would be dealt this turn.",
        "This spell deals 3 damage to each opponent.",
    )
    assert spells([fog, f"{blow} The damage can't be prevented.", blow], LIVES) == [(20, 17)]


def test_damage_as_though_with_infect():
    curse = card("Curse", "All damage is dealt to you as though its source had infect.")
    assert spells(["This spell deals 3 damage to each player."], LIVES, ["Curse"], cards=[curse]) == [
        (20, 17)
    ]


def test_for_each_damage_prevented():
    shield = (
        "Prevent the next 3 damage that would be dealt to target creature this turn. "
        "For each 1 damage prevented this way, put a +1/+1 counter on that creature."
    )
    assert spells(
        [shield, "This spell deals 2 damage to each creature."], [count("Bear", size="4/4")], ["Bear"]
    ) == [(1,)]


@pytest.mark.parametrize(("blockers", "left"), [("exactly one creature", 2), ("two or more creatures", 1)])
def test_it_must_be_blocked_by_so_many(blockers, left):
    cards = [BEAR, card("Ox", f"This creature must be blocked by {blockers} if able.", "9/9")]
    reply = play(cards, [{"attack": "Ox", "at": "bob"}], [count("Bear")], ["Ox"], ["3 Bear"])
    assert outcomes(reply)[0] == (left,)
