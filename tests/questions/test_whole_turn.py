"""`pay` with `whole-turn`, and commander tax."""

import pytest

import hellkite


def board(permanents, **own):
    return hellkite.Board.from_dict({"battlefield": {"you": permanents}, "players": {"you": own}})


@pytest.mark.parametrize(
    ("permanents", "hand", "payable", "too_much"),
    [
        (["Forest", "Arbor Elf"], [], "{G}{G}", "{3}"),
        (["Swamp"], ["Dark Ritual"], "{B}{B}{B}", "{4}"),
        (["Swamp"], ["Forest", "Island"], "{B}{G}", "{G}{U}"),
        (["Wooded Foothills"], [], "{R}", "{U}"),
    ],
)
def test_more_than_mana_abilities(whole_pool, permanents, hand, payable, too_much):
    mine = board(permanents, hand=hand)
    plain = hellkite.pay(mine, payable)
    assert plain.answer is False and "--whole-turn" in " ".join(plain.warnings)
    replies = [hellkite.pay(mine, cost, whole_turn=True) for cost in (payable, too_much)]
    assert [(each.status, each.answer) for each in replies] == [("exact", True), ("exact", False)]


def test_one_spell_helps_to_pay_for_the_next():
    assert hellkite.pay(board(["Forest"]), ["Mind Stone", "Sol Ring"], whole_turn=True).answer is True
    assert hellkite.pay(board(["Forest"]), ["Mind Stone", "Llanowar Elves"], whole_turn=True).answer is False


def test_mana_without_end():
    mine = board(["Devoted Druid", "Vizier of Remedies", "Mountain"])
    assert hellkite.pay(mine, "Blaze", max_x=True, whole_turn=True).answer == "unbounded"
    assert (
        hellkite.pay(board(["Devoted Druid", "Mountain"]), "Blaze", max_x=True, whole_turn=True).answer == 2
    )


def test_commander_tax():
    name = "Torbran, Thane of Red Fell"
    boards = [board([f"{n} Mountain"], commanders=[name], commander_casts=1) for n in (5, 6)]
    assert [hellkite.pay(each, name).answer for each in boards] == [False, True]
