"""The random boards reach the hard cases within the usual seeds; else agreeing on them would mean little."""

import ast
from dataclasses import replace
from math import prod
from pathlib import Path

import reference
from reference import mana
from reference.boards.destruction import mana_value_board, protection_board, sweep_board
from reference.boards.mana import loop_board, replacement_board, source_board, trigger_board
from reference.characteristics import mana_value
from reference.destruction import fates


def first_that_applies(event, effects):
    for index, effect in enumerate(effects):
        if results := effect(event):
            rest = effects[:index] + effects[index + 1 :]
            return {end for changed in results for end in first_that_applies(changed, rest)}
    return {event}


def test_the_order_of_replacements_often_matters(monkeypatch):
    boards = [replacement_board(seed) for seed in range(60)]
    in_every_order = [mana.tap(*board) for board in boards]
    monkeypatch.setattr(mana, "every_order", first_that_applies)
    assert sum(mana.tap(*board) != full for board, full in zip(boards, in_every_order, strict=True)) >= 15


def test_sources_may_make_nothing_or_be_unusable():
    boards = [source_board(seed) for seed in range(100)]
    assert sum(mana.tap(*board) == {""} for board in boards) >= 5
    assert sum(not mana.tap(game, it) and bool(mana.could_produce(game)[it]) for game, it in boards) >= 5


def test_replacements_reach_triggered_mana():
    def is_reached(game, land):
        triggers_only = [one for one in game.effects if "Whenever" in one.card.front.abilities[0].effect.text]
        plain = replace(game, effects=triggers_only)
        return mana.with_triggers(game, land, "G") != mana.with_triggers(plain, land, "G")

    assert sum(is_reached(*trigger_board(seed)) for seed in range(50)) >= 3


def test_loops_are_long_or_empty_at_every_size_of_table():
    games = [loop_board(seed)[0] for seed in range(50)]
    rounds = [mana.could_produce_rounds(game) for game in games]
    assert {len(game.players) for game, run in zip(games, rounds, strict=True) if len(run) >= 4} == {2, 3, 4}
    assert sum(len(run) == 1 for run in rounds) >= 3


def test_both_kinds_of_back_face_are_shown_and_copied():
    shown, copied = set(), set()
    for game in map(mana_value_board, range(20)):
        for one in game.permanents:
            if one.back_up and mana_value(game, one):
                shown.add(one.card.layout)
            if one.copy_of and one.copy_of.back_up:
                copied.add(one.copy_of.card.layout)
    assert shown == copied == {"transform", "modal_dfc"}


def test_every_fate_is_met():
    answers = [fates(protection_board(seed).worlds()) for seed in range(50)]
    met = {fate for answer in answers for zones in answer.values() for fate in zones}
    assert met == {"graveyard", "exile", "hand", "library", "command", "survives"}


def test_fates_are_often_tied():
    endings = [protection_board(seed).worlds() for seed in range(80)]
    assert sum(len(worlds) < prod(map(len, fates(worlds).values())) for worlds in endings) >= 10


def test_sweepers_take_some_permanents_and_leave_others():
    sweeps = [sweep_board(seed) for seed in range(50)]
    assert sum(0 < len(fates(sweep.worlds())) < len(sweep.game.permanents) - 1 for sweep in sweeps) >= 25


def test_the_reference_imports_nothing_from_the_product():
    imported = set()
    for path in Path(reference.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module or "")
    assert "reference.model" in imported
    assert not [name for name in imported if name.startswith("hellkite")]
