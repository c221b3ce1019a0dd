"""The explanations of combat and of replaced events."""

import hellkite
from hellkite import Board


def board(*yours, bob=()):
    return Board.from_dict({"battlefield": {"you": list(yours), "bob": list(bob)}})


def test_who_chooses_and_the_most_and_the_least():
    reply = hellkite.replace_damage(
        board("Torbran, Thane of Red Fell", "Furnace of Rath"), "Lightning Bolt", "bob", 3
    )
    assert reply.why == [
        "bob chooses the order (CR 616.1).",
        "8 (the least): Furnace of Rath (3 → 6), then Torbran, Thane of Red Fell (6 → 8).",
        "10 (the most): Torbran, Thane of Red Fell (3 → 5), then Furnace of Rath (5 → 10).",
        "Lightning Bolt is taken to be controlled by you. With another controller, the answer differs.",
    ]


def test_each_trigger_is_listed_with_its_step_and_what_it_could_return():
    scion = {"card": "Scion of Ugin", "id": "scion", "attacking": "bob"}
    reply = hellkite.triggers(
        board("Zurgo and Ojutai", scion, {"card": "Fireshrieker", "attached_to": "scion"}), "Zurgo and Ojutai"
    )
    assert reply.answer == [1, 2]
    assert sum("could return scion" in step for step in reply.why) == 3
    assert any("first-strike damage step" in step for step in reply.why)


def test_without_x_each_useful_x_is_shown():
    attacker = {"card": "Steel Hellkite", "attacking": "bob"}
    reply = hellkite.destroys(
        board(attacker, bob=["Sol Ring", "Mind Stone"]), "Steel Hellkite", after="combat"
    )
    assert {each.when: list(each.answer) for each in reply.alternatives} == {
        "if X is 0, or if X is 3 or more": [],
        "if X is 1": ["bob/Sol Ring"],
        "if X is 2": ["bob/Mind Stone"],
    }


def test_disputed_readings_warn():
    mimic = {"card": "Metallic Mimic", "chosen": {"type": "Construct"}}
    assert (
        "Judges differ"
        in hellkite.enters(board(mimic, "Doubling Season"), "Hangarback Walker", x=1).warnings[0]
    )
    assert "Judges differ" in hellkite.enters(board("Academy Manufactor"), "Farmer Cotton", x=1).warnings[0]


def test_x_is_zero_when_it_was_not_cast():
    assert hellkite.enters(board("Hardened Scales"), "Walking Ballista").answer == [{}]
